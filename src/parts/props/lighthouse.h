// What the lighthouse's files share. The model is measured in metres at a scale of 1, with the middle of the tower's
// foot at the origin, its door toward z and the keeper's lean-to toward x.
#ifndef PARTS_LIGHTHOUSE_H
#define PARTS_LIGHTHOUSE_H

#include "holm_kind.h"

enum { LENS_BONE, VANE_BONE, BONE_COUNT };

static const float lamp_height = 6.5f, vane_height = 8.55f;

// An enum, so that tables can name them.
enum {
    WHITE = 0xfff6e4,
    PLASTER = 0xffe8bc,
    IRON = 0x46487c,
    BRASS = 0xf8c048,
    GLASS = 0xffcc40,
    STONE = 0xc0b0b0,
    PALE_STONE = 0xe8d8c4,
    MORTAR = 0x84748c,
    BRICK = 0xd88460,
    TEAL = 0x2f9ca8,
    WOOD = 0xc08450,
};

// In lighthouse_tower.c.
HolmBrush lighthouse_weathered(vec3s color);
void lighthouse_add_tower(HolmMesh *mesh, vec3s paint, HolmRandom *random);
void lighthouse_add_moving(HolmMesh *mesh, int first_bone);

// In lighthouse_home.c: the door, the windows and the lean-to.
void lighthouse_add_door(HolmMesh *mesh);
void lighthouse_add_window(HolmMesh *mesh, float size);
void lighthouse_add_lean_to(HolmMesh *mesh, HolmRandom *random);

// A convex outline in x and y, of up to five corners listed anticlockwise, made solid from `-depth` to `depth` in z.
void lighthouse_add_slab(HolmMesh *mesh, const vec2s *outline, int count, float depth);

#endif
