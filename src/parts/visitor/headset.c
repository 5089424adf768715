// The rules of a visit in a headset, and what the visitor sees of themselves: mittens that hold paintbrushes, a board
// of sliders, and drops of paint that arc to where they will land. None of it is grown until the headset is on.
#include "parts/visitor/headset.h"

typedef struct Gear {
    float snap, reach, steepest;
    bool sliders;
    vec3s mittens;
    float worn, floor, facing, slider;
    int first_bone;
    float beat; // Radians. It runs while the world is paused, unlike the clock's phases.
} Gear;

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Gear, snap, "How far a flick of the stick turns the visitor.", .unit = "°", .value = 30, .min = 5,
                     .max = 90),
    HOLM_DIAL_NUMBER(Gear, reach, "About how far one teleport goes on level ground.", .unit = "m", .value = 16,
                     .min = 2, .max = 50),
    HOLM_DIAL_NUMBER(Gear, steepest, "The steepest ground that they can land on.", .unit = "°", .value = 32, .min = 5,
                     .max = 60),
    HOLM_DIAL_TOGGLE(Gear, sliders, "Whether they have sliders for the look on their wrist.", .value = 1),
    HOLM_DIAL_COLOR(Gear, mittens, "Of the wool.", .hex = 0xd9483b, .regrows = true),
    HOLM_GAUGE(Gear, worn, "1 while a visitor is in a headset.", .max = 1),
    HOLM_GAUGE(Gear, floor, "The height that they stand at. The camera's gauges follow their head.", .unit = "m",
               .min = -1000, .max = 1000),
    HOLM_GAUGE(Gear, facing, "Where they face, clockwise from north.", .unit = "°", .min = -180, .max = 180),
    HOLM_GAUGE(Gear, slider, "The slider that they point at, from 1 at the top; or 0.", .max = HOLM_MAX_SLIDERS),
};

static const float out_of_sight = 1e4f, beat_seconds = 4, idle_stroke = 0.7f;
static const vec3s up = {{0, 1, 0}};

static void grow(void *self, HolmWorld *world) {
    Gear *gear = self;
    if (!holm_wearer(world)->worn) return;
    gear->first_bone = holm_add_bones(world, BONE_COUNT, holm_v3(0, 0, 0), 2 * holm_land(world)->extent);
    for (int side = 0; side < 2; side++)
        headset_add_hand(holm_props(world), gear->first_bone + side * HAND_BONES, side, gear->mittens);
    headset_add_board(holm_props(world), gear->first_bone, holm_wrist(world));
    headset_add_markers(holm_props(world), gear->first_bone);
}

static void step(void *self, HolmWorld *world, float dt) {
    Gear *gear = self;
    HolmWearer *wearer = holm_wearer(world);
    wearer->snap = gear->snap;
    wearer->reach = gear->reach;
    wearer->steepest = gear->steepest;
    wearer->has_sliders = gear->sliders;
    gear->worn = wearer->worn;
    if (!wearer->worn) return;
    gear->floor = wearer->floor;
    gear->facing = atan2f(wearer->head.x.z, wearer->head.x.x) / HOLM_DEGREE;
    gear->slider = (float)holm_wrist(world)->pointed + 1;
    gear->beat = (float)holm_wrap(gear->beat + dt * HOLM_TAU / beat_seconds, HOLM_TAU);
}

static void put(HolmWorld *world, int bone, HolmPose pose, vec3s at, float size) {
    pose = holm_pose_scaled(pose, glms_vec3_broadcast(size));
    pose.at = at;
    holm_show_bone(world, bone, &pose);
}

// A pose whose z is this direction, and whose x is level.
static HolmPose pose_along(vec3s direction) {
    vec3s z = glms_vec3_normalize(direction), x = glms_vec3_normalize(glms_vec3_cross(holm_v3(1e-4f, 1, 0), z));
    return (HolmPose){.x = x, .y = glms_vec3_cross(z, x), .z = z};
}

static void show_hand(const Gear *gear, HolmWorld *world, int side) {
    const HolmWearer *wearer = holm_wearer(world);
    const HolmHand *hand = &wearer->hands[side];
    int first = gear->first_bone + side * HAND_BONES;
    if (!hand->shown) return;
    put(world, first + MITTEN_BONE, hand->ray, hand->grip, 1);
    // Pressing splays the bristles.
    HolmPose brush = holm_pose_scaled(hand->ray, hand->pressed ? holm_v3(1.2f, 1.2f, 0.94f) : holm_v3(1, 1, 1));
    put(world, first + BRUSH_BONE, brush, brush.at, 1);
    if (wearer->leap.hand == side) return;

    // The stroke goes all the way only to what answers, so that it does not rule lines across the view.
    bool answers = hand->pointing >= HOLM_AT_TOUCHABLE, meets = hand->pointing != HOLM_AT_NOTHING;
    float length = (answers ? hand->distance : holm_min(meets ? hand->distance : INFINITY, idle_stroke)) - brush_reach;
    float width = holm_clamp(length * 0.6f, 0.6f, 3);
    bool is_busy = wearer->leap.hand >= 0 || (side == 0 && holm_wrist(world)->open);
    if (is_busy && !answers) return;
    if (length > 0)
        put(world, first + STROKE_BONE, holm_pose_scaled(hand->ray, holm_v3(width, width, length)),
            holm_along(hand->ray.at, hand->ray.z, -brush_reach), 1);
    if (!meets) return;
    vec3s end = holm_along(hand->ray.at, hand->ray.z, -hand->distance);
    float range = glms_vec3_distance(end, wearer->head.at);
    if (hand->pointing != HOLM_AT_TOUCHABLE) {
        put(world, first + SPOT_BONE, hand->ray, end, range);
        return;
    }
    HolmPose star = pose_along(glms_vec3_sub(wearer->head.at, end));
    put(world, first + STAR_BONE, holm_pose_turned(star, holm_v3(0, 0, 1), gear->beat / HOLM_DEGREE / 5), end,
        range * (1 + 0.12f * holm_sin(4 * gear->beat)));
}

