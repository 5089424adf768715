// Steering without a route. All that a walker cannot enter becomes one measure of room, and a move loses the part of
// itself that would use that room up.
#include "world/route.h"

enum { MOST_NEAR = 24, TRIES = 5 };
static const float braking_room = 0.35f, probe = 0.04f, try_turn = 35;

typedef struct Surroundings {
    const HolmWorld *world;
    const HolmBuild *build;
    Footprint near[MOST_NEAR];
    int count;
} Surroundings;

static float room_at(const Surroundings *round, vec2s at) {
    float room = route_room_on_land(round->world, round->build, at);
    for (const Footprint *print = round->near; print < round->near + round->count; print++)
        room = holm_min(room, holm_distance_to_segment(at, print->a, print->b) - print->radius);
    return room;
}

static vec2s toward_room(const Surroundings *round, vec2s at) {
    vec2s rise;
    for (int axis = 0; axis < 2; axis++) {
        vec2s aside = holm_v2(axis ? 0 : probe, axis ? probe : 0);
        rise.raw[axis] = room_at(round, glms_vec2_add(at, aside)) - room_at(round, glms_vec2_sub(at, aside));
    }
    return glms_vec2_normalize(glms_vec2_divs(rise, probe));
}

vec2s holm_slide(const HolmWorld *world, const HolmBuild *build, vec2s at, vec2s move) {
    float length = glms_vec2_norm(move);
    if (length < 1e-6f) return at;
    Surroundings round = {.world = world, .build = build};
    for (int i = 0; i < world->obstacles.count && round.count < MOST_NEAR; i++) {
        Footprint *print = &round.near[round.count];
        float within = braking_room + length;
        round.count += route_footprint(world, build, &world->obstacles.items[i], at, within, print) &&
                       holm_distance_to_segment(at, print->a, print->b) < print->radius + within;
    }

    float room = room_at(&round, at);
    if (room < braking_room) {
        vec2s out = toward_room(&round, at);
        float inward = holm_max(-glms_vec2_dot(move, out), 0), left = holm_max(room, 0) / braking_room;
        move = glms_vec2_muladds(out, inward * (1 - left), move);
    }
    // Where two things meet, or an edge curves, a move along it may still cross it; one a little to the side will not.
    for (int i = 0; i < TRIES; i++) {
        int turns = i % 2 ? (i + 1) / 2 : -i / 2;
        float angle = (float)turns * try_turn * HOLM_DEGREE;
        vec2s to = glms_vec2_muladds(glms_vec2_rotate(move, angle), holm_cos(angle), at);
        if (room_at(&round, to) > holm_min(room, 0)) return to;
    }
    return at;
}
