// The board of sliders on a visitor's left wrist: which it has, when it opens, and how the other hand's ray works it.
#include "world/headset.h"

#include <stdio.h>

// Those that a world lacks are left out.
static const struct {
    const char *label, *path;
} offered[] = {{"Hour", "clock.hour"},        {"Bands", "look.bands"},     {"Threshold", "look.threshold"},
               {"Softness", "look.softness"}, {"Ambient", "look.ambient"}, {"Ink", "look.ink"},
               {"Haze", "look.haze"}};
enum { HOUR = 0 };

enum { SHEET_WIDTH = 512, MARGIN = 44, TOP = 18, ROW = 78, TRACK_IN_ROW = 58, FOOT = 92 }; // Pixels.

static const float above_wrist = 0.105f, opening_rate = 6;

// Cosines. It opens on a wrist that is looked at and held across the view, and is slower to close than to open.
static const float looked_at = 0.8f, still_looked_at = 0.6f, held_across = 0.6f, still_held_across = 0.85f;

typedef struct Scale {
    float min, max, step;
} Scale;

static Scale scale_of(const HolmDial *dial, bool is_hour) {
    Scale scale;
    holm_dial_range(dial, &scale.min, &scale.max);
    scale.step = is_hour ? 1 / 12.0f : dial->type == HOLM_INTEGER ? 1 : scale.max - scale.min > 3 ? 0.1f : 0.01f;
    if (is_hour) scale.max -= scale.step; // 24 is 0, and would throw the knob to the other end.
    return scale;
}

static void read_slider(HolmWorld *world, int index) {
    HolmWrist *wrist = &world->headset.wrist;
    HolmSlider *slider = &wrist->sliders[index];
    HolmValue value;
    Scale scale = scale_of(holm_get(world, index == HOUR ? "clock.now" : slider->path, &value, NULL), index == HOUR);
    int steps = (int)roundf(holm_min(value.numbers[0], scale.max) / scale.step);
    float share = holm_clamp(((float)steps * scale.step - scale.min) / (scale.max - scale.min), 0, 1);
    if (share == slider->share && slider->reading[0]) return;
    slider->share = share;
    wrist->revision++;
    if (index == HOUR)
        (void)snprintf(slider->reading, sizeof slider->reading, "%d:%02d", steps / 12 % 24, steps % 12 * 5);
    else
        (void)snprintf(slider->reading, sizeof slider->reading, "%.*f", (scale.step < 1) + (scale.step < 0.1f),
                       (double)((float)steps * scale.step));
}

static void slide(HolmWorld *world, int index, float x) {
    const HolmSlider *slider = &world->headset.wrist.sliders[index];
    HolmValue value;
    Scale scale = scale_of(holm_get(world, slider->path, &value, NULL), index == HOUR);
    float wanted = holm_mix(scale.min, scale.max, holm_clamp((x - slider->x) / slider->length, 0, 1));
    value.numbers[0] = holm_clamp(roundf(wanted / scale.step) * scale.step, scale.min, scale.max);
    holm_set_value(world, slider->path, &value, 0, NULL);
}

void wrist_set_up(HolmWorld *world) {
    HolmWrist *wrist = &world->headset.wrist;
    *wrist = (HolmWrist){.width = SHEET_WIDTH, .pointed = -1};
    for (int i = 0; i < HOLM_COUNT(offered); i++) {
        HolmValue value;
        const HolmDial *dial = holm_get(world, offered[i].path, &value, NULL);
        // Growing again on every frame of a drag would make a visitor ill.
        if (!dial || dial->regrows) continue;
        wrist->sliders[wrist->count] = (HolmSlider){.label = offered[i].label,
                                                    .path = offered[i].path,
                                                    .x = MARGIN,
                                                    .y = (float)(TOP + wrist->count * ROW + TRACK_IN_ROW),
                                                    .length = SHEET_WIDTH - 2 * MARGIN};
        read_slider(world, wrist->count++);
    }
    wrist->height = TOP + wrist->count * ROW + FOOT;
}

const HolmWrist *holm_wrist(const HolmWorld *world) {
    return &world->headset.wrist;
}

vec3s holm_wrist_point(const HolmWorld *world, float x, float y) {
    const HolmWrist *wrist = &world->headset.wrist;
    vec3s on_board = holm_v3(x - (float)wrist->width / 2, (float)wrist->height - y, 0);
    return holm_pose_point(&world->headset.wearer.board, glms_vec3_scale(on_board, HOLM_WRIST_PIXEL));
}

