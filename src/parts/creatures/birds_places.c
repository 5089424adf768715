// Which trees have nests, and where a bird can sit.
#include "parts/creatures/birds.h"

enum { PATCHES = 6, PATCH_TRIES = 40, SHAPES = 3 };

// Metres.
static const float range = 45, favoured = 30, lowest_hang = 2.1f, patch_spread = 9, patch_room = 1.2f;
static const float unseen_cost = 25, tray_cost = 10, away_distance = 60, crown_width = 9;
static const float crowding = 1.35f;

static uint32_t seed_at(HolmWorld *world, vec3s at) {
    return holm_hash(holm_hash(holm_seed(world), (uint32_t)(int)(at.x * 16)), (uint32_t)(int)(at.z * 16));
}

// Least near the camp and well within the opening view.
static float remoteness(const Birds *birds, HolmWorld *world, vec3s at) {
    const HolmViewer *viewer = holm_viewer(world);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(viewer->opening_target, viewer->opening_eye));
    vec3s way = glms_vec3_sub(at, viewer->opening_eye);
    float centred = glms_vec3_dot(glms_vec3_normalize(way), ahead);
    return (glms_vec3_distance(at, birds->camp) + glms_vec3_norm(way)) / 2 +
           unseen_cost * holm_smooth(0.87f, 0.78f, centred);
}

// The cost of a nest at each perch; 0 where none can hang. It is negative on a tree that was not chosen.
static void weigh_hangs(const Birds *birds, HolmWorld *world, const HolmPerch *perches, float *costs) {
    const HolmTrunk *trunks;
    for (int i = holm_trunks(world, &trunks); i--;) {
        const HolmTrunk *trunk = &trunks[i];
        float nearness = holm_smooth(favoured, favoured / 3, glms_vec3_distance(trunk->at, birds->camp));
        bool is_chosen = holm_chance(seed_at(world, trunk->at), 0) < birds->share * (1 + 7 * nearness);
        for (int p = trunk->first_perch; p < trunk->first_perch + trunk->perch_count; p++) {
            vec3s at = perches[p].at;
            if (perches[p].type != HOLM_HANG || at.y < holm_floor_at(world, holm_xz(at)) + lowest_hang) continue;
            costs[p] = remoteness(birds, world, at) * (is_chosen ? 1.0f : -1.0f);
            is_chosen = false;
        }
    }
}

// The nearest few hang wherever they are best seen, chosen tree or not.
static void hang_nests(Birds *birds, HolmWorld *world, const HolmPerch *perches, int count) {
    float *costs = holm_scratch(world, (size_t)count + 1, sizeof *costs);
    Nest *old = holm_scratch(world, MOST_NESTS, sizeof *old);
    if (!costs || !old) return;
    int old_count = birds->nest_count;
    for (int i = 0; i < old_count; i++) old[i] = birds->hung[i];
    weigh_hangs(birds, world, perches, costs);
    costs[count] = INFINITY;
    for (birds->nest_count = 0; birds->nest_count < MOST_NESTS; birds->nest_count++) {
        int index = birds->nest_count, best = count;
        for (int p = 0; p < count; p++)
            if ((index < NEAR_NESTS ? costs[p] != 0 : costs[p] > 0) && fabsf(costs[p]) < fabsf(costs[best])) best = p;
        if (best == count) break;
        costs[best] = 0;
        // Spread them over the trees.
        for (int p = 0; p < count; p++)
            if (glms_vec3_distance(perches[p].at, perches[best].at) < crown_width) costs[p] *= crowding;
        Nest *nest = &birds->hung[index];
        *nest = (Nest){.hang = perches[best],
                       .seed = seed_at(world, perches[best].at),
                       .shape = index % SHAPES,
                       .trips = index < birds->building ? 3 + index : TRIPS};
        for (int i = 0; i < old_count; i++)
            if (old[i].seed == nest->seed)
                nest->trips = index < NEAR_NESTS ? old[i].trips : TRIPS, nest->shape = old[i].shape;
        for (int i = 0; i < MOST_NESTS; i++)
            if (birds->finished[i] == nest->seed) nest->trips = TRIPS;
        // The door is roughly toward the visitor.
        vec3s way = glms_vec3_normalize(glms_vec3_sub(holm_viewer(world)->opening_eye, nest->hang.at));
        nest->bearing = way.z > 0 ? 180 - 70 * way.x : 70 * way.x;
        nest->bearing += 50 * (holm_chance(nest->seed, 1) - 0.5f);
    }
}

