// Palms: their springs, the hands that pull them, and their coconuts.
#include "support.h"

#define STILL "wind: { strength: 0 }\nground: { radius: 20 }\n"
#define ONE_PALM "palm: { at: [0, 0] }\n"

static vec3s point(const HolmWorld *world, const char *path) {
    HolmValue value;
    assert_non_null(holm_get(world, path, &value, NULL));
    return holm_v3(value.numbers[0], value.numbers[1], value.numbers[2]);
}

static void pull_and_let_go(HolmWorld *world, float x, float z) {
    set(world, "palm.pull", "%g,%g", x, z);
    simulate(world, 0.5);
    set(world, "palm.pull", "0,0");
}

// The palm's own kind under another name, which notes its state so that a test can hand it grips.
static HolmKind watched;
static const HolmKind *palm_kind_itself;
static void *palm_state;

static void step_and_note(void *self, HolmWorld *world, float dt) {
    palm_state = self;
    palm_kind_itself->step(self, world, dt);
}

static HolmWorld *watched_world(const char *places) {
    HolmLoaded *loaded = load_text(STILL, strlen(STILL));
    for (int i = 0; i < loaded->recipe->kinds.count; i++)
        if (!strcmp(loaded->recipe->kinds.items[i]->name, "palm")) palm_kind_itself = loaded->recipe->kinds.items[i];
    watched = *palm_kind_itself;
    watched.name = "watched";
    watched.step = step_and_note;
    assert_true(holm_recipe_add_kind(loaded->recipe, &watched, NULL));
    assert_true(holm_recipe_add_part(loaded->recipe, "palm", "watched", NULL));
    assert_true(holm_recipe_set(loaded->recipe, "palm.at", places, NULL));
    HolmWorld *world = holm_world_new(loaded->recipe, NULL, NULL);
    holm_loaded_free(loaded);
    simulate(world, 0.1);
    return world;
}

static HolmGrip grip_toward(const HolmWorld *world, vec3s eye, vec3s target) {
    HolmGrip grip = {.origin = eye, .direction = glms_vec3_normalize(glms_vec3_sub(target, eye))};
    HolmHit hit;
    assert_true(holm_cast(world, eye.raw, grip.direction.raw, &hit));
    assert_string_equal(hit.part, "palm");
    grip.taken_at = holm_v3(hit.at[0], hit.at[1], hit.at[2]);
    return grip;
}

static void drag_to(HolmWorld *world, HolmGrip *grip, vec3s target) {
    grip->direction = glms_vec3_normalize(glms_vec3_sub(target, grip->origin));
    watched.drag(palm_state, world, grip);
    simulate(world, 0.3);
}

static void it_whips_through_rest_and_settles_after_any_pull(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL ONE_PALM);
    vec3s rest = point(world, "palm.crown");
    HolmRandom random = {5};
    for (int i = 0; i < 24; i++) {
        vec3s way = holm_direction(holm_random(&random, 0, 360), 0);
        vec3s pull = glms_vec3_scale(way, holm_random(&random, 1, i % 2 ? 4 : 400));
        pull_and_let_go(world, pull.x, pull.z);
        float held = number(world, "palm.lean"), overshoot = 0;
        assert_between(held, 0.9, 6);
        for (int frame = 0; frame < 60; frame++) {
            simulate(world, 1.0 / 60);
            overshoot = holm_max(overshoot, -glms_vec3_dot(glms_vec3_sub(point(world, "palm.crown"), rest), way));
        }
        assert_between(overshoot / held, 0.3, 0.8);
        simulate(world, 6);
        assert_near(number(world, "palm.lean"), 0, 0.005);
    }
}

static void pull_moves_the_crown_that_far_in_every_direction(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL ONE_PALM);
    vec3s rest = point(world, "palm.crown");
    for (int bearing = 0; bearing < 360; bearing += 30) {
        vec2s pull = glms_vec2_scale(holm_xz(holm_direction((float)bearing, 0)), 2);
        set(world, "palm.pull", "%g,%g", pull.x, pull.y);
        simulate(world, 0.5);
        assert_near(glms_vec2_distance(holm_xz(glms_vec3_sub(point(world, "palm.crown"), rest)), pull), 0, 0.12);
        assert_near(number(world, "palm.lean"), 2, 0.2);
    }
}

