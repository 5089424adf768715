// Carving a rock. Each block is a few big planes; each plane is drawn in from its edges, and the gaps are bridged by
// pale bevels whose normals roll from one plane to the next, like a painter's highlight.
#include "parts/props/rocks.h"

enum { UNDERSIDE, TOP }; // The first two cuts.

static const vec3s edge_color = {{1, 0.98f, 0.9f}};
static const float buried_depth = 0.25f, least_cracked_edge = 0.42f;

typedef struct Block {
    vec3s at;   // Its middle,
    vec3s size; // and from there to its sides.
    float lean; // Degrees, toward -x.
    int sides, shoulders;
    float mossy;   // Against the dial's.
    float cracked; // The share of its sides.
} Block;

typedef struct Mason {
    HolmMesh *mesh;
    const RockLook *look;
    const Block *block;
    uint32_t seed;
    RockDetail detail;
    RockWeather weather;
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
    cut_round(mason, &random, 1, holm_v2(76, 86), holm_v2(0.8f, 0.88f));
    cut_round(mason, &random, mason->block->sides, holm_v2(0, 20), holm_v2(0.82f, 0.98f));
    cut_round(mason, &random, mason->block->shoulders, holm_v2(34, 52), holm_v2(0.9f, 1));
    return holm_carve(mason->cuts, mason->cut_count, &mason->carving);
}

// Warm on top and cool at the sides, no two planes alike.
static vec3s facet_color(const Mason *mason, int facet) {
    float up = mason->cuts[facet].normal.y + 0.4f * (holm_chance(mason->seed, 100 + (uint32_t)facet) - 0.5f);
    vec3s color = glms_vec3_lerp(mason->look->side_color, mason->look->color, holm_smooth(-0.25f, 0.8f, up));
    return glms_vec3_scale(color, holm_mix(0.93f, 1.05f, holm_chance(mason->seed, 200 + (uint32_t)facet)));
}

static RockWeather weather_of(const Mason *mason) {
    const Block *block = mason->block;
    vec3s damp = holm_direction(360 * holm_chance(mason->seed, 1), 72);
    return (RockWeather){.moss_color = mason->look->moss_color,
                         .moss = mason->look->moss * block->mossy,
                         .crown = holm_along(block->at, mason->cuts[TOP].normal, mason->cuts[TOP].distance),
                         .damp = damp,
                         .drape = block->size.y * holm_mix(0.15f, 0.9f, mason->look->moss * mason->look->moss),
                         .shift = 8 * holm_chance(mason->seed, 2)};
}

// `wear` pales it, and is 1 on a bevel.
static RockPoint point_of(const Mason *mason, int facet, int corner, float wear) {
    vec3s at = glms_vec3_add(mason->drawn_in[facet][corner], mason->block->at);
    float paleness = wear * 0.55f * holm_smooth(-0.2f, mason->weather.crown.y, at.y);
    return (RockPoint){at, mason->cuts[facet].normal, glms_vec3_lerp(facet_color(mason, facet), edge_color, paleness)};
}

static vec3s middle_of(const HolmCarving *carving, const HolmFacet *facet) {
    vec3s middle = holm_v3(0, 0, 0);
    for (int i = 0; i < facet->count; i++)
        middle = holm_along(middle, carving->corners[facet->corners[i]].at, 1 / (float)facet->count);
    return middle;
}

// From the highest long edge of a steep face, toward its middle.
static void add_crack(Mason *mason, const RockPoint *corners, int count, vec3s middle) {
    RockPoint from = {.at = middle};
    for (int i = 0; i < count; i++) {
        vec3s a = corners[i].at, b = corners[(i + 1) % count].at, at = glms_vec3_lerp(a, b, 0.4f);
        if (at.y > from.at.y && glms_vec3_distance(a, b) > least_cracked_edge)
            from = (RockPoint){at, corners[i].normal, corners[i].color};
    }
    if (from.at.y > middle.y)
        rocks_paint_crack(mason->mesh, &mason->weather, from, glms_vec3_lerp(from.at, middle, 1.15f));
}

