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

void holm_offer_socket(HolmWorld *world, const HolmSocket *socket) {
    if (!LIST_ADD(world->scenery.sockets, *socket)) growth_fail_for_memory(world);
}

const HolmSocket *holm_nearest_socket(const HolmWorld *world, vec3s to) {
    const HolmSocket *nearest = NULL;
    for (int i = 0; i < world->scenery.sockets.count; i++) {
        const HolmSocket *socket = &world->scenery.sockets.items[i];
        if (!nearest || glms_vec3_distance2(socket->pose.at, to) < glms_vec3_distance2(nearest->pose.at, to))
            nearest = socket;
    }
    return nearest;
}
