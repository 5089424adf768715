// Lays a visitor's room in the world, at true scale and always level. Moving and turning move the room.
#include "world/headset.h"

#include <cglm/struct.h>
#include <string.h>

static const float head_clearance = 0.25f; // More than the near plane's corners reach.
static const float gaze_distance = 8;      // How far ahead the viewer is taken to be looking.
static const float settle_rate = 3, deepest_step = 1;

// What counts as an eye's size in CSS pixels, so that the width of ink does not depend on the page that was left.
static const vec2s eye_size = {{1100, 1100}};

HolmWearer *holm_wearer(HolmWorld *world) {
    return &world->headset.wearer;
}

HolmTier holm_headset_tier(const HolmWorld *world) {
    return world->governor.automatic ? HOLM_MEDIUM : world->governor.fixed;
}

static void choose_start(HolmWorld *world) {
    const HolmViewer *viewer = &world->viewer;
    Headset *headset = &world->headset;
    vec2s stand = viewer->stand[0];
    bool is_given = viewer->stand_count > 0 && !footing_is_wet(world, stand);
    headset->start = is_given && footing_is_good(world, stand)
                         ? stand
                         : footing_near(world, is_given ? stand : holm_xz(viewer->target));
    headset->facing = is_given && viewer->stand_count > 1 ? glms_vec2_sub(viewer->stand[1], headset->start)
                                                          : holm_xz(glms_vec3_sub(viewer->target, viewer->eye));
    headset->land_revision = world->growth.land_revision;
}

// What the visitor holds is grown only while they wear the headset, so it costs nothing otherwise.
static bool set_worn(HolmWorld *world, bool worn, HolmError *error) {
    world->headset.wearer.worn = worn;
    world->has_host_time = false; // The headset's clock may not be the page's.
    world->governor.count = 0;
    world->hands.size = worn ? eye_size : world->headset.page_size;
    bool grown = world_grow(world, HOLM_STAGE_CREATURES, error);
    world_catch_up(world);
    return grown;
}

bool holm_headset_enter(HolmWorld *world, HolmError *error) {
    Headset *headset = &world->headset;
    if (headset->wearer.worn) return true;
    holm_input(world, &(HolmInput){.type = HOLM_LET_GO});
    world->hands.can_touch = world->visit.opening.plays = false;
    *headset = (Headset){.wearer.leap.hand = -1, .room = holm_pose_at(holm_v3(0, 0, 0))};
    headset->page_size = world->hands.size;
    world_catch_up(world);
    choose_start(world);
    wrist_set_up(world);
    if (set_worn(world, true, error)) return true;
    holm_headset_leave(world);
    return false;
}

void holm_headset_leave(HolmWorld *world) {
    if (!world->headset.wearer.worn) return;
    world->headset.wrist.open = false;
    set_worn(world, false, NULL);
}

HolmPose headset_pose(const Headset *headset, const float matrix[16]) {
    const HolmPose *room = &headset->room;
    return (HolmPose){holm_pose_vector(room, holm_v3(matrix[0], matrix[1], matrix[2])),
                      holm_pose_vector(room, holm_v3(matrix[4], matrix[5], matrix[6])),
                      holm_pose_vector(room, holm_v3(matrix[8], matrix[9], matrix[10])),
                      holm_pose_point(room, holm_v3(matrix[12], matrix[13], matrix[14]))};
}

HolmView holm_headset_view(const HolmWorld *world, const float pose[16], const float projection[16]) {
    HolmPose eye = headset_pose(&world->headset, pose);
    mat4s to_view = glms_look(eye.at, glms_vec3_negate(eye.z), eye.y);
    HolmView view;
    memcpy(view.view, to_view.raw, sizeof view.view);
    memcpy(view.projection, projection, sizeof view.projection);
    return view;
}

