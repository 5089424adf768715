// Carving and painting a rock. Each block is a few big planes; each plane is drawn in from its edges, and the gaps are
// bridged by pale bevels whose normals roll from one plane to the next, like a painter's highlight.
#include "holm/hull.h"
#include "parts/props/rocks.h"

enum { UNDERSIDE = 0 }; // The first cut.

static const vec3s foot_tone = {{0.52f, 0.6f, 0.66f}}, edge_color = {{1, 0.97f, 0.88f}};
static const vec3s stain_tone = {{0.88f, 0.89f, 0.92f}};
static const float patch_size = 0.55f, buried_depth = 0.3f;

typedef struct Block {
    vec3s at;   // Its middle,
    vec3s size; // and from there to its sides.
    float lean; // Degrees, toward -x.
    int sides, shoulders;
    float mossy; // Against the dial's.
} Block;

typedef struct Mason {
    HolmMesh *mesh;
    const RockLook *look;
    const Block *block;
    uint32_t seed;
    float top;
    int cut_count;
    HolmCut cuts[HOLM_CARVING_CUTS];
    HolmCarving carving;
    vec3s drawn_in[HOLM_CARVING_CUTS][HOLM_CARVING_CORNERS]; // Each facet's own place for each of its corners.
} Mason;

// Adds a cut given for a ball of radius 1, stretched and leant as the block is.
static void add_cut(Mason *mason, float bearing, float elevation, float distance) {
    const Block *block = mason->block;
    HolmPose lean = holm_pose_turned(holm_pose_at(block->at), holm_v3(0, 0, 1), block->lean);
    vec3s normal = glms_vec3_div(holm_direction(bearing, elevation), block->size);
    mason->cuts[mason->cut_count++] =
        (HolmCut){holm_pose_vector(&lean, glms_vec3_normalize(normal)), distance / glms_vec3_norm(normal)};
}

static void cut_round(Mason *mason, HolmRandom *random, int count, vec2s elevations, vec2s distances) {
    float start = holm_random(random, 0, 360);
    for (int i = 0; i < count; i++) {
        float bearing = start + ((float)i + holm_random(random, -0.22f, 0.22f)) * 360 / (float)count;
        float elevation = holm_random(random, elevations.x, elevations.y);
        add_cut(mason, bearing, elevation, holm_random(random, distances.x, distances.y));
    }
}

static bool carve(Mason *mason) {
    HolmRandom random = {mason->seed};
    mason->cuts[mason->cut_count++] = (HolmCut){holm_v3(0, -1, 0), mason->block->at.y + buried_depth};
    cut_round(mason, &random, 1, holm_v2(72, 84), holm_v2(0.88f, 0.98f));
    cut_round(mason, &random, mason->block->sides, holm_v2(-5, 18), holm_v2(0.82f, 0.98f));
    cut_round(mason, &random, mason->block->shoulders, holm_v2(32, 54), holm_v2(0.92f, 1.04f));
    return holm_carve(mason->cuts, mason->cut_count, &mason->carving);
}

// Warm on top and cool at the sides, no two planes alike.
static vec3s facet_color(const Mason *mason, int facet) {
    float up = mason->cuts[facet].normal.y + 0.4f * (holm_chance(mason->seed, 100 + (uint32_t)facet) - 0.5f);
    vec3s color = glms_vec3_lerp(mason->look->side_color, mason->look->color, holm_smooth(-0.25f, 0.8f, up));
    return glms_vec3_scale(color, holm_mix(0.93f, 1.05f, holm_chance(mason->seed, 200 + (uint32_t)facet)));
}

// `at` is from the block's middle. `wear` pales it, and is 1 on a bevel.
static int add_vertex(Mason *mason, int facet, vec3s at, float wear) {
    const RockLook *look = mason->look;
    HolmBrush *brush = &mason->mesh->brush;
    vec3s normal = mason->cuts[facet].normal;
    at = glms_vec3_add(at, mason->block->at);
    float rise = holm_clamp(at.y / mason->top, 0, 1);
    vec3s tone = glms_vec3_lerp(foot_tone, holm_v3(1, 1, 1), holm_smooth(-0.1f, 0.7f, rise));
    vec3s stone = glms_vec3_lerp(facet_color(mason, facet), edge_color, wear * 0.42f * rise);
    brush->color = glms_vec3_mul(stone, tone);

    // One fleck serves twice: as moss on what faces up, and as weathered streaks down the steep sides.
    bool has_moss = look->moss * mason->block->mossy > 0 && normal.y > 0.42f;
    if (has_moss) {
        float damp = 0.7f + 0.6f * holm_noise(mason->seed, at.x * 0.9f, at.z * 0.9f, 0);
        brush->fleck = look->moss * mason->block->mossy * 1.7f * damp * holm_smooth(0.35f, 0.95f, rise);
        brush->fleck_color = glms_vec3_mul(look->moss_color, glms_vec3_lerp(foot_tone, tone, normal.y));
    } else {
        brush->fleck = 0.42f;
        brush->fleck_color = glms_vec3_mul(brush->color, stain_tone);
    }
    vec2s uv = has_moss ? holm_v2(at.x + 0.4f * at.y, at.z + 0.4f * at.y)
                        : holm_v2(0.55f * (at.x * normal.z - at.z * normal.x), 1.7f * at.y + 0.6f * at.x);
    return holm_mesh_vertex(mason->mesh, at, normal, glms_vec2_adds(uv, 8 * holm_chance(mason->seed, 0)));
}

