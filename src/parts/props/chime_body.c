// The chime's bamboo, and the crook that it hangs from where there is no hook. Each piece is built below its pivot.
#include "parts/props/chime.h"

static const uint32_t cane_hex = 0xf0c868, green_cane_hex = 0xb8c458, husk_hex = 0x9a5a34, cord_hex = 0x6a4028,
                      sail_hex = 0xe8604a;
static const float cord_radius = 0.008f, tube_drop = 0.11f, longest_tube = 0.74f, shorter_each_tube = 0.085f,
                   sail_drop = 0.92f;

static void add_cord(HolmMesh *mesh, float length) {
    const HolmRing rings[] = {{.radius = cord_radius}, {{{0, -length, 0}}, .radius = cord_radius}};
    mesh->brush.color = holm_hex(cord_hex);
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 3);
}

// One joint's length of cane, which swells and darkens at its node.
static void add_joint(HolmMesh *mesh, vec3s from, vec3s to, float radius) {
    static const struct {
        float along, girth, shade;
    } profile[] = {{0, 0, 0.6f},          {0, 1.14f, 0.4f}, {0.07f, 1.1f, 0.05f}, {0.2f, 0.94f, 0},
                   {0.93f, 0.96f, 0.05f}, {1, 1.1f, 0.2f},  {1, 0, 0.7f}};
    HolmRing rings[HOLM_COUNT(profile)];
    for (int i = 0; i < HOLM_COUNT(profile); i++)
        rings[i] = (HolmRing){glms_vec3_lerp(from, to, profile[i].along + 0.002f * (float)i), radius * profile[i].girth,
                              0, profile[i].shade};
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 5);
}

static void add_turned(HolmMesh *mesh, uint32_t hex, float drop, vec3s size) {
    static const vec2s dome[] = {{{0, 0}},        {{0.9f, -0.15f}}, {{1, 0.1f}},
                                 {{0.72f, 0.6f}}, {{0.2f, 0.95f}},  {{0, 1.3f}}};
    holm_mesh_push(mesh);
    mesh->brush.color = holm_hex(hex);
    holm_mesh_move(mesh, 0, -drop, 0);
    holm_mesh_scale(mesh, size.x, size.y, size.z);
    holm_mesh_lathe(mesh, dome, HOLM_COUNT(dome), 8, false);
    holm_mesh_pop(mesh);
}

void chime_add_body(HolmMesh *mesh, int first_bone) {
    const float crown_radius = ring_radius + 1.4f * tube_radius;
    for (int i = 0; i < CHIME_TUBES; i++) {
        float length = longest_tube - shorter_each_tube * (float)i;
        vec3s node = holm_v3(0, -tube_drop - length * (i % 2 ? 0.55f : 0.38f), 0);
        mesh->brush = (HolmBrush){.bone = first_bone + i, .thin = 0.4f};
        add_cord(mesh, tube_drop);
        mesh->brush.color = glms_vec3_lerp(holm_hex(cane_hex), holm_hex(green_cane_hex), (float)(i % 3) / 3);
        add_joint(mesh, holm_v3(0, -tube_drop, 0), node, tube_radius);
        add_joint(mesh, node, holm_v3(0, -tube_drop - length, 0), tube_radius);
    }
    mesh->brush.bone = first_bone + CHIME_CLAPPER;
    add_cord(mesh, sail_drop);
    add_turned(mesh, sail_hex, clapper_drop, holm_v3(clapper_radius, 0.05f, clapper_radius));
    add_turned(mesh, sail_hex, sail_drop + 0.2f, holm_v3(0.07f, 0.18f, 0.02f));
    mesh->brush.bone = first_bone + CHIME_CROWN;
    add_cord(mesh, crown_drop);
    add_turned(mesh, husk_hex, crown_drop, holm_v3(crown_radius, 0.12f, crown_radius));
}

vec3s chime_add_crook(HolmMesh *mesh) {
    static const vec3s nodes[] = {{{0, -0.3f, 0}},     {{-0.04f, 0.45f, 0}}, {{-0.07f, 1, 0}},
                                  {{-0.07f, 1.5f, 0}}, {{-0.02f, 1.95f, 0}}, {{0.1f, 2.3f, 0}},
                                  {{0.3f, 2.52f, 0}},  {{0.53f, 2.58f, 0}},  {{0.74f, 2.52f, 0}}};
    const float foot_radius = 0.062f, thinner_each_joint = 0.005f;
    const int last = HOLM_COUNT(nodes) - 1;
    mesh->brush.color = holm_hex(green_cane_hex);
    for (int i = 0; i < last; i++) add_joint(mesh, nodes[i], nodes[i + 1], foot_radius - thinner_each_joint * (float)i);
    return holm_pose_point(&mesh->pose, nodes[last]);
}
