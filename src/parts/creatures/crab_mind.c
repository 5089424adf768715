// What the crab does next: errands when it is called, and whims when it is not.
#include "parts/creatures/crab.h"

static const float act_seconds[] = {
    [PICKING] = 3.3f, [SNIPPING] = 1.5f, [WAVING] = 2.1f, [CHEERING] = 1.4f, [WALKING] = 0};
static const CrabAct whims[] = {WALKING, WALKING, WALKING, PICKING, PICKING, SNIPPING, WAVING, RESTING};
static const float shortest_lull = 3.6f, longest_lull = 6.5f, amble = 0.45f; // The last is a share of its speed.
static const float widest_glance = 30;
static const float longest_detour = 2, near_enough = 0.5f; // The first is against the straight way.

// It tries a fan of sight lines through the lower half of the opening view, and likes bare, dry ground near the middle.
vec2s crab_find_stage(HolmWorld *world, const HolmBuild *build) {
    enum { COLUMNS = 9, ROWS = 8 };
    const HolmViewer *viewer = holm_viewer(world);
    const float spread = 0.045f, grass_cost = 12, wet_cost = 5;
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(viewer->opening_target, viewer->opening_eye));
    vec3s right = glms_vec3_normalize(holm_v3(-ahead.z, 0, ahead.x)), down = glms_vec3_cross(ahead, right);
    vec2s best = holm_xz(viewer->opening_target);
    float least = INFINITY;
    for (int row = 0; row < ROWS; row++) {
        for (int column = -COLUMNS / 2; column <= COLUMNS / 2; column++) {
            vec3s sight = holm_along(holm_along(ahead, right, spread * (float)column), down, spread * (float)row);
            HolmHit hit;
            if (!holm_cast(world, viewer->opening_eye.raw, sight.raw, &hit)) continue;
            vec2s seen = holm_v2(hit.at[0], hit.at[2]);
            HolmMargins margins = holm_margins_at(world, seen);
            float cost = fabsf((float)column) * 0.6f + fabsf((float)row - 4.4f) + hit.distance * 0.1f +
                         grass_cost * holm_smooth(-0.8f, 0.3f, holm_min(margins.to_sand, margins.to_path)) +
                         (hit.at[1] < holm_tide(world)->mean + holm_tide(world)->range + 0.1f ? wet_cost : 0);
            if (cost >= least) continue;
            cost += 10 * glms_vec2_distance(seen, holm_nearest_footing(world, build, seen));
            if (cost < least) least = cost, best = seen;
        }
    }
    return best;
}

void crab_begin(Crab *crab, CrabAct act) {
    crab->act = act;
    crab->act_time = 0;
}

// Whether the route goes a long way round, only to fall short.
static bool is_fools_errand(const HolmRoute *route, vec2s goal) {
    vec2s end = route->at;
    float length = 0;
    for (int i = 0; i < route->count; end = route->corners[i++]) length += glms_vec2_distance(end, route->corners[i]);
    return !route->goes_on && glms_vec2_distance(end, goal) > near_enough &&
           length > longest_detour * glms_vec2_distance(route->at, goal);
}

void crab_send(Crab *crab, const HolmWorld *world, vec2s goal) {
    enum { NUDGES = 4 };
    HolmRoute *route = &crab->route;
    holm_route_find(route, crab->router, world, goal);
    // The nearest footing may be behind the thing that was pointed at, so the goal is drawn toward the crab's side.
    for (int i = 1; i <= NUDGES && is_fools_errand(route, goal); i++)
        holm_route_find(route, crab->router, world, glms_vec2_lerp(goal, route->at, (float)i / (NUDGES + 1)));
    crab->has_been_called = crab->is_on_errand = true;
    crab->mark_size = (HolmSpring){0};
    crab_begin(crab, WALKING);
}

// By the shorter way round.
static void face(Crab *crab, vec2s way) {
    float bearing = atan2f(way.x, way.y) / HOLM_DEGREE;
    crab->facing.value = bearing + (float)holm_wrap(crab->facing.value - bearing + 180, 360) - 180;
    crab->wanted_facing = bearing;
}

