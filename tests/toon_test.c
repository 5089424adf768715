// The toon look, judged on drawn pixels: its five rules, its bands and its ink.
#include "support.h"

// The look of the built-in `toon`, with nothing else of it, on level grey ground. The sun is in the south at noon.
static HolmWorld *toon_of(const char *parts) {
    g_autoptr(HolmWorld) toon = world_of("from: toon");
    g_autoptr(GString) text = g_string_new("look:\n");
    static const char *const names[] = {"bands", "threshold", "softness", "light", "shade", "modelling", "flat"};
    for (int i = 0; i < HOLM_COUNT(names); i++) {
        g_autofree char *path = g_strconcat("look.", names[i], NULL);
        HolmValue value;
        g_autofree char *written = holm_value_text(holm_get(toon, path, &value, NULL), &value);
        g_string_append_printf(text, "  %s: %s\n", names[i], written);
    }
    return world_of("%s  ambient: 0\n  haze: 0\nclock: { hour: 12, day_length: 0 }\npage: { quality: medium }\n"
                    "sky: { clouds: 0, sun_height: 45 }\n%s",
                    text->str, parts);
}

#define LEVEL "ground: { roll: 0, far_roll: 0, ridges: 0, radius: 20"
#define GREY LEVEL ", color: [0.8, 0.8, 0.8], deep_color: [0.8, 0.8, 0.8], dry_color: [0.8, 0.8, 0.8] }\n"
#define POST_FROM_THE_NORTH GREY "post: {}\ncamera: { eye: [2, 5, -7], target: [0, 0.5, -1] }\n"

static const vec3s in_shadow = {{0, 0, -2}}, dark_side = {{0, 1.5f, -0.5f}}, in_sun = {{2, 0, -2}};

static float share_of(const Shot *shot, vec3s color) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            count += glms_vec3_distance(color_at(shot, holm_v2((float)x, (float)y)), color) < 0.008f;
    return (float)count / (WIDTH * HEIGHT);
}

static vec3s seen(HolmWorld *world, vec3s point) {
    g_autofree Shot *shot = shoot(world);
    return color_at(shot, project(world, point));
}

static void rule_1_a_shadow_and_a_dark_side_are_one_colour(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(POST_FROM_THE_NORTH);
    for (int i = 0; i < 2; i++, set(world, "look.ambient", "0.3")) {
        assert_near(glms_vec3_distance(seen(world, in_shadow), seen(world, dark_side)), 0, 0);
        assert_between(glms_vec3_distance(seen(world, in_shadow), seen(world, in_sun)), 0.3, 1);
    }
}

static void rule_2_ambient_fills_the_shade_and_leaves_lit_pixels_alone(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(POST_FROM_THE_NORTH);
    vec3s lit = seen(world, in_sun), shaded = seen(world, in_shadow);
    g_autofree Shot *before = shoot(world);
    set(world, "look.ambient", "0.6");
    g_autofree Shot *after = shoot(world);
    assert_between(share_of(before, lit), 0.7, 1);
    assert_near(share_of(after, lit), share_of(before, lit), 0.001);
    assert_between(seen(world, in_shadow).z - shaded.z, 0.2, 1);
}

static void rule_2_holds_on_the_open_sea_however_much_it_mirrors(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of("sea: {}\nground: { radius: 20, terraces: 0, stacks: 0, islets: 0 }\n"
                                         "camera: { eye: [0, 8, 18], target: [0, -1, 32] }");
    for (int i = 0; i < 2; i++, set(world, "sea.mirror", "0.8")) {
        set(world, "look.ambient", "0");
        g_autofree Shot *before = shoot(world);
        set(world, "look.ambient", "0.6");
        g_autofree Shot *after = shoot(world);
        assert_near(share_changed(before, after, 0), 0, 0);
    }
}

static void rule_3_shade_is_exactly_a_multiply(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(POST_FROM_THE_NORTH);
    static const char *const tones[] = {"color", "deep_color", "dry_color"};
    for (int i = 0; i < HOLM_COUNT(tones); i++) {
        g_autofree char *path = g_strconcat("ground.", tones[i], NULL);
        set(world, path, "1,0.8,0.6");
    }
    vec3s lit = seen(world, in_sun), shaded = seen(world, in_shadow);
    assert_near(glms_vec3_distance(lit, holm_v3(1, 0.8f, 0.6f)), 0, 0.004);
    assert_near(glms_vec3_distance(shaded, glms_vec3_mul(lit, holm_v3(0.46f, 0.54f, 0.7f))), 0, 0.004);
}

