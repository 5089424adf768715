// Reeds. Every stand is an instance of one model; the few irises among them are props.
#include "holm_kind.h"

typedef struct Reeds {
    HolmScatter scatter;
    vec3s color, iris_color;
    float irises, count;
} Reeds;

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Reeds, 0.65f, 0.45f, 4, 40, HOLM_ON_SHORE),
    HOLM_DIAL_COLOR(Reeds, color, "Of a blade at its root.", .hex = 0x1c6848, .regrows = true),
    HOLM_DIAL_NUMBER(Reeds, irises, "The share that are flag irises, up to about 8.", .value = 0.2f, .regrows = true),
    HOLM_DIAL_COLOR(Reeds, iris_color, "Of their flowers.", .hex = 0x8c6cff, .regrows = true),
    HOLM_GAUGE(Reeds, count, "How many stands there are.", .max = 100000),
};

enum { MOST_STANDS = 12000, MOST_IRISES = 8, BLADES = 13, CATTAILS = 3 };

static const vec3s up = {{0, 1, 0}}, warm_tint = {{1.15f, 1.05f, 0.85f}}, cool_tint = {{0.85f, 0.98f, 1.05f}};
static const float room = 0.3f, seen_until = 90, golden_angle = 137.5f, sway = 0.13f, stand_radius = 0.28f;
static const float share_of_cover_on_land = 0.25f, share_of_reach_on_land = 0.5f, gap = 2.2f, deepest_sea = 0.2f;

static void add_blades(HolmMesh *mesh, HolmRandom *random, int count, float height) {
    for (int i = 0; i < count; i++) {
        float out = (float)i / (float)count;
        HolmBlade blade = {
            .width = 0.085f, .lean = 3 + 13 * out, .root = 0.7f, .sway = sway, .tip_hex = 0xa0cc58, .segments = 4};
        blade.length = height * holm_random(random, 0.75f, 1.1f) * (1 - 0.25f * out);
        blade.curl = holm_random(random, 5, i % 3 ? 35 : 120);
        blade.backed = count < BLADES;
        holm_mesh_turn(mesh, up, golden_angle);
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, 0, -0.08f, stand_radius * height * 0.6f * out);
        holm_mesh_blade(mesh, &blade);
        holm_mesh_pop(mesh);
    }
}

// Leans the pose, and adds a stem in it. Leaves the pose and the brush's sway as they are at the top.
static void add_stem(HolmMesh *mesh, float height, float lean) {
    float top_sway = sway * height * height;
    const HolmRing rings[] = {{.radius = 0.02f},
                              {{{0, height / 2, 0}}, 0.016f, .sway = top_sway / 4},
                              {{{0, height, 0}}, 0.012f, .sway = top_sway}};
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), lean);
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 3);
    holm_mesh_move(mesh, 0, height, 0);
    mesh->brush.sway = top_sway;
}

static int add_model(HolmWorld *world, const HolmBrush *brush) {
    static const HolmBand cattail[] = {{0.012f, -0.02f, .hex = 0x683820},
                                       {0.056f, 0.03f, .hex = 0x804424},
                                       {0.052f, 0.28f, .hex = 0xb06834},
                                       {0.012f, 0.32f, .hex = 0xb06834},
                                       {0, 0.48f, .hex = 0xf0d890}};
    HolmRandom random = {holm_seed(world)};
    HolmMesh *mesh = holm_shape_begin(world);
    mesh->brush = *brush;
    add_blades(mesh, &random, BLADES, 1.55f);
    for (int i = 0; i < CATTAILS; i++) {
        holm_mesh_turn(mesh, up, golden_angle);
        holm_mesh_push(mesh);
        mesh->brush.color = holm_hex(0x78a848);
        add_stem(mesh, 1.5f - 0.22f * (float)i, 4 + 4 * (float)i);
        mesh->brush.thin = 0;
        holm_mesh_gnarl(mesh, cattail, HOLM_COUNT(cattail), 4, 0);
        holm_mesh_pop(mesh);
    }
    return holm_add_model(world, &(HolmModel){.levels = {{holm_shape_end(world), seen_until}}, .two_sided = true});
}

