// Islands and their sea.
#include "support.h"

#define NOON                                                                                                           \
    "clock: { hour: 12, day_length: 0 }\nsky: { clouds: 0 }\npage: { quality: medium }\n"                              \
    "look: { haze: 0, light: [1, 1, 1] }\n"
#define FROM_ABOVE "camera: { eye: [0, 45, 0], target: [0, 0, 0] }\n"
#define SANDBANK                                                                                                       \
    "ground: { radius: 24, coves: 0, terraces: 0, stacks: 0, islets: 0, coast: [[-9, -7], [9, -7], [9, 7], [-9, 7]] "  \
    "}\n"
#define PLAIN_SEA "net: 0, crests: 0, sparkle: 0, mirror: 0, clarity: 0, breakers: 0, lap: 0"

static bool is_wet(const HolmWorld *world, float x, float z) {
    return holm_water_height(world, x, z) > -INFINITY;
}

static bool is_foam(vec3s color) {
    return glms_vec3_min(color) > 0.86f;
}

static int foam_near(const HolmWorld *world, const Shot *shot, float x, float z, int pixels) {
    vec2s middle = project(world, holm_v3(x, number(world, "sea.height"), z));
    int count = 0;
    for (int down = -pixels; down <= pixels; down++)
        for (int across = -pixels; across <= pixels; across++)
            count += is_foam(color_at(shot, glms_vec2_add(middle, holm_v2((float)across, (float)down))));
    return count;
}

static void every_seed_has_beach_green_terraces_stacks_and_sea_all_round(void **state) {
    (void)state;
    for (int seed = 100; seed < 112; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %d\nsea: {}\nground: { radius: 46 }", seed);
        int beach = 0, lawn = 0, stacks = 0, by_height[16] = {0};
        for (int i = 0; i < 93 * 93; i++) {
            vec2s at = holm_v2((float)(i % 93 - 46), floorf((float)i / 93) - 46);
            float height = holm_ground_height(world, at.x, at.y);
            if (is_wet(world, at.x, at.y)) continue;
            assert_between(holm_max(fabsf(at.x), fabsf(at.y)), 0, 45);
            bool is_sand = holm_margins_at(world, at).to_sand < 0;
            beach += is_sand && at.y > 0;
            lawn += !is_sand && height < 1;
            by_height[(int)holm_clamp(height, 0, 15)] += holm_ground_normal(world, at).y > 0.95f;
            stacks += height > 1 && is_wet(world, at.x + 4, at.y) && is_wet(world, at.x - 4, at.y) &&
                      is_wet(world, at.x, at.y + 4) && is_wet(world, at.x, at.y - 4);
        }
        int terraces = 0;
        for (int metres = 2; metres < 16; metres++) terraces += by_height[metres] > 15;
        assert_between(beach, 120, 900);
        assert_between(lawn, 100, 1200);
        assert_between(terraces, 3, 14);
        assert_between(stacks, 8, 400);
        assert_false(is_wet(world, 0, 0));
    }
}

static void a_drawn_coast_is_the_shore_and_brings_a_sea(void **state) {
    (void)state;
    // An L, which no grown island is, and wider than the ground's radius.
    const HolmPlaces coast = {6, {{{-30, -30}}, {{-6, -30}}, {{-6, 6}}, {{40, 6}}, {{40, 30}}, {{-30, 30}}}};
    g_autoptr(HolmWorld) world =
        world_of(NOON "ground: { radius: 20, coves: 0, terraces: 0, stacks: 0, "
                      "coast: [[-30, -30], [-6, -30], [-6, 6], [40, 6], [40, 30], [-30, 30]] }\n"
                      "camera: { eye: [0, 120, 0], target: [0, 0, 0] }");
    g_autofree Shot *shot = shoot(world);
    HolmRandom random = {1};
    for (int i = 0; i < 400; i++) {
        vec2s at = {{holm_random(&random, -45, 45)}};
        at.y = holm_random(&random, -45, 45);
        float outside = holm_distance_to_area(&coast, at);
        if (fabsf(outside) > 1) assert_int_equal(is_wet(world, at.x, at.y), outside > 0);
        vec3s color = color_at(shot, project(world, holm_v3(at.x, -1, at.y)));
        if (fabsf(outside) > 4) assert_int_equal(color.z > color.y * 0.8f, outside > 0);
    }
}

