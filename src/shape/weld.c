#include "shape/weld.h"

#include "holm/random.h"

#include <stdlib.h>

static const float steps_per_metre = 2000;

// The two sides of a sheet cancel. This much of "away from my triangles" is what is then left, and points off its rim.
static const float rim_weight = 0.12f;

typedef struct Joint {
    uint32_t key;   // 0 while empty.
    uint32_t first; // One more than the index of the first vertex there.
    vec3s outward;
} Joint;

static Joint *joint_of(Joint *joints, uint32_t mask, const HolmVertex *vertex, float steps) {
    uint32_t key = vertex->bones[0];
    for (int axis = 0; axis < 3; axis++)
        key = holm_hash(key, (uint32_t)(int64_t)floorf(vertex->position.raw[axis] * steps + 0.37f));
    uint32_t slot = key >> 1 & mask;
    while (joints[slot].key && joints[slot].key != (key | 1)) slot = (slot + 1) & mask;
    joints[slot].key = key | 1;
    return &joints[slot];
}

static void add_triangle(const HolmVertex *vertices, const uint32_t *corners, Joint **joints, int first_vertex) {
    vec3s edges[3];
    for (int i = 0; i < 3; i++)
        edges[i] =
            glms_vec3_normalize(glms_vec3_sub(vertices[corners[(i + 1) % 3]].position, vertices[corners[i]].position));
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(edges[0], edges[1]));
    for (int i = 0; i < 3; i++) {
        if ((int)corners[i] < first_vertex) continue;
        // The chord across a corner stands in for its angle, so that a face counts the same however it is cut up.
        vec3s arriving = edges[(i + 2) % 3];
        float angle = glms_vec3_norm(glms_vec3_add(edges[i], arriving));
        Joint *joint = joints[(int)corners[i] - first_vertex];
        joint->outward =
            holm_along(joint->outward, holm_along(normal, glms_vec3_sub(arriving, edges[i]), rim_weight), angle);
    }
}

void mesh_weld(HolmMesh *mesh, int first_vertex, int first_index) {
    int count = mesh->vertices.count - first_vertex;
    if (count <= 0 || mesh->failed) return;
    uint32_t size = 2;
    while (size < (uint32_t)count * 2) size *= 2;
    Joint *table = calloc(size, sizeof *table), **joints = calloc((size_t)count, sizeof *joints);
    mesh->failed = !table || !joints;
    if (!mesh->failed) {
        HolmVertex *vertices = mesh->vertices.items + first_vertex;
        for (int i = 0; i < count; i++) joints[i] = joint_of(table, size - 1, &vertices[i], steps_per_metre);
        for (int i = first_index; i < mesh->indices.count; i += 3)
            add_triangle(mesh->vertices.items, &mesh->indices.items[i], joints, first_vertex);
        for (int i = 0; i < count; i++) {
            vec3s outward = glms_vec3_scale(glms_vec3_normalize(joints[i]->outward), 127);
            for (int axis = 0; axis < 3; axis++) vertices[i].welded[axis] = (int8_t)outward.raw[axis];
        }
    }
    free(table);
    free(joints);
}

void mesh_roughen(HolmMesh *mesh, int first_index, int count, float cell) {
    uint32_t size = 2;
    while (size < (uint32_t)count + 1) size *= 2;
    Joint *table = calloc(size, sizeof *table);
    mesh->failed |= !table;
    for (int i = first_index; i < first_index + count && !mesh->failed; i += 3) {
        int corners[3];
        for (int k = 0; k < 3; k++) {
            uint32_t index = mesh->indices.items[i + k];
            Joint *joint = joint_of(table, size - 1, &mesh->vertices.items[index], 1 / cell);
            if (!joint->first) joint->first = index + 1;
            corners[k] = (int)joint->first - 1;
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            holm_mesh_triangle(mesh, corners[0], corners[1], corners[2]);
    }
    free(table);
}
