// The lighthouse, the jetty and driftwood: where they settle on any island, and how what floats moves.
#include "support.h"

enum { SEEDS = 20 };
static const char island[] =
    "sea: {}\nground: { radius: 46 }\ncamera: { eye: [2, 15, 62], target: [0, 7, 0], fov: 40 }";

static float ground_under(const HolmWorld *world, const char *x, const char *z) {
    return holm_ground_height(world, number(world, x), number(world, z));
}

static const char *part_at(const HolmWorld *world, float x, float z) {
    HolmHit hit = {.part = ""};
    holm_cast(world, (float[]){x, 90, z}, (float[]){0, -1, 0}, &hit);
    return hit.part;
}

static void the_lighthouse_stands_on_the_summit_clear_of_its_brink(void **state) {
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(HolmWorld) world = world_of("%s\nseed: %d\nlighthouse: {}", island, seed);
        float summit = -INFINITY;
        for (int x = -40; x <= 40; x++)
            for (int z = -40; z <= 40; z++) summit = holm_max(summit, holm_ground_height(world, (float)x, (float)z));
        vec2s at = holm_v2(number(world, "lighthouse.x"), number(world, "lighthouse.z"));
        for (int bearing = 0; bearing < 360; bearing += 45) {
            vec2s round = glms_vec2_muladds(holm_xz(holm_direction((float)bearing, 0)), 3.2f, at);
            assert_between(holm_on_ground(world, round).y, summit - 1.5, summit + 0.1);
        }
        assert_string_equal(part_at(world, at.x, at.y), "lighthouse");
        assert_between(holm_room_at(world, at), -10, -2);
    }
}

static void the_jetty_runs_from_sand_in_view_to_where_its_boat_floats(void **state) {
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(HolmWorld) world = world_of("%s\nseed: %d\njetty: {}", island, seed);
        set(world, "sea.tide", seed % 2 ? "0.08" : "0.4");
        const HolmTide *tide = holm_tide(world);
        vec2s root = holm_v2(number(world, "jetty.x"), number(world, "jetty.z"));
        assert_between(holm_on_ground(world, root).y - tide->mean - tide->range, 0.1, 0.5);
        if (seed % 2) assert_between(holm_margins_at(world, root).to_sand, -HOLM_MAX_ROOM, 0);
        assert_between(project(world, holm_on_ground(world, root)).x / WIDTH, 0.25, 0.75);
        assert_between(ground_under(world, "jetty.end_x", "jetty.end_z"), -10, tide->mean - tide->range - 0.1);
        for (int i = 0; i < 48; i++) {
            simulate(world, 0.5);
            assert_near(number(world, "jetty.boat_height"), tide->level, 0.2);
            assert_between(tide->level - ground_under(world, "jetty.boat_x", "jetty.boat_z"), 0.3, 10);
        }
    }
}

static void no_tide_however_quick_swamps_the_boat(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("sea: { tide: 0.5, tide_period: 2 }\njetty: {}");
    for (int i = 0; i < 300; i++) {
        simulate(world, 1.0 / 60);
        assert_between(number(world, "jetty.boat_height") - number(world, "sea.height"), -0.1, 1);
    }
}

static void driftwood_stays_afloat_and_lags_the_tide(void **state) {
    (void)state;
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(HolmWorld) world = world_of("%s\nseed: %d\ndriftwood: {}", island, seed);
        // Its height is split into the parts that are in step with the tide and a quarter turn behind it.
        float in_step = 0, behind = 0, widest_roll = 0;
        for (int i = 1; i <= 960; i++) {
            simulate(world, 0.1);
            float height = number(world, "driftwood.height"), phase = holm_phase(world, 24);
            assert_near(height, holm_water_height(world, number(world, "driftwood.x"), number(world, "driftwood.z")),
                        0.1);
            in_step += height * sinf(phase);
            behind -= height * cosf(phase);
            widest_roll = holm_max(widest_roll, number(world, "driftwood.roll"));
        }
        assert_between(atan2f(behind, in_step) / HOLM_TAU * 24, 0.8, 2.5);
        assert_between(widest_roll, 6, 16);
    }
}

