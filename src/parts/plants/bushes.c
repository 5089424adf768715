// Bushes: mounds of leaves that sit in the grass, a large one with smaller ones beside it. Their colours follow a
// painted sphere that faces the eye, so each reads as one soft, rounded form from any side.
#include "holm_kind.h"

enum { MOST_GROUPS = 6000, MOST_COMPANIONS = 2 };

typedef struct Bushes {
    HolmScatter scatter;
    HolmLeaves leaves;
    float height, spread, variety, sway, flowering, berried, stain;
    int companions;
    vec3s flower_color, other_flower_color, berry_color;
} Bushes;

#define NUMBER(field, ...) HOLM_DIAL_NUMBER(Bushes, field, __VA_ARGS__, .regrows = true)
#define COLOR(field, ...) HOLM_DIAL_COLOR(Bushes, field, __VA_ARGS__, .regrows = true)
#define LEAF_DIAL(type, name, field, ...) HOLM_DIAL(type, name, Bushes, leaves.field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Bushes, 6, 0.14f, 11, 95, HOLM_ON_GREEN),
    NUMBER(height, "The height of a large one.", .unit = "m", .value = 1.6f, .min = 0.3f, .max = 5),
    NUMBER(spread, "How far it sprawls, against the usual.", .value = 1, .min = 0.4f, .max = 2),
    HOLM_DIAL_INTEGER(Bushes, companions, "How many smaller ones may stand beside each.", .value = MOST_COMPANIONS,
                      .max = MOST_COMPANIONS, .regrows = true),
    NUMBER(variety, "How much one differs from the next in size and colour.", .value = 0.5f),
    NUMBER(sway, "How far its top moves in a gust.", .unit = "m", .value = 0.12f, .max = 0.6f),
    LEAF_DIAL(HOLM_NUMBER, "leaf_size", sprig_size, "Half the width of a sprig of leaves.", .unit = "m", .value = 0.2f,
              .min = 0.1f, .max = 0.8f),
    LEAF_DIAL(HOLM_COLOR, "leaf_color", middle, "The main colour of the leaves.", .hex = 0x439246),
    LEAF_DIAL(HOLM_COLOR, "deep_color", low, "The darkest tone of the painted sphere.", .hex = 0x256c4e),
    LEAF_DIAL(HOLM_COLOR, "top_color", high, "Its palest tone.", .hex = 0xa8d25a),
    LEAF_DIAL(HOLM_NUMBER, "matcap", matcap, "How far the colours follow that sphere, rather than height.",
              .value = 0.8f),
    LEAF_DIAL(HOLM_NUMBER, "dapple", dapple, "How much one sprig differs from the next in tone.", .value = 0.6f),
    LEAF_DIAL(HOLM_NUMBER, "backlight", backlight, "How brightly its rim shines against the light.", .value = 0.7f),
    NUMBER(flowering, "The share that are in flower.", .value = 0.25f),
    NUMBER(berried, "The share of the rest that carry berries.", .value = 0.15f),
    LEAF_DIAL(HOLM_NUMBER, "fruit", fruit, "How thickly those bear.", .value = 0.75f),
    COLOR(flower_color, "The colour of the flowers on some.", .hex = 0xfff6ea),
    COLOR(other_flower_color, "Their colour on the others.", .hex = 0xffa8c8),
    COLOR(berry_color, "The colour of berries.", .hex = 0xf0483c),
    NUMBER(stain, "How far the ground beneath takes `deep_color`.", .value = 0.55f),
};

// A mound is a heart with lobes round its foot. Sizes are in its own heights.
static const float heart_rise = 0.44f, heart_radius = 0.6f, squash = 0.86f, footprint = 1, airiness = 0.15f;

static float group_size(const Bushes *bushes) {
    return bushes->height * bushes->scatter.scale;
}

static HolmLeaves choose_leaves(const Bushes *bushes, uint32_t seed) {
    HolmLeaves leaves = bushes->leaves;
    leaves.airiness = airiness;
    float warmth = (holm_chance(seed, 10) * 2 - 1) * bushes->variety;
    vec3s tint = holm_v3(1 + 0.4f * warmth, 1 + 0.14f * warmth, 1 - 0.2f * warmth);
    leaves.middle = glms_vec3_mul(leaves.middle, tint);
    leaves.high = glms_vec3_mul(leaves.high, tint);
    if (holm_chance(seed, 11) < bushes->flowering) {
        leaves.fruit_color = holm_chance(seed, 12) < 0.5f ? bushes->flower_color : bushes->other_flower_color;
    } else if (holm_chance(seed, 13) < bushes->berried) {
        leaves.sprig = HOLM_SPRIG_FINE;
        leaves.fruit_color = bushes->berry_color;
    } else {
        leaves.fruit = 0;
    }
    return leaves;
}