static void a_cliff_overhangs_and_its_top_is_ground(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(NOON "ground: { roll: 0, far_roll: 0, ridges: 0, radius: 20 }\n"
                                               "cliff: { height: 7, overhang: 1.5, tilt: 0 }\npegs: { spacing: 1 }\n"
                                               "camera: { eye: [0, 1, 22], target: [0, 4, 0] }");
    assert_near(holm_ground_height(world, 0, 0), 7, 0.01);
    g_autofree Shot *shot = shoot(world);
    int widths[2] = {0};
    for (int i = 0; i < 2; i++) {
        int row = (int)project(world, holm_v3(0, i ? 6 : 2.6f, 0)).y;
        for (int x = 0; x < WIDTH; x++) widths[i] += shot->pixels[row][x][2] < 215;
    }
    assert_between(widths[1] - widths[0], 10, 70);
    // What is scattered stands on the top or on the land below, and never half way.
    int on_top = 0;
    for (int i = 0; i < pegs.count; i++) {
        float height = holm_ground_height(world, pegs.at[i].x, pegs.at[i].y);
        assert_near(fabsf(height - 3.5f), 3.5, 0.02);
        on_top += height > 3;
    }
    assert_between(on_top, 8, 60);
}

static void the_sea_is_three_blues_by_depth_with_foam_all_along_the_coast(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(NOON SANDBANK FROM_ABOVE "sea: { " PLAIN_SEA
                                          ", wobble: 0, shallow: '#70ded1', middle: '#29addb', deep: '#1478d4' }");
    g_autofree Shot *shot = shoot(world);
    int counts[3] = {0};
    for (int i = 0; i < 120; i++) {
        vec3s at = holm_v3(9.5f + (float)i * 0.15f, -1, -5);
        float depth = -1 - holm_ground_height(world, at.x, at.z);
        int band = depth > 2.8f ? 2 : depth > 0.85f && depth < 2.4f ? 1 : depth > 0.25f && depth < 0.65f ? 0 : -1;
        if (band < 0) continue;
        vec3s blue = holm_hex((uint32_t[]){0x70ded1, 0x29addb, 0x1478d4}[band]);
        assert_near(glms_vec3_distance(color_at(shot, project(world, at)), blue), 0, 0.01);
        counts[band]++;
    }
    assert_between(MIN(counts[0], MIN(counts[1], counts[2])), 3, 120);
    for (int x = -8; x <= 8; x++) {
        assert_between(foam_near(world, shot, (float)x, 7.2f, 3), 1, 40);
        assert_between(foam_near(world, shot, (float)x, -7.2f, 3), 1, 40);
        assert_int_equal(foam_near(world, shot, (float)x, 11, 3), 0);
    }
}

static void it_sparkles_and_the_sparkle_moves(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(NOON SANDBANK "sea: { " PLAIN_SEA ", tide: 0 }\n"
                                                        "camera: { eye: [0, 6, -22], target: [0, -1, -34] }");
    g_autofree Shot *dull = shoot(world);
    set(world, "sea.sparkle", "1");
    g_autofree Shot *first = shoot(world);
    simulate(world, 1.5);
    g_autofree Shot *later = shoot(world);
    assert_between(share_changed(dull, first, 60), 0.0005, 0.03);
    assert_between(share_changed(first, later, 60), share_changed(dull, first, 60), 0.06);
}

static void foam_rings_what_stands_in_the_water_at_any_tide_and_not_what_is_only_over_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(
        NOON SANDBANK "sea: { " PLAIN_SEA ", tide: 0.3, tide_period: 8 }\npost: { at: [0, 12], size: [1, 2, 1] }\n"
                      "buoy: { at: [-4, -1, 12] }\ncamera: { eye: [0, 16, 12], target: [0, 0, 12] }");
    for (int i = 0; i < 4; i++, simulate(world, 2)) {
        set(world, "buoy.at", "%d,%g,13", -3 - i, number(world, "sea.height"));
        g_autofree Shot *shot = shoot(world);
        assert_between(foam_near(world, shot, 0, 12.65f, 2), 3, 25);
        assert_between(foam_near(world, shot, (float)(-3 - i), 13.6f, 2), 3, 25);
        assert_int_equal(foam_near(world, shot, 4, 13, 5), 0);
    }
    set(world, "buoy.at", "-4,0.6,13");
    g_autofree Shot *lifted = shoot(world);
    assert_int_equal(foam_near(world, lifted, -4, 13, 20), 0);
}

