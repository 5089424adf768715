// Water lilies: rafts of pads, each moored by its stalk, which ride the waves and drift from the pointer.
#include "parts/land/pond.h"

enum { PAD_SIDES = 14, RAFT = 8, TRIES = 40 };

static const float mooring = 2.2f, drag = 2.4f; // A stalk's stiffness, and the water's damping.
static const float notch = 0.5f, afloat = 0.012f, shy_within = 1.7f, wander = 0.1f;
static const vec3s heart_color = {{1, 0.8f, 0.22f}}, petal_base = {{1, 0.97f, 0.92f}};

// A disc with a notch, a pale heart and a turned-up, wavy rim.
static void add_pad(HolmMesh *mesh, vec3s color, uint32_t seed) {
    static const struct {
        float out, up;
        vec3s tone;
    } rings[] = {{0.06f, 0, {{1.25f, 1.12f, 1.1f}}}, {0.86f, 0, {{0.86f, 0.95f, 1}}}, {1, 0.06f, {{1.25f, 1.1f, 1}}}};
    for (int ring = 0, first = mesh->vertices.count; ring < HOLM_COUNT(rings); ring++, first += PAD_SIDES + 1) {
        for (int i = 0; i <= PAD_SIDES; i++) {
            float angle = holm_mix(notch / 2, HOLM_TAU - notch / 2, (float)i / PAD_SIDES),
                  chance = holm_chance(seed, (uint32_t)i);
            float out = rings[ring].out * (0.95f + 0.07f * chance - 0.1f * (float)(i % PAD_SIDES == 0));
            // Every other spoke is a vein.
            mesh->brush.color = glms_vec3_scale(glms_vec3_mul(color, rings[ring].tone), i % 2 && ring == 1 ? 1.08f : 1);
            vec3s at = holm_v3(holm_cos(angle) * out, rings[ring].up * (0.4f + chance), holm_sin(angle) * out);
            holm_mesh_vertex(mesh, at, holm_v3(0, 1, 0), holm_xz(at));
            int outer = first + i, inner = outer - PAD_SIDES - 1;
            if (ring && i) holm_mesh_quad(mesh, outer - 1, inner - 1, inner, outer);
        }
    }
}

// A boat-shaped petal along x, white at its base, with both its faces.
static void add_petal(HolmMesh *mesh, vec3s color, float length) {
    static const vec3s outline[] = {{{0, 0, 0}}, {{0.55f, 0.07f, 0.23f}}, {{1, 0.2f, 0}}, {{0.55f, 0.07f, -0.23f}}};
    int first = mesh->vertices.count;
    for (int i = 0; i <= HOLM_COUNT(outline); i++) {
        vec3s at = i < HOLM_COUNT(outline) ? outline[i] : holm_v3(0.55f, -0.07f, 0);
        mesh->brush.color = glms_vec3_lerp(petal_base, color, i == 2 ? 1 : at.x * (i % 2 ? 1.2f : 0.5f));
        holm_mesh_vertex(mesh, glms_vec3_scale(at, length), holm_v3(0, 1, at.z), holm_xz(at));
    }
    for (int i = 0; i < 4; i++) {
        holm_mesh_triangle(mesh, first + i, first + (i + 1) % 4, first + 4);
        holm_mesh_triangle(mesh, first + (i + 1) % 4, first + i, first + 4);
    }
}

