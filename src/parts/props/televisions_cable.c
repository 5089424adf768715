// The televisions' cable, which snakes over the ground to a junction box strapped to the nearest lamp post.
#include "parts/props/televisions.h"

enum { SIDES = 5, HANGING_RINGS = 7, FEWEST_RINGS = 16, MOST_RINGS = 72 };

static const uint32_t cable_hex = 0xf07830, box_hex = 0x78a8b0;
static const float cable_radius = 0.036f, ring_pitch = 0.22f, meander = 0.3f, meander_length = 3.4f;
static const float bare_radius = 0.2f, grass_left = 0.12f;
static const vec3s inlet = {{1.15f, 0, -0.1f}}; // On the heap, under its side sets. Its x is mirrored to suit.

// The box's space starts on the post's face, and z leaves it.
static const vec3s box_size = {{0.34f, 0.44f, 0.17f}}, outlet = {{0, -0.07f, 0.19f}};
static const float plug_length = 0.2f, landing = 0.85f, pulled = 0.5f;

// The face of the post that looks most nearly along `way`.
static HolmPose face_toward(const HolmSocket *socket, vec3s way) {
    HolmPose best = socket->pose, pose = best;
    for (int i = 1; i < 4; i++) {
        pose = holm_pose_turned(pose, holm_v3(0, 1, 0), 90);
        if (glms_vec3_dot(pose.z, way) > glms_vec3_dot(best.z, way)) best = pose;
    }
    return holm_pose_moved(best, holm_v3(0, 0, socket->radius));
}

static void add_box(HolmMesh *mesh, float post_radius) {
    const float strap = 0.018f, girth = 2 * (post_radius + strap);
    for (int side = -1; side <= 1; side += 2)
        holm_exhibit_add_slab(mesh, HOLM_EXHIBIT_IRON, holm_v3(0, 0.13f * (float)side, strap - girth),
                              holm_v3(girth, 0.06f, girth), strap, 1);
    holm_exhibit_add_slab(mesh, box_hex, holm_v3(0, 0, 0), box_size, 0.035f, 0.92f);
    holm_exhibit_add_slab(mesh, HOLM_EXHIBIT_CORAL, holm_v3(0, box_size.y / 2, 0), holm_v3(0.4f, 0.06f, 0.24f), 0.02f,
                          1);
    HOLM_EXHIBIT_ADD_ROD(mesh, HOLM_EXHIBIT_IRON, {{0, outlet.y, 0}}, outlet, 0.105f, 0.105f);
    mesh->brush.glow = 1;
    HOLM_EXHIBIT_ADD_ROD(mesh, 0xb0f070, {{0, 0.12f, 0}}, {{0, 0.12f, outlet.z}}, 0.036f, 0.03f);
    mesh->brush.glow = 0;
}

static const HolmExhibitRod plug_rods[] = {
    {HOLM_EXHIBIT_CREAM, {{0, 0, 0}}, {{0, 0, 0.09f}}, 0.088f, 0.088f},
    {HOLM_EXHIBIT_CREAM, {{0, 0, 0.08f}}, {{0, 0, 0.22f}}, 0.075f, 0.05f},
    {HOLM_EXHIBIT_BRASS, {{-0.04f, 0, -0.1f}}, {{-0.04f, 0, 0.02f}}, 0.016f, 0.016f},
    {HOLM_EXHIBIT_BRASS, {{0.04f, 0, -0.1f}}, {{0.04f, 0, 0.02f}}, 0.016f, 0.016f},
};

static vec3s curve(vec3s from, vec3s via, vec3s to, float share) {
    return glms_vec3_lerp(glms_vec3_lerp(from, via, share), glms_vec3_lerp(via, to, share), share);
}

static vec3s lying_at(const HolmWorld *world, vec3s at) {
    return holm_v3(at.x, holm_floor_at(world, holm_xz(at)) + cable_radius, at.z);
}