static void the_tide_moves_the_shore_and_a_wet_band_trails_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(NOON SANDBANK "sea: { " PLAIN_SEA ", tide: 0.25, tide_period: 40 }\n"
                                                        "camera: { eye: [0, 9, 6], target: [0, -1, 6] }");
    set(world, "ground.ripples", "0");
    set(world, "ground.pebbles", "0");
    const vec3s above_mean = holm_on_ground(world, holm_v2(0, 5.6f)), wet = holm_hex(0xe2c088);
    g_autofree Shot *rising = shoot(world);
    assert_between(color_at(rising, project(world, above_mean)).x, 0.96, 1);
    simulate(world, 10);
    assert_true(is_wet(world, 0, 5.6f));
    assert_near(number(world, "sea.height"), -0.75, 0.001);
    simulate(world, 10);
    // The water is back where it began, and this time the sand above it is dark.
    g_autofree Shot *falling = shoot(world);
    assert_false(is_wet(world, 0, 5.6f));
    assert_near(glms_vec3_distance(color_at(falling, project(world, above_mean)), wet), 0, 0.02);
    simulate(world, 10);
    assert_false(is_wet(world, 0, 8.5f));
}

static void sand_shows_through_the_shallows_and_has_ripples(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(NOON SANDBANK "sea: { " PLAIN_SEA " }\ncamera: { eye: [0, 9, 7], target: [0, -1, 7] }");
    set(world, "sea.clarity", "0.5");
    g_autofree Shot *usual = shoot(world);
    set(world, "ground.ripples", "0");
    g_autofree Shot *smooth = shoot(world);
    assert_between(share_changed(usual, smooth, 4), 0.05, 0.6);
    set(world, "ground.wet_sand", "1,0,0");
    set(world, "ground.sand_color", "1,0,0");
    g_autofree Shot *red = shoot(world);
    vec2s shallows = project(world, holm_v3(0, -1, 9));
    assert_between(color_at(smooth, shallows).y - color_at(red, shallows).y, 0.15, 0.5);
}

static void grass_and_scatters_keep_to_their_own_ground(void **state) {
    (void)state;
    static const char *const footings[] = {"green", "sand", "shore"};
    for (int i = 0; i < HOLM_COUNT(footings); i++) {
        g_autoptr(HolmWorld) world = world_of(SANDBANK "pegs: { spacing: 0.8, on: %s }", footings[i]);
        assert_between(pegs.count, 10, 2000);
        for (const vec2s *at = pegs.at; at < pegs.at + pegs.count; at++) {
            assert_int_equal(holm_margins_at(world, *at).to_sand > 0, i == 0);
            if (i < 2) assert_false(is_wet(world, at->x, at->y));
            if (i == 2) assert_near(holm_ground_height(world, at->x, at->y), -1, 0.6);
        }
    }
    g_autoptr(HolmWorld) world = world_of(NOON SANDBANK "grass: {}\ncamera: { eye: [0, 16, 0], target: [0, 0, 0] }");
    g_autofree Shot *grassy = shoot(world);
    set(world, "grass.height", "0");
    g_autofree Shot *bare = shoot(world);
    assert_between(share_changed(grassy, bare, 8), 0.08, 0.7);
    for (int i = 0; i < 15 * 11; i++) {
        vec3s at = holm_on_ground(world, holm_v2((float)(i % 15 - 7), floorf((float)i / 15) - 5));
        vec2s pixel = project(world, at);
        if (holm_margins_at(world, holm_xz(at)).to_sand < -1.2f)
            assert_near(glms_vec3_distance(color_at(grassy, pixel), color_at(bare, pixel)), 0, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_has_beach_green_terraces_stacks_and_sea_all_round),
        cmocka_unit_test(a_drawn_coast_is_the_shore_and_brings_a_sea),
        cmocka_unit_test(a_cliff_overhangs_and_its_top_is_ground),
        cmocka_unit_test(the_sea_is_three_blues_by_depth_with_foam_all_along_the_coast),
        cmocka_unit_test(it_sparkles_and_the_sparkle_moves),
        cmocka_unit_test(foam_rings_what_stands_in_the_water_at_any_tide_and_not_what_is_only_over_it),
        cmocka_unit_test(the_tide_moves_the_shore_and_a_wet_band_trails_it),
        cmocka_unit_test(sand_shows_through_the_shallows_and_has_ripples),
        cmocka_unit_test(grass_and_scatters_keep_to_their_own_ground),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
