// The wind, and the lantern that it swings.
#include "support.h"

static double time_of_peak(HolmWorld *world, const char *path, double seconds, float *peak) {
    double when = 0;
    *peak = -INFINITY;
    for (int frame = 1; frame <= (int)(seconds * 60); frame++) {
        simulate(world, 1.0 / 60);
        if (number(world, path) > *peak) *peak = number(world, path), when = frame / 60.0;
    }
    return when;
}

static void a_gust_is_one_band_that_comes_from_upwind_and_crosses_the_viewer(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("wind: { direction: 0 }\ncamera: { eye: [40, 9, 60], target: [40, 5, 50] }");
    double arrivals[3] = {0};
    float peaks[3] = {0};
    for (int frame = 1; frame <= 6 * 60; frame++) {
        simulate(world, 1.0 / 60);
        for (int i = 0; i < 3; i++) {
            float gust = holm_gust_at(world, holm_v2(40, 35 + 15 * (float)i));
            if (gust > peaks[i]) peaks[i] = gust, arrivals[i] = frame / 60.0;
        }
        assert_near(holm_gust_at(world, holm_v2(40, 35)) * holm_gust_at(world, holm_v2(40, 65)), 0, 0);
    }
    assert_between(arrivals[1] - arrivals[0], 0.8, 2.6);
    assert_between(arrivals[2] - arrivals[1], 0.8, 2.6);
    assert_between(peaks[1], 0.69, 1);
}

static void neighbours_lean_together_downwind_and_far_places_differ(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("wind: { direction: 270, gusts: 0 }");
    float near = 0, far = 0, east = 0;
    for (int i = 0; i < 200; i++) {
        simulate(world, 0.25);
        vec2s here = holm_wind_at(world, holm_v2(0, 0));
        near += glms_vec2_distance(here, holm_wind_at(world, holm_v2(0, 0.3f)));
        far += glms_vec2_distance(here, holm_wind_at(world, holm_v2(0, 15)));
        east += here.x / 200;
    }
    assert_between(far / near, 5, 100);
    assert_between(east, 0.15, 0.5);
}

static void the_lantern_trails_the_gust_and_swings_back_through_rest(void **state) {
    (void)state;
    static const char text[] = "lantern: {}\nwind: { gust_every: 60 }";
    g_autoptr(HolmWorld) first = world_of(text), second = world_of(text);
    float gust, swing, least = 0;
    double lag = time_of_peak(second, "lantern.swing", 4.5, &swing) - time_of_peak(first, "lantern.gust", 4.5, &gust);
    assert_between(lag, 0.1, 1);
    assert_between(swing, 8, 36);
    for (int i = 0; i < 120; i++) {
        least = holm_min(least, number(second, "lantern.swing"));
        simulate(second, 1.0 / 60);
    }
    assert_between(least, -36, -1);
    set(second, "wind.strength", "0");
    simulate(second, 30);
    assert_near(number(second, "lantern.swing"), 0, 0.01);
    assert_near(number(second, "lantern.gust"), 0, 0);
}

static void motion_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    static const int rates[] = {60, 30, 144};
    float swings[3][20], places[3];
    for (int i = 0; i < 3; i++) {
        g_autoptr(HolmWorld) world = world_of("lantern: {}");
        for (int frame = 0; frame < 20 * rates[i]; frame++) {
            if (frame == 18 * rates[i]) holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_LEFT});
            holm_advance(world, (double)frame / rates[i], NULL);
            if (frame % rates[i] == 0) swings[i][frame / rates[i]] = number(world, "lantern.swing");
        }
        holm_advance(world, 20, NULL);
        places[i] = number(world, "camera.x");
        for (int second = 0; second < 20; second++) assert_near(swings[i][second], swings[0][second], 0.3);
        assert_near(places[i], places[0], 0.02 * 12);
    }
}

static float sharpest_change(const char *elapsed) {
    g_autoptr(HolmWorld) world = world_of("lantern: {}\nwind: { speed: 20 }\nclock: { elapsed: %s }", elapsed);
    float sharpest = 0, before = 0, speed_before = 0;
    for (int frame = 0; frame < 60 * 60; frame++) {
        simulate(world, 1.0 / 60);
        float now = number(world, "lantern.swing") / 20 + holm_sin(11 * holm_wind(world)->phase) +
                    holm_wind_at(world, holm_v2(90, 0)).x / 10;
        if (frame > 1) sharpest = holm_max(sharpest, fabsf(now - before - speed_before));
        speed_before = now - before;
        before = now;
    }
    return sharpest;
}

static void motion_is_as_smooth_after_thirty_days_and_across_every_wrap(void **state) {
    (void)state;
    assert_between(sharpest_change("0"), 0, 0.01);
    assert_between(sharpest_change("2592000"), 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gust_is_one_band_that_comes_from_upwind_and_crosses_the_viewer),
        cmocka_unit_test(neighbours_lean_together_downwind_and_far_places_differ),
        cmocka_unit_test(the_lantern_trails_the_gust_and_swings_back_through_rest),
        cmocka_unit_test(motion_is_the_same_at_any_frame_rate),
        cmocka_unit_test(motion_is_as_smooth_after_thirty_days_and_across_every_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
