// Third and first person, and the swoop between them.
#include "parts/visitor/camera.h"

static const float lowest_pitch = -0.15f, highest_pitch = 1.3f, look_down = 60, farthest_behind = 16,
                   shortest_boom = 0.4f;
static const float swoop_seconds = 1, swoop_rise = 0.3f, gaze_length = 6;
static const float focus_height = 1.1f, eye_height = 0.94f; // Shares of the walker's.
static const float raised_aim = 0.1f; // Of the boom. It sets the walker low in the picture, under some sky.
static const float third_chase = 6, first_chase = 22, draw_in_rate = 7, draw_out_rate = 2, crane_rate = 2.5f;
static const float wide_margin = 1.4f, narrow_margin = 0.3f;
static const float leash = 0.55f, leash_waits = 1;

static float eased(float from, float to, float rate, float dt) {
    return holm_mix(from, to, -expm1f(-rate * dt));
}

HolmShot camera_blend(const HolmWorld *world, HolmShot from, HolmShot to, float share) {
    const float least_clearance = 0.4f;
    if (share <= 0 || share >= 1) return share > 0 ? to : from;
    float t = holm_smooth(0, 1, share);
    HolmShot shot = {glms_vec3_lerp(from.eye, to.eye, t), glms_vec3_lerp(from.target, to.target, t),
                     holm_mix(from.fov, to.fov, t)};
    shot.eye.y = holm_max(shot.eye.y, camera_floor_under(world, shot.eye) + least_clearance * 4 * t * (1 - t));
    return shot;
}

void camera_begin_following(Camera *camera, const HolmWorld *world, float yaw) {
    Orbit rig = {holm_walker(world)->at, yaw, camera->above * HOLM_DEGREE, camera->behind};
    if (camera->in_follow == 0)
        camera->follow = (Follow){rig, rig, .boom = rig.distance, .in_first = (float)(camera->mode == FIRST),
                                  .since_look = leash_waits};
    camera->follows = true;
}

static void turn_rig(Camera *camera, const HolmWalker *walker, const HolmGesture *gesture, Look look, float dt) {
    Follow *follow = &camera->follow;
    Orbit *goal = &follow->goal;
    goal->yaw += look.yaw;
    follow->since_look = look.yaw != 0 ? 0 : follow->since_look + dt;
    if (camera->mode == FIRST) {
        follow->goal_gaze =
            holm_clamp(follow->goal_gaze + look.pitch, -camera->look_up * HOLM_DEGREE, look_down * HOLM_DEGREE);
    } else {
        goal->pitch = holm_clamp(goal->pitch + look.pitch, lowest_pitch, highest_pitch);
        goal->distance =
            holm_clamp(goal->distance * expf(holm_min(look.zoom, 5)), holm_min(camera->nearest, camera->behind),
                       holm_max(holm_min(camera->farthest, farthest_behind), camera->behind));
    }
    if (gesture->still) return;
    // As if on a leash, it swings in behind a walker who crosses the picture. In first person, it looks where a click
    // is taking it.
    bool is_steered = gesture->walk_stick.x != 0 || gesture->walk_stick.y != 0;
    float across = glms_vec2_dot(walker->velocity, holm_v2(cosf(goal->yaw), -sinf(goal->yaw)));
    float rate = camera->mode == THIRD ? leash / camera->behind * 2 : is_steered ? 0 : 1;
    goal->yaw -= across * rate * holm_smooth(0, leash_waits, follow->since_look) * dt;
}

// The eye rides up over a slope, but stays `margin` in front of a cliff or a wall.
static float room_behind(const Camera *camera, const HolmWorld *world, vec3s focus, vec3s back, float margin) {
    const float pace = 0.1f;
    float most = holm_min(camera->follow.goal.distance, holm_room_for_camera(world, focus, back) - margin);
    for (int i = 0; shortest_boom + pace * (float)i < most; i++) {
        float room = shortest_boom + pace * (float)i;
        vec3s at = holm_along(focus, back, room);
        float reach = margin * holm_min(room / 3, 1);
        if (holm_margins_at(world, holm_xz(at)).to_cliff > reach + 0.5f) continue;
        for (int side = 0; side < 4; side++) {
            vec3s beside = holm_along(at, holm_direction(45 + 90 * (float)side, 0), reach);
            if (holm_ground_height(world, beside.x, beside.z) + camera->clearance > at.y) return room;
        }
    }
    return holm_max(most, shortest_boom);
}

