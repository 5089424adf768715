// Grass, detail, culling and costs, judged on drawn pixels.
#include "support.h"

#include <GLES3/gl3.h>
#include <cglm/struct.h>

#define STILL_GRASS "grass: {}\nground: { roll: 0 }\nsky: { clouds: 0 }\nclock: { hour: 12, day_length: 0 }\n"

// How much neighbouring pixels differ: high where there are blades, and low on painted ground.
static float texture_of(const Shot *shot, int left, int top, int size) {
    float sum = 0;
    for (int y = top; y < top + size; y++)
        for (int x = left; x < left + size; x++) sum += (float)abs(shot->pixels[y][x][1] - shot->pixels[y][x + 1][1]);
    return sum / (float)(size * size);
}

static void grass_reads_as_blades_from_the_side_and_from_straight_above(void **state) {
    (void)state;
    static const char *const cameras[] = {"eye: [0, 1, 4], target: [0, 0.3, 0]", "eye: [0, 4, 0], target: [0, 0, 0]"};
    for (int i = 0; i < HOLM_COUNT(cameras); i++) {
        g_autoptr(HolmWorld) world = world_of(STILL_GRASS "wind: { strength: 0 }\ncamera: { %s }", cameras[i]);
        g_autofree Shot *grassy = shoot(world);
        set(world, "grass.density", "0");
        g_autofree Shot *bare = shoot(world);
        assert_between(texture_of(grassy, 130, 100, 60), 6, 60);
        assert_between(texture_of(bare, 130, 100, 60), 0, 1);
    }
}

static void grass_keeps_to_its_area_and_off_paths(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("grass: { area: [[-9, -9], [0, -9], [0, 9], [-9, 9]] }\nwind: { strength: 0 }\n"
                 "path: { points: [[-9, 1.5], [9, 1.5]], width: 2.5, wander: 0 }\n"
                 "ground: { roll: 0, pebbles: 0 }\ncamera: { eye: [0, 8, 0], target: [0, 0, 0] }");
    g_autofree Shot *shot = shoot(world);
    assert_between(texture_of(shot, 60, 10, 30), 5, 60);
    assert_between(texture_of(shot, 230, 10, 30), 0, 1.5);
    assert_between(texture_of(shot, 60, 120, 24), 0, 1.5);
}

static void dusk_turns_grass_olive_and_moonlight_catches_its_edges(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL_GRASS "camera: { eye: [0, 1.5, 3], target: [0, 0, 0] }");
    g_autofree Shot *noon = shoot(world);
    set(world, "clock.hour", "18");
    g_autofree Shot *dusk = shoot(world);
    vec3s green = mean_color(noon, 0, 60, WIDTH, 120), olive = mean_color(dusk, 0, 60, WIDTH, 120);
    assert_between(green.x / green.y, 0.4, 0.8);
    assert_between(olive.x / olive.y, 0.82, 1.15);
    set(world, "clock.hour", "0");
    g_autofree Shot *night = shoot(world);
    set(world, "grass.moon_edge", "0,0,0");
    g_autofree Shot *dull = shoot(world);
    assert_between(share_changed(night, dull, 12), 0.03, 0.5);
}

static void wind_moves_grass_and_leaves_and_still_air_does_not(void **state) {
    (void)state;
    static const char *const plants[] = {"grass: {}", "trees: { at: [0, -4] }", "bushes: { at: [1, 7] }",
                                         "flowers: { at: [1, 7] }"};
    for (int i = 0; i < HOLM_COUNT(plants); i++) {
        for (int strength = 0; strength < 2; strength++) {
            g_autoptr(HolmWorld) world =
                world_of("%s\nwind: { strength: %d }\nsky: { clouds: 0 }\nground: { radius: 20 }\n"
                         "clock: { day_length: 0 }\ncamera: { target: [0, 1, 4] }",
                         plants[i], strength);
            g_autofree Shot *before = shoot(world);
            simulate(world, 2.5);
            g_autofree Shot *after = shoot(world);
            assert_between(share_changed(before, after, 16), strength ? 0.001 : 0, strength);
        }
    }
}

// The lens stays put while the eye that chooses detail creeps forward, so any change in the picture is one of detail.
static void detail_changes_with_distance_without_popping(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL_GRASS "trees: { at: [[-4, -9], [5, -30]] }\nbushes: { at: [2, 0] }\n"
                                                      "page: { quality: low }");
    HolmView still = holm_camera_view(world, (float)WIDTH / HEIGHT);
    Shot *first = shoot(world), *before = shoot(world);
    float changes[101] = {0};
    for (int i = 1; i <= 100; i++) {
        mat4s view, projection, forward = glms_translate_make(holm_v3(0, 0, 0.04f * (float)i));
        memcpy(view.raw, still.view, sizeof still.view);
        memcpy(projection.raw, still.projection, sizeof still.projection);
        HolmView crept;
        memcpy(crept.view, glms_mat4_mul(forward, view).raw, sizeof crept.view);
        memcpy(crept.projection, glms_mat4_mul(projection, glms_mat4_inv(forward)).raw, sizeof crept.projection);
        Shot *now = shoot_with(world, &crept, false);
        changes[i] = share_changed(before, now, 24);
        g_free(before);
        before = now;
    }
    // A pop is a step that stands out from those on either side of it.
    for (int i = 2; i < 100; i++)
        assert_between(changes[i], 0, holm_min(1.3f * holm_max(changes[i - 1], changes[i + 1]) + 0.0005f, 0.012f));
    assert_between(share_changed(first, before, 24), 0.05, 1);
    g_free(first);
    g_free(before);
}

