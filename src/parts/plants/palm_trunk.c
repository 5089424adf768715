// A palm's trunk: a stack of cups, each with a pale, ragged rim and a dark neck where the next one leaves it.
#include "parts/plants/palm.h"

enum { SIDES = 7 };

static const float foot_radius = 0.31f, top_radius = 0.18f, flare = 0.1f; // Metres, at a girth of 1.
static const float rim_swell = 1.15f, neck_pinch = 0.88f, raggedness = 0.04f;
static const vec3s neck_tone = {{0.78f, 0.72f, 0.7f}}, grain_tone = {{0.88f, 0.84f, 0.82f}};

// It sets out at a slant and curves up toward the light.
vec3s palm_rest_point(const Palm *palm, float along) {
    float out = along * (2.05f - along * (0.8f + 0.25f * along));
    return glms_vec3_add(palm->foot, glms_vec3_mul(palm->chord, holm_v3(out, along, out)));
}

// Square to the trunk, apart from the foot, which sits level on the ground.
static HolmPose joint_axes(const Palm *palm, float along) {
    vec3s rise = glms_vec3_sub(palm_rest_point(palm, along + 0.02f), palm_rest_point(palm, along));
    vec3s y = along > 0 ? glms_vec3_normalize(rise) : holm_v3(0, 1, 0);
    vec3s z = glms_vec3_cross(palm->outward, holm_v3(0, 1, 0));
    return (HolmPose){.x = glms_vec3_cross(y, z), .y = y, .z = z};
}

typedef struct Hoop {
    float radius, height;
    float slope; // How far its normals look up.
    vec3s color;
    uint32_t seed; // Hoops with one seed are ragged alike.
    float roots;   // How far every other corner stands out, as a share of the radius.
} Hoop;

static void add_hoop(HolmMesh *mesh, Hoop hoop, bool joins_last) {
    int first = mesh->vertices.count;
    for (int side = 0; side < SIDES; side++) {
        vec3s out = holm_direction(-360 * (float)side / SIDES, 0),
              at = glms_vec3_scale(out, hoop.radius * (1 + hoop.roots * (float)(side % 2)));
        float wobble = 2 * holm_chance(hoop.seed, (uint32_t)side) - 1;
        at.y = hoop.height + raggedness * wobble;
        mesh->brush.color = glms_vec3_scale(hoop.color, 1 + 0.05f * wobble);
        mesh->brush.fleck_color = glms_vec3_mul(hoop.color, grain_tone);
        vec2s uv = holm_v2((float)side, (float)first / SIDES);
        holm_mesh_vertex(mesh, at, holm_v3(out.x, hoop.slope, out.z), uv);
        int next = (side + 1) % SIDES;
        if (joins_last) holm_mesh_quad(mesh, first - SIDES + side, first - SIDES + next, first + next, first + side);
    }
}

// It spreads into roots, and goes on into the ground so that a slope shows no gap.
static void add_foot(HolmMesh *mesh, float radius, vec3s color, uint32_t seed) {
    add_hoop(mesh, (Hoop){radius * 1.7f, -0.5f, 0.8f, color, seed, 0.5f}, false);
    add_hoop(mesh, (Hoop){radius * 1.25f, -0.02f, 0.8f, color, seed, 0.3f}, true);
    holm_mesh_move(mesh, 0.1f, 0, 0);
    add_hoop(mesh, (Hoop){radius * 1.02f, 0.22f, 0.4f, glms_vec3_scale(color, 1.15f), seed, 0.1f}, true);
}

void palm_add_trunk(HolmMesh *mesh, const Grove *grove, const Palm *palm) {
    mesh->brush = (HolmBrush){.fleck = 0.33f, .fleck_size = holm_v2(0.3f, 1.6f)};
    vec3s neck_color = glms_vec3_mul(grove->trunk_color, neck_tone);
    for (int joint = 0; joint <= CROWN_BONE; joint++) {
        uint32_t seed = holm_hash(palm->seed, 100 + (uint32_t)joint);
        float along = (float)joint / CROWN_BONE, flaring = holm_max(1 - along * 3, 0);
        float radius = (holm_mix(foot_radius, top_radius, along) + flare * flaring * flaring) * grove->thickness;
        mesh->pose = holm_pose_scaled(joint_axes(palm, along), glms_vec3_broadcast(palm->girth));
        mesh->brush.bone = palm->first_bone + joint;
        if (joint == 0) {
            add_foot(mesh, radius, neck_color, seed);
            continue;
        }
        float height = holm_mix(-0.07f, 0.07f, holm_chance(seed, 20));
        vec3s rim_color =
            glms_vec3_lerp(grove->trunk_color, grove->ring_color, holm_mix(0.4f, 1, holm_chance(seed, 21)));
        if (joint < CROWN_BONE) {
            add_hoop(mesh, (Hoop){radius * rim_swell, height, 0.1f, rim_color, seed, 0}, true);
            add_hoop(mesh, (Hoop){radius * neck_pinch, height + 0.03f, 0.1f, neck_color, seed, 0}, true);
        } else {
            // The boss that the fronds spring from.
            add_hoop(mesh, (Hoop){radius * 1.6f, -0.05f, 0, glms_vec3_center(rim_color, grove->leaf_color), seed, 0},
                     true);
            add_hoop(mesh, (Hoop){0, 0.55f, 1, grove->leaf_color, seed, 0}, true);
        }
    }
}
