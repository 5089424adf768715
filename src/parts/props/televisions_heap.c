// The heap: sets stacked askew, with their aerials, their crates and the moths.
#include "parts/props/televisions.h"

// In the order in which projects take them.
static const Set sets[SETS] = {
    {1, 13, -4, 0, 1, HOLM_EXHIBIT_CORAL, {{0.02f, 0.08f, 0.04f}}, 1.72f},
    {GROUND, -6, 2, 0, 1, WALNUT, {{0.2f, 0.3f, 0}}, 1.9f},
    {GROUND, 20, -5, -3, -1, HOLM_EXHIBIT_TEAL, {{-1.62f, 0.2f, 0.3f}}, 1.45f},
    {GROUND, -24, 6, -6, 1, MUSTARD, {{1.92f, 0.5f, 0.45f}}, 1.25f},
    {2, -16, 0, 2, -1, HOLM_EXHIBIT_CREAM, {{-0.06f, 0.08f, 0}}, 1.12f},
    {0, -24, 8, 2, -1, MINT, {{0.2f, 0.07f, 0.06f}}, 0.98f},
    {GROUND, 28, 8, -22, -1, PLUM, {{-2.5f, 0.16f, 1.6f}}, 0.85f},
};
enum { TOP_SET = 5, SIDE_SET = 3 };

static const float grass_left = 0.34f;

static const HolmExhibitRod rabbit_ears[] = {
    {HOLM_EXHIBIT_IRON, {{0, 0.68f, 0}}, {{0, 0.79f, 0}}, 0.14f, 0.06f},
    {HOLM_EXHIBIT_BRASS, {{0, 0.75f, 0}}, {{-0.3f, 1.25f, 0}}, 0.018f, 0.011f},
    {HOLM_EXHIBIT_BRASS, {{0, 0.75f, 0}}, {{0.42f, 1.15f, -0.05f}}, 0.018f, 0.011f},
    {HOLM_EXHIBIT_CORAL, {{-0.29f, 1.23f, 0}}, {{-0.325f, 1.29f, 0}}, 0.036f, 0.03f},
    {HOLM_EXHIBIT_CORAL, {{0.4f, 1.13f, -0.05f}}, {{0.45f, 1.18f, -0.05f}}, 0.036f, 0.03f},
};

// Birds sit on the boom, which comes first.
static const HolmExhibitRod roof_aerial[] = {
    {HOLM_EXHIBIT_IRON, {{-0.75f, 1.5f, -0.1f}}, {{0.3f, 1.62f, -0.1f}}, 0.026f, 0.026f},
    {HOLM_EXHIBIT_IRON, {{-0.15f, 0.68f, -0.1f}}, {{-0.24f, 1.62f, -0.1f}}, 0.04f, 0.025f},
    {HOLM_EXHIBIT_BRASS, {{-0.66f, 1.22f, -0.2f}}, {{-0.7f, 1.8f, 0}}, 0.018f, 0.018f},
    {HOLM_EXHIBIT_BRASS, {{-0.44f, 1.3f, -0.18f}}, {{-0.5f, 1.76f, -0.02f}}, 0.018f, 0.018f},
    {HOLM_EXHIBIT_BRASS, {{0.24f, 1.46f, -0.15f}}, {{0.19f, 1.77f, -0.05f}}, 0.018f, 0.018f},
};

// Fine flecks on a bone, which shakes them.
static void add_snow(HolmMesh *mesh, int bone, vec2s size) {
    holm_mesh_restart(mesh);
    mesh->brush = (HolmBrush){.color = holm_hex(0xf0f6ff),
                              .fleck_color = holm_hex(0x586890),
                              .fleck = 0.5f,
                              .fleck_size = {{0.06f, 0.02f}},
                              .glow = 0.8f,
                              .inkless = 1,
                              .bone = bone};
    float x = size.x / 2, y = size.y / 2, z = -0.005f;
    holm_mesh_face(mesh, (vec3s[]){{{-x, -y, z}}, {{x, -y, z}}, {{x, y, z}}, {{-x, y, z}}}, 4);
}

static void add_moth(HolmMesh *mesh, int bone) {
    for (int wing = 0; wing < 4; wing++) {
        holm_mesh_restart(mesh);
        mesh->brush = (HolmBrush){.color = holm_hex(0xd8b888), .glow = 0.9f, .inkless = 1, .bone = bone};
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), (wing % 2 ? 1.0f : -1.0f) * (wing / 2 ? 125.0f : 65.0f));
        holm_mesh_blade(mesh, &(HolmBlade){.length = wing / 2 ? 0.06f : 0.09f,
                                           .width = 0.06f,
                                           .lean = 25,
                                           .root = 0.3f,
                                           .tip_hex = 0xfff4d8,
                                           .segments = 2,
                                           .backed = true});
    }
}

