// A crag's outline: lobes of unequal width and reach, with a cleft between each and the next.
#include "shape/crag.h"

#include "holm/random.h"

static const float lobe_width = 6, deepest_cleft = 1.5f;

// Round a lobe from its cleft: the share of the way, and of the cleft's depth.
static const struct {
    float along, sunk;
} lobe_columns[LOBE_COLUMNS] = {{0, 1}, {0.15f, 0.16f}, {0.5f, 0}, {0.85f, 0.16f}};

float crag_grain(const HolmCrag *plan) {
    return holm_max(sqrtf(plan->size.x * plan->size.y) / 8, 1);
}

static float cleft_turn(const HolmCrag *plan, int lobe, int lobes) {
    return ((float)lobe + 0.6f * holm_chance(plan->seed, (uint32_t)(lobe % lobes))) / (float)lobes;
}

Crag crag_outline(const HolmCrag *plan, float foot) {
    float girth = HOLM_TAU * (plan->size.x + plan->size.y) / 2, grain = crag_grain(plan);
    int lobes = (int)holm_clamp(girth / lobe_width / grain + 2.6f, 3, MOST_LOBES);
    Crag crag = {*plan, foot, .count = lobes * LOBE_COLUMNS};
    vec2s across = holm_v2(plan->along.y, -plan->along.x);
    // An arch is too slender to be cut deeply.
    float boldness = plan->opening > 0 ? 0.35f : 1, cleft = holm_min(deepest_cleft * grain / plan->size.y, 0.34f);
    for (int i = 0; i < crag.count; i++) {
        int lobe = i / LOBE_COLUMNS, column = i % LOBE_COLUMNS;
        float chance = holm_chance(plan->seed, 100 + (uint32_t)i);
        float along = lobe_columns[column].along + (column == 2 ? 0.36f * (chance - 0.5f) : 0);
        float turn = holm_mix(cleft_turn(plan, lobe, lobes), cleft_turn(plan, lobe + 1, lobes), along);
        float u = holm_cos(turn * HOLM_TAU), v = holm_sin(turn * HOLM_TAU);
        float reach = column ? cleft * holm_mix(-0.2f, 0.7f, holm_chance(plan->seed, 50 + (uint32_t)lobe)) : 0;
        float sunk = cleft * lobe_columns[column].sunk * holm_mix(0.55f, 1, chance);
        float out = 1 + boldness * (0.2f * holm_noise(plan->seed, u * 1.2f, v * 1.2f, 0.5f) + reach - sunk);
        crag.outline[i] = glms_vec2_muladds(across, v * plan->size.y * out,
                                            glms_vec2_muladds(plan->along, u * plan->size.x * out, plan->at));
    }
    return crag;
}

float crag_top_at(const Crag *crag, vec2s at) {
    return crag->plan.top + glms_vec2_dot(crag->plan.tilt, glms_vec2_sub(at, crag->plan.at));
}

float crag_way_along(const HolmCrag *plan, vec2s at) {
    return glms_vec2_dot(glms_vec2_sub(at, plan->at), plan->along);
}

vec2s crag_drawn_in(const Crag *crag, vec2s at, float metres) {
    const HolmCrag *plan = &crag->plan;
    float share = holm_max(1 - plan->size.y * plan->size.y / (plan->size.x * plan->size.x), 0);
    vec2s spine = glms_vec2_muladds(plan->along, crag_way_along(plan, at) * share * 0.8f, plan->at);
    return glms_vec2_lerp(at, spine, holm_min(metres / glms_vec2_distance(at, spine), 0.75f));
}
