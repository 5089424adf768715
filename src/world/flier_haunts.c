// Finding somewhere that a thing in the air will be seen.
#include "world/world.h"

static const float usual_fov = 42; // The camera's own is not known until it has stepped.
enum { GROUND_TRIES = 40 };

HolmPose holm_view_pose(vec3s eye, vec3s target, float fov) {
    float half_height = holm_sin(fov * HOLM_DEGREE / 2) / holm_cos(fov * HOLM_DEGREE / 2);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(target, eye));
    vec3s right = glms_vec3_normalize(holm_v3(1e-4f - ahead.z, 0, ahead.x)); // Even straight down has a right.
    return holm_pose_scaled((HolmPose){right, glms_vec3_cross(right, ahead), ahead, eye},
                            holm_v3(half_height * 16 / 9, half_height, 1));
}

bool holm_is_in_sight(const HolmWorld *world, vec3s eye, vec3s point) {
    HolmHit hit;
    vec3s way = glms_vec3_sub(point, eye);
    return !world_cast(world, eye, way, &hit) || hit.distance > glms_vec3_norm(way);
}

// Least a little short of what the view looks at, well inside its edges, and `side` of the way to the right one.
static float out_of_view(const HolmPose *view, float range, float side, vec3s at) {
    vec3s way = glms_vec3_sub(at, view->at);
    float depth = holm_max(glms_vec3_dot(way, view->z), 0.01f);
    float across = glms_vec3_dot(way, view->x) / glms_vec3_norm2(view->x) / depth;
    float up = fabsf(glms_vec3_dot(way, view->y)) / glms_vec3_norm2(view->y) / depth;
    return fabsf(depth / range - 0.8f) + 2 * fabsf(across - side) +
           4 * holm_smooth(0.55f, 1.2f, holm_max(fabsf(across), up));
}

vec3s holm_find_haunt(HolmWorld *world, const HolmPlaces *places, int index) {
    if (places->count) return holm_on_ground(world, places->at[index % places->count]);
    vec3s eye = world->viewer.opening_eye, target = world->viewer.opening_target, best = target;
    HolmPose view = holm_view_pose(eye, target, usual_fov);
    float range = holm_max(glms_vec3_distance(eye, target), 6), least = INFINITY;
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)index);
    // Golden steps spread any number of them across the picture.
    float side = 1.3f * (float)holm_wrap(0.618f * (float)index + holm_chance(holm_seed(world), 0), 1) - 0.65f;
    for (int i = -GROUND_TRIES; i < world->scenery.perches.count; i++) {
        float cost = 0.8f * holm_chance(seed, (uint32_t)i);
        vec3s at;
        if (i < 0) {
            at = holm_on_ground(world, holm_xz(holm_along(target, holm_waver(seed, i), range / 2)));
            cost += 3 + holm_smooth(0.5f, -0.5f, holm_margins_at(world, holm_xz(at)).to_sand) +
                    8 * (float)(holm_floor_at(world, holm_xz(at)) > at.y);
        } else {
            if (world->scenery.perches.items[i].type != HOLM_BLOOM) continue;
            at = world->scenery.perches.items[i].at;
        }
        cost += out_of_view(&view, range, side, at);
        if (cost < least && !holm_is_in_sight(world, eye, holm_v3(at.x, at.y + 0.5f, at.z))) cost += 3;
        if (cost < least) least = cost, best = at;
    }
    return holm_on_ground(world, holm_xz(best));
}
