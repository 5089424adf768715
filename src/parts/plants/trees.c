// Trees. Each one placed by hand has wood of its own; scattered ones share a few models, and those that the camera
// can never come near are impostors of those.
#include "parts/plants/trees.h"

enum { MOST_TREES = 6000, MOST_HEROES = 12, VARIANTS = 3 };

static const char *const species_names[] = {"mixed", "oak",    "blossom", "amber", "birch",
                                            "pine",  "poplar", "beech",   NULL};

#define NUMBER(field, ...) HOLM_DIAL_NUMBER(Trees, field, __VA_ARGS__, .regrows = true)
#define COLOR(field, ...) HOLM_DIAL_COLOR(Trees, field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_DIAL_CHOICE(Trees, species, "What they are. `mixed` is mostly green, with one in ten amber or in blossom.",
                     .choices = species_names, .regrows = true),
    HOLM_SCATTER_DIALS(Trees, 5, 0.075f, 24, 300, HOLM_ON_GREEN),
    NUMBER(clearing, "With no `area` and no sea: the radius round the middle of the world that it leaves open.",
           .unit = "m", .value = 40, .max = 400),
    HOLM_DIAL_PLACE(Trees, gap, "Where that clearing runs on to, narrowing: a way in for the sun.", .regrows = true),
    NUMBER(height, "The height of a full-grown one; 0 leaves it to the species.", .unit = "m", .max = 40),
    NUMBER(spread, "The width of a crown, against the species' own.", .value = 1, .min = 0.5f, .max = 2),
    NUMBER(fullness, "The size of its masses of leaves: less shows more wood.", .value = 1, .min = 0.4f, .max = 1.5f),
    NUMBER(trunk_height, "The height of the bare trunk, against the species' own.", .value = 1, .min = 0.3f, .max = 6),
    NUMBER(trunk_width, "Its thickness, against the species' own.", .value = 1, .min = 0.3f, .max = 2.5f),
    NUMBER(crook, "How far the wood leans and wanders, against the species' own.", .value = 1, .max = 2),
    NUMBER(variety, "How much one tree differs from the next in size and colour.", .value = 0.5f),
    NUMBER(sway, "How far a treetop moves in a gust.", .unit = "m", .value = 0.3f, .max = 0.8f),
    NUMBER(leaf_size, "The size of the leaves, against the species' own.", .value = 1, .min = 0.5f, .max = 2.5f),
    COLOR(leaf_color, "The main colour of the leaves; black leaves it to the species."),
    COLOR(deep_color, "Their colour underneath; black derives it."),
    COLOR(top_color, "Their colour on top; black derives it."),
    NUMBER(dapple, "How much one sprig differs from the next in tone.", .value = 0.45f),
    NUMBER(backlight, "How brightly the rim of a crown shines against the light.", .value = 0.8f),
    NUMBER(fruit, "How thickly broadleaved trees bear flowers or berries."),
    COLOR(fruit_color, "Their colour.", .hex = 0xfff4e0),
    COLOR(bark_color, "The colour of the bark; black leaves it to the species."),
    COLOR(fleck_color, "Its second tone; black derives it."),
    NUMBER(grass, "The share of its height that grass keeps at the foot of a tree.", .value = 0.5f),
    NUMBER(stain, "How far the ground beneath takes `stain_color`.", .value = 0.55f),
    COLOR(stain_color, "The colour of the ground beneath.", .hex = 0x357a4c),
};

static const vec3s leaf_shadow = {{0.42f, 0.6f, 0.68f}};
static const float trunk_room = 1.8f, hero_room = 3;

static const float slimming = 0.8f; // A stem does not fork, and would look stouter than the trunk that it stands for.

// Metres beyond the camera's limit.
static const float outlying_from = 8, distant_from = 22;

static const HolmWood hero_wood = {.sides = 9, .roots = 5, .thinnest = 0.13f, .tolerance = 0.03f};
static const HolmWood near_wood = {.sides = 7, .roots = 4, .thinnest = 0.17f, .tolerance = 0.06f};
static const HolmWood far_wood = {.sides = 4, .thinnest = 0.3f, .tolerance = 0.15f};
static const float near_until = 42, far_until = 4000;

typedef struct Variant {
    Crown crown;
    HolmShape wood;
    Hangs hangs;
    int model, likeness;
    bool is_grown, is_painted;
} Variant;

