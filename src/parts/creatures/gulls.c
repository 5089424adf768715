// Gulls on a long round. Each chases its own place behind a point that circles, so the flock holds together, gives
// way to the wind as one, and yet each bird turns and banks by itself.
#include "parts/creatures/gulls.h"

enum { MOST_GULLS = 9, WARMING_TICKS = 180 };

typedef struct Gulls {
    HolmPlaces at;
    int count;
    float size, radius, height, speed, beat, lag, glide, blown;
    vec3s color;
    float x, y, z, leader_flap, follower_flap, leader_bank, follower_bank;
    HolmPose round; // Its middle, and the axes of an oval that lies across the opening view.
    double laps;
    HolmFlier fliers[MOST_GULLS];
    HolmTicker ticker;
    int first_member;
} Gulls;

#define PLACE_GAUGE(field, doc) HOLM_GAUGE(Gulls, field, doc, .unit = "m", .min = -1000, .max = 1000)
#define BANK_GAUGE(field, doc) HOLM_GAUGE(Gulls, field, doc, .unit = "°", .min = -90, .max = 90)

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Gulls, at,
                     "A place to circle, or a list to circle in turn. With none, they cross the opening view.",
                     .regrows = true),
    HOLM_DIAL_INTEGER(Gulls, count, "How many there are.", .value = 3, .min = 1, .max = MOST_GULLS, .regrows = true),
    HOLM_DIAL_NUMBER(Gulls, size, "Across the leader's wings. The others are smaller.", .unit = "m", .value = 2.8f,
                     .min = 0.3f, .max = 8),
    HOLM_DIAL_COLOR(Gulls, color, "Of the tops of their wings.", .hex = 0x9dafca, .regrows = true),
    HOLM_DIAL_NUMBER(Gulls, radius, "Half the length of their round.", .unit = "m", .value = 20, .min = 5, .max = 200),
    HOLM_DIAL_NUMBER(Gulls, height, "Above the ground or sea in its middle; 0 suits it to the opening view.",
                     .unit = "m", .max = 100, .regrows = true),
    HOLM_DIAL_NUMBER(Gulls, speed, "How fast they fly.", .unit = "m/s", .value = 4.5f, .min = 1, .max = 15),
    HOLM_DIAL_NUMBER(Gulls, beat, "Wingbeats a second.", .value = 1.7f, .min = 0.5f, .max = 5),
    HOLM_DIAL_NUMBER(Gulls, glide, "About what share of the time they glide.", .value = 0.55f),
    HOLM_DIAL_NUMBER(Gulls, lag, "How long each takes to copy the one ahead.", .unit = "s", .value = 0.45f, .max = 3),
    HOLM_DIAL_NUMBER(Gulls, blown, "How far a wind of 1 carries them off their course.", .unit = "m", .value = 3,
                     .max = 10),
    PLACE_GAUGE(x, "Where the leader is, east."),
    PLACE_GAUGE(y, "Where it is, up."),
    PLACE_GAUGE(z, "Where it is, south."),
    HOLM_GAUGE(Gulls, leader_flap, "How hard it flaps; 0 in a glide."),
    HOLM_GAUGE(Gulls, follower_flap, "How hard the next one does."),
    BANK_GAUGE(leader_bank, "How far the leader leans to its right."),
    BANK_GAUGE(follower_bank, "How far the next one does."),
};

static const float oval = 0.6f, first_lap = 0.17f; // The second has them crossing the near side as the world opens.
static const float above_sea = 6, above_trees = 14, follower_size = 0.78f;
static const float feathers_seen = 10; // In spans.
static const double bout_period = 7.3;

