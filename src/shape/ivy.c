// Ivy: a stem that follows a surface, with heart-shaped leaves that hang off it and grow smaller toward its tip.
#include "holm/mesh.h"
#include "holm/random.h"

static const uint32_t stem_hex = 0x4f7a38, old_leaf_hex = 0x2f7a4a, young_leaf_hex = 0x8cc450;

static const float stem_share = 0.1f, youngest_share = 0.55f; // Its radius and its last leaf, to its first leaf.
static const float leaf_gap = 0.4f;                           // In lengths of that leaf.

// Of unit length, it hangs from the origin and faces z, folded along its rib.
static void add_blade(HolmMesh *mesh) {
    const vec3s stalk = {{0, 0, 0}}, tip = {{0, -1, 0.05f}};
    for (int side = -1; side <= 1; side += 2) {
        vec3s lobe = holm_v3(0.34f * (float)side, 0.08f, 0.12f), hip = holm_v3(0.46f * (float)side, -0.42f, 0.17f);
        holm_mesh_face(mesh, (vec3s[]){stalk, lobe, hip, tip}, 4);
        holm_mesh_face(mesh, (vec3s[]){tip, hip, lobe, stalk}, 4);
    }
}

static void add_leaf(HolmMesh *mesh, vec3s at, vec3s normal, float length, float splay, float lift) {
    // Upright is a little askew, so that a level surface has a sideways too.
    vec3s across = glms_vec3_normalize(glms_vec3_cross(holm_v3(0.01f, 1, 0.02f), normal));
    const HolmPose pose = mesh->pose;
    mesh->pose = (HolmPose){holm_pose_vector(&pose, across), holm_pose_vector(&pose, glms_vec3_cross(normal, across)),
                            holm_pose_vector(&pose, normal), holm_pose_point(&pose, at)};
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), splay);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), -lift);
    holm_mesh_scale(mesh, length, length, length);
    add_blade(mesh);
    mesh->pose = pose;
}

void holm_mesh_ivy(HolmMesh *mesh, const HolmIvyNode *nodes, int count, float leaf_length, uint32_t seed) {
    if (count < 2 || !(leaf_length > 0)) return;
    if (count > HOLM_MAX_IVY_NODES) count = HOLM_MAX_IVY_NODES;
    const HolmBrush brush = mesh->brush;
    const float radius = stem_share * leaf_length, last = (float)(count - 1);
    HolmRing stem[HOLM_MAX_IVY_NODES];
    for (int i = 0; i < count; i++)
        stem[i] = (HolmRing){.at = holm_along(nodes[i].at, glms_vec3_normalize(nodes[i].normal), radius / 2),
                             .radius = i + 1 < count ? radius * (1 - (float)i / last / 2) : 0};
    mesh->brush = (HolmBrush){.color = holm_hex(stem_hex), .bone = brush.bone, .sway = brush.sway};
    holm_mesh_tube(mesh, stem, count, 3);

    HolmRandom random = {seed};
    float ahead = 0, side = 1; // From the last node to the next leaf.
    mesh->brush.thin = 0.5f;
    for (int i = 0; i + 1 < count; i++) {
        float span = glms_vec3_distance(stem[i].at, stem[i + 1].at);
        while (ahead < span) {
            float share = ahead / span, youth = ((float)i + share) / last;
            float length = leaf_length * holm_mix(1, youngest_share, youth) * holm_random(&random, 0.8f, 1.2f);
            float paleness = youth * 0.6f + holm_random(&random, 0, 0.4f);
            float splay = side * holm_random(&random, 20, 120), lift = holm_random(&random, 12, 42);
            vec3s normal = glms_vec3_normalize(glms_vec3_lerp(nodes[i].normal, nodes[i + 1].normal, share));
            mesh->brush.color = glms_vec3_lerp(holm_hex(old_leaf_hex), holm_hex(young_leaf_hex), paleness);
            add_leaf(mesh, glms_vec3_lerp(stem[i].at, stem[i + 1].at, share), normal, length, splay, lift);
            ahead += length * leaf_gap;
            side = -side;
        }
        ahead -= span;
    }
    mesh->brush = brush;
}
