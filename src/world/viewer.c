#include "world/viewer.h"

#include "base/error.h"

#include <cglm/struct.h>
#include <string.h>

static const float near_plane = 0.15f, far_plane = 4000;

HolmViewer *holm_viewer(HolmWorld *world) {
    return &world->viewer;
}

// The tangent of half the vertical field. A narrow picture gives up only part of the width that it has lost.
static float half_height(const HolmViewer *viewer, float aspect) {
    float narrowness = holm_clamp(holm_mix(1.3f, 1.6f, viewer->fit) / aspect, 1, 4);
    return tanf(viewer->fov * HOLM_DEGREE / 2) * holm_mix(sqrtf(narrowness), narrowness, viewer->fit);
}

static HolmPose lens_pose(const HolmViewer *viewer) {
    vec3s back = glms_vec3_normalize(glms_vec3_sub(viewer->eye, viewer->target));
    vec3s right = glms_vec3_normalize(glms_vec3_cross(holm_v3(0, 1, 0), back));
    if (glms_vec3_norm2(right) == 0) right = holm_v3(1, 0, 0); // Straight up or down: north is at the top.
    return (HolmPose){right, glms_vec3_cross(back, right), back, viewer->eye};
}

HolmView holm_camera_view(const HolmWorld *world, float aspect) {
    if (!(aspect > 0 && aspect < INFINITY)) aspect = 1;
    HolmPose lens = lens_pose(&world->viewer);
    mat4s to_view = glms_look(lens.at, glms_vec3_negate(lens.z), lens.y);
    mat4s projection = glms_perspective(2 * atanf(half_height(&world->viewer, aspect)), aspect, near_plane, far_plane);
    HolmView view;
    memcpy(view.view, to_view.raw, sizeof view.view);
    memcpy(view.projection, projection.raw, sizeof view.projection);
    return view;
}

vec3s viewer_ray(const HolmWorld *world, vec2s at) {
    vec2s size = world->hands.size;
    float scale = 2 * half_height(&world->viewer, size.x / size.y) / size.y;
    HolmPose lens = lens_pose(&world->viewer);
    return glms_vec3_normalize(
        holm_pose_vector(&lens, holm_v3((at.x - size.x / 2) * scale, (size.y / 2 - at.y) * scale, -1)));
}

bool holm_pick(const HolmWorld *world, float x, float y, HolmHit *hit) {
    return world_cast(world, world->viewer.eye, viewer_ray(world, holm_v2(x, y)), hit) != NULL;
}

bool holm_use_view(HolmWorld *world, const char *name, HolmError *error) {
    HolmGuess guess = {.typed = name};
    for (int i = 0; i < world->recipe->views.count; i++) {
        const HolmNamedView *view = &world->recipe->views.items[i];
        holm_guess_offer(&guess, view->name);
        if (strcmp(view->name, name) != 0) continue;
        world->hands.gesture.view = view;
        world->visit.opening.plays = false;
        world_catch_up(world);
        return true;
    }
    return fail(error, "this world has no view `%.80s`; %s", name,
                guess.best ? holm_guess_advice(&guess) : "add one under `views`");
}

void holm_offer_hint(HolmWorld *world, const char *text) {
    if (!world->hint) world->hint = text;
}

const char *holm_hint(const HolmWorld *world) {
    return world->hint;
}
