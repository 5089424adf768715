// A ridge tent of patched canvas, with its flaps tied back and a light inside after dark.
#include "parts/props/camp.h"

typedef struct Tent {
    HolmPlacing placing;
    vec3s lamp;
} Tent;

static const HolmDial dials[] = {HOLM_PLACING_DIALS(Tent)};

// The ridge runs along z, and falls toward the back.
#define FRONT 1.15f
#define BACK (-FRONT)
#define FRONT_HEIGHT 1.75f
#define BACK_HEIGHT 1.5f
#define HALF_WIDTH 1.25f

enum { CANVAS = 0xffcc78, FLAP = 0xffc880, LEATHER = 0x9c5c38, MOSS = 0x7c9c54 };

static const float claimed_radius = 2.4f, breath = 0.13f, canvas_glow = 0.95f, ridge_sag = 0.13f;
static const vec3s lamp_color = {{1, 0.6f, 0.2f}};
static const float lamp_reach = 3.6f, lamp_strength = 2.6f, halo_radius = 2.2f, halo_strength = 0.4f;

static const CampPanel roof_panels[] = {
    {CAMP_CORAL, {{0, 0}}, {{1, 0.09f}}, 0},    {CANVAS, {{0, 0.09f}}, {{1, 0.76f}}, 0},
    {CAMP_CORAL, {{0, 0.76f}}, {{1, 0.8f}}, 0}, {CANVAS, {{0, 0.8f}}, {{1, 0.85f}}, 0},
    {CAMP_CORAL, {{0, 0.85f}}, {{1, 1}}, 0},
};
// Two for each side.
static const CampPanel patches[] = {
    {CAMP_TEAL, {{0.2f, 0.42f}}, {{0.37f, 0.6f}}, 0.016f},
    {CAMP_CREAM, {{0.32f, 0.54f}}, {{0.43f, 0.67f}}, 0.028f},
    {CAMP_TEAL, {{0.62f, 0.25f}}, {{0.76f, 0.41f}}, 0.016f},
    {CAMP_WOOD, {{0.17f, 0.52f}}, {{0.3f, 0.66f}}, 0.016f},
};
static const CampPanel end_panels[] = {{FLAP, {{0, 0}}, {{0.84f, 1}}, 0}, {CAMP_CORAL, {{0.84f, 0}}, {{1, 1}}, 0}};

static const CampCloth groundsheet = {.top = {{{-0.9f, 0.03f, BACK}}, {{-0.85f, 0.03f, FRONT + 0.3f}}},
                                      .hem = {{{0.9f, 0.03f, BACK}}, {{0.8f, 0.03f, FRONT + 0.4f}}},
                                      .belly = {{0, 0.02f, 0}}};

static const CampPiece belongings[] = {
    {CAMP_ROLL, CAMP_TEAL, {{-0.35f, 0.13f, 0.75f}}, {{0.4f, 0.13f, 0.55f}}, 0.16f, 0},     // A bedroll,
    {CAMP_ROLL, CAMP_CREAM, {{-0.2f, 0.13f, 0.71f}}, {{-0.14f, 0.13f, 0.694f}}, 0.172f, 0}, // strapped twice.
    {CAMP_ROLL, CAMP_CREAM, {{0.19f, 0.13f, 0.606f}}, {{0.25f, 0.13f, 0.59f}}, 0.172f, 0},
    {CAMP_ROLL, MOSS, {{1.12f, -0.02f, 1.58f}}, {{1.06f, 0.5f, 1.46f}}, 0.23f, 0},            // A pack,
    {CAMP_POT, LEATHER, {{1.075f, 0.3f, 1.5f}}, {{1.05f, 0.58f, 1.45f}}, 0.24f, 0},           // its lid,
    {CAMP_ROLL, LEATHER, {{1.12f, 0.06f, 1.75f}}, {{1.1f, 0.28f, 1.7f}}, 0.12f, 0},           // pocket,
    {CAMP_ROLL, CAMP_BRASS, {{1.085f, 0.4f, 1.72f}}, {{1.085f, 0.41f, 1.77f}}, 0.035f, 0},    // buckle
    {CAMP_ROLL, CAMP_CORAL, {{0.78f, 0.63f, 1.44f}}, {{1.33f, 0.62f, 1.42f}}, 0.09f, -0.02f}, // and mat.
};

static const CampSolid solids[] = {{{{-0.5f, 0.3f, -0.6f}}, {{-0.5f, 0.3f, 0.65f}}, 0.7f},
                                   {{{0.5f, 0.3f, -0.6f}}, {{0.5f, 0.3f, 0.65f}}, 0.7f},
                                   {{{0, 1.1f, -0.8f}}, {{0, 1.3f, 0.8f}}, 0.4f},
                                   {{{1.1f, 0, 1.55f}}, {{1.1f, 0.4f, 1.5f}}, 0.26f}};

static void claim(void *self, HolmWorld *world) {
    const Tent *tent = self;
    camp_claim(world, &tent->placing, claimed_radius);
}

