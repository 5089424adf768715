// A running world: dials, cues, time, and new recipes.
#include "support.h"

static void dials_read_every_form_and_refuse_the_rest(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("{}");
    HolmValue value;
    set(world, "sky.top", "#f80");
    holm_get(world, "sky.top", &value, NULL);
    assert_near(value.numbers[1], 0x88 / 255.0, 1e-6);
    set(world, "camera.eye", "[1, 2.5, -3e0]");
    holm_get(world, "camera.eye", &value, NULL);
    assert_near(value.numbers[2], -3, 0);

    static const char *const refusals[][3] = {{"wind.strength", "9", "use 0 to 2"},
                                              {"wind.strength", "nan", "plain number"},
                                              {"wind.strength", "0x1", "plain number"},
                                              {"wind.strength", "0,5", "point for decimals"},
                                              {"wind.strenght", "1", "mean `strength`"},
                                              {"wnd.strength", "1", "mean `wind`"},
                                              {"clock.now", "3", "gauge"},
                                              {"look.bands", "2.5", "whole number"},
                                              {"page.quality", "hihg", "mean `high`"},
                                              {"camera.eye", "1,2", "three numbers"},
                                              {"strength", "1", "part.dial"}};
    for (int i = 0; i < HOLM_COUNT(refusals); i++) {
        HolmError error = {0};
        assert_false(holm_set(world, refusals[i][0], refusals[i][1], 0, &error));
        assert_non_null(strstr(error.message, refusals[i][2]));
    }
    assert_near(number(world, "wind.strength"), 1, 0);
}

static void a_glide_eases_to_its_value_and_a_set_ends_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("wind: { strength: 0 }");
    assert_true(holm_set(world, "wind.strength", "2", 4, NULL));
    simulate(world, 2);
    assert_near(number(world, "wind.strength"), 1, 0.001);
    simulate(world, 2);
    assert_near(number(world, "wind.strength"), 2, 0);
    assert_true(holm_set(world, "wind.strength", "0", 4, NULL));
    set(world, "wind.strength", "1.5");
    simulate(world, 5);
    assert_near(number(world, "wind.strength"), 1.5, 0);
    assert_false(holm_set(world, "ground.roll", "3", 4, NULL));
}

static void cues_fire_on_time_in_any_order_of_writing(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("cues: [{ at: 3, over: 2, set: { look.haze: 0 } }, { at: 0, set: { look.haze: 2 } },"
                 "{ at: 1, set: { ground: { roll: 0, far_roll: 0 } } }]");
    assert_near(number(world, "look.haze"), 2, 0);
    assert_true(holm_ground_height(world, 60, 40) != 0);
    simulate(world, 1);
    assert_near(holm_ground_height(world, 60, 40), 0, 0);
    simulate(world, 3);
    assert_near(number(world, "look.haze"), 1, 0.001);
}

static void a_day_takes_three_minutes(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("clock: { hour: 6 }");
    simulate(world, 45);
    assert_near(number(world, "clock.now"), 12, 0.001);
    simulate(world, 135);
    assert_near(number(world, "clock.now"), 6, 0.001);
    simulate(world, 10);
    set(world, "clock.hour", "6");
    assert_near(number(world, "clock.now"), 6, 0);
    set(world, "clock.day_length", "0");
    simulate(world, 10);
    assert_near(number(world, "clock.now"), 6, 0);

    g_autoptr(HolmWorld) later = world_of("clock: { hour: 6, elapsed: 225 }");
    assert_near(number(later, "clock.now"), 12, 0.001);
}

static void a_gap_counts_as_a_quarter_second_at_most(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("clock: { hour: 0, day_length: 24 }\nlantern: {}");
    const double readings[] = {100, 1900, 1900, 50, NAN, 50.1};
    for (int i = 0; i < HOLM_COUNT(readings); i++) assert_true(holm_advance(world, readings[i], NULL));
    assert_near(number(world, "clock.now"), 0.35, 1e-4);
    assert_between(number(world, "lantern.swing"), -36, 36);
}

static void pausing_stops_the_world_but_not_the_camera(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("{}");
    float hour = number(world, "clock.now"), x = number(world, "camera.x");
    holm_pause(world, true);
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_RIGHT});
    simulate(world, 1);
    assert_near(number(world, "clock.now"), hour, 0);
    assert_between(number(world, "camera.x") - x, 3, 20);
}

