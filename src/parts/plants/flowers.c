// Wild flowers in drifts, each of one species, thick at the heart and straggling out at the edge.
#include "parts/plants/flowers.h"

enum { MOST_CLUMPS = 40000, CLUMPS_BY_HAND = 6 };

static const char *const species_names[] = {"daisy", "poppy", "buttercup", "cornflower", "lupin", "mixed", NULL};

#define LOOK_DIAL(type, field, ...) HOLM_DIAL(type, #field, Flowers, look.field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Flowers, 0.68f, 0.22f, 8, 80, HOLM_ON_GREEN),
    HOLM_DIAL_CHOICE(Flowers, species, "Which flower; `mixed` gives each drift its own.", .choices = species_names,
                     .value = FLOWER_MIXED, .regrows = true),
    HOLM_DIAL_COLOR(Flowers, color, "The colour of the petals. Black leaves each species its own.", .regrows = true),
    HOLM_DIAL_NUMBER(Flowers, variety, "How far clumps stray toward their species' second colour.", .value = 0.7f,
                     .regrows = true),
    LOOK_DIAL(HOLM_NUMBER, height, "The height of a middling species' tall stems.", .unit = "m", .value = 0.74f,
              .min = 0.1f, .max = 2.5f),
    LOOK_DIAL(HOLM_NUMBER, bloom, "The size of the heads, against the usual.", .value = 1, .min = 0.3f, .max = 3),
    LOOK_DIAL(HOLM_COLOR, leaf_color, "The colour of stems and leaves.", .hex = 0x74bf58),
    LOOK_DIAL(HOLM_NUMBER, sway, "How far the wind bends them.", .value = 0.5f),
    LOOK_DIAL(HOLM_NUMBER, glow, "How much of their colour the petals keep after dark.", .value = 0.18f),
    HOLM_DIAL_NUMBER(Flowers, stain, "How far a drift colours the ground, so that it reads from afar.", .value = 0.3f,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Flowers, grass, "The height of the grass in a drift, against that round it.", .value = 0.68f,
                     .regrows = true),
};

// Metres.
static const float middle_reach = 16, clump_room = 0.3f, mingling = 1, patch_radius = 0.85f;

// The land is shared out among points about a drift apart, and each point has its species.
static FlowerSpecies species_at(const FlowerBed *bed, vec2s at) {
    at = glms_vec2_divs(at, bed->flowers->scatter.clump);
    int west = (int)floorf(at.x - 0.5f), north = (int)floorf(at.y - 0.5f);
    float nearest = INFINITY;
    uint32_t owner = 0;
    for (int i = 0; i < 4; i++) {
        int column = west + i % 2, row = north + i / 2;
        uint32_t seed = holm_hash(holm_hash(holm_seed(bed->world), (uint32_t)column), (uint32_t)row);
        vec2s point = holm_v2((float)column + holm_mix(0.2f, 0.8f, holm_chance(seed, 4)),
                              (float)row + holm_mix(0.2f, 0.8f, holm_chance(seed, 5)));
        float distance = glms_vec2_distance2(at, point);
        if (distance >= nearest) continue;
        nearest = distance;
        owner = seed;
    }
    return flowers_species_by_chance(holm_chance(owner, 6));
}

// The clumps of a hand-placed patch spiral out from its middle.
static HolmSpot spot_in_patch(const HolmWorld *world, const HolmScatter *scatter, int place, int index) {
    uint32_t patch_seed = holm_hash(holm_seed(world), (uint32_t)place);
    uint32_t seed = holm_hash(patch_seed, 20 + (uint32_t)index);
    float outward = (float)index / (CLUMPS_BY_HAND - 1);
    float out = patch_radius * scatter->scale * sqrtf(outward) * holm_mix(0.7f, 1.15f, holm_chance(seed, 1));
    float bearing = FLOWER_GOLDEN_ANGLE * (float)index + 360 * holm_chance(patch_seed, 1) + scatter->turn;
    vec2s at = glms_vec2_add(scatter->at.at[place], glms_vec2_scale(holm_xz(holm_direction(bearing, 0)), out));
    return (HolmSpot){.at = holm_on_ground(world, at),
                      .seed = seed,
                      .turn = 360 * holm_chance(seed, 2) - scatter->turn,
                      .heart = 1.5f * (1 - outward)};
}

