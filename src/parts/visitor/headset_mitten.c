// A visitor's hand: a knitted mitten round a paintbrush, with the stroke that it points by. Each looks along -z.
#include "parts/visitor/headset.h"

static const float night_glow = 0.3f;  // One's own hands stay readable in the dark.
static const float palm_width = 0.84f; // Against its height.
static const float cuff_at = 0.066f, cuff_length = 0.042f, cuff_radius = 0.031f;

static HolmBrush painted(vec3s color, int bone) {
    return (HolmBrush){.color = color, .glow = night_glow, .bone = bone};
}

static HolmRing ring(float x, float y, float z, float radius) {
    return (HolmRing){.at = holm_v3(x, y, z), .radius = radius};
}

void headset_add_ball(HolmMesh *mesh, float radius, int sides) {
    vec2s profile[7];
    for (int i = 0; i < HOLM_COUNT(profile); i++)
        profile[i] = holm_v2(radius * holm_sin(HOLM_TAU * (float)i / 12), -radius * holm_cos(HOLM_TAU * (float)i / 12));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), sides, true);
}

// `inward` is the way to the other hand, along x.
static void add_fist(HolmMesh *mesh, float inward) {
    holm_mesh_push(mesh);
    holm_mesh_scale(mesh, palm_width, 1, 1);
    const HolmRing fist[] = {{.at = {{0, 0, 0.072f}}, .radius = 0.029f, .shade = 0.3f},
                             ring(0, 0, 0.055f, 0.035f),
                             ring(0, -0.002f, 0.03f, 0.043f),
                             ring(0, -0.004f, 0, 0.046f),
                             ring(0.003f * inward, -0.008f, -0.025f, 0.043f),
                             ring(0.007f * inward, -0.012f, -0.044f, 0.033f),
                             ring(0.01f * inward, -0.015f, -0.055f, 0.019f),
                             ring(0.011f * inward, -0.016f, -0.059f, 0)};
    holm_mesh_tube(mesh, fist, HOLM_COUNT(fist), 14);
    holm_mesh_pop(mesh);

    const HolmRing thumb[] = {{.at = {{0.012f * inward, 0.006f, 0.042f}}, .radius = 0.018f, .shade = 0.2f},
                              ring(0.032f * inward, 0.02f, 0.02f, 0.0185f),
                              ring(0.039f * inward, 0.029f, -0.006f, 0.017f),
                              ring(0.034f * inward, 0.033f, -0.03f, 0.0165f),
                              ring(0.028f * inward, 0.033f, -0.043f, 0.012f),
                              ring(0.025f * inward, 0.032f, -0.049f, 0)};
    holm_mesh_tube(mesh, thumb, HOLM_COUNT(thumb), 10);
}

// A row of knitted Vs round the back of the hand.
static void add_stitches(HolmMesh *mesh, float z, float radius, int count) {
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, -0.002f, z);
    holm_mesh_scale(mesh, palm_width, 1, 1);
    for (int i = 0; i < 2 * count; i++) {
        float out = i % 2 ? 0.0062f : -0.0062f;
        const HolmRing stitch[] = {
            ring(0, radius + 0.0012f, -0.007f, 0), ring(out * 0.3f, radius + 0.0005f, -0.003f, 0.0028f),
            ring(out * 0.75f, radius - 0.0008f, 0.003f, 0.0028f), ring(out, radius - 0.0018f, 0.007f, 0)};
        holm_mesh_tube(mesh, stitch, HOLM_COUNT(stitch), 5);
        if (i % 2) holm_mesh_turn(mesh, holm_v3(0, 0, 1), 360 / (float)count);
    }
    holm_mesh_pop(mesh);
}

static void add_cuff(HolmMesh *mesh, vec3s wool) {
    enum { RIBS = 13 };
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, 0, cuff_at);
    holm_mesh_scale(mesh, 0.92f, 1, 1);
    for (int i = 0; i < RIBS; i++) {
        float length = cuff_length * holm_mix(0.94f, 1.06f, holm_chance(7, (uint32_t)i));
        const HolmRing rib[] = {
            ring(0, cuff_radius - 0.005f, -0.004f, 0), ring(0, cuff_radius - 0.002f, 0.002f, 0.008f),
            ring(0, cuff_radius + 0.002f, length - 0.006f, 0.0092f), ring(0, cuff_radius + 0.001f, length, 0.0065f),
            ring(0, cuff_radius, length + 0.002f, 0)};
        mesh->brush.color = glms_vec3_scale(holm_hex(CREAM), i % 2 ? 0.92f : 1);
        holm_mesh_tube(mesh, rib, HOLM_COUNT(rib), 6);
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), 360.0f / RIBS);
    }
    mesh->brush.color = glms_vec3_scale(wool, 0.7f);
    const HolmRing lining[] = {ring(0, 0, 0, cuff_radius - 0.003f), ring(0, 0, cuff_length - 0.008f, cuff_radius),
                               ring(0, 0, cuff_length - 0.004f, 0)};
    holm_mesh_tube(mesh, lining, HOLM_COUNT(lining), 10);
    holm_mesh_pop(mesh);
}

