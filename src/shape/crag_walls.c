// A crag's walls: tall facets, cut across by strata that each jut or recede a little, and stepped out in green shelves.
#include "shape/crag.h"

#include "holm/random.h"

enum { MOST_STRATA = 7 };
static const float buried = 7, ledge_height = 0.14f, turf_lip = 0.22f;
static const float shelved_share = 0.6f, deepest_shelf = 1.1f, shelf_slope = 0.45f;
static const float fault = 0.13f; // How far a lobe's strata slip against the next one's, as a share of the height.
static const vec3s cleft_tone = {{0.8f, 0.72f, 0.74f}}, ledge_tone = {{1, 0.96f, 0.84f}};

// From the foot at 0 to the brow at 1: a flared foot, a waist that the weather has eaten, and a heavy brow.
static float inset_at(const Crag *crag, float rise) {
    float height = crag->plan.top - crag->foot;
    float waist = holm_min(crag->plan.stone.overhang * holm_min(height / 5, 1.3f), crag->plan.size.y * 0.34f);
    float flare = crag->plan.opening > 0 ? 0 : waist * 0.75f * holm_smooth(0.32f, -0.08f, rise);
    return turf_lip + waist * holm_smooth(1, 0.3f, rise) - flare;
}

// An arch's walls start from its vault.
static float foot_under(const Crag *crag, vec2s at) {
    float out = crag_way_along(&crag->plan, at) / (crag->plan.size.x * 0.78f);
    return holm_mix(crag->foot, crag->plan.top, crag->plan.opening * holm_max(1 - out * out, 0));
}

typedef struct Stratum {
    int index;
    float from, to; // As rises.
    float jut;
} Stratum;

static int count_strata(const Crag *crag) {
    const HolmCrag *plan = &crag->plan;
    float height = (plan->top - crag->foot) * (1 - plan->opening * 0.8f);
    return (int)holm_clamp(height / (plan->stone.strata * crag_grain(plan)) + 0.5f, 2, MOST_STRATA);
}

static float bedding_rise(const Crag *crag, int index) {
    int count = count_strata(crag);
    float shift = (index % 2 ? -0.2f : 0.12f) + 0.24f * (holm_chance(crag->plan.seed, 300 + (uint32_t)index) - 0.5f);
    return index == 0 ? 1 : index == count ? 0 : ((float)(count - index) + shift) / (float)count;
}

// Counted from the top. The pale ones are the thicker and harder, and stand out.
static Stratum stratum_of(const Crag *crag, int index) {
    return (Stratum){index, bedding_rise(crag, index + 1), bedding_rise(crag, index), index % 2 ? -0.13f : 0.1f};
}

typedef struct Shelf {
    int stratum; // The first that stands out.
    float depth;
    float undercut; // How far the wall below its lip draws back in.
} Shelf;

// A shelf takes up part of the taper. Where there is none it is undercut, so that the brow still overhangs.
static Shelf shelf_of(const Crag *crag, int lobe) {
    const HolmCrag *plan = &crag->plan;
    uint32_t seed = holm_hash(plan->seed, 400 + (uint32_t)lobe);
    if (plan->opening > 0 || holm_chance(seed, 0) > shelved_share) return (Shelf){0};
    float depth = holm_min(plan->size.y * 0.22f, deepest_shelf * crag_grain(plan)) + plan->taper * 0.4f;
    return (Shelf){1 + (int)(holm_chance(seed, 1) * (float)(count_strata(crag) - 1) * 0.99f), depth,
                   holm_max(depth * 0.85f - plan->taper, 0)};
}

