// One bird: where it goes next, its flight there, and what it does while it sits.
#include "parts/creatures/birds.h"

static const float speed = 5.5f, longest_detour = 9, hop_speed = 0.6f, farthest_hop = 0.35f;
static const float dark = 0.3f, wet = 0.15f, waking_gap = 1.9f; // The last is in seconds, from one bird to the next.
static const float act_seconds[] = {[WATCH] = 0.7f, [PECK] = 0.42f, [HOP] = 0.26f, [SING] = 0.9f, [FLICK] = 0.35f};

static bool is_threatened(const Birds *birds, const HolmWorld *world, vec3s at, float margin) {
    const HolmWalker *walker = holm_walker(world);
    vec3s chest = holm_v3(walker->at.x, walker->at.y + walker->height / 2, walker->at.z);
    return walker->is_here && glms_vec3_distance(chest, at) < birds->shyness * margin;
}

// The first few birds each have a nest of their own to build.
static bool is_builder(const Birds *birds, int index) {
    return index < birds->nest_count && birds->hung[index].trips < TRIPS;
}

// In metres of flight that it would rather make than sit there.
static float distaste(const Birds *birds, int index, const Seat *seat) {
    const float never = 1000, slight = 14, strong = 70;
    const Bird *bird = &birds->all[index];
    if (seat->use == AWAY) return never / 2;
    if (seat->use == DOOR) {
        if (seat->nest != index) return never;
        if (bird->retires) return is_builder(birds, index) ? strong : -strong;
        return bird->has_straw ? -never : strong;
    }
    if (bird->retires) return seat->use == LIMB ? 0 : never;
    if (seat->use == GROUND && is_builder(birds, index)) return -slight;
    return seat->use == LIMB ? slight : 0;
}

static void choose_seat(Birds *birds, int index, const HolmWorld *world) {
    const float whim = 16;
    Bird *bird = &birds->all[index];
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < birds->seat_count; i++) {
        const Seat *seat = &birds->seats[i];
        if (seat->is_taken && i != bird->seat) continue;
        float cost = distaste(birds, index, seat) + holm_random(&bird->random, 0, whim);
        cost +=
            (bird->retires ? glms_vec3_distance(seat->at, bird->flier.at) : seat->cost) + (i == bird->seat ? whim : 0);
        if (seat->use < LIMB && is_threatened(birds, world, seat->at, 1.6f)) cost += 600;
        if (cost < least) least = cost, best = i;
    }
    if (bird->seat >= 0) birds->seats[bird->seat].is_taken = false;
    birds->seats[best].is_taken = true;
    bird->flies |= best != bird->seat;
    bird->seat = best;
    bird->astray = holm_v3(0, 0, 0);
    bird->patience = longest_detour;
    bird->act = WATCH;
    bird->gaze = 0;
    holm_flier_look_round(&bird->flier, world);
}

static vec3s place_of(const Birds *birds, const Bird *bird, const HolmWorld *world) {
    const Seat *seat = &birds->seats[bird->seat];
    if (seat->use == DOOR) return nest_sill(&birds->hung[seat->nest], (float)(bird->retires && !bird->flies));
    if (seat->use == GROUND) return holm_on_ground(world, holm_xz(glms_vec3_add(seat->at, bird->astray)));
    vec2s wind = holm_wind_at(world, holm_xz(seat->at));
    return holm_along(seat->at, holm_v3(wind.x, 0, wind.y), seat->sway);
}

static void land(Birds *birds, int index) {
    Bird *bird = &birds->all[index];
    const Seat *seat = &birds->seats[bird->seat];
    bird->flies = false;
    bird->flier.velocity = holm_v3(0, 0, 0);
    bird->facing = bird->flier.heading / HOLM_DEGREE;
    bird->patience = holm_random(&bird->random, 2, is_builder(birds, index) ? 3.5f : 13);
    if (seat->use != DOOR) return;
    Nest *nest = &birds->hung[seat->nest];
    nest->swing[1].speed += 14;
    bird->facing = nest->bearing + (bird->has_straw ? 120.0f : 0);
    if (bird->has_straw && nest->trips < TRIPS && ++nest->trips == TRIPS)
        birds->finished[birds->finished_count++ % MOST_NESTS] = nest->seed;
}

static void fly(Birds *birds, int index, const HolmWorld *world) {
    Bird *bird = &birds->all[index];
    vec3s goal = place_of(birds, bird, world);
    float left = glms_vec3_distance(goal, bird->flier.at);
    // It comes in from above, and near its seat no longer keeps clear of what the seat is on.
    goal.y += holm_min(0.3f * glms_vec2_distance(holm_xz(goal), holm_xz(bird->flier.at)), 2);
    HolmFlight flight = {.speed = speed,
                         .slows_in = 1.3f,
                         .agility = 7,
                         .banking = 0.15f,
                         .pitching = 0.5f,
                         .clearance = bird->patience > 0 ? holm_smooth(2, 5, left) : 0};
    holm_flier_steer(&bird->flier, world, &flight, goal);
    if (left < 0.12f) land(birds, index);
}

