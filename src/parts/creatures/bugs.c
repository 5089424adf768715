// Little swarms that dance over plants. Where a bug is depends only on the time, so there is nothing to step.
#include "holm_kind.h"

enum { MOST_SWARMS = 6, MOST_IN_SWARM = 12 };

typedef struct Bugs {
    HolmPlaces at;
    int swarms, count;
    float size, spread, height, glow;
    vec3s color, glow_color;
    float x, z, shining;
    vec3s homes[MOST_SWARMS];
} Bugs;

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Bugs, at, "One place, or a list, that swarms take in turn. With none, they find plants in view.",
                     .regrows = true),
    HOLM_DIAL_INTEGER(Bugs, swarms, "How many swarms there are.", .value = 4, .min = 1, .max = MOST_SWARMS),
    HOLM_DIAL_INTEGER(Bugs, count, "How many bugs each has.", .value = 11, .max = MOST_IN_SWARM),
    HOLM_DIAL_NUMBER(Bugs, size, "The width of one. From afar they look larger, so as not to be lost.", .unit = "m",
                     .value = 0.045f, .min = 0.005f, .max = 0.3f),
    HOLM_DIAL_NUMBER(Bugs, spread, "The radius of a swarm.", .unit = "m", .value = 0.5f, .min = 0.1f, .max = 6),
    HOLM_DIAL_NUMBER(Bugs, height, "Of its underside, above the ground.", .unit = "m", .value = 1, .max = 10),
    HOLM_DIAL_COLOR(Bugs, color, "Their colour by day.", .hex = 0xfff3c4),
    HOLM_DIAL_NUMBER(Bugs, glow, "How brightly they shine at night, when they slow and spread as fireflies."),
    HOLM_DIAL_COLOR(Bugs, glow_color, "The colour of that light.", .hex = 0xe4ff7a),
    HOLM_GAUGE(Bugs, x, "Where the first swarm lives, east.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Bugs, z, "Where it lives, south.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Bugs, shining, "How brightly they shine now."),
};

static const double dart_rate = 2.2, drift_rate = 0.35, roam_rate = 0.2; // Changes of course a second.
static const float true_size_within = 12, night_spread = 3, halo_size = 4;

static void grow(void *self, HolmWorld *world) {
    Bugs *bugs = self;
    for (int i = 0; i < MOST_SWARMS; i++) bugs->homes[i] = holm_find_haunt(world, &bugs->at, i);
    bugs->x = bugs->homes[0].x;
    bugs->z = bugs->homes[0].z;
}

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    Bugs *bugs = self;
    bugs->shining = bugs->glow * holm_clock(world)->moods[HOLM_NIGHT];
}

static void show_swarm(const Bugs *bugs, HolmWorld *world, vec3s home, uint32_t seed) {
    double time = holm_clock(world)->time;
    float calm = holm_min(bugs->shining * 2, 1), spread = bugs->spread;
    vec2s wind = holm_wind_at(world, holm_xz(home));
    vec3s middle = holm_along(holm_v3(wind.x * spread + home.x, home.y, wind.y * spread + home.z),
                              holm_waver(seed, time * roam_rate), spread / 2);
    middle.y = holm_max(middle.y, holm_floor_at(world, holm_xz(home))) + bugs->height + spread;
    float distance = glms_vec3_distance(middle, holm_viewer(world)->eye);
    float radius = bugs->size / 2 * sqrtf(holm_max(distance / true_size_within, 1));
    for (uint32_t i = 0; i < (uint32_t)bugs->count; i++) {
        uint32_t own = holm_hash(seed, i);
        vec3s drift = holm_waver(own, time * drift_rate), dart = holm_waver(own + 1, time * dart_rate);
        float wide = spread * holm_mix(0.6f, night_spread, calm);
        vec3s at = holm_along(middle, dart, spread * 0.5f * (1 - 0.92f * calm));
        at = glms_vec3_add(at, holm_v3(drift.x * wide, drift.y * spread * 0.6f, drift.z * wide));
        // By day wings catch the light as they turn. By night each lamp swells and dies in its own time.
        float pulse = holm_smooth(-0.5f, 0.5f, holm_waver(own + 2, time * drift_rate * 2).x);
        HolmDab dab = {.stroke = calm > 0.5f ? HOLM_SPARK : HOLM_DOT,
                       .at = at,
                       .size = holm_v2(radius * (1.1f + 0.3f * dart.x), radius * (0.85f + 0.2f * dart.y)),
                       .color = calm > 0.5f ? bugs->glow_color : bugs->color,
                       // The one kind of dot has faded out before the other fades in.
                       .opacity = fabsf(2 * calm - 1) * holm_mix(0.8f - 0.7f * calm, 1, pulse)};
        holm_show_dab(world, &dab);
        holm_show_glow(world, at, radius * 2 * halo_size, glms_vec3_scale(bugs->glow_color, bugs->shining * pulse));
    }
}

static void show(const void *self, HolmWorld *world) {
    const Bugs *bugs = self;
    for (int i = 0; i < bugs->swarms; i++)
        show_swarm(bugs, world, bugs->homes[i], holm_hash(holm_seed(world), (uint32_t)i));
}

const HolmKind bugs_kind = {
    .name = "bugs",
    .doc = "Small swarms that dance over plants, and can shine at night.",
    HOLM_KIND_STATE(Bugs, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
