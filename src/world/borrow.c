// Lends a part the use of a kind that the world has no part of.
#include "world/dial.h"
#include "world/world.h"

#include <string.h>

const HolmKind *holm_borrow_kind(HolmWorld *world, const char *name, void **state) {
    for (int i = 0; i < world->recipe->kinds.count; i++) {
        const HolmKind *kind = world->recipe->kinds.items[i];
        if (strcmp(kind->name, name) != 0 || !(*state = holm_keep(world, 1, kind->size))) continue;
        for (const HolmDial *dial = kind->dials; dial < kind->dials + kind->dial_count; dial++) {
            HolmValue usual;
            holm_dial_default(dial, &usual);
            dial_store(dial, *state, usual.numbers, usual.count);
        }
        return kind;
    }
    return NULL;
}
