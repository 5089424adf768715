// A lantern on a chain. The gust shoves it downwind and a spring brings it back through rest, so it trails the grass.
#include "parts/props/lantern.h"

// A lean is a vector on the ground: which way a hanging thing has swung, and by how many degrees.
typedef struct Pendulum {
    HolmSpring x, z;
    vec2s rest; // The lean that it was drawn toward at the end of the last step.
} Pendulum;

typedef struct Lantern {
    HolmPlacing placing;
    float reach, brightness, flicker;
    vec3s color;
    float gust, swing;
    LanternMounts mounts;
    int first_bone;
    Pendulum chain, lamp;
} Lantern;

// No lean reaches this many degrees, which keeps the lamp clear of its post and brace.
#define WIDEST_SWING 36.0f

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Lantern),
    HOLM_DIAL_NUMBER(Lantern, reach, "How far its light carries, at a scale of 1.", .unit = "m", .value = 8.5f,
                     .max = 30),
    HOLM_DIAL_COLOR(Lantern, color, "Of its light and its panes.", .hex = 0xffa034, .regrows = true),
    HOLM_DIAL_NUMBER(Lantern, brightness, "How strongly it lights what is round it.", .value = 1, .max = 3),
    HOLM_DIAL_NUMBER(Lantern, flicker, "How much its flame wavers.", .value = 0.3f, .max = 1),
    HOLM_GAUGE(Lantern, gust, "How much of the gust is where it hangs.", .max = 1),
    HOLM_GAUGE(Lantern, swing, "How far it has swung; positive is downwind.", .unit = "°", .min = -WIDEST_SWING,
               .max = WIDEST_SWING),
};

static const float footing_radius = 0.5f, claimed_radius = 1.25f, grass_left = 0.25f;
static const float hanging_reach = 2.6f; // From the post's top to the farthest that anything swings.

static const float gust_lean = 18, idle_lean = 1.8f, idle_twist = 12; // Degrees, in a wind of 1.
static const float quiet_lean = 7;
static const float chain_stiffness = 10, chain_damping = 1;
static const float lamp_stiffness = 70, lamp_damping = 7;  // The lamp rocks on the chain's end, a little behind it.
static const float nudge_speed = 60, fastest_nudge = 120;  // Degrees a second.
static const float pennant_lean = 16, pennant_ripple = 22; // Degrees at each row.

// The pool is the light on the ground; the core is a tight, whiter halo over the panes.
static const float pool_strength = 2.7f, twilight_share = 0.22f;
static const float halo_radius = 2.2f, halo_strength = 0.52f, core_radius = 0.5f, core_strength = 0.35f;

static void claim(void *self, HolmWorld *world) {
    const Lantern *lantern = self;
    holm_claim(world, lantern->placing.at, claimed_radius * lantern->placing.scale);
}

static void grow(void *self, HolmWorld *world) {
    Lantern *lantern = self;
    float scale = lantern->placing.scale;
    lantern->mounts = lantern_add_body(world, &lantern->placing);
    lantern->first_bone = holm_add_bones(world, BONE_COUNT, lantern->mounts.top, hanging_reach * scale);
    lantern_add_hanging(world, lantern->first_bone, lantern->color);
    holm_clear_grass(world, lantern->placing.at, footing_radius * scale, grass_left);
    holm_offer_perch(world, &(HolmPerch){.type = HOLM_ROOST, .at = lantern->mounts.roost});

    // The post and the lamp, both generous, so that a finger finds them from afar.
    vec3s hook = lantern->mounts.hook, down = holm_v3(0, -scale, 0);
    holm_add_obstacle(world, holm_on_ground(world, lantern->placing.at), lantern->mounts.top, 0.2f * scale);
    holm_add_obstacle(world, holm_along(hook, down, 0.4f), holm_along(hook, down, 0.85f), 0.36f * scale);
}

typedef enum Voice { IDLE_X, IDLE_Z, TWIST, RIPPLE, BILLOW, FLAME_SLOW, FLAME_QUICK, FLAME_FLUTTER } Voice;

