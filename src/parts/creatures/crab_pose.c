// How the crab holds itself: its body on its feet, its claws, and its eyes.
#include "parts/creatures/crab.h"

#define LEG(side, hip_x, hip_z, foot_x, foot_z)                                                                        \
    {                                                                                                                  \
        {{(side) * (hip_x), 0, hip_z}}, {{(side) * (foot_x), -0.18f, foot_z}}, {{0, 1, 0}}, thigh_length, shin_length, \
            12, 155, 65                                                                                                \
    }

// In order round the body, which makes each group a tripod.
const HolmLegs crab_legs = {
    .count = LEG_COUNT,
    .limbs = {LEG(1, 0.26f, 0.06f, 0.55f, 0.18f), LEG(1, 0.27f, -0.04f, 0.57f, -0.08f),
              LEG(1, 0.22f, -0.13f, 0.46f, -0.33f), LEG(-1, 0.22f, -0.13f, 0.46f, -0.33f),
              LEG(-1, 0.27f, -0.04f, 0.57f, -0.08f), LEG(-1, 0.26f, 0.06f, 0.55f, 0.18f)},
    .stride = 0.23f,
    .lift = 0.075f,
    .longest_step = 0.2f,
};

typedef enum Hold { FOLDED, READY, DIGGING, FEEDING, OPEN, SHUT, HIGH_OUT, HIGH_IN } Hold;

// In centimetres and degrees.
static const int8_t holds[][HOLD_SIZE] = {
    [FOLDED] = {42, 1, 31, 12, 8, 10},     [READY] = {44, 10, 26, 4, -12, 18}, [DIGGING] = {28, 8, 38, 125, 20, 32},
    [FEEDING] = {31, 1, 37, 10, 62, 0},    [OPEN] = {44, 12, 26, 10, -10, 44}, [SHUT] = {43, 9, 28, 20, 4, -4},
    [HIGH_OUT] = {46, 15, 21, 5, -42, 38}, [HIGH_IN] = {41, 20, 23, 5, 0, 12},
};

// Each claw goes to and fro between two holds, and springs make the motion.
typedef struct Routine {
    uint8_t holds[2][2];        // Of the big claw, then of the small one.
    float beat;                 // Seconds for each hold.
    float height[2], nod, lids; // Of the hips on each beat; degrees forward; and how far shut.
    float mouth[2];
} Routine;

static const Routine routines[] = {
    [RESTING] = {{{FOLDED, FOLDED}, {FOLDED, FOLDED}}, 1, {0.135f, 0.135f}, -5, 0.06f, {0, 0}},
    [PICKING] = {{{FOLDED, FOLDED}, {DIGGING, FEEDING}}, 0.55f, {0.14f, 0.15f}, 4, 0.25f, {0, 0.7f}},
    [SNIPPING] = {{{OPEN, SHUT}, {SHUT, OPEN}}, 0.19f, {0.18f, 0.17f}, -8, 0, {0.4f, 0.4f}},
    [WAVING] = {{{HIGH_OUT, HIGH_IN}, {FOLDED, FOLDED}}, 0.26f, {0.19f, 0.2f}, -10, 0, {1, 1}},
    [CHEERING] = {{{HIGH_IN, HIGH_OUT}, {HIGH_IN, HIGH_OUT}}, 0.2f, {0.3f, 0.14f}, -12, 0, {1.2f, 1.2f}},
    [WALKING] = {{{READY, READY}, {READY, READY}}, 1, {0.215f, 0.215f}, -4, 0, {0.3f, 0.3f}},
};

static const float blink_seconds = 0.14f, lid_open = -70, lid_shut = 34; // Degrees forward from upright.
static const float widest_gaze = 32, highest_gaze = 24, lowest_gaze = -12;
static const float waddle = 2.2f, bob = 0.012f, breath = 0.007f, claw_splay = 28, claw_sizes[2] = {1.2f, 0.88f};
static const vec3s jaw_drop = {{0, -0.036f, 0.014f}};
static const vec3s stalk_foot = {{0.105f, 0.24f, 0.12f}}, sideways = {{1, 0, 0}}, upward = {{0, 1, 0}},
                   forward = {{0, 0, 1}};

