// Falling leaves: a fixed pool. Each swells from nothing in a crown near what the viewer looks at, swings down, lies a
// while, shrinks away and starts again somewhere new.
#include "holm_kind.h"

enum { MOST_LEAVES = 400 };

typedef struct Leaf {
    vec3s at;
    uint32_t seed;
    float age, lain; // Seconds.
    float aloft;     // 1 in the air, easing to 0 as it nears its bed.
    float phase;     // Of its swing, in radians.
    float roll;      // Degrees about its stalk.
} Leaf;

typedef struct Leaves {
    int count;
    float size, spread, speed, lie;
    vec3s color, second_color;
    float settled, x, y, z;
    Leaf *all;
    int first_member;
} Leaves;

#define PLACE_GAUGE(field, doc) HOLM_GAUGE(Leaves, field, doc, .unit = "m", .min = -1000, .max = 1000)

static const HolmDial dials[] = {
    HOLM_DIAL_INTEGER(Leaves, count, "How many there are.", .value = 90, .min = 1, .max = MOST_LEAVES, .regrows = true),
    HOLM_DIAL_NUMBER(Leaves, size, "The length of one.", .unit = "m", .value = 0.24f, .min = 0.03f, .max = 1),
    HOLM_DIAL_NUMBER(Leaves, spread, "How far round the subject they fall.", .unit = "m", .value = 9, .min = 1,
                     .max = 60),
    HOLM_DIAL_NUMBER(Leaves, speed, "How fast they fall.", .unit = "m/s", .value = 0.6f, .min = 0.1f, .max = 4),
    HOLM_DIAL_NUMBER(Leaves, lie, "How long they lie.", .unit = "s", .value = 9, .max = 120),
    HOLM_DIAL_COLOR(Leaves, color, "Of the palest.", .hex = 0xffd840, .regrows = true),
    HOLM_DIAL_COLOR(Leaves, second_color, "Of the deepest.", .hex = 0xff7828, .regrows = true),
    HOLM_GAUGE(Leaves, settled, "How many have settled.", .max = MOST_LEAVES),
    PLACE_GAUGE(x, "Where the first is, east."),
    PLACE_GAUGE(y, "Where it is, up."),
    PLACE_GAUGE(z, "Where it is, south."),
};

static const vec3s up = {{0, 1, 0}};
static const float farthest_subject = 25, height_with_no_tree = 7, crown_pull = 5, seen_until = 120, lobe_angle = 42;
static const float swell_time = 1.5f, settling_height = 0.5f, afloat_by = 0.03f;
static const float wind_speed = 1.1f, swing_speed = 0.9f, swing_tilt = 50, water_drift = 0.1f, tumble_rate = 260;
static const float stir = 0.25f, warming_step = 0.2f, most_warming_steps = 250;

static void let_go(const Leaves *leaves, Leaf *leaf, HolmWorld *world) {
    HolmRandom random = {holm_hash(leaf->seed, 1)};
    const HolmViewer *viewer = holm_viewer(world);
    vec3s ahead = glms_vec3_sub(viewer->target, viewer->eye);
    vec3s at = holm_along(viewer->eye, glms_vec3_normalize(ahead), holm_min(glms_vec3_norm(ahead), farthest_subject));
    at = holm_along(at, holm_random_direction(&random), leaves->spread);
    vec3s from = holm_v3(at.x, holm_floor_at(world, holm_xz(at)) + height_with_no_tree, at.z);

    const HolmTrunk *trunks;
    vec3s out = holm_random_direction(&random);
    out.y = -0.4f * fabsf(out.y);
    float nearest = crown_pull;
    for (int i = holm_trunks(world, &trunks); i--;) {
        float gap = glms_vec2_distance(holm_xz(at), holm_xz(trunks[i].crown)) - trunks[i].crown_radius;
        if (gap >= nearest) continue;
        nearest = gap;
        from = holm_along(trunks[i].crown, out, trunks[i].crown_radius);
    }
    *leaf = (Leaf){from, random.state, .aloft = 1, .roll = 25};
}

// The line of its swing slowly turns.
static float bearing_of(const Leaf *leaf) {
    return 360 * holm_chance(leaf->seed, 3) + 9 * leaf->phase;
}

