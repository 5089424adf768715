// A gull: a plump body and a big head, with wings and tail skinned over a few ribs.
#include "parts/creatures/gulls.h"

typedef enum Paint { WHITE, GREY, BLACK } Paint;

// In thousandths of the span. The paint is that of the top, from here to the next rib.
typedef struct Rib {
    int16_t out, up, front, back, thickness, paint;
} Rib;

// The arm rises and reaches forward to the wrist, and the hand droops and sweeps back: an M from ahead and above.
static const Rib wing[] = {{15, 12, 74, -84, 20, GREY},     {110, 56, 90, -76, 16, GREY}, {200, 90, 122, -44, 13, GREY},
                           {295, 76, 92, -54, 9, GREY},     {380, 48, 42, -74, 6, BLACK}, {450, 18, -22, -96, 4, BLACK},
                           {500, -10, -118, -118, 0, BLACK}};
static const Rib tail[] = {{0, 4, -110, -262, 14, WHITE}, {32, 4, -150, -256, 7, WHITE}, {62, 6, -238, -238, 0, WHITE}};

// Round a rib from its front, over the top: how far back, and how far up in thicknesses.
static const vec2s section[] = {{{0, 0}}, {{0.25f, 1}}, {{0.8f, 0.35f}}, {{1, 0}}, {{0.3f, -0.6f}}};
enum { ROUND = HOLM_COUNT(section), TOP_PANELS = 2 };

// clang-format off
static const HolmRing trunk[] = {
    {.at = {{0, 0.004f, -0.2f}}}, {.at = {{0, -0.006f, -0.11f}}, .radius = 0.032f},
    {.at = {{0, -0.016f, -0.02f}}, .radius = 0.051f}, {.at = {{0, -0.014f, 0.06f}}, .radius = 0.051f},
    {.at = {{0, 0.004f, 0.125f}}, .radius = 0.04f}, {.at = {{0, 0.018f, 0.168f}}, .radius = 0.044f},
    {.at = {{0, 0.018f, 0.202f}}, .radius = 0.032f}, {.at = {{0, 0.012f, 0.224f}}}};
static const HolmRing bill[] = {
    {.at = {{0, 0.012f, 0.208f}}, .radius = 0.016f}, {.at = {{0, 0.006f, 0.265f}}, .radius = 0.011f},
    {.at = {{0, -0.008f, 0.288f}}}};
// clang-format on
static const vec2s eye[] = {{{0.0095f, 0}}, {{0, 0.006f}}};
static const vec3s white = {{1, 1, 0.98f}}, black = {{0.15f, 0.15f, 0.24f}}, yellow = {{1, 0.76f, 0.14f}};

static int add_rib_point(HolmMesh *mesh, const Rib *rib, int corner, float side, bool flaps) {
    vec2s on = section[corner % ROUND];
    vec3s at = holm_v3(side * (float)rib->out, (float)rib->up + on.y * (float)rib->thickness,
                       holm_mix(rib->front, rib->back, on.x));
    // The arm turns as one, and the hand ever farther toward its tip.
    mesh->brush.blend = flaps ? holm_max(((float)rib->out - 180) / 325, 0.01f) : 0;
    return holm_mesh_vertex(mesh, glms_vec3_divs(at, 1000), holm_v3(0, on.y + 0.3f, 0.35f - on.x * 0.6f), on);
}

static void add_skin(HolmMesh *mesh, const Rib *ribs, int count, float side, vec3s grey) {
    for (const Rib *rib = ribs; rib + 1 < ribs + count; rib++) {
        for (int panel = 0; panel < ROUND; panel++) {
            // A grey wing keeps a white trailing edge and underside.
            mesh->brush.color = rib->paint == BLACK ? black : rib->paint == GREY && panel < TOP_PANELS ? grey : white;
            int corners[4];
            for (int i = 0; i < 4; i++)
                corners[side > 0 ? i : 3 - i] =
                    add_rib_point(mesh, rib + (i == 1 || i == 2), panel + i / 2, side, ribs == wing);
            holm_mesh_quad(mesh, corners[0], corners[1], corners[2], corners[3]);
        }
    }
}

void gulls_add_body(HolmMesh *mesh, vec3s back_color) {
    // Light from sea and sand keeps it bright from below, which is how it is mostly seen.
    mesh->brush = (HolmBrush){.color = white, .thin = 0.75f, .inkless = 0.25f};
    holm_mesh_tube(mesh, trunk, HOLM_COUNT(trunk), 8);
    mesh->brush.color = yellow;
    holm_mesh_tube(mesh, bill, HOLM_COUNT(bill), 4);
    for (int side = -1; side <= 1; side += 2) {
        add_skin(mesh, wing, HOLM_COUNT(wing), (float)side, back_color);
        add_skin(mesh, tail, HOLM_COUNT(tail), (float)side, back_color);
        holm_mesh_push(mesh);
        mesh->brush = (HolmBrush){.color = black, .inkless = 1};
        holm_mesh_move(mesh, 0.0335f * (float)side, 0.031f, 0.186f);
        holm_mesh_turn(mesh, holm_v3(0.35f, 0, (float)-side), 70);
        holm_mesh_lathe(mesh, eye, HOLM_COUNT(eye), 6, false);
        holm_mesh_pop(mesh);
    }
}
