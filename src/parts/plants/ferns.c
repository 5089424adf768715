// Leafy ground plants, in groups of a large, a medium and a small one. Each species is one model, drawn as instances.
#include "parts/plants/ferns.h"

typedef struct Ferns {
    HolmScatter scatter;
    int species, companions;
    FernLook look;
} Ferns;

static const char *const species_names[] = {"fern", "taro", "bromeliad", "mixed", NULL};

#define LOOK_DIAL(field, ...) HOLM_DIAL(HOLM_COLOR, #field, Ferns, look.field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Ferns, 2.4f, 0.55f, 4, 32, HOLM_ON_GREEN),
    HOLM_DIAL_CHOICE(Ferns, species, "Arching fronds, heart-shaped leaves, spiky rosettes, or all three.",
                     .choices = species_names, .value = FERN_MIXED, .regrows = true),
    HOLM_DIAL_INTEGER(Ferns, companions, "Smaller plants beside each.", .value = 2, .max = 4, .regrows = true),
    LOOK_DIAL(color, "The colour of a leaf at its base.", .hex = 0x23804c),
    LOOK_DIAL(tip_color, "That at its tip.", .hex = 0xa6e050),
    LOOK_DIAL(heart_color, "That of a bromeliad's heart.", .hex = 0xff3048),
};

enum { MOST_GROUPS = 12000 };

static const vec3s warm_tint = {{1.14f, 1.06f, 0.9f}}, cool_tint = {{0.88f, 0.98f, 1.08f}};
static const vec3s damp_ground = {{0.18f, 0.46f, 0.3f}};
static const float room = 0.5f, seen_until = 110, grass_left = 0.4f;

typedef struct Bed {
    HolmWorld *world;
    const Ferns *ferns;
    int models[FERN_MIXED];
} Bed;

static int add_model(HolmWorld *world, const FernLook *look, FernSpecies species) {
    HolmModel model = {.levels = {{.until = seen_until}}, .two_sided = true};
    ferns_add_plant(holm_shape_begin(world), look, species, false);
    model.levels[0].shape = holm_shape_end(world);
    ferns_add_plant(holm_shape_begin(world), look, species, true);
    model.caster = holm_shape_end(world);
    return holm_add_model(world, &model);
}

// Each leans its own way, which hides that all are one shape.
static void plant(const Bed *bed, FernSpecies species, vec2s at, float size, uint32_t seed) {
    HolmPose pose = holm_pose_at(holm_on_ground(bed->world, at));
    pose = holm_pose_turned(pose, holm_direction(360 * holm_chance(seed, 20), 0), 10 * holm_chance(seed, 21));
    pose = holm_pose_turned(pose, holm_v3(0, 1, 0), 360 * holm_chance(seed, 22) - bed->ferns->scatter.turn);
    pose = holm_pose_scaled(pose, holm_v3(size, size * holm_mix(0.95f, 1.2f, holm_chance(seed, 23)), size));
    holm_add_instance(bed->world, bed->models[species], &pose,
                      glms_vec3_lerp(cool_tint, warm_tint, holm_chance(seed, 24)));
    holm_clear_grass(bed->world, at, 0.6f * size, grass_left);
}

// The spot was found for the largest, so a companion must see for itself that its ground is as good.
static bool is_as_good(const HolmWorld *world, vec3s spot, vec2s at) {
    float least_to_sand = holm_min(holm_margins_at(world, holm_xz(spot)).to_sand - 0.1f, 0.15f);
    return holm_room_at(world, at) > 0.2f && holm_margins_at(world, at).to_sand > least_to_sand &&
           fabsf(holm_on_ground(world, at).y - spot.y) < 0.6f;
}

static void plant_group(const Bed *bed, const HolmSpot *spot) {
    const Ferns *ferns = bed->ferns;
    bool mixed = ferns->species == FERN_MIXED;
    // In a mixed bed, ferns and taro lead, and bromeliads are mostly the spark at their feet.
    FernSpecies species = (FernSpecies)(mixed ? (int)(holm_chance(spot->seed, 10) * 2.35f) : ferns->species);
    float size = ferns->scatter.scale;
    if (!spot->by_hand) size *= 0.8f + 0.2f * spot->heart + 0.25f * holm_chance(spot->seed, 11);
    plant(bed, species, holm_xz(spot->at), size, spot->seed);
    holm_stain(bed->world, holm_xz(spot->at), 2 * size, damp_ground, 0.45f);
    for (int i = 1; i <= ferns->companions; i++) {
        uint32_t seed = holm_hash(spot->seed, (uint32_t)i);
        vec3s way = holm_direction(spot->turn + 95 * (float)i, 0);
        vec2s at = holm_xz(holm_along(spot->at, way, size * holm_mix(0.8f, 1.15f, holm_chance(seed, 12))));
        if (mixed && holm_chance(seed, 13) < 0.3f) species = FERN_BROMELIAD;
        if (is_as_good(bed->world, spot->at, at)) plant(bed, species, at, size * (i % 2 ? 0.72f : 0.52f), seed);
    }
}

static void grow(void *self, HolmWorld *world) {
    const Ferns *ferns = self;
    Bed bed = {.world = world, .ferns = ferns};
    for (int species = 0; species < FERN_MIXED; species++)
        if (ferns->species == species || ferns->species == FERN_MIXED)
            bed.models[species] = add_model(world, &ferns->look, (FernSpecies)species);
    HolmSpot *spots;
    int count = holm_scatter(world, &ferns->scatter, room, MOST_GROUPS, &spots);
    for (int i = 0; i < count; i++) plant_group(&bed, &spots[i]);
}

const HolmKind ferns_kind = {
    .name = "ferns",
    .doc = "Ferns, taro and bromeliads in little groups, which stand above the grass and sway with it.",
    HOLM_KIND_STATE(Ferns, dials),
    .stage = HOLM_STAGE_PLANTS,
    .yield = HOLM_BOWS,
    .grow = grow,
};
