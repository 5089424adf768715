// A palm's crown. Fronds spiral out by age, from young upright ones to an old one that hangs. Each is an arching rib
// with a row of blades down either side, and is built along x with the crown at the origin.
#include "parts/plants/palm.h"

enum { BLADES = 9 }; // On each side.

static const float usual_length = 3.9f, blade_length = 0.27f; // Metres, and a share of that.
static const float bare_stalk = 0.09f, golden_angle = 137.5f;
// Ink fades out toward the rib, or from afar the cuts between blades would blacken the crown.
static const float tip_inkless = 0.3f, elbow_inkless = 0.55f;
static const vec3s vein_tone = {{1.2f, 1.1f, 1}}; // Of the brush strokes that run out from the rib.

typedef struct Leaf {
    vec3s rib[BLADES + 2]; // From the crown, by the root of each blade, to the end.
    float width, hang;
    float twist; // How far it has rolled by its end, so that no view finds it edge on.
    vec3s color, rib_color, tip_color, under_color;
    uint32_t seed;
} Leaf;

static float share_at(int node) {
    return node ? holm_mix(bare_stalk, 1, (float)(node - 1) / BLADES) : 0;
}

// It leaves the crown at `rise` degrees and has turned down by `arch` at its end.
static void lay_rib(Leaf *leaf, float length, float rise, float arch, float swerve) {
    for (int node = 1; node <= BLADES + 1; node++) {
        float share = share_at(node), pitch = holm_max(rise - arch * share * (0.45f + 0.55f * share), -86);
        vec3s heading = holm_direction(90 + swerve * share, pitch);
        leaf->rib[node] = holm_along(leaf->rib[node - 1], heading, length * (share - share_at(node - 1)));
    }
}

// The crown holds a frond's root and its own bone its tip, with the bend spread between them.
static int add_point(HolmMesh *mesh, vec3s at, vec3s normal, vec3s color, float share) {
    mesh->brush.color = color;
    mesh->brush.blend = 1 - holm_min(share * share, 1);
    mesh->brush.fleck_color = glms_vec3_mul(color, vein_tone);
    return holm_mesh_vertex(mesh, at, normal, holm_v2(share, at.z));
}

static void add_facing(HolmMesh *mesh, int a, int b, int c, bool flipped) {
    holm_mesh_triangle(mesh, a, flipped ? c : b, flipped ? b : c);
}

typedef struct Axes {
    vec3s ahead, out, up;
} Axes;

static Axes axes_at(const Leaf *leaf, int node, float side) {
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(leaf->rib[node <= BLADES ? node + 1 : node], leaf->rib[node - 1]));
    vec3s level = holm_v3(0, 0, 1), up = glms_vec3_cross(level, ahead);
    vec3s across = glms_vec3_normalize(holm_along(level, up, leaf->twist * share_at(node)));
    return (Axes){ahead, glms_vec3_scale(across, side), glms_vec3_cross(across, ahead)};
}

// A blade is two triangles: one lifts from the rib to an elbow, and one hangs from there to a point. Its two faces
// share those corners, and differ only along the rib. `root` is the first of its four vertices there.
static void add_blade(HolmMesh *mesh, const Leaf *leaf, int node, float side, int root) {
    uint32_t seed = holm_hash(leaf->seed, (uint32_t)(2 * node + (side > 0)));
    float share = share_at(node), row = (float)(node - 1) / (BLADES - 1);
    float length = leaf->width * (0.66f + row * (1.6f - 1.72f * row)) * holm_mix(0.88f, 1.12f, holm_chance(seed, 0));
    float sweep = holm_mix(22, 68, row * row) + holm_mix(-6, 6, holm_chance(seed, 1));
    float hang = leaf->hang * holm_mix(0.75f, 1.25f, holm_chance(seed, 2));
    Axes axes = axes_at(leaf, node, side);
    vec3s heading =
        holm_along(glms_vec3_scale(axes.out, holm_cos(sweep * HOLM_DEGREE)), axes.ahead, holm_sin(sweep * HOLM_DEGREE));
    vec3s elbow = holm_along(holm_along(leaf->rib[node], heading, length * 0.74f), axes.up, -0.3f * hang * length);
    vec3s tip = holm_along(holm_along(leaf->rib[node + 1], heading, length * 0.84f), axes.up, -0.46f * hang * length);
    tip.y -= 0.18f * hang * length;

    vec3s color = glms_vec3_scale(leaf->color, holm_mix(0.9f, 1.1f, holm_chance(seed, 3)));
    mesh->brush.fleck = 0.1f;
    mesh->brush.inkless = elbow_inkless;
    int at_elbow = add_point(mesh, elbow, holm_along(axes.up, axes.out, 0.6f), color, share + 0.02f);
    mesh->brush.inkless = tip_inkless;
    int at_tip = add_point(mesh, tip, holm_along(axes.up, axes.out, 0.9f), leaf->tip_color, share + 0.12f);
    for (int face = 0; face < 2; face++) {
        bool flipped = (side > 0) == (face == 0);
        add_facing(mesh, root + face, root + 2 + face, at_elbow, flipped);
        add_facing(mesh, at_elbow, root + 2 + face, at_tip, flipped);
    }
}

