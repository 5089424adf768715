// What the noticeboard's files share. The model is measured in metres at a scale of 1, with the ground between its
// posts at the origin and its front toward z.
#ifndef PARTS_BOARD_H
#define PARTS_BOARD_H

#include "holm_kind.h"

enum { BOARD_WOOD = 0xb0703f, BOARD_INK = 0x4a2814, BOARD_TEAL = 0x3a9ca4, BOARD_CORAL = 0xe8604a, BOARD_BULBS = 4 };

static const float post_x = 1.3f, sill_y = 0.8f, lintel_y = 2.52f, face_z = 0.04f; // The planks fill these.
static const float ridge_y = 3.42f, roof_x = 1.68f, leaf_length = 0.23f;
static const vec3s words_at = {{0, 1.36f, 0.075f}}, hook_at = {{2.02f, 2.72f, 0.42f}};
static const vec2s words_size = {{1.8f, 0.9f}};

// A bevelled timber, whose grain runs up its height.
typedef struct BoardSlab {
    vec3s foot, size;
    float lean; // Degrees from upright, toward x.
    uint32_t hex;
} BoardSlab;

// In board_frame.c.
void board_add_slab(HolmMesh *mesh, const BoardSlab *slab, HolmRandom *random);
void board_add_frame(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random);

// In board_roof.c. The roof sags, and so stands this much higher at `x` than in its middle.
float board_roof_rise(float x);
vec3s board_bulb_at(int bulb);
void board_add_roof(HolmMesh *mesh, HolmRandom *random);

// In board_notices.c: all that is on the planks, front and back.
void board_add_notices(HolmMesh *mesh, const HolmWorld *world);

#endif
