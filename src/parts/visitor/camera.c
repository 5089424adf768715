// The visitor's eye. It orbits, or follows a walker, or settles on a shot that a part asks for, and blends between
// them.
#include "parts/visitor/camera.h"

static const char *const modes[] = {"orbit", "third", "first", NULL};
static const char *const persons[] = {"third person", "first person"};

static const HolmDial dials[] = {
    HOLM_DIAL_CHOICE(
        Camera, mode,
        "How the visitor moves: round the target, or behind a `walker`, or at its eyes. With no walker it orbits.",
        .choices = modes, .value = THIRD),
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
    HOLM_DIAL_NUMBER(Camera, behind, "How far it follows behind a walker.", .unit = "m", .value = 5.6f, .min = 2,
                     .max = 30),
    HOLM_DIAL_NUMBER(Camera, above, "How steeply it looks down on one.", .unit = "°", .value = 14, .max = 70),
    HOLM_DIAL_NUMBER(Camera, first_fov, "Its field of view in first person.", .unit = "°", .value = 72, .min = 30,
                     .max = 110),
    HOLM_DIAL_NUMBER(Camera, look_up, "How far up it can look in first person.", .unit = "°", .value = 38, .max = 85),
    HOLM_DIAL_TOGGLE(Camera, hints, "Whether to tell a new visitor how to move.", .value = 1),
    HOLM_DIAL_PLACES(
        Camera, stand,
        "Where a visitor in a headset starts; the last of several places is what they face. If empty or under water, "
        "they start by what the camera looks at."),
    HOLM_GAUGE(Camera, x, "Where the eye is, east.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Camera, y, "Where the eye is, up.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Camera, z, "Where the eye is, south.", .unit = "m", .min = -1000, .max = 1000),
};

static const float follow_seconds = 1.7f, shot_seconds = 1.1f;

// It holds the opening view, or a named one, until the visitor walks or changes the mode. Returns whether they walk.
static bool choose_to_follow(Camera *camera, HolmWorld *world, const HolmGesture *gesture) {
    const HolmWalker *walker = holm_walker(world);
    HolmSteering *steering = holm_steering(world);
    bool steers = walker->is_here && camera->mode != ORBIT && !holm_wearer(world)->worn;
    *steering = steers ? camera_read_steering(camera, gesture) : (HolmSteering){0};
    bool walks = steering->way.x != 0 || steering->way.y != 0 || walker->journeys != camera->last_journeys;
    bool has_switched = camera->has_stepped && camera->mode != camera->last_mode;
    if (steers && !camera->has_stepped && camera->mode == FIRST) {
        camera_begin_following(camera, world, camera->now.yaw);
        camera->in_follow = 1;
    } else if (steers && (walks || has_switched)) {
        camera_begin_following(camera, world, camera->now.yaw);
    } else if (!holm_wearer(world)->worn && (!steers || gesture->goes_home)) {
        camera->follows = false;
    }
    camera->has_walked |= walks;
    camera->has_stepped = true;
    camera->last_mode = camera->mode;
    camera->last_journeys = walker->journeys;
    if (steers)
        holm_offer_switch(world, &(HolmSwitch){"view", persons, HOLM_COUNT(persons), camera->mode == FIRST, 'V'});
    return walks;
}

static void move(Camera *camera, HolmWorld *world, const HolmGesture *gesture, bool walks, float dt) {
    Look look = camera_read_look(camera, gesture, holm_steering(world)->steers, dt);
    bool turns = look.yaw != 0 || look.pitch != 0, slides = gesture->slide.x != 0 || gesture->slide.y != 0;
    camera->has_turned |= turns;
    camera->has_zoomed |= look.zoom != 0;
    const HolmShot *asked = holm_take_shot(world, walks || turns || slides || look.zoom != 0);
    camera->in_follow = camera_blend_on(camera->in_follow, camera->follows, follow_seconds, gesture, dt);
    camera->in_shot = camera_blend_on(camera->in_shot, asked != NULL, shot_seconds, gesture, dt);

    if (!camera->follows) camera_turn_orbit(camera, world, gesture, look);
    HolmShot shot = camera_ease_orbit(camera, world, dt);
    if (camera->follows || camera->in_follow > 0)
        shot = camera_blend(world, shot, camera_follow(camera, world, gesture, look, dt), camera->in_follow);
    // A part may ask for one shot straight after another.
    if (asked) {
        HolmShot wanted = {asked->eye, asked->target, asked->fov > 0 ? asked->fov : shot.fov};
        float share = gesture->still || camera->shot.fov == 0 ? 1 : -expm1f(-ease_rate / 2 * dt);
        camera->shot = (HolmShot){glms_vec3_lerp(camera->shot.eye, wanted.eye, share),
                                  glms_vec3_lerp(camera->shot.target, wanted.target, share),
                                  holm_mix(camera->shot.fov, wanted.fov, share)};
    } else if (camera->in_shot == 0) {
        camera->shot.fov = 0;
    }
    shot = camera_blend(world, shot, camera->shot, camera->in_shot);

    HolmViewer *viewer = holm_viewer(world);
    viewer->eye = shot.eye;
    viewer->target = shot.target;
    viewer->fov = shot.fov;
    float in_first = camera->in_follow > 0 ? camera->follow.in_first : 0;
    viewer->window = (camera->is_on_view ? camera->in_follow : 1) * (1 - in_first) * (1 - camera->in_shot);
}

static void step(void *self, HolmWorld *world, float dt) {
    Camera *camera = self;
    HolmGesture gesture = holm_take_gesture(world);
    bool walks = choose_to_follow(camera, world, &gesture);
    const HolmNamedView *view = gesture.view;
    if (view) {
        camera_open_on(camera, holm_v3(view->eye[0], view->eye[1], view->eye[2]),
                       holm_v3(view->target[0], view->target[1], view->target[2]), view->fov);
        camera->is_on_view = true;
    }
    // Under a headset the head is the viewer, and the camera waits as it was left.
    if (!holm_wearer(world)->worn) {
        move(camera, world, &gesture, walks, dt);
        if (!holm_in_opening(world)) camera_offer_hints(camera, world, gesture.touch, dt);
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
    if (dial->offset == offsetof(Camera, behind)) camera->follow.goal.distance = camera->behind;
    if (dial->offset == offsetof(Camera, above)) camera->follow.goal.pitch = camera->above * HOLM_DEGREE;
    if (dial->type != HOLM_POINT) return;
    camera_open_on(camera, camera->eye, camera->target, 0);
    camera->is_on_view = false;
    holm_viewer(world)->opening_eye = camera->eye;
    holm_viewer(world)->opening_target = camera->target;
}

static void flip(void *self, HolmWorld *world, int choice) {
    (void)world;
    ((Camera *)self)->mode = choice ? FIRST : THIRD;
}

const HolmKind camera_kind = {
    .name = "camera",
    .doc =
        "The visitor's eye: it orbits, or follows a walker in third or first person, and never goes under the ground.",
    HOLM_KIND_STATE(Camera, dials),
    .always = true,
    .while_paused = true,
    .grow = grow,
    .step = step,
    .flip = flip,
    .changed = changed,
};
