// A* on a grid round the walker, pulled taut afterwards. The land is looked at only where the search goes.
#include "world/route.h"

#include <string.h>

enum { SIDE = 120, CELLS = SIDE * SIDE, MOST_VISITS = 7000 };
static const float cell_width = 0.35f;
static const float slack = 0.42f; // A place that a walker just fits may be this far from any free cell's middle.
static const float haste = 1.2f;  // Overrating what is left spares most of the search, and tautening hides the cost.

typedef enum CellState { UNKNOWN, BLOCKED, FREE, REACHED } CellState;

typedef struct Lead {
    float promise; // The way so far, and a guess at the rest.
    int cell;
} Lead;

struct HolmRouter {
    HolmBuild build;
    vec2s corner; // The middle of cell 0.
    uint8_t states[CELLS];
    uint16_t parents[CELLS];
    float costs[CELLS];
    Lead heap[CELLS / 4]; // From 1. It holds only the search's rim.
    int leads;
};

HolmRouter *holm_add_router(HolmWorld *world, const HolmBuild *build) {
    HolmRouter *router = holm_keep(world, 1, sizeof *router);
    if (router) router->build = *build;
    return router;
}

static vec2s place_of(const HolmRouter *router, int cell) {
    int row = cell / SIDE;
    return holm_v2(router->corner.x + (float)(cell % SIDE) * cell_width, router->corner.y + (float)row * cell_width);
}

static int line_of(float offset) {
    return (int)holm_clamp(offset / cell_width + 0.5f, 0, SIDE - 1);
}

static int cell_at(const HolmRouter *router, vec2s at) {
    return line_of(at.y - router->corner.y) * SIDE + line_of(at.x - router->corner.x);
}

static bool is_on_edge(int cell) {
    return cell < SIDE || cell >= CELLS - SIDE || (cell + 1) % SIDE < 2;
}

static bool is_free(HolmRouter *router, const HolmWorld *world, int cell) {
    if (router->states[cell] == UNKNOWN)
        router->states[cell] = route_land_is_fit(world, &router->build, place_of(router, cell)) ? FREE : BLOCKED;
    return router->states[cell] != BLOCKED;
}

// Cells keep to the same lines wherever the grid is laid, so a gap that was open on the way in is open on the way out.
static void lay_grid(HolmRouter *router, const HolmWorld *world, vec2s from, vec2s goal) {
    const float half = SIDE * cell_width / 2;
    vec2s middle = glms_vec2_add(from, glms_vec2_clamp(glms_vec2_scale(glms_vec2_sub(goal, from), 0.5f), -8, 8));
    for (int i = 0; i < 2; i++) router->corner.raw[i] = floorf((middle.raw[i] - half) / cell_width) * cell_width;
    memset(router->states, UNKNOWN, sizeof router->states);
    Footprint print;
    for (int i = 0; i < world->obstacles.count; i++) {
        if (!route_footprint(world, &router->build, &world->obstacles.items[i], middle, half, &print)) continue;
        float radius = print.radius + cell_width / 3; // A taut line may pass through a free cell's corner.
        int first = cell_at(router, glms_vec2_subs(glms_vec2_minv(print.a, print.b), radius));
        int last = cell_at(router, glms_vec2_adds(glms_vec2_maxv(print.a, print.b), radius));
        for (int row = first; row <= last; row += SIDE)
            for (int cell = row; cell <= row + last % SIDE - first % SIDE; cell++)
                if (holm_distance_to_segment(place_of(router, cell), print.a, print.b) < radius)
                    router->states[cell] = BLOCKED;
    }
}

static void reach(HolmRouter *router, int cell, int parent, float cost, vec2s goal) {
    bool is_new = router->states[cell] != REACHED;
    if (!is_new && cost >= router->costs[cell]) return;
    router->states[cell] = REACHED;
    router->costs[cell] = cost;
    router->parents[cell] = (uint16_t)parent;
    if (!is_new || router->leads + 1 == HOLM_COUNT(router->heap)) return;
    Lead lead = {cost + haste * glms_vec2_distance(place_of(router, cell), goal), cell};
    int slot = ++router->leads;
    for (; slot > 1 && router->heap[slot / 2].promise > lead.promise; slot /= 2)
        router->heap[slot] = router->heap[slot / 2];
    router->heap[slot] = lead;
}

