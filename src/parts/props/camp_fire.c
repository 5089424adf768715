// A campfire that knows when it is wet. Rain soaks the wood, wet wood burns low, and the heat outlasts the flame; the
// smoke and the steam follow from those.
#include "parts/props/camp_fire.h"

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Campfire),
    HOLM_DIAL_NUMBER(Campfire, reach, "How far its light carries, at a scale of 1.", .unit = "m", .value = 8, .min = 2,
                     .max = 30),
    HOLM_DIAL_TOGGLE(Campfire, kettle, "Whether a kettle hangs by it.", .value = 1, .regrows = true),
    HOLM_GAUGE(Campfire, flame, "How high it burns.", .max = 1),
    HOLM_GAUGE(Campfire, smoke, "How thickly it smokes.", .max = 1),
    HOLM_GAUGE(Campfire, steam, "How thickly it steams.", .max = 1),
    HOLM_GAUGE(Campfire, wetness, "How wet its wood is.", .max = 1),
    HOLM_GAUGE(Campfire, heat, "How hot its wood is.", .max = 1),
    HOLM_GAUGE(Campfire, flare, "What is left of the last poke.", .max = 1),
};

// Shares of the way, each second.
static const float soaking = 0.034f, air_drying = 0.013f, heat_drying = 0.006f;
static const float heating = 0.15f, air_cooling = 0.008f, wet_cooling = 0.016f;
static const float draught_catching_up = 2.5f;

static const float too_wet_to_burn = 0.68f, too_cool_to_smoke = 0.35f, thin_plume = 0.2f;
static const float below_cold = 0.25f; // Heat falls toward less than none, so that it does run out.
static const float flare_time = 1.6f;

static const float ring_radius = 0.62f, trodden_radius = 1.5f, claimed_radius = 2.2f;
static const uint32_t stone_hexes[] = {0xb8a08c, 0x84849c, 0x9c8888}, earth_hex = 0xc09462;
enum { CHAR = 0x463440, ASH = 0x5c4c54, ENAMEL = 0x28508c };

static const CampPiece kettle[] = {
    {CAMP_POLE, CAMP_WOOD, {{1.15f, -0.1f, -0.28f}}, {{1.08f, 1.42f, -0.26f}}, 0.045f, 0.06f},    // A stake,
    {CAMP_POLE, CAMP_WOOD, {{1.35f, 0.98f, -0.28f}}, {{0.55f, 1.3f, -0.08f}}, 0.034f, -0.04f},    // its arm,
    {CAMP_COIL, CAMP_ROPE, {{1.13f, 1.03f, -0.25f}}, {{1.12f, 1.17f, -0.25f}}, 0.07f, 0},         // lashed on.
    {CAMP_CORD, CAMP_IRON, {{0.65f, 1.27f, -0.105f}}, {{0.65f, 0.98f, -0.105f}}, 0.012f, 0},      // The hook,
    {CAMP_CORD, CAMP_IRON, {{0.52f, 0.76f, -0.105f}}, {{0.78f, 0.76f, -0.105f}}, 0.014f, -0.23f}, // handle,
    {CAMP_POT, ENAMEL, {{0.65f, 0.56f, -0.105f}}, {{0.65f, 0.83f, -0.105f}}, 0.18f, 0},           // body,
    {CAMP_POLE, ENAMEL, {{0.76f, 0.64f, -0.06f}}, {{0.93f, 0.8f, 0.02f}}, 0.036f, 0.03f},         // spout
    {CAMP_ROLL, CAMP_BRASS, {{0.65f, 0.82f, -0.105f}}, {{0.65f, 0.87f, -0.105f}}, 0.03f, 0},      // and knob.
};

static const CampSolid solids[] = {{{{0, 0, 0}}, {{0, 0.4f, 0}}, 0.75f},
                                   {{{1.15f, 0, -0.28f}}, {{1.13f, 1.4f, -0.26f}}, 0.1f}};

static void claim(void *self, HolmWorld *world) {
    const Campfire *fire = self;
    camp_claim(world, &fire->placing, claimed_radius);
}

static void add_stones(HolmMesh *mesh, HolmRandom *random) {
    enum { STONES = 11 };
    for (int i = 0; i < STONES; i++) {
        float radius = holm_random(random, 0.13f, 0.23f), height = radius * holm_random(random, 0.7f, 1.2f);
        float lean = holm_random(random, -0.1f, 0.1f);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360.0f / STONES);
        CAMP_ADD_PIECE(mesh, CAMP_STONE, stone_hexes[i % 3], {{ring_radius - lean, -0.1f, 0}},
                       {{ring_radius + lean, height, lean / 2}}, radius, 0);
    }
    CAMP_ADD_PIECE(mesh, CAMP_CAP, ASH, {{0, 0, 0}}, {{0, 0.09f, 0}}, ring_radius, 0);
}

