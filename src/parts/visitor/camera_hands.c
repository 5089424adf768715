// What keys, sticks and drags mean in each mode, and the hints that say so.
#include "parts/visitor/camera.h"

static const float radians_per_drag = 2.6f, key_turn_rate = 1.3f, key_zoom_rate = 1.1f, walking_turn_rate = 2;
static const float hint_seconds = 9;

static float axis(const HolmGesture *gesture, HolmKey less, HolmKey more) {
    return (float)(gesture->keys[more] - gesture->keys[less]);
}

Look camera_read_look(const Camera *camera, const HolmGesture *gesture, bool steers, float dt) {
    float yaw = axis(gesture, HOLM_KEY_LOOK_RIGHT, HOLM_KEY_LOOK_LEFT) - gesture->look_stick.x;
    float pitch = gesture->look_stick.y, zoom = axis(gesture, HOLM_KEY_NEARER, HOLM_KEY_FARTHER);
    if (!steers) {
        yaw += axis(gesture, HOLM_KEY_LEFT, HOLM_KEY_RIGHT);
        pitch += axis(gesture, HOLM_KEY_DOWNWARD, HOLM_KEY_UPWARD);
        zoom += axis(gesture, HOLM_KEY_AHEAD, HOLM_KEY_BACK);
    } else if (camera->mode == FIRST) {
        // With no pointer lock, keys alone must be able to turn.
        yaw -= axis(gesture, HOLM_KEY_LEFT, HOLM_KEY_RIGHT);
    }
    float turned = (steers ? walking_turn_rate : key_turn_rate) * dt;
    return (Look){yaw * turned - gesture->turn.x * radians_per_drag,
                  pitch * turned * 0.6f + gesture->turn.y * radians_per_drag * 0.7f,
                  zoom * key_zoom_rate * dt + gesture->zoom};
}

HolmSteering camera_read_steering(const Camera *camera, const HolmGesture *gesture) {
    float back = axis(gesture, HOLM_KEY_AHEAD, HOLM_KEY_BACK) + axis(gesture, HOLM_KEY_UPWARD, HOLM_KEY_DOWNWARD);
    vec2s keys =
        holm_v2(camera->mode == FIRST ? 0 : axis(gesture, HOLM_KEY_LEFT, HOLM_KEY_RIGHT), holm_clamp(back, -1, 1));
    vec2s tilt = gesture->walk_stick;
    if (keys.x != 0 || keys.y != 0)
        tilt = glms_vec2_scale_as(keys, gesture->keys[HOLM_KEY_RUN] ? 1 : HOLM_WALKING_TILT);
    float yaw = camera->follows ? camera->follow.now.yaw : camera->now.yaw;
    vec2s ahead = glms_vec2_rotate(holm_v2(0, -1), -yaw);
    return (HolmSteering){true, glms_vec2_rotate(tilt, -yaw),
                          camera->follows && camera->mode == FIRST ? ahead : holm_v2(0, 0)};
}

// Each lesson stays until it is learnt or has had its time.
void camera_offer_hints(Camera *camera, HolmWorld *world, bool touch, float dt) {
    enum { WALK, TURN, ZOOM };
    bool steers = holm_steering(world)->steers;
    int lesson = steers && !camera->has_walked ? WALK : !camera->has_turned ? TURN : ZOOM;
    camera->hinted_for[lesson] += dt;
    bool is_first = lesson == (steers ? WALK : TURN);
    if (!camera->hints || camera->hinted_for[lesson] >= (is_first ? 2 * hint_seconds : hint_seconds)) return;
    if (lesson == WALK)
        holm_offer_hint(world, touch ? "Tap the ground or push the stick to walk"
                                     : "Walk with WASD or the arrows, or click the ground · Shift runs");
    else if (lesson == TURN)
        holm_offer_hint(world, "Drag to look around");
    else if (!camera->has_zoomed && !steers)
        holm_offer_hint(world,
                        touch ? "Pinch to zoom · double-tap to go there" : "Scroll to zoom · double-click to go there");
}
