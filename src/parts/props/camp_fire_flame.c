// A campfire's flame and light. The flame is a painted one: flat tongues in three colours, which turn to the viewer.
#include "parts/props/camp_fire.h"

// A tongue bends along a spine of bones. The embers' bone comes after them all.
enum { TONGUES = 5, SPINE = 4, EMBER_BONE = TONGUES * SPINE };

// From the back to the front.
static const struct {
    uint32_t hex;
    float width, height;
} coats[] = {{0xf4481e, 1, 1}, {0xff9a1c, 0.72f, 0.74f}, {0xffec78, 0.46f, 0.46f}};

static const struct {
    float root, splay, width, height;
} tongues[TONGUES] = {{0, 0, 0.23f, 1.2f},
                      {-0.12f, -0.1f, 0.16f, 0.92f},
                      {0.13f, 0.1f, 0.16f, 0.84f},
                      {-0.2f, -0.2f, 0.11f, 0.56f},
                      {0.21f, 0.2f, 0.11f, 0.5f}};

static const vec2s outline[] = {{{0, 0}},         {{0.7f, 0.06f}},  {{0.98f, 0.17f}}, {{1, 0.28f}},     {{0.88f, 0.4f}},
                                {{0.68f, 0.52f}}, {{0.46f, 0.64f}}, {{0.28f, 0.76f}}, {{0.13f, 0.88f}}, {{0, 1}}};
static const float coat_gap = 0.05f, flame_foot = 0.1f, wind_lean = 0.4f, lick = 0.11f;

static const vec3s up = {{0, 1, 0}}, light_color = {{1, 0.5f, 0.15f}};
static const float day_reach = 2.4f, pool_strength = 2.6f, halo_radius = 2, halo_strength = 0.4f;

// Each coat is laid on both faces, for a host whose own camera looks from behind.
static void add_tongue(HolmMesh *mesh, int first_bone, int layer) {
    int first = mesh->vertices.count, coat = layer < 0 ? -layer : layer;
    mesh->pose = holm_pose_at(holm_v3(0, 0, coat_gap * (float)layer));
    mesh->brush = (HolmBrush){.color = holm_hex(coats[coat].hex), .glow = 1, .thin = 1, .inkless = 1};
    holm_mesh_scale(mesh, coats[coat].width, coats[coat].height, coat_gap / 2);
    holm_mesh_lathe(mesh, outline, HOLM_COUNT(outline), 4, true);
    for (HolmVertex *vertex = mesh->vertices.items + first; vertex < mesh->vertices.items + mesh->vertices.count;
         vertex++) {
        float joint = holm_min(vertex->position.y, 0.999f) * (SPINE - 1);
        vertex->bones[0] = (uint16_t)(first_bone + (int)joint);
        vertex->bones[1] = vertex->bones[0] + 1;
        vertex->traits[3] = holm_byte(holm_smooth(0, 1, joint - floorf(joint)));
        // One normal for all of it keeps its colours flat.
        vertex->normal[0] = vertex->normal[1] = 0;
        vertex->normal[2] = 127;
    }
}

void campfire_add_flame(Campfire *fire, HolmWorld *world, HolmMesh *mesh) {
    enum { EMBERS = 22 };
    fire->first_bone = holm_add_bones(world, EMBER_BONE + 1, fire->hearth, 3 * fire->placing.scale);
    mesh->brush = (HolmBrush){.glow = 1, .bone = fire->first_bone + EMBER_BONE};
    for (uint32_t i = 0; i < EMBERS; i++) {
        float out = holm_mix(0.08f, 0.38f, holm_chance(0, i));
        holm_mesh_turn(mesh, up, 137.5f);
        CAMP_ADD_PIECE(mesh, CAMP_STONE, coats[i % 4 == 0].hex, {{out, 0, 0}}, {{out, 0.17f - out / 4, 0.04f}}, 0.05f,
                       0);
    }
    for (int layer = 1 - HOLM_COUNT(coats); layer < HOLM_COUNT(coats); layer++)
        for (int i = 0; i < TONGUES; i++) add_tongue(mesh, fire->first_bone + i * SPINE, layer);
}

