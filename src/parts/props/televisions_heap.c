// The sets themselves: cabinets stacked askew on splayed legs, with their knobs, aerials and ivy.
#include "parts/props/televisions.h"

enum {
    GROUND = -1,
    WALNUT = 0xa8623a,
    MUSTARD = 0xf0b440,
    PLUM = 0x8c5c9c,
    MINT = 0x94d0b0,
    SHELL = 0x5c486c,
    HARDBOARD = 0xd8b080
};

// A set's origin is the middle of its underside.
typedef struct Set {
    int8_t on;              // The set that it stands on.
    int8_t turn, lean, tip; // Degrees about y, z and x.
    int8_t ivy_side;        // 1 for its right, and -1 for its left.
    uint32_t hex;
    vec3s at; // From the top of the one below, or from the ground.
    float width;
} Set;

// In the order in which projects take them.
static const Set sets[SETS] = {
    {1, 13, -4, 0, 1, EXHIBIT_CORAL, {{0.02f, 0.08f, 0.04f}}, 1.72f},
    {GROUND, -6, 2, 0, 1, WALNUT, {{0.2f, 0.3f, 0}}, 1.9f},
    {GROUND, 20, -5, -3, -1, EXHIBIT_TEAL, {{-1.62f, 0.2f, 0.3f}}, 1.45f},
    {GROUND, -24, 9, -6, 1, MUSTARD, {{1.92f, 0.5f, 0.45f}}, 1.25f},
    {2, -16, -3, 2, -1, EXHIBIT_CREAM, {{-0.06f, 0.08f, 0}}, 1.12f},
    {0, -24, 8, 2, -1, MINT, {{0.2f, 0.07f, 0.06f}}, 0.98f},
    {GROUND, 28, 12, -22, -1, PLUM, {{-2.5f, 0.16f, 1.6f}}, 0.85f},
};
enum { TOP_SET = 5, SIDE_SET = 3 };

// Each set is built 1 wide, and scaled.
static const float height = 0.7f, depth = 0.5f, face = 0.26f;
static const vec3s glass = {{-0.095f, 0.35f, 0.272f}};
static const vec2s glass_size = {{0.66f, 0.5f}};
static const float controls_x = 0.355f, grass_left = 0.34f;

// A plump rim with round corners, which hides the square ones of the picture.
static void add_bezel(HolmMesh *mesh) {
    enum { ARC = 4, POINTS = 4 * ARC + 1 };
    const float corner = 0.085f, rim = 0.024f;
    HolmRing rings[POINTS];
    for (int i = 0; i < POINTS; i++) {
        int quarter = i / ARC % 4;
        vec3s out = holm_direction(90 * ((float)quarter + (float)(i % ARC) / (ARC - 1)), 0);
        float x = (glass_size.x / 2 + rim / 2 - corner) * (quarter < 2 ? 1 : -1);
        float y = (glass_size.y / 2 + rim / 2 - corner) * (quarter % 3 ? 1 : -1);
        rings[i] =
            (HolmRing){.at = {{glass.x + x + out.x * corner, glass.y + y + out.z * corner, glass.z}}, .radius = rim};
    }
    mesh->brush.color = holm_hex(EXHIBIT_IRON);
    holm_mesh_tube(mesh, rings, POINTS, 5);
}

static void add_controls(HolmMesh *mesh, bool is_pale) {
    const float knob = 0.054f, knob_pitch = 0.14f, slat_pitch = 0.048f;
    for (int i = 0; i < 2; i++) {
        float y = 0.55f - knob_pitch * (float)i, radius = knob * (i ? 0.78f : 1);
        EXHIBIT_ADD_ROD(mesh,
                        i         ? EXHIBIT_BRASS
                        : is_pale ? EXHIBIT_CORAL
                                  : EXHIBIT_IRON,
                        {{controls_x, y, face}}, {{controls_x, y, face + knob}}, radius, radius * 0.8f);
    }
    for (int i = 0; i < 4; i++) {
        float along = slat_pitch * (float)i;
        exhibit_add_slab(mesh, SHELL, holm_v3(controls_x, 0.13f + along, face), holm_v3(0.12f, 0.022f, 0.012f), 0, 1);
    }
}

// The hump that holds the tube, and its vents.
static void add_back(HolmMesh *mesh) {
    const float hump = 0.22f, vent_pitch = 0.075f;
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    exhibit_add_slab(mesh, HARDBOARD, holm_v3(0, height / 2, depth / 2 - 0.03f), holm_v3(0.78f, 0.54f, hump), 0.03f,
                     0.66f);
    for (int i = -1; i <= 1; i++)
        exhibit_add_slab(mesh, EXHIBIT_IRON, holm_v3(0, height / 2 + vent_pitch * (float)i, depth / 2 + hump - 0.03f),
                         holm_v3(0.36f, 0.03f, 0.008f), 0, 1);
    holm_mesh_pop(mesh);
}

