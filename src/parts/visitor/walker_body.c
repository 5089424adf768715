// The walker's coat, limbs and boots, and the pack on its back.
#include "parts/visitor/walker.h"

static const vec3s across = {{1, 0, 0}}, ahead = {{0, 0, 1}};
static const uint32_t cream = 0xfff0d2, brass = 0xffcf5a, stocking = 0x6a5486, blanket = 0xf3ead2, tin = 0xcfe3ea;
static const float coat_depth = 0.84f; // Against its width.

static void add_coat(HolmMesh *mesh, const WalkerColors *colors) {
    static const HolmBand bands[] = {
        {0, 0.02f, .hex = stocking},
        {0.19f, -0.085f, cream, .rough = 0.13f},
        {0.212f, -0.08f, cream, .rough = 0.13f},
        {0.203f, -0.052f, cream, .rough = 0.13f},
        {0.203f, -0.052f, .rough = 0.13f},
        {0.16f, 0.08f, .rough = 0.07f, .between = 1},
        {0.138f, 0.2f, .rough = 0.02f},
        {0.118f, 0.28f, .rough = 0},
        {0.05f, 0.33f, .rough = 0},
    };
    holm_mesh_push(mesh);
    mesh->brush.color = colors->coat;
    holm_mesh_scale(mesh, 1, 1, coat_depth);
    holm_mesh_gnarl(mesh, bands, HOLM_COUNT(bands), 24, 3);
    holm_mesh_pop(mesh);
    for (int i = 0; i < 3; i++) {
        float down = 0.075f * (float)i;
        walker_add_lump(mesh, holm_v3(0, 0.19f - down, 0.118f + down * 0.19f), holm_v3(0.016f, 0.016f, 0.012f),
                        holm_hex(brass));
    }
    mesh->brush.color = glms_vec3_scale(colors->pack, 0.75f);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        const HolmRing strap[] = {{.at = {{x * 0.07f, 0.29f, 0.06f}}, 0.015f},
                                  {.at = {{x * 0.082f, 0.2f, 0.098f}}, 0.015f},
                                  {.at = {{x * 0.125f, 0.12f, 0.075f}}, 0.014f},
                                  {.at = {{x * 0.158f, 0.08f, 0}}, 0.013f},
                                  {.at = {{x * 0.12f, 0.07f, -0.13f}}, 0.013f}};
        holm_mesh_tube(mesh, strap, HOLM_COUNT(strap), 5);
    }
}

static void add_turned(HolmMesh *mesh, int bone, vec3s color, const vec2s *profile, int count) {
    mesh->brush.bone = bone;
    mesh->brush.color = color;
    holm_mesh_lathe(mesh, profile, count, 10, true);
}

static void add_leg(HolmMesh *mesh, int bone, const WalkerColors *colors) {
    static const vec2s thigh[] = {{{0, -0.03f}}, {{0.055f, 0.02f}}, {{0.05f, 0.13f}}, {{0.038f, 0.2f}}, {{0, 0.225f}}};
    static const vec2s shin[] = {{{0, -0.03f}}, {{0.037f, 0}}, {{0.033f, 0.1f}}};
    static const vec2s cuff[] = {{{0.03f, 0.075f}}, {{0.06f, 0.07f}}, {{0.062f, 0.1f}}, {{0.045f, 0.118f}}};
    static const vec2s shaft[] = {{{0.048f, 0.11f}}, {{0.044f, 0.17f}}, {{0.046f, 0.2f}}, {{0, 0.22f}}};
    const vec3s leather = glms_vec3_scale(colors->pack, 0.8f);
    add_turned(mesh, bone, holm_hex(stocking), thigh, HOLM_COUNT(thigh));
    add_turned(mesh, bone + 1, holm_hex(stocking), shin, HOLM_COUNT(shin));
    add_turned(mesh, bone + 1, holm_hex(cream), cuff, HOLM_COUNT(cuff));
    add_turned(mesh, bone + 1, leather, shaft, HOLM_COUNT(shaft));
    mesh->brush.bone = bone + 2;
    walker_add_lump(mesh, holm_v3(0, -0.018f, 0.058f), holm_v3(0.058f, 0.046f, 0.068f), leather);
    walker_add_lump(mesh, holm_v3(0, -0.012f, 0), holm_v3(0.052f, 0.052f, 0.06f), leather);
    static const vec2s sole[] = {{{0, 0}}, {{0.058f, 0}}, {{0.062f, 0.012f}}, {{0.057f, 0.026f}}, {{0, 0.03f}}};
    holm_mesh_push(mesh);
    holm_mesh_move(mesh, 0, -ankle_height, 0.034f);
    holm_mesh_scale(mesh, 1, 1, 1.6f);
    add_turned(mesh, bone + 2, glms_vec3_scale(leather, 0.6f), sole, HOLM_COUNT(sole));
    holm_mesh_pop(mesh);
}