// Each half has a rib of its own, so that the light breaks at the fold.
static void add_half(HolmMesh *mesh, const Leaf *leaf, float side) {
    int first = mesh->vertices.count;
    mesh->brush.inkless = 1;
    mesh->brush.fleck = 0.6f;
    for (int node = 1; node <= BLADES + 1; node++) {
        Axes axes = axes_at(leaf, node, side);
        vec3s normal = holm_along(axes.up, axes.out, 0.4f);
        vec3s color = glms_vec3_lerp(leaf->color, leaf->rib_color, side > 0 ? 1 : 0.1f);
        add_point(mesh, leaf->rib[node], normal, color, share_at(node));
        add_point(mesh, leaf->rib[node], normal, leaf->under_color, share_at(node));
    }
    for (int node = 1; node <= BLADES; node++) add_blade(mesh, leaf, node, side, first + 2 * (node - 1));

    vec3s shoulder = holm_v3(0, -0.04f * leaf->width, 0.14f * leaf->width * side);
    int stalk = add_point(mesh, shoulder, holm_v3(0, 1, side), leaf->color, 0);
    int heel = add_point(mesh, leaf->rib[0], holm_v3(0, 1, 0), leaf->color, 0);
    add_facing(mesh, heel, first, stalk, side > 0);
    add_facing(mesh, heel, first + 1, stalk, side < 0);
}

static void paint_leaf(Leaf *leaf, const Grove *grove, float age, bool is_old) {
    vec3s young = glms_vec3_lerp(grove->tip_color, grove->leaf_color, holm_smooth(-0.25f, 0.6f, age));
    leaf->color = is_old ? grove->old_color : glms_vec3_lerp(young, grove->deep_color, holm_smooth(0.5f, 1.4f, age));
    leaf->rib_color = glms_vec3_lerp(leaf->color, grove->tip_color, 0.45f);
    leaf->tip_color = glms_vec3_lerp(leaf->color, grove->tip_color, is_old ? 0.1f : 0.55f);
    leaf->under_color = glms_vec3_lerp(leaf->color, is_old ? grove->coconut_color : grove->deep_color, 0.7f);
}

static void add_frond(HolmMesh *mesh, const Grove *grove, Frond *frond, uint32_t seed, float age) {
    bool is_old = age == 1;
    float length = usual_length * grove->frond_length * holm_mix(0.9f, 1.08f, holm_chance(seed, 0));
    length *= is_old ? 0.7f : holm_mix(0.6f, 1, holm_smooth(0, 0.3f, age));
    Leaf leaf = {.seed = seed, .hang = holm_mix(1.15f, 0.95f, age)};
    leaf.twist = holm_mix(-0.9f, 0.9f, holm_chance(seed, 5));
    leaf.width = length * blade_length * grove->frond_width * (is_old ? 0.75f : 1);
    float rise = is_old ? -38 : holm_mix(90, 12, age) + holm_mix(-5, 5, holm_chance(seed, 1));
    float arch = grove->droop * (62 + age * (190 - 200 * age));
    lay_rib(&leaf, length, rise, arch, holm_mix(-18, 18, holm_chance(seed, 2)));
    paint_leaf(&leaf, grove, age, is_old);
    add_half(mesh, &leaf, -1);
    add_half(mesh, &leaf, 1);

    vec3s tip = holm_pose_vector(&mesh->pose, leaf.rib[BLADES + 1]);
    *frond = (Frond){.toward = glms_vec3_normalize(tip),
                     .span = glms_vec3_norm(tip),
                     .phase = HOLM_TAU * holm_chance(seed, 3),
                     .lateness = holm_chance(seed, 4)};
}

void palm_add_fronds(HolmMesh *mesh, const Grove *grove, Palm *palm) {
    const vec3s up = holm_v3(0, 1, 0);
    const float nod = 10; // Degrees that the crown tips the way that the trunk leans.
    mesh->brush =
        (HolmBrush){.thin = 0.45f, .fleck_size = holm_v2(0.018f, 1.5f), .other_bone = palm->first_bone + CROWN_BONE};
    holm_mesh_turn(mesh, glms_vec3_cross(up, palm->outward), nod);
    holm_mesh_scale(mesh, palm->girth, palm->girth, palm->girth);
    holm_mesh_turn(mesh, up, 360 * holm_chance(palm->seed, 20));
    for (int i = 0; i < grove->fronds; i++) {
        float age = (float)i / (float)(grove->fronds - 1);
        holm_mesh_turn(mesh, up, golden_angle);
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, 0.06f, holm_mix(0.35f, 0.05f, age), 0);
        mesh->brush.bone = palm->first_bone + FROND_BONE + i;
        add_frond(mesh, grove, &palm->fronds[i], holm_hash(palm->seed, 200 + (uint32_t)i), age);
        holm_mesh_pop(mesh);
    }
}