static void lay_round(Gulls *gulls, HolmWorld *world) {
    const HolmViewer *viewer = holm_viewer(world);
    HolmPose view = holm_view_pose(viewer->opening_eye, viewer->opening_target, 42);
    bool has_sea = holm_tide(world)->mean > -INFINITY;
    float depth = holm_max(glms_vec3_distance(viewer->opening_eye, viewer->opening_target) + 22, has_sea ? 50 : 62);
    vec3s middle = holm_pose_point(&view, holm_v3(0, 0.52f * depth, depth)), across = glms_vec3_normalize(view.x);
    if (gulls->at.count) middle = holm_v3(gulls->at.at[0].x, middle.y, gulls->at.at[0].y);
    float floor = holm_floor_at(world, holm_xz(middle)), least = has_sea ? above_sea : above_trees;
    middle.y = gulls->height > 0 ? floor + gulls->height : holm_max(middle.y, floor + least);
    gulls->round = (HolmPose){across, holm_v3(0, 1, 0), holm_v3(-across.z * oval, 0, across.x * oval), middle};
}

static float laps_a_second(const Gulls *gulls) {
    return gulls->speed / (HOLM_TAU * gulls->radius * (1 + oval) / 2);
}

// The followers fall in to either side by turns.
static vec3s place_of(const Gulls *gulls, const HolmWorld *world, int index) {
    double laps = gulls->laps - (double)((float)index * 1.7f * gulls->size * laps_a_second(gulls) / gulls->speed);
    float lap = (float)holm_wrap(laps, 1), angle = HOLM_TAU * lap;
    float radius = gulls->radius + gulls->size * (index % 2 ? 0.8f : -0.8f) * sqrtf((float)index);
    vec3s at = holm_pose_point(
        &gulls->round, holm_v3(radius * holm_cos(angle), -0.15f * (radius - gulls->radius), radius * holm_sin(angle)));
    if (gulls->at.count > 1) {
        const vec2s *places = gulls->at.at;
        int from = (int)holm_wrap(floor(laps), gulls->at.count);
        vec2s shift = glms_vec2_sub(glms_vec2_lerp(places[from], places[(from + 1) % gulls->at.count], lap), places[0]);
        at = glms_vec3_add(at, holm_v3(shift.x, 0, shift.y));
    }
    vec2s wind = holm_wind_at(world, holm_xz(gulls->round.at));
    at = holm_along(at, holm_v3(wind.x, 0.3f * glms_vec2_norm(wind), wind.y), gulls->blown);
    at = holm_along(at, holm_waver(holm_seed(world), gulls->ticker.ticked / 6), 1.5f);
    return holm_along(at, holm_waver(holm_seed(world) + 1 + (uint32_t)index, gulls->ticker.ticked / 3.5),
                      gulls->size * 0.3f);
}

static void grow(void *self, HolmWorld *world) {
    Gulls *gulls = self;
    HolmModel levels = {.levels = {{.until = feathers_seen}, {.until = 2000}}};
    for (int i = 0; i < 2; i++) {
        HolmMesh *mesh = holm_shape_begin(world);
        gulls_add_body(mesh, i == 0);
        gulls_add_wings(mesh, gulls->color, i == 0);
        levels.levels[i].shape = holm_shape_end(world);
    }
    int model = holm_add_model(world, &levels);
    lay_round(gulls, world);
    // The round is a live dial, so they may be anywhere.
    for (int i = 0; i < gulls->count; i++)
        gulls->first_member = holm_add_member(world, model, holm_v3(1, 1, 1), gulls->round.at, 3000) - i;
    gulls->ticker = (HolmTicker){.now = WARMING_TICKS * HOLM_TICK};
    gulls->laps = first_lap;
}

static void fly(Gulls *gulls, const HolmWorld *world, int index, bool is_first_tick) {
    HolmFlier *flier = &gulls->fliers[index];
    vec3s goal = place_of(gulls, world, index);
    if (is_first_tick) *flier = (HolmFlier){.at = goal};
    float roll = 0.35f * holm_waver(holm_seed(world) + MOST_GULLS + 1 + (uint32_t)index, gulls->ticker.ticked / 1.6).x;
    HolmFlight flight = {.speed = 2 * gulls->speed,
                         .slows_in = 3 * gulls->speed,
                         .agility = 1.8f,
                         .clearance = gulls->size,
                         .banking = 1.1f,
                         .pitching = 0.8f,
                         .roll = roll};
    holm_flier_steer(flier, world, &flight, goal);
}

