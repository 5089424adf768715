// A gull's wings and tail: a skin over a few ribs, and rows of feathers fanned along them.
#include "parts/creatures/gulls.h"

typedef enum Paint { WHITE, PALE, GREY, BLACK, PAINT_COUNT } Paint;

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

// Under feathers, the skin is only the wing's leading part.
static const float fleshy_chord = 0.5f;
enum { FLESHY_RIBS = 6 };

// Feathers whose roots and tips are spread evenly between those of the first and the last, as (out, forward).
typedef struct Row {
    int16_t count, width, lift;
    int16_t roots[2][2], tips[2][2];
    int16_t bow; // How much longer the middle ones are.
    int16_t paint, tip_paint;
} Row;

static const Row primaries = {6, 16, 0, {{310, 30}, {410, 14}}, {{372, -92}, {520, -74}}, 30, BLACK, WHITE};
static const Row secondaries = {11, 20, 0, {{34, 20}, {305, 50}}, {{38, -92}, {345, -76}}, -22, GREY, WHITE};
static const Row coverts = {11, 19, 9, {{40, 48}, {335, 52}}, {{48, -34}, {372, -22}}, -34, PALE, PALE};
static const Row fan = {4, 17, 0, {{3, -120}, {16, -110}}, {{9, -272}, {70, -246}}, 3, WHITE, WHITE};

// From a feather's root to its tip: how far along, and how wide.
static const vec2s vane[] = {{{0, 0.4f}}, {{0.5f, 1}}, {{0.84f, 0.92f}}, {{0.95f, 0.55f}}, {{1, 0}}};
enum { TIP_FROM = 2 };
static const float feather_thickness = 2.2f, feather_twist = 0.14f; // The twist laps each over its neighbour.

typedef struct Limb {
    HolmMesh *mesh;
    const Rib *ribs;
    int count;
    float side, chord;
    vec3s paints[PAINT_COUNT];
} Limb;

// `at` is in thousandths, on the right side.
static int add_point(const Limb *limb, vec3s at, vec3s normal) {
    // The arm turns as one, and the hand ever farther toward its tip.
    limb->mesh->brush.blend = limb->ribs == wing ? holm_clamp((at.x - 180) / 325, 0.01f, 1) : 0;
    at.x *= limb->side;
    return holm_mesh_vertex(limb->mesh, glms_vec3_divs(at, 1000), normal, holm_v2(0, 0));
}

static void add_panel(const Limb *limb, const int corners[4]) {
    int turn = limb->side > 0 ? 1 : 3;
    holm_mesh_quad(limb->mesh, corners[0], corners[turn], corners[2], corners[4 - turn]);
}

static void add_skin(const Limb *limb, int ribs) {
    for (int index = 0; index + 1 < ribs; index++) {
        for (int panel = 0; panel < ROUND; panel++) {
            // A grey wing keeps a white underside, and from afar a white trailing edge.
            int paint = limb->ribs[index].paint, top_panels = TOP_PANELS + (limb->chord < 1), corners[4];
            limb->mesh->brush.color = limb->paints[paint == GREY && panel >= top_panels ? WHITE : paint];
            for (int i = 0; i < 4; i++) {
                int along = index + (i == 1 || i == 2);
                const Rib *rib = &limb->ribs[along];
                vec2s on = along + 1 == ribs ? holm_v2(0.5f, 0) : section[(panel + i / 2) % ROUND];
                vec3s at = holm_v3(rib->out, (float)rib->up + on.y * (float)rib->thickness,
                                   holm_mix(rib->front, rib->back, on.x * limb->chord));
                corners[i] =
                    add_point(limb, at, holm_v3(0, on.y + (limb->chord < 1 ? 0.9f : 0.3f), 0.35f - on.x * 0.6f));
            }
            add_panel(limb, corners);
        }
    }
}

static float height_at(const Limb *limb, float out) {
    const Rib *rib = limb->ribs;
    while (rib + 2 < limb->ribs + limb->count && out > (float)rib[1].out) rib++;
    return holm_mix(rib->up, rib[1].up, (out - (float)rib->out) / (float)(rib[1].out - rib->out));
}

// It is a flat diamond in section, so that it is closed. Both faces are lit as its top is, as if light came through.
static void add_feather(const Limb *limb, const Row *row, vec2s root, vec2s tip, float tone) {
    static const vec2s diamond[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    vec2s way = glms_vec2_normalize(glms_vec2_sub(tip, root)), across = holm_v2(way.y, -way.x);
    for (int step = 0; step + 1 < HOLM_COUNT(vane); step++) {
        for (int facet = 0; facet < 4; facet++) {
            int paint = step < TIP_FROM ? row->paint : row->tip_paint, corners[4];
            vec3s color = limb->paints[paint];
            if (facet >= 2 && paint != BLACK) color = glms_vec3_lerp(color, gull_white, 0.45f);
            if (paint == BLACK && facet % 2) color = glms_vec3_lerp(color, limb->paints[GREY], 0.16f);
            limb->mesh->brush.color = glms_vec3_scale(color, facet % 2 ? tone : tone * 0.93f);
            for (int i = 0; i < 4; i++) {
                vec2s station = vane[step + i / 2],
                      on = glms_vec2_scale(diamond[(facet + (i == 1 || i == 2)) % 4], station.y);
                vec2s at = glms_vec2_muladds(across, on.x * (float)row->width, glms_vec2_lerp(root, tip, station.x));
                float up = (float)row->lift + on.y * feather_thickness + on.x * (float)row->width * feather_twist;
                corners[i] = add_point(limb, holm_v3(at.x, height_at(limb, at.x) + up, at.y), holm_v3(0, 1, 0));
            }
            add_panel(limb, corners);
        }
    }
}

static vec2s between(const int16_t ends[2][2], float share) {
    return holm_v2(holm_mix(ends[0][0], ends[1][0], share), holm_mix(ends[0][1], ends[1][1], share));
}

static void add_row(const Limb *limb, const Row *row) {
    for (int i = 0; i < row->count; i++) {
        float share = (float)i / (float)(row->count - 1), bow = 4 * share * (1 - share) * (float)row->bow;
        vec2s root = between(row->roots, share), tip = between(row->tips, share);
        // A shorter feather also starts farther forward, and so follows the wrist.
        root.y -= holm_min(bow, 0);
        tip.y -= bow;
        add_feather(limb, row, root, tip, i % 2 ? 1 : 0.97f);
    }
}

void gulls_add_wings(HolmMesh *mesh, vec3s back_color, bool is_near) {
    mesh->brush = (HolmBrush){.thin = 0.75f, .inkless = is_near ? 0.5f : 0.25f};
    for (int side = -1; side <= 1; side += 2) {
        Limb arm = {mesh,
                    wing,
                    HOLM_COUNT(wing),
                    (float)side,
                    is_near ? fleshy_chord : 1,
                    {gull_white, glms_vec3_lerp(back_color, gull_white, 0.22f), back_color, gull_black}};
        Limb rump = arm;
        rump.ribs = tail;
        rump.count = HOLM_COUNT(tail);
        add_skin(&arm, is_near ? FLESHY_RIBS : arm.count);
        if (!is_near) {
            add_skin(&rump, rump.count);
            continue;
        }
        add_row(&arm, &primaries);
        add_row(&arm, &secondaries);
        add_row(&arm, &coverts);
        add_row(&rump, &fan);
    }
}
