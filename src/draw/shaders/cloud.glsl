// Clouds in two tones, from shapes baked once. The edge between the tones follows the sun, and both are brushed.
// params: 0 the lit tone; 1 the shaded tone

uniform sampler2D cloud_map; // The lobes' normal in x and y, the distance inside the outline, and the lobe's own tone.

varying_ vec2 v_uv, v_brush;
varying_ vec4 v_traits; // toward the light in x and y, melt, fade
varying_ vec4 v_sky;    // w: the height above the horizon
varying_ vec3 v_lit;

#ifdef VERTEX
layout(location = 0) in vec4 place;  // w: width
layout(location = 1) in vec4 traits; // height, shape, melt, fade

void main() {
    vec2 corner = quad_corner(gl_VertexID) * .5 + .5;
    bool heaped = traits.y < 5.5;
    vec3 right = (heaped ? normalize(cross(place.xyz, vec3(0, 1, 0))) : vec3(.8, 0, .6)) * sign(traits.x);
    vec3 up = heaped ? vec3(0, 1, 0) : vec3(.9, 0, -1.2);
    vec3 direction =
        place.xyz + right * (corner.x - .5) * place.w + up * (corner.y - (heaped ? .1 : .5)) * abs(traits.x);
    gl_Position = at_infinity(direction);

    direction = normalize(direction);
    v_uv = (corner + vec2(mod(traits.y, 2.), floor(traits.y / 2.))) / vec2(2, 4);
    v_brush = corner * vec2(.8, .55) + traits.y * .37;
    vec3 to_glow = glow_from.xyz - direction;
    vec2 towards = vec2(dot(to_glow, right), dot(to_glow, up)) / (length(to_glow) + .15);
    v_traits = vec4(normalize(towards * .8 + vec2(0, .75)), traits.zw);
    v_sky = vec4(sky_color(direction), direction.y);
    v_lit =
        mix(params[0].rgb, sky_glow.rgb * 1.08, sky_glow.w * .6 * smoothstep(.75, 1., dot(direction, glow_from.xyz)));
}

#else
void main() {
    vec4 shape = texture(cloud_map, v_uv) - .5, brush = texture(grain_map, v_brush) - .5;
    float inside = shape.z + brush.w * .05 - v_traits.z * .05;
    float light = dot(shape.xy, v_traits.xy) + shape.w + brush.w * .1;
    vec3 shade = mix(params[1].rgb, v_lit, mix(saturate(light * .8 + .34), .15, land_tones[0].w));
    vec3 color = mix(shade, v_lit, saturate(light / (fwidth(light) + .012) + .5));
    float clear = (1. - v_traits.w) * smoothstep(-.02, .08, v_sky.w);
    pixel = vec4(mix(v_sky.rgb, color, clear), 1) * saturate(inside / (fwidth(inside) + .006) + .5) *
            saturate(4. - 4. * v_traits.z);
}
#endif
