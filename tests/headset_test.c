// A visitor in a headset, with no browser: where they start, how they get about, what they touch, and what they see.
#include "support.h"

#include <GLES3/gl3.h>
#include <cglm/struct.h>

// Level ground, with a camera that looks north at the origin.
#define FLAT                                                                                                           \
    "ground: { roll: 0, far_roll: 0, radius: 40 }\nwind: { strength: 0 }\nclock: { day_length: 0 }\n"                  \
    "camera: { eye: [0, 2, 10], target: [0, 2, 0] }\n"

static HolmTracking room;
static HolmController *const left = &room.hands[0], *const right = &room.hands[1];

// Turned so many degrees to the right and upward.
static void pose(float matrix[16], vec3s at, float yaw, float pitch) {
    mat4s turned = glms_rotate_x(glms_rotate_y(glms_translate_make(at), -yaw * HOLM_DEGREE), pitch * HOLM_DEGREE);
    memcpy(matrix, turned.raw, sizeof turned.raw);
}

static void hold(HolmController *hand, vec3s at, float yaw, float pitch) {
    pose(hand->ray, at, yaw, pitch);
    memcpy(hand->grip, at.raw, sizeof hand->grip);
}

static void track(HolmWorld *world, int frames) {
    for (int i = 0; i < frames; i++) {
        holm_headset_track(world, &room);
        simulate(world, 1 / 72.0);
    }
}

// They stand off the middle of their room, as people do.
static HolmWorld *worn(HolmWorld *world) {
    room = (HolmTracking){0};
    pose(room.head, holm_v3(0.5f, 1.7f, 0.3f), 0, 0);
    *left = *right = (HolmController){.tracked = true, .has_grip = true, .has_stick = true};
    hold(left, holm_v3(0.3f, 1.3f, -0.1f), 0, 0);
    hold(right, holm_v3(0.7f, 1.3f, 0), 0, 0);
    assert_true(holm_headset_enter(world, NULL));
    track(world, 1);
    return world;
}

static vec3s head(const HolmWorld *world) {
    return holm_v3(number(world, "camera.x"), number(world, "camera.y"), number(world, "camera.z"));
}

static void push(HolmWorld *world, float x, float y) {
    memcpy(right->stick, (float[]){x, y}, sizeof right->stick);
    track(world, 2);
}

static void press(HolmWorld *world, bool pressed) {
    right->pressed = pressed;
    track(world, 2);
}

// Returns how far the head went.
static float leap(HolmWorld *world, float yaw, float pitch) {
    vec3s from = head(world);
    hold(right, holm_v3(0.5f, 1.3f, 0), yaw, pitch);
    push(world, 0, 1);
    push(world, 0, 0);
    return glms_vec3_distance(from, head(world));
}

// For a room that has not been turned.
static void point_at(HolmWorld *world, vec3s at) {
    vec3s way = glms_vec3_normalize(glms_vec3_sub(at, holm_wearer(world)->hands[1].ray.at));
    hold(right, holm_v3(right->grip[0], right->grip[1], right->grip[2]), atan2f(way.x, -way.z) / HOLM_DEGREE,
         asinf(way.y) / HOLM_DEGREE);
    track(world, 2);
}

static void they_start_at_true_scale_where_the_world_says(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("camera: { eye: [0, 9, 0], target: [9, 0, 0], stand: [7, -3] }");
    worn(world);
    assert_near(glms_vec3_distance(head(world), holm_v3(7, holm_ground_height(world, 7, -3) + 1.7f, -3)), 0, 1e-3);
    assert_near(number(world, "headset.facing"), 90, 0.01);
    pose(room.head, holm_v3(0.5f, 1.7f, -0.7f), 0, 0);
    track(world, 1);
    assert_near(head(world).x, 8, 1e-3);                  // A metre forward in the room is a metre east.
    assert_between(holm_viewer(world)->target.x, 10, 30); // Where gusts aim.

    holm_headset_leave(world);
    set(world, "camera.stand", "7,-3,7,20");
    assert_true(holm_headset_enter(world, NULL));
    pose(room.head, holm_v3(0, 1.7f, 0), 65, -80); // However they happen to be turned.
    track(world, 1);
    assert_near(fabsf(number(world, "headset.facing")), 180, 0.01);
}

