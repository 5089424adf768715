// The walker, its two cameras, the grass that it treads, the window in the trees and the edge of the land.
#include "support.h"

#define FLAT                                                                                                           \
    "ground: { roll: 0, far_roll: 0, ridges: 0, radius: 40 }\npage: { quality: low }\nclock: { hour: 12, day_length: " \
    "0 }\n"
#define STILL FLAT "wind: { strength: 0, flutter: 0 }\nlook: { grain: 0 }\n"
// It stands at the middle, facing away from the camera.
#define WALKER "walker: { at: [0, 0], turn: 180, coat_color: '#f0f' }\n"
#define FACING_NORTH "camera: { eye: [0, 2.5, 9], target: [0, 0.7, 0] }\n"

static void key(HolmWorld *world, HolmKey which, bool down) {
    holm_input(world, &(HolmInput){.type = down ? HOLM_KEY_DOWN : HOLM_KEY_UP, .key = which});
}

static void stick(HolmWorld *world, vec2s tilt) {
    holm_input(world, &(HolmInput){.type = HOLM_STICK, .x = tilt.x, .y = tilt.y});
}

static void drag(HolmWorld *world, float right, float down) {
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = 160, .y = 90});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = 160 + right, .y = 90 + down});
}

static vec2s place(const HolmWorld *world) {
    return holm_v2(number(world, "walker.x"), number(world, "walker.z"));
}

static vec3s sight(HolmWorld *world) {
    return glms_vec3_normalize(glms_vec3_sub(holm_viewer(world)->target, holm_viewer(world)->eye));
}

static void flip_view(HolmWorld *world, int choice) {
    const HolmSwitch *switches;
    int index = holm_switches(world, &switches) - 1;
    while (index >= 0 && switches[index].key != 'V') index--;
    assert_true(index >= 0);
    assert_string_equal(switches[index].choices[choice], choice ? "first person" : "third person");
    holm_flip(world, index, choice);
}

// ---- Walking

static void a_planted_boot_holds_still_and_only_a_run_leaves_the_ground(void **state) {
    (void)state;
    for (int runs = 0; runs < 2; runs++) {
        g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH "hill: { at: [0, -12], radius: 12, height: 3 }");
        key(world, HOLM_KEY_AHEAD, true);
        key(world, HOLM_KEY_RUN, runs);
        HolmValue before = {0}, feet;
        int aloft = 0, was_down = 0, footfalls = 0;
        for (int i = 0; i < 360; i++) {
            if (i == 200) key(world, HOLM_KEY_LEFT, true);
            simulate(world, 1 / 60.0);
            holm_get(world, "walker.feet", &feet, NULL);
            float least = INFINITY;
            for (int at = 0; at < 4; at += 2)
                least = holm_min(least, hypotf(feet.numbers[at] - before.numbers[at],
                                               feet.numbers[at + 1] - before.numbers[at + 1]));
            int down = (int)number(world, "walker.feet_down");
            if (down && was_down) assert_between(least, 0, 0.004);
            aloft += !down;
            HolmHeard heard;
            holm_listen(world, &heard);
            for (int event = 0; event < heard.event_count; event++)
                footfalls += heard.events[event].sound == HOLM_SOUND_STEP_ON_GRASS;
            before = feet, was_down = down;
        }
        assert_between(aloft, runs ? 90 : 0, runs ? 200 : 0);
        assert_between(footfalls, 16, 34);
    }
}

