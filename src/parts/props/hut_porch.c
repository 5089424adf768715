// What the hut stands on, down to whatever ground is there, and the signs of life about it.
#include "parts/props/hut.h"

enum { BOARDS = 10, MOST_TREADS = 8, FLAGS = 6 };

static const vec3s east = {{1, 0, 0}}, south = {{0, 0, 1}};
static const uint32_t post_hex = 0xc8885a, board_hex = 0xe8b480, pot_hex = 0x5f8cf0, yellow_hex = 0xffd23c;
static const float footing = 0.3f; // Underground, so that no slope uncovers a post's end.

// The top of each. The front pair rise through the porch as its posts.
static const vec3s stilts[] = {{{-1, -0.1f, -0.9f}},   {{1, -0.1f, -0.9f}},    {{-1.15f, -0.1f, 0.7f}},
                               {{1.15f, -0.1f, 0.7f}}, {{1.05f, 0.72f, 2.1f}}, {{-1.15f, 1.9f, 2.1f}}};

void hut_paint(HolmMesh *mesh, vec3s color) {
    mesh->brush = (HolmBrush){.color = color,
                              .fleck_color = glms_vec3_mul(color, holm_v3(0.88f, 0.8f, 0.76f)),
                              .fleck = 0.33f,
                              .fleck_size = {{0.04f, 0.9f}}};
}

// It tapers toward `to`, and its ends are rounded.
static void add_pole(HolmMesh *mesh, vec3s from, vec3s to, float radius) {
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    const HolmRing rings[] = {{.at = holm_along(from, along, -0.03f)},
                              {.at = from, .radius = radius},
                              {.at = to, .radius = radius * 0.85f},
                              {.at = holm_along(to, along, 0.03f)}};
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 6);
}

void hut_add_cloth(HolmMesh *mesh, vec3s top, float drop, float top_width, float hem_width) {
    int first = mesh->vertices.count;
    mesh->brush.thin = 0.7f;
    for (int i = 0; i < 6; i++) {
        float down = floorf((float)i / 2) / 2, width = holm_mix(top_width, hem_width, down) * (i % 2 ? 1.0f : -1.0f);
        // It bellies out as far as a gust can push it back.
        mesh->brush.sway = 0.11f * down * down;
        vec3s at = holm_v3(top.x + width, top.y - drop * down, top.z + 0.14f * down * down);
        holm_mesh_vertex(mesh, at, holm_v3(width * 3, down * 0.5f, 1), holm_v2(width, at.y));
    }
    for (int i = first; i < first + 4; i += 2) {
        holm_mesh_quad(mesh, i, i + 2, i + 3, i + 1);
        holm_mesh_quad(mesh, i, i + 1, i + 3, i + 2);
    }
    mesh->brush.sway = mesh->brush.thin = 0;
}

// The ground under a point, in the hut's own space.
static vec3s ground_under(const HolmMesh *mesh, const HolmWorld *world, vec3s at) {
    at.y = (holm_on_ground(world, holm_xz(holm_pose_point(&mesh->pose, at))).y - mesh->pose.at.y) / mesh->pose.y.y;
    return at;
}

// It splays outward on its way down, and is dark with damp at its foot.
static void add_stilt(HolmMesh *mesh, const HolmWorld *world, vec3s top, float radius) {
    vec3s foot = ground_under(mesh, world, holm_v3(top.x * 1.1f, 0, top.z * 1.04f));
    float ground = holm_pose_point(&mesh->pose, foot).y;
    int first = mesh->vertices.count;
    foot.y -= footing;
    hut_paint(mesh, holm_hex(post_hex));
    add_pole(mesh, foot, top, radius);
    holm_mesh_darken(mesh, first, holm_v3(0.65f, 0.65f, 0.75f), ground, ground + 0.3f);
}

