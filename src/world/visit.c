// Where the walker, the camera and the parts that take notice of them meet.
#include "world/world.h"

const HolmWalker *holm_walker(const HolmWorld *world) {
    return &world->visit.walker;
}

void holm_place_walker(HolmWorld *world, const HolmWalker *walker) {
    world->visit.walker = *walker;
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
