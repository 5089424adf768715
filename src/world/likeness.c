// Paints a tree's likeness from its own wood and puffs, seen from the south, and stands impostors that show it. What is
// painted is not colour but each leaf's normal and tone, so that the shader can light it for the hour.
#include "world/foliage.h"
#include "world/world.h"

static const float leaf_in_sprigs = 0.42f, leaves_per_area = 1.5f;
static const float wood_tone = 0.2f, least_leaf_tone = 0.3f; // As in impostor.glsl.

typedef struct Easel {
    Likeness likeness;
    float *nearest; // The z of what each texel shows.
    float scale;    // Texels to a metre.
} Easel;

static vec3s on_easel(const Easel *easel, vec3s at) {
    return holm_v3(at.x * easel->scale + LIKENESS_SIZE / 2.0f, at.y * easel->scale, at.z);
}

static void put(Easel *easel, int x, int y, float z, vec3s normal, float tone) {
    // A clear border keeps neighbours in the texture apart.
    if (x < 2 || y < 0 || x >= LIKENESS_SIZE - 2 || y >= LIKENESS_SIZE - 4) return;
    int i = y * LIKENESS_SIZE + x;
    uint8_t *texel = easel->likeness.texels[i];
    if (texel[0] && z < easel->nearest[i]) return;
    easel->nearest[i] = z;
    texel[0] = 255;
    texel[1] = holm_byte(normal.x * 0.4f + 0.5f);
    texel[2] = holm_byte(normal.y * 0.4f + 0.5f);
    texel[3] = holm_byte(tone);
}

static void paint_triangle(Easel *easel, const HolmVertex *const corners[3]) {
    vec3s at[3];
    for (int i = 0; i < 3; i++) at[i] = on_easel(easel, corners[i]->position);
    float area = (at[1].x - at[0].x) * (at[2].y - at[0].y) - (at[1].y - at[0].y) * (at[2].x - at[0].x);
    vec3s low = glms_vec3_minv(at[0], glms_vec3_minv(at[1], at[2])),
          high = glms_vec3_maxv(at[0], glms_vec3_maxv(at[1], at[2]));
    for (int y = (int)low.y; area > 0 && y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            vec3s sum = {0}; // The normal's x and y, and the depth.
            int i = 0;
            for (; i < 3; i++) {
                vec3s a = at[(i + 1) % 3], b = at[(i + 2) % 3];
                float weight = ((b.x - a.x) * ((float)y + 0.5f - a.y) - (b.y - a.y) * ((float)x + 0.5f - a.x)) / area;
                if (weight < 0) break;
                sum = holm_along(
                    sum, holm_v3((float)corners[i]->normal[0] / 127, (float)corners[i]->normal[1] / 127, at[i].z),
                    weight);
            }
            if (i == 3) put(easel, x, y, sum.z, sum, wood_tone);
        }
    }
}

static void paint_wood(Easel *easel, const HolmMesh *mesh, HolmShape wood) {
    const uint32_t *first = mesh->indices.items + wood.first;

    for (int i = 0; i < wood.count; i += 3) {
        const HolmVertex *const corners[] = {&mesh->vertices.items[first[i]], &mesh->vertices.items[first[i + 1]],
                                             &mesh->vertices.items[first[i + 2]]};
        paint_triangle(easel, corners);
    }
}

// A patch that has one normal and one tone. `in_puff` is its middle, on a ball of radius 1.
static void paint_patch(Easel *easel, const HolmPuff *puff, vec3s in_puff, vec2s radii, float dapple) {
    vec3s in_crown = glms_vec3_divs(glms_vec3_sub(puff->at, puff->crown), puff->crown_radius);
    vec3s normal = holm_along(glms_vec3_scale(in_crown, 0.72f), in_puff, 0.55f);
    float tone = holm_clamp(0.45f + 0.3f * in_crown.y + 0.22f * in_puff.y + dapple, 0, 1);
    in_puff.y = in_puff.y * puff->squash - puff->leaves.droop * 0.6f * (fabsf(in_puff.x) - 0.5f);
    vec3s at = on_easel(easel, holm_along(puff->at, in_puff, puff->radius));
    radii = glms_vec2_scale(radii, easel->scale);
    for (int y = (int)(at.y - radii.y); y <= (int)(at.y + radii.y); y++) {
        float up = ((float)y + 0.5f - at.y) / radii.y, half = radii.x * sqrtf(holm_max(1 - up * up, 0));
        for (int x = (int)(at.x - half + 0.5f); x < (int)(at.x + half + 0.5f); x++)
            put(easel, x, y, at.z, normal, holm_mix(least_leaf_tone, 1, tone));
    }
}

