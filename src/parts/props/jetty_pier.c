// The jetty itself: planks on two beams, crooked posts, rope, and cargo waiting at the end.
#include "parts/props/jetty.h"

enum { MOST_BAYS = 4 };

static const float bay = 2.6f, plank_thickness = 0.11f, ramp = 2.6f, post_radius = 0.15f, lamp_height = 1.8f;
static const uint32_t grain_tone_hex = 0xe4d8d0, bleached_hex = 0xe8c08c, weed_tone_hex = 0x7c9c98;

typedef struct Yard {
    HolmWorld *world;
    HolmMesh *mesh;
    const Pier *pier;
    HolmRandom random;
    PierMounts mounts;
} Yard;

static float roll(Yard *yard, float low, float high) {
    return holm_random(&yard->random, low, high);
}

HolmBrush jetty_timber(uint32_t hex, float tone) {
    vec3s color = glms_vec3_scale(holm_hex(hex), tone);
    return (HolmBrush){.color = color,
                       .fleck_color = glms_vec3_mul(color, holm_hex(grain_tone_hex)),
                       .fleck = 0.35f,
                       .fleck_size = {{0.05f, 0.6f}},
                       .inkless = 0.25f};
}

static float ground_at(const Yard *yard, float along, float across) {
    const HolmPose *pose = &yard->pier->pose;
    vec3s at = holm_pose_point(pose, holm_v3(along, 0, across));
    return (holm_ground_height(yard->world, at.x, at.z) - pose->at.y) / pose->y.y;
}

// It climbs off the sand, and then dips and rises a little from post to post.
static vec3s deck_at(const Yard *yard, float along, float across) {
    float height = yard->pier->deck * holm_smooth(-0.6f, ramp, along) + 0.04f * holm_sin(along * 1.3f);
    return holm_v3(along, holm_max(height, ground_at(yard, along, 0) + 0.03f), across);
}

static void add_planks(Yard *yard) {
    HolmMesh *mesh = yard->mesh;
    float along = 0;
    while (along < yard->pier->length - 0.3f) {
        float width = roll(yard, 0.3f, 0.5f), length = 2 * half_width + roll(yard, -0.08f, 0.3f);
        vec3s at = deck_at(yard, along + width / 2, roll(yard, -0.08f, 0.08f) - length / 2);
        float slope = (deck_at(yard, along + width, 0).y - deck_at(yard, along, 0).y) / width;
        holm_mesh_push(mesh);
        uint32_t hex = roll(yard, 0, 1) < 0.3f ? bleached_hex : wood_hex;
        mesh->brush = jetty_timber(hex, roll(yard, 0.92f, 1.15f));
        mesh->brush.inkless = 0.75f;
        holm_mesh_move(mesh, at.x, at.y + plank_thickness / 2, at.z);
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), holm_min(slope, 1) * 50 + roll(yard, -3, 3));
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), roll(yard, -2, 2));
        // Built upright and laid down, so that its grain runs along it.
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), 90 + roll(yard, -1.2f, 1.2f));
        holm_mesh_box(mesh, holm_v3(width, length, plank_thickness), 0, roll(yard, 0.85f, 1.08f));
        holm_mesh_pop(mesh);
        along += width + 0.045f;
    }
}

// A storm lantern, standing on the origin.
static void add_lamp(Yard *yard) {
    static const Stave glass[] = {{{{0.11f, 0.06f}}, 0}, {{{0.19f, 0.4f}}, 0xffc848}};
    static const Stave base[] = {{{{0.17f, -0.02f}}, 0}, {{{0.11f, 0.08f}}, 0x2f8c9c}};
    static const Stave hood[] = {
        {{{0, 0.4f}}, 0}, {{{0.28f, 0.37f}}, 0x2f8c9c}, {{{0.1f, 0.52f}}, 0x2f9ca8}, {{{0, 0.68f}}, 0x2f9ca8}};
    HolmMesh *mesh = yard->mesh;
    jetty_add_turned(mesh, base, HOLM_COUNT(base), 6, GLMS_VEC3_ONE);
    jetty_add_turned(mesh, hood, HOLM_COUNT(hood), 6, GLMS_VEC3_ONE);
    mesh->brush.glow = 1;
    jetty_add_turned(mesh, glass, HOLM_COUNT(glass), 6, GLMS_VEC3_ONE);
    yard->mounts.lamp = holm_pose_point(&mesh->pose, holm_v3(0, 0.25f, 0));
}

