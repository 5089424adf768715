// The visitor, as parts see them: where they look from, what their hands are doing, and what to tell them.
#ifndef HOLM_VISITOR_H
#define HOLM_VISITOR_H

#include "holm.h"
#include "holm/math.h"

typedef struct HolmViewer {
    vec3s eye, target;
    float fov;         // Degrees from top to bottom of a wide picture. A tall one opens up, so as to keep the subject.
    vec3s opening_eye; // Where the world opens, which scatters keep clear.
    vec3s opening_target;
} HolmViewer;

// The camera writes this, and the rest read it.
HolmViewer *holm_viewer(HolmWorld *world);

// What the visitor has done since it was last taken. Drags are in picture heights, rightward and downward.
typedef struct HolmGesture {
    vec2s turn;  // One finger, or the main button.
    vec2s slide; // Two fingers, or another button.
    float zoom;  // The logarithm of the change in distance.
    bool keys[HOLM_KEY_COUNT];
    bool touch; // The last pointer was a finger.
    bool goes_home;
    bool has_focus;
    vec3s focus;               // Where a double click landed.
    const HolmNamedView *view; // A view that the host asked for.
} HolmGesture;

HolmGesture holm_take_gesture(HolmWorld *world);

// Offers a hint for this step. The text must be a literal.
void holm_offer_hint(HolmWorld *world, const char *text);

// Fixes the tier, or with `automatic` leaves it to the pace of the frames.
void holm_ask_quality(HolmWorld *world, bool automatic, HolmTier tier);

#endif
