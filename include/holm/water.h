// The sea and ponds. Each has a height that its shader and whatever floats both read, as holm_water_height gives it.
#ifndef HOLM_WATER_H
#define HOLM_WATER_H

#include "holm.h"
#include "holm/math.h"
#include "holm/scenery.h"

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

typedef struct HolmPond {
    vec2s low, high; // Its bounds.
    float level;
    HolmShape surface; // In the world's space. It reaches a little way under the bank.
} HolmPond;

// In the paths stage, once its bed is dug and `to_pond` is set. Returns its number, or -1 if growth has failed.
int holm_add_pond(HolmWorld *world, const HolmPond *pond);

// That of the pond that covers a place, without its waves; or -INFINITY.
float holm_pond_level(const HolmWorld *world, vec2s at);

typedef struct HolmPondPaint {
    vec3s shallow, deep, glint;
    float clarity, mirror, breeze;
} HolmPondPaint;

void holm_show_pond(HolmWorld *world, int pond, const HolmPondPaint *paint);

// Sends rings out over a pond, in place of the faintest that are there. A click's `strength` is 1.
void holm_stir_water(HolmWorld *world, vec2s at, float strength);

#endif
