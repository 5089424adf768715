// Light and shadow, judged on drawn pixels.
#include "support.h"

// Level ground of one grey under a clear noon sky, so that a pixel's colour is the light's doing alone.
#define PLAIN_GROUND                                                                                                   \
    "ground: { roll: 0, far_roll: 0, ridges: 0, brush: 0, color: [0.8, 0.8, 0.8], deep_color: [0.8, 0.8, 0.8], "       \
    "dry_color: [0.8, 0.8, 0.8], radius: 20 }\npage: { quality: medium }\nclock: { hour: 12, day_length: 0 }\n"        \
    "look: { haze: 0, ambient: 0, modelling: 0, lowest_light: 5, light: [1, 1, 1], shade: [0.46, 0.54, 0.7] }\n"

// The sun stands in the south, 45 degrees up. The camera looks from the north at the post's dark side and its shadow.
#define POST_AND_SHADOW                                                                                                \
    PLAIN_GROUND "sky: { clouds: 0, sun_height: 45 }\npost: {}\ncamera: { eye: [2, 5, -7], target: [0, 0.5, -1] }\n"

static void assert_color(vec3s color, float red, float green, float blue) {
    assert_near(color.x, red, 0.008);
    assert_near(color.y, green, 0.008);
    assert_near(color.z, blue, 0.008);
}

static void a_cast_shadow_and_a_dark_side_are_both_the_shade_colour(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(POST_AND_SHADOW);
    g_autofree Shot *shot = shoot(world);
    const vec3s shaded[] = {{{0, 0, -2}}, {{0, 1.5f, -0.5f}}, {{0, 0, -0.6f}}}; // The last is at the post's foot.
    for (int i = 0; i < HOLM_COUNT(shaded); i++)
        assert_color(color_at(shot, project(world, shaded[i])), 0.8f * 0.46f, 0.8f * 0.54f, 0.8f * 0.7f);
    assert_color(color_at(shot, project(world, holm_v3(2, 0, -2))), 0.8f, 0.8f, 0.8f);
    assert_color(color_at(shot, project(world, holm_v3(0, 0, -4))), 0.8f, 0.8f, 0.8f);
}

static void ambient_fills_the_shade_alone(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(POST_AND_SHADOW);
    set(world, "look.ambient", "0.4");
    g_autofree Shot *shot = shoot(world);
    assert_color(color_at(shot, project(world, holm_v3(2, 0, -2))), 0.8f, 0.8f, 0.8f);
    assert_between(color_at(shot, project(world, holm_v3(0, 0, -2))).z, 0.7, 1);
}

static void bare_ground_and_lit_faces_are_clean_under_any_sun(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(PLAIN_GROUND "sky: { clouds: 0 }\npost: { at: [0, -2], size: [40, 1, 4] }\n"
                                                       "camera: { eye: [0, 6, 0.1], target: [0, 0, 0] }");
    static const int heights[] = {5, 12, 30, 60, 90};
    for (int i = 0; i < HOLM_COUNT(heights); i++) {
        set(world, "sky.sun_height", "%d", heights[i]);
        g_autofree Shot *shot = shoot(world);
        // The slab's top fills the upper half, and the ground on its sunny side the lower.
        for (int top = 5; top < HEIGHT; top += 110) {
            vec3s mean = mean_color(shot, 0, top, WIDTH, 60);
            for (int row = top; row < top + 60; row++)
                for (int column = 0; column < WIDTH; column++)
                    assert_near(shot->pixels[row][column][0], mean.x * 255, 1.5);
        }
    }
}

static float shadow_edge(HolmWorld *world) {
    g_autofree Shot *shot = shoot(world);
    // Summing the light along rows places an edge to a small part of a pixel.
    vec2s middle = project(world, holm_v3(0, 0, -2.5f)), metre = project(world, holm_v3(1, 0, -2.5f));
    float lit = (mean_color(shot, (int)middle.x, (int)middle.y - 12, 90, 25).x - 0.8f * 0.46f) / (0.8f * 0.54f);
    return (floorf(middle.x) + 90 * (1 - lit) - middle.x) / (metre.x - middle.x);
}

static void a_shadow_holds_still_as_the_camera_moves_and_creeps_as_the_sun_does(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(POST_AND_SHADOW);
    float first = 0;
    for (int i = 0; i < 12; i++) {
        set(world, "camera.eye", "%g,5,-2.4", i * 0.023);
        set(world, "camera.target", "%g,0,-2.5", i * 0.023);
        first = i ? first : shadow_edge(world);
        assert_near(shadow_edge(world), first, 0.004);
    }
    assert_near(first, 0.5, 0.07);
    // A step is a fifth of a texel of the shadow map, and the edge must not wait and then jump a whole one.
    const double texel = 0.056;
    set(world, "sky.turn", "8");
    float before = first = shadow_edge(world);
    for (int i = 1; i <= 20; i++) {
        set(world, "sky.turn", "%g", 8 + i * 0.25);
        float now = shadow_edge(world);
        assert_between(now - before, 0, 0.7 * texel);
        before = now;
    }
    assert_between(before - first, 0.1, 0.3);
}

