// The dandelion's pieces: a seed, and the stalk that ends in the cushion where the seeds stand.
#include "parts/visitor/opening.h"

static const float down_glow = 0.8f;

static void add_bristle(HolmMesh *mesh, float radius, float reach, float rise) {
    const HolmRing rings[] = {{.at = {{0, 1, 0}}, .radius = radius * 0.7f},
                              {.at = {{reach * 0.55f, 1 + rise * 0.8f, 0}}, .radius = radius},
                              {.at = {{reach, 1 + rise, 0}}, .radius = radius * 0.2f}};
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 3);
}

void opening_add_seed(HolmMesh *mesh, int bristles, float bristle_radius) {
    static const HolmRing husk[] = {{.radius = 0},
                                    {.at = {{0, 0.06f, 0}}, .radius = 0.022f, .shade = 0.2f},
                                    {.at = {{0, 0.17f, 0}}, .radius = 0.032f},
                                    {.at = {{0, 0.28f, 0}}, .radius = 0.006f}};
    const HolmRing beak[] = {{.at = {{0, 0.26f, 0}}, .radius = 0.006f}, {.at = {{0, 1.01f, 0}}, .radius = 0.007f}};
    const float reach = 0.44f, rise = 0.13f;
    mesh->brush = (HolmBrush){.color = holm_hex(0xc08a4a), .glow = 0.4f, .thin = 0.6f};
    holm_mesh_tube(mesh, husk, HOLM_COUNT(husk), 5);
    mesh->brush = (HolmBrush){.color = holm_hex(0xf8f4e0), .glow = down_glow, .thin = 1};
    holm_mesh_tube(mesh, beak, HOLM_COUNT(beak), 3);
    mesh->brush.color = holm_hex(0xffffff);
    for (uint32_t i = 0; i < (uint32_t)bristles; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360 / (float)bristles);
        add_bristle(mesh, bristle_radius, reach * holm_mix(0.78f, 1, holm_chance(1, i)),
                    rise * holm_mix(0.3f, 1.5f, holm_chance(2, i)));
    }
}

// The origin is the middle of the head. The foot is far enough down to be out of the tallest picture.
void opening_add_stalk(HolmMesh *mesh) {
    enum { RINGS = 16, BRACTS = 11 };
    const float length = 5.5f, bend = 0.32f, radius = 0.024f;
    static const HolmBand cushion[] = {{0.02f, -0.11f, .hex = 0x6fa844},
                                       {0.085f, -0.06f, .hex = 0x9cc254},
                                       {0.11f, 0, .hex = 0xe9d9a0},
                                       {0.085f, 0.065f, .hex = 0xf5e9c0},
                                       {0, 0.1f, .hex = 0xf5e9c0}};
    mesh->brush = (HolmBrush){.color = holm_hex(0x9ccb52), .glow = 0.3f, .thin = 0.5f};
    HolmRing rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float down = 1 - (float)i / (RINGS - 1), drop = length * down * down;
        rings[i] = (HolmRing){holm_v3(-bend * drop * drop / (1 + drop), -drop, 0), radius * (1 + 0.25f * drop),
                              .shade = 0.3f * down};
    }
    holm_mesh_tube(mesh, rings, RINGS, 8);
    holm_mesh_gnarl(mesh, cushion, HOLM_COUNT(cushion), 12, 0);
    mesh->brush.color = holm_hex(0x86bd4a);
    holm_mesh_move(mesh, 0, -0.06f, 0);
    for (uint32_t i = 0; i < BRACTS; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360.0f / BRACTS);
        holm_mesh_blade(mesh, &(HolmBlade){holm_mix(0.26f, 0.38f, holm_chance(3, i)), 0.055f, 110, 75, 0.7f,
                                           .tip_hex = 0x3f8a48, .segments = 5});
    }
}