static void with_no_place_given_they_start_clear_of_what_the_camera_looks_at(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "post: { size: [4, 3, 4] }"));
    assert_between(glms_vec2_norm(holm_xz(head(world))), 4.2, 5);
    assert_near(number(world, "headset.facing"), 0, 0.01);
}

static void a_stick_turns_once_for_each_flick_about_the_head(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "headset: { snap: 45 }"));
    vec3s before = head(world);
    push(world, 1, 0.2f);
    push(world, 0.5f, 0);
    push(world, 1, 0);
    assert_near(number(world, "headset.facing"), 45, 0.01);
    for (int i = 0; i < 4; i++) push(world, (float)(i % 2) * -1, 0);
    assert_near(number(world, "headset.facing"), -45, 0.01);
    assert_near(glms_vec3_distance(before, head(world)), 0, 1e-4);
}

static void letting_go_of_a_stick_lands_the_head_over_the_end_of_its_arc(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "hill: { at: [0, -20], radius: 16, height: 2 }"));
    holm_pause(world, true);
    hold(right, holm_v3(0.7f, 1.3f, 0), 0, 45);
    push(world, 0, 1);
    vec3s end = holm_wearer(world)->leap.arc[HOLM_ARC_POINTS - 1];
    assert_near(head(world).z, 0, 1e-4);
    assert_near(end.z, -16, 1);
    assert_between(end.y, 1, 3);
    hold(right, holm_v3(0.7f, 1.3f, 0), 30, 0); // Letting go jogs the hand.
    push(world, 0, 0);
    assert_near(glms_vec3_distance(head(world), holm_v3(end.x, end.y + 1.7f, end.z)), 0, 0.01);

    vec3s landed = head(world);
    push(world, 0, 1);
    right->tracked = false;
    push(world, 0, 0);
    right->tracked = true;
    track(world, 2);
    assert_near(glms_vec3_distance(head(world), landed), 0, 0.01);
}

static void no_leap_lands_on_a_steep_in_an_obstacle_or_beyond_the_land(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "post: { at: [7, 0], size: [3, 3, 3] }\n"
                                                    "hill: { at: [-10, 0], radius: 6, height: 9 }"));
    assert_near(leap(world, 90, 0), 0, 1e-4);
    assert_near(leap(world, 90, -4), 0, 1e-4); // Just short of it, but with no room to stand.
    assert_near(leap(world, -90, 10), 0, 1e-4);
    assert_between(leap(world, 0, 45), 15, 19);
    assert_between(leap(world, 0, 45), 15, 19);
    assert_near(leap(world, 0, 45), 0, 1e-4);
}

static void on_an_island_they_start_dry_and_never_leap_into_the_sea_or_a_cliff(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        g_autoptr(HolmWorld) world = worn(world_of("from: toon\nseed: %d\ncamera: { stand: [0, 44] }", seed));
        int landings = 0, wet_aims = 0;
        for (int i = 0; i < 150; i++) {
            vec3s at = head(world);
            assert_true(holm_water_height(world, at.x, at.z) == -INFINITY);
            for (int k = 0; k < 8; k++) {
                vec3s beside = holm_along(at, holm_direction(45 * (float)k, 0), 0.3f);
                assert_near(at.y - holm_ground_height(world, beside.x, beside.z), 1.7, 0.25);
            }
            landings += leap(world, 137.5f * (float)i, (float)(i % 7) * 10 - 20) > 0.5f;
            vec3s aim = holm_wearer(world)->leap.arc[HOLM_ARC_POINTS - 1];
            wet_aims += holm_water_height(world, aim.x, aim.z) > -INFINITY;
        }
        assert_between(landings, 10, 140);
        assert_between(wet_aims, 10, 140);
    }
}

static void a_wall_stops_the_head_and_a_brink_does_not_drop_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "cliff: { at: [0, -12], height: 6 }"));
    for (int on_top = 0; on_top < 2; on_top++) {
        float level = head(world).y;
        for (int i = 0; i < 240; i++) {
            pose(room.head, holm_v3(0.5f, 1.7f, 0.3f - 0.05f * (float)i), 0, 0);
            track(world, 1);
        }
        assert_near(head(world).y, level, 0.5);
        assert_near(holm_ground_height(world, head(world).x, head(world).z), 0, 0.5);
        holm_headset_leave(world);
        set(world, "camera.stand", "0,-12");
        assert_between(head(worn(world)).y, 7, 9);
    }
}

