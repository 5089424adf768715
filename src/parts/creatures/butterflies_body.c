// A butterfly. Each wing is a fan from the shoulder with a dark border; veins and spots lie just off both its faces.
#include "parts/creatures/butterflies.h"

enum { CORNERS = 7, SPOT_SIDES = 7 };

typedef struct Wing {
    int8_t outline[CORNERS][2]; // Hundredths of the span, outward and forward, from its front round to its back.
    float level;                // The hind wing passes under the fore.
    vec3s eye;                  // A ringed spot: outward, forward and its radius.
} Wing;

static const Wing wings[] = {
    {{{2, 9}, {17, 30}, {44, 41}, {55, 34}, {44, 15}, {41, -3}, {2, -2}}, 0.006f, {{0.3f, 0.2f, 0.042f}}},
    {{{2, 2}, {30, 3}, {42, -11}, {36, -27}, {23, -39}, {8, -29}, {2, -6}}, -0.006f, {{0.21f, -0.19f, 0.05f}}},
};

static const vec3s dark = {{0.2f, 0.13f, 0.27f}}, cream = {{1, 0.97f, 0.88f}}, fur = {{0.36f, 0.24f, 0.3f}};
static const vec3s root_tone = {{0.72f, 0.5f, 0.5f}}, vein_tone = {{0.62f, 0.46f, 0.5f}};
static const vec2s shoulder = {{0.012f, 0.01f}};
static const float layer = 0.0015f;

static int add_point(HolmMesh *mesh, vec2s at, float level, vec3s color, float tint) {
    mesh->brush.color = color;
    mesh->brush.tint = tint;
    return holm_mesh_vertex(mesh, holm_v3(at.x, level, at.y), holm_v3(0, 1, 0), at);
}

// `along` counts corners, and the curve rounds them off. `out` is 0 at the shoulder and 1 at the edge.
static vec2s on_wing(const Wing *wing, float along, float out) {
    int nearest = (int)(along + 0.5f);
    float t = along + 0.5f - (float)nearest, weights[] = {(1 - t) * (1 - t) / 2, 0.5f + t * (1 - t), t * t / 2};
    vec2s at = holm_v2(0, 0);
    for (int i = 0; i < 3; i++) {
        const int8_t *corner = wing->outline[(int)holm_clamp((float)(nearest + i - 1), 0, CORNERS - 1)];
        at = glms_vec2_muladds(holm_v2(corner[0], corner[1]), weights[i] / 100, at);
    }
    return glms_vec2_lerp(shoulder, at, out);
}

static void add_spot(HolmMesh *mesh, vec2s at, float level, float radius, vec3s color) {
    int first = mesh->vertices.count;
    for (int i = 0; i < SPOT_SIDES; i++) {
        add_point(mesh, glms_vec2_muladds(holm_xz(holm_direction(360.0f / SPOT_SIDES * (float)i, 0)), radius, at),
                  level, color, 0);
        if (i >= 2) holm_mesh_triangle(mesh, first, first + i - 1, first + i);
    }
}

static void add_markings(HolmMesh *mesh, const Wing *wing, float lift) {
    float level = wing->level + lift;
    for (int i = 0; i < 6; i++) {
        float along = 1.7f + 0.56f * (float)i;
        add_spot(mesh, on_wing(wing, along, 0.905f), level, i % 2 ? 0.012f : 0.017f, cream);
        int first = add_point(mesh, shoulder, level, root_tone, 1);
        add_point(mesh, on_wing(wing, along + 0.24f, 0.83f), level, vein_tone, 1);
        add_point(mesh, on_wing(wing, along + 0.32f, 0.83f), level, vein_tone, 1);
        holm_mesh_triangle(mesh, first, first + 1, first + 2);
    }
    vec2s eye = holm_v2(wing->eye.x, wing->eye.y);
    add_spot(mesh, eye, level + lift, wing->eye.z, dark);
    add_spot(mesh, eye, level + 2 * lift, wing->eye.z / 2, cream);
}

