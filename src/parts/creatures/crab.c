// A crab that scuttles to wherever it is called, and potters about when it is left alone.
#include "parts/creatures/crab.h"

#define COLOR_DIAL(name, field, ...) HOLM_DIAL(HOLM_COLOR, name, Crab, colors.field, __VA_ARGS__, .regrows = true)

// `at` and `go_to` are lists so that they can be empty, and 0,0 can be a place like any other.
static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Crab, at, "Where it starts; of several places, the seed picks one. With none, it starts in view.",
                     .regrows = true),
    HOLM_DIAL_PLACES(Crab, go_to, "Sends it there, as a click would; or to several places in turn."),
    HOLM_DIAL_NUMBER(Crab, turn, "How far it is turned at the start, clockwise from facing south.", .unit = "°",
                     .min = -360, .max = 360, .regrows = true),
    HOLM_DIAL_NUMBER(Crab, scale, "Its size; at 1 it is about 1.1 m across.", .value = 1, .min = 0.1f, .max = 4,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Crab, speed, "How fast it comes when called, at a scale of 1.", .unit = "m/s", .value = 1.6f,
                     .min = 0.1f, .max = 3),
    HOLM_DIAL_NUMBER(Crab, roam, "How far it strays when left alone; 0 keeps it in its place.", .unit = "m", .value = 2,
                     .max = 15),
    HOLM_DIAL_NUMBER(Crab, track_life, "How long its tracks last.", .unit = "s", .value = 20, .max = 600),
    HOLM_DIAL_TOGGLE(Crab, hint, "Whether to tell a new visitor how to call it.", .value = 1),
    COLOR_DIAL("color", shell, "Of its shell, legs and claws.", .hex = 0xf2543a),
    COLOR_DIAL("belly_color", belly, "Of its underside.", .hex = 0xffe6bd),
    COLOR_DIAL("spot_color", spots, "Of its spots, its rim and its tips.", .hex = 0xffa06b),
    COLOR_DIAL("eye_color", pupils, "Of its pupils and its smile.", .hex = 0x35203f),
    HOLM_GAUGE(Crab, x, "Where it is, eastward.", .unit = "m", .min = -500, .max = 500),
    HOLM_GAUGE(Crab, z, "Where it is, southward.", .unit = "m", .min = -500, .max = 500),
    HOLM_GAUGE(Crab, feet_down, "How many of its feet are on the ground.", .max = LEG_COUNT),
    HOLM_DIAL_PLACES(Crab, feet, "Where the tip of each leg is.", .gauge = true),
    HOLM_GAUGE(Crab, tilt, "How far its body is from level.", .unit = "°", .max = 90),
    HOLM_GAUGE(Crab, tracks, "Its footprints; one that has half faded counts as half.", .max = PRINT_COUNT),
};

static const HolmBuild usual_build = {.radius = 0.65f, .height = 0.8f, .wades = 0.22f, .steepest = 35};
static const float follow_stiffness = 64, follow_damping = 16, turn_stiffness = 30, turn_damping = 11;
static const float parting_radius = 0.75f, touch_radius = 0.38f, hint_seconds = 9;
static const vec3s touch_middle = {{0, 0.17f, 0.04f}};

static HolmPose upright_pose(const Crab *crab) {
    HolmPose pose = holm_pose_at(holm_v3(crab->east.value, 0, crab->south.value));
    return holm_pose_scaled(holm_pose_turned(pose, pose.y, crab->facing.value), glms_vec3_broadcast(crab->scale));
}

static void put_down(Crab *crab, const HolmWorld *world, vec2s at) {
    bool is_under_way = crab->route.next < crab->route.count;
    crab->east = (HolmSpring){.value = at.x};
    crab->south = (HolmSpring){.value = at.y};
    crab->route.at = at;
    if (is_under_way) holm_route_find(&crab->route, crab->router, world, crab->route.goal);
    HolmPose pose = upright_pose(crab);
    holm_gait_stand(&crab->gait, &crab_legs, world, &pose);
}

