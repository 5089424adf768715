// Surface roots, which spread from the trees' trunks, and from mossy stumps that are scattered among them.
#include "holm_kind.h"

typedef struct Roots {
    HolmScatter scatter;
    vec3s color, moss_color;
    float trees, stumps;
} Roots;

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Roots, 8, 0.7f, 10, 19, HOLM_ON_GREEN),
    HOLM_DIAL_COLOR(Roots, color, "Of a stump's bark. A tree's roots take its own.", .hex = 0x94684c, .regrows = true),
    HOLM_DIAL_COLOR(Roots, moss_color, "Of the moss.", .hex = 0x78b03c, .regrows = true),
    HOLM_GAUGE(Roots, trees, "How many trees have roots.", .max = 100000),
    HOLM_GAUGE(Roots, stumps, "How many stumps there are.", .max = 100000),
};

enum { MOST_STUMPS = 400, MOST_TREES = 200, JOINTS = 9, ROOT_SIDES = 5 };

static const HolmBand stump[] = {
    {0.72f, -0.25f, .rough = 0.45f},
    {0.5f, 0.22f, .rough = 0.3f},
    {0.41f, 0.55f, .rough = 0.18f},
    {0.43f, 0.85f, .rough = 0.15f, .ragged = 0.2f, .aside = 0.04f},
    {0.43f, 0.85f, .hex = 0xf8d498, .rough = 0.15f, .ragged = 0.2f, .aside = 0.04f},
    {0.3f, 0.72f, .hex = 0xe0ac6c, .rough = 0.15f, .ragged = 0.08f},
    {0, 0.6f, .hex = 0x784430},
};
// A cushion that slumps over one shoulder.
static const HolmBand moss[] = {
    {0.45f, -0.1f, .rough = 0.3f, .aside = 0.36f},
    {0.29f, 0.45f, .rough = 0.5f, .aside = 0.17f, .between = 1},
    {0.34f, 0.85f, .rough = 0.3f, .aside = 0.24f},
    {0.22f, 1.01f, .rough = 0.3f, .aside = 0.22f},
    {0, 1.05f, .aside = 0.2f},
};

static const vec3s up = {{0, 1, 0}}, grain_tone = {{0.62f, 0.62f, 0.68f}};
static const float stump_girth = 0.42f, least_girth = 0.14f, greatest_girth = 0.55f;

// It leaves the trunk above the ground, dips, arches clear once more and dives.
static void add_root(HolmWorld *world, HolmMesh *mesh, const HolmTrunk *trunk, float bearing, float size,
                     HolmRandom *random) {
    static const float heights[JOINTS] = {1.9f, 0.9f, 0.2f, -0.25f, 0.2f, 1.05f, 1.05f, 0.2f, -0.9f};
    const float thickness = 0.58f * size, arch = holm_random(random, 0.55f, 1.1f), pace = 0.68f * size + 0.06f;
    HolmRing rings[JOINTS];
    vec3s at = holm_along(trunk->at, holm_direction(bearing, 0), trunk->girth - 1.1f * thickness);
    float veer = 0;
    int count = 0;
    for (bool ends = false; !ends; count++) {
        vec3s ground = holm_on_ground(world, holm_xz(at));
        HolmMargins margins = holm_margins_at(world, holm_xz(at));
        // It dives early rather than cross a path or hang from a cliff.
        ends = count == JOINTS - 1 || (count > 1 && holm_min(margins.to_path, margins.to_cliff) < pace);
        float height = heights[ends ? JOINTS - 1 : count] * thickness * (count > 3 ? arch : 1);
        float radius = thickness * (1 - 0.075f * (float)count) * holm_random(random, 0.85f, 1.12f);
        rings[count] = (HolmRing){holm_along(ground, up, height), radius, .shade = height < thickness / 2 ? 0.2f : 0};
        if (count % 3 == 2) holm_clear_grass(world, holm_xz(at), thickness, 0.5f);
        if (count) bearing += veer = holm_random(random, -36, 36) + 0.2f * veer;
        at = holm_along(at, holm_direction(bearing, 0), pace);
    }
    holm_mesh_tube(mesh, rings, count, ROOT_SIDES);
}

