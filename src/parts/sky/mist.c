// Low wisps that gather, drift and melt. A wisp is a few flat dabs, which would cut a hard line through anything that
// they met, so each forms only where its whole drift is clear.
#include "holm_kind.h"

enum { MOST_WISPS = 32, TRIES = 8, PROBES = 20, STRANDS = 3 };

typedef struct Wisp {
    vec3s at;     // Of its foot, half way through its life.
    vec2s drift;  // From there to its end.
    float radius; // 0 if no place was found.
    float age;    // 0 to 1.
    uint32_t seed;
} Wisp;

typedef struct Mist {
    int count;
    float size, height, opacity, dawn, life;
    vec3s color;
    float wisps, ashore, thickness;
    Wisp pool[MOST_WISPS];
} Mist;

static const HolmDial dials[] = {
    HOLM_DIAL_INTEGER(Mist, count, "How many wisps there can be at once.", .value = 28, .max = MOST_WISPS),
    HOLM_DIAL_NUMBER(Mist, size, "The length of a wisp 25 m away. Farther ones are larger.", .unit = "m", .value = 11,
                     .min = 1, .max = 20),
    HOLM_DIAL_NUMBER(Mist, height, "A wisp's height, against its length.", .value = 0.13f, .min = 0.05f, .max = 0.4f),
    HOLM_DIAL_COLOR(Mist, color, "Its colour in full light.", .hex = 0xf4faff),
    HOLM_DIAL_NUMBER(Mist, opacity, "How solid it is by day.", .value = 0.42f),
    HOLM_DIAL_NUMBER(Mist, dawn, "How much thicker it is at dawn.", .value = 0.8f, .max = 3),
    HOLM_DIAL_NUMBER(Mist, life, "How long a wisp lasts.", .unit = "s", .value = 24, .min = 4, .max = 120),
    HOLM_GAUGE(Mist, wisps, "How many there are.", .max = MOST_WISPS),
    HOLM_GAUGE(Mist, ashore, "How many of them are over dry land.", .max = MOST_WISPS),
    HOLM_GAUGE(Mist, thickness, "What the hour multiplies its opacity by.", .min = 1, .max = 4),
};

static const float usual_distance = 25, farthest = 4.2f; // The second is against the distance to what is looked at.
static const float drift_share = 0.35f;                  // Of its radius, each way, in a wind of 1.
static const float share_ashore = 0.4f;                  // From a low eye wisps pile up, and trees stand in them.
static const float shallowest = 0.25f, golden_angle = 137.5f;

static bool has_sea(HolmWorld *world) {
    return holm_tide(world)->mean > -INFINITY;
}

// Sets the wisp on the highest thing beneath it. Returns how poor a place it is: INFINITY if it will not do.
static float settle(Wisp *wisp, HolmWorld *world) {
    const HolmTide *tide = holm_tide(world);
    float reach = wisp->radius + glms_vec2_norm(wisp->drift), top = tide->mean + tide->range;
    float gap = holm_min(reach * 0.3f, HOLM_MAX_ROOM - 1); // A cliff could stand between probes.
    for (int i = 0; i < PROBES; i++) {
        vec3s at = holm_along(wisp->at, holm_direction(golden_angle * (float)i, 0), reach * sqrtf((float)i / PROBES));
        float ground = holm_ground_height(world, at.x, at.z);
        float room = has_sea(world) ? holm_room_at(world, holm_xz(at)) : holm_margins_at(world, holm_xz(at)).to_cliff;
        if (room < gap || (has_sea(world) && ground > tide->mean - tide->range - shallowest)) return INFINITY;
        top = holm_max(top, ground);
    }
    return wisp->at.y = top;
}

// Of a few places in view, the lowest. At sea all are as low, and the first is taken.
static void gather(const Mist *mist, Wisp *wisp, HolmWorld *world, uint32_t seed) {
    const HolmViewer *viewer = holm_viewer(world);
    const HolmWind *wind = holm_wind(world);
    HolmPose view = holm_view_pose(viewer->eye, viewer->target, viewer->fov);
    float range = holm_max(glms_vec3_distance(viewer->eye, viewer->target), usual_distance), lowest = INFINITY;
    wisp->radius = 0;
    for (uint32_t i = 0; i < TRIES; i++) {
        seed = holm_hash(seed, i);
        float depth = range * holm_mix(1, farthest, holm_chance(seed, 1) * holm_chance(seed, 1));
        Wisp tried = {.at = holm_pose_point(&view, holm_v3(depth * (2.2f * holm_chance(seed, 2) - 1.1f), 0, depth)),
                      .radius = mist->size * depth / usual_distance * holm_mix(0.3f, 0.7f, holm_chance(seed, 3)),
                      .age = wisp->age,
                      .seed = seed};
        tried.drift = glms_vec2_scale(wind->direction, tried.radius * drift_share * wind->strength);
        float height = settle(&tried, world);
        if (height < lowest) lowest = height, *wisp = tried;
    }
    wisp->seed = seed | 1;
}

