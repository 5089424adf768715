// One old television: a cabinet on splayed legs, with its knobs and its ivy.
#include "parts/props/televisions.h"

static const float depth = 0.5f, face = 0.26f, controls_x = 0.355f;
static const uint32_t damp_tone_hex = 0xb8b0d0;

// A plump rim with round corners, which hides the square ones of the picture. It overlaps itself, to leave no seam.
static void add_bezel(HolmMesh *mesh) {
    enum { ARC = 4, POINTS = 4 * ARC + 2 };
    const float corner = 0.085f, rim = 0.024f;
    HolmRing rings[POINTS];
    for (int i = 0; i < POINTS; i++) {
        int quarter = i / ARC % 4;
        vec3s out = holm_direction(90 * ((float)quarter + (float)(i % ARC) / (ARC - 1)), 0);
        float x = (glass_size.x / 2 + rim / 2 - corner) * (quarter < 2 ? 1.0f : -1.0f);
        float y = (glass_size.y / 2 + rim / 2 - corner) * (quarter % 3 ? 1.0f : -1.0f);
        rings[i] = (HolmRing){.at = {{glass_at.x + x + out.x * corner, glass_at.y + y + out.z * corner, glass_at.z}},
                              .radius = rim};
    }
    mesh->brush.color = holm_hex(HOLM_EXHIBIT_IRON);
    holm_mesh_tube(mesh, rings, POINTS, 4);
}

static void add_controls(HolmMesh *mesh, bool is_pale) {
    const float knob = 0.054f, knob_pitch = 0.14f, slat_pitch = 0.06f;
    for (int i = 0; i < 2; i++) {
        float y = 0.55f - knob_pitch * (float)i, radius = knob * (i ? 0.78f : 1);
        HOLM_EXHIBIT_ADD_ROD(mesh,
                             i         ? HOLM_EXHIBIT_BRASS
                             : is_pale ? HOLM_EXHIBIT_CORAL
                                       : SHELL,
                             {{controls_x, y, face}}, {{controls_x, y, face + knob}}, radius, radius * 0.8f);
        holm_exhibit_add_slab(mesh, HOLM_EXHIBIT_CREAM, holm_v3(controls_x, y, face + knob),
                              holm_v3(i ? 1.4f * radius : 0.016f, i ? 0.016f : 1.4f * radius, 0.014f), 0, 1);
    }
    for (int i = 0; i < 3; i++) {
        float along = slat_pitch * (float)i;
        holm_exhibit_add_slab(mesh, SHELL, holm_v3(controls_x, 0.13f + along, face), holm_v3(0.12f, 0.028f, 0.012f), 0,
                              1);
    }
}

// The hump that holds the tube, and its vents.
static void add_back(HolmMesh *mesh) {
    const float hump = 0.22f, vent_pitch = 0.075f;
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 180);
    holm_exhibit_add_slab(mesh, HARDBOARD, holm_v3(0, set_height / 2, depth / 2 - 0.03f), holm_v3(0.78f, 0.54f, hump),
                          0.03f, 0.66f);
    for (int i = -1; i <= 1; i++)
        holm_exhibit_add_slab(mesh, HOLM_EXHIBIT_IRON,
                              holm_v3(0, set_height / 2 + vent_pitch * (float)i, depth / 2 + hump - 0.03f),
                              holm_v3(0.36f, 0.03f, 0.008f), 0, 1);
    holm_mesh_pop(mesh);
}

// They are as long as the ground, or the set below, needs them to be.
static void add_legs(HolmMesh *mesh, HolmWorld *world, const Set *set) {
    const float splay = set->on == GROUND ? 0.25f : 0, sunk = 0.06f;
    for (int i = 0; i < 4; i++) {
        vec3s hip = holm_v3(i % 2 ? 0.33f : -0.33f, 0.03f, i / 2 ? 0.1f : -0.13f);
        vec3s at = holm_pose_point(&mesh->pose, hip);
        float drop = (at.y - holm_on_ground(world, holm_xz(at)).y) / glms_vec3_norm(mesh->pose.y);
        drop = sunk + (set->on == GROUND ? holm_max(drop, 0) : 2 * set->at.y / set->width);
        vec3s foot = holm_v3(hip.x * (1 + 3 * splay * drop), hip.y - drop, hip.z * (1 + 6 * splay * drop));
        HOLM_EXHIBIT_ADD_ROD(mesh, set->on == GROUND ? HOLM_EXHIBIT_WOOD : HOLM_EXHIBIT_IRON, foot, hip, 0.026f,
                             0.055f);
    }
}

static void add_cabinet(HolmMesh *mesh, const Set *set) {
    bool is_pale = set->hex == HOLM_EXHIBIT_CREAM, is_wood = set->hex == WALNUT;
    const float spill = 0.22f; // Of the screens' light, which keeps the paint's colour after dark.
    mesh->brush =
        (HolmBrush){.glow = spill, .fleck = is_wood ? 0.45f : 0.12f, .fleck_size = {{is_wood ? 0.5f : 0.1f, 0.05f}}};
    holm_exhibit_add_slab(mesh, set->hex, holm_v3(0, set_height / 2, -depth / 2), holm_v3(0.95f, 0.665f, depth), 0.045f,
                          1.06f);
    mesh->brush = (HolmBrush){.glow = spill};
    holm_exhibit_add_slab(mesh, is_pale ? HOLM_EXHIBIT_TEAL : HOLM_EXHIBIT_CREAM,
                          holm_v3(0, set_height / 2, face - 0.04f), holm_v3(0.91f, 0.61f, 0.042f), 0.014f, 1);
    add_bezel(mesh);
    add_controls(mesh, is_pale);
    mesh->brush.glow = 0;
    add_back(mesh);
}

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
            nodes[i].at.x *= (float)set->ivy_side;
            nodes[i].normal.x *= (float)set->ivy_side;
        }
        holm_mesh_ivy(mesh, nodes, HOLM_COUNT(nodes), leaf_length / set->width, seed + (uint32_t)vine);
    }
}

void televisions_add_set(HolmMesh *mesh, HolmWorld *world, const Set *set, uint32_t seed) {
    int first_vertex = mesh->vertices.count;
    add_cabinet(mesh, set);
    add_legs(mesh, world, set);
    holm_mesh_darken(mesh, first_vertex, holm_hex(damp_tone_hex), mesh->pose.at.y,
                     holm_pose_point(&mesh->pose, glass_at).y);
    add_ivy(mesh, set, seed);
}
