// The walker's pose. The gait plants its feet; the hips ride over them, and all else follows the hips on springs.
#include "parts/visitor/walker.h"

static const float hip_width = 0.075f, standing_hips = 0.44f, stance_width = 0.08f;
static const vec3s up = {{0, 1, 0}}, across = {{1, 0, 0}}, ahead = {{0, 0, 1}};
static const float walk_sinks = 0.045f, run_sinks = 0.06f, run_rises = 0.075f;
static const float blink_every = 3.7f, blink_seconds = 0.16f, glance_every = 2.9f, widest_glance = 50;

static float sign_of(int side) {
    return side ? -1 : 1;
}

static HolmLegs legs_of(float running) {
    HolmLegs legs = {.count = 2,
                     .stride = holm_mix(0.44f, 0.46f, running),
                     .lift = holm_mix(0.06f, 0.17f, running),
                     .longest_step = 0.32f,
                     .flight = running > 0.1f ? 0.46f * holm_min(running, 1) : 0};
    for (int side = 0; side < 2; side++)
        legs.limbs[side] = (HolmLimb){holm_v3(sign_of(side) * hip_width, 0, 0),
                                      holm_v3(sign_of(side) * stance_width, ankle_height - standing_hips, 0),
                                      ahead,
                                      thigh_length,
                                      shin_length,
                                      .least_bend = 2,
                                      .most_bend = 140,
                                      .sweep = 85};
    return legs;
}

static HolmPose upright_pose(const Walker *walker) {
    return holm_pose_turned(holm_pose_at(holm_v3(walker->place.x, 0, walker->place.y)), up, walker->facing.value);
}

void walker_stand(Walker *walker, const HolmWorld *world) {
    HolmLegs legs = legs_of(0);
    HolmPose pose = upright_pose(walker);
    holm_gait_stand(&walker->gait, &legs, world, &pose);
    walker->boot_facing[0] = walker->boot_facing[1] = walker->facing.value;
    walker->hips = standing_hips;
}

static void follow(HolmSpring *spring, float rest, float rate, float dt) {
    holm_spring_step(spring, rest, rate * rate, 2 * rate, dt);
}

// Walking, the hips are lowest as a foot lands; running, they are highest just before.
static HolmPose place_hips(Walker *walker, const HolmWorld *world, const HolmLegs *legs, float stride, float dt) {
    float running = walker->running.value, going = holm_smooth(0.1f, 1.2f, walker->pace);
    float turn = walker->gait.progress * HOLM_TAU, breath = holm_sin(holm_phase(world, 3.4));
    float walk = -walk_sinks * (0.65f + 0.35f * holm_cos(turn)),
          run = -run_sinks + run_rises * (0.5f - 0.5f * holm_sin(turn));
    float wanted = standing_hips + holm_mix(0.004f * (breath - 1), holm_mix(walk, run, running), going);
    walker->hips = holm_mix(walker->hips, wanted, -expm1f(-40 * dt));

    HolmPose hips = upright_pose(walker);
    float ground = holm_ground_height(world, hips.at.x, hips.at.z), reach = (thigh_length + shin_length) * 0.995f;
    hips.at.y = ground + walker->hips;
    hips = holm_pose_turned(hips, up, stride * 7);
    hips = holm_pose_turned(hips, across, walker->lean.value + breath * 0.7f);
    hips = holm_pose_turned(hips, ahead,
                            walker->bank.value + holm_sin(turn / 2) * sign_of(walker->gait.group) * 3 * going);
    // It crouches as far as it must to keep a planted foot where it is.
    for (int side = 0; side < 2; side++) {
        const HolmFoot *foot = &walker->gait.feet[side];
        vec3s root = holm_pose_point(&hips, legs->limbs[side].root);
        float aside = glms_vec2_distance(holm_xz(root), holm_xz(foot->at));
        float highest = foot->at.y + ankle_height + sqrtf(holm_max(reach * reach - aside * aside, 0.02f));
        if (foot->is_down) hips.at.y -= holm_max(root.y - highest, 0);
    }
    walker->hips = hips.at.y - ground;
    return hips;
}

static void pose_leg(Walker *walker, const HolmLimb *limb, int side, float dt) {
    const HolmFoot *foot = &walker->gait.feet[side];
    HolmPose *bones = &walker->bones[LEG_BONES + 3 * side];
    holm_limb_reach(limb, &walker->bones[BODY_BONE], holm_along(foot->at, up, ankle_height), bones);
    // A boot turns only in the air, where it leaves toe down and arrives heel first.
    float *facing = &walker->boot_facing[side], swung = foot->is_down ? 0 : foot->swung;
    if (!foot->is_down) *facing = holm_mix(*facing, walker->facing.value, -expm1f(-25 * dt));
    float roll = holm_sin(swung * HOLM_TAU) * holm_mix(1.4f, 0.6f, swung) * holm_min(walker->pace * 17, 50);
    HolmPose ankle = holm_pose_at(holm_along(bones[1].at, bones[1].y, shin_length));
    bones[2] = holm_pose_turned(holm_pose_turned(ankle, up, *facing + sign_of(side) * 9), across, roll);
}

