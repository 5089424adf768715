// Strokes: thin, see-through things, lit like all else. Each instance joins one point to the next, so a run of points
// is a ribbon and a pair is a dab. A point is its place and its shape, with its opacity after the point, then the way
// to its side and a packed colour. A run's last point is negative.

varying_ vec4 v_color;
varying_ vec2 v_corner, v_grain;
varying_ vec2 v_shape; // how round its ends are, and how soft it is

#ifdef VERTEX
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 from_side;
layout(location = 2) in vec4 to;
layout(location = 3) in vec4 to_side;

void main() {
    v_corner = quad_corner(gl_VertexID);
    vec4 point = v_corner.y < 0. ? from : to, side = v_corner.y < 0. ? from_side : to_side;
    vec3 at = point.xyz + side.xyz * v_corner.x;
    gl_Position = from.w < 0. ? vec4(2, 2, 2, 1) : view_projection * vec4(at, 1);

    float shape = floor(abs(point.w)); // 1 for a ribbon, and then as HolmStroke.
    v_shape = vec2(shape > 1., shape == 3.);
    v_grain = v_corner * vec2(.045, .12) + chances(uint(side.w)).xy;
    vec3 albedo = unpacked(side.w), up = vec3(0, 1, 0);
    float lit = shape == 4. ? band(facing(to_light.y, cast_shadow(at, false))) * past_clouds(at) : to_light.w;
    vec3 color = shape == 5. ? albedo : paint(albedo, lit, lamplight(at, up));
    // Mist is the air itself, and takes some of its colour: moonlight alone would make it electric blue.
    color = mix(color, sky_horizon.rgb, v_shape.y * .45);
    v_color = vec4(through_haze(color, haze_at(at)), fract(abs(point.w)));
}

#else
void main() {
    float inside = 1. - length(v_corner * vec2(1, v_shape.x));
    // A wisp is a few level sweeps of a dry brush: a thin wash, and a thicker one within it.
    float noise = texture(grain_map, v_grain).z, body = saturate(inside) * (noise * 4. - .85);
    float wisp = .3 * saturate(inside) + .35 * (smoothstep(.1, .28, body) + smoothstep(.45, .6, body));
    pixel = vec4(v_color.rgb, 1) * v_color.a * mix(saturate(inside / (fwidth(inside) + .0001)), wisp, v_shape.y);
}
#endif
