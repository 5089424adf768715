// What hangs from the lantern's arm: the chain, the lamp and a pennant. Each piece is built below its bone's pivot.
#include "parts/props/lantern.h"

enum { LAMP_SIDES = 6 };

static const uint32_t roof_hex = 0x3c4694, rim_hex = 0x5668b8, cloth_hex = 0xe8563f, trim_hex = 0xffe6b0;

static const float link_rod = 0.012f, link_width = 0.031f;

// The lamp's heights are below its pivot. It narrows from its eaves to its sill.
static const float eaves = -0.3f, sill = -0.7f;
static const float roof_radius = 0.33f, roof_height = 0.22f, eaves_radius = 0.225f, sill_radius = 0.155f;

void lantern_add_loop(HolmMesh *mesh, vec2s size, float rod_radius) {
    enum { SEGMENTS = 8 };
    HolmRing rings[SEGMENTS + 1];
    for (int i = 0; i <= SEGMENTS; i++) {
        // The seam is at the top, where whatever holds the loop hides it.
        float angle = HOLM_TAU * (float)i / SEGMENTS;
        rings[i] = (HolmRing){.at = {{size.x * holm_sin(angle), size.y * holm_cos(angle), 0}}, .radius = rod_radius};
    }
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 4);
}

void lantern_add_roof(HolmMesh *mesh, float radius, float height, int sides) {
    static const vec2s rim[] = {{{0, 0}}, {{0.94f, -0.1f}}, {{1, 0.02f}}, {{0.95f, 0.12f}}};
    static const vec2s slope[] = {{{0.95f, 0.12f}}, {{0.62f, 0.32f}}, {{0.36f, 0.6f}}, {{0.17f, 0.95f}}};
    static const vec2s knob[] = {{{0.15f, 0.88f}}, {{0.24f, 1}}, {{0.16f, 1.14f}}, {{0, 1.2f}}};
    holm_mesh_push(mesh);
    holm_mesh_scale(mesh, radius, height, radius);
    mesh->brush = (HolmBrush){.color = holm_hex(rim_hex), .bone = mesh->brush.bone};
    holm_mesh_lathe(mesh, rim, HOLM_COUNT(rim), sides, false);
    mesh->brush.color = holm_hex(roof_hex);
    holm_mesh_lathe(mesh, slope, HOLM_COUNT(slope), sides, false);
    mesh->brush.color = holm_hex(brass_hex);
    holm_mesh_lathe(mesh, knob, HOLM_COUNT(knob), 6, true);
    holm_mesh_pop(mesh);
}

// Each link lies across the last, and bears on the inside of its end.
static void add_link(HolmMesh *mesh, int number, float width) {
    holm_mesh_push(mesh);
    mesh->brush.color = holm_hex(iron_hex);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 90 * (float)number);
    holm_mesh_move(mesh, 0, -link_pitch / 2, 0);
    lantern_add_loop(mesh, holm_v2(width, link_pitch / 2 + link_rod), link_rod);
    holm_mesh_pop(mesh);
}

// A point on the pane that faces z. `across` runs from -1 to 1, and `up` from 0 at the sill to 1 at the eaves.
static vec3s on_pane(float across, float up) {
    const float half_angle = HOLM_TAU / LAMP_SIDES / 2;
    float radius = holm_mix(sill_radius, eaves_radius, up);
    return holm_v3(across * radius * holm_sin(half_angle), holm_mix(sill, eaves, up), radius * holm_cos(half_angle));
}

// Painted palest in front of the flame and deepest at the corners, so that it seems lit from within.
static void add_pane(HolmMesh *mesh, vec3s light) {
    static const struct {
        float across, up, heat;
    } points[] = {{0, 0.42f, 1}, {-1, 0, 0.2f}, {1, 0, 0.2f},     {1, 0.42f, 0.7f},
                  {1, 1, 0},     {-1, 1, 0},    {-1, 0.42f, 0.7f}};
    const int rim = HOLM_COUNT(points) - 1, middle = mesh->vertices.count;
    const vec3s flame = glms_vec3_adds(light, 0.4f);
    holm_mesh_push(mesh);
    mesh->brush.glow = mesh->brush.thin = 1;
    for (int i = 0; i <= rim; i++) {
        mesh->brush.color = glms_vec3_lerp(light, flame, points[i].heat);
        holm_mesh_vertex(mesh, on_pane(points[i].across, points[i].up), holm_v3(0, 0, 1), holm_v2(0, 0));
    }
    for (int i = 0; i < rim; i++) holm_mesh_triangle(mesh, middle, middle + 1 + i, middle + 1 + (i + 1) % rim);
    holm_mesh_pop(mesh);
}