// It lies across the hut, with its top at `at`.
static void add_board(HolmMesh *mesh, vec3s at, float half_length, HolmRandom *random) {
    hut_paint(mesh, glms_vec3_scale(holm_hex(board_hex), holm_random(random, 0.88f, 1.1f)));
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, at.x + holm_random(random, -0.06f, 0.06f), at.y - 0.06f, at.z);
    holm_mesh_turn(mesh, east, 90);
    holm_mesh_turn(mesh, south, holm_random(random, 88, 92));
    holm_mesh_scale(mesh, 1, 1, 0.36f);
    add_pole(mesh, holm_v3(0, -half_length, 0), holm_v3(0, half_length, 0), 0.205f);
    holm_mesh_pop(mesh);
}

static void add_deck(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random) {
    static const float half_lengths[BOARDS] = {0.85f, 1.25f, 1.45f, 1.55f, 1.6f, 1.55f, 1.5f, 1.45f, 1.35f, 1.25f};
    for (int i = 0; i < BOARDS; i++)
        add_board(mesh, holm_v3(0, 0, holm_mix(-1.2f, porch_end - 0.17f, (float)i / (BOARDS - 1))), half_lengths[i],
                  random);
    for (int i = 0; i < HOLM_COUNT(stilts); i++) add_stilt(mesh, world, stilts[i], stilts[i].y > 0 ? 0.12f : 0.16f);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        add_pole(mesh, holm_v3(x * 0.9f, -0.2f, -1.25f), holm_v3(x * 0.9f, -0.2f, porch_end + 0.08f), 0.1f);
        add_pole(mesh, holm_v3(x * 1.16f, 0.55f, porch_end + 0.05f), holm_v3(x * 0.95f, 0.42f, 0.55f), 0.07f);
    }
}

// A long way down, they steepen into a ladder.
static void add_steps(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random) {
    const float usual_rise = 0.24f, half_width = 0.5f;
    float drop = -ground_under(mesh, world, holm_v3(0, 0, porch_end + 0.8f)).y;
    vec3s head = holm_v3(0, 0, porch_end - 0.1f), foot = head;
    foot.z += holm_clamp(drop * 1.4f, 0.7f, 1.5f);
    foot = ground_under(mesh, world, foot);
    int treads = (int)holm_clamp(-foot.y / usual_rise, 2, MOST_TREADS);
    for (int i = 1; i <= treads; i++)
        add_board(mesh, glms_vec3_lerp(head, foot, (float)i / ((float)treads + 0.8f)), half_width + 0.1f, random);
    hut_paint(mesh, holm_hex(post_hex));
    for (int side = -1; side <= 1; side += 2) {
        head.x = foot.x = half_width * 0.8f * (float)side;
        vec3s end = glms_vec3_lerp(head, ground_under(mesh, world, foot), 1.1f);
        add_pole(mesh, holm_v3(end.x, end.y - 0.12f, end.z), holm_v3(head.x, -0.16f, head.z), 0.075f);
    }
}

// A pot and a lamp are both one plump shape with a lipped neck, round `at`.
static void add_gourd(HolmMesh *mesh, vec3s at, float radius, uint32_t hex, float glow) {
    static const vec2s profile[] = {{{0, -0.95f}},    {{0.7f, -0.9f}}, {{1, -0.05f}},
                                    {{0.55f, 0.72f}}, {{0.68f, 1}},    {{0, 0.8f}}};
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, at.x, at.y, at.z);
    holm_mesh_scale(mesh, radius, radius, radius);
    mesh->brush = (HolmBrush){.color = holm_hex(hex), .glow = glow};
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 8, true);
    holm_mesh_pop(mesh);
}

static void add_lamp(HolmMesh *mesh, vec3s paint) {
    static const vec2s hat[] = {{{0, 0.12f}}, {{0.27f, 0.09f}}, {{0.1f, 0.24f}}, {{0.015f, 0.31f}}, {{0.015f, 0.6f}}};
    static const vec2s dish[] = {{{0, -0.28f}}, {{0.17f, -0.15f}}, {{0, -0.12f}}};
    add_pole(mesh, holm_v3(-0.85f, 1.68f, 1.99f), holm_v3(hut_lamp.x - 0.1f, 1.92f, hut_lamp.z + 0.05f), 0.055f);
    add_gourd(mesh, hut_lamp, 0.19f, flame_hex, 1);
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, hut_lamp.x, hut_lamp.y, hut_lamp.z);
    mesh->brush = (HolmBrush){.color = paint};
    holm_mesh_lathe(mesh, hat, HOLM_COUNT(hat), 6, true);
    holm_mesh_lathe(mesh, dish, HOLM_COUNT(dish), 6, true);
    holm_mesh_pop(mesh);
}

