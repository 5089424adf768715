// The opening, as a host plays it.
#include "support.h"

enum { OVER, WAITING, FLYING, READING, DIVING };

static const char land[] = "page: { quality: low }\nclock: { hour: 12, day_length: 0 }\nground: { radius: 40 }\n"
                           "camera: { eye: [0, 3, 9], target: [0, 1, 0] }\nwalker: { at: [0, 0] }\n"
                           "views: { side: { eye: [9, 3, 0], target: [0, 1, 0] } }\n";
static const char named[] = "owner: { name: Ada Lovelace }\nopening: { letter_color: '#f0f' }\n";

static HolmWorld *playing(const char *parts) {
    HolmWorld *world = world_of("%s%s", land, parts);
    holm_play_opening(world, INFINITY);
    return world;
}

static void tap(HolmWorld *world) {
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = 600, .y = 600});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = 600, .y = 600});
}

#define assert_stage(world, stage) assert_int_equal((int)number(world, "opening.stage"), stage)
#define assert_at_camp(world) assert_between(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(0, 3, 9)), 0, 0.01)

static int count_letter_pixels(HolmWorld *world) {
    g_autofree Shot *shot = shoot(world);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = shot->pixels[i / WIDTH][i % WIDTH];
        count += pixel[0] > 200 && pixel[1] < 70 && pixel[2] > 200;
    }
    return count;
}

static void it_waits_and_holds_back_the_controls(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = playing(named);
    const HolmSwitch *switches;
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_AHEAD});
    simulate(world, 60);
    assert_stage(world, WAITING);
    assert_non_null(strstr(holm_hint(world), "dandelion"));
    assert_int_equal(holm_switches(world, &switches), 0);
    assert_false(holm_can_walk(world));

    tap(world);
    simulate(world, 1);
    assert_null(holm_hint(world));
    tap(world);
    simulate(world, 1);
    assert_stage(world, OVER);
    assert_at_camp(world);
    assert_near(number(world, "walker.z"), 0, 0.01);
    assert_non_null(strstr(holm_hint(world), "Walk"));
    assert_int_not_equal(holm_switches(world, &switches), 0);
    assert_true(holm_can_walk(world));
}

static void the_name_lands_and_the_camera_dives_without_a_jump(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = playing(named);
    assert_int_equal(count_letter_pixels(world), 0);
    tap(world);
    int frames[DIVING + 1] = {0};
    for (int i = 0; i < 570; i++) {
        HolmViewer before = *holm_viewer(world);
        simulate(world, 1.0 / 60);
        assert_between(glms_vec3_distance(before.eye, holm_viewer(world)->eye), 0, 0.5);
        assert_between(glms_vec3_distance(before.target, holm_viewer(world)->target), 0, 0.6);
        int stage = (int)number(world, "opening.stage");
        if (++frames[stage] == 60 && stage == READING) assert_between(count_letter_pixels(world), 300, 5000);
    }
    assert_between(frames[READING], 100, 180);
    assert_between(frames[OVER], 1, 60);
    assert_at_camp(world);
}

static void afterwards_nothing_of_it_is_drawn(void **state) {
    (void)state;
    g_autoptr(HolmWorld) with = playing(named), without = playing("owner: { name: Ada Lovelace }");
    assert_false(holm_in_opening(without));
    g_free(shoot(with));
    holm_end_opening(with);
    for (int i = 0; i < 2; i++) {
        g_autofree Shot *a = shoot(with), *b = shoot(without);
        assert_int_equal(a->counts.draws, b->counts.draws);
        assert_int_equal(a->counts.triangles, b->counts.triangles);
        assert_near(share_changed(a, b, 0), 0, 0);
        set(with, "camera.target", "0,30,8");
        set(without, "camera.target", "0,30,8");
    }
}

static void a_view_a_card_a_headset_or_its_removal_ends_it(void **state) {
    (void)state;
    for (int way = 0; way < 4; way++) {
        g_autoptr(HolmWorld) world = playing(named);
        assert_true(holm_in_opening(world));
        assert_true(way == 0   ? holm_use_view(world, "side", NULL)
                    : way == 1 ? holm_open(world, HOLM_OWNER, 0)
                    : way == 2 ? holm_headset_enter(world, NULL)
                               : apply_text(world, land, NULL));
        simulate(world, 0.02);
        assert_false(holm_in_opening(world));
        assert_between(holm_viewer(world)->eye.y, -10, 10);
    }
}

static void a_tap_cuts_for_one_who_prefers_stillness_or_has_paused(void **state) {
    (void)state;
    for (int paused = 0; paused < 2; paused++) {
        g_autoptr(HolmWorld) world = playing(named);
        holm_keep_still(world, !paused);
        holm_pause(world, paused);
        vec3s eye = holm_viewer(world)->eye;
        simulate(world, 2);
        assert_true(glms_vec3_eqv(eye, holm_viewer(world)->eye));
        tap(world);
        assert_at_camp(world);
    }
}

static void a_change_neither_stops_nor_replays_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = playing("opening: {}");
    g_autofree char *renamed = g_strconcat(land, named, NULL), *with_rocks = g_strconcat(renamed, "rocks: {}", NULL);
    tap(world);
    simulate(world, 6);
    assert_true(apply_text(world, renamed, NULL));
    assert_stage(world, READING);
    simulate(world, 4);
    assert_true(apply_text(world, with_rocks, NULL));
    assert_stage(world, OVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_and_holds_back_the_controls),
        cmocka_unit_test(the_name_lands_and_the_camera_dives_without_a_jump),
        cmocka_unit_test(afterwards_nothing_of_it_is_drawn),
        cmocka_unit_test(a_view_a_card_a_headset_or_its_removal_ends_it),
        cmocka_unit_test(a_tap_cuts_for_one_who_prefers_stillness_or_has_paused),
        cmocka_unit_test(a_change_neither_stops_nor_replays_it),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
