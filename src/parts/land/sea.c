// The sea: its level and tide, and how it is painted. The ground makes an island of any world that has one.
#include "holm_kind.h"

enum { SHORE_POINTS = 12 };

typedef struct Sea {
    HolmSea paint;
    float level, tide, tide_period, drying, speed, dusk_mirror;
    float height, wet;
    vec3s shore[SHORE_POINTS];
} Sea;

#define PAINT_DIAL(type, field, ...) HOLM_DIAL(type, #field, Sea, paint.field, __VA_ARGS__)

static const HolmDial dials[] = {
    PAINT_DIAL(HOLM_COLOR, shallow, "The colour of the shallows.", .hex = 0x55dcd8),
    PAINT_DIAL(HOLM_COLOR, middle, "The colour beyond them.", .hex = 0x29addb),
    PAINT_DIAL(HOLM_COLOR, deep, "The colour of open water.", .hex = 0x1478d4),
    PAINT_DIAL(HOLM_NUMBER, middle_depth, "The depth at which the shallows end.", .unit = "m", .value = 0.75f,
               .min = 0.05f, .max = 5),
    PAINT_DIAL(HOLM_NUMBER, deep_depth, "The depth at which open water begins.", .unit = "m", .value = 2.6f,
               .min = 0.1f, .max = 8),
    PAINT_DIAL(HOLM_NUMBER, softness, "The width of the steps between the three; 0 is hard.", .max = 2),
    PAINT_DIAL(HOLM_NUMBER, wobble, "How far those steps wander.", .value = 0.7f, .max = 1.5f),
    PAINT_DIAL(HOLM_NUMBER, clarity, "How clearly the bed shows through the shallows.", .value = 0.4f),
    PAINT_DIAL(HOLM_COLOR, foam, "The colour of foam.", .hex = 0xffffff),
    PAINT_DIAL(HOLM_NUMBER, foam_width, "The width of the solid line at every shore.", .unit = "m", .value = 0.42f,
               .max = 1.5f),
    PAINT_DIAL(HOLM_NUMBER, breakers, "The strength of the broken lines that roll in beyond it.", .value = 1, .max = 2),
    PAINT_DIAL(HOLM_NUMBER, lap, "How far each wave runs up the sand.", .unit = "m", .value = 0.45f),
    PAINT_DIAL(HOLM_NUMBER, net, "The strength of the net of light.", .value = 0.45f),
    PAINT_DIAL(HOLM_NUMBER, crests, "The strength of the paler strokes on open water.", .value = 0.3f),
    PAINT_DIAL(HOLM_NUMBER, sparkle, "How thickly it glints.", .value = 0.4f),
    PAINT_DIAL(HOLM_NUMBER, mirror, "How far it takes the sky's colour by day.", .value = 0.12f),
    HOLM_DIAL_NUMBER(Sea, dusk_mirror, "The same, at dawn and dusk.", .value = 0.85f),
    HOLM_DIAL_NUMBER(Sea, speed, "How fast its waves move, against the usual.", .value = 1, .max = 5),
    HOLM_DIAL_NUMBER(Sea, level, "Its mean height. An island's coast lies at -1.", .unit = "m",
                     .value = HOLM_USUAL_SEA_LEVEL, .min = -4, .max = 10, .regrows = true),
    HOLM_DIAL_NUMBER(Sea, tide, "How far it rises above that, and falls below.", .unit = "m", .value = 0.08f,
                     .max = 0.5f, .regrows = true),
    HOLM_DIAL_NUMBER(Sea, tide_period, "From one high tide to the next.", .unit = "s", .value = 24, .min = 2,
                     .max = 45000),
    HOLM_DIAL_NUMBER(Sea, drying, "How long sand stays wet behind a falling tide.", .unit = "s", .value = 14,
                     .min = 0.1f, .max = 600),
    HOLM_GAUGE(Sea, height, "Its height now.", .unit = "m", .min = -5, .max = 11),
    HOLM_GAUGE(Sea, wet, "The height up to which the sand is wet.", .unit = "m", .min = -5, .max = 11),
};