// A little under critical damping, so that things arrive with a small bounce.
static void ease(HolmSpring *spring, float rest, float pace, float dt) {
    holm_spring_step(spring, rest, pace * pace, 1.4f * pace, dt);
}

static vec3s thing_of_interest(const Crab *crab, HolmWorld *world) {
    vec3s origin, direction;
    if (holm_pointer_ray(world, &origin, &direction)) {
        // A point on the ray a little short of the crab, so that a pointer on its face meets its eye.
        float depth = glms_vec3_dot(glms_vec3_sub(crab->body.at, origin), direction);
        return holm_along(origin, direction, holm_max(depth - 2.5f * crab->scale, depth / 2));
    }
    if (crab->act == WALKING) return holm_on_ground(world, crab->route.goal);
    if (crab->act == PICKING) return holm_pose_point(&crab->body, holm_v3(-0.2f, 0, 0.7f));
    // It glances somewhere new with each blink, and mostly back at the viewer.
    float aside = holm_chance(holm_seed(world), crab->manner.blinks) * 6 - 3;
    if (crab->act == RESTING && crab->manner.blinks % 3 == 2)
        return holm_pose_point(&crab->body, holm_v3(aside, 0.6f, 2));
    return holm_viewer(world)->eye;
}

static void step_eyes(Crab *crab, HolmWorld *world, float lids, float dt) {
    CrabManner *manner = &crab->manner;
    manner->until_blink -= dt;
    if (manner->until_blink < -blink_seconds)
        manner->until_blink = holm_mix(0.2f, 5, holm_chance(holm_seed(world) + 4, ++manner->blinks));
    if (crab->act == RESTING) lids += 0.3f * holm_clock(world)->moods[HOLM_NIGHT];
    ease(&manner->lids, manner->until_blink < 0 ? 1 : lids, 45, dt);

    vec3s eyes = holm_pose_point(&crab->body, holm_v3(0, stalk_foot.y + stalk_length, stalk_foot.z));
    vec3s way = glms_vec3_divs(glms_vec3_normalize(glms_vec3_sub(thing_of_interest(crab, world), eyes)), crab->scale);
    ease(&manner->gaze[0], widest_gaze * glms_vec3_dot(way, crab->body.x), 22, dt);
    ease(&manner->gaze[1], holm_clamp(45 * glms_vec3_dot(way, crab->body.y), lowest_gaze, highest_gaze), 22, dt);
}

void crab_step_pose(Crab *crab, HolmWorld *world, float dt) {
    CrabManner *manner = &crab->manner;
    const HolmGait *gait = &crab->gait;
    const Routine *routine = &routines[crab->act];
    int beat = (int)(crab->act_time / routine->beat) % 2;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < HOLD_SIZE; i++)
            ease(&manner->holds[side][i], holds[routine->holds[side][beat]][i], i == CLAW_GAPE ? 34 : 13, dt);
    ease(&manner->height, routine->height[beat], crab->act == RESTING ? 4 : 14, dt);
    ease(&manner->nod, routine->nod, 8, dt);
    ease(&manner->mouth, routine->mouth[beat], 18, dt);
    float sidling = (crab->east.speed * gait->ground.x.x + crab->south.speed * gait->ground.x.z) / crab->scale;
    holm_spring_step(&manner->sway, 7 * sidling / crab->scale, 130, 6, dt);

    float arc = 4 * gait->progress * (1 - gait->progress);
    float height = manner->height.value + bob * arc + breath * holm_sin(holm_phase(world, 2.9));
    HolmPose body = holm_pose_turned(holm_pose_moved(gait->ground, holm_v3(0, height, 0)), sideways, manner->nod.value);
    crab->body = holm_pose_turned(body, forward, (gait->group ? waddle : -waddle) * arc - 0.25f * manner->sway.value);
    for (int i = 0; i < LEG_COUNT; i++)
        holm_limb_reach(&crab_legs.limbs[i], &crab->body, gait->feet[i].at, crab->legs[i]);
    step_eyes(crab, world, routine->lids, dt);
}

