// A frame's sheets: one strip of triangles, in which doubled corners join each sheet to the next.
#ifndef WORLD_SHEETS_H
#define WORLD_SHEETS_H

#include "holm_kind.h"

enum { MAX_SHEET_CORNERS = 800, MAX_NEAR_PICTURES = 32 };

typedef struct SheetCorner {
    vec3s at;
    vec2s uv; // In the picture, from its top left.
    int8_t normal[4];
    uint8_t paper[4];  // and its opacity
    uint8_t ink[4];    // Multiplies the picture, and its opacity.
    int16_t picture;   // `draw` swaps this for the layer that holds it,
    int16_t region[3]; // and fills in its width, height and top row there.
} SheetCorner;

typedef struct Sheets {
    SheetCorner corners[MAX_SHEET_CORNERS];
    int near[MAX_NEAR_PICTURES]; // The pictures whose pixels are wanted.
    int corner_count, near_count;
} Sheets;

// NULL if there is no such picture.
const HolmPictureInfo *world_picture(const HolmWorld *world, int picture);

static inline bool picture_is_lettering(const HolmPictureInfo *info) {
    return info->role != HOLM_PROJECT_PICTURE && info->role != HOLM_SKETCH_PICTURE;
}

#endif