static void with_no_stick_a_pinch_gets_about(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT));
    press(world, true);
    press(world, false);
    assert_near(head(world).z, 0, 1e-4); // With a stick, the trigger is only a click.
    right->has_stick = false;
    press(world, true);
    assert_near(head(world).z, 0, 1e-4);
    press(world, false);
    assert_between(head(world).z, -8, -5);
}

static void the_head_stays_above_ground_whatever_the_tracker_says(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "hill: { at: [0, -9], radius: 6, height: 9 }"));
    for (int i = 0; i < 150; i++) {
        pose(room.head, holm_v3(0.5f, i % 2 ? 1.7f : -0.5f, -0.1f * (float)i), 0, 0);
        if (i % 7 == 0) room.head[i % 3 + 12] = right->ray[i % 16] = right->stick[0] = NAN;
        track(world, 1);
        vec3s at = head(world);
        assert_between(at.y - holm_ground_height(world, at.x, at.z), 0.2, 20);
    }

    // Nor does the land close over them when it is grown again.
    pose(room.head, holm_v3(0, 1.7f, 10), 0, 0);
    track(world, 1);
    set(world, "hill.radius", "60");
    track(world, 1);
    assert_near(head(world).y - holm_ground_height(world, head(world).x, head(world).z), 1.7, 0.01);

    vec3s before = head(world);
    pose(room.head, holm_v3(0, 1.7f, 0), 0, 0);
    room.recentred = true;
    track(world, 1);
    assert_near(glms_vec3_distance(before, head(world)), 0, 0.01);
}

static void a_trigger_does_what_a_click_does(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT "lantern: { at: [4, -1] }"));
    right->has_stick = false;
    point_at(world, holm_along(holm_on_ground(world, holm_v2(4, -1)), holm_v3(0, 1, 0), 1.5f));
    HolmHit hit;
    assert_false(holm_take_click(world, &hit));
    press(world, true);
    assert_true(holm_take_click(world, &hit));
    assert_string_equal(hit.part, "lantern");
    track(world, 20);
    assert_false(holm_take_click(world, &hit));
    assert_between(number(world, "lantern.swing"), 5, 36);
    press(world, false);
    assert_near(head(world).x, 0, 1e-4);
}

static void the_other_hand_works_the_sliders_on_a_wrist_that_is_looked_at(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of(FLAT));
    const HolmWrist *wrist = holm_wrist(world);
    leap(world, 0, 0);
    track(world, 20);
    assert_false(wrist->open);
    hold(left, holm_v3(0.5f, 1.5f, -0.2f), 0, -20); // Pointing at something is not reading it.
    track(world, 20);
    assert_false(wrist->open);
    hold(left, holm_v3(0.5f, 1.5f, -0.2f), 80, 0);
    hold(right, holm_v3(0.6f, 1.5f, 0.2f), 60, 0);
    track(world, 20);
    assert_true(wrist->open);

    unsigned revision = wrist->revision;
    track(world, 5);
    assert_int_equal(wrist->revision, revision);
    assert_between(wrist->count, 6, HOLM_MAX_SLIDERS);
    for (const HolmSlider *slider = wrist->sliders; slider < wrist->sliders + wrist->count; slider++) {
        HolmValue value;
        float low, high;
        holm_dial_range(holm_get(world, slider->path, &value, NULL), &low, &high);
        point_at(world, holm_wrist_point(world, slider->x, slider->y));
        assert_near(number(world, slider->path), value.numbers[0], 0);
        press(world, true);
        assert_near(number(world, slider->path), low, 1e-4);
        point_at(world, holm_wrist_point(world, slider->x + slider->length + 90, slider->y + 100));
        assert_near(number(world, slider->path), high, 0.09);
        assert_near(slider->share, 1, 1e-4);
        press(world, false);
    }
    assert_string_equal(wrist->sliders[0].reading, "23:55");
    assert_string_equal(wrist->sliders[1].reading, "3");
    assert_false(holm_take_click(world, &(HolmHit){0}));
    set(world, "headset.sliders", "off");
    track(world, 1);
    assert_false(wrist->open);
}

