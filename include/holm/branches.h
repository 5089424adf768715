// Branches by space colonisation (Runions, Lane and Prusinkiewicz, 2007): shoots grow toward points that stand for
// light, and fork where those pull different ways. The same habit always grows the same branches.
#ifndef HOLM_BRANCHES_H
#define HOLM_BRANCHES_H

#include "holm/mesh.h"

enum { HOLM_MAX_JOINTS = 512, HOLM_MAX_LURES = 256 };

// How a plant grows. It stands on the origin, and lengths are in metres.
typedef struct HolmHabit {
    const vec3s *lures; // Where it is to reach. Those past HOLM_MAX_LURES are ignored.
    int lure_count;
    vec3s leader; // The trunk grows to here before it heeds them,
    float bole;   // and bears no limb below this height.
    float step;   // The length of a shoot; above 0. About a twentieth of the height suits.
    float girth;  // The trunk's radius.
    float crook;  // 0 to 1: how far the wood wanders.
    float vase;   // 0 to 1: how far limbs prefer to leave low and climb, rather than to leave late and lie level.
    uint32_t seed;
} HolmHabit;

typedef struct HolmJoint {
    vec3s at;
    float radius;
    int parent; // Always an earlier joint; -1 at the foot.
    int heir;   // The child that carries the limb on; 0 at a tip.
} HolmJoint;

typedef struct HolmBranches {
    HolmJoint joints[HOLM_MAX_JOINTS];
    int count;
} HolmBranches;

void holm_branches_grow(HolmBranches *branches, const HolmHabit *habit);

// How branches are built.
typedef struct HolmWood {
    int sides;       // Of the trunk. Thinner limbs have fewer.
    int roots;       // That show above the ground.
    float thinnest;  // Limbs that begin thinner than this share of the trunk are left out.
    float tolerance; // Metres that a tube may stray from its limb, to save rings.
    float sway;      // Metres that it moves in a wind of 1,
    float height;    // this far from its foot.
} HolmWood;

// Smooth tubes in the mesh's pose and brush, flared at the foot and sunk below it.
void holm_mesh_branches(HolmMesh *mesh, const HolmBranches *branches, const HolmWood *wood);

// The sway of the wood at a point, for what it carries there.
float holm_wood_sway(const HolmWood *wood, vec3s at);

#endif
