// Rain, its splashes, and the wet ground and puddles that it leaves.
#include "support.h"

#define BARE "page: { quality: medium }\nclock: { hour: 12, day_length: 0 }\nground: { radius: 20, roll: 0 }\n"
#define FROM_ABOVE BARE "camera: { eye: [0, 16, 0.01], target: [0, 0, 0] }\nsky: { clouds: 0 }\n"

static float seconds_until(HolmWorld *world, const char *gauge, float low, float high) {
    float seconds = 0;
    for (; seconds < 600 && (number(world, gauge) < low || number(world, gauge) > high); seconds += 0.5f)
        simulate(world, 0.5);
    return seconds;
}

static float brightness(vec3s color) {
    return (color.x + color.y + color.z) / 3;
}

static void the_ground_soaks_in_most_of_a_minute_and_dries_more_slowly(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BARE "weather: { rain: 1 }");
    simulate(world, 5);
    assert_between(number(world, "weather.wetness"), 0.05, 0.35);
    assert_between(number(world, "weather.puddles"), 0, 0);
    assert_between(5 + seconds_until(world, "weather.wetness", 0.95f, 1), 35, 60);
    assert_between(number(world, "weather.puddles"), 0.1, 0.9);
    assert_between(seconds_until(world, "weather.puddles", 0.98f, 1), 5, 90);
    set(world, "weather.rain", "0");
    float to_drain = seconds_until(world, "weather.puddles", 0, 0);
    assert_between(to_drain, 30, 120);
    assert_between(to_drain + seconds_until(world, "weather.wetness", 0, 0.01f), 90, 180);
}

static void splashes_are_capped_by_tier_and_last_longer_on_water(void **state) {
    (void)state;
    g_autoptr(HolmWorld) soil = world_of(BARE "weather: { rain: 1 }");
    g_autoptr(HolmWorld) lake = world_of(BARE "weather: { rain: 1 }\npond: { radius: 30 }");
    HolmWorld *const worlds[] = {soil, lake};
    for (int i = 0; i < 2; i++) {
        simulate(worlds[i], 2);
        assert_between(number(worlds[i], "weather.splashes"), i ? 90 : 60, 96);
        set(worlds[i], "page.quality", "low");
        simulate(worlds[i], 2);
        assert_between(number(worlds[i], "weather.splashes"), 38, 44);
        set(worlds[i], "weather.rain", "0");
        simulate(worlds[i], 0.28);
        assert_true((number(worlds[i], "weather.splashes") > 0) == i);
        simulate(worlds[i], 0.47);
        assert_int_equal(number(worlds[i], "weather.splashes"), 0);
    }
}

// With no gloom and no drops to see, only the ground can change.
#define UNSEEN_RAIN "weather: { rain: 1, gloom: 0, drop_opacity: 0 }\n"

// Water takes the blue of the sky, which bare green ground lacks.
static float flooded(const Shot *shot, const HolmWorld *world, float from, float to) {
    int wet = 0, all = 0;
    for (int i = 0; i < 4000; i++) {
        vec3s at = glms_vec3_scale(holm_direction((float)i * 137.5f, 0), holm_mix(from, to, sqrtf((float)i / 4000)));
        vec3s color = color_at(shot, project(world, holm_on_ground(world, holm_xz(at))));
        wet += color.z > color.x;
        all++;
    }
    return (float)wet / (float)all;
}