static void a_new_recipe_keeps_state_and_grows_only_what_it_must(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("lantern: {}\npegs: {}");
    simulate(world, 3);
    float hour = number(world, "clock.now"), swing = number(world, "lantern.swing");
    int growths = pegs.growths;
    assert_true(apply_text(world, "pegs: {}\nlook: { haze: 0 }\nlantern: {}", NULL));
    assert_int_equal(pegs.growths, growths);
    assert_near(number(world, "look.haze"), 0, 0);
    assert_true(apply_text(world, "pegs: {}\nlantern: {}\npost: { at: [9, 9] }", NULL));
    assert_int_equal(pegs.growths, growths + 1);
    assert_near(number(world, "look.haze"), 1, 0);
    assert_near(number(world, "clock.now"), hour, 0);
    assert_true(swing != 0);
    assert_near(number(world, "lantern.swing"), swing, 1e-4);
}

static void what_cannot_grow_leaves_the_world_as_it_was(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("pegs: { reach: 300, spacing: 9 }\nhill: { height: 5 }");
    int count = pegs.count;
    float height = holm_ground_height(world, 0, 0);
    HolmError error;
    assert_false(apply_text(world, "pegs: { reach: 300, spacing: 0.3 }", &error));
    assert_string_equal(error.part, "pegs");
    assert_false(holm_set(world, "pegs.spacing", "0.3", 0, &error));
    assert_non_null(strstr(error.message, "widen its `spacing`"));
    assert_near(number(world, "pegs.spacing"), 9, 0);
    assert_int_equal(pegs.count, count);
    assert_near(holm_ground_height(world, 0, 0), height, 0);
}

static void a_hundred_new_recipes_use_no_more_memory_than_two(void **state) {
    (void)state;
    static const char *const texts[] = {"ground: { radius: 20 }\nlantern: {}\nbushes: { reach: 20 }",
                                        "ground: { radius: 20 }\nrocks: { reach: 20 }"};
    g_autoptr(HolmWorld) world = world_of("%s", texts[1]);
    size_t warm = 0;
    for (int i = 0; i < 100; i++) {
        assert_true(apply_text(world, texts[i % 2], NULL));
        if (i == 1) warm = holm_world_bytes(world);
    }
    assert_int_equal(holm_world_bytes(world), warm);
}

// Plays frames on a made-up machine, whose time for a frame follows what is asked of it. Returns the changes of mind.
static int play(HolmWorld *world, double *now, double seconds, const double cost[3]) {
    int changes = 0;
    for (double end = *now + seconds; *now < end;) {
        HolmQuality before = holm_quality(world);
        *now += fmax(cost[before.tier] * before.scale * before.scale, 1.0 / 60);
        holm_advance(world, *now, NULL);
        changes += holm_quality(world).tier != before.tier || holm_quality(world).scale != before.scale;
    }
    return changes;
}

static void auto_quality_finds_what_a_machine_can_hold_and_stays(void **state) {
    (void)state;
    static const struct {
        double cost[3];
        HolmTier tier;
    } machines[] = {
        {{0.002, 0.005, 0.01}, HOLM_HIGH}, {{0.005, 0.014, 0.04}, HOLM_MEDIUM}, {{0.06, 0.2, 0.4}, HOLM_LOW}};
    for (int i = 0; i < HOLM_COUNT(machines); i++) {
        g_autoptr(HolmWorld) world = world_of("ground: { radius: 10 }");
        double now = 0;
        play(world, &now, 10, machines[i].cost);
        HolmQuality quality = holm_quality(world);
        assert_int_equal(quality.tier, machines[i].tier);
        assert_between(machines[i].cost[quality.tier] * quality.scale * quality.scale, 0, 1.0 / 30);
        assert_between(play(world, &now, 600, machines[i].cost), 0, 4);
        set(world, "page.quality", "medium");
        assert_int_equal(play(world, &now, 10, machines[i].cost), 0);
        assert_int_equal(holm_quality(world).tier, HOLM_MEDIUM);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dials_read_every_form_and_refuse_the_rest),
        cmocka_unit_test(a_glide_eases_to_its_value_and_a_set_ends_it),
        cmocka_unit_test(cues_fire_on_time_in_any_order_of_writing),
        cmocka_unit_test(a_day_takes_three_minutes),
        cmocka_unit_test(a_gap_counts_as_a_quarter_second_at_most),
        cmocka_unit_test(pausing_stops_the_world_but_not_the_camera),
        cmocka_unit_test(a_new_recipe_keeps_state_and_grows_only_what_it_must),
        cmocka_unit_test(what_cannot_grow_leaves_the_world_as_it_was),
        cmocka_unit_test(a_hundred_new_recipes_use_no_more_memory_than_two),
        cmocka_unit_test(auto_quality_finds_what_a_machine_can_hold_and_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
