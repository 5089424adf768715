// What the route finder asks of the land.
#ifndef WORLD_ROUTE_H
#define WORLD_ROUTE_H

#include "world/world.h"

// A walker's middle must stay `radius` from this segment.
typedef struct Footprint {
    vec2s a, b;
    float radius;
} Footprint;

// False if the obstacle is farther than `within` from `near` in x or z, if the walker passes under it,
// or if it is the walker's own.
bool route_footprint(const HolmWorld *world, const HolmBuild *build, const Obstacle *obstacle, vec2s near, float within,
                     Footprint *footprint);

// Roughly how many metres it is to land that will not do, whatever stands on it. It is negative on such land.
float route_room_on_land(const HolmWorld *world, const HolmBuild *build, vec2s at);

static inline bool route_land_is_fit(const HolmWorld *world, const HolmBuild *build, vec2s at) {
    return route_room_on_land(world, build, at) > 0;
}

#endif
