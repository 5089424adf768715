// The signs of a keeper: the door, lit windows, and a lean-to with a chimney.
#include "parts/props/lighthouse.h"

enum { MOST_CORNERS = 5, TILE_ROWS = 4, TILES_IN_A_ROW = 3 };

static const float roof_pitch = 27, half_depth = 1;

// A box that stands on `at`.
typedef struct Block {
    vec3s at, size;
    float bevel, taper;
    uint32_t hex;
} Block;

static void add_blocks(HolmMesh *mesh, const Block *blocks, int count) {
    for (const Block *block = blocks; block < blocks + count; block++) {
        holm_mesh_push(mesh);
        mesh->brush = lighthouse_weathered(holm_hex(block->hex));
        mesh->brush.inkless = block->size.y > 0.18f ? 0.2f : 0.7f;
        mesh->pose = holm_pose_moved(mesh->pose, block->at);
        holm_mesh_box(mesh, block->size, block->bevel, block->taper);
        holm_mesh_pop(mesh);
    }
}

void lighthouse_add_slab(HolmMesh *mesh, const vec2s *outline, int count, float depth) {
    vec3s front[MOST_CORNERS], back[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        vec2s a = outline[i], b = outline[(i + 1) % count];
        front[i] = holm_v3(a.x, a.y, depth);
        back[count - 1 - i] = holm_v3(a.x, a.y, -depth);
        holm_mesh_face(mesh, (vec3s[]){front[i], back[count - 1 - i], {{b.x, b.y, -depth}}, {{b.x, b.y, depth}}}, 4);
    }
    holm_mesh_face(mesh, front, count);
    holm_mesh_face(mesh, back, count);
}

// A round-headed panel in the plane of x and y, with a frame round its sides and head.
static void add_arch(HolmMesh *mesh, HolmBrush panel, uint32_t frame_hex, vec2s size, float frame) {
    static const vec2s outline[] = {{{1, -1}},        {{1, 0}},  {{0.72f, 0.7f}}, {{0, 1}},
                                    {{-0.72f, 0.7f}}, {{-1, 0}}, {{-1, -1}}};
    enum { CORNERS = HOLM_COUNT(outline) };
    float radius = size.x / 2;
    vec3s corners[CORNERS];
    HolmRing rings[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = holm_v3(outline[i].x * radius, outline[i].y < 0 ? 0 : size.y + (outline[i].y - 1) * radius, 0);
        rings[i] = (HolmRing){.at = corners[i], .radius = frame};
    }
    mesh->brush = panel;
    holm_mesh_face(mesh, corners, CORNERS);
    mesh->brush = (HolmBrush){.color = holm_hex(frame_hex), .inkless = 0.5f};
    holm_mesh_tube(mesh, rings, CORNERS, 4);
}

void lighthouse_add_window(HolmMesh *mesh, float size) {
    static const Block joinery[] = {
        {{{0, -0.07f, 0}}, {{0.58f, 0.09f, 0.24f}}, 0, 1.1f, TEAL}, // The sill.
        {{{0, 0.27f, 0}}, {{0.42f, 0.04f, 0.05f}}, 0, 1, TEAL},     // The glazing bar.
    };
    holm_mesh_scale(mesh, size, size, size);
    HolmBrush pane = {.color = holm_hex(GLASS), .glow = 1, .inkless = 1};
    add_arch(mesh, pane, TEAL, holm_v2(0.44f, 0.62f), 0.075f);
    add_blocks(mesh, joinery, HOLM_COUNT(joinery));
}

// It stands the door upright against the sloping wall, under a little gable.
static void add_porch(HolmMesh *mesh) {
    static const vec2s wall[] = {{{0.76f, -1}}, {{0.68f, 1.85f}}, {{0, 2.4f}}, {{-0.68f, 1.85f}}, {{-0.76f, -1}}};
    static const vec2s board[] = {{{0, 2.34f}}, {{0.88f, 1.66f}}, {{0.98f, 1.8f}}, {{0, 2.58f}}};
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, 0, -0.24f);
    mesh->brush = lighthouse_weathered(holm_hex(PLASTER));
    lighthouse_add_slab(mesh, wall, HOLM_COUNT(wall), 0.46f);
    mesh->brush = lighthouse_weathered(holm_hex(TEAL));
    for (int side = 0; side < 2; side++) {
        lighthouse_add_slab(mesh, board, HOLM_COUNT(board), 0.66f);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    }
    holm_mesh_pop(mesh);
}

