// What parts grow for drawing. The world culls it, picks its detail and merges its draws, so a kind that holds still
// needs no `show`. The ways in are one-off props, instances of a model, puffs of leaves, and impostors.
#ifndef HOLM_SCENERY_H
#define HOLM_SCENERY_H

#include "holm.h"
#include "holm/mesh.h"

// ---- Props: built in the world's own space, and merged with every other part's into one draw.

// The builder, with a fresh pose and brush.
HolmMesh *holm_props(HolmWorld *world);

// Returns the first of `count` new bones. Build what a bone carries round its pivot at the origin, and give the bone
// its pose in the world with holm_show_bone. `within` and `reach` are a sphere that holds it however it moves.
int holm_add_bones(HolmWorld *world, int count, vec3s within, float reach);

// From `step`: leaves all the running part's props out of every frame, or puts them back.
void holm_hide_props(HolmWorld *world, bool hidden);

// ---- Models: built once round the origin and drawn many times, in one draw per level of detail in sight.

typedef struct HolmShape {
    int first, count; // Indices.
    float radius;     // From the origin, sway included.
} HolmShape;

// Begin returns the builder, with a fresh pose and brush; end returns what was built since.
HolmMesh *holm_shape_begin(HolmWorld *world);
HolmShape holm_shape_end(HolmWorld *world);

enum { HOLM_MAX_LEVELS = 3 };

typedef struct HolmModel {
    // From fine to coarse. Each serves `until` this many metres at scale 1 on the high tier, and less far on the
    // others. An instance shrinks away as it nears the end of the last.
    struct {
        HolmShape shape;
        float until;
    } levels[HOLM_MAX_LEVELS];
    HolmShape caster; // A coarse, closed shape for its shadow; none if empty.
    bool two_sided;
    bool is_backdrop; // It stands beyond the land, and is drawn after it.
    int yield;        // The world fills in its kind's.
} HolmModel;

int holm_add_model(HolmWorld *world, const HolmModel *model);

// The pose may turn and stretch along its own axes, but not shear or mirror. `tint` multiplies the colours of vertices
// whose brush had `tint`.
void holm_add_instance(HolmWorld *world, int model, const HolmPose *pose, vec3s tint);

// Adds a member of a swarm: an instance that moves, by holm_show_member, and stays within a sphere. Returns its number.
// A vertex is part of a wing if its brush's `blend` is above 0, which then runs up to 1 at the wing's tip.
int holm_add_member(HolmWorld *world, int model, vec3s tint, vec3s within, float reach);

// ---- Foliage: every puff in the world shares a few draws.

typedef enum HolmSprig {
    HOLM_SPRIG_BROAD,
    HOLM_SPRIG_FINE,
    HOLM_SPRIG_BLOSSOM,
    HOLM_SPRIG_NEEDLES,
    HOLM_SPRIG_COUNT,
} HolmSprig;

// Leaves run through three colours, from the foot of a crown to its top.
typedef struct HolmLeaves {
    HolmSprig sprig;
    float sprig_size; // Half the width of a card, near the eye.
    vec3s low, middle, high;
    float droop;       // 0 to 1: how far sprigs hang, and the sides of a puff sag.
    float airiness;    // 0 to 1: how far sprigs stray from the body of a puff.
    float dapple;      // 0 to 1: how much one leaf differs from the next.
    float backlight;   // 0 to 1: how brightly the rim shines against the light.
    float matcap;      // 0 to 1: how far the colours follow a painted sphere that faces the eye, instead of height.
    float fruit;       // 0 to 1: how thickly it bears flowers (broad sprigs) or berries (fine ones),
    vec3s fruit_color; // and their colour.
} HolmLeaves;

// A ball of leaf cards whose normals point out of it and out of the crown that it belongs to.
typedef struct HolmPuff {
    vec3s at;
    float radius;
    float squash; // Its height over its width, up to 4. 0 means 1.
    vec3s crown;  // The middle of the whole tree or bush,
    float crown_radius;
    float sway; // Metres that it moves in a wind of 1, as the brush's.
    uint32_t seed;
    HolmLeaves leaves;
} HolmPuff;

void holm_add_puff(HolmWorld *world, const HolmPuff *puff);

// ---- Impostors: trees that nobody can come near, as pictures. They all share one draw.

// Paints a tree that stands on the origin. Each puff needs its `squash`. Returns the picture's number, or -1 if the
// world has no room for another.
int holm_add_likeness(HolmWorld *world, HolmShape wood, const HolmPuff *puffs, int count);

// `scale` is across and up, and mirrors it if the first is negative. `crown` is one puff straight above the foot that
// stands for all its leaves: it casts the shadow and gives the colours, with the bark's as `fruit_color`.
void holm_add_impostor(HolmWorld *world, int number, vec3s foot, vec2s scale, const HolmPuff *crown);

#endif