// The point `rise` of the way up a tongue. Waves run up it, and grow as they go.
static vec3s on_spine(const Campfire *fire, const HolmWorld *world, const HolmPose *pose, int tongue, float rise) {
    int voice = 4 * tongue;
    float leap = 1 + 0.16f * camp_wave(world, voice, 0.9, 0) + 0.1f * camp_wave(world, voice + 1, 0.37, 0);
    float height = tongues[tongue].height * leap * rise;
    float wriggle = camp_wave(world, voice + 2, 0.6, rise * 6) + 0.5f * camp_wave(world, voice + 3, 1.4, rise * 3);
    float across = tongues[tongue].root + tongues[tongue].splay * rise * (1.6f - rise) + wriggle * lick * height;
    // The wind only bends it within its own plane, or the coats would cut through each other.
    across += glms_vec3_dot(fire->draught, glms_vec3_normalize(pose->x)) * wind_lean * height * rise;
    return holm_pose_point(pose, holm_v3(across, height, 0));
}

static void show_flame(const Campfire *fire, HolmWorld *world, float size) {
    const float nearby = 0.02f, leaning_back = 0.6f;
    float scale = fire->placing.scale;
    vec3s foot = holm_along(fire->hearth, up, flame_foot * scale);
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(holm_viewer(world)->eye, foot));
    HolmPose pose = {.x = glms_vec3_normalize(holm_v3(to_eye.z + 1e-4f, 0, -to_eye.x)), .at = foot};
    // It leans back under an eye that is high above, which would otherwise see only its edge.
    pose.y = glms_vec3_normalize(glms_vec3_lerp(up, glms_vec3_cross(to_eye, pose.x), leaning_back * to_eye.y));
    pose = holm_pose_scaled((HolmPose){pose.x, pose.y, to_eye, foot}, glms_vec3_broadcast(size * scale));
    for (int bone = 0; bone < EMBER_BONE; bone++) {
        int tongue = bone / SPINE;
        float rise = (float)(bone % SPINE) / (SPINE - 1);
        vec3s at = on_spine(fire, world, &pose, tongue, rise);
        vec3s along = glms_vec3_divs(glms_vec3_sub(on_spine(fire, world, &pose, tongue, rise + nearby), at), nearby);
        HolmPose joint = {glms_vec3_scale(pose.x, tongues[tongue].width), along, pose.z, holm_along(at, along, -rise)};
        holm_show_bone(world, fire->first_bone + bone, &joint);
    }
    // Embers sink into the ash as they cool.
    HolmPose embers = holm_pose_at(holm_along(fire->hearth, up, -0.16f * scale * holm_smooth(0.85f, 0.1f, fire->heat)));
    embers = holm_pose_scaled(embers, glms_vec3_broadcast(scale));
    holm_show_bone(world, fire->first_bone + EMBER_BONE, &embers);
}

static void show_light(const Campfire *fire, HolmWorld *world, float size) {
    const float ember_share = 0.4f;
    float scale = fire->placing.scale, night = holm_clock(world)->moods[HOLM_NIGHT], lamps = holm_clock(world)->lamps;
    float flicker = 1 + 0.1f * camp_wave(world, 0, 0.9, 0) + 0.08f * camp_wave(world, 1, 0.37, 0);
    float power = holm_max(size, ember_share * fire->heat * fire->heat) * flicker;
    if (power <= 0) return;
    // By day a brush's glow is faint, so the lamp stays lit to make the flame shine, and draws in to spare the grass.
    float reach = holm_mix(day_reach, fire->reach, holm_mix(0.35f * lamps, 1, night));
    vec3s heart = holm_along(fire->hearth, up, (0.25f + 0.35f * size) * scale);
    holm_show_lamp(world, heart, glms_vec3_scale(light_color, power * pool_strength), reach * scale);
    holm_show_glow(world, heart, halo_radius * scale * holm_mix(0.6f, 1, lamps),
                   glms_vec3_scale(light_color, power * halo_strength));
}

void campfire_show(const void *self, HolmWorld *world) {
    const Campfire *fire = self;
    float size = sqrtf(fire->flame) * (1 + 1.8f * fire->flare * fire->flare * (1 - fire->flare));
    show_flame(fire, world, size);
    show_light(fire, world, size);
    campfire_show_plumes(fire, world, flame_foot + 0.7f * size);
}
