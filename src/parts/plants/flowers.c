// Wild flowers in drifts, each of one species, thick at the heart and straggling out at the edge.
#include "parts/plants/flowers.h"

typedef struct Flowers {
    HolmScatter scatter;
    FlowerLook look;
    int species;
    vec3s color;
    float variety, stain, grass;
} Flowers;

enum { MIXED = FLOWER_SPECIES_COUNT, MOST_CLUMPS = 40000, CLUMPS_BY_HAND = 7, NO_MODEL = -1 };

static const char *const species_names[] = {"daisy", "poppy", "buttercup", "cornflower", "lupin", "mixed", NULL};

#define LOOK_DIAL(type, field, ...) HOLM_DIAL(type, #field, Flowers, look.field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Flowers, 0.7f, 0.3f, 7, 80),
    HOLM_DIAL_CHOICE(Flowers, species, "Which flower; `mixed` gives each drift its own.", .choices = species_names,
                     .value = MIXED, .regrows = true),
    HOLM_DIAL_COLOR(Flowers, color, "The colour of the petals. Black leaves each species its own.", .regrows = true),
    HOLM_DIAL_NUMBER(Flowers, variety, "How far clumps stray toward their species' second colour.", .value = 0.7f,
                     .regrows = true),
    LOOK_DIAL(HOLM_NUMBER, height, "The height of a middling species' tall stems.", .unit = "m", .value = 0.74f,
              .min = 0.1f, .max = 2.5f),
    LOOK_DIAL(HOLM_NUMBER, bloom, "The size of the heads, against the usual.", .value = 1, .min = 0.3f, .max = 3),
    LOOK_DIAL(HOLM_COLOR, leaf_color, "The colour of stems and leaves.", .hex = 0x6cb048),
    LOOK_DIAL(HOLM_NUMBER, sway, "How far the wind bends them.", .value = 0.5f),
    LOOK_DIAL(HOLM_NUMBER, glow, "How much of their colour the petals keep after dark.", .value = 0.16f),
    HOLM_DIAL_NUMBER(Flowers, stain, "How far a drift colours the ground, so that it reads from afar.", .value = 0.3f,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Flowers, grass, "The height of the grass in a drift, against that round it.", .value = 0.68f,
                     .regrows = true),
};

static const struct {
    uint32_t color, second_color;
    uint32_t ground_color; // Not the petals' own: red or violet mixed into green is mud.
    float size, share;
} habits[FLOWER_SPECIES_COUNT] = {
    [FLOWER_DAISY] = {0xffffff, 0xffe4ec, 0xd8f0c0, 0.95f, 0.28f},
    [FLOWER_POPPY] = {0xf52c20, 0xff6a28, 0xf0a040, 1.1f, 0.22f},
    [FLOWER_BUTTERCUP] = {0xffdc14, 0xffc010, 0xd8dc30, 0.82f, 0.18f},
    [FLOWER_CORNFLOWER] = {0x4478ff, 0x70a0ff, 0x58a8b0, 0.92f, 0.14f},
    [FLOWER_LUPIN] = {0x8a58f0, 0xf078d0, 0x68a0a8, 1.12f, 0.18f},
};

static const float petals_until = 23, dabs_until = 92;

typedef struct Bed {
    HolmWorld *world;
    const Flowers *flowers;
    int models[FLOWER_SPECIES_COUNT], dabs; // Each is made when first needed.
} Bed;

static HolmShape build(const Bed *bed, void (*add)(HolmMesh *, const FlowerLook *, FlowerSpecies),
                       FlowerSpecies species) {
    add(holm_shape_begin(bed->world), &bed->flowers->look, species);
    return holm_shape_end(bed->world);
}

// Round heads share one model of dabs, and so one draw. A clump is then two instances, each empty where the other
// shows.
static void add_clump(Bed *bed, FlowerSpecies species, const HolmPose *pose, vec3s color) {
    bool shares_dabs = species != FLOWER_LUPIN && bed->flowers->species == MIXED;
    HolmModel blank = {.levels = {{.until = petals_until}, {.until = dabs_until}}, .two_sided = true};
    if (bed->models[species] == NO_MODEL) {
        HolmModel model = blank;
        model.levels[0].shape = build(bed, flowers_add_clump, species);
        if (shares_dabs)
            model.levels[1].until = petals_until * 1.4f; // Just far enough that the petals never shrink away.
        else
            model.levels[1].shape = build(bed, flowers_add_dabs, species);
        bed->models[species] = holm_add_model(bed->world, &model);
    }
    if (shares_dabs && bed->dabs == NO_MODEL) {
        blank.levels[1].shape = build(bed, flowers_add_dabs, species);
        bed->dabs = holm_add_model(bed->world, &blank);
    }
    holm_add_instance(bed->world, bed->models[species], pose, color);
    if (shares_dabs) holm_add_instance(bed->world, bed->dabs, pose, color);
}

static FlowerSpecies species_by_chance(float chance) {
    int species = 0;
    while (species + 1 < FLOWER_SPECIES_COUNT && (chance -= habits[species].share) >= 0) species++;
    return (FlowerSpecies)species;
}

