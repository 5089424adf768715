// Far islands round the horizon. The sea's grid is too coarse out there for shallows or foam, so each has a shore
// modelled round it, steep enough to be seen at a glancing angle.
#include "parts/land/ground.h"

enum { SHORE_SIDES = 14, WOODS = 4 };
static const float nearest_range = 140, farthest_range = 250; // Beyond the fine land.
static const uint32_t shoal_hex = 0x4fd6dc, surf_hex = 0xffffff;

static void add_shore(const Ground *ground, HolmWorld *world, const HolmCrag *crag) {
    const HolmTide *tide = holm_tide(world);
    float foot = crag->size.x + crag->taper, rise = holm_min(0.45f + foot * 0.03f, 1);
    const HolmBand bands[] = {
        {.radius = foot * 1.6f, .height = -0.1f, .hex = shoal_hex, .rough = 0.25f},
        {.radius = foot * 1.32f, .height = 0.25f * rise, .hex = shoal_hex, .rough = 0.25f},
        {.radius = foot * 1.32f, .height = 0.25f * rise, .hex = surf_hex, .rough = 0.25f},
        {.radius = foot * 1.2f, .height = rise, .hex = surf_hex, .rough = 0.25f, .ragged = 0.3f * rise},
        {.radius = foot * 1.2f, .height = rise, .rough = 0.25f, .ragged = 0.3f * rise},
        {.radius = foot * 0.6f, .height = 2.4f * rise, .rough = 0.25f, .ragged = rise},
    };
    HolmMesh *mesh = holm_props(world);
    holm_mesh_push(mesh);
    mesh->brush = (HolmBrush){.color = ground->soil.sand_color, .inkless = 1};
    holm_mesh_move(mesh, crag->at.x, tide->mean + tide->range, crag->at.y);
    holm_mesh_gnarl(mesh, bands, HOLM_COUNT(bands), SHORE_SIDES, crag->seed);
    holm_mesh_pop(mesh);
}

static void add_woods(const Ground *ground, HolmWorld *world, const HolmCrag *crag, HolmRandom *random) {
    const HolmSoil *soil = &ground->soil;
    float radius = crag->size.y;
    HolmPuff puff = {.crown = holm_v3(crag->at.x, crag->top, crag->at.y), .crown_radius = radius, .squash = 0.8f};
    puff.leaves = (HolmLeaves){.sprig_size = 1,
                               .low = glms_vec3_scale(soil->deep_color, 0.7f),
                               .middle = soil->deep_color,
                               .high = soil->dry_color};
    for (int i = 0; i < WOODS; i++) {
        vec2s aside = glms_vec2_scale(holm_xz(holm_random_direction(random)), radius * 0.8f);
        puff.radius = radius * holm_random(random, 0.28f, 0.5f);
        puff.at =
            glms_vec3_add(puff.crown, holm_v3(aside.x, glms_vec2_dot(crag->tilt, aside) + puff.radius * 0.3f, aside.y));
        puff.seed = random->state;
        holm_add_puff(world, &puff);
    }
}

// It leans toward the middle, so that its top shows.
static void add_mass(const Ground *ground, HolmWorld *world, HolmRandom *random, vec2s at, float radius, float height) {
    HolmCrag crag = {.at = at,
                     .size = holm_v2(radius * 1.2f, radius),
                     .along = holm_xz(holm_direction(holm_random(random, 0, 180), 0)),
                     .top = holm_tide(world)->mean + height,
                     .tilt = glms_vec2_scale(glms_vec2_normalize(at), holm_min(0.2f * height / radius, 0.3f)),
                     .taper = height * 0.3f,
                     .stone = ground->stone};
    crag.seed = random->state;
    crag.stone.strata *= 2.4f;
    crag.stone.turf *= 2;
    crag.stone.overgrown = 0;
    holm_add_crag(world, &crag);
    add_shore(ground, world, &crag);
    if (radius > 2.5f) add_woods(ground, world, &crag, random);
}

// Each is a high mass that trails off in lower ones. The first two flank the view from the south.
void ground_grow_islets(const Ground *ground, HolmWorld *world, float size) {
    static const float bearings[] = {-22, 24, -105, 170, 95, -9, -150, 55};
    HolmRandom random = {holm_hash(holm_seed(world), 22)};
    float hand = holm_random(&random, -1, 1) < 0 ? -1.0f : 1.0f;
    for (int i = 0; i < ground->islets; i++) {
        float bearing = hand * bearings[i] + holm_random(&random, -7, 7);
        float range = holm_land(world)->radius + holm_random(&random, nearest_range, farthest_range);
        vec2s at = glms_vec2_scale(holm_xz(holm_direction(bearing, 0)), range);
        // From a spire to a low wooded key.
        float slender = holm_random(&random, 0, 1), trail = holm_random(&random, -1, 1) < 0 ? -1.0f : 1.0f;
        float radius = size * holm_mix(11, 5, slender), height = size * holm_mix(8, 19, slender);
        add_mass(ground, world, &random, at, radius, height);
        for (int lesser = 1; lesser <= 2; lesser++, trail = -trail) {
            // They stand nearer, so that the waterline is not one ruled line.
            vec2s way = holm_xz(holm_direction(bearing + trail * holm_random(&random, 115, 145), 0));
            vec2s place = glms_vec2_muladds(way, (radius + height * 0.5f) * 1.3f * (float)lesser, at);
            float share = holm_random(&random, 0.5f, 0.85f) / (float)(lesser * lesser);
            add_mass(ground, world, &random, place, holm_max(radius * share, 1.2f), 1.5f + height * share * 0.6f);
        }
    }
}