void lighthouse_add_door(HolmMesh *mesh) {
    static const Block fittings[] = {
        {{{0, -0.8f, 0.15f}}, {{1.9f, 0.96f, 1.2f}}, 0.09f, 0.85f, PALE_STONE}, // The step.
        {{{-0.17f, 0.5f, 0.01f}}, {{0.56f, 0.08f, 0.04f}}, 0, 1, IRON},         // Hinges.
        {{{-0.17f, 1.38f, 0.01f}}, {{0.56f, 0.08f, 0.04f}}, 0, 1, IRON},
        {{{0.27f, 0.9f, 0.04f}}, {{0.1f, 0.16f, 0.1f}}, 0, 0.7f, BRASS}, // The latch.
    };
    HolmBrush boards = {
        .color = holm_hex(TEAL), .fleck_color = holm_hex(0x257688), .fleck = 0.42f, .fleck_size = {{0.06f, 2}}};
    add_porch(mesh);
    holm_mesh_move(mesh, 0, 0, 0.25f);
    add_arch(mesh, boards, WOOD, holm_v2(0.96f, 1.9f), 0.11f);
    add_blocks(mesh, fittings, HOLM_COUNT(fittings));
}

// From the eaves up, each row lapping the one below. The mesh's x runs down the slope.
static void add_tiles(HolmMesh *mesh, HolmRandom *random) {
    const float row_pitch = 0.72f, width = 0.8f;
    for (int i = 0; i < TILE_ROWS * TILES_IN_A_ROW; i++) {
        int row = i / TILES_IN_A_ROW, column = i % TILES_IN_A_ROW - 1;
        holm_mesh_push(mesh);
        vec3s color = glms_vec3_scale(holm_hex(TEAL), holm_random(random, 0.85f, 1.25f));
        mesh->brush = lighthouse_weathered(color);
        holm_mesh_move(mesh, holm_random(random, -0.05f, 0.05f) - row_pitch * (float)row, 0, width * (float)column);
        holm_mesh_turn(mesh, holm_v3(0.2f, 0.5f, 0), holm_random(random, -4, 4));
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), 7);
        holm_mesh_box(mesh, holm_v3(row_pitch * 1.2f, 0.15f, width * 1.05f), 0, 0.9f);
        holm_mesh_pop(mesh);
    }
}

// Stacked against the back wall, ends out.
static void add_firewood(HolmMesh *mesh, HolmRandom *random) {
    static const vec2s stack[] = {{{2.4f, 0.12f}}, {{2.82f, 0.12f}}, {{2.6f, 0.47f}}};
    for (int i = 0; i < HOLM_COUNT(stack); i++) {
        float end = -half_depth - holm_random(random, 0.55f, 0.75f), x = stack[i].x, y = stack[i].y;
        HolmRing rings[] = {{.at = {{x, y, -half_depth}}, .radius = 0.22f, .shade = 0.3f},
                            {.at = {{x, y, end}}, .radius = 0.22f},
                            {.at = {{x, y, end - 0.03f}}}};
        mesh->brush = (HolmBrush){.color = holm_hex(WOOD)};
        holm_mesh_tube(mesh, rings, 2, 6);
        mesh->brush.color = holm_hex(0xffdc98);
        holm_mesh_tube(mesh, rings + 1, 2, 6);
    }
}

void lighthouse_add_lean_to(HolmMesh *mesh, HolmRandom *random) {
    static const vec2s wall[] = {{{0.8f, -2}}, {{3.2f, -2}}, {{3.35f, 1.42f}}, {{0.8f, 2.72f}}};
    static const Block masonry[] = {
        {{{2.3f, -2, 0}}, {{2.4f, 2.38f, 2.3f}}, 0, 0.93f, STONE}, // The plinth.
        {{{3.3f, 0.3f, 0.97f}}, {{0.2f, 1.2f, 0.2f}}, 0, 1, WOOD}, // Corner posts.
        {{{3.3f, 0.3f, -0.97f}}, {{0.2f, 1.2f, 0.2f}}, 0, 1, WOOD},
        {{{2.75f, 1.5f, -0.3f}}, {{0.72f, 1.4f, 0.72f}}, 0, 0.62f, BRICK}, // The chimney, its cap and its pot.
        {{{2.75f, 2.85f, -0.3f}}, {{0.58f, 0.2f, 0.58f}}, 0.04f, 1.1f, PALE_STONE},
        {{{2.75f, 3.05f, -0.3f}}, {{0.28f, 0.26f, 0.28f}}, 0, 0.8f, IRON},
    };
    mesh->brush = lighthouse_weathered(holm_hex(PLASTER));
    lighthouse_add_slab(mesh, wall, HOLM_COUNT(wall), half_depth);
    add_blocks(mesh, masonry, HOLM_COUNT(masonry));
    add_firewood(mesh, random);
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 2.45f, 0.78f, half_depth + 0.02f);
    lighthouse_add_window(mesh, 1.15f);
    holm_mesh_pop(mesh);
    holm_mesh_move(mesh, 3.25f, 1.47f, 0);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), -roof_pitch);
    add_tiles(mesh, random);
}
