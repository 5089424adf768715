// Turns a host's raw input into gestures and clicks, once for every host.
#include "world/viewer.h"

#include <string.h>

static const float click_slack = 6, tap_slack = 12, zoom_per_notch = 0.12f;
static const float stick_slack = 0.15f, stick_end = 0.95f; // No stick rests at 0, and not all reach 1.
static const double double_click_seconds = 0.4;

void holm_resize(HolmWorld *world, float width, float height) {
    vec2s *size = world->headset.wearer.worn ? &world->headset.page_size : &world->hands.size;
    if (width > 0 && height > 0) *size = holm_v2(width, height);
}

static Pointer *find_pointer(Hands *hands, int id) {
    for (int i = 0; i < hands->pointer_count; i++)
        if (hands->pointers[i].id == id) return &hands->pointers[i];
    return NULL;
}

static void press(HolmWorld *world, const HolmInput *input, vec2s at) {
    Hands *hands = &world->hands;
    if (find_pointer(hands, input->pointer) || hands->pointer_count == HOLM_COUNT(hands->pointers)) return;
    Pointer *pointer = &hands->pointers[hands->pointer_count++];
    *pointer = (Pointer){.id = input->pointer, .at = at, .pressed_at = at, .secondary = input->secondary};
    hands->may_be_click = hands->pointer_count == 1 && !input->secondary;
    // A second finger makes a pinch of whatever the first had begun.
    if (hands->may_be_click)
        grip_take(world, &pointer->grip, world->viewer.eye, viewer_ray(world, at));
    else
        grip_let_go(world, &hands->pointers[0].grip);
}

static void drag(HolmWorld *world, Pointer *pointer, vec2s to) {
    Hands *hands = &world->hands;
    HolmGesture *gesture = &hands->gesture;
    if (hands->may_be_click && glms_vec2_distance(to, pointer->pressed_at) < (gesture->touch ? tap_slack : click_slack))
        return;
    hands->may_be_click = false;
    vec2s move = glms_vec2_divs(glms_vec2_sub(to, pointer->at), hands->size.y);
    if (*pointer->grip.part) {
        grip_move(world, &pointer->grip, world->viewer.eye, viewer_ray(world, to));
    } else if (hands->pointer_count == 2) {
        vec2s other = hands->pointers[pointer == hands->pointers].at;
        gesture->zoom += logf((glms_vec2_distance(pointer->at, other) + 1) / (glms_vec2_distance(to, other) + 1));
        gesture->slide = glms_vec2_muladds(move, 0.5f, gesture->slide);
    } else if (pointer->secondary) {
        gesture->slide = glms_vec2_add(gesture->slide, move);
    } else {
        gesture->turn = glms_vec2_add(gesture->turn, move);
    }
    pointer->at = to;
}

static vec3s clicked_point(const Hands *hands) {
    return holm_v3(hands->click.at[0], hands->click.at[1], hands->click.at[2]);
}

Part *world_click(HolmWorld *world, vec3s origin, vec3s direction) {
    Part *part = world_cast(world, origin, direction, &world->hands.click);
    if (!part) return NULL;
    world->hands.has_click = true;
    world->current = part;
    if (part->kind->touch) part->kind->touch(part->state, world, clicked_point(&world->hands), direction);
    for (Part *other = world->parts; other < world->parts + world->part_count && !part_answers(part); other++) {
        world->current = other;
        if (other->kind->called) other->kind->called(other->state, world, clicked_point(&world->hands));
    }
    return part;
}

static void click(HolmWorld *world, vec2s at) {
    Hands *hands = &world->hands;
    const Part *part = world_click(world, world->viewer.eye, viewer_ray(world, at));
    if (!part) return;
    if (!part_answers(part) && world->visitor_time < hands->double_click_until &&
        glms_vec2_distance(at, hands->last_click_at) < 3 * tap_slack) {
        hands->gesture.has_focus = true;
        hands->gesture.focus = clicked_point(hands);
    }
    hands->last_click_at = at;
    hands->double_click_until = world->visitor_time + double_click_seconds;
}

static void hover(HolmWorld *world, vec2s at) {
    HolmHit hit;
    const Part *part = world_cast(world, world->viewer.eye, viewer_ray(world, at), &hit);
    world->hands.can_touch = part_answers(part);
}

static void tilt_stick(HolmGesture *gesture, const HolmInput *input) {
    vec2s tilt = glms_vec2_clamp(holm_v2(input->x, input->y), -1, 1);
    float length = glms_vec2_norm(tilt), live = holm_clamp((length - stick_slack) / (stick_end - stick_slack), 0, 1);
    *(input->secondary ? &gesture->look_stick : &gesture->walk_stick) =
        glms_vec2_scale(tilt, live / holm_max(length, stick_slack));
    gesture->touch |= input->touch;
}

void holm_input(HolmWorld *world, const HolmInput *input) {
    Hands *hands = &world->hands;
    vec2s at = holm_v2(input->x, input->y);
    if (!isfinite(at.x + at.y + input->notches) || world->headset.wearer.worn) return;
    Pointer *pointer = find_pointer(hands, input->pointer);
    if (input->type <= HOLM_RELEASE) {
        hands->gesture.touch = input->touch;
        hands->has_pointer = true;
        hands->last_at = at;
    }

    if (world->visit.opening.plays) {
        // A press may yet turn out to be a swipe that scrolls the page.
        if (input->type == HOLM_RELEASE) holm_tap_opening(world);
        return;
    }

    switch (input->type) {
    case HOLM_PRESS: press(world, input, at); break;
    case HOLM_MOVE: pointer ? drag(world, pointer, at) : hover(world, at); break;
    case HOLM_RELEASE:
        if (!pointer) break;
        drag(world, pointer, at);
        grip_let_go(world, &pointer->grip);
        if (hands->may_be_click) click(world, at);
        *pointer = hands->pointers[--hands->pointer_count];
        break;
    case HOLM_WHEEL: hands->gesture.zoom += input->notches * zoom_per_notch; break;
    case HOLM_KEY_DOWN:
    case HOLM_KEY_UP:
        if ((unsigned)input->key < HOLM_KEY_COUNT) hands->gesture.keys[input->key] = input->type == HOLM_KEY_DOWN;
        // Going home needs no holding, so a press counts even if it ends before the next step.
        if (input->key == HOLM_KEY_HOME && input->type == HOLM_KEY_DOWN) hands->gesture.goes_home = true;
        break;
    case HOLM_LET_GO:
        while (hands->pointer_count) grip_let_go(world, &hands->pointers[--hands->pointer_count].grip);
        memset(hands->gesture.keys, 0, sizeof hands->gesture.keys);
        hands->gesture.walk_stick = hands->gesture.look_stick = holm_v2(0, 0);
        break;
    case HOLM_STICK: tilt_stick(&hands->gesture, input); break;
    }
}

HolmGesture holm_take_gesture(HolmWorld *world) {
    HolmGesture taken = world->hands.gesture;
    world->hands.gesture = (HolmGesture){
        .walk_stick = taken.walk_stick, .look_stick = taken.look_stick, .touch = taken.touch, .still = taken.still};
    memcpy(world->hands.gesture.keys, taken.keys, sizeof taken.keys);
    return taken;
}

void holm_keep_still(HolmWorld *world, bool still) {
    world->hands.gesture.still = still;
}

bool holm_take_click(HolmWorld *world, HolmHit *hit) {
    if (!world->hands.has_click) return false;
    world->hands.has_click = false;
    *hit = world->hands.click;
    return true;
}

bool holm_can_touch(const HolmWorld *world) {
    return world->hands.can_touch || world->visit.opening.plays;
}