static void keys_and_sticks_set_its_pace_and_losing_focus_stops_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH);
    assert_non_null(strstr(holm_hint(world), "WASD"));
    key(world, HOLM_KEY_UPWARD, true);
    simulate(world, 2);
    assert_near(place(world).y, -3, 0.1);
    assert_near(number(world, "walker.pace"), 1.6, 0.01);
    key(world, HOLM_KEY_RUN, true);
    simulate(world, 1);
    assert_near(number(world, "walker.pace"), 3.8, 0.01);
    holm_input(world, &(HolmInput){.type = HOLM_LET_GO});
    stick(world, holm_v2(0.1f, 0));
    simulate(world, 1.5);
    assert_near(number(world, "walker.pace"), 0, 0.01);
    stick(world, holm_v2(0.45f, 0));
    simulate(world, 1);
    assert_near(holm_walker(world)->velocity.x, 0.8, 0.05);
    holm_pause(world, true);
    vec2s paused_at = place(world);
    drag(world, 80, 0);
    simulate(world, 1);
    assert_true(glms_vec2_eqv(place(world), paused_at));
    assert_between(sight(world).x, 0.5, 1);
}

static void a_click_sends_it_round_a_rock(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH "rocks: { at: [2.5, -2.5] }");
    vec2s pixel = project(world, holm_v3(6.5f, 0, -4));
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = pixel.x, .y = pixel.y});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = pixel.x, .y = pixel.y});
    simulate(world, 9);
    assert_between(glms_vec2_distance(place(world), holm_v2(6.5f, -4)), 0, 0.1);
}

static void the_frame_rate_changes_neither_walker_nor_camera(void **state) {
    (void)state;
    static const int rates[] = {60, 30, 144};
    vec3s walkers[3], eyes[3];
    for (int i = 0; i < 3; i++) {
        g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH "rocks: { at: [0.5, -4] }");
        for (int frame = 0; frame <= 6 * rates[i]; frame++) {
            holm_advance(world, (double)frame / rates[i], NULL);
            key(world, HOLM_KEY_AHEAD, frame < 5 * rates[i]);
            key(world, HOLM_KEY_RIGHT, frame >= 4 * rates[i]);
            key(world, HOLM_KEY_RUN, frame >= 3 * rates[i]);
        }
        walkers[i] = holm_walker(world)->at, eyes[i] = holm_viewer(world)->eye;
        float travelled = glms_vec3_norm(walkers[0]);
        assert_true(travelled > 6);
        assert_between(glms_vec3_distance(walkers[i], walkers[0]) / travelled, 0, 0.02);
        assert_between(glms_vec3_distance(eyes[i], eyes[0]) / travelled, 0, 0.02);
    }
}

// Rays across its knees meet no prop within its own width.
static void assert_stands_clear(HolmWorld *world, vec3s was) {
    vec3s at = holm_walker(world)->at, eye = holm_viewer(world)->eye;
    assert_between(holm_water_height(world, at.x, at.z) - at.y, -INFINITY, 0.45);
    assert_between(holm_ground_normal(world, holm_xz(at)).y, holm_cos(41 * HOLM_DEGREE), 1);
    assert_between(glms_vec3_distance(at, was), 0, 0.55);
    assert_between(eye.y - holm_ground_height(world, eye.x, eye.z), 0.2, 100);
    HolmHit hit;
    for (int i = 0; i < 4; i++) {
        vec3s way = holm_direction(90 * (float)i, 0), from = holm_along(holm_v3(at.x, at.y + 0.3f, at.z), way, -0.1f);
        if (holm_cast(world, from.raw, way.raw, &hit) && strcmp(hit.part, "ground") != 0)
            assert_true(hit.distance > 0.2f);
    }
}