static void rule_4_the_ground_steps_between_three_flat_colours(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        toon_of(LEVEL ", patch_size: 4, color: '#70b040', deep_color: '#409050', "
                      "dry_color: '#b0d050' }\ncamera: { eye: [0, 20, 0], target: [0, 0, 0] }");
    static const uint32_t tones[] = {0x70b040, 0x409050, 0xb0d050};
    for (int flat = 1; flat >= 0; flat--) {
        set(world, "look.flat", "%d", flat);
        g_autofree Shot *shot = shoot(world);
        float total = 0;
        for (int i = 0; i < HOLM_COUNT(tones); i++) {
            total += share_of(shot, holm_hex(tones[i]));
            if (flat) assert_between(share_of(shot, holm_hex(tones[i])), 0.05, 0.9);
        }
        assert_between(total, flat ? 0.88 : 0, flat ? 1 : 0.4);
    }
}

static void rule_5_tufts_are_lit_as_the_ground_under_them_is(void **state) {
    (void)state;
    // Only their red tips tell them from the ground, and their green tells how they are lit.
    g_autoptr(HolmWorld) world =
        toon_of(GREY "grass: { density: 10, tuft: 6, width: 0.15, variety: 0, root: [1, 1, 1], tip: [1.25, 1, 1], "
                     "sun_edge: 0, backlight: [0, 0, 0] }\nwind: { strength: 0 }\n"
                     "hill: { at: [0, 0], radius: 12, height: 10, roughness: 0 }");
    static const struct {
        const char *eye, *target;
        float green;
    } sides[] = {{"0,7,11", "0,5,6", 0.8f}, {"0,7,-11", "0,5,-6", 0.8f * 0.54f}};
    for (int i = 0; i < HOLM_COUNT(sides); i++) {
        set(world, "camera.eye", "%s", sides[i].eye);
        set(world, "camera.target", "%s", sides[i].target);
        g_autofree Shot *shot = shoot(world);
        int tufts = 0;
        for (int y = 70; y < 110; y++) {
            for (int x = 110; x < 210; x++) {
                vec3s color = color_at(shot, holm_v2((float)x, (float)y));
                tufts += color.x / color.y > (i ? 0.46f / 0.54f : 1) * 1.03f;
                assert_near(color.y, sides[i].green, 0.008);
            }
        }
        assert_between(tufts, 100, 3000);
    }
}

static void a_third_band_is_hot_and_the_threshold_and_softness_move_the_step(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(GREY "hill: { radius: 8, height: 5, roughness: 0 }\n"
                                              "camera: { eye: [0, 18, 0], target: [0, 0, 0] }");
    const vec3s lit = {{0.8f, 0.8f, 0.8f}}, shade = {{0.8f * 0.46f, 0.8f * 0.54f, 0.8f * 0.7f}};
    g_autofree Shot *two = shoot(world);
    assert_between(share_of(two, lit) + share_of(two, shade), 0.98, 1);
    set(world, "look.threshold", "0.5");
    g_autofree Shot *higher = shoot(world);
    assert_between(share_of(higher, shade) - share_of(two, shade), 0.05, 0.5);
    set(world, "look.softness", "0.15");
    g_autofree Shot *soft = shoot(world);
    assert_between(share_of(soft, lit) + share_of(soft, shade), 0.5, 0.92);
    set(world, "look.softness", "0");
    set(world, "look.bands", "3");
    assert_between(seen(world, holm_on_ground(world, holm_v2(0, 4))).x, 0.9, 1);
    assert_near(seen(world, holm_v3(11, 0, 0)).x, 0.8, 0.004);
}

// How many pixels' worth of ink lie along a line, given that it is black.
static float ink_along(const Shot *inked, const Shot *plain, vec2s from, vec2s step, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        vec2s at = glms_vec2_muladds(step, (float)i, from);
        sum += 1 - color_at(inked, at).z / color_at(plain, at).z;
    }
    return sum;
}

