// For each material: its parameters, and the indices that it runs over.
#ifndef DRAW_MATERIALS_H
#define DRAW_MATERIALS_H

#include "draw/painter.h"

typedef enum Pass { PASS_PICTURE, PASS_MIRROR, PASS_SHADOW, PASS_INK, PASS_LATE, PASS_LATE_INK } Pass;

typedef struct Indices {
    LayoutId layout;
    int first, count;
} Indices;

typedef struct Handling {
    const char *name; // For profilers.
    Indices (*prepare)(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass);
    bool two_sided, is_inked, is_cut_out, blends;
} Handling;

static inline const Tier *tier_of(const Frame *frame, const Item *item) {
    return item->mirrored ? frame->mirror.view.tier : frame->view.tier;
}

extern const Handling handlings[MATERIAL_COUNT];

#endif