static void grow(void *self, HolmWorld *world) {
    Crab *crab = self;
    float scale = crab->scale;
    HolmBuild build = {usual_build.radius * scale, usual_build.height * scale, usual_build.wades * scale,
                       usual_build.steepest};
    crab->router = holm_add_router(world, &build);
    if (!crab->router) return;
    crab->first_bone = holm_add_bones(world, BONE_COUNT, holm_v3(0, 0, 0), holm_land(world)->extent);
    crab_add_shell(holm_props(world), crab->first_bone, &crab->colors);
    crab_add_limbs(holm_props(world), crab->first_bone, &crab->colors);

    vec2s start =
        crab->at.count ? crab->at.at[holm_seed(world) % (uint32_t)crab->at.count] : crab_find_stage(world, &build);
    start = holm_nearest_footing(world, &build, start);
    vec3s ground = holm_on_ground(world, start);
    crab->obstacle = holm_add_obstacle(world, ground, ground, touch_radius * scale);
    if (crab->is_placed) {
        // It stays where it had got to, unless that is now the sea or a rock.
        crab->home = holm_nearest_footing(world, &build, crab->home);
        put_down(crab, world, holm_nearest_footing(world, &build, holm_v2(crab->x, crab->z)));
        return;
    }
    crab->is_placed = true;
    crab->home = start;
    crab->route.count = crab->route.next = 0;
    crab->facing = (HolmSpring){.value = crab->wanted_facing = -crab->turn};
    crab->until_whim = 1.5f + 2 * holm_chance(holm_seed(world), 0);
    put_down(crab, world, start);
    // Long enough for the springs of its pose to come to rest.
    crab_step_pose(crab, world, 2);
}

static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    (void)world;
    Crab *crab = self;
    if (dial->offset == offsetof(Crab, at) || dial->offset == offsetof(Crab, turn)) crab->is_placed = false;
    if (dial->offset != offsetof(Crab, go_to)) return;
    // The world may not have grown yet, so the next step finds the way.
    crab->next_errand = 0;
    crab->is_on_errand = false;
}

static void read_gauges(Crab *crab) {
    crab->x = crab->east.value;
    crab->z = crab->south.value;
    crab->tilt = glms_vec3_angle(crab->body.y, holm_v3(0, 1, 0)) / HOLM_DEGREE;
    crab->feet_down = 0;
    crab->feet.count = LEG_COUNT;
    for (int i = 0; i < LEG_COUNT; i++) {
        crab->feet_down += (float)crab->gait.feet[i].is_down;
        crab->feet.at[i] = holm_xz(holm_pose_point(&crab->legs[i][1], holm_v3(0, shin_length, 0)));
    }
}

static void step(void *self, HolmWorld *world, float dt) {
    Crab *crab = self;
    // It waits for other hints to end, so that its own turn is never lost.
    if (crab->hint && !crab->has_been_called && crab->hinted_for < hint_seconds && !holm_hint(world)) {
        holm_offer_hint(world, "Click or tap the ground to call the crab");
        crab->hinted_for += dt;
    }
    vec2s before = crab->route.at;
    crab_think(crab, world, dt);
    // It is drawn to the mean of the step's two ends, so that the frame rate does not shift it in time.
    vec2s lure = glms_vec2_lerp(before, crab->route.at, 0.5f);
    holm_spring_step(&crab->east, lure.x, follow_stiffness, follow_damping, dt);
    holm_spring_step(&crab->south, lure.y, follow_stiffness, follow_damping, dt);
    holm_spring_step(&crab->facing, crab->wanted_facing, turn_stiffness, turn_damping, dt);

    HolmPose pose = upright_pose(crab);
    holm_gait_step(&crab->gait, &crab_legs, world, &pose, dt);
    for (int i = 0; i < crab_legs.count; i++)
        if (crab->gait.feet[i].landed)
            holm_sound_event(world, HOLM_SOUND_TAP, crab->gait.feet[i].at, 0.7f, (float)(i % 3));
    crab_step_pose(crab, world, dt);
    crab_step_tracks(crab, world, dt);
    vec3s middle = holm_pose_point(&crab->body, touch_middle);
    holm_move_obstacle(world, crab->obstacle, middle, middle);
    read_gauges(crab);
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)world, (void)at, (void)direction;
    crab_begin(self, CHEERING);
}

static void called(void *self, HolmWorld *world, vec3s at) {
    Crab *crab = self;
    crab->next_errand = crab->go_to.count;
    crab_send(crab, world, holm_xz(at));
}

static void show(const void *self, HolmWorld *world) {
    const Crab *crab = self;
    crab_show_pose(crab, world);
    crab_show_tracks(crab, world);
    holm_show_parting(world, crab->gait.ground.at, parting_radius * crab->scale);
}

const HolmKind crab_kind = {
    .name = "crab",
    .doc = "A crab that comes when the ground is clicked, and otherwise potters about.",
    HOLM_KIND_STATE(Crab, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
    .called = called,
    .changed = changed,
};