static vec2s toward_viewer(const Crab *crab, HolmWorld *world) {
    return glms_vec2_normalize(glms_vec2_sub(holm_xz(holm_viewer(world)->eye), crab->route.at));
}

// It goes sideways. Either side may lead, so it picks the one that shows its face, unless that is a near thing.
static void face_across_route(Crab *crab, HolmWorld *world) {
    vec2s way = glms_vec2_sub(crab->route.corners[crab->route.next], crab->route.at), across = holm_v2(-way.y, way.x);
    if (glms_vec2_norm(way) < 0.3f * crab->scale) return;
    vec2s liked = glms_vec2_normalize(holm_xz(crab->body.z));
    liked = glms_vec2_add(glms_vec2_scale(liked, 0.6f), toward_viewer(crab, world));
    face(crab, glms_vec2_dot(across, liked) < 0 ? glms_vec2_negate(across) : across);
}

static void stroll(Crab *crab, HolmWorld *world, uint32_t seed) {
    float distance = crab->roam * holm_mix(0.4f, 1, holm_chance(seed, 2));
    vec2s goal = glms_vec2_scale(holm_xz(holm_direction(360 * holm_chance(seed, 3), 0)), distance);
    // Mostly across the view, since it then walks with its face showing.
    vec2s sight = toward_viewer(crab, world);
    goal = glms_vec2_muladds(sight, -0.6f * glms_vec2_dot(goal, sight), goal);
    HolmRoute *route = &crab->route;
    holm_route_find(route, crab->router, world, glms_vec2_add(crab->home, goal));
    // It thinks better of a long way round, and of leaving bare ground for grass.
    bool is_worth_it = crab_is_on_bare_ground(world, route->goal) || !crab_is_on_bare_ground(world, route->at);
    for (int i = 0; i < route->count; i++)
        is_worth_it &= glms_vec2_distance(route->corners[i], crab->home) <= crab->roam;
    if (!is_worth_it) route->count = 0;
    if (!route->count) crab_begin(crab, PICKING);
}

static void follow_whim(Crab *crab, HolmWorld *world) {
    uint32_t seed = holm_hash(holm_seed(world), ++crab->whims);
    // Counted from the last whim and not from its end, so that small differences in timing never add up.
    crab->until_whim += holm_mix(shortest_lull, longest_lull, holm_chance(seed, 0));
    if (crab->route.next < crab->route.count) return;
    crab_begin(crab, whims[holm_hash(seed, 1) % HOLM_COUNT(whims)]);
    if (crab->act == WALKING) stroll(crab, world, seed);
    if (crab->act == WAVING) face(crab, toward_viewer(crab, world));
}

static void arrive(Crab *crab, HolmWorld *world) {
    crab_begin(crab, crab->is_on_errand ? SNIPPING : RESTING);
    // Not quite squarely, after a stroll, or it would seem to stare.
    face(crab, toward_viewer(crab, world));
    if (!crab->is_on_errand) {
        crab->wanted_facing += widest_glance * (2 * holm_chance(holm_seed(world) + 2, crab->whims) - 1);
        return;
    }
    crab->is_on_errand = false;
    crab->home = crab->route.at;
    crab->until_whim = 2 * longest_lull; // It waits a while, in case it is wanted again.
}

void crab_think(Crab *crab, HolmWorld *world, float dt) {
    HolmRoute *route = &crab->route;
    if (!crab->is_on_errand && crab->next_errand < crab->go_to.count)
        crab_send(crab, world, crab->go_to.at[crab->next_errand++]);
    crab->until_whim -= dt;
    if (crab->until_whim <= 0) follow_whim(crab, world);

    bool was_walking = route->next < route->count;
    holm_route_follow(route, crab->router, world, crab->speed * crab->scale * (crab->is_on_errand ? 1 : amble) * dt);
    if (route->next < route->count)
        face_across_route(crab, world);
    else if (was_walking || crab->is_on_errand)
        arrive(crab, world);

    crab->act_time += dt;
    if (crab->act_time > act_seconds[crab->act]) crab_begin(crab, route->next < route->count ? WALKING : RESTING);
}
