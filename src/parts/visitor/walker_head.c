// The walker's head: a round face with big eyes, a mop of hair, and a floppy straw hat with two feathers.
#include "parts/visitor/walker.h"

static const vec3s skull = {{0.205f, 0.18f, 0.185f}}, across = {{1, 0, 0}}, ahead = {{0, 0, 1}}, up = {{0, 1, 0}};
static const float eye_bearing = 25, eye_elevation = -6, face_glow = 0.55f, hat_tilt = -17, brim_radius = 0.345f;
static const uint32_t dark = 0x35203f, white = 0xfffdf5;

void walker_add_lump(HolmMesh *mesh, vec3s at, vec3s size, vec3s color) {
    enum { MOST_RINGS = 13 };
    int rings = glms_vec3_max(size) > 0.1f ? MOST_RINGS : 7;
    vec2s profile[MOST_RINGS];
    for (int i = 0; i < rings; i++) {
        float angle = HOLM_TAU / 2 * (float)i / (float)(rings - 1);
        profile[i] = holm_v2(holm_sin(angle), -holm_cos(angle));
    }
    holm_mesh_push(mesh);
    mesh->brush.color = color;
    mesh->pose = holm_pose_scaled(holm_pose_moved(mesh->pose, at), size);
    holm_mesh_lathe(mesh, profile, rings, 2 * rings - 2, true);
    holm_mesh_pop(mesh);
}

// On the skull, so many degrees to its left and up, with z pointing out.
static HolmPose on_skull(float bearing, float elevation) {
    vec3s way = holm_direction(180 - bearing, elevation);
    HolmPose pose = holm_pose_at(glms_vec3_add(head_middle, glms_vec3_mul(way, skull)));
    return holm_pose_turned(holm_pose_turned(pose, up, bearing), across, -elevation);
}

static void add_eye(HolmMesh *mesh, float side, vec3s iris) {
    mesh->pose = on_skull(side * eye_bearing, eye_elevation);
    mesh->pose.at.y -= eye_level;
    walker_add_lump(mesh, holm_v3(0, 0, -0.006f), holm_v3(0.044f, 0.054f, 0.014f), holm_hex(white));
    walker_add_lump(mesh, holm_v3(side * -0.005f, 0, 0), holm_v3(0.037f, 0.049f, 0.013f), holm_hex(dark));
    walker_add_lump(mesh, holm_v3(side * -0.005f, -0.02f, 0.006f), holm_v3(0.022f, 0.018f, 0.007f), iris);
    walker_add_lump(mesh, holm_v3(0.008f, 0.019f, 0.01f), holm_v3(0.013f, 0.014f, 0.005f), holm_hex(white));
}

static void add_smile(HolmMesh *mesh) {
    enum { POINTS = 7 };
    HolmRing line[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float along = 2 * (float)i / (POINTS - 1) - 1;
        line[i] = (HolmRing){.at = on_skull(along * 11, -31 + 5 * along * along).at,
                             .radius = i % (POINTS - 1) ? 0.006f : 0.002f};
    }
    mesh->brush.color = holm_hex(0x9c3f45);
    holm_mesh_tube(mesh, line, POINTS, 5);
}

static void add_face(HolmMesh *mesh, int first_bone, const WalkerColors *colors) {
    const vec3s blush = glms_vec3_mul(colors->skin, holm_hex(0xffc4c8)), origin = {{0, 0, 0}};
    mesh->brush.glow = face_glow;
    mesh->brush.thin = 0.5f;
    walker_add_lump(mesh, head_middle, skull, colors->skin);
    mesh->brush.inkless = 1;
    add_smile(mesh);
    mesh->pose = on_skull(0, -17);
    walker_add_lump(mesh, origin, holm_v3(0.019f, 0.014f, 0.016f), blush);
    for (int side = -1; side <= 1; side += 2) {
        mesh->brush.bone = first_bone + HEAD_BONE;
        mesh->pose = on_skull((float)side * 41, -25);
        walker_add_lump(mesh, holm_v3(0, 0, -0.004f), holm_v3(0.036f, 0.024f, 0.008f), blush);
        mesh->pose = on_skull((float)side * 88, -12);
        walker_add_lump(mesh, origin, holm_v3(0.02f, 0.038f, 0.032f), colors->skin);
        mesh->brush.bone = first_bone + EYES_BONE;
        add_eye(mesh, (float)side, colors->hair);
    }
}

// A lock lies on the skull from under the hat down to `end`, and its tip flicks aside and out.
static void add_lock(HolmMesh *mesh, float bearing, float end, float sweep, float girth) {
    static const float girths[] = {0.8f, 1, 0.85f, 0.5f, 0};
    HolmRing rings[HOLM_COUNT(girths)];
    for (int i = 0; i < HOLM_COUNT(girths); i++) {
        float t = (float)i / (HOLM_COUNT(girths) - 1);
        HolmPose pose = on_skull(bearing + sweep * t * t, holm_mix(end + 42, end, t));
        rings[i] = (HolmRing){holm_along(pose.at, pose.z, 0.032f * t * t - 0.014f), girth * girths[i],
                              .shade = 0.15f * (1 - t)};
    }
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 7);
}