// They are as long as the ground, or the set below, needs them to be.
static void add_legs(HolmMesh *mesh, HolmWorld *world, const Set *set) {
    const float splay = 0.25f, sunk = 0.06f;
    for (int i = 0; i < 4; i++) {
        vec3s hip = holm_v3(i % 2 ? 0.33f : -0.33f, 0.03f, i / 2 ? 0.13f : -0.13f);
        vec3s at = holm_pose_point(&mesh->pose, hip);
        float drop = (at.y - holm_on_ground(world, holm_xz(at)).y) / glms_vec3_norm(mesh->pose.y);
        drop = sunk + (set->on == GROUND ? holm_max(drop, 0) : 2 * set->at.y / set->width);
        vec3s foot = holm_v3(hip.x * (1 + 3 * splay * drop), hip.y - drop, hip.z * (1 + 6 * splay * drop));
        EXHIBIT_ADD_ROD(mesh, set->on == GROUND ? EXHIBIT_WOOD : EXHIBIT_IRON, foot, hip, 0.026f, 0.055f);
    }
}

static void add_cabinet(HolmMesh *mesh, const Set *set) {
    bool is_pale = set->hex == EXHIBIT_CREAM, is_wood = set->hex == WALNUT;
    mesh->brush = (HolmBrush){.fleck = is_wood ? 0.45f : 0.12f, .fleck_size = {{is_wood ? 0.5f : 0.1f, 0.05f}}};
    exhibit_add_slab(mesh, set->hex, holm_v3(0, height / 2, -depth / 2), holm_v3(0.95f, 0.665f, depth), 0.045f, 1.06f);
    mesh->brush.fleck = 0;
    exhibit_add_slab(mesh, is_pale ? EXHIBIT_TEAL : EXHIBIT_CREAM, holm_v3(0, height / 2, face - 0.04f),
                     holm_v3(0.91f, 0.61f, 0.042f), 0.014f, 1);
    add_bezel(mesh);
    add_controls(mesh, is_pale);
    add_back(mesh);
}

static const ExhibitRod rabbit_ears[] = {
    {EXHIBIT_IRON, {{0, 0.68f, 0}}, {{0, 0.79f, 0}}, 0.14f, 0.06f},
    {EXHIBIT_BRASS, {{0, 0.75f, 0}}, {{-0.3f, 1.25f, 0}}, 0.018f, 0.011f},
    {EXHIBIT_BRASS, {{0, 0.75f, 0}}, {{0.42f, 1.15f, -0.05f}}, 0.018f, 0.011f},
    {EXHIBIT_CORAL, {{-0.29f, 1.23f, 0}}, {{-0.325f, 1.29f, 0}}, 0.036f, 0.03f},
    {EXHIBIT_CORAL, {{0.4f, 1.13f, -0.05f}}, {{0.45f, 1.18f, -0.05f}}, 0.036f, 0.03f},
};

// Birds sit on the boom, which comes first.
static const ExhibitRod roof_aerial[] = {
    {EXHIBIT_IRON, {{-0.75f, 1.5f, -0.1f}}, {{0.3f, 1.62f, -0.1f}}, 0.026f, 0.026f},
    {EXHIBIT_IRON, {{-0.15f, 0.68f, -0.1f}}, {{-0.24f, 1.62f, -0.1f}}, 0.04f, 0.025f},
    {EXHIBIT_BRASS, {{-0.66f, 1.22f, -0.2f}}, {{-0.7f, 1.8f, 0}}, 0.018f, 0.018f},
    {EXHIBIT_BRASS, {{-0.44f, 1.3f, -0.18f}}, {{-0.5f, 1.76f, -0.02f}}, 0.018f, 0.018f},
    {EXHIBIT_BRASS, {{0.24f, 1.46f, -0.15f}}, {{0.19f, 1.77f, -0.05f}}, 0.018f, 0.018f},
};

