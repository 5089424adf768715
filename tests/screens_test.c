// The televisions and the sketchbook, as a visitor and a host meet them.
#include "support.h"

static char *folder;
static const uint32_t hexes[] = {0xff0000, 0x00c000, 0x0000ff};
static const int border = 4; // Pixels of magenta round each picture, which a crop would lose.

// Wide, tall and square.
static int set_up(void **state) {
    static const int sizes[][2] = {{160, 60}, {60, 120}, {90, 90}};
    folder = g_dir_make_tmp("holm-XXXXXX", NULL);
    g_setenv("XDG_CACHE_HOME", folder, TRUE);
    for (int i = 0; i < HOLM_COUNT(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        g_autofree uint8_t *pixels = g_malloc((size_t)width * (size_t)height * 3);
        for (int k = 0; k < width * height * 3; k++) {
            int x = k / 3 % width, y = k / 3 / width;
            bool is_border = MIN(MIN(x, width - 1 - x), MIN(y, height - 1 - y)) < border;
            pixels[k] = (uint8_t)((is_border ? 0xff00ffu : hexes[i]) >> (16 - 8 * (k % 3)));
        }
        g_autofree char *path = g_strdup_printf("%s/%d.png", folder, i);
        assert_true(holm_save_picture(&(HolmPicture){width, height, pixels}, path, NULL));
    }
    return open_studio(state);
}

static int tear_down(void **state) {
    g_spawn_sync(NULL, (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_free(folder);
    return close_studio(state);
}

static HolmWorld *world_with(const char *parts, const char *list, int count) {
    g_autoptr(GString) text = g_string_new(parts);
    g_string_append(text, "\nground: { radius: 30 }\nclock: { hour: 0, day_length: 0 }\npage: { quality: low }\n"
                          "look: { vignette: 0, grain: 0 }\ncamera: { eye: [0, 4, 9], target: [0, 1, 0] }\n");
    if (count) g_string_append_printf(text, "%s:\n", list);
    for (int i = 0; i < count; i++) g_string_append_printf(text, "- { title: W, picture: %s/%d.png }\n", folder, i % 3);
    HolmWorld *world = world_of("%s", text->str);
    holm_resize(world, WIDTH, HEIGHT);
    return world;
}

static const char heap[] = "televisions: { dwell: 2 }\nlantern: { at: [-5, 2] }", book[] = "sketchbook: {}";

static void click(HolmWorld *world, vec2s pixel) {
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = pixel.x, .y = pixel.y});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = pixel.x, .y = pixel.y});
}

static void click_over(HolmWorld *world, float x, float height, float z) {
    click(world, project(world, holm_v3(x, holm_ground_height(world, x, z) + height, z)));
}

static bool is_color(const Shot *shot, int x, int y, uint32_t hex) {
    return glms_vec3_distance(color_at(shot, holm_v2((float)x, (float)y)), holm_hex(hex)) < 0.06f;
}

// From the middle of the shot the picture runs, in its own colour, to its border on all four sides.
static void check_whole_and_untinted(HolmWorld *world, int x, uint32_t hex) {
    g_autofree Shot *shot = shoot(world);
    assert_true(is_color(shot, x, HEIGHT / 2, hex));
    for (int side = 0; side < 4; side++) {
        int across = side < 2 ? 2 * side - 1 : 0, down = side < 2 ? 0 : 2 * side - 5, out = 0;
        while (out < HEIGHT / 2 - 4 && is_color(shot, x + across * out, HEIGHT / 2 + down * out, hex)) out++;
        bool has_border = false;
        for (int i = out; i < out + 4; i++)
            has_border |= is_color(shot, x + across * i, HEIGHT / 2 + down * i, 0xff00ff);
        assert_true(has_border);
    }
}

static void the_sets_need_a_post_and_the_plug(void **state) {
    (void)state;
    g_autoptr(HolmWorld) alone = world_with("televisions: {}", "projects", 1);
    simulate(alone, 1);
    assert_near(number(alone, "televisions.power"), 0, 0);
    g_autoptr(HolmWorld) world = world_with(heap, "projects", 1);
    assert_near(number(world, "televisions.power"), 1, 0);
    g_autofree Shot *lit = shoot(world);
    set(world, "televisions.plugged", "off");
    simulate(world, 1);
    assert_near(number(world, "televisions.power"), 0, 0);
    g_autofree Shot *dark = shoot(world);
    assert_between(share_changed(lit, dark, 80), 0.02, 1);
}

