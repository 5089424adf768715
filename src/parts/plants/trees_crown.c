// A tree's crown: boughs that spiral up its species' outline, tufts round each, and the branches that reach them.
#include "parts/plants/trees.h"

static const float golden_angle = 2.39996f, shoots_per_height = 21;

static Species dialled(const Trees *trees, SpeciesId id) {
    Species species = trees_species[id];
    float lift = species.bole * (trees->trunk_height - 1);
    species.bole += lift;
    species.leader += lift;
    species.skirt += lift;
    species.height += lift;
    species.width *= trees->spread;
    species.girth *= trees->trunk_width;
    species.crook *= trees->crook;
    species.lean *= trees->crook;
    return species;
}

static float outline_at(const Species *species, float rise) {
    float place = holm_clamp(rise, 0, 0.999f) * (OUTLINE_POINTS - 1);
    int below = (int)place;
    return species->width * holm_mix(species->outline[below], species->outline[below + 1], place - (float)below);
}

static vec3s on_axis(const Crown *crown, float height) {
    float share = height / crown->species.height;
    return holm_v3(crown->lean.x * share, height, crown->lean.z * share);
}

static bool is_stacked(const Species *species) {
    return species->bough_size > 0.5f;
}

// `rise` runs from 0 for the lowest bough to 1 for the one on top.
static Ball place_bough(const Crown *crown, float rise, float angle, HolmRandom *random) {
    const Species *species = &crown->species;
    // A dome has room for most of its boughs low down; a spire's crowd together as they shrink.
    rise *= is_stacked(species) ? 1.3f - 0.3f * rise : 0.65f + 0.35f * rise;
    float outline = outline_at(species, rise), unevenness = is_stacked(species) ? 0.08f : 0.2f;
    float radius = species->bough_size * (is_stacked(species) ? outline : holm_mix(species->width, outline, 0.3f));
    radius *= 1 + holm_random(random, -unevenness, unevenness);
    float out = holm_max(outline - radius, 0) * holm_random(random, 0.8f, 1.12f);
    float height = holm_mix(species->skirt, species->height - radius * species->squash, rise);
    height += holm_random(random, -1, 1) * unevenness * radius;
    return (Ball){holm_along(on_axis(crown, height), holm_v3(holm_cos(angle), 0, holm_sin(angle)), out), radius};
}

void trees_shape_crown(Crown *crown, const Trees *trees, SpeciesId id, uint32_t seed) {
    HolmRandom random = {seed};
    *crown = (Crown){.id = id, .species = dialled(trees, id), .seed = seed};
    const Species *species = &crown->species;
    float angle = holm_random(&random, 0, HOLM_TAU), lean = species->lean * holm_random(&random, 0.4f, 1.2f);
    crown->lean = holm_v3(holm_cos(angle) * lean, 0, holm_sin(angle) * lean);
    crown->bough_count = species->boughs;
    for (int i = 0; i < species->boughs; i++) {
        angle += golden_angle + holm_random(&random, -0.25f, 0.25f);
        crown->boughs[i] = place_bough(crown, (float)i / (float)(species->boughs - 1), angle, &random);
        crown->boughs[i].radius *= trees->fullness;
    }
    float depth = species->height - species->skirt;
    crown->whole = (Ball){on_axis(crown, species->skirt + depth * 0.36f), holm_max(species->width, depth * 0.6f)};
}

