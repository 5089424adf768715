// A heap of old televisions that play the projects, for as long as they are plugged into a lamp post.
#include "parts/props/televisions.h"

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Televisions),
    HOLM_DIAL_TOGGLE(Televisions, plugged, "Whether the plug is in. A click on it pulls it or puts it back.",
                     .value = 1),
    HOLM_DIAL_NUMBER(Televisions, dwell, "How long a set plays one project, when they must take turns.", .unit = "s",
                     .value = 14, .min = 2, .max = 600),
    HOLM_GAUGE(Televisions, power, "1 with the plug in a lamp post's socket, and 0 without.", .max = 1),
    HOLM_GAUGE(Televisions, showing, "The project on the main set, counted from 0; or -1.", .min = -1,
               .max = HOLM_MAX_WORKS),
};

static const float claimed_radius = 4.4f, welcome_radius = 2.8f;
static const vec3s front = {{0, 0, 2}};
static const float plug_seconds = 0.45f, warming_seconds = 0.35f, tuning_seconds = 0.4f, focus_seconds = 0.7f;

static void claim(void *self, HolmWorld *world) {
    const Televisions *heap = self;
    holm_claim(world, heap->placing.at, claimed_radius * heap->placing.scale);
}

static void grow(void *self, HolmWorld *world) {
    Televisions *heap = self;
    heap->pose = holm_placing_pose(world, &heap->placing);
    heap->first_bone = holm_add_bones(world, TELEVISION_BONES, heap->pose.at, claimed_radius * heap->placing.scale);
    televisions_add_heap(heap, world);
    televisions_add_cable(heap, world);
    for (int set = 0; set < SETS; set++) heap->screens[set].project = set, heap->screens[set].tuned = 1;

    heap->power = heap->plugged && heap->plug.has_socket ? 1 : 0;
    heap->plug.out = 1 - heap->power;
}

static void tune(Screen *screen, int project) {
    if (screen->project != project) screen->tuned = 0;
    screen->project = project;
}

static void step_plug(Televisions *heap, HolmWorld *world, float dt) {
    Plug *plug = &heap->plug;
    plug->out = holm_exhibit_ramp(plug->out, !heap->plugged || !plug->has_socket, plug_seconds, dt);
    heap->power = holm_exhibit_ramp(heap->power, plug->out == 0, warming_seconds, dt);
    vec3s at = glms_vec3_add(plug->at, televisions_plug_shift(plug));
    if (plug->has_socket) holm_move_obstacle(world, plug->obstacle, at, at);
}

static void step(void *self, HolmWorld *world, float dt) {
    Televisions *heap = self;
    step_plug(heap, world, dt);
    bool is_on = heap->power > 0;
    int opened = holm_exhibit_receive(&heap->visit, world, HOLM_PROJECT, is_on ? heap->screens[0].project : -1,
                                      holm_pose_point(&heap->pose, front), welcome_radius * heap->placing.scale);
    if (opened >= 0) {
        Screen *screen = &heap->screens[opened % SETS];
        tune(screen, opened);
        // A dark set is not worth the journey; the card alone serves.
        if (is_on) holm_exhibit_ask_shot(world, &screen->pose, screen->size.x);
    } else if ((heap->waited += dt) > heap->dwell / SETS) {
        tune(&heap->screens[heap->next_set], televisions_next(heap, world, heap->next_set));
        heap->next_set = (heap->next_set + 1) % SETS;
        heap->waited = 0;
    }
    heap->focus = holm_exhibit_ramp(heap->focus, opened >= 0, focus_seconds, dt);
    for (Screen *screen = heap->screens; screen < heap->screens + SETS; screen++)
        screen->tuned = holm_exhibit_ramp(screen->tuned, true, tuning_seconds, dt);
    heap->showing = is_on && holm_content_count(world, HOLM_PROJECT) ? (float)heap->screens[0].project : -1;
}

// The set whose glass a ray passes nearest the middle of, for its size.
static const Screen *aimed_at(const Televisions *heap, vec3s at, vec3s direction) {
    const Screen *best = heap->screens;
    float least = INFINITY;
    for (const Screen *screen = heap->screens; screen < heap->screens + SETS; screen++) {
        float miss = glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(screen->pose.at, at), direction)) / screen->size.x;
        if (miss < least) least = miss, best = screen;
    }
    return best;
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    Televisions *heap = self;
    const Plug *plug = &heap->plug;
    const float margin = 0.01f; // The click lands on the very surface of its reach.
    float to_plug = holm_min(glms_vec3_distance(at, plug->at),
                             glms_vec3_distance(at, glms_vec3_add(plug->at, televisions_plug_shift(plug))));
    holm_sound_event(world, HOLM_SOUND_TAP, at, 1, -7);
    if (plug->has_socket && to_plug < plug_reach + margin)
        heap->plugged = !heap->plugged;
    else if (!holm_open(world, HOLM_PROJECT, aimed_at(heap, at, direction)->project))
        holm_open(world, HOLM_PROJECT, 0);
}

const HolmKind televisions_kind = {
    .name = "televisions",
    .doc = "A heap of old sets that play the projects. They face south, and are dark without a lantern to plug into.",
    HOLM_KIND_STATE(Televisions, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = televisions_show,
    .touch = touch,
};
