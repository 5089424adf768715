// Where the walker goes. The visitor or a route gives a wished velocity; the rim of the world bends it, water slows it,
// and what is in the way takes its share.
#include "parts/visitor/walker.h"

enum { MOST_TRIES = 3 };
static const float drive_rate = 8, lure_lead = 0.45f, arrival = 0.05f, braking = 2.6f;
static const float runs_beyond = 9, walks_within = 5, stalled_pace = 0.12f, patience = 0.6f;
static const float nook_size = 1.2f, nook_margin = 0.3f;
static const float rim_margin = 1.2f, turn_back_seconds = 2.6f, turn_back_bend = 1.2f;

// Metres to the rim of the world.
static float to_rim(const Walker *walker, const HolmWorld *world, vec2s at) {
    return holm_min(walker->radius - glms_vec2_norm(at), holm_to_fray(world, at));
}

static void find_way(Walker *walker, const HolmWorld *world, vec2s goal) {
    HolmRoute *route = &walker->route;
    route->at = walker->place;
    holm_route_find(route, walker->router, world, goal);
    walker->stalled_for = 0;
    // The visitor can steer it into a nook that is too narrow for the route's grid. It leaves that by feel.
    vec2s end = route->count ? route->corners[route->count - 1] : walker->place;
    if (glms_vec2_distance(end, walker->place) > nook_size || glms_vec2_distance(end, goal) < nook_size) return;
    HolmBuild stout = walker_build;
    stout.radius += nook_margin;
    route->at = holm_nearest_footing(world, &stout, walker->place);
    holm_route_find(route, walker->router, world, goal);
}

void walker_send(Walker *walker, const HolmWorld *world, vec2s goal) {
    float out = holm_max(glms_vec2_norm(goal), 0.01f), beyond = rim_margin - to_rim(walker, world, goal);
    find_way(walker, world, glms_vec2_scale(goal, 1 - holm_max(beyond, 0) / out));
    walker->is_sent = true;
    walker->tries = 0;
    walker->journeys++;
}

// The route's own point runs a little ahead as a lure, which rounds the corners.
static vec2s wish_of_route(Walker *walker, const HolmWorld *world, float dt) {
    HolmRoute *route = &walker->route;
    holm_route_follow(route, walker->router, world, lure_lead - glms_vec2_distance(walker->place, route->at));
    vec2s lure = route->count ? route->at : route->goal, to_lure = glms_vec2_sub(lure, walker->place);
    float left = glms_vec2_norm(to_lure);
    for (int i = route->next; i < route->count; i++) {
        left += glms_vec2_distance(lure, route->corners[i]);
        lure = route->corners[i];
    }
    if (route->goes_on) left += runs_beyond;
    walker->stalled_for = walker->pace < stalled_pace ? walker->stalled_for + dt : 0;
    if (walker->stalled_for > patience && ++walker->tries <= MOST_TRIES) find_way(walker, world, route->goal);
    walker->is_sent = left > arrival && walker->tries <= MOST_TRIES;
    float pace = holm_mix(walker->speed, walker->run_speed, holm_smooth(walks_within, runs_beyond, left));
    return glms_vec2_scale_as(to_lure, holm_min(pace, left * braking));
}

static vec2s wish_of_visitor(const Walker *walker, vec2s way) {
    float tilt = glms_vec2_norm(way), haste = holm_smooth(HOLM_WALKING_TILT + 0.05f, 0.98f, tilt);
    return glms_vec2_scale_as(
        way, holm_mix(walker->speed * holm_min(tilt / HOLM_WALKING_TILT, 1), walker->run_speed, haste));
}

// Near the rim, it curves round and heads inward for a few steps, however it is steered.
static vec2s turned_back(Walker *walker, HolmWorld *world, vec2s wish, float dt) {
    vec2s out = glms_vec2_normalize(walker->place), way = glms_vec2_normalize(wish);
    float outward = glms_vec2_dot(way, out), pace = glms_vec2_norm(wish);
    if (walker->turning_back <= 0 && outward > 0 &&
        to_rim(walker, world, walker->place) < rim_margin + walker->pace * 0.4f)
        walker->turning_back = turn_back_seconds;
    if (walker->turning_back <= 0) return wish;
    walker->turning_back -= dt;
    float turned = holm_smooth(0, turn_back_bend, turn_back_seconds - walker->turning_back);
    float most_outward = holm_mix(0.8f, -0.8f, turned);
    if (outward <= most_outward) return wish;
    vec2s along = holm_v2(-out.y, out.x);
    float side = glms_vec2_dot(glms_vec2_add(walker->drive, way), along) < 0 ? -1 : 1;
    way = glms_vec2_muladds(along, side * sqrtf(1 - most_outward * most_outward), glms_vec2_scale(out, most_outward));
    return glms_vec2_scale(way, holm_min(pace, walker->speed));
}

void walker_move(Walker *walker, HolmWorld *world, float dt) {
    const HolmSteering *steering = holm_steering(world);
    vec2s wish = holm_v2(0, 0);
    if (steering->way.x != 0 || steering->way.y != 0) {
        walker->is_sent = false;
        walker->next_errand = walker->go_to.count;
        wish = turned_back(walker, world, wish_of_visitor(walker, steering->way), dt);
    } else {
        walker->turning_back = 0;
        if (!walker->is_sent && walker->next_errand < walker->go_to.count)
            walker_send(walker, world, walker->go_to.at[walker->next_errand++]);
        if (walker->is_sent) wish = wish_of_route(walker, world, dt);
    }
    if (dt <= 0) return;
    vec2s at = walker->place;
    float depth = holm_water_height(world, at.x, at.y) - holm_ground_height(world, at.x, at.y);
    wish = glms_vec2_scale(wish, 1 - 0.45f * holm_clamp(depth / walker_build.wades, 0, 1));

    // The exact integral of the easing, so that the frame rate does not change the distance.
    float ease = -expm1f(-drive_rate * dt);
    vec2s move = glms_vec2_muladds(glms_vec2_sub(walker->drive, wish), ease / drive_rate, glms_vec2_scale(wish, dt));
    walker->drive = glms_vec2_lerp(walker->drive, wish, ease);
    vec2s out = glms_vec2_normalize(at);
    move =
        glms_vec2_muladds(out, -holm_max(glms_vec2_dot(move, out) - holm_max(to_rim(walker, world, at), 0), 0), move);
    walker->place = holm_slide(world, &walker_build, at, move);
    walker->velocity = glms_vec2_divs(glms_vec2_sub(walker->place, at), dt);

    vec2s facing = glms_vec2_muladds(wish, 0.3f, walker->velocity);
    if (steering->facing.x != 0 || steering->facing.y != 0) facing = steering->facing;
    if (glms_vec2_norm(facing) > 0.25f) walker->wanted_facing = atan2f(facing.x, facing.y) / HOLM_DEGREE;
}