static void pose_arm(Walker *walker, const HolmWorld *world, int side, float stride) {
    float sign = sign_of(side), swing = stride * sign, running = walker->running.value;
    HolmLimb arm = {holm_v3(sign * 0.115f, 0.255f, 0),
                    holm_v3(sign * 0.3f, 0.2f, 0.06f),
                    holm_v3(sign * 0.6f, -0.4f, -1),
                    upper_arm_length,
                    forearm_length,
                    .least_bend = 8,
                    .most_bend = 130,
                    .sweep = 150};
    vec3s hand = glms_vec3_lerp(holm_v3(sign * 0.225f, 0.045f + 0.03f * swing * swing, 0.03f + 0.14f * swing),
                                holm_v3(sign * 0.22f, 0.15f + 0.05f * swing, 0.05f + 0.15f * swing), running);
    vec3s raised = holm_v3(-0.3f - 0.045f * holm_sin(holm_phase(world, 0.42)), 0.41f, 0.09f);
    if (side) hand = glms_vec3_lerp(hand, raised, walker->waving.value);
    const HolmPose *body = &walker->bones[BODY_BONE];
    holm_limb_reach(&arm, body, holm_pose_point(body, hand), &walker->bones[ARM_BONES + 2 * side]);
}

// Left alone, it looks about, and now and then at a visitor who is in front of it.
static vec2s wanted_glance(const Walker *walker, HolmWorld *world) {
    if (walker->idle_for == 0)
        return holm_v2(holm_clamp(walker->wanted_facing - walker->facing.value, -35, 35), -walker->lean.value * 0.7f);
    uint32_t whim = (uint32_t)(walker->idle_for / glance_every), seed = holm_seed(world);
    vec3s sight = glms_vec3_sub(holm_viewer(world)->eye, walker->bones[HEAD_BONE].at);
    float bearing = remainderf(atan2f(sight.x, sight.z) / HOLM_DEGREE - walker->facing.value, 360);
    if (fabsf(bearing) < widest_glance && (whim % 2 == 0 || walker->wave_left > 0)) return holm_v2(bearing * 0.8f, -7);
    if (whim == 0) return holm_v2(0, 0);
    return holm_v2(widest_glance * (2 * holm_chance(seed, whim) - 1), holm_mix(-18, 4, holm_chance(seed + 1, whim)));
}

static void pose_head(Walker *walker, HolmWorld *world, float stride, float dt) {
    vec2s glance = wanted_glance(walker, world);
    follow(&walker->glance, glance.x, 7, dt);
    follow(&walker->nod, glance.y, 7, dt);
    HolmPose head =
        holm_pose_turned(holm_pose_moved(walker->bones[BODY_BONE], neck), up, walker->glance.value - stride * 6);
    head = holm_pose_turned(holm_pose_turned(head, across, walker->nod.value), ahead,
                            walker->waving.value * -9 - walker->glance.value * 0.1f);
    walker->bones[HEAD_BONE] = head;
    float blink = holm_phase(world, blink_every) / HOLM_TAU * blink_every / blink_seconds - 9;
    walker->bones[EYES_BONE] = holm_pose_scaled(holm_pose_moved(head, holm_v3(0, eye_level, 0)),
                                                holm_v3(1, holm_clamp(fabsf(2 * blink - 1), 0.12f, 1), 1));
    walker->bones[HAT_BONE] = holm_pose_turned(holm_pose_moved(head, hat_seat), across, walker->bounce.value * -0.5f);
}

void walker_pose(Walker *walker, HolmWorld *world, float dt) {
    walker->wanted_facing = walker->facing.value + remainderf(walker->wanted_facing - walker->facing.value, 360);
    walker->idle_for = walker->pace > 0.2f ? 0 : walker->idle_for + dt;
    walker->wave_left = walker->pace > 0.2f ? 0 : walker->wave_left - dt;
    follow(&walker->facing, walker->wanted_facing, 14, dt);
    follow(&walker->running, holm_smooth(1.8f, 3.2f, walker->pace), 22, dt);
    follow(&walker->waving, (float)(walker->wave_left > 0), 11, dt);
    follow(&walker->lean, walker->pace * 3.6f, 9, dt);
    follow(&walker->bank, holm_clamp(walker->facing.speed * walker->pace * -0.018f, -12, 12), 10, dt);

    HolmLegs legs = legs_of(walker->running.value);
    HolmPose upright = upright_pose(walker);
    holm_gait_step(&walker->gait, &legs, world, &upright, dt);
    // Each footfall jolts the pack and the hat.
    const HolmFoot *feet = walker->gait.feet;
    if (feet[0].landed || feet[1].landed) walker->bounce.speed += 45 * walker->pace;
    holm_spring_step(&walker->bounce, 0, 330, 13, dt);

    // From -1 to 1: how far the right foot is ahead of the left.
    float stride =
        holm_clamp(glms_vec3_dot(glms_vec3_sub(feet[1].at, feet[0].at), upright.z) / legs.stride, -1.2f, 1.2f);
    HolmPose body = walker->bones[BODY_BONE] = place_hips(walker, world, &legs, stride, dt);
    walker->bones[PACK_BONE] = holm_pose_turned(holm_pose_moved(body, pack_hook), across, walker->bounce.value);
    for (int side = 0; side < 2; side++) {
        pose_leg(walker, &legs.limbs[side], side, dt);
        pose_arm(walker, world, side, stride);
    }
    pose_head(walker, world, stride, dt);
}