static void it_never_sticks_or_goes_where_it_should_not(void **state) {
    (void)state;
    static const char *const names[] = {"meadow", "forest\nseed: 3", "island\ncrab: off", "toon"};
    for (uint32_t i = 0; i < HOLM_COUNT(names); i++) {
        g_autoptr(HolmWorld) world = world_of("from: %s\nwalker: {}", names[i]);
        holm_keep_still(world, true);
        HolmRandom random = {i + 1};
        int stopped = 0;
        for (int leg = 0; leg < 30; leg++) {
            float bearing = holm_random(&random, 0, 360);
            if (leg % 5 == 4)
                set(world, "walker.go_to", "%f,%f", holm_random(&random, -15, 15), holm_random(&random, -15, 15));
            stick(world, holm_xz(glms_vec3_scale(holm_direction(bearing, 0), (float)(leg % 5 != 4))));
            for (int tick = 0; tick < 25; tick++) {
                vec3s was = holm_walker(world)->at;
                simulate(world, 0.1);
                assert_stands_clear(world, was);
            }
            if (number(world, "walker.pace") > 1) continue;
            // Wherever it has been stopped, some way leads off.
            stopped++;
            vec2s from = place(world);
            for (int way = 0; way < 8 && glms_vec2_distance(from, place(world)) < 0.8f; way++) {
                stick(world, holm_xz(holm_direction(bearing + 180 + 45 * (float)way, 0)));
                simulate(world, 0.8);
            }
            assert_between(glms_vec2_distance(from, place(world)), 0.8, 10);
        }
        if (i >= 2) assert_true(stopped > 0);
    }
}

static void a_rock_slows_it_smoothly_and_deep_water_stops_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH "rocks: { at: [0, -4] }\npond: { at: [20, 0] }");
    holm_keep_still(world, true);
    key(world, HOLM_KEY_AHEAD, true);
    simulate(world, 0.6);
    float pace = number(world, "walker.pace"), slowest = pace;
    for (int i = 0; i < 120; i++) {
        simulate(world, 1 / 60.0);
        assert_near(number(world, "walker.pace"), pace, 0.3);
        slowest = holm_min(slowest, pace = number(world, "walker.pace"));
    }
    assert_between(slowest, 0, 1);

    set(world, "walker.at", "20,8");
    int splashes = 0;
    for (int i = 0; i < 100; i++) {
        simulate(world, 0.1);
        HolmHeard heard;
        holm_listen(world, &heard);
        for (int event = 0; event < heard.event_count; event++)
            splashes += heard.events[event].sound == HOLM_SOUND_STEP_IN_WATER;
        assert_between(holm_pond_level(world, place(world)) - holm_walker(world)->at.y, -INFINITY, 0.301);
    }
    assert_true(splashes > 0);
}

static void the_rim_turns_it_back(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT FACING_NORTH "walker: { at: [0, -32] }");
    key(world, HOLM_KEY_AHEAD, true);
    key(world, HOLM_KEY_RUN, true);
    float farthest = 0, back = 0;
    for (int i = 0; i < 60; i++) {
        simulate(world, 0.1);
        farthest = holm_max(farthest, glms_vec2_norm(place(world)));
        back = holm_max(back, farthest - glms_vec2_norm(place(world)));
        if (i > 3) assert_between(number(world, "walker.pace"), 0.7, 3.81);
    }
    assert_between(farthest, 37, 40.01);
    assert_between(back, 1, 10);
}

// ---- Cameras

static void the_opening_view_holds_until_the_visitor_walks(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(FLAT WALKER FACING_NORTH "views: { far: { eye: [9, 5, 9], target: [0, 1, 0] } }");
    simulate(world, 3);
    assert_near(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(0, 2.5f, 9)), 0, 1e-4);
    key(world, HOLM_KEY_AHEAD, true);
    for (int i = 0; i < 180; i++) {
        vec3s was = holm_viewer(world)->eye;
        simulate(world, 1 / 60.0);
        assert_between(glms_vec3_distance(was, holm_viewer(world)->eye), 0, i < 3 ? 0.01 : 0.12);
    }
    key(world, HOLM_KEY_AHEAD, false);
    simulate(world, 2);
    assert_near(number(world, "camera.z") - place(world).y, 5.4, 0.1);
    assert_between(number(world, "camera.y"), 2, 3.5);
    assert_true(holm_use_view(world, "far", NULL));
    simulate(world, 1);
    assert_near(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(9, 5, 9)), 0, 1e-4);
}