// What one growth works with. Models are grown when first wanted.
typedef struct Nursery {
    const Trees *trees;
    HolmWorld *world;
    HolmBranches branches;
    Variant variants[SPECIES_COUNT][VARIANTS], stem;
    HolmPuff puffs[MOST_PUFFS];
} Nursery;

static HolmWood swaying(HolmWood wood, const Trees *trees, const Crown *crown) {
    wood.sway = trees->sway;
    wood.height = crown->species.height;
    return wood;
}

// Limbs darken as they climb into the leaves, so that they are lost there and not cut off.
static void add_wood(HolmMesh *mesh, const Nursery *nursery, const Crown *crown, const HolmWood *wood) {
    int first = mesh->vertices.count;
    holm_mesh_branches(mesh, &nursery->branches, wood);
    const Species *species = &crown->species;
    float within = holm_pose_point(&mesh->pose, holm_v3(0, species->skirt + 0.2f, 0)).y;
    float below = holm_pose_point(&mesh->pose, holm_v3(0, species->skirt * 0.45f, 0)).y;
    holm_mesh_darken(mesh, first, leaf_shadow, within, below);
}

static HolmShape build_shape(Nursery *nursery, const Crown *crown, HolmBrush bark, HolmWood wood) {
    HolmMesh *mesh = holm_shape_begin(nursery->world);
    mesh->brush = bark;
    wood = swaying(wood, nursery->trees, crown);
    add_wood(mesh, nursery, crown, &wood);
    return holm_shape_end(nursery->world);
}

static void build_model(Nursery *nursery, Variant *variant, HolmBrush bark) {
    trees_grow_branches(&nursery->branches, &variant->crown);
    HolmShape near = build_shape(nursery, &variant->crown, bark, near_wood);
    HolmShape far = build_shape(nursery, &variant->crown, bark, far_wood);
    HolmModel model = {.levels = {{near, near_until}, {far, far_until}}, .caster = far};
    variant->model = holm_add_model(nursery->world, &model);
    variant->wood = near;
    variant->hangs = trees_find_hangs(&nursery->branches, &variant->crown, &near_wood);
    variant->is_grown = true;
}

static Variant *variant_for(Nursery *nursery, SpeciesId id, uint32_t tree_seed) {
    uint32_t count = nursery->trees->species != MIXED ? VARIANTS : id == OAK ? 2 : 1;
    uint32_t index = holm_hash(tree_seed, 13) % count;
    Variant *variant = &nursery->variants[id][index];
    if (variant->is_grown) return variant;
    uint32_t seed = holm_hash(holm_seed(nursery->world), id * VARIANTS + index + HOLM_MAX_PLACES);
    trees_shape_crown(&variant->crown, nursery->trees, id, seed);
    build_model(nursery, variant, trees_bark(nursery->trees, id));
    return variant;
}

// One white trunk, stretched and tinted, serves every tree whose limbs cannot be seen.
static void add_stem(Nursery *nursery, const Crown *crown, HolmPose pose, SpeciesId id) {
    Variant *stem = &nursery->stem;
    if (!stem->is_grown) {
        HolmBrush bark = trees_bark(nursery->trees, PINE);
        bark.color = holm_v3(1, 1, 1);
        bark.tint = 1;
        trees_shape_crown(&stem->crown, nursery->trees, PINE, holm_seed(nursery->world));
        stem->crown.lean = holm_v3(0, 0, 0);
        stem->crown.bough_count = 0;
        build_model(nursery, stem, bark);
    }
    float girth = slimming * crown->species.girth / stem->crown.species.girth;
    pose = holm_pose_scaled(pose, holm_v3(girth, crown->species.height / stem->crown.species.height, girth));
    holm_add_instance(nursery->world, stem->model, &pose, trees_bark(nursery->trees, id).color);
}

static void add_hero_wood(Nursery *nursery, const Crown *crown, const HolmPose *pose, SpeciesId id) {
    HolmMesh *mesh = holm_props(nursery->world);
    mesh->pose = *pose;
    mesh->brush = trees_bark(nursery->trees, id);
    HolmWood wood = swaying(hero_wood, nursery->trees, crown);
    wood.sway *= glms_vec3_norm(pose->y);
    trees_grow_branches(&nursery->branches, crown);
    add_wood(mesh, nursery, crown, &wood);
}

