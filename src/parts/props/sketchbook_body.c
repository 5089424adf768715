// The book: two halves of leather and paper, hinged at the gutter, and a ribbed spine. It always falls open at its
// middle.
#include "parts/props/sketchbook.h"

static const uint32_t cognac_hex = 0xb8602c, panel_hex = 0xc87036, tooled_hex = 0x7c3a20, gilt_hex = 0xffd47c;
static const uint32_t edge_hex = 0xe8cc9c, faded_ink_hex = 0xb88c60;

static const float paper_depth = 0.09f, board_depth = 0.055f, overhang = 0.06f;
static const float sunk = 0.012f; // The paper's face, below the pages that are shown on it.

// A flat line on the plane of x and y, which narrows toward its end.
static void add_stroke(HolmMesh *mesh, vec3s from, vec3s to, float width) {
    vec3s side = glms_vec3_scale_as(holm_v3(to.y - from.y, from.x - to.x, 0), width / 2);
    const vec3s corners[] = {holm_along(from, side, -1), holm_along(from, side, 1), holm_along(to, side, 0.35f),
                             holm_along(to, side, -0.35f)};
    holm_mesh_face(mesh, corners, HOLM_COUNT(corners));
}

// A stalk along y with a tuft at its end.
static void add_seed(HolmMesh *mesh, vec3s at, float degrees, float length) {
    const float line = 0.014f, tuft = 0.07f, spread = 0.6f;
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, at.x, at.y, 0);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), degrees);
    vec3s tip = holm_v3(0, length, 0);
    add_stroke(mesh, holm_v3(0, 0, 0), tip, line);
    for (int i = -1; i <= 1; i++)
        add_stroke(mesh, tip, holm_v3(tuft * spread * (float)i, length + tuft * (i ? 0.75f : 1), 0), line);
    holm_mesh_pop(mesh);
}

// A dandelion clock, with a gap where the wind has taken two seeds.
static void add_seed_head(HolmMesh *mesh, uint32_t hex, float z) {
    enum { SEEDS = 14 };
    const vec3s head = {{-0.04f, 0.14f, 0}}, knee = {{-0.06f, -0.2f, 0}}, root = {{0.02f, -0.5f, 0}};
    holm_mesh_push(mesh);
    mesh->brush = (HolmBrush){.color = holm_hex(hex), .inkless = 1, .bone = mesh->brush.bone};
    holm_mesh_move(mesh, 0, 0, z);
    add_stroke(mesh, knee, root, 0.03f);
    add_stroke(mesh, knee, head, 0.03f);
    add_stroke(mesh, holm_v3(0.13f, -0.36f, 0), root, 0.06f); // A leaf, in two halves.
    add_stroke(mesh, holm_v3(0.13f, -0.36f, 0), holm_v3(0.25f, -0.27f, 0), 0.06f);
    for (int i = 0; i < SEEDS; i++) add_seed(mesh, head, 22.5f * (float)(i - 1), i % 2 ? 0.16f : 0.23f);
    add_seed(mesh, holm_v3(0.2f, 0.36f, 0), -35, 0.08f);
    add_seed(mesh, holm_v3(0.29f, 0.25f, 0), -62, 0.06f);
    holm_mesh_pop(mesh);
}