static void puddles_spread_on_level_ground_and_keep_off_slopes_and_banks(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FROM_ABOVE UNSEEN_RAIN);
    float before = -1;
    for (int i = 0; i < 4; i++, simulate(world, 32)) {
        g_autofree Shot *shot = shoot(world);
        float share = flooded(shot, world, 0, 6);
        assert_between(share, i == 3 ? holm_max(before, 0.08f) : before, i ? 0.6 : 0);
        before = share;
    }
    static const struct {
        const char *part;
        float from, to;
    } dry[] = {{"hill: { radius: 8, height: 4, roughness: 0 }", 2, 4.5f},
               {"pond: { radius: 2, stretch: 1, wobble: 0 }", 2.4f, 3.2f}};
    for (int i = 0; i < HOLM_COUNT(dry); i++) {
        g_autoptr(HolmWorld) other = world_of(FROM_ABOVE UNSEEN_RAIN "%s", dry[i].part);
        simulate(other, 120);
        g_autofree Shot *shot = shoot(other);
        assert_between(flooded(shot, other, dry[i].from, dry[i].to), 0, 0);
    }
}

static void wet_soil_is_darker(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FROM_ABOVE UNSEEN_RAIN "path: { points: [[-9, 0], [9, 0]], width: 6 }");
    g_autofree Shot *dry = shoot(world);
    simulate(world, 15);
    g_autofree Shot *wet = shoot(world);
    assert_between(brightness(mean_color(wet, 140, 80, 40, 20)) / brightness(mean_color(dry, 140, 80, 40, 20)), 0.7,
                   0.9);
}

// How much the drops add to the picture.
static vec3s drops_add(HolmWorld *world) {
    set(world, "weather.drop_opacity", "0");
    g_autofree Shot *without = shoot(world);
    set(world, "weather.drop_opacity", "1");
    g_autofree Shot *with = shoot(world);
    return glms_vec3_sub(mean_color(with, 100, 0, 120, 80), mean_color(without, 100, 0, 120, 80));
}

static void a_drop_takes_the_colour_of_the_sky_and_of_a_lamp_behind_it(void **state) {
    (void)state;
    static const char night[] = "page: { quality: high }\nclock: { hour: 0, day_length: 0 }\nground: { radius: 20, "
                                "roll: 0 }\nweather: { rain: 1 }\n"
                                "camera: { eye: [0, 2, 0], target: [0, 2, -5] }\n%s";
    g_autoptr(HolmWorld) dark = world_of(night, ""), ahead = world_of(night, "lantern: { at: [0, -5] }"),
                         behind = world_of(night, "lantern: { at: [0, 1] }");
    vec3s unlit = drops_add(dark), against = drops_add(ahead), along = drops_add(behind);
    assert_between(unlit.z, unlit.x, 0.05);
    assert_between(against.x, unlit.x * 3, 1);
    assert_between(against.x, against.z, 1);
    assert_between(against.x, along.x * 1.5f, 1);
}

static void rain_closes_the_sky_in_and_its_switch_glides(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BARE "weather: { switch: on }\nsky: { clouds: 0 }");
    g_autofree Shot *fine = shoot(world);
    holm_flip(world, 0, 1);
    const HolmSwitch *switches;
    holm_switches(world, &switches);
    assert_string_equal(switches->choices[switches->chosen], "rain");
    simulate(world, 2);
    assert_between(number(world, "weather.rain"), 0.2, 0.8);
    simulate(world, 3);
    g_autofree Shot *wet = shoot(world);
    vec3s blue = mean_color(fine, 0, 0, WIDTH, 20), grey = mean_color(wet, 0, 0, WIDTH, 20);
    assert_between(grey.z - grey.x, 0.08, (blue.z - blue.x) * 0.7);
    holm_flip(world, 0, 2);
    simulate(world, 1);
    assert_string_equal(switches->choices[switches->chosen], "sunny");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_soaks_in_most_of_a_minute_and_dries_more_slowly),
        cmocka_unit_test(splashes_are_capped_by_tier_and_last_longer_on_water),
        cmocka_unit_test(puddles_spread_on_level_ground_and_keep_off_slopes_and_banks),
        cmocka_unit_test(wet_soil_is_darker),
        cmocka_unit_test(a_drop_takes_the_colour_of_the_sky_and_of_a_lamp_behind_it),
        cmocka_unit_test(rain_closes_the_sky_in_and_its_switch_glides),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
