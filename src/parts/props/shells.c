// Shells and starfish, in little groups that the tide has left. They are instances of three models.
#include "parts/props/shells.h"

typedef struct Shells {
    HolmScatter scatter;
    vec3s colors[3];
    float count;
} Shells;

#define COLOR_DIAL(name, index, ...) HOLM_DIAL(HOLM_COLOR, name, Shells, colors[index], __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Shells, 1.5f, 0.85f, 4, 50, HOLM_ON_SAND),
    COLOR_DIAL("color", 0, "Of most starfish and some shells.", .hex = 0xff6f55),
    COLOR_DIAL("second_color", 1, "Of the other starfish and some shells.", .hex = 0xc49cf5),
    COLOR_DIAL("pale_color", 2, "Of the other shells.", .hex = 0xffece0),
    HOLM_GAUGE(Shells, count, "How many there are.", .max = 100000),
};

enum { MOST_GROUPS = 12000 };

static const vec3s up = {{0, 1, 0}};
static const float room = 0.3f, largest = 0.5f, smallest = 0.25f, seen_until = 220;
static const float tide_line_height = 0.08f, tide_line_band = 0.35f; // Above high water, and to either side of that.
static const float share_off_the_line = 0.14f;

typedef struct Beach {
    HolmWorld *world;
    Shells *shells;
    int models[SHELL_SHAPE_COUNT];
} Beach;

static void lay_shell(const Beach *beach, vec2s at, float size, uint32_t seed) {
    ShellShape shape = (ShellShape)(holm_chance(seed, 20) * SHELL_SHAPE_COUNT);
    int color = (int)(holm_chance(seed, 21) * 3);
    if (shape == SHELL_STARFISH) color %= 2; // A pale one would be lost on the sand.
    HolmPose pose = holm_pose_at(holm_on_ground(beach->world, at));
    pose.y = holm_ground_normal(beach->world, at);
    pose.z = glms_vec3_normalize(glms_vec3_cross(pose.x, pose.y));
    pose.x = glms_vec3_cross(pose.y, pose.z);
    pose = holm_pose_turned(pose, up, 360 * holm_chance(seed, 22) - beach->shells->scatter.turn);
    pose = holm_pose_scaled(pose, glms_vec3_broadcast(size));
    holm_add_instance(beach->world, beach->models[shape], &pose, beach->shells->colors[color]);
    beach->shells->count++;
}

// The largest lies on the spot, and up to two smaller ones beside it.
static void lay_group(const Beach *beach, const HolmSpot *spot, int members) {
    HolmWorld *world = beach->world;
    float scale = beach->shells->scatter.scale, size = largest * holm_mix(0.8f, 1, holm_chance(spot->seed, 11));
    vec2s middle = holm_xz(spot->at);
    bool on_green = holm_margins_at(world, middle).to_sand > 0;
    if (on_green) holm_clear_grass(world, middle, 0.85f * scale, 0.15f);
    lay_shell(beach, middle, size * scale, spot->seed);
    for (int i = 1; i < members; i++) {
        uint32_t seed = holm_hash(spot->seed, (uint32_t)i);
        vec3s way = holm_direction(spot->turn + 110 * (float)i, 0);
        vec2s at = holm_xz(holm_along(spot->at, way, scale * holm_mix(0.48f, 0.75f, holm_chance(seed, 12))));
        size = holm_max(size * 0.74f, smallest);
        if (holm_room_at(world, at) > 0 && (holm_margins_at(world, at).to_sand > 0) == on_green)
            lay_shell(beach, at, size * scale, seed);
    }
}

// 1 on the tide line, falling to 0 up the beach and under the water.
static float nearness_to_tide_line(HolmWorld *world, vec3s at) {
    const HolmTide *tide = holm_tide(world);
    return holm_smooth(tide_line_band, 0.1f, fabsf(at.y - (tide->mean + tide->range + tide_line_height)));
}

// Lays the scattered groups of one footing, and returns how many spots it had.
static int strew(const Beach *beach, HolmFooting footing) {
    HolmScatter scatter = beach->shells->scatter;
    bool is_first = (int)footing == scatter.on;
    scatter.on = (int)footing;
    HolmSpot *spots;
    int count = holm_scatter(beach->world, &scatter, room, MOST_GROUPS, &spots);
    for (int i = is_first ? 0 : scatter.at.count; i < count; i++) {
        float thickness = scatter.area.count ? 1 : nearness_to_tide_line(beach->world, spots[i].at);
        if (spots[i].by_hand)
            lay_group(beach, &spots[i], 3);
        else if (holm_chance(spots[i].seed, 13) < holm_mix(share_off_the_line, 1, thickness))
            lay_group(beach, &spots[i], 1 + (int)(holm_chance(spots[i].seed, 14) * 2.5f + 0.49f));
    }
    return count - scatter.at.count;
}

static void grow(void *self, HolmWorld *world) {
    Beach beach = {.world = world, .shells = self};
    beach.shells->count = 0;
    for (int shape = 0; shape < SHELL_SHAPE_COUNT; shape++) {
        shells_add_shape(holm_shape_begin(world), (ShellShape)shape);
        beach.models[shape] = holm_add_model(world, &(HolmModel){.levels = {{holm_shape_end(world), seen_until}}});
    }
    HolmFooting footing = (HolmFooting)beach.shells->scatter.on;
    int spots = strew(&beach, footing);
    // For a shell, the sand runs on under the shallows.
    if (footing == HOLM_ON_SAND && spots + strew(&beach, HOLM_ON_SHORE) == 0) strew(&beach, HOLM_ON_LAND);
}

const HolmKind shells_kind = {
    .name = "shells",
    .doc = "Scallops, conches and starfish in little groups, thickest along the tide line. Where there is no sand, "
           "they lie on any dry land and part its grass.",
    HOLM_KIND_STATE(Shells, dials),
    .stage = HOLM_STAGE_PLANTS,
    .grow = grow,
};
