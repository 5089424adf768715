// The sea: a level disc about the eye, painted in flat tones. Depth and the distance to foam come from the land's grid,
// never from the screen, so a thing that is only in front of the water leaves it alone.
//
// params: 0 shallow colour, clarity; 1 middle colour, its depth; 2 deep colour, its depth; 3 foam colour, its width;
// 4 net, crests, sparkle, mirror; 5 level, the tide from -1 to 1, phase, softness; 6 drift, breakers, lap;
// 7 wobble, cells along a sector

varying_ vec3 v_at, v_lamps, v_mirrored;
varying_ vec4 v_air;
flat varying_ vec4 v_waterline; // Of a patch of foam round something that moves: its two ends,
flat varying_ float v_radius;   // and its radius. 0 on the sea itself.

#ifdef VERTEX
layout(location = 0) in vec4 sector; // Its eighth of the circle, and its half of the way out. w: a patch's radius
layout(location = 1) in vec4 waterline;

void main() {
    vec2 grid = vec2(gl_VertexID & 31, gl_VertexID >> 5) / params[7].y, share = (grid + sector.xy) / vec2(8, 2);
    float angle = -fract(share.x) * TAU, range = exp2(share.y * 10.3) * 3. - 3.;
    v_at = vec3(eye.x + cos(angle) * range, params[5].x, eye.z + sin(angle) * range);
    if (sector.w > 0.) {
        float margin = sector.w + 1.9;
        v_at.xz = mix(min(waterline.xy, waterline.zw) - margin, max(waterline.xy, waterline.zw) + margin, grid);
        v_at.y += distance(v_at, eye.xyz) * .0006;
    }
    v_waterline = waterline;
    v_radius = sector.w;
    gl_Position = view_projection * vec4(v_at, 1);
    v_air = haze_at(v_at);
    v_lamps = lamplight(v_at, vec3(0, 1, 0));
    // Waves tilt toward the eye, so they mirror the sky from higher up than a flat sheet would.
    v_mirrored = sky_color(normalize(normalize(v_at - eye.xyz) * vec3(1, -.5, 1) + vec3(0, .02, 0)));
}

#else
const float DEEPEST_SEEN = 1.6; // As in water.c.

float soft_edge(float x, float width) {
    return saturate(x / (fwidth(x) + width + .0001) + .5);
}

// Four-pointed glints, one to a plot, each alight for a short part of its own beat.
float glints(vec3 ray, float range) {
    vec2 plot = floor(v_at.xz / 3.), ahead = normalize(ray.xz);
    vec4 chance = chances(uint(int(plot.x) * 7919 + int(plot.y)));
    vec2 offset = v_at.xz - (plot + .35 + .3 * chance.xy) * 3.;
    vec2 seen = abs(vec2(dot(offset, vec2(ahead.y, -ahead.x)), dot(offset, ahead) * max(-ray.y * 1.3, .34)));
    float beat = abs(fract(params[5].z / TAU * floor(9. + chance.x * 8.) + chance.z) - .5);
    float size = saturate(1. - beat * 5.) * step(chance.w, params[4].z) * min(.06 + range * .008, .36);
    return saturate((size - seen.x - seen.y - 1.6 * sqrt(seen.x * seen.y)) * 900. / range) * saturate(3. - range / 60.);
}

