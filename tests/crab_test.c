// The crab, and through it the gait and the route finder.
#include "support.h"

#define FLAT "ground: { radius: 30, roll: 0 }\n"
#define HILLY "ground: { radius: 20 }\nhill: { at: [3, 0], radius: 9, height: 2 }\n"
#define ISLAND                                                                                                         \
    "ground: { radius: 24, island: 0.6, terraces: 0, arch: false, stacks: 0, beach: 5 }\nsea: { tide: 0.1 }\n"
#define CLOSE_UP                                                                                                       \
    "wind: { strength: 0 }\nclock: { hour: 12, day_length: 0 }\nsky: { clouds: 0 }\n"                                  \
    "camera: { eye: [0, 0.9, 2], target: [0, 0.4, 0], fov: 35 }\n"

enum { LEGS = 6 };
static const double frame = 1.0 / 60;

static vec2s place(const HolmWorld *world) {
    return holm_v2(number(world, "crab.x"), number(world, "crab.z"));
}

static float distance_to(const HolmWorld *world, float x, float z) {
    return glms_vec2_distance(place(world), holm_v2(x, z));
}

static float depth_at(HolmWorld *world, vec2s at) {
    return holm_tide(world)->mean - holm_on_ground(world, at).y;
}

// Sends it off, and steps until it has stood still for half a second. Returns the least that `measure` was meanwhile.
static float send_to(HolmWorld *world, vec2s goal, float (*measure)(vec2s at)) {
    set(world, "crab.go_to", "%g,%g", goal.x, goal.y);
    float least = INFINITY;
    for (int frames = 0, still = 0; still < 30; frames++) {
        assert_true(frames < 6000);
        vec2s before = place(world);
        simulate(world, frame);
        still = glms_vec2_distance(before, place(world)) < 1e-3f ? still + 1 : 0;
        if (measure) least = holm_min(least, measure(place(world)));
    }
    return least;
}

static void point_at(HolmWorld *world, HolmInputType type, vec2s pixel) {
    holm_input(world, &(HolmInput){.type = type, .x = pixel.x, .y = pixel.y});
}

static void click(HolmWorld *world, vec3s at) {
    point_at(world, HOLM_PRESS, project(world, at));
    point_at(world, HOLM_RELEASE, project(world, at));
}

// ---- The gait

// The gauge is of the legs' own tips, so a leg that cannot reach its foot shows here too.
static void a_planted_foot_does_not_slide_and_the_tripods_take_turns(void **state) {
    (void)state;
    static const float speeds[] = {0.3f, 1.6f, 3};
    for (int run = 0; run < HOLM_COUNT(speeds); run++) {
        g_autoptr(HolmWorld) world =
            world_of(HILLY "crab: { at: [-3, 0], speed: %g, go_to: [[0, 0], [1, -4], [6, 3], [-3, 1]] }", speeds[run]);
        HolmValue before, after;
        int moves[2] = {0};
        for (int i = 0; i < 900; i++) {
            assert_non_null(holm_get(world, "crab.feet", &before, NULL));
            simulate(world, frame);
            assert_non_null(holm_get(world, "crab.feet", &after, NULL));
            bool moved[2] = {false};
            for (int n = 0; n < 2 * LEGS; n++) moved[n / 2 % 2] |= fabsf(after.numbers[n] - before.numbers[n]) > 1e-3f;
            assert_false(moved[0] && moved[1]);
            assert_between(number(world, "crab.feet_down"), 3, LEGS);
            for (int group = 0; group < 2; group++) moves[group] += moved[group];
        }
        assert_between(moves[0], 200, 500);
        assert_between(moves[1], 200, 500);
    }
}

