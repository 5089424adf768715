// What the lantern's files share. The model is measured in metres at a scale of 1, with the post's foot at the origin
// and its arm along x.
#ifndef PARTS_LANTERN_H
#define PARTS_LANTERN_H

#include "holm_kind.h"

// Its bones, counted from the first: the chain's links from the top down, the lamp, and the pennant's rows.
enum {
    LINK_COUNT = 3,
    LAMP_BONE = LINK_COUNT,
    PENNANT_BONE,
    PENNANT_ROWS = 5,
    BONE_COUNT = PENNANT_BONE + PENNANT_ROWS,
};

static const float link_pitch = 0.085f;   // From where one link hangs to where the next does.
static const float flame_drop = 0.5f;     // Below the lamp's pivot.
static const float pennant_pitch = 0.16f; // From row to row.

static const uint32_t iron_hex = 0x3a3350, brass_hex = 0xe8b455;

// A squared beam, bent along a Bézier curve in the plane of x and y.
typedef struct Timber {
    vec2s from, via, to;
    float from_radius, to_radius; // Half its thickness.
} Timber;

// Where the pieces that move are fixed, in the world.
typedef struct LanternMounts {
    vec3s hook, top, roost;
    HolmPose pennant;
} LanternMounts;

// In lantern_timber.c. `along` runs from 0 to 1. A section is a pose for the mesh whose y follows the timber.
vec2s lantern_timber_point(const Timber *timber, float along);
float lantern_timber_radius(const Timber *timber, float along);
HolmPose lantern_timber_section(const HolmMesh *mesh, const Timber *timber, float along);
void lantern_add_timber(HolmMesh *mesh, const Timber *timber, int segments);

// In lantern_body.c: all that stands still.
LanternMounts lantern_add_body(HolmWorld *world, const HolmPlacing *placing);

// In lantern_wild.c: what the meadow adds to it.
void lantern_add_footing(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random);
void lantern_add_vine(HolmMesh *mesh, const Timber *post, HolmRandom *random);

// In lantern_hanging.c: all that is on bones.
void lantern_add_hanging(HolmWorld *world, int first_bone, vec3s light);

// A loop of rod in the plane of x and y, round the origin. `size` is from there to the rod's middle.
void lantern_add_loop(HolmMesh *mesh, vec2s size, float rod_radius);

// The painted, flared roof that both the lamp and the post wear, with its eaves at the origin.
void lantern_add_roof(HolmMesh *mesh, float radius, float height, int sides);

#endif