// The tallest carries the lamp. Returns the point on it where a rope is made fast.
static vec3s add_post(Yard *yard, vec3s deck, float height, bool roped) {
    HolmMesh *mesh = yard->mesh;
    float sunk = ground_at(yard, deck.x, deck.z) - deck.y - 0.4f, radius = post_radius * roll(yard, 0.9f, 1.15f);
    const Stave head[] = {{{{radius * 1.12f, height - 0.05f}}, 0},
                          {{{radius * 0.8f, height}}, wood_hex},
                          {{{0, height + 0.01f}}, bleached_hex}};
    float tie = holm_min(height - 0.3f, 0.8f), coil = radius + 0.065f;
    const vec2s turns[] = {{{radius, tie - 0.11f}},
                           {{coil, tie - 0.055f}},
                           {{radius + 0.02f, tie}},
                           {{coil, tie + 0.055f}},
                           {{radius, tie + 0.11f}}};
    const vec2s profile[] = {{{radius * 0.85f, sunk}}, {{radius * 0.95f, -0.1f}}, head[0].edge};
    holm_mesh_push(mesh);
    mesh->pose = holm_pose_moved(mesh->pose, deck);
    vec3s lean = holm_random_direction(&yard->random);
    holm_mesh_turn(mesh, lean, roll(yard, 3, 8));
    mesh->brush = jetty_timber(dark_wood_hex, roll(yard, 1, 1.2f));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 7, true);
    jetty_add_turned(mesh, head, HOLM_COUNT(head), 7, GLMS_VEC3_ONE);
    mesh->brush = (HolmBrush){.color = holm_hex(rope_hex), .inkless = 0.5f};
    if (roped) holm_mesh_lathe(mesh, turns, HOLM_COUNT(turns), 7, true);
    vec3s knot = holm_pose_point(&mesh->pose, holm_v3(0, tie, 0));
    holm_mesh_move(mesh, 0, height, 0);
    if (height >= lamp_height) add_lamp(yard);
    holm_mesh_pop(mesh);
    return knot;
}

// Between two points of the world.
static void add_hand_rope(Yard *yard, vec3s from, vec3s to) {
    float scale = yard->pier->pose.y.y, sag = roll(yard, 0.7f, 1.3f) * scale;
    HolmRing rings[6];
    for (int i = 0; i < HOLM_COUNT(rings); i++) {
        float t = (float)i / (HOLM_COUNT(rings) - 1), slack = t * (1 - t);
        rings[i] = (HolmRing){.at = glms_vec3_lerp(from, to, t), .radius = 0.035f * scale, .sway = 0.2f * slack};
        rings[i].at.y -= sag * slack;
    }
    holm_mesh_push(yard->mesh);
    yard->mesh->pose = holm_pose_at(GLMS_VEC3_ZERO);
    yard->mesh->brush = (HolmBrush){.color = holm_hex(rope_hex), .inkless = 0.6f};
    holm_mesh_tube(yard->mesh, rings, HOLM_COUNT(rings), 4);
    holm_mesh_pop(yard->mesh);
}