// Tufts ring their bough, but lean away from the trunk, where they can be seen.
static Ball place_tuft(const Crown *crown, int bough_index, int index) {
    const Species *species = &crown->species;
    Ball bough = crown->boughs[bough_index];
    uint32_t bough_seed = holm_hash(crown->seed, (uint32_t)bough_index), seed = holm_hash(bough_seed, (uint32_t)index);
    float turns = holm_chance(bough_seed, 99) + ((float)index + 0.5f * holm_chance(seed, 0)) / (float)species->tufts;
    vec3s outward = glms_vec3_normalize(glms_vec3_sub(bough.at, on_axis(crown, bough.at.y)));
    vec3s way = holm_v3(holm_cos(turns * HOLM_TAU), 0, holm_sin(turns * HOLM_TAU));
    if (!is_stacked(species)) way = glms_vec3_normalize(holm_along(way, outward, 0.6f));
    way = glms_vec3_scale(way, 1.3f - species->tuft_size * 0.75f - (is_stacked(species) ? 0.18f : 0));
    way.y = (species->tuft_rise + (holm_chance(seed, 1) - 0.5f) * (1.2f - species->droop * 0.7f)) * species->squash;
    return (Ball){holm_along(bough.at, way, bough.radius),
                  bough.radius * species->tuft_size * holm_mix(0.75f, 1.2f, holm_chance(seed, 2))};
}

// Limbs carry their leaves from below, where they show.
static vec3s underside(Ball ball, const Species *species) {
    return holm_along(ball.at, holm_v3(0, -1, 0), ball.radius * species->squash * 0.4f);
}

void trees_grow_branches(HolmBranches *branches, const Crown *crown) {
    const Species *species = &crown->species;
    vec3s lures[MOST_PUFFS];
    int count = 0;
    for (int i = 0; i < crown->bough_count; i++) {
        lures[count++] = underside(crown->boughs[i], species);
        for (int tuft = 0; tuft < species->tufts && !species->hides_wood; tuft++)
            lures[count++] = underside(place_tuft(crown, i, tuft), species);
    }
    holm_branches_grow(branches, &(HolmHabit){.lures = lures,
                                              .lure_count = count,
                                              .leader = on_axis(crown, species->leader),
                                              .bole = species->bole,
                                              .step = species->height / shoots_per_height,
                                              .girth = species->girth,
                                              .crook = species->crook,
                                              .vase = species->vase,
                                              .seed = crown->seed});
}

int trees_list_puffs(HolmPuff puffs[MOST_PUFFS], const Crown *crown, const HolmPose *pose, const HolmLeaves *leaves,
                     const HolmWood *wood, Detail detail) {
    const Species *species = &crown->species;
    float wide = glms_vec3_norm(pose->x), tall = glms_vec3_norm(pose->y);
    int tufts = detail == HERO ? species->tufts : detail == COMMON ? (species->tufts + 1) / 2 : 0;
    int count = 0;
    // A bough swells to fill the room of what is left out.
    float swell = 1 + (is_stacked(species) ? 0.12f : 0.24f) * (1 - (float)tufts / (float)species->tufts);

    HolmPuff puff = {.leaves = *leaves};
    puff.leaves.sprig_size *= sqrtf(wide);
    for (int i = crown->bough_count - 1; i >= 0; i--) {
        Ball bough = {crown->boughs[i].at, crown->boughs[i].radius * swell};
        // Light treats a bough and its tufts partly as one mass.
        puff.crown = holm_pose_point(pose, glms_vec3_lerp(crown->whole.at, bough.at, 0.3f));
        puff.crown_radius = holm_mix(crown->whole.radius, bough.radius, 0.4f) * wide;
        // The top of a spire is drawn out to a point.
        float peak = is_stacked(species) ? 1.3f * holm_smooth(0.6f, 0.05f, bough.radius / species->width) : 0;
        for (int j = -1; j < tufts; j++) {
            Ball ball = j < 0 ? bough : place_tuft(crown, i, j);
            puff.at = holm_pose_point(pose, ball.at);
            puff.radius = ball.radius * wide;
            puff.squash = (j < 0 ? species->squash + peak : holm_mix(species->squash, 0.8f, 0.4f)) * tall / wide;
            puff.sway = holm_wood_sway(wood, ball.at) * tall;
            puff.seed = holm_hash(crown->seed, (uint32_t)(i * (MOST_TUFTS + 1) + j + 1));
            puffs[count++] = puff;
        }
    }
    return count;
}
