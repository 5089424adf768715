// The pond, impostors, the veil and the atmospheres.
#include "support.h"

#define STILL                                                                                                          \
    "page: { quality: medium }\nclock: { hour: 12, day_length: 0 }\nsky: { clouds: 0 }\nwind: { strength: 0 }\n"
#define BY_A_POND STILL "ground: { radius: 20, roll: 0 }\ncamera: { eye: [0, 2, 8], target: [0, 0, 0] }\n"

static void point_at(HolmWorld *world, HolmInputType type, vec3s at) {
    vec2s pixel = project(world, at);
    holm_resize(world, WIDTH, HEIGHT);
    holm_input(world, &(HolmInput){.type = type, .x = pixel.x, .y = pixel.y});
}

static float redness(vec3s color) {
    return color.x - (color.y + color.z) / 2;
}

static void a_pond_holds_level_water_that_plants_keep_out_of(void **state) {
    (void)state;
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %d\nground: { radius: 30, roll: 6 }\nhill: { at: [14, 0] }\npegs: "
                                              "{ spacing: 0.6, cover: 1, reach: 20 }\n"
                                              "pond: { at: [6, 0], wobble: 1, rises: 0 }",
                                              seed);
        float level = number(world, "pond.level");
        assert_near(holm_water_height(world, 6, 0), level, 1e-6);
        assert_between(level - holm_ground_height(world, 6, 0), 0.5, 1.2);
        // Walking out in any direction, the water ends only where the ground has risen to meet it.
        for (int bearing = 0; bearing < 360; bearing += 15) {
            vec3s at = holm_v3(6, 0, 0);
            while (holm_water_height(world, at.x, at.z) > -INFINITY)
                at = holm_along(at, holm_direction((float)bearing, 0), 0.05f);
            assert_near(holm_ground_height(world, at.x, at.z), level, 0.06);
        }
        assert_between(pegs.count, 100, 20000);
        for (int i = 0; i < pegs.count; i++)
            assert_true(holm_water_height(world, pegs.at[i].x, pegs.at[i].y) == -INFINITY);
    }
}

static void ponds_that_meet_share_a_level(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("ground: { radius: 30 }\nhill: { at: [14, 0] }\npond: {}\nside: { kind: pond, at: [7, 0] }");
    assert_near(number(world, "side.level"), number(world, "pond.level"), 1e-6);
}

static void a_pond_mirrors_what_stands_over_it_even_out_of_view(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(BY_A_POND
                 "pond: { lilies: 0, rises: 0, breeze: 0, deep: '#888', shallow: '#888' }\nbuoy: { at: [1, 1.2, -2] }");
    float level = number(world, "pond.level");
    for (int high = 0; high < 2; high++) {
        float height = high ? 2.4f : 1.2f;
        set(world, "buoy.at", "1,%g,-2", height);
        set(world, "camera.target", "0,%d,0", -2 * high);
        g_autofree Shot *shot = shoot(world);
        assert_true((project(world, holm_v3(1, height, -2)).y < -10) == high);
        assert_between(redness(color_at(shot, project(world, holm_v3(1, 2 * level - height - 0.1f, -2)))), 0.1, 1);
        assert_between(redness(color_at(shot, project(world, holm_v3(-1, 2 * level - height - 0.1f, -2)))), -1, 0.02);
    }
}

static void the_reflection_is_a_small_part_of_the_frame_and_culling_does_not_show(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("from: forest\nseed: 4\npage: { quality: medium }");
    g_autofree Shot *with = shoot(world);
    HolmView view = holm_camera_view(world, (float)WIDTH / HEIGHT);
    g_autofree Shot *unculled = shoot_with(world, &view, true);
    assert_between(share_changed(with, unculled, 8), 0, 0.002);
    g_autoptr(HolmWorld) dry = world_of("from: forest\nseed: 4\npage: { quality: medium }\npond: off\nreeds: off");
    g_autofree Shot *without = shoot(dry);
    assert_between(with->counts.triangles, 0, without->counts.triangles * 1.35);
}

static void a_click_sends_out_waves_that_spread_and_die(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BY_A_POND "pond: { rises: 0, shyness: 0, breeze: 0, lilies: 0 }");
    float level = number(world, "pond.level"), near = 0, far_soon = 0, far_later = 0;
    g_autofree Shot *calm = shoot(world), *stirred = NULL;
    point_at(world, HOLM_PRESS, holm_v3(0, level, 0));
    point_at(world, HOLM_RELEASE, holm_v3(0, level, 0));
    assert_int_equal(number(world, "pond.stirred"), 1);
    for (int i = 0; i < 180; i++) {
        simulate(world, 1 / 60.0);
        near = holm_max(near, fabsf(holm_water_height(world, 0.5f, 0) - level));
        float *far = i < 90 ? &far_soon : &far_later;
        *far = holm_max(*far, fabsf(holm_water_height(world, 2.2f, 0) - level));
        if (i == 90) stirred = shoot(world);
    }
    assert_between(near, 0.015, 0.05);
    assert_between(far_soon, 0, 0);
    assert_between(far_later, 0.004, near);
    assert_between(share_changed(calm, stirred, 8), 0.004, 0.3);
    simulate(world, 3);
    g_autofree Shot *after = shoot(world);
    assert_between(share_changed(calm, after, 8), 0, 0.002);
}

static void lilies_drift_from_the_pointer_and_come_back(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BY_A_POND "pond: { lilies: 60 }");
    point_at(world, HOLM_MOVE, holm_v3(0, number(world, "pond.level"), 0));
    simulate(world, 3);
    assert_between(number(world, "pond.scattered"), 0.25, 0.8);
    point_at(world, HOLM_MOVE, holm_v3(0, 3, 0));
    simulate(world, 8);
    assert_between(number(world, "pond.scattered"), 0, 0.02);
}

