// One butterfly. It wanders about its home, picks a flower, drops onto it, basks, and is off again.
#include "parts/creatures/butterflies.h"

static const float cruising_height = 1.35f, clearance = 0.8f; // Metres.
static const float longest_search = 12; // Seconds, after which it gives up on a flower that it cannot reach.

static void find_haunts(Butterfly *butterfly, HolmWorld *world, float range) {
    const HolmPerch *perches;
    int count = holm_perches(world, &perches), found = 0;
    for (int i = 0; i < HAUNTS; i++) {
        vec3s at = holm_along(butterfly->home, holm_waver(butterfly->seed, i), 0.5f);
        butterfly->haunts[i].at = holm_on_ground(world, holm_xz(at));
    }
    for (const HolmPerch *perch = perches; perch < perches + count; perch++) {
        if (perch->type != HOLM_BLOOM || glms_vec3_distance(perch->at, butterfly->home) > range + 1) continue;
        // Each flower in range ends up with the same chance of each place in the list.
        found++;
        for (int i = 0; i < HAUNTS; i++)
            if (holm_random(&butterfly->random, 0, (float)found) < 1) butterfly->haunts[i] = *perch;
    }
}

void butterfly_hatch(const Butterflies *swarm, Butterfly *butterfly, HolmWorld *world, int index) {
    butterfly->random.state = butterfly->seed = holm_hash(holm_seed(world), (uint32_t)index);
    butterfly->home = holm_find_haunt(world, &swarm->at, index);
    find_haunts(butterfly, world, swarm->range);
    butterfly->home.y = holm_floor_at(world, holm_xz(butterfly->home)) + cruising_height;
    butterfly->flier.at = butterfly->home;
    holm_flier_look_round(&butterfly->flier, world);
    butterfly->patience = holm_random(&butterfly->random, 0, 14);
}

// Returns whether it has found somewhere. With its flower taken, a sleepy one makes do with the grass beside it.
static bool choose_perch(const Butterflies *swarm, Butterfly *butterfly, const HolmWorld *world, bool sleepy) {
    HolmPerch perch = butterfly->haunts[(int)holm_random(&butterfly->random, 0, HAUNTS) % HAUNTS];
    for (const Butterfly *other = swarm->all; other < swarm->all + swarm->count; other++) {
        if (other->aim == WANDERING || !glms_vec3_eqv(other->perch.at, perch.at)) continue;
        if (!sleepy) return false;
        vec3s beside = holm_along(perch.at, holm_waver(butterfly->seed, 0), 0.5f);
        perch = (HolmPerch){.at = holm_on_ground(world, holm_xz(beside))};
    }
    butterfly->perch = perch;
    return holm_floor_at(world, holm_xz(perch.at)) <= perch.at.y;
}

static void make_up_mind(const Butterflies *swarm, Butterfly *butterfly, HolmWorld *world) {
    bool sleepy = holm_clock(world)->moods[HOLM_NIGHT] > 0.5f;
    if (sleepy && butterfly->aim == SETTLED) return;
    butterfly->patience -= HOLM_TICK * (sleepy && butterfly->aim == WANDERING ? 8.0f : 1);
    if (butterfly->patience > 0) return;
    bool lands = butterfly->aim == WANDERING && choose_perch(swarm, butterfly, world, sleepy);
    butterfly->aim = lands ? LANDING : WANDERING;
    butterfly->patience = lands ? longest_search : holm_random(&butterfly->random, 4, 11);
}

static void fly(const Butterflies *swarm, Butterfly *butterfly, const HolmWorld *world) {
    HolmFlier *flier = &butterfly->flier;
    double time = swarm->ticker.ticked * swarm->speed;
    // Its goal roams round its home, and a quicker whim makes its way there a dance.
    vec3s roam = holm_waver(butterfly->seed, time / swarm->range), whim = holm_waver(butterfly->seed + 1, time * 2);
    vec3s goal = holm_along(butterfly->home, holm_v3(roam.x, roam.y * 0.5f / swarm->range, roam.z), swarm->range);
    float freedom = 1;
    if (butterfly->aim != WANDERING) {
        goal = butterfly->perch.at;
        goal.y += BUTTERFLY_LEGS * swarm->size;
        float distance = glms_vec3_distance(goal, flier->at);
        if (distance < 0.04f && butterfly->aim == LANDING) {
            butterfly->aim = SETTLED;
            butterfly->patience = swarm->settle * holm_random(&butterfly->random, 0.6f, 1.4f);
        }
        // It comes down from above, and so clears the other flowers.
        goal.y += holm_min(0.6f * glms_vec2_distance(holm_xz(goal), holm_xz(flier->at)), 0.6f);
        freedom = holm_smooth(0.2f, 1.5f, distance);
    }
    HolmFlight flight = {.speed = swarm->speed,
                         .slows_in = 0.35f * swarm->speed,
                         .agility = holm_mix(9, 4, freedom),
                         .clearance = clearance * freedom,
                         .banking = 0.12f * freedom,
                         .pitching = 0.6f,
                         .urge = glms_vec3_scale(whim, 0.9f * swarm->speed * freedom)};
    holm_flier_steer(flier, world, &flight, goal);
    butterfly->rest = holm_clamp(butterfly->rest + (butterfly->aim == SETTLED ? 3.0f : -6.0f) * HOLM_TICK, 0, 1);
    butterfly->cling = holm_mix(butterfly->cling, 1 - freedom, 4 * HOLM_TICK);
}

void butterfly_tick(const Butterflies *swarm, Butterfly *butterfly, HolmWorld *world) {
    make_up_mind(swarm, butterfly, world);
    fly(swarm, butterfly, world);
}

void butterfly_show(const Butterflies *swarm, const Butterfly *butterfly, HolmWorld *world, int member) {
    float own = holm_chance(butterfly->seed, 2), rest = butterfly->rest,
          size = swarm->size * holm_mix(0.85f, 1.1f, own);
    HolmPose pose = holm_flier_pose(&butterfly->flier, &swarm->ticker, size);
    vec3s mood = holm_waver(butterfly->seed + 2, holm_clock(world)->time * 0.8);
    float beat = holm_phase(world, holm_mix(0.85f, 1.15f, own) / swarm->beat) + HOLM_TAU * own;
    // Between bouts it sails for a moment on half-open wings.
    float effort = holm_smooth(-0.75f, -0.45f, mood.x) * (1 - rest);
    float basking =
        holm_mix(holm_mix(14, 80, holm_smooth(-0.5f, 0.9f, mood.y)), 82, holm_clock(world)->moods[HOLM_NIGHT]);
    float wings = holm_mix(26, basking, rest) + 52 * effort * holm_sin(beat);
    pose.at.y -= 0.1f * size * effort * holm_sin(beat);
    // It flies nose up, which also shows its wings to an eye at its own level.
    pose = holm_pose_turned(pose, holm_v3(1, 0, 0), holm_mix(-28, -12, rest));

    vec2s wind = holm_wind_at(world, holm_xz(butterfly->perch.at));
    pose.at = holm_along(pose.at, holm_v3(wind.x, 0, wind.y), butterfly->perch.sway * butterfly->cling);
    holm_show_member(world, member, &pose, holm_v2(wings, wings));
}
