// The wind, as holm_wind_at has it, and the colour of the air.

// xy: the slow lean and the gust together. z: how much of the gust is here.
vec3 wind_at(vec2 at) {
    vec2 noise = grain(at * wind_force.y - wind_flow.zw).xy;
    float behind = (dot(at, wind_flow.xy) - wind_gust.y) * wind_gust.z;
    float gust = wind_gust.x * (1. - smoothstep(0., 1., abs(behind + noise.y - .5)));
    vec2 push = wind_force.x * vec2(.7 * noise.x - .05 + .8 * gust, .45 * (noise.y - .5));
    return vec3(wind_flow.xy * push.x + vec2(-wind_flow.y, wind_flow.x) * push.y, gust);
}

// The third layer: each blade's or leaf's own small lean, at a pace and phase of its own.
vec2 flutter(vec2 chance) {
    return wind_force.z * sin(wind_force.w * (floor(chance * 9.) + vec2(11, 7)) + chance.yx * 40.);
}

// The rings that rain makes on water, one to a plot. xy is their slope, and z is 1 on a crest.
vec3 rain_rings(vec2 at) {
    vec2 plot = at * 2.4;
    plot.x += floor(plot.y) * .41;
    uint seed = uint(int(floor(plot.x)) * 7919 + int(floor(plot.y)));
    float beat = weather.w * 64. + chances(seed).x, age = fract(beat);
    vec4 chance = chances(seed + (uint(beat) & 63u) * 104729u);
    vec2 away = fract(plot) - .35 - .3 * chance.xy;
    float range = length(away) + .001, crest = saturate(1. - abs(range - age * .32) * 26.) * (1. - age);
    return vec3(away / range, 1) * crest * step(chance.z, weather.x * .8);
}

vec3 sky_color(vec3 direction) {
    float height = max(direction.y, 0.);
    float low = 1. - saturate(height * 3.8);
    vec3 color = mix(mix(sky_middle.rgb, sky_top.rgb, smoothstep(.08, .55, height)), sky_horizon.rgb, low * low);
    float near = max(dot(direction, glow_from.xyz), 0.);
    near *= near;
    near *= near;
    float close = near * near * near * near;
    close *= close;
    float side = smoothstep(.6, 1.05, dot(direction.xz, normalize(glow_from.xz + 1e-5)) + height * .3) * glow_from.w;
    return mix(color, sky_glow.rgb,
               sky_glow.w * mix(near * near * (.16 + .34 * low) + close * close * .5, 1., side * side));
}

// The colour that distance lays over a point, and how thickly.
vec4 haze_at(vec3 at) {
    vec3 ray = at - eye.xyz;
    float range = length(ray), beyond = max(range - haze.y, 0.);
    float thickness = beyond / haze.z * (1. + haze.w * smoothstep(250., 700., range) / (1. + max(at.y, 0.) * .04));
    float amount = min(haze.x * thickness / (1. + thickness), 1.);
    // Thin haze is blue, like the sky overhead; only the thickest pales to the horizon's colour.
    vec3 direction = ray / range;
    direction.y = max(direction.y, 0.) + .2 * (1. - amount * amount) -
                  haze.w * .012 * smoothstep(300., 900., range) / (1. + max(at.y, 0.) * .02);
    return vec4(sky_color(normalize(direction)), amount);
}
