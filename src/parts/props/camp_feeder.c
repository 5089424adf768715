// A bird feeder that hangs from a crooked pole, and swings as the gust crosses it.
#include "parts/props/camp.h"

typedef struct Feeder {
    HolmPlacing placing;
    float gust, swing;
    HolmSpring lean[2]; // Degrees, toward x and z.
    vec3s hook;
    int bone;
} Feeder;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Feeder),
    HOLM_GAUGE(Feeder, gust, "How much of the gust is where it hangs.", .max = 1),
    HOLM_GAUGE(Feeder, swing, "How far it has swung; positive is downwind.", .unit = "°", .min = -90, .max = 90),
};

static const float claimed_radius = 1.2f, tray_drop = 0.8f, tray_radius = 0.28f;
static const float wind_lean = 13, stiffness = 14, damping = 1.3f, nudge_speed = 70;
static const float widest_lean = 18; // That any wind holds it at, which keeps the tray off the pole.
static const vec3s hook = {{0.78f, 2.2f, 0}}, crook = {{0.1f, 2.24f, 0}};

static const CampPiece pole[] = {
    {CAMP_POLE, CAMP_BARK, {{0, -0.2f, 0}}, {{-0.04f, 1.25f, 0.03f}}, 0.08f, 0.08f},
    {CAMP_POLE, CAMP_BARK, {{-0.03f, 1.2f, 0.03f}}, {{0.1f, 2.22f, 0}}, 0.062f, -0.13f},
    {CAMP_POLE, CAMP_BARK, {{0.06f, 2.17f, 0}}, {{0.92f, 2.15f, 0}}, 0.047f, -0.17f},
    {CAMP_POLE, CAMP_BARK, {{-0.08f, 1.6f, 0.02f}}, {{-0.45f, 1.92f, 0.08f}}, 0.03f, 0.05f}, // A twig,
    {CAMP_STONE, 0x8cc450, {{-0.43f, 1.9f, 0.08f}}, {{-0.52f, 2.1f, 0.1f}}, 0.05f, 0.02f},   // still in leaf.
    {CAMP_COIL, CAMP_ROPE, {{-0.03f, 1.13f, 0.03f}}, {{-0.04f, 1.3f, 0.03f}}, 0.1f, 0},      // Lashings.
    {CAMP_COIL, CAMP_ROPE, {{0.05f, 2.11f, 0}}, {{0.14f, 2.25f, 0}}, 0.085f, 0},
    {CAMP_STONE, 0xc4b29c, {{0.18f, -0.1f, 0.1f}}, {{0.13f, 0.24f, 0.08f}}, 0.18f, 0},
    {CAMP_STONE, 0x9c9cac, {{-0.16f, -0.1f, -0.04f}}, {{-0.12f, 0.17f, 0}}, 0.16f, 0},
};

// From the hook down.
static const CampPiece house[] = {
    {CAMP_CORD, CAMP_ROPE, {{0, -0.25f, 0}}, {{0, 0.04f, 0}}, 0.013f, 0},
    {CAMP_ROLL, CAMP_BRASS, {{0, -0.25f, 0}}, {{0, -0.18f, 0}}, 0.04f, 0},
    {CAMP_CAP, CAMP_CORAL, {{0, -0.39f, 0}}, {{0.01f, -0.21f, 0}}, 0.2f, 0}, // Two tiers of roof,
    {CAMP_CAP, 0xd04c44, {{0, -0.5f, 0}}, {{-0.015f, -0.27f, 0}}, 0.31f, 0},
    {CAMP_ROLL, 0xffd490, {{0, -0.84f, 0}}, {{0, -0.42f, 0}}, 0.135f, 0},             // the hopper,
    {CAMP_ROLL, CAMP_IRON, {{0, -0.64f, -0.142f}}, {{0, -0.64f, 0.142f}}, 0.055f, 0}, // its holes,
    {CAMP_CAP, 0xf4c458, {{0, -0.83f, 0}}, {{0, -0.7f, 0}}, 0.235f, 0},               // seed
    {CAMP_CUP, CAMP_TEAL, {{0, -0.88f, 0}}, {{0, -0.8f, 0}}, 0.29f, 0},               // and the tray.
    {CAMP_CAP, CAMP_WOOD, {{0, -0.87f, 0}}, {{0, -1, 0}}, 0.1f, 0},
};

static const CampSolid solids[] = {{{{0, 0, 0}}, {{0, 2.2f, 0}}, 0.18f},
                                   {{{0.78f, 1.6f, 0}}, {{0.78f, 1.75f, 0}}, 0.3f}};

static void claim(void *self, HolmWorld *world) {
    const Feeder *feeder = self;
    camp_claim(world, &feeder->placing, claimed_radius);
}

static void grow(void *self, HolmWorld *world) {
    Feeder *feeder = self;
    CampSite site = camp_begin(world, &feeder->placing);
    camp_add_pieces(site.mesh, pole, HOLM_COUNT(pole));
    camp_settle(&site, solids, HOLM_COUNT(solids));
    feeder->hook = camp_point(&site, hook);
    site.mesh->brush.bone = feeder->bone = holm_add_bones(world, 1, feeder->hook, 1.2f * site.scale);
    camp_add_pieces(site.mesh, house, HOLM_COUNT(house));

    holm_offer_perch(world, &(HolmPerch){.type = HOLM_ROOST, .at = camp_point(&site, crook)});
    for (int bearing = 45; bearing < 360; bearing += 90) {
        vec3s rim = holm_along(holm_v3(0, -tray_drop, 0), holm_direction((float)bearing, 0), tray_radius);
        float sway = tray_drop * site.scale * wind_lean * HOLM_DEGREE;
        holm_offer_perch(
            world, &(HolmPerch){.type = HOLM_FEED, .at = holm_along(feeder->hook, rim, site.scale), .sway = sway});
    }
}

static void step(void *self, HolmWorld *world, float dt) {
    Feeder *feeder = self;
    vec2s wind = holm_wind_at(world, holm_xz(feeder->hook));
    for (int i = 0; i < 2; i++)
        holm_spring_step(&feeder->lean[i], holm_clamp(wind.raw[i] * wind_lean, -widest_lean, widest_lean), stiffness,
                         damping, dt);
    feeder->gust = holm_gust_at(world, holm_xz(feeder->hook));
    feeder->swing = glms_vec2_dot(holm_v2(feeder->lean[0].value, feeder->lean[1].value), holm_wind(world)->direction);
}

// The speed is set, not added to, so no flurry of clicks sends it over the top.
static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    Feeder *feeder = self;
    feeder->lean[0].speed = direction.x * nudge_speed;
    feeder->lean[1].speed = direction.z * nudge_speed;
    holm_sound_event(world, HOLM_SOUND_TAP, at, 1, -5);
}

static void show(const void *self, HolmWorld *world) {
    const Feeder *feeder = self;
    HolmPose pose = holm_pose_turned(holm_pose_at(feeder->hook), holm_v3(0, 0, 1), feeder->lean[0].value);
    pose = holm_pose_turned(pose, holm_v3(1, 0, 0), -feeder->lean[1].value);
    pose = holm_pose_scaled(pose, glms_vec3_broadcast(feeder->placing.scale));
    holm_show_bone(world, feeder->bone, &pose);
}

const HolmKind feeder_kind = {
    .name = "feeder",
    .doc = "A bird feeder that swings from a crooked pole. Its arm points east.",
    HOLM_KIND_STATE(Feeder, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
