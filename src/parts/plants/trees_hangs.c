// Where things can hang in a tree: joints of its real limbs, with leaves just above and clear air below.
#include "parts/plants/trees.h"

// Metres, at the species' own size.
static const float cord = 0.4f, buried = 0.6f, drop = 1.5f, elbow_room = 0.45f, apart = 1.3f;

// Whether its limb is thick enough to have been built.
static bool is_built(const HolmBranches *branches, int joint, const HolmWood *wood) {
    const HolmJoint *joints = branches->joints;
    while (joint > 0 && joints[joints[joint].parent].heir == joint) joint = joints[joint].parent;
    return joints[joint].radius >= wood->thinnest * joints[0].radius;
}

static bool has_wood_below(const HolmBranches *branches, vec3s at) {
    for (const HolmJoint *other = branches->joints; other < branches->joints + branches->count; other++) {
        float below = at.y - other->at.y;
        if (below > cord && below < drop &&
            glms_vec2_distance(holm_xz(at), holm_xz(other->at)) < elbow_room + other->radius)
            return true;
    }
    return false;
}

// How far a nest would clear the lowest leaves near it; its knot may be `buried` in them. Tufts make a bough wider than
// its radius.
static float headroom(const Crown *crown, vec3s at) {
    float lowest = crown->species.height;
    for (const Ball *bough = crown->boughs; bough < crown->boughs + crown->bough_count; bough++)
        if (glms_vec2_distance(holm_xz(at), holm_xz(bough->at)) < bough->radius * 1.6f)
            lowest = holm_min(lowest, bough->at.y - bough->radius * crown->species.squash);
    return lowest - (at.y - buried);
}

Hangs trees_find_hangs(const HolmBranches *branches, const Crown *crown, const HolmWood *wood) {
    Hangs hangs = {.count = 0};
    float merits[HOLM_MAX_JOINTS] = {0};
    for (int i = 1; i < branches->count && !crown->species.hides_wood; i++) {
        vec3s at = branches->joints[i].at;
        float room = headroom(crown, at);
        if (branches->joints[i].heir && room > 0 && is_built(branches, i, wood) && !has_wood_below(branches, at))
            merits[i] = glms_vec2_norm(holm_xz(at)) / (1 + room * room);
    }
    while (hangs.count < MOST_HANGS) {
        int best = 0;
        for (int i = 1; i < branches->count; i++) best = merits[i] > merits[best] ? i : best;
        if (!best) break;
        const HolmJoint *joint = &branches->joints[best];
        hangs.joints[hangs.count++] = (Ball){joint->at, joint->radius};
        for (int i = 1; i < branches->count; i++)
            if (glms_vec2_distance(holm_xz(joint->at), holm_xz(branches->joints[i].at)) < apart) merits[i] = 0;
    }
    return hangs;
}

void trees_offer_hangs(HolmWorld *world, const Hangs *hangs, const HolmPose *pose, const HolmWood *wood) {
    for (const Ball *joint = hangs->joints; joint < hangs->joints + hangs->count; joint++) {
        float sway = holm_wood_sway(wood, joint->at) * glms_vec3_norm(pose->y);
        vec3s at = holm_pose_point(pose, joint->at);
        holm_offer_perch(world, &(HolmPerch){HOLM_HANG, at, sway});
        holm_offer_perch(world, &(HolmPerch){HOLM_COVER, holm_along(at, pose->y, joint->radius), sway});
    }
}