static void add_bloom(HolmMesh *mesh, const Pond *pond, uint32_t seed) {
    static const struct {
        int petals;
        float lift, length;
    } whorls[] = {{8, 12, 0.78f}, {7, 38, 0.72f}, {5, 62, 0.56f}};
    static const vec2s heart[] = {{{0.08f, 0.05f}}, {{0.17f, 0.3f}}, {{0, 0.34f}}};
    vec3s color = glms_vec3_lerp(pond->petal_color, petal_base, holm_chance(seed, 20) < 0.3f ? 0.8f : 0);
    mesh->brush.thin = 1;
    mesh->brush.glow = 0.3f + 0.7f * pond->glow;
    holm_mesh_move(mesh, -0.2f, 0.05f, 0);
    for (int i = 0; i < HOLM_COUNT(whorls); i++) {
        for (int k = 0; k < whorls[i].petals; k++) {
            holm_mesh_push(mesh);
            holm_mesh_turn(mesh, holm_v3(0, 1, 0), 360 * ((float)k + 0.4f * (float)i) / (float)whorls[i].petals);
            holm_mesh_turn(mesh, holm_v3(0, 0, 1), whorls[i].lift + 12 * holm_chance(seed, (uint32_t)(30 + 8 * i + k)));
            add_petal(mesh, color, whorls[i].length);
            holm_mesh_pop(mesh);
        }
    }
    mesh->brush.color = heart_color;
    holm_mesh_lathe(mesh, heart, HOLM_COUNT(heart), 6, true);
}

// Each raft's first pad is its largest, and flowers if any does.
static bool flowers(const Pond *pond, const Lily *lily) {
    return holm_chance(lily->seed, 3) * (1.7f - 1.5f * lily->size / pond->lily_size) < pond->blooms * 0.6f;
}

static bool has_room(const Pond *pond, const Lily *lily) {
    for (const Lily *other = pond->lilies; other < lily; other++)
        if (glms_vec2_distance(other->home, lily->home) < other->size + lily->size + 0.03f) return false;
    return holm_distance_to_area(&pond->shore, lily->home) < -lily->size - 0.3f;
}

// Rafts stand a golden angle apart round the pond, each smaller pad a little farther from its raft's middle.
static bool moor(Pond *pond, Lily *lily, int index, uint32_t part_seed) {
    int raft = index / RAFT, rank = index % RAFT;
    uint32_t seed = holm_hash(part_seed, (uint32_t)index);
    int point = (int)((holm_chance(part_seed, 1) + 0.382f * (float)raft) * SHORE_POINTS) % SHORE_POINTS;
    vec2s middle =
        glms_vec2_lerp(pond->placing.at, pond->shore.at[point], raft ? 0.42f + 0.12f * (float)(raft % 3) : 0.25f);
    *lily = (Lily){.size = pond->lily_size * (rank ? holm_mix(0.4f, 0.92f, holm_chance(seed, 0)) : 1), .seed = seed};
    for (uint32_t i = 0; i < TRIES; i++) {
        float angle = HOLM_TAU * holm_chance(seed, 50 + i),
              out = pond->lily_size * (0.2f * (float)i + 0.3f * (float)rank);
        lily->home = glms_vec2_muladds(holm_v2(holm_cos(angle) * 1.3f, holm_sin(angle)), out, middle);
        if (has_room(pond, lily)) return true;
    }
    return false;
}

void pond_grow_lilies(Pond *pond, HolmWorld *world) {
    pond->lilies_grown = 0;
    for (int i = 0; i < pond->lily_count; i++)
        pond->lilies_grown += moor(pond, &pond->lilies[pond->lilies_grown], i, holm_seed(world));
    vec3s middle = holm_v3(pond->placing.at.x, pond->level, pond->placing.at.y);
    pond->first_bone = holm_add_bones(world, pond->lilies_grown, middle,
                                      pond->radius * pond->placing.scale * pond->stretch * 1.5f + 2);
    for (int i = 0; i < pond->lilies_grown; i++) {
        const Lily *lily = &pond->lilies[i];
        HolmMesh *mesh = holm_props(world);
        mesh->brush.bone = pond->first_bone + i;
        holm_mesh_scale(mesh, lily->size, lily->size, lily->size);
        float age = holm_chance(lily->seed, 2);
        add_pad(mesh,
                glms_vec3_mul(pond->pad_color, holm_v3(0.6f + 0.6f * age, 0.86f + 0.18f * age, 1.2f - 0.3f * age)),
                lily->seed);
        if (flowers(pond, lily)) add_bloom(mesh, pond, lily->seed);
    }
}