static void the_switch_swoops_to_its_eyes_which_look_up_only_so_far(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH);
    flip_view(world, 0);
    set(world, "walker.go_to", "0,0");
    simulate(world, 3);
    flip_view(world, 1);
    simulate(world, 0.5);
    assert_between(number(world, "camera.z"), 1.5, 4);
    simulate(world, 1);
    assert_near(holm_viewer(world)->fov, 72, 0.01);
    assert_near(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(0, 1.17f, 0)), 0, 0.05);
    drag(world, 0, -500);
    simulate(world, 2);
    assert_near(asinf(sight(world).y) / HOLM_DEGREE, 38, 0.1);
    flip_view(world, 0);
    drag(world, 0, -500);
    simulate(world, 3);
    assert_between(number(world, "camera.y"), 0.89, 1.2);
}

static void with_no_walker_every_mode_orbits(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT WALKER "camera: { mode: first }");
    assert_near(number(world, "camera.z"), 0, 0.01);
    assert_true(apply_text(world, FLAT "camera: { mode: first }", NULL));
    key(world, HOLM_KEY_LEFT, true);
    simulate(world, 2);
    assert_false(holm_can_walk(world) || holm_walker(world)->is_here);
    assert_near(glms_vec3_distance(holm_viewer(world)->eye, holm_v3(0, 1.9f, 0)), 12.1, 0.1);
}

static void with_reduced_motion_the_camera_cuts_and_never_swings(void **state) {
    (void)state;
    for (int still = 0; still < 2; still++) {
        g_autoptr(HolmWorld) world = world_of(FLAT WALKER FACING_NORTH);
        holm_keep_still(world, still);
        key(world, HOLM_KEY_RIGHT, true);
        simulate(world, 3);
        assert_between(fabsf(sight(world).x), still ? 0 : 0.3, still ? 1e-3 : 1);
        flip_view(world, 1);
        assert_int_equal(holm_viewer(world)->fov == 72, still);
    }
}

static void a_part_can_borrow_the_camera_and_hears_the_visitor_stir(void **state) {
    (void)state;
    static const char *const modes[] = {"orbit", "third", "first"};
    for (int i = 0; i < HOLM_COUNT(modes); i++) {
        g_autoptr(HolmWorld) world = world_of(FLAT WALKER "camera: { mode: %s }", modes[i]);
        const HolmShot shot = {holm_v3(5, 1, 5), holm_v3(6, 1, 4), 30};
        vec3s home = holm_viewer(world)->eye;
        for (int tick = 0; tick < 90; tick++) {
            holm_ask_shot(world, &shot);
            simulate(world, 1 / 60.0);
            if (tick == 30) assert_between(glms_vec3_distance(holm_viewer(world)->eye, shot.eye), 1, 6);
            assert_false(holm_visitor_stirs(world));
        }
        assert_near(glms_vec3_distance(holm_viewer(world)->eye, shot.eye) + holm_viewer(world)->fov, 30, 1e-3);
        simulate(world, 1.5);
        assert_near(glms_vec3_distance(holm_viewer(world)->eye, home), 0, 1e-3);
        drag(world, 30, 0);
        simulate(world, 1 / 60.0);
        assert_true(holm_visitor_stirs(world));
    }
}

// ---- In pixels

static float change_round(const Shot *a, const Shot *b, vec2s pixel) {
    enum { HALF = 8 };
    float sum = 0;
    for (int y = (int)pixel.y - HALF; y < (int)pixel.y + HALF; y++)
        for (int x = (int)pixel.x - HALF; x < (int)pixel.x + HALF; x++)
            sum += (float)abs(a->pixels[y][x][1] - b->pixels[y][x][1]);
    return sum / (4 * HALF * HALF);
}

#define LAWN STILL "grass: {}\nsky: { clouds: 0 }\ncamera: { mode: orbit, eye: [0, 5, 7], target: [0, 0, 0] }\n"

