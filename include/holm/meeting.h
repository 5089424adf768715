// Where parts meet. One offers something as it grows, and one of a later stage finds it, without knowing who offered.
#ifndef HOLM_MEETING_H
#define HOLM_MEETING_H

#include "holm.h"
#include "holm/math.h"

typedef enum HolmPerchType { HOLM_BLOOM } HolmPerchType;

// Somewhere that a flier can settle.
typedef struct HolmPerch {
    HolmPerchType type;
    vec3s at;
    float sway; // It is this many times holm_wind_at from `at`.
} HolmPerch;

void holm_offer_perch(HolmWorld *world, const HolmPerch *perch);

// Every perch on offer. A part may keep an index into them until it grows again.
int holm_perches(const HolmWorld *world, const HolmPerch **perches);

#endif