// It starts in the middle of the inner page, with z toward the outside of the board. The gutter is on the side
// `inward`.
static void add_half(HolmMesh *mesh, float inward) {
    enum { LEAVES = 3 };
    const float gathering = (paper_depth - sunk) / LEAVES, outside = paper_depth + board_depth, corner = 0.2f;
    const vec2s board = {{page_size.x + overhang, page_size.y + 2 * overhang}};
    for (int i = 0; i < LEAVES; i++) {
        float fan = 0.014f * (float)i;
        holm_exhibit_add_slab(mesh, i % 2 ? edge_hex : paper_hex,
                              holm_v3(-inward * fan / 2, 0, sunk + gathering * (float)i),
                              holm_v3(page_size.x + fan, page_size.y + fan, gathering), 0.008f, 1);
    }
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    add_seed_head(mesh, faded_ink_hex, -page_gap);
    holm_mesh_pop(mesh);

    holm_mesh_move(mesh, -inward * overhang / 2, 0, 0);
    for (int side = -1; side <= 1; side += 2)
        holm_exhibit_add_slab(mesh, HOLM_EXHIBIT_BRASS,
                              holm_v3(-inward * (board.x - corner + 0.02f) / 2,
                                      (float)side * (board.y - corner + 0.02f) / 2, paper_depth - 0.01f),
                              holm_v3(corner, corner, board_depth + 0.03f), 0.02f, 1);
    mesh->brush.fleck = 0.16f;
    mesh->brush.fleck_size = holm_v2(0.03f, 0.022f);
    holm_exhibit_add_slab(mesh, cognac_hex, holm_v3(0, 0, paper_depth), holm_v3(board.x, board.y, board_depth), 0.02f,
                          1);
    holm_exhibit_add_slab(mesh, tooled_hex, holm_v3(0, 0, outside), holm_v3(board.x - 0.26f, board.y - 0.26f, 0.004f),
                          0, 1);
    holm_exhibit_add_slab(mesh, panel_hex, holm_v3(0, 0, outside), holm_v3(board.x - 0.32f, board.y - 0.32f, 0.01f), 0,
                          1);
    mesh->brush.fleck = 0;
    if (inward > 0) return;
    // The dark one, a little aside, is the wall of the stamp.
    add_seed_head(mesh, gilt_hex, outside + 0.016f);
    holm_mesh_move(mesh, -0.007f, 0.009f, 0);
    add_seed_head(mesh, tooled_hex, outside + 0.013f);
}

static void add_spine(HolmMesh *mesh) {
    const float radius = paper_depth + board_depth, end = page_size.y / 2 + overhang, band = 0.035f;
    // Flattened, and set back so that it stays under the open pages.
    holm_mesh_move(mesh, -0.07f, 0, 0);
    holm_mesh_scale(mesh, 0.42f, 1, 1);
    HOLM_EXHIBIT_ADD_ROD(mesh, cognac_hex, {{0, -end, 0}}, {{0, end, 0}}, radius, radius);
    for (int i = 0; i < 4; i++) {
        float y = end * 0.44f * ((float)i - 1.5f);
        HOLM_EXHIBIT_ADD_ROD(mesh, tooled_hex, {{-0.04f, y - band, 0}}, {{-0.04f, y + band, 0}}, radius * 1.1f,
                             radius * 1.1f);
    }
}

// A ribbon lies in the gutter and hangs out at its foot.
static void add_ribbon(HolmMesh *mesh) {
    const float end = page_size.y / 2;
    const HolmRing rings[] = {{{{0, end, 0}}, .radius = 0.012f},
                              {{{0, -end, 0}}, .radius = 0.016f},
                              {{{0.03f, -end - 0.1f, -0.02f}}, .radius = 0.024f},
                              {{{0.1f, -end - 0.2f, -0.03f}}, .radius = 0.028f},
                              {{{0.2f, -end - 0.36f, 0.06f}}, .radius = 0}};
    mesh->brush.color = holm_hex(HOLM_EXHIBIT_CORAL);
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 4);
}

void sketchbook_add_body(const Sketchbook *book, HolmWorld *world) {
    HolmMesh *mesh = holm_props(world);
    mesh->pose = book->pose;
    add_ribbon(mesh);
    holm_mesh_move(mesh, page_size.x / 2, 0, 0);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    add_half(mesh, 1);

    holm_mesh_restart(mesh);
    mesh->brush.bone = book->first_bone + COVER_BONE;
    holm_mesh_move(mesh, page_size.x / 2, 0, 0);
    add_half(mesh, -1);

    holm_mesh_restart(mesh);
    mesh->brush.bone = book->first_bone + SPINE_BONE;
    add_spine(mesh);
}
