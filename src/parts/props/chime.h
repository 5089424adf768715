// What the chime's files share. It is measured in metres at a scale of 1, and its crown hangs below the origin.
#ifndef PARTS_CHIME_H
#define PARTS_CHIME_H

#include "holm_kind.h"

// Its pendulums, which are also its bones. The crown carries all the others.
enum { CHIME_TUBES = 5, CHIME_CLAPPER = CHIME_TUBES, CHIME_CROWN, CHIME_BOBS };

static const float crown_drop = 0.27f, clapper_drop = 0.42f; // From the hook, and then from the crown.
static const float ring_radius = 0.165f, tube_radius = 0.04f, clapper_radius = 0.088f;

// Where a pendulum crosses the clapper's level, from where it does at rest.
typedef struct ChimeBob {
    vec2s offset, speed;
} ChimeBob;

typedef struct ChimeSwing {
    ChimeBob bobs[CHIME_BOBS];
    float owed; // Seconds that have passed and are not yet simulated.
    uint32_t ticks;
} ChimeSwing;

// In chime_swing.c. Where a tube or the clapper hangs from the crown, in x and z.
vec2s chime_pivot(int bob);

// Moves it on, and raises each tube's entry in `blows` to the speed at which it was struck, if it was.
void chime_swing(ChimeSwing *swing, vec2s wind, uint32_t seed, float dt, float blows[CHIME_TUBES]);

// In chime_body.c. The crook is built in the mesh's pose, and returns its hook in the world.
void chime_add_body(HolmMesh *mesh, int first_bone);
vec3s chime_add_crook(HolmMesh *mesh);

#endif
