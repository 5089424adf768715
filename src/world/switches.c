// Switches: the few choices that parts offer a visitor, and that each host shows in its own way.
#include "world/world.h"

void holm_offer_switch(HolmWorld *world, const HolmSwitch *offered) {
    Switches *switches = &world->switches;
    if (switches->count == HOLM_MAX_SWITCHES) return;
    switches->parts[switches->count] = (int)(world->current - world->parts);
    switches->items[switches->count++] = *offered;
}

int holm_switches(const HolmWorld *world, const HolmSwitch **switches) {
    *switches = world->switches.items;
    return world->switches.count;
}

void holm_flip(HolmWorld *world, int index, int choice) {
    if (index < 0 || index >= world->switches.count || choice < 0) return;
    Part *part = world->current = &world->parts[world->switches.parts[index]];
    if (part->kind->flip) part->kind->flip(part->state, world, choice % world->switches.items[index].count);
    world_catch_up(world);
}
