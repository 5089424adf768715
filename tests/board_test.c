// The noticeboard: what opens it, what it offers and what it costs. The chime: where it hangs, and when it sounds.
#include "support.h"

#define FLAT                                                                                                           \
    "ground: { roll: 0, far_roll: 0, ridges: 0, radius: 30 }\nclock: { hour: 12, day_length: 0 }\npage: { quality: "   \
    "low }\n"
#define FACING_NORTH "camera: { eye: [0, 2, 9], target: [0, 2, 0] }\n"
#define OWNER "owner: { name: Ada Lovelace, about: I write notes. }\n"
#define BOARD FLAT FACING_NORTH "noticeboard: {}\n"
#define CHIME FLAT FACING_NORTH "chime: {}\n"

static void click(HolmWorld *world, vec3s point) {
    holm_resize(world, WIDTH, HEIGHT);
    vec2s pixel = project(world, point);
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = pixel.x, .y = pixel.y});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = pixel.x, .y = pixel.y});
}

static void hold(HolmWorld *world, HolmKey key, double seconds) {
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = key});
    simulate(world, seconds);
    holm_input(world, &(HolmInput){.type = HOLM_KEY_UP, .key = key});
}

static bool is_open(const HolmWorld *world) {
    return holm_opened(world).topic == HOLM_OWNER;
}

static int count_perches(const HolmWorld *world, HolmPerchType type, vec3s *last) {
    const HolmPerch *perches;
    int count = holm_perches(world, &perches), found = 0;
    for (int i = 0; i < count; i++)
        if (perches[i].type == type) found++, *last = perches[i].at;
    return found;
}

static bool has_chime_under(const HolmWorld *world, vec3s hook) {
    HolmHit hit;
    return holm_cast(world, (float[]){hook.x, hook.y - 0.6f, hook.z + 1}, (float[]){0, 0, -1}, &hit) &&
           hit.distance < 1 && !strcmp(hit.part, "chime");
}

// ---- The board

static void a_click_opens_the_owner_and_a_stir_gives_the_camera_back(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BOARD OWNER);
    click(world, holm_v3(0.5f, 1.5f, 0));
    simulate(world, 3);
    assert_true(is_open(world));
    assert_between(holm_viewer(world)->eye.z, 3, 5.5);
    holm_input(world, &(HolmInput){.type = HOLM_WHEEL, .notches = 1});
    simulate(world, 3);
    assert_false(is_open(world));
    assert_between(holm_viewer(world)->eye.z, 8, 12);
}

static void it_follows_the_host_at_any_turn_and_scale_even_when_paused(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT FACING_NORTH OWNER "noticeboard: { at: [5, 2], turn: 90, scale: 2 }");
    holm_pause(world, true);
    holm_open(world, HOLM_OWNER, 0);
    for (int frame = 0; frame < 30; frame++) holm_advance(world, frame / 10.0, NULL);
    assert_between(holm_viewer(world)->eye.x, 5 - 11, 5 - 6);
    assert_near(holm_viewer(world)->eye.z, 2, 0.1);
}

static void it_opens_once_for_a_walker_who_stops_before_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BOARD OWNER "walker: { at: [0, 5], turn: 180 }");
    for (int visit = 0; visit < 2; visit++) {
        simulate(world, 1);
        assert_false(is_open(world));
        hold(world, HOLM_KEY_AHEAD, 5);
        assert_between(holm_walker(world)->at.z, 0.2, 1.2);
        assert_false(is_open(world));
        simulate(world, 1);
        assert_true(is_open(world));
        holm_open(world, HOLM_NOTHING, 0);
        simulate(world, 2);
        assert_false(is_open(world));
        hold(world, HOLM_KEY_BACK, 2.5);
    }
}

static void it_leaves_the_camera_and_other_topics_alone(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(BOARD "projects: [{ title: A }]");
    click(world, holm_v3(0, 1.5f, 0));
    simulate(world, 2);
    assert_near(holm_viewer(world)->eye.z, 9, 0.01);
    holm_open(world, HOLM_PROJECT, 0);
    hold(world, HOLM_KEY_LEFT, 0.2);
    assert_int_equal(holm_opened(world).topic, HOLM_PROJECT);
}

