// The scarf: two turns round the neck, and two tails. Each link of a tail turns toward the air that passes it, and
// after the link before, so a ripple runs down to the tip and nothing can stretch or fly apart.
#include "parts/visitor/walker.h"

enum { LOOP_POINTS = 15, TAIL_SIDES = 6, STRIPED_FROM = SCARF_JOINTS - 2 };
static const vec3s knot = {{0.115f, 0.335f, -0.055f}};
static const float link_lengths[SCARF_TAILS] = {0.098f, 0.062f}, tail_width = 0.056f, tail_thickness = 0.011f;
static const float wind_speed = 4.5f, weight = 1, shoulder_flare = 0.7f, follow_rate = 22;
// The body and the pack, as one upright cylinder that the tails lie against.
static const vec3s bulk_middle = {{0, 0, -0.07f}};
static const float bulk_radius = 0.275f, bulk_top = 0.42f;

static void add_loop(HolmMesh *mesh, float height, float radius, float girth, float droop, float shade) {
    HolmRing rings[LOOP_POINTS];
    for (int i = 0; i < LOOP_POINTS; i++) {
        vec3s way = holm_direction(360 * (float)i / (LOOP_POINTS - 2), 0);
        rings[i] = (HolmRing){holm_v3(way.x * radius, height - droop * (way.z - way.x * 0.6f), way.z * radius * 0.92f),
                              girth * (1 + 0.15f * way.z), .shade = shade};
    }
    holm_mesh_tube(mesh, rings, LOOP_POINTS, 8);
}

// A flat ring on one bone, or between two. Each bone runs along its own y.
static void add_tail_ring(HolmMesh *mesh, float width, float along, bool joins) {
    for (int side = 0; side < TAIL_SIDES; side++) {
        vec3s way = holm_direction(360 * ((float)side + 0.5f) / TAIL_SIDES, 0);
        int at = holm_mesh_vertex(mesh, holm_v3(way.x * width, along, way.z * tail_thickness * width / tail_width),
                                  holm_v3(way.x * 0.5f, 0, way.z), holm_v2(0, 0));
        int next = at - side + (side + 1) % TAIL_SIDES;
        if (joins) holm_mesh_quad(mesh, at, next, next - TAIL_SIDES, at - TAIL_SIDES);
    }
}

static void add_tail(HolmMesh *mesh, int first_bone, vec3s color) {
    const vec3s stripe = glms_vec3_lerp(color, holm_hex(0xfff3dc), 0.9f);
    mesh->brush.thin = 0.6f;
    for (int joint = 0; joint < SCARF_JOINTS; joint++) {
        float width = tail_width * holm_mix(0.65f, 1.15f, (float)joint / SCARF_JOINTS);
        mesh->brush.bone = first_bone + joint;
        mesh->brush.color = color;
        add_tail_ring(mesh, width, 0, joint > 0);
        if (joint < STRIPED_FROM) continue;
        for (int edge = 0; edge < 3; edge++) {
            mesh->brush.color = edge < 2 ? stripe : color;
            add_tail_ring(mesh, width, edge ? 0.022f : 0, true);
        }
    }
    add_tail_ring(mesh, tail_width * 1.15f, 0.05f, true);
    add_tail_ring(mesh, 0.001f, 0.055f, true);
}

void walker_add_scarf(HolmMesh *mesh, int first_bone, const WalkerColors *colors) {
    mesh->brush = (HolmBrush){.color = colors->scarf, .glow = 2 * cloth_glow, .bone = first_bone + BODY_BONE};
    add_loop(mesh, 0.298f, 0.108f, 0.04f, 0.018f, 0.1f);
    add_loop(mesh, 0.345f, 0.098f, 0.038f, 0.008f, 0);
    walker_add_lump(mesh, knot, holm_v3(0.048f, 0.045f, 0.048f), colors->scarf);
    for (int tail = 0; tail < SCARF_TAILS; tail++)
        add_tail(mesh, first_bone + SCARF_BONES + tail * SCARF_JOINTS, colors->scarf);
}

// Turns a link aside if it would end inside the walker.
static vec3s clear_of_body(const HolmPose *body, vec3s from, vec3s way, float length) {
    vec3s end = glms_vec3_sub(holm_along(from, way, length), holm_pose_point(body, bulk_middle));
    float height = glms_vec3_dot(end, body->y);
    vec3s out = holm_along(end, body->y, -height);
    float inside = bulk_radius * holm_smooth(bulk_top + 0.15f, bulk_top - 0.05f, height) - glms_vec3_norm(out);
    return glms_vec3_normalize(holm_along(way, glms_vec3_normalize(out), holm_max(inside, 0) * 1.5f / length));
}

void walker_fly_scarf(Walker *walker, const HolmWorld *world, float dt) {
    const HolmPose *body = &walker->bones[BODY_BONE];
    vec2s air = glms_vec2_sub(glms_vec2_scale(holm_wind_at(world, walker->place), wind_speed), walker->velocity);
    float blown = holm_min(glms_vec2_norm(air) / 2.5f, 1);
    vec3s stream = glms_vec3_normalize(holm_v3(air.x, -weight * (1 - 0.85f * blown), air.y));
    vec3s aside = glms_vec3_normalize(holm_v3(air.y, 0, -air.x));
    for (int tail = 0; tail < SCARF_TAILS; tail++) {
        vec3s at = holm_pose_point(body, knot), face = body->y;
        for (int joint = 0; joint < SCARF_JOINTS; joint++) {
            float lag = (float)joint * 0.95f + (float)tail * 2, loose = blown * (0.25f + 0.09f * (float)joint);
            float ripple = holm_sin(holm_phase(world, 0.47) - lag),
                  sweep = holm_sin(holm_phase(world, 1.13) - lag * 0.6f);
            vec3s wanted = holm_along(stream, aside, loose * sweep * 0.7f);
            wanted = holm_along(wanted, body->x, shoulder_flare / (float)(1 + joint));
            wanted.y += loose * ripple - 0.3f * (float)tail;
            vec3s *way = &walker->scarf_ways[tail][joint];
            float share = glms_vec3_norm2(*way) == 0 ? 1 : -expm1f(-follow_rate / (1 + 0.25f * (float)joint) * dt);
            *way = glms_vec3_normalize(glms_vec3_lerp(*way, glms_vec3_normalize(wanted), share));
            vec3s along = clear_of_body(body, at, *way, link_lengths[tail]);
            // The cloth's width is carried from link to link, with a twist so that no side sees only its edge.
            face = holm_along(face, glms_vec3_cross(along, face), joint ? 0.16f + 0.2f * loose * sweep : 0.5f);
            face = glms_vec3_normalize(holm_along(face, along, -glms_vec3_dot(face, along)));
            walker->bones[SCARF_BONES + tail * SCARF_JOINTS + joint] =
                (HolmPose){glms_vec3_cross(along, face), along, face, at};
            at = holm_along(at, along, link_lengths[tail]);
        }
    }
}