static void grass_lights_up_near_the_pointer_alone(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BY_A_POND "grass: { pointer_glow: 1, height: 0.3 }");
    g_autofree Shot *before = shoot(world);
    point_at(world, HOLM_MOVE, holm_v3(-2, 0, 2));
    simulate(world, 1);
    g_autofree Shot *after = shoot(world);
    for (int side = -1; side <= 1; side += 2) {
        vec2s at = project(world, holm_v3(2 * (float)side, 0.1f, 2));
        float gain = mean_color(after, (int)at.x - 6, (int)at.y - 4, 12, 8).x -
                     mean_color(before, (int)at.x - 6, (int)at.y - 4, 12, 8).x;
        assert_between(gain, side < 0 ? 0.1 : -0.02, side < 0 ? 1 : 0.02);
    }
}

// The same trees are real in a world whose `radius` reaches them, and impostors in one whose `radius` does not.
static void impostors_look_like_the_trees_that_they_stand_for_at_any_hour(void **state) {
    (void)state;
    static const char wood[] =
        STILL "ground: { radius: %d, roll: 0, far_roll: 0, ridges: 0 }\ncamera: { eye: [0, 3, 0], target: [0, 10, "
              "-70], fov: 24 }\n"
              "trees: { species: beech, spacing: 9, stain: 0, area: [[-30, -85], [30, -85], [30, -60], [-30, -60]] }";
    g_autoptr(HolmWorld) real = world_of(wood, 90), painted = world_of(wood, 20);
    for (int hour = 0; hour < 24; hour += 6) {
        set(real, "clock.hour", "%d", hour);
        set(painted, "clock.hour", "%d", hour);
        g_autofree Shot *wanted = shoot(real), *shown = shoot(painted);
        assert_between(glms_vec3_distance(mean_color(wanted, 60, 30, 200, 60), mean_color(shown, 60, 30, 200, 60)), 0,
                       0.07);
        assert_between(shown->counts.triangles, 0, wanted->counts.triangles * 0.75);
    }
}

static void ten_times_the_trees_add_no_draw_and_few_triangles(void **state) {
    (void)state;
    g_autoptr(HolmWorld) usual = world_of("from: forest\nseed: 2\ntrees: { reach: 100 }\npage: { quality: medium }");
    g_autoptr(HolmWorld) vast = world_of("from: forest\nseed: 2\ntrees: { reach: 317 }\npage: { quality: medium }");
    g_autofree Shot *few = shoot(usual), *many = shoot(vast);
    assert_int_equal(many->counts.draws, few->counts.draws);
    assert_between(many->counts.triangles, few->counts.triangles + 1, few->counts.triangles * 1.1);
}

static void godrays_follow_the_sun_and_vignette_and_grain_turn_off(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "look: { haze: 0 }\ncamera: { eye: [0, 2, 0], target: [0, 5, 10] }");
    g_autofree Shot *plain = shoot(world);
    static const struct {
        const char *dial;
        float least_changed;
    } effects[] = {{"look.godrays", 0.2f}, {"look.vignette", 0.3f}, {"look.grain", 0.5f}};
    for (int i = 0; i < HOLM_COUNT(effects); i++) {
        set(world, effects[i].dial, "1");
        g_autofree Shot *with = shoot(world);
        assert_between(share_changed(plain, with, 3), effects[i].least_changed, 1);
        assert_int_equal(with->counts.draws, plain->counts.draws + 1);
        set(world, effects[i].dial, "0");
    }
    set(world, "camera.target", "0,-3,-10");
    g_autofree Shot *away = shoot(world);
    set(world, "look.godrays", "1");
    g_autofree Shot *away_with = shoot(world);
    assert_between(share_changed(away, away_with, 3), 0, 0);
}

static void the_switch_glides_between_atmospheres_the_short_way_round(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("clock: { hour: 17.8, day_length: 0, switch: on }");
    const HolmSwitch *switches;
    assert_int_equal(holm_switches(world, &switches), 1);
    assert_string_equal(switches->choices[switches->chosen], "dusk");
    holm_flip(world, 0, 3);
    for (int i = 0; i < 29; i++) {
        float before = number(world, "clock.now");
        simulate(world, 0.1);
        assert_between(number(world, "clock.now"), before, before + 0.4);
        assert_string_equal(switches->choices[switches->chosen], "night");
    }
    simulate(world, 1);
    assert_near(number(world, "clock.now"), 0, 1e-4);
    set(world, "clock.hour", "12");
    assert_string_equal(switches->choices[switches->chosen], "day");
    set(world, "clock.switch", "off");
    assert_int_equal(holm_switches(world, &switches), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pond_holds_level_water_that_plants_keep_out_of),
        cmocka_unit_test(ponds_that_meet_share_a_level),
        cmocka_unit_test(a_pond_mirrors_what_stands_over_it_even_out_of_view),
        cmocka_unit_test(the_reflection_is_a_small_part_of_the_frame_and_culling_does_not_show),
        cmocka_unit_test(a_click_sends_out_waves_that_spread_and_die),
        cmocka_unit_test(lilies_drift_from_the_pointer_and_come_back),
        cmocka_unit_test(grass_lights_up_near_the_pointer_alone),
        cmocka_unit_test(impostors_look_like_the_trees_that_they_stand_for_at_any_hour),
        cmocka_unit_test(ten_times_the_trees_add_no_draw_and_few_triangles),
        cmocka_unit_test(godrays_follow_the_sun_and_vignette_and_grain_turn_off),
        cmocka_unit_test(the_switch_glides_between_atmospheres_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