static void begin_act(Birds *birds, Bird *bird, HolmWorld *world) {
    static const uint8_t habits[][8] = {[ROOST] = {WATCH, WATCH, WATCH, WATCH, WATCH, FLICK, HOP, SING},
                                        [TRAY] = {WATCH, WATCH, WATCH, PECK, PECK, PECK, PECK, FLICK},
                                        [GROUND] = {WATCH, WATCH, PECK, PECK, HOP, HOP, HOP, FLICK},
                                        [LIMB] = {WATCH, WATCH, WATCH, WATCH, WATCH, FLICK, FLICK, SING},
                                        [DOOR] = {WATCH, PECK, PECK, PECK, PECK, PECK, FLICK, FLICK},
                                        [AWAY] = {WATCH}};
    bird->acted = 0;
    bird->act = bird->retires ? WATCH : habits[birds->seats[bird->seat].use][(int)holm_random(&bird->random, 0, 7.99f)];
    float turn = holm_random(&bird->random, -70, 70);
    bird->gaze = bird->act == WATCH && !bird->sleeps ? turn : 0;
    if (bird->act == HOP) bird->facing += turn;
    if (bird->act == HOP && glms_vec3_norm(bird->astray) > farthest_hop)
        bird->facing = atan2f(-bird->astray.x, bird->astray.z) / HOLM_DEGREE;
    if (bird->act == SING) holm_sound_event(world, HOLM_SOUND_BIRD, bird->flier.at, 1, (float)(bird - birds->all) - 3);
}

static void sit(Birds *birds, Bird *bird, HolmWorld *world) {
    HolmFlier *flier = &bird->flier;
    bird->acted += HOLM_TICK / act_seconds[bird->act];
    if (bird->acted >= 1) begin_act(birds, bird, world);
    if (bird->act == HOP && birds->seats[bird->seat].use == GROUND)
        bird->astray = holm_along(bird->astray, holm_direction(bird->facing, 0), hop_speed * HOLM_TICK);
    flier->at = glms_vec3_lerp(flier->at, place_of(birds, bird, world), 0.6f);
    flier->heading +=
        0.4f * ((float)holm_wrap(bird->facing - flier->heading / HOLM_DEGREE + 180, 360) - 180) * HOLM_DEGREE;
    flier->before = flier->pose;
    flier->pose = holm_pose_turned(holm_pose_at(flier->at), holm_v3(0, 1, 0), 180 - flier->heading / HOLM_DEGREE);
}

void bird_tick(Birds *birds, int index, HolmWorld *world, bool is_first) {
    Bird *bird = &birds->all[index];
    bool is_dark = holm_clock(world)->moods[HOLM_NIGHT] > dark,
         should_retire = is_dark || holm_weather(world)->rain > wet;
    if (is_first) {
        bird->retires = should_retire;
        bird->flier = (HolmFlier){.at = birds->camp, .heading = holm_random(&bird->random, 2, 4.3f)};
        choose_seat(birds, index, world);
        land(birds, index);
        bird->flier.pose.at = bird->flier.at = place_of(birds, bird, world);
        bird->drowse = bird->sleeps = is_dark;
        sit(birds, bird, world);
    }
    bool is_behind = bird->retires != should_retire || (bird->sleeps && !is_dark);
    bird->doubt = is_behind ? bird->doubt + HOLM_TICK : 0;
    bird->patience -= HOLM_TICK;
    Use use = birds->seats[bird->seat].use;
    // They are quicker to go in than to come out.
    float own_time = waking_gap * ((float)index + holm_chance(holm_seed(world), (uint32_t)index) * 0.6f + 0.2f);
    if (bird->doubt > own_time * (bird->retires ? 1 : 0.4f)) {
        bool moves = bird->retires != should_retire;
        bird->retires = should_retire;
        bird->sleeps = bird->has_straw = false;
        if (moves) choose_seat(birds, index, world);
    } else if (use < LIMB && is_threatened(birds, world, birds->seats[bird->seat].at, 1)) {
        if (!bird->flies) holm_sound_event(world, HOLM_SOUND_BIRD, bird->flier.at, 0.7f, 5);
        choose_seat(birds, index, world);
    } else if (!bird->flies && !bird->retires && bird->patience < 0) {
        bird->has_straw = use != DOOR && is_builder(birds, index);
        choose_seat(birds, index, world);
    }
    if (bird->flies)
        fly(birds, index, world);
    else
        sit(birds, bird, world);
    bird->shelters = bird->retires && (holm_weather(world)->rain > wet || (bird->shelters && !is_dark));
    bird->sleeps |= is_dark && bird->retires && !bird->flies;
    bird->spread = holm_mix(bird->spread, bird->flies, 0.35f);
    bird->drowse = holm_mix(bird->drowse, bird->sleeps, 0.08f);
    bird->look = holm_mix(bird->look, bird->gaze, 0.5f);
}
