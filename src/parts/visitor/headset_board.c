// The easel on a visitor's wrist, and the marks of a teleport: drops of paint, a wreath with a flag, and a cross.
#include "parts/visitor/headset.h"

static const float rail = 0.016f, overhang = 0.014f, sheet_gap = 0.003f;
static const float wreath_radius = 0.42f, flag_height = 0.85f;
static const vec3s x_axis = {{1, 0, 0}}, y_axis = {{0, 1, 0}}, z_axis = {{0, 0, 1}};

static HolmBrush timber(int bone) {
    return (HolmBrush){.color = holm_hex(WOOD),
                       .fleck_color = holm_hex(GRAIN),
                       .fleck = 0.35f,
                       .fleck_size = {{0.004f, 0.05f}},
                       .glow = 0.45f,
                       .thin = 1,
                       .bone = bone};
}

// A batten through (x, y, z), leaning this many degrees from upright.
static void add_batten(HolmMesh *mesh, vec3s at, vec3s size, float lean) {
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, at.x, at.y, at.z);
    holm_mesh_turn(mesh, z_axis, lean);
    holm_mesh_move(mesh, 0, -size.y / 2, 0);
    holm_mesh_box(mesh, size, holm_min(size.x, size.z) * 0.22f, 0.92f);
    holm_mesh_pop(mesh);
}

// A button that faces +z.
static void add_boss(HolmMesh *mesh, vec3s at, float radius) {
    const vec2s profile[] = {{{0, 0}}, {{0.8f, 0}}, {{1, 0.25f}}, {{0.95f, 0.5f}}, {{0.65f, 0.72f}}, {{0, 0.8f}}};
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, at.x, at.y, at.z);
    holm_mesh_turn(mesh, x_axis, 90);
    holm_mesh_scale(mesh, radius, radius, radius);
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 12, true);
    holm_mesh_pop(mesh);
}

static void add_frame(HolmMesh *mesh, int bone, float width, float height) {
    mesh->brush = timber(bone);
    add_batten(mesh, holm_v3(0, height / 2, -sheet_gap - 0.003f), holm_v3(width + rail, height + rail, 0.006f), 0);
    for (int i = 0; i < 2; i++) {
        float way = i ? 1 : -1, x = way * (width + rail * 0.7f) / 2, y = height / 2 + way * (height + rail * 0.7f) / 2;
        mesh->brush = timber(bone);
        add_batten(mesh, holm_v3(x, height / 2, 0), holm_v3(rail, height + 2 * (rail + overhang), 0.012f), way * 0.6f);
        mesh->brush.color = glms_vec3_scale(mesh->brush.color, 1.14f);
        add_batten(mesh, holm_v3(0, y, 0.004f), holm_v3(rail, width + 2 * (rail + overhang), 0.012f), 90 + way * 0.8f);
        mesh->brush = headset_bright(BRASS, bone);
        add_boss(mesh, holm_v3(x, y, 0.009f), 0.0045f);
        add_boss(mesh, holm_v3(-x, y, 0.009f), 0.0045f);
    }
}

// One end follows the wrist and the other the board, so it bends between them.
static void add_stem(HolmMesh *mesh, int first) {
    const HolmRing stem[] = {{.at = {{0, -0.004f, -0.004f}}, .radius = 0.007f},
                             {.at = {{0, 0, -0.004f}}, .radius = 0.006f}};
    mesh->brush = timber(first + BOARD_BONE);
    int first_vertex = mesh->vertices.count;
    holm_mesh_tube(mesh, stem, HOLM_COUNT(stem), 8);
    int half = (mesh->vertices.count - first_vertex) / 2;
    for (int i = 0; i < half; i++) mesh->vertices.items[first_vertex + i].bones[0] = (uint16_t)(first + STEM_BONE);
}

void headset_add_board(HolmMesh *mesh, int first, const HolmWrist *wrist) {
    add_frame(mesh, first + BOARD_BONE, (float)wrist->width * HOLM_WRIST_PIXEL,
              (float)wrist->height * HOLM_WRIST_PIXEL);
    add_stem(mesh, first);
    for (int i = 0; i < wrist->count; i++) {
        mesh->brush = headset_bright(RED, first + KNOB_BONE + i);
        add_boss(mesh, holm_v3(0, 0, 0), 0.0068f);
        mesh->brush.color = holm_hex(CREAM);
        add_boss(mesh, holm_v3(0, 0, 0.0045f), 0.0024f);
    }
}