// The bar at a pane's corner, and the pointed arch of lead across its head.
static void add_glazing_bars(HolmMesh *mesh) {
    const float bar = 0.019f, lead = 0.009f;
    const HolmRing corner[] = {{.at = on_pane(1, 0), .radius = bar * 0.85f}, {.at = on_pane(1, 1), .radius = bar}};
    mesh->brush.color = holm_hex(iron_hex);
    holm_mesh_tube(mesh, corner, HOLM_COUNT(corner), 4);
    for (int side = -1; side <= 1; side += 2) {
        const HolmRing arch[] = {{.at = on_pane((float)side, 0.55f), .radius = lead},
                                 {.at = on_pane(0.62f * (float)side, 0.78f), .radius = lead},
                                 {.at = on_pane(0, 0.95f), .radius = lead}};
        holm_mesh_tube(mesh, arch, HOLM_COUNT(arch), 3);
    }
}

static void add_tray(HolmMesh *mesh) {
    static const vec2s tray[] = {
        {{0.25f, -0.55f}}, {{1, -0.3f}}, {{1.26f, -0.14f}}, {{1.26f, 0.06f}}, {{0.95f, 0.16f}}};
    static const vec2s drop[] = {{{0, -1}}, {{0.24f, -0.74f}}, {{0.14f, -0.62f}}, {{0.3f, -0.52f}}};
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, sill, 0);
    holm_mesh_scale(mesh, sill_radius, sill_radius, sill_radius);
    mesh->brush.color = holm_hex(roof_hex);
    holm_mesh_lathe(mesh, tray, HOLM_COUNT(tray), LAMP_SIDES, false);
    mesh->brush.color = holm_hex(brass_hex);
    holm_mesh_lathe(mesh, drop, HOLM_COUNT(drop), LAMP_SIDES, true);
    holm_mesh_pop(mesh);
}

static void add_lamp(HolmMesh *mesh, vec3s light) {
    add_link(mesh, LINK_COUNT, link_width * 1.5f);
    add_tray(mesh);
    holm_mesh_push(mesh);
    for (int side = 0; side < LAMP_SIDES; side++) {
        add_pane(mesh, light);
        add_glazing_bars(mesh);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360.0f / LAMP_SIDES);
    }
    holm_mesh_move(mesh, 0, eaves - 0.02f, 0);
    lantern_add_roof(mesh, roof_radius, roof_height, LAMP_SIDES);
    holm_mesh_pop(mesh);
}

// One stripe of one face of the pennant, between two shares of its half width. A row is on a bone of its own.
static void add_stripe(HolmMesh *mesh, int first_bone, float from, float to, float facing) {
    const float half_width = 0.125f, fork = 0.16f;
    for (int row = 0; row < PENNANT_ROWS; row++) {
        mesh->brush.bone = first_bone + row;
        for (int edge = 0; edge < 2; edge++) {
            float across = edge ? to : from;
            // The top is tucked into the arm, and the hem is cut to a swallow's tail.
            float y = row == 0 ? 0.05f : row == PENNANT_ROWS - 1 ? fork * (0.4f - fabsf(across)) : 0;
            holm_mesh_vertex(mesh, holm_v3(across * half_width * facing, y, 0), holm_v3(0, 0, facing), holm_v2(0, 0));
        }
        int last = mesh->vertices.count - 1;
        if (row > 0) holm_mesh_quad(mesh, last - 1, last, last - 2, last - 3);
    }
}

static void add_pennant(HolmMesh *mesh, int first_bone) {
    static const float edges[] = {-1, -0.72f, -0.5f, 0, 0.5f, 0.72f, 1};
    for (int i = 0; i + 1 < HOLM_COUNT(edges); i++) {
        mesh->brush = (HolmBrush){.color = holm_hex(i == 1 || i == 4 ? trim_hex : cloth_hex), .thin = 0.8f};
        add_stripe(mesh, first_bone, edges[i], edges[i + 1], 1);
        add_stripe(mesh, first_bone, edges[i], edges[i + 1], -1);
    }
}

void lantern_add_hanging(HolmWorld *world, int first_bone, vec3s light) {
    HolmMesh *mesh = holm_props(world);
    for (int link = 0; link < LINK_COUNT; link++) {
        mesh->brush.bone = first_bone + link;
        add_link(mesh, link, link_width);
    }
    mesh->brush.bone = first_bone + LAMP_BONE;
    add_lamp(mesh, light);
    add_pennant(mesh, first_bone + PENNANT_BONE);
}
