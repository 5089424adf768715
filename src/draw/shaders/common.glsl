// What every shader starts with, after the Scene block. A material's file holds both its stages, under VERTEX and
// FRAGMENT, and its other passes under SHADOW and INK.

#ifdef VERTEX
#define varying_ out
#else
#define varying_ in
#ifndef SHADOW
out vec4 pixel;
#endif
#endif

uniform vec4 params[12]; // Each material says what its own are.
uniform sampler2D grain_map, field_map, paint_map, instance_map, water_map;

const float TAU = 6.2831853;

float saturate(float x) {
    return clamp(x, 0., 1.);
}

float brightness(vec3 color) {
    return dot(color, vec3(.3, .59, .11));
}

// A hard edge at zero, a pixel wide where there are pixels.
float edge(float x) {
#ifdef VERTEX
    return step(0., x);
#else
    return saturate(x / (fwidth(x) + .0001) + .5);
#endif
}

// Four numbers in [0, 1).
vec4 chances(uint seed) {
    seed = (seed ^ seed >> 16) * 0x21f0aaadu;
    seed = (seed ^ seed >> 15) * 0x735a2d97u;
    seed ^= seed >> 15;
    return vec4(ivec4(uvec4(seed, seed >> 8, seed >> 16, seed >> 24) & 255u)) / 256.;
}

vec3 unpacked(float shares) {
    int bits = int(shares);
    return vec3(ivec3(bits >> 16, bits >> 8, bits) & 255) / 255.;
}

vec4 grain(vec2 uv) {
    return textureLod(grain_map, uv, 0.);
}

vec2 land_uv(vec2 at) {
    return land_to_uv.x + at * land_to_uv.y + clamp(at, -land_to_uv.w, land_to_uv.w) * land_to_uv.z;
}

// A cell of the land is its height, its normal's x and z, and its distance to a path or sand.
vec3 cell_normal(vec4 cell) {
    return vec3(cell.y, sqrt(max(1. - dot(cell.yz, cell.yz), 0.)), cell.z);
}

// The ground and its grass both read this, so that they agree on where a path's ragged edge lies.
vec2 tuft_uv(vec2 at) {
    return mat2(.08, .06, -.06, .08) * at;
}
float beyond_path(vec4 cell, vec4 tuft) {
    return cell.w + (tuft.w - .5) * .24;
}

// Banding the light leaves a blended ground airbrushed, so its colour can step too: to the nearest of its three tones.
vec3 land_color(vec3 painted, vec4 tuft, float least) {
    vec3 tone = land_tones[0].rgb, to_deep = land_tones[1].rgb - tone, to_dry = land_tones[2].rgb - tone;
    float halfway = .4 + tuft.y * .2;
    vec3 stepped = mix(tone, land_tones[1].rgb, edge(dot(painted - tone - to_deep * halfway, to_deep) * 50. - .001));
    stepped = mix(stepped, land_tones[2].rgb, edge(dot(painted - tone - to_dry * halfway, to_dry) * 50. - .001));
    return mix(painted, stepped, max(land_tones[0].w, least));
}

// From 0 to 1 through three colours.
vec3 ramp(mat3 colors, float tone) {
    return mix(mix(colors[0], colors[1], clamp(tone * 2., -.3, 1.)), colors[2], saturate(tone * 2. - 1.));
}

vec2 tile_corner(uint pick) {
    return vec2(ivec2(uvec2(pick, pick >> 12) & 4095u) - 2048);
}

vec4 instance_texel(uint pick, int texel) {
    return texelFetch(instance_map, ivec2(int(pick & 255u) * 4 + texel, int(pick >> 8)), 0);
}

// Quads that have no vertex buffer: from -1 to 1.
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1 & 1) * 2. - 1.;
}

// Behind everything else, whatever the camera's far plane.
vec4 at_infinity(vec3 direction) {
    vec4 clip = view_projection * vec4(direction, 0);
    return vec4(clip.xy, clip.w * .999999, clip.w);
}

// Which way what grows here is pushed aside, and how far it is pressed down.
uniform sampler2D tread_map;
vec3 trodden(vec2 at, float wanted) {
    if (tread_place.z * wanted == 0.) return vec3(0);
    return (textureLod(tread_map, (at - tread_place.xy) * tread_place.z, 0.).rgb - vec3(128, 128, 0) / 255.) *
           vec3(2, 2, 1);
}

// How far out the land begins to fray, toward a place; as land_to_fray has it.
const float FRAY_WIDTH = 2.5;
float fray_begins(vec2 at) {
    vec2 way = at / (length(at) + 1e-6), square = way * way;
    return dots.w *
               (.94 + dot(way, vec2(.035 * (4. * square.x - 3.), .025 * ((16. * square.y - 20.) * square.y + 5.)))) -
           FRAY_WIDTH;
}

// Draws a place in to the land's edge, or to so far beyond it.
vec2 within_land(vec2 at, float beyond) {
    return dots.w > 0. ? at * min((fray_begins(at) + beyond) / (length(at) + 1e-6), 1.) : at;
}

#ifdef FRAGMENT
// 1 on this share of the dots, and 0 on the rest.
float dithered(float share) {
    vec2 dot_place = floor(gl_FragCoord.xy * dots.x);
    return step(fract(52.9829189 * fract(dot(dot_place, vec2(.06711056, .00583715)))) * .998 + .001, share);
}

// 0 where a tree makes way for the walker.
float past_window(float wanted) {
    if (window_at.w * wanted == 0.) return 1.;
    vec2 oval = (gl_FragCoord.xy - window_oval.xy) * window_oval.zw;
    vec2 waver = abs(fract(oval.yx * vec2(.85, .97) + oval * .4 + dots.z / TAU * vec2(3, -2)) - .5);
    float in_front = saturate((dots.y - 1. / gl_FragCoord.w) * 3.);
    return dithered(1. - in_front * (1. - smoothstep(.6, 1.1, length(oval) + (waver.x + waver.y) * .2)));
}
#endif