static void the_crown_stays_under_the_pointer_up_and_down_too(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = watched_world("0,0");
    vec3s rest = point(world, "palm.crown");
    for (int bearing = 0; bearing < 360; bearing += 72) {
        vec3s back = holm_direction((float)bearing, 15), right = holm_direction((float)bearing + 90, 0);
        HolmGrip grip = grip_toward(world, holm_along(rest, back, 20), rest);
        for (int i = 0; i < 12; i++) {
            float angle = HOLM_TAU * (float)i / 12;
            vec3s aside = holm_along(rest, right, 2 * holm_cos(angle));
            drag_to(world, &grip, holm_along(aside, holm_v3(0, 1, 0), 1.2f * holm_sin(angle)));
            vec3s to_crown = glms_vec3_sub(point(world, "palm.crown"), grip.origin);
            assert_near(glms_vec3_norm(glms_vec3_cross(to_crown, grip.direction)), 0, 0.02);
        }
        drag_to(world, &grip, holm_along(rest, right, 500));
        assert_between(number(world, "palm.lean"), 3, 6.5);
        grip.let_go = true;
        drag_to(world, &grip, rest);
        simulate(world, 7);
        assert_near(number(world, "palm.lean"), 0, 0.005);
    }
}

static void taking_hold_anywhere_makes_no_jump_and_takes_the_palm_that_was_hit(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = watched_world("0,0,12,0");
    vec3s first = point(world, "palm.crown"), eye = holm_v3(6, 5, 25);
    vec3s targets[] = {holm_along(first, holm_v3(1, 0.6f, 0), 1.4f), holm_on_ground(world, holm_v2(12, 0))};
    targets[1].y += 0.5f;
    for (int i = 0; i < 2; i++) {
        HolmGrip grip = grip_toward(world, eye, targets[i]);
        drag_to(world, &grip, targets[i]);
        assert_near(number(world, "palm.lean"), 0, 0.01);
        assert_near(point(world, "palm.crown").x, 12 * i, 4);
        drag_to(world, &grip, holm_along(targets[i], holm_v3(1, 0, 0), 0.5f));
        assert_between(number(world, "palm.lean"), 0.3, 4);
        grip.let_go = true;
        drag_to(world, &grip, targets[i]);
    }
}

// The middle of the red pixels in a row.
static float trunk_column(const Shot *shot, int row) {
    float sum = 0, count = 0;
    for (int x = 0; x < WIDTH; x++)
        if (shot->pixels[row][x][0] > 2 * shot->pixels[row][x][1] + 20) sum += (float)x, count++;
    assert_true(count > 0);
    return sum / count;
}

static void the_bend_spreads_along_the_trunk(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(STILL "camera: { eye: [0, 4, 16], target: [0, 4, 0], fov: 35 }\n"
                       "palm: { at: [0, 0], curve: 0, frond_length: 0.5, trunk_color: '#f00', ring_color: '#f00' }");
    set(world, "palm.pull", "3,0");
    simulate(world, 1);
    g_autofree Shot *shot = shoot(world);
    vec3s foot = holm_on_ground(world, holm_v2(0, 0));
    float columns[5];
    for (int i = 0; i < 5; i++)
        columns[i] = trunk_column(shot, (int)project(world, holm_v3(0, foot.y + 0.5f + 1.2f * (float)i, 0)).y);
    // Each stretch turns a little farther than the last, where a hinge would turn once and then run straight.
    for (int i = 2; i < 5; i++) assert_between(columns[i] - 2 * columns[i - 1] + columns[i - 2], 0.8, 5);
}

static void neighbours_sway_out_of_step_and_both_answer_the_gust(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(ONE_PALM "twin: { kind: palm, at: [0, 0] }");
    float most_apart = 0, in_gust = 0, in_lull = INFINITY;
    for (int i = 0; i < 300; i++) {
        simulate(world, 0.1);
        float lean = number(world, "palm.lean"), twin = number(world, "twin.lean");
        float gust = holm_gust_at(world, holm_v2(0, 0));
        if (gust == 0) most_apart = holm_max(most_apart, fabsf(lean - twin));
        if (gust == 0 && i > 10) in_lull = holm_min(in_lull, holm_max(lean, twin));
        if (gust > 0.5f) in_gust = holm_max(in_gust, holm_min(lean, twin));
    }
    assert_between(most_apart, 0.06, 0.4);
    assert_between(in_gust - in_lull, 0.17, 0.6);
}

static void it_moves_alike_at_any_frame_rate_and_smoothly_after_thirty_days(void **state) {
    (void)state;
    static const int rates[] = {60, 24, 144};
    vec3s crowns[3][12];
    for (int i = 0; i < 3; i++) {
        g_autoptr(HolmWorld) world = world_of(ONE_PALM "clock: { elapsed: 2592000 }");
        pull_and_let_go(world, 3, 1);
        for (int quarter = 0; quarter < 12; quarter++) {
            for (int frame = 0; frame < rates[i] / 4; frame++) simulate(world, 1.0 / rates[i]);
            crowns[i][quarter] = point(world, "palm.crown");
            assert_near(glms_vec3_distance(crowns[i][quarter], crowns[0][quarter]), 0, 0.005);
        }
        simulate(world, 6);
        for (int frame = 0; frame < 60; frame++) {
            vec3s before = point(world, "palm.crown");
            simulate(world, 1.0 / 60);
            assert_between(glms_vec3_distance(before, point(world, "palm.crown")), 1e-6, 0.02);
        }
    }
}

