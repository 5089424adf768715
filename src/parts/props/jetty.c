// A jetty that runs from the beach out to where a boat can float, and the boat that is tied to it.
#include "parts/props/jetty.h"

typedef struct Jetty {
    HolmPlaces at;
    float turn, scale;
    vec3s color;
    float x, z, end_x, end_z, boat_x, boat_z, boat_height;
    Pier pier;
    HolmBuoy boat;
    PierMounts mounts;
    int first_bone;
} Jetty;

#define PLACE_GAUGE(field, doc) HOLM_GAUGE(Jetty, field, doc, .unit = "m", .min = -1000, .max = 1000)

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Jetty, at,
                     "Where it leaves the land; with more than one place, it heads for the last. Without any, it finds "
                     "the beach in the opening view.",
                     .fewest = 1, .regrows = true),
    HOLM_DIAL_NUMBER(Jetty, turn, "Its turn, clockwise from above. At 0 it is about square to the shore.", .unit = "°",
                     .min = -360, .max = 360, .regrows = true),
    HOLM_DIAL_NUMBER(Jetty, scale, "Its size, against the usual.", .value = 1, .min = 0.3f, .max = 3, .regrows = true),
    HOLM_DIAL_COLOR(Jetty, color, "Of the boat's paint.", .hex = 0xe8453c, .regrows = true),
    PLACE_GAUGE(x, "Where it leaves the land, east."),
    PLACE_GAUGE(z, "The same, south."),
    PLACE_GAUGE(end_x, "Where it ends, east."),
    PLACE_GAUGE(end_z, "The same, south."),
    PLACE_GAUGE(boat_x, "Where the boat is, east."),
    PLACE_GAUGE(boat_z, "The same, south."),
    PLACE_GAUGE(boat_height, "The height of the boat's waterline."),
};

static const float usual_aside = -0.11f, root_height = 0.25f, deck_height = 0.7f; // Heights are over high water.
static const float shortest = 9, longest = 24, keel_room = 0.25f;
static const float berth_back = 0.5f, berth_out = 3, berth_splay = 0.75f; // The last is metres out for each ahead.
static const float lamp_reach = 9, halo_radius = 1.8f;
static const uint32_t light_hex = 0xffa848;
static const vec3s cleat = {{-1.5f, 0.88f, 0}};

// Downhill, judged from a ring wide enough to ignore ripples. Heights are capped so that a cliff has no say.
static vec2s seaward(HolmWorld *world, vec2s at) {
    enum { SAMPLES = 12 };
    float cap = holm_on_ground(world, at).y + 0.5f;
    vec2s sum = holm_v2(-0.001f, 0);
    for (int i = 0; i < SAMPLES; i++) {
        vec2s way = holm_xz(holm_direction(360 * (float)i / SAMPLES, 0));
        sum = glms_vec2_muladds(way, cap - holm_min(holm_on_ground(world, glms_vec2_muladds(way, 5, at)).y, cap), sum);
    }
    return glms_vec2_normalize(sum);
}

static vec2s on_pier(const Pier *pier, float along, float across) {
    return holm_xz(holm_pose_point(&pier->pose, holm_v3(along, 0, across)));
}

static vec2s heading(const Pier *pier, float splay) {
    return glms_vec2_normalize(holm_xz(holm_pose_vector(&pier->pose, holm_v3(1, 0, pier->side * splay))));
}

static vec2s berth(const Pier *pier) {
    return on_pier(pier, pier->length - berth_back, pier->side * berth_out);
}

// It runs out until its end and the boat have water at low tide.
static Pier reach_out(HolmWorld *world, HolmPose pose, float side) {
    const HolmTide *tide = holm_tide(world);
    float scale = pose.y.y, bed = tide->mean - tide->range - boat_draft * scale - keel_room;
    Pier pier = {pose, shortest, holm_max((tide->mean + tide->range - pose.at.y) / scale + deck_height, 0.3f), side};
    while (bed > -INFINITY && pier.length < longest &&
           holm_max(holm_on_ground(world, berth(&pier)).y, holm_on_ground(world, on_pier(&pier, pier.length, 0)).y) >
               bed)
        pier.length += 0.5f;
    return pier;
}

