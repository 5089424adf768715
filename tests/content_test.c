// The portfolio as kinds and hosts meet it, through the easel.
#include "support.h"

#include <GLES3/gl3.h>

static char *folder;

static void write_picture(const char *name, int width, int height, uint32_t upper, uint32_t lower) {
    g_autofree uint8_t *pixels = g_malloc((size_t)width * (size_t)height * 3);
    for (int i = 0; i < width * height * 3; i++)
        pixels[i] = (uint8_t)((i < width * height * 3 / 2 ? upper : lower) >> (16 - 8 * (i % 3)));
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(holm_save_picture(&(HolmPicture){width, height, pixels}, path, NULL));
}

static int set_up(void **state) {
    folder = g_dir_make_tmp("holm-XXXXXX", NULL);
    g_setenv("XDG_CACHE_HOME", folder, TRUE);
    write_picture("flag.png", 300, 200, 0xff0000, 0x0000ff);
    write_picture("tall.png", 100, 400, 0x00c000, 0x00c000);
    return open_studio(state);
}

static int tear_down(void **state) {
    g_spawn_sync(NULL, (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_free(folder);
    return close_studio(state);
}

// `@` stands for the pictures' folder.
static char *file_with(const char *content) {
    GString *text = g_string_new("test_easel: {}\nclock: { hour: 12, day_length: 0 }\npage: { quality: low }\n"
                                 "look: { vignette: 0, grain: 0 }\ncamera: { eye: [0, 20, 8], target: [0, 20, 0] }\n");
    g_string_replace(g_string_append(text, content), "@", folder, 0);
    return g_string_free(text, FALSE);
}

static HolmWorld *world_with(const char *content) {
    g_autofree char *text = file_with(content);
    return world_of("%s", text);
}

static vec3s seen_at(HolmWorld *world, float x, float above) {
    g_autofree Shot *shot = shoot(world);
    return color_at(shot, project(world, holm_v3(x, EASEL_HEIGHT + above, 0)));
}

#define assert_color(color, red, green, blue)                                                                          \
    assert_between(glms_vec3_distance(color, holm_v3(red, green, blue)), 0, 0.04)

static const char two_works[] = "projects: [{ title: A, picture: @/flag.png }, { title: B, picture: @/tall.png }]\n"
                                "sketches: [{ title: C, picture: @/tall.png }]\n";

static void kinds_know_counts_shapes_and_colours(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(two_works);
    assert_int_equal(holm_content_count(world, HOLM_OWNER), 0);
    assert_int_equal(holm_content_count(world, HOLM_PROJECT), 2);
    assert_int_equal(holm_content_count(world, HOLM_SKETCH), 1);
    int flag = holm_find_picture(world, HOLM_PROJECT_PICTURE, 0);
    assert_near(holm_picture_aspect(world, flag), 1.5, 1e-6);
    assert_color(holm_picture_color(world, flag), 0.5f, 0, 0.5f);
    assert_near(holm_picture_fit(world, holm_find_picture(world, HOLM_SKETCH_PICTURE, 0), holm_v2(2, 2)).x, 0.5, 1e-6);
    assert_int_equal(holm_find_picture(world, HOLM_PROJECT_PICTURE, 2), HOLM_NO_PICTURE);
}

static void a_screen_is_upright_and_untinted_at_night_while_a_page_is_lit(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(two_works);
    float by_day = seen_at(world, 0, -1.5f).y;
    set(world, "clock.hour", "0");
    assert_color(seen_at(world, -2.2f, 0.3f), 1, 0, 0);
    assert_color(seen_at(world, -2.2f, -0.3f), 0, 0, 1);
    assert_between(seen_at(world, 0, -1.5f).y, 0.05, by_day * 0.8);
}

static void all_sheets_share_one_draw(void **state) {
    (void)state;
    g_autoptr(HolmWorld) one = world_with("");
    g_autoptr(HolmWorld) many = world_with(two_works);
    g_autofree Shot *a = shoot(one), *b = shoot(many);
    assert_int_equal(a->counts.draws + 1, b->counts.draws);
    assert_true(b->counts.triangles > a->counts.triangles && b->counts.programs <= 16);
}

static int wanted_after_a_frame(HolmPainter *painter, HolmWorld *world) {
    HolmView view = holm_camera_view(world, 16.0f / 9);
    GLint studio;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &studio);
    holm_draw(painter, world, &view, &(HolmTarget){.framebuffer = (unsigned)studio, .width = 16, .height = 9});
    int count = 0;
    while (holm_wanted_picture(painter, count) >= 0) count++;
    return count;
}

static void pictures_are_wanted_only_nearby_and_again_by_a_new_painter(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(two_works);
    for (int painters = 0; painters < 2; painters++) {
        HolmPainter *painter = holm_painter_new(NULL);
        set(world, "camera.eye", "0,20,40");
        assert_int_equal(wanted_after_a_frame(painter, world), 0);
        set(world, "camera.eye", "0,20,8");
        assert_int_equal(wanted_after_a_frame(painter, world), 4);
        assert_int_equal(holm_feed_pictures(painter, world, NULL), 4);
        assert_int_equal(wanted_after_a_frame(painter, world), 0);
        holm_painter_free(painter);
    }
}

static void more_projects_than_layers_take_turns(void **state) {
    (void)state;
    g_autoptr(GString) content = g_string_new("projects:\n");
    for (int i = 0; i < 20; i++)
        g_string_append_printf(content, "- { title: P, picture: @/%s.png }\n", i % 2 ? "tall" : "flag");
    g_autoptr(HolmWorld) world = world_with(content->str);
    for (int first = 0; first < 24; first += 3) {
        set(world, "test_easel.first", "%d", first % 18);
        vec3s color = seen_at(world, -2.2f, 0.3f);
        assert_color(color, first % 2 ? 0 : 1, first % 2 ? 0.753f : 0, 0);
    }
}

static void a_clip_s_frames_replace_its_picture_while_it_is_in_sight(void **state) {
    (void)state;
    g_autofree char *path = g_build_filename(folder, "clip.mp4", NULL);
    char *words[] = {"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=red:s=64x32:d=1,fade=out:st=0:d=0.5:c=blue",
                     path,     NULL};
    assert_true(g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
    g_autoptr(HolmWorld) world = world_with("projects: [{ title: A, picture: @/clip.mp4 }]");
    assert_color(seen_at(world, -2.2f, 0), 1, 0, 0);
    HolmContent *content = holm_world_content(world);
    HolmClip clip;
    assert_true(holm_content_clip(content, 0, &clip) && clip.frames == HOLM_CLIP_RATE);
    const uint8_t *last = clip.rgba + (size_t)(clip.frames - 1) * (size_t)clip.width * (size_t)clip.height * 4;
    assert_true(holm_give_clip_frame(studio_painter(), world, 0, last, clip.width, clip.height) >= 0);
    assert_color(seen_at(world, -2.2f, 0), 0, 0, 1);
    set(world, "camera.eye", "0,20,40");
    g_free(shoot(world));
    assert_false(holm_picture_in_sight(studio_painter(), 0));
    g_free(clip.rgba);
    holm_content_free(content);
}

static void a_click_and_the_host_share_what_is_open(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(two_works);
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = WIDTH / 2.0f, .y = HEIGHT / 2.0f});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = WIDTH / 2.0f, .y = HEIGHT / 2.0f});
    assert_int_equal(holm_opened(world).topic, HOLM_PROJECT);
    assert_false(holm_open(world, HOLM_SKETCH, 1) || holm_open(world, HOLM_OWNER, 0));
    assert_true(holm_open(world, HOLM_PROJECT, 1));
    simulate(world, 0.02);
    assert_near(number(world, "test_easel.opened"), 1, 0);
    g_autofree char *fewer = file_with("projects: [{ title: B, picture: @/tall.png }]");
    assert_true(apply_text(world, fewer, NULL));
    assert_int_equal(holm_opened(world).topic, HOLM_NOTHING);
    assert_color(seen_at(world, -2.2f, 0.3f), 0, 0.753f, 0);
}