// The least height at which a head here is clear of the ground and the water.
static float lowest_head(const HolmWorld *world, vec2s at) {
    float surface = footing_height(world, at);
    for (int i = 0; i < 4; i++) {
        vec2s beside = glms_vec2_muladds(holm_v2(i & 1 ? 1 : -1, i & 2 ? 1 : -1), head_clearance / 2, at);
        surface = holm_max(surface, footing_height(world, beside));
    }
    return surface + head_clearance;
}

// Rests the room on its footing, or as far above that as keeps the head clear.
static void rest_room(HolmWorld *world, const HolmTracking *tracking) {
    Headset *headset = &world->headset;
    float lowest = lowest_head(world, holm_xz(headset_pose(headset, tracking->head).at));
    headset->wearer.floor = headset->room.at.y = holm_max(headset->footing, lowest - tracking->head[13]);
    headset->wearer.head = headset_pose(headset, tracking->head);
}

static void lay_room(HolmWorld *world, const HolmTracking *tracking, vec2s head) {
    Headset *headset = &world->headset;
    headset->room = holm_pose_turned(holm_pose_at(holm_v3(head.x, 0, head.y)), holm_v3(0, -1, 0), headset->yaw);
    headset->room = holm_pose_moved(headset->room, holm_v3(-tracking->head[12], 0, -tracking->head[14]));
    rest_room(world, tracking);
}

void headset_move(HolmWorld *world, const HolmTracking *tracking, vec2s to) {
    world->headset.footing = footing_height(world, to);
    lay_room(world, tracking, to);
}

void headset_turn(HolmWorld *world, const HolmTracking *tracking, float clockwise) {
    Headset *headset = &world->headset;
    headset->yaw = remainderf(headset->yaw + clockwise, 360);
    lay_room(world, tracking, holm_xz(headset->wearer.head.at));
}

// The floor follows someone who walks about their room, but does not drop one who leans over a cliff.
static void follow_ground(HolmWorld *world, const HolmTracking *tracking, float dt) {
    Headset *headset = &world->headset;
    vec2s head = holm_xz(headset_pose(headset, tracking->head).at);
    // Nor does it hoist one who walks into a wall: the room gives way behind them.
    if (lowest_head(world, head) > headset->footing + holm_max(tracking->head[13], deepest_step)) {
        head = holm_xz(headset->wearer.head.at);
        lay_room(world, tracking, head);
    }
    float rise = footing_height(world, head) - headset->footing;
    if (rise > -deepest_step && footing_is_firm(world, head)) headset->footing -= rise * expm1f(-settle_rate * dt);
    rest_room(world, tracking);
}

void holm_headset_track(HolmWorld *world, const HolmTracking *tracking) {
    Headset *headset = &world->headset;
    if (!headset->wearer.worn || !headset_is_pose(tracking->head)) return;
    float dt = headset->is_placed ? (float)(world->visitor_time - headset->tracked_at) : 0;
    headset->tracked_at = world->visitor_time;
    vec2s was = holm_xz(headset->wearer.head.at);

    if (!headset->is_placed) {
        // The ears give the bearing even of someone who is looking at their feet.
        float in_room = atan2f(tracking->head[2], tracking->head[0]);
        headset->yaw = (atan2f(headset->facing.x, 0 - headset->facing.y) - in_room) / HOLM_DEGREE;
        headset_move(world, tracking, was = headset->start);
    } else if (tracking->recentred) {
        lay_room(world, tracking, was);
    }
    if (headset->land_revision != world->growth.land_revision)
        headset_move(world, tracking, footing_is_good(world, was) ? was : footing_near(world, was));
    headset->land_revision = world->growth.land_revision;
    headset->is_placed = true;

    follow_ground(world, tracking, dt);
    headset_use_hands(world, tracking, dt);
    world->viewer.eye = headset->wearer.head.at;
    world->viewer.target = holm_along(world->viewer.eye, headset->wearer.head.z, -gaze_distance);
}
