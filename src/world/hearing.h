// What the parts have sounded, as it reaches the visitor's ears.
#ifndef WORLD_HEARING_H
#define WORLD_HEARING_H

#include "holm_kind.h"

typedef struct Sounded {
    HolmHeardEvent event;
    double time;
} Sounded;

typedef struct Hearing {
    HolmMix mix;
    HolmTheme theme;
    vec3s ears, right;
    bool is_placed_by_host;
    HolmBearing powers[HOLM_VOICE_COUNT];   // Squares, summed over this step. `far` is weighted by them.
    Sounded events[HOLM_MOST_HEARD_EVENTS]; // A ring, so that with nobody listening the oldest are forgotten.
    uint32_t sounded, taken;
    double listened_at;
} Hearing;

// Before the parts step.
void hearing_begin(HolmWorld *world);

#endif
