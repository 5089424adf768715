#include "world/world.h"

#include <stdlib.h>

const Tier tiers[3] = {
    [HOLM_LOW] = {0.36f, 6, 40, 0.45f, 0.036f, 8, 1024, 0.7f, 0, 0.4f, 0.05f},
    [HOLM_MEDIUM] = {0.7f, 7.5f, 64, 0.72f, 0.019f, 12, 2048, 0.9f, 4, 0.6f, 0.03f},
    [HOLM_HIGH] = {1, 11, 115, 1, 0.011f, 16, 4096, 1.25f, 4, 1, 0},
};

const Tier mirror_tiers[3] = {
    [HOLM_LOW] = {.detail = 0.3f, .sprig_angle = 0.12f, .ground_cells = 8},
    [HOLM_MEDIUM] = {.detail = 0.45f, .sprig_angle = 0.07f, .ground_cells = 8},
    [HOLM_HIGH] = {.detail = 0.8f, .sprig_angle = 0.025f, .ground_cells = 12},
};

static const HolmQuality ladder[] = {{HOLM_HIGH, 1},   {HOLM_MEDIUM, 1},  {HOLM_MEDIUM, 0.75f}, {HOLM_LOW, 1},
                                     {HOLM_LOW, 0.8f}, {HOLM_LOW, 0.62f}, {HOLM_LOW, 0.5f},     {HOLM_LOW, 0.35f}};
enum { FIRST_RUNG = 1, BEST_LOW_RUNG = 3 };

// Above `low` the aim is a smooth display. Below it each step costs much sharpness, so 30 frames a second will do.
static const float smooth_frame = 1 / 55.0f, slow_frame = 1 / 45.0f, bearable_frame = 1 / 29.0f;

Governor governor_new(void) {
    return (Governor){.rung = FIRST_RUNG, .patience = 30};
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void step_down(Governor *governor, float slowness) {
    int rungs = slowness > 4 ? 3 : slowness > 2 ? 2 : 1;
    governor->ceiling = governor->rung + 1;
    for (; rungs > 0 && governor->rung + 1 < HOLM_COUNT(ladder); rungs--) governor->rung++;
    governor->smooth_for = 0;
}

// A rung that has failed is tried again only after ever longer waits, so the picture does not flap.
static void consider_stepping_up(Governor *governor) {
    bool has_failed = governor->rung <= governor->ceiling;
    if (governor->rung == 0 || governor->smooth_for < (has_failed ? governor->patience : 2)) return;
    if (has_failed) governor->patience *= 4;
    governor->rung--;
    if (has_failed) governor->ceiling = governor->rung;
    governor->smooth_for = 0;
}

void governor_watch(Governor *governor, float frame_seconds) {
    if (!governor->automatic || frame_seconds <= 0) return;
    governor->frames[governor->count++] = frame_seconds;
    float total = 0;
    for (int i = 0; i < governor->count; i++) total += governor->frames[i];
    if (governor->count < HOLM_COUNT(governor->frames) && (governor->count < 5 || total < 0.5f)) return;

    // The median shrugs off one hitch, such as a return to the tab.
    qsort(governor->frames, (size_t)governor->count, sizeof(float), compare_floats);
    float usual = governor->frames[governor->count / 2];
    governor->count = 0;
    float limit = governor->rung < BEST_LOW_RUNG ? slow_frame : bearable_frame;
    if (usual > limit) {
        step_down(governor, usual / limit);
    } else {
        governor->smooth_for = usual < smooth_frame ? governor->smooth_for + total : 0;
        consider_stepping_up(governor);
    }
}

void holm_ask_quality(HolmWorld *world, bool automatic, HolmTier tier) {
    world->governor.automatic = automatic;
    world->governor.fixed = tier;
}

HolmQuality holm_quality(const HolmWorld *world) {
    const Governor *governor = &world->governor;
    return governor->automatic ? ladder[governor->rung] : (HolmQuality){governor->fixed, 1};
}
