// Routes over the land, for whatever walks: round obstacles, and clear of cliffs, steep slopes and deep water. A route
// is found on a grid that is laid round the walker afresh each time, so it suits land of any size. The
// running part's own obstacles are never in its way.
#ifndef HOLM_ROUTE_H
#define HOLM_ROUTE_H

#include "holm.h"
#include "holm/math.h"

// What a walker needs of the land.
typedef struct HolmBuild {
    float radius, height; // It passes under what is higher.
    float wades;          // The depth that it will enter.
    float steepest;       // Degrees.
} HolmBuild;

// The nearest place where it can stand, which may be `at` itself. If there is none anywhere, that too is `at`.
vec2s holm_nearest_footing(const HolmWorld *world, const HolmBuild *build, vec2s at);

// For a walker that is steered. Returns where a small move takes it: it slows as it nears what it cannot enter, and
// slides along that. From a place where it should not be, it can always move toward a better one.
vec2s holm_slide(const HolmWorld *world, const HolmBuild *build, vec2s at, vec2s move);

enum { HOLM_ROUTE_CORNERS = 24 };

typedef struct HolmRoute {
    vec2s at; // How far along it the walker has come. Set this first.
    vec2s goal;
    vec2s corners[HOLM_ROUTE_CORNERS];
    int count, next; // It has arrived when these are equal.
    bool goes_on;    // The corners end at the grid's edge, and the rest is found from there.
} HolmRoute;

// Working memory, about 150 KB. Ask for it while growing; it lasts until the part grows again.
typedef struct HolmRouter HolmRouter;
HolmRouter *holm_add_router(HolmWorld *world, const HolmBuild *build);

// Finds a way from the route's `at` to the goal, or to the nearest place to it that can be reached.
void holm_route_find(HolmRoute *route, HolmRouter *router, const HolmWorld *world, vec2s goal);

// Moves `at` this far along the route, or to its end.
void holm_route_follow(HolmRoute *route, HolmRouter *router, const HolmWorld *world, float distance);

#endif
