// Where the lamp post meets the meadow: the stones that wedge it upright, and a vine that has begun to climb it.
#include "parts/props/lantern.h"

static const uint32_t stone_hex = 0xc4b29c, cool_stone_hex = 0x9c9cac, moss_tone_hex = 0x88ac74;

static const float leaf_length = 0.2f;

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

// A place on the post's edges, counted round it two to a chamfer, with x pointing out of the wood.
static void move_to_edge(HolmMesh *mesh, const Timber *post, float along, int edge) {
    const float either_side = 11, edge_distance = 1.21f; // Degrees from the diagonal, and half thicknesses.
    mesh->pose = lantern_timber_section(mesh, post, along);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0),
                   45 + 45 * (float)(edge - edge % 2) + (edge % 2 ? either_side : -either_side));
    holm_mesh_move(mesh, lantern_timber_radius(post, along) * edge_distance, 0, 0);
}

// The stem goes from edge to edge, as a taut string would, and so never cuts into the post.
void lantern_add_vine(HolmMesh *mesh, const Timber *post, HolmRandom *random) {
    enum { NODES = 18 };
    const float root = 0.13f, top = holm_random(random, 0.53f, 0.61f), scale = glms_vec3_norm(mesh->pose.y);
    int first_edge = 2 * (int)holm_random(random, 0, 4);
    HolmIvyNode nodes[NODES];
    for (int i = 0; i < NODES; i++) {
        // It climbs little while it crosses a chamfer, which is narrow.
        float youth = ((float)i - (i % 2 ? 0.35f : 0)) / (NODES - 1);
        holm_mesh_push(mesh);
        move_to_edge(mesh, post, holm_mix(root, top, youth), first_edge + i);
        nodes[i] = (HolmIvyNode){mesh->pose.at, mesh->pose.x};
        holm_mesh_pop(mesh);
    }
    holm_mesh_push(mesh);
    mesh->pose = holm_pose_at(holm_v3(0, 0, 0));
    holm_mesh_ivy(mesh, nodes, NODES, leaf_length * scale, random->state);
    holm_mesh_pop(mesh);
}
