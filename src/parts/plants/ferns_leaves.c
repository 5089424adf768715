// Every species is a rosette: leaves a golden angle apart, from the old, low, outer ones to the young, upright heart.
#include "parts/plants/ferns.h"

enum { PINNAE = 12 };

static const float rib_shade = -0.14f, sway = 0.11f; // Sway is a metre from the root, and grows as the square.

// Where a vein leaves the midrib and where it meets the edge, as shares of the leaf's length and half its width.
typedef struct Vein {
    float from, to, out;
} Vein;

static const Vein heart[] = {{0, -0.3f, 0.3f},      {0.03f, -0.22f, 0.75f}, {0.1f, 0.08f, 1},
                             {0.34f, 0.45f, 0.86f}, {0.66f, 0.76f, 0.44f},  {1, 1, 0}};
static const Vein sword[] = {{0, 0, 0.6f}, {0.4f, 0.4f, 1}, {0.72f, 0.72f, 0.75f}, {1, 1, 0}};

// Pairs are for the oldest leaf and the youngest. Angles are in radians.
static const struct {
    int leaves;
    float length[2], pitch[2], stalk[2];
    float curl, width, fold;
    vec3s tone;
} habits[] = {
    [FERN_FERN] = {7, {1.35f, 1.45f}, {1.15f, 1.6f}, {0, 0}, 1.85f, 0.175f, -0.3f, {{1.05f, 1.04f, 0.9f}}},
    [FERN_TARO] = {6, {0.7f, 0.66f}, {-0.05f, -0.3f}, {0.5f, 1.1f}, 0.8f, 0.52f, -0.22f, {{0.6f, 0.9f, 1.1f}}},
    [FERN_BROMELIAD] = {20, {0.9f, 0.62f}, {0.85f, 1.6f}, {0, 0}, 0.95f, 0.115f, 0.55f, {{0.85f, 0.95f, 1.1f}}},
};

typedef struct Leaf {
    vec3s base, color, tip_color;
    float length, width, pitch, curl, fold;
} Leaf;

// The leaf arches along z. `pale` lightens the point, as for a midrib; below 0 it darkens it.
static int add_point(HolmMesh *mesh, const Leaf *leaf, float along, float across, float pale) {
    float pitch = leaf->pitch - leaf->curl * along, radius = leaf->length / leaf->curl;
    float sine = holm_sin(pitch), cosine = holm_cos(pitch), x = across * leaf->width;
    vec3s face = holm_v3(0, cosine, -sine);
    vec3s at = holm_v3(x, radius * (cosine - holm_cos(leaf->pitch)), radius * (holm_sin(leaf->pitch) - sine));
    at = holm_along(glms_vec3_add(leaf->base, at), face, fabsf(x) * leaf->fold);
    vec3s color = glms_vec3_lerp(leaf->color, leaf->tip_color, holm_clamp(along, 0, 1));
    mesh->brush.color = holm_along(color, holm_v3(1, 0.8f, 0.7f), pale);
    mesh->brush.sway = sway * glms_vec3_norm2(at);
    // Normals lean to the sky, so that a plant is lit as one mass.
    return holm_mesh_vertex(mesh, at, holm_v3(-across * leaf->fold * 1.5f, face.y + 0.6f, face.z), holm_v2(x, along));
}

// With a midrib, a row has five points: the pale one in the middle and a green one close on either side.
static void add_blade(HolmMesh *mesh, const Leaf *leaf, const Vein *veins, int count, bool midrib) {
    int half = midrib ? 2 : 1, columns = 2 * half + 1;
    for (int row = 0; row < count; row++) {
        const Vein *vein = &veins[row];
        for (int column = -half; column <= half; column++) {
            float share = column * column == half * half ? 1 : column ? 0.1f : 0;
            float pale = column ? 0.07f * share : midrib ? 0.5f : -0.06f;
            int i = add_point(mesh, leaf, holm_mix(vein->from, vein->to, share),
                              vein->out * (column < 0 ? -share : share), pale);
            if (row && column > -half) holm_mesh_quad(mesh, i - columns - 1, i - 1, i, i - columns);
        }
    }
}