static void both_fit_their_budget(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_of(FLAT FACING_NORTH OWNER "lantern: {}");
    g_autoptr(HolmWorld) world = world_of(BOARD OWNER "lantern: {}\nchime: {}");
    g_autofree Shot *without = shoot(bare), *with = shoot(world);
    assert_between(with->counts.triangles - without->counts.triangles, 5000, 18000); // With their shadows.
    assert_int_equal(with->counts.draws, without->counts.draws + 1);
}

// ---- The chime

static void the_chime_follows_the_hook_unless_it_is_placed_elsewhere(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CHIME "noticeboard: { at: [9, 3] }");
    vec3s roost = {0}, hook = {0};
    assert_int_equal(count_perches(world, HOLM_ROOST, &roost), 3);
    assert_between(roost.y - holm_ground_height(world, 9, 3), 3.3, 3.6);
    set(world, "noticeboard.at", "-9,3");
    assert_int_equal(count_perches(world, HOLM_HOOK, &hook), 1);
    assert_true(has_chime_under(world, hook));
    set(world, "chime.at", "%g,%g", hook.x + 1, hook.z);
    assert_true(has_chime_under(world, hook));
    set(world, "chime.at", "4,4");
    assert_false(has_chime_under(world, hook));
    assert_true(has_chime_under(world, holm_v3(4.7f, hook.y, 4)));
}

static void still_air_is_silent_until_a_click_and_then_again(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CHIME "wind: { strength: 0 }");
    simulate(world, 20);
    assert_near(number(world, "chime.strikes"), 0, 0);
    click(world, holm_v3(0.7f, 1.8f, 0));
    simulate(world, 6);
    float strikes = number(world, "chime.strikes");
    assert_between(strikes, 3, 30);
    simulate(world, 20);
    assert_near(number(world, "chime.strikes"), strikes, 0);
}

static void strikes_bunch_in_gusts_and_each_is_a_tubes_note(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CHIME "wind: { gust_every: 8 }");
    int notes = 0, in_gusts = 0, gusty_frames = 0, frames = 120 * 30;
    unsigned degrees = 0;
    float since_gust = INFINITY;
    for (int frame = 0; frame < frames; frame++) {
        HolmHeard heard;
        simulate(world, 1.0 / 30);
        holm_listen(world, &heard);
        since_gust = holm_gust_at(world, holm_v2(0, 0)) > 0.2f ? 0 : since_gust + 1.0f / 30;
        gusty_frames += since_gust < 1.5f;
        for (int i = 0; i < heard.event_count; i++) {
            if (heard.events[i].sound != HOLM_SOUND_CHIME) continue;
            notes++, in_gusts += since_gust < 1.5f;
            degrees |= 1u << (int)heard.events[i].pitch;
        }
    }
    assert_near(number(world, "chime.strikes"), notes, 0);
    assert_int_equal(degrees, 0x1f);
    assert_between((double)gusty_frames / frames, 0.05, 0.3);
    assert_between((double)in_gusts / notes, 0.7, 1);
}

static void any_frame_rate_strikes_about_as_often_in_a_breeze_or_a_gale(void **state) {
    (void)state;
    static const int rates[] = {60, 4, 30, 144};
    for (int strength = 1; strength <= 2; strength++) {
        float strikes[HOLM_COUNT(rates)];
        for (int i = 0; i < HOLM_COUNT(rates); i++) {
            g_autoptr(HolmWorld) world = world_of(CHIME "wind: { strength: %d }", strength);
            for (int frame = 0; frame <= 120 * rates[i]; frame++) holm_advance(world, (double)frame / rates[i], NULL);
            strikes[i] = number(world, "chime.strikes");
            assert_between(strikes[i], 30, 900);
            assert_near(strikes[i] / strikes[0], 1, 0.15);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_opens_the_owner_and_a_stir_gives_the_camera_back),
        cmocka_unit_test(it_follows_the_host_at_any_turn_and_scale_even_when_paused),
        cmocka_unit_test(it_opens_once_for_a_walker_who_stops_before_it),
        cmocka_unit_test(it_leaves_the_camera_and_other_topics_alone),
        cmocka_unit_test(both_fit_their_budget),
        cmocka_unit_test(the_chime_follows_the_hook_unless_it_is_placed_elsewhere),
        cmocka_unit_test(still_air_is_silent_until_a_click_and_then_again),
        cmocka_unit_test(strikes_bunch_in_gusts_and_each_is_a_tubes_note),
        cmocka_unit_test(any_frame_rate_strikes_about_as_often_in_a_breeze_or_a_gale),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