static void a_clicked_log_goes_under_bobs_up_and_settles(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("%s\ndriftwood: {}", island), calm = world_of("%s\ndriftwood: {}", island);
    vec2s pixel = project(
        world, holm_v3(number(world, "driftwood.x"), number(world, "driftwood.height"), number(world, "driftwood.z")));
    holm_resize(world, WIDTH, HEIGHT);
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = pixel.x, .y = pixel.y});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = pixel.x, .y = pixel.y});
    float lowest = 0, highest = 0, apart = 0;
    for (int i = 0; i < 100; i++) {
        simulate(world, 0.1);
        simulate(calm, 0.1);
        apart = number(world, "driftwood.height") - number(calm, "driftwood.height");
        lowest = holm_min(lowest, apart);
        highest = holm_max(highest, apart);
    }
    assert_between(lowest, -0.6, -0.2);
    assert_between(highest, 0.03, 0.2);
    assert_near(apart, 0, 0.002);
}

static void a_log_that_the_tide_leaves_grounds_without_a_jolt_even_after_thirty_days(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("%s\nclock: { elapsed: 2592000 }\ndriftwood: {}", island);
    float z = 45;
    while (holm_ground_height(world, 0, z) < HOLM_USUAL_SEA_LEVEL - 0.2f) z -= 0.1f;
    set(world, "sea.tide", "0.5");
    set(world, "driftwood.at", "0,%g", z);
    simulate(world, 6);
    float before = number(world, "driftwood.height"), speed_before = 0, least = INFINITY, most = 0;
    for (int frame = 0; frame < 30 * 60; frame++) {
        simulate(world, 1.0 / 60);
        float height = number(world, "driftwood.height"), speed = (height - before) * 60;
        if (frame > 0) assert_near(speed, speed_before, 0.03);
        least = holm_min(least, height - ground_under(world, "driftwood.x", "driftwood.z"));
        most = holm_max(most, height - ground_under(world, "driftwood.x", "driftwood.z"));
        before = height, speed_before = speed;
    }
    assert_between(least, 0.15, 0.27);
    assert_between(most, 0.55, 0.9);
}

static void what_floats_moves_alike_at_any_frame_rate(void **state) {
    (void)state;
    g_autoptr(HolmWorld) slow = world_of("%s\ndriftwood: {}", island), fast = world_of("%s\ndriftwood: {}", island);
    for (int second = 0; second < 20; second++) {
        for (int i = 0; i < 30; i++) simulate(slow, 1.0 / 30);
        for (int i = 0; i < 144; i++) simulate(fast, 1.0 / 144);
        assert_near(number(slow, "driftwood.height"), number(fast, "driftwood.height"), 0.002);
        assert_near(number(slow, "driftwood.roll"), number(fast, "driftwood.roll"), 0.1);
    }
}

static void with_no_sea_the_boat_and_logs_lie_still_on_the_ground(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("jetty: {}\ndriftwood: {}\nlighthouse: { at: [[9, -14]] }");
    float height = number(world, "driftwood.height"), roll = number(world, "driftwood.roll");
    simulate(world, 3);
    assert_near(number(world, "driftwood.height"), height, 1e-4);
    assert_near(number(world, "driftwood.roll"), roll, 0);
    assert_between(height - ground_under(world, "driftwood.x", "driftwood.z"), 0.1, 0.3);
    assert_between(number(world, "jetty.boat_height") - ground_under(world, "jetty.boat_x", "jetty.boat_z"), 0.1, 0.3);
    assert_string_equal(part_at(world, 9, -14), "lighthouse");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lighthouse_stands_on_the_summit_clear_of_its_brink),
        cmocka_unit_test(the_jetty_runs_from_sand_in_view_to_where_its_boat_floats),
        cmocka_unit_test(no_tide_however_quick_swamps_the_boat),
        cmocka_unit_test(driftwood_stays_afloat_and_lags_the_tide),
        cmocka_unit_test(a_clicked_log_goes_under_bobs_up_and_settles),
        cmocka_unit_test(a_log_that_the_tide_leaves_grounds_without_a_jolt_even_after_thirty_days),
        cmocka_unit_test(what_floats_moves_alike_at_any_frame_rate),
        cmocka_unit_test(with_no_sea_the_boat_and_logs_lie_still_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
