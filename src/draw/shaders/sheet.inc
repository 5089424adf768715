// Sheets: pictures and lettering that stand in the world. A software rasteriser pays for both sides of a branch, so
// they share the program that colours the fewest pixels, the stars', rather than have one more of their own.
// params[0].x: the modelling.

varying_ vec3 v_at;
varying_ vec2 v_uv;
varying_ vec4 v_normal; // w: how far it shines
flat varying_ vec4 v_paper, v_ink;
flat varying_ vec4 v_region; // layer, width, height (negative with no mipmaps), top

#ifdef VERTEX
layout(location = 1) in vec3 position;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 normal;
layout(location = 4) in vec4 paper;
layout(location = 5) in vec4 ink;
layout(location = 6) in vec4 region;

void sheet() {
    gl_Position = view_projection * vec4(position, 1);
    v_at = position;
    v_uv = uv;
    v_normal = normal;
    v_paper = paper;
    v_ink = ink;
    v_region = region;
}

#else
uniform highp sampler2DArray picture_map;

// Premultiplied. It keeps half a texel inside the picture, at the level that it reads.
vec4 printed() {
    vec2 size = abs(v_region.yz), at = v_uv * size, across = dFdx(at), up = dFdy(at);
    float level = clamp(.5 * log2(max(dot(across, across), dot(up, up)) + 1e-6) - .6, 0., v_region.z > 0. ? 6. : 0.);
    vec2 margin = min(vec2(.5 * exp2(ceil(level))), size * .5);
    vec2 place = (clamp(at, margin, size - margin) + vec2(0, v_region.w)) / 1024.;
    vec4 texel = size.x > 0. ? textureLod(picture_map, vec3(place, v_region.x), level) : vec4(1);
    vec2 inside = clamp((.5 - abs(v_uv - .5)) / (fwidth(v_uv) + 1e-6) + 1., 0., 1.);
    return texel * vec4(v_ink.rgb, 1) * (v_ink.a * inside.x * inside.y);
}

void sheet() {
    vec4 color = printed();
    color += vec4(v_paper.rgb, 1) * v_paper.a * (1. - color.a);
    vec3 albedo = color.rgb / max(color.a, .004), normal = normalize(v_normal.xyz);
    float open = cast_shadow(v_at + (normal + to_light.xyz) * shadow_scale.z * 1.2, true);
    float sunlit = band(facing(dot(normal, to_light.xyz), open)) * past_clouds(v_at);
    vec3 lit = paint(albedo * (1. + params[0].x * (normal.y - .4)), sunlit, pooled_lamplight(v_at, normal));
    pixel = vec4(mix(through_haze(lit, haze_at(v_at)), albedo, v_normal.w), 1) * color.a;
    if (color.a < .01) discard;
}
#endif