static void paint_puff(Easel *easel, const HolmPuff *puff) {
    const HolmLeaves *leaves = &puff->leaves;
    float core = puff->radius * (0.78f - 0.35f * leaves->airiness);
    paint_patch(easel, puff, holm_v3(0, 0, 0), holm_v2(core, core * puff->squash), -0.08f);
    float leaf = holm_max(leaves->sprig_size * leaf_in_sprigs, 1.5f / easel->scale), across = puff->radius / leaf;
    HolmRandom random = {puff->seed};
    for (int i = 0; (float)i < leaves_per_area * across * across * puff->squash; i++) {
        vec3s way = holm_random_direction(&random);
        way.z = fabsf(way.z);
        float out = holm_random(&random, 0.7f, 1.05f + 0.25f * leaves->airiness),
              wide = holm_random(&random, 0.7f, 1.4f);
        float dapple = holm_random(&random, -0.12f, 0.12f) * leaves->dapple;
        paint_patch(easel, puff, glms_vec3_scale(way, out), holm_v2(leaf * wide, leaf / wide), dapple);
    }
}

// Finds the two rectangles that hold the painting, so that little of an impostor is clear.
static void measure(Likeness *likeness) {
    bool in_crown = false;
    for (int i = 0; i < LIKENESS_SIZE * LIKENESS_SIZE; i++) {
        if (!likeness->texels[i][0]) continue;
        int column = i % LIKENESS_SIZE, row = i / LIKENESS_SIZE;
        float out = (fabsf((float)column - LIKENESS_SIZE / 2.0f) + 3) / LIKENESS_SIZE;
        in_crown |= out > 0.13f || likeness->texels[i][3] >= holm_byte(least_leaf_tone);
        if (!in_crown) likeness->neck = holm_max((float)row - 2, 0) / LIKENESS_SIZE;
        if (!in_crown) likeness->half_trunk = holm_max(likeness->half_trunk, out);
        likeness->half_crown = holm_max(likeness->half_crown, out);
    }
}

int holm_add_likeness(HolmWorld *world, HolmShape wood, const HolmPuff *puffs, int count) {
    Scenery *scenery = &world->scenery;
    if (scenery->likenesses.count == MAX_LIKENESSES || world->growth.failed) return -1;
    const size_t texels = (size_t)LIKENESS_SIZE * LIKENESS_SIZE;
    Easel easel = {{.texels = holm_keep(world, texels, 4)}, .nearest = holm_scratch(world, texels, sizeof(float))};
    if (world->growth.failed) return -1;
    for (const HolmPuff *puff = puffs; puff < puffs + count; puff++) {
        float reach = puff->radius * 1.3f + puff->leaves.sprig_size;
        float side = holm_max(2 * (fabsf(puff->at.x) + reach), puff->at.y + reach * holm_max(puff->squash, 0.7f));
        easel.likeness.side = holm_max(easel.likeness.side, side);
    }
    easel.scale = LIKENESS_SIZE / easel.likeness.side;
    paint_wood(&easel, &scenery->shapes, wood);
    for (int i = 0; i < count; i++) paint_puff(&easel, &puffs[i]);
    measure(&easel.likeness);
    if (LIST_ADD(scenery->likenesses, easel.likeness)) return scenery->likenesses.count - 1;
    growth_fail_for_memory(world);
    return -1;
}

void holm_add_impostor(HolmWorld *world, int number, vec3s foot, vec2s scale, const HolmPuff *crown) {
    const Likeness *likeness = &world->scenery.likenesses.items[number];
    Standing standing;
    Instance instance = puff_instance(crown, &standing);
    // What a puff's shadow does not read is free for the impostor's own use.
    float drop = crown->at.y - foot.y;
    vec2s size = glms_vec2_scale(scale, likeness->side);
    glm_vec3_copy((vec3){size.x, size.y, drop}, instance.texels[1]);
    instance.texels[2][0] = (float)(holm_hash(crown->seed, 0) >> 20 << 8 | (uint32_t)number);
    instance.texels[2][3] = packed_shares(holm_v3(likeness->neck, likeness->half_trunk, likeness->half_crown));
    standing.model = IMPOSTOR;
    float reach = glms_vec2_norm(holm_v2(size.x * likeness->half_crown, holm_max(drop, size.y - drop)));
    standing.bounds.radius = holm_max(standing.bounds.radius, reach + crown->sway * 6 + drop * 0.5f);
    scenery_add(world, &instance, &standing);
}
