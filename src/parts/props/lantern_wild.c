// Where the lamp post meets the meadow: the stones that wedge it upright, and a vine that has begun to climb it.
#include "parts/props/lantern.h"

static const uint32_t stone_hex = 0xc4b29c, cool_stone_hex = 0x9c9cac, moss_tone_hex = 0x88ac74;
static const uint32_t stem_hex = 0x4f7a38, old_leaf_hex = 0x2f7a4a, young_leaf_hex = 0x8cc450;

static const float stem_radius = 0.02f;

// A ring of stones of about one size.
typedef struct Course {
    int count, sides;
    float distance, radius, height;
    float lean; // Degrees toward the post.
} Course;

static const Course courses[] = {
    {.count = 4, .sides = 6, .distance = 0.33f, .radius = 0.24f, .height = 0.38f, .lean = 7},
    {.count = 3, .sides = 5, .distance = 0.54f, .radius = 0.18f, .height = 0.2f, .lean = -8},
    {.count = 2, .sides = 5, .distance = 0.8f, .radius = 0.12f, .height = 0.13f},
};

static void add_stone(HolmMesh *mesh, const Course *course, HolmRandom *random) {
    // It runs deep, so that a steep slope does not uncover its open end.
    static const vec2s profile[] = {{{0.7f, -1.3f}}, {{1, 0.32f}}, {{0.86f, 0.76f}}, {{0.56f, 0.98f}}, {{0, 1}}};
    float radius = course->radius * holm_random(random, 0.82f, 1.15f);
    float height = course->height * holm_random(random, 0.7f, 1.15f);
    vec3s color = glms_vec3_lerp(holm_hex(stone_hex), holm_hex(cool_stone_hex), holm_random(random, 0, 1));
    int first_vertex = mesh->vertices.count;
    float ground = mesh->pose.at.y, top = holm_pose_point(&mesh->pose, holm_v3(0, height, 0)).y;

    mesh->brush = (HolmBrush){
        .color = color, .fleck_color = glms_vec3_scale(color, 0.92f), .fleck = 0.35f, .fleck_size = {{0.8f, 0.4f}}};
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), course->lean);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), holm_random(random, -14, 14));
    holm_mesh_scale(mesh, radius * 0.85f, height, radius * 1.15f);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), holm_random(random, 0, 360));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), course->sides, false);
    holm_mesh_darken(mesh, first_vertex, holm_hex(moss_tone_hex), ground, top);
}

void lantern_add_footing(HolmMesh *mesh, const HolmWorld *world, HolmRandom *random) {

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
    float length = holm_mix(0.2f, 0.11f, youth) * holm_random(random, 0.8f, 1.2f);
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

// A place on the post's edges, counted round it two to a chamfer, with x pointing out of the wood.
static void move_to_edge(HolmMesh *mesh, const Timber *post, float along, int edge) {
    const float either_side = 11, edge_distance = 1.21f; // Degrees from the diagonal, and half thicknesses.
    mesh->pose = lantern_timber_section(mesh, post, along);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0),
                   45 + 45 * (float)(edge - edge % 2) + (edge % 2 ? either_side : -either_side));
    holm_mesh_move(mesh, lantern_timber_radius(post, along) * edge_distance + stem_radius / 2, 0, 0);
}

// The stem goes from edge to edge, as a taut string would, and so never cuts into the post.
void lantern_add_vine(HolmMesh *mesh, const Timber *post, HolmRandom *random) {
    enum { NODES = 18, BURIED_NODES = 3 };
    const float root = 0.13f, top = holm_random(random, 0.53f, 0.61f);
    const float thickness = stem_radius * glms_vec3_norm(mesh->pose.y);
    int first_edge = 2 * (int)holm_random(random, 0, 4);
    HolmRing stem[NODES];
    for (int i = 0; i < NODES; i++) {
        // It climbs little while it crosses a chamfer, which is narrow.
        float youth = ((float)i - (i % 2 ? 0.35f : 0)) / (NODES - 1);
        holm_mesh_push(mesh);
        move_to_edge(mesh, post, holm_mix(root, top, youth), first_edge + i);
        stem[i] = (HolmRing){.at = mesh->pose.at, .radius = i + 1 < NODES ? thickness * (1 - youth / 2) : 0};
        if (i >= BURIED_NODES) {
            add_leaf(mesh, youth, holm_random(random, -60, 60), random);
            add_leaf(mesh, youth, holm_random(random, 110, 250), random);
        }
        holm_mesh_pop(mesh);
    }
    holm_mesh_push(mesh);
    mesh->pose = holm_pose_at(holm_v3(0, 0, 0));
    mesh->brush = (HolmBrush){.color = holm_hex(stem_hex)};
    holm_mesh_tube(mesh, stem, NODES, 3);
    holm_mesh_pop(mesh);
}