// Fills in the rings that lie on the ground, and parts the grass along them.
static void lay_run(HolmWorld *world, HolmRing *rings, int count, vec3s from, vec3s via, vec3s to) {
    vec3s line = glms_vec3_sub(to, from), aside = glms_vec3_normalize(holm_v3(line.z, 0, -line.x));
    for (int i = 0; i < count; i++) {
        float share = (float)i / (float)(count - 1);
        float wave = holm_sin(HOLM_TAU * share * glms_vec3_norm(line) / meander_length) * 4 * share * (1 - share);
        rings[i].at = lying_at(world, holm_along(curve(from, via, to, share), aside, meander * wave));
        holm_clear_grass(world, holm_xz(rings[i].at), bare_radius, grass_left);
        if (i % 4 == 0) holm_claim(world, holm_xz(rings[i].at), 3 * bare_radius);
    }
}

void televisions_add_cable(Televisions *heap, HolmWorld *world) {
    const HolmSocket *socket = holm_nearest_socket(world, heap->pose.at);
    Plug *plug = &heap->plug;
    plug->has_socket = socket != NULL;
    HolmMesh *mesh = holm_props(world);
    // With no post, the plug lies in the grass before the heap.
    HolmPose box = holm_pose_turned(holm_pose_moved(heap->pose, holm_v3(2.6f, 0, 3.4f)), holm_v3(0, 1, 0), 160);
    if (socket) {
        // Toward the heap, but also toward those who come to look at it.
        vec3s way = glms_vec3_normalize(glms_vec3_sub(heap->pose.at, socket->pose.at));
        mesh->pose = box = face_toward(socket, holm_along(way, glms_vec3_normalize(heap->pose.z), 0.8f));
        add_box(mesh, socket->radius);
    }
    mesh->pose = holm_pose_moved(box, outlet);
    plug->at = mesh->pose.at;
    vec3s rest = holm_along(lying_at(world, holm_along(plug->at, box.z, pulled)), box.y, cable_radius);
    plug->fall = glms_vec3_sub(rest, plug->at);
    // What this bone carries is built in the world's space, so that the cable can blend from it into stillness.
    mesh->brush.bone = plug->bone = holm_add_bones(world, 1, plug->at, 2 * glms_vec3_norm(box.z));
    holm_exhibit_add_rods(mesh, plug_rods, HOLM_COUNT(plug_rods));

    vec3s tail = holm_along(plug->at, box.z, plug_length), foot = lying_at(world, holm_along(tail, box.z, landing));
    float side = glms_vec3_dot(glms_vec3_sub(foot, heap->pose.at), heap->pose.x) > 0 ? 1 : -0.7f;
    vec3s end = holm_pose_point(&heap->pose, holm_v3(inlet.x * side, 0, inlet.z));
    int run = (int)holm_clamp(glms_vec3_distance(foot, end) / ring_pitch, FEWEST_RINGS, MOST_RINGS);
    HolmRing rings[HANGING_RINGS + MOST_RINGS + 1];
    int count = HANGING_RINGS + run + 1;
    for (int i = 0; i < count; i++) rings[i] = (HolmRing){.radius = cable_radius};
    vec3s slack = lying_at(world, holm_along(tail, box.z, landing / 5));
    rings[0].at = plug->at;
    for (int i = 1; i < HANGING_RINGS; i++)
        rings[i].at = curve(holm_along(tail, box.z, 0.06f), slack, foot, (float)(i - 1) / (HANGING_RINGS - 1));
    lay_run(world, rings + HANGING_RINGS, run, foot, holm_along(foot, box.z, landing), end);
    rings[count - 1].at = holm_along(heap->screens[1].pose.at, heap->pose.z, -0.6f);

    holm_mesh_restart(mesh);
    mesh->brush = (HolmBrush){.color = holm_hex(cable_hex), .other_bone = plug->bone, .glow = 0.12f};
    int first = mesh->vertices.count;
    holm_mesh_tube(mesh, rings, count, SIDES);
    for (int i = 0; i < HANGING_RINGS * (SIDES + 1) && !mesh->failed; i++) {
        float lift =
            socket ? (rings[i / (SIDES + 1)].at.y - foot.y) / (plug->at.y - foot.y) : (float)(i < 2 * (SIDES + 1));
        mesh->vertices.items[first + i].traits[3] = holm_byte(lift);
    }
    if (!socket) return;
    holm_add_obstacle(world, plug->at, plug->at, plug_reach);
    plug->obstacle = holm_add_obstacle(world, plug->at, plug->at, plug_reach);
}