// A wave from -1 to 1. Each lantern has its own pace and start for each `voice`, so neighbours never move in step.
static float wave(const HolmWorld *world, Voice voice, double period, float lag) {
    uint32_t seed = holm_hash(holm_seed(world), voice);
    float phase = holm_phase(world, period * holm_mix(0.9f, 1.1f, holm_chance(seed, 0)));
    return holm_sin(phase + HOLM_TAU * holm_chance(seed, 1) - lag);
}

// It is pulled toward the mean of the step's two ends, so that the frame rate does not shift the swing in time.
static void swing_toward(Pendulum *pendulum, vec2s rest, float stiffness, float damping, float dt) {
    vec2s mean = glms_vec2_lerp(pendulum->rest, rest, 0.5f);
    holm_spring_step(&pendulum->x, mean.x, stiffness, damping, dt);
    holm_spring_step(&pendulum->z, mean.y, stiffness, damping, dt);
    pendulum->rest = rest;
}

static vec2s free_lean(const Pendulum *pendulum) {
    return holm_v2(pendulum->x.value, pendulum->z.value);
}

// Short vectors come through nearly whole, and long ones ease toward the limit without ever striking it.
static vec2s eased_within(vec2s vector, float limit) {
    return glms_vec2_scale(vector, limit / sqrtf(limit * limit + glms_vec2_norm2(vector)));
}

static vec2s lean_of(const Pendulum *pendulum) {
    return eased_within(free_lean(pendulum), WIDEST_SWING);
}

static bool is_rising(const Pendulum *pendulum) {
    return pendulum->x.value * pendulum->x.speed + pendulum->z.value * pendulum->z.speed > 0;
}

static void step(void *self, HolmWorld *world, float dt) {
    Lantern *lantern = self;
    const HolmWind *wind = holm_wind(world);
    lantern->gust = holm_gust_at(world, holm_xz(lantern->mounts.hook));
    vec2s idle = glms_vec2_scale(holm_v2(wave(world, IDLE_X, 3.4, 0), wave(world, IDLE_Z, 2.9, 0)), idle_lean);
    vec2s push = glms_vec2_add(idle, glms_vec2_scale(wind->direction, lantern->gust * gust_lean));
    bool was_rising = is_rising(&lantern->chain);
    swing_toward(&lantern->chain, glms_vec2_scale(push, wind->strength), chain_stiffness, chain_damping, dt);
    swing_toward(&lantern->lamp, free_lean(&lantern->chain), lamp_stiffness, lamp_damping, dt);
    // The links shift at the end of each wide swing.
    float lean = glms_vec2_norm(lean_of(&lantern->chain));
    if (was_rising && !is_rising(&lantern->chain) && lean > quiet_lean)
        holm_sound_event(world, HOLM_SOUND_CLINK, lantern->mounts.hook, lean / WIDEST_SWING, 0);
    lantern->swing = glms_vec2_dot(lean_of(&lantern->chain), wind->direction);
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    holm_sound_event(world, HOLM_SOUND_CLINK, at, 1, -2);
    Pendulum *chain = &((Lantern *)self)->chain;
    vec2s nudge = glms_vec2_scale(glms_vec2_normalize(holm_xz(direction)), nudge_speed);
    vec2s speed = eased_within(glms_vec2_add(holm_v2(chain->x.speed, chain->z.speed), nudge), fastest_nudge);
    chain->x.speed = speed.x;
    chain->z.speed = speed.y;
}

static HolmPose hung_from(const Lantern *lantern, vec3s pivot, vec2s lean, float twist) {
    HolmPose pose = holm_pose_turned(holm_pose_at(pivot), holm_v3(-lean.y, 0, lean.x), glms_vec2_norm(lean));
    pose = holm_pose_turned(pose, holm_v3(0, 1, 0), twist - lantern->placing.turn);
    return holm_pose_scaled(pose, glms_vec3_broadcast(lantern->placing.scale));
}