static void a_hard_shake_drops_a_coconut_that_regrows_and_a_gentle_one_does_not(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "palm: { at: [0, 0], coconuts: 1, regrow: 12 }");
    pull_and_let_go(world, 0.7f, 0);
    simulate(world, 4);
    assert_near(number(world, "palm.fallen"), 0, 0);
    for (int round = 0; round < 2; round++) {
        pull_and_let_go(world, 0, 2);
        assert_near(number(world, "palm.fallen"), 0, 0);
        simulate(world, 10);
        assert_near(number(world, "palm.fallen"), 1, 0);
        vec3s coconut = point(world, "palm.coconut");
        assert_between(coconut.y - holm_ground_height(world, coconut.x, coconut.z), 0.2, 0.3);
        simulate(world, 9);
        assert_near(number(world, "palm.fallen"), 0, 0);
    }
}

static void a_coconut_rolls_to_the_sea_and_drifts_on_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("ground: { radius: 30 }\nsea: { level: 2 }\n"
                                          "hill: { at: [0, 0], radius: 20, height: 16 }\n"
                                          "palm: { at: [2, 0], coconuts: 1, curve: 0.1 }");
    pull_and_let_go(world, -2, 0);
    simulate(world, 2);
    vec3s landed = point(world, "palm.coconut");
    assert_true(holm_water_height(world, landed.x, landed.z) == -INFINITY);
    assert_near(number(world, "palm.floating"), 0, 0);
    simulate(world, 12);
    vec3s afloat = point(world, "palm.coconut");
    assert_near(number(world, "palm.floating"), 1, 0);
    assert_near(afloat.y, holm_water_height(world, afloat.x, afloat.z), 0.12);
    simulate(world, 10);
    assert_between(glms_vec3_distance(afloat, point(world, "palm.coconut")), 0.5, 8);
}

static void it_invites_a_shake_after_the_cameras_hint_until_it_is_tapped(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL ONE_PALM "camera: { eye: [0, 5, 25], target: [0, 5, 0] }");
    simulate(world, 10);
    assert_null(strstr(holm_hint(world), "palm"));
    simulate(world, 11);
    assert_non_null(strstr(holm_hint(world), "palm"));
    set(world, "palm.hint", "false");
    assert_null(holm_hint(world));
    set(world, "palm.hint", "true");
    assert_non_null(holm_hint(world));

    vec2s crown = project(world, point(world, "palm.crown"));
    holm_input(world, &(HolmInput){.type = HOLM_PRESS, .x = crown.x, .y = crown.y, .touch = true});
    holm_input(world, &(HolmInput){.type = HOLM_RELEASE, .x = crown.x, .y = crown.y, .touch = true});
    simulate(world, 0.2);
    assert_between(number(world, "palm.lean"), 0.25, 1);
    assert_null(holm_hint(world));
    simulate(world, 3);
    assert_near(number(world, "palm.fallen"), 0, 0);
}

static void left_to_themselves_a_few_stand_in_any_world(void **state) {
    (void)state;
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(HolmWorld) world = world_of("%sseed: %d\npalm: {}", seed % 2 ? "from: toon\n" : "", seed);
        assert_between(number(world, "palm.standing"), 3, 36);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_whips_through_rest_and_settles_after_any_pull),
        cmocka_unit_test(pull_moves_the_crown_that_far_in_every_direction),
        cmocka_unit_test(the_crown_stays_under_the_pointer_up_and_down_too),
        cmocka_unit_test(taking_hold_anywhere_makes_no_jump_and_takes_the_palm_that_was_hit),
        cmocka_unit_test(the_bend_spreads_along_the_trunk),
        cmocka_unit_test(neighbours_sway_out_of_step_and_both_answer_the_gust),
        cmocka_unit_test(it_moves_alike_at_any_frame_rate_and_smoothly_after_thirty_days),
        cmocka_unit_test(a_hard_shake_drops_a_coconut_that_regrows_and_a_gentle_one_does_not),
        cmocka_unit_test(a_coconut_rolls_to_the_sea_and_drifts_on_it),
        cmocka_unit_test(it_invites_a_shake_after_the_cameras_hint_until_it_is_tapped),
        cmocka_unit_test(left_to_themselves_a_few_stand_in_any_world),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
