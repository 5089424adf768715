// Turns a host's raw input into gestures and clicks, once for every host.
#include "world/viewer.h"

#include <string.h>

static const float click_slack = 6, tap_slack = 12, zoom_per_notch = 0.12f;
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

static void press(Hands *hands, const HolmInput *input, vec2s at) {
    if (find_pointer(hands, input->pointer) || hands->pointer_count == HOLM_COUNT(hands->pointers)) return;
    hands->pointers[hands->pointer_count++] = (Pointer){input->pointer, at, at, input->secondary};
    hands->may_be_click = hands->pointer_count == 1 && !input->secondary;
}

static void drag(Hands *hands, Pointer *pointer, vec2s to) {
    HolmGesture *gesture = &hands->gesture;
    if (hands->may_be_click && glms_vec2_distance(to, pointer->pressed_at) < (gesture->touch ? tap_slack : click_slack))
        return;
    hands->may_be_click = false;
    vec2s move = glms_vec2_divs(glms_vec2_sub(to, pointer->at), hands->size.y);
    if (hands->pointer_count == 2) {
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
    return part;
}

static void click(HolmWorld *world, vec2s at) {
    Hands *hands = &world->hands;
    const Part *part = world_click(world, world->viewer.eye, viewer_ray(world, at));
    if (!part) return;
    if (!part->kind->touch && world->visitor_time < hands->double_click_until &&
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
    world->hands.can_touch = part && part->kind->touch;
}

void holm_input(HolmWorld *world, const HolmInput *input) {
    Hands *hands = &world->hands;
    vec2s at = holm_v2(input->x, input->y);
    if (!isfinite(at.x + at.y + input->notches) || world->headset.wearer.worn) return;
    Pointer *pointer = find_pointer(hands, input->pointer);
    if (input->type <= HOLM_RELEASE) hands->gesture.touch = input->touch;

    switch (input->type) {
    case HOLM_PRESS: press(hands, input, at); break;
    case HOLM_MOVE: pointer ? drag(hands, pointer, at) : hover(world, at); break;
    case HOLM_RELEASE:
        if (!pointer) break;
        drag(hands, pointer, at);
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
        hands->pointer_count = 0;
        memset(hands->gesture.keys, 0, sizeof hands->gesture.keys);
        break;
    }
}

HolmGesture holm_take_gesture(HolmWorld *world) {
    HolmGesture taken = world->hands.gesture;
    world->hands.gesture = (HolmGesture){.touch = taken.touch};
    memcpy(world->hands.gesture.keys, taken.keys, sizeof taken.keys);
    return taken;
}

bool holm_take_click(HolmWorld *world, HolmHit *hit) {
    if (!world->hands.has_click) return false;
    world->hands.has_click = false;
    *hit = world->hands.click;
    return true;
}

bool holm_can_touch(const HolmWorld *world) {
    return world->hands.can_touch;
}
