// Driftwood: bleached, forked logs that ride the shallows a little behind the tide.
#include "holm_kind.h"

typedef struct Driftwood {
    HolmPlaces at;
    int count;
    float scale, rocking, roam;
    vec3s color;
    float height, roll, x, z;
    HolmBuoy *logs;
    int log_count, first_bone, first_obstacle;
} Driftwood;

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Driftwood, at, "A place for each log. Without any, they find the shallows in the opening view.",
                     .fewest = 1, .regrows = true),
    HOLM_DIAL_INTEGER(Driftwood, count, "How many there are, unless `at` says.", .value = 3, .max = 12,
                      .regrows = true),
    HOLM_DIAL_NUMBER(Driftwood, scale, "Their size, against the usual.", .value = 1, .min = 0.2f, .max = 4,
                     .regrows = true),
    HOLM_DIAL_COLOR(Driftwood, color, "Of the wood.", .hex = 0xe8cca4, .regrows = true),
    HOLM_DIAL_NUMBER(Driftwood, rocking, "How far they roll.", .unit = "°", .value = 16, .max = 30),
    HOLM_DIAL_NUMBER(Driftwood, roam, "How far they wander.", .unit = "m", .value = 0.35f, .max = 0.6f,
                     .regrows = true),
    HOLM_GAUGE(Driftwood, height, "The height of the first log's waterline.", .unit = "m", .min = -100, .max = 100),
    HOLM_GAUGE(Driftwood, roll, "How far it has rolled.", .unit = "°", .min = -30, .max = 30),
    HOLM_GAUGE(Driftwood, x, "Where it is, east.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Driftwood, z, "Where it is, south.", .unit = "m", .min = -1000, .max = 1000),
};

static const float half_length = 1.6f, girth = 0.27f, draft = 0.2f, depth = 0.6f;
static const float sizes[] = {1.1f, 0.7f, 0.88f};
static const float asides[] = {0.2f, 0.29f, -0.33f}; // Two together and one astray, across from the usual jetty.
static const uint32_t grain_tone_hex = 0xccbcb4, wet_tone_hex = 0x9c9498, heart_hex = 0xffdc9c;

// Each limb has a bone of its own, so that foam follows the fork instead of boxing it in. The first is the trunk.
static const struct Limb {
    float from, length, radius; // `from` is along the trunk.
    float roll, spread;         // Degrees round the trunk, and away from it.
} limbs[] = {{-1.6f, 3.2f, 0.27f, 0, 0},
             {-0.05f, 1.6f, 0.18f, 76, 50},
             {-0.75f, 0.8f, 0.125f, -15, 62},
             {-1.1f, 0.9f, 0.16f, -65, 130}};
enum { LIMB_COUNT = HOLM_COUNT(limbs), MOST_JOINTS = 7 };

static HolmPose limb_pose(const HolmBuoy *log, int index) {
    const struct Limb *limb = &limbs[index];
    float hand = holm_chance(log->seed, 20) < 0.5f ? -1.0f : 1.0f, luck = holm_chance(log->seed, 21 + (uint32_t)index);
    HolmPose pose =
        holm_pose_moved(log->pose, holm_v3(limb->from + (index ? 0.9f * (luck - 0.3f) : 0), girth * 0.85f - draft, 0));
    pose = holm_pose_turned(pose, holm_v3(1, 0, 0), hand * limb->roll * holm_mix(1.2f, 0.7f, luck));
    return holm_pose_turned(pose, holm_v3(0, 0, 1), limb->spread * holm_mix(0.85f, 1.1f, luck));
}

// A snapped end: the pale heart stands out of the weathered rim.
static void add_break(HolmMesh *mesh, HolmRing rim, HolmRing inside, int sides) {
    vec3s out = glms_vec3_normalize(glms_vec3_sub(rim.at, inside.at));
    HolmRing rings[] = {rim, {.at = holm_along(rim.at, out, rim.radius * 0.45f)}};
    holm_mesh_push(mesh);
    mesh->brush.color = holm_hex(heart_hex);
    mesh->brush.fleck = 0;
    holm_mesh_tube(mesh, rings, 2, sides);
    holm_mesh_pop(mesh);
}

// It kinks and swells at each joint, which is what makes it look knotted.
static void add_limb(HolmMesh *mesh, const struct Limb *limb, HolmRandom *random) {
    bool is_trunk = limb == limbs;
    int joints = is_trunk ? MOST_JOINTS : 4, sides = is_trunk ? 8 : 5;
    float length = limb->length * (is_trunk ? 1 : holm_random(random, 0.6f, 1.15f));
    HolmRing rings[MOST_JOINTS];
    for (int i = 0; i < joints; i++) {
        float along = (float)i / (float)(joints - 1), kink = holm_random(random, -0.4f, 0.4f) * limb->radius;
        float swelling = i > 0 ? holm_random(random, 0.85f, 1.2f) : is_trunk ? 1.25f : 0.7f;
        // The trunk droops as it thins, so that its tip stays in the water; a branch curls back toward it.
        float bend = (is_trunk ? -0.07f : -0.18f * length) * along * along * along;
        rings[i] = (HolmRing){.at = holm_v3(along * length, bend + kink * 0.4f, i > 0 ? kink : 0),
                              .radius = limb->radius * swelling * (1 - 0.5f * along * along)};
    }
    holm_mesh_tube(mesh, rings, joints, sides);
    add_break(mesh, rings[joints - 1], rings[joints - 2], sides);
    if (is_trunk) add_break(mesh, rings[0], rings[1], sides);
}

