// What the rocks' files share: rocks.c says where they lie, rocks_stone.c carves them and rocks_paint.c paints them.
#ifndef PARTS_PROPS_ROCKS_H
#define PARTS_PROPS_ROCKS_H

#include "holm/hull.h"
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

// A point on a block's surface, with the colour of the bare stone there.
typedef struct RockPoint {
    vec3s at, normal, color;
} RockPoint;

// How one block has weathered.
typedef struct RockWeather {
    vec3s moss_color;
    float moss;  // 0 to 1.
    vec3s crown; // The middle of its top.
    vec3s damp;  // Of unit length, and roughly up: moss caps the block from this side.
    float drape; // Metres down from the crown that moss can reach.
    float shift; // Of its patches, so that no two blocks match.
} RockWeather;

// Adds a convex face of at most HOLM_CARVING_CUTS corners.
void rocks_paint_face(HolmMesh *mesh, const RockWeather *weather, const RockPoint *corners, int count);

// Adds a crooked crack, which starts at a face's edge and dies out at `to`.
void rocks_paint_crack(HolmMesh *mesh, const RockWeather *weather, RockPoint from, vec3s to);

#endif
