// The ground's state, shared by the files that shape it, ring it with ridges, and make an island of it.
#ifndef PARTS_GROUND_H
#define PARTS_GROUND_H

#include "holm_kind.h"

typedef enum Edge { HORIZON, FRAY } Edge;

typedef struct Ground {
    float radius, roll, wavelength, far_roll, patch_size, dryness, ridge_height;
    int edge, ridges;
    bool ragged;
    vec3s ridge_color;
    HolmSoil soil;

    HolmPlaces coast;
    float island, coves, beach, shallows, cliff_height;
    int terraces, stacks, islets;
    bool arch;
    HolmStone stone;

    const HolmKind *sea_kind; // Of the sea that a coast brings with it, in a world that has none.
    void *sea;
} Ground;

// Heights on a square lattice about the origin, which blend smoothly onto the land's cells.
typedef struct Lattice {
    float *values;
    int half, side; // Points from the middle to the edge, and along a side.
    float step;
} Lattice;

Lattice ground_lattice(HolmWorld *world, float reach, float step);

// Fills one number for each cell. Cells beyond the lattice take its edge's.
float *ground_blend_lattice(HolmWorld *world, const Lattice *lattice);

typedef struct Island {
    HolmPlaces coast;
    vec2s middle, half_size;
    float hand; // 1 or -1: the side, east or west, that has the cliffs. The cove is on the other.
} Island;

Island ground_outline_island(const Ground *ground, uint32_t seed);
void ground_sink_island(const Ground *ground, HolmWorld *world, const Island *island);
void ground_grow_cliffs(const Ground *ground, HolmWorld *world, const Island *island);
void ground_grow_islets(const Ground *ground, HolmWorld *world, float size);
void ground_grow_ridges(const Ground *ground, HolmWorld *world);
void ground_grow_underside(const Ground *ground, HolmWorld *world);

#endif
