// Log benches and a stump round the place of a fire, with what their sitters left behind.
#include "parts/props/camp.h"

typedef struct Seats {
    HolmPlacing placing;
} Seats;

static const HolmDial dials[] = {HOLM_PLACING_DIALS(Seats)};

static const float claimed_radius = 2.8f, trodden_radius = 2.1f, grass_left = 0.35f;

// The benches and the stump come first, as they are also the solids.
enum { SOLIDS = 4 };
static const CampPiece pieces[] = {
    {CAMP_LOG, CAMP_BARK, {{-0.95f, 0.18f, -1.85f}}, {{0.85f, 0.18f, -1.85f}}, 0.21f, 0},
    {CAMP_LOG, 0x9c6644, {{1.7f, 0.16f, 1.05f}}, {{2.05f, 0.17f, -0.5f}}, 0.19f, -0.025f},
    {CAMP_LOG, CAMP_BARK, {{-1.8f, -0.05f, -0.1f}}, {{-1.78f, 0.38f, -0.1f}}, 0.27f, 0},
    {CAMP_LOG, CAMP_WOOD, {{1.5f, 0.08f, -1.75f}}, {{1.95f, 0.08f, -1.25f}}, 0.09f, 0}, // Firewood.
    {CAMP_LOG, CAMP_BARK, {{1.68f, 0.08f, -1.83f}}, {{2.06f, 0.08f, -1.41f}}, 0.085f, 0},
    {CAMP_LOG, 0x9c6644, {{1.55f, 0.22f, -1.82f}}, {{2.02f, 0.22f, -1.31f}}, 0.08f, 0},
    {CAMP_LOG, CAMP_BARK, {{0.5f, 0.25f, -1.9f}}, {{0.64f, 0.52f, -2.06f}}, 0.065f, 0},  // A sawn-off branch.
    {CAMP_POLE, CAMP_BARK, {{-1.7f, 0.15f, 0}}, {{-1.45f, -0.06f, 0.22f}}, 0.1f, 0.03f}, // The stump's roots.
    {CAMP_POLE, CAMP_BARK, {{-1.92f, 0.15f, -0.03f}}, {{-2.25f, -0.06f, 0.12f}}, 0.1f, 0.03f},
    {CAMP_POLE, CAMP_BARK, {{-1.8f, 0.15f, -0.24f}}, {{-1.74f, -0.06f, -0.56f}}, 0.1f, 0.03f},
    {CAMP_CUP, CAMP_CREAM, {{-1.74f, 0.375f, -0.06f}}, {{-1.735f, 0.52f, -0.06f}}, 0.075f, 0},     // A mug,
    {CAMP_CORD, CAMP_CREAM, {{-1.675f, 0.405f, -0.06f}}, {{-1.67f, 0.5f, -0.06f}}, 0.014f, 0.06f}, // its handle
    {CAMP_ROLL, 0x6a3c2c, {{-1.737f, 0.47f, -0.06f}}, {{-1.737f, 0.505f, -0.06f}}, 0.058f, 0},     // and cocoa.
};

static const CampCloth blanket = {.top = {{{-0.72f, 0.06f, -2.1f}}, {{-0.02f, 0.03f, -2.1f}}},
                                  .hem = {{{-0.8f, 0.01f, -1.6f}}, {{0.02f, 0.04f, -1.61f}}},
                                  .belly = {{0, 0.004f, 0.006f}},
                                  .arch = 0.375f};
static const CampPanel stripes[] = {
    {CAMP_CORAL, {{0, 0}}, {{0.12f, 1}}, 0},    {CAMP_CREAM, {{0.12f, 0}}, {{0.24f, 1}}, 0},
    {CAMP_TEAL, {{0.24f, 0}}, {{0.76f, 1}}, 0}, {CAMP_CREAM, {{0.76f, 0}}, {{0.88f, 1}}, 0},
    {CAMP_CORAL, {{0.88f, 0}}, {{1, 1}}, 0},
};

static void claim(void *self, HolmWorld *world) {
    const Seats *seats = self;
    camp_claim(world, &seats->placing, claimed_radius);
}

static void grow(void *self, HolmWorld *world) {
    const Seats *seats = self;
    CampSite site = camp_begin(world, &seats->placing);
    camp_add_pieces(site.mesh, pieces, HOLM_COUNT(pieces));
    camp_add_cloth(site.mesh, &blanket, stripes, HOLM_COUNT(stripes));
    CampSolid solids[SOLIDS];
    for (int i = 0; i < SOLIDS; i++)
        solids[i] = (CampSolid){pieces[i].from, pieces[i].to, holm_max(pieces[i].radius, 0.2f)};
    camp_settle(&site, solids, SOLIDS);
    holm_clear_grass(world, site.at, trodden_radius * site.scale, grass_left);
}

const HolmKind seats_kind = {
    .name = "seats",
    .doc = "Log benches and a stump, round the place of a fire. They leave the south open.",
    HOLM_KIND_STATE(Seats, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
};