// Each flower has three petals that fall and three that stand, all golden at the throat.
static void add_iris(HolmMesh *mesh, vec3s color, uint32_t seed) {
    uint32_t hex = (uint32_t)(holm_byte(color.x) << 16 | holm_byte(color.y) << 8 | holm_byte(color.z));
    add_blades(mesh, &(HolmRandom){seed}, 6, 0.95f);
    for (int flower = 0; flower < 2; flower++) {
        holm_mesh_turn(mesh, up, golden_angle);
        holm_mesh_push(mesh);
        add_stem(mesh, flower ? 0.75f : 1, flower ? 17 : 7);
        mesh->brush.glow = 0.3f;
        for (int i = 0; i < 6; i++) {
            bool falls = i % 2;
            holm_mesh_turn(mesh, up, 60);
            mesh->brush.color = falls ? holm_hex(0xffe070) : color;
            holm_mesh_blade(mesh,
                            &(HolmBlade){falls ? 0.27f : 0.19f, falls ? 0.17f : 0.1f, .lean = falls ? 55 : 30,
                                         .curl = falls ? 120 : -50, .tip_hex = hex, .segments = 3, .backed = true});
        }
        holm_mesh_pop(mesh);
    }
}

static void grow(void *self, HolmWorld *world) {
    Reeds *reeds = self;
    HolmScatter scatter = reeds->scatter;
    HolmSpot *spots;
    int count = holm_scatter(world, &scatter, room, MOST_STANDS, &spots);
    if (count == 0 && scatter.on == HOLM_ON_SHORE) {
        scatter.on = HOLM_ON_LAND;
        scatter.reach *= share_of_reach_on_land;
        scatter.cover *= share_of_cover_on_land;
        count = holm_scatter(world, &scatter, room, MOST_STANDS, &spots);
    }
    const HolmBrush brush = {.color = reeds->color, .tint = 1, .thin = 0.7f, .inkless = 0.6f};
    vec2s eye = holm_xz(holm_viewer(world)->opening_eye), target = holm_xz(holm_viewer(world)->opening_target);
    reeds->count = 0;
    int model = add_model(world, &brush);
    for (const HolmSpot *spot = spots; spot < spots + count; spot++) {
        // A wall of them on the near bank would hide the water.
        if (!spot->by_hand && !scatter.area.count && holm_distance_to_segment(holm_xz(spot->at), eye, target) < gap)
            continue;
        if (!spot->by_hand && holm_tide(world)->mean - spot->at.y > deepest_sea) continue;
        reeds->count++;
        float size = scatter.scale * (0.62f + 0.28f * spot->heart + 0.25f * holm_chance(spot->seed, 10));
        float water = holm_max(holm_tide(world)->mean, holm_pond_level(world, holm_xz(spot->at)));
        float depth = holm_max(water - spot->at.y, 0);
        HolmPose pose = holm_pose_turned(holm_pose_at(spot->at), up, spot->turn);
        // One that stands in water grows to clear it.
        pose = holm_pose_scaled(pose, holm_v3(size, size + holm_min(depth / 2, size), size));
        if (holm_chance(spot->seed, 11) < holm_min(reeds->irises, MOST_IRISES / (float)count)) {
            HolmMesh *mesh = holm_props(world);
            mesh->pose = pose;
            mesh->brush = brush;
            add_iris(mesh, reeds->iris_color, spot->seed);
        } else {
            holm_add_instance(world, model, &pose, glms_vec3_lerp(cool_tint, warm_tint, holm_chance(spot->seed, 12)));
        }
    }
}

const HolmKind reeds_kind = {
    .name = "reeds",
    .doc = "Swaying stands of reeds, cattails and irises at the water's edge, or on land where there is none.",
    HOLM_KIND_STATE(Reeds, dials),
    .stage = HOLM_STAGE_PLANTS,
    .grow = grow,
};