static void add_seat(Birds *birds, Seat seat) {
    if (birds->seat_count < MOST_SEATS) birds->seats[birds->seat_count++] = seat;
}

// Bare ground is best, as grass would hide a bird. Failing that they keep a patch short.
static void add_patch(Birds *birds, HolmWorld *world, int index) {
    Seat patch = {.use = GROUND};
    float least = INFINITY;
    for (int i = 0; i < PATCH_TRIES; i++) {
        vec2s at =
            holm_xz(holm_along(birds->camp, holm_waver(holm_seed(world), index * PATCH_TRIES + i), patch_spread));
        HolmMargins margins = holm_margins_at(world, at);
        vec3s ground = holm_on_ground(world, at);
        float cost =
            6 * holm_clamp(holm_min(margins.to_path, margins.to_sand), -0.5f, 1) + remoteness(birds, world, ground);
        bool is_free = holm_floor_at(world, at) <= ground.y &&
                       holm_min(margins.to_pond, margins.to_cliff) > patch_room &&
                       (margins.to_path < 0 || holm_room_at(world, at) > patch_room / 2);
        for (int s = 0; s < birds->seat_count; s++)
            is_free &= glms_vec3_distance(birds->seats[s].at, ground) > patch_room;
        if (is_free && cost < least) least = cost, patch.at = ground;
    }
    if (least == INFINITY) return;
    add_seat(birds, patch);
    holm_clear_grass(world, holm_xz(patch.at), patch_room / 4, 0.25f);
}

void birds_find_places(Birds *birds, HolmWorld *world) {
    const HolmPerch *perches;
    int count = holm_perches(world, &perches);
    birds->camp = holm_find_haunt(world, &(HolmPlaces){0}, 0);
    for (int i = count; i--;)
        if (perches[i].type == HOLM_FEED) birds->camp = perches[i].at;
    hang_nests(birds, world, perches, count);

    birds->seat_count = 0;
    for (int i = 0; i < birds->count; i++) {
        vec3s at = holm_along(birds->camp, holm_direction(137.5f * (float)i, 0), away_distance);
        at.y = holm_floor_at(world, holm_xz(at)) + away_distance / 4;
        add_seat(birds, (Seat){.use = AWAY, .at = at});
    }
    for (int i = 0; i < birds->nest_count && i < NEAR_NESTS; i++)
        add_seat(birds, (Seat){.use = DOOR, .at = birds->hung[i].hang.at, .nest = i});
    for (int i = 0; i < PATCHES; i++) add_patch(birds, world, i);
    // Props offer theirs before trees do, so it is limbs that go without if seats run out.
    for (const HolmPerch *perch = perches; perch < perches + count; perch++) {
        if (perch->type == HOLM_BLOOM || perch->type == HOLM_HANG || glms_vec3_distance(perch->at, birds->camp) > range)
            continue;
        Use use = perch->type == HOLM_FEED ? TRAY : perch->type == HOLM_ROOST ? ROOST : LIMB;
        add_seat(birds, (Seat){.use = use, .at = perch->at, .sway = perch->sway});
    }
    for (Seat *seat = birds->seats; seat < birds->seats + birds->seat_count; seat++)
        seat->cost = seat->use == TRAY ? tray_cost : remoteness(birds, world, seat->at);
}
