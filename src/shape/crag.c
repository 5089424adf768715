// A crag's outline, and its walls: tall facets, cut across by strata that each jut or recede a little.
#include "shape/crag.h"

#include "holm/random.h"

enum { MOST_STRATA = 7 };
static const float column_width = 1.7f, buried = 7, ledge_height = 0.14f, turf_lip = 0.22f;

float crag_grain(const HolmCrag *plan) {
    return holm_max(sqrtf(plan->size.x * plan->size.y) / 8, 1);
}

Crag crag_outline(const HolmCrag *plan, float foot) {
    float girth = HOLM_TAU * (plan->size.x + plan->size.y) / 2;
    Crag crag = {*plan, foot,
                 .count = (int)holm_clamp(girth / column_width / crag_grain(plan) * 0.8f + 5, 7, CRAG_COLUMNS)};
    vec2s across = holm_v2(plan->along.y, -plan->along.x);
    for (int i = 0; i < crag.count; i++) {
        float turn = ((float)i + 0.62f * holm_chance(plan->seed, (uint32_t)i)) / (float)crag.count;
        float u = holm_cos(turn * HOLM_TAU), v = holm_sin(turn * HOLM_TAU);
        float lobes = 0.26f * holm_noise(plan->seed, u * 1.2f, v * 1.2f, 0.5f);
        float buttress = holm_min(0.55f / plan->size.y, 0.1f) * (holm_chance(plan->seed, 100 + (uint32_t)i) * 2 - 1);
        float out = 1 + (plan->opening > 0 ? lobes * 0.4f : lobes) + buttress;
        crag.outline[i] = glms_vec2_muladds(across, v * plan->size.y * out,
                                            glms_vec2_muladds(plan->along, u * plan->size.x * out, plan->at));
    }
    return crag;
}

float crag_top_at(const Crag *crag, vec2s at) {
    return crag->plan.top + glms_vec2_dot(crag->plan.tilt, glms_vec2_sub(at, crag->plan.at));
}

static float way_along(const HolmCrag *plan, vec2s at) {
    return glms_vec2_dot(glms_vec2_sub(at, plan->at), plan->along);
}

vec2s crag_drawn_in(const Crag *crag, vec2s at, float metres) {
    const HolmCrag *plan = &crag->plan;
    float share = holm_max(1 - plan->size.y * plan->size.y / (plan->size.x * plan->size.x), 0);
    vec2s spine = glms_vec2_muladds(plan->along, way_along(plan, at) * share * 0.8f, plan->at);
    return glms_vec2_lerp(at, spine, holm_min(metres / glms_vec2_distance(at, spine), 0.75f));
}

// From the foot at 0 to the brow at 1: a flared foot, a waist that the weather has eaten, and a heavy brow.
static float inset_at(const Crag *crag, float rise) {
    float height = crag->plan.top - crag->foot;
    float waist = holm_min(crag->plan.stone.overhang * holm_min(height / 5, 1.3f), crag->plan.size.y * 0.34f);
    float flare = crag->plan.opening > 0 ? 0 : waist * 0.75f * holm_smooth(0.32f, -0.08f, rise);
    return turf_lip + waist * holm_smooth(1, 0.3f, rise) - flare;
}

// An arch's walls start from its vault.
static float foot_under(const Crag *crag, vec2s at) {
    float out = way_along(&crag->plan, at) / (crag->plan.size.x * 0.78f);
    return holm_mix(crag->foot, crag->plan.top, crag->plan.opening * holm_max(1 - out * out, 0));
}

typedef struct Stratum {
    int index;
    float from, to; // As rises.
    float jut;
} Stratum;

