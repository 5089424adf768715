// What the rocks' files share: rocks.c says where they lie, and rocks_stone.c carves and paints them.
#ifndef PARTS_PROPS_ROCKS_H
#define PARTS_PROPS_ROCKS_H

#include "holm_kind.h"

typedef struct RockLook {
    vec3s color, side_color, moss_color;
    float moss, bevel, height;
} RockLook;

typedef enum RockDetail {
    ROCK_BEVELLED,
    ROCK_PLAIN,
    ROCK_SHADOW, // Plain, and closed underneath.
} RockDetail;

// Each stands on the origin of the mesh's pose, about 1 m in radius, and reaches a little below it.
// A boulder is split into leaning blocks; a stone is one rounder block.
void rocks_add_boulder(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail);
void rocks_add_stone(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail);

#endif
