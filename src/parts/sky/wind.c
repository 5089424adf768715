// The wind: noise that scrolls downwind, a flutter, and now and then a gust. A gust is one soft band that starts
// upwind of wherever the viewer is, so it is always seen to arrive.
#include "holm_kind.h"

typedef struct Wind {
    float strength, direction, speed, swell, flutter, gusts, gust_every, gust_width, gust_speed;
    float gust;
    double travel[2];
    vec2s gust_target;
    float gust_progress, gust_power, calm_left; // Progress runs from -1 upwind to 1 downwind.
    uint32_t gust_count;
} Wind;

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Wind, strength, "0 is still air, 1 a fresh breeze and 2 a gale.", .value = 1, .max = 2),
    HOLM_DIAL_NUMBER(Wind, direction, "Where it blows from, clockwise from north.", .unit = "°", .value = 260,
                     .min = -360, .max = 360),
    HOLM_DIAL_NUMBER(Wind, speed, "How fast the slow lean travels, at a strength of 1.", .unit = "m/s", .value = 2.6f,
                     .max = 20),
    HOLM_DIAL_NUMBER(Wind, swell, "The size of the slow lean's waves.", .unit = "m", .value = 6, .min = 1, .max = 50),
    HOLM_DIAL_NUMBER(Wind, flutter, "The small lean of each blade's and leaf's own.", .value = 0.09f, .max = 0.4f),
    HOLM_DIAL_NUMBER(Wind, gusts, "How strong gusts are; 0 for none.", .value = 1),
    HOLM_DIAL_NUMBER(Wind, gust_every, "The usual calm between two gusts.", .unit = "s", .value = 2.5f, .max = 120),
    HOLM_DIAL_NUMBER(Wind, gust_width, "The width of a gust's band.", .unit = "m", .value = 16, .min = 2, .max = 60),
    HOLM_DIAL_NUMBER(Wind, gust_speed, "How fast a gust travels.", .unit = "m/s", .value = 9, .min = 1, .max = 40),
    HOLM_GAUGE(Wind, gust, "How much of the gust is where the viewer is looking."),
};

static const float gust_run = 45; // Metres from where a gust starts to the viewer, and from there to where it dies.
static const float first_gust = -0.55f;
static const double flutter_period = 26;

static void blow_gust(Wind *wind, HolmWorld *world, float dt) {
    float waited = holm_min(dt, wind->calm_left);
    wind->calm_left -= waited;
    wind->gust_progress += (dt - waited) * wind->gust_speed / gust_run;
    if (wind->gust_count == 0 || wind->gust_progress >= 1) {
        uint32_t seed = holm_hash(holm_seed(world), ++wind->gust_count);
        // The first is already on its way when the world opens.
        float late = wind->gust_count == 1 ? 0 : (wind->gust_progress - 1) * gust_run / wind->gust_speed;
        wind->calm_left = wind->gust_count == 1 ? 0 : holm_max(wind->gust_every * 2 * holm_chance(seed, 0) - late, 0);
        wind->gust_progress = wind->gust_count == 1 ? first_gust : -1;
        wind->gust_power = holm_mix(0.7f, 1, holm_chance(seed, 1));
    }
    // It aims at the viewer until it sets out, and then holds its course.
    if (wind->gust_progress == -1 || wind->gust_progress == first_gust)
        wind->gust_target = holm_xz(holm_viewer(world)->target);
}

static void step(void *self, HolmWorld *world, float dt) {
    Wind *wind = self;
    HolmWind *shared = holm_wind(world);
    shared->direction = glms_vec2_negate(holm_xz(holm_direction(wind->direction, 0)));
    shared->strength = wind->strength;
    shared->scale = 1 / (16 * wind->swell);
    shared->flutter = wind->flutter * holm_min(wind->strength * 1.5f, 1 + wind->strength * 0.25f);
    shared->phase = holm_phase(world, flutter_period);
    for (int i = 0; i < 2; i++) {
        wind->travel[i] += (double)(shared->direction.raw[i] * wind->speed * wind->strength * dt);
        shared->travel[i] = wind->travel[i];
        shared->scroll.raw[i] =
            (float)holm_wrap(wind->travel[i] * shared->scale + holm_chance(holm_seed(world), (uint32_t)i), 1);
    }

    blow_gust(wind, world, dt);
    shared->gust = wind->gusts * wind->gust_power * holm_smooth(1, 0.55f, fabsf(wind->gust_progress)) *
                   holm_min(wind->strength * 4, 1);
    shared->gust_front = glms_vec2_dot(wind->gust_target, shared->direction) + wind->gust_progress * gust_run;
    shared->gust_width = wind->gust_width / 2;
    wind->gust = holm_gust_at(world, holm_xz(holm_viewer(world)->target));
}

const HolmKind wind_kind = {
    .name = "wind",
    .doc = "The one wind that moves everything: a slow lean, a flutter, and gusts.",
    HOLM_KIND_STATE(Wind, dials),
    .always = true,
    .step = step,
};
