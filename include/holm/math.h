// Small arithmetic that kinds share, on cglm's struct types. Growth must give the same world natively and in a browser,
// where libm differs: while growing, use the sine and cosine here, sqrtf and floorf, and no other function of libm.
#ifndef HOLM_MATH_H
#define HOLM_MATH_H

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
#include <stdbool.h>
#include <stdint.h>

#define HOLM_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define HOLM_TAU 6.28318530718f
#define HOLM_DEGREE (HOLM_TAU / 360)

// Of radians.
float holm_sin(float angle);
float holm_cos(float angle);

static inline float holm_min(float a, float b) {
    return a < b ? a : b;
}
static inline float holm_max(float a, float b) {
    return a > b ? a : b;
}
static inline float holm_clamp(float x, float low, float high) {
    return holm_min(holm_max(x, low), high);
}
static inline float holm_mix(float a, float b, float t) {
    return a + (b - a) * t;
}
// Eases from 0 at `from` to 1 at `to`. Either may be the greater.
static inline float holm_smooth(float from, float to, float x) {
    float t = holm_clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}
// Into [0, period).
static inline double holm_wrap(double x, double period) {
    return x - period * floor(x / period);
}

static inline vec2s holm_v2(float x, float y) {
    return (vec2s){{x, y}};
}
static inline vec3s holm_v3(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}
// The place on the ground under a point. A place's `y` is the world's z.
static inline vec2s holm_xz(vec3s point) {
    return holm_v2(point.x, point.z);
}
static inline vec3s holm_along(vec3s from, vec3s direction, float distance) {
    return holm_v3(from.x + direction.x * distance, from.y + direction.y * distance, from.z + direction.z * distance);
}
static inline vec3s holm_hex(uint32_t rgb) {
    return holm_v3((float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255);
}
static inline uint8_t holm_byte(float share) {
    return (uint8_t)(holm_clamp(share, 0, 1) * 255 + 0.5f);
}

// The direction with this compass bearing (0 north, 90 east) and this height above the horizon, in degrees.
vec3s holm_direction(float bearing, float elevation);

float holm_distance_to_segment(vec2s point, vec2s a, vec2s b);

// Where a thing is and how it is turned and scaled: the images of the three axes, and of the origin.
typedef struct HolmPose {
    vec3s x, y, z, at;
} HolmPose;

// Each of these acts in the pose's own space. A positive turn is anticlockwise, seen from the tip of the axis.
HolmPose holm_pose_at(vec3s at);
HolmPose holm_pose_moved(HolmPose pose, vec3s by);
HolmPose holm_pose_turned(HolmPose pose, vec3s axis, float degrees);
HolmPose holm_pose_scaled(HolmPose pose, vec3s by);
vec3s holm_pose_point(const HolmPose *pose, vec3s point);
vec3s holm_pose_vector(const HolmPose *pose, vec3s vector);

// A damped spring of unit mass. It is solved exactly, so it is stable at any stiffness and step.
typedef struct HolmSpring {
    float value, speed;
} HolmSpring;
void holm_spring_step(HolmSpring *spring, float rest, float stiffness, float damping, float dt);

#endif
