// Where a walker can stand.
#include "world/route.h"

// Wider than a diagonal of the route's grid when taken on both sides, so that no route can hop up a cliff.
static const float least_cliff_margin = 0.4f;

bool route_footprint(const HolmWorld *world, const HolmBuild *build, const Obstacle *obstacle, vec2s near, float within,
                     Footprint *footprint) {
    if (&world->parts[obstacle->part] == world->current) return false;
    vec3s low = obstacle->a, high = obstacle->b;
    if (low.y > high.y) low = obstacle->b, high = obstacle->a;
    within += obstacle->radius + build->radius + fabsf(high.x - low.x) + fabsf(high.z - low.z);
    if (fabsf(low.x - near.x) > within || fabsf(low.z - near.y) > within) return false;

    // Only what is below the walker's head counts: the foot of a leaning trunk, or the underside of a low crown.
    float headroom = holm_ground_height(world, low.x, low.z) + build->height - low.y, above = holm_min(headroom, 0);
    if (-above >= obstacle->radius) return false;
    float share = holm_clamp(headroom / holm_max(high.y - low.y, 1e-3f), 0, 1);
    *footprint = (Footprint){holm_xz(low), holm_xz(glms_vec3_lerp(low, high, share)),
                             sqrtf(obstacle->radius * obstacle->radius - above * above) + build->radius};
    return true;
}

float route_room_on_land(const HolmWorld *world, const HolmBuild *build, vec2s at) {
    const float metres_per_depth = 3, metres_per_slope = 4;
    const Land *land = &world->land;
    HolmCell cell = land_sample(land, at);
    HolmMargins margins = holm_margins_at(world, at);
    // Against a fairly high tide, and not the present one, so that a route stays good while it is walked.
    float water = land->tide.mean + land->tide.range / 2;
    if (margins.to_pond < 0) water = holm_max(water, holm_pond_level(world, at));
    float slope = sqrtf(cell.normal_x * cell.normal_x + cell.normal_z * cell.normal_z);
    float room = land->grid.radius - holm_max(fabsf(at.x), fabsf(at.y));
    room = holm_min(room, holm_to_fray(world, at) - build->radius);
    room = holm_min(room, (cell.height - water + build->wades) * metres_per_depth);
    room = holm_min(room, (holm_sin(build->steepest * HOLM_DEGREE) - slope) * metres_per_slope);
    return holm_min(room, margins.to_cliff - holm_max(build->radius, least_cliff_margin));
}

static bool can_stand(const HolmWorld *world, const HolmBuild *build, vec2s at) {
    if (!route_land_is_fit(world, build, at)) return false;
    Footprint print;
    for (int i = 0; i < world->obstacles.count; i++)
        if (route_footprint(world, build, &world->obstacles.items[i], at, 0, &print) &&
            holm_distance_to_segment(at, print.a, print.b) < print.radius)
            return false;
    return true;
}

vec2s holm_nearest_footing(const HolmWorld *world, const HolmBuild *build, vec2s at) {
    const float ring_gap = 0.15f, ring_growth = 1.04f, steepest_climb = 0.4f;
    float radius = world->land.grid.radius;
    vec2s middle = glms_vec2_clamp(at, -radius, radius);
    if (can_stand(world, build, middle)) return middle;
    // What is in the sea or at the foot of a cliff belongs on the beach, though the cliff's top may be nearer.
    float level = holm_max(holm_ground_height(world, middle.x, middle.y), world->land.tide.mean) + 1;
    float out = ring_gap;
    for (int spokes = 8; out < 3 * radius; spokes += 2) {
        for (int spoke = 0; spoke < spokes; spoke++) {
            vec2s way = holm_xz(holm_direction(360 * (float)spoke / (float)spokes, 0));
            vec2s place = glms_vec2_add(middle, glms_vec2_scale(way, out));
            if (can_stand(world, build, place) &&
                holm_ground_height(world, place.x, place.y) < level + holm_min(out, 4) * steepest_climb)
                return place;
        }
        out = out * ring_growth + ring_gap;
    }
    return at;
}