static void culling_changes_no_pixel_in_the_strongest_wind(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("from: meadow\nwind: { strength: 2, flutter: 0.4 }\npage: { quality: low }");
    HolmRandom random = {3};
    for (int i = 0; i < 8; i++) {
        vec3s from = holm_random_direction(&random);
        set(world, "camera.eye", "%g,%g,%g", from.x * 30, 2 + from.y * from.y * 12, from.z * 30);
        set(world, "clock.hour", "%g", holm_random(&random, 6, 24));
        simulate(world, 1.3);
        HolmView view = holm_camera_view(world, (float)WIDTH / HEIGHT);
        g_autofree Shot *culled = shoot_with(world, &view, false), *whole = shoot_with(world, &view, true);
        assert_near(share_changed(culled, whole, 2), 0, 0.0001);
        assert_between(culled->counts.triangles, 1, whole->counts.triangles * 0.7);
    }
}

static void the_ground_has_no_cracks_however_far_the_viewer_goes(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("ground: { roll: 9, ridges: 0 }\nlook: { haze: 0 }\nsky: { clouds: 0 }\n"
                                          "page: { quality: low }\nclock: { hour: 12 }");
    for (int i = 0; i < 12; i++) {
        set(world, "camera.target", "%d,-9,%d", i * 8, -i * 5 - 10);
        set(world, "camera.eye", "%d,%d,%d", i * 8, 14 + i * i / 2, -i * 5);
        g_autofree Shot *shot = shoot(world);
        for (int k = 0; k < WIDTH * HEIGHT; k++) assert_true(shot->pixels[k / WIDTH][k % WIDTH][2] < 170); // No sky.
    }
}

static void regrowing_a_stage_gives_the_same_picture_as_growing_afresh(void **state) {
    (void)state;
    g_autoptr(HolmWorld) changed = world_of("from: meadow\nlantern: { at: [-3, 4] }\npage: { quality: low }");
    g_autoptr(HolmWorld) fresh = world_of("from: meadow\nlantern: { at: [2, 3] }\npage: { quality: low }");
    g_autofree Shot *before = shoot(changed);
    set(changed, "lantern.at", "2,3");
    g_autofree Shot *after = shoot(changed), *wanted = shoot(fresh);
    assert_between(share_changed(before, after, 8), 0.005, 0.25);
    assert_near(share_changed(after, wanted, 0), 0, 0);
}

static void any_number_of_lanterns_share_their_draws(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new("clock: { hour: 23 }\nlantern: {}\n");
    g_autoptr(HolmWorld) one = world_of("%s", text->str);
    for (int i = 0; i < 24; i++)
        g_string_append_printf(text, "l%d: { kind: lantern, at: [%d, %d] }\n", i, i % 5 - 2, -2 * i);
    g_autoptr(HolmWorld) many = world_of("%s", text->str);
    g_autofree Shot *few = shoot(one), *lots = shoot(many);
    assert_int_equal(lots->counts.draws, few->counts.draws + 1); // One for the pools of all the far ones.
    assert_between(lots->counts.triangles - few->counts.triangles, 24 * 1000, 24 * 6000);
}

static void each_tier_draws_more_of_the_same_picture_within_its_counts(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("from: meadow");
    static const char *const tiers[] = {"high", "medium", "low"};
    vec3s best = holm_v3(0, 0, 0);
    for (int i = 0, most = 2000000; i < HOLM_COUNT(tiers); i++) {
        set(world, "page.quality", "%s", tiers[i]);
        g_autofree Shot *shot = shoot(world);
        best = i ? best : mean_color(shot, 0, 0, WIDTH, HEIGHT);
        assert_near(glms_vec3_distance(mean_color(shot, 0, 0, WIDTH, HEIGHT), best), 0, 0.025);
        assert_between(shot->counts.triangles, 1, most * 0.7);
        assert_between(shot->counts.blades, i ? 10000 : 100000, 1e6);
        assert_between(shot->counts.draws, 1, 70);
        assert_between(shot->counts.programs, 1, 16);
        assert_between((double)shot->counts.uploaded, 1, i ? 48000 : 64000);
        most = shot->counts.triangles;
    }
    assert_between((double)holm_world_bytes(world), 1, 64e6);
}

