// What the hut's files share. The model is measured in metres at a scale of 1, with the middle of its floor at the
// origin and its door toward z.
#ifndef PARTS_HUT_H
#define PARTS_HUT_H

#include "holm_kind.h"

static const float wall_radius = 1.22f, wall_height = 1.85f, porch_end = 2.3f;
static const vec3s hut_lamp = {{-1.62f, 1.3f, 2.42f}}, hut_mast = {{3.1f, 1.9f, 1.1f}};
static const uint32_t trim_hex = 0xffecb8, cloth_hex = 0x2fb5c4, flame_hex = 0xffc84a;

// A strip of cloth that hangs from `top`, faces z and is seen from both sides. Its widths are from middle to edge.
void hut_add_cloth(HolmMesh *mesh, vec3s top, float drop, float top_width, float hem_width);

// Takes up a brush of this colour with a darker grain.
void hut_paint(HolmMesh *mesh, vec3s color);

// In hut_cabin.c: the walls, and the roof on them.
void hut_add_cabin(HolmMesh *mesh, vec3s paint, vec3s thatch, HolmRandom *random);

// In hut_porch.c: all that they stand on, and what is kept there.
void hut_add_porch(HolmMesh *mesh, HolmWorld *world, vec3s paint, HolmRandom *random);

#endif