static void add_wing(HolmMesh *mesh, const Wing *wing, bool near) {
    int pieces = (CORNERS - 1) * (near ? 4 : 2),
        root = add_point(mesh, shoulder, wing->level, near ? root_tone : cream, 1);
    for (int i = 0; i <= pieces; i++) {
        float along = (float)(i * (CORNERS - 1)) / (float)pieces;
        // The border is scalloped, and from afar it is thin, or it would muddy the colour.
        vec2s inner = on_wing(wing, along, near ? 0.81f + 0.012f * (float)(i % 2) : 0.88f);
        int first = add_point(mesh, inner, wing->level, holm_v3(1, 1, 1), 0.9f);
        add_point(mesh, inner, wing->level, dark, 0.3f);
        add_point(mesh, on_wing(wing, along, 1), wing->level, dark, 0.3f);
        if (i == 0) continue;
        holm_mesh_triangle(mesh, root, first - 3, first);
        holm_mesh_quad(mesh, first - 2, first - 1, first + 2, first + 1);
    }
    for (int face = -1; face <= 1 && near; face += 2) add_markings(mesh, wing, layer * (float)face);
}

// clang-format off
static const HolmRing trunk[] = {
    {.at = {{0, -0.03f, -0.25f}}}, {.at = {{0, -0.025f, -0.2f}}, .radius = 0.022f},
    {.at = {{0, -0.01f, -0.1f}}, .radius = 0.03f}, {.at = {{0, 0, -0.04f}}, .radius = 0.02f, .shade = 0.4f},
    {.at = {{0, 0, 0.03f}}, .radius = 0.04f}, {.at = {{0, 0.005f, 0.1f}}, .radius = 0.022f, .shade = 0.4f},
    {.at = {{0, 0.01f, 0.125f}}, .radius = 0.037f}, {.at = {{0, 0.01f, 0.155f}}, .radius = 0.033f},
    {.at = {{0, 0.01f, 0.175f}}}};
static const HolmRing feeler[] = {
    {.at = {{0.012f, 0.03f, 0.15f}}, .radius = 0.005f}, {.at = {{0.035f, 0.09f, 0.24f}}, .radius = 0.004f},
    {.at = {{0.085f, 0.115f, 0.32f}}, .radius = 0.004f}, {.at = {{0.105f, 0.115f, 0.34f}}, .radius = 0.014f},
    {.at = {{0.12f, 0.11f, 0.355f}}}};
static const HolmRing leg[] = {
    {.at = {{0.01f, -0.02f, 0}}, .radius = 0.006f}, {.at = {{0.055f, -0.04f, 0}}, .radius = 0.005f},
    {.at = {{0.06f, -BUTTERFLY_LEGS, 0}}, .radius = 0.002f}};
// clang-format on

void butterflies_add_body(HolmMesh *mesh, bool near) {
    mesh->brush.color = fur;
    holm_mesh_tube(mesh, trunk, HOLM_COUNT(trunk), near ? 7 : 3);
    // It is drawn from both sides, so the other half can simply be this one mirrored.
    for (int side = 1; side >= -1; side -= 2) {
        mesh->pose.x.x = (float)side;
        mesh->brush = (HolmBrush){.thin = 1, .blend = 1};
        for (int i = 0; i < HOLM_COUNT(wings); i++) add_wing(mesh, &wings[i], near);
        if (!near) continue;
        mesh->brush = (HolmBrush){.color = dark};
        holm_mesh_tube(mesh, feeler, HOLM_COUNT(feeler), 4);
        for (int i = -1; i <= 1; i++) {
            holm_mesh_push(mesh);
            holm_mesh_move(mesh, 0, 0, 0.03f);
            holm_mesh_turn(mesh, holm_v3(0, 1, 0), 45 * (float)i);
            holm_mesh_tube(mesh, leg, HOLM_COUNT(leg), 3);
            holm_mesh_pop(mesh);
        }
    }
}