static int take_best_lead(HolmRouter *router) {
    Lead *heap = router->heap, last = heap[router->leads--];
    int best = heap[1].cell, slot = 1;
    for (int child = 2; child <= router->leads; slot = child, child *= 2) {
        child += child < router->leads && heap[child + 1].promise < heap[child].promise;
        if (heap[child].promise >= last.promise) break;
        heap[slot] = heap[child];
    }
    heap[slot] = last;
    return best;
}

// Makes for `footing`, and returns the first cell found beside it, or else the nearest to the goal that was seen.
static int search(HolmRouter *router, const HolmWorld *world, int start, vec2s footing, vec2s goal) {
    static const int8_t steps[] = {1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE};
    bool is_beyond = is_on_edge(cell_at(router, footing));
    if (is_beyond) goal = footing;
    int nearest = start;
    float least = INFINITY;
    router->leads = 0;
    reach(router, start, start, 0, footing);
    for (int visits = 0; router->leads && visits < MOST_VISITS; visits++) {
        int cell = take_best_lead(router);
        if (glms_vec2_distance(place_of(router, cell), footing) <= slack) return cell;
        float left = glms_vec2_distance(place_of(router, cell), goal);
        if (left < least) least = left, nearest = cell;
        if (is_on_edge(cell) && is_beyond && nearest == cell) break;
        // The start may be a blocked cell, if the walker stands hard by something. Its neighbours then lead out.
        for (int i = 0; i < HOLM_COUNT(steps) && !is_on_edge(cell); i++)
            if (is_free(router, world, cell + steps[i]))
                reach(router, cell + steps[i], cell, router->costs[cell] + cell_width * (i < 4 ? 1 : 1.4142f), footing);
    }
    return nearest;
}

static bool is_in_sight(HolmRouter *router, const HolmWorld *world, vec2s from, vec2s to) {
    int count = (int)(glms_vec2_distance(from, to) / cell_width * 2);
    for (int i = 1; i < count; i++)
        if (!is_free(router, world, cell_at(router, glms_vec2_lerp(from, to, (float)i / (float)count)))) return false;
    return true;
}

// Turns the links round, so that they lead from the start to `end`, which then links to itself.
static void turn_links(HolmRouter *router, int start, int end) {
    for (int cell = end, after = end, before;; after = cell, cell = before) {
        before = router->parents[cell];
        router->parents[cell] = (uint16_t)after;
        if (cell == start) break;
    }
}

void holm_route_find(HolmRoute *route, HolmRouter *router, const HolmWorld *world, vec2s goal) {
    // Knowing how near anyone can stand spares searching everywhere for a way into a rock.
    vec2s footing = holm_nearest_footing(world, &router->build, goal);
    lay_grid(router, world, route->at, footing);
    int cell = cell_at(router, route->at);
    int end = search(router, world, cell, footing, goal);
    turn_links(router, cell, end);

    *route = (HolmRoute){.at = route->at, .goal = goal};
    vec2s from = route->at;
    while (cell != end && route->count < HOLM_ROUTE_CORNERS - 1) {
        do cell = router->parents[cell];
        while (cell != end && is_in_sight(router, world, from, place_of(router, router->parents[cell])));
        from = route->corners[route->count++] = place_of(router, cell);
    }
    route->goes_on = cell != end || is_on_edge(end);
    if (route->goes_on || glms_vec2_distance(from, footing) > slack) return;
    // The last stretch is to the place itself, and not to the middle of a cell.
    vec2s before = route->count > 1 ? route->corners[route->count - 2] : route->at;
    if (route->count && is_in_sight(router, world, before, footing)) route->count--;
    route->corners[route->count++] = footing;
}

void holm_route_follow(HolmRoute *route, HolmRouter *router, const HolmWorld *world, float distance) {
    while (route->next < route->count && distance > 0) {
        vec2s corner = route->corners[route->next];
        float left = glms_vec2_distance(route->at, corner);
        route->at = left > distance ? glms_vec2_lerp(route->at, corner, distance / left) : corner;
        if (left > distance) return;
        distance -= left;
        if (++route->next == route->count && route->goes_on) holm_route_find(route, router, world, route->goal);
    }
}