static void a_limb_reaches_what_it_can_and_never_passes_its_limits(void **state) {
    (void)state;
    const HolmLimb limb = {.rest = {{0, -0.8f, 0}},
                           .knee_way = {{0, 0, 1}},
                           .upper = 0.6f,
                           .lower = 0.4f,
                           .least_bend = 15,
                           .most_bend = 120,
                           .sweep = 50};
    const HolmPose body = holm_pose_at(holm_v3(0, 0, 0));
    HolmRandom random = {3};
    int reached = 0;
    for (int i = 0; i < 2000; i++) {
        float elevation = holm_random(&random, -90, 90), distance = holm_random(&random, 0.01f, 2);
        vec3s target = glms_vec3_scale(holm_direction(holm_random(&random, 0, 360), elevation), distance);
        HolmPose bones[2];
        holm_limb_reach(&limb, &body, target, bones);
        vec3s tip = holm_pose_point(&bones[1], holm_v3(0, limb.lower, 0));
        assert_near(glms_vec3_distance(holm_pose_point(&bones[0], holm_v3(0, limb.upper, 0)), bones[1].at), 0, 1e-4);
        assert_between(glms_vec3_angle(bones[0].y, bones[1].y) / HOLM_DEGREE, 14.9, 120.1);
        assert_between(glms_vec3_angle(tip, limb.rest) / HOLM_DEGREE, 0, 50.1);
        if (elevation > -41 || distance < 0.54f || distance > 0.98f) continue;
        assert_near(glms_vec3_distance(tip, target), 0, 1e-3);
        reached++;
    }
    assert_true(reached > 50);
}

static void two_legs_step_by_turns_in_arcs_and_land_on_the_ground(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(HILLY);
    const HolmLegs legs = {.count = 2,
                           .limbs = {{.rest = {{0.1f, 0, 0}}}, {.rest = {{-0.1f, 0, 0}}}},
                           .stride = 0.6f,
                           .lift = 0.15f,
                           .longest_step = 0.5f};
    HolmPose walker = holm_pose_at(holm_v3(1, 0, -8));
    HolmGait gait;
    holm_gait_stand(&gait, &legs, world, &walker);
    float highest = 0;
    int landings = 0, last = -1;
    for (int i = 0; i < 600; i++) {
        walker.at.z += 1.2f * (float)frame;
        holm_gait_step(&gait, &legs, world, &walker, (float)frame);
        assert_true(gait.feet[0].is_down || gait.feet[1].is_down);
        assert_near(gait.ground.at.y, holm_ground_height(world, walker.at.x, walker.at.z), 0.1);
        for (int leg = 0; leg < 2; leg++) {
            const HolmFoot *foot = &gait.feet[leg];
            float height = foot->at.y - holm_ground_height(world, foot->at.x, foot->at.z);
            assert_between(height, -1e-4, foot->is_down ? 1e-4 : 0.151);
            assert_near(foot->at.z, walker.at.z, 0.45);
            highest = holm_max(highest, height);
            if (!foot->landed) continue;
            assert_int_not_equal(leg, last);
            last = leg, landings++;
        }
    }
    assert_near(highest, 0.15, 0.01);
    assert_between(landings, 18, 26);
}

static void its_body_tilts_with_the_ground_under_its_feet(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FLAT "hill: { at: [0, 0], radius: 10, height: 3.5 }\ncrab: { at: [16, 0], roam: 0 }");
    assert_between(number(world, "crab.tilt"), 0, 7);
    send_to(world, holm_v2(5, 0), NULL);
    simulate(world, 3);
    float slope = acosf(holm_ground_normal(world, place(world)).y) / HOLM_DEGREE;
    assert_between(slope, 18, 35);
    assert_near(number(world, "crab.tilt"), slope, 7);
    assert_near(number(world, "crab.feet_down"), LEGS, 0);
}

static float top_of_shell(const HolmWorld *world) {
    vec3s ground = holm_on_ground(world, place(world));
    HolmHit hit;
    assert_true(holm_cast(world, (float[]){ground.x, ground.y + 5, ground.z}, (float[]){0, -1, 0}, &hit));
    assert_string_equal(hit.part, "crab");
    return hit.at[1] - ground.y;
}

static void it_rises_to_walk_and_then_settles_and_breathes(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT "crab: { at: [0, 0], roam: 0, go_to: [3, 0] }");
    simulate(world, 1);
    float walking = top_of_shell(world), lowest = INFINITY, highest = 0;
    simulate(world, 6);
    for (int i = 0; i < 30; i++) {
        simulate(world, 0.1);
        lowest = holm_min(lowest, top_of_shell(world));
        highest = holm_max(highest, top_of_shell(world));
    }
    assert_between(walking - highest, 0.04, 0.12);
    assert_between(highest - lowest, 0.008, 0.03);
}

