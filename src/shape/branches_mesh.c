// Builds grown branches as tubes: one for each limb from its fork to its tip, and one for each root.
#include "holm/branches.h"

#include "holm/random.h"

enum { MOST_RINGS = 256 };

static const float sunk = 0.5f, flare = 0.42f, foot_shade = 0.22f;

typedef struct Limb {
    HolmRing rings[MOST_RINGS];
    int count;
} Limb;

float holm_wood_sway(const HolmWood *wood, vec3s at) {
    return wood->sway * glms_vec3_norm2(at) / (wood->height * wood->height);
}

static void add_ring(Limb *limb, vec3s at, float radius) {
    if (limb->count < MOST_RINGS) limb->rings[limb->count++] = (HolmRing){.at = at, .radius = radius};
}

static void follow_heirs(Limb *limb, const HolmBranches *branches, int joint) {
    for (; joint; joint = branches->joints[joint].heir)
        add_ring(limb, branches->joints[joint].at, branches->joints[joint].heir ? branches->joints[joint].radius : 0);
}

// Whether one stretch of tube can stand for all the rings between two.
static bool is_straight(const HolmRing *from, const HolmRing *to, float tolerance) {
    vec3s along = glms_vec3_sub(to->at, from->at);
    for (const HolmRing *ring = from + 1; ring < to; ring++) {
        float share = glms_vec3_dot(glms_vec3_sub(ring->at, from->at), along) / holm_max(glms_vec3_norm2(along), 1e-9f);
        float astray = glms_vec3_distance(ring->at, holm_along(from->at, along, share));
        if (astray + fabsf(ring->radius - holm_mix(from->radius, to->radius, share)) > tolerance) return false;
    }
    return true;
}

static void add_limb(HolmMesh *mesh, Limb *limb, const HolmWood *wood, float girth, float thickness) {
    // Thin wood lies among the leaves, where its kinks do not show.
    float tolerance = wood->tolerance * holm_mix(2, 1, thickness);
    int kept = 1;
    for (int i = 1, last = 0; i < limb->count; i++) {
        if (i + 1 < limb->count && is_straight(&limb->rings[last], &limb->rings[i + 1], tolerance)) continue;
        limb->rings[kept++] = limb->rings[last = i];
    }
    for (HolmRing *ring = limb->rings; ring < limb->rings + kept; ring++) {
        ring->sway = holm_wood_sway(wood, ring->at);
        ring->shade = foot_shade * holm_smooth(girth * 3, 0, ring->at.y);
    }
    holm_mesh_tube(mesh, limb->rings, kept, (int)holm_max((float)wood->sides * thickness + 0.9f, 3));
}

static void add_trunk(HolmMesh *mesh, const HolmBranches *branches, const HolmWood *wood) {
    float girth = branches->joints[0].radius;
    Limb trunk = {.count = 0};
    add_ring(&trunk, holm_v3(0, -sunk, 0), girth * (1 + flare));
    add_ring(&trunk, holm_v3(0, 0, 0), girth);
    follow_heirs(&trunk, branches, branches->joints[0].heir);
    for (HolmRing *ring = trunk.rings; ring < trunk.rings + trunk.count; ring++) {
        float low = holm_clamp(1 - ring->at.y / (girth * 4.5f), 0, 1);
        ring->radius *= 1 + flare * low * low;
    }
    add_limb(mesh, &trunk, wood, girth, 1);
}

// A limb begins inside its parent and below the fork, and curves out of it with a swollen collar.
static void add_side_limb(HolmMesh *mesh, const HolmBranches *branches, const HolmWood *wood, int first) {
    const HolmJoint *joint = &branches->joints[first], *fork = &branches->joints[joint->parent];
    const HolmJoint *below = fork->parent >= 0 ? &branches->joints[fork->parent] : fork;
    float girth = branches->joints[0].radius, collar = holm_min(joint->radius * 1.35f, fork->radius * 0.92f);
    Limb limb = {.count = 0};
    add_ring(&limb, below->at, collar * 0.9f);
    add_ring(&limb, glms_vec3_lerp(fork->at, glms_vec3_center(below->at, joint->at), 0.45f), collar);
    follow_heirs(&limb, branches, first);
    add_limb(mesh, &limb, wood, girth, joint->radius / girth);
}

static vec3s on_trunk(const HolmBranches *branches, float height) {
    const HolmJoint *joint = branches->joints;
    while (joint->heir && joint->at.y < height) joint = &branches->joints[joint->heir];
    return glms_vec3_scale(joint->at, joint->at.y > 0 ? height / joint->at.y : 0);
}

// A root runs down the trunk as a buttress, and then out and under the ground.
static void add_root(HolmMesh *mesh, const HolmBranches *branches, const HolmWood *wood, int index) {
    static const struct {
        float out, up, radius; // In girths.
    } course[] = {{0.35f, 3.2f, 0.42f}, {0.68f, 1.5f, 0.5f}, {1.1f, 0.55f, 0.5f},
                  {1.9f, 0.04f, 0.38f}, {3, -0.16f, 0.24f},  {3.9f, -0.9f, 0.05f}};
    float girth = branches->joints[0].radius;
    uint32_t seed = holm_hash((uint32_t)branches->count, (uint32_t)index);
    float angle = HOLM_TAU * ((float)index + 0.6f * holm_chance(seed, 0)) / (float)wood->roots;
    float size = holm_mix(0.75f, 1.15f, holm_chance(seed, 1)), curl = (holm_chance(seed, 2) - 0.5f) * 0.3f;
    Limb root = {.count = 0};

    for (int i = 0; i < HOLM_COUNT(course); i++, angle += curl) {
        float out = course[i].out * girth * size, up = course[i].up * girth * size;
        vec3s at = on_trunk(branches, up);
        add_ring(&root, holm_v3(at.x + holm_cos(angle) * out, up, at.z + holm_sin(angle) * out),
                 course[i].radius * girth);
    }
    add_limb(mesh, &root, &(HolmWood){.sides = wood->sides, .sway = wood->sway, .height = wood->height}, girth, 0.45f);
}

void holm_mesh_branches(HolmMesh *mesh, const HolmBranches *branches, const HolmWood *wood) {
    add_trunk(mesh, branches, wood);
    for (int i = 0; i < wood->roots; i++) add_root(mesh, branches, wood, i);
    for (int i = 1; i < branches->count; i++) {
        const HolmJoint *joint = &branches->joints[i];
        bool is_side_limb = branches->joints[joint->parent].heir != i;
        if (is_side_limb && joint->heir && joint->radius >= wood->thinnest * branches->joints[0].radius)
            add_side_limb(mesh, branches, wood, i);
    }
}