static void pose_claw(const Crab *crab, int side, float hand, HolmPose *bones) {
    const HolmSpring *hold = crab->manner.holds[side];
    vec3s wrist =
        holm_v3(hand * hold[WRIST_OUT].value / 100, hold[WRIST_UP].value / 100, hold[WRIST_FORWARD].value / 100);
    HolmLimb arm = {
        holm_v3(hand * 0.22f, 0, 0.14f), wrist, holm_v3(hand, -0.5f, -0.6f), arm_length, forearm_length, 5, 150, 90};
    holm_limb_reach(&arm, &crab->body, holm_pose_point(&crab->body, wrist), &bones[ARM_BONE]);

    HolmPose claw = crab->body;
    claw.at = holm_pose_point(&bones[FOREARM_BONE], holm_v3(0, forearm_length, 0));
    // Its flat is kept toward the front, since the gape is what makes a crab's outline.
    claw = holm_pose_turned(claw, upward, hand * claw_splay);
    claw = holm_pose_turned(claw, sideways, hold[CLAW_LEAN].value);
    claw = holm_pose_turned(claw, forward, hand * hold[CLAW_INWARD].value);
    claw = holm_pose_turned(claw, upward, side ? 180 : 0);
    bones[CLAW_BONE] = holm_pose_scaled(claw, glms_vec3_broadcast(claw_sizes[side]));
    bones[THUMB_BONE] =
        holm_pose_turned(holm_pose_moved(bones[CLAW_BONE], thumb_hinge), forward, -hold[CLAW_GAPE].value);
}

static void pose_eye(const Crab *crab, float hand, HolmPose *bones) {
    const CrabManner *manner = &crab->manner;
    HolmPose stalk = holm_pose_moved(crab->body, holm_v3(hand * stalk_foot.x, stalk_foot.y, stalk_foot.z));
    stalk = holm_pose_turned(stalk, forward, manner->sway.value - hand * 7 - 0.15f * manner->gaze[0].value);
    bones[STALK_BONE] = holm_pose_turned(stalk, upward, 0.5f * manner->gaze[0].value);
    // The eye is a ball drawn out, so what turns on it does so before it is stretched.
    HolmPose eye = holm_pose_scaled(holm_pose_moved(bones[STALK_BONE], holm_v3(0, stalk_length, 0)), eye_size);
    HolmPose pupil = holm_pose_turned(eye, upward, 0.7f * manner->gaze[0].value - hand * 5);
    bones[PUPIL_BONE] = holm_pose_turned(pupil, sideways, 90 - manner->gaze[1].value);
    bones[LID_BONE] = holm_pose_turned(eye, sideways, holm_mix(lid_open, lid_shut, holm_min(manner->lids.value, 1)));
}

void crab_show_pose(const Crab *crab, HolmWorld *world) {
    HolmPose bones[BONE_COUNT];
    for (int side = 0; side < 2; side++) {
        pose_claw(crab, side, side ? -1 : 1, &bones[side * SIDE_BONES]);
        pose_eye(crab, side ? -1 : 1, &bones[side * SIDE_BONES]);
    }
    bones[SHELL_BONE] = crab->body;
    bones[JAW_BONE] = holm_pose_moved(crab->body, glms_vec3_scale(jaw_drop, holm_max(crab->manner.mouth.value, 0)));
    for (int i = 0; i < BONE_COUNT; i++)
        holm_show_bone(world, crab->first_bone + i,
                       i < LEG_BONE ? &bones[i] : &crab->legs[(i - LEG_BONE) / 2][(i - LEG_BONE) % 2]);
}
