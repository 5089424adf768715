// holm.h's headset with flat arguments, for holm-xr.js.
#include "bridge.h"

#include <string.h>

// As in xr/tracking.js. Each of the pairs is left, then right.
enum { HEAD, RAYS, EYES = RAYS + 2, LENSES = EYES + 2, MATRIX_COUNT = LENSES + 2 };

static float matrices[MATRIX_COUNT][16];
static HolmTracking tracking;
static HolmEye eyes[2];

EXPORT bool xr_enter(void) {
    return holm_headset_enter(world, &error);
}

EXPORT void xr_leave(void) {
    holm_headset_leave(world);
}

EXPORT void xr_column(int matrix, int column, float x, float y, float z, float w) {
    memcpy(&matrices[matrix][4 * column], (float[]){x, y, z, w}, sizeof(float[4]));
}

EXPORT void xr_hand(int side, bool tracked, bool pressed) {
    tracking.hands[side].tracked = tracked;
    tracking.hands[side].pressed = pressed;
}

EXPORT void xr_grip(int side, bool has_grip, float x, float y, float z) {
    tracking.hands[side].has_grip = has_grip;
    memcpy(tracking.hands[side].grip, (float[]){x, y, z}, sizeof(float[3]));
}

EXPORT void xr_stick(int side, bool has_stick, float right, float forward) {
    tracking.hands[side].has_stick = has_stick;
    memcpy(tracking.hands[side].stick, (float[]){right, forward}, sizeof(float[2]));
}

EXPORT void xr_viewport(int side, int x, int y, int width, int height) {
    eyes[side] = (HolmEye){.x = x, .y = y, .width = width, .height = height};
}

EXPORT void xr_track(bool recentred) {
    tracking.recentred = recentred;
    memcpy(tracking.head, matrices[HEAD], sizeof tracking.head);
    for (int side = 0; side < 2; side++) memcpy(tracking.hands[side].ray, matrices[RAYS + side], sizeof matrices[0]);
    holm_headset_track(world, &tracking);
}

// Straight into the layer, which does its own antialiasing and cannot be copied into.
EXPORT void xr_draw(unsigned framebuffer, int width, int height, unsigned sheet) {
    for (int side = 0; side < 2; side++)
        eyes[side].view = holm_headset_view(world, matrices[EYES + side], matrices[LENSES + side]);
    HolmTarget target = {
        .framebuffer = framebuffer, .width = width, .height = height, .tier = holm_headset_tier(world)};
    holm_draw_eyes(painter, world, eyes, &target);
    holm_draw_wrist(painter, world, eyes, sheet);
}

// 0 while the board is closed.
EXPORT unsigned wrist_revision(void) {
    return holm_wrist(world)->open ? holm_wrist(world)->revision : 0;
}

EXPORT int wrist_size(bool height) {
    return height ? holm_wrist(world)->height : holm_wrist(world)->width;
}

EXPORT int wrist_count(void) {
    return holm_wrist(world)->count;
}

EXPORT int wrist_pointed(void) {
    return holm_wrist(world)->pointed;
}

EXPORT const char *slider_text(int index, bool reading) {
    const HolmSlider *slider = &holm_wrist(world)->sliders[index];
    return reading ? slider->reading : slider->label;
}

// Its x, y, length or share.
EXPORT float slider_number(int index, int which) {
    const HolmSlider *slider = &holm_wrist(world)->sliders[index];
    return (float[]){slider->x, slider->y, slider->length, slider->share}[which];
}
