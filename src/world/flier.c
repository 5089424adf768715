// The one steering for all that flies.
#include "world/world.h"

static const float foresight = 0.7f;     // Seconds.
static const float steepest_bank = 0.7f; // Radians.

bool holm_tick(HolmTicker *ticker) {
    if (ticker->ticked >= ticker->now) return false;
    ticker->ticked += HOLM_TICK;
    return true;
}

float holm_floor_at(const HolmWorld *world, vec2s at) {
    return holm_max(holm_ground_height(world, at.x, at.y), world->land.tide.mean + world->land.tide.range);
}

vec3s holm_waver(uint32_t seed, double time) {
    time += holm_chance(seed, 0);
    double whole = floor(time);
    uint32_t knot = (uint32_t)(int64_t)whole * 3;
    float between = holm_smooth(0, 1, (float)(time - whole));
    vec3s waver;
    for (uint32_t i = 0; i < 3; i++)
        waver.raw[i] = 2 * holm_mix(holm_chance(seed, knot + i), holm_chance(seed, knot + i + 3), between) - 1;
    return waver;
}

static void face_the_way(HolmFlier *flier, const HolmFlight *flight) {
    vec3s velocity = flier->velocity;
    float pace = glms_vec2_norm(holm_xz(velocity)), half = HOLM_TAU / 2;
    float astray = (float)holm_wrap(atan2f(velocity.x, -velocity.z) - flier->heading + half, HOLM_TAU) - half;
    // Hovering, it has no way to face, and keeps the one that it had.
    float turning = astray * 12 * holm_smooth(0.02f, 0.25f, pace);
    flier->heading = (float)holm_wrap(flier->heading + turning * HOLM_TICK, HOLM_TAU);
    float bank = holm_clamp(turning * flight->banking, -steepest_bank, steepest_bank) + flight->roll;
    flier->bank = holm_mix(flier->bank, bank, 4 * HOLM_TICK);

    float sine = holm_sin(flier->heading), cosine = holm_cos(flier->heading);
    vec3s ahead = glms_vec3_normalize(holm_v3(sine, flight->pitching * velocity.y / (pace + 1), -cosine));
    vec3s left = holm_v3(-cosine, 0, -sine);
    left =
        holm_along(glms_vec3_scale(left, holm_cos(flier->bank)), glms_vec3_cross(ahead, left), holm_sin(flier->bank));
    flier->before = flier->pose;
    flier->pose = (HolmPose){left, glms_vec3_cross(ahead, left), ahead, flier->at};
}

// Metres from its surface, and the way out.
static float gap_to(const Obstacle *obstacle, vec3s at, vec3s *away) {
    vec3s axis = glms_vec3_sub(obstacle->b, obstacle->a), offset = glms_vec3_sub(at, obstacle->a);
    offset = holm_along(offset, axis, -holm_clamp(glms_vec3_dot(offset, axis) / (glms_vec3_norm2(axis) + 1e-9f), 0, 1));
    *away = glms_vec3_normalize(offset);
    return glms_vec3_norm(offset) - obstacle->radius;
}

void holm_flier_look_round(HolmFlier *flier, const HolmWorld *world) {
    float gaps[HOLM_MOST_KNOWN];
    flier->known_count = 0;
    for (int i = 0; i < world->obstacles.count; i++) {
        vec3s away;
        float gap = gap_to(&world->obstacles.items[i], flier->at, &away);
        int slot = 0; // An empty one, or else that of the farthest.
        for (int k = 1; k < flier->known_count; k++) slot = gaps[k] > gaps[slot] ? k : slot;
        if (flier->known_count < HOLM_MOST_KNOWN)
            slot = flier->known_count++;
        else if (gap >= gaps[slot])
            continue;
        gaps[slot] = gap;
        flier->known[slot] = i;
    }
}

// Near an obstacle it gives up the part of its course that leads in, and edges out.
static vec3s swerved(const HolmFlier *flier, const HolmWorld *world, const HolmFlight *flight, vec3s wanted) {
    for (int i = 0; i < flier->known_count && flier->known[i] < world->obstacles.count; i++) {
        vec3s away;
        float gap = gap_to(&world->obstacles.items[flier->known[i]], flier->at, &away);
        if (gap >= flight->clearance || flight->clearance <= 0) continue;
        float lack = holm_max(flight->speed / 2 - glms_vec3_dot(wanted, away), 0);
        wanted = holm_along(wanted, away, lack * holm_smooth(flight->clearance, flight->clearance / 4, gap));
    }
    return wanted;
}

void holm_flier_steer(HolmFlier *flier, const HolmWorld *world, const HolmFlight *flight, vec3s goal) {
    vec3s at = flier->at, way = glms_vec3_sub(goal, at);
    vec3s wanted = holm_along(flight->urge, way, flight->speed / holm_max(glms_vec3_norm(way), flight->slows_in));
    wanted = swerved(flier, world, flight, wanted);
    // The more height it lacks, the more of its speed goes into climbing: at a cliff, nearly all.
    vec3s ahead = holm_along(holm_along(at, flier->velocity, foresight), flier->pose.z, flight->clearance);
    float lack = holm_floor_at(world, holm_xz(ahead)) + flight->clearance - at.y;
    if (lack > 0) {
        float climbing = lack / (lack + flight->speed * foresight / 2);
        wanted =
            glms_vec3_lerp(holm_v3(wanted.x, holm_max(wanted.y, 0), wanted.z), holm_v3(0, flight->speed, 0), climbing);
    }
    flier->velocity = glms_vec3_lerp(flier->velocity, wanted, holm_min(flight->agility * HOLM_TICK, 1));

    vec3s next = holm_along(at, flier->velocity, HOLM_TICK);
    if (holm_floor_at(world, holm_xz(next)) > next.y)
        next = holm_v3(at.x, holm_max(next.y, holm_floor_at(world, holm_xz(at))), at.z);
    flier->at = next;
    face_the_way(flier, flight);
}

HolmPose holm_flier_pose(const HolmFlier *flier, const HolmTicker *ticker, float size) {
    float back = (float)(ticker->ticked - ticker->now) / HOLM_TICK;
    const HolmPose *from = &flier->pose, *to = &flier->before;
    HolmPose pose = {glms_vec3_lerp(from->x, to->x, back), glms_vec3_lerp(from->y, to->y, back),
                     glms_vec3_lerp(from->z, to->z, back), glms_vec3_lerp(from->at, to->at, back)};
    return holm_pose_scaled(pose, glms_vec3_broadcast(size));
}
