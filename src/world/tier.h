// What each quality tier draws, and the governor that picks one by the pace of the frames. A tier changes only how
// much is drawn, never what is grown, so it can change on any frame.
#ifndef WORLD_TIER_H
#define WORLD_TIER_H

#include "holm.h"

typedef struct Tier {
    float grass_density;         // Against the dial's.
    float grass_near, grass_far; // Metres: it thins from one and has melted into the ground by the other.
    float detail;                // Multiplies the distances of models' levels.
    float sprig_angle;           // Radians: no card of leaves looks smaller than this, from its middle to its edge.
    int ground_cells;            // Along the side of a tile; even.
    int shadow_size;
    float shadow_reach; // Against the dial's.
    int samples;
    float mirror_scale; // Of a reflection, against the picture.
    float least_mirror; // The share of the picture that a pond must span to have one.
} Tier;

extern const Tier tiers[3], mirror_tiers[3];

typedef struct Governor {
    bool automatic;
    HolmTier fixed;
    int rung;       // On the ladder of tiers and scales; 0 is the best.
    int ceiling;    // The best rung that has not proved too slow,
    float patience; // and the seconds of smooth frames after which the one above is tried again.
    float smooth_for;
    float frames[15]; // Their lengths, since the last verdict.
    int count;
} Governor;

Governor governor_new(void);
void governor_watch(Governor *governor, float frame_seconds);

#endif
