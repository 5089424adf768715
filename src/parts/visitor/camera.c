// The orbit camera. Input moves a goal, the camera eases after it, and the ground pushes the result up.
#include "holm_kind.h"

typedef struct Orbit {
    vec3s focus;
    float yaw, pitch, distance; // Radians, of the eye as seen from the focus.
} Orbit;

typedef struct Camera {
    int mode;
    vec3s eye, target;
    float fov, fit, clearance, nearest, farthest;
    bool hints;
    HolmPlaces stand;
    float x, y, z;
    Orbit home, goal, now;
    float view_fov; // A named view's own, or 0.
    HolmShot shot;
    float in_shot; // How far it has gone over to a shot that a part asked for, 0 to 1.
    float idle, since_turn;
    bool has_turned, has_zoomed;
} Camera;

static const char *const modes[] = {"orbit", NULL};

static const HolmDial dials[] = {
    HOLM_DIAL_CHOICE(Camera, mode, "How the visitor moves.", .choices = modes),
    HOLM_DIAL_POINT(Camera, eye, "Where it opens.", .values = {1.5f, 2.8f, 12}),
    HOLM_DIAL_POINT(Camera, target, "What it looks at, and turns round.", .values = {0, 1.9f, 0}),
    HOLM_DIAL_NUMBER(Camera, fov, "Its field of view, from top to bottom.", .unit = "°", .value = 44, .min = 10,
                     .max = 110),
    HOLM_DIAL_NUMBER(Camera, fit,
                     "How far a narrow picture opens up to keep the whole width: 1 for an island that must all show."),
    HOLM_DIAL_NUMBER(Camera, clearance, "The least height of the eye above the ground.", .unit = "m", .value = 0.9f,
                     .min = 0.3f, .max = 20),
    HOLM_DIAL_NUMBER(Camera, nearest, "How near the visitor can zoom.", .unit = "m", .value = 2, .min = 0.5f,
                     .max = 100),
    HOLM_DIAL_NUMBER(Camera, farthest, "How far they can zoom out.", .unit = "m", .value = 70, .min = 1, .max = 300),
    HOLM_DIAL_TOGGLE(Camera, hints, "Whether to tell a new visitor how to move.", .value = 1),
    HOLM_DIAL_PLACES(
        Camera, stand,
        "Where a visitor in a headset starts; the last of several places is what they face. If empty or under water, "
        "they start by what the camera looks at."),
    HOLM_GAUGE(Camera, x, "Where the eye is, east.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Camera, y, "Where the eye is, up.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Camera, z, "Where the eye is, south.", .unit = "m", .min = -1000, .max = 1000),
};

static const float radians_per_drag = 2.6f, key_turn_rate = 1.3f, key_zoom_rate = 1.1f, ease_rate = 11;
static const float lowest_pitch = -0.6f, highest_pitch = 1.5f, hint_seconds = 9;

static Orbit orbit_between(vec3s eye, vec3s target) {
    vec3s back = glms_vec3_sub(eye, target);
    float level = glms_vec2_norm(holm_xz(back));
    return (Orbit){target, atan2f(back.x, back.z), atan2f(back.y, level), holm_max(glms_vec3_norm(back), 0.01f)};
}