// In a narrow cove, square to one shore leads to the other, so it may veer by up to `veers` steps for a shorter way.
// It also veers, and picks the boat's side, so that the opening camera sees neither of them end on.
static Pier choose_course(HolmWorld *world, HolmPose square, int veers) {
    const float veer_degrees = 15, per_veer = 1.3f, for_end_on = 11,
                for_falling_short = 30; // Costs, in metres of length.
    vec2s to_eye = glms_vec2_normalize(holm_xz(glms_vec3_sub(holm_viewer(world)->opening_eye, square.at)));
    Pier best = {0};
    float least = INFINITY;
    for (int veer = -veers; veer <= veers; veer++) {
        for (int side = -1; side <= 1; side += 2) {
            HolmPose pose = holm_pose_turned(square, holm_v3(0, 1, 0), veer_degrees * (float)veer);
            Pier pier = reach_out(world, pose, (float)side);
            float flank = holm_min(fabsf(glms_vec2_cross(to_eye, heading(&pier, 0))), 0.45f) +
                          fabsf(glms_vec2_cross(to_eye, heading(&pier, berth_splay)));
            float cost = pier.length + per_veer * fabsf((float)veer) - for_end_on * flank;
            if (pier.length >= longest) cost += for_falling_short;
            if (cost < least) least = cost, best = pier;
        }
    }
    return best;
}

static void lay_out(Jetty *jetty, HolmWorld *world) {
    const HolmPlaces *at = &jetty->at;
    float scale = jetty->scale;
    vec2s root = at->count ? at->at[0] : holm_find_shore(world, holm_tide(world)->range + root_height, usual_aside, 4);
    vec2s way = glms_vec2_normalize(glms_vec2_sub(at->count ? at->at[at->count - 1] : root, root));
    bool aimed = glms_vec2_norm2(way) > 0;
    if (!aimed) way = seaward(world, root);
    HolmPose pose = {{{way.x, 0, way.y}}, {{0, 1, 0}}, {{-way.y, 0, way.x}}, holm_on_ground(world, root)};
    pose = holm_pose_scaled(holm_pose_turned(pose, pose.y, -jetty->turn), glms_vec3_broadcast(scale));
    jetty->pier = choose_course(world, pose, aimed || jetty->turn != 0 ? 0 : 3);
    for (int i = 0; i <= (int)jetty->pier.length; i++)
        holm_claim(world, on_pier(&jetty->pier, (float)i, 0), 2 * half_width * scale);
    holm_claim(world, berth(&jetty->pier), 1.4f * boat_half_length * scale);
}

static void claim(void *self, HolmWorld *world) {
    if (((Jetty *)self)->at.count) lay_out(self, world);
}

static void moor_boat(Jetty *jetty, HolmWorld *world) {
    const Pier *pier = &jetty->pier;
    float scale = jetty->scale;
    jetty->boat = (HolmBuoy){.home = berth(pier),
                             .along = heading(pier, berth_splay),
                             .scale = scale,
                             .half_length = boat_half_length,
                             .draft = boat_draft,
                             .freeboard = 0.07f,
                             .roam = 0.14f,
                             .rocking = 5.5f,
                             .heel = 13 * pier->side,
                             .seed = holm_seed(world)};
    vec3s at = holm_on_ground(world, jetty->boat.home), along = holm_v3(jetty->boat.along.x, 0, jetty->boat.along.y);
    at.y = holm_max(at.y, holm_tide(world)->mean) + 0.3f * scale;
    jetty->first_bone = holm_add_bones(world, BONE_COUNT, at, (mast_height + 1) * scale + holm_tide(world)->range);
    jetty_add_boat(holm_props(world), jetty->first_bone, jetty->color);
    holm_clear_grass(world, jetty->boat.home, boat_half_length * scale, 0.1f);
    holm_add_obstacle(world, holm_along(at, along, -0.8f * scale), holm_along(at, along, scale), 0.9f * scale);
}