static void ink_is_closed_and_of_one_width_from_any_side_and_distance(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(GREY "post: { size: [2, 2, 2] }\ncamera: { target: [0, 1, 0] }");
    set(world, "look.ink_color", "0,0,0");
    set(world, "look.ink_tint", "0");
    for (int i = 0; i < 12; i++) {
        vec3s eye = holm_along(holm_v3(0, 1, 0), holm_direction(31 * (float)i, 15), 6 + 2 * (float)i);
        set(world, "camera.eye", "%g,%g,%g", eye.x, eye.y, eye.z);
        set(world, "look.ink", "0");
        g_autofree Shot *plain = shoot(world);
        set(world, "look.ink", "3");
        g_autofree Shot *inked = shoot(world);
        for (int turn = 0; turn <= 8; turn++) {
            vec2s way = holm_v2(holm_cos((float)turn * HOLM_TAU / 16), -holm_sin((float)turn * HOLM_TAU / 16));
            assert_between(ink_along(inked, plain, holm_v2(WIDTH / 2.0f, HEIGHT / 2.0f), way, 85), 1.4, 5);
        }
    }
}

static void ink_keeps_its_css_size_and_takes_the_colour_of_its_surface(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        toon_of(GREY "trees: { species: amber, at: [-4, 0], height: 5 }\n"
                     "rocks: { at: [3, 3], color: '#2040ff', side_color: '#2040ff', moss: 0 }");
    g_autofree Shot *plain = shoot(world);
    set(world, "look.ink", "2");
    g_autofree Shot *inked = shoot(world);
    vec3s sums[2] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            vec3s color = color_at(inked, holm_v2((float)x, (float)y));
            if (plain->pixels[y][x][1] > 180 && color.y < 0.35f)
                sums[x > WIDTH / 2] = glms_vec3_add(sums[x > WIDTH / 2], color);
        }
    }
    assert_between(sums[0].x / sums[0].z, 1.2, 9);
    assert_between(sums[1].z / sums[1].x, 1.8, 9);
    // On a screen of twice the density, a CSS pixel is two real ones.
    holm_resize(world, WIDTH / 2.0f, HEIGHT / 2.0f);
    g_autofree Shot *dense = shoot(world);
    set(world, "look.ink", "4");
    holm_resize(world, WIDTH, HEIGHT);
    g_autofree Shot *wide = shoot(world);
    assert_near(share_changed(dense, wide, 2), 0, 0);
    assert_between(share_changed(inked, wide, 30), 0.005, 0.2);
}

static void ink_follows_what_swings_and_sways(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = toon_of(GREY "lantern: {}\ntrees: { at: [-5, -3], height: 4, sway: 0.8 }\n"
                                              "wind: { strength: 2 }\ncamera: { eye: [-1, 2, 6], target: [-1, 2, 0] }");
    for (int moment = 0; moment < 4; moment++) {
        simulate(world, 1.1);
        set(world, "look.ink", "0");
        g_autofree Shot *plain = shoot(world);
        set(world, "look.ink", "1.5");
        g_autofree Shot *inked = shoot(world);
        assert_between(share_changed(plain, inked, 40), 0.01, 0.2);
        // No ink lies out in clear sky, away from what it outlines.
        for (int y = 4; y < HEIGHT / 2 - 8; y++) {
            for (int x = 4; x < WIDTH - 4; x++) {
                if (plain->pixels[y][x][2] - inked->pixels[y][x][2] < 60) continue;
                int darkest = 255;
                for (int i = 0; i < 81; i++) darkest = MIN(darkest, plain->pixels[y + i / 9 - 4][x + i % 9 - 4][2]);
                assert_between(darkest, 0, plain->pixels[y][x][2] - 15);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_1_a_shadow_and_a_dark_side_are_one_colour),
        cmocka_unit_test(rule_2_ambient_fills_the_shade_and_leaves_lit_pixels_alone),
        cmocka_unit_test(rule_2_holds_on_the_open_sea_however_much_it_mirrors),
        cmocka_unit_test(rule_3_shade_is_exactly_a_multiply),
        cmocka_unit_test(rule_4_the_ground_steps_between_three_flat_colours),
        cmocka_unit_test(rule_5_tufts_are_lit_as_the_ground_under_them_is),
        cmocka_unit_test(a_third_band_is_hot_and_the_threshold_and_softness_move_the_step),
        cmocka_unit_test(ink_is_closed_and_of_one_width_from_any_side_and_distance),
        cmocka_unit_test(ink_keeps_its_css_size_and_takes_the_colour_of_its_surface),
        cmocka_unit_test(ink_follows_what_swings_and_sways),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
