// The fallen trunk's body. Wood, bark and moss are three rough shells, each showing where it swells through the others.
#include "parts/props/log.h"

enum { SIDES = 16, ROOTS = 18 };

static const vec3s up = {{0, 1, 0}}, across = {{0, 0, 1}}, grain_tone = {{0.58f, 0.6f, 0.68f}};

static const HolmBand wood[] = {
    {0.56f, -2.6f, .rough = 0},
    {0.49f, 2.3f, .rough = 0.03f},
    {0.5f, 3.2f, .rough = 0.08f, .ragged = 0.36f},
    {0.5f, 3.2f, .hex = 0xffdc9c, .rough = 0.08f, .ragged = 0.36f},
    {0.38f, 3.1f, .hex = 0xf0b870, .rough = 0.08f, .ragged = 0.3f},
    {0.38f, 3.1f, .hex = 0x985830, .rough = 0.08f, .ragged = 0.3f},
    {0.33f, 2.3f, .hex = 0x402428},
    {0, 1.6f, .hex = 0x181420},
};
static const HolmBand bark[] = {
    {0.8f, -3.15f, .rough = 0.25f},
    {0.7f, -2.7f, .rough = 0.25f},
    {0.64f, -2, .rough = 0.14f},
    {0.6f, 0.3f, .rough = 0.14f, .between = 3},
    {0.5f, 1.1f, .rough = 0.24f, .between = 1},
    {0.58f, 1.8f, .rough = 0.1f},
    {0.59f, 2.6f, .rough = 0.1f, .ragged = 0.3f},
    {0.45f, 2.6f, .hex = 0x583828, .ragged = 0.3f},
};
static const HolmBand moss[] = {
    {0.4f, -2.9f, .aside = 0.2f},
    {0.58f, -2.3f, .rough = 0.3f, .aside = 0.22f},
    {0.53f, -0.4f, .rough = 0.3f, .aside = 0.2f, .between = 5},
    {0.46f, 0.7f, .rough = 0.3f, .aside = 0.22f, .between = 2},
    {0.5f, 1.9f, .rough = 0.26f, .aside = 0.23f, .between = 3},
    {0.2f, 2.45f, .aside = 0.33f},
};
static const HolmBand earth[] = {
    {0, -3.55f, .aside = 0.1f},
    {0.5f, -3.48f, .rough = 0.4f, .ragged = 0.1f, .aside = 0.1f},
    {0.95f, -3.32f, .rough = 0.35f, .ragged = 0.1f, .aside = 0.15f},
    {1.02f, -3.1f, .rough = 0.35f, .ragged = 0.06f, .aside = 0.15f},
    {0.6f, -2.8f, .aside = 0},
};
static const HolmBand stub[] = {
    {0.34f, 0.3f, .rough = 0.1f},
    {0.2f, 0.85f, .rough = 0.25f, .aside = -0.06f},
    {0.13f, 1.5f, .rough = 0.2f, .ragged = 0.14f, .aside = 0.16f},
    {0.13f, 1.5f, .hex = 0xffdc9c, .rough = 0.2f, .ragged = 0.14f, .aside = 0.16f},
    {0, 1.45f, .hex = 0xc88850, .aside = 0.16f},
};
static const HolmBand bracket[] = {
    {0, -0.35f, .hex = 0xb08058},
    {1, -0.05f, .hex = 0xffe8b8, .rough = 0.15f},
    {0.95f, 0.12f, .hex = 0xfff0c8, .rough = 0.15f},
    {0.72f, 0.24f, .hex = 0xff9830, .rough = 0.15f},
    {0, 0.4f, .hex = 0xa84020},
};

// Torn roots writhe outward. Half flare from the trunk, and half from the underside of the plate.
static void add_roots(HolmMesh *mesh, HolmRandom *random) {
    enum { JOINTS = 7 };
    for (int i = 0; i < ROOTS; i++) {
        bool is_under = i % 2;
        float bearing = 360 * (float)i / ROOTS, veer = 0, reach = holm_random(random, 1.25f, 1.95f);
        float hook = holm_random(random, 0.1f, 0.75f), thickness = is_under ? 0.15f : 0.21f;
        HolmRing rings[JOINTS];
        for (int joint = 0; joint < JOINTS; joint++) {
            float t = (float)joint / (JOINTS - 1);
            bearing += veer = holm_random(random, -14, 14) + 0.3f * veer;
            vec3s at = glms_vec3_scale(holm_direction(bearing, 0), holm_mix(is_under ? 0.05f : 0.45f, reach, t));
            at.y = is_under ? -3.5f - hook * t * t : holm_mix(-2.3f, -3 - hook, sqrtf(t));
            at.x += 0.25f * t;
            rings[joint] = (HolmRing){at, .radius = t < 1 ? thickness * (1 - 0.85f * t) : 0};
        }
        holm_mesh_tube(mesh, rings, JOINTS, 5);
    }
}