static void show_board(const Gear *gear, HolmWorld *world) {
    const HolmWearer *wearer = holm_wearer(world);
    const HolmWrist *wrist = holm_wrist(world);
    if (!wrist->open) return;
    put(world, gear->first_bone + BOARD_BONE, wearer->board, wearer->board.at, 1);
    put(world, gear->first_bone + STEM_BONE, wearer->hands[0].ray, wearer->hands[0].wrist, 1);
    for (int i = 0; i < wrist->count; i++) {
        const HolmSlider *slider = &wrist->sliders[i];
        put(world, gear->first_bone + KNOB_BONE + i, wearer->board,
            holm_wrist_point(world, slider->x + slider->share * slider->length, slider->y),
            i == wrist->pointed ? 1.25f : 1);
    }
}

static void show_leap(const Gear *gear, HolmWorld *world) {
    const HolmWearer *wearer = holm_wearer(world);
    const HolmLeap *leap = &wearer->leap;
    if (leap->hand < 0) return;
    float flow = leap->allowed ? (float)holm_wrap(gear->beat * 6 / HOLM_TAU, 1) : 0.5f;
    for (int i = 0; i < DROPS; i++) {
        // They crowd toward the hand, where perspective spreads them.
        float share = ((float)i + flow) / DROPS,
              along = share * (0.18f + 0.82f * share * share) * (HOLM_ARC_POINTS - 1.001f);
        const vec3s *piece = &leap->arc[(int)along];
        vec3s at = glms_vec3_lerp(piece[0], piece[1], along - floorf(along));
        float range = glms_vec3_distance(at, leap->arc[0]);
        float size = (0.6f + 0.5f * range) * holm_smooth(0, 0.3f, range + 0.01f);
        put(world, gear->first_bone + (leap->allowed ? GOOD_DROP_BONE : BAD_DROP_BONE) + i,
            pose_along(glms_vec3_sub(piece[0], piece[1])), at, size);
    }
    if (!leap->lands) return;

    // The marks ride on the grass, which would hide them.
    vec3s end = leap->arc[HOLM_ARC_POINTS - 1], top = holm_on_ground(world, holm_xz(end));
    top.y = holm_max(end.y, top.y + 0.8f * holm_grass_height(world, holm_xz(end))) + 0.04f;
    vec3s back = glms_vec3_sub(wearer->head.at, top);
    float size = 1 + 0.03f * glms_vec3_norm(back);
    if (!leap->allowed) {
        // Well toward the eye, as what stopped the arc would swallow it.
        put(world, gear->first_bone + CROSS_BONE, pose_along(back), holm_along(top, back, 0.25f),
            0.1f + 0.08f * glms_vec3_norm(back));
        return;
    }
    HolmPose lying = holm_pose_turned(pose_along(holm_ground_normal(world, holm_xz(end))), holm_v3(1, 0, 0), 90);
    put(world, gear->first_bone + WREATH_BONE, lying, top, size * (1 + 0.04f * holm_sin(3 * gear->beat)));
    HolmPose flag = holm_pose_turned(pose_along(holm_v3(back.x, 0, back.z + 1e-4f)), up, 22 * holm_sin(2 * gear->beat));
    put(world, gear->first_bone + FLAG_BONE, flag, top, size);
    // A lamp by day too, or the wreath would be lost in a shadow.
    float power = holm_mix(0.7f, 1.5f, holm_clock(world)->lamps);
    holm_show_lamp(world, holm_along(top, up, 0.6f), glms_vec3_scale(holm_hex(GOLD), power), 2.8f * size);
}

static void show(const void *self, HolmWorld *world) {
    const Gear *gear = self;
    if (!holm_wearer(world)->worn) return;
    HolmPose away = holm_pose_at(holm_v3(0, -out_of_sight, 0));
    for (int bone = 0; bone < BONE_COUNT; bone++) holm_show_bone(world, gear->first_bone + bone, &away);
    for (int side = 0; side < 2; side++) show_hand(gear, world, side);
    show_board(gear, world);
    show_leap(gear, world);
}

const HolmKind headset_kind = {
    .name = "headset",
    .doc = "How a visitor in a VR headset gets about, and what they hold. `camera.stand` is where they start.",
    HOLM_KIND_STATE(Gear, dials),
    .stage = HOLM_STAGE_CREATURES,
    .always = true,
    .while_paused = true,
    .grow = grow,
    .step = step,
    .show = show,
};
