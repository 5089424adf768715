#include "shape/poisson.h"

#include "holm/random.h"

Dart poisson_dart(const Poisson *pattern, int column, int row, int round) {
    uint32_t rank = holm_hash(holm_hash(pattern->seed + (uint32_t)round, (uint32_t)column), (uint32_t)row);
    vec2s cell = holm_v2((float)column + holm_chance(rank, 1), (float)row + holm_chance(rank, 2));
    return (Dart){glms_vec2_scale(cell, pattern->spacing), rank};
}

bool poisson_stays(const Poisson *pattern, int column, int row, int round) {
    Dart dart = poisson_dart(pattern, column, row, round);
    for (int earlier = 0; earlier <= round; earlier++) {
        for (int i = 0; i < 9; i++) {
            int across = i % 3 - 1, down = i / 3 - 1;
            bool is_peer = earlier == round;
            Dart other = poisson_dart(pattern, column + across, row + down, earlier);
            if (is_peer && ((!down && !across) || other.rank < dart.rank)) continue;
            if (glms_vec2_distance2(dart.at, other.at) >= pattern->spacing * pattern->spacing) continue;
            // Along a chain of darts rounds only fall and ranks only rise, so it ends, nearly always in a step or two.
            if ((is_peer && other.rank == dart.rank) || poisson_stays(pattern, column + across, row + down, earlier))
                return false;
        }
    }
    return true;
}