static vec3s foot_of(const Wisp *wisp) {
    return holm_along(wisp->at, holm_v3(wisp->drift.x, 0, wisp->drift.y), 2 * wisp->age - 1);
}

// The land may have changed under them.
static void grow(void *self, HolmWorld *world) {
    (void)world;
    for (int i = 0; i < MOST_WISPS; i++) ((Mist *)self)->pool[i].seed = 0;
}

static void step(void *self, HolmWorld *world, float dt) {
    Mist *mist = self;
    const float *moods = holm_clock(world)->moods;
    mist->thickness = 1 + mist->dawn * (moods[HOLM_DAWN] + 0.3f * moods[HOLM_NIGHT]);
    mist->wisps = mist->ashore = 0;
    for (int i = 0; i < mist->count; i++) {
        Wisp *wisp = &mist->pool[i];
        uint32_t own = holm_hash(holm_seed(world), (uint32_t)i);
        wisp->age += dt / (mist->life * holm_mix(0.8f, 1.2f, holm_chance(own, 0)));
        if (!wisp->seed || wisp->age >= 1) {
            wisp->age = wisp->seed ? wisp->age - 1 : holm_chance(own, 1);
            gather(mist, wisp, world, own + wisp->seed);
        }
        if (wisp->radius == 0) continue;
        vec3s foot = foot_of(wisp);
        mist->wisps++;
        mist->ashore += (float)(holm_water_height(world, foot.x, foot.z) == -INFINITY);
    }
}

// Strands lie one over another, each shorter than the last, and slide past each other as they lift.
static void show_strand(const Mist *mist, HolmWorld *world, const Wisp *wisp, int strand, float opacity) {
    uint32_t seed = holm_hash(wisp->seed, (uint32_t)strand);
    const HolmViewer *viewer = holm_viewer(world);
    vec3s foot = foot_of(wisp), sight = glms_vec3_sub(foot, viewer->eye);
    vec3s across = glms_vec3_normalize(holm_v3(-sight.z, 0, sight.x));
    float share = holm_mix(0.8f, 0.4f, (float)strand / (STRANDS - 1)), thickness = wisp->radius * mist->height * 0.42f;
    float slide = holm_mix(0.5f, 1, wisp->age) * ((wisp->seed >> 8 ^ (uint32_t)strand) & 1 ? 1.0f : -1.0f);
    HolmDab dab = {.stroke = HOLM_WISP,
                   .at = holm_along(foot, across, slide * (1 - share) * wisp->radius),
                   .size = holm_v2(wisp->radius * share, thickness * holm_mix(0.6f, 1.1f, holm_chance(seed, 0))),
                   // A hair's difference in colour gives each its own shape.
                   .color = holm_along(glms_vec3_scale(mist->color, 0.985f), holm_waver(seed, 0), 0.015f),
                   .opacity = opacity};
    dab.at.y += thickness * (1.1f + (float)strand * holm_mix(0.8f, 1.5f, wisp->age));
    holm_show_dab(world, &dab);
}

static void show(const void *self, HolmWorld *world) {
    const Mist *mist = self;
    float opacity = holm_min(mist->opacity * mist->thickness, 1) * (has_sea(world) ? 1 : share_ashore);
    for (const Wisp *wisp = mist->pool; wisp < mist->pool + mist->count; wisp++) {
        if (wisp->radius == 0) continue;
        // It is gone before it could fill the picture.
        float far = holm_smooth(1.5f, 3, glms_vec3_distance(foot_of(wisp), holm_viewer(world)->eye) / wisp->radius);
        float shown = opacity * holm_smooth(0.5f, 0.15f, fabsf(wisp->age - 0.5f)) * far;
        for (int strand = 0; strand < STRANDS; strand++) show_strand(mist, world, wisp, strand, shown);
    }
}

const HolmKind mist_kind = {
    .name = "mist",
    .doc = "Low wisps over the sea, or over low ground where there is none. They are thickest at dawn.",
    HOLM_KIND_STATE(Mist, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