static void the_plug_is_on_the_nearest_post_and_answers_clicks(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_with("televisions: {}\nfar: { kind: lantern, at: [5.5, -2] }\nlantern: { at: [-4.5, 1] }", "projects", 1);
    click_over(world, 5.2f, 1, -2);
    assert_near(number(world, "televisions.plugged"), 1, 0);
    for (int plugged = 0; plugged < 2; plugged++) {
        click_over(world, -4.35f, 1, 1.2f);
        simulate(world, 1);
        assert_near(number(world, "televisions.power"), plugged, 0);
        assert_int_equal(holm_opened(world).topic, HOLM_NOTHING);
    }
}

static void a_post_that_is_taken_away_leaves_no_socket(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("televisions: {}\nlantern: { at: [-5, 2] }");
    assert_true(apply_text(world, "televisions: {}", NULL));
    assert_near(number(world, "televisions.power"), 0, 0);
    const HolmPerch *perches;
    assert_int_equal(holm_perches(world, &perches), 1);
    assert_true(perches->type == HOLM_ROOST && perches->at.y > holm_ground_height(world, 0, 0) + 3);
}

static void projects_take_turns_only_when_there_are_too_many(void **state) {
    (void)state;
    for (int count = 7; count <= 8; count++) {
        g_autoptr(HolmWorld) world = world_with(heap, "projects", count);
        simulate(world, 1);
        assert_near(number(world, "televisions.showing"), count == 8 ? 7 : 0, 0);
        simulate(world, 2);
        assert_near(number(world, "televisions.showing"), 0, 0);
    }
}

static void an_opened_project_is_whole_and_untinted_until_the_visitor_stirs(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(heap, "projects", 50);
    for (int project = 43; project < 50; project++) {
        assert_true(holm_open(world, HOLM_PROJECT, project));
        simulate(world, 2.5);
        check_whole_and_untinted(world, WIDTH / 2, hexes[project % 3]);
    }
    holm_input(world, &(HolmInput){.type = HOLM_WHEEL, .notches = 1});
    simulate(world, 0.1);
    assert_int_equal(holm_opened(world).topic, HOLM_NOTHING);
}

static void a_click_opens_the_project_on_that_set(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(heap, "projects", 4);
    click_over(world, -1.7f, 0.9f, 0.6f);
    assert_int_equal(holm_opened(world).topic, HOLM_PROJECT);
    assert_int_equal(holm_opened(world).index, 2);
}

static void a_walker_who_comes_up_is_received_once(void **state) {
    (void)state;
    static const char *const parts[] = {"televisions: {}\nlantern: { at: [-5, 2] }\nwalker: { at: [0, 7] }",
                                        "sketchbook: {}\nwalker: { at: [0, 7] }"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(HolmWorld) world = world_with(parts[i], i ? "sketches" : "projects", 2);
        simulate(world, 0.5);
        assert_int_equal(holm_opened(world).topic, HOLM_NOTHING);
        click_over(world, 0, 0, 2.6f);
        simulate(world, 6);
        assert_int_equal(holm_opened(world).topic, i ? HOLM_SKETCH : HOLM_PROJECT);
        holm_open(world, HOLM_NOTHING, 0);
        simulate(world, 1);
        assert_int_equal(holm_opened(world).topic, HOLM_NOTHING);
        if (!i) continue;
        assert_near(number(world, "sketchbook.cover"), 180, 0);
        holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_BACK});
        simulate(world, 8);
        assert_near(number(world, "sketchbook.cover"), 0, 0);
    }
}

