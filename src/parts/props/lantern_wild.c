// Where the lamp post meets the meadow: the stones that wedge it upright, and a vine that has begun to climb it.
#include "lantern.h"

static const uint32_t stone_hex = 0xc4bbb4, cool_stone_hex = 0xa2a3b8, moss_hex = 0x86a84c;
static const uint32_t stem_hex = 0x4f7a38, old_leaf_hex = 0x3c8a48, young_leaf_hex = 0xb4d653;

// A ring of stones of about one size.
typedef struct Course {
    int count;
    float distance, radius, height;
    float lean; // Degrees, toward the post.
} Course;

static void add_stone(HolmMesh *mesh, const Course *course, HolmRandom *random) {
    static const vec2s profile[] = {{{0.85f, -0.7f}}, {{1, 0.3f}}, {{0.86f, 0.78f}}, {{0.55f, 0.98f}}, {{0, 1}}};
    float size = holm_random(random, 0.8f, 1.2f);
    float tallness = holm_random(random, 0.75f, 1.15f);
    float coolness = holm_random(random, 0, 1);
    mesh->brush = (HolmBrush){.color = glms_vec3_lerp(holm_hex(stone_hex), holm_hex(cool_stone_hex), coolness),
                              .fleck_color = holm_hex(moss_hex),
                              .fleck = 0.22f,
                              .fleck_size = {{0.9f, 0.7f}}};
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), course->lean);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), holm_random(random, -10, 10));
    holm_mesh_scale(mesh, course->radius * size * 0.85f, course->height * tallness, course->radius * size * 1.1f);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), holm_random(random, 0, 360));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 5, false);
}

void lantern_add_footing(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random) {
    static const Course courses[] = {
        {4, 0.27f, 0.21f, 0.46f, 12}, {5, 0.43f, 0.17f, 0.22f, 8}, {3, 0.68f, 0.1f, 0.1f, 0}};
    for (const Course *course = courses; course < courses + HOLM_COUNT(courses); course++) {
        float start = holm_random(random, 0, 360);
        for (int i = 0; i < course->count; i++) {
            float place = (float)i + holm_random(random, -0.15f, 0.15f);
            holm_mesh_push(mesh);
            holm_mesh_turn(mesh, holm_v3(0, 1, 0), start + 360 * place / (float)course->count);
            holm_mesh_move(mesh, course->distance, 0, 0);
            // Each is bedded at its own ground's height, so none hangs over a slope.
            mesh->pose.at = holm_on_ground(world, holm_xz(mesh->pose.at));
            add_stone(mesh, course, random);
            holm_mesh_pop(mesh);
        }
    }
}

// A heart-shaped leaf of unit length that hangs from the origin and faces x, folded along its rib.
static void add_leaf_blade(HolmMesh *mesh) {
    const vec3s stalk = {{0, 0, 0}}, tip = {{0.05f, -1, 0}};
    for (int side = -1; side <= 1; side += 2) {
        vec3s lobe = holm_v3(0.12f, 0.08f, 0.34f * (float)side), hip = holm_v3(0.17f, -0.42f, 0.46f * (float)side);
        holm_mesh_face(mesh, (vec3s[]){stalk, lobe, hip, tip}, 4);
        holm_mesh_face(mesh, (vec3s[]){tip, hip, lobe, stalk}, 4);
    }
}

static void add_leaf(HolmMesh *mesh, float youth, float splay, HolmRandom *random) {
    float length = holm_mix(0.17f, 0.1f, youth) * holm_random(random, 0.8f, 1.2f);
    float paleness = youth * 0.6f + holm_random(random, 0, 0.4f);
    holm_mesh_push(mesh);
    mesh->brush =
        (HolmBrush){.color = glms_vec3_lerp(holm_hex(old_leaf_hex), holm_hex(young_leaf_hex), paleness), .thin = 0.5f};
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), splay);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), holm_random(random, 15, 50));
    holm_mesh_scale(mesh, length, length, length);
    add_leaf_blade(mesh);
    holm_mesh_pop(mesh);
}

void lantern_add_vine(HolmMesh *mesh, const Timber *post, HolmRandom *random) {
    enum { NODES = 22 };
    const float root = 0.14f, stem_radius = 0.017f;
    float top = holm_random(random, 0.5f, 0.62f);
    int first_corner = (int)holm_random(random, 0, 8);
    HolmRing stem[NODES];
    holm_mesh_push(mesh);
    const HolmPose stand = mesh->pose;
    for (int i = 0; i < NODES; i++) {
        // It goes from corner to corner of the post, as a taut string would.
        int corner = first_corner + i;
        float youth = (float)i / (NODES - 1), along = holm_mix(root, top, youth);
        float bearing = 90 * (float)(corner / 2) + (corner % 2 ? 56 : 34) - 45 * 0;
        mesh->pose = stand;
        mesh->pose = lantern_timber_section(mesh, post, along);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), bearing);
        holm_mesh_move(mesh, lantern_timber_radius(post, along) * 1.21f + stem_radius / 2, 0, 0);
        stem[i] = (HolmRing){.at = mesh->pose.at,
                             .radius = stem_radius * glms_vec3_norm(stand.y) * (1 - youth * youth * youth)};
        if (i < 3) continue;
        add_leaf(mesh, youth, holm_random(random, -70, 70), random);
        if (i % 2) add_leaf(mesh, youth, holm_random(random, 100, 260), random);
    }
    mesh->pose = holm_pose_at(holm_v3(0, 0, 0));
    mesh->brush = (HolmBrush){.color = holm_hex(stem_hex)};
    holm_mesh_tube(mesh, stem, NODES, 3);
    holm_mesh_pop(mesh);
}