static HolmShot third_person(Camera *camera, const HolmWorld *world, float dt) {
    Follow *follow = &camera->follow;
    Orbit *now = &follow->now;
    vec3s up = holm_v3(0, 1, 0), focus = holm_along(now->focus, up, holm_walker(world)->height * focus_height);
    // With its back to a wall, it cranes up. It begins to draw in while a wall is still some way off.
    float level_room = room_behind(camera, world, focus, camera_back(now->yaw, now->pitch), wide_margin);
    float cramped = holm_smooth(0.6f, 0.25f, level_room / holm_min(follow->goal.distance, camera->behind));
    follow->crane = eased(follow->crane, cramped, crane_rate, dt);
    vec3s back = camera_back(now->yaw, holm_mix(now->pitch, highest_pitch, follow->crane));
    float room = room_behind(camera, world, focus, back, wide_margin);
    follow->boom = eased(follow->boom, room, room < follow->boom ? draw_in_rate : draw_out_rate, dt);
    now->distance = eased(now->distance, follow->goal.distance, ease_rate, dt);
    float boom = holm_min(follow->boom, now->distance);

    vec3s eye = holm_along(focus, back, boom);
    float lift = holm_max(camera_floor_under(world, eye) + camera->clearance - eye.y, 0);
    if (holm_margins_at(world, holm_xz(eye)).to_cliff < wide_margin) {
        // Lifting it onto a cliff's top would be a leap.
        follow->boom = boom = holm_min(boom, room_behind(camera, world, focus, back, narrow_margin));
        eye = holm_along(focus, back, boom);
        lift = holm_clamp(holm_ground_height(world, eye.x, eye.z) + camera->clearance - eye.y, 0, camera->clearance);
    }
    float aim = (boom - camera->behind / 2) * raised_aim;
    return (HolmShot){holm_along(eye, up, lift), holm_along(focus, up, aim), camera->fov};
}

static HolmShot first_person(const Camera *camera, const HolmWorld *world) {
    const Follow *follow = &camera->follow;
    vec3s eye = holm_along(follow->now.focus, holm_v3(0, 1, 0), holm_walker(world)->height * eye_height);
    return (HolmShot){eye, holm_along(eye, camera_back(follow->now.yaw, follow->gaze), -gaze_length),
                      camera->first_fov};
}

HolmShot camera_follow(Camera *camera, const HolmWorld *world, const HolmGesture *gesture, Look look, float dt) {
    Follow *follow = &camera->follow;
    const HolmWalker *walker = holm_walker(world);
    turn_rig(camera, walker, gesture, look, dt);
    follow->in_first = camera_blend_on(follow->in_first, camera->mode == FIRST, swoop_seconds, gesture, dt);
    Orbit *now = &follow->now;
    float chase = holm_mix(third_chase, first_chase, follow->in_first);
    now->focus = glms_vec3_lerp(now->focus, walker->at, -expm1f(-chase * dt));
    now->yaw = eased(now->yaw, follow->goal.yaw, ease_rate, dt);
    now->pitch = eased(now->pitch, follow->goal.pitch, ease_rate, dt);
    follow->gaze = eased(follow->gaze, follow->goal_gaze, ease_rate, dt);

    HolmShot shot = camera_blend(world, third_person(camera, world, dt), first_person(camera, world), follow->in_first);
    // It comes in over the hat, and not through it.
    float late = follow->in_first * follow->in_first;
    shot.eye.y += swoop_rise * holm_smooth(0, 0.25f, late * (1 - late));
    return shot;
}
