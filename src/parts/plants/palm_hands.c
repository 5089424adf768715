// What a visitor can do to a palm: tap it, or take hold of it and pull. Until they have, it invites them to.
#include "parts/plants/palm.h"

static const float tap_speed = 4.5f, fastest_tap = 12; // Metres a second. It takes a few quick taps to drop a coconut.
static const float lowest_hold = 0.5f;                 // A hand lower on the trunk has this much leverage all the same.
static const float first_hint = 5, hint_seconds = 9, hint_every = 40, shiver_every = 7, shiver_seconds = 0.5f;
static const float noticed_within = 14; // In the palm's lengths.

// Makes the palm nearest a point the handled one, and returns how far along its trunk that point is.
static float handle_nearest(Grove *grove, vec3s at) {
    float nearest = INFINITY, found = 1;
    for (int i = 0; i < grove->count; i++) {
        const Palm *palm = &grove->palms[i];
        for (int joint = 0; joint <= CROWN_BONE; joint++) {
            // The crown is far wider than the trunk.
            float along = (float)joint / CROWN_BONE, width = joint == CROWN_BONE ? 1.6f * grove->frond_length : 0;
            float gap = glms_vec3_distance(at, palm_rest_point(palm, along)) - width * palm->girth;
            if (gap < nearest) nearest = gap, found = along, grove->handled = i;
        }
    }
    grove->was_shaken = true;
    return found;
}

void palm_touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)world;
    Grove *grove = self;
    if (!grove->count || grove->hold.is_on) return;
    handle_nearest(grove, at);
    Palm *palm = &grove->palms[grove->handled];
    // Mostly across the line of sight, where it shows, and with any swing that it has, so that taps add up.
    vec3s push = glms_vec3_normalize(holm_along(glms_vec3_cross(direction, palm->axis), direction, 0.4f));
    float speed = glms_vec3_dot(push, palm->bend.speed) < 0 ? -tap_speed : tap_speed;
    palm->bend.speed = palm_eased_within(holm_along(palm->bend.speed, push, speed), fastest_tap);
    palm->rustle = 1;
}

static vec3s nearest_on_ray(vec3s origin, vec3s direction, vec3s point) {
    direction = glms_vec3_normalize(direction);
    return holm_along(origin, direction, holm_max(glms_vec3_dot(glms_vec3_sub(point, origin), direction), 0));
}

// The pointer landed on a generous obstacle. What it meant is deeper along its ray, level with the trunk.
static void take_hold(Grove *grove, const HolmGrip *grip) {
    float along = holm_max(handle_nearest(grove, grip->taken_at), lowest_hold);
    vec3s middle = palm_rest_point(&grove->palms[grove->handled], along);
    vec3s point = nearest_on_ray(grip->origin, glms_vec3_sub(grip->taken_at, grip->origin), middle);
    grove->hold = (Hold){.is_on = true, .along = along, .offset = glms_vec3_sub(point, middle)};
}

// A held point of the crown turns as the trunk bends, so the bend that puts it on the ray is found by degrees.
void palm_drag(void *self, HolmWorld *world, const HolmGrip *grip) {
    enum { TRIES = 40 };
    (void)world;
    Grove *grove = self;
    Hold *hold = &grove->hold;
    if (grip->let_go || !grove->count) {
        hold->is_on = false;
        return;
    }
    if (!hold->is_on) take_hold(grove, grip);
    Palm still = grove->palms[grove->handled];
    still.trails[0].value = glms_vec3_zero();
    hold->bend = glms_vec3_zero();
    for (int i = 0; i < TRIES; i++) {
        HolmPose section = palm_section(&still, hold->bend, hold->along);
        vec3s point =
            hold->along < 1 ? glms_vec3_add(section.at, hold->offset) : holm_pose_point(&section, hold->offset);
        vec3s miss = glms_vec3_sub(nearest_on_ray(grip->origin, grip->direction, point), point);
        // The pointer may be far beyond reach, and a step that long would overshoot.
        miss = palm_eased_within(miss, 0.3f * still.length);
        hold->bend = palm_within_reach(grove, &still, holm_along(hold->bend, miss, 0.5f / hold->along));
    }
}

bool palm_held_at(Grove *grove, vec3s *bend) {
    *bend = grove->hold.bend;
    if (grove->hold.is_on) return true;
    if (grove->pull.x == 0 && grove->pull.y == 0) return false;
    grove->handled = 0;
    grove->was_shaken = true;
    // Up or down by as much as keeps the trunk's length.
    vec3s axis = grove->palms->axis;
    float rise = -glms_vec2_dot(grove->pull, holm_xz(axis)) / axis.y;
    *bend = palm_within_reach(grove, grove->palms, holm_v3(grove->pull.x, rise, grove->pull.y));
    return true;
}

// The one that looms largest near the middle of the view, if any is near enough to be worth a word.
static Palm *palm_in_view(Grove *grove, HolmWorld *world) {
    const HolmViewer *viewer = holm_viewer(world);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(viewer->target, viewer->eye));
    Palm *best = NULL;
    float least = noticed_within;
    for (Palm *palm = grove->palms; palm < grove->palms + grove->count; palm++) {
        vec3s to_crown = glms_vec3_sub(glms_vec3_add(palm->foot, palm->chord), viewer->eye);
        float distance = glms_vec3_norm(to_crown);
        if (glms_vec3_dot(to_crown, ahead) > 0.87f * distance && distance < least * palm->length)
            best = palm, least = distance / palm->length;
    }
    return best;
}

void palm_invite(Grove *grove, HolmWorld *world, float dt) {
    Palm *palm = grove->hint && !grove->was_shaken ? palm_in_view(grove, world) : NULL;
    if (!palm) return;
    // Its clock stands still while another hint is up, so that its own turn is never lost.
    if (!holm_hint(world) || grove->unshaken_for < first_hint)
        grove->unshaken_for = (float)holm_wrap(grove->unshaken_for + dt, hint_every);
    if (grove->unshaken_for >= first_hint && grove->unshaken_for < first_hint + hint_seconds)
        holm_offer_hint(world, "Pull a palm and let go");
    float since = (float)holm_wrap(holm_clock(world)->time + shiver_every / 2, shiver_every);
    if (since < shiver_seconds) palm->rustle = holm_max(palm->rustle, 0.8f * since / shiver_seconds);
}