static HolmPose tree_pose(const Trees *trees, const HolmSpot *spot, Stock stock, const Crown *crown) {
    float size = trees_species[stock.leaves].height / trees_species[stock.shape].height;
    if (trees->height > 0) {
        float tallest = trees->species == MIXED ? trees_species[OAK].height : crown->species.height;
        size *= holm_max(trees->height, 1) / tallest;
    }
    float slender = 1;
    if (!spot->by_hand) {
        // A copse is oldest at its heart, but what fills an outline was planted all at once.
        float age = holm_chance(spot->seed, 14);
        age = trees->scatter.area.count ? holm_mix(0.3f, 0.8f, age) : holm_mix(age, spot->heart, 0.35f);
        size *= 1 + trees->variety * holm_mix(-0.75f, 0.45f, age);
        slender += trees->variety * holm_mix(-0.2f, 0.3f, holm_chance(spot->seed, 15));
    }
    size *= trees->scatter.scale;
    HolmPose pose = holm_pose_turned(holm_pose_at(spot->at), holm_v3(0, 1, 0), spot->turn);
    return holm_pose_scaled(pose, holm_v3(size / slender, size, size / slender));
}

static void mark_ground(HolmWorld *world, const Trees *trees, const Crown *crown, const HolmPose *pose, bool in_reach) {
    float size = glms_vec3_norm(pose->x), girth = crown->species.girth * size, width = crown->species.width * size;
    vec3s middle = holm_pose_point(pose, crown->whole.at);
    holm_stain(world, holm_xz(middle), width * 1.1f + 1.5f, trees->stain_color, trees->stain);
    holm_claim(world, holm_xz(pose->at), girth * 3);
    if (!in_reach) return;
    holm_clear_grass(world, holm_xz(pose->at), girth * 3, trees->grass);
    holm_add_obstacle(world, pose->at, middle, girth * 1.2f);
    float radius = holm_min(crown->species.width, crown->species.height - crown->whole.at.y) * 0.8f;
    vec3s top = holm_pose_point(pose, holm_v3(crown->lean.x, crown->species.height - radius, crown->lean.z));
    holm_add_obstacle(world, middle, top, radius * size);
}

static void offer_tree(const Nursery *nursery, const Crown *crown, const HolmPose *pose, vec3s leaf,
                       const Hangs *hangs) {
    const HolmPerch *perches;
    int first = holm_perches(nursery->world, &perches);
    HolmWood wood = swaying(near_wood, nursery->trees, crown);
    trees_offer_hangs(nursery->world, hangs, pose, &wood);
    float size = glms_vec3_norm(pose->x);
    HolmBrush bark = trees_bark(nursery->trees, crown->id);
    holm_offer_trunk(nursery->world, &(HolmTrunk){pose->at, crown->species.girth * size, bark.color, bark.fleck_color,
                                                  holm_pose_point(pose, crown->whole.at), crown->species.width * size,
                                                  leaf, first, holm_perches(nursery->world, &perches) - first});
}

static Detail detail_at(HolmWorld *world, const HolmSpot *spot) {
    float beyond = glms_vec2_norm(holm_xz(spot->at)) - holm_land(world)->radius;
    return beyond > distant_from ? DISTANT : beyond > outlying_from ? OUTLYING : COMMON;
}

// False if the world has no room for another likeness.
static bool add_impostor(Nursery *nursery, Variant *variant, const HolmPose *pose, HolmLeaves leaves, uint32_t seed) {
    const Crown *crown = &variant->crown;
    const Species *species = &crown->species;
    HolmWood wood = swaying(far_wood, nursery->trees, crown);
    if (!variant->is_painted) {
        HolmPose upright = holm_pose_at(holm_v3(0, 0, 0));
        int count = trees_list_puffs(nursery->puffs, crown, &upright, &leaves, &wood, COMMON);
        variant->likeness = holm_add_likeness(nursery->world, variant->wood, nursery->puffs, count);
        variant->is_painted = true;
    }
    if (variant->likeness < 0) return false;
    float wide = glms_vec3_norm(pose->x), tall = glms_vec3_norm(pose->y), radius = species->width * 0.75f * wide;
    vec3s middle = holm_along(pose->at, pose->y, (species->skirt + species->height) / 2);
    HolmBrush bark = trees_bark(nursery->trees, crown->id);
    leaves.fruit_color = glms_vec3_lerp(bark.color, bark.fleck_color, bark.fleck);
    HolmPuff whole = {.at = middle,
                      .radius = radius,
                      .squash = (species->height - species->skirt) * tall / (2 * radius),
                      .crown = middle,
                      .crown_radius = radius,
                      .sway = wood.sway * tall / 2,
                      .seed = seed,
                      .leaves = leaves};
    holm_add_impostor(nursery->world, variant->likeness, pose->at, holm_v2(seed & 1 ? wide : -wide, tall), &whole);
    return true;
}