static void spread_roots(HolmWorld *world, const Roots *roots, const HolmTrunk *trunk, float size, uint32_t seed) {
    HolmRandom random = {seed};
    HolmMesh *mesh = holm_props(world);
    mesh->brush = (HolmBrush){
        .color = trunk->bark, .fleck_color = glms_vec3_scale(roots->moss_color, 0.8f), .fleck_size = {{0.08f, 0.2f}}};
    int first = mesh->vertices.count, count = 3 + (int)(seed % 2);
    float bearing = holm_random(&random, 0, 360);
    for (int i = 0; i < count; i++, size *= 0.88f) {
        bearing += 360 / (float)count * holm_random(&random, 0.75f, 1.25f);
        add_root(world, mesh, trunk, bearing, size, &random);
    }
    // Moss takes what faces the sky.
    for (HolmVertex *vertex = mesh->vertices.items + first; vertex < mesh->vertices.items + mesh->vertices.count;
         vertex++)
        vertex->fleck[3] = holm_byte(0.58f * holm_smooth(0.2f, 1, (float)vertex->normal[1] / 127));
}

static void add_stump(HolmWorld *world, const Roots *roots, const HolmSpot *spot) {
    float size = roots->scatter.scale * holm_mix(0.7f, 1.15f, holm_chance(spot->seed, 10));
    HolmMesh *mesh = holm_props(world);
    mesh->pose = holm_pose_scaled(holm_pose_turned(holm_pose_at(spot->at), up, spot->turn), glms_vec3_broadcast(size));
    mesh->brush =
        (HolmBrush){roots->color, glms_vec3_mul(roots->color, grain_tone), 0.4f, .fleck_size = {{0.06f, 0.5f}}};
    holm_mesh_gnarl(mesh, stump, HOLM_COUNT(stump), 11, spot->seed);
    mesh->brush = (HolmBrush){roots->moss_color, glms_vec3_scale(roots->moss_color, 0.82f), .fleck = 0.4f};
    holm_mesh_gnarl(mesh, moss, HOLM_COUNT(moss), 8, spot->seed);
    HolmTrunk trunk = {spot->at, stump_girth * size, .bark = roots->color};
    spread_roots(world, roots, &trunk, 0.75f * trunk.girth, spot->seed);
    holm_add_obstacle(world, spot->at, holm_along(spot->at, up, trunk.girth), trunk.girth);
    holm_claim(world, holm_xz(spot->at), size);
}

static void claim(void *self, HolmWorld *world) {
    const Roots *roots = self;
    holm_scatter_claim(world, &roots->scatter, roots->scatter.scale);
}

static void grow(void *self, HolmWorld *world) {
    Roots *roots = self;
    const HolmScatter *scatter = &roots->scatter;
    HolmSpot *spots;
    int count = holm_scatter(world, scatter, scatter->scale, MOST_STUMPS, &spots);
    for (int i = 0; i < count; i++) add_stump(world, roots, &spots[i]);
    roots->stumps = (float)count;
    roots->trees = 0;

    const HolmTrunk *trunks;
    count = scatter->at.count && !scatter->area.count ? 0 : holm_trunks(world, &trunks);
    for (int i = 0; i < count && roots->trees < MOST_TREES; i++) {
        vec2s at = holm_xz(trunks[i].at);
        float beyond =
            scatter->area.count ? holm_distance_to_area(&scatter->area, at) : glms_vec2_norm(at) - scatter->reach;
        if (beyond > 0 || trunks[i].girth < least_girth) continue;
        // Seeded by its place, so that felling one tree leaves the others' roots alone.
        uint32_t seed = holm_hash(holm_seed(world), (uint32_t)(int)(at.x * 997 + at.y * 31));
        spread_roots(world, roots, &trunks[i], holm_min(trunks[i].girth * scatter->scale, greatest_girth), seed);
        roots->trees++;
    }
}

const HolmKind roots_kind = {
    .name = "roots",
    .doc = "Gnarled roots round each tree in its `reach` or `area`, and a scatter of mossy stumps.",
    HOLM_KIND_STATE(Roots, dials),
    .stage = HOLM_STAGE_ATTACHMENTS,
    .claim = claim,
    .grow = grow,
};
