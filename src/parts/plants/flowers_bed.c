// Planting a clump: its model, colour and size, and the mark that it leaves on the ground.
#include "parts/plants/flowers.h"

enum { NO_MODEL = -1 };

// Petal colours run past 1 where shade or a golden sun would otherwise turn them grey or lose them in the grass.
static const struct {
    vec3s color, second_color;
    uint32_t ground_color; // Not the petals' own: red or violet mixed into green is mud.
    float size, share;
} habits[FLOWER_SPECIES_COUNT] = {
    [FLOWER_DAISY] = {{{1.2f, 1.2f, 1.3f}}, {{1.25f, 1.05f, 1.15f}}, 0xd8f0c0, 0.98f, 0.32f},
    [FLOWER_POPPY] = {{{1.12f, 0.16f, 0.12f}}, {{1.2f, 0.38f, 0.15f}}, 0xf0a040, 1.08f, 0.22f},
    [FLOWER_BUTTERCUP] = {{{1.2f, 0.92f, 0.08f}}, {{1.25f, 0.8f, 0.06f}}, 0xd8dc30, 0.9f, 0.17f},
    [FLOWER_CORNFLOWER] = {{{0.32f, 0.54f, 1.25f}}, {{0.52f, 0.7f, 1.3f}}, 0x58a8b0, 0.96f, 0.14f},
    [FLOWER_LUPIN] = {{{0.56f, 0.43f, 1.05f}}, {{1, 0.56f, 0.9f}}, 0x68a0a8, 1.05f, 0.15f},
};

static const float petals_until = 26, dabs_until = 120;

FlowerBed flowers_bed(HolmWorld *world, const Flowers *flowers) {
    FlowerBed bed = {.world = world, .flowers = flowers, .dabs = NO_MODEL};
    for (int i = 0; i < FLOWER_SPECIES_COUNT; i++) bed.models[i] = NO_MODEL;
    return bed;
}

static HolmShape build(const FlowerBed *bed, void (*add)(HolmMesh *, const FlowerLook *, FlowerSpecies),
                       FlowerSpecies species) {
    add(holm_shape_begin(bed->world), &bed->flowers->look, species);
    return holm_shape_end(bed->world);
}

// Round heads share one model of dabs, and so one draw. A clump is then two instances, each empty where the other
// shows.
static void add_clump(FlowerBed *bed, FlowerSpecies species, const HolmPose *pose, vec3s color) {
    bool shares_dabs = species != FLOWER_LUPIN && bed->flowers->species == FLOWER_MIXED;
    HolmModel blank = {.levels = {{.until = petals_until}, {.until = dabs_until}}, .two_sided = true};
    if (bed->models[species] == NO_MODEL) {
        HolmModel model = blank;
        model.levels[0].shape = build(bed, flowers_add_clump, species);
        if (shares_dabs)
            model.levels[1].until = petals_until * 1.4f; // Just far enough that the petals never shrink away.
        else
            model.levels[1].shape = build(bed, flowers_add_dabs, species);
        bed->models[species] = holm_add_model(bed->world, &model);
        bed->perches[species] = flowers_perch(&bed->flowers->look, species);
    }
    if (shares_dabs && bed->dabs == NO_MODEL) {
        blank.levels[1].shape = build(bed, flowers_add_dabs, species);
        bed->dabs = holm_add_model(bed->world, &blank);
    }
    holm_add_instance(bed->world, bed->models[species], pose, color);
    if (shares_dabs) holm_add_instance(bed->world, bed->dabs, pose, color);
    const HolmPerch *perch = &bed->perches[species];
    holm_offer_perch(bed->world, &(HolmPerch){HOLM_BLOOM, holm_pose_point(pose, perch->at), perch->sway * pose->y.y});
}

FlowerSpecies flowers_species_by_chance(float chance) {
    int species = 0;
    while (species + 1 < FLOWER_SPECIES_COUNT && (chance -= habits[species].share) >= 0) species++;
    return (FlowerSpecies)species;
}

static bool has_own_color(const Flowers *flowers) {
    return glms_vec3_max(flowers->color) > 0;
}

void flowers_plant(FlowerBed *bed, FlowerSpecies species, const HolmSpot *spot) {
    const Flowers *flowers = bed->flowers;
    vec3s color = habits[species].color, second = habits[species].second_color;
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

void flowers_mark_ground(const FlowerBed *bed, FlowerSpecies species, vec2s at, float radius, float strength) {
    const Flowers *flowers = bed->flowers;
    vec3s color = has_own_color(flowers) ? flowers->color : holm_hex(habits[species].ground_color);
    // Near the middle the flowers speak for themselves, and show best on plain green.
    float afar = holm_mix(0.15f, 1, holm_smooth(15, 50, glms_vec2_norm(at)));
    holm_stain(bed->world, at, radius * 2, color, flowers->stain * strength * afar);
    holm_clear_grass(bed->world, at, radius * 0.7f, flowers->grass);
}
