// The world's switches, for switches.js.
#include "bridge.h"

static const HolmSwitch *switch_at(int index) {
    const HolmSwitch *switches;
    return index < holm_switches(world, &switches) ? &switches[index] : NULL;
}

// Changes when they need showing again. It is small enough for JavaScript to hold without allocating.
EXPORT int switches_state(void) {
    uint32_t state = 0;
    for (int i = 0; switch_at(i); i++) state = state * 167 + (uint32_t)(switch_at(i)->key * 5 + switch_at(i)->chosen);
    return (int)(state & 0xfffffff);
}

// A choice's name, or for -1 the switch's own. NULL past the last of either.
EXPORT const char *switch_name(int index, int choice) {
    const HolmSwitch *found = switch_at(index);
    return !found || choice >= found->count ? NULL : choice < 0 ? found->name : found->choices[choice];
}

EXPORT int switch_chosen(int index) {
    return switch_at(index)->chosen;
}

EXPORT int switch_key(int index) {
    return switch_at(index)->key;
}

EXPORT void flip(int index, int choice) {
    holm_flip(world, index, choice);
}
