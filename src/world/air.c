// Reading the hour and the wind. air.glsl has the same wind, from the same noise and phases.
#include "world/world.h"

HolmClock *holm_clock(HolmWorld *world) {
    return &world->clock;
}

HolmWind *holm_wind(HolmWorld *world) {
    return &world->wind;
}

HolmWeather *holm_weather(HolmWorld *world) {
    return &world->weather;
}

vec3s holm_mood_color(const HolmWorld *world, const vec3s colors[HOLM_MOOD_COUNT]) {
    vec3s sum = holm_v3(0, 0, 0);
    for (int mood = 0; mood < HOLM_MOOD_COUNT; mood++) sum = holm_along(sum, colors[mood], world->clock.moods[mood]);
    return sum;
}

vec3s holm_twilit_color(const HolmWorld *world, const vec3s colors[HOLM_MOOD_COUNT], vec3s twilight) {
    const float *moods = world->clock.moods;
    HolmMood glow = moods[HOLM_DAWN] > moods[HOLM_DUSK] ? HOLM_DAWN : HOLM_DUSK;
    vec3s detour = glms_vec3_sub(twilight, glms_vec3_center(colors[glow], colors[HOLM_NIGHT]));
    return holm_along(holm_mood_color(world, colors), detour, 2 * holm_min(moods[glow], moods[HOLM_NIGHT]));
}

float holm_mood_number(const HolmWorld *world, const float numbers[HOLM_MOOD_COUNT]) {
    float sum = 0;
    for (int i = 0; i < HOLM_MOOD_COUNT; i++) sum += numbers[i] * world->clock.moods[i];
    return sum;
}

float holm_phase(const HolmWorld *world, double period) {
    return (float)(holm_wrap(world->clock.time, period) / period) * HOLM_TAU;
}

static float wind_noise(const HolmWorld *world, int channel, vec2s at) {
    const HolmWind *wind = &world->wind;
    return holm_grain(world, channel, at.x * wind->scale - wind->scroll.x, at.y * wind->scale - wind->scroll.y);
}

float holm_gust_at(const HolmWorld *world, vec2s at) {
    const HolmWind *wind = &world->wind;
    // The noise bends the band, so that its front is not a ruled line.
    float behind = (glms_vec2_dot(at, wind->direction) - wind->gust_front) / wind->gust_width;
    return wind->gust * holm_smooth(1, 0, fabsf(behind + (wind_noise(world, 1, at) - 0.5f)));
}

vec2s holm_wind_at(const HolmWorld *world, vec2s at) {
    const HolmWind *wind = &world->wind;
    float along = wind->strength * (0.7f * wind_noise(world, 0, at) - 0.05f + 0.8f * holm_gust_at(world, at));
    float across = wind->strength * 0.45f * (wind_noise(world, 1, at) - 0.5f);
    return holm_v2(wind->direction.x * along - wind->direction.y * across,
                   wind->direction.y * along + wind->direction.x * across);
}
