// Rays, against the ground, water and the obstacles that parts have added.
#include "world/world.h"

#include <string.h>

static const float longest_ray = 2000;

int holm_add_obstacle(HolmWorld *world, vec3s a, vec3s b, float radius) {
    if (!LIST_ADD(world->obstacles, (Obstacle){a, b, radius, (int)(world->current - world->parts)}))
        growth_fail_for_memory(world);
    return world->obstacles.count - 1;
}

void holm_move_obstacle(HolmWorld *world, int obstacle, vec3s a, vec3s b) {
    if (obstacle < 0 || obstacle >= world->obstacles.count) return;
    world->obstacles.items[obstacle].a = a;
    world->obstacles.items[obstacle].b = b;
}

static float height_over_ground(const HolmWorld *world, vec3s at) {
    return at.y - holm_ground_height(world, at.x, at.z);
}

static float cast_at_ground(const HolmWorld *world, vec3s origin, vec3s direction) {
    float before = 0, distance = 0;
    while (distance < longest_ray) {
        vec3s at = holm_along(origin, direction, distance);
        float height = height_over_ground(world, at);
        if (height <= 0) {
            if (holm_max(fabsf(at.x), fabsf(at.z)) > world->land.grid.extent) return INFINITY;
            if (holm_to_fray(world, holm_xz(at)) < -HOLM_FRAY_WIDTH) return INFINITY;
            for (int i = 0; i < 16; i++) {
                float middle = (before + distance) / 2;
                *(height_over_ground(world, holm_along(origin, direction, middle)) > 0 ? &before : &distance) = middle;
            }
            return distance;
        }
        if (direction.y >= 0 && at.y > world->land.highest) break;
        before = distance;
        distance += holm_max(height * 0.4f, 0.1f + distance * 0.004f);
    }
    return INFINITY;
}

// Meets the sphere round the point of the capsule's axis that the ray passes nearest.
float cast_at_obstacle(const Obstacle *obstacle, vec3s origin, vec3s direction) {
    vec3s axis = glms_vec3_sub(obstacle->b, obstacle->a), start = glms_vec3_sub(obstacle->a, origin);
    vec3s axis_across = holm_along(axis, direction, -glms_vec3_dot(axis, direction));
    float t = holm_clamp(-glms_vec3_dot(start, axis_across) / holm_max(glms_vec3_norm2(axis_across), 1e-9f), 0, 1);
    vec3s nearest = holm_along(start, axis, t);
    float along = glms_vec3_dot(nearest, direction);
    float depth_squared = obstacle->radius * obstacle->radius - glms_vec3_norm2(holm_along(nearest, direction, -along));
    return depth_squared < 0 || along < sqrtf(depth_squared) ? INFINITY : along - sqrtf(depth_squared);
}

// The sea that a coast brings is the ground's.
static Part *find_sea(const HolmWorld *world) {
    for (int i = 0; i < world->part_count; i++)
        if (strcmp(world->parts[i].kind->name, "sea") == 0) return &world->parts[i];
    return world_find_part(world, "ground", NULL);
}

Part *world_cast(const HolmWorld *world, vec3s origin, vec3s direction, HolmHit *hit) {
    if (!glms_vec3_isvalid(origin) || !glms_vec3_isvalid(direction) || glms_vec3_norm2(direction) == 0) return NULL;
    direction = glms_vec3_normalize(direction);
    float nearest = cast_at_ground(world, origin, direction);
    Part *part = nearest < INFINITY ? world_find_part(world, "ground", NULL) : NULL;
    float to_sea = (world->land.tide.level - origin.y) / direction.y;
    if (to_sea > 0 && to_sea < holm_min(nearest, longest_ray) && direction.y < 0) {
        nearest = to_sea;
        part = find_sea(world);
    }
    for (const Pond *pond = world->land.ponds.items; pond < world->land.ponds.items + world->land.ponds.count; pond++) {
        float distance = (pond->place.level - origin.y) / direction.y;
        if (!(distance > 0 && distance < nearest)) continue;
        if (land_pond_at(world, holm_xz(holm_along(origin, direction, distance))) != pond) continue;
        nearest = distance;
        part = &world->parts[pond->part];
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        float distance = cast_at_obstacle(&world->obstacles.items[i], origin, direction);
        if (distance >= nearest) continue;
        nearest = distance;
        part = &world->parts[world->obstacles.items[i].part];
    }
    if (!part) return NULL;
    *hit = (HolmHit){.distance = nearest, .part = part->name};
    memcpy(hit->at, holm_along(origin, direction, nearest).raw, sizeof hit->at);
    return part;
}

bool holm_cast(const HolmWorld *world, const float origin[3], const float direction[3], HolmHit *hit) {
    return world_cast(world, holm_v3(origin[0], origin[1], origin[2]),
                      holm_v3(direction[0], direction[1], direction[2]), hit) != NULL;
}
