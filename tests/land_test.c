// The land, what shapes it, and what is scattered on it.
#include "support.h"

static void a_hill_rises_to_its_height_and_ends_at_its_radius(void **state) {
    (void)state;
    g_autoptr(HolmWorld) bare = world_of("{}"), hilly = world_of("hill: { at: [-20, -14], radius: 12, height: 4 }");
    assert_near(holm_ground_height(hilly, -20, -14) - holm_ground_height(bare, -20, -14), 4, 0.02);
    assert_between(holm_ground_height(hilly, -14, -14) - holm_ground_height(bare, -14, -14), 0.5, 3.5);
    assert_near(holm_ground_height(hilly, -7, -14), holm_ground_height(bare, -7, -14), 0);
}

static void a_path_runs_through_its_points_at_its_width(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("path: { points: [[0, 0], [10, 0], [20, 0]], width: 3, wander: 0 }");
    assert_near(holm_margins_at(world, holm_v2(10, 0)).to_path, -1.5, 0.01);
    assert_near(holm_margins_at(world, holm_v2(5, 2.5f)).to_path, 1, 0.01);
}

static void scattered_spots_keep_their_spacing_their_area_and_off_paths(void **state) {
    (void)state;
    for (int seed = 1; seed <= 8; seed++) {
        float spacing = 0.6f + 0.3f * (float)seed;
        g_autoptr(HolmWorld) world = world_of("seed: %d\npath: { points: [[0, 9], [40, 9]], width: 2, wander: 0 }\n"
                                              "pegs: { spacing: %g, area: [[0, 0], [40, 0], [0, 40]] }",
                                              seed, spacing);
        assert_non_null(world);
        assert_between(pegs.count * spacing * spacing / 800, 0.25, 0.8);
        for (int i = 0; i < pegs.count; i++) {
            vec2s at = pegs.at[i];
            assert_true(at.x >= 0 && at.y >= 0 && at.x + at.y <= 40);
            assert_between(fabsf(at.y - 9), 1.35, 40);
            for (int j = 0; j < i; j++) assert_true(glms_vec2_distance(at, pegs.at[j]) >= spacing * 0.9999f);
        }
    }
}

static void adding_a_prop_takes_away_its_neighbours_and_moves_nothing(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("pegs: {}");
    g_autofree struct Pegs *before = g_memdup2(&pegs, sizeof pegs);
    assert_true(apply_text(world, "post: { at: [10, 10], size: [4, 1, 4] }\npegs: {}", NULL));
    int kept = 0;
    for (int i = 0; i < before->count; i++) {
        bool stayed = kept < pegs.count && glms_vec2_eqv(before->at[i], pegs.at[kept]);
        float distance = glms_vec2_distance(before->at[i], holm_v2(10, 10));
        assert_true(stayed ? distance > 4.3f : distance < 4.5f);
        kept += stayed;
    }
    assert_int_equal(kept, pegs.count);
    assert_between(before->count - kept, 2, 20);
}

static void hand_placed_spots_stand_exactly_and_alone(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("path: {}\npegs: { at: [[1, 0], [7, -3]] }");
    assert_non_null(world);
    assert_int_equal(pegs.count, 2);
    assert_true(glms_vec2_eqv(pegs.at[1], holm_v2(7, -3)));
}

static void a_seed_gives_its_own_land_every_time(void **state) {
    (void)state;
    g_autoptr(HolmWorld) a = world_of("seed: 5"), again = world_of("seed: 5\ntrees: {}"), b = world_of("seed: 6");
    assert_near(holm_ground_height(a, 70, -30), holm_ground_height(again, 70, -30), 0);
    assert_true(holm_ground_height(a, 70, -30) != holm_ground_height(b, 70, -30));
}

static void rays_land_on_the_ground_or_the_nearest_part(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        world_of("post: { at: [0, -5] }\nfar: { kind: post, at: [0, -9] }\nhill: { at: [30, 0] }");
    HolmHit hit;
    assert_true(holm_cast(world, (float[]){0, 2, 0}, (float[]){0, 0, -7}, &hit));
    assert_string_equal(hit.part, "post");
    assert_near(hit.distance, 4.5, 0.01);
    assert_false(holm_cast(world, (float[]){0, 2, 0}, (float[]){0, 1, 0}, &hit));
    assert_false(holm_cast(world, (float[]){0, 2, 0}, (float[]){0, 0, 0}, &hit));
    HolmRandom random = {1};
    for (int i = 0; i < 200; i++) {
        vec3s direction = holm_random_direction(&random);
        direction.y = -0.3f - fabsf(direction.y);
        assert_true(holm_cast(world, (float[]){40, 20, 0}, direction.raw, &hit));
        if (strcmp(hit.part, "ground") == 0)
            assert_near(hit.at[1], holm_ground_height(world, hit.at[0], hit.at[2]), 0.002);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_rises_to_its_height_and_ends_at_its_radius),
        cmocka_unit_test(a_path_runs_through_its_points_at_its_width),
        cmocka_unit_test(scattered_spots_keep_their_spacing_their_area_and_off_paths),
        cmocka_unit_test(adding_a_prop_takes_away_its_neighbours_and_moves_nothing),
        cmocka_unit_test(hand_placed_spots_stand_exactly_and_alone),
        cmocka_unit_test(a_seed_gives_its_own_land_every_time),
        cmocka_unit_test(rays_land_on_the_ground_or_the_nearest_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