static void fall(const Leaves *leaves, Leaf *leaf, HolmWorld *world, float dt) {
    vec2s place = holm_xz(leaf->at), wind = holm_wind_at(world, place);
    float water = holm_water_height(world, place.x, place.y);
    float bed = water > -INFINITY ? water : holm_on_ground(world, place).y + 0.6f * holm_grass_height(world, place);
    float height = leaf->at.y - bed - afloat_by, pace = holm_mix(0.75f, 1.25f, holm_chance(leaf->seed, 2));
    leaf->age += dt;
    leaf->aloft = holm_min(leaf->aloft, holm_smooth(0, settling_height, height));
    leaf->phase += dt * leaf->aloft * 2.6f * pace;
    // One in three tumbles over and over, until it starts to settle.
    if (leaf->aloft == 1 && leaf->seed % 3 == 0) leaf->roll += dt * tumble_rate * pace;

    // Like a pendulum, it drops fastest in the middle of a swing and hangs at each end.
    float swing = holm_cos(leaf->phase),
          drift = wind_speed * holm_max(leaf->aloft, water > -INFINITY ? water_drift : 0);
    vec3s way = holm_direction(bearing_of(leaf), 0);
    leaf->at = holm_along(leaf->at, way, dt * swing * swing_speed * leaf->aloft);
    leaf->at = holm_along(leaf->at, holm_v3(wind.x, 0, wind.y), dt * drift);
    float drop = dt * leaves->speed * pace * (0.4f + 1.2f * swing * swing);
    leaf->at.y -= holm_clamp(height, -2 * dt, drop);
    if (water > -INFINITY && leaf->lain == 0 && dt > 0 && height <= drop && dt < warming_step)
        holm_stir_water(world, place, stir);
    if (leaf->lain > 0 || height <= drop) leaf->lain += dt * pace;
    if (leaf->lain > leaves->lie + swell_time) let_go(leaves, leaf, world);
}

static void grow(void *self, HolmWorld *world) {
    Leaves *leaves = self;
    leaves->all = holm_keep(world, (size_t)leaves->count, sizeof(Leaf));
    HolmMesh *mesh = holm_shape_begin(world);
    mesh->brush = (HolmBrush){.color = holm_hex(0xe0c8a8), .glow = 0.2f, .tint = 1, .thin = 1, .inkless = 0.7f};
    holm_mesh_move(mesh, 0, 0.04f, -0.45f);
    holm_mesh_turn(mesh, up, -lobe_angle);
    for (int lobe = 0; lobe < 3; lobe++) {
        HolmBlade blade = {lobe == 1 ? 1 : 0.72f, 0.48f, .lean = 92, .curl = -35, .tip_hex = 0xffffff, .segments = 3};
        holm_mesh_blade(mesh, &blade);
        holm_mesh_turn(mesh, up, lobe_angle);
    }
    int model = holm_add_model(world, &(HolmModel){.levels = {{holm_shape_end(world), seen_until}}, .two_sided = true});
    for (int i = 0; i < leaves->count && leaves->all; i++) {
        uint32_t seed = leaves->all[i].seed = holm_hash(holm_seed(world), (uint32_t)i);
        vec3s color = glms_vec3_lerp(leaves->color, leaves->second_color, holm_chance(seed, 0));
        leaves->first_member = holm_add_member(world, model, color, holm_v3(0, 0, 0), holm_land(world)->extent * 2) - i;
    }
}

static void step(void *self, HolmWorld *world, float dt) {
    Leaves *leaves = self;
    if (!leaves->all) return;
    leaves->settled = 0;
    for (Leaf *leaf = leaves->all; leaf < leaves->all + leaves->count; leaf++) {
        // They have been falling for a while when the world opens. That waits for a step, when the water has a level.
        if (leaf->aloft == 0 && leaf->age == 0) {
            let_go(leaves, leaf, world);
            for (int i = (int)(most_warming_steps * holm_chance(leaf->seed, 4)); i--;)
                fall(leaves, leaf, world, warming_step);
        }
        fall(leaves, leaf, world, dt);
        leaves->settled += (float)(leaf->lain > 0);
    }
    leaves->x = leaves->all->at.x, leaves->y = leaves->all->at.y, leaves->z = leaves->all->at.z;
}

static void show(const void *self, HolmWorld *world) {
    const Leaves *leaves = self;
    for (int i = 0; i < leaves->count && leaves->all; i++) {
        const Leaf *leaf = &leaves->all[i];
        float luck = holm_chance(leaf->seed, 5);
        // Either face may land up, so it flattens to the nearer.
        float tumble = holm_mix(180 * floorf(leaf->roll / 180 + 0.5f), leaf->roll, leaf->aloft);
        float size = leaves->size * holm_mix(0.7f, 1.2f, luck) * holm_smooth(0, swell_time, leaf->age) *
                     holm_smooth(swell_time, 0, leaf->lain - leaves->lie);
        // One that brushes the eye would fill the picture.
        size *= holm_smooth(0.3f, 2.5f, glms_vec3_distance(leaf->at, holm_viewer(world)->eye));
        HolmPose pose = holm_pose_turned(holm_pose_at(leaf->at), up, -bearing_of(leaf));
        pose = holm_pose_turned(pose, holm_v3(1, 0, 0), swing_tilt * holm_sin(leaf->phase) * leaf->aloft);
        pose = holm_pose_turned(pose, holm_v3(0, 0, 1), tumble);
        pose = holm_pose_scaled(pose, glms_vec3_broadcast(size));
        holm_show_member(world, leaves->first_member + i, &pose, holm_v2(0, 0));
    }
}

const HolmKind leaves_kind = {
    .name = "leaves",
    .doc = "Leaves that swing down from the trees near the viewer, and lie a while on land or water.",
    HOLM_KIND_STATE(Leaves, dials),
    .stage = HOLM_STAGE_CREATURES,
    .grow = grow,
    .step = step,
    .show = show,
};