static void add_hair(HolmMesh *mesh, vec3s color) {
    enum { BACK_LOCKS = 7 };
    mesh->brush.color = color;
    walker_add_lump(mesh, holm_v3(0, 0.205f, -0.02f), holm_v3(0.208f, 0.165f, 0.183f), color);
    add_lock(mesh, -30, 17, -14, 0.042f);
    add_lock(mesh, -2, 11, -10, 0.046f);
    add_lock(mesh, 26, 18, 16, 0.042f);
    for (int side = -1; side <= 1; side += 2) {
        add_lock(mesh, (float)side * 72, -14, (float)side * -6, 0.044f);
        add_lock(mesh, (float)side * 56, 16, (float)side * 8, 0.044f);
        add_lock(mesh, (float)side * 92, 4, 0, 0.05f);
    }
    for (int i = 0; i < BACK_LOCKS; i++) {
        float aside = (float)i - (BACK_LOCKS - 1) / 2.0f;
        add_lock(mesh, 180 + aside * 23, i % 2 ? -42 : -34, aside * 3, 0.052f);
    }
}

static void add_hat(HolmMesh *mesh, const WalkerColors *colors) {
    enum { LINING = 0xf5a95c };
    static const HolmBand bands[] = {
        {0.17f, 0, .hex = LINING},
        {brim_radius - 0.01f, -0.016f, LINING, .rough = 0.03f, .between = 1},
        {brim_radius, -0.004f, .rough = 0.03f},
        {brim_radius - 0.015f, 0.006f, .rough = 0.03f},
        {0.19f, 0.022f, .between = 1},
        {0.168f, 0.085f, .rough = 0.03f},
        {0.135f, 0.15f, .rough = 0.08f, .aside = -0.01f},
        {0.085f, 0.195f, .rough = 0.1f, .aside = -0.025f},
        {0, 0.205f, .aside = -0.035f},
    };
    static const vec2s ribbon[] = {{{0.185f, 0.015f}}, {{0.197f, 0.028f}}, {{0.182f, 0.075f}}, {{0.165f, 0.082f}}};
    int first = mesh->vertices.count;
    mesh->brush.color = colors->hat;
    mesh->brush.fleck_color = glms_vec3_mul(colors->hat, holm_hex(0xf2e4cc));
    mesh->brush.fleck = 0.35f;
    mesh->brush.fleck_size = holm_v2(0.16f, 0.014f);
    mesh->brush.thin = 0.3f;
    holm_mesh_gnarl(mesh, bands, HOLM_COUNT(bands), 28, 5);
    // The brim droops at the sides and turns up in front; then the whole is pushed back off the face.
    HolmPose tilt = holm_pose_turned(holm_pose_turned(holm_pose_at(holm_v3(0, 0, 0)), across, hat_tilt), ahead, 5);
    for (int i = first; i < mesh->vertices.count; i++) {
        vec3s *at = &mesh->vertices.items[i].position;
        float out = holm_smooth(0.17f, brim_radius * 1.3f, glms_vec2_norm(holm_xz(*at)));
        at->y += out * (0.04f * holm_sin(at->z * 7 + 0.5f) - 0.45f * at->x * at->x + 0.012f * holm_sin(at->x * 21));
        *at = holm_pose_point(&tilt, *at);
    }
    mesh->pose = tilt;
    mesh->brush.fleck = 0;
    mesh->brush.color = glms_vec3_scale(colors->coat, 0.8f);
    holm_mesh_lathe(mesh, ribbon, HOLM_COUNT(ribbon), 24, true);
    mesh->pose = holm_pose_turned(holm_pose_moved(tilt, holm_v3(-0.195f, 0.04f, 0)), up, 195);
    mesh->brush.color = holm_hex(white);
    holm_mesh_blade(mesh, &(HolmBlade){0.36f, 0.075f, 22, 75, 0.3f, 0, 0xff7a3d, 7, true});
    holm_mesh_turn(mesh, up, 45);
    holm_mesh_blade(mesh, &(HolmBlade){0.27f, 0.06f, 25, 70, 0.3f, 0, 0x58c8b8, 6, true});
}

void walker_add_head(HolmMesh *mesh, int first_bone, const WalkerColors *colors) {
    mesh->brush = (HolmBrush){.glow = cloth_glow, .bone = first_bone + HEAD_BONE};
    add_hair(mesh, colors->hair);
    holm_mesh_push(mesh);
    add_face(mesh, first_bone, colors);
    holm_mesh_pop(mesh);
    mesh->brush.bone = first_bone + HAT_BONE;
    add_hat(mesh, colors);
}