static void plant(Nursery *nursery, const HolmSpot *spot, Detail detail) {
    const Trees *trees = nursery->trees;
    HolmWorld *world = nursery->world;
    Stock stock = trees_choose_stock(trees, spot, holm_seed(world));
    bool has_stem = detail != HERO && detail != DISTANT && trees_species[stock.shape].hides_wood;
    Variant *variant = detail == HERO || has_stem ? NULL : variant_for(nursery, stock.shape, spot->seed);
    Crown own, *crown = variant ? &variant->crown : &own;
    if (!variant) trees_shape_crown(&own, trees, stock.shape, spot->seed);
    HolmPose pose = tree_pose(trees, spot, stock, crown);
    HolmLeaves leaves = trees_leaves(trees, stock.leaves, spot->seed);
    mark_ground(world, trees, crown, &pose, detail >= COMMON);
    if (detail == DISTANT && add_impostor(nursery, variant, &pose, leaves, spot->seed)) return;

    if (variant)
        holm_add_instance(world, variant->model, &pose, holm_v3(1, 1, 1));
    else if (has_stem)
        add_stem(nursery, crown, pose, stock.shape);
    else
        add_hero_wood(nursery, crown, &pose, stock.shape);
    Hangs hangs = variant ? variant->hangs : (Hangs){.count = 0};
    if (detail == HERO) hangs = trees_find_hangs(&nursery->branches, crown, &hero_wood);
    if (detail >= COMMON) offer_tree(nursery, crown, &pose, leaves.middle, &hangs);
    HolmWood wood = swaying(far_wood, trees, crown);
    int count = trees_list_puffs(nursery->puffs, crown, &pose, &leaves, &wood, detail);
    for (int i = 0; i < count; i++) holm_add_puff(world, &nursery->puffs[i]);
}

static bool is_in_clearing(const Trees *trees, vec2s at) {
    const float narrowest = 0.6f;
    float along = holm_clamp(glms_vec2_dot(at, trees->gap) / holm_max(glms_vec2_norm2(trees->gap), 1e-6f), 0, 1);
    return glms_vec2_distance(at, glms_vec2_scale(trees->gap, along)) < trees->clearing * holm_mix(1, narrowest, along);
}

static void claim(void *self, HolmWorld *world) {
    const Trees *trees = self;
    holm_scatter_claim(world, &trees->scatter, hero_room * trees->scatter.scale);
}

static void grow(void *self, HolmWorld *world) {
    const Trees *trees = self;
    HolmSpot *spots;
    int count = holm_scatter(world, &trees->scatter, trunk_room * trees->scatter.scale, MOST_TREES, &spots);
    Nursery *nursery = holm_scratch(world, 1, sizeof *nursery);
    if (!nursery) return;
    nursery->trees = trees;
    nursery->world = world;
    bool has_clearing = !trees->scatter.area.count && holm_tide(world)->mean == -INFINITY;
    for (int i = 0; i < count; i++) {
        const HolmSpot *spot = &spots[i];
        if (!spot->by_hand && has_clearing && is_in_clearing(trees, holm_xz(spot->at))) continue;
        plant(nursery, spot, spot->by_hand && i < MOST_HEROES ? HERO : detail_at(world, spot));
    }
}

const HolmKind trees_kind = {
    .name = "trees",
    .doc = "Trees with grown branches and soft masses of leaves: single ones, copses or an orchard.",
    HOLM_KIND_STATE(Trees, dials),
    .stage = HOLM_STAGE_PLANTS,
    .yield = HOLM_OPENS,
    .claim = claim,
    .grow = grow,
};