static vec3s wall_point(const Crag *crag, const Stratum *stratum, int column, bool upper) {
    const HolmCrag *plan = &crag->plan;
    uint32_t seed = holm_hash(plan->seed, (uint32_t)(column % crag->count));
    vec2s at = crag->outline[column % crag->count];
    float rise = upper ? stratum->to : stratum->from, grain = crag_grain(plan);
    float rough = (holm_chance(seed, (uint32_t)stratum->index) - 0.5f) * holm_min(plan->size.y * 0.2f, 0.5f);
    float inset = inset_at(crag, rise) + (rough - stratum->jut) * grain * holm_smooth(1, 0.85f, rise);
    at = crag_drawn_in(crag, at, holm_max(inset, turf_lip * 0.5f - 9 * (1 - rise)) - plan->taper * (1 - rise));
    // Strata wander, and dip all one way.
    float wander = holm_noise(plan->seed, at.x * 0.25f / grain, at.y * 0.25f / grain, rise * 4) * 0.7f +
                   (at.x - plan->at.x) / plan->size.x * 0.45f;
    rise += wander * (stratum->to - stratum->from) * holm_min(3 * rise * (1 - rise), 0.6f) * 0.8f;
    float y = holm_mix(foot_under(crag, at), crag_top_at(crag, at) - 0.1f, rise);
    return holm_v3(at.x, upper && stratum->to < 1 ? y - ledge_height * grain : y, at.y);
}

static void add_quad(HolmMesh *mesh, vec3s color, vec3s a, vec3s b, vec3s c, vec3s d) {
    mesh->brush.color = color;
    mesh->brush.fleck_color = glms_vec3_mul(color, holm_v3(0.95f, 0.92f, 0.91f));
    holm_mesh_face(mesh, (vec3s[]){a, b, c, d}, 4);
}

static vec3s stratum_color(const Crag *crag, int index, int column) {
    const HolmStone *stone = &crag->plan.stone;
    float chance = holm_chance(crag->plan.seed, (uint32_t)(200 + index * CRAG_COLUMNS + column));
    return glms_vec3_scale(index % 2 ? stone->second_color : stone->color, chance < 0.3f ? 0.94f : 1);
}

// Below the lowest stratum a wall runs on into the ground, and an arch closes toward its spine.
static vec3s under(const Crag *crag, vec3s at) {
    if (crag->plan.opening <= 0) return holm_v3(at.x, at.y - buried, at.z);
    vec2s spine = glms_vec2_muladds(crag->plan.along, way_along(&crag->plan, holm_xz(at)), crag->plan.at);
    return holm_v3(spine.x, foot_under(crag, spine) - 0.3f, spine.y);
}

void crag_add_walls(HolmMesh *mesh, const Crag *crag) {
    const HolmCrag *plan = &crag->plan;
    float grain = crag_grain(plan), height = (plan->top - crag->foot) * (1 - plan->opening * 0.8f);
    int count = (int)holm_clamp(height / (plan->stone.strata * grain) + 0.5f, 2, MOST_STRATA);
    mesh->brush = (HolmBrush){.fleck = 0.3f, .fleck_size = holm_v2(1.5f * grain, 0.22f * grain)};
    Stratum above = {0}, stratum = {.from = 1};
    for (int index = 0; index < count; index++, above = stratum) {
        // Counted from the top. The pale ones are the thicker and harder, and stand out.
        float shift = (index % 2 ? 0.12f : -0.2f) + 0.24f * (holm_chance(plan->seed, 300 + (uint32_t)index) - 0.5f);
        float from = index + 1 == count ? 0 : ((float)(count - index - 1) + shift) / (float)count;
        stratum = (Stratum){index, from, stratum.from, index % 2 ? -0.13f : 0.1f};
        for (int i = 0; i < crag->count; i++) {
            vec3s color = stratum_color(crag, index, i);
            vec3s a = wall_point(crag, &stratum, i, false), b = wall_point(crag, &stratum, i + 1, false);
            vec3s c = wall_point(crag, &stratum, i + 1, true), d = wall_point(crag, &stratum, i, true);
            add_quad(mesh, color, a, b, c, d);
            if (index > 0)
                add_quad(mesh, glms_vec3_lerp(color, holm_v3(1, 0.96f, 0.84f), 0.35f), d, c,
                         wall_point(crag, &above, i + 1, false), wall_point(crag, &above, i, false));
            if (index + 1 == count) add_quad(mesh, color, under(crag, a), under(crag, b), b, a);
        }
    }
}
