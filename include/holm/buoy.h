// A long body that floats: a log, a boat. It trails the water that is drawn, rocks, wanders about its place, and lies
// on the ground where there is too little water or none. Build it along x, with its waterline at the origin.
#ifndef HOLM_BUOY_H
#define HOLM_BUOY_H

#include "holm.h"
#include "holm/math.h"

typedef struct HolmBuoy {
    // Fill these in while growing, and leave the rest zero. Lengths are in metres at a scale of 1.
    vec2s home;
    vec2s along; // The direction of its length, of unit length.
    float scale;
    float half_length;
    float draft;     // From its waterline down to its keel.
    float freeboard; // Neither tide nor dunking puts its waterline farther under than this.
    float roam;      // How far it wanders from home, along each axis.
    float rocking;   // The most degrees that it rolls by itself. It pitches less.
    float heel;      // The degrees that it lies over when aground.
    uint32_t seed;

    HolmPose pose; // For its bone.
    float roll;    // Degrees.
    HolmSpring felt, heave, tip;
    bool launched;
} HolmBuoy;

void holm_buoy_step(HolmBuoy *buoy, const HolmWorld *world, float dt);

// Shoves it under, and tips it toward `at`.
void holm_buoy_dunk(HolmBuoy *buoy, vec3s at);

// A wave from -1 to 1 of three sines, the main one taking about `period` seconds. Each seed has its own pace and start.
float holm_swell(const HolmWorld *world, uint32_t seed, double period);

// While growing: the place on the near side of the opening view that has `room`, where there is sand `height` above
// the sea's mean. `aside` is metres to the right for each metre ahead. With no sea, it lies by what the view looks at.
vec2s holm_find_shore(HolmWorld *world, float height, float aside, float room);

#endif