static bool is_wanted(const Headset *headset) {
    const HolmWearer *wearer = &headset->wearer;
    const HolmHand *hand = &wearer->hands[0];
    if (wearer->leap.hand >= 0) return false;
    // It starts open, as its foot says how to get about.
    if (!headset->has_moved || headset->wrist.pointed >= 0) return true;
    vec3s to_head = glms_vec3_normalize(glms_vec3_sub(wearer->head.at, hand->wrist));
    bool open = headset->wrist.open;
    return glms_vec3_dot(to_head, wearer->head.z) > (open ? still_looked_at : looked_at) &&
           glms_vec3_dot(to_head, hand->ray.z) < (open ? still_held_across : held_across);
}

void wrist_carry(HolmWorld *world, float dt) {
    Headset *headset = &world->headset;
    HolmWearer *wearer = &headset->wearer;
    float change = (is_wanted(headset) ? dt : -dt) * opening_rate;
    headset->openness =
        wearer->has_sliders && wearer->hands[0].shown ? holm_clamp(headset->openness + change, 0, 1) : 0;
    headset->wrist.open = headset->openness > 0;
    if (!headset->wrist.open) return;

    // It faces the head however the wrist is turned. Up leans ahead, so that it holds still when seen from above.
    float size = holm_smooth(-0.05f, 1, headset->openness);
    vec3s up = holm_v3(0, 1, 0), foot = holm_along(wearer->hands[0].wrist, up, above_wrist * size);
    vec3s middle = holm_along(foot, up, (float)headset->wrist.height * HOLM_WRIST_PIXEL * 0.4f);
    vec3s out = glms_vec3_normalize(glms_vec3_sub(wearer->head.at, middle));
    vec3s leaning = holm_along(up, glms_vec3_cross(up, wearer->head.x), 0.3f * holm_max(out.y, 0));
    vec3s right = glms_vec3_normalize(glms_vec3_cross(leaning, out));
    wearer->board =
        holm_pose_scaled((HolmPose){right, glms_vec3_cross(out, right), out, foot}, glms_vec3_broadcast(size));
}

// Where a ray meets the plane of the open sheet from in front, in its pixels.
static bool meet_sheet(const Headset *headset, const HolmPose *ray, vec2s *pixel, float *distance) {
    const HolmPose *board = &headset->wearer.board;
    float squareness = glms_vec3_dot(ray->z, board->z);
    if (headset->openness < 1 || headset->wearer.leap.hand >= 0 || squareness < 0.05f) return false;
    *distance = glms_vec3_dot(glms_vec3_sub(ray->at, board->at), board->z) / squareness;
    vec3s at = glms_vec3_divs(glms_vec3_sub(holm_along(ray->at, ray->z, -*distance), board->at), HOLM_WRIST_PIXEL);
    *pixel = holm_v2(glms_vec3_dot(at, board->x) + (float)headset->wrist.width / 2,
                     (float)headset->wrist.height - glms_vec3_dot(at, board->y));
    return *distance > 0;
}

bool wrist_point(HolmWorld *world, HolmHand *hand, bool just_pressed) {
    Headset *headset = &world->headset;
    HolmWrist *wrist = &headset->wrist;
    vec2s pixel = {0};
    bool meets = meet_sheet(headset, &hand->ray, &pixel, &hand->distance);
    bool is_on =
        meets && pixel.x >= 0 && pixel.x < (float)wrist->width && pixel.y >= 0 && pixel.y < (float)wrist->height;

    // A knob that is held stays held, wherever the ray strays.
    headset->is_sliding &= hand->pressed && headset->openness == 1;
    if (!headset->is_sliding) {
        int row =
            is_on && pixel.y >= TOP && pixel.y < (float)(TOP + wrist->count * ROW) ? (int)(pixel.y - TOP) / ROW : -1;
        wrist->revision += row != wrist->pointed;
        wrist->pointed = row;
        headset->is_sliding = just_pressed && row >= 0;
    }
    if (headset->is_sliding && meets) slide(world, wrist->pointed, pixel.x);
    for (int i = 0; i < wrist->count && wrist->open; i++) read_slider(world, i);
    if (is_on) hand->pointing = HOLM_AT_WRIST;
    return is_on || headset->is_sliding;
}