static void add_facet(Mason *mason, int index, float bevel) {
    const HolmFacet *facet = &mason->carving.facets[index];
    vec3s middle = holm_v3(0, 0, 0);
    for (int i = 0; i < facet->count; i++)
        middle = holm_along(middle, mason->carving.corners[facet->corners[i]].at, 1 / (float)facet->count);
    int first = mason->mesh->vertices.count;
    for (int i = 0; i < facet->count; i++) {
        int corner = facet->corners[i];
        vec3s at = mason->carving.corners[corner].at;
        float width = bevel * holm_mix(0.5f, 1.6f, holm_chance(mason->seed, 300 + (uint32_t)corner));
        at = glms_vec3_lerp(at, middle, holm_min(width / (glms_vec3_distance(at, middle) + 0.001f), 0.4f));
        mason->drawn_in[index][corner] = at;
        add_vertex(mason, index, at, 0);
        if (i >= 2) holm_mesh_triangle(mason->mesh, first, first + i - 1, first + i);
    }
}

static int add_bevel_vertex(Mason *mason, int facet, int corner) {
    return add_vertex(mason, facet, mason->drawn_in[facet][corner], 1);
}

// A strip along each edge and a triangle at each corner, apart from those underground.
static void add_bevels(Mason *mason) {
    for (int index = UNDERSIDE + 1; index < mason->cut_count; index++) {
        const HolmFacet *facet = &mason->carving.facets[index];
        for (int i = 0; i < facet->count; i++) {
            int other = facet->neighbours[i], from = facet->corners[i], to = facet->corners[(i + 1) % facet->count];
            if (other < index) continue;
            int first = add_bevel_vertex(mason, index, to);
            add_bevel_vertex(mason, index, from);
            add_bevel_vertex(mason, other, from);
            add_bevel_vertex(mason, other, to);
            holm_mesh_quad(mason->mesh, first, first + 1, first + 2, first + 3);
        }
    }
    for (int corner = 0; corner < mason->carving.corner_count; corner++) {
        const uint8_t *facets = mason->carving.corners[corner].facets;
        if (facets[0] == UNDERSIDE || facets[1] == UNDERSIDE || facets[2] == UNDERSIDE) continue;
        int first = mason->mesh->vertices.count;
        for (int i = 0; i < 3; i++) add_bevel_vertex(mason, facets[i], corner);
        holm_mesh_triangle(mason->mesh, first, first + 1, first + 2);
    }
}

static void add_block(HolmMesh *mesh, const RockLook *look, Block block, uint32_t seed, RockDetail detail) {
    block.at.y *= look->height;
    block.size.y *= look->height;
    Mason mason = {.mesh = mesh, .look = look, .block = &block, .seed = seed, .top = block.at.y + block.size.y * 0.9f};
    if (!carve(&mason)) return;
    mesh->brush.fleck_size = holm_v2(patch_size, patch_size);
    mesh->brush.tint = 1;
    float bevel = detail == ROCK_BEVELLED ? look->bevel : 0;
    for (int i = detail == ROCK_PLAIN ? UNDERSIDE + 1 : UNDERSIDE; i < mason.cut_count; i++)
        add_facet(&mason, i, i == UNDERSIDE ? 0 : bevel);
    if (bevel > 0) add_bevels(&mason);
}

void rocks_add_boulder(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail) {
    static const Block blocks[] = {
        {.at = {{-0.1f, 0.42f, 0}}, .size = {{0.74f, 0.9f, 0.72f}}, .lean = 9, .sides = 6, .shoulders = 5, .mossy = 1},
        {.at = {{0.58f, 0.26f, 0.2f}},
         .size = {{0.5f, 0.62f, 0.6f}},
         .lean = 12,
         .sides = 5,
         .shoulders = 3,
         .mossy = 0.8f},
        {.at = {{-0.6f, 0.12f, -0.42f}},
         .size = {{0.56f, 0.44f, 0.52f}},
         .lean = -6,
         .sides = 5,
         .shoulders = 2,
         .mossy = 1.2f},
    };
    for (int i = 0; i < HOLM_COUNT(blocks); i++) {
        HolmRandom random = {holm_hash(seed, (uint32_t)i)};
        Block block = blocks[i];
        for (int axis = 0; axis < 3; axis++) block.size.raw[axis] *= holm_random(&random, 0.9f, 1.12f);
        block.at.z += holm_random(&random, -0.14f, 0.14f);
        add_block(mesh, look, block, random.state, detail);
    }
}

void rocks_add_stone(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail) {
    Block block = {
        .at = {{0, 0.3f, 0}}, .size = {{1, 0.78f, 0.82f}}, .lean = 5, .sides = 5, .shoulders = 4, .mossy = 0.6f};
    // A small stone is the more worn.
    RockLook worn = *look;
    worn.bevel *= 1.8f;
    add_block(mesh, &worn, block, seed, detail);
}
