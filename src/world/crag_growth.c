// What overgrows a crag: cushions of leaves along its brow and on its shelves, and trails of smaller ones down its
// wall.
#include "world/world.h"

static const float cushion_spacing = 0.95f;
static const float shade_vigour = 0.2f; // Leaves do better on the damp north side.
static const vec3s underneath = {{0.42f, 0.68f, 1}}, sunlit = {{1.35f, 1.14f, 1.1f}};

static void add_trail(HolmWorld *world, const Crag *crag, HolmPuff puff, int length) {
    vec2s brow = holm_xz(puff.at);
    puff.leaves.droop = 0.6f;
    puff.squash = 1.25f;
    for (int i = 0; i < length; i++) {
        puff.at.y -= puff.radius * 1.15f;
        puff.radius *= 0.72f;
        puff.seed = holm_hash(puff.seed, 1);
        float fallen = (crag->plan.top - puff.at.y) / (crag->plan.top - crag->foot);
        if (fallen > 0.8f) return;
        vec2s at = crag_drawn_in(crag, brow, -0.2f - crag->plan.taper * fallen);
        puff.at = holm_v3(at.x + (holm_chance(puff.seed, 0) - 0.5f) * puff.radius, puff.at.y, at.y);
        holm_add_puff(world, &puff);
    }
}

static void plant_shelves(HolmWorld *world, const Crag *crag, HolmPuff puff) {
    for (int lobe = 0; lobe < crag->count / LOBE_COLUMNS; lobe++) {
        float depth = crag_shelf(crag, lobe, &puff.at);
        if (depth < 0.4f) continue;
        puff.seed = holm_hash(crag->plan.seed, 5000 + (uint32_t)lobe);
        puff.radius = sqrtf(depth) * holm_mix(0.6f, 0.95f, holm_chance(puff.seed, 1));
        puff.crown = holm_v3(puff.at.x, puff.at.y - puff.radius, puff.at.z);
        puff.at.y += puff.radius * 0.3f;
        puff.leaves.fruit = holm_chance(puff.seed, 2) < 0.3f ? 0.7f : 0;
        holm_add_puff(world, &puff);
    }
}

void crag_overgrow(HolmWorld *world, const Crag *crag, vec3s green) {
    const HolmCrag *plan = &crag->plan;
    float size = holm_clamp(sqrtf(plan->size.y / 2.5f), 0.6f, 3);
    HolmPuff puff = {.crown_radius = size * 1.3f, .squash = 0.85f, .sway = 0.05f};
    puff.leaves = (HolmLeaves){.sprig_size = 0.2f * size,
                               .low = glms_vec3_mul(green, underneath),
                               .middle = green,
                               .high = glms_vec3_mul(green, sunlit),
                               .airiness = 0.15f,
                               .dapple = 0.5f,
                               .backlight = 0.7f,
                               .matcap = 0.5f,
                               .fruit_color = holm_v3(1, 0.96f, 0.9f)};
    if (plan->stone.overgrown <= 0) return;
    plant_shelves(world, crag, puff);
    for (int i = 0; i < crag->count; i++) {
        vec2s from = crag->outline[i], to = crag->outline[(i + 1) % crag->count];
        int count = (int)(glms_vec2_distance(from, to) / (cushion_spacing * size) + 0.7f);
        for (int step = 0; step < count; step++) {
            vec2s at = glms_vec2_lerp(from, to, (float)step / (float)count);
            float vigour =
                plan->stone.overgrown - 0.5f + holm_noise(plan->seed, at.x * 0.4f / size, at.y * 0.4f / size, 7);
            vigour += shade_vigour * holm_clamp((plan->at.y - at.y) / plan->size.y, -0.5f, 1);
            if (vigour < 0) continue;
            puff.seed = holm_hash(plan->seed, (uint32_t)(i * 64 + step));
            puff.radius = size * holm_mix(0.36f, 0.62f, holm_chance(puff.seed, 1)) * holm_min(0.8f + vigour, 1.35f);
            vec2s on_brow = crag_drawn_in(crag, at, puff.radius * 0.3f), within = crag_drawn_in(crag, at, size);
            puff.at = holm_v3(on_brow.x, crag_top_at(crag, at) - puff.radius * 0.1f, on_brow.y);
            puff.crown = holm_v3(within.x, puff.at.y - size * 0.35f, within.y);
            puff.leaves.fruit = holm_chance(puff.seed, 2) < 0.12f ? 0.7f : 0;
            holm_add_puff(world, &puff);
            if (holm_chance(puff.seed, 3) < 0.45f)
                add_trail(world, crag, puff, 1 + (int)(holm_chance(puff.seed, 4) * 4));
        }
    }
}