// Returns the lamp's pose.
static HolmPose show_chain(const Lantern *lantern, HolmWorld *world) {
    float twist = idle_twist * holm_wind(world)->strength * wave(world, TWIST, 7, 0);
    vec3s pivot = lantern->mounts.hook;
    HolmPose pose;
    for (int bone = 0; bone <= LAMP_BONE; bone++) {
        float down = (float)bone / LAMP_BONE;
        vec2s lean = glms_vec2_lerp(lean_of(&lantern->chain), lean_of(&lantern->lamp), down * down);
        pose = hung_from(lantern, pivot, lean, twist * down);
        holm_show_bone(world, lantern->first_bone + bone, &pose);
        pivot = holm_pose_point(&pose, holm_v3(0, -link_pitch, 0));
    }
    return pose;
}

// It bends only about the arm, so no wind can wrap it round the post.
static void show_pennant(const Lantern *lantern, HolmWorld *world) {
    HolmPose pose = lantern->mounts.pennant;
    vec2s wind = holm_wind_at(world, holm_xz(pose.at));
    float billow = -pennant_lean * glms_vec2_dot(eased_within(wind, 1.5f), glms_vec2_normalize(holm_xz(pose.z)));
    float ripple = pennant_ripple * glms_vec2_norm(eased_within(wind, 1));
    for (int row = 0; row < PENNANT_ROWS; row++) {
        float lag = 1.3f * (float)row, flap = wave(world, RIPPLE, 0.8, lag) + 0.6f * wave(world, BILLOW, 2.1, lag);
        // A row's twist is not handed down, as the next bend would then carry the cloth along the arm.
        HolmPose twisted = holm_pose_turned(pose, holm_v3(0, 1, 0), 0.6f * (float)row * ripple * flap);
        holm_show_bone(world, lantern->first_bone + PENNANT_BONE + row, &twisted);
        pose = holm_pose_turned(pose, holm_v3(1, 0, 0), billow + ripple * flap);
        pose = holm_pose_moved(pose, holm_v3(0, -pennant_pitch, 0));
    }
}

// 1 on average.
static float flame_power(const Lantern *lantern, const HolmWorld *world) {
    float waver = 0.2f * wave(world, FLAME_SLOW, 1.9, 0) + 0.14f * wave(world, FLAME_QUICK, 0.53, 0) +
                  0.08f * wave(world, FLAME_FLUTTER, 0.19, 0);
    return 1 + lantern->flicker * waver;
}

static void show_light(const Lantern *lantern, HolmWorld *world, const HolmPose *lamp) {
    const HolmClock *clock = holm_clock(world);
    float scale = lantern->placing.scale, power = clock->lamps * lantern->brightness * flame_power(lantern, world);
    // Lamps are lit before sunset, when their full light on top of the sun's would burn the ground out.
    float pool = pool_strength * holm_mix(twilight_share, 1, clock->moods[HOLM_NIGHT]);
    // The roof throws the light downward. Shining from under the lamp does the same, and spares the arm from glare.
    vec3s source = holm_pose_point(lamp, holm_v3(0, -1.8f * flame_drop, 0));
    holm_show_lamp(world, source, glms_vec3_scale(lantern->color, power * pool), lantern->reach * scale);

    vec3s flame = holm_pose_point(lamp, holm_v3(0, -flame_drop, 0));
    vec3s core = glms_vec3_lerp(lantern->color, holm_v3(1, 1, 1), 0.4f);
    holm_show_glow(world, flame, halo_radius * scale, glms_vec3_scale(lantern->color, power * halo_strength));
    holm_show_glow(world, flame, core_radius * scale, glms_vec3_scale(core, power * core_strength));
}

static void show(const void *self, HolmWorld *world) {
    const Lantern *lantern = self;
    HolmPose lamp = show_chain(lantern, world);
    show_pennant(lantern, world);
    show_light(lantern, world, &lamp);
}

const HolmKind lantern_kind = {
    .name = "lantern",
    .doc = "A lamp post whose lantern swings in the gusts and lights the ground after dark. Its arm points east.",
    HOLM_KIND_STATE(Lantern, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
