// Where a host and the `opening` part meet. With no such part, the first step finds that nothing goes on.
#include "world/world.h"

HolmOpening *holm_opening(HolmWorld *world) {
    return &world->visit.opening;
}

void holm_play_opening(HolmWorld *world, float patience) {
    holm_input(world, &(HolmInput){.type = HOLM_LET_GO});
    world->visit.opening = (HolmOpening){.plays = !world->headset.wearer.worn, .patience = patience};
    world_catch_up(world);
}

void holm_end_opening(HolmWorld *world) {
    world->visit.opening.plays = false;
    world_catch_up(world);
}

bool holm_in_opening(const HolmWorld *world) {
    return world->visit.opening.plays;
}

bool holm_tap_opening(HolmWorld *world) {
    HolmOpening *opening = &world->visit.opening;
    if (!opening->plays) return false;
    opening->taps++;
    opening->cuts = world->hands.gesture.still || world->paused;
    world_catch_up(world);
    return true;
}
