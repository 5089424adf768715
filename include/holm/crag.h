// Crags: terraces, sea stacks and arches. The land is a heightfield and cannot overhang, so a crag's walls are a mesh.
// Its top is drawn as ground, and whatever stands, grows or walks there finds it in the land's heights.
#ifndef HOLM_CRAG_H
#define HOLM_CRAG_H

#include "holm.h"
#include "holm/math.h"

typedef struct HolmStone {
    vec3s color, second_color; // Of alternate strata.
    float overhang;            // Metres that the brow of a tall wall stands out over its waist.
    float strata;              // The thickness of one, in metres.
    float turf;                // How far turf hangs over the brow, in metres.
    float overgrown;           // The share of the brow that leaves tumble over.
} HolmStone;

// The rows for a HolmStone in a field called `stone`.
#define HOLM_STONE_DIALS(Type)                                                                                         \
    HOLM_DIAL(HOLM_COLOR, "rock_color", Type, stone.color, "The colour of cliffs.", .hex = 0xf5cf9a, .regrows = true), \
        HOLM_DIAL(HOLM_COLOR, "strata_color", Type, stone.second_color, "That of every other stratum.",                \
                  .hex = 0xdc9c6e, .regrows = true),                                                                   \
        HOLM_DIAL(HOLM_NUMBER, "overhang", Type, stone.overhang, "How far a cliff's brow stands out over its waist.",  \
                  .unit = "m", .value = 1, .max = 3, .regrows = true),                                                 \
        HOLM_DIAL(HOLM_NUMBER, "strata", Type, stone.strata, "The thickness of a stratum.", .unit = "m",               \
                  .value = 1.7f, .min = 0.5f, .max = 8, .regrows = true),                                              \
        HOLM_DIAL(HOLM_NUMBER, "overgrown", Type, stone.overgrown, "The share of the brow that leaves tumble over.",   \
                  .regrows = true),                                                                                    \
        HOLM_DIAL(HOLM_NUMBER, "turf", Type, stone.turf, "How far turf hangs over the brow.", .unit = "m",             \
                  .value = 0.7f, .min = 0.1f, .max = 2, .regrows = true)

typedef struct HolmCrag {
    vec2s at;
    vec2s size;    // From its middle to its end, and to its side.
    vec2s along;   // The direction of its length, of unit length.
    float top;     // The height of its middle,
    vec2s tilt;    // and how that rises with x and z.
    float taper;   // Metres by which its foot spreads beyond its brow.
    float opening; // Above 0 it is an arch, open beneath for this share of its height. Put a crag under each end.
    uint32_t seed;
    HolmStone stone;
} HolmCrag;

// In the land stage. Where other land is higher, that land wins.
void holm_add_crag(HolmWorld *world, const HolmCrag *plan);

#endif
