#include "holm/math.h"

float holm_sin(float angle) {
    // Folded into a quarter turn either side of zero, where five terms of the series are good to a few millionths.
    float turns = angle / HOLM_TAU;
    turns -= floorf(turns + 0.5f);
    if (fabsf(turns) > 0.25f) turns = copysignf(0.5f, turns) - turns;
    float x = turns * HOLM_TAU, square = x * x;
    return x * (1 + square * (-1.0f / 6 + square * (1.0f / 120 + square * (-1.0f / 5040 + square / 373000))));
}

float holm_cos(float angle) {
    return holm_sin(angle + HOLM_TAU / 4);
}

vec3s holm_direction(float bearing, float elevation) {
    float level = holm_cos(elevation * HOLM_DEGREE);
    return holm_v3(holm_sin(bearing * HOLM_DEGREE) * level, holm_sin(elevation * HOLM_DEGREE),
                   -holm_cos(bearing * HOLM_DEGREE) * level);
}

float holm_distance_to_segment(vec2s point, vec2s a, vec2s b) {
    vec2s along = glms_vec2_sub(b, a), offset = glms_vec2_sub(point, a);
    float t = holm_clamp(glms_vec2_dot(offset, along) / holm_max(glms_vec2_norm2(along), 1e-12f), 0, 1);
    return glms_vec2_distance(offset, glms_vec2_scale(along, t));
}

HolmPose holm_pose_at(vec3s at) {
    return (HolmPose){holm_v3(1, 0, 0), holm_v3(0, 1, 0), holm_v3(0, 0, 1), at};
}

vec3s holm_pose_vector(const HolmPose *pose, vec3s vector) {
    return holm_along(holm_along(glms_vec3_scale(pose->x, vector.x), pose->y, vector.y), pose->z, vector.z);
}

vec3s holm_pose_point(const HolmPose *pose, vec3s point) {
    return glms_vec3_add(pose->at, holm_pose_vector(pose, point));
}

HolmPose holm_pose_moved(HolmPose pose, vec3s by) {
    pose.at = holm_pose_point(&pose, by);
    return pose;
}

static vec3s turned(vec3s vector, vec3s axis, float sine, float cosine) {
    vec3s round = holm_along(glms_vec3_scale(vector, cosine), glms_vec3_cross(axis, vector), sine);
    return holm_along(round, axis, glms_vec3_dot(axis, vector) * (1 - cosine));
}

HolmPose holm_pose_turned(HolmPose pose, vec3s axis, float degrees) {
    if (glms_vec3_norm2(axis) == 0) return pose;
    axis = glms_vec3_normalize(axis);
    float sine = holm_sin(degrees * HOLM_DEGREE), cosine = holm_cos(degrees * HOLM_DEGREE);
    return (HolmPose){holm_pose_vector(&pose, turned(holm_v3(1, 0, 0), axis, sine, cosine)),
                      holm_pose_vector(&pose, turned(holm_v3(0, 1, 0), axis, sine, cosine)),
                      holm_pose_vector(&pose, turned(holm_v3(0, 0, 1), axis, sine, cosine)), pose.at};
}

HolmPose holm_pose_scaled(HolmPose pose, vec3s by) {
    return (HolmPose){glms_vec3_scale(pose.x, by.x), glms_vec3_scale(pose.y, by.y), glms_vec3_scale(pose.z, by.z),
                      pose.at};
}

void holm_spring_step(HolmSpring *spring, float rest, float stiffness, float damping, float dt) {
    // `even` and `odd` are the decaying cosine and sine of the swing, or their hyperbolic kin when it is overdamped.
    float decay = damping / 2, swing_squared = stiffness - decay * decay;
    float rate = holm_max(sqrtf(fabsf(swing_squared)), 0.01f), even, odd;
    if (swing_squared > -1e-2f) {
        even = expf(-decay * dt) * cosf(rate * dt);
        odd = expf(-decay * dt) * sinf(rate * dt) / rate;
    } else {
        float slow = expf((rate - decay) * dt), fast = expf((-rate - decay) * dt);
        even = (slow + fast) / 2;
        odd = (slow - fast) / (2 * rate);
    }
    float offset = spring->value - rest, speed = spring->speed;
    spring->value = rest + offset * even + (speed + decay * offset) * odd;
    spring->speed = speed * even - (decay * speed + stiffness * offset) * odd;
}
