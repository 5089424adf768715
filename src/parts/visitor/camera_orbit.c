// The orbit camera. Input moves a goal, the camera eases after it, and the ground pushes the result up.
#include "parts/visitor/camera.h"

static const float lowest_pitch = -0.6f, highest_pitch = 1.5f;

static Orbit orbit_between(vec3s eye, vec3s target) {
    vec3s back = glms_vec3_sub(eye, target);
    float level = glms_vec2_norm(holm_xz(back));
    return (Orbit){target, atan2f(back.x, back.z), atan2f(back.y, level), holm_max(glms_vec3_norm(back), 0.01f)};
}

void camera_open_on(Camera *camera, vec3s eye, vec3s target, float fov) {
    camera->home = camera->goal = camera->now = orbit_between(eye, target);
    camera->view_fov = fov;
    camera->follows = false;
    camera->in_follow = 0;
}

// Keeps a change within limits, but lets a value that a view has put outside them stay, and come back.
static float nudged(float value, float change, float low, float high) {
    return holm_clamp(value + change, holm_min(low, value), holm_max(high, value));
}

static float surface_at(const HolmWorld *world, vec2s at) {
    return holm_max(holm_ground_height(world, at.x, at.y), holm_water_height(world, at.x, at.y));
}

static void move_focus(Camera *camera, HolmWorld *world, vec2s to) {
    vec3s *focus = &camera->goal.focus;
    float limit = holm_max(holm_land(world)->radius, glms_vec2_norm(holm_xz(*focus)));
    to = glms_vec2_scale(to, limit / holm_max(glms_vec2_norm(to), limit));
    *focus = holm_v3(to.x, focus->y + surface_at(world, to) - surface_at(world, holm_xz(*focus)), to.y);
}

void camera_turn_orbit(Camera *camera, HolmWorld *world, const HolmGesture *gesture, Look look) {
    Orbit *goal = &camera->goal;
    goal->yaw += look.yaw;
    goal->pitch = nudged(goal->pitch, look.pitch, lowest_pitch, highest_pitch);
    goal->distance =
        nudged(goal->distance, goal->distance * expm1f(holm_min(look.zoom, 5)), camera->nearest, camera->farthest);

    if (gesture->slide.x != 0 || gesture->slide.y != 0) {
        vec2s right = holm_v2(cosf(goal->yaw), -sinf(goal->yaw)), back = holm_v2(sinf(goal->yaw), cosf(goal->yaw));
        vec2s slide = glms_vec2_muladds(back, gesture->slide.y * 1.5f, glms_vec2_scale(right, gesture->slide.x));
        move_focus(camera, world, glms_vec2_muladds(slide, -goal->distance, holm_xz(goal->focus)));
    }
    if (gesture->has_focus) move_focus(camera, world, holm_xz(gesture->focus));
    if (gesture->goes_home) {
        *goal = camera->home;
        camera->now.yaw = goal->yaw + remainderf(camera->now.yaw - goal->yaw, HOLM_TAU);
    }
}

// The highest ground under and around the eye, so that a slope cannot cut the picture's corner.
float camera_floor_under(const HolmWorld *world, vec3s eye) {
    float height = surface_at(world, holm_xz(eye));
    for (int i = 0; i < 4; i++)
        height =
            holm_max(height, holm_ground_height(world, eye.x + (i & 1 ? 0.4f : -0.4f), eye.z + (i & 2 ? 0.4f : -0.4f)));
    return height;
}

HolmShot camera_ease_orbit(Camera *camera, const HolmWorld *world, float dt) {
    Orbit *now = &camera->now;
    float ease = -expm1f(-ease_rate * dt);
    now->focus = glms_vec3_lerp(now->focus, camera->goal.focus, -expm1f(-ease_rate * 0.5f * dt));
    now->yaw = holm_mix(now->yaw, camera->goal.yaw, ease);
    now->pitch = holm_mix(now->pitch, camera->goal.pitch, ease);
    now->distance = holm_mix(now->distance, camera->goal.distance, ease);

    vec3s eye = holm_along(now->focus, camera_back(now->yaw, now->pitch), now->distance);
    // What it looks at rises with it, so that pressing on against the ground tips the view up toward the sky.
    float lift = holm_max(camera_floor_under(world, eye) + camera->clearance - eye.y, 0);
    return (HolmShot){holm_along(eye, holm_v3(0, 1, 0), lift), holm_along(now->focus, holm_v3(0, 1, 0), lift),
                      camera->view_fov > 0 ? camera->view_fov : camera->fov};
}
