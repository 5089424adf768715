// Everything that parts have grown for drawing, in the form that `draw` uploads and the frame culls.
#ifndef WORLD_SCENERY_H
#define WORLD_SCENERY_H

#include "base/memory.h"
#include "holm_kind.h"

enum {
    FOLIAGE = -1,    // In place of a model,
    IMPOSTOR = -2,   // as is this.
    BLOCK_SIZE = 16, // Instances grown one after another lie close together, so they are culled in blocks first.
    MAX_INSTANCES = 500000,
};

// Four texels of the instance texture. Their meaning is in solid.glsl and foliage.glsl.
typedef struct Instance {
    float texels[4][4];
} Instance;

typedef struct Sphere {
    vec3s at;
    float radius;
} Sphere;

typedef struct Standing {
    Sphere bounds;
    int model;
    float size;  // A model's scale, or a puff's radius.
    float sprig; // A puff's sprig size.
    bool moves;  // Anywhere within its bounds.
} Standing;

// Detail finer than this, in metres, is lost in a rough run.
#define ROUGH_CELL 0.075f

// One part's stretch of the merged props.
typedef struct PropRun {
    int first, count;
    int rough_first, rough_count; // Its stand-in for shadows and reflections.
    vec3s low, high;
    bool opens, is_hidden;
    int part;
} PropRun;

typedef struct Bone {
    float rows[3][4];
} Bone;

// The box that holds what a bone carries, in its own space.
typedef struct Load {
    vec3s low, high;
} Load;

// A picture of a tree from the side, for impostors. Its texels' meaning is in impostor.glsl.
enum { LIKENESS_SIZE = 256, MAX_LIKENESSES = 64 };
typedef struct Likeness {
    uint8_t (*texels)[4];
    float side;       // Of the square that it shows, in metres. The foot of the tree is in the middle of its base.
    float neck;       // Below this share of that there is only the trunk,
    float half_trunk; // which takes this share to either side;
    float half_crown; // above it, the crown takes this.
} Likeness;

typedef struct Scenery {
    HolmMesh props, shapes;
    LIST(PropRun) runs;
    LIST(HolmModel) models;
    LIST(Instance) instances;
    LIST(Standing) standings; // One for each instance.
    LIST(Sphere) blocks;
    LIST(Bone) bones;
    LIST(Load) loads; // One for each bone.
    LIST(HolmPerch) perches;
    LIST(HolmTrunk) trunks;
    LIST(HolmSocket) sockets;
    LIST(Likeness) likenesses;
    int first_moved, end_moved; // The instances that this frame has moved lie between these.
    PropRun open_run;
    int run_first_vertex, shape_first_index, shape_first_vertex;
} Scenery;

HolmPose instance_pose(const Instance *instance);
void scenery_add(HolmWorld *world, const Instance *instance, const Standing *standing);

// These bracket each part's growth, and the whole of it.
void scenery_begin_part(Scenery *scenery);
void scenery_end_part(HolmWorld *world);
void scenery_finish(HolmWorld *world);

void scenery_release(Scenery *scenery);
size_t scenery_bytes(const Scenery *scenery);

#endif