// Every gull does as the leader did, only later.
static float effort_of(const Gulls *gulls, HolmWorld *world, int index) {
    double bouts = (holm_clock(world)->time - gulls->lag * (double)index) / bout_period;
    float urge =
        holm_cos(HOLM_TAU * (float)holm_wrap(bouts + 0.2, 1)) + 0.4f * holm_waver(holm_seed(world), bouts * 1.7).y;
    return holm_smooth(-0.25f, 0.25f, urge + 1.7f - 3.4f * gulls->glide);
}

// By chance at each tick, and not at night.
static void cry(const Gulls *gulls, HolmWorld *world, int index) {
    const float seconds_between = 30;
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)index);
    float luck = holm_chance(seed, (uint32_t)holm_wrap(gulls->ticker.ticked / HOLM_TICK + 0.5, 1e9));
    if (luck < HOLM_TICK / seconds_between * (1 - holm_clock(world)->moods[HOLM_NIGHT]))
        holm_sound_event(world, HOLM_SOUND_GULL, gulls->fliers[index].at, 1, (float)(index % 4) - 1);
}

static void step(void *self, HolmWorld *world, float dt) {
    Gulls *gulls = self;
    gulls->ticker.now += dt;
    for (bool is_first = gulls->ticker.ticked == 0; holm_tick(&gulls->ticker); is_first = false) {
        // The warming is done by the time that they reach `first_lap`.
        if (is_first) gulls->laps -= (WARMING_TICKS * HOLM_TICK - 2) * laps_a_second(gulls);
        gulls->laps += laps_a_second(gulls) * HOLM_TICK;
        for (int i = 0; i < gulls->count; i++) fly(gulls, world, i, is_first);
        for (int i = 0; dt > 0 && i < gulls->count; i++) cry(gulls, world, i);
    }
    vec3s at = holm_flier_pose(gulls->fliers, &gulls->ticker, 1).at;
    gulls->x = at.x, gulls->y = at.y, gulls->z = at.z;
    gulls->leader_flap = effort_of(gulls, world, 0);
    gulls->follower_flap = effort_of(gulls, world, 1);
    gulls->leader_bank = gulls->fliers[0].bank / HOLM_DEGREE;
    gulls->follower_bank = gulls->fliers[1].bank / HOLM_DEGREE;
}

static void show(const void *self, HolmWorld *world) {
    const Gulls *gulls = self;
    for (int i = 0; i < gulls->count; i++) {
        float size = gulls->size * (i ? follower_size : 1), effort = effort_of(gulls, world, i);
        float beat = holm_phase(world, 1 / gulls->beat) - HOLM_TAU * gulls->beat * gulls->lag * (float)i;
        HolmPose pose = holm_flier_pose(&gulls->fliers[i], &gulls->ticker, size);
        // The hand trails the arm, and the body rises as the wings come down. In a glide the tips trim with the bank.
        vec2s flap = holm_v2(28 * holm_sin(beat) - 8, 36 * holm_sin(beat - 0.75f));
        vec2s glide = holm_v2(4, 3 + 8 * holm_sin(5 * gulls->fliers[i].bank));
        pose.at.y -= 0.025f * size * effort * holm_sin(beat);
        holm_show_member(world, gulls->first_member + i, &pose, glms_vec2_lerp(glide, flap, effort));
    }
}

const HolmKind gulls_kind = {
    .name = "gulls",
    .doc = "Gulls on a far round, who flap and glide by turns after their leader.",
    HOLM_KIND_STATE(Gulls, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
