// A scallop, a conch and a starfish, in about a hundred vertices each.
#include "parts/props/shells.h"

static const vec3s pearl = {{1, 0.97f, 0.92f}}, groove = {{0.8f, 0.66f, 0.7f}}, lip = {{1, 0.5f, 0.52f}};

// Gives a point of a surface, and dips the brush for it. It is also asked for points just outside the grid.
typedef vec3s Surface(HolmBrush *brush, int column, int row);

static void add_surface(HolmMesh *mesh, Surface *surface, int columns, int rows) {
    HolmBrush *brush = &mesh->brush;
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
            vec3s across = surface(brush, column + 1, row), along = surface(brush, column, row + (row + 1 < rows));
            across = glms_vec3_sub(across, surface(brush, column - 1, row));
            along = glms_vec3_sub(along, surface(brush, column, row - (row > 0)));
            vec3s at = surface(brush, column, row);
            int i = holm_mesh_vertex(mesh, at, glms_vec3_cross(along, across), holm_xz(at));
            if (column && row) holm_mesh_quad(mesh, i - rows - 1, i - rows, i, i - 1);
        }
    }
}

enum { SCALLOP_COLUMNS = 19, SCALLOP_ROWS = 5 };

// Ribs fan out from the hinge, which is pale, and scallop the rim.
static vec3s on_scallop(HolmBrush *brush, int column, int row) {
    static const vec2s profile[SCALLOP_ROWS] = {
        {{0.03f, 0.07f}}, {{0.3f, 0.21f}}, {{0.66f, 0.21f}}, {{0.95f, 0.08f}}, {{0.93f, -0.04f}}};
    float side = (float)column / (SCALLOP_COLUMNS - 1) * 2 - 1, rib = column % 2 ? 1 : 0, square = side * side;
    float out = profile[row].x * (0.93f + 0.07f * rib - 0.28f * square), angle = side * 1.05f;
    brush->color = glms_vec3_lerp(row == SCALLOP_ROWS - 1 ? glms_vec3_scale(groove, 0.7f) : groove, pearl, rib);
    brush->tint = holm_min(0.25f + 0.3f * (float)row, 1);
    float height = profile[row].y * (1 - square * square) * (0.84f + 0.16f * rib);
    return holm_v3(out * holm_sin(angle), height, out * holm_cos(angle) - 0.45f);
}

static void add_scallop(HolmMesh *mesh) {
    static const vec3s ears[] = {
        {{-0.22f, 0.02f, -0.48f}}, {{-0.25f, 0.02f, -0.25f}}, {{0.25f, 0.02f, -0.25f}}, {{0.22f, 0.02f, -0.48f}}};
    holm_mesh_face(mesh, ears, HOLM_COUNT(ears));
    add_surface(mesh, on_scallop, SCALLOP_COLUMNS, SCALLOP_ROWS);
}

enum { CONCH_WHORL = 8, CONCH_COLUMNS = 24, CONCH_ROWS = 5 };

// One outline, swept round the axis as it grows away from the apex. The last column tucks in, as the mouth.
static vec3s on_conch(HolmBrush *brush, int column, int row) {
    static const vec2s outline[CONCH_ROWS] = {
        {{0.15f, 0.32f}}, {{0.33f, 0.46f}}, {{0.32f, 0.72f}}, {{0.12f, 0.95f}}, {{0.02f, 1.2f}}};
    const float growth = 1.07f, mouth_angle = 0.9f;
    int age = CONCH_COLUMNS - 2 - column;
    bool is_mouth = age < 0, is_knob = row == 1 && column % 2 == 0;
    float size = 1, angle = mouth_angle + HOLM_TAU * (is_mouth ? 0.3f : (float)age) / CONCH_WHORL;
    for (int i = 0; i < age; i++) size /= growth;
    float out = outline[row].x * size * (is_mouth ? 0.4f : is_knob ? 1.15f : 1);
    if (column == 0) size = out = 0.005f;
    brush->color = is_mouth ? glms_vec3_mul(lip, groove) : row == 0 || row == 3 ? groove : pearl;
    brush->tint = is_mouth ? 0 : is_knob ? 0.2f : 1;
    return holm_v3(out * holm_cos(angle), 0.16f + out * holm_sin(angle), outline[row].y * size - 0.62f);
}

static void add_starfish(HolmMesh *mesh) {
    static const float bends[] = {0.13f, -0.08f, 0.16f, 0.05f, -0.14f};
    mesh->brush.fleck_color = pearl;
    mesh->brush.fleck = 0.14f;
    mesh->brush.fleck_size = holm_v2(0.04f, 0.04f);
    holm_mesh_scale(mesh, 1, 0.9f, 1);
    for (int arm = 0; arm < HOLM_COUNT(bends); arm++) {
        float bend = bends[arm];
        const HolmRing rings[] = {{{{0, 0.05f, -0.02f}}, 0.19f, .shade = 0},
                                  {{{bend * 0.2f, 0.04f, 0.28f}}, 0.125f, .shade = 0.04f},
                                  {{{bend, 0.06f, 0.52f}}, 0.06f, .shade = 0},
                                  {{{bend * 1.25f, 0.08f, 0.58f}}, 0, .shade = 0}};
        holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 5);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 72);
    }
}

void shells_add_shape(HolmMesh *mesh, ShellShape shape) {
    mesh->brush = (HolmBrush){.color = pearl, .tint = 1, .inkless = 0.4f};
    int first = mesh->vertices.count;
    if (shape == SHELL_SCALLOP) add_scallop(mesh);
    if (shape == SHELL_CONCH) add_surface(mesh, on_conch, CONCH_COLUMNS, CONCH_ROWS);
    if (shape == SHELL_STARFISH) add_starfish(mesh);
    // They are too low to cast a shadow, so a dark foot beds them in.
    holm_mesh_darken(mesh, first, holm_v3(0.6f, 0.5f, 0.6f), 0, 0.12f);
}
