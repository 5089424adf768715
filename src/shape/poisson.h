// A Poisson-disk pattern over the endless plane that can be asked about one cell at a time. Each cell is one
// spacing wide and holds one dart, which stays unless one of higher rank stays within the spacing. So no point depends
// on the region asked for.
#ifndef SHAPE_POISSON_H
#define SHAPE_POISSON_H

#include "holm/math.h"

typedef struct Dart {
    vec2s at;
    uint32_t rank; // Also serves as its seed.
} Dart;

Dart poisson_dart(uint32_t seed, float spacing, int column, int row);
bool poisson_stays(uint32_t seed, float spacing, int column, int row);

#endif
