// Walking on planted feet. The legs are in two groups that step by turns, so it serves two legs as well as six. Tell
// the gait where the walker is; it moves the feet and gives the plane that they stand on. Set the body on that, and
// bend each leg to its foot.
#ifndef HOLM_GAIT_H
#define HOLM_GAIT_H

#include "holm.h"
#include "holm/math.h"

enum { HOLM_MAX_LEGS = 8 };

// Two bones, in the body's space. It may as well be an arm.
typedef struct HolmLimb {
    vec3s root;
    vec3s rest;     // Where its tip usually is. A foot stands under this.
    vec3s knee_way; // The side to which the joint sticks out.
    float upper, lower;
    float least_bend, most_bend; // Of the joint: degrees from straight.
    float sweep;                 // Degrees that the line from root to tip may turn from its rest.
} HolmLimb;

// Poses both bones so that the tip is at `target`, in the world, or as near as the joints allow. Each bone runs up its
// own y from its origin, with its x on the outside of the bend. The body may be scaled, but not stretched.
void holm_limb_reach(const HolmLimb *limb, const HolmPose *body, vec3s target, HolmPose bones[2]);

// Lengths are at a scale of 1.
typedef struct HolmLegs {
    int count;
    HolmLimb limbs[HOLM_MAX_LEGS]; // The even ones step together, and so do the odd.
    float stride;                  // The farthest that the body moves over a planted foot.
    float lift;                    // The height of a step's arc.
    float longest_step;            // Seconds. Steps quicken from this as they must.
    float flight;                  // For running: the share of a step, up to a half, with no foot down.
} HolmLegs;

typedef struct HolmFoot {
    vec3s at;
    vec2s from;  // Where it last stood.
    vec2s place; // Where it would stand if the walker stopped now.
    bool is_down;
    bool landed; // In this step of time.
    float swung; // How far through its arc it is, from 0 to 1.
} HolmFoot;

typedef struct HolmGait {
    HolmFoot feet[HOLM_MAX_LEGS];
    int group;                 // That which is stepping, or stepped last.
    float progress;            // Of its step, from 0 to 1.
    float rate;                // Steps a second.
    float flight, last_flight; // Of this step, and of the one before.
    bool is_stepping;
    HolmPose ground; // The walker's pose, set on the plane of its feet and tilted with it.
} HolmGait;

// `walker` is upright, and may be turned and scaled; its height is ignored. This one puts every foot down under it.
void holm_gait_stand(HolmGait *gait, const HolmLegs *legs, const HolmWorld *world, const HolmPose *walker);
void holm_gait_step(HolmGait *gait, const HolmLegs *legs, const HolmWorld *world, const HolmPose *walker, float dt);

#endif
