// What things in the air share: one steering, and ways to find a place that will be seen. Steering runs in ticks of a
// fixed length and is shown between them, so a flight is the same at any frame rate.
#ifndef HOLM_FLIER_H
#define HOLM_FLIER_H

#include "holm/land.h"

#define HOLM_TICK (1.0f / 30)

// Add each step's dt to `now`, then steer once for each time that holm_tick is true.
typedef struct HolmTicker {
    double now, ticked;
} HolmTicker;

bool holm_tick(HolmTicker *ticker);

typedef struct HolmFlight {
    float speed;     // At most, in metres a second.
    float slows_in;  // Metres from its goal.
    float agility;   // How quickly it takes up a new course, per second: 1 is stately and 8 is darting.
    float clearance; // The height that it keeps above ground, cliffs and sea.
    float banking;   // Radians that it leans for each radian a second that it turns.
    float pitching;  // 0 to 1: how far its nose follows a climb or a dive.
    vec3s urge;      // A velocity added to the one that it wants: a whim, or its neighbours' pull.
    float roll;      // Radians added to its bank.
} HolmFlight;

enum { HOLM_MOST_KNOWN = 8 };

// Start one with `at`, and the rest zero.
typedef struct HolmFlier {
    vec3s at, velocity;
    float heading, bank;   // Radians: clockwise from north, and to the right.
    HolmPose before, pose; // At the last two ticks.
    int known[HOLM_MOST_KNOWN], known_count;
} HolmFlier;

// Notes the obstacles nearest to where it is, which it then swerves round. It looks at them all, so do it seldom.
void holm_flier_look_round(HolmFlier *flier, const HolmWorld *world);

// One tick toward a goal. It climbs over what lies ahead, and never goes into it.
void holm_flier_steer(HolmFlier *flier, const HolmWorld *world, const HolmFlight *flight, vec3s goal);

// Where it is now. It flies along z, with y up.
HolmPose holm_flier_pose(const HolmFlier *flier, const HolmTicker *ticker, float size);

// The height of the ground, or of high water where that is higher.
float holm_floor_at(const HolmWorld *world, vec2s at);

// Wanders smoothly within 1 of the origin on each axis, and never repeats. It changes course as `time` gains 1.
vec3s holm_waver(uint32_t seed, double time);

// A view's own space: z is ahead, and where z is 1, x and y are 1 at the right and top of a wide picture.
HolmPose holm_view_pose(vec3s eye, vec3s target, float fov);

// Whether neither land nor an obstacle hides a point from an eye.
bool holm_is_in_sight(const HolmWorld *world, vec3s eye, vec3s point);

// While growing: the home of a part's `index`th creature, on the ground. It takes `places` in turn; with none, it is by
// flowers, or failing them on green or dry ground, in the opening view.
vec3s holm_find_haunt(HolmWorld *world, const HolmPlaces *places, int index);

#endif
