// Inverse kinematics for two bones, solved exactly, within the limits of both joints.
#include "holm/gait.h"

// The unit vector square to `axis`, on the side of `toward`.
static vec3s square_to(vec3s axis, vec3s toward) {
    return glms_vec3_normalize(holm_along(toward, axis, -glms_vec3_dot(toward, axis)));
}

static float span_at(const HolmLimb *limb, float bend) {
    return sqrtf(limb->upper * limb->upper + limb->lower * limb->lower +
                 2 * limb->upper * limb->lower * holm_cos(bend * HOLM_DEGREE));
}

static HolmPose bone_between(vec3s from, vec3s to, vec3s hinge, float scale) {
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    return holm_pose_scaled((HolmPose){glms_vec3_cross(along, hinge), along, hinge, from}, glms_vec3_broadcast(scale));
}

void holm_limb_reach(const HolmLimb *limb, const HolmPose *body, vec3s target, HolmPose bones[2]) {
    float scale = glms_vec3_norm(body->y);
    vec3s root = holm_pose_point(body, limb->root), way = glms_vec3_sub(target, root);
    float span =
        holm_clamp(glms_vec3_norm(way) / scale, span_at(limb, limb->most_bend), span_at(limb, limb->least_bend));

    vec3s rest = glms_vec3_normalize(holm_pose_vector(body, glms_vec3_sub(limb->rest, limb->root)));
    float widest = holm_cos(limb->sweep * HOLM_DEGREE);
    way = glms_vec3_normalize(way);
    if (glms_vec3_dot(way, rest) < widest)
        way = holm_along(glms_vec3_scale(rest, widest), square_to(rest, way), holm_sin(limb->sweep * HOLM_DEGREE));

    // The law of cosines gives how far along that line the joint is, and how far out from it.
    float along = (span * span + limb->upper * limb->upper - limb->lower * limb->lower) / (2 * span);
    float out = sqrtf(holm_max(limb->upper * limb->upper - along * along, 0));
    vec3s outward = square_to(way, holm_pose_vector(body, limb->knee_way)), hinge = glms_vec3_cross(outward, way);
    vec3s joint = holm_along(holm_along(root, way, along * scale), outward, out * scale);
    bones[0] = bone_between(root, joint, hinge, scale);
    bones[1] = bone_between(joint, holm_along(root, way, span * scale), hinge, scale);
}
