// The things of the air: wind lines, mist, bugs, butterflies and gulls.
#include "support.h"

#define STILL "clock: { hour: 12, day_length: 0 }\nsky: { clouds: 0, cloud_shadow: 0 }\n"
#define FIELD STILL "ground: { radius: 20 }\n"
#define ISLAND                                                                                                         \
    STILL "camera: { eye: [0, 7.5, 23], target: [0, 2, 0] }\nsea: { tide: 0.15 }\n"                                    \
          "ground: { radius: 24, island: 0.5, cliff_height: 5, terraces: 4, stacks: 3, beach: 6, shallows: 7 }\n"

static vec3s place_of(const HolmWorld *world, const char *part) {
    vec3s at;
    for (int i = 0; i < 3; i++) {
        g_autofree char *path = g_strdup_printf("%s.%c", part, 'x' + i);
        at.raw[i] = number(world, path);
    }
    return at;
}

static void look_at(HolmWorld *world, vec3s at, vec3s from) {
    set(world, "camera.eye", "%f,%f,%f", at.x + from.x, at.y + from.y, at.z + from.z);
    set(world, "camera.target", "%f,%f,%f", at.x, at.y, at.z);
}

// Of pure red, in a rectangle that starts at the top.
static int red_pixels(const Shot *shot, int left, int width) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = left; x < left + width; x++) {
            const uint8_t *pixel = shot->pixels[y][x];
            count += pixel[0] > pixel[1] + 70 && pixel[0] > pixel[2] + 70;
        }
    }
    return count;
}

// The mean height, over five columns, of what is redder in one shot than in another.
static float thickness_at(const Shot *with, const Shot *without, int column) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = column - 2; x <= column + 2; x++) count += with->pixels[y][x][1] < without->pixels[y][x][1] - 20;
    return (float)count / 5;
}

static void a_wind_line_is_fat_in_the_middle_and_travels_downwind(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FIELD "seed: 2\nwind: { direction: 270 }\ncamera: { fov: 15, eye: [0, 5, 12], target: [0, 5, 0] }\n"
                       "wind_lines: { count: 1, curl: 0, low: 5, high: 5, length: 3, width: 0.33, color: [1, 0, 0] }");
    int starts[2];
    for (int i = 0; i < 2; i++) {
        set(world, "wind_lines.opacity", "0");
        g_autofree Shot *bare = shoot(world);
        set(world, "wind_lines.opacity", "1");
        g_autofree Shot *shot = shoot(world);
        int left = 2, right = WIDTH - 3;
        while (left < right && thickness_at(shot, bare, left) < 0.5f) left++;
        while (left < right && thickness_at(shot, bare, right) < 0.5f) right--;
        assert_between(right - left, 50, 150);
        float middle = thickness_at(shot, bare, (left + right) / 2);
        assert_between(middle, 7, 12);
        for (int eighth = 1; eighth < 8; eighth++) {
            float t = (float)eighth / 8, thickness = thickness_at(shot, bare, left + (right - left) * eighth / 8);
            assert_near(thickness / middle, 4 * t * (1 - t), 0.15);
        }
        starts[i] = left;
        simulate(world, 0.3);
    }
    assert_between(starts[1] - starts[0], 8, 40);
}

static void wind_lines_keep_off_the_eye_and_in_their_band_for_an_hour(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(ISLAND "wind: { direction: 0 }\nwind_lines: { count: 8, low: 3, high: 5, keep_off: 14 }");
    size_t bytes = holm_world_bytes(world);
    float flying = 0;
    assert_between(number(world, "wind_lines.flying"), 3, 8);
    for (int second = 0; second < 3600; second++) {
        simulate(world, 1);
        flying += number(world, "wind_lines.flying") / 3600;
        assert_between(number(world, "wind_lines.nearest"), 14, 1000);
        assert_between(number(world, "wind_lines.lowest"), 1.5, 1000);
    }
    assert_between(flying, 4, 8);
    assert_int_equal(holm_world_bytes(world), bytes);
}

static void a_wind_line_that_strays_is_steered_back(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FIELD "sea: { level: 8 }\ncamera: { eye: [0, 30, 20], target: [0, 30, 0] }\n"
                                                "wind_lines: { curl: 0, low: 20, high: 20, length: 30 }");
    for (int second = 0; second < 200; second++) {
        simulate(world, 1);
        assert_between(number(world, "wind_lines.highest"), 0, 23);
        assert_between(number(world, "wind_lines.lowest"), 17, 1000);
    }
}

