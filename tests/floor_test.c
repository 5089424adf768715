// Mushrooms, the log, roots, reeds and falling leaves, judged on drawn pixels, counts and gauges.
#include "support.h"

#define STILL "sky: { clouds: 0 }\npage: { quality: medium }\nground: { radius: 22, roll: 0 }\n"
#define NOON STILL "clock: { hour: 12, day_length: 0 }\n"
#define NIGHT STILL "clock: { hour: 0, day_length: 0 }\n"
#define NEAR "camera: { eye: [0, 2, 10], target: [0, 0.5, 0] }\n"
#define POND "pond: { radius: 4 }\n"

static int red_pixels(HolmWorld *world) {
    g_autofree Shot *shot = shoot(world);
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) count += shot->pixels[y][x][0] > shot->pixels[y][x][1] + 90;
    return count;
}

static void toadstools_show_above_the_grass_at_ten_metres(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        g_autoptr(HolmWorld) world = world_of(
            "seed: %d\n" NOON NEAR "grass: { height: 0.4 }\nmushrooms: { at: [0, 0], species: toadstool }", seed);
        assert_between(red_pixels(world), 25, 400);
    }
}

// The share of the picture that `glow` changes.
static float share_lit(const char *hour) {
    g_autoptr(HolmWorld) world =
        world_of("seed: 1\n%s" NEAR "mushrooms: { at: [0, 4], species: bonnet, glow: 0 }", hour);
    g_autofree Shot *dark = shoot(world);
    set(world, "mushrooms.glow", "1");
    simulate(world, 0);
    g_autofree Shot *lit = shoot(world);
    return share_changed(dark, lit, 12);
}

static void bonnets_light_the_ground_only_at_night(void **state) {
    (void)state;
    assert_between(share_lit(NIGHT), 0.02, 0.3);
    assert_between(share_lit(NOON), 0, 0.005);
}

static void a_log_follows_a_slope(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("seed: 1\n" NOON NEAR "hill: { at: [9, 0], radius: 14, height: 4 }\n"
                                          "log: { color: [1, 0, 0], moss_color: [1, 0, 0] }");
    g_autofree Shot *shot = shoot(world);
    assert_between(holm_ground_height(world, 2, 0) - holm_ground_height(world, -2, 0), 1, 4);
    for (int x = -2; x <= 2; x += 4) {
        vec3s flank = holm_along(holm_on_ground(world, holm_v2((float)x, 0.4f)), holm_v3(0, 1, 0), 0.5f);
        vec3s color = color_at(shot, project(world, flank));
        assert_between(color.x - color.y, 0.2, 1);
    }
}

static void a_log_claims_its_length_and_blocks_the_view(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("seed: 1\n" NOON "log: { turn: 90 }");
    assert_true(holm_room_at(world, holm_v2(0, 3)) < 0 && holm_room_at(world, holm_v2(0, -3)) < 0);
    assert_true(holm_room_at(world, holm_v2(3, 0)) > 0);
    float ground = holm_ground_height(world, 0, 2);
    assert_false(holm_is_in_sight(world, holm_v3(-4, ground + 0.7f, 2), holm_v3(4, ground + 0.7f, 2)));
    assert_true(holm_is_in_sight(world, holm_v3(-4, ground + 2, 2), holm_v3(4, ground + 2, 2)));
}

static void roots_spread_from_the_trees_within_reach(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("seed: 1\n" NOON "trees: { species: oak, at: [[0, 0], [15, 0]] }\nroots: { reach: 10, cover: 0 }");
    assert_near(number(world, "roots.trees"), 1, 0);
    set(world, "roots.reach", "20");
    simulate(world, 0);
    assert_near(number(world, "roots.trees"), 2, 0);
}

static void with_no_trees_or_water_there_are_still_stumps_and_reeds(void **state) {
    (void)state;
    for (int seed = 1; seed <= 8; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %d\n" NOON "roots: {}\nreeds: {}", seed);
        assert_between(number(world, "roots.stumps"), 1, 20);
        assert_between(number(world, "reeds.count"), 10, 300);
    }
}

static void reeds_keep_to_a_pond(void **state) {
    (void)state;
    for (int seed = 1; seed <= 8; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %d\n" NOON POND "reeds: {}", seed);
        assert_between(number(world, "reeds.count"), 3, 50);
    }
}

static vec3s first_leaf(const HolmWorld *world) {
    return holm_v3(number(world, "leaves.x"), number(world, "leaves.y"), number(world, "leaves.z"));
}

static void a_leaf_leaves_a_crown_floats_and_never_retraces_its_fall(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("seed: 1\n" NOON NEAR "pond: { radius: 9 }\nwind: { strength: 0 }\n"
                 "trees: { species: oak, at: [-5.5, 0] }\nleaves: { count: 1, spread: 2, lie: 2 }");
    const HolmTrunk *trunk;
    assert_int_equal(holm_trunks(world, &trunk), 1);
    simulate(world, 0.1);
    vec3s was = first_leaf(world), last_start = was;
    int starts = 0, afloat = 0;
    for (int i = 0; i < 600; i++) {
        simulate(world, 0.1);
        vec3s at = first_leaf(world);
        if (at.y > was.y + 0.5f) {
            assert_between(glms_vec3_distance(at, trunk->crown), 0, trunk->crown_radius + 0.3);
            assert_between(glms_vec3_distance(at, last_start), 0.05, 100);
            last_start = at;
            starts++;
        } else {
            assert_between(glms_vec3_distance(at, was), 0, 0.35);
        }
        float water = holm_water_height(world, at.x, at.z);
        if (number(world, "leaves.settled") > 0 && water > -INFINITY) {
            assert_between(at.y - water, 0, 0.06);
            afloat++;
        }
        was = at;
    }
    assert_between(starts, 2, 15);
    assert_between(afloat, 20, 500);
}

static void the_whole_floor_takes_few_draws(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_of("seed: 1\n" NOON NEAR POND "trees: { at: [8, -6] }");
    g_autoptr(HolmWorld) world = world_of("seed: 1\n" NOON NEAR POND "trees: { at: [8, -6] }\n"
                                          "mushrooms: {}\nlog: { at: [-6, -3] }\nroots: {}\nreeds: {}\nleaves: {}");
    g_autofree Shot *before = shoot(bare), *after = shoot(world);
    assert_between(after->counts.draws - before->counts.draws, 3, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(toadstools_show_above_the_grass_at_ten_metres),
        cmocka_unit_test(bonnets_light_the_ground_only_at_night),
        cmocka_unit_test(a_log_follows_a_slope),
        cmocka_unit_test(a_log_claims_its_length_and_blocks_the_view),
        cmocka_unit_test(roots_spread_from_the_trees_within_reach),
        cmocka_unit_test(with_no_trees_or_water_there_are_still_stumps_and_reeds),
        cmocka_unit_test(reeds_keep_to_a_pond),
        cmocka_unit_test(a_leaf_leaves_a_crown_floats_and_never_retraces_its_fall),
        cmocka_unit_test(the_whole_floor_takes_few_draws),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
