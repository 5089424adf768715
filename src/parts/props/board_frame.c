// The noticeboard's carpentry: posts, rails and painted planks, the stones at its feet, and the ivy that climbs it.
#include "parts/props/board.h"

static const uint32_t cream_hex = 0xffe8a4, stone_hex = 0xc4b29c, damp_hex = 0x90a888, iron_hex = 0x3a3350;
static const float post_width = 0.24f, buried = 1, bevel = 0.022f;

void board_add_slab(HolmMesh *mesh, const BoardSlab *slab, HolmRandom *random) {
    // Paint hides most of a plank's grain, and light seeps through it so that its shaded side stays cream.
    bool is_plank = slab->hex == cream_hex;
    vec3s color = glms_vec3_scale(holm_hex(slab->hex), holm_random(random, 0.93f, 1));
    holm_mesh_push(mesh);
    mesh->brush = (HolmBrush){.color = color,
                              .fleck_color = glms_vec3_scale(color, slab->hex == BOARD_WOOD ? 0.84f : 0.96f),
                              .fleck = 0.35f,
                              .thin = is_plank ? 0.7f : 0,
                              .fleck_size = {{0.045f, 0.6f}}};
    mesh->pose = holm_pose_moved(mesh->pose, slab->foot);
    holm_mesh_turn(mesh, holm_v3(0, 0, -1), slab->lean + holm_random(random, -0.2f, 0.2f));
    holm_mesh_box(mesh, slab->size, slab->size.z < 2 * face_z ? 0 : bevel,
                  is_plank ? 1 : holm_random(random, 0.88f, 1));
    holm_mesh_pop(mesh);
}

// Each is bedded at its own ground's height, so none hangs over a slope.
static void add_stones(HolmMesh *mesh, const HolmWorld *world, float x, HolmRandom *random) {
    static const vec2s profile[] = {{{0.7f, -1}}, {{1, 0.4f}}, {{0.7f, 1.1f}}, {{0, 1.25f}}};
    for (int i = 0; i < 3; i++) {
        float size = 0.29f - 0.06f * (float)i;
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, x, 0, 0);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 120 * (float)i + holm_random(random, 0, 70));
        holm_mesh_move(mesh, post_width, 0, 0);
        mesh->pose.at = holm_on_ground(world, holm_xz(mesh->pose.at));
        holm_mesh_turn(mesh, holm_v3(1, 0, 1), holm_random(random, -15, 15));
        holm_mesh_scale(mesh, size * 0.8f, size, size);
        mesh->brush = (HolmBrush){.color = holm_hex(stone_hex)};
        holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 5, false);
        holm_mesh_pop(mesh);
    }
}

// It weaves to and fro over the three open sides of a post, about the bearing `middle`.
static void add_vine(HolmMesh *mesh, float x, float top, float middle, HolmRandom *random) {
    enum { NODES = 16 };
    const float weave = 45, pace = holm_random(random, 0.6f, 1);
    HolmIvyNode nodes[NODES];
    for (int i = 0; i < NODES; i++) {
        vec3s out = holm_direction(middle + weave * holm_sin(pace * (float)i), 0);
        float to_face = post_width / 2 / holm_max(fabsf(out.x), fabsf(out.z));
        nodes[i] = (HolmIvyNode){holm_along(holm_v3(x, top * (float)i / (NODES - 1), 0), out, to_face), out};
    }
    holm_mesh_ivy(mesh, nodes, NODES, leaf_length, random->state);
}

static void add_hook(HolmMesh *mesh) {
    const float rod = 0.02f;
    // It rises from the post to a curl, whose trough is the hook.
    const vec3s bends[] = {{{-0.7f, -0.42f, -0.4f}},  {{-0.55f, -0.05f, -0.3f}}, {{-0.35f, 0.12f, -0.17f}},
                           {{-0.15f, 0.11f, -0.07f}}, {{-0.06f, 0.02f, -0.03f}}, {{0, 0, 0}},
                           {{0.06f, 0.04f, 0.03f}},   {{0.06f, 0.12f, 0.03f}}};
    HolmRing rings[HOLM_COUNT(bends)];
    for (int i = 0; i < HOLM_COUNT(bends); i++)
        rings[i] = (HolmRing){glms_vec3_add(hook_at, bends[i]), .radius = i + 1 < HOLM_COUNT(bends) ? rod : 0};
    mesh->brush = (HolmBrush){.color = holm_hex(iron_hex)};
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 4);
}

void board_add_frame(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random) {
    enum { PLANKS = 6 };
    const float rail = 0.15f, overhang = 0.26f, span = 2 * (post_x + overhang), post_height = ridge_y - 0.25f + buried;
    const float plank = (lintel_y - sill_y) / PLANKS, brace = 0.62f, tie_y = lintel_y + 0.2f, tie_length = 1.1f;
    const BoardSlab timbers[] = {
        {{{-post_x, -buried, 0}}, {{post_width, post_height, post_width}}, 0, BOARD_WOOD},
        {{{post_x, -buried, 0}}, {{post_width, post_height, post_width}}, 0, BOARD_WOOD},
        {{{-span / 2, sill_y - rail / 3, 0}}, {{rail, span, 2.3f * rail}}, 90, BOARD_WOOD},
        {{{-span / 2, lintel_y + rail / 3, 0}}, {{rail, span, 1.2f * rail}}, 90, BOARD_TEAL},
        {{{-post_x, sill_y - brace * 0.8f, 0}}, {{rail * 0.8f, brace, rail}}, 45, BOARD_WOOD},
        {{{post_x, sill_y - brace * 0.8f, 0}}, {{rail * 0.8f, brace, rail}}, -45, BOARD_WOOD},
        {{{-post_x, lintel_y + 2.2f * rail, 0}}, {{3.4f * rail, 2 * post_x, 2 * face_z}}, 90, BOARD_WOOD},
        {{{0, sill_y, 0}}, {{2 * post_x, lintel_y - sill_y, face_z}}, 0, BOARD_WOOD}, // Shows between the planks.
        {{{-post_x, tie_y, 0}}, {{rail, rail, tie_length}}, 0, BOARD_WOOD},
        {{{post_x, tie_y, 0}}, {{rail, rail, tie_length}}, 0, BOARD_WOOD},
    };
    int first_vertex = mesh->vertices.count;
    for (int i = 0; i < HOLM_COUNT(timbers); i++) board_add_slab(mesh, &timbers[i], random);
    for (int i = 0; i < PLANKS; i++) {
        vec3s foot = holm_v3(-post_x, sill_y + plank * ((float)i + 0.5f), 0);
        board_add_slab(mesh, &(BoardSlab){foot, {{plank + bevel / 2, 2 * post_x, 2 * face_z}}, 90, cream_hex}, random);
    }
    add_stones(mesh, world, -post_x, random);
    add_stones(mesh, world, post_x, random);
    float ground = mesh->pose.at.y;
    holm_mesh_darken(mesh, first_vertex, holm_hex(damp_hex), ground, ground + mesh->pose.y.y * sill_y * 0.6f);
    add_hook(mesh);
    add_vine(mesh, -post_x, lintel_y + 0.3f, 215, random);
    add_vine(mesh, -post_x, lintel_y, 325, random);
    add_vine(mesh, post_x, 2 * sill_y, 145, random);
    add_vine(mesh, post_x, 1.4f * sill_y, 20, random);
}
