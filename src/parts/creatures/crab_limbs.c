// What stands out from the crab's shell: legs, claws and eyes. Each piece runs up y from its bone's origin.
#include "parts/creatures/crab.h"

enum { MOST_KNOTS = 10 };

// A smooth tube, closed at both ends. It pales from `tip` of its length on.
typedef struct Piece {
    uint8_t count, sides;
    float flatness, tip;
    int16_t knots[MOST_KNOTS][3]; // x, y and radius, in millimetres.
} Piece;

// clang-format off
static const Piece thigh = {6, 9, 0.88f, 0.7f,
    {{0, -20, 0}, {0, 0, 32}, {8, 115, 45}, {3, 200, 39}, {0, 243, 27}, {0, 257, 0}}};
static const Piece shin = {7, 9, 0.88f, 0.5f,
    {{0, -22, 0}, {2, 5, 31}, {19, 80, 47}, {27, 165, 40}, {19, 245, 27}, {3, 308, 13}, {-3, 324, 0}}};
static const Piece arm = {5, 8, 1, 0.75f,
    {{0, -30, 0}, {0, -8, 30}, {4, 85, 42}, {0, 155, 33}, {0, 180, 0}}};
static const Piece palm = {9, 14, 0.8f, 0.6f,
    {{0, -22, 0}, {0, -8, 38}, {-3, 35, 76}, {-6, 90, 91}, {-20, 145, 78}, {-50, 195, 48}, {-54, 245, 36},
     {-34, 292, 22}, {0, 322, 0}}};
static const Piece thumb = {6, 10, 0.9f, 0.35f,
    {{-8, -45, 0}, {0, -15, 36}, {18, 35, 40}, {22, 85, 32}, {5, 132, 20}, {-26, 164, 0}}};
static const Piece stalk = {5, 9, 1, 2,
    {{0, -20, 0}, {0, 10, 52}, {0, 55, 29}, {0, 95, 26}, {0, 125, 44}}};
// clang-format on

static const uint32_t white_hex = 0xfffdf4;

static vec3s knot_of(const Piece *piece, int index) {
    const int16_t *knot = piece->knots[(int)holm_clamp((float)index, 0, (float)piece->count - 1)];
    return glms_vec3_divs(holm_v3(knot[0], knot[1], knot[2]), 1000);
}

static void add_piece(HolmMesh *mesh, int bone, const Piece *piece, vec3s tip_color) {
    HolmRing rings[2 * MOST_KNOTS];
    int count = 2 * piece->count - 1;
    for (int i = 0; i < count; i++) {
        // Every other ring lies between two knots, on the cubic through the nearest four.
        vec3s knot = knot_of(piece, i / 2), inner = glms_vec3_center(knot, knot_of(piece, i / 2 + 1));
        vec3s outer = glms_vec3_center(knot_of(piece, i / 2 - 1), knot_of(piece, i / 2 + 2));
        if (i % 2) knot = holm_along(inner, glms_vec3_sub(inner, outer), i == 1 || i == count - 2 ? 0 : 0.125f);
        rings[i] = (HolmRing){.at = holm_v3(knot.x, knot.y, 0), .radius = knot.z};
    }
    int first = mesh->vertices.count;
    holm_mesh_push(mesh);
    mesh->brush.bone = bone;
    holm_mesh_scale(mesh, 1, 1, piece->flatness);
    holm_mesh_tube(mesh, rings, count, piece->sides);
    holm_mesh_pop(mesh);
    for (HolmVertex *vertex = mesh->vertices.items + first; vertex < mesh->vertices.items + mesh->vertices.count;
         vertex++) {
        float pale = holm_smooth(piece->tip, piece->tip + 0.35f, vertex->position.y / rings[count - 1].at.y);
        for (int i = 0; i < 3; i++)
            vertex->color[i] = holm_byte(holm_mix(mesh->brush.color.raw[i], tip_color.raw[i], pale));
    }
}

