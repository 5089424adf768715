// The island that the name lands on: a clod of turf with its roots hanging out, which frays into crumbs at the rim.
#include "parts/visitor/opening.h"

static const float dome = 0.25f, night_glow = 0.22f;
static const uint32_t turf_hexes[] = {0x3d8446, 0x4f9645, 0x6caa45}, soil_hex = 0xbc7a48;

vec3s opening_on_turf(float x, float z) {
    float out = glms_vec2_norm2(holm_v2(x, z / island_depth)) / (island_radius * island_radius);
    return holm_v3(x, dome * (1 - out) - island_slope * z, z);
}

// `out` is 1 at the rim.
static vec3s round_rim(float turns, float out) {
    float radius = out * island_radius;
    return opening_on_turf(radius * holm_cos(turns * HOLM_TAU), radius * island_depth * holm_sin(turns * HOLM_TAU));
}

static void add_clod(HolmMesh *mesh, uint32_t seed) {
    // Radii are shares of the island's.
    static const HolmBand soil[] = {{0, -4.1f, .aside = 0.1f},
                                    {0.16f, -3.6f, .rough = 0.6f, .ragged = 0.25f, .aside = 0.08f, .between = 1},
                                    {0.42f, -2.6f, .rough = 0.45f, .ragged = 0.12f, .aside = 0.03f, .between = 2},
                                    {0.76f, -1.3f, .rough = 0.28f, .ragged = 0.1f, .between = 3},
                                    {0.92f, -0.2f, .rough = 0.06f, .between = 3}};
    static const HolmBand turf[] = {
        {0.86f, -0.2f, 0x2f6a44, 0.05f, .ragged = 0},  {0.99f, -0.3f, 0x3f8546, 0.06f, .ragged = 0.16f},
        {1, -0.02f, 0x468c45, 0.04f, .ragged = 0.02f}, {0.8f, 0.09f, 0x438a45, .rough = 0},
        {0.45f, 0.2f, 0x488f45, .rough = 0},           {0, 0.25f, 0x4f9645, .rough = 0}};
    holm_mesh_push(mesh);
    mesh->pose.z.y = -island_slope;
    holm_mesh_scale(mesh, island_radius, 1, island_radius * island_depth);
    mesh->brush = (HolmBrush){holm_hex(soil_hex), holm_hex(0xdca060), 0.35f, {{0.3f, 0.2f}}, .glow = night_glow};
    holm_mesh_gnarl(mesh, soil, HOLM_COUNT(soil), 40, seed);
    holm_mesh_gnarl(mesh, turf, HOLM_COUNT(turf), 72, seed);
    holm_mesh_pop(mesh);
}

static void add_lump(HolmMesh *mesh, vec3s at, float size, uint32_t seed) {
    static const HolmBand bands[] = {
        {0, -0.9f, .rough = 0}, {0.85f, -0.45f, .rough = 0.3f}, {0.95f, 0.35f, .rough = 0.3f}, {0, 0.8f, .rough = 0}};
    mesh->pose = holm_pose_scaled(holm_pose_at(at), glms_vec3_broadcast(size));
    holm_mesh_gnarl(mesh, bands, HOLM_COUNT(bands), 6, seed);
}

// It turns its face to the visitor.
static void add_flower(HolmMesh *mesh, vec3s at, uint32_t seed) {
    enum { PETALS = 6 };
    uint32_t hex = seed & 1 ? 0xffd23c : 0xfffaf0;
    mesh->brush = (HolmBrush){holm_hex(hex), .glow = 0.5f, .thin = 1, .inkless = 1};
    mesh->pose = holm_pose_turned(holm_pose_at(at), holm_v3(1, 0, 0), 50 + 40 * holm_chance(seed, 10));
    for (int i = 0; i < PETALS; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360.0f / PETALS);
        holm_mesh_blade(mesh, &(HolmBlade){0.11f, 0.085f, 70, 10, 0.2f, 0, hex, 2, true});
    }
}

