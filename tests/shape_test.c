// The mesh builder, its generators, and the arithmetic under them.
#include "holm/branches.h"
#include "holm/hull.h"
#include "support.h"

// By the divergence theorem. It equals the true volume only if the surface is closed and every face looks outward.
static float enclosed_volume(HolmMesh *mesh) {
    float volume = 0;
    for (int i = 0; i < mesh->indices.count; i += 3) {
        const HolmVertex *vertex = &mesh->vertices.items[mesh->indices.items[i]];
        vec3s a = vertex->position, b = mesh->vertices.items[mesh->indices.items[i + 1]].position,
              c = mesh->vertices.items[mesh->indices.items[i + 2]].position;
        vec3s facing = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        assert_between(glms_vec3_dot(facing, holm_v3(vertex->normal[0], vertex->normal[1], vertex->normal[2])), -1e-3,
                       1e9);
        volume += glms_vec3_dot(a, facing) / 6;
    }
    mesh->vertices.count = mesh->indices.count = 0;
    return volume;
}

static void boxes_tubes_and_lathes_are_closed_and_face_outward_in_any_pose(void **state) {
    (void)state;
    HolmMesh mesh = {0};
    HolmRandom random = {2};
    for (int i = 0; i < 20; i++) {
        holm_mesh_restart(&mesh);
        holm_mesh_move(&mesh, 3, -2, 5);
        holm_mesh_turn(&mesh, holm_random_direction(&random), (float)i * 37);
        holm_mesh_scale(&mesh, 2, 1, 0.5f);
        holm_mesh_box(&mesh, holm_v3(1, 2, 3), 0, 1);
        assert_near(enclosed_volume(&mesh), 6, 1e-3);
        holm_mesh_box(&mesh, holm_v3(1, 2, 3), 0.1f, 1);
        assert_between(enclosed_volume(&mesh), 5.85, 5.92);
        const vec2s cone[] = {{{0, 0}}, {{1, 1}}, {{0, 3}}};
        holm_mesh_lathe(&mesh, cone, 3, 64, i % 2);
        assert_near(enclosed_volume(&mesh), HOLM_TAU / 2, 0.01);
        const HolmRing spindle[] = {{.at = {{0, 0, 0}}}, {.at = {{0, 0, 1}}, .radius = 1}, {.at = {{0, 0, 3}}}};
        holm_mesh_tube(&mesh, spindle, 3, 64);
        assert_near(enclosed_volume(&mesh), HOLM_TAU / 2, 0.01);
    }
    holm_mesh_release(&mesh);
}

static void a_hull_is_closed_and_holds_every_point(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        HolmRandom random = {seed};
        vec3s points[60];
        for (int i = 0; i < HOLM_COUNT(points); i++) {
            points[i] = glms_vec3_scale(holm_random_direction(&random), 1 + holm_chance(seed, (uint32_t)i));
            // On a lattice, many points repeat or share a plane.
            for (int axis = 0; seed % 2 && axis < 3; axis++) points[i].raw[axis] = roundf(points[i].raw[axis]);
        }
        HolmHull hull;
        assert_true(holm_hull(points, HOLM_COUNT(points), &hull));
        int edges[60][60] = {{0}};
        for (int t = 0; t < hull.count; t++) {
            const uint8_t *corner = hull.triangles[t];
            vec3s a = points[corner[0]];
            vec3s out = glms_vec3_cross(glms_vec3_sub(points[corner[1]], a), glms_vec3_sub(points[corner[2]], a));
            for (int i = 0; i < HOLM_COUNT(points); i++)
                assert_between(glms_vec3_dot(out, glms_vec3_sub(points[i], a)), -1e3, 0.01);
            for (int i = 0; i < 3; i++) edges[corner[i]][corner[(i + 1) % 3]]++;
        }
        for (int i = 0; i < 60 * 60; i++) assert_int_equal(edges[i / 60][i % 60], edges[i % 60][i / 60]);
    }
    const vec3s flat[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 0, 1}}, {{1, 0, 1}}, {{1, 0, 1}}};
    assert_false(holm_hull(flat, HOLM_COUNT(flat), &(HolmHull){0}));
}

static void branches_fork_taper_and_reach_their_lures(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        HolmRandom random = {seed};
        vec3s lures[30];
        for (int i = 0; i < HOLM_COUNT(lures); i++)
            lures[i] = holm_along(holm_v3(0, 6, 0), holm_random_direction(&random), 3);
        g_autofree HolmBranches *tree = g_new(HolmBranches, 1);
        holm_branches_grow(tree, &(HolmHabit){.lures = lures,
                                              .lure_count = HOLM_COUNT(lures),
                                              .leader = {{0, 2.5f, 0}},
                                              .bole = 2,
                                              .step = 0.45f,
                                              .girth = 0.4f,
                                              .crook = 0.4f,
                                              .vase = 0.5f,
                                              .seed = seed});
        int tips = 0;
        for (int i = 1; i < tree->count; i++) {
            const HolmJoint *joint = &tree->joints[i];
            assert_in_range(joint->parent, 0, i - 1);
            assert_between(joint->radius, 0.001, tree->joints[joint->parent].radius + 1e-5);
            tips += !joint->heir;
        }
        assert_between(tips, 10, 60);
        for (int i = 0; i < HOLM_COUNT(lures); i++) {
            float nearest = INFINITY;
            for (int j = 0; j < tree->count; j++)
                nearest = holm_min(nearest, glms_vec3_distance(lures[i], tree->joints[j].at));
            assert_between(nearest, 0, 1.2);
        }
    }
}

static void a_spring_lands_in_one_place_whatever_the_step(void **state) {
    (void)state;
    static const float dampings[] = {0, 1, 20, 100}; // With this stiffness, 20 is critical.
    for (int i = 0; i < HOLM_COUNT(dampings); i++) {
        HolmSpring coarse = {1, 2}, fine = coarse;
        holm_spring_step(&coarse, 0, 100, dampings[i], 0.5f);
        for (int k = 0; k < 500; k++) holm_spring_step(&fine, 0, 100, dampings[i], 0.001f);
        assert_near(coarse.value, fine.value, 0.001);
        if (i == 0) assert_near(coarse.value, cos(5) + 0.2 * sin(5), 1e-5);
    }
}

static void the_portable_sine_agrees_with_the_library(void **state) {
    (void)state;
    for (int i = -2000; i < 2000; i++) {
        assert_near(holm_sin((float)i / 100), sin(i / 100.0), 1e-5);
        assert_near(holm_cos((float)i / 100), cos(i / 100.0), 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_tubes_and_lathes_are_closed_and_face_outward_in_any_pose),
        cmocka_unit_test(a_hull_is_closed_and_holds_every_point),
        cmocka_unit_test(branches_fork_taper_and_reach_their_lures),
        cmocka_unit_test(a_spring_lands_in_one_place_whatever_the_step),
        cmocka_unit_test(the_portable_sine_agrees_with_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