static void mist_lies_only_over_water_and_thickens_at_dawn(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(ISLAND "mist: { color: [1, 0, 0], opacity: 0.5 }");
    look_at(world, holm_v3(0, 5, 30), holm_v3(0, 2, 15)); // So that the island lies where wisps would gather.
    for (int i = 0; i < 60; i++) {
        assert_between(number(world, "mist.wisps"), 10, 28);
        assert_near(number(world, "mist.ashore"), 0, 0);
        simulate(world, 5);
    }
    set(world, "clock.hour", "6");
    g_autofree Shot *thick = shoot(world);
    set(world, "mist.dawn", "0");
    g_autofree Shot *thin = shoot(world);
    assert_between(share_changed(thick, thin, 8), 0.005, 0.2);
}

static void bugs_dance_and_shine_at_night_if_asked(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FIELD "wind: { strength: 0 }\nbugs: { at: [0, 8], color: [1, 0, 0], size: 0.06 }");
    g_autofree Shot *first = shoot(world);
    simulate(world, 0.3);
    g_autofree Shot *second = shoot(world);
    assert_between(red_pixels(first, WIDTH / 4, WIDTH / 2), 60, 600);
    assert_between(share_changed(first, second, 40), 0.003, 0.03);
    set(world, "clock.hour", "0");
    g_autofree Shot *dark = shoot(world);
    set(world, "bugs.glow", "1");
    g_autofree Shot *lit = shoot(world);
    assert_between(mean_color(lit, 0, 0, WIDTH, HEIGHT).y - mean_color(dark, 0, 0, WIDTH, HEIGHT).y, 0.002, 0.1);
}

static void butterflies_stay_near_home_face_their_way_and_keep_out_of_land_and_sea(void **state) {
    (void)state;
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(HolmWorld) world =
            world_of(ISLAND "seed: %d\nflowers: { reach: 14 }\nbutterflies: { range: 6 }", seed);
        float facing = 0, flown = 0;
        for (int i = 0; i < 3000; i++) {
            vec3s before = place_of(world, "butterflies");
            simulate(world, 1.0 / 30);
            vec3s at = place_of(world, "butterflies"), ahead = holm_direction(number(world, "butterflies.heading"), 0);
            facing += glms_vec3_dot(glms_vec3_sub(at, before), ahead);
            flown += glms_vec2_distance(holm_xz(at), holm_xz(before));
            assert_between(number(world, "butterflies.farthest"), 0, 11);
            assert_between(at.y - holm_max(holm_ground_height(world, at.x, at.z), holm_tide(world)->level), 0, 11);
        }
        assert_between(flown, 30, 200);
        assert_between(facing / flown, 0.93, 1);
    }
}

static void a_butterfly_flies_round_a_post(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FIELD "post: { size: [1.6, 5, 1.6] }\nbutterflies: { at: [1.5, 0], count: 1 }");
    for (int i = 0; i < 3000; i++) {
        simulate(world, 0.1);
        assert_between(glms_vec2_norm(holm_xz(place_of(world, "butterflies"))), 0.8, 8);
    }
}

static void a_butterfly_sleeps_on_a_real_flower_head(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FIELD "flowers: { at: [0, 0], species: poppy, color: [1, 0, 0] }\n"
                                                "wind: { strength: 0 }\nbutterflies: { count: 1, size: 0.05 }");
    set(world, "clock.hour", "0");
    simulate(world, 20);
    vec3s at = place_of(world, "butterflies");
    simulate(world, 30);
    assert_near(glms_vec3_distance(at, place_of(world, "butterflies")), 0, 1e-3);
    set(world, "clock.hour", "12");
    look_at(world, at, holm_v3(0, 1.5f, 0.01f));
    g_autofree Shot *shot = shoot(world);
    for (int i = 0; i < 4; i++) { // Petals all round it.
        vec3s petal = color_at(shot, project(world, holm_along(at, holm_direction(90 * (float)i, 0), 0.045f)));
        assert_between(petal.x - petal.y, 0.2, 1);
    }
    simulate(world, 9);
    assert_between(glms_vec3_distance(at, place_of(world, "butterflies")), 0.2, 6);
}