void main() {
    vec3 ray = v_at - eye.xyz;
    float range = length(ray);
    ray /= range;
    vec4 water = textureLod(water_map, land_uv(v_at.xz), 0.);
    vec4 broad = texture(grain_map, v_at.xz * .011 + params[6].xy) - .5;
    vec4 fine = texture(grain_map, tuft_uv(v_at.xz) * .42 - params[6].yx * 3. + broad.xy * .05) - .5;
    float depth = params[5].x - water.x, softness = params[5].w, near = saturate(1.6 - range / 130.);

    float seeming = depth * (1. + params[7].x * (broad.z + fine.x * .3));
    float in_middle = soft_edge(seeming - params[1].w, softness * params[1].w);
    float in_deep = soft_edge(seeming - params[2].w, softness * params[2].w);
    vec3 albedo = mix(mix(params[0].rgb, params[1].rgb, in_middle), params[2].rgb, in_deep);

    // Two families of contours, multiplied, make a net with thick knots. It comes and goes in patches.
    float net = edge((broad.y + .12) * .011 - abs(fine.x * fine.y) - max(abs(fine.x), abs(fine.y)) * .004) * near;
    albedo = mix(albedo, mix(mix(params[3].rgb, params[0].rgb, in_middle), params[1].rgb, in_deep), net * params[4].x);
    float swell = broad.w + fine.z * .35 + .05 * sin(params[5].z * 5. + broad.x * 20.);
    albedo = mix(albedo, params[1].rgb, edge(swell - .16) * in_deep * params[4].y);

    // A solid line at every shore, and broken ones that roll in toward it.
    float to_foam = params[5].y < 0. ? mix(water.z, water.y, -params[5].y) : mix(water.z, water.w, params[5].y);
    float ashore = saturate(2. - depth * 10.), surge = .5 + .5 * sin(params[5].z * 12. + broad.x * 9.);
    to_foam -= (surge * params[6].w + (fine.z + .3) * .14) * ashore;
    bool is_patch = v_radius > 0.;
    vec2 along = v_waterline.zw - v_waterline.xy, from_end = v_at.xz - v_waterline.xy;
    from_end -= along * saturate(dot(from_end, along) / (dot(along, along) + .0001));
    float on_water = mix(1., edge(to_foam), ashore);
    // A small thing has a narrow ring.
    if (is_patch) to_foam = (length(from_end) - v_radius) / min(.15 + v_radius * .9, .7);
    float foam = edge(params[3].w * (1. + fine.w * 1.2 + (.5 - surge) * .3) - to_foam);
    float rolling = abs(fract(to_foam * .75 + params[5].z / TAU * 12. + broad.x * 1.4 + fine.y * .3) - .5);
    float thickness = params[6].z * (fine.z * .5 + broad.w * .3 + .1) - max(to_foam - .8, 0.) * .15;
    foam = max(foam, saturate((thickness - rolling) / (fwidth(to_foam) * .8 + .001) + .5) * saturate(thickness * 30.));

    float lit = band(facing(to_light.y, cast_shadow(v_at, false))) * through_cloud(under_cloud(v_at) + fine.z * .04);
    // A shadow on water is a deeper blue, where the shade alone would make the shallows grey.
    float shadow = saturate(to_light.w - lit), bright = mix(lit, 1., .35 * to_light.w), mirror = params[4].w;
    albedo = mix(albedo, params[2].rgb, shadow * .3);
    // A golden light would turn blue water to mud, so it gives the water its brightness and little of its hue.
    vec3 tone = mix(shade_color.rgb, light_color.rgb, bright) + .001, cooled = tone;
    cooled.g = max(tone.g, mix(tone.g, tone.r, .3));
    cooled.b = max(tone.b, cooled.g);
    albedo *= cooled / tone * (1. - mirror * mix(vec3(0, .05, .02), vec3(0, .34, .12), in_middle));
    vec3 color = paint(mix(albedo, params[3].rgb, foam), bright, v_lamps);
    // The sky lies on it in streaks, and the sun or moon lays a broken path across it.
    // Gold blended with blue would be grey, so each streak is mostly the one or the other.
    float glancing = saturate(1. + ray.y * 1.7), streak = mix(1., edge(swell * 1.2 + glancing - .74), near);
    float mirrored = mix(.1, .06 + glancing * glancing * .22 + streak * .72, in_middle);
    color = mix(color, v_mirrored, mirror * mirrored * (1. - foam));
    vec3 to_glow = glow_from.xyz - ray * vec3(1, -1, 1);
    float path = sky_glow.w * .5 - dot(to_glow, to_glow * vec3(1, 0, 1)) * 22. - to_glow.y * to_glow.y * 3.;
    float shine = edge(path + fine.w * 1.5 * near + swell * .8 - .36) * saturate(params[4].z * 8.) * lit * .9;
    float glint = max(shine, glints(ray, range) * in_middle * (.4 + .6 * lit));
    color = mix(color, mix(sky_glow.rgb * 1.1, params[3].rgb, .3), glint);

    float clear = params[0].w * (1. - saturate(seeming / params[1].w * .6)) * saturate((DEEPEST_SEEN - depth) * 3.);
    // Sand that is golden or in shade would muddy the water over it.
    clear *= (1. - mirror * .75) * (1. - shadow * .6);
    float cover = mix(1. - clear, 1., max(foam, net * params[4].x));
    if (is_patch) cover = foam;
    pixel = vec4(through_haze(color, v_air), 1) * cover * on_water;
}
#endif
