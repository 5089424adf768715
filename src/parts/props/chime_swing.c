// The chime's pendulums, as discs at the clapper's level. They move in ticks of one length, whatever the frame rate.
#include "parts/props/chime.h"

enum { TICKS_A_SECOND = 240, EDDY_TICKS = 64, NOISE_PERIOD = 256 };

static const float tick = 1.0f / TICKS_A_SECOND;
static const float clapper_stiffness = 15, crown_stiffness = 8, tube_stiffness = 22,
                   stiffer_each_tube = 3; // Gravity over length.
static const float sail_push = 1.3f, body_push = 0.45f, eddy_share = 3.2f, strongest_wind = 1.25f, damping = 1.1f;
static const float widest_swing = 0.13f; // The clapper cannot leave the ring of tubes.
static const float bounce = 0.7f;
static const float faintest_blow = 0.05f; // Metres a second. Slower than this, one only leans on another.

vec2s chime_pivot(int bob) {
    if (bob >= CHIME_TUBES) return holm_v2(0, 0);
    return glms_vec2_scale(holm_xz(holm_direction(360.0f / CHIME_TUBES * (float)bob, 0)), ring_radius);
}

static void fall(ChimeBob *bob, vec2s push, float stiffness) {
    for (int axis = 0; axis < 2; axis++) {
        float *offset = &bob->offset.raw[axis], *speed = &bob->speed.raw[axis];
        *speed += (push.raw[axis] - stiffness * *offset - damping * *speed) * tick;
        *offset += *speed * tick;
    }
    float beyond = glms_vec2_norm(bob->offset) / widest_swing;
    if (beyond > 1) *bob = (ChimeBob){glms_vec2_divs(bob->offset, beyond), glms_vec2_scale(bob->speed, bounce)};
}

// Parts a tube from another or from the clapper, all of one mass. Returns how fast they met.
static float collide(ChimeBob *tube, ChimeBob *other, vec2s apart_at_rest, float reach) {
    vec2s apart = glms_vec2_add(apart_at_rest, glms_vec2_sub(tube->offset, other->offset));
    float overlap = reach - glms_vec2_norm(apart);
    if (overlap <= 0) return 0;
    vec2s normal = glms_vec2_normalize(apart);
    float closing = holm_max(glms_vec2_dot(glms_vec2_sub(other->speed, tube->speed), normal), 0);
    for (int axis = 0; axis < 2; axis++) {
        float shift = normal.raw[axis] * overlap / 2, kick = normal.raw[axis] * closing * (1 + bounce) / 2;
        tube->offset.raw[axis] += shift, other->offset.raw[axis] -= shift;
        tube->speed.raw[axis] += kick, other->speed.raw[axis] -= kick;
    }
    return closing;
}

void chime_swing(ChimeSwing *swing, vec2s wind, uint32_t seed, float dt, float blows[CHIME_TUBES]) {
    // Drag grows faster than it truly would, which keeps a breeze quiet and a gust busy.
    float pace = holm_min(glms_vec2_norm(wind), strongest_wind), drag = pace * pace * pace;
    vec2s steady = glms_vec2_scale_as(wind, drag), pivots[CHIME_BOBS];
    for (int i = 0; i < CHIME_BOBS; i++) pivots[i] = chime_pivot(i);

    swing->owed += dt;
    while (swing->owed >= tick) {
        swing->owed -= tick;
        // The sail sheds eddies. Without them a gust would only hold the clapper against one tube.
        float time = (float)(swing->ticks++ % (EDDY_TICKS * NOISE_PERIOD)) / EDDY_TICKS;
        vec2s sail = steady;
        for (int axis = 0; axis < 2; axis++)
            sail.raw[axis] += eddy_share * drag * holm_noise(seed, time, 0.4f + 7 * (float)axis, 0.3f);
        fall(&swing->bobs[CHIME_CLAPPER], glms_vec2_scale(sail, sail_push), clapper_stiffness);
        fall(&swing->bobs[CHIME_CROWN], glms_vec2_scale(steady, body_push), crown_stiffness);
        for (int i = 0; i < CHIME_TUBES; i++) {
            fall(&swing->bobs[i], glms_vec2_scale(steady, body_push), tube_stiffness + stiffer_each_tube * (float)i);
            for (int j = i + 1; j <= CHIME_CLAPPER; j++) {
                float reach = tube_radius + (j == CHIME_CLAPPER ? clapper_radius : tube_radius);
                float blow = collide(&swing->bobs[i], &swing->bobs[j], glms_vec2_sub(pivots[i], pivots[j]), reach);
                if (blow > faintest_blow) blows[i] = holm_max(blows[i], blow);
            }
        }
    }
}