// ---- Routes

static void it_arrives_from_many_starts_in_many_worlds(void **state) {
    (void)state;
    HolmRandom random = {11};
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %d\n%srocks: { spacing: 6, cover: 0.7 }\npalm: {}\ncrab: {}", seed,
                                              seed % 2 ? ISLAND : HILLY);
        // A little broader and warier than the crab, so that each of these places will do for it.
        const HolmBuild build = {.radius = 1, .height = 1, .steepest = 25};
        for (int trip = 0; trip < 8; trip++) {
            vec2s ends[2];
            for (int i = 0; i < 2; i++) {
                vec2s anywhere = holm_xz(holm_direction(holm_random(&random, 0, 360), 0));
                ends[i] = holm_nearest_footing(world, &build, glms_vec2_scale(anywhere, holm_random(&random, 2, 14)));
            }
            set(world, "crab.at", "%g,%g", ends[0].x, ends[0].y);
            assert_near(distance_to(world, ends[0].x, ends[0].y), 0, 0.01);
            send_to(world, ends[1], NULL);
            assert_near(distance_to(world, ends[1].x, ends[1].y), 0, 0.05);
        }
    }
}

static void it_arrives_from_farther_than_one_grid_reaches(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("ground: { radius: 50, roll: 0 }\ncrab: { at: [-40, -20], speed: 3 }");
    send_to(world, holm_v2(40, 25), NULL);
    assert_near(distance_to(world, 40, 25), 0, 0.05);
}

static float from_the_middle(vec2s at) {
    return glms_vec2_norm(at);
}

static void it_goes_round_an_obstacle(void **state) {
    (void)state;
    g_autoptr(HolmWorld) open = world_of(FLAT "crab: { at: [-6, 0] }");
    assert_near(send_to(open, holm_v2(6, 0), from_the_middle), 0, 0.05);
    g_autoptr(HolmWorld) world = world_of(FLAT "post: { at: [0, 0], size: [4, 2, 4] }\ncrab: { at: [-6, 0] }");
    assert_between(send_to(world, holm_v2(6, 0), from_the_middle), 2.45, 3.2);
    assert_near(distance_to(world, 6, 0), 0, 0.05);
}

static void sent_into_a_rock_a_pen_or_the_sea_it_stops_as_near_as_it_can(void **state) {
    (void)state;
    g_autoptr(HolmWorld) rock = world_of(FLAT "post: { at: [0, 0], size: [4, 2, 4] }\ncrab: { at: [-6, 0] }");
    send_to(rock, holm_v2(1, 0), NULL);
    // The post's radius is 2 and the crab's 0.65, so nowhere is nearer than 1.65.
    assert_between(distance_to(rock, 1, 0), 1.6, 1.9);

    g_autoptr(GString) posts = g_string_new(FLAT "crab: { at: [-8, 0] }\n");
    for (int i = 0; i < 12; i++) {
        vec3s at = glms_vec3_scale(holm_direction(30 * (float)i, 0), 3);
        g_string_append_printf(posts, "post%d: { kind: post, at: [%.2f, %.2f] }\n", i, at.x, at.z);
    }
    g_autoptr(HolmWorld) pen = world_of("%s", posts->str);
    assert_between(send_to(pen, holm_v2(1, 0), from_the_middle), 3.6, 4.5);
    assert_between(distance_to(pen, 1, 0), 2.7, 3.5);

    g_autoptr(HolmWorld) island = world_of(ISLAND "crab: { at: [0, 0] }");
    send_to(island, holm_v2(0, 40), NULL);
    assert_between(depth_at(island, place(island)), -0.1, 0.22);
    for (int bearing = 0; bearing < 360; bearing += 2) {
        vec3s nearer =
            holm_along(holm_v3(0, 0, 40), holm_direction((float)bearing, 0), distance_to(island, 0, 40) - 0.8f);
        assert_true(depth_at(island, holm_xz(nearer)) > 0.1f);
    }
}

static void sent_into_the_hut_it_stops_on_its_own_side(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("from: island");
    vec2s start = place(world), hut = holm_v2(-3.8f, 0.2f);
    send_to(world, hut, NULL);
    assert_between(distance_to(world, hut.x, hut.y), 1, 5);
    assert_between(distance_to(world, start.x, start.y), 1, glms_vec2_distance(start, hut));
}