// The volume of a closed mesh is its faces' area by its depth, wherever it stands. A missing wall spoils that.
static void check_solid(const HolmWorld *world, int letter) {
    HolmMesh mesh = {0};
    holm_mesh_restart(&mesh);
    holm_mesh_move(&mesh, 1, 2, 0);
    holm_mesh_letter(&mesh, world, letter, 0.5f);
    double volume = 0, area = 0;
    for (const uint32_t *index = mesh.indices.items; index < mesh.indices.items + mesh.indices.count; index += 3) {
        vec3s a = mesh.vertices.items[index[0]].position, b = mesh.vertices.items[index[1]].position;
        vec3s c = mesh.vertices.items[index[2]].position;
        volume += glms_vec3_dot(a, glms_vec3_cross(b, c)) / 6;
        area += a.z > 0 ? glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)).z / 2 : 0;
    }
    assert_between(area, 0.01, 1);
    assert_near(volume, area * 0.5, 1e-4);
    holm_mesh_release(&mesh);
}

static void names_in_any_script_are_solid_clusters_that_fit(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int letters, way;
    } names[] = {{"Ada Okafor", 9, 1}, {"Łucja Nguyễn", 11, 1}, {"مريم حسن", 7, -1},
                 {"山田太郎", 4, 1},   {"किरण", 3, 1},          {"Jo 🌻", 3, 1}};
    for (int i = 0; i < HOLM_COUNT(names); i++) {
        g_autoptr(HolmWorld) world = world_of("owner: { name: %s }", names[i].name);
        assert_int_equal(holm_letter_count(world), names[i].letters);
        vec2s places[16];
        float em = holm_fit_name(world, holm_v2(4, 0.6f), places);
        assert_true((places[1].x - places[0].x) * (float)names[i].way > 0);
        for (int k = 0; k < names[i].letters; k++) {
            check_solid(world, k);
            assert_between(fabsf(places[k].x) + holm_letter_width(world, k) * em / 2, 0, 2.001);
        }
    }
}

static void a_name_wraps_between_words_and_regrows_when_changed(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with("owner: { name: Ada Okafor }");
    vec2s places[9];
    holm_fit_name(world, holm_v2(2, 2), places);
    assert_true(places[0].y == places[2].y && places[3].y == places[8].y && places[2].y > places[3].y);
    g_autofree Shot *before = shoot(world);
    g_autofree char *text = file_with("owner: { name: Bo }");
    assert_true(apply_text(world, text, NULL));
    g_autofree Shot *after = shoot(world);
    assert_between(share_changed(before, after, 60), 0.005, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_know_counts_shapes_and_colours),
        cmocka_unit_test(a_screen_is_upright_and_untinted_at_night_while_a_page_is_lit),
        cmocka_unit_test(all_sheets_share_one_draw),
        cmocka_unit_test(pictures_are_wanted_only_nearby_and_again_by_a_new_painter),
        cmocka_unit_test(more_projects_than_layers_take_turns),
        cmocka_unit_test(a_clip_s_frames_replace_its_picture_while_it_is_in_sight),
        cmocka_unit_test(a_click_and_the_host_share_what_is_open),
        cmocka_unit_test(names_in_any_script_are_solid_clusters_that_fit),
        cmocka_unit_test(a_name_wraps_between_words_and_regrows_when_changed),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
