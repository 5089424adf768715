// Where the sketchbook lies: a checked blanket, a log to lean on, and what the painter left about.
#include "parts/props/sketchbook.h"

static const uint32_t bark_hex = 0x8e5a3c, furrow_hex = 0x74462f, sapwood_hex = 0xf0c88c, ring_hex = 0xcc9858;
static const uint32_t check_hexes[] = {0xfff0d0, 0x98c8c0, HOLM_EXHIBIT_TEAL};

static const float book_tilt = 38, grass_left = 0.12f;
static const vec3s gutter = {{0, 0.64f, 0}}, log_end = {{1.75f, 0.33f, -0.72f}}, stump_foot = {{-2.05f, 0, 0.35f}};
static const vec3s reader = {{0, 0, 1.9f}}, flame = {{-1.98f, 1, 0.38f}};

// A log 1 long and 1 in radius, with a sawn top.
static const HolmBand log_bands[] = {
    {0, 0, .hex = ring_hex},
    {0.85f, 0, .hex = sapwood_hex},
    {0.85f, 0, .rough = 0},
    {1.12f, 0.02f, .rough = 0.14f},
    {0.97f, 0.98f, .rough = 0.12f, .between = 4},
    {0.85f, 1, .rough = 0},
    {0.85f, 1, .hex = sapwood_hex},
    {0.5f, 1, .hex = ring_hex},
    {0.5f, 1, .hex = sapwood_hex},
    {0, 1, .hex = ring_hex},
};

static const HolmExhibitRod things[] = {
    {0xffc83c, {{0.35f, 0.1f, 1.3f}}, {{1.15f, 0.1f, 1.05f}}, 0.055f, 0.055f}, // A pencil,
    {sapwood_hex, {{0.38f, 0.1f, 1.29f}}, {{0.22f, 0.1f, 1.34f}}, 0.052f, 0.02f},
    {HOLM_EXHIBIT_IRON, {{0.23f, 0.1f, 1.337f}}, {{0.16f, 0.1f, 1.359f}}, 0.021f, 0.003f},
    {0xf08c90, {{1.11f, 0.1f, 1.062f}}, {{1.26f, 0.1f, 1.016f}}, 0.058f, 0.054f}, // with its rubber.
    {0xfff0d0, {{-0.75f, 0.04f, 1.2f}}, {{-0.75f, 0.2f, 1.2f}}, 0.1f, 0.115f},    // Pots of paint.
    {HOLM_EXHIBIT_CORAL, {{-0.75f, 0.17f, 1.2f}}, {{-0.75f, 0.24f, 1.2f}}, 0.13f, 0.125f},
    {0xfff0d0, {{-1.02f, 0.04f, 1.05f}}, {{-1.02f, 0.17f, 1.05f}}, 0.08f, 0.09f},
    {0x5068d0, {{-1.02f, 0.15f, 1.05f}}, {{-1.02f, 0.21f, 1.05f}}, 0.105f, 0.1f},
    {bark_hex, {{-2.0f, 0.3f, 0.5f}}, {{-1.85f, -0.08f, 0.98f}}, 0.17f, 0.06f}, // The stump's roots.
    {bark_hex, {{-2.15f, 0.3f, 0.4f}}, {{-2.68f, -0.08f, 0.6f}}, 0.17f, 0.06f},
    {bark_hex, {{-2.1f, 0.3f, 0.25f}}, {{-2.4f, -0.08f, -0.25f}}, 0.17f, 0.06f},
    {bark_hex, {{1.45f, 0.5f, -0.75f}}, {{1.62f, 0.98f, -0.92f}}, 0.13f, 0.085f},         // The stub of a branch.
    {HOLM_EXHIBIT_BRASS, {{-1.98f, 0.6f, 0.38f}}, {{-1.98f, 0.67f, 0.38f}}, 0.1f, 0.19f}, // The candle's dish.
};

static const HolmExhibitRod candle[] = {
    {HOLM_EXHIBIT_CREAM, {{-1.98f, 0.66f, 0.38f}}, {{-1.98f, 0.92f, 0.38f}}, 0.085f, 0.075f},
    {0xffc040, {{-1.98f, 0.93f, 0.38f}}, {{-1.97f, 1.08f, 0.38f}}, 0.04f, 0.005f},
};

static const HolmIvyNode ivy[] = {
    {{{-0.9f, 0, -0.3f}}, {{0, 0, 1}}},       {{{-1.2f, 0.35f, -0.3f}}, {{0, 0, 1}}},
    {{{-1.5f, 0.64f, -0.42f}}, {{0, 1, 1}}},  {{{-1.45f, 0.76f, -0.75f}}, {{0, 1, 0}}},
    {{{-0.8f, 0.65f, -1.02f}}, {{0, 1, -1}}}, {{{0.3f, 0.4f, -1.14f}}, {{0, 0, -1}}},
};