static void it_is_in_the_same_place_at_any_frame_rate(void **state) {
    (void)state;
    static const int rates[] = {60, 30, 144};
    vec2s places[3][40];
    for (int i = 0; i < 3; i++) {
        g_autoptr(HolmWorld) world = world_of(HILLY "post: { at: [0, 0] }\ncrab: { at: [-6, 0], go_to: [6, 1] }");
        vec2s before = place(world);
        float walked = 0;
        // The errand is over in ten seconds, and the rest is pottering.
        for (int second = 0; second < 40; second++) {
            for (int n = 0; n < rates[i]; n++) simulate(world, 1.0 / rates[i]);
            places[i][second] = place(world);
            walked += glms_vec2_distance(before, place(world));
            before = place(world);
            assert_near(glms_vec2_distance(places[i][second], places[0][second]), 0, 0.02 * holm_min(walked, 2));
        }
        assert_true(walked > 13);
    }
}

// ---- Its ways

static void left_alone_it_potters_near_home_and_out_of_deep_water(void **state) {
    (void)state;
    for (int seed = 1; seed <= 4; seed++) {
        // It starts at the water's edge, so that half of its whims lead out to sea.
        g_autoptr(HolmWorld) world = world_of("seed: %d\n" ISLAND "crab: { at: [0, 40], roam: 5 }", seed);
        vec2s home = place(world);
        float walked = 0;
        int rests = 0;
        for (int i = 0; i < 900; i++) {
            vec2s before = place(world);
            simulate(world, 0.2);
            walked += glms_vec2_distance(before, place(world));
            rests += number(world, "crab.feet_down") == LEGS;
            assert_between(depth_at(world, place(world)), -10, 0.25);
            assert_between(distance_to(world, home.x, home.y), 0, 5.05);
        }
        assert_between(walked, 8, 90);
        assert_between(rests, 400, 850);
    }
}

static void a_click_on_the_ground_calls_it_and_one_on_itself_does_not(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FLAT "camera: { eye: [0, 3, 9], target: [0, 0, 0], hints: false }\ncrab: { at: [0, 0], roam: 0 }");
    simulate(world, 0.1);
    assert_non_null(strstr(holm_hint(world), "crab"));
    for (int trip = 1; trip <= 2; trip++) {
        vec2s from = place(world);
        vec3s shell = holm_along(holm_on_ground(world, from), holm_v3(0, 1, 0), 0.35f);
        point_at(world, HOLM_MOVE, project(world, shell));
        assert_true(holm_can_touch(world));
        click(world, shell);
        simulate(world, 2);
        assert_near(distance_to(world, from.x, from.y), 0, 0.01);
        click(world, holm_on_ground(world, holm_v2(2 * (float)trip, 1)));
        simulate(world, 4);
        assert_near(distance_to(world, 2 * (float)trip, 1), 0, 0.05);
        assert_null(holm_hint(world));
    }
}

static void its_tracks_lie_on_sand_alone_and_fade(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("from: island\ncrab: { at: [0, 4.4], roam: 0, track_life: 4 }");
    send_to(world, holm_v2(5, 4.4f), NULL);
    float fresh = number(world, "crab.tracks");
    assert_between(fresh, 15, 120);
    simulate(world, 1.5);
    assert_between(number(world, "crab.tracks") / fresh, 0.1, 0.8);
    simulate(world, 4);
    assert_near(number(world, "crab.tracks"), 0, 0);

    g_autoptr(HolmWorld) green = world_of(FLAT "crab: { at: [0, 0] }");
    send_to(green, holm_v2(5, 0), NULL);
    assert_near(number(green, "crab.tracks"), 0, 0);
}

typedef struct Patch {
    float count, x;
} Patch;

// The pixels in which one channel outweighs the other two, and their mean column.
static Patch patch_of(HolmWorld *world, int channel) {
    g_autofree Shot *shot = shoot(world);
    Patch patch = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *pixel = shot->pixels[y][x];
            if (pixel[channel] > 3 * MAX(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]) + 40)
                patch.count++, patch.x += (float)x;
        }
    }
    patch.x /= holm_max(patch.count, 1);
    return patch;
}

