// A clump of flowers: bowed stems with a leaf each, and heads far larger than life so that they read across a field.
// Every normal points up, so a petal is lit as the ground is, and its form comes from painted tones.
#include "parts/plants/flowers.h"

enum { HEADS = 6, SPIKES = 4, FLORETS = 26 };

static const vec3s up = {{0, 1, 0}}, white = {{1, 1, 1}}, root_tone = {{0.5f, 0.64f, 0.72f}};
static const vec3s core_tone = {{0.62f, 0.56f, 0.76f}}, dab_tone = {{0.88f, 0.86f, 0.9f}};
static const float clump_radius = 0.47f, head_radius = 0.088f, stem_width = 0.0075f;
static const float spike_length = 0.44f, spike_radius = 0.075f;

// A ring of petals, measured in radii of the head.
typedef struct Corolla {
    int petals;
    vec3s waist, tip; // Of a petal: half its width, its height, and how far out it is.
    vec3s throat;     // The tone at its root.
    uint32_t eye_color;
    vec2s eye; // Its radius and height.
} Corolla;

// clang-format off
static const Corolla corollas[] = {
    [FLOWER_DAISY] = {.petals = 9, .waist = {{0.22f, 0.1f, 0.74f}}, .tip = {{0.1f, 0.06f, 1.08f}},
                      .throat = {{0.74f, 0.76f, 0.72f}}, .eye_color = 0xffc21f, .eye = {{0.36f, 0.34f}}},
    [FLOWER_POPPY] = {.petals = 5, .waist = {{0.62f, 0.24f, 0.66f}}, .tip = {{0.34f, 0.62f, 0.98f}},
                      .throat = {{0.52f, 0.3f, 0.6f}}, .eye_color = 0x3a2148, .eye = {{0.28f, 0.36f}}},
    [FLOWER_BUTTERCUP] = {.petals = 5, .waist = {{0.42f, 0.26f, 0.66f}}, .tip = {{0.2f, 0.5f, 1}},
                          .throat = {{0.9f, 0.74f, 0.5f}}, .eye_color = 0xe98f14, .eye = {{0.24f, 0.3f}}},
    [FLOWER_CORNFLOWER] = {.petals = 8, .waist = {{0.27f, 0.3f, 0.82f}}, .tip = {{0, 0.46f, 1.15f}},
                           .throat = {{0.6f, 0.5f, 0.8f}}, .eye_color = 0x5a3ab8, .eye = {{0.3f, 0.5f}}},
};
// clang-format on

typedef struct Stem {
    vec3s foot, top;
    float bearing, nod; // Degrees: where the head looks, and how far from upright.
    float size;         // Of the head, against the usual.
} Stem;

// A head's own space, or that of a piece of it: y is along its axis, and its radius is the unit.
typedef struct Head {
    HolmPose pose;
    float level, sway; // At the top of its stem.
    float bend;        // More sway for each metre above that.
} Head;

// Stems spiral outward, the tallest in the middle. Every species has the same ones, so that they can share dabs.
static Stem stem_of(const FlowerLook *look, int index, int count) {
    HolmRandom random = {holm_hash(7, (uint32_t)index)};
    float outward = ((float)index + 0.3f) / (float)count, bearing = FLOWER_GOLDEN_ANGLE * (float)index;
    float out = clump_radius * sqrtf(outward) * holm_random(&random, 0.8f, 1.15f);
    Stem stem = {.top = glms_vec3_scale(holm_direction(bearing, 0), out)};
    stem.foot = glms_vec3_scale(stem.top, 0.5f);
    stem.foot.y = -0.08f;
    stem.top.y = look->height * (1 - 0.26f * outward) * holm_random(&random, 0.84f, 1.04f);
    stem.bearing = bearing + holm_random(&random, -50, 50);
    stem.nod = holm_random(&random, 20, 52);
    stem.size = look->bloom * holm_random(&random, 0.72f, 1.15f);
    return stem;
}

static float sway_at(const FlowerLook *look, float height) {
    return look->sway * height * holm_clamp(height / look->height, 0, 1);
}

// The normal is up in the clump's space, however the head is turned.
static int add_point(HolmMesh *mesh, const Head *head, vec3s at, vec3s color) {
    at = holm_pose_point(&head->pose, at);
    mesh->brush.color = color;
    mesh->brush.sway = head->sway + head->bend * (at.y - head->level);
    return holm_mesh_vertex(mesh, at, up, holm_v2(0, 0));
}

static int add_green_point(HolmMesh *mesh, const FlowerLook *look, vec3s at) {
    vec3s tone = glms_vec3_lerp(root_tone, white, holm_clamp(at.y / look->height, 0, 1));
    mesh->brush = (HolmBrush){.color = glms_vec3_mul(look->leaf_color, tone), .sway = sway_at(look, at.y)};
    return holm_mesh_vertex(mesh, at, up, holm_v2(0, 0));
}

