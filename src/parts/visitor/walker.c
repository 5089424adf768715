// A small traveller whom the visitor steers, or sends somewhere with a click.
#include "parts/visitor/walker.h"

#define COLOR_DIAL(name, field, ...) HOLM_DIAL(HOLM_COLOR, name, Walker, colors.field, __VA_ARGS__, .regrows = true)

// `at` and `go_to` are lists so that they can be empty, and 0,0 can be a place like any other.
static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Walker, at,
                     "Where it starts; of several places, the seed picks one. With none, it starts in view.",
                     .regrows = true),
    HOLM_DIAL_PLACES(Walker, go_to, "Sends it there, as a click would; or to several places in turn."),
    HOLM_DIAL_NUMBER(Walker, turn, "How far it is turned at the start, clockwise from facing south.", .unit = "°",
                     .min = -360, .max = 360, .regrows = true),
    HOLM_DIAL_NUMBER(Walker, speed, "How fast it walks.", .unit = "m/s", .value = 1.6f, .min = 0.3f, .max = 3),
    HOLM_DIAL_NUMBER(Walker, run_speed, "How fast it runs.", .unit = "m/s", .value = 3.8f, .min = 0.3f, .max = 6),
    COLOR_DIAL("scarf_color", scarf, "Of its scarf.", .hex = 0xf5286b),
    COLOR_DIAL("coat_color", coat, "Of its coat.", .hex = 0x3a7fb8),
    COLOR_DIAL("hat_color", hat, "Of its hat.", .hex = 0xfbcf74),
    COLOR_DIAL("pack_color", pack, "Of its pack and its boots.", .hex = 0xb96f3c),
    COLOR_DIAL("skin_color", skin, "Of its face and hands.", .hex = 0xffcb9c),
    COLOR_DIAL("hair_color", hair, "Of its hair.", .hex = 0x7a4130),
    HOLM_GAUGE(Walker, x, "Where it is, eastward.", .unit = "m", .min = -500, .max = 500),
    HOLM_GAUGE(Walker, z, "Where it is, southward.", .unit = "m", .min = -500, .max = 500),
    HOLM_GAUGE(Walker, pace, "How fast it is going.", .unit = "m/s", .max = 6),
    HOLM_GAUGE(Walker, feet_down, "How many of its feet are on the ground.", .max = 2),
    HOLM_DIAL_PLACES(Walker, feet, "Where each boot is.", .gauge = true),
};

static const float touch_height = 0.8f, touch_radius = 0.42f, wave_seconds = 2;
static const float parting_radius = 0.24f, tread_radius = 0.4f, tread_gap = 0.3f;
static const float hidden_within = 0.62f; // Of the eye from its head.

// Open, dry ground in the lower part of the opening picture.
static vec2s find_stage(HolmWorld *world) {
    const float below_middle = 0.27f, nearest = 3;
    const HolmViewer *viewer = holm_viewer(world);
    vec3s eye = viewer->opening_eye, sight = glms_vec3_sub(viewer->opening_target, eye);
    float level = holm_max(glms_vec2_norm(holm_xz(sight)), 0.01f), fall = below_middle - sight.y / level;
    float height = eye.y - holm_max(holm_ground_height(world, eye.x, eye.z), holm_tide(world)->mean);
    float distance = holm_min(height / holm_max(fall, 0.05f), holm_max(level, nearest));
    HolmBuild dry_shod = {.radius = 0.7f, .height = 2, .wades = -0.1f, .steepest = 20};
    return holm_nearest_footing(world, &dry_shod,
                                glms_vec2_muladds(holm_xz(sight), holm_max(distance, nearest) / level, holm_xz(eye)));
}

static void tell_the_world(Walker *walker, HolmWorld *world) {
    vec3s feet = holm_on_ground(world, walker->place), middle = holm_v3(feet.x, feet.y + touch_height, feet.z);
    float facing = walker->facing.value * HOLM_DEGREE;
    holm_place_walker(world, &(HolmWalker){true, feet, walker->velocity, holm_v2(holm_sin(facing), holm_cos(facing)),
                                           walker_height, walker->journeys});
    holm_move_obstacle(world, walker->obstacle, middle, middle);
    walker->x = feet.x;
    walker->z = feet.z;
    walker->pace = glms_vec2_norm(walker->velocity);
    walker->feet_down = (float)(walker->gait.feet[0].is_down + walker->gait.feet[1].is_down);
    walker->feet.count = 2;
    for (int side = 0; side < 2; side++) walker->feet.at[side] = holm_xz(walker->bones[LEG_BONES + 3 * side + 2].at);
}

