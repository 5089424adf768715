// A pointer's or a controller's hold on a part, and the ray that parts can watch.
#include "world/viewer.h"

#include <string.h>

bool grip_take(HolmWorld *world, Grip *grip, vec3s origin, vec3s direction) {
    HolmHit hit;
    const Part *part = world_cast(world, origin, direction, &hit);
    if (!part || !part->kind->drag) return false;
    *grip = (Grip){.held = {holm_v3(hit.at[0], hit.at[1], hit.at[2]), origin, direction, false}};
    memcpy(grip->part, part->name, sizeof grip->part);
    return true;
}

static void tell_part(HolmWorld *world, const Grip *grip) {
    // A new recipe may have removed it, or made it something else.
    Part *part = world_find_part(world, grip->part, NULL);
    if (!part || !part->kind->drag) return;
    world->current = part;
    part->kind->drag(part->state, world, &grip->held);
}

void grip_move(HolmWorld *world, Grip *grip, vec3s origin, vec3s direction) {
    grip->held.origin = origin;
    grip->held.direction = direction;
    grip->has_moved = true;
    tell_part(world, grip);
}

void grip_let_go(HolmWorld *world, Grip *grip) {
    grip->held.let_go = true;
    if (grip->has_moved) tell_part(world, grip);
    *grip = (Grip){0};
}

bool holm_pointer_ray(const HolmWorld *world, vec3s *origin, vec3s *direction) {
    const HolmWearer *wearer = &world->headset.wearer;
    if (wearer->worn) {
        *origin = wearer->hands[1].ray.at;
        *direction = glms_vec3_negate(wearer->hands[1].ray.z);
        return wearer->hands[1].shown;
    }
    *origin = world->viewer.eye;
    *direction = viewer_ray(world, world->hands.last_at);
    return world->hands.has_pointer;
}
