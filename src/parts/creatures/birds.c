// Small birds, and the nests that they hang in trees.
#include "parts/creatures/birds.h"

#define TALLY(field, most, doc) HOLM_GAUGE(Birds, field, doc, .max = (most))
#define PLACE_GAUGE(field, doc) HOLM_GAUGE(Birds, field, doc, .unit = "m", .min = -1000, .max = 1000)

static const HolmDial dials[] = {
    HOLM_DIAL_INTEGER(Birds, count, "How many there are.", .value = 5, .min = 1, .max = MOST_BIRDS, .regrows = true),
    HOLM_DIAL_NUMBER(Birds, size, "How tall one stands.", .unit = "m", .value = 0.36f, .min = 0.1f, .max = 0.6f),
    HOLM_DIAL_NUMBER(Birds, share, "The share of trees with nests, away from the feeder.", .value = 0.1f,
                     .regrows = true),
    HOLM_DIAL_INTEGER(Birds, building, "How many nests begin unfinished.", .value = 2, .max = NEAR_NESTS,
                      .regrows = true),
    HOLM_DIAL_NUMBER(Birds, shyness, "How near the walker may come.", .unit = "m", .value = 2.5f, .max = 10),
    TALLY(awake, MOST_BIRDS, "How many are awake."),
    TALLY(sheltering, MOST_BIRDS, "How many are under cover from rain."),
    TALLY(flying, MOST_BIRDS, "How many are in the air."),
    TALLY(nests, MOST_NESTS, "How many nests there are."),
    TALLY(nests_done, MOST_NESTS, "How many of them are finished."),
    TALLY(woven, 1, "How much of the nearest is built."),
    PLACE_GAUGE(x, "Where the first bird is, east."),
    PLACE_GAUGE(y, "Where it is, up."),
    PLACE_GAUGE(z, "Where it is, south."),
};

static void grow(void *self, HolmWorld *world) {
    Birds *birds = self;
    birds_find_places(birds, world);
    for (int i = 0; i < birds->nest_count; i++) nest_build(&birds->hung[i], world, i < NEAR_NESTS);
    for (int i = 0; i < birds->count; i++) {
        birds->all[i] = (Bird){.random = {holm_hash(holm_seed(world), (uint32_t)i)}, .seat = -1};
        bird_build(&birds->all[i], world, i, birds->camp);
    }
    birds->ticker = (HolmTicker){.now = HOLM_TICK};
}

static void step(void *self, HolmWorld *world, float dt) {
    Birds *birds = self;
    birds->nests = (float)birds->nest_count;
    birds->nests_done = birds->awake = birds->sheltering = birds->flying = 0;
    for (Nest *nest = birds->hung; nest < birds->hung + birds->nest_count; nest++) {
        if (nest->bone) nest_step(nest, world, dt);
        birds->nests_done += (float)(nest->trips == TRIPS);
    }
    birds->woven = birds->nest_count ? (float)birds->hung->trips / TRIPS : 0;
    birds->ticker.now += dt;
    for (bool is_first = birds->ticker.ticked == 0; holm_tick(&birds->ticker); is_first = false)
        for (int i = 0; i < birds->count; i++) bird_tick(birds, i, world, is_first);
    for (const Bird *bird = birds->all; bird < birds->all + birds->count; bird++) {
        birds->awake += (float)!bird->sleeps;
        birds->flying += (float)bird->flies;
        birds->sheltering += (float)(bird->shelters && !bird->flies);
    }
    vec3s at = birds->all->flier.at;
    birds->x = at.x, birds->y = at.y, birds->z = at.z;
}

static void show(const void *self, HolmWorld *world) {
    const Birds *birds = self;
    for (int i = 0; i < birds->nest_count && i < NEAR_NESTS; i++) nest_show(&birds->hung[i], world);
    for (int i = 0; i < birds->count; i++) bird_show(birds, &birds->all[i], world);
}

const HolmKind birds_kind = {
    .name = "birds",
    .doc = "Small birds that feed, sing and weave hanging nests, and go home at dark and in rain.",
    HOLM_KIND_STATE(Birds, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