static void the_cover_lifts_slowly_falls_fast_and_rocks_once(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(book, "sketches", 0);
    click_over(world, 0.6f, 0.7f, 0);
    int lifting = 0, falling = 0, landings = 0;
    float last = 0, rock = 0;
    for (int frame = 0; frame < 300; frame++) {
        simulate(world, 1.0 / 60);
        float cover = number(world, "sketchbook.cover");
        if (landings)
            rock = holm_max(rock, 180 - cover);
        else
            ++*(cover < 90 ? &lifting : &falling);
        landings += cover == 180 && last < 180;
        last = cover;
    }
    assert_true(lifting > 2 * falling);
    assert_int_equal(landings, 2);
    assert_between(rock, 3, 15);
    assert_near(last, 180, 0);
}

static void clicks_turn_the_pages_and_stop_at_the_ends(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(book, "sketches", 5);
    click_over(world, 0.6f, 0.7f, 0);
    static const struct {
        float x;
        int sketch;
    } clicks[] = {{1, 2}, {1, 4}, {1, 4}, {-1, 3}, {-1, 1}, {-1, 0}};
    simulate(world, 3);
    for (int i = 0; i < HOLM_COUNT(clicks); i++) {
        click_over(world, 0.6f * clicks[i].x, 0.64f, 0);
        simulate(world, 1.5);
        assert_int_equal(holm_opened(world).index, clicks[i].sketch);
        assert_near(number(world, "sketchbook.spread"), floor(clicks[i].sketch / 2.0), 0);
    }
}

static void an_opened_sketch_is_whole_and_untinted(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_with(book, "sketches", 50);
    for (int sketch = 47; sketch < 50; sketch++) {
        assert_true(holm_open(world, HOLM_SKETCH, sketch));
        simulate(world, 4);
        check_whole_and_untinted(world, WIDTH / 2 + (sketch % 2 ? 16 : -16), hexes[sketch % 3]);
    }
}

static void a_puff_bows_the_grass_as_the_book_appears_though_the_walker_is_far(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_with("sketchbook: {}\ngrass: {}\nwind: { strength: 0 }\nwalker: { at: [20, -20] }", "sketches", 0);
    set(world, "clock.hour", "12");
    g_autofree Shot *before = shoot(world);
    simulate(world, 0.5);
    g_autofree Shot *during = shoot(world);
    simulate(world, 2.5);
    g_autofree Shot *after = shoot(world);
    assert_between(share_changed(before, during, 12), share_changed(before, after, 12) + 0.05, 1);
}

// Rough copies for the shadows follow the triangle that reaches the last vertex.
static int prop_triangles(HolmWorld *world) {
    const HolmMesh *mesh = holm_props(world);
    int count = 0;
    while (count < mesh->indices.count && (int)mesh->indices.items[count] != mesh->vertices.count - 1) count++;
    return count / 3 + 1;
}

static void together_they_keep_to_their_budget(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_with("lantern: { at: [-5, 2] }", "projects", 9);
    g_autoptr(HolmWorld) full =
        world_with("lantern: { at: [-5, 2] }\ntelevisions: {}\nsketchbook: { at: [4, 2] }", "projects", 9);
    g_autofree Shot *a = shoot(bare), *b = shoot(full);
    assert_int_equal(b->counts.draws, a->counts.draws + 1);
    assert_between(prop_triangles(full) - prop_triangles(bare), 8000, 12000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sets_need_a_post_and_the_plug),
        cmocka_unit_test(the_plug_is_on_the_nearest_post_and_answers_clicks),
        cmocka_unit_test(a_post_that_is_taken_away_leaves_no_socket),
        cmocka_unit_test(projects_take_turns_only_when_there_are_too_many),
        cmocka_unit_test(an_opened_project_is_whole_and_untinted_until_the_visitor_stirs),
        cmocka_unit_test(a_click_opens_the_project_on_that_set),
        cmocka_unit_test(a_walker_who_comes_up_is_received_once),
        cmocka_unit_test(the_cover_lifts_slowly_falls_fast_and_rocks_once),
        cmocka_unit_test(clicks_turn_the_pages_and_stop_at_the_ends),
        cmocka_unit_test(an_opened_sketch_is_whole_and_untinted),
        cmocka_unit_test(a_puff_bows_the_grass_as_the_book_appears_though_the_walker_is_far),
        cmocka_unit_test(together_they_keep_to_their_budget),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