// Slatted crates, which the sets came in, shore up the back.
static void add_crate(HolmMesh *mesh, HolmWorld *world, const HolmPose *heap, vec3s at, float turn, float size) {
    const float slat = 0.27f, slat_pitch = 0.32f, sunk = 0.15f;
    holm_mesh_restart(mesh);
    mesh->pose = holm_pose_scaled(holm_pose_turned(*heap, holm_v3(0, 1, 0), turn), glms_vec3_broadcast(size));
    mesh->pose.at = holm_on_ground(world, holm_xz(holm_pose_point(heap, at)));
    mesh->brush = (HolmBrush){.fleck = 0.4f, .fleck_size = {{0.04f, 0.5f}}};
    holm_exhibit_add_slab(mesh, WALNUT, holm_v3(0, 0.44f - sunk, -0.46f), holm_v3(0.92f, 0.9f + 2 * sunk, 0.92f), 0.02f,
                          1);
    for (int i = 0; i < 3; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), i % 2 ? 4 : -3);
        holm_exhibit_add_slab(mesh, i % 2 ? HOLM_EXHIBIT_WOOD : HARDBOARD,
                              holm_v3(0, 0.16f + slat_pitch * (float)i, -0.5f), holm_v3(1, slat, 1), 0.025f, 1);
    }
    holm_add_obstacle(world, mesh->pose.at, holm_along(mesh->pose.at, mesh->pose.y, 0.5f),
                      0.55f * glms_vec3_norm(mesh->pose.y));
}

static HolmPose set_pose(const Televisions *heap, const HolmWorld *world, const Set *set) {
    HolmPose pose = heap->pose;
    if (set->on == GROUND) {
        pose.at = holm_on_ground(world, holm_xz(holm_pose_point(&pose, set->at)));
        pose = holm_pose_moved(pose, holm_v3(0, set->at.y, 0));
    } else {
        const Set *below = &sets[set->on];
        pose = holm_pose_moved(set_pose(heap, world, below),
                               holm_v3(set->at.x, set->at.y + set_height * below->width, set->at.z));
    }
    pose = holm_pose_turned(pose, holm_v3(0, 1, 0), set->turn);
    return holm_pose_turned(holm_pose_turned(pose, holm_v3(0, 0, 1), set->lean), holm_v3(1, 0, 0), set->tip);
}

void televisions_add_heap(Televisions *heap, HolmWorld *world) {
    HolmMesh *mesh = holm_props(world);
    float scale = heap->placing.scale;
    for (int i = 0; i < SETS; i++) {
        const Set *set = &sets[i];
        HolmPose pose = set_pose(heap, world, set);
        Screen *screen = &heap->screens[i];
        screen->pose = holm_pose_moved(pose, glms_vec3_scale(glass_at, set->width));
        screen->size = glms_vec2_scale(glass_size, set->width);
        mesh->pose = pose = holm_pose_scaled(pose, glms_vec3_broadcast(set->width));
        televisions_add_set(mesh, world, set, holm_hash(holm_seed(world), (uint32_t)i));
        if (i == SIDE_SET) holm_exhibit_add_rods(mesh, rabbit_ears, HOLM_COUNT(rabbit_ears));
        if (i == TOP_SET) {
            holm_exhibit_add_rods(mesh, roof_aerial, HOLM_COUNT(roof_aerial));
            vec3s roost = glms_vec3_lerp(roof_aerial->from, roof_aerial->to, 0.72f);
            roost.y += roof_aerial->to_radius;
            holm_offer_perch(world, &(HolmPerch){.type = HOLM_ROOST, .at = holm_pose_point(&pose, roost)});
        }
        holm_add_obstacle(world, holm_pose_point(&pose, holm_v3(-0.2f, set_height / 2, 0)),
                          holm_pose_point(&pose, holm_v3(0.2f, set_height / 2, 0)), 0.4f * set->width * scale);
        holm_clear_grass(world, holm_xz(holm_along(pose.at, pose.z, 0.6f)), 0.6f * set->width * scale, grass_left);
        add_snow(mesh, heap->first_bone + i, screen->size);
    }
    add_crate(mesh, world, &heap->pose, holm_v3(0.75f, 0, -1.55f), 18, 1.15f);
    add_crate(mesh, world, &heap->pose, holm_v3(-0.7f, 0, -1.6f), -25, 0.8f);
    for (int i = 0; i < MOTHS; i++) add_moth(mesh, heap->first_bone + MOTH_BONE + i);
}
