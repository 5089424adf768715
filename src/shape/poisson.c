#include "shape/poisson.h"

#include "holm/random.h"

Dart poisson_dart(uint32_t seed, float spacing, int column, int row) {
    uint32_t rank = holm_hash(holm_hash(seed, (uint32_t)column), (uint32_t)row);
    vec2s cell = holm_v2((float)column + holm_chance(rank, 1), (float)row + holm_chance(rank, 2));
    return (Dart){glms_vec2_scale(cell, spacing), rank};
}

bool poisson_stays(uint32_t seed, float spacing, int column, int row) {
    Dart dart = poisson_dart(seed, spacing, column, row);
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            Dart other = poisson_dart(seed, spacing, column + across, row + down);
            if (!down && !across) continue;
            if (other.rank < dart.rank || glms_vec2_distance2(dart.at, other.at) >= spacing * spacing) continue;
            // Ranks only rise along a chain of darts, so it ends, and nearly always within a step or two.
            if (other.rank == dart.rank || poisson_stays(seed, spacing, column + across, row + down)) return false;
        }
    }
    return true;
}