static void add_arm(HolmMesh *mesh, int bone, const WalkerColors *colors) {
    static const vec2s upper[] = {{{0, -0.04f}}, {{0.042f, -0.01f}}, {{0.043f, 0.12f}}, {{0.03f, 0.15f}}, {{0, 0.16f}}};
    static const vec2s sleeve[] = {{{0.04f, -0.005f}}, {{0.05f, 0.075f}}};
    static const vec2s cuff[] = {{{0.047f, 0.07f}}, {{0.056f, 0.078f}}, {{0.056f, 0.1f}}, {{0, 0.104f}}};
    add_turned(mesh, bone, colors->coat, upper, HOLM_COUNT(upper));
    add_turned(mesh, bone + 1, colors->coat, sleeve, HOLM_COUNT(sleeve));
    add_turned(mesh, bone + 1, holm_hex(cream), cuff, HOLM_COUNT(cuff));
    walker_add_lump(mesh, holm_v3(0, forearm_length + 0.005f, 0), holm_v3(0.038f, 0.045f, 0.032f), colors->skin);
    walker_add_lump(mesh, holm_v3(-0.03f, forearm_length + 0.002f, 0), holm_v3(0.022f, 0.018f, 0.018f), colors->skin);
}

void walker_add_body(HolmMesh *mesh, int first_bone, const WalkerColors *colors) {
    mesh->brush = (HolmBrush){.glow = cloth_glow, .bone = first_bone + BODY_BONE};
    add_coat(mesh, colors);
    for (int side = 0; side < 2; side++) {
        add_leg(mesh, first_bone + LEG_BONES + 3 * side, colors);
        add_arm(mesh, first_bone + ARM_BONES + 2 * side, colors);
    }
}

static void add_block(HolmMesh *mesh, vec3s foot, vec3s size, float taper, float tilt, vec3s color) {
    holm_mesh_push(mesh);
    mesh->brush.color = color;
    mesh->pose = holm_pose_turned(holm_pose_moved(mesh->pose, foot), across, tilt);
    holm_mesh_box(mesh, size, glms_vec3_min(size) * 0.3f, taper);
    holm_mesh_pop(mesh);
}

// It is strapped under the bag, and its ends show the turns of the roll.
static void add_bedroll(HolmMesh *mesh) {
    enum { TIE = 0x7c4a2c, STRIPE = 0x58a898, FOLD = 0xc9b795 };
    static const HolmBand bands[] = {
        {0, -0.2f, .hex = FOLD},           {0.025f, -0.18f, .hex = blanket},  {0.04f, -0.19f, .hex = FOLD},
        {0.058f, -0.175f, .hex = blanket}, {0.062f, -0.145f, .hex = blanket}, {0.062f, -0.145f, .hex = STRIPE},
        {0.054f, -0.1f, .hex = STRIPE},    {0.054f, -0.1f, .hex = TIE},       {0.054f, -0.075f, .hex = TIE},
        {0.054f, -0.075f, .hex = blanket}, {0.063f, 0, .hex = blanket},
    };
    for (int side = -1; side <= 1; side += 2) {
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, 0, -0.295f, -0.115f);
        holm_mesh_turn(mesh, ahead, 90 * (float)side + 3);
        holm_mesh_gnarl(mesh, bands, HOLM_COUNT(bands), 12, 0);
        holm_mesh_pop(mesh);
    }
}

static void add_mug(HolmMesh *mesh) {
    static const vec2s mug[] = {{{0, 0}}, {{0.028f, 0}}, {{0.036f, 0.062f}}, {{0.029f, 0.062f}}, {{0, 0.02f}}};
    holm_mesh_move(mesh, -0.15f, -0.17f, -0.11f);
    holm_mesh_turn(mesh, ahead, 25);
    mesh->brush.color = holm_hex(tin);
    holm_mesh_lathe(mesh, mug, HOLM_COUNT(mug), 10, false);
}

void walker_add_pack(HolmMesh *mesh, int first_bone, const WalkerColors *colors) {
    const vec3s flap = glms_vec3_lerp(colors->pack, holm_hex(cream), 0.25f),
                strap = glms_vec3_scale(colors->pack, 0.65f);
    mesh->brush = (HolmBrush){.glow = cloth_glow, .bone = first_bone + PACK_BONE};
    add_block(mesh, holm_v3(0, -0.25f, -0.1f), holm_v3(0.29f, 0.26f, 0.18f), 0.86f, 3, colors->pack);
    add_block(mesh, holm_v3(0, -0.085f, -0.097f), holm_v3(0.275f, 0.115f, 0.19f), 0.86f, -4, flap);
    add_block(mesh, holm_v3(0.135f, -0.22f, -0.1f), holm_v3(0.07f, 0.11f, 0.1f), 0.9f, 0, flap);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.062f * (float)side;
        add_block(mesh, holm_v3(x, -0.2f, -0.186f), holm_v3(0.028f, 0.17f, 0.016f), 1, -1, strap);
        add_block(mesh, holm_v3(x, -0.135f, -0.192f), holm_v3(0.042f, 0.034f, 0.02f), 1, 0, holm_hex(brass));
    }
    add_bedroll(mesh);
    add_mug(mesh);
}
