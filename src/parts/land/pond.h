// What the files of the `pond` kind share.
#ifndef PARTS_LAND_POND_H
#define PARTS_LAND_POND_H

#include "holm_kind.h"

enum { SHORE_POINTS = 48, MOST_LILIES = 60 };

typedef struct Lily {
    vec2s home;
    HolmSpring x, z; // From home.
    float size;
    uint32_t seed;
} Lily;

typedef struct Pond {
    HolmPlacing placing;
    float radius, stretch, wobble, depth;
    HolmPondPaint paint;
    int lily_count;
    float lily_size, blooms, shyness, glow, rises;
    vec3s pad_color, petal_color;
    float level, stirred, scattered;

    int number, first_bone, lilies_grown;
    HolmPlaces shore;
    Lily lilies[MOST_LILIES];
    double last_rise;
} Pond;

// pond_lilies.c
void pond_grow_lilies(Pond *pond, HolmWorld *world);
void pond_step_lilies(Pond *pond, HolmWorld *world, float dt);
void pond_show_lilies(const Pond *pond, HolmWorld *world);

#endif
