// A kite tied to a peg. It flies downwind, climbs and runs out in a gust, and comes down in a calm or in rain.
#include "parts/props/camp.h"

typedef struct Kite {
    HolmPlacing placing;
    float altitude;
    float gust, height, downwind;
    HolmSpring flight[3]; // From the peg, at a scale of 1. Its y is from the ground beneath it.
    vec3s knot;
    int bone;
    bool is_launched;
} Kite;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Kite),
    HOLM_DIAL_NUMBER(Kite, altitude, "How high it flies in a breeze.", .unit = "m", .value = 7, .min = 3, .max = 30,
                     .regrows = true),
    HOLM_GAUGE(Kite, gust, "How much of the gust is where it flies.", .max = 1),
    HOLM_GAUGE(Kite, height, "How high it is.", .unit = "m", .max = 1000),
    HOLM_GAUGE(Kite, downwind, "How far it is downwind of its peg.", .unit = "m", .min = -1000, .max = 1000),
};

// Shares of its altitude.
static const float usual_run = 0.85f, gust_run = 0.32f, gust_climb = 0.3f, weave = 0.13f, bob = 0.03f;
static const float stiffness = 3, damping = 2.2f, resting_height = 0.4f, tail_length = 3.2f, claimed_radius = 0.6f;
static const vec3s up = {{0, 1, 0}};

static const CampPiece peg[] = {
    {CAMP_POLE, CAMP_WOOD, {{0.04f, 0.62f, 0}}, {{0, -0.15f, 0}}, 0.05f, 0.02f},
    {CAMP_COIL, CAMP_ROPE, {{0.035f, 0.34f, 0}}, {{0.045f, 0.52f, 0}}, 0.09f, 0},
    {CAMP_POLE, CAMP_CORAL, {{-0.13f, 0.53f, 0.03f}}, {{0.22f, 0.58f, 0.03f}}, 0.022f, 0},
};
static const CampSolid solid = {{{0, 0, 0}}, {{0, 0.55f, 0}}, 0.12f};

// The sail's corners, round from its nose. Its z is toward the peg, and the wings sweep back from that.
enum { NOSE, LEFT_TIP, FOOT, RIGHT_TIP, CORNERS };
static const vec3s corners[CORNERS] = {{{0, 0.62f, 0}}, {{-0.78f, 0, -0.2f}}, {{0, -1.15f, 0}}, {{0.78f, 0, -0.2f}}};
static const uint32_t sail_hexes[] = {0xff5444, 0xffd850};

static void claim(void *self, HolmWorld *world) {
    const Kite *kite = self;
    camp_claim(world, &kite->placing, claimed_radius);
}

static void grow(void *self, HolmWorld *world) {
    Kite *kite = self;
    CampSite site = camp_begin(world, &kite->placing);
    camp_add_pieces(site.mesh, peg, HOLM_COUNT(peg));
    camp_settle(&site, &solid, 1);
    kite->knot = camp_point(&site, peg[1].to);
    kite->bone = holm_add_bones(world, 1, kite->knot, 3 * kite->altitude * site.scale);
    site.mesh->brush = (HolmBrush){.bone = kite->bone, .thin = 1, .glow = 0.15f};
    for (int i = 0; i < CORNERS; i++) {
        CampCloth sail = {.hem = {corners[i], corners[(i + 1) % CORNERS]}};
        camp_add_cloth(site.mesh, &sail, &(CampPanel){.hex = sail_hexes[i % 2], .to = {{1, 1}}}, 1);
        CAMP_ADD_PIECE(site.mesh, CAMP_CORD, CAMP_BARK, {{0, 0, 0}}, glms_vec3_scale(corners[i], 1.07f), 0.018f, 0);
    }
}

static vec3s place_of(const Kite *kite, const HolmWorld *world) {
    vec2s over = glms_vec2_muladds(holm_v2(kite->flight[0].value, kite->flight[2].value), kite->placing.scale,
                                   holm_xz(kite->knot));
    return holm_v3(over.x, holm_floor_at(world, over) + kite->height + resting_height * kite->placing.scale, over.y);
}

static void step(void *self, HolmWorld *world, float dt) {
    Kite *kite = self;
    const HolmWind *wind = holm_wind(world);
    kite->gust = holm_gust_at(world, holm_xz(place_of(kite, world)));
    float lift = holm_smooth(0.1f, 0.75f, wind->strength) * holm_smooth(0.9f, 0.1f, holm_weather(world)->rain);
    float shove = kite->gust * holm_min(wind->strength, 1.4f) * lift;
    float run = usual_run + gust_run * shove;
    float aside = weave * lift * (camp_wave(world, 0, 7, 0) + 0.4f * camp_wave(world, 1, 2.9, 0));
    vec3s goal = holm_v3(wind->direction.x * run - wind->direction.y * aside,
                         lift * (0.98f + bob * camp_wave(world, 2, 3.7, 0)) + gust_climb * shove,
                         wind->direction.y * run + wind->direction.x * aside);
    for (int i = 0; i < 3; i++) {
        if (!kite->is_launched) kite->flight[i].value = goal.raw[i] * kite->altitude;
        holm_spring_step(&kite->flight[i], goal.raw[i] * kite->altitude, stiffness, damping, dt);
    }
    kite->is_launched = true;
    if (kite->flight[1].value < 0) kite->flight[1] = (HolmSpring){0};
    kite->height = kite->flight[1].value * kite->placing.scale;
    kite->downwind =
        glms_vec2_dot(holm_v2(kite->flight[0].value, kite->flight[2].value), wind->direction) * kite->placing.scale;
}

