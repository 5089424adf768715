// A pond: its own colour by depth, under a reflection that waves and the breeze bend.
//
// params: 0 shallow colour, clarity; 1 deep colour, how far it mirrors; 2 the colour of glints, the breeze; 3 from clip
// space to the reflection's uv; 4 the bounds of that uv; 5 to 10 ripples, the live ones
// first: place, age, strength; 11 how far the reflection replaces the plain sky

varying_ vec3 v_at, v_clip, v_sky, v_lamps;
varying_ vec4 v_air;
varying_ vec2 v_weather; // past clouds, the gust

#ifdef VERTEX
layout(location = 1) in vec3 position;

void main() {
    v_at = vec3(within_land(position.xz, 0.), position.y).xzy;
    gl_Position = view_projection * vec4(v_at, 1);
    v_clip = gl_Position.xyw;
    v_air = haze_at(v_at);
    v_lamps = lamplight(v_at, vec3(0, 1, 0));
    v_sky = sky_color(normalize(v_at - eye.xyz) * vec3(1, -1, 1));
    v_weather = vec2(past_clouds(v_at), wind_at(v_at.xz).z);
}

#else
uniform sampler2D mirror_map;

// These are also in ponds.c.
const float RING_SPEED = 1.15, RING_HEIGHT = .045, RINGS_PER_METRE = 11.;

// The slope in x and z, and the height against a click's first.
vec3 waves() {
    vec3 sum = vec3(0);
    for (int i = 5; i < 11 && params[i].w > 0.; i++) {
        vec2 away = v_at.xz - params[i].xy;
        float range = length(away) + .001, behind = RING_SPEED * params[i].z - range;
        float within = saturate(behind / (1. + .4 * params[i].z)), phase = behind * RINGS_PER_METRE;
        sum += params[i].w * 4. * within * (1. - within) *
               vec3(away / range * cos(phase) * RING_HEIGHT * RINGS_PER_METRE, sin(phase));
    }
    return sum;
}

void main() {
    vec3 ray = v_at - eye.xyz, wave = waves();
    float range = length(ray);
    wave += rain_rings(v_at.xz) * vec3(.25, .25, .6) * saturate(2. - range / 12.);
    float depth = v_at.y - textureLod(field_map, land_uv(v_at.xz), 0.).x;
    vec2 ahead = normalize(ray.xz + 1e-5);
    vec4 broad = texture(grain_map, v_at.xz * .021 + wind_flow.zw) - .5;
    // Wavelets lie across the wind, and run before it.
    float wavelets = sin(dot(v_at.xz, vec2(2, 13)) + broad.x * 26. - wind_force.w * 5.) +
                     sin(dot(v_at.xz, vec2(9, -5)) + broad.y * 22. + wind_force.w * 4.) * .6;
    float ruffle = params[2].w * (.5 + weather.x + v_weather.y * 1.5 + broad.z);
    vec2 bend = vec2(dot(wave.xy, vec2(-ahead.y, ahead.x)) * .07 + wavelets * ruffle * .007,
                     dot(wave.xy, ahead) * .16 + (broad.w + wavelets * .3) * ruffle * .02) *
                (saturate(depth * 4.) * min(9. / range, 1.3));
    vec2 uv = clamp((v_clip.xy / v_clip.z + bend) * params[3].xy + params[3].zw, params[4].xy, params[4].zw);
    vec3 mirrored = mix(v_sky, textureLod(mirror_map, uv, 0.).rgb, params[11].x);

    float lit = band(facing(to_light.y, cast_shadow(v_at + vec3(bend.x, 0, bend.y) * 12., false))) * v_weather.x;
    float deep = smoothstep(.05, .75, depth + broad.z * .3), glancing = saturate(1. + ray.y / range * 1.1);
    vec3 color = paint(mix(params[0].rgb, params[1].rgb, deep), lit, v_lamps);
    float mirrors = params[1].w * (.62 + .38 * glancing * glancing) * (.7 + .3 * deep);
    // Water keeps the bright things that it reflects, and sinks the dull ones into its own colour.
    mirrored *=
        mix(params[1].rgb * 1.1 + .12, vec3(1), saturate(brightness(mirrored) / brightness(sky_glow.rgb) * 2.6 - 1.35));
    color = mix(through_haze(color, v_air), mirrored, mirrors);

    // A broken bright line at the bank, one on each ring's crest, and level strokes where the breeze touches.
    float shore = edge(.02 + broad.w * .05 + wave.z * .02 - depth) * .5;
    float streak = edge(wavelets * .1 * saturate(ruffle) + broad.w + broad.z * .5 - .44) * .22;
    float glint = max(max(shore, streak), smoothstep(.1, .5, wave.z) * .45);
    color = mix(color, through_haze(paint(params[2].rgb, .45 + .55 * lit, v_lamps), v_air), glint);
    color += lamp_glints(v_at, vec3(ray.x, -ray.y, ray.z) / range + vec3(bend.x, bend.y, 0) * 6.) * .3;
    float cover = 1. - params[0].w * (1. - deep) * (1. - mirrors) * (1. - glint);
    pixel = vec4(color, 1) * cover * edge(depth);
}
#endif