static void clouds_drift_and_their_shadows_cross_the_land(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(PLAIN_GROUND "camera: { eye: [0, 60, 100], target: [0, 50, 0] }");
    g_autofree Shot *before = shoot(world);
    simulate(world, 20);
    g_autofree Shot *after = shoot(world);
    set(world, "sky.cloud_shadow", "0");
    g_autofree Shot *unshaded = shoot(world);
    set(world, "sky.clouds", "0");
    g_autofree Shot *clear = shoot(world);
    assert_between(share_changed(before, after, 20), 0.05, 0.8);
    assert_between(share_changed(after, unshaded, 20), 0.02, 0.5);
    assert_between(share_changed(unshaded, clear, 20), 0.02, 0.4);
}

static void the_day_passes_through_its_colours_with_no_jump(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("page: { quality: low }\nground: { radius: 20 }\nsky: { clouds: 0 }\npost: {}");
    vec3s skies[240], lands[240];
    for (int i = 0; i < 240; i++) {
        set(world, "clock.hour", "%g", i / 10.0);
        g_autofree Shot *shot = shoot(world);
        skies[i] = mean_color(shot, 0, 20, WIDTH, 20);
        lands[i] = mean_color(shot, 0, 110, WIDTH, 70);
        if (i) assert_between(glms_vec3_distance(lands[i], lands[i - 1]), 0, 0.1);
        if (i) assert_between(glms_vec3_distance(skies[i], skies[i - 1]), 0, 0.13);
    }
    assert_between(skies[120].z - skies[120].x, 0.3, 1); // Blue at noon,
    assert_between(skies[180].x - skies[180].y, 0.1, 1); // rose at dusk,
    assert_between(skies[60].x, skies[120].x + 0.15, 1); // pale at dawn,
    assert_between(skies[0].z, skies[0].x * 2, 0.6);     // and at night dark blue,
    assert_between(lands[0].z, lands[0].x * 1.3, 0.5);   // as is the land, which still shows.
    assert_between(lands[0].y, 0.15, 0.4);
    // Twilight is never grey.
    for (int i = 0; i < 240; i++)
        if ((i >= 38 && i <= 48) || (i >= 190 && i <= 203))
            assert_between(1 - glms_vec3_min(skies[i]) / glms_vec3_max(skies[i]), 0.3, 1);
}

static void stars_and_the_moon_come_out_at_night(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("sky: { clouds: 0 }\nclock: { hour: 0 }\nground: { radius: 20 }\n"
                                          "camera: { eye: [0, 9, 0], target: [-10, 12, 3.5] }");
    g_autofree Shot *night = shoot(world);
    assert_between(color_at(night, project(world, holm_along(holm_v3(0, 9, 0), holm_sky(world)->moon, 999))).y, 0.75,
                   1);
    set(world, "sky.stars", "0");
    g_autofree Shot *starless = shoot(world);
    assert_between(share_changed(night, starless, 12), 0.0005, 0.03);
}

static void a_lantern_warms_the_grass_round_it_at_night_only(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("grass: {}\nlantern: {}\nclock: { hour: 23 }\nground: { radius: 30 }\n"
                                          "camera: { eye: [0, 14, 14], target: [0, 0, 0] }");
    for (int by_day = 0; by_day < 2; by_day++) {
        set(world, "lantern.brightness", "1");
        g_autofree Shot *lit = shoot(world);
        set(world, "lantern.brightness", "0");
        g_autofree Shot *dark = shoot(world);
        vec2s near = project(world, holm_v3(0, 0, 2.5f)), far = project(world, holm_v3(11, 0, 0));
        vec3s gain = glms_vec3_sub(mean_color(lit, (int)near.x, (int)near.y, 9, 9),
                                   mean_color(dark, (int)near.x, (int)near.y, 9, 9));
        assert_between(gain.x, by_day ? 0 : holm_max(0.15f, gain.y), by_day ? 0 : 1);
        assert_near(color_at(lit, far).x, color_at(dark, far).x, 0);
        set(world, "clock.hour", "12");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cast_shadow_and_a_dark_side_are_both_the_shade_colour),
        cmocka_unit_test(ambient_fills_the_shade_alone),
        cmocka_unit_test(bare_ground_and_lit_faces_are_clean_under_any_sun),
        cmocka_unit_test(a_shadow_holds_still_as_the_camera_moves_and_creeps_as_the_sun_does),
        cmocka_unit_test(clouds_drift_and_their_shadows_cross_the_land),
        cmocka_unit_test(the_day_passes_through_its_colours_with_no_jump),
        cmocka_unit_test(stars_and_the_moon_come_out_at_night),
        cmocka_unit_test(a_lantern_warms_the_grass_round_it_at_night_only),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