static vec2s beside(vec2s at, float angle, float distance) {
    return holm_v2(at.x + holm_cos(angle) * distance, at.y + holm_sin(angle) * distance);
}

static void add_mound(HolmWorld *world, const Bushes *bushes, const HolmLeaves *leaves, vec2s at, float height,
                      int lobes, HolmRandom *random) {
    const vec3s up = holm_v3(0, 1, 0);
    vec3s foot = holm_on_ground(world, at);
    HolmPuff puff = {.at = holm_along(foot, up, height * heart_rise),
                     .radius = height * heart_radius,
                     .squash = squash,
                     .crown = holm_along(foot, up, height * 0.2f),
                     .crown_radius = height,
                     .sway = bushes->sway,
                     .seed = random->state,
                     .leaves = *leaves};
    holm_add_puff(world, &puff);
    holm_add_obstacle(world, foot, puff.at, puff.radius);

    float first_angle = holm_random(random, 0, HOLM_TAU);
    for (int i = 0; i < lobes; i++) {
        float angle = first_angle + HOLM_TAU * ((float)i + holm_random(random, 0, 0.5f)) / (float)lobes;
        float out = height * bushes->spread * holm_random(random, 0.48f, 0.7f);
        puff.radius = height * holm_random(random, 0.32f, 0.48f);
        puff.at = holm_along(holm_on_ground(world, beside(at, angle, out)), up, puff.radius * 0.7f);
        puff.sway = bushes->sway * 0.6f;
        puff.seed = random->state;
        // A lobe may not drop off a ledge, or climb one.
        if (holm_margins_at(world, holm_xz(puff.at)).to_cliff < 0.5f || fabsf(puff.at.y - foot.y) > height)
            puff.at.y = foot.y + puff.radius * 0.7f;
        holm_add_puff(world, &puff);
    }
    float radius = height * footprint * bushes->spread;
    holm_claim(world, at, radius * 0.8f);
    holm_clear_grass(world, at, radius * 0.6f, 0.45f);
    holm_stain(world, at, radius * 1.7f, bushes->leaves.low, bushes->stain);
}

static void add_group(HolmWorld *world, const Bushes *bushes, const HolmSpot *spot) {
    HolmRandom random = {spot->seed};
    HolmLeaves leaves = choose_leaves(bushes, spot->seed);
    float height = group_size(bushes), angle = -spot->turn * HOLM_DEGREE;
    if (!spot->by_hand)
        height *= 1 + bushes->variety * holm_mix(-0.7f, 0.6f, (holm_chance(spot->seed, 14) + spot->heart) / 2);
    add_mound(world, bushes, &leaves, holm_xz(spot->at), height, 4, &random);

    float smaller = height;
    for (int i = 0; i < bushes->companions; i++) {
        smaller *= holm_random(&random, 0.62f, 0.76f);
        angle += holm_random(&random, 1.3f, 2.8f);
        vec2s at = beside(holm_xz(spot->at), angle, (height + smaller) * footprint * bushes->spread * 0.95f);
        bool is_absent = !spot->by_hand && holm_chance(spot->seed, 15 + (uint32_t)i) < 0.25f;
        HolmMargins margins = holm_margins_at(world, at);
        if (is_absent || holm_min(margins.to_path, margins.to_pond) < smaller || margins.to_cliff < 0.6f ||
            margins.to_sand < -1)
            continue;
        HolmRandom own = {holm_hash(spot->seed, (uint32_t)i)};
        add_mound(world, bushes, &leaves, at, smaller, 2 - i, &own);
    }
}

static void claim(void *self, HolmWorld *world) {
    const Bushes *bushes = self;
    holm_scatter_claim(world, &bushes->scatter, group_size(bushes) * footprint);
}

static void grow(void *self, HolmWorld *world) {
    const Bushes *bushes = self;
    HolmSpot *spots;
    int count = holm_scatter(world, &bushes->scatter, group_size(bushes) * footprint, MOST_GROUPS, &spots);
    for (int i = 0; i < count; i++) add_group(world, bushes, &spots[i]);
}

const HolmKind bushes_kind = {
    .name = "bushes",
    .doc = "Soft mounds of leaves in small groups, some with flowers or berries.",
    HOLM_KIND_STATE(Bushes, dials),
    .stage = HOLM_STAGE_PLANTS,
    .claim = claim,
    .grow = grow,
};
