// Where a visitor can stand, and the arc that takes them there.
#include "world/headset.h"

static const float stance = 0.3f, stature = 1.9f; // The radius and height of the space that a body needs.
static const float starting_slope = 14;
static const float cliff_margin = 0.3f;
static const float gravity = 9.8f, longest_flight = 5, flight_step = 0.02f;

float footing_height(const HolmWorld *world, vec2s at) {
    return holm_max(holm_ground_height(world, at.x, at.y), holm_water_height(world, at.x, at.y));
}

bool footing_is_wet(const HolmWorld *world, vec2s at) {
    const HolmTide *tide = &world->land.tide;
    return holm_ground_height(world, at.x, at.y) < tide->mean + tide->range ||
           holm_water_height(world, at.x, at.y) > -INFINITY;
}

static bool is_firm(const HolmWorld *world, vec2s at, float radius, float steepest) {
    static const vec2s round[] = {{{0, 0}}, {{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}};
    const Land *land = &world->land;
    // The land's normals take no notice of cliffs, whose walls and brows also stand a little proud of its heights.
    if (!(glms_vec2_norm(at) <= land->grid.radius) || holm_margins_at(world, at).to_cliff < radius + cliff_margin)
        return false;
    if (holm_to_fray(world, at) < radius) return false;
    for (int i = 0; i < HOLM_COUNT(round); i++) {
        vec2s foot = glms_vec2_muladds(round[i], radius, at);
        if (footing_is_wet(world, foot) || holm_ground_normal(world, foot).y < holm_cos(steepest * HOLM_DEGREE))
            return false;
    }
    return true;
}

// Whether any of an obstacle may lie within `margin` of a line on the ground. Most are nowhere near.
static bool is_near(const Obstacle *obstacle, vec2s from, vec2s to, float margin) {
    vec2s a = holm_xz(obstacle->a), b = holm_xz(obstacle->b);
    return holm_distance_to_segment(a, from, to) < obstacle->radius + margin + fabsf(a.x - b.x) + fabsf(a.y - b.y);
}

static float distance_to_obstacle(const Obstacle *obstacle, vec3s at) {
    vec3s axis = glms_vec3_sub(obstacle->b, obstacle->a);
    float along = glms_vec3_dot(glms_vec3_sub(at, obstacle->a), axis) / holm_max(glms_vec3_norm2(axis), 1e-9f);
    return glms_vec3_distance(at, holm_along(obstacle->a, axis, holm_clamp(along, 0, 1))) - obstacle->radius;
}

static bool is_free(const HolmWorld *world, vec2s at, float radius) {
    enum { LEVELS = 6 };
    vec3s feet = holm_on_ground(world, at);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!is_near(obstacle, at, at, radius)) continue;
        for (int level = 1; level <= LEVELS; level++)
            if (distance_to_obstacle(obstacle, holm_along(feet, holm_v3(0, stature / LEVELS, 0), (float)level)) <
                radius)
                return false;
    }
    return true;
}

bool footing_is_firm(const HolmWorld *world, vec2s at) {
    return is_firm(world, at, stance, world->headset.wearer.steepest);
}

bool footing_is_good(const HolmWorld *world, vec2s at) {
    return footing_is_firm(world, at) && is_free(world, at, stance);
}

// Looks round ever wider rings, and more coarsely the farther out they are.
static bool search(const HolmWorld *world, vec2s middle, float room, float steepest, vec2s *found) {
    for (float radius = 0; radius <= 2 * world->land.grid.radius;) {
        float gap = 0.4f + 0.02f * radius;
        int count = 1 + (int)(HOLM_TAU * radius / gap);
        for (int i = 0; i < count; i++) {
            *found = glms_vec2_muladds(holm_xz(holm_direction(360 * (float)i / (float)count, 0)), radius, middle);
            if (is_firm(world, *found, room, steepest) && footing_is_firm(world, *found) &&
                is_free(world, *found, room))
                return true;
        }
        radius += gap;
    }
    return false;
}