// Stands the pose on the trunk's skin, `round` degrees from its top, with y out of it.
static void push_on_trunk(HolmMesh *mesh, float along, float round, float out) {
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), round);
    holm_mesh_move(mesh, along, out, 0);
}

static void add_brackets(HolmMesh *mesh, float along, float side) {
    for (int i = 0; i < 3; i++) {
        float round = side * (92 - 16 * (float)i), size = 0.38f - 0.06f * (float)i;
        push_on_trunk(mesh, along + (i % 2 ? 0.3f : -0.06f * (float)i), round, LOG_GIRTH);
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), -round);
        holm_mesh_scale(mesh, size, size, size * 0.85f);
        mesh->brush.glow = 0.25f;
        holm_mesh_gnarl(mesh, bracket, HOLM_COUNT(bracket), 8, (uint32_t)i);
        holm_mesh_pop(mesh);
    }
}

static void add_sprout(HolmMesh *mesh, float along, float height) {
    push_on_trunk(mesh, along, 8 * along, LOG_GIRTH);
    mesh->brush = (HolmBrush){.color = holm_hex(0x58a040), .thin = 0.7f, .inkless = 0.5f};
    const HolmRing stem[] = {{.radius = 0.03f}, {{{0, height, 0}}, 0.015f, .sway = 0.06f}};
    holm_mesh_tube(mesh, stem, 2, 3);
    holm_mesh_move(mesh, 0, height, 0);
    mesh->brush.sway = stem[1].sway;
    for (int i = 0; i < 3; i++) {
        holm_mesh_turn(mesh, up, 130);
        holm_mesh_blade(mesh, &(HolmBlade){0.75f * height, 0.4f * height, .lean = 35, .curl = 75, .tip_hex = 0xc8f060,
                                           .segments = 4, .backed = true});
    }
    holm_mesh_pop(mesh);
}

static void add_peel(HolmMesh *mesh, float along, float round) {
    push_on_trunk(mesh, along, round, LOG_GIRTH * 0.85f);
    holm_mesh_turn(mesh, up, 90);
    holm_mesh_blade(mesh, &(HolmBlade){0.95f, 0.36f, .lean = 86, .curl = -95, .root = 1, .tip_hex = 0xe0a868,
                                       .segments = 4, .backed = true});
    holm_mesh_pop(mesh);
}

void log_add_trunk(HolmMesh *mesh, const Log *log, uint32_t seed) {
    HolmRandom random = {seed};
    mesh->brush = (HolmBrush){.color = log->color,
                              .fleck_color = glms_vec3_mul(log->color, grain_tone),
                              .fleck = 0.4f,
                              .fleck_size = {{0.07f, 0.6f}}};
    for (int side = -1; side <= 1; side += 2) {
        add_brackets(mesh, -0.7f + 0.6f * (float)side, (float)side);
        add_peel(mesh, 0.6f + 0.4f * (float)side, 70 * (float)side);
        add_sprout(mesh, 1.6f * (float)side - 0.1f, 0.42f - 0.08f * (float)side);
    }
    push_on_trunk(mesh, 0.2f, -28, 0);
    holm_mesh_turn(mesh, across, -24);
    holm_mesh_gnarl(mesh, stub, HOLM_COUNT(stub), 7, seed);
    holm_mesh_pop(mesh);

    // From here y runs along the trunk, and x is up.
    holm_mesh_turn(mesh, across, -90);
    holm_mesh_turn(mesh, up, 180);
    holm_mesh_gnarl(mesh, bark, HOLM_COUNT(bark), SIDES, seed + 1);
    add_roots(mesh, &random);
    mesh->brush.color = holm_hex(0xe0b074);
    mesh->brush.fleck_color = holm_hex(0xb88454);
    holm_mesh_gnarl(mesh, wood, HOLM_COUNT(wood), SIDES, seed);
    mesh->brush.color = log->moss_color;
    mesh->brush.fleck_color = glms_vec3_mul(log->moss_color, holm_v3(0.76f, 0.87f, 0.95f));
    mesh->brush.fleck_size = holm_v2(0.09f, 0.13f);
    holm_mesh_gnarl(mesh, moss, HOLM_COUNT(moss), SIDES + 4, seed + 3);
    mesh->brush.color = holm_hex(0x80604c);
    holm_mesh_gnarl(mesh, earth, HOLM_COUNT(earth), SIDES, seed + 2);
}
