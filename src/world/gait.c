// Stepping: when a group of feet lifts, where it comes down, and the plane that the feet then make.
#include "holm/gait.h"

#include "holm/land.h"

static const float tidy = 0.1f;      // Feet within this share of a stride of their places are left where they are.
static const float quickest_run = 7; // Steps a second.

static vec2s place_of(const HolmLimb *limb, const HolmPose *walker) {
    return holm_xz(holm_pose_point(walker, limb->rest));
}

// A least-squares plane through the ground under each foot.
static HolmPose fit_ground(const HolmGait *gait, int count, const HolmWorld *world, const HolmPose *walker) {
    float scale = glms_vec3_norm(walker->y);
    vec3s points[HOLM_MAX_LEGS], mean = {0}, by_x = {0}, by_z = {0};
    for (int i = 0; i < count; i++) {
        points[i] = holm_on_ground(world, holm_xz(gait->feet[i].at));
        mean = holm_along(mean, points[i], 1 / (float)count);
    }
    for (int i = 0; i < count; i++) {
        vec3s offset = glms_vec3_divs(glms_vec3_sub(points[i], mean), scale);
        by_x = holm_along(by_x, offset, offset.x);
        by_z = holm_along(by_z, offset, offset.z);
    }
    // Feet in a line fix no plane, and this then keeps it level across them.
    by_x.x += 0.002f;
    by_z.z += 0.002f;
    vec3s up = glms_vec3_normalize(glms_vec3_cross(by_z, by_x));
    vec3s side = glms_vec3_normalize(glms_vec3_cross(up, walker->z)), at = walker->at;
    at.y += glms_vec3_dot(glms_vec3_sub(mean, at), up) / up.y;
    return holm_pose_scaled((HolmPose){side, up, glms_vec3_cross(side, up), at}, glms_vec3_broadcast(scale));
}

void holm_gait_stand(HolmGait *gait, const HolmLegs *legs, const HolmWorld *world, const HolmPose *walker) {
    *gait = (HolmGait){0};
    for (int i = 0; i < legs->count; i++) {
        vec2s place = place_of(&legs->limbs[i], walker);
        gait->feet[i] = (HolmFoot){.at = holm_on_ground(world, place), .from = place, .place = place, .is_down = true};
    }
    gait->ground = fit_ground(gait, legs->count, world, walker);
}

// Steps a second, for the others to be down before the body has left this planted foot too far behind.
static float rate_to_relieve(const HolmFoot *foot, vec2s velocity, float stride, float left) {
    float ahead = glms_vec2_dot(glms_vec2_sub(foot->from, foot->place), glms_vec2_normalize(velocity));
    return left * glms_vec2_norm(velocity) / holm_max(stride / 2 + ahead, stride * 0.01f);
}

// It aims as far ahead of its place as it will be behind when it next lifts.
static void swing(HolmFoot *foot, const HolmWorld *world, vec2s lead, float progress, float lift) {
    vec2s target = glms_vec2_add(foot->place, lead);
    foot->at = holm_on_ground(world, glms_vec2_lerp(foot->from, target, holm_smooth(0, 1, progress)));
    foot->at.y += lift * 4 * progress * (1 - progress);
    foot->swung = progress;
    foot->is_down = foot->landed = progress == 1;
    if (foot->landed) foot->from = holm_xz(foot->at);
}

// In a run the planted feet push off before the others land, and so begin their own step with a head start.
static void move_feet(HolmGait *gait, const HolmLegs *legs, const HolmWorld *world, const vec2s *velocities,
                      float scale, float dt) {
    float stride = legs->stride * scale, planted_for = 1 - gait->flight;
    if (gait->progress < planted_for) {
        gait->rate = 1 / legs->longest_step;
        for (int i = !gait->group; i < legs->count; i += 2)
            gait->rate = holm_max(gait->rate,
                                  rate_to_relieve(&gait->feet[i], velocities[i], stride, planted_for - gait->progress));
        if (gait->flight > 0) gait->rate = holm_min(gait->rate, quickest_run);
    }
    gait->progress = holm_min(gait->progress + gait->rate * dt, 1);
    gait->is_stepping = gait->progress < 1;
    for (int i = 0; i < legs->count; i++) {
        bool leads = i % 2 == gait->group;
        if (!leads && gait->progress <= planted_for) continue;
        float steps = 1 + (leads ? gait->last_flight : gait->flight), left = (leads ? 1.0f : 2.0f) - gait->progress;
        float seconds = holm_min(legs->longest_step, stride / (glms_vec2_norm(velocities[i]) + 1e-6f));
        vec2s lead = glms_vec2_scale(velocities[i], seconds / 2 + left / gait->rate);
        swing(&gait->feet[i], world, lead, 1 - left / steps, legs->lift * scale);
    }
}

void holm_gait_step(HolmGait *gait, const HolmLegs *legs, const HolmWorld *world, const HolmPose *walker, float dt) {
    for (int i = 0; i < legs->count; i++) gait->feet[i].landed = false;
    if (dt <= 0) return;
    float scale = glms_vec3_norm(walker->y), stride = legs->stride * scale, untidiest = 0;
    vec2s velocities[HOLM_MAX_LEGS];
    for (int i = 0; i < legs->count; i++) {
        HolmFoot *foot = &gait->feet[i];
        vec2s place = place_of(&legs->limbs[i], walker);
        velocities[i] = glms_vec2_divs(glms_vec2_sub(place, foot->place), dt);
        foot->place = place;
        untidiest = holm_max(untidiest, glms_vec2_distance(place, foot->from));
    }
    if (!gait->is_stepping && (untidiest > tidy * stride || gait->flight > 0)) {
        gait->is_stepping = true;
        gait->group = !gait->group;
        gait->progress = 0;
        gait->last_flight = gait->flight;
        gait->flight = legs->flight;
    }
    if (gait->is_stepping) move_feet(gait, legs, world, velocities, scale, dt);
    gait->ground = fit_ground(gait, legs->count, world, walker);
}