// Each leans on the rest, and is charred from where it enters the flame.
static void add_logs(HolmMesh *mesh, HolmRandom *random) {
    enum { LOGS = 5 };
    for (int i = 0; i < LOGS; i++) {
        float radius = holm_random(random, 0.06f, 0.08f), top = holm_random(random, 0.28f, 0.42f);
        vec3s foot = holm_v3(0.47f, 0.1f, 0), head = holm_v3(0.02f, top, 0.07f);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360.0f / LOGS);
        CAMP_ADD_PIECE(mesh, CAMP_LOG, CAMP_BARK, foot, glms_vec3_lerp(foot, head, 0.4f), radius, 0);
        CAMP_ADD_PIECE(mesh, CAMP_POLE, CHAR, glms_vec3_lerp(foot, head, 0.3f), head, radius * 0.95f, 0);
    }
}

static void grow(void *self, HolmWorld *world) {
    Campfire *fire = self;
    if (!fire->is_laid) fire->heat = 1;
    fire->is_laid = true;
    HolmRandom random = {holm_seed(world)};
    CampSite site = camp_begin(world, &fire->placing);
    fire->hearth = site.pose.at;
    if (fire->kettle) camp_add_pieces(site.mesh, kettle, HOLM_COUNT(kettle));
    add_stones(site.mesh, &random);
    add_logs(site.mesh, &random);
    camp_settle(&site, solids, 1 + fire->kettle);
    campfire_add_flame(fire, world, site.mesh);
    holm_clear_grass(world, site.at, 0.8f * trodden_radius * site.scale, 0);
    // A stain fades from its middle, so it takes several to make bare earth with an edge.
    for (int i = 0; i < 3; i++) holm_stain(world, site.at, 1.5f * trodden_radius * site.scale, holm_hex(earth_hex), 1);
    holm_keep_dry(world, site.at, (ring_radius + 0.3f) * site.scale);
}

static void burn(Campfire *fire, float rain, float dt) {
    // Most of a drizzle boils off in the flame before it lands.
    float wetting = soaking * rain * holm_mix(0.6f, 1, rain) * (1 - fire->wetness);
    float drying = (air_drying * (1 - rain) + heat_drying * fire->heat) * fire->wetness;
    fire->wetness += (wetting - drying) * dt;
    // An ember always lives on under the ash, so wood that is dry enough catches again.
    fire->flame = holm_smooth(too_wet_to_burn, 0.05f, fire->wetness);

    float fed = holm_smooth(0, 0.25f, fire->flame);
    float cooling = (air_cooling + wet_cooling * fire->wetness) * (fire->heat + below_cold);
    fire->heat = holm_max(fire->heat + holm_mix(-cooling, heating * (1 - fire->heat), fed) * dt, 0);

    // Hot wood smoulders. Once it is too cool for that, it is still hot enough to boil the water in it.
    float smoulder = holm_smooth(too_cool_to_smoke, 0.75f, fire->heat);
    fire->smoke = holm_mix(smoulder, thin_plume, holm_smooth(0, 0.8f, fire->flame));
    fire->steam =
        (1 - smoulder) * holm_smooth(0, too_cool_to_smoke, fire->heat) * holm_smooth(0.55f, 0.85f, fire->wetness);
}

static void step(void *self, HolmWorld *world, float dt) {
    Campfire *fire = self;
    burn(fire, holm_weather(world)->rain, dt);
    fire->flare = holm_max(fire->flare - dt / flare_time, 0);
    vec2s wind = holm_wind_at(world, holm_xz(fire->hearth));
    fire->draught = glms_vec3_lerp(fire->draught, holm_v3(wind.x, 0, wind.y), draught_catching_up * dt);
    float spitting = holm_weather(world)->rain * fire->heat * 0.3f;
    holm_sound_level(world, HOLM_VOICE_CRACKLE, fire->hearth, fire->placing.scale,
                     fire->flame + fire->flare * fire->heat);
    holm_sound_level(world, HOLM_VOICE_HISS, fire->hearth, fire->placing.scale, holm_max(fire->steam, spitting));
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)direction;
    ((Campfire *)self)->flare = 1;
    holm_sound_event(world, HOLM_SOUND_THUD, at, 0.4f, 7);
}

const HolmKind campfire_kind = {
    .name = "campfire",
    .doc = "A fire in a ring of stones. Rain slowly puts it out, and it comes back as the wood dries. A click pokes "
           "it. Left at 0, 0, it and the rest of the camp move off any path, water or steep ground there.",
    HOLM_KIND_STATE(Campfire, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = campfire_show,
    .touch = touch,
};