static void add_facet(Mason *mason, int index, float bevel) {
    const HolmFacet *facet = &mason->carving.facets[index];
    vec3s middle = middle_of(&mason->carving, facet);
    RockPoint points[HOLM_CARVING_CUTS];
    vec3s places[HOLM_CARVING_CUTS];
    for (int i = 0; i < facet->count; i++) {
        int corner = facet->corners[i];
        vec3s at = mason->carving.corners[corner].at;
        float width = bevel * holm_mix(0.5f, 1.6f, holm_chance(mason->seed, 300 + (uint32_t)corner));
        float share = holm_min(width / (glms_vec3_distance(at, middle) + 0.001f), 0.4f);
        mason->drawn_in[index][corner] = glms_vec3_lerp(at, middle, share);
        points[i] = point_of(mason, index, corner, 0);
        places[i] = points[i].at;
    }
    if (mason->detail == ROCK_SHADOW || index == UNDERSIDE) {
        holm_mesh_face(mason->mesh, places, facet->count);
        return;
    }
    rocks_paint_face(mason->mesh, &mason->weather, points, facet->count);
    bool is_side = index > TOP && index <= TOP + mason->block->sides;
    if (mason->detail == ROCK_BEVELLED && is_side &&
        holm_chance(mason->seed, 400 + (uint32_t)index) < mason->block->cracked)
        add_crack(mason, points, facet->count, glms_vec3_add(middle, mason->block->at));
}

// A strip along each edge and a triangle at each corner, apart from those underground.
static void add_bevels(Mason *mason) {
    for (int index = TOP; index < mason->cut_count; index++) {
        const HolmFacet *facet = &mason->carving.facets[index];
        for (int i = 0; i < facet->count; i++) {
            int other = facet->neighbours[i], from = facet->corners[i], to = facet->corners[(i + 1) % facet->count];
            if (other < index) continue;
            RockPoint strip[] = {point_of(mason, index, to, 1), point_of(mason, index, from, 1),
                                 point_of(mason, other, from, 1), point_of(mason, other, to, 1)};
            rocks_paint_face(mason->mesh, &mason->weather, strip, 4);
        }
    }
    for (int corner = 0; corner < mason->carving.corner_count; corner++) {
        const uint8_t *facets = mason->carving.corners[corner].facets;
        if (facets[0] == UNDERSIDE || facets[1] == UNDERSIDE || facets[2] == UNDERSIDE) continue;
        RockPoint tip[3];
        for (int i = 0; i < 3; i++) tip[i] = point_of(mason, facets[i], corner, 1);
        rocks_paint_face(mason->mesh, &mason->weather, tip, 3);
    }
}

static void add_block(HolmMesh *mesh, const RockLook *look, Block block, uint32_t seed, RockDetail detail) {
    block.at.y *= look->height;
    block.size.y *= look->height;
    Mason mason = {.mesh = mesh, .look = look, .block = &block, .seed = seed, .detail = detail};
    if (!carve(&mason)) return;
    mason.weather = weather_of(&mason);
    float bevel = detail == ROCK_BEVELLED ? look->bevel : 0;
    if (detail != ROCK_PLAIN) add_facet(&mason, UNDERSIDE, 0);
    for (int i = TOP; i < mason.cut_count; i++) add_facet(&mason, i, bevel);
    if (bevel > 0) add_bevels(&mason);
}

void rocks_add_boulder(HolmMesh *mesh, const RockLook *look, uint32_t seed, RockDetail detail) {
    // The main mass, a slab that has split from it, and a low shelf.
    static const Block blocks[] = {
        {{{-0.1f, 0.4f, 0}}, {{0.84f, 0.86f, 0.76f}}, .lean = 9, .sides = 6, .shoulders = 5, 1, 0.6f},
        {{{0.66f, 0.24f, 0.2f}}, {{0.54f, 0.6f, 0.62f}}, .lean = 12, .sides = 5, .shoulders = 3, 0.8f, 0.3f},
        {{{-0.72f, 0.12f, -0.42f}}, {{0.64f, 0.44f, 0.56f}}, .lean = -6, .sides = 5, .shoulders = 2, 1.1f, 0},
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
        .at = {{0, 0.3f, 0}}, .size = {{1, 0.78f, 0.82f}}, .lean = 5, .sides = 5, .shoulders = 4, .mossy = 0.7f};
    // A small stone is the more worn, and stays squat even beside a standing stone.
    RockLook worn = *look;
    worn.bevel *= 1.8f;
    worn.height = holm_min(worn.height, 1.15f);
    add_block(mesh, &worn, block, seed, detail);
}