static const double wave_period = 66; // Of the slowest beat. Waves reach the sand twelve times in it.
static const double drift_periods[2] = {610, 870};
static const float splash = 0.09f; // Sand is wet this far above the water.

static void claim(void *self, HolmWorld *world) {
    const Sea *sea = self;
    *holm_tide(world) = (HolmTide){.mean = sea->level, .range = sea->tide, .level = sea->level};
}

// The surf sounds from the first land that is met, coming in from each side.
static void grow(void *self, HolmWorld *world) {
    Sea *sea = self;
    for (int i = 0; i < SHORE_POINTS; i++) {
        vec3s outward = holm_direction(360.0f * (float)i / SHORE_POINTS, 0);
        for (int out = (int)(1.5f * holm_land(world)->radius); out >= 0; out--) {
            sea->shore[i] = holm_along(holm_v3(0, sea->level, 0), outward, (float)out);
            if (holm_on_ground(world, holm_xz(sea->shore[i])).y > sea->level) break;
        }
    }
}

// Each wave breaks quickly and drains slowly, a little sooner on one side of the island than on the other.
static void sound_surf(const Sea *sea, HolmWorld *world) {
    const float radius = 3, breaks_in = 0.25f;
    double waves = holm_clock(world)->time * sea->speed * 12 / wave_period;
    for (int i = 0; i < SHORE_POINTS; i++) {
        double own = waves + 0.12f * holm_sin(HOLM_TAU * (float)i / SHORE_POINTS);
        float along = (float)holm_wrap(own, 1), size = holm_chance(holm_seed(world), (uint32_t)holm_wrap(own, 1e6));
        float surge = holm_smooth(0, breaks_in, along) * holm_smooth(1, breaks_in, along) * holm_mix(0.5f, 1, size);
        holm_sound_level(world, HOLM_VOICE_SURF, sea->shore[i], radius,
                         0.16f + surge * (0.25f + 0.3f * sea->paint.breakers));
    }
}

static float tide_at(const Sea *sea, HolmWorld *world, double ago) {
    double turns = holm_wrap((holm_clock(world)->time - ago) / sea->tide_period, 1);
    return sea->level + sea->tide * holm_sin((float)turns * HOLM_TAU);
}

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    Sea *sea = self;
    sea->height = tide_at(sea, world, 0);
    // The highest that it has stood lately: at the last high tide, or else at one end of that time.
    double since_high = holm_wrap(holm_clock(world)->time / sea->tide_period - 0.25, 1) * sea->tide_period;
    double lag = fmin(sea->drying, sea->tide_period * 0.3);
    sea->wet = holm_max(sea->height, tide_at(sea, world, fmin(since_high, lag))) + splash;
    holm_tide(world)->level = sea->height;
    holm_tide(world)->wet = sea->wet;
    sound_surf(sea, world);
}

static void show(const void *self, HolmWorld *world) {
    const Sea *sea = self;
    const HolmClock *clock = holm_clock(world);
    HolmSea paint = sea->paint;
    paint.mirror = holm_mix(sea->dusk_mirror, paint.mirror, clock->moods[HOLM_DAY] + 0.5f * clock->moods[HOLM_NIGHT]);
    paint.phase = (float)holm_wrap(clock->time * sea->speed / wave_period, 1) * HOLM_TAU;
    for (int i = 0; i < 2; i++) paint.drift.raw[i] = (float)holm_wrap(clock->time * sea->speed / drift_periods[i], 1);
    holm_show_sea(world, &paint);
}

const HolmKind sea_kind = {
    .name = "sea",
    .doc = "A sea in three blues, with foam round whatever stands in it. It makes the land an island.",
    HOLM_KIND_STATE(Sea, dials),
    .stage = HOLM_STAGE_LAND,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
};
