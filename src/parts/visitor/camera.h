// The camera's state, shared by the files that orbit, follow a walker, and read the visitor's hands.
#ifndef PARTS_CAMERA_H
#define PARTS_CAMERA_H

#include "holm_kind.h"

typedef enum CameraMode { ORBIT, THIRD, FIRST } CameraMode;

typedef struct Orbit {
    vec3s focus;
    float yaw, pitch, distance; // Radians, of the eye as seen from the focus.
} Orbit;

// What the visitor asks of the view in one step: radians of an orbit, and the logarithm of a change in distance.
typedef struct Look {
    float yaw, pitch, zoom;
} Look;

// The rig round the walker. Third and first person share its focus and yaw, so a swoop keeps the heading.
typedef struct Follow {
    Orbit goal, now;
    float goal_gaze, gaze; // The pitch in first person.
    float boom;            // The distance that there is room for.
    float crane;           // How far it has risen for lack of room, from 0 to 1.
    float in_first;        // From 0 to 1.
    float since_look;
} Follow;

typedef struct Camera {
    int mode;
    vec3s eye, target;
    float fov, fit, clearance, nearest, farthest;
    float behind, above, first_fov, look_up;
    bool hints;
    HolmPlaces stand;
    float x, y, z;

    Orbit home, goal, now;
    float view_fov; // A named view's own, or 0.
    Follow follow;
    HolmShot shot;
    float in_follow, in_shot; // How far it has gone over to each, from 0 to 1.
    bool follows, is_on_view, has_stepped;
    int last_mode, last_journeys;
    float hinted_for[3];
    bool has_turned, has_zoomed, has_walked;
} Camera;

static const float ease_rate = 11;

// From a focus toward the eye.
static inline vec3s camera_back(float yaw, float pitch) {
    float level = holm_max(cosf(pitch), 1e-3f);
    return holm_v3(sinf(yaw) * level, sinf(pitch), cosf(yaw) * level);
}

// Moves a blend on toward 1 or back toward 0, over so many seconds, or at once for a visitor who prefers stillness.
static inline float camera_blend_on(float share, bool on, float seconds, const HolmGesture *gesture, float dt) {
    return gesture->still ? (float)on : holm_clamp(share + (on ? dt : -dt) / seconds, 0, 1);
}

void camera_open_on(Camera *camera, vec3s eye, vec3s target, float fov);
void camera_turn_orbit(Camera *camera, HolmWorld *world, const HolmGesture *gesture, Look look);
HolmShot camera_ease_orbit(Camera *camera, const HolmWorld *world, float dt);
float camera_floor_under(const HolmWorld *world, vec3s eye);

// Eased at both ends, and kept above the ground on the way.
HolmShot camera_blend(const HolmWorld *world, HolmShot from, HolmShot to, float share);
void camera_begin_following(Camera *camera, const HolmWorld *world, float yaw);
HolmShot camera_follow(Camera *camera, const HolmWorld *world, const HolmGesture *gesture, Look look, float dt);

Look camera_read_look(const Camera *camera, const HolmGesture *gesture, bool steers, float dt);
HolmSteering camera_read_steering(const Camera *camera, const HolmGesture *gesture);
void camera_offer_hints(Camera *camera, HolmWorld *world, bool touch, float dt);

#endif