static void grow(void *self, HolmWorld *world) {
    Walker *walker = self;
    walker->radius = holm_land(world)->radius;
    walker->router = holm_add_router(world, &walker_build);
    if (!walker->router) return;
    walker->first_bone = holm_add_bones(world, WALKER_BONES, holm_v3(0, 0, 0), holm_land(world)->extent);
    walker_add_body(holm_props(world), walker->first_bone, &walker->colors);
    walker_add_head(holm_props(world), walker->first_bone, &walker->colors);
    walker_add_pack(holm_props(world), walker->first_bone, &walker->colors);
    walker_add_scarf(holm_props(world), walker->first_bone, &walker->colors);
    walker->obstacle = holm_add_obstacle(world, holm_v3(0, 0, 0), holm_v3(0, 0, 0), touch_radius);

    if (!walker->is_placed) {
        walker->place =
            walker->at.count ? walker->at.at[holm_seed(world) % (uint32_t)walker->at.count] : find_stage(world);
        walker->facing = (HolmSpring){.value = walker->wanted_facing = -walker->turn};
        walker->drive = walker->velocity = holm_v2(0, 0);
        walker->is_sent = false;
    }
    walker->is_placed = true;
    // Otherwise it stays where it had got to, unless that is now the sea or a rock.
    walker->place = walker->last_tread = holm_nearest_footing(world, &walker_build, walker->place);
    walker_stand(walker, world);
    tell_the_world(walker, world);
}

static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    (void)world;
    Walker *walker = self;
    if (dial->offset == offsetof(Walker, at) || dial->offset == offsetof(Walker, turn)) walker->is_placed = false;
    if (dial->offset != offsetof(Walker, go_to)) return;
    // The world may not have grown yet, so the next step finds the way.
    walker->next_errand = 0;
    walker->is_sent = false;
}

static void sound_footfall(const Walker *walker, HolmWorld *world, vec3s at) {
    HolmMargins margins = holm_margins_at(world, holm_xz(at));
    bool is_wet = holm_water_height(world, at.x, at.z) > at.y, is_bare = holm_min(margins.to_path, margins.to_sand) < 0;
    float strength = holm_clamp(0.25f + walker->pace / 5, 0, 1), pitch = margins.to_sand < 0 ? -4.0f : 0;
    holm_sound_event(world,
                     is_wet    ? HOLM_SOUND_STEP_IN_WATER
                     : is_bare ? HOLM_SOUND_STEP_ON_PATH
                               : HOLM_SOUND_STEP_ON_GRASS,
                     at, strength, pitch);
    if (is_wet) holm_stir_water(world, holm_xz(at), strength);
}

static void step(void *self, HolmWorld *world, float dt) {
    Walker *walker = self;
    walker_move(walker, world, dt);
    walker_pose(walker, world, dt);
    walker_fly_scarf(walker, world, dt);
    tell_the_world(walker, world);
    for (int side = 0; side < 2; side++)
        if (walker->gait.feet[side].landed) sound_footfall(walker, world, walker->gait.feet[side].at);
    if (glms_vec2_distance(walker->place, walker->last_tread) < tread_gap) return;
    holm_tread_grass(world, walker->place, glms_vec2_normalize(walker->velocity), tread_radius);
    walker->last_tread = walker->place;
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)world, (void)at;
    Walker *walker = self;
    walker->wave_left = wave_seconds;
    walker->wanted_facing = atan2f(-direction.x, -direction.z) / HOLM_DEGREE;
}

static void called(void *self, HolmWorld *world, vec3s at) {
    Walker *walker = self;
    walker->next_errand = walker->go_to.count;
    walker_send(walker, world, holm_xz(at));
}

static void show(const void *self, HolmWorld *world) {
    const Walker *walker = self;
    vec3s head = holm_pose_point(&walker->bones[HEAD_BONE], head_middle);
    bool is_hidden = glms_vec3_distance(holm_viewer(world)->eye, head) < hidden_within;
    HolmPose gone = holm_pose_scaled(holm_pose_at(head), glms_vec3_broadcast(1e-4f));
    for (int i = 0; i < WALKER_BONES; i++)
        holm_show_bone(world, walker->first_bone + i, is_hidden ? &gone : &walker->bones[i]);
    holm_show_parting(world, holm_on_ground(world, walker->place), parting_radius);
}

const HolmKind walker_kind = {
    .name = "walker",
    .doc = "A small traveller, steered by keys, a gamepad or a touch stick, or sent by a click on the ground.",
    HOLM_KIND_STATE(Walker, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
    .called = called,
    .changed = changed,
};