static void antialiasing_blends_edges_above_the_low_tier(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("post: { size: [3, 9, 3] }\nsky: { clouds: 0, top: [0, 0, 0], middle: [0, 0, 0], "
                 "horizon: [0, 0, 0], glow: [0, 0, 0] }\nclock: { hour: 12 }\n"
                 "camera: { eye: [0, 2, 9], target: [0, 8, 0] }");
    for (int smooth = 0; smooth < 2; smooth++) {
        set(world, "page.quality", smooth ? "medium" : "low");
        g_autofree Shot *shot = shoot(world);
        int blended = 0;
        for (int k = 0; k < WIDTH * 120; k++) blended += abs(shot->pixels[k / WIDTH][k % WIDTH][0] - 90) < 70;
        assert_between(blended, smooth ? 40 : 0, smooth ? 600 : 0);
    }
}

static void a_host_can_draw_its_own_things_against_the_depth(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("post: {}\npage: { quality: low }");
    g_free(shoot(world));
    GLint has_depth = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE,
                                          &has_depth);
    assert_true(has_depth && glIsEnabled(GL_DEPTH_TEST) && !glIsEnabled(GL_BLEND));

    // A red wall across the view, some 20 m off: behind the post, and before the sky.
    const char *sources[] = {
        "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0) "
        "* 4. + vec4(-1, -1, .985, 1); }",
        "#version 300 es\nout lowp vec4 c; void main() { c = vec4(1, 0, 0, 1); }"};
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    uint8_t on_post[4], in_sky[4];
    glReadPixels(WIDTH / 2, HEIGHT / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, on_post);
    glReadPixels(9, HEIGHT - 9, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, in_sky);
    assert_true(on_post[1] > 50 && in_sky[0] == 255 && in_sky[1] == 0);
}

#ifdef __SANITIZE_ADDRESS__
// The sanitiser calls this for every allocation. Only those on the way to GL count, as the driver has its own.
static _Thread_local bool counting;
static _Thread_local int allocations;
void __sanitizer_malloc_hook(const volatile void *pointer, size_t size);  // NOLINT(bugprone-reserved-identifier)
void __sanitizer_malloc_hook(const volatile void *pointer, size_t size) { // NOLINT(bugprone-reserved-identifier)
    (void)pointer, (void)size;
    allocations += counting;
}

static void count_outside_gl(void *user, const char *activity, const char *name) {
    (void)user, (void)name;
    counting = activity && strcmp(activity, "draw") != 0;
}
#endif

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
#ifdef __SANITIZE_ADDRESS__
    HolmLoaded *loaded = holm_load("meadow", &(HolmLoadOptions){.sets = (const char *[]){"page.quality=low", NULL}});
    g_autoptr(HolmWorld) world = holm_world_new(loaded->recipe, &(HolmProfiler){count_outside_gl, NULL}, NULL);
    holm_loaded_free(loaded);
    assert_true(allocations > 0); // Growing does.
    allocations = 0;
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_LEFT});
    for (int i = 0; i < 12; i++) {
        simulate(world, 12);
        g_free(shoot(world));
    }
    assert_int_equal(allocations, 0);
#else
    skip();
#endif
}

static void every_one_of_many_lanterns_lights_its_own_ground(void **state) {
    (void)state;
    g_autoptr(GString) text =
        g_string_new("clock: { hour: 23 }\nground: { radius: 60 }\ncamera: { eye: [0, 50, 0], target: [0, 0, 0] }\n");
    for (int i = 0; i < 12; i++)
        g_string_append_printf(text, "l%d: { kind: lantern, at: [%d, %d] }\n", i, i % 4 * 16 - 24, i / 4 * 14 - 14);
    g_autoptr(HolmWorld) world = world_of("%s", text->str);
    g_autofree Shot *shot = shoot(world);
    for (int i = 0; i < 12; i++) {
        vec3s beside = holm_on_ground(world, holm_v2((float)(i % 4 * 16 - 23), floorf((float)i / 4) * 14 - 12));
        assert_between(color_at(shot, project(world, beside)).x, 0.35, 1);
    }
    assert_between(color_at(shot, project(world, holm_v3(0, 0, 7))).x, 0, 0.25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_reads_as_blades_from_the_side_and_from_straight_above),
        cmocka_unit_test(grass_keeps_to_its_area_and_off_paths),
        cmocka_unit_test(dusk_turns_grass_olive_and_moonlight_catches_its_edges),
        cmocka_unit_test(wind_moves_grass_and_leaves_and_still_air_does_not),
        cmocka_unit_test(detail_changes_with_distance_without_popping),
        cmocka_unit_test(culling_changes_no_pixel_in_the_strongest_wind),
        cmocka_unit_test(the_ground_has_no_cracks_however_far_the_viewer_goes),
        cmocka_unit_test(regrowing_a_stage_gives_the_same_picture_as_growing_afresh),
        cmocka_unit_test(any_number_of_lanterns_share_their_draws),
        cmocka_unit_test(each_tier_draws_more_of_the_same_picture_within_its_counts),
        cmocka_unit_test(antialiasing_blends_edges_above_the_low_tier),
        cmocka_unit_test(a_host_can_draw_its_own_things_against_the_depth),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(every_one_of_many_lanterns_lights_its_own_ground),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