static void open_on(Camera *camera, vec3s eye, vec3s target, float fov) {
    camera->home = camera->goal = camera->now = orbit_between(eye, target);
    camera->view_fov = fov;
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

static void follow_gesture(Camera *camera, HolmWorld *world, const HolmGesture *gesture, float dt) {
    Orbit *goal = &camera->goal;
    const bool *keys = gesture->keys;
    float yaw =
        (float)(keys[HOLM_KEY_RIGHT] - keys[HOLM_KEY_LEFT]) * key_turn_rate * dt - gesture->turn.x * radians_per_drag;
    float pitch = (float)(keys[HOLM_KEY_UPWARD] - keys[HOLM_KEY_DOWNWARD]) * key_turn_rate * 0.6f * dt +
                  gesture->turn.y * radians_per_drag * 0.7f;
    float zoom = (float)(keys[HOLM_KEY_FARTHER] - keys[HOLM_KEY_NEARER]) * key_zoom_rate * dt + gesture->zoom;
    goal->yaw += yaw;
    goal->pitch = nudged(goal->pitch, pitch, lowest_pitch, highest_pitch);
    goal->distance =
        nudged(goal->distance, goal->distance * expm1f(holm_min(zoom, 5)), camera->nearest, camera->farthest);
    camera->has_turned |= yaw != 0 || pitch != 0;
    camera->has_zoomed |= zoom != 0;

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
static float floor_under(const HolmWorld *world, vec3s eye) {
    float height = surface_at(world, holm_xz(eye));
    for (int i = 0; i < 4; i++)
        height =
            holm_max(height, holm_ground_height(world, eye.x + (i & 1 ? 0.4f : -0.4f), eye.z + (i & 2 ? 0.4f : -0.4f)));
    return height;
}

static void offer_hints(Camera *camera, HolmWorld *world, bool touch, float dt) {
    *(camera->has_turned ? &camera->since_turn : &camera->idle) += dt;
    if (!camera->hints) return;
    if (!camera->has_turned && camera->idle < hint_seconds * 2)
        holm_offer_hint(world, "Drag to look around");
    else if (camera->has_turned && !camera->has_zoomed && camera->since_turn < hint_seconds)
        holm_offer_hint(world,
                        touch ? "Pinch to zoom · double-tap to go there" : "Scroll to zoom · double-click to go there");
}

static void ease_after_goal(Camera *camera, HolmWorld *world, float dt) {
    Orbit *now = &camera->now;
    float ease = -expm1f(-ease_rate * dt);
    now->focus = glms_vec3_lerp(now->focus, camera->goal.focus, -expm1f(-ease_rate * 0.5f * dt));
    now->yaw = holm_mix(now->yaw, camera->goal.yaw, ease);
    now->pitch = holm_mix(now->pitch, camera->goal.pitch, ease);
    now->distance = holm_mix(now->distance, camera->goal.distance, ease);

    float level = holm_max(cosf(now->pitch), 1e-3f);
    vec3s back = holm_v3(sinf(now->yaw) * level, sinf(now->pitch), cosf(now->yaw) * level);
    vec3s eye = holm_along(now->focus, back, now->distance);
    // What it looks at rises with it, so that pressing on against the ground tips the view up toward the sky.
    float lift = holm_max(floor_under(world, eye) + camera->clearance - eye.y, 0);
    HolmViewer *viewer = holm_viewer(world);
    viewer->eye = holm_along(eye, holm_v3(0, 1, 0), lift);
    viewer->target = holm_along(now->focus, holm_v3(0, 1, 0), lift);
    viewer->fov = camera->view_fov > 0 ? camera->view_fov : camera->fov;
}

static void settle_on_shot(Camera *camera, HolmWorld *world, const HolmGesture *gesture, float dt) {
    const float seconds = 1.1f;
    bool stirs = gesture->turn.x != 0 || gesture->turn.y != 0 || gesture->zoom != 0;
    for (int key = 0; key < HOLM_KEY_COUNT; key++) stirs |= gesture->keys[key];
    const HolmShot *asked = holm_take_shot(world, stirs);
    if (asked) camera->shot = *asked;
    camera->in_shot = holm_clamp(camera->in_shot + (asked ? dt : -dt) / seconds, 0, 1);
    float share = holm_smooth(0, 1, camera->in_shot);
    HolmViewer *viewer = holm_viewer(world);
    viewer->eye = glms_vec3_lerp(viewer->eye, camera->shot.eye, share);
    viewer->target = glms_vec3_lerp(viewer->target, camera->shot.target, share);
    if (camera->shot.fov > 0) viewer->fov = holm_mix(viewer->fov, camera->shot.fov, share);
}

static void step(void *self, HolmWorld *world, float dt) {
    Camera *camera = self;
    HolmGesture gesture = holm_take_gesture(world);
    const HolmNamedView *view = gesture.view;
    if (view)
        open_on(camera, holm_v3(view->eye[0], view->eye[1], view->eye[2]),
                holm_v3(view->target[0], view->target[1], view->target[2]), view->fov);
    // Under a headset the head is the viewer, and the orbit waits as it was left.
    if (!holm_wearer(world)->worn) {
        follow_gesture(camera, world, &gesture, dt);
        offer_hints(camera, world, gesture.touch, dt);
        ease_after_goal(camera, world, dt);
        settle_on_shot(camera, world, &gesture, dt);
    }

    HolmViewer *viewer = holm_viewer(world);
    viewer->stand_count = camera->stand.count;
    viewer->stand[0] = camera->stand.at[0];
    viewer->stand[1] = camera->stand.at[camera->stand.count ? camera->stand.count - 1 : 0];
    viewer->fit = camera->fit;
    camera->x = viewer->eye.x;
    camera->y = viewer->eye.y;
    camera->z = viewer->eye.z;
}

static void grow(void *self, HolmWorld *world) {
    const Camera *camera = self;
    if (camera->nearest > camera->farthest)
        holm_refuse(world, "its `nearest` is beyond its `farthest`; make `nearest` the smaller");
    if (glms_vec3_eqv(camera->eye, camera->target))
        holm_refuse(world, "its `eye` is at its `target`, so it looks nowhere; move one of them");
}

static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    Camera *camera = self;
    if (dial->offset == offsetof(Camera, fov)) camera->view_fov = 0;
    if (dial->type != HOLM_POINT) return;
    open_on(camera, camera->eye, camera->target, 0);
    holm_viewer(world)->opening_eye = camera->eye;
    holm_viewer(world)->opening_target = camera->target;
}

const HolmKind camera_kind = {
    .name = "camera",
    .doc = "The visitor's eye: it orbits by mouse, touch or keys, and never goes under the ground.",
    HOLM_KIND_STATE(Camera, dials),
    .always = true,
    .while_paused = true,
    .grow = grow,
    .step = step,
    .changed = changed,
};
