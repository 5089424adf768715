// Grows the joints of a plant: a leader, then shoots toward the lures, then smoothing and the pipe model's radii.
#include "holm/branches.h"

#include "holm/random.h"

enum { MOST_ROUNDS = 90, MOST_SHOOTS = 3, LONGEST_LEADER = HOLM_MAX_JOINTS / 4 };

static const float reached_within = 1.3f; // Steps.

typedef struct Bud {
    vec3s heading;
    vec3s pull; // The sum of the directions of the lures that chose it this round,
    int lure;   // and the last of them, or -1.
    float path; // Along the wood from the foot.
    int shoots;
} Bud;

typedef struct Colony {
    const HolmHabit *habit;
    HolmBranches *branches;
    Bud buds[HOLM_MAX_JOINTS];
    struct {
        int joint; // The cheapest to grow from, or -1.
        float cost;
        bool reached;
    } lures[HOLM_MAX_LURES];
    int lure_count;
} Colony;

// Wood already grown costs something too, or every limb would hang from the end of the one before.
static void offer_to_lures(Colony *colony, int joint) {
    const HolmHabit *habit = colony->habit;
    for (int i = 0; i < colony->lure_count; i++) {
        if (colony->lures[i].reached) continue;
        float distance = glms_vec3_distance(habit->lures[i], colony->branches->joints[joint].at);
        float cost = distance + colony->buds[joint].path * habit->vase * 0.7f;
        colony->lures[i].reached = distance < habit->step * reached_within;
        if (colony->lures[i].joint >= 0 && cost >= colony->lures[i].cost) continue;
        colony->lures[i].joint = joint;
        colony->lures[i].cost = cost;
    }
}

static int add_joint(Colony *colony, int parent, vec3s at) {
    HolmBranches *branches = colony->branches;
    vec3s from = branches->joints[parent].at;
    branches->joints[branches->count] = (HolmJoint){.at = at, .parent = parent};
    colony->buds[branches->count] = (Bud){.heading = glms_vec3_normalize(glms_vec3_sub(at, from)),
                                          .path = colony->buds[parent].path + glms_vec3_distance(at, from)};
    return branches->count++;
}

static vec3s wander(const HolmHabit *habit, vec3s at) {
    at = glms_vec3_divs(at, habit->step * 4.5f);
    vec3s way;
    for (uint32_t axis = 0; axis < 3; axis++)
        way.raw[axis] = holm_noise(holm_hash(habit->seed, axis), at.x, at.y, at.z);
    return glms_vec3_scale(way, habit->crook);
}

static void grow_leader(Colony *colony) {
    const HolmHabit *habit = colony->habit;
    int steps = (int)holm_clamp(glms_vec3_norm(habit->leader) / habit->step + 0.5f, 2, LONGEST_LEADER);
    for (int i = 1; i <= steps; i++) {
        float along = (float)i / (float)steps;
        vec3s at = glms_vec3_scale(habit->leader, along), aside = wander(habit, glms_vec3_scale(at, 0.7f));
        aside.y = 0;
        int joint = add_joint(colony, i - 1, holm_along(at, aside, habit->step * holm_smooth(0, 4, (float)i) * 1.7f));
        if (at.y >= habit->bole || i == steps) offer_to_lures(colony, joint);
    }
}

// Lures on opposite sides cancel out, so a bud's later shoots each follow just one.
static void shoot(Colony *colony, int joint) {
    const HolmHabit *habit = colony->habit;
    Bud *bud = &colony->buds[joint];
    vec3s from = colony->branches->joints[joint].at;
    vec3s way = glms_vec3_normalize(bud->shoots ? glms_vec3_sub(habit->lures[bud->lure], from) : bud->pull);
    // It wanders less as it closes in, or it would overshoot and poke out of its leaves.
    float freedom = 1.6f * holm_smooth(1.5f, 5, glms_vec3_distance(habit->lures[bud->lure], from) / habit->step);
    if (!bud->shoots) way = holm_along(holm_along(way, bud->heading, 0.45f), wander(habit, from), freedom);
    if (glms_vec3_norm2(way) < 0.01f) way = bud->heading;
    bud->shoots++;
    offer_to_lures(colony, add_joint(colony, joint, holm_along(from, glms_vec3_normalize(way), habit->step)));
}

static bool grow_round(Colony *colony) {
    HolmBranches *branches = colony->branches;
    int count = branches->count;
    for (int i = 0; i < count; i++) {
        colony->buds[i].pull = holm_v3(0, 0, 0);
        colony->buds[i].lure = -1;
    }
    for (int i = 0; i < colony->lure_count; i++) {
        if (colony->lures[i].reached) continue;
        int joint = colony->lures[i].joint;
        vec3s way = glms_vec3_normalize(glms_vec3_sub(colony->habit->lures[i], branches->joints[joint].at));
        colony->buds[joint].pull = glms_vec3_add(colony->buds[joint].pull, way);
        colony->buds[joint].lure = i;
    }
    for (int i = 0; i < count && branches->count < HOLM_MAX_JOINTS; i++)
        if (colony->buds[i].lure >= 0 && colony->buds[i].shoots < MOST_SHOOTS) shoot(colony, i);
    return branches->count > count;
}

// The pipe model: wood is as thick as all that it feeds. Stubs feed next to nothing, and so stay thin.
static void thicken(HolmBranches *branches, float girth) {
    float loads[HOLM_MAX_JOINTS] = {0};
    for (int i = branches->count - 1; i > 0; i--) {
        HolmJoint *parent = &branches->joints[branches->joints[i].parent];
        loads[i] += 1;
        loads[branches->joints[i].parent] += loads[i];
        if (!parent->heir || loads[i] > loads[parent->heir]) parent->heir = i;
    }
    for (int i = 0; i < branches->count; i++) branches->joints[i].radius = girth * sqrtf(loads[i] / loads[0]);
}

static void relax(HolmBranches *branches) {
    for (HolmJoint *joint = branches->joints + 1; joint < branches->joints + branches->count; joint++) {
        if (!joint->heir) continue;
        const HolmJoint *parent = &branches->joints[joint->parent], *heir = &branches->joints[joint->heir];
        joint->at = glms_vec3_lerp(joint->at, glms_vec3_center(parent->at, heir->at), 0.5f);
        if (&branches->joints[parent->heir] == joint)
            joint->radius = holm_mix(joint->radius, (parent->radius + heir->radius) / 2, 0.6f);
    }
}

void holm_branches_grow(HolmBranches *branches, const HolmHabit *habit) {
    Colony colony = {.habit = habit, .branches = branches};
    colony.lure_count = habit->lure_count < HOLM_MAX_LURES ? habit->lure_count : HOLM_MAX_LURES;
    for (int i = 0; i < colony.lure_count; i++) colony.lures[i].joint = -1;
    branches->joints[0] = (HolmJoint){.parent = -1};
    branches->count = 1;
    grow_leader(&colony);
    for (int round = 0; round < MOST_ROUNDS; round++)
        if (!grow_round(&colony)) break;
    thicken(branches, habit->girth);
    relax(branches);
    relax(branches);
}
