// What a visitor's controllers do: a stick leaps and turns, and a trigger touches. With no stick the trigger leaps too.
#include "world/headset.h"

// A stick acts once it is pushed this far, and not again until it is nearly back.
static const float stick_pushed = 0.65f, stick_back = 0.3f;
static const float wrist_behind_grip = 0.085f, widest_room = 1000;

bool headset_is_pose(const float matrix[16]) {
    for (int column = 0; column < 4; column++) {
        float length = glms_vec3_norm(holm_v3(matrix[4 * column], matrix[4 * column + 1], matrix[4 * column + 2]));
        if (!(column < 3 ? fabsf(length - 1) < 0.01f : length < widest_room)) return false;
    }
    return true;
}

static bool is_tracked(const HolmController *controller) {
    return controller->tracked && headset_is_pose(controller->ray);
}

// Returns whether it has moved the room.
static bool use_stick(HolmWorld *world, const HolmTracking *tracking, int side) {
    Headset *headset = &world->headset;
    const HolmController *controller = &tracking->hands[side];
    HolmLeap *leap = &headset->wearer.leap;
    Hold *hold = &headset->holds[side];
    vec2s stick = controller->has_stick ? holm_v2(controller->stick[0], controller->stick[1]) : holm_v2(0, 0);
    float push = glms_vec2_norm(stick);

    // It goes where the arc was last shown, as letting go jogs the hand.
    if (leap->hand == side && (headset->leaps_by_trigger ? !controller->pressed : push < stick_back)) {
        leap->hand = -1;
        vec2s landing = holm_xz(leap->arc[HOLM_ARC_POINTS - 1]);
        if (!leap->allowed || !footing_is_good(world, landing)) return false;
        headset_move(world, tracking, landing);
        return true;
    }
    if (push < stick_back) hold->stick_is_spent = false;
    if (hold->stick_is_spent || !(push > stick_pushed)) return false;
    hold->stick_is_spent = true;
    if (fabsf(stick.x) > fabsf(stick.y)) {
        headset_turn(world, tracking, copysignf(headset->wearer.snap, stick.x));
        return true;
    }
    // Pulling either stick back calls a leap off.
    leap->hand = stick.y > 0 ? side : -1;
    headset->leaps_by_trigger = false;
    return false;
}

static void place_hand(Headset *headset, const HolmController *controller, HolmHand *hand) {
    hand->ray = headset_pose(headset, controller->ray);
    hand->grip =
        holm_pose_point(&headset->room, holm_v3(controller->grip[0], controller->grip[1], controller->grip[2]));
    hand->wrist = holm_along(hand->grip, hand->ray.z, wrist_behind_grip);
    hand->shown = controller->has_grip && glms_vec3_isvalid(hand->grip);
    hand->pressed = controller->pressed;
}

static void use_ray(HolmWorld *world, const HolmController *controller, int side, bool just_pressed) {
    Headset *headset = &world->headset;
    HolmHand *hand = &headset->wearer.hands[side];
    HolmLeap *leap = &headset->wearer.leap;
    if (leap->hand == side) return;
    vec3s direction = glms_vec3_negate(hand->ray.z);
    Grip *grip = &headset->holds[side].grip;
    if (*grip->part && !hand->pressed) grip_let_go(world, grip);
    if (*grip->part) grip_move(world, grip, hand->ray.at, direction);
    HolmHit hit = {0};
    const Part *part = world_cast(world, hand->ray.at, direction, &hit);
    hand->pointing = !part ? HOLM_AT_NOTHING : part_answers(part) ? HOLM_AT_TOUCHABLE : HOLM_AT_SCENERY;
    hand->distance = hit.distance;
    if (!just_pressed) return;
    world_click(world, hand->ray.at, direction);
    grip_take(world, grip, hand->ray.at, direction);
    if (controller->has_stick || hand->pointing == HOLM_AT_TOUCHABLE) return;
    leap->hand = side;
    headset->leaps_by_trigger = true;
}

void headset_use_hands(HolmWorld *world, const HolmTracking *tracking, float dt) {
    Headset *headset = &world->headset;
    HolmWearer *wearer = &headset->wearer;
    // Whatever moves the room comes first, so that the hands are where the eyes will see them.
    for (int side = 0; side < 2; side++) {
        if (is_tracked(&tracking->hands[side])) {
            headset->has_moved |= use_stick(world, tracking, side);
            continue;
        }
        if (wearer->leap.hand == side) wearer->leap.hand = -1;
        grip_let_go(world, &headset->holds[side].grip);
        // What is still held when it comes back is not a new push or press.
        headset->holds[side] = (Hold){.pressed = tracking->hands[side].pressed, .stick_is_spent = true};
    }
    for (int side = 0; side < 2; side++) {
        wearer->hands[side] = (HolmHand){0};
        if (is_tracked(&tracking->hands[side])) place_hand(headset, &tracking->hands[side], &wearer->hands[side]);
    }

    bool just_pressed[2];
    for (int side = 0; side < 2; side++) {
        just_pressed[side] = wearer->hands[side].pressed && !headset->holds[side].pressed;
        headset->holds[side].pressed = tracking->hands[side].pressed;
    }
    wrist_carry(world, dt);
    bool on_wrist = wrist_point(world, &wearer->hands[1], just_pressed[1]);
    for (int side = 0; side < (on_wrist ? 1 : 2); side++)
        if (is_tracked(&tracking->hands[side])) use_ray(world, &tracking->hands[side], side, just_pressed[side]);
    if (wearer->leap.hand >= 0) footing_aim(world, &wearer->hands[wearer->leap.hand].ray, &wearer->leap);
}
