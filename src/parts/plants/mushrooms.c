// Mushrooms, in families that lean away from their eldest. Each species is one model, drawn as instances; but
// those placed by hand, and the few funnels of a mixed scatter, are props, which cast shadows and cost no draws.
#include "holm_kind.h"

typedef enum Species { TOADSTOOL, BONNET, FUNNEL, MIXED } Species;

typedef struct Mushrooms {
    HolmScatter scatter;
    int species;
    float glow, count;
    vec3s *lights;
    int light_count;
} Mushrooms;

static const char *const species_names[] = {"toadstool", "bonnet", "funnel", "mixed", NULL};

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Mushrooms, 3.4f, 0.5f, 6, 26, HOLM_ON_GREEN),
    HOLM_DIAL_CHOICE(Mushrooms, species, "Red and spotted, tall and pale, golden, or all three.",
                     .choices = species_names, .value = MIXED, .regrows = true),
    HOLM_DIAL_NUMBER(Mushrooms, glow, "How brightly bonnets shine at night.", .value = 0.8f, .regrows = true),
    HOLM_GAUGE(Mushrooms, count, "How many there are.", .max = 100000),
};

enum { MOST_FAMILIES = 6000, FUNNEL_FAMILIES = 8, SPOTS = 9, TOADSTOOL_BRIM = 5 };

// Each is about 1 m tall: a stem, gills, and a cap.
static const HolmBand toadstool[] = {
    {0.2f, -0.08f, .hex = 0xb0a078},
    {0.17f, 0.2f, .hex = 0xfff0d0, .aside = -0.05f},
    {0.11f, 0.66f, .hex = 0xf0d4b0},
    {0.11f, 0.66f, .hex = 0xc08868},
    {0.54f, 0.58f, .hex = 0xffe0b8, .ragged = 0.025f},
    {0.54f, 0.58f, .hex = 0xd82c30, .ragged = 0.025f},
    {0.5f, 0.76f, .hex = 0xf03830, .ragged = 0.01f},
    {0.3f, 0.95f, .hex = 0xff5432},
    {0, 1.02f, .hex = 0xff7038},
};
static const HolmBand bonnet[] = {
    {0.1f, -0.08f, .hex = 0x789888},
    {0.065f, 0.45f, .hex = 0xb8d8c8, .aside = -0.07f},
    {0.04f, 0.98f, .hex = 0x80b0b0},
    {0.29f, 0.84f, .hex = 0x98e0d8, .ragged = 0.035f},
    {0.29f, 0.84f, .hex = 0xa8f4e8, .ragged = 0.035f},
    {0.2f, 1.02f, .hex = 0xdcfff0},
    {0.13f, 1.2f, .hex = 0xfffce8},
    {0, 1.28f, .hex = 0xffe8c0},
};
static const HolmBand funnel[] = {
    {0.11f, -0.08f, .hex = 0xb08838},
    {0.1f, 0.3f, .hex = 0xffd878, .aside = -0.05f},
    {0.2f, 0.58f, .hex = 0xf0a030, .rough = 0.2f},
    {0.47f, 0.74f, .hex = 0xffc040, .rough = 0.22f, .ragged = 0.06f},
    {0.44f, 0.82f, .hex = 0xffe060, .rough = 0.22f, .ragged = 0.06f},
    {0.24f, 0.8f, .hex = 0xffb428, .rough = 0.1f},
    {0, 0.64f, .hex = 0xc86818},
};
static const struct {
    const HolmBand *bands;
    int band_count, sides, family;
    float size, spread; // Of the eldest; and from it to the rest, in its sizes.
} breeds[] = {{toadstool, HOLM_COUNT(toadstool), 9, 3, 0.6f, 0.8f},
              {bonnet, HOLM_COUNT(bonnet), 7, 5, 0.55f, 0.42f},
              {funnel, HOLM_COUNT(funnel), 9, 3, 0.55f, 0.62f}};

static const vec3s up = {{0, 1, 0}}, loam = {{0.2f, 0.38f, 0.24f}}, shine = {{0.25f, 0.8f, 0.75f}};
static const float room = 0.45f, seen_until = 75, golden_angle = 137.5f;
static const float shade_lift = 0.3f; // A little glow keeps a cap's colour under trees.
static const float halo_radius = 1.1f, lamp_reach = 3.4f, shines_within = 26;

// They wind up the cap, each a low boss that is half sunk in it.
static void add_spots(HolmMesh *mesh) {
    const float lowest_tilt = 68, highest_tilt = 12;
    mesh->brush.color = holm_hex(0xfff6e0);
    for (int i = 0; i < SPOTS; i++) {
        float rise = (float)i / SPOTS, place = 0.6f + 2.3f * rise * rise, t = place - floorf(place);
        const HolmBand *band = &toadstool[TOADSTOOL_BRIM + (int)place];
        const vec2s boss[] = {{{holm_mix(0.08f, 0.125f, holm_chance(1, (uint32_t)i)), -0.02f}}, {{0, 0.02f}}};
        holm_mesh_turn(mesh, up, golden_angle);
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, 0, holm_mix(band->height, band[1].height, t), holm_mix(band->radius, band[1].radius, t));
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), holm_mix(lowest_tilt, highest_tilt, (place - 0.6f) / 1.9f));
        holm_mesh_lathe(mesh, boss, 2, 6, false);
        holm_mesh_pop(mesh);
    }
}