// The eye follows it from above, so that only the wings can change how much of it shows.
static void wings_beat_in_the_picture(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FIELD "butterflies: { count: 1, color: [1, 0, 0], size: 0.6, settle: 60 }");
    float swings = 0, last = 0, most = 0;
    for (int i = 0; i < 1000 && number(world, "butterflies.settled") == 0; i++) simulate(world, 0.1);
    assert_near(number(world, "butterflies.settled"), 1, 0);
    for (int i = 0; i < 1000 && number(world, "butterflies.settled") == 1; i++) simulate(world, 0.1);
    simulate(world, 1);
    for (int i = 0; i < 12; i++) {
        simulate(world, 0.07);
        look_at(world, place_of(world, "butterflies"), holm_v3(0, 2, 0.01f));
        g_autofree Shot *shot = shoot(world);
        float area = (float)red_pixels(shot, 0, WIDTH);
        swings += i ? fabsf(area - last) : 0;
        most = holm_max(most, last = area);
    }
    assert_between(most, 500, 4000);
    assert_between(swings / most, 2, 11);
}

static void a_follower_flaps_after_its_leader_and_banks_by_itself(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(ISLAND "gulls: { lag: 0.5 }");
    float leader[600], gliding = 0, apart = 0, seen = 0;
    for (int i = 0; i < HOLM_COUNT(leader); i++) {
        leader[i] = number(world, "gulls.leader_flap");
        if (i >= 5) assert_near(number(world, "gulls.follower_flap"), leader[i - 5], 0.01);
        vec2s pixel = project(world, place_of(world, "gulls"));
        bool in_view = pixel.x > 0 && pixel.x < WIDTH && pixel.y > 0 && pixel.y < HEIGHT;
        assert_true(in_view || i > 0);
        seen += (float)in_view / 600;
        gliding += (1 - leader[i]) / 600;
        apart += fabsf(number(world, "gulls.leader_bank") - number(world, "gulls.follower_bank")) / 600;
        simulate(world, 0.1);
    }
    assert_between(gliding, 0.4, 0.7);
    assert_between(apart, 5, 30);
    assert_between(seen, 0.6, 1);
}

static void the_wind_carries_gulls_off_their_course(void **state) {
    (void)state;
    static const char text[] = FIELD "wind: { direction: 270 }\ngulls: { blown: %d }";
    g_autoptr(HolmWorld) held = world_of(text, 0), blown = world_of(text, 10);
    float east = 0;
    for (int i = 0; i < 30; i++) {
        simulate(held, 1), simulate(blown, 1);
        east += (number(blown, "gulls.x") - number(held, "gulls.x")) / 30;
    }
    assert_between(east, 1.5, 7);
}

static void all_is_the_same_at_any_frame_rate_and_after_thirty_days(void **state) {
    (void)state;
    static const char text[] =
        "clock: { day_length: 0, elapsed: 2592000 }\nground: { radius: 20 }\nflowers: { reach: 12 }\n"
        "wind_lines: {}\nmist: {}\nbugs: {}\nbutterflies: {}\ngulls: {}";
    g_autoptr(HolmWorld) slow = world_of(text), fast = world_of(text);
    for (int i = 0; i < 20 * 30; i++) simulate(slow, 1.0 / 30);
    vec3s before = place_of(fast, "gulls");
    for (int i = 0; i < 20 * 144; i++) {
        simulate(fast, 1.0 / 144);
        assert_between(glms_vec3_distance(before, place_of(fast, "gulls")) * 144, 0.5, 10);
        before = place_of(fast, "gulls");
    }
    assert_near(glms_vec3_distance(place_of(slow, "butterflies"), place_of(fast, "butterflies")), 0, 0.001);
    assert_near(glms_vec3_distance(place_of(slow, "gulls"), place_of(fast, "gulls")), 0, 0.05);
    g_autofree Shot *a = shoot(slow), *b = shoot(fast);
    assert_between(share_changed(a, b, 30), 0, 0.003);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wind_line_is_fat_in_the_middle_and_travels_downwind),
        cmocka_unit_test(wind_lines_keep_off_the_eye_and_in_their_band_for_an_hour),
        cmocka_unit_test(a_wind_line_that_strays_is_steered_back),
        cmocka_unit_test(mist_lies_only_over_water_and_thickens_at_dawn),
        cmocka_unit_test(bugs_dance_and_shine_at_night_if_asked),
        cmocka_unit_test(butterflies_stay_near_home_face_their_way_and_keep_out_of_land_and_sea),
        cmocka_unit_test(a_butterfly_flies_round_a_post),
        cmocka_unit_test(a_butterfly_sleeps_on_a_real_flower_head),
        cmocka_unit_test(wings_beat_in_the_picture),
        cmocka_unit_test(a_follower_flaps_after_its_leader_and_banks_by_itself),
        cmocka_unit_test(the_wind_carries_gulls_off_their_course),
        cmocka_unit_test(all_is_the_same_at_any_frame_rate_and_after_thirty_days),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
