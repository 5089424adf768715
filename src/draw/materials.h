// For each material: its parameters, and the indices that it runs over.
#ifndef DRAW_MATERIALS_H
#define DRAW_MATERIALS_H

#include "draw/painter.h"

typedef enum Pass { PASS_PICTURE, PASS_SHADOW, PASS_INK } Pass;

typedef struct Indices {
    LayoutId layout;
    int first, count;
} Indices;

typedef struct Handling {
    const char *name; // For profilers.
    Indices (*prepare)(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass);
    bool two_sided, is_inked;
} Handling;

extern const Handling handlings[MATERIAL_COUNT];

#endif