// It falls toward -z, blunt end first.
static void add_drop(HolmMesh *mesh, float size) {
    const vec2s profile[] = {{{0, -0.017f}},     {{0.009f, -0.013f}}, {{0.0135f, -0.004f}},
                             {{0.012f, 0.007f}}, {{0.005f, 0.022f}},  {{0, 0.036f}}};
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, x_axis, 90);
    holm_mesh_scale(mesh, size, size, size);
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 7, true);
    holm_mesh_pop(mesh);
}

// A hoop with petals all round it, like a daisy to stand in. The teal shows on sand, and the rest on grass.
static void add_wreath(HolmMesh *mesh, int bone) {
    enum { PETALS = 14 };
    const float r = wreath_radius;
    const vec2s hoop[] = {{{r, -0.03f}},         {{r + 0.045f, 0.01f}}, {{r + 0.02f, 0.06f}},
                          {{r - 0.03f, 0.055f}}, {{r - 0.045f, 0}},     {{r, -0.03f}}};
    mesh->brush = headset_bright(TEAL, bone);
    holm_mesh_lathe(mesh, hoop, HOLM_COUNT(hoop), 2 * PETALS, true);
    for (int i = 0; i < PETALS; i++) {
        mesh->brush = headset_bright(i % 2 ? GOLD : CREAM, bone);
        holm_mesh_push(mesh);
        holm_mesh_turn(mesh, y_axis, 360 * (float)i / PETALS);
        holm_mesh_move(mesh, 0, 0.07f, -r - 0.16f);
        holm_mesh_turn(mesh, x_axis, holm_mix(16, 30, holm_chance(3, (uint32_t)i)));
        holm_mesh_scale(mesh, 1.35f, 0.4f, 1);
        add_drop(mesh, holm_mix(4.8f, 5.6f, holm_chance(4, (uint32_t)i)));
        holm_mesh_pop(mesh);
    }
}

static void add_flag(HolmMesh *mesh, int bone) {
    const HolmRing pole[] = {{.at = {{0, -0.8f, 0}}, .radius = 0.02f},
                             {.at = {{0, 0, 0}}, .radius = 0.026f},
                             {.at = {{-0.015f, flag_height * 0.5f, 0}}, .radius = 0.022f},
                             {.at = {{0, flag_height, 0}}, .radius = 0.018f}};
    mesh->brush = headset_bright(CREAM, bone);
    holm_mesh_tube(mesh, pole, HOLM_COUNT(pole), 6);
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, flag_height + 0.02f, 0);
    mesh->brush = headset_bright(GOLD, bone);
    headset_add_ball(mesh, 0.045f, 8);

    const HolmRing cloth[] = {{.at = {{-0.01f, 0, 0}}},
                              {.at = {{0.01f, 0, 0}}, .radius = 0.13f},
                              {.at = {{0.15f, 0.01f, 0.05f}}, .radius = 0.105f},
                              {.at = {{0.3f, -0.025f, -0.05f}}, .radius = 0.06f},
                              {.at = {{0.47f, 0, 0.05f}}}};
    holm_mesh_move(mesh, 0, -0.19f, 0);
    holm_mesh_scale(mesh, 1, 1, 0.25f);
    mesh->brush = headset_bright(TEAL, bone);
    holm_mesh_tube(mesh, cloth, HOLM_COUNT(cloth), 8);
    holm_mesh_pop(mesh);
}

void headset_add_markers(HolmMesh *mesh, int first) {
    for (int i = 0; i < DROPS; i++) {
        mesh->brush = headset_bright(GOLD, first + GOOD_DROP_BONE + i);
        add_drop(mesh, 1);
        mesh->brush = headset_bright(RED, first + BAD_DROP_BONE + i);
        add_drop(mesh, 0.65f);
    }
    add_wreath(mesh, first + WREATH_BONE);
    add_flag(mesh, first + FLAG_BONE);
    mesh->brush = headset_bright(RED, first + CROSS_BONE);
    add_batten(mesh, holm_v3(0, 0.1f, 0), holm_v3(0.12f, 0.6f, 0.07f), 42);
    add_batten(mesh, holm_v3(0, 0.1f, 0.04f), holm_v3(0.12f, 0.56f, 0.07f), -48);
}
