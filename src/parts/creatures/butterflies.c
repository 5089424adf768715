// Butterflies, as one swarm whose wings the shader beats.
#include "parts/creatures/butterflies.h"

enum { MOST_BUTTERFLIES = 24, WARMING_TICKS = 240 };

#define PLACE_GAUGE(field, doc) HOLM_GAUGE(Butterflies, field, doc, .unit = "m", .min = -1000, .max = 1000)

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Butterflies, at,
                     "One home, or a list, that they take in turn. With none, they find flowers in view.",
                     .regrows = true),
    HOLM_DIAL_INTEGER(Butterflies, count, "How many there are.", .value = 7, .min = 1, .max = MOST_BUTTERFLIES,
                      .regrows = true),
    HOLM_DIAL_NUMBER(Butterflies, size, "Across the open wings.", .unit = "m", .value = 0.38f, .min = 0.05f,
                     .max = 1.5f),
    HOLM_DIAL_COLOR(Butterflies, color, "Of their wings. Black gives each its own.", .regrows = true),
    HOLM_DIAL_NUMBER(Butterflies, range, "How far they wander from home.", .unit = "m", .value = 3, .min = 0.5f,
                     .max = 30, .regrows = true),
    HOLM_DIAL_NUMBER(Butterflies, speed, "How fast they fly.", .unit = "m/s", .value = 1.2f, .min = 0.3f, .max = 4),
    HOLM_DIAL_NUMBER(Butterflies, beat, "Wingbeats a second.", .value = 5, .min = 1, .max = 12),
    HOLM_DIAL_NUMBER(Butterflies, settle, "How long they stay on a flower by day.", .unit = "s", .value = 5, .max = 60),
    HOLM_GAUGE(Butterflies, settled, "How many have settled.", .max = MOST_BUTTERFLIES),
    PLACE_GAUGE(farthest, "The farthest that any is from home."),
    PLACE_GAUGE(x, "Where the first is, east."),
    PLACE_GAUGE(y, "Where it is, up."),
    PLACE_GAUGE(z, "Where it is, south."),
    HOLM_GAUGE(Butterflies, heading, "The way that it faces, clockwise from north.", .unit = "°", .max = 360),
};

// Past 1 where shade would dull them.
static const vec3s colors[] = {{{1.25f, 0.56f, 0.1f}},
                               {{0.25f, 0.72f, 1.35f}},
                               {{1.25f, 1.08f, 0.22f}},
                               {{1.2f, 1.18f, 1.12f}},
                               {{1.25f, 0.48f, 0.72f}}};
static const float detail_until = 16;

static void grow(void *self, HolmWorld *world) {
    Butterflies *swarm = self;
    swarm->all = holm_keep(world, (size_t)swarm->count, sizeof *swarm->all);
    if (!swarm->all) return;
    HolmModel model = {.levels = {{.until = detail_until}, {.until = 400}}, .two_sided = true};
    for (int i = 0; i < 2; i++) {
        butterflies_add_body(holm_shape_begin(world), i == 0);
        model.levels[i].shape = holm_shape_end(world);
    }
    int model_index = holm_add_model(world, &model);
    for (int i = 0; i < swarm->count; i++) {
        Butterfly *butterfly = &swarm->all[i];
        butterfly_hatch(swarm, butterfly, world, i);
        vec3s color = glms_vec3_max(swarm->color) > 0 ? swarm->color : colors[i % HOLM_COUNT(colors)];
        swarm->first_member = holm_add_member(world, model_index, color, butterfly->home, 2 * swarm->range + 20) - i;
    }
    // They have been about for a while when the world opens.
    swarm->ticker = (HolmTicker){.now = WARMING_TICKS * HOLM_TICK};
}

static void step(void *self, HolmWorld *world, float dt) {
    Butterflies *swarm = self;
    if (!swarm->all) return;
    swarm->ticker.now += dt;
    while (holm_tick(&swarm->ticker)) {
        swarm->settled = swarm->farthest = 0;
        for (Butterfly *butterfly = swarm->all; butterfly < swarm->all + swarm->count; butterfly++) {
            butterfly_tick(swarm, butterfly, world);
            swarm->settled += (float)(butterfly->aim == SETTLED);
            swarm->farthest = holm_max(swarm->farthest, glms_vec3_distance(butterfly->flier.at, butterfly->home));
        }
    }
    vec3s at = holm_flier_pose(&swarm->all->flier, &swarm->ticker, 1).at;
    swarm->x = at.x, swarm->y = at.y, swarm->z = at.z;
    swarm->heading = swarm->all->flier.heading / HOLM_DEGREE;
}

static void show(const void *self, HolmWorld *world) {
    const Butterflies *swarm = self;
    for (int i = 0; i < swarm->count && swarm->all; i++)
        butterfly_show(swarm, &swarm->all[i], world, swarm->first_member + i);
}

const HolmKind butterflies_kind = {
    .name = "butterflies",
    .doc = "Butterflies that wander near their homes, settle on flowers, and sleep at night.",
    HOLM_KIND_STATE(Butterflies, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