// Up one side and over the top, and up the back and its hump. Only the larger sets have stood long enough for both.
static void add_ivy(HolmMesh *mesh, const Set *set, uint32_t seed) {
    static const HolmIvyNode vines[][5] = {
        {{{{0.42f, -0.25f, 0.1f}}, {{1, 0, 0}}},
         {{{0.5f, 0.05f, 0.16f}}, {{1, 0, 0.4f}}},
         {{{0.5f, 0.35f, -0.02f}}, {{1, 0, 0.3f}}},
         {{{0.48f, 0.68f, 0.17f}}, {{1, 1, 0.6f}}},
         {{{0.2f, 0.71f, 0.2f}}, {{0, 1, 0.6f}}}},
        {{{{-0.35f, -0.25f, -0.24f}}, {{0, 0, -1}}},
         {{{-0.44f, 0.08f, -0.28f}}, {{-0.5f, 0, -1}}},
         {{{-0.24f, 0.25f, -0.45f}}, {{0, 0, -1}}},
         {{{-0.1f, 0.56f, -0.44f}}, {{0, 0.6f, -1}}},
         {{{0.25f, 0.7f, -0.25f}}, {{0, 1, -1}}}},
    };
    const float leaf_length = 0.27f;
    for (int vine = 0; vine < (set->width > 1 ? 2 : 1); vine++) {
        HolmIvyNode nodes[HOLM_COUNT(*vines)];
        for (int i = 0; i < HOLM_COUNT(nodes); i++) {
            nodes[i] = vines[vine][i];
            nodes[i].at.x *= set->ivy_side;
            nodes[i].normal.x *= set->ivy_side;
        }
        holm_mesh_ivy(mesh, nodes, HOLM_COUNT(nodes), leaf_length / set->width, seed + (uint32_t)vine);
    }
}

// Fine flecks on a bone, which shakes them.
static void add_snow(HolmMesh *mesh, int bone, vec2s size) {
    holm_mesh_restart(mesh);
    mesh->brush = (HolmBrush){.color = holm_hex(0xf0f6ff),
                              .fleck_color = holm_hex(0x586890),
                              .fleck = 0.5f,
                              .fleck_size = {{0.014f, 0.009f}},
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
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), (wing % 2 ? 1 : -1) * (wing / 2 ? 125.0f : 65.0f));
        holm_mesh_blade(mesh, &(HolmBlade){.length = wing / 2 ? 0.06f : 0.09f,
                                           .width = 0.06f,
                                           .lean = 25,
                                           .root = 0.3f,
                                           .tip_hex = 0xfff4d8,
                                           .segments = 2,
                                           .backed = true});
    }
}

static HolmPose set_pose(const Televisions *heap, const HolmWorld *world, const Set *set) {
    HolmPose pose = heap->pose;
    if (set->on == GROUND) {
        pose.at = holm_on_ground(world, holm_xz(holm_pose_point(&pose, set->at)));
        pose = holm_pose_moved(pose, holm_v3(0, set->at.y, 0));
    } else {
        const Set *below = &sets[set->on];
        pose = holm_pose_moved(set_pose(heap, world, below),
                               holm_v3(set->at.x, set->at.y + height * below->width, set->at.z));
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
        screen->pose = holm_pose_moved(pose, glms_vec3_scale(glass, set->width));
        screen->size = glms_vec2_scale(glass_size, set->width);
        mesh->pose = pose = holm_pose_scaled(pose, glms_vec3_broadcast(set->width));
        int first_vertex = mesh->vertices.count;
        add_cabinet(mesh, set);
        add_legs(mesh, world, set);
        holm_mesh_darken(mesh, first_vertex, holm_hex(0xb8b0d0), pose.at.y, screen->pose.at.y);
        add_ivy(mesh, set, holm_hash(holm_seed(world), (uint32_t)i));
        if (i == SIDE_SET) exhibit_add_rods(mesh, rabbit_ears, HOLM_COUNT(rabbit_ears));
        if (i == TOP_SET) {
            exhibit_add_rods(mesh, roof_aerial, HOLM_COUNT(roof_aerial));
            vec3s roost = glms_vec3_lerp(roof_aerial->from, roof_aerial->to, 0.72f);
            roost.y += roof_aerial->to_radius;
            holm_offer_perch(world, &(HolmPerch){.type = HOLM_ROOST, .at = holm_pose_point(&pose, roost)});
        }
        holm_add_obstacle(world, holm_pose_point(&pose, holm_v3(-0.2f, height / 2, 0)),
                          holm_pose_point(&pose, holm_v3(0.2f, height / 2, 0)), 0.4f * set->width * scale);
        holm_clear_grass(world, holm_xz(holm_along(pose.at, pose.z, 0.6f)), 0.6f * set->width * scale, grass_left);
        add_snow(mesh, heap->first_bone + i, screen->size);
    }
    for (int i = 0; i < MOTHS; i++) add_moth(mesh, heap->first_bone + MOTH_BONE + i);
}