static void grass_bows_along_its_trail_and_slowly_rises(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(LAWN "walker: { at: [-3, 0] }");
    g_autofree Shot *before = shoot(world);
    set(world, "walker.go_to", "3,0");
    vec2s trail = project(world, holm_v3(0, 0.2f, 0)), aside = project(world, holm_v3(0, 0.2f, 2.5f));
    float changes[3];
    for (int i = 0; i < 3; i++) {
        simulate(world, 4.5);
        g_autofree Shot *after = shoot(world);
        changes[i] = change_round(before, after, trail);
        assert_between(change_round(before, after, aside), 0, 1);
        assert_between(after->counts.uploaded, 8000, 16000);
    }
    assert_between(changes[0], 10, 255);
    assert_between(changes[1], 2, changes[0] * 0.9);
    assert_between(changes[2], 0, 1);
}

static void a_puff_bows_grass_and_flowers_for_a_moment(void **state) {
    (void)state;
    static const char *const plants[] = {
        LAWN, STILL "flowers: { at: [0, 0], species: daisy }\ncamera: { eye: [0, 2, 4], target: [0, 0, 0] }"};
    for (int i = 0; i < HOLM_COUNT(plants); i++) {
        g_autoptr(HolmWorld) world = world_of("%s", plants[i]);
        g_autofree Shot *before = shoot(world);
        holm_blow_grass(world, holm_v2(0, 0), 3);
        simulate(world, 0.5);
        g_autofree Shot *during = shoot(world);
        simulate(world, 2);
        g_autofree Shot *after = shoot(world);
        assert_between(share_changed(before, during, 30), 0.02, 0.5);
        assert_between(share_changed(before, after, 30), 0, 0.002);
    }
}

static int coat_pixels(HolmWorld *world) {
    g_autofree Shot *shot = shoot(world);
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) count += shot->pixels[y][x][1] < 50 && shot->pixels[y][x][2] > 130;
    return count;
}

#define SEEN_FROM(eye)                                                                                                 \
    STILL "walker: { at: [0, 0], coat_color: '#f0f' }\ncamera: { eye: " eye ", target: [0, 0.7, 0], fov: 20 }\n"

static void only_trees_open_over_it_and_only_in_front(void **state) {
    (void)state;
    static const struct {
        const char *text;
        bool opens;
    } screens[] = {
        {SEEN_FROM("[0, 1, 10]") "trees: { species: oak, at: [0, 4] }", true},
        {SEEN_FROM("[0, 1, 10]") "trees: { species: oak, at: [0, 4] }\n", true},
        {SEEN_FROM("[0, 14, 9]") "trees: { species: oak, at: [0, 3] }", true},
        {SEEN_FROM("[0, 1, 10]") "bushes: { at: [0, 4], height: 2 }", false},
        {SEEN_FROM("[0, 1, 10]") "rocks: { at: [0, 4], scale: 1.5 }", false},
    };
    for (int i = 0; i < HOLM_COUNT(screens); i++) {
        g_autoptr(HolmWorld) world = world_of("%s", screens[i].text);
        if (i == 1) set(world, "look.ink", "2");
        int seen = coat_pixels(world);
        holm_viewer(world)->window = 0;
        assert_between(coat_pixels(world), 0, 5);
        assert_between(seen, screens[i].opens ? 25 : 0, screens[i].opens ? 2000 : 5);
    }
    g_autoptr(HolmWorld) world = world_of(SEEN_FROM("[0, 1, 10]") "trees: { species: oak, at: [0, -2] }");
    g_autofree Shot *open = shoot(world);
    holm_viewer(world)->window = 0;
    g_autofree Shot *shut = shoot(world);
    assert_between(share_changed(open, shut, 8), 0, 0.001);
    flip_view(world, 1);
    simulate(world, 2);
    assert_true(holm_viewer(world)->window == 0);
    assert_int_equal(coat_pixels(world), 0);
}

