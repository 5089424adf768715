// The hut, ferns and shells, judged on drawn pixels and counts.
#include "support.h"

// A still island with no cliffs, grass or shadows to speak of.
#define ISLAND                                                                                                         \
    "ground: { radius: 24, island: 0.6, terraces: 0, arch: false, stacks: 0, beach: 5 }\nsea: { tide: 0.3 }\n"         \
    "clock: { hour: 12, day_length: 0 }\nsky: { clouds: 0, sun_height: 90 }\npage: { quality: medium }\n"
#define FROM_ABOVE "camera: { eye: [0, 42, 0.5], target: [0, 0, 0], fov: 40 }\n"

typedef struct Census {
    int on_green, on_dry_sand, by_the_tide_line, under_water; // Pixels,
    int draws;                                                // and draws, that a part adds.
} Census;

static Census census_of(int seed, const char *part) {
    g_autoptr(HolmWorld) bare = world_of("seed: %d\n" ISLAND FROM_ABOVE, seed);
    g_autoptr(HolmWorld) world = world_of("seed: %d\n" ISLAND FROM_ABOVE "%s", seed, part);
    g_autofree Shot *before = shoot(bare), *after = shoot(world);
    Census census = {.draws = after->counts.draws - before->counts.draws};
    const HolmTide *tide = holm_tide(world);
    for (int i = 0; i < 160 * 100; i++) {
        vec2s place = holm_v2((float)(i % 160 - 80) / 4, floorf((float)i / 160) / 4 - 12.5f);
        vec3s at = holm_on_ground(world, place);
        vec2s pixel = project(world, at);
        // The parts are painted red, which no shadow or stain is.
        vec3s was = color_at(before, pixel), is = color_at(after, pixel);
        if ((is.x - is.y) - (was.x - was.y) < 0.25f) continue;
        bool is_green = holm_margins_at(world, place).to_sand > 0, is_dry = at.y > tide->mean;
        census.on_green += is_green;
        census.on_dry_sand += !is_green && is_dry;
        census.under_water += !is_dry;
        census.by_the_tide_line += fabsf(at.y - tide->mean - tide->range) < 0.25f;
    }
    return census;
}

#define RED_SHELLS "shells: { color: [1, 0, 0], second_color: [1, 0, 0], pale_color: [1, 0, 0] }"

static void shells_lie_on_sand_and_mostly_by_the_tide_line(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        Census shells = census_of(seed, RED_SHELLS);
        assert_between(shells.on_dry_sand, 20, 1000);
        assert_between(shells.on_green, 0, shells.on_dry_sand * 0.05);
        assert_between(shells.by_the_tide_line, shells.on_dry_sand * 0.5, 1000);
    }
}

static void ferns_stand_on_the_green(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        Census ferns = census_of(seed, "ferns: { color: [1, 0, 0], tip_color: [1, 0, 0], cover: 1 }");
        assert_between(ferns.on_green, 200, 10000);
        assert_between(ferns.on_dry_sand, 0, ferns.on_green * 0.15); // Leaves overhang its edge.
        assert_int_equal(ferns.under_water, 0);
    }
}

static void a_hundred_take_a_few_draws(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("seed: 1\n" ISLAND "shells: { spacing: 1 }");
    assert_between(number(world, "shells.count"), 100, 2000);
    assert_between(census_of(1, "shells: { spacing: 1 }").draws, 1, 3);
    // One for each species, and one for its shadow.
    assert_between(census_of(1, "ferns: { spacing: 1, cover: 1 }").draws, 3, 6);
    assert_between(census_of(1, "ferns: { spacing: 1, cover: 1, species: taro }").draws, 1, 2);
}

static void with_no_sand_shells_lie_on_the_land(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_of(FROM_ABOVE), world = world_of(FROM_ABOVE RED_SHELLS);
    g_autofree Shot *before = shoot(bare), *after = shoot(world);
    assert_between(share_changed(before, after, 40), 0.001, 0.1);
}

// How much redder the lamp makes the ground in front of the porch.
static float lamplight_at(int hour) {
    g_autoptr(HolmWorld) world =
        world_of("hut: {}\nclock: { hour: %d, day_length: 0 }\ncamera: { eye: [-4, 6, 12], target: [0, 0, 2] }", hour);
    vec2s pixel = project(world, holm_on_ground(world, holm_v2(-2.5f, 4)));
    g_autofree Shot *lit = shoot(world);
    set(world, "hut.brightness", "0");
    g_autofree Shot *unlit = shoot(world);
    return color_at(lit, pixel).x - color_at(unlit, pixel).x;
}

static void the_huts_lamp_lights_the_ground_at_night_only(void **state) {
    (void)state;
    assert_between(lamplight_at(23), 0.08, 1);
    assert_near(lamplight_at(12), 0, 0.004);
}

static void the_huts_floor_clears_the_tide_and_the_slope(void **state) {
    (void)state;
    for (int z = 4; z <= 22; z += 6) {
        g_autoptr(HolmWorld) world = world_of(ISLAND "hut: { at: [0, %d] }", z);
        float high_water = holm_tide(world)->mean + holm_tide(world)->range, floor = number(world, "hut.floor");
        assert_between(floor - holm_max(high_water, holm_ground_height(world, 0, (float)z - 1.3f)), 0.4, 1);
    }
}

static void the_huts_walls_are_drawn_above_deep_water_and_stop_a_ray(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(ISLAND "hut: { at: [0, 22], turn: 180, color: [1, 0, 0] }\n"
                                                 "camera: { eye: [0, 1, 30], target: [0, 1, 22] }");
    vec3s wall = holm_v3(0, number(world, "hut.floor") + 0.6f, 23.2f);
    g_autofree Shot *shot = shoot(world);
    vec3s color = color_at(shot, project(world, wall));
    assert_between(color.x - color.z, 0.2, 1);
    HolmHit hit;
    assert_true(holm_cast(world, (float[]){0, wall.y, 30}, (float[]){0, 0, -1}, &hit));
    assert_string_equal(hit.part, "hut");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shells_lie_on_sand_and_mostly_by_the_tide_line),
        cmocka_unit_test(ferns_stand_on_the_green),
        cmocka_unit_test(a_hundred_take_a_few_draws),
        cmocka_unit_test(with_no_sand_shells_lie_on_the_land),
        cmocka_unit_test(the_huts_lamp_lights_the_ground_at_night_only),
        cmocka_unit_test(the_huts_floor_clears_the_tide_and_the_slope),
        cmocka_unit_test(the_huts_walls_are_drawn_above_deep_water_and_stop_a_ray),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
