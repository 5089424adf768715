// A dandelion that waits to be blown. Its seeds carry the owner's name down to an island in the sky, and the camera
// then dives to the world's first view. It steps last, and takes the viewer from the camera until it is over.
#include "parts/visitor/opening.h"

static const char *const stages[] = {"over", "waiting", "flying", "reading", "diving", NULL};

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Opening, height, "How far above the camera's first view the island hangs.", .unit = "m",
                     .value = 30, .min = 15, .max = 100, .regrows = true),
    HOLM_DIAL_COLOR(Opening, letter_color, "Of the name.", .hex = 0xfff8e4, .regrows = true),
    HOLM_DIAL_CHOICE(Opening, stage, "What it is doing.", .choices = stages, .gauge = true),
    HOLM_GAUGE(Opening, progress, "How far it has got, from 0 at the tap to 1 on the ground.", .max = 1),
};

static const float seen_within = 400;

static HolmPose place_set(const Opening *opening, HolmWorld *world) {
    const HolmViewer *viewer = holm_viewer(world);
    vec3s eye = viewer->opening_eye;
    vec2s back =
        glms_vec2_normalize(glms_vec2_add(holm_xz(glms_vec3_sub(eye, viewer->opening_target)), holm_v2(0, 1e-4f)));
    eye.y = holm_max(eye.y, holm_ground_height(world, eye.x, eye.z)) + opening->height;
    return (HolmPose){holm_v3(back.y, 0, -back.x), holm_v3(0, 1, 0), holm_v3(back.x, 0, back.y), eye};
}

// Ends the shape that is being built, and returns the first of its members.
static int add_members(const Opening *opening, HolmWorld *world, int count, bool is_inked) {
    int model =
        holm_add_model(world, &(HolmModel){.levels = {{holm_shape_end(world), seen_within}}, .two_sided = !is_inked});
    int last = 0;
    for (int i = 0; i < count; i++) last = holm_add_member(world, model, holm_v3(1, 1, 1), opening->set.at, set_reach);
    return last + 1 - count;
}

static void grow(void *self, HolmWorld *world) {
    enum { LOOSE_BRISTLES = 20, PARACHUTE_BRISTLES = 56 };
    Opening *opening = self;
    opening->seed = holm_seed(world);
    opening->set = place_set(opening, world);
    opening->is_shown = true;
    opening->letters = holm_letter_count(world);
    opening->parachutes = opening->letters ? opening->letters : EMPTY_PARACHUTES;
    opening->parcels = holm_keep(world, (size_t)opening->parachutes, sizeof *opening->parcels);
    if (!opening->parcels) return;
    opening_add_name(opening, world);

    opening_add_island(holm_shape_begin(world), opening->seed);
    opening->island = add_members(opening, world, 1, true);
    opening_add_stalk(holm_shape_begin(world));
    opening->stalk = add_members(opening, world, 1, false);
    opening_add_seed(holm_shape_begin(world), LOOSE_BRISTLES, 0.0055f);
    opening->first_seed = add_members(opening, world, HEAD_SEEDS, false);
    opening_add_seed(holm_shape_begin(world), PARACHUTE_BRISTLES, 0.0045f);
    opening->first_parachute = add_members(opening, world, opening->parachutes, false);
}

// A member that is beyond its model's reach is not drawn.
static void put_away(const Opening *opening, HolmWorld *world) {
    HolmPose nowhere = holm_pose_at(holm_v3(0, 1e6f, 0));
    for (int member = opening->island; member < opening->first_parachute + opening->parachutes; member++)
        holm_show_member(world, member, &nowhere, holm_v2(0, 0));
}

// It is over the first view before it is low, as only that is sure to be clear of trees.
static void take_viewer(const Opening *opening, HolmViewer *viewer) {
    HolmShot shot = opening_shot(opening);
    float dive = holm_clamp((opening->flown - dive_begins) / (dive_ends - dive_begins), 0, 1);
    float fallen = holm_smooth(0, 1, dive), height = holm_mix(shot.eye.y, viewer->eye.y, fallen);
    viewer->eye = glms_vec3_lerp(shot.eye, viewer->eye, holm_smooth(0.15f, 0.85f, dive));
    viewer->eye.y = height;
    viewer->target = glms_vec3_lerp(shot.target, viewer->target, holm_smooth(0, 0.8f, dive));
    viewer->fov = holm_mix(shot.fov, viewer->fov, fallen);
    // A tall picture opens up to hold the whole name.
    viewer->fit =
        holm_mix(holm_mix(0.25f, 0.6f, holm_smooth(0, first_landing / 2, opening->flown)), viewer->fit, fallen);
    viewer->window = 0;
}

static void fly(Opening *opening, HolmWorld *world, float dt) {
    enum { NOTES = 8 };
    opening->flown += dt;
    holm_sound_around(world, HOLM_VOICE_WIND, 4 * opening->flown * expf(-2 * opening->flown));
    for (int i = 0; i < opening->parachutes; i++) {
        float since = opening->flown - opening_landing_time(opening, i);
        if (since >= 0 && since < dt)
            holm_sound_event(world, HOLM_SOUND_CHIME, holm_ears(world), 0.4f, (float)(i % NOTES));
    }
}

static void step(void *self, HolmWorld *world, float dt) {
    Opening *opening = self;
    HolmOpening *asked = holm_opening(world);
    if (asked->plays && !asked->taps) {
        opening->flown = 0;
        asked->patience -= dt;
        asked->taps = asked->patience <= 0;
    } else if (asked->plays) {
        fly(opening, world, dt);
    }
    asked->goes_on = asked->plays && asked->taps < 2 && !asked->cuts && opening->flown < dive_ends &&
                     holm_opened(world).topic == HOLM_NOTHING;
    asked->hint = asked->taps ? NULL : "Tap, or press a key, to blow the dandelion";
    opening->progress = asked->goes_on ? opening->flown / dive_ends : 1;
    opening->stage = !asked->goes_on                 ? OPENING_OVER
                     : !asked->taps                  ? OPENING_WAITING
                     : opening->flown < last_landing ? OPENING_FLYING
                     : opening->flown < dive_begins  ? OPENING_READING
                                                     : OPENING_DIVING;
    if (asked->goes_on) take_viewer(opening, holm_viewer(world));
    if (!asked->goes_on && !opening->is_shown) return;
    opening->is_shown = asked->goes_on;
    holm_hide_props(world, !opening->is_shown);
    if (!opening->is_shown) put_away(opening, world);
}

static void show(const void *self, HolmWorld *world) {
    const Opening *opening = self;
    if (!opening->is_shown) return;
    holm_show_member(world, opening->island, &opening->set, holm_v2(0, 0));
    opening_show_flight(opening, world);
    opening_show_crumbs(opening, world);
}

const HolmKind opening_kind = {
    .name = "opening",
    .doc = "A dandelion that waits for a tap. Its seeds carry the owner's name to an island in the sky, and the "
           "camera then dives into the world.",
    HOLM_KIND_STATE(Opening, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
