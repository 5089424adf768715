// What the ferns' files share. A plant is measured in metres at a scale of 1, with its root at the origin.
#ifndef PARTS_FERNS_H
#define PARTS_FERNS_H

#include "holm_kind.h"

typedef enum FernSpecies { FERN_FERN, FERN_TARO, FERN_BROMELIAD, FERN_MIXED } FernSpecies;

typedef struct FernLook {
    vec3s color, tip_color, heart_color;
} FernLook;

// In ferns_leaves.c. For a shadow, each leaf is a plain strip.
void ferns_add_plant(HolmMesh *mesh, const FernLook *look, FernSpecies species, bool for_shadow);

#endif