static void its_pupils_follow_the_pointer_and_it_blinks(void **state) {
    (void)state;
    enum { BLUE = 2 };
    g_autoptr(HolmWorld) world =
        world_of(FLAT CLOSE_UP "page: { quality: low }\ncrab: { at: [0, 0], roam: 0, eye_color: '#00f' }");
    float columns[2];
    for (int side = 0; side < 2; side++) {
        point_at(world, HOLM_MOVE, holm_v2((float)(side * WIDTH), HEIGHT / 3.0f));
        simulate(world, 0.3);
        columns[side] = patch_of(world, BLUE).x;
    }
    assert_between(columns[1] - columns[0], 3, 30);
    float open = patch_of(world, BLUE).count;
    for (int i = 0; patch_of(world, BLUE).count > 0.5f * open; i++) {
        assert_true(i < 100);
        simulate(world, 0.07);
    }
}

static void tall_grass_parts_for_it_wherever_it_goes(void **state) {
    (void)state;
    enum { RED = 0 };
    float seen[2];
    for (int grassy = 0; grassy < 2; grassy++) {
        g_autoptr(HolmWorld) world =
            world_of(FLAT "wind: { strength: 0 }\ncamera: { eye: [0, 2.5, 8], target: [0, "
                          "0.4, 0], fov: 20 }\n%scrab: { at: [5, 0], scale: 0.7, color: '#f00' }",
                     grassy ? "grass: { height: 1.5 }\n" : "");
        send_to(world, holm_v2(0, 0), NULL);
        seen[grassy] = patch_of(world, RED).count;
    }
    assert_true(seen[0] > 500);
    assert_between(seen[1] / seen[0], 0.8, 1.01);
}

static void it_is_in_the_opening_view_of_the_island_and_of_any_world_it_is_added_to(void **state) {
    (void)state;
    static const char *const texts[] = {"from: island", "from: meadow\ncrab: {}", "from: toon\ncrab: {}"};
    for (int i = 0; i < HOLM_COUNT(texts); i++) {
        g_autoptr(HolmWorld) world = world_of("%s", texts[i]);
        vec2s pixel = project(world, holm_along(holm_on_ground(world, place(world)), holm_v3(0, 1, 0), 0.35f));
        assert_between(pixel.x, 0.2 * WIDTH, 0.8 * WIDTH);
        assert_between(pixel.y, 0.3 * HEIGHT, 0.95 * HEIGHT);
        HolmHit hit;
        assert_true(holm_pick(world, pixel.x, pixel.y, &hit));
        assert_string_equal(hit.part, "crab");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_foot_does_not_slide_and_the_tripods_take_turns),
        cmocka_unit_test(a_limb_reaches_what_it_can_and_never_passes_its_limits),
        cmocka_unit_test(two_legs_step_by_turns_in_arcs_and_land_on_the_ground),
        cmocka_unit_test(its_body_tilts_with_the_ground_under_its_feet),
        cmocka_unit_test(it_rises_to_walk_and_then_settles_and_breathes),
        cmocka_unit_test(it_arrives_from_many_starts_in_many_worlds),
        cmocka_unit_test(it_arrives_from_farther_than_one_grid_reaches),
        cmocka_unit_test(it_goes_round_an_obstacle),
        cmocka_unit_test(sent_into_a_rock_a_pen_or_the_sea_it_stops_as_near_as_it_can),
        cmocka_unit_test(sent_into_the_hut_it_stops_on_its_own_side),
        cmocka_unit_test(it_is_in_the_same_place_at_any_frame_rate),
        cmocka_unit_test(left_alone_it_potters_near_home_and_out_of_deep_water),
        cmocka_unit_test(a_click_on_the_ground_calls_it_and_one_on_itself_does_not),
        cmocka_unit_test(its_tracks_lie_on_sand_alone_and_fade),
        cmocka_unit_test(its_pupils_follow_the_pointer_and_it_blinks),
        cmocka_unit_test(tall_grass_parts_for_it_wherever_it_goes),
        cmocka_unit_test(it_is_in_the_opening_view_of_the_island_and_of_any_world_it_is_added_to),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