// `side` is -1 for the west and 1 for the east.
static void add_canvas(HolmMesh *mesh, float side) {
    vec3s peak = holm_v3(0, FRONT_HEIGHT, FRONT), tail = holm_v3(0, BACK_HEIGHT, BACK);
    vec3s front_foot = holm_v3(side * HALF_WIDTH, 0, FRONT), back_foot = holm_v3(side * HALF_WIDTH * 0.9f, 0, BACK);
    vec3s slack = holm_v3(-0.15f * side, -0.1f, 0);
    mesh->brush = (HolmBrush){.sway = breath, .glow = canvas_glow, .thin = 0.15f};
    CampCloth roof = {{peak, tail}, {front_foot, back_foot}, .sag = {{0, -ridge_sag, 0}}, .belly = slack};
    camp_add_cloth(mesh, &roof, roof_panels, HOLM_COUNT(roof_panels));
    camp_add_cloth(mesh, &roof, patches + (side > 0 ? 0 : 2), 2);

    // The ends hang from the roof's edges, so they curve as those do.
    CampCloth flap = {{peak, peak}, {front_foot, {{side * HALF_WIDTH * 0.55f, 0, FRONT + 0.16f}}}, .belly = slack};
    CampCloth wall = {{tail, tail}, {back_foot, {{-0.1f * side, 0, BACK - 0.1f + 0.03f * side}}}, .belly = slack};
    mesh->brush.sway /= 2;
    camp_add_cloth(mesh, &flap, end_panels, HOLM_COUNT(end_panels));
    camp_add_cloth(mesh, &wall, end_panels, HOLM_COUNT(end_panels));
}

// One of a crossed pair of poles, and the rope that stays it. `end` is -1 for the back and 1 for the front.
static void add_rigging(HolmMesh *mesh, float side, float end) {
    const float overshoot = 1.2f, guy_reach = 1.05f;
    vec3s crossing = holm_v3(0, (end > 0 ? FRONT_HEIGHT : BACK_HEIGHT) + 0.03f, end * (FRONT + 0.1f + 0.03f * side));
    vec3s foot = holm_v3(side * (HALF_WIDTH + 0.08f), -0.1f, crossing.z);
    vec3s peg = holm_v3(side * (HALF_WIDTH + 0.3f), 0.14f, crossing.z + end * guy_reach);
    mesh->brush = (HolmBrush){0};
    CAMP_ADD_PIECE(mesh, CAMP_POLE, CAMP_WOOD, foot, holm_along(foot, glms_vec3_sub(crossing, foot), overshoot), 0.052f,
                   0.02f);
    CAMP_ADD_PIECE(mesh, CAMP_COIL, CAMP_ROPE, holm_along(crossing, holm_v3(0, 1, 0), -0.08f),
                   holm_along(crossing, holm_v3(0, 1, 0), 0.05f), 0.075f, 0);
    CAMP_ADD_PIECE(mesh, CAMP_CORD, CAMP_ROPE, crossing, peg, 0.014f, 0.08f);
    CAMP_ADD_PIECE(mesh, CAMP_POLE, CAMP_WOOD, holm_along(peg, holm_v3(side, 3, end), 0.035f),
                   holm_along(peg, holm_v3(side, 3, end), -0.08f), 0.036f, 0);
}

static void grow(void *self, HolmWorld *world) {
    Tent *tent = self;
    CampSite site = camp_begin(world, &tent->placing);
    camp_add_pieces(site.mesh, belongings, HOLM_COUNT(belongings));
    for (int i = 0; i < 4; i++) add_rigging(site.mesh, i % 2 ? 1 : -1, i / 2 ? 1 : -1);
    camp_add_cloth(site.mesh, &groundsheet, end_panels, HOLM_COUNT(end_panels));
    add_canvas(site.mesh, -1);
    add_canvas(site.mesh, 1);
    camp_settle(&site, solids, HOLM_COUNT(solids));
    holm_clear_grass(world, holm_xz(camp_point(&site, holm_v3(0, 0, FRONT / 2))), 1.15f * site.scale, 0);
    holm_clear_grass(world, holm_xz(camp_point(&site, holm_v3(0, 0, BACK / 2))), 0.7f * site.scale, 0);
    tent->lamp = camp_point(&site, holm_v3(0, 0.7f, 0.4f));
    for (int i = 1; i <= 3; i++) {
        float along = (float)i / 4,
              height = holm_mix(FRONT_HEIGHT, BACK_HEIGHT, along) - ridge_sag * 4 * along * (1 - along);
        holm_offer_perch(world,
                         &(HolmPerch){.type = HOLM_ROOST,
                                      .at = camp_point(&site, holm_v3(0, height, holm_mix(FRONT, BACK, along)))});
    }
}

static void show(const void *self, HolmWorld *world) {
    const Tent *tent = self;
    const HolmClock *clock = holm_clock(world);
    float power =
        clock->lamps * holm_mix(0.3f, 1, clock->moods[HOLM_NIGHT]) * (1 + 0.05f * camp_wave(world, 0, 1.3, 0));
    holm_show_lamp(world, tent->lamp, glms_vec3_scale(lamp_color, power * lamp_strength),
                   lamp_reach * tent->placing.scale);
    holm_show_glow(world, tent->lamp, halo_radius * tent->placing.scale,
                   glms_vec3_scale(lamp_color, power * halo_strength));
}

const HolmKind tent_kind = {
    .name = "tent",
    .doc = "A canvas tent that breathes in the wind and glows after dark. Its door faces south.",
    HOLM_KIND_STATE(Tent, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .show = show,
};