// Whatever trails lies on the grass when it reaches it.
static HolmRibbonPoint trailing(const HolmWorld *world, vec3s at, float width, float scale) {
    at.y = holm_max(at.y, holm_floor_at(world, holm_xz(at)) + 0.25f * scale);
    return (HolmRibbonPoint){at, width * scale, 1};
}

static void show_lines(const Kite *kite, HolmWorld *world, const HolmPose *sail, float aloft) {
    enum { POINTS = 17, BOW_EVERY = 3 };
    const float bow_span = 0.21f, bow_width = 0.24f;
    float scale = kite->placing.scale, sag = kite->altitude * scale * holm_mix(0.14f, 0.04f, kite->gust);
    vec3s foot = holm_pose_point(sail, corners[FOOT]);
    vec3s wind = holm_v3(holm_wind(world)->direction.x, 0, holm_wind(world)->direction.y),
          aside = glms_vec3_cross(wind, up);
    HolmRibbonPoint string[POINTS], tail[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float along = (float)i / (POINTS - 1), out = along * tail_length * scale;
        string[i] =
            trailing(world, holm_along(glms_vec3_lerp(kite->knot, sail->at, along), up, -sag * 4 * along * (1 - along)),
                     holm_mix(0.016f, 0.028f, along), scale);
        float ripple = 0.13f * aloft * camp_wave(world, 3, 1.1, along * 8);
        vec3s at = holm_along(holm_along(foot, wind, out * (0.3f + 0.45f * along + ripple)), aside, out * ripple);
        tail[i] =
            trailing(world, holm_along(at, up, -out * (0.85f - 0.35f * along - 0.3f * kite->gust - ripple * along)),
                     0.035f, scale);
    }
    holm_show_ribbon(world, string, POINTS, holm_hex(CAMP_CREAM));
    holm_show_ribbon(world, tail, POINTS, holm_hex(CAMP_CREAM));
    for (int i = BOW_EVERY; i < POINTS; i += BOW_EVERY) {
        vec3s at = tail[i].at, along = glms_vec3_sub(tail[i + 1].at, at);
        vec3s across = glms_vec3_normalize(glms_vec3_cross(along, glms_vec3_sub(holm_viewer(world)->eye, at)));
        HolmRibbonPoint bow[3];
        for (int end = -1; end <= 1; end++)
            bow[end + 1] = (HolmRibbonPoint){holm_along(at, across, bow_span * scale * (float)end),
                                             (end ? bow_width : 0.04f) * scale, 1};
        holm_show_ribbon(world, bow, 3, holm_hex(sail_hexes[i % 2]));
    }
}

static vec3s level_toward(vec3s from, vec3s to) {
    return glms_vec3_normalize(holm_v3(to.x - from.x, 0, to.z - from.z));
}

static void show(const void *self, HolmWorld *world) {
    const Kite *kite = self;
    const float flying_pitch = 28, lying_pitch = 75, rocking = 14;
    const float banking = 14; // Degrees for each metre a second.
    float aloft = holm_smooth(0, 2, kite->flight[1].value);
    vec3s at = place_of(kite, world);
    // It faces its peg, but turns a little to the viewer, who would see only its edge from across the wind.
    vec3s facing = holm_along(level_toward(at, kite->knot), level_toward(at, holm_viewer(world)->eye), 0.7f * aloft);
    facing = glms_vec3_normalize(facing);
    HolmPose sail = {glms_vec3_cross(up, facing), up, facing, at};
    float sideways = sail.x.x * kite->flight[0].speed + sail.x.z * kite->flight[2].speed;
    sail = holm_pose_turned(sail, holm_v3(1, 0, 0), holm_mix(lying_pitch, flying_pitch, aloft));
    sail = holm_pose_turned(sail, holm_v3(0, 0, 1), -banking * holm_clamp(sideways, -3, 3));
    sail = holm_pose_turned(sail, up, aloft * rocking * camp_wave(world, 1, 2.9, 1));
    sail = holm_pose_scaled(sail, glms_vec3_broadcast(kite->placing.scale));
    holm_show_bone(world, kite->bone, &sail);
    show_lines(kite, world, &sail, aloft);
}

const HolmKind kite_kind = {
    .name = "kite",
    .doc = "A kite on a peg. It flies downwind, climbs in a gust, and comes down in a calm or in rain.",
    HOLM_KIND_STATE(Kite, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
};
