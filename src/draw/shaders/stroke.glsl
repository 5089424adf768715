// Strokes: thin, see-through things, lit like all else. Each instance joins one point to the next, so a run of points
// is a ribbon and a pair is a dab. A point is its place and its shape, with its opacity after the point, then the way
// to its side and a packed colour. A run's last point is negative.
// Rain is strokes too, and exists only here. A splash's instance is its place and progress, then whether it is on
// water. params: 0 what to draw (points, drops or splashes), the share of the rain's cycle, a drop's length and
// opacity; 1 its slant

varying_ vec4 v_color;
varying_ vec2 v_corner, v_grain;
varying_ vec3 v_shape; // how round its ends are, how soft it is, and the radius of its hole

#ifdef VERTEX
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 from_side;
layout(location = 2) in vec4 to;
layout(location = 3) in vec4 to_side;

// Water has no colour of its own. It shows the sky's, and a lamp's most when it is between the eye and that lamp.
vec4 drop_color(vec3 at, float opacity) {
    vec3 ray = normalize(at - eye.xyz), lamps = vec3(0);
    for (int i = 0; i < lamp_places.length() && lamp_places[i].w > 0.; i++) {
        vec3 to_lamp = lamp_places[i].xyz - at;
        float left = saturate(1. - length(to_lamp) * lamp_places[i].w), between = max(dot(ray, normalize(to_lamp)), 0.);
        lamps += lamp_colors[i].rgb * left * left * (.4 + 2. * between * between * between);
    }
    float glare = brightness(lamps);
    return vec4((sky_horizon.rgb * 1.25 + lamps * 2.) / (1. + glare * 1.2), min(opacity * (1. + glare), 1.));
}

// Drops wrap round in a box that stands before the eye, so a drop stays put in the world as the eye moves.
vec3 place_drop() {
    const vec3 BOX = vec3(16, 12, 16);
    uint drop = uint(gl_VertexID >> 2);
    vec4 chance = chances(drop) + chances(drop + 9999u) / 256.;
    vec3 middle = eye.xyz + cross(eye_up.xyz, eye_right.xyz) * 6.5, fall = vec3(params[1].x, -1, params[1].y);
    float height = fract(chance.y - params[0].y * floor(8. + chance.w * 5.) - middle.y / BOX.y) - .5;
    vec2 aside = fract(chance.xz - (middle.xz + fall.xz * (middle.y + height * BOX.y)) / BOX.xz) - .5;
    vec3 at = middle + vec3(aside.x, height, aside.y) * BOX;
    float range = distance(at, eye.xyz),
          within = saturate(5. - 10. * max(max(abs(aside.x), abs(aside.y)), abs(height)));
    v_color =
        drop_color(at, params[0].w * within * saturate(range - .8) * (.35 + .65 * chance.w) * (.65 + .35 * v_corner.y));
    return at + fall * v_corner.y * params[0].z * .5 +
           normalize(cross(fall, at - eye.xyz)) * v_corner.x * (.003 + range * .0011);
}

// The first quad is the ring, and the rest are droplets that fly up and fall back.
vec3 place_splash() {
    float on_water = from_side.x, range = distance(from.xyz, eye.xyz), size = sqrt(max(range / 7., .6));
    vec3 foot = mix(from.xyz, eye.xyz, .015);
    if (gl_VertexID < 4) {
        v_color = drop_color(foot, params[0].w * 1.5 * (1. - from.w));
        v_shape.z = mix(.6, .84, on_water);
        return foot + vec3(v_corner.x, 0, v_corner.y) * sqrt(from.w) * mix(.11, .34, on_water) * size;
    }
    vec4 chance = chances(uint(int(from.x * 991. + from.z * 577.) + (gl_VertexID >> 2)));
    float flown = min(from.w * (1. + on_water * .7), 1.), angle = (float(gl_VertexID >> 2) + chance.x) * TAU / 4.;
    vec3 at =
        foot +
        vec3(cos(angle) * flown * .11, flown * (1. - flown) * (.35 + chance.y * .5), sin(angle) * flown * .11) * size;
    v_color = drop_color(at, params[0].w * 1.3 * saturate(4. - 4. * flown));
    return at + (eye_right.xyz * v_corner.x + eye_up.xyz * v_corner.y * 1.4) * .013 * size;
}

void main() {
    v_corner = quad_corner(gl_VertexID);
    if (params[0].x > 0.) {
        v_shape = vec3(1, 0, 0);
        v_grain = vec2(0);
        gl_Position = view_projection * vec4(params[0].x == 1. ? place_drop() : place_splash(), 1);
        return;
    }
    vec4 point = v_corner.y < 0. ? from : to, side = v_corner.y < 0. ? from_side : to_side;
    vec3 at = point.xyz + side.xyz * v_corner.x;
    gl_Position = from.w < 0. ? vec4(2, 2, 2, 1) : view_projection * vec4(at, 1);

    float shape = floor(abs(point.w)); // 1 for a ribbon, and then as HolmStroke.
    v_shape = vec3(shape > 1., shape == 3., 0);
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
    float solid = v_shape.z > 0. ? min(inside, 1. - inside - v_shape.z) : inside;
    // A wisp is a few level sweeps of a dry brush: a thin wash, and a thicker one within it.
    float noise = texture(grain_map, v_grain).z, body = saturate(inside) * (noise * 4. - .85);
    float wisp = .3 * saturate(inside) + .35 * (smoothstep(.1, .28, body) + smoothstep(.45, .6, body));
    pixel = vec4(v_color.rgb, 1) * v_color.a * mix(saturate(solid / (fwidth(inside) + .0001)), wisp, v_shape.y);
}
#endif