// Teeth in pairs, dark at the rib and pale at the point. Each overlaps the next, so that the middle is solid.
static void add_frond(HolmMesh *mesh, const Leaf *leaf) {
    int last = add_point(mesh, leaf, 0, 0, rib_shade), before = last;
    for (int i = 1; i <= PINNAE; i++) {
        float along = 0.1f + 0.9f * (float)i / PINNAE, out = holm_sin(0.2f + 2.8f * along);
        int rib = add_point(mesh, leaf, along, 0, rib_shade);
        for (int side = -1; side <= 1; side += 2)
            holm_mesh_triangle(mesh, before, rib,
                               add_point(mesh, leaf, along - 0.03f, out * (float)side, i % 2 ? 0.14f : 0.06f));
        before = last;
        last = rib;
    }
}

static void add_stalk(HolmMesh *mesh, const Leaf *leaf) {
    vec3s top = leaf->base, knee = holm_v3(0, top.y * 0.6f, top.z * 0.35f);
    const HolmRing rings[] = {{{{0, -0.1f, 0.03f}}, 0.035f, .shade = 0.4f},
                              {knee, 0.024f, .sway = sway * glms_vec3_norm2(knee)},
                              {{{0, top.y - 0.015f, top.z}}, 0.012f, .sway = sway * glms_vec3_norm2(top)}};
    mesh->brush.color = leaf->tip_color;
    mesh->brush.sway = 0;
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 3);
}

static Leaf plan_leaf(const FernLook *look, FernSpecies species, int index) {
    float youth = (float)index / (float)(habits[species].leaves - 1), vigour = holm_chance(species, (uint32_t)index);
    float stalk = holm_mix(habits[species].stalk[0], habits[species].stalk[1], youth);
    Leaf leaf = {.base = holm_v3(0, stalk - 0.03f, stalk > 0 ? holm_mix(0.42f, 0.24f, youth) : 0.02f),
                 .color = glms_vec3_mul(look->color, habits[species].tone),
                 .tip_color = glms_vec3_lerp(look->color, look->tip_color, 0.6f + 0.4f * youth),
                 .length =
                     holm_mix(habits[species].length[0], habits[species].length[1], youth) * (0.9f + 0.2f * vigour),
                 .pitch = holm_mix(habits[species].pitch[0], habits[species].pitch[1], youth),
                 .curl = habits[species].curl,
                 .fold = habits[species].fold};
    leaf.width = leaf.length * habits[species].width;
    leaf.tip_color = glms_vec3_mul(leaf.tip_color, habits[species].tone);
    if (species == FERN_TARO) leaf.color = glms_vec3_lerp(leaf.color, leaf.tip_color, 0.45f);
    if (species == FERN_BROMELIAD && youth > 0.55f) {
        leaf.tip_color = look->heart_color;
        leaf.color = glms_vec3_lerp(look->heart_color, holm_v3(1, 0.8f, 0.1f), youth * youth);
        leaf.length *= 1.2f;
    }
    return leaf;
}

void ferns_add_plant(HolmMesh *mesh, const FernLook *look, FernSpecies species, bool for_shadow) {
    mesh->brush = (HolmBrush){.tint = 1, .thin = 0.6f};
    // A bromeliad's inner leaves add nothing to its shadow.
    int leaves = for_shadow && species == FERN_BROMELIAD ? 8 : habits[species].leaves;
    for (int i = 0; i < leaves; i++) {
        Leaf leaf = plan_leaf(look, species, i);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 137.5f);
        if (for_shadow) {
            // It lies a little under the leaf, or it would speckle it.
            leaf.base.y -= 0.08f;
            leaf.width *= 0.8f;
        }
        if (for_shadow || species == FERN_BROMELIAD) {
            add_blade(mesh, &leaf, sword, HOLM_COUNT(sword), false);
        } else if (species == FERN_FERN) {
            add_frond(mesh, &leaf);
        } else {
            add_stalk(mesh, &leaf);
            add_blade(mesh, &leaf, heart, HOLM_COUNT(heart), true);
        }
    }
}
