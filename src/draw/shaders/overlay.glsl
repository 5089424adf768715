// What is laid over the picture: a sheet that the host has lettered, or the veil of godrays, vignette and grain.
// params: 0 its top left corner in clip space; 1 its top edge; 2 its left edge; 3 its tint, or the colour of the rays;
// 4 whether it is BGRA, whether it is the veil, the vignette, the grain; 5 the picture's size in CSS pixels, the
// grain's offset; 6 where the rays come from, and their phase; 7 the vignette's colour
// It also draws the sheets that stand in the world, for which params[4] is 0, -1 and the modelling.

varying_ vec2 v_uv;
varying_ vec3 v_ray; // In the sun's axes: z points at it.
varying_ float v_rise;
varying_ vec4 v_lit, v_air; // The lamps' light, and what gets past the clouds.
varying_ vec3 v_normal;
flat varying_ vec4 v_paper, v_ink;
flat varying_ vec4 v_region; // layer, width, height, top

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 normal; // w: how far it shines
layout(location = 3) in vec4 paper;
layout(location = 4) in vec4 ink;
layout(location = 5) in vec4 region;

// The veil's varyings serve for the place in the world, and the shine.
void place_sheet() {
    gl_Position = view_projection * vec4(position, 1);
    v_uv = uv;
    v_ray = position;
    v_rise = normal.w;
    v_normal = normal.xyz;
    v_lit = vec4(pooled_lamplight(position, normal.xyz), past_clouds(position));
    v_air = haze_at(position);
    v_paper = paper;
    v_ink = ink;
    v_region = region;
}

void main() {
    if (params[4].y < 0.) {
        place_sheet();
        return;
    }
    v_uv = quad_corner(gl_VertexID) * .5 + .5;
    gl_Position = params[0] + v_uv.x * params[1] + v_uv.y * params[2];
    vec3 ray = (screen_to_ray * vec4(gl_Position.xy, 0, 1)).xyz, sun = params[6].xyz;
    vec3 right = normalize(vec3(-sun.z, 0, sun.x) + 1e-5);
    v_ray = ray * mat3(right, cross(right, sun), sun);
    v_rise = ray.y;
}

#else
// Parallel shafts look like spokes round their source, so a pixel's spoke alone says whether it lies in one. They stay
// with the world as the camera turns, and slide a little as it moves.
float godrays() {
    float shrink = inversesqrt(dot(v_ray, v_ray)), out_from_sun = length(v_ray.xy) + 1e-4;
    float toward = v_ray.z * shrink, phase = params[6].w;
    vec2 spoke = v_ray.xy / out_from_sun;
    vec4 noise = grain(spoke * .55 + eye.xz * .002 + vec2(phase, 0));
    float body = noise.x * .8 + noise.w * .3 + noise.y * .1 * toward;
    float shaft = smoothstep(.6, .65, body) * .5 + smoothstep(.7, .77, body) * .5;
    // Each dies away before it reaches the near ground, at a length of its own.
    float reach = smoothstep(-.1, .85, toward) * smoothstep(-.42, .12, v_rise * shrink + (noise.y - .5) * .4);

    vec2 air = v_ray.xy / (v_ray.z + 1. / shrink + .01) * 46. + vec2(0, phase * 128.) + eye.xz * .3;
    vec4 chance = chances(uint(int(floor(air.x)) * 7919 + (int(floor(air.y)) & 127)));
    vec2 drift = abs(fract(phase * floor(20. + chance.xy * 30.) + chance.zw) - .5) * 1.4 + .15;
    float mote = saturate((.02 + chance.z * chance.z * .07 - distance(fract(air), drift)) * 26.) * step(chance.w, .45);
    return reach * (shaft * (.55 + mote * 2.2) + .1 * toward * toward * toward * toward);
}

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

vec4 sheet() {
    vec4 color = printed();
    color += vec4(v_paper.rgb, 1) * v_paper.a * (1. - color.a);
    vec3 albedo = color.rgb / max(color.a, .004), normal = normalize(v_normal);
    float open = cast_shadow(v_ray + (normal + to_light.xyz) * shadow_scale.z * 1.2, false);
    vec3 lit = paint(albedo * (1. + params[4].z * (normal.y - .4)),
                     band(facing(dot(normal, to_light.xyz), open)) * v_lit.w, v_lit.rgb);
    return vec4(mix(through_haze(lit, v_air), albedo, v_rise), 1) * color.a;
}

void main() {
    if (params[4].y < 0.) {
        pixel = sheet();
        if (pixel.a < .01) discard;
        return;
    }
    if (params[4].y == 0.) {
        // The bias keeps small letters crisp where the picture has mipmaps.
        vec4 texel = texture(paint_map, v_uv, -.6);
        pixel = mix(texel, texel.bgra, params[4].x) * params[3];
        return;
    }
    vec2 out_from_middle = v_uv - .5;
    float dark = params[4].z * smoothstep(.08, .6, dot(out_from_middle, out_from_middle));
    // Light is screened on, so that it never burns out.
    float light = params[3].w > 0. ? saturate(godrays() * params[3].w) : 0.;
    ivec2 speck = ivec2(v_uv * params[5].xy + params[5].zw);
    float fleck = (chances(uint(speck.x * 7919 + speck.y)).x - .5) * params[4].w * .16;
    pixel = vec4(params[3].rgb, .8) * light + vec4(max(fleck, 0.)) + vec4(0, 0, 0, max(-fleck, 0.));
    pixel = mix(pixel, vec4(params[7].rgb, 1), dark);
}
#endif
