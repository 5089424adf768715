// Where the walker, the camera and the parts that take notice of them meet.
#include "world/world.h"

const HolmWalker *holm_walker(const HolmWorld *world) {
    return &world->visit.walker;
}

void holm_place_walker(HolmWorld *world, const HolmWalker *walker) {
    world->visit.walker = *walker;
}

HolmSteering *holm_steering(HolmWorld *world) {
    return &world->visit.steering;
}

bool holm_can_walk(const HolmWorld *world) {
    return world->visit.steering.steers && !world->visit.opening.plays;
}

float holm_room_for_camera(const HolmWorld *world, vec3s from, vec3s direction) {
    // A post is soon passed, and a tree opens.
    const float least_bulk = 0.85f;
    float room = INFINITY;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->radius > least_bulk && world->parts[obstacle->part].kind->stage == HOLM_STAGE_PROPS)
            room = holm_min(room, cast_at_obstacle(obstacle, from, direction));
    }
    return room;
}

void holm_ask_shot(HolmWorld *world, const HolmShot *shot) {
    if (world->visit.has_shot) return;
    world->visit.shot = *shot;
    world->visit.has_shot = true;
}

bool holm_visitor_stirs(const HolmWorld *world) {
    return world->visit.stirs;
}

const HolmShot *holm_take_shot(HolmWorld *world, bool visitor_stirs) {
    Visit *visit = &world->visit;
    const HolmShot *shot = visit->has_shot ? &visit->shot : NULL;
    visit->has_shot = false;
    visit->stirs = visitor_stirs;
    return shot;
}
