// What the flowers' files share: flowers.c sows the drifts, and flowers_clump.c models a clump of stems.
#ifndef PARTS_PLANTS_FLOWERS_H
#define PARTS_PLANTS_FLOWERS_H

#include "holm_kind.h"

typedef enum FlowerSpecies {
    FLOWER_DAISY,
    FLOWER_POPPY,
    FLOWER_BUTTERCUP,
    FLOWER_CORNFLOWER,
    FLOWER_LUPIN,
    FLOWER_SPECIES_COUNT,
} FlowerSpecies;

typedef struct FlowerLook {
    float height, bloom, sway, glow;
    vec3s leaf_color;
} FlowerLook;

// A clump stands on the origin. Its petals are pale, and take their colour from an instance's tint.
void flowers_add_clump(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species);

// The same from afar: a dab where each head is. The dabs of all species but the lupin are alike.
void flowers_add_dabs(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species);

#endif