// How often the window's dots change from open to shut along the rows of a picture.
static float dither_changes(HolmWorld *world) {
    simulate(world, 0.01);
    g_autofree Shot *open = shoot(world);
    holm_viewer(world)->window = 0;
    g_autofree Shot *shut = shoot(world);
    int changes = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0, was = 0; x < WIDTH; x++) {
            int is = abs(open->pixels[y][x][1] - shut->pixels[y][x][1]) > 12;
            changes += is != was;
            was = is;
        }
    }
    return (float)changes;
}

static void the_dots_keep_their_size_in_css_pixels(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(SEEN_FROM("[0, 1, 10]") "trees: { species: oak, at: [0, 4], scale: 2 }");
    float at_one = dither_changes(world);
    holm_resize(world, WIDTH / 2.0f, HEIGHT / 2.0f);
    assert_true(at_one > 1000);
    assert_between(at_one / dither_changes(world), 1.6, 2.2);
}

static void a_land_that_frays_ends_in_dots_with_nothing_beyond(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(STILL WALKER "grass: {}\npegs: { reach: 60 }\npost: { at: [0, -45], size: [9, 1, 9] }\n"
                              "camera: { mode: orbit, eye: [0, 14, -36], target: [0, 0, -38] }");
    set(world, "ground.edge", "fray");
    for (int i = 0; i < pegs.count; i++) assert_true(holm_to_fray(world, pegs.at[i]) > 0);
    assert_true(pegs.count > 100);
    g_autofree Shot *shot = shoot(world);
    int ragged_rows = 0;
    for (int y = 0; y < HEIGHT; y++) {
        int sky = 0, changes = 0;
        for (int x = 140, was = 0; x < 180; x++) {
            int is = shot->pixels[y][x][2] > shot->pixels[y][x][0] + 40;
            sky += is, changes += is != was, was = is;
        }
        ragged_rows += changes > 8;
        if (y < 30 || y > HEIGHT - 10) assert_int_equal(sky, y < 30 ? 40 : 0);
    }
    assert_between(ragged_rows, 10, 50);
    set(world, "walker.go_to", "0,-60");
    simulate(world, 16);
    assert_between(holm_to_fray(world, place(world)), 0.2, 2);
    HolmError error;
    assert_false(apply_text(world, "sea: {}\nground: { edge: fray }", &error));
    assert_non_null(strstr(error.message, "cannot fray"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_boot_holds_still_and_only_a_run_leaves_the_ground),
        cmocka_unit_test(keys_and_sticks_set_its_pace_and_losing_focus_stops_it),
        cmocka_unit_test(a_click_sends_it_round_a_rock),
        cmocka_unit_test(the_frame_rate_changes_neither_walker_nor_camera),
        cmocka_unit_test(it_never_sticks_or_goes_where_it_should_not),
        cmocka_unit_test(a_rock_slows_it_smoothly_and_deep_water_stops_it),
        cmocka_unit_test(the_rim_turns_it_back),
        cmocka_unit_test(the_opening_view_holds_until_the_visitor_walks),
        cmocka_unit_test(the_switch_swoops_to_its_eyes_which_look_up_only_so_far),
        cmocka_unit_test(with_no_walker_every_mode_orbits),
        cmocka_unit_test(with_reduced_motion_the_camera_cuts_and_never_swings),
        cmocka_unit_test(a_part_can_borrow_the_camera_and_hears_the_visitor_stir),
        cmocka_unit_test(grass_bows_along_its_trail_and_slowly_rises),
        cmocka_unit_test(a_puff_bows_grass_and_flowers_for_a_moment),
        cmocka_unit_test(only_trees_open_over_it_and_only_in_front),
        cmocka_unit_test(the_dots_keep_their_size_in_css_pixels),
        cmocka_unit_test(a_land_that_frays_ends_in_dots_with_nothing_beyond),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
