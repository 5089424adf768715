// Round shapes: a tube along a curve, and a profile turned on a lathe.
#include "holm/mesh.h"

// Joins the last two rings added. Each has one more vertex than sides, as flecks need a seam.
static void join_rings(HolmMesh *mesh, int sides) {
    int high = mesh->vertices.count - (sides + 1), low = high - (sides + 1);
    for (int i = 0; i < sides; i++) holm_mesh_quad(mesh, low + i, low + i + 1, high + i + 1, high + i);
}

void holm_mesh_tube(HolmMesh *mesh, const HolmRing *rings, int count, int sides) {
    if (count < 2) return;
    const HolmBrush brush = mesh->brush;
    vec3s across = holm_v3(1, 0, 0);
    float length = rings[0].at.x + rings[0].at.z, girth = 0;
    for (int i = 0; i < count; i++) girth += HOLM_TAU * rings[i].radius / (float)count;

    for (int i = 0; i < count; i++) {
        const HolmRing *ring = &rings[i], *before = i > 0 ? ring - 1 : ring, *after = i + 1 < count ? ring + 1 : ring;
        vec3s along = glms_vec3_normalize(glms_vec3_sub(after->at, before->at));
        float narrowing = (before->radius - after->radius) / holm_max(glms_vec3_distance(before->at, after->at), 1e-5f);
        // Each ring starts from the last one's side, so the tube does not twist.
        if (fabsf(glms_vec3_dot(across, along)) > 0.95f) across = glms_vec3_cross(along, holm_v3(0.3f, 0.8f, 0.5f));
        across = glms_vec3_normalize(holm_along(across, along, -glms_vec3_dot(across, along)));
        vec3s third = glms_vec3_cross(along, across);
        length += glms_vec3_distance(before->at, ring->at);

        mesh->brush.sway = brush.sway + ring->sway;
        mesh->brush.color = glms_vec3_scale(brush.color, 1 - ring->shade);
        mesh->brush.fleck_color = glms_vec3_scale(brush.fleck_color, 1 - ring->shade);
        for (int side = 0; side <= sides; side++) {
            float angle = HOLM_TAU * (float)(side % sides) / (float)sides;
            vec3s out = holm_along(glms_vec3_scale(across, holm_cos(angle)), third, holm_sin(angle));
            holm_mesh_vertex(mesh, holm_along(ring->at, out, ring->radius), holm_along(out, along, narrowing),
                             holm_v2(girth * (float)side / (float)sides, length));
        }
        if (i > 0) join_rings(mesh, sides);
    }
    mesh->brush = brush;
}

static vec3s on_lathe(vec2s point, int side, int sides) {
    float angle = HOLM_TAU * (float)(side % sides) / (float)sides;
    return holm_v3(point.x * holm_cos(angle), point.y, -point.x * holm_sin(angle));
}

static void lathe_smooth(HolmMesh *mesh, const vec2s *profile, int count, int sides) {
    for (int i = 0; i < count; i++) {
        vec2s along = glms_vec2_sub(profile[i + 1 < count ? i + 1 : i], profile[i > 0 ? i - 1 : i]);
        for (int side = 0; side <= sides; side++) {
            vec3s at = on_lathe(profile[i], side, sides);
            holm_mesh_vertex(mesh, at, on_lathe(holm_v2(along.y, -along.x), side, sides), holm_v2(at.x + at.z, at.y));
        }
        if (i > 0) join_rings(mesh, sides);
    }
}

void holm_mesh_lathe(HolmMesh *mesh, const vec2s *profile, int count, int sides, bool smooth) {
    if (smooth) {
        lathe_smooth(mesh, profile, count, sides);
        return;
    }
    for (int i = 1; i < count; i++) {
        for (int side = 0; side < sides; side++) {
            vec3s corners[] = {on_lathe(profile[i - 1], side, sides), on_lathe(profile[i - 1], side + 1, sides),
                               on_lathe(profile[i], side + 1, sides), on_lathe(profile[i], side, sides)};
            bool from_point = profile[i - 1].x == 0, to_point = profile[i].x == 0;
            holm_mesh_face(mesh, corners + from_point, 4 - from_point - to_point);
        }
    }
}
