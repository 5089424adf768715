// What the flowers' files share: flowers.c sows the drifts, flowers_bed.c plants each clump of stems, and
// flowers_clump.c models it.
#ifndef PARTS_PLANTS_FLOWERS_H
#define PARTS_PLANTS_FLOWERS_H

#include "holm_kind.h"

// Degrees. Things set this far apart round a middle never line up.
#define FLOWER_GOLDEN_ANGLE 137.5f

typedef enum FlowerSpecies {
    FLOWER_DAISY,
    FLOWER_POPPY,
    FLOWER_BUTTERCUP,
    FLOWER_CORNFLOWER,
    FLOWER_LUPIN,
    FLOWER_SPECIES_COUNT,
    FLOWER_MIXED = FLOWER_SPECIES_COUNT, // Only as the dial's value.
} FlowerSpecies;

typedef struct FlowerLook {
    float height, bloom, sway, glow;
    vec3s leaf_color;
} FlowerLook;

typedef struct Flowers {
    HolmScatter scatter;
    FlowerLook look;
    int species;
    vec3s color;
    float variety, stain, grass;
    uint8_t crowded_out[HOLM_MAX_PLACES]; // For each place in `at`, a bit for each of its clumps that has no room.
} Flowers;

typedef struct FlowerBed {
    HolmWorld *world;
    const Flowers *flowers;
    int models[FLOWER_SPECIES_COUNT], dabs; // Each is made when first needed.
    HolmPerch perches[FLOWER_SPECIES_COUNT];
} FlowerBed;

FlowerBed flowers_bed(HolmWorld *world, const Flowers *flowers);

// `chance` is in [0, 1). Some species are commoner than others.
FlowerSpecies flowers_species_by_chance(float chance);

void flowers_plant(FlowerBed *bed, FlowerSpecies species, const HolmSpot *spot);

// Shortens the grass, and stains the ground by `strength` of the dial's amount.
void flowers_mark_ground(const FlowerBed *bed, FlowerSpecies species, vec2s at, float radius, float strength);

// A clump stands on the origin. Its petals are pale, and take their colour from an instance's tint.
void flowers_add_clump(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species);

// The same from afar: a dab where each head is. The dabs of all species but the lupin are alike.
void flowers_add_dabs(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species);

// The top of the head that is best to sit on, in the clump's own space.
HolmPerch flowers_perch(const FlowerLook *look, FlowerSpecies species);

#endif
