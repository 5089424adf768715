#include "world/world.h"

void holm_offer_perch(HolmWorld *world, const HolmPerch *perch) {
    if (!LIST_ADD(world->scenery.perches, *perch)) growth_fail_for_memory(world);
}

int holm_perches(const HolmWorld *world, const HolmPerch **perches) {
    *perches = world->scenery.perches.items;
    return world->scenery.perches.count;
}

void holm_offer_trunk(HolmWorld *world, const HolmTrunk *trunk) {
    if (!LIST_ADD(world->scenery.trunks, *trunk)) growth_fail_for_memory(world);
}

int holm_trunks(const HolmWorld *world, const HolmTrunk **trunks) {
    *trunks = world->scenery.trunks.items;
    return world->scenery.trunks.count;
}
