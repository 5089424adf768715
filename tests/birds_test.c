// Birds: their day, their shelter, their nests, and the wood that those hang from.
#include "support.h"

#define CLOCK(hour) "clock: { hour: " #hour ", day_length: 0 }\n"
#define BARE "ground: { radius: 30 }\nbirds: {}\n"
#define GARDEN BARE "feeder: { at: [2, 2] }\ntrees: { species: oak, at: [[-6, -6], [9, -9]] }\n"

enum { BIRDS = 5 };

static vec3s first_bird(const HolmWorld *world) {
    return holm_v3(number(world, "birds.x"), number(world, "birds.y"), number(world, "birds.z"));
}

static void they_sleep_at_night_and_wake_one_by_one(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CLOCK(12) GARDEN);
    simulate(world, 5);
    assert_near(number(world, "birds.awake"), BIRDS, 0);
    set(world, "clock.hour", "23");
    simulate(world, 20);
    assert_near(number(world, "birds.awake") + number(world, "birds.flying"), 0, 0);
    assert_between(first_bird(world).y - holm_ground_height(world, -6, -6), 1.5, 9);
    set(world, "clock.hour", "8");
    for (int i = 0; i < 30; i++) {
        float before = number(world, "birds.awake");
        simulate(world, 0.5);
        assert_between(number(world, "birds.awake") - before, 0, 1);
    }
    assert_near(number(world, "birds.awake"), BIRDS, 0);
}

static void they_shelter_in_rain_and_come_out(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CLOCK(12) GARDEN);
    simulate(world, 5);
    set(world, "weather.rain", "1");
    simulate(world, 1);
    assert_between(number(world, "birds.sheltering"), 0, 2);
    simulate(world, 20);
    assert_near(number(world, "birds.sheltering"), BIRDS, 0);
    assert_near(number(world, "birds.awake"), BIRDS, 0);
    vec3s shelter = first_bird(world);
    set(world, "weather.rain", "0");
    simulate(world, 3);
    assert_between(glms_vec3_distance(first_bird(world), shelter), 1, 30);
    assert_between(number(world, "birds.sheltering"), 1, BIRDS - 1);
    simulate(world, 12);
    assert_near(number(world, "birds.sheltering"), 0, 0);
}

static void with_no_trees_they_leave_for_the_night(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CLOCK(12) BARE);
    set(world, "clock.hour", "23");
    simulate(world, 30);
    assert_near(number(world, "birds.awake"), 0, 0);
    assert_between(glms_vec3_norm(first_bird(world)), 40, 100);
    set(world, "clock.hour", "8");
    simulate(world, 30);
    assert_between(glms_vec3_norm(first_bird(world)), 0, 25);
}

static void nests_are_built_trip_by_trip_and_stay_built(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(CLOCK(12) GARDEN);
    float nests = number(world, "birds.nests");
    assert_near(number(world, "birds.nests_done"), nests - 2, 0);
    for (int i = 0; i < 60; i++) {
        float before = number(world, "birds.woven");
        simulate(world, 3);
        // Growing again undoes no work.
        if (i == 10) set(world, "feeder.at", "2.5,2");
        assert_between(number(world, "birds.woven") - before, 0, 0.13);
    }
    assert_near(number(world, "birds.nests_done"), nests, 0);
    // Nor does taking their trees away and bringing them back.
    set(world, "trees.at", "20,20");
    set(world, "trees.at", "-6,-6,9,-9");
    assert_near(number(world, "birds.nests_done"), nests, 0);
}

static void they_scatter_from_the_walker(void **state) {
    (void)state;
    g_autoptr(HolmWorld) calm = world_of(CLOCK(12) BARE), world = world_of(CLOCK(12) BARE);
    vec3s at = first_bird(world);
    holm_place_walker(world, &(HolmWalker){.is_here = true, .at = at, .height = 1.2f});
    simulate(calm, 1.5);
    simulate(world, 1.5);
    assert_between(glms_vec3_distance(first_bird(calm), at), 0, 1);
    assert_between(glms_vec3_distance(first_bird(world), at), 2.5, 20);
}

static void about_one_tree_in_ten_has_a_nest(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("birds: {}\ntrees: { species: oak, cover: 1, spacing: 10, reach: 100 }");
    const HolmTrunk *trunks;
    int trees = holm_trunks(world, &trunks);
    assert_between(trees, 100, 250);
    assert_between(number(world, "birds.nests") / (float)trees, 0.06, 0.16);
}

// The bark is painted red, and each point is looked at from just below.
static void cords_are_tied_to_real_wood(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of(CLOCK(12) "ground: { radius: 30 }\nwind: { strength: 0 }\n"
                           "trees: { species: oak, at: [0, 0], fullness: 0.4, bark_color: '#ff0000' }");
    const HolmPerch *perches;
    int found = 0, in_wood = 0;
    for (int i = holm_perches(world, &perches); i--;) {
        if (perches[i].type != HOLM_HANG) continue;
        vec3s at = perches[i].at;
        set(world, "camera.eye", "%f,%f,%f", at.x, at.y - 1.2f, at.z + 0.3f);
        set(world, "camera.target", "%f,%f,%f", at.x, at.y, at.z);
        g_autofree Shot *shot = shoot(world);
        vec3s color = color_at(shot, project(world, at));
        in_wood += color.x > color.y + 0.05f;
        found++;
    }
    assert_int_equal(found, 4);
    assert_between(in_wood, 3, 4); // Leaves hide one knot.
}

static void an_hour_leaves_them_above_ground(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(GARDEN "hill: { at: [6, 6], radius: 6, height: 3 }");
    for (int i = 0; i < 3600 * 2; i++) {
        simulate(world, 0.5);
        vec3s at = first_bird(world);
        assert_between(at.y - holm_ground_height(world, at.x, at.z), -0.03, 30);
    }
}

static void they_are_light_to_draw(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_of("from: meadow\nbirds: off");
    g_autoptr(HolmWorld) world = world_of("from: meadow");
    g_autofree Shot *before = shoot(bare), *after = shoot(world);
    assert_between(after->counts.draws - before->counts.draws, 0, 3);
    assert_between(after->counts.triangles - before->counts.triangles, 2000, 12000);
    assert_between((double)after->counts.uploaded - (double)before->counts.uploaded, 0, 4096);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_sleep_at_night_and_wake_one_by_one),
        cmocka_unit_test(they_shelter_in_rain_and_come_out),
        cmocka_unit_test(with_no_trees_they_leave_for_the_night),
        cmocka_unit_test(nests_are_built_trip_by_trip_and_stay_built),
        cmocka_unit_test(they_scatter_from_the_walker),
        cmocka_unit_test(about_one_tree_in_ten_has_a_nest),
        cmocka_unit_test(cords_are_tied_to_real_wood),
        cmocka_unit_test(an_hour_leaves_them_above_ground),
        cmocka_unit_test(they_are_light_to_draw),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