vec2s footing_near(const HolmWorld *world, vec2s at) {
    float radius = world->land.grid.radius, steepest = world->headset.wearer.steepest;
    vec2s within = glms_vec2_scale(at, radius / holm_max(glms_vec2_norm(at), radius)), found;
    // Nobody should open their eyes on a wall, so ground that is roomy and level is worth going farther for.
    static const float rooms[] = {2.2f, 1.1f};
    for (int i = 0; i < HOLM_COUNT(rooms); i++)
        if (search(world, within, rooms[i], holm_min(starting_slope, steepest), &found)) return found;
    return search(world, within, stance, steepest, &found) ? found : within;
}

typedef struct Flight {
    vec3s from, velocity;
} Flight;

static vec3s flown(const Flight *flight, float seconds) {
    vec3s at = holm_along(flight->from, flight->velocity, seconds);
    at.y -= gravity * seconds * seconds / 2;
    return at;
}

static bool is_aloft(const HolmWorld *world, const Flight *flight, float seconds) {
    vec3s at = flown(flight, seconds);
    return at.y > footing_height(world, holm_xz(at));
}

static float time_to_ground(const HolmWorld *world, const Flight *flight) {
    float late = flight_step;
    while (late < longest_flight && is_aloft(world, flight, late)) late += flight_step;
    if (late >= longest_flight) return longest_flight;
    float early = late - flight_step;
    for (int i = 0; i < 10; i++) {
        float middle = (early + late) / 2;
        *(is_aloft(world, flight, middle) ? &early : &late) = middle;
    }
    return late;
}

static float time_to_obstacle(const HolmWorld *world, const Flight *flight, float seconds) {
    vec2s start = holm_xz(flight->from), end = holm_xz(flown(flight, seconds));
    float step = seconds / (HOLM_ARC_POINTS - 1), soonest = seconds;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!is_near(obstacle, start, end, 0)) continue;
        for (int piece = 0; piece < HOLM_ARC_POINTS - 1; piece++) {
            vec3s from = flown(flight, (float)piece * step);
            vec3s chord = glms_vec3_sub(flown(flight, (float)(piece + 1) * step), from);
            float share = cast_at_obstacle(obstacle, from, glms_vec3_normalize(chord)) / glms_vec3_norm(chord);
            if (share <= 1) soonest = holm_min(soonest, ((float)piece + share) * step);
        }
    }
    return soonest;
}

void footing_aim(const HolmWorld *world, const HolmPose *ray, HolmLeap *leap) {
    // Thrown at 45 degrees, it is back at the hand's height after `reach`.
    Flight flight = {ray->at, glms_vec3_scale(ray->z, -sqrtf(gravity * world->headset.wearer.reach))};
    float to_ground = time_to_ground(world, &flight), seconds = time_to_obstacle(world, &flight, to_ground);
    for (int i = 0; i < HOLM_ARC_POINTS; i++) leap->arc[i] = flown(&flight, seconds * (float)i / (HOLM_ARC_POINTS - 1));
    leap->lands = seconds < longest_flight;
    leap->allowed =
        leap->lands && seconds == to_ground && footing_is_good(world, holm_xz(leap->arc[HOLM_ARC_POINTS - 1]));
}

float holm_grass_height(const HolmWorld *world, vec2s at) {
    const Land *land = &world->land;
    HolmPatch patch = holm_land_patch(world, at, at, 0);
    int cell = patch.first_row * land->grid.size + patch.first_column;
    float height = 0;
    for (int i = 0; i < land->swards.count; i++)
        if (world->frame.has_grass[i])
            height += world->frame.grasses[i].height * (float)land->swards.items[i].paint[cell][3] / 255;
    return height * holm_smooth(-0.3f, 1.1f, land_sample(land, at).to_bare);
}
