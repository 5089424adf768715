// The builder itself: its stack, its vertices and its flat faces.
#include "holm/mesh.h"

#include "base/memory.h"

#include <stdlib.h>

void holm_mesh_restart(HolmMesh *mesh) {
    mesh->pose = holm_pose_at(holm_v3(0, 0, 0));
    mesh->brush = (HolmBrush){.color = holm_v3(1, 1, 1)};
    mesh->depth = 0;
}

void holm_mesh_release(HolmMesh *mesh) {
    free(mesh->vertices.items);
    free(mesh->indices.items);
}

void holm_mesh_push(HolmMesh *mesh) {
    if (mesh->depth == HOLM_MESH_DEPTH) {
        mesh->failed = true;
        return;
    }
    mesh->stack[mesh->depth].pose = mesh->pose;
    mesh->stack[mesh->depth++].brush = mesh->brush;
}

void holm_mesh_pop(HolmMesh *mesh) {
    if (mesh->depth == 0) return;
    mesh->pose = mesh->stack[--mesh->depth].pose;
    mesh->brush = mesh->stack[mesh->depth].brush;
}

void holm_mesh_move(HolmMesh *mesh, float x, float y, float z) {
    mesh->pose = holm_pose_moved(mesh->pose, holm_v3(x, y, z));
}

void holm_mesh_turn(HolmMesh *mesh, vec3s axis, float degrees) {
    mesh->pose = holm_pose_turned(mesh->pose, axis, degrees);
}

void holm_mesh_scale(HolmMesh *mesh, float x, float y, float z) {
    mesh->pose = holm_pose_scaled(mesh->pose, holm_v3(x, y, z));
}

// Through the cofactors, which keep a normal square to its surface when the pose stretches.
static vec3s posed_normal(const HolmPose *pose, vec3s normal) {
    HolmPose cofactors = {.x = glms_vec3_cross(pose->y, pose->z),
                          .y = glms_vec3_cross(pose->z, pose->x),
                          .z = glms_vec3_cross(pose->x, pose->y)};
    return glms_vec3_normalize(holm_pose_vector(&cofactors, normal));
}

static float in_flecks(float metres, float size) {
    return metres / (size > 0 ? size : 0.1f);
}

int holm_mesh_vertex(HolmMesh *mesh, vec3s position, vec3s normal, vec2s uv) {
    const HolmBrush *brush = &mesh->brush;
    vec3s color = brush->color, fleck = brush->fleck_color;
    normal = glms_vec3_scale(posed_normal(&mesh->pose, normal), 127);
    HolmVertex vertex = {
        .position = holm_pose_point(&mesh->pose, position),
        .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
        .welded = {[3] = (int8_t)(holm_byte(1 - brush->inkless) / 2)},
        .color = {holm_byte(color.x), holm_byte(color.y), holm_byte(color.z), holm_byte(brush->glow)},
        .fleck = {holm_byte(fleck.x), holm_byte(fleck.y), holm_byte(fleck.z), holm_byte(brush->fleck)},
        .traits = {holm_byte(brush->sway), holm_byte(brush->tint), holm_byte(brush->thin), holm_byte(brush->blend)},
        .bones = {(uint16_t)brush->bone, (uint16_t)brush->other_bone},
        .uv = holm_v2(in_flecks(uv.x, brush->fleck_size.x), in_flecks(uv.y, brush->fleck_size.y)),
    };
    if (mesh->failed || !LIST_ADD(mesh->vertices, vertex)) mesh->failed = true;
    return mesh->vertices.count - 1;
}

void holm_mesh_triangle(HolmMesh *mesh, int a, int b, int c) {
    if (mesh->failed || !LIST_RESERVE(mesh->indices, mesh->indices.count + 3)) {
        mesh->failed = true;
        return;
    }
    mesh->indices.items[mesh->indices.count++] = (uint32_t)a;
    mesh->indices.items[mesh->indices.count++] = (uint32_t)b;
    mesh->indices.items[mesh->indices.count++] = (uint32_t)c;
}

void holm_mesh_quad(HolmMesh *mesh, int a, int b, int c, int d) {
    holm_mesh_triangle(mesh, a, b, c);
    holm_mesh_triangle(mesh, a, c, d);
}

void holm_mesh_face(HolmMesh *mesh, const vec3s *corners, int count) {
    vec3s normal = holm_v3(0, 0, 0);
    for (int i = 2; i < count; i++) {
        vec3s a = glms_vec3_sub(corners[i - 1], corners[0]), b = glms_vec3_sub(corners[i], corners[0]);
        normal = glms_vec3_add(normal, glms_vec3_cross(a, b));
    }
    normal = glms_vec3_normalize(normal);
    // Flecks run along y where they can, so that grain follows a plank built upright.
    vec3s across = fabsf(normal.y) > 0.9f ? holm_v3(1, 0, 0) : glms_vec3_normalize(holm_v3(normal.z, 0, -normal.x));
    vec3s along = glms_vec3_cross(normal, across);
    float shift = mesh->pose.at.x * 3.1f + mesh->pose.at.y * 5.3f + mesh->pose.at.z * 7.7f + normal.x;
    int first = mesh->vertices.count;
    for (int i = 0; i < count; i++) {
        vec2s uv = holm_v2(glms_vec3_dot(corners[i], across) + shift, glms_vec3_dot(corners[i], along));
        holm_mesh_vertex(mesh, corners[i], normal, uv);
        if (i >= 2) holm_mesh_triangle(mesh, first, first + i - 1, first + i);
    }
}

void holm_mesh_darken(HolmMesh *mesh, int first, vec3s tone, float low, float high) {
    for (int i = first; i < mesh->vertices.count; i++) {
        HolmVertex *vertex = &mesh->vertices.items[i];
        float amount = holm_smooth(high, low, vertex->position.y);
        for (int channel = 0; channel < 3; channel++) {
            float factor = holm_mix(1, tone.raw[channel], amount) / 255;
            vertex->color[channel] = holm_byte((float)vertex->color[channel] * factor);
            vertex->fleck[channel] = holm_byte((float)vertex->fleck[channel] * factor);
        }
    }
}