static void grow(void *self, HolmWorld *world) {
    Jetty *jetty = self;
    if (!jetty->at.count) lay_out(jetty, world);
    jetty->mounts = jetty_add_pier(world, &jetty->pier);
    moor_boat(jetty, world);
    vec2s end = on_pier(&jetty->pier, jetty->pier.length, 0);
    jetty->x = jetty->pier.pose.at.x, jetty->z = jetty->pier.pose.at.z;
    jetty->end_x = end.x, jetty->end_z = end.y;
}

static void step(void *self, HolmWorld *world, float dt) {
    Jetty *jetty = self;
    holm_buoy_step(&jetty->boat, world, dt);
    jetty->boat_x = jetty->boat.pose.at.x;
    jetty->boat_height = jetty->boat.pose.at.y;
    jetty->boat_z = jetty->boat.pose.at.z;
}

static void show_boat(const Jetty *jetty, HolmWorld *world) {
    const HolmPose *hull = &jetty->boat.pose;
    const HolmWind *wind = holm_wind(world);
    vec3s up = holm_v3(0, 1, 0), downwind = holm_v3(wind->direction.x, 0, wind->direction.y);
    float breeze = holm_min(wind->strength, 1.5f), scale = jetty->scale;
    float abeam = glms_vec2_dot(holm_wind_at(world, holm_xz(hull->at)), holm_xz(hull->z)) / scale;
    float swing = 30 * abeam / sqrtf(1 + abeam * abeam) + 7 * breeze * holm_swell(world, holm_seed(world), 4.1);
    HolmPose poses[BONE_COUNT] = {[HULL_BONE] = *hull};
    poses[SAIL_BONE] = holm_pose_turned(holm_pose_moved(*hull, holm_v3(mast_place, 0, 0)), up, swing);

    HolmPose pennant = {downwind, up, glms_vec3_cross(downwind, up),
                        holm_along(poses[SAIL_BONE].at, hull->y, mast_height)};
    pennant = holm_pose_turned(pennant, up, 20 * breeze * holm_swell(world, holm_seed(world), 0.9));
    pennant = holm_pose_turned(pennant, holm_v3(0, 0, 1), -55 * holm_smooth(0.8f, 0, breeze));
    poses[PENNANT_BONE] = holm_pose_scaled(pennant, glms_vec3_broadcast(scale));

    // The rope is stretched to reach, and sheared so that it still sags straight down.
    vec3s span = glms_vec3_sub(holm_pose_point(hull, cleat), jetty->mounts.bollard);
    poses[ROPE_BONE] = (HolmPose){glms_vec3_scale(span, 1 / rope_length), glms_vec3_scale(up, scale),
                                  glms_vec3_scale_as(glms_vec3_cross(span, up), scale), jetty->mounts.bollard};
    for (int i = 0; i < BONE_COUNT; i++) holm_show_bone(world, jetty->first_bone + i, &poses[i]);
}

static void show(const void *self, HolmWorld *world) {
    const Jetty *jetty = self;
    const HolmClock *clock = holm_clock(world);
    vec3s light = glms_vec3_scale(holm_hex(light_hex), clock->lamps), lamp = jetty->mounts.lamp;
    float pool = holm_mix(0.4f, 2.2f, clock->moods[HOLM_NIGHT]);
    holm_show_lamp(world, lamp, glms_vec3_scale(light, pool), lamp_reach * jetty->scale);
    holm_show_glow(world, lamp, halo_radius * jetty->scale, glms_vec3_scale(light, 0.55f));
    show_boat(jetty, world);
}

const HolmKind jetty_kind = {
    .name = "jetty",
    .doc = "A crooked jetty with a little sailing boat tied to it. It runs out until the boat floats at every tide.",
    HOLM_KIND_STATE(Jetty, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
};
