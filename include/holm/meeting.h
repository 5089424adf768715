// Where parts meet. One offers something as it grows, and one of a later stage finds it, without knowing who offered.
#ifndef HOLM_MEETING_H
#define HOLM_MEETING_H

#include "holm.h"
#include "holm/math.h"

typedef enum HolmPerchType {
    HOLM_BLOOM, // A flower.
    HOLM_FEED,  // Where a bird finds food.
    HOLM_ROOST, // Where one can sit and look about.
    HOLM_HANG,  // Inside a limb, with clear air below it and leaves above: where a cord can be tied.
    HOLM_COVER, // On top of that limb, out of the rain.
    HOLM_HOOK,  // Where something can hang, with room to swing.
} HolmPerchType;

// Somewhere that a flier can settle.
typedef struct HolmPerch {
    HolmPerchType type;
    vec3s at;
    float sway; // It is this many times holm_wind_at from `at`.
} HolmPerch;

void holm_offer_perch(HolmWorld *world, const HolmPerch *perch);

// Every perch on offer. A part may keep an index into them until it grows again.
int holm_perches(const HolmWorld *world, const HolmPerch **perches);

// The foot of a tree that the visitor can come near.
typedef struct HolmTrunk {
    vec3s at;
    float girth; // Its radius, above the flare.
    vec3s bark, fleck;
    vec3s crown; // The middle of its leaves,
    float crown_radius;
    vec3s leaf;                   // and their colour.
    int first_perch, perch_count; // Those on its limbs, among holm_perches.
} HolmTrunk;

void holm_offer_trunk(HolmWorld *world, const HolmTrunk *trunk);
int holm_trunks(const HolmWorld *world, const HolmTrunk **trunks);

#endif