static vec2s place_of(const Lily *lily) {
    return holm_v2(lily->home.x + lily->x.value, lily->home.y + lily->z.value);
}

// Where it would lie if left so: away from the pointer, but never ashore.
static vec2s resting_offset(const Pond *pond, HolmWorld *world, const Lily *lily, vec2s pointer) {
    vec2s away = glms_vec2_sub(lily->home, pointer);
    float push = pond->shyness * holm_smooth(shy_within + lily->size, 0, glms_vec2_norm(away));
    if (push > 0) push = holm_clamp(-holm_margins_at(world, lily->home).to_pond - lily->size - wander, 0, push);
    return glms_vec2_muladds(glms_vec2_normalize(away), push, glms_vec2_scale(holm_wind_at(world, lily->home), wander));
}

void pond_step_lilies(Pond *pond, HolmWorld *world, float dt) {
    vec3s origin, direction;
    vec2s pointer = holm_v2(1e6f, 1e6f);
    if (holm_pointer_ray(world, &origin, &direction) && direction.y < -0.01f)
        pointer = holm_xz(holm_along(origin, direction, (pond->level - origin.y) / direction.y));
    pond->scattered = 0;
    for (Lily *lily = pond->lilies; lily < pond->lilies + pond->lilies_grown; lily++) {
        vec2s rest = resting_offset(pond, world, lily, pointer);
        holm_spring_step(&lily->x, rest.x, mooring, drag, dt);
        holm_spring_step(&lily->z, rest.y, mooring, drag, dt);
        pond->scattered = holm_max(pond->scattered, glms_vec2_distance(place_of(lily), lily->home));
    }
}

static float water_at(const Pond *pond, const HolmWorld *world, float x, float z) {
    return holm_max(holm_water_height(world, x, z), pond->level - 0.1f);
}

void pond_show_lilies(const Pond *pond, HolmWorld *world) {
    const float arm = 0.12f, rocking = 0.55f; // A pad is wider than a wave, and feels only part of its slope.
    for (int i = 0; i < pond->lilies_grown; i++) {
        const Lily *lily = &pond->lilies[i];
        vec2s at = place_of(lily);
        float height = water_at(pond, world, at.x, at.y);
        vec2s slope =
            holm_v2(water_at(pond, world, at.x + arm, at.y) - height, water_at(pond, world, at.x, at.y + arm) - height);
        slope = glms_vec2_scale(slope, rocking / arm);
        // The water is drawn level, so a tilted pad is lifted clear of it.
        float lift = afloat * (1 + holm_chance(lily->seed, 4)) + holm_max(height - pond->level, 0) +
                     0.7f * lily->size * glms_vec2_norm(slope);
        HolmPose pose = {holm_v3(1, slope.x, 0), holm_v3(-slope.x, 1, -slope.y), holm_v3(0, slope.y, 1),
                         holm_v3(at.x, pond->level + lift, at.y)};
        pose = holm_pose_turned(pose, holm_v3(0, 1, 0),
                                360 * holm_chance(lily->seed, 1) + 70 * (lily->x.value - lily->z.value));
        holm_show_bone(world, pond->first_bone + i, &pose);
        if (!flowers(pond, lily)) continue;
        float shine = pond->glow * holm_clock(world)->moods[HOLM_NIGHT];
        vec3s bloom = holm_pose_point(&pose, glms_vec3_scale(holm_v3(-0.2f, 0.4f, 0), lily->size));
        holm_show_glow(world, bloom, lily->size * 2.6f, glms_vec3_scale(pond->petal_color, 0.5f * shine));
        holm_show_lamp(world, holm_along(bloom, holm_v3(0, 1, 0), 0.2f),
                       glms_vec3_scale(pond->petal_color, 0.8f * shine), 2.4f);
    }
}
