// The ground's state, shared by the files that shape it and that ring it with ridges.
#ifndef PARTS_GROUND_H
#define PARTS_GROUND_H

#include "holm_kind.h"

typedef struct Ground {
    float radius, roll, wavelength, far_roll, patch_size, dryness, ridge_height;
    int ridges;
    vec3s color, deep_color, dry_color, ridge_color;
    HolmSoil soil;
} Ground;

void ground_grow_ridges(const Ground *ground, HolmWorld *world);

#endif
