// A gull's plump body and big head, with a hooked bill, bright eyes and tucked feet.
#include "parts/creatures/gulls.h"

// clang-format off
static const HolmRing trunk[] = {
    {.at = {{0, 0.004f, -0.2f}}}, {.at = {{0, -0.006f, -0.11f}}, .radius = 0.032f},
    {.at = {{0, -0.016f, -0.02f}}, .radius = 0.054f}, {.at = {{0, -0.014f, 0.06f}}, .radius = 0.054f},
    {.at = {{0, 0.004f, 0.125f}}, .radius = 0.039f}, {.at = {{0, 0.02f, 0.168f}}, .radius = 0.047f},
    {.at = {{0, 0.02f, 0.206f}}, .radius = 0.035f}, {.at = {{0, 0.014f, 0.224f}}}};
static const HolmRing bill[] = {
    {.at = {{0, 0.014f, 0.208f}}, .radius = 0.016f}, {.at = {{0, 0.012f, 0.248f}}, .radius = 0.0105f},
    {.at = {{0, 0.009f, 0.274f}}, .radius = 0.01f}, {.at = {{0, -0.007f, 0.29f}}}};
static const HolmRing jaw[] = {
    {.at = {{0, 0.005f, 0.208f}}, .radius = 0.012f, .shade = 0.15f},
    {.at = {{0, 0.001f, 0.258f}}, .radius = 0.008f, .shade = 0.08f}, {.at = {{0, 0, 0.277f}}}};
// clang-format on

static const vec3s yellow = {{1, 0.76f, 0.14f}}, orange = {{1, 0.56f, 0.24f}}, red = {{0.92f, 0.24f, 0.18f}};
static const vec3s sea_light = {{0.88f, 0.96f, 1}}; // On its belly, which would otherwise be grey.

// The small round things of its right side, in thousandths of the span.
static const struct {
    int16_t at[3], size[3];
    const vec3s *color;
} beads[] = {
    {{33, 33, 186}, {9, 12, 12}, &gull_black}, // The eye,
    {{39, 38, 190}, {3, 3, 3}, &gull_white},   // its glint,
    {{4, -2, 260}, {5, 5, 8}, &red},           // the spot on the bill,
    {{14, -43, -100}, {5, 5, 34}, &orange},    // a leg,
    {{16, -36, -146}, {14, 4, 22}, &orange},   // and its foot.
};

enum { SMOOTHING = 4, MOST_RINGS = SMOOTHING * HOLM_COUNT(trunk), BEAD_RINGS = 7 };

// Each round cuts every corner in two, and keeps the ends.
static void add_smooth_tube(HolmMesh *mesh, const HolmRing *rough, int count, int sides) {
    HolmRing rings[MOST_RINGS];
    for (int i = 0; i < count; i++) rings[i] = rough[i];
    for (int times = 1; times < SMOOTHING; times *= 2, count *= 2) {
        rings[2 * count - 1] = rings[count - 1];
        for (int i = count - 2; i >= 0; i--) {
            HolmRing from = rings[i], to = rings[i + 1];
            for (int cut = 1; cut <= 2; cut++) {
                float share = cut == 1 ? 0.25f : 0.75f;
                rings[2 * i + cut] = (HolmRing){.at = glms_vec3_lerp(from.at, to.at, share),
                                                .radius = holm_mix(from.radius, to.radius, share)};
            }
        }
    }
    holm_mesh_tube(mesh, rings, count, sides);
}

static void add_bead(HolmMesh *mesh, int index, float side, bool is_near) {
    int rings = is_near ? BEAD_RINGS : 3;
    vec2s profile[BEAD_RINGS];
    for (int i = 0; i < rings; i++) {
        float angle = HOLM_TAU / 2 * (float)i / (float)(rings - 1);
        profile[i] = holm_v2(holm_sin(angle), -holm_cos(angle));
    }
    const int16_t *at = beads[index].at, *size = beads[index].size;
    holm_mesh_push(mesh);
    mesh->brush = (HolmBrush){.color = *beads[index].color, .thin = 1, .inkless = 1};
    holm_mesh_scale(mesh, 0.001f, 0.001f, 0.001f);
    holm_mesh_move(mesh, side * (float)at[0], at[1], at[2]);
    holm_mesh_scale(mesh, size[0], size[1], size[2]);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), 90);
    holm_mesh_lathe(mesh, profile, rings, !is_near ? 4 : index ? 8 : 16, true);
    holm_mesh_pop(mesh);
}

void gulls_add_body(HolmMesh *mesh, bool is_near) {
    // Light from sea and sand keeps it bright from below, which is how it is mostly seen.
    mesh->brush = (HolmBrush){.color = gull_white, .thin = 0.75f, .inkless = 0.25f};
    if (is_near) {
        int first = mesh->vertices.count;
        add_smooth_tube(mesh, trunk, HOLM_COUNT(trunk), 16);
        holm_mesh_darken(mesh, first, sea_light, -0.06f, 0.01f);
        mesh->brush.color = yellow;
        add_smooth_tube(mesh, bill, HOLM_COUNT(bill), 8);
        holm_mesh_tube(mesh, jaw, HOLM_COUNT(jaw), 8);
    } else {
        holm_mesh_tube(mesh, trunk, HOLM_COUNT(trunk), 8);
        mesh->brush.color = yellow;
        holm_mesh_tube(mesh, bill, HOLM_COUNT(bill), 4);
    }
    for (int side = -1; side <= 1; side += 2)
        for (int i = 0; i < (is_near ? HOLM_COUNT(beads) : 1); i++) add_bead(mesh, i, (float)side, is_near);
}
