// What rises from a campfire: smoke, steam and sparks.
#include "parts/props/camp_fire.h"

static const vec3s smoke_color = {{0.55f, 0.46f, 0.42f}}, thread_color = {{0.82f, 0.82f, 0.9f}};
static const vec3s steam_color = {{1, 1, 1}}, spark_color = {{1, 0.62f, 0.16f}};

// Dabs that rise from the fire. None has any state: each is placed by its age, and by a seed for each of its lives.
typedef struct Plume {
    HolmStroke stroke;
    int count;
    float life; // Seconds; or 0 for a poke's, which all set out together.
    float foot, rise, spread, drift;
    float first_size, last_size;
} Plume;

static const Plume smoke = {HOLM_WISP, 16, 4.5f, 0.3f, 3.4f, 0.6f, 1.8f, 0.2f, 0.75f};
static const Plume steam = {HOLM_WISP, 14, 2.4f, 0.2f, 1.7f, 1, 0.9f, 0.2f, 0.6f};
static const Plume sparks = {HOLM_SPARK, 10, 1.9f, 0.5f, 2, 0.5f, 1.2f, 0.026f, 0.006f};
static const Plume burst = {HOLM_SPARK, 20, 0, 0.7f, 2.6f, 2.2f, 0.5f, 0.07f, 0.015f};

static void show_plume(const Campfire *fire, HolmWorld *world, const Plume *plume, vec3s color, float strength) {
    float scale = fire->placing.scale;
    for (int i = 0; i < plume->count; i++) {
        float place = (float)i / (float)plume->count;
        double lives = plume->life > 0 ? holm_wrap(holm_clock(world)->time / plume->life + place, 4096)
                                       : 1 - fire->flare * fire->flare;
        uint32_t seed = holm_hash(holm_seed(world) + (uint32_t)lives, (uint32_t)(i * plume->count));
        float age = (float)holm_wrap(lives, 1), curl = HOLM_TAU * holm_chance(seed, 0) + 3 * age;
        float out = plume->spread * holm_mix(0.25f, 1, age) * holm_chance(seed, 1);
        float height = plume->foot + plume->rise * age * holm_mix(0.6f, 1, holm_chance(seed, 2));
        vec3s offset = holm_along(holm_v3(out * holm_cos(curl), height, out * holm_sin(curl)), fire->draught,
                                  plume->drift * age * (0.4f + age));
        float size = scale * holm_mix(plume->first_size, plume->last_size, age);
        // Fewer sparks fly from a weak fire, but each is as bright.
        float opacity = plume->stroke == HOLM_SPARK
                            ? holm_smooth(0, 0.05f, strength - place) * holm_smooth(1, 0.8f, age)
                            : strength * holm_smooth(0, 0.12f, age) * holm_smooth(1, 0.3f, age);
        // Each colour of wisp has its own unevenness.
        vec3s tone = glms_vec3_scale(color, 1 - 0.08f * holm_chance(seed, 3));
        holm_show_dab(world, &(HolmDab){.stroke = plume->stroke,
                                        .at = holm_along(fire->hearth, offset, scale),
                                        .size = {{size, size * 1.25f}},
                                        .color = tone,
                                        .opacity = opacity});
    }
}

// A thread of smoke or steam that winds up from the tip of the flame, swelling and thinning like a brush stroke.
static void show_thread(const Campfire *fire, HolmWorld *world, int thread, float foot, vec3s color, float opacity) {
    enum { POINTS = 24 };
    const float length = 3.2f, winding = 0.24f, foot_lean = 0.4f, drift = 1.7f, widest = 0.3f;
    HolmRibbonPoint points[POINTS];
    int voice = -4 * (thread + 1);
    for (int i = 0; i < POINTS; i++) {
        float rise = (float)i / (POINTS - 1), lag = 11 * rise, out = winding * (0.25f + rise);
        vec3s offset = holm_v3(out * camp_wave(world, voice, 2.6, lag), foot + length * rise,
                               out * camp_wave(world, voice + 1, 3.1, lag));
        offset = holm_along(offset, fire->draught, foot_lean * foot + drift * rise * (0.3f + rise));
        float width = widest * (0.12f + rise) * (0.6f + 0.4f * camp_wave(world, voice + 2, 1.9, 1.4f * lag));
        points[i] =
            (HolmRibbonPoint){holm_along(fire->hearth, offset, fire->placing.scale), width * fire->placing.scale,
                              opacity * holm_smooth(0, 0.15f, rise) * holm_smooth(1, 0.2f, rise)};
    }
    holm_show_ribbon(world, points, POINTS, color);
}

void campfire_show_plumes(const Campfire *fire, HolmWorld *world, float flame_height) {
    float fumes = holm_min(2 * (fire->smoke + fire->steam), 0.55f);
    for (int i = 0; i < 2; i++) show_thread(fire, world, i, flame_height, thread_color, fumes);
    show_plume(fire, world, &smoke, smoke_color, 0.75f * holm_smooth(0.15f, 1, fire->smoke));
    show_plume(fire, world, &steam, steam_color, 0.55f * fire->steam);
    show_plume(fire, world, &sparks, spark_color, fire->flame);
    if (fire->flare > 0) show_plume(fire, world, &burst, spark_color, fire->heat);
}