static void leaving_finds_the_picture_the_camera_and_the_tier_as_they_were(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(FLAT "lantern: {}\nlook: { ink: 2 }");
    holm_pause(world, true);
    g_autofree Shot *before = shoot(world);
    HolmQuality quality = holm_quality(world);
    leap(worn(world), 40, 0);
    assert_null(holm_hint(world));
    assert_int_equal(holm_headset_tier(world), HOLM_MEDIUM);
    holm_input(world, &(HolmInput){.type = HOLM_KEY_DOWN, .key = HOLM_KEY_LEFT});
    holm_headset_leave(world);
    simulate(world, 1);
    g_autofree Shot *after = shoot(world);
    assert_near(share_changed(before, after, 0), 0, 0);
    assert_int_equal(after->counts.triangles, before->counts.triangles);

    holm_pause(worn(world), false);
    for (int i = 0; i < 60; i++) holm_advance(world, i * 0.2, NULL);
    holm_headset_leave(world);
    assert_int_equal(holm_quality(world).tier, quality.tier);
    assert_near(holm_quality(world).scale, quality.scale, 0);
}

// Lenses as lopsided as a real headset's.
static HolmEye eye_of(const HolmWorld *world, int side) {
    float matrix[16], projection[16], out = side ? 0.03f : -0.03f;
    pose(matrix, holm_v3(0.5f + out, 1.7f, 0.3f), 0, 0);
    mat4s lens = glms_frustum(out - 0.1f, out + 0.1f, -0.07f, 0.05f, 0.1f, 4000);
    memcpy(projection, lens.raw, sizeof projection);
    return (HolmEye){holm_headset_view(world, matrix, projection), side * WIDTH, 0, WIDTH, HEIGHT};
}

static void each_eye_sees_what_a_single_view_from_there_does(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = worn(world_of("from: meadow\npage: { quality: medium }\ncamera: { stand: [1.5, 6] }"));
    hold(right, holm_v3(0.6f, 1.6f, -0.1f), -10, 10);
    push(world, 0, 1);
    HolmEye eyes[] = {eye_of(world, 0), eye_of(world, 1)};
    g_autofree Shot *left_alone = shoot_with(world, &eyes[0].view, false);
    g_autofree Shot *right_alone = shoot_with(world, &eyes[1].view, false);
    g_autofree Shot *seen = g_new(Shot, 1);

    GLuint framebuffer, store;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &store);
    glBindRenderbuffer(GL_RENDERBUFFER, store);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 2 * WIDTH, HEIGHT);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, store);
    HolmPainter *painter = holm_painter_new(NULL);
    holm_draw_eyes(painter, world, eyes, &(HolmTarget){framebuffer, 2 * WIDTH, HEIGHT, HOLM_MEDIUM, .aside = true});
    for (int side = 0; side < 2; side++) {
        for (int y = 0; y < HEIGHT; y++)
            glReadPixels(side * WIDTH, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, seen->pixels[y]);
        assert_between(share_changed(seen, side ? right_alone : left_alone, 24), 0, 0.01);
        assert_between(share_changed(seen, side ? left_alone : right_alone, 24), 0.3, 1);
    }
    holm_painter_free(painter);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_start_at_true_scale_where_the_world_says),
        cmocka_unit_test(with_no_place_given_they_start_clear_of_what_the_camera_looks_at),
        cmocka_unit_test(a_stick_turns_once_for_each_flick_about_the_head),
        cmocka_unit_test(letting_go_of_a_stick_lands_the_head_over_the_end_of_its_arc),
        cmocka_unit_test(no_leap_lands_on_a_steep_in_an_obstacle_or_beyond_the_land),
        cmocka_unit_test(on_an_island_they_start_dry_and_never_leap_into_the_sea_or_a_cliff),
        cmocka_unit_test(a_wall_stops_the_head_and_a_brink_does_not_drop_it),
        cmocka_unit_test(with_no_stick_a_pinch_gets_about),
        cmocka_unit_test(the_head_stays_above_ground_whatever_the_tracker_says),
        cmocka_unit_test(a_trigger_does_what_a_click_does),
        cmocka_unit_test(the_other_hand_works_the_sliders_on_a_wrist_that_is_looked_at),
        cmocka_unit_test(leaving_finds_the_picture_the_camera_and_the_tier_as_they_were),
        cmocka_unit_test(each_eye_sees_what_a_single_view_from_there_does),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
