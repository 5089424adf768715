// A beach hut on stilts: where it stands, how high its floor is, and its light after dark.
#include "parts/props/hut.h"

typedef struct Hut {
    HolmPlacing placing;
    vec3s color, thatch_color;
    float brightness;
    float floor;
    vec3s lamp;
} Hut;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Hut),
    HOLM_DIAL_COLOR(Hut, color, "The paint on its walls.", .hex = 0xff7358, .regrows = true),
    HOLM_DIAL_COLOR(Hut, thatch_color, "The colour of its roof.", .hex = 0xe8aa52, .regrows = true),
    HOLM_DIAL_NUMBER(Hut, brightness, "How strongly its lamp lights what is round it.", .value = 1, .max = 3),
    HOLM_GAUGE(Hut, floor, "The height of its floor.", .unit = "m", .min = -1000, .max = 1000),
};

static const float claimed_radius = 2.7f, mast_room = 0.4f, stilt_height = 0.5f;
static const vec3s yard = {{0, 0, 0.8f}}, lamp_color = {{1, 0.63f, 0.2f}};
static const float lamp_reach = 8, pool_strength = 1.7f, twilight_share = 0.22f, halo_radius = 1.6f;

static void claim(void *self, HolmWorld *world) {
    const Hut *hut = self;
    HolmPose pose = holm_placing_pose(world, &hut->placing);
    holm_claim(world, holm_xz(holm_pose_point(&pose, yard)), claimed_radius * hut->placing.scale);
    holm_claim(world, holm_xz(holm_pose_point(&pose, hut_mast)), mast_room * hut->placing.scale);
}

// The floor clears both the highest tide and the highest ground beneath it.
static HolmPose floor_pose(HolmWorld *world, const HolmPlacing *placing) {
    HolmPose pose = holm_placing_pose(world, placing);
    float highest = holm_max(pose.at.y, holm_tide(world)->mean + holm_tide(world)->range);
    for (int bearing = 0; bearing < 360; bearing += 30) {
        vec3s rim = holm_along(holm_v3(0, 0, 0.4f), holm_direction((float)bearing, 0), 1.8f);
        highest = holm_max(highest, holm_on_ground(world, holm_xz(holm_pose_point(&pose, rim))).y);
    }
    pose.at.y = highest + stilt_height * placing->scale;
    return pose;
}

// The cabin, the porch, the steps and the mast.
static void take_ground(HolmWorld *world, const HolmPose *pose, float scale) {
    static const struct {
        vec3s from, to;
        float radius;
    } solids[] = {{{{0, -0.5f, 0}}, {{0, 1.6f, 0}}, 1.55f},
                  {{{-0.5f, -0.4f, 1.8f}}, {{0.5f, -0.4f, 1.8f}}, 0.7f},
                  {{{0, -0.3f, 2.4f}}, {{0, -0.7f, 3}}, 0.45f},
                  {{{3.1f, 1.9f, 1.1f}}, {{3.4f, -1, 1.15f}}, 0.15f}};
    for (int i = 0; i < HOLM_COUNT(solids); i++) {
        vec3s to = holm_pose_point(pose, solids[i].to);
        holm_add_obstacle(world, holm_pose_point(pose, solids[i].from), to, solids[i].radius * scale);
        holm_clear_grass(world, holm_xz(to), (solids[i].radius + 0.4f) * scale, 0.2f);
    }
}

static void grow(void *self, HolmWorld *world) {
    Hut *hut = self;
    HolmRandom random = {holm_seed(world)};
    HolmMesh *mesh = holm_props(world);
    mesh->pose = floor_pose(world, &hut->placing);
    hut->floor = mesh->pose.at.y;
    hut->lamp = holm_pose_point(&mesh->pose, hut_lamp);
    take_ground(world, &mesh->pose, hut->placing.scale);
    hut_add_porch(mesh, world, hut->color, &random);
    hut_add_cabin(mesh, hut->color, hut->thatch_color, &random);
}

static void show(const void *self, HolmWorld *world) {
    const Hut *hut = self;
    const HolmClock *clock = holm_clock(world);
    float waver = 0.04f * (holm_sin(holm_phase(world, 1.7)) + holm_sin(holm_phase(world, 0.47)));
    float scale = hut->placing.scale, power = clock->lamps * hut->brightness * (1 + waver);
    // Lamps are lit before sunset, when their full light on top of the sun's would burn the sand out.
    float pool = pool_strength * holm_mix(twilight_share, 1, clock->moods[HOLM_NIGHT]);
    holm_show_lamp(world, hut->lamp, glms_vec3_scale(lamp_color, power * pool), lamp_reach * scale);
    holm_show_glow(world, hut->lamp, halo_radius * scale, glms_vec3_scale(lamp_color, power * 0.55f));
}

const HolmKind hut_kind = {
    .name = "hut",
    .doc = "A thatched beach hut on stilts, whose windows and porch lamp shine after dark. Its door faces south.",
    HOLM_KIND_STATE(Hut, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .show = show,
};