static void add_log(HolmWorld *world, const HolmBuoy *log, vec3s color, int first_bone) {
    HolmRandom random = {log->seed};
    HolmMesh *mesh = holm_props(world);
    color = glms_vec3_scale(color, holm_random(&random, 0.88f, 1.04f));
    mesh->brush = (HolmBrush){.color = color,
                              .fleck_color = glms_vec3_mul(color, holm_hex(grain_tone_hex)),
                              .fleck = 0.4f,
                              .fleck_size = {{0.05f, 0.7f}}};
    for (int i = 0; i < LIMB_COUNT; i++) {
        int first = mesh->vertices.count;
        mesh->brush.bone = first_bone + i;
        add_limb(mesh, &limbs[i], &random);
        if (i == 0) holm_mesh_darken(mesh, first, holm_hex(wet_tone_hex), -girth * 0.5f, girth * 0.5f);
    }
}

static void claim(void *self, HolmWorld *world) {
    const Driftwood *wood = self;
    for (int i = 0; i < wood->at.count; i++) holm_claim(world, wood->at.at[i], half_length * wood->scale);
}

static HolmBuoy place_log(const Driftwood *wood, HolmWorld *world, int i) {
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)i);
    float scale = wood->scale * sizes[i % 3], reach = (half_length + wood->roam) * scale;
    float aside = asides[i % 3] + (holm_chance(seed, 30) - 0.5f) * (i < 3 ? 0.06f : 0.7f);
    float bed = -holm_tide(world)->range - depth * scale;
    return (HolmBuoy){.home = wood->at.count ? wood->at.at[i] : holm_find_shore(world, bed, aside, reach),
                      .along = holm_xz(holm_direction(50 + 80 * holm_chance(seed, 31) + 180 * (float)i, 0)),
                      .scale = scale,
                      .half_length = half_length,
                      .draft = draft,
                      .freeboard = 2 * girth,
                      .roam = wood->roam,
                      .seed = seed};
}

static void grow(void *self, HolmWorld *world) {
    Driftwood *wood = self;
    int count = wood->at.count ? wood->at.count : wood->count;
    wood->logs = holm_keep(world, (size_t)count + 1, sizeof(HolmBuoy));
    wood->log_count = wood->logs ? count : 0;
    for (int i = 0; i < wood->log_count; i++) {
        HolmBuoy *log = &wood->logs[i];
        *log = place_log(wood, world, i);
        vec3s at = holm_on_ground(world, log->home), along = holm_v3(log->along.x, 0, log->along.y);
        at.y = holm_max(at.y, holm_tide(world)->mean);
        float arm = half_length * log->scale, slack = holm_tide(world)->range + wood->roam * log->scale;
        int bone = holm_add_bones(world, LIMB_COUNT, at, 1.5f * arm + slack);
        if (i == 0) wood->first_bone = bone;
        add_log(world, log, wood->color, bone);
        holm_claim(world, log->home, 1.5f * arm + slack);
        holm_clear_grass(world, log->home, 0.7f * arm, 0.3f);
        int obstacle =
            holm_add_obstacle(world, holm_along(at, along, -arm), holm_along(at, along, arm), 2 * girth * log->scale);
        if (i == 0) wood->first_obstacle = obstacle;
    }
}

static void step(void *self, HolmWorld *world, float dt) {
    Driftwood *wood = self;
    for (int i = 0; i < wood->log_count; i++) {
        wood->logs[i].rocking = wood->rocking;
        holm_buoy_step(&wood->logs[i], world, dt);
        const HolmPose *pose = &wood->logs[i].pose;
        holm_move_obstacle(world, wood->first_obstacle + i, holm_along(pose->at, pose->x, -half_length),
                           holm_along(pose->at, pose->x, half_length));
    }
    if (!wood->logs) return;
    wood->x = wood->logs->pose.at.x;
    wood->height = wood->logs->pose.at.y;
    wood->z = wood->logs->pose.at.z;
    wood->roll = wood->logs->roll;
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)direction;
    Driftwood *wood = self;
    HolmBuoy *nearest = wood->logs;
    for (HolmBuoy *log = wood->logs; log < wood->logs + wood->log_count; log++)
        if (glms_vec3_distance2(log->pose.at, at) < glms_vec3_distance2(nearest->pose.at, at)) nearest = log;
    holm_buoy_dunk(nearest, at);
    holm_sound_event(world, holm_water_height(world, at.x, at.z) > -INFINITY ? HOLM_SOUND_SPLASH : HOLM_SOUND_THUD, at,
                     1, 0);
}

static void show(const void *self, HolmWorld *world) {
    const Driftwood *wood = self;
    for (int i = 0; i < wood->log_count * LIMB_COUNT; i++) {
        HolmPose pose = limb_pose(&wood->logs[i / LIMB_COUNT], i % LIMB_COUNT);
        holm_show_bone(world, wood->first_bone + i, &pose);
    }
}

const HolmKind driftwood_kind = {
    .name = "driftwood",
    .doc = "Bleached logs that roll in the shallows and trail the tide. A click dunks one.",
    HOLM_KIND_STATE(Driftwood, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
