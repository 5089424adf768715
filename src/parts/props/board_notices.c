// What is on the noticeboard's planks: the owner's name and a page for their words, or else a map and pinned notes.
#include "parts/props/board.h"

typedef enum Paint { PAPER, YELLOW, PINK, SKY, GREEN, FOREST, WATER, SAND, CORAL, INK } Paint;
static const uint32_t paint_hexes[] = {0xfff4c8, 0xffd45c, 0xffb0a0, 0xb0e0e8,    0xa8cc60,
                                       0x3f8a4c, 0x78d0d8, 0xf0d090, BOARD_CORAL, 0x8a6444};

typedef enum Form { PAGE, NOTE, STRIP, PEAK, BLOT } Form; // Pages and notes are pinned, and notes are written on.

// A flat shape, in centimetres from the middle of its group. Each lies on those before it.
typedef struct Scrap {
    uint8_t form, paint;
    int8_t x, y;
    uint8_t width, height;
    int8_t turn;
} Scrap;

static const Scrap map_and_notes[] = {
    {PAGE, SAND, -32, 0, 136, 112, 2},  {STRIP, WATER, -32, -2, 124, 96, 2}, {BLOT, PAPER, -38, -2, 104, 84, 20},
    {BLOT, PAPER, 0, 18, 48, 38, 50},   {BLOT, GREEN, -38, -2, 94, 74, 20},  {BLOT, GREEN, 0, 18, 40, 30, 50},
    {BLOT, WATER, -20, -14, 26, 16, 9}, {PEAK, INK, -52, 18, 24, 22, 0},     {PEAK, INK, -37, 20, 18, 16, 0},
    {PEAK, FOREST, -70, -4, 12, 17, 0}, {PEAK, FOREST, -61, -9, 14, 20, 0},  {PEAK, FOREST, -70, -17, 10, 14, 0},
    {STRIP, CORAL, -46, -26, 9, 3, 70}, {STRIP, CORAL, -42, -13, 9, 3, 75},  {STRIP, CORAL, -35, -2, 9, 3, 40},
    {STRIP, CORAL, -23, 4, 9, 3, 15},   {STRIP, CORAL, -11, 10, 9, 3, 35},   {STRIP, CORAL, 2, 19, 15, 4, 45},
    {STRIP, CORAL, 2, 19, 15, 4, -45},  {NOTE, YELLOW, 66, 36, 40, 42, -7},  {NOTE, PAPER, 80, -8, 42, 54, 5},
    {NOTE, PINK, 52, -40, 34, 36, -11},
};
static const Scrap page_and_notes[] = {{NOTE, YELLOW, -104, 18, 22, 26, 8},
                                       {NOTE, SKY, 104, -20, 22, 28, -6},
                                       {NOTE, PINK, 104, 24, 20, 22, 10},
                                       {PAGE, PAPER, 0, 0, 186, 96, 0}};

static const vec2s name_box = {{2.15f, 0.68f}};
static const float name_y = 2.17f, name_depth = 0.04f;
static const float layer = 0.12f, paper_lift = 0.7f, pin_radius = 2.6f, line_gap = 7; // In centimetres.

static void add_flat(HolmMesh *mesh, Form form, Paint paint, vec3s at, vec2s size) {
    enum { MOST_CORNERS = 9 };
    int count = form == BLOT ? MOST_CORNERS : form == PEAK ? 3 : 4;
    float reach = count == 4 ? sqrtf(0.5f) : 0.5f;
    vec3s corners[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        float angle = HOLM_TAU * ((float)i + 0.5f) / (float)count;
        corners[i] = holm_v3(at.x + size.x * reach * holm_sin(angle), at.y - size.y * reach * holm_cos(angle), at.z);
    }
    mesh->brush = (HolmBrush){.color = holm_hex(paint_hexes[paint]), .thin = 0.7f, .inkless = 1};
    holm_mesh_face(mesh, corners, count);
}

static void add_pin(HolmMesh *mesh, float x, float y, uint32_t hex) {
    const HolmRing rings[] = {
        {{{x, y, 0}}, .radius = pin_radius}, {{{x, y, 2}}, .radius = pin_radius}, {{{x, y, 3}}, .radius = 0}};
    mesh->brush.color = holm_hex(hex);
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 5);
}

static void add_scraps(HolmMesh *mesh, const Scrap *scraps, int count, float height, float size) {
    for (int i = 0; i < count; i++) {
        const Scrap *scrap = &scraps[i];
        const float width = scrap->width, top = (float)scrap->height / 2 - 2 * pin_radius;
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, 0, height, face_z);
        holm_mesh_scale(mesh, size / 100, size / 100, 0.01f);
        holm_mesh_move(mesh, scrap->x, scrap->y, paper_lift + layer * (float)i);
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), scrap->turn);
        vec2s extent = holm_v2(width, scrap->height);
        // Paper is too thin for the shadow map, so its shadow is painted.
        if (scrap->form <= NOTE) add_flat(mesh, STRIP, INK, holm_v3(0.8f, -1.2f, -layer / 2), extent);
        add_flat(mesh, scrap->form, scrap->paint, holm_v3(0, 0, 0), extent);
        for (int line = 1; scrap->form == NOTE && line_gap * (float)line < 2 * top; line++) {
            float length = width * holm_mix(0.35f, 0.75f, holm_chance((uint32_t)i, (uint32_t)line));
            add_flat(mesh, STRIP, INK, holm_v3(length / 2 - 0.38f * width, top - line_gap * (float)line, layer / 2),
                     holm_v2(length, 1.6f));
        }
        if (scrap->form == NOTE) add_pin(mesh, 0, top, BOARD_TEAL);
        for (int side = -1; scrap->form == PAGE && side <= 1; side += 2)
            add_pin(mesh, (float)side * (width / 2 - 2 * pin_radius), top, BOARD_CORAL);
        holm_mesh_pop(mesh);
    }
}

void board_add_notices(HolmMesh *mesh, const HolmWorld *world) {
    const float middle_y = (sill_y + lintel_y) / 2, under_name = 0.8f, alone = 1.08f;
    bool has_name = holm_letter_count(world) > 0;
    if (holm_find_picture(world, HOLM_ABOUT, 0) != HOLM_NO_PICTURE)
        add_scraps(mesh, page_and_notes, HOLM_COUNT(page_and_notes), words_at.y, 1);
    else
        add_scraps(mesh, map_and_notes, HOLM_COUNT(map_and_notes), has_name ? words_at.y : middle_y,
                   has_name ? under_name : alone);
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, name_y, face_z / 2);
    mesh->brush = (HolmBrush){.color = holm_hex(BOARD_INK)};
    holm_mesh_name(mesh, world, name_box, name_depth + face_z / 2);
    holm_mesh_pop(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    add_scraps(mesh, map_and_notes, HOLM_COUNT(map_and_notes), middle_y, 1);
}
