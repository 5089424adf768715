// The noticeboard's roof: two slopes of shingles under a sagging ridge, with bulbs beneath the eaves.
#include "parts/props/board.h"

enum { COLUMNS = 10, ROWS = 4 };

static const uint32_t clay_hex = 0xcc4f30, pale_clay_hex = 0xf58c50, bulb_hex = 0xffd070;
static const float pitch = 40, slope_length = 0.92f, sag = 0.045f, cap_radius = 0.12f;

float board_roof_rise(float x) {
    return sag * x * x;
}

vec3s board_bulb_at(int bulb) {
    const float gap = 0.68f, height = 2.6f, out = 0.52f;
    float x = gap * (floorf((float)bulb / 2) - (BOARD_BULBS - 1) / 2.0f);
    return holm_v3(x, height + board_roof_rise(x), bulb % 2 ? out : -out);
}

static void add_bulb(HolmMesh *mesh, vec3s at) {
    static const vec2s glass[] = {{{0, -0.08f}}, {{0.055f, -0.055f}}, {{0.07f, 0}}, {{0.045f, 0.06f}}};
    static const vec2s shade[] = {{{0, 0.04f}}, {{0.11f, 0.03f}}, {{0.02f, 0.11f}}, {{0.01f, 0.26f}}};
    holm_mesh_push(mesh);
    mesh->pose = holm_pose_moved(mesh->pose, at);
    mesh->brush = (HolmBrush){.color = holm_hex(bulb_hex), .glow = 1, .thin = 1};
    holm_mesh_lathe(mesh, glass, HOLM_COUNT(glass), 5, true);
    mesh->brush = (HolmBrush){.color = holm_hex(BOARD_TEAL)};
    holm_mesh_lathe(mesh, shade, HOLM_COUNT(shade), 5, false);
    holm_mesh_pop(mesh);
}

static void take_clay(HolmMesh *mesh, HolmRandom *random) {
    mesh->brush =
        (HolmBrush){.color = glms_vec3_lerp(holm_hex(clay_hex), holm_hex(pale_clay_hex), holm_random(random, 0, 1))};
}

// It hangs down y from the origin and faces z, with a round end and a dark, thick edge.
static void add_shingle(HolmMesh *mesh, float width, float length) {
    static const vec2s outline[] = {{{-0.48f, 0}}, {{-0.48f, -0.74f}}, {{-0.23f, -1}},
                                    {{0.23f, -1}}, {{0.48f, -0.74f}},  {{0.48f, 0}}};
    const float thickness = 0.045f, edge_tone = 0.72f;
    vec3s top[HOLM_COUNT(outline)], bottom[HOLM_COUNT(outline)];
    for (int i = 0; i < HOLM_COUNT(outline); i++) {
        bottom[i] = holm_v3(outline[i].x * width, outline[i].y * length, 0);
        top[i] = holm_v3(bottom[i].x * 0.9f, bottom[i].y * 0.97f, thickness);
    }
    holm_mesh_face(mesh, top, HOLM_COUNT(outline));
    mesh->brush.color = glms_vec3_scale(mesh->brush.color, edge_tone);
    for (int i = 1; i < HOLM_COUNT(outline); i++) {
        holm_mesh_face(mesh, (vec3s[]){bottom[i - 1], bottom[i], top[i], top[i - 1]}, 4);
    }
}

// Moves to a place on the slope that faces z, with y up the slope.
static void move_to_slope(HolmMesh *mesh, float x, float down) {
    holm_mesh_move(mesh, x, ridge_y - 1.4f * cap_radius + board_roof_rise(x), 0);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), pitch - 90);
    holm_mesh_move(mesh, 0, -down, 0);
}

static void add_slope(HolmMesh *mesh, HolmRandom *random) {
    const float width = 2 * roof_x / COLUMNS, course = slope_length / ROWS, deck = 0.06f, barge = 0.22f;
    for (int column = 0; column <= COLUMNS; column++) {
        float x = width * (float)column - roof_x;
        bool is_end = column % COLUMNS == 0;
        // Boards carry the shingles, and a painted one closes each gable.
        BoardSlab board = {{{0, 0, -deck / 2}}, {{width, slope_length, deck}}, 0, BOARD_WOOD};
        if (is_end)
            board = (BoardSlab){
                {{0, -2 * deck, deck / 2}}, {{0.6f * width, slope_length + 3 * deck, barge}}, 0, BOARD_TEAL};
        holm_mesh_push(mesh);
        move_to_slope(mesh, is_end ? x * (1 - width / 4 / roof_x) : x, slope_length);
        board_add_slab(mesh, &board, random);
        holm_mesh_pop(mesh);
        for (int row = 0; row < ROWS; row++) {
            if (column == COLUMNS || (row % 2 == 0 && column == 0)) continue;
            holm_mesh_push(mesh);
            move_to_slope(mesh, x + (row % 2 ? width / 2 : 0), course * (float)row);
            holm_mesh_turn(mesh, holm_v3(1, 0, 0), holm_random(random, -13, -8));
            holm_mesh_turn(mesh, holm_v3(0, 0, 1), holm_random(random, -5, 5));
            take_clay(mesh, random);
            add_shingle(mesh, width, course * holm_random(random, 1.3f, 1.5f));
            holm_mesh_pop(mesh);
        }
    }
}

// Each cap laps over the narrow end of the next.
static void add_ridge(HolmMesh *mesh, HolmRandom *random) {
    enum { CAPS = 8 };
    static const vec2s profile[] = {{{0, 0}}, {{0.8f, 0}}, {{1.15f, 1}}, {{0, 1.05f}}};
    const float length = 2 * (roof_x + cap_radius) / CAPS;
    for (int i = 0; i < CAPS; i++) {
        HolmRing rings[HOLM_COUNT(profile)];
        for (int j = 0; j < HOLM_COUNT(profile); j++) {
            float x = length * ((float)i - floorf(CAPS / 2.0f) + profile[j].y);
            rings[j] =
                (HolmRing){{{x, ridge_y - cap_radius + board_roof_rise(x), 0}}, .radius = cap_radius * profile[j].x};
        }
        take_clay(mesh, random);
        holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 6);
    }
}

// The ivy from the western post comes over the eave and wanders up the shingles.
static void add_creeper(HolmMesh *mesh, HolmRandom *random) {
    enum { NODES = 8 };
    const float over_shingles = 0.13f, run = holm_random(random, 0.7f, 1.3f);
    HolmIvyNode nodes[NODES];
    holm_mesh_push(mesh);
    move_to_slope(mesh, -post_x, slope_length);
    for (int i = 0; i < NODES; i++) {
        float t = (float)i / (NODES - 1);
        nodes[i] =
            (HolmIvyNode){{{run * t * t - 0.25f, run * slope_length * t * (2 - t) * 0.7f, over_shingles}}, {{0, 0, 1}}};
    }
    holm_mesh_ivy(mesh, nodes, NODES, leaf_length, random->state);
    holm_mesh_pop(mesh);
}

void board_add_roof(HolmMesh *mesh, HolmRandom *random) {
    add_ridge(mesh, random);
    add_creeper(mesh, random);
    add_creeper(mesh, random);
    for (int i = 0; i < 2 * BOARD_BULBS; i++) add_bulb(mesh, board_bulb_at(i));
    holm_mesh_push(mesh);
    add_slope(mesh, random);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    add_slope(mesh, random);
    holm_mesh_pop(mesh);
}