// Short where the name stands, and long round the rim.
static void add_tuft(HolmMesh *mesh, uint32_t seed) {
    enum { BLADES = 4 };
    float out = 1 - holm_chance(seed, 0) * holm_chance(seed, 8), wild = holm_smooth(0.8f, 1, out);
    vec3s at = round_rim(holm_chance(seed, 1), out);
    float patch = holm_noise(0, at.x * 0.6f, 0, at.z * 0.9f) * 2.2f + 1.5f;
    uint32_t hex = turf_hexes[(int)holm_clamp(patch, 0, 2)];
    float length = holm_mix(0.27f, 0.75f, wild * holm_chance(seed, 2));
    mesh->pose = holm_pose_at(holm_v3(at.x, at.y - 0.03f, at.z));
    mesh->brush = (HolmBrush){.color = holm_hex(hex), .glow = night_glow, .thin = 1, .inkless = 1};
    for (uint32_t i = 0; i < BLADES; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 40 + 100 * holm_chance(seed, 3 + i));
        holm_mesh_blade(mesh, &(HolmBlade){length, 0.075f, 14, 40 + 30 * wild, 0.9f, 0.3f, hex + 0x2c2606, 2, true});
    }
    bool is_before_name = at.z > 0 && fabsf(at.x) < 0.65f * island_radius;
    if (wild < 0.1f || is_before_name || holm_chance(seed, 9) > 0.16f) return;
    add_flower(mesh, holm_v3(at.x, at.y + length * 0.8f, at.z), seed);
}

static void add_root(HolmMesh *mesh, uint32_t seed) {
    enum { RINGS = 9 };
    float out = holm_mix(0.3f, 0.88f, holm_chance(seed, 0)), thickness = holm_chance(seed, 2);
    vec3s top = round_rim(holm_chance(seed, 1) * 0.7f - 0.1f, out);
    float length = holm_mix(3.9f, 1.3f, out) + 1.1f * thickness;
    HolmRing rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float t = (float)i / (RINGS - 1), wander = 0.6f * t * holm_noise(seed, t * 2.6f, 0.5f, 0.5f);
        rings[i] = (HolmRing){holm_v3(top.x + wander, top.y - 0.3f - length * t, top.z),
                              holm_mix(0.04f, 0.11f, thickness) * (1.08f - t), 0.2f * t * t, 0.25f * (1 - t)};
    }
    mesh->pose = holm_pose_at(holm_v3(0, 0, 0));
    mesh->brush = (HolmBrush){.color = holm_hex(0xe6c08a), .glow = night_glow};
    holm_mesh_tube(mesh, rings, RINGS, 5);
}

// They are smaller the farther they have strayed.
static void add_crumb(HolmMesh *mesh, uint32_t seed) {
    float strayed = holm_chance(seed, 0) * holm_chance(seed, 1), sunk = holm_chance(seed, 2) * holm_chance(seed, 3);
    vec3s at = round_rim(holm_chance(seed, 4), 1.02f + 0.34f * strayed - 0.4f * sunk);
    at.y -= 0.1f + 2.6f * sunk;
    float size = holm_mix(0.15f, 0.025f, sqrtf(strayed)) * holm_mix(0.5f, 1.2f, holm_chance(seed, 5));
    mesh->brush =
        (HolmBrush){holm_hex(sunk < 0.14f ? turf_hexes[seed % 3] : soil_hex), .glow = night_glow, .thin = 0.6f};
    add_lump(mesh, at, size, seed);
}

void opening_add_island(HolmMesh *mesh, uint32_t seed) {
    enum { TUFTS = 900, ROOTS = 22, CRUMBS = 230 };
    add_clod(mesh, seed);
    for (uint32_t i = 0; i < TUFTS; i++) {
        add_tuft(mesh, holm_hash(seed, i));
        if (i < ROOTS) add_root(mesh, holm_hash(seed + 1, i));
        if (i < CRUMBS) add_crumb(mesh, holm_hash(seed + 2, i));
    }
}

// The finest of the fray is always drifting off.
void opening_show_crumbs(const Opening *opening, HolmWorld *world) {
    enum { DOTS = 60 };
    const float lifetime = 5;
    for (uint32_t i = 0; i < DOTS; i++) {
        float age = (float)holm_wrap(opening->flown / lifetime + holm_chance(opening->seed, i), 1);
        vec3s at = round_rim(holm_chance(opening->seed + 1, i), 1 + 0.3f * age);
        at.y -= 0.2f + 1.5f * age * age;
        float size = 0.2f * age * (1 - age);
        holm_show_dab(world, &(HolmDab){HOLM_DOT, holm_pose_point(&opening->set, at), holm_v2(size, size),
                                        .color = holm_hex(i % 3 ? turf_hexes[i % 3] : soil_hex), .opacity = 1});
    }
}
