// A visitor's hand: a knitted mitten round a paintbrush, with the stroke that it points by. Each looks along -z.
#include "parts/visitor/headset.h"

static const float night_glow = 0.3f; // One's own hands stay readable in the dark.
static const float palm_radius = 0.028f, palm_breadth = 1.5f, cuff_at = 0.066f, roll_pitch = 0.014f;

static HolmBrush painted(vec3s color, int bone) {
    return (HolmBrush){.color = color, .glow = night_glow, .bone = bone};
}

static HolmBrush knitted(vec3s color, int bone) {
    HolmBrush brush = painted(color, bone);
    brush.fleck_color = glms_vec3_scale(color, 0.92f);
    brush.fleck = 0.35f;
    brush.fleck_size = holm_v2(0.003f, 0.004f);
    return brush;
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

// A broad paddle whose end curls in under the brush. `inward` is the way to the other hand, along x.
static void add_fingers(HolmMesh *mesh, float inward) {
    const HolmRing paddle[] = {{.at = {{0, 0, 0.066f}}, .radius = 0.02f, .shade = 0.3f},
                               ring(0, 0, 0.05f, palm_radius - 0.002f),
                               ring(0, 0, 0.03f, palm_radius),
                               ring(-0.002f * inward, -0.002f, 0.005f, 0.03f),
                               ring(0, -0.003f, -0.016f, 0.0315f),
                               ring(0.006f * inward, -0.005f, -0.033f, 0.0305f),
                               ring(0.014f * inward, -0.006f, -0.046f, 0.026f),
                               ring(0.021f * inward, -0.007f, -0.054f, 0.019f),
                               ring(0.026f * inward, -0.007f, -0.059f, 0.01f),
                               ring(0.027f * inward, -0.007f, -0.061f, 0)};
    holm_mesh_tube(mesh, paddle, HOLM_COUNT(paddle), 16);
}

// Well clear of the fingers, as the gap is what makes it a mitten.
static void add_thumb(HolmMesh *mesh, float inward) {
    const HolmRing thumb[] = {{.at = {{0.006f * inward, 0.014f, 0.04f}}, .radius = 0.02f, .shade = 0.2f},
                              ring(0.018f * inward, 0.036f, 0.026f, 0.018f),
                              ring(0.025f * inward, 0.053f, 0.012f, 0.0165f),
                              ring(0.028f * inward, 0.066f, -0.003f, 0.017f),
                              ring(0.029f * inward, 0.071f, -0.01f, 0.014f),
                              ring(0.029f * inward, 0.0745f, -0.015f, 0.008f),
                              ring(0.029f * inward, 0.0755f, -0.017f, 0)};
    holm_mesh_tube(mesh, thumb, HOLM_COUNT(thumb), 12);
}

// A row of knitted Vs round the palm.
static void add_stitches(HolmMesh *mesh, float z, int count) {
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, 0, z);
    for (int i = 0; i < 2 * count; i++) {
        float out = i % 2 ? 0.005f : -0.005f;
        const HolmRing stitch[] = {ring(0, palm_radius, -0.007f, 0), ring(out * 0.3f, palm_radius, -0.003f, 0.002f),
                                   ring(out * 0.75f, palm_radius - 0.0005f, 0.003f, 0.002f),
                                   ring(out, palm_radius - 0.001f, 0.007f, 0)};
        holm_mesh_tube(mesh, stitch, HOLM_COUNT(stitch), 5);
        if (i % 2) holm_mesh_turn(mesh, holm_v3(0, 0, 1), 360 / (float)count);
    }
    holm_mesh_pop(mesh);
}

// Three plump rolls of wool, each a little askew, round the dark of the inside.
static void add_cuff(HolmMesh *mesh, int bone, vec3s wool) {
    const vec2s roll[] = {{{0, -0.009f}},     {{0.028f, -0.01f}}, {{0.035f, -0.006f}}, {{0.0375f, 0}},
                          {{0.035f, 0.006f}}, {{0.028f, 0.01f}},  {{0, 0.004f}}};
    for (int i = 0; i < 3; i++) {
        holm_mesh_push(mesh);
        mesh->brush = knitted(holm_hex(i == 1 ? TEAL : FLEECE), bone);
        holm_mesh_move(mesh, 0, 0, cuff_at + roll_pitch * (float)i);
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), i == 1 ? 86 : 93);
        holm_mesh_scale(mesh, 0.86f + 0.03f * (float)i, 1, 1 + 0.04f * (float)i);
        holm_mesh_lathe(mesh, roll, HOLM_COUNT(roll), 16, true);
        const vec2s inside[] = {{{0.026f, 0.0085f}}, {{0.025f, 0.0105f}}, {{0, 0.008f}}};
        mesh->brush = painted(glms_vec3_scale(wool, 0.55f), bone);
        if (i == 2) holm_mesh_lathe(mesh, inside, HOLM_COUNT(inside), 16, true);
        holm_mesh_pop(mesh);
    }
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
    float inward = side ? -1 : 1;
    mesh->brush = knitted(wool, first + MITTEN_BONE);
    add_thumb(mesh, inward);
    holm_mesh_push(mesh);
    holm_mesh_scale(mesh, 1, palm_breadth, 1);
    add_fingers(mesh, inward);
    mesh->brush = painted(holm_hex(FLEECE), first + MITTEN_BONE);
    add_stitches(mesh, 0.034f, 14);
    holm_mesh_pop(mesh);
    add_cuff(mesh, first + MITTEN_BONE, wool);

    mesh->brush = headset_bright(GOLD, first + STAR_BONE);
    add_star(mesh);
    mesh->brush = headset_bright(TEAL, first + SPOT_BONE);
    headset_add_ball(mesh, 0.009f, 8);

    holm_mesh_turn(mesh, holm_v3(1, 0, 0), -90);
    add_paintbrush(mesh, first + BRUSH_BONE);
    const vec2s stroke[] = {{{0, 0}}, {{0.0016f, 0.02f}}, {{0.0028f, 0.45f}}, {{0.0018f, 0.9f}}, {{0, 1}}};
    mesh->brush = headset_bright(GOLD, first + STROKE_BONE);
    holm_mesh_lathe(mesh, stroke, HOLM_COUNT(stroke), 6, true);
}