// The part of a ball within `spread` degrees of its top. The edge turns in, so that a lid has some thickness.
static void add_cap(HolmMesh *mesh, float radius, float spread) {
    enum { SIDES = 20, MOST_RINGS = 12 };
    vec2s profile[MOST_RINGS + 1];
    int rings = 2 + (int)spread / 18;
    for (int i = 0; i <= rings; i++) {
        float angle = spread * HOLM_DEGREE * holm_min((float)(rings - i) / (float)(rings - 1), 1);
        profile[i] = glms_vec2_scale(holm_v2(holm_sin(angle), holm_cos(angle)), i ? radius : 0.9f * radius);
    }
    holm_mesh_lathe(mesh, profile, rings + 1, spread < 18 ? SIDES / 2 : SIDES, true);
}

// All three are in degrees.
static void add_glint(HolmMesh *mesh, float aside, float up, float spread) {
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(-up, 0, -aside), sqrtf(aside * aside + up * up));
    add_cap(mesh, 1.05f, spread);
    holm_mesh_pop(mesh);
}

static void add_eye(HolmMesh *mesh, int first_bone, const CrabColors *colors) {
    const float lid_radius = 1.12f, lower_lid_tilt = -144, lash_width = 9, pupil_spread = 41;
    add_piece(mesh, first_bone + STALK_BONE, &stalk, colors->shell);
    holm_mesh_push(mesh);
    mesh->brush.bone = first_bone + LID_BONE;
    add_cap(mesh, lid_radius, 90);

    // A dark lid peeps from under that one, and draws the line of a shut eye.
    mesh->brush = (HolmBrush){.color = colors->pupils, .bone = first_bone + LID_BONE, .inkless = 1};
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), lash_width);
    add_cap(mesh, 0.98f * lid_radius, 90);
    holm_mesh_pop(mesh);

    mesh->brush.bone = first_bone + PUPIL_BONE;
    add_cap(mesh, 1.025f, pupil_spread);
    // Eyes shine a little, so that they stay clear in shade and at night.
    mesh->brush.color = holm_hex(white_hex);
    mesh->brush.glow = 1;
    add_glint(mesh, -14, 15, 12);
    add_glint(mesh, 17, -17, 5.5f);

    mesh->brush =
        (HolmBrush){.color = holm_hex(white_hex), .bone = first_bone + STALK_BONE, .glow = 0.45f, .thin = 0.6f};
    holm_mesh_move(mesh, 0, stalk_length, 0);
    holm_mesh_scale(mesh, eye_size.x, eye_size.y, eye_size.z);
    // The lower lid is a cup that the eye sits in, just inside the upper one.
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), lower_lid_tilt + 180);
    add_cap(mesh, 1, 100);
    mesh->brush = (HolmBrush){.color = colors->shell, .bone = first_bone + STALK_BONE, .glow = shell_glow};
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), 180);
    add_cap(mesh, 0.95f * lid_radius, 90);
    holm_mesh_pop(mesh);
}

void crab_add_limbs(HolmMesh *mesh, int first_bone, const CrabColors *colors) {
    vec3s tips = glms_vec3_lerp(colors->spots, colors->belly, 0.15f); // Any paler, and they are lost against sand.
    mesh->brush = (HolmBrush){.color = colors->shell, .glow = shell_glow};
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        add_piece(mesh, first_bone + LEG_BONE + 2 * leg, &thigh, colors->spots);
        add_piece(mesh, first_bone + LEG_BONE + 2 * leg + 1, &shin, colors->spots);
    }
    for (int bone = first_bone; bone < first_bone + SHELL_BONE; bone += SIDE_BONES) {
        add_piece(mesh, bone + ARM_BONE, &arm, colors->spots);
        add_piece(mesh, bone + FOREARM_BONE, &arm, colors->spots);
        add_piece(mesh, bone + CLAW_BONE, &palm, tips);
        add_piece(mesh, bone + THUMB_BONE, &thumb, tips);
        add_eye(mesh, bone, colors);
    }
}