// It follows the ground, in soft folds.
static void add_blanket(HolmMesh *mesh, const HolmWorld *world) {
    enum { COLUMNS = 11, ROWS = 7 };
    const float check = 0.32f, lift = 0.045f, fold = 0.03f, wander = 0.06f;
    HolmPose pose = holm_pose_turned(holm_pose_moved(mesh->pose, holm_v3(0.25f, 0, 0.5f)), holm_v3(0, 1, 0), -7);
    holm_mesh_restart(mesh);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        vec3s corners[4];
        for (int k = 0; k < 4; k++) {
            float x = check * ((float)(column + (k >= 2)) - COLUMNS / 2.0f),
                  z = check * ((float)(row + (k + 1) / 2 % 2) - ROWS / 2.0f);
            float rumple = holm_noise(holm_seed(world), 1.6f * x, 0.5f, 1.6f * z);
            vec3s at = holm_pose_point(&pose, holm_v3(x + wander * rumple, 0, z - wander * rumple));
            corners[k] = holm_along(holm_on_ground(world, holm_xz(at)), pose.y, lift + fold * rumple);
        }
        mesh->brush.color = holm_hex(check_hexes[!(column % 2) + !(row % 2)]);
        holm_mesh_face(mesh, corners, 4);
    }
}

static void add_log(HolmMesh *mesh, vec3s foot, float lean, float radius, float length, uint32_t seed) {
    holm_mesh_push(mesh);
    mesh->brush = (HolmBrush){.color = holm_hex(bark_hex),
                              .fleck_color = holm_hex(furrow_hex),
                              .fleck = 0.33f,
                              .fleck_size = {{0.16f, 0.3f}}};
    holm_mesh_move(mesh, foot.x, foot.y, foot.z);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), lean);
    holm_mesh_scale(mesh, radius, length, radius);
    holm_mesh_gnarl(mesh, log_bands, HOLM_COUNT(log_bands), 10, seed);
    holm_mesh_pop(mesh);
}

static void add_jar_of_brushes(HolmMesh *mesh) {
    static const vec2s jar[] = {{{0.15f, 0}},    {{0.22f, 0.12f}}, {{0.21f, 0.34f}}, {{0.15f, 0.43f}},
                                {{0.18f, 0.5f}}, {{0.13f, 0.49f}}, {{0, 0.3f}}};
    static const uint32_t paints[] = {HOLM_EXHIBIT_CORAL, 0x5068d0, 0xffc83c, 0x78b850};
    holm_mesh_move(mesh, 1.72f, 0.02f, 0.55f);
    mesh->brush.color = holm_hex(0x6888d8);
    holm_mesh_lathe(mesh, jar, HOLM_COUNT(jar), 10, true);
    for (int i = 0; i < HOLM_COUNT(paints); i++) {
        vec3s foot = holm_v3(0, 0.1f, 0), way = holm_direction(100 * (float)i + 60, 76);
        float length = 0.62f + 0.07f * (float)i;
        vec3s neck = holm_along(foot, way, length);
        HOLM_EXHIBIT_ADD_ROD(mesh, HOLM_EXHIBIT_WOOD, foot, neck, 0.018f, 0.028f);
        HOLM_EXHIBIT_ADD_ROD(mesh, paints[i], holm_along(neck, way, -0.03f), holm_along(neck, way, 0.19f), 0.052f,
                             0.008f);
    }
}

void sketchbook_add_nook(Sketchbook *book, HolmWorld *world) {
    HolmMesh *mesh = holm_props(world);
    float scale = book->placing.scale;
    // It all lies with the slope.
    HolmPose pose = holm_placing_pose(world, &book->placing);
    vec3s up = holm_ground_normal(world, book->placing.at);
    pose.y = glms_vec3_scale(up, scale);
    pose.x = glms_vec3_scale_as(glms_vec3_cross(up, pose.z), scale);
    pose.z = glms_vec3_cross(pose.x, up);
    book->pose = holm_pose_turned(holm_pose_moved(pose, gutter), holm_v3(1, 0, 0), book_tilt - 90);
    book->front = holm_pose_point(&pose, reader);
    book->flame = holm_pose_point(&pose, flame);

    mesh->pose = pose;
    int first_vertex = mesh->vertices.count;
    add_log(mesh, log_end, 90, 0.4f, 2 * log_end.x, holm_seed(world));
    add_log(mesh, holm_along(stump_foot, holm_v3(0, 1, 0), -0.15f), 0, 0.38f, 0.76f, holm_seed(world) + 1);
    holm_exhibit_add_rods(mesh, things, HOLM_COUNT(things));
    holm_mesh_darken(mesh, first_vertex, holm_hex(0xc0b8d0), pose.at.y, pose.at.y + 0.25f * scale);
    holm_mesh_ivy(mesh, ivy, HOLM_COUNT(ivy), 0.24f, holm_seed(world));
    mesh->brush.glow = 0.9f;
    holm_exhibit_add_rods(mesh, candle, HOLM_COUNT(candle));
    mesh->brush.glow = 0;
    add_jar_of_brushes(mesh);
    mesh->pose = pose;
    add_blanket(mesh, world);

    // Three rollers under the pages, which between them cover the spread, and the stump.
    for (int i = -1; i <= 1; i++) {
        vec3s middle = holm_pose_point(&book->pose, holm_v3(0, 0.5f * (float)i, -0.15f));
        holm_add_obstacle(world, holm_along(middle, pose.x, -1.15f), holm_along(middle, pose.x, 1.15f), 0.42f * scale);
        holm_clear_grass(world, holm_xz(holm_pose_point(&pose, holm_v3(0.25f + 0.9f * (float)i, 0, 0.6f))),
                         1.15f * scale, 0.04f);
    }
    vec3s stump = holm_pose_point(&pose, stump_foot);
    holm_add_obstacle(world, stump, holm_along(stump, pose.y, 0.3f), 0.4f * scale);
    holm_clear_grass(world, holm_xz(book->front), 1.2f * scale, grass_left);
    holm_keep_dry(world, book->placing.at, 2 * scale);
}
