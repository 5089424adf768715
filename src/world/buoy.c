// What floats, and where there is water for it.
#include "holm_kind.h"

// Buoyancy grows with how deep a body sits and balances gravity at its waterline, so the two together are a spring.
static const float buoyancy = 7, damping = 1.7f;
// Its weight makes it slow to feel the tide: it trails by the second of these over the first, in seconds.
static const float feel_stiffness = 3, feel_damping = 3.6f;
static const float tip_stiffness = 11, tip_damping = 1.8f;
static const float dunk_speed = 1.3f, tip_speed = 0.7f;
static const float bob = 0.025f;            // Metres.
static const float pitch_per_roll = 0.006f; // A slope for each degree.
static const float yaw_per_roam = 30;       // Degrees for each metre.
static const float cushion = 0.03f;         // It begins to settle this far above the bed.

typedef enum Voice { ROAM_X, ROAM_Z, YAW, ROLL, PITCH, BOB } Voice;

float holm_swell(const HolmWorld *world, uint32_t seed, double period) {
    static const struct { float period, weight; } layers[] = {{1, 0.55f}, {2.37f, 0.33f}, {0.43f, 0.12f}};
    float sum = 0;
    for (uint32_t i = 0; i < HOLM_COUNT(layers); i++) {
        float phase = holm_phase(world, period * layers[i].period * holm_mix(0.85f, 1.15f, holm_chance(seed, i)));
        sum += layers[i].weight * holm_sin(phase + HOLM_TAU * holm_chance(seed, i + 8));
    }
    return sum;
}

static float swell(const HolmBuoy *buoy, const HolmWorld *world, Voice voice, double period) {
    return holm_swell(world, holm_hash(buoy->seed, voice), period);
}

// The height of its waterline when its keel is on the ground.
static float aground_at(const HolmBuoy *buoy, const HolmWorld *world, vec2s at) {
    return holm_on_ground(world, at).y + buoy->draft * buoy->scale;
}

// The greater of the two, with the corner rounded so that grounding is no jolt.
static float kept_above(float height, float bed) {
    float near = holm_max(cushion - fabsf(height - bed), 0);
    return holm_max(height, bed) + near * near / (4 * cushion);
}

static void step_heave(HolmBuoy *buoy, const HolmWorld *world, float level, float afloat, float dt) {
    if (!buoy->launched) buoy->felt.value = buoy->heave.value = level;
    buoy->launched = true;
    holm_spring_step(&buoy->felt, level, feel_stiffness, feel_damping, dt);
    float rest = buoy->felt.value + bob * afloat * swell(buoy, world, BOB, 4.3);
    holm_spring_step(&buoy->heave, rest, buoyancy, damping, dt);
    holm_spring_step(&buoy->tip, 0, tip_stiffness, tip_damping, dt);
}

void holm_buoy_step(HolmBuoy *buoy, const HolmWorld *world, float dt) {
    float bed = aground_at(buoy, world, buoy->home), scale = buoy->scale;
    float level = holm_max(holm_water_height(world, buoy->home.x, buoy->home.y), bed);
    float afloat = holm_smooth(0, 0.2f, (buoy->launched ? buoy->felt.value : level) - bed), roam = buoy->roam * afloat;
    step_heave(buoy, world, level, afloat, dt);

    vec2s stray = holm_v2(swell(buoy, world, ROAM_X, 23), swell(buoy, world, ROAM_Z, 19));
    vec2s at = glms_vec2_muladds(stray, roam * scale, buoy->home);
    float yaw = yaw_per_roam * HOLM_DEGREE * roam * swell(buoy, world, YAW, 17);
    vec2s along = glms_vec2_normalize(glms_vec2_muladds(holm_v2(-buoy->along.y, buoy->along.x), yaw, buoy->along));

    // Each end meets the bed by itself, so on a beach it comes to lie along the slope.
    float middle = kept_above(buoy->heave.value, level - buoy->freeboard * scale), ends[2];
    float slope = afloat * (buoy->rocking * pitch_per_roll * swell(buoy, world, PITCH, 5.3) + buoy->tip.value);
    float arm = 0.7f * buoy->half_length * scale;
    for (int i = 0; i < 2; i++) {
        float out = i ? arm : -arm;
        ends[i] = kept_above(middle + slope * out, aground_at(buoy, world, glms_vec2_muladds(along, out, at)));
    }
    HolmPose pose = {.x = glms_vec3_normalize(holm_v3(along.x, (ends[1] - ends[0]) / (2 * arm), along.y)),
                     .z = holm_v3(-along.y, 0, along.x),
                     .at = holm_v3(at.x, (ends[0] + ends[1]) / 2 - cushion * (1 - afloat), at.y)};
    pose.y = glms_vec3_cross(pose.z, pose.x);
    buoy->roll = holm_mix(buoy->heel, buoy->rocking * swell(buoy, world, ROLL, 6.1), afloat);
    buoy->pose = holm_pose_scaled(holm_pose_turned(pose, holm_v3(1, 0, 0), buoy->roll), glms_vec3_broadcast(scale));
}

void holm_buoy_dunk(HolmBuoy *buoy, vec3s at) {
    float out = glms_vec2_dot(glms_vec2_sub(holm_xz(at), buoy->home), buoy->along) / (buoy->half_length * buoy->scale);
    // Set and not added, so that no flurry of clicks can fling it.
    buoy->heave.speed = -dunk_speed * buoy->scale;
    buoy->tip.speed = -tip_speed * holm_clamp(out, -1, 1);
}

vec2s holm_find_shore(HolmWorld *world, float height, float aside, float room) {
    enum { HALF = 64 };
    const float per_height = 40, per_aside = 0.6f, per_ahead = 0.3f, per_crowding = 8; // Costs, for each metre amiss.
    const HolmViewer *viewer = holm_viewer(world);
    vec2s eye = holm_xz(viewer->opening_eye), view = glms_vec2_sub(holm_xz(viewer->opening_target), eye);
    vec2s forward = glms_vec2_normalize(view), best = {0};
    float mean = holm_tide(world)->mean, pitch = holm_land(world)->radius / HALF, least = INFINITY;
    float wanted = glms_vec2_norm(view) * (mean > -INFINITY ? 0.6f : 1.1f);
    for (int row = -HALF; row <= HALF; row++) {
        for (int column = -HALF; column <= HALF; column++) {
            vec2s at = holm_v2((float)column * pitch, (float)row * pitch), seen = glms_vec2_sub(at, eye);
            float ahead = glms_vec2_dot(seen, forward), right = glms_vec2_cross(forward, seen);
            float cost = per_aside * fabsf(right - aside * ahead) + per_ahead * fabsf(ahead - wanted) +
                         per_crowding * holm_max(room - holm_room_at(world, at), 0);
            if (mean > -INFINITY)
                cost += per_height * (fabsf(holm_on_ground(world, at).y - mean - height) +
                                      holm_max(holm_margins_at(world, at).to_sand + 0.1f, 0));
            if (cost < least) least = cost, best = at;
        }
    }
    return best;
}
