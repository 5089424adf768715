// The sea. It is one level, which the shader and whatever floats both read; holm_water_height gives it for a place.
#ifndef HOLM_WATER_H
#define HOLM_WATER_H

#include "holm.h"
#include "holm/math.h"

// An island's coast is shaped for a sea at this height, so that its dry land is near 0 as other land is.
#define HOLM_USUAL_SEA_LEVEL (-1.0f)

typedef struct HolmTide {
    float mean;  // -INFINITY with no sea.
    float range; // The most that it rises above that, or falls below.
    float level; // Now.
    float wet;   // The height up to which sand is still wet.
} HolmTide;

// A sea sets `mean` and `range` as it claims, in the land stage, and the rest as it steps.
HolmTide *holm_tide(HolmWorld *world);

typedef struct HolmSea {
    vec3s shallow, middle, deep, foam;
    float middle_depth, deep_depth, softness, wobble, clarity;
    float foam_width, breakers, lap, net, crests, sparkle, mirror;
    float phase; // Of the waves. The shader multiplies it by whole numbers only.
    vec2s drift; // Wrapped to [0, 1).
} HolmSea;

void holm_show_sea(HolmWorld *world, const HolmSea *sea);

#endif
