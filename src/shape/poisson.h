// A Poisson-disk pattern over the endless plane that can be asked about one cell at a time. Each cell is one
// spacing wide and holds one dart a round, which stays unless one of an earlier round or a higher rank stays within the
// spacing. So no point depends on the region asked for, and later rounds only fill gaps.
#ifndef SHAPE_POISSON_H
#define SHAPE_POISSON_H

#include "holm/math.h"

typedef struct Poisson {
    uint32_t seed;
    float spacing;
} Poisson;

typedef struct Dart {
    vec2s at;
    uint32_t rank; // Also serves as its seed.
} Dart;

Dart poisson_dart(const Poisson *pattern, int column, int row, int round);
bool poisson_stays(const Poisson *pattern, int column, int row, int round);

#endif
