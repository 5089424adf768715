// Rocks, in little groups: a split boulder with smaller stones at its foot. Scattered groups are instances of two
// models; the few placed by hand are each carved afresh, as they are the ones that people look at.
#include "parts/props/rocks.h"

typedef struct Rocks {
    HolmScatter scatter;
    RockLook look;
    float variety, verge;
    int stones;
} Rocks;

#define LOOK_DIAL(type, field, ...) HOLM_DIAL(type, #field, Rocks, look.field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Rocks, 12, 0.27f, 26, 200, HOLM_ON_LAND),
    LOOK_DIAL(HOLM_COLOR, color, "The colour of faces that look up.", .hex = 0xdacfb8),
    LOOK_DIAL(HOLM_COLOR, side_color, "The colour of their sides.", .hex = 0xb8b3b8),
    LOOK_DIAL(HOLM_COLOR, moss_color, "The colour of moss or lichen.", .hex = 0x8cb052),
    LOOK_DIAL(HOLM_NUMBER, moss, "How much of their tops it covers.", .value = 0.45f),
    LOOK_DIAL(HOLM_NUMBER, bevel, "The width of a boulder's pale, worn edges.", .unit = "m", .value = 0.055f,
              .max = 0.2f),
    LOOK_DIAL(HOLM_NUMBER, height, "Their height against the usual: low for slabs, high for standing stones.",
              .value = 1, .min = 0.3f, .max = 3),
    HOLM_DIAL_NUMBER(Rocks, variety, "How much they differ in size, build and tint.", .value = 0.6f, .regrows = true),
    HOLM_DIAL_INTEGER(Rocks, stones, "Smaller stones round each boulder.", .value = 3, .max = 8, .regrows = true),
    HOLM_DIAL_NUMBER(Rocks, verge, "How thickly a scatter strews small stones along paths.", .value = 0.4f,
                     .regrows = true),
};

enum { MOST_GROUPS = 6000, MOST_CARVED_AFRESH = 8 };

static const vec3s up = {{0, 1, 0}}, warm_tint = {{1.06f, 1, 0.9f}}, cool_tint = {{0.88f, 0.92f, 0.98f}};
static const vec3s damp_ground = {{0.26f, 0.52f, 0.28f}};
static const float group_radius = 1.7f;   // At size 1.
static const float least_obstacle = 0.3f; // Smaller stones neither part the grass nor stop a click.

typedef struct Quarry {
    HolmWorld *world;
    const Rocks *rocks;
    int boulder, stone; // Models.
    bool afresh;
} Quarry;

typedef void Carver(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail);

static HolmShape carve_shape(const Quarry *quarry, Carver *carver, RockDetail detail) {
    HolmMesh *mesh = holm_shape_begin(quarry->world);
    // A caster's sharp edges must stay within the bevelled ones, or they would shade them.
    float shrink = detail == ROCK_SHADOW ? 0.96f : 1;
    holm_mesh_scale(mesh, shrink, shrink, shrink);
    carver(mesh, &quarry->rocks->look, holm_seed(quarry->world), detail);
    return holm_shape_end(quarry->world);
}

static void add_models(Quarry *quarry) {
    HolmModel boulder = {.levels = {{.until = 34}, {.until = 280}}}, stone = {.levels = {{.until = 105}}};
    boulder.levels[0].shape = carve_shape(quarry, rocks_add_boulder, ROCK_BEVELLED);
    boulder.levels[1].shape = carve_shape(quarry, rocks_add_boulder, ROCK_PLAIN);
    boulder.caster = carve_shape(quarry, rocks_add_boulder, ROCK_SHADOW);
    stone.levels[0].shape = carve_shape(quarry, rocks_add_stone, ROCK_BEVELLED);
    stone.caster = carve_shape(quarry, rocks_add_stone, ROCK_SHADOW);
    quarry->boulder = holm_add_model(quarry->world, &boulder);
    quarry->stone = holm_add_model(quarry->world, &stone);
}

// Lies with the slope, and sinks until no side of it stands clear of the ground.
static HolmPose bedded_pose(const HolmWorld *world, vec2s at, float turn, float radius) {
    HolmPose pose = holm_pose_at(holm_on_ground(world, at));
    pose.y = glms_vec3_normalize(holm_along(holm_ground_normal(world, at), up, 0.4f));
    pose.z = glms_vec3_normalize(glms_vec3_cross(pose.x, pose.y));
    pose.x = glms_vec3_cross(pose.y, pose.z);
    pose = holm_pose_turned(pose, up, turn);
    float gap = 0;
    for (int bearing = 0; bearing < 360; bearing += 60) {
        vec3s rim = holm_pose_point(&pose, glms_vec3_scale(holm_direction((float)bearing, 0), radius));
        gap = holm_max(gap, rim.y - holm_on_ground(world, holm_xz(rim)).y);
    }
    pose.at.y -= gap;
    return pose;
}

