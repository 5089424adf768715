// Carrying the timeline over to a new recipe. If the cues that have begun are the same in both, they are not played
// again: that would put back the camera or the hour that one of them set, at each edit.
#ifndef WORLD_CARRY_H
#define WORLD_CARRY_H

#include "world/world.h"

typedef struct Carry {
    const HolmRecipe *from, *to;
    int begun; // How many of the new recipe's cues count as begun. With none, the timeline starts over.
} Carry;

Carry carry_plan(const HolmWorld *world, const HolmRecipe *recipe);

// Whether a dial of the new recipe's is left as its cue has made it. One that the recipe changes is not.
bool carry_keeps_dial(const Carry *carry, const HolmRecipePart *part, const HolmDial *dial);

// Once the world has its new parts: keeps the glides of those dials, and drops the rest.
void carry_timeline(const Carry *carry, HolmWorld *world, const Part *old_parts);

#endif