static void add_mushroom(HolmMesh *mesh, Species species, float glow, uint32_t seed) {
    mesh->brush = (HolmBrush){.glow = species == BONNET ? holm_max(glow, shade_lift) : shade_lift, .inkless = 0.4f};
    holm_mesh_gnarl(mesh, breeds[species].bands, breeds[species].band_count, breeds[species].sides, seed);
    if (species == TOADSTOOL) add_spots(mesh);
}

static void plant_family(Mushrooms *mushrooms, HolmWorld *world, const HolmSpot *spot, Species species, int model) {
    HolmRandom random = {spot->seed};
    float eldest = mushrooms->scatter.scale * breeds[species].size, share = 1;
    if (!spot->by_hand) eldest *= 0.7f + 0.25f * spot->heart + holm_random(&random, 0, 0.3f);
    holm_clear_grass(world, holm_xz(spot->at), 0.9f * eldest, 0.3f);
    holm_claim(world, holm_xz(spot->at), eldest);
    holm_stain(world, holm_xz(spot->at), 2 * eldest, loam, 0.65f);
    if (species == BONNET) mushrooms->lights[mushrooms->light_count++] = holm_along(spot->at, up, eldest);
    for (int i = 0; i < breeds[species].family; i++, share = holm_max(share * 0.7f, 0.3f)) {
        vec3s way = holm_direction(spot->turn + golden_angle * (float)i, 0);
        float out = i ? eldest * breeds[species].spread * holm_random(&random, 0.9f, 1.3f) : 0;
        HolmPose pose = holm_pose_at(holm_on_ground(world, holm_xz(holm_along(spot->at, way, out))));
        if (fabsf(pose.at.y - spot->at.y) > eldest) continue; // Over the edge of a cliff.
        pose = holm_pose_turned(pose, glms_vec3_cross(up, way), holm_random(&random, 6, i ? 24 : 12));
        pose = holm_pose_turned(pose, up, holm_random(&random, 0, 360));
        float size = eldest * share, height = size * holm_random(&random, 0.95f, 1.25f);
        pose = holm_pose_scaled(pose, holm_v3(size, height, size));
        if (spot->by_hand || (species == FUNNEL && mushrooms->species == MIXED)) {
            HolmMesh *mesh = holm_props(world);
            mesh->pose = pose;
            add_mushroom(mesh, species, mushrooms->glow, random.state);
        } else {
            holm_add_instance(world, model, &pose, holm_v3(1, 1, 1));
        }
        mushrooms->count++;
    }
}

static void grow(void *self, HolmWorld *world) {
    Mushrooms *mushrooms = self;
    HolmSpot *spots;
    int count = holm_scatter(world, &mushrooms->scatter, room, MOST_FAMILIES, &spots), models[MIXED];
    mushrooms->count = 0;
    mushrooms->light_count = 0;
    mushrooms->lights = holm_keep(world, (size_t)count + 1, sizeof(vec3s));
    for (int species = 0; species < MIXED; species++) {
        add_mushroom(holm_shape_begin(world), species, mushrooms->glow, holm_seed(world));
        models[species] = holm_add_model(world, &(HolmModel){.levels = {{holm_shape_end(world), seen_until}}});
    }
    float funnel_share = holm_min(0.25f, FUNNEL_FAMILIES / (float)(count + 1));
    for (int i = 0; i < count && mushrooms->lights; i++) {
        int species = mushrooms->species;
        if (species == MIXED)
            species = spots[i].by_hand ? i % MIXED : (int)(holm_chance(spots[i].seed, 10) * 2 / (1 - funnel_share));
        if (species > FUNNEL) species = FUNNEL;
        plant_family(mushrooms, world, &spots[i], species, models[species]);
    }
}

static void show(const void *self, HolmWorld *world) {
    const Mushrooms *mushrooms = self;
    float lit = mushrooms->glow * holm_clock(world)->lamps, scale = mushrooms->scatter.scale;
    for (int i = 0; i < mushrooms->light_count && lit > 0; i++) {
        vec3s at = mushrooms->lights[i];
        float near = holm_smooth(shines_within, shines_within / 2, glms_vec3_distance(at, holm_viewer(world)->eye));
        if (near <= 0) continue;
        float breath = 0.8f + 0.2f * holm_swell(world, (uint32_t)i, 6);
        vec3s color = glms_vec3_scale(shine, lit * near * breath);
        holm_show_glow(world, at, halo_radius * scale, glms_vec3_scale(color, 0.8f));
        holm_show_lamp(world, at, color, lamp_reach * scale);
    }
}

const HolmKind mushrooms_kind = {
    .name = "mushrooms",
    .doc = "Crooked little families of mushrooms, which part the grass.",
    HOLM_KIND_STATE(Mushrooms, dials),
    .stage = HOLM_STAGE_PLANTS,
    .grow = grow,
    .show = show,
};
