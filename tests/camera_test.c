// The orbit camera, picking and hints.
#include "support.h"

static void point(HolmWorld *world, HolmInputType type, int finger, float x, float y) {
    holm_input(world, &(HolmInput){.type = type, .pointer = finger, .x = x, .y = y, .touch = finger > 0});
}

static void click(HolmWorld *world, vec2s at) {
    point(world, HOLM_PRESS, 0, at.x, at.y);
    point(world, HOLM_RELEASE, 0, at.x, at.y);
    simulate(world, 0.1);
}

static float distance(HolmWorld *world) {
    return glms_vec3_distance(holm_viewer(world)->eye, holm_viewer(world)->target);
}

static void no_input_takes_the_eye_under_the_ground(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        g_autoptr(HolmWorld) world = world_of("seed: %u\nground: { roll: 15, wavelength: 20, radius: 60 }\n"
                                              "hill: { at: [0, 12], radius: 8, height: 20 }",
                                              seed);
        HolmRandom random = {seed};
        for (int i = 0; i < 4000; i++) {
            HolmInput input = {.type = (HolmInputType)holm_random(&random, 0, 6.1f)};
            input.pointer = (int)holm_random(&random, 0, 3);
            input.x = holm_random(&random, -100, 400);
            input.y = holm_random(&random, -100, 300);
            input.secondary = holm_random(&random, 0, 1) < 0.2f;
            input.notches = holm_random(&random, -9, 9);
            input.key = (HolmKey)holm_random(&random, 0, HOLM_KEY_COUNT);
            holm_input(world, &input);
            simulate(world, holm_random(&random, 0, 0.05f));
            vec3s eye = holm_viewer(world)->eye;
            assert_between(eye.y - holm_ground_height(world, eye.x, eye.z), 0.89, 400);
            assert_between(distance(world), 1.99, 70.01);
        }
    }
}

static void a_drag_orbits_and_a_pinch_zooms(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("camera: { eye: [0, 6, 12], target: [0, 1, 0] }");
    point(world, HOLM_PRESS, 1, 100, 90);
    point(world, HOLM_MOVE, 1, 160, 90);
    point(world, HOLM_RELEASE, 1, 160, 90);
    simulate(world, 2);
    assert_between(number(world, "camera.x"), -12, -6);
    assert_near(distance(world), 13, 0.01);
    assert_false(holm_take_click(world, &(HolmHit){0}));

    point(world, HOLM_PRESS, 1, 140, 90);
    point(world, HOLM_PRESS, 2, 180, 90);
    point(world, HOLM_MOVE, 1, 120, 90);
    point(world, HOLM_MOVE, 2, 200, 90);
    simulate(world, 2);
    assert_near(distance(world), 6.5, 0.15);

    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_HOME});
    simulate(world, 3);
    assert_near(number(world, "camera.z"), 12, 0.01);
}

static void losing_focus_lets_go_of_keys(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("{}");
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_LEFT});
    simulate(world, 0.5);
    holm_input(world, &(HolmInput){.type = HOLM_LET_GO});
    simulate(world, 2);
    float x = number(world, "camera.x");
    simulate(world, 1);
    assert_near(number(world, "camera.x"), x, 1e-3);
}

static void picking_finds_the_point_that_is_drawn_there(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("{}");
    vec3s spot = holm_on_ground(world, holm_v2(-3, 2));
    vec2s pixel = project(world, spot);
    HolmHit hit;
    assert_true(holm_pick(world, pixel.x, pixel.y, &hit));
    assert_near(glms_vec3_distance(spot, holm_v3(hit.at[0], hit.at[1], hit.at[2])), 0, 0.01);
    click(world, pixel);
    click(world, pixel);
    simulate(world, 3);
    assert_near(glms_vec2_distance(holm_xz(holm_viewer(world)->target), holm_xz(spot)), 0, 0.1);
}

static void a_click_reaches_the_part_under_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("lantern: {}\nwind: { strength: 0, direction: 180 }");
    vec2s pixel = project(world, holm_v3(0, 1.5f, 0));
    assert_false(holm_can_touch(world));
    point(world, HOLM_MOVE, 0, pixel.x, pixel.y);
    assert_true(holm_can_touch(world));
    click(world, pixel);
    HolmHit hit;
    assert_true(holm_take_click(world, &hit));
    assert_string_equal(hit.part, "lantern");
    assert_false(holm_take_click(world, &hit));
    assert_between(number(world, "lantern.swing"), 1, 36);
}

static void hints_follow_what_the_visitor_has_yet_to_try(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("{}");
    assert_non_null(strstr(holm_hint(world), "Drag"));
    point(world, HOLM_PRESS, 1, 100, 90);
    point(world, HOLM_RELEASE, 1, 160, 90);
    simulate(world, 0.1);
    assert_non_null(strstr(holm_hint(world), "Pinch"));
    holm_input(world, &(HolmInput){.type = HOLM_WHEEL, .notches = 1});
    simulate(world, 0.1);
    assert_null(holm_hint(world));
}

static void a_view_moves_the_camera_and_is_lifted_out_of_the_ground(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("views: { pond: { eye: [3, 2, 6], target: [9, 0.5, -9] },"
                                          "sunk: { eye: [0, -9, 0], target: [0, -9, -5] } }");
    assert_true(holm_use_view(world, "pond", NULL));
    assert_near(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(3, 2, 6)), 0, 0.01);
    assert_true(holm_use_view(world, "sunk", NULL));
    assert_between(number(world, "camera.y"), 0.8, 1.2);
    HolmError error;
    assert_false(holm_use_view(world, "pnod", &error));
    assert_non_null(strstr(error.message, "did you mean `pond`?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_takes_the_eye_under_the_ground),
        cmocka_unit_test(a_drag_orbits_and_a_pinch_zooms),
        cmocka_unit_test(losing_focus_lets_go_of_keys),
        cmocka_unit_test(picking_finds_the_point_that_is_drawn_there),
        cmocka_unit_test(a_click_reaches_the_part_under_it),
        cmocka_unit_test(hints_follow_what_the_visitor_has_yet_to_try),
        cmocka_unit_test(a_view_moves_the_camera_and_is_lifted_out_of_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