// The land is shared out among points about a drift apart, and each point has its species.
static FlowerSpecies species_at(const Bed *bed, vec2s at) {
    at = glms_vec2_divs(at, bed->flowers->scatter.clump * 1.2f);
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
    return species_by_chance(holm_chance(owner, 6));
}

static bool has_own_color(const Flowers *flowers) {
    return glms_vec3_max(flowers->color) > 0;
}

static void plant(Bed *bed, FlowerSpecies species, const HolmSpot *spot) {
    const Flowers *flowers = bed->flowers;
    vec3s color = holm_hex(habits[species].color), second = holm_hex(habits[species].second_color);
    if (has_own_color(flowers)) {
        color = flowers->color;
        second = glms_vec3_lerp(color, holm_v3(1, 1, 1), 0.4f);
    }
    float stray = holm_chance(spot->seed, 10),
          vigour = 0.8f + 0.16f * spot->heart + 0.22f * holm_chance(spot->seed, 11);
    HolmPose pose = holm_pose_turned(holm_pose_at(spot->at), holm_v3(0, 1, 0), spot->turn);
    pose = holm_pose_scaled(pose, glms_vec3_broadcast(flowers->scatter.scale * habits[species].size * vigour));
    add_clump(bed, species, &pose, glms_vec3_lerp(color, second, holm_min(1.4f * flowers->variety * stray * stray, 1)));
}

static void mark_ground(const Bed *bed, FlowerSpecies species, vec2s at, float radius, float strength) {
    const Flowers *flowers = bed->flowers;
    vec3s color = has_own_color(flowers) ? flowers->color : holm_hex(habits[species].ground_color);
    // Near the middle the flowers speak for themselves, and show best on plain green.
    float afar = holm_mix(0.15f, 1, holm_smooth(15, 50, glms_vec2_norm(at)));
    holm_stain(bed->world, at, radius * 2, color, flowers->stain * strength * afar);
    holm_clear_grass(bed->world, at, radius * 0.7f, flowers->grass);
}

static void sow_by_hand(Bed *bed, const HolmSpot *middle) {
    const Flowers *flowers = bed->flowers;
    FlowerSpecies species =
        flowers->species == MIXED ? species_by_chance(holm_chance(middle->seed, 6)) : (FlowerSpecies)flowers->species;
    float radius = 1.1f * flowers->scatter.scale;
    for (int i = 0; i < CLUMPS_BY_HAND; i++) {
        uint32_t seed = holm_hash(middle->seed, 20 + (uint32_t)i);
        float outward = (float)i / (CLUMPS_BY_HAND - 1),
              out = radius * sqrtf(outward) * holm_mix(0.7f, 1.15f, holm_chance(seed, 1));
        vec2s at = holm_xz(holm_along(middle->at, holm_direction(137.5f * (float)i - middle->turn, 0), out));
        if (i > 0 && holm_room_at(bed->world, at) < 0.1f) continue;
        HolmSpot spot = {.at = holm_on_ground(bed->world, at),
                         .seed = seed,
                         .turn = 360 * holm_chance(seed, 2),
                         .heart = 1.5f * (1 - outward)};
        plant(bed, species, &spot);
    }
    mark_ground(bed, species, holm_xz(middle->at), radius * 1.3f, 1);
}

static void sow_scattered(Bed *bed, HolmSpot spot) {
    const HolmScatter *scatter = &bed->flowers->scatter;
    vec2s at = holm_xz(spot.at);
    if (!scatter->area.count) {
        spot.heart *= holm_smooth(scatter->reach, scatter->reach * 0.75f, glms_vec2_norm(at));
        if (holm_chance(spot.seed, 12) > 0.08f + 1.3f * spot.heart * spot.heart) return;
    }
    // Looking a little to one side lets neighbouring drifts mingle.
    vec2s aside = holm_v2(holm_chance(spot.seed, 13) - 0.5f, holm_chance(spot.seed, 14) - 0.5f);
    FlowerSpecies species = (FlowerSpecies)bed->flowers->species;
    if (bed->flowers->species == MIXED)
        species = species_at(bed, glms_vec2_add(at, glms_vec2_scale(aside, scatter->clump * 0.25f)));
    plant(bed, species, &spot);
    // Marks are wide and overlap, so half of the clumps are enough.
    if (holm_chance(spot.seed, 15) < 0.5f) mark_ground(bed, species, at, scatter->scale, spot.heart);
}

static void grow(void *self, HolmWorld *world) {
    const Flowers *flowers = self;
    Bed bed = {.world = world, .flowers = flowers, .dabs = NO_MODEL};
    for (int i = 0; i < FLOWER_SPECIES_COUNT; i++) bed.models[i] = NO_MODEL;
    HolmSpot *spots;
    int count = holm_scatter(world, &flowers->scatter, 0.3f, MOST_CLUMPS, &spots);
    for (int i = 0; i < count; i++) spots[i].by_hand ? sow_by_hand(&bed, &spots[i]) : sow_scattered(&bed, spots[i]);
}

const HolmKind flowers_kind = {
    .name = "flowers",
    .doc = "Drifts of wild flowers that sway with the grass.",
    HOLM_KIND_STATE(Flowers, dials),
    .stage = HOLM_STAGE_PLANTS,
    .grow = grow,
};