// Turned along y, which the caller has laid along the ray.
static void add_paintbrush(HolmMesh *mesh, int bone) {
    const vec2s handle[] = {
        {{0, -0.04f}}, {{0.007f, -0.038f}}, {{0.0105f, 0.02f}}, {{0.0095f, 0.04f}}, {{0.0075f, 0.055f}}};
    const vec2s ferrule[] = {{{0.007f, 0.05f}},   {{0.0105f, 0.052f}}, {{0.0105f, 0.057f}}, {{0.009f, 0.059f}},
                             {{0.0105f, 0.072f}}, {{0.012f, 0.074f}},  {{0.008f, 0.077f}}};
    const vec2s bristles[] = {{{0.009f, 0.074f}}, {{0.0145f, 0.084f}}, {{0.0155f, 0.094f}}};
    const vec2s paint[] = {
        {{0.014f, 0.09f}}, {{0.0165f, 0.094f}}, {{0.0135f, 0.104f}}, {{0.006f, 0.117f}}, {{0, brush_reach + 0.005f}}};
    mesh->brush = painted(holm_hex(TEAL), bone);
    holm_mesh_lathe(mesh, handle, HOLM_COUNT(handle), 9, true);
    mesh->brush = painted(holm_hex(BRASS), bone);
    holm_mesh_lathe(mesh, ferrule, HOLM_COUNT(ferrule), 9, false);
    mesh->brush = painted(holm_hex(GRAIN), bone);
    holm_mesh_lathe(mesh, bristles, HOLM_COUNT(bristles), 9, false);
    mesh->brush = headset_bright(GOLD, bone);
    holm_mesh_lathe(mesh, paint, HOLM_COUNT(paint), 9, true);
}

// Of a size to be seen from a metre away, facing +z.
static void add_star(HolmMesh *mesh) {
    enum { CORNERS = 10 };
    vec3s corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        float angle = HOLM_TAU * (float)i / CORNERS, radius = i % 2 ? 0.014f : 0.028f;
        corners[i] = holm_v3(radius * holm_cos(angle), radius * holm_sin(angle), 0);
    }
    for (int i = 0; i < CORNERS; i++) {
        vec3s next = corners[(i + 1) % CORNERS];
        mesh->brush.color = holm_hex(i % 2 ? GOLD : CREAM);
        holm_mesh_face(mesh, (vec3s[]){corners[i], next, holm_v3(0, 0, 0.008f)}, 3);
        holm_mesh_face(mesh, (vec3s[]){next, corners[i], holm_v3(0, 0, -0.008f)}, 3);
    }
}

void headset_add_hand(HolmMesh *mesh, int first, int side, vec3s wool) {
    mesh->brush = painted(wool, first + MITTEN_BONE);
    mesh->brush.fleck_color = glms_vec3_scale(wool, 0.88f);
    mesh->brush.fleck = 0.35f;
    mesh->brush.fleck_size = holm_v2(0.004f, 0.009f);
    add_fist(mesh, side ? -1 : 1);
    mesh->brush = painted(holm_hex(CREAM), first + MITTEN_BONE);
    add_stitches(mesh, 0.03f, 0.043f, 14);
    add_cuff(mesh, wool);

    mesh->brush = headset_bright(GOLD, first + STAR_BONE);
    add_star(mesh);
    mesh->brush = headset_bright(GOLD, first + SPOT_BONE);
    headset_add_ball(mesh, 0.007f, 8);

    holm_mesh_turn(mesh, holm_v3(1, 0, 0), -90);
    add_paintbrush(mesh, first + BRUSH_BONE);
    const vec2s stroke[] = {{{0, 0}}, {{0.0016f, 0.02f}}, {{0.0028f, 0.45f}}, {{0.0018f, 0.9f}}, {{0, 1}}};
    mesh->brush = headset_bright(GOLD, first + STROKE_BONE);
    holm_mesh_lathe(mesh, stroke, HOLM_COUNT(stroke), 6, true);
}