// From the eaves to a mast of their own.
static void add_flags(HolmMesh *mesh, const HolmWorld *world, vec3s paint) {
    const vec3s colors[] = {holm_hex(cloth_hex), holm_hex(yellow_hex), paint};
    HolmRing line[FLAGS + 2];
    add_stilt(mesh, world, holm_v3(hut_mast.x, hut_mast.y + 0.15f, hut_mast.z), 0.075f);
    for (int i = 0; i < HOLM_COUNT(line); i++) {
        float along = (float)i / (FLAGS + 1);
        line[i] = (HolmRing){.at = glms_vec3_lerp(holm_v3(1.45f, 1.72f, 0.55f), hut_mast, along), .radius = 0.014f};
        line[i].at.y -= 0.9f * along * (1 - along);
        mesh->brush = (HolmBrush){.color = colors[i % HOLM_COUNT(colors)], .inkless = 0.5f};
        if (i > 1 && i <= FLAGS) hut_add_cloth(mesh, line[i].at, 0.34f, 0.115f, 0);
    }
    mesh->brush.color = holm_hex(trim_hex);
    holm_mesh_tube(mesh, line, HOLM_COUNT(line), 3);
}

static void add_belongings(HolmMesh *mesh, HolmWorld *world) {
    static const struct {
        vec3s at;
        float radius;
        uint32_t hex;
    } gourds[] = {{{{0.72f, 0.22f, 1.72f}}, 0.25f, pot_hex},
                  {{{-0.75f, 0.14f, 1.6f}}, 0.16f, yellow_hex},
                  {{{-1.36f, 0.17f, 0.3f}}, 0.19f, cloth_hex}};
    for (int i = 0; i < HOLM_COUNT(gourds); i++) add_gourd(mesh, gourds[i].at, gourds[i].radius, gourds[i].hex, 0);
    HolmPuff plant = {.at = holm_pose_point(&mesh->pose, holm_v3(0.72f, 0.62f, 1.72f)),
                      .radius = 0.24f * mesh->pose.y.y,
                      .sway = 0.03f,
                      .leaves = {.sprig_size = 0.11f * mesh->pose.y.y,
                                 .low = holm_hex(0x2f7a4a),
                                 .middle = holm_hex(0x5faf48),
                                 .high = holm_hex(0xb4d653),
                                 .fruit = 0.7f,
                                 .fruit_color = holm_hex(trim_hex)}};
    plant.crown = plant.at;
    plant.crown_radius = plant.radius;
    holm_add_puff(world, &plant);
}

// It leans on the wall, with its blade up and flat to it.
static void add_oar(HolmMesh *mesh) {
    static const HolmRing rings[] = {{{{0, -0.02f, 0}}, .radius = 0.05f},
                                     {{{0, 0.8f, 0}}, .radius = 0.04f},
                                     {{{0, 1.02f, 0}}, .radius = 0.15f},
                                     {{{0, 1.36f, 0}}, .radius = 0.17f},
                                     {{{0, 1.46f, 0}}, .radius = 0}};
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 92);
    holm_mesh_move(mesh, 0.08f, 0, wall_radius + 0.26f);
    holm_mesh_turn(mesh, holm_v3(-0.85f, 0, 0.5f), 10);
    holm_mesh_scale(mesh, 1, 0.88f, 0.45f);
    hut_paint(mesh, holm_hex(cloth_hex));
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 6);
    holm_mesh_pop(mesh);
}

void hut_add_porch(HolmMesh *mesh, HolmWorld *world, vec3s paint, HolmRandom *random) {
    add_deck(mesh, world, random);
    add_steps(mesh, world, random);
    add_lamp(mesh, paint);
    add_flags(mesh, world, paint);
    add_belongings(mesh, world);
    add_oar(mesh);
}