static vec3s wall_point(const Crag *crag, const Stratum *stratum, int column, bool upper) {
    const HolmCrag *plan = &crag->plan;
    column %= crag->count;
    uint32_t seed = holm_hash(plan->seed, (uint32_t)column);
    int lobe = column / LOBE_COLUMNS;
    bool in_cleft = column % LOBE_COLUMNS == 0;
    Shelf shelf = in_cleft ? (Shelf){0} : shelf_of(crag, lobe);
    float rise = upper ? stratum->to : stratum->from, grain = crag_grain(plan);
    float rough = (holm_chance(seed, (uint32_t)stratum->index) - 0.5f) * holm_min(plan->size.y * 0.2f, 0.5f);
    float inset = inset_at(crag, rise) + (rough - stratum->jut) * grain * holm_smooth(1, 0.85f, rise);
    float spread = plan->taper * (1 - rise) * (in_cleft || shelf.depth > 0 ? 0.55f : 1);
    bool is_lip = upper && stratum->index == shelf.stratum;
    if (stratum->index >= shelf.stratum) spread += shelf.depth - (is_lip ? 0 : shelf.undercut);
    vec2s at = crag_drawn_in(crag, crag->outline[column], holm_max(inset, turf_lip * 0.5f - 9 * (1 - rise)) - spread);
    rise += fault * (2 * holm_chance(plan->seed, 500 + (uint32_t)lobe) - 1) * 4 * rise * (1 - rise);
    // Strata wander, and dip all one way.
    float wander = holm_noise(plan->seed, at.x * 0.25f / grain, at.y * 0.25f / grain, rise * 4) * 0.7f +
                   (at.x - plan->at.x) / plan->size.x * 0.45f;
    rise += wander * (stratum->to - stratum->from) * holm_min(3 * rise * (1 - rise), 0.6f) * 0.8f;
    float y = holm_mix(foot_under(crag, at), crag_top_at(crag, at) - 0.1f, rise);
    float drop = ledge_height * grain + (stratum->index == shelf.stratum ? shelf.depth * shelf_slope : 0);
    drop = holm_min(drop, (stratum->to - stratum->from) * (plan->top - crag->foot) * 0.4f);
    return holm_v3(at.x, upper && stratum->to < 1 ? y - drop : y, at.y);
}

float crag_shelf(const Crag *crag, int lobe, vec3s *at) {
    Shelf shelf = shelf_of(crag, lobe);
    if (shelf.depth <= 0) return 0;
    Stratum above = stratum_of(crag, shelf.stratum - 1), below = stratum_of(crag, shelf.stratum);
    int column = lobe * LOBE_COLUMNS + LOBE_COLUMNS / 2;
    *at = glms_vec3_center(wall_point(crag, &above, column, false), wall_point(crag, &below, column, true));
    return shelf.depth;
}

static void add_quad(HolmMesh *mesh, vec3s color, vec3s a, vec3s b, vec3s c, vec3s d) {
    mesh->brush.color = color;
    mesh->brush.fleck_color = glms_vec3_mul(color, holm_v3(0.95f, 0.92f, 0.91f));
    holm_mesh_face(mesh, (vec3s[]){a, b, c, d}, 4);
}

static vec3s stratum_color(const Crag *crag, int index, int column) {
    const HolmStone *stone = &crag->plan.stone;
    float chance = holm_chance(crag->plan.seed, (uint32_t)(200 + index * CRAG_COLUMNS + column));
    // Strata show more in some lobes than in others, so that they do not hoop the whole crag.
    float banding = holm_mix(0.3f, 1, holm_chance(crag->plan.seed, 600 + (uint32_t)(column / LOBE_COLUMNS)));
    vec3s color = glms_vec3_lerp(stone->color, stone->second_color, index % 2 ? banding : 0.4f * (1 - banding));
    if (column % LOBE_COLUMNS == 0) color = glms_vec3_mul(color, cleft_tone);
    return glms_vec3_scale(color, chance < 0.3f ? 0.94f : 1);
}

// Below the lowest stratum a wall runs on into the ground, and an arch closes toward its spine.
static vec3s under(const Crag *crag, vec3s at) {
    if (crag->plan.opening <= 0) return holm_v3(at.x, at.y - buried, at.z);
    vec2s spine = glms_vec2_muladds(crag->plan.along, crag_way_along(&crag->plan, holm_xz(at)), crag->plan.at);
    return holm_v3(spine.x, foot_under(crag, spine) - 0.3f, spine.y);
}

void crag_add_walls(HolmMesh *mesh, const Crag *crag, vec3s green) {
    float grain = crag_grain(&crag->plan);
    int count = count_strata(crag);
    mesh->brush = (HolmBrush){.fleck = 0.3f, .fleck_size = holm_v2(1.5f * grain, 0.22f * grain)};
    Stratum above = {0}, stratum;
    for (int index = 0; index < count; index++, above = stratum) {
        stratum = stratum_of(crag, index);
        for (int i = 0; i < crag->count; i++) {
            vec3s color = stratum_color(crag, index, i);
            vec3s a = wall_point(crag, &stratum, i, false), b = wall_point(crag, &stratum, i + 1, false);
            vec3s c = wall_point(crag, &stratum, i + 1, true), d = wall_point(crag, &stratum, i, true);
            add_quad(mesh, color, a, b, c, d);
            bool is_shelf = shelf_of(crag, i / LOBE_COLUMNS).stratum == index;
            if (index > 0)
                add_quad(mesh, is_shelf ? green : glms_vec3_lerp(color, ledge_tone, 0.35f), d, c,
                         wall_point(crag, &above, i + 1, false), wall_point(crag, &above, i, false));
            if (index + 1 == count) add_quad(mesh, color, under(crag, a), under(crag, b), b, a);
        }
    }
}
