// What stands out from the crab's shell: legs, claws and eyes. Each piece runs up y from its bone's origin.
#include "parts/creatures/crab.h"

enum { MOST_KNOTS = 10 };

// A tube through knots of x, y and radius in millimetres, closed at both ends. It pales from `tip` of its length on.
typedef struct Piece {
    int16_t knots[MOST_KNOTS][3];
    uint8_t count, sides;
    float flatness, tip;
} Piece;

static const Piece thigh = {
    {{0, -20, 0}, {0, 0, 30}, {8, 120, 43}, {3, 205, 36}, {0, 240, 22}, {0, 248, 0}}, 6, 6, 0.85f, 0.75f};
static const Piece shin = {
    {{0, -22, 0}, {2, 5, 30}, {20, 75, 43}, {28, 160, 34}, {19, 245, 20}, {0, 314, 0}}, 6, 6, 0.85f, 0.55f};
static const Piece arm = {{{0, -30, 0}, {0, -8, 30}, {4, 85, 42}, {0, 155, 33}, {0, 180, 0}}, 5, 6, 1, 0.75f};
static const Piece palm = {{{0, -22, 0},
                            {0, -8, 38},
                            {-3, 35, 76},
                            {-6, 90, 93},
                            {-16, 145, 82},
                            {-44, 195, 50},
                            {-46, 245, 36},
                            {-28, 290, 21},
                            {4, 322, 0}},
                           9,
                           10,
                           0.72f,
                           0.6f};
static const Piece thumb = {
    {{-8, -45, 0}, {0, -15, 38}, {16, 35, 42}, {18, 85, 32}, {2, 130, 19}, {-28, 162, 0}}, 6, 8, 0.8f, 0.35f};
static const Piece stalk = {{{0, -20, 0}, {0, 10, 50}, {0, 55, 27}, {0, 95, 24}, {0, 125, 42}}, 5, 8, 1, 2};

// On a ball of radius 1: the ball, a half shell with a rolled edge for a lid, and the dome of a pupil.
static const vec2s ball[] = {{{0, -1}},        {{0.6f, -0.8f}}, {{0.92f, -0.39f}}, {{1, 0}},
                             {{0.92f, 0.39f}}, {{0.6f, 0.8f}},  {{0, 1}}};
static const vec2s lid[] = {{{0.9f, -0.03f}}, {{1.12f, 0}}, {{1.03f, 0.42f}}, {{0.68f, 0.88f}}, {{0, 1.1f}}};
static const vec2s pupil[] = {{{0.62f, 0.74f}}, {{0.6f, 0.82f}}, {{0.33f, 0.97f}}, {{0, 1.025f}}};
static const vec2s glint[] = {{{1, 0}}, {{0, 0.1f}}};
static const uint32_t white_hex = 0xfffdf4;

static void add_piece(HolmMesh *mesh, int bone, const Piece *piece, vec3s tip_color) {
    HolmRing rings[MOST_KNOTS];
    for (int i = 0; i < piece->count; i++) {
        const int16_t *knot = piece->knots[i];
        rings[i] =
            (HolmRing){.at = holm_v3((float)knot[0] / 1000, (float)knot[1] / 1000, 0), .radius = (float)knot[2] / 1000};
    }
    int first = mesh->vertices.count;
    holm_mesh_push(mesh);
    mesh->brush.bone = bone;
    holm_mesh_scale(mesh, 1, 1, piece->flatness);
    holm_mesh_tube(mesh, rings, piece->count, piece->sides);
    holm_mesh_pop(mesh);
    for (HolmVertex *vertex = mesh->vertices.items + first; vertex < mesh->vertices.items + mesh->vertices.count;
         vertex++) {
        float pale = holm_smooth(piece->tip, piece->tip + 0.35f, vertex->position.y / rings[piece->count - 1].at.y);
        for (int i = 0; i < 3; i++)
            vertex->color[i] = holm_byte(holm_mix(mesh->brush.color.raw[i], tip_color.raw[i], pale));
    }
}

static void add_glint(HolmMesh *mesh, float aside, float up, float radius) {
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(-up, 0, -aside), sqrtf(aside * aside + up * up));
    holm_mesh_move(mesh, 0, 1.02f, 0);
    holm_mesh_scale(mesh, radius, radius, radius);
    holm_mesh_lathe(mesh, glint, HOLM_COUNT(glint), 9, true);
    holm_mesh_pop(mesh);
}

static void add_eye(HolmMesh *mesh, int first_bone, const CrabColors *colors) {
    enum { SIDES = 14 };
    add_piece(mesh, first_bone + STALK_BONE, &stalk, colors->shell);
    holm_mesh_push(mesh);
    mesh->brush.bone = first_bone + LID_BONE;
    holm_mesh_lathe(mesh, lid, HOLM_COUNT(lid), SIDES, true);

    // Eyes shine a little, so that they stay clear in shade and at night.
    mesh->brush = (HolmBrush){.color = colors->pupils, .bone = first_bone + PUPIL_BONE, .inkless = 1};
    holm_mesh_lathe(mesh, pupil, HOLM_COUNT(pupil), SIDES, true);
    mesh->brush.color = holm_hex(white_hex);
    mesh->brush.glow = 1;
    add_glint(mesh, -13, 15, 0.19f);
    add_glint(mesh, 16, -16, 0.085f);

    mesh->brush =
        (HolmBrush){.color = holm_hex(white_hex), .bone = first_bone + STALK_BONE, .glow = 0.45f, .thin = 0.6f};
    holm_mesh_move(mesh, 0, stalk_length, 0);
    holm_mesh_scale(mesh, eye_size.x, eye_size.y, eye_size.z);
    holm_mesh_lathe(mesh, ball, HOLM_COUNT(ball), SIDES, true);
    // The lower lid is a cup that the eye sits in, just inside the upper one.
    mesh->brush = (HolmBrush){.color = colors->shell, .bone = first_bone + STALK_BONE};
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), -126);
    holm_mesh_scale(mesh, 0.96f, 0.96f, 0.96f);
    holm_mesh_lathe(mesh, lid, HOLM_COUNT(lid), SIDES, true);
    holm_mesh_pop(mesh);
}

void crab_add_limbs(HolmMesh *mesh, int first_bone, const CrabColors *colors) {
    mesh->brush.color = colors->shell;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        add_piece(mesh, first_bone + LEG_BONE + 2 * leg, &thigh, colors->spots);
        add_piece(mesh, first_bone + LEG_BONE + 2 * leg + 1, &shin, colors->spots);
    }
    for (int bone = first_bone; bone < first_bone + SHELL_BONE; bone += SIDE_BONES) {
        add_piece(mesh, bone + ARM_BONE, &arm, colors->spots);
        add_piece(mesh, bone + FOREARM_BONE, &arm, colors->spots);
        add_piece(mesh, bone + CLAW_BONE, &palm, colors->belly);
        add_piece(mesh, bone + THUMB_BONE, &thumb, colors->belly);
        add_eye(mesh, bone, colors);
    }
}