// Room is judged before the patches claim their ground, as afterward they would find none.
static void claim(void *self, HolmWorld *world) {
    Flowers *flowers = self;
    for (int place = 0; place < flowers->scatter.at.count; place++) {
        flowers->crowded_out[place] = 0;
        for (int i = 1; i < CLUMPS_BY_HAND; i++) {
            vec2s at = holm_xz(spot_in_patch(world, &flowers->scatter, place, i).at);
            if (holm_room_at(world, at) < 0) flowers->crowded_out[place] |= (uint8_t)(1 << i);
        }
    }
    holm_scatter_claim(world, &flowers->scatter, 1.3f * patch_radius * flowers->scatter.scale);
}

static void sow_by_hand(FlowerBed *bed, const HolmSpot *middle, int place) {
    const Flowers *flowers = bed->flowers;
    FlowerSpecies species = (FlowerSpecies)flowers->species;
    if (flowers->species == FLOWER_MIXED) species = flowers_species_by_chance(holm_chance(middle->seed, 6));
    for (int i = 0; i < CLUMPS_BY_HAND; i++) {
        HolmSpot spot = spot_in_patch(bed->world, &flowers->scatter, place, i);
        if (!(flowers->crowded_out[place] >> i & 1)) flowers_plant(bed, species, &spot);
    }
    flowers_mark_ground(bed, species, holm_xz(middle->at), 1.3f * patch_radius * flowers->scatter.scale, 1);
}

// In the open, drifts straggle out at their edges, and altogether toward the end of their reach.
static bool takes_root(const HolmScatter *scatter, HolmSpot *spot) {
    if (scatter->area.count) return true;
    spot->heart *= holm_smooth(scatter->reach, scatter->reach * 0.75f, glms_vec2_norm(holm_xz(spot->at)));
    return holm_chance(spot->seed, 12) < 0.04f + 1.5f * spot->heart * spot->heart;
}

static void sow_scattered(FlowerBed *bed, HolmSpot spot) {
    const Flowers *flowers = bed->flowers;
    if (!takes_root(&flowers->scatter, &spot)) return;
    // Looking a little to one side lets neighbouring drifts mingle.
    vec2s at = holm_xz(spot.at), aside = holm_v2(holm_chance(spot.seed, 13) - 0.5f, holm_chance(spot.seed, 14) - 0.5f);
    FlowerSpecies species = (FlowerSpecies)flowers->species;
    if (flowers->species == FLOWER_MIXED)
        species = species_at(bed, glms_vec2_add(at, glms_vec2_scale(aside, mingling)));
    flowers_plant(bed, species, &spot);
    // Marks are wide and overlap, so half of the clumps are enough.
    if (holm_chance(spot.seed, 15) < 0.5f) flowers_mark_ground(bed, species, at, flowers->scatter.scale, spot.heart);
}

// A view holds so little of the nearest ground that drifts of full size would often leave it bare, or smother it. So
// the middle of the world has small drifts of its own, and each spot belongs to one sowing or the other.
static bool is_in_middle(const HolmSpot *spot) {
    return glms_vec2_norm(holm_xz(spot->at)) < middle_reach * holm_mix(0.7f, 1, holm_chance(spot->seed, 16));
}

static void sow_middle(FlowerBed *bed) {
    HolmScatter scatter = bed->flowers->scatter;
    scatter.reach = holm_min(scatter.reach, middle_reach);
    scatter.clump *= 0.42f;
    scatter.cover = holm_min(scatter.cover * 1.5f, 1);
    HolmSpot *spots;
    int count = holm_scatter(bed->world, &scatter, clump_room, MOST_CLUMPS, &spots);
    for (int i = 0; i < count; i++)
        if (is_in_middle(&spots[i])) sow_scattered(bed, spots[i]);
}

static void grow(void *self, HolmWorld *world) {
    const Flowers *flowers = self;
    const HolmScatter *scatter = &flowers->scatter;
    FlowerBed bed = flowers_bed(world, flowers);
    bool in_the_open = !scatter->area.count && !scatter->at.count;
    HolmSpot *spots;
    int count = holm_scatter(world, scatter, clump_room, MOST_CLUMPS, &spots);
    for (int i = 0; i < count; i++) {
        if (spots[i].by_hand)
            sow_by_hand(&bed, &spots[i], i);
        else if (!in_the_open || !is_in_middle(&spots[i]))
            sow_scattered(&bed, spots[i]);
    }
    if (in_the_open) sow_middle(&bed);
}

const HolmKind flowers_kind = {
    .name = "flowers",
    .doc = "Drifts of wild flowers that sway with the grass.",
    HOLM_KIND_STATE(Flowers, dials),
    .stage = HOLM_STAGE_PLANTS,
    .yield = HOLM_BOWS,
    .claim = claim,
    .grow = grow,
};
