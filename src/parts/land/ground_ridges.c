// The rings of mountains behind the land. They are real slopes with spurs, so the sun carves them in two tones, and
// haze alone makes each ring paler than the last.
#include "parts/land/ground.h"

enum { ROUND = 300, UP = 5 };

typedef struct Ridge {
    float distance, depth, height, peaks, crag;
    uint32_t seed;
} Ridge;

// `up` runs from 0 at the foot to 1 on the crest. Spurs run down from the peaks, and lean as they go.
static vec3s ridge_point(const Ridge *ridge, float turn, float up) {
    float x = holm_cos(turn * HOLM_TAU), z = holm_sin(turn * HOLM_TAU), u = x * ridge->peaks, v = z * ridge->peaks;
    float massif = 0.72f + 0.3f * holm_noise(ridge->seed, u * 0.4f, v * 0.4f, 0);
    float fall = holm_noise(ridge->seed, u, v, 3), peak = 1.07f - 1.2f * sqrtf(fall * fall + 0.006f);
    float spur = 0.35f - fabsf(holm_noise(ridge->seed, u * 3.3f, v * 3.3f, 7 + up * 1.1f));
    float height = ridge->height * massif * (0.4f + 0.6f * peak + ridge->crag * spur) * up * (0.6f + 0.4f * up);
    float distance = ridge->distance + ridge->depth * (up - (spur * 0.3f + peak * 0.35f) * (1.2f - up));
    return holm_v3(x * distance, height - 25 * (1 - up), z * distance);
}

static void add_ridge(HolmMesh *mesh, const Ridge *ridge, vec3s (*points)[UP + 1]) {
    for (int i = 0; i < ROUND; i++)
        for (int j = 0; j <= UP; j++) points[i][j] = ridge_point(ridge, (float)i / ROUND, (float)j / UP);
    int first = mesh->vertices.count;
    for (int i = 0; i < ROUND; i++) {
        int next = (i + 1) % ROUND;
        for (int j = 0; j <= UP; j++) {
            vec3s along = glms_vec3_sub(points[next][j], points[(i + ROUND - 1) % ROUND][j]);
            vec3s rise = glms_vec3_sub(points[i][j + (j < UP)], points[i][j - (j > 0)]);
            // Lit as if far steeper, so that even a high sun leaves one side of each spur in shade.
            holm_mesh_vertex(mesh, points[i][j], glms_vec3_mul(glms_vec3_cross(along, rise), holm_v3(1, 0.3f, 1)),
                             holm_v2(points[i][j].x + points[i][j].y * 0.6f, points[i][j].z + points[i][j].y));
            int here = first + i * (UP + 1) + j, beside = first + next * (UP + 1) + j;
            if (j < UP) holm_mesh_quad(mesh, here, beside, beside + 1, here + 1);
        }
    }
}

void ground_grow_ridges(const Ground *ground, HolmWorld *world) {
    vec3s(*points)[UP + 1] = holm_scratch(world, ROUND, sizeof *points);
    if (!points || !ground->ridges) return;
    float edge = holm_land(world)->extent;
    const Ridge ridges[] = {{edge, 170, ground->ridge_height * 0.3f, 3.4f, 0.05f, 0},
                            {edge + 450, 280, ground->ridge_height * 0.62f, 4.1f, 0.13f, 0},
                            {edge + 1150, 450, ground->ridge_height * 1.2f, 4.6f, 0.2f, 0}};
    HolmMesh *mesh = holm_shape_begin(world);
    for (int i = 0; i < ground->ridges; i++) {
        Ridge ridge = ridges[i];
        ridge.seed = holm_hash(holm_seed(world), (uint32_t)i);
        // The nearest ring is still green with woods.
        mesh->brush.color = glms_vec3_lerp(ground->ridge_color, ground->soil.deep_color, i == 0 ? 0.5f : 0);
        mesh->brush.fleck_size = holm_v2(ridge.depth / 4, ridge.depth / 4);
        add_ridge(mesh, &ridge, points);
    }
    HolmModel model = {.levels = {{holm_shape_end(world), 1e5f}}, .two_sided = true, .is_backdrop = true};
    HolmPose middle = holm_pose_at(holm_v3(0, 0, 0));
    holm_add_instance(world, holm_add_model(world, &model), &middle, holm_v3(1, 1, 1));
}