static void add_leaf(HolmMesh *mesh, const FlowerLook *look, vec3s from, float bearing, float rise, float length) {
    vec3s middle = holm_along(from, holm_direction(bearing, rise + 14), length * 0.55f);
    vec3s across = holm_direction(bearing + 90, 20);
    int first = add_green_point(mesh, look, from);
    add_green_point(mesh, look, holm_along(middle, across, length * 0.15f));
    add_green_point(mesh, look, holm_along(from, holm_direction(bearing, rise), length));
    add_green_point(mesh, look, holm_along(middle, across, -length * 0.15f));
    holm_mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

// A ribbon with a twist, so that some of it shows from every side. Returns its knee.
static vec3s add_stem(HolmMesh *mesh, const FlowerLook *look, const Stem *stem) {
    vec3s knee = glms_vec3_lerp(stem->foot, stem->top, 0.45f);
    knee.y = stem->top.y * 0.62f;
    int foot = add_green_point(mesh, look, stem->foot);
    for (int joint = 0; joint < 2; joint++) {
        vec3s at = joint ? stem->top : knee, across = holm_direction(stem->bearing + (joint ? 90.0f : 20.0f), 0);
        float half = stem_width * (joint ? 0.8f : 1.4f);
        add_green_point(mesh, look, holm_along(at, across, -half));
        add_green_point(mesh, look, holm_along(at, across, half));
    }
    holm_mesh_triangle(mesh, foot, foot + 2, foot + 1);
    holm_mesh_quad(mesh, foot + 1, foot + 2, foot + 4, foot + 3);
    return knee;
}

static Head head_of(const FlowerLook *look, const Stem *stem, float radius) {
    HolmPose pose = holm_pose_turned(holm_pose_at(stem->top), holm_direction(stem->bearing - 90, 0), stem->nod);
    return (Head){holm_pose_scaled(pose, glms_vec3_broadcast(radius * stem->size)), stem->top.y,
                  sway_at(look, stem->top.y), look->sway * 0.8f};
}

// Also takes up the brush for petals.
static Head begin_head(HolmMesh *mesh, const FlowerLook *look, const Stem *stem, float radius) {
    mesh->brush = (HolmBrush){.tint = 1, .thin = 1, .glow = look->glow};
    return head_of(look, stem, radius);
}

static vec3s mirrored(vec3s point) {
    return holm_v3(-point.x, point.y, point.z);
}

static void add_petal(HolmMesh *mesh, const Head *head, const Corolla *corolla, float tone) {
    // One side is darker and lower, so that overlapping petals stay apart in both depth and colour.
    vec3s bright = glms_vec3_broadcast(tone), dim = glms_vec3_lerp(bright, corolla->throat, 0.3f);
    mesh->brush.tint = 1;
    int root = add_point(mesh, head, holm_v3(0, 0, 0), corolla->throat);
    add_point(mesh, head, holm_along(mirrored(corolla->waist), up, -0.06f), dim);
    add_point(mesh, head, holm_along(corolla->waist, up, 0.06f), bright);
    mesh->brush.tint = 0.88f;
    int left = add_point(mesh, head, mirrored(corolla->tip), bright);
    holm_mesh_quad(mesh, root, root + 1, left, root + 2);
    if (corolla->tip.x > 0) holm_mesh_triangle(mesh, left, add_point(mesh, head, corolla->tip, bright), root + 2);
}

static void add_cone(HolmMesh *mesh, const Head *head, vec3s apex, vec2s rim, int sides, vec3s color, vec3s rim_color) {
    int first = add_point(mesh, head, apex, color);
    for (int i = 0; i < sides; i++) {
        vec3s out = holm_direction(360 * (float)i / (float)sides, 0);
        add_point(mesh, head, holm_along(holm_v3(0, rim.y, 0), out, rim.x), rim_color);
        holm_mesh_triangle(mesh, first, first + 1 + (i + 1) % sides, first + 1 + i);
    }
}

static void add_head(HolmMesh *mesh, const FlowerLook *look, const Stem *stem, const Corolla *corolla) {
    Head head = begin_head(mesh, look, stem, head_radius);
    for (int i = 0; i < corolla->petals; i++) {
        float chance = holm_chance((uint32_t)i, (uint32_t)(stem->nod * 10));
        Head petal = head;
        petal.pose = holm_pose_turned(head.pose, up, 360 * (float)i / (float)corolla->petals);
        petal.pose = holm_pose_turned(petal.pose, holm_v3(1, 0, 0), 16 * (chance - 0.5f));
        add_petal(mesh, &petal, corolla, 1 - 0.08f * chance);
    }
    mesh->brush.tint = 0;
    vec3s eye = holm_hex(corolla->eye_color);
    add_cone(mesh, &head, holm_v3(0, corolla->eye.y, 0), holm_v2(corolla->eye.x, 0.17f), 5, eye,
             glms_vec3_mul(eye, holm_v3(0.96f, 0.84f, 0.8f)));
}

// A lupin's stem ends low, and its spike stands nearly upright on it.
static Stem spike_stem(const FlowerLook *look, int index) {
    Stem stem = stem_of(look, index, SPIKES + 1);
    stem.top.y *= 0.72f;
    stem.nod *= 0.3f;
    return stem;
}

// Florets spiral up a dark core, narrowing and paling toward the tip.
static void add_spike(HolmMesh *mesh, const FlowerLook *look, const Stem *stem) {
    const float length = spike_length / spike_radius;
    Head spike = begin_head(mesh, look, stem, spike_radius);
    add_cone(mesh, &spike, holm_v3(0, length, 0), holm_v2(0.62f, 0), 3, white, core_tone);
    for (int i = 0; i < FLORETS; i++) {
        float along = (float)i / FLORETS, size = holm_mix(1.1f, 0.36f, along * (0.4f + 0.6f * along));
        Head floret = spike;
        floret.pose = holm_pose_moved(spike.pose, holm_v3(0, length * along * (1.25f - 0.27f * along), 0));
        floret.pose = holm_pose_scaled(holm_pose_turned(floret.pose, up, FLOWER_GOLDEN_ANGLE * (float)i),
                                       glms_vec3_broadcast(size));
        mesh->brush.tint = 1 - 0.4f * along * along;
        int first = add_point(mesh, &floret, holm_v3(0, -0.45f, 0.35f), core_tone);
        add_point(mesh, &floret, holm_v3(0.52f, 0.1f, 0.72f), white);
        add_point(mesh, &floret, holm_v3(-0.52f, 0.1f, 0.72f), glms_vec3_broadcast(0.9f));
        mesh->brush.tint *= 0.72f;
        add_point(mesh, &floret, holm_v3(0, 0.55f, 1.05f), white);
        holm_mesh_quad(mesh, first, first + 1, first + 3, first + 2);
    }
}

static void add_lupins(HolmMesh *mesh, const FlowerLook *look) {
    for (int i = 0; i < SPIKES; i++) {
        Stem stem = spike_stem(look, i);
        vec3s knee = add_stem(mesh, look, &stem);
        for (int finger = -1; finger <= 2; finger++)
            add_leaf(mesh, look, knee, stem.bearing + 50 * (float)finger, 20, 0.24f);
        add_spike(mesh, look, &stem);
    }
}

void flowers_add_clump(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species) {
    if (species == FLOWER_LUPIN) {
        add_lupins(mesh, look);
        return;
    }
    for (int i = 0; i < HEADS; i++) {
        Stem stem = stem_of(look, i, HEADS);
        vec3s knee = add_stem(mesh, look, &stem);
        add_leaf(mesh, look, knee, stem.bearing + 100, 35, 0.2f);
        add_head(mesh, look, &stem, &corollas[species]);
    }
}

// The first stem is the middle one, and stands clear above the rest.
HolmPerch flowers_perch(const FlowerLook *look, FlowerSpecies species) {
    bool is_spike = species == FLOWER_LUPIN;
    Stem stem = is_spike ? spike_stem(look, 0) : stem_of(look, 0, HEADS);
    Head head = head_of(look, &stem, 1);
    vec3s at =
        holm_pose_point(&head.pose, holm_v3(0, is_spike ? spike_length : corollas[species].eye.y * head_radius, 0));
    return (HolmPerch){HOLM_BLOOM, at, holm_min(head.sway + head.bend * (at.y - head.level), 1)};
}

// Two crossed kites, as a cone would look like a thorn.
static void add_spike_dab(HolmMesh *mesh, const FlowerLook *look, const Stem *stem) {
    const float length = spike_length / spike_radius;
    Head spike = begin_head(mesh, look, stem, spike_radius);
    for (int i = 0; i < 2; i++) {
        spike.pose = holm_pose_turned(spike.pose, up, 90);
        mesh->brush.tint = 1;
        int first = add_point(mesh, &spike, holm_v3(0, -0.6f, 0), core_tone);
        add_point(mesh, &spike, holm_v3(0.95f, length * 0.25f, 0), dab_tone);
        add_point(mesh, &spike, holm_v3(-0.95f, length * 0.35f, 0), dab_tone);
        mesh->brush.tint = 0.65f;
        add_point(mesh, &spike, holm_v3(0, length * 1.1f, 0), white);
        holm_mesh_quad(mesh, first, first + 1, first + 3, first + 2);
    }
}

void flowers_add_dabs(HolmMesh *mesh, const FlowerLook *look, FlowerSpecies species) {
    for (int i = 0; i < (species == FLOWER_LUPIN ? SPIKES : HEADS); i++) {
        if (species == FLOWER_LUPIN) {
            Stem stem = spike_stem(look, i);
            add_spike_dab(mesh, look, &stem);
        } else {
            Stem stem = stem_of(look, i, HEADS);
            Head head = begin_head(mesh, look, &stem, head_radius);
            mesh->brush.tint = 0.95f;
            add_cone(mesh, &head, holm_v3(0, -0.3f, 0), holm_v2(0.95f, 0.4f), 4, dab_tone, white);
        }
    }
}