// A row of posts and the beam that they carry. The side away from the boat has a rope to hold.
static void add_side(Yard *yard, float side) {
    const float first = 1.3f, span = yard->pier->length - first - 0.2f;
    int bays = (int)holm_min(span / bay + 0.5f, MOST_BAYS);
    bool railed = side != yard->pier->side;
    HolmRing beam[MOST_BAYS + 3] = {{.at = deck_at(yard, 0.1f, side * 0.6f)}};
    vec3s knot = {0};
    for (int i = 0; i <= bays; i++) {
        vec3s deck = deck_at(yard, first + span * (float)i / (float)bays, side * (half_width + 0.06f)), before = knot;
        float height = roll(yard, 0, 0.25f) + (railed && i >= bays - 2 ? 0.95f : i >= bays - 1 ? 0.7f : 0.35f);
        if (railed && i == bays) height = lamp_height;
        knot = add_post(yard, deck, height, railed ? i >= bays - 2 : i == bays - 1);
        if (railed && i > 0 && i > bays - 2) add_hand_rope(yard, before, knot);
        if (!railed && i == bays - 1) yard->mounts.bollard = knot;
        beam[i + 1] = (HolmRing){.at = {{deck.x, deck.y - 0.12f, side * (half_width - 0.15f)}}, .radius = 0.12f};
    }
    beam[0].at.y -= 0.1f;
    beam[bays + 2].at = holm_along(beam[bays + 1].at, holm_v3(1, 0, 0), 0.05f);
    yard->mesh->brush = jetty_timber(dark_wood_hex, 0.9f);
    holm_mesh_tube(yard->mesh, beam, bays + 3, 4);
}

// Painted boards under a lid, with a batten at each corner.
static void add_crate(HolmMesh *mesh) {
    const float size = 0.5f, batten = 0.1f;
    mesh->brush = jetty_timber(0x44b0b4, 1);
    holm_mesh_box(mesh, holm_v3(size, size, size), 0, 1);
    mesh->brush = jetty_timber(bleached_hex, 1);
    for (int i = 0; i < 4; i++) {
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), 90);
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, size * 0.46f, 0, size * 0.46f);
        holm_mesh_box(mesh, holm_v3(batten, size, batten), 0, 1);
        holm_mesh_pop(mesh);
    }
    holm_mesh_move(mesh, 0, size - 0.02f, 0);
    holm_mesh_box(mesh, holm_v3(size * 1.22f, batten, size * 1.22f), 0, 0.92f);
}

static void add_cargo(Yard *yard) {
    static const Stave barrel[] = {{{{0.26f, 0}}, 0},
                                   {{{0.33f, 0.16f}}, 0xc8884c},
                                   {{{0.35f, 0.23f}}, 0x4a4460},
                                   {{{0.35f, 0.53f}}, 0xc8884c},
                                   {{{0.33f, 0.6f}}, 0x4a4460},
                                   {{{0.27f, 0.78f}}, 0xc8884c},
                                   {{{0, 0.72f}}, 0xe4b884}};
    HolmMesh *mesh = yard->mesh;
    vec3s at = deck_at(yard, yard->pier->length - 0.75f, -0.4f * yard->pier->side);
    holm_mesh_move(mesh, at.x, at.y + plank_thickness - 0.02f, at.z);
    mesh->brush = jetty_timber(wood_hex, 1);
    jetty_add_turned(mesh, barrel, HOLM_COUNT(barrel), 9, GLMS_VEC3_ONE);
    holm_mesh_move(mesh, -0.8f, 0, 0);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), roll(yard, 10, 30));
    add_crate(mesh);
}

PierMounts jetty_add_pier(HolmWorld *world, const Pier *pier) {
    Yard yard = {.world = world, .mesh = holm_props(world), .pier = pier, .random = {holm_seed(world)}};
    float scale = pier->pose.y.y, high_water = holm_tide(world)->mean + holm_tide(world)->range;
    int first = yard.mesh->vertices.count;
    yard.mesh->pose = pier->pose;
    add_side(&yard, -pier->side);
    add_side(&yard, pier->side);
    if (high_water > -INFINITY)
        holm_mesh_darken(yard.mesh, first, holm_hex(weed_tone_hex), high_water, high_water + 0.5f * scale);
    add_planks(&yard);
    add_cargo(&yard);

    vec3s root = pier->pose.at, end = holm_pose_point(&pier->pose, holm_v3(pier->length, pier->deck - 0.4f, 0));
    holm_add_obstacle(world, holm_along(root, pier->pose.y, -0.4f), end, half_width * scale);
    for (int i = 0; i <= (int)pier->length; i++)
        holm_clear_grass(world, holm_xz(holm_along(root, pier->pose.x, (float)i)), half_width * scale, 0);
    return yard.mounts;
}