static void lay_rock(const Quarry *quarry, Carver *carver, vec2s at, float turn, float size, uint32_t seed) {
    HolmWorld *world = quarry->world;
    const Rocks *rocks = quarry->rocks;
    HolmRandom random = {seed};
    vec3s build;
    for (int axis = 0; axis < 3; axis++)
        build.raw[axis] = size * (1 + rocks->variety * holm_random(&random, -0.32f, 0.32f));
    HolmPose pose = holm_pose_scaled(bedded_pose(world, at, turn, size), build);
    vec3s tint = glms_vec3_lerp(cool_tint, warm_tint, holm_random(&random, 0, 1));
    tint = glms_vec3_lerp(holm_v3(1, 1, 1), tint, rocks->variety);

    if (quarry->afresh) {
        RockLook look = rocks->look;
        look.color = glms_vec3_mul(look.color, tint);
        look.side_color = glms_vec3_mul(look.side_color, tint);
        HolmMesh *mesh = holm_props(world);
        mesh->pose = pose;
        carver(mesh, &look, seed, ROCK_BEVELLED);
    } else {
        holm_add_instance(world, carver == rocks_add_boulder ? quarry->boulder : quarry->stone, &pose, tint);
    }
    if (size < least_obstacle) return;
    holm_clear_grass(world, at, size, 0.45f);
    float radius = 0.8f * size, spine = holm_max(1.3f * build.y * rocks->look.height - radius, 0);
    holm_add_obstacle(world, pose.at, holm_along(pose.at, up, spine), radius);
}

// Each stone is smaller than the last and lies farther out, in pairs, as if they had broken off and rolled.
static void lay_stones(const Quarry *quarry, const HolmSpot *spot, float size) {
    HolmRandom random = {holm_hash(spot->seed, 10)};
    float bearing = 180 - spot->turn, share = 0.46f;
    for (int i = 0; i < quarry->rocks->stones; i++, share = holm_max(share * 0.64f, 0.13f)) {
        float out = size * (1.22f + holm_random(&random, 0, 0.2f) + 0.17f * (float)i);
        vec2s at = holm_xz(holm_along(spot->at, holm_direction(bearing, 0), out));
        float turn = holm_random(&random, 0, 360);
        bearing += (i % 2 ? 140.0f : 36.0f) * holm_random(&random, 0.78f, 1.22f);
        if (holm_margins_at(quarry->world, at).to_path > size * share * 0.5f)
            lay_rock(quarry, rocks_add_stone, at, turn, size * share, random.state);
    }
}

static void lay_group(const Quarry *quarry, const HolmSpot *spot) {
    const Rocks *rocks = quarry->rocks;
    vec2s at = holm_xz(spot->at);
    float size = rocks->scatter.scale, chance = holm_chance(spot->seed, 11);
    if (!spot->by_hand) size *= holm_mix(1, 0.55f + 0.5f * spot->heart + 1.3f * chance * chance, rocks->variety);
    lay_rock(quarry, rocks_add_boulder, at, spot->turn, size, spot->seed);
    lay_stones(quarry, spot, size);
    holm_stain(quarry->world, at, size * group_radius * 1.5f, damp_ground, 0.4f);
    if (!spot->by_hand) holm_claim(quarry->world, at, size * group_radius);
}

// A stone and a smaller one, where a cell of the land lies on a path's edge.
static void lay_verge_stones(const Quarry *quarry, vec2s at, uint32_t seed) {
    const HolmScatter *scatter = &quarry->rocks->scatter;
    if (scatter->area.count ? holm_distance_to_area(&scatter->area, at) > 0 : glms_vec2_norm(at) > scatter->reach)
        return;
    // Less room than the path leaves means that something else stands here.
    if (holm_room_at(quarry->world, at) < holm_margins_at(quarry->world, at).to_path - 0.01f) return;
    float size = holm_mix(0.13f, 0.26f, holm_chance(seed, 1)), turn = 360 * holm_chance(seed, 2);
    lay_rock(quarry, rocks_add_stone, at, turn, size, seed);
    vec2s beside = glms_vec2_add(at, glms_vec2_scale(holm_xz(holm_direction(turn, 0)), size * 1.7f));
    if (holm_chance(seed, 3) < 0.6f) lay_rock(quarry, rocks_add_stone, beside, turn * 3, size * 0.55f, seed + 1);
}

static void strew_verges(const Quarry *quarry) {
    const float verge_width = 0.25f, share_of_cells = 0.28f * quarry->rocks->verge;
    const HolmLand *land = holm_land(quarry->world);
    HolmPatch patch = holm_land_patch(quarry->world, holm_v2(0, 0), holm_v2(0, 0), land->radius - 1);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            int cell = row * land->size + column;
            if (fabsf(land->margins[cell].to_path) > verge_width / 2) continue;
            uint32_t seed = holm_hash(holm_seed(quarry->world), (uint32_t)cell);
            if (holm_chance(seed, 0) < share_of_cells)
                lay_verge_stones(quarry, holm_v2(land->axis[column], land->axis[row]), seed);
        }
    }
}

static void claim(void *self, HolmWorld *world) {
    const Rocks *rocks = self;
    holm_scatter_claim(world, &rocks->scatter, group_radius * rocks->scatter.scale);
}

static void grow(void *self, HolmWorld *world) {
    const Rocks *rocks = self;
    const HolmScatter *scatter = &rocks->scatter;
    bool scatters = scatter->area.count || !scatter->at.count;
    HolmSpot *spots;
    int count = holm_scatter(world, scatter, group_radius * scatter->scale, MOST_GROUPS, &spots);
    Quarry quarry = {.world = world, .rocks = rocks};
    if (scatters || count > MOST_CARVED_AFRESH) add_models(&quarry);
    for (int i = 0; i < count; i++) {
        quarry.afresh = spots[i].by_hand && i < MOST_CARVED_AFRESH;
        lay_group(&quarry, &spots[i]);
    }
    quarry.afresh = false;
    if (scatters) strew_verges(&quarry);
}

const HolmKind rocks_kind = {
    .name = "rocks",
    .doc = "Mossy boulders in little groups, and stones along the paths.",
    HOLM_KIND_STATE(Rocks, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
};
