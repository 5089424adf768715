// An island's rock. Terraces climb in a curve from its middle to a headland at the back, so that they stand beside one
// another and not on top. An arch and a line of ever smaller stacks carry that curve on out to sea.
#include "parts/land/ground.h"

typedef struct Quarry {
    const Ground *ground;
    HolmWorld *world;
    const Island *island;
    HolmRandom random;
    float unit; // About the island's radius.
} Quarry;

static float roll(Quarry *quarry, float low, float high) {
    return holm_random(&quarry->random, low, high);
}

static float cliff_height(const Quarry *quarry) {
    return quarry->ground->cliff_height > 0 ? quarry->ground->cliff_height : holm_min(quarry->unit * 0.5f, 22);
}

static float inland_at(const Quarry *quarry, vec2s at) {
    return -holm_distance_to_area(&quarry->island->coast, at);
}

// `across` runs toward the headland's side and `south` toward the beach, each from -1 to 1 over the island.
static vec2s place(const Quarry *quarry, float across, float south) {
    const Island *island = quarry->island;
    return glms_vec2_add(island->middle, glms_vec2_mul(holm_v2(across * island->hand, south), island->half_size));
}

// The nearest place that is so far inland, or with a negative distance so far out to sea. A drawn coast can be any
// shape.
static vec2s nearest_with(const Quarry *quarry, vec2s wanted, float inland) {
    vec2s best = wanted;
    float least = INFINITY;
    for (int i = 0; i < 160; i++) {
        float out = quarry->unit * (float)i / 160;
        vec2s at = glms_vec2_muladds(holm_xz(holm_direction(137.5f * (float)i, 0)), out, wanted);
        float lacking = (inland - inland_at(quarry, at)) * (inland < 0 ? -1.0f : 1.0f);
        float cost = holm_max(lacking, 0) * 6 + out;
        if (cost < least) least = cost, best = at;
        if (lacking <= 0) break;
    }
    return best;
}

static HolmCrag crag_at(Quarry *quarry, vec2s at, float radius, float top) {
    HolmCrag crag = {.at = at, .top = top, .seed = quarry->random.state, .stone = quarry->ground->stone};
    float stretch = roll(quarry, 1.05f, 1.25f), slope = roll(quarry, 0.02f, 0.07f);
    crag.size = holm_v2(radius * stretch, radius / stretch);
    crag.along = holm_xz(holm_direction(roll(quarry, 60, 120), 0));
    crag.tilt = holm_v2(slope * quarry->island->hand, -0.05f);
    return crag;
}

// The more that a stack tapers, the more its top slopes. So some are spires, and some are mushrooms.
static void add_stack(Quarry *quarry, vec2s at, float radius, float top, float taper) {
    HolmCrag crag = crag_at(quarry, at, radius * (1 - taper * 0.5f), top);
    crag.taper = radius * taper * 0.8f;
    crag.stone.overhang *= 1 - taper * 0.8f;
    crag.tilt.x *= 1 + 3 * taper;
    holm_add_crag(quarry->world, &crag);
}

// From the highest down. The radius is against the island's, and the height against the headland's.
static const struct {
    float across, south, radius, height;
} terraces[] = {{0.46f, -0.56f, 0.27f, 1},    {0.08f, -0.52f, 0.3f, 0.6f},   {0.5f, -0.14f, 0.21f, 0.36f},
                {-0.3f, -0.48f, 0.22f, 0.3f}, {0.16f, -0.12f, 0.13f, 0.17f}, {-0.66f, -0.3f, 0.11f, 0.42f}};

static HolmCrag add_terraces(Quarry *quarry) {
    HolmCrag headland = {0};
    for (int i = 0; i < quarry->ground->terraces; i++) {
        float across = terraces[i].across + roll(quarry, -0.06f, 0.06f);
        float south = terraces[i].south + roll(quarry, -0.06f, 0.06f);
        float radius = holm_max(quarry->unit * terraces[i].radius * roll(quarry, 0.9f, 1.12f), 1);
        vec2s at = nearest_with(quarry, place(quarry, across, south), radius * 0.45f);
        // On a narrow neck it is smaller, so as not to bury the coast that was drawn.
        radius = holm_clamp(inland_at(quarry, at) * 2.4f, 1, radius);
        float height = cliff_height(quarry) * terraces[i].height * roll(quarry, 0.9f, 1.1f);
        HolmCrag crag = crag_at(quarry, at, radius, holm_on_ground(quarry->world, at).y + height);
        holm_add_crag(quarry->world, &crag);
        if (i == 0) headland = crag;
        // A buttress on its beach side breaks up the wall.
        vec2s way = holm_xz(holm_direction(180 + quarry->island->hand * roll(quarry, -20, 75), 0));
        float share = roll(quarry, 0.42f, 0.62f);
        if (height > 2.5f)
            add_stack(quarry, glms_vec2_muladds(way, radius * 0.88f, at), radius * 0.3f,
                      crag.top - height * (1 - share) * (i ? 1 : 0.6f), 0.5f);
    }
    return headland;
}

// Returns where its outer leg stands.
static vec2s add_arch(Quarry *quarry, const HolmCrag *headland) {
    vec2s way = holm_xz(holm_direction(quarry->island->hand * roll(quarry, 88, 104), 0));
    float width = headland->size.y * 0.42f, span = headland->size.x + headland->top * 0.5f + width * 1.6f;
    vec2s root = glms_vec2_muladds(way, headland->size.x * 0.45f, headland->at);
    vec2s leg = glms_vec2_muladds(way, span, headland->at);
    float top = headland->top * roll(quarry, 0.66f, 0.76f);
    HolmCrag arch = crag_at(quarry, glms_vec2_lerp(root, leg, 0.5f), width, top);
    arch.size = holm_v2(glms_vec2_distance(root, leg) / 2 + width * 0.6f, width * 0.85f);
    arch.along = way;
    arch.tilt = glms_vec2_scale(way, -0.1f);
    arch.opening = 0.72f;
    holm_add_crag(quarry->world, &arch);
    add_stack(quarry, leg, width * 1.15f, top * 1.02f + 0.35f, 0.3f);
    return leg;
}

// Stacks stand in two groups, one off either end, each a large one with smaller ones straying from it.
static void add_stacks(Quarry *quarry, vec2s off_headland) {
    vec2s groups[] = {place(quarry, -0.95f, -0.75f), off_headland};
    for (int i = 0; i < quarry->ground->stacks; i++) {
        float rank = 2 / (float)(2 + i - i % 2), side = i % 2 ? 1.0f : -1.0f;
        float radius = holm_max(quarry->unit * 0.115f * sqrtf(rank) * roll(quarry, 0.8f, 1.1f), 0.9f);
        vec2s way = holm_xz(holm_direction(quarry->island->hand * side * roll(quarry, 140, 200), 0));
        vec2s *at = &groups[i % 2];
        *at = nearest_with(quarry, glms_vec2_muladds(way, radius * 2.2f + (i % 2 ? 3.0f : 1.0f), *at), -radius * 1.6f);
        float height = cliff_height(quarry) * (i % 2 ? 0.45f : 0.66f) * rank * roll(quarry, 0.85f, 1.15f);
        add_stack(quarry, *at, radius, HOLM_USUAL_SEA_LEVEL + 0.7f + height, i % 3 ? 0.6f : 0.15f);
    }
}

// Blue with distance, and leaning toward the middle so that its woods show.
static void add_far_mass(Quarry *quarry, vec2s at, float radius, float top) {
    const Ground *ground = quarry->ground;
    HolmCrag crag = crag_at(quarry, at, radius, top);
    crag.taper = top * 0.3f;
    crag.tilt = glms_vec2_muladds(glms_vec2_normalize(at), 0.25f * top / radius, glms_vec2_scale(crag.tilt, 2));
    crag.stone.color = glms_vec3_lerp(crag.stone.color, ground->ridge_color, 0.75f);
    crag.stone.second_color = glms_vec3_scale(crag.stone.color, 0.92f);
    crag.stone.strata *= 2;
    crag.stone.turf *= 2;
    crag.stone.overgrown = 0;
    holm_add_crag(quarry->world, &crag);

    HolmPuff puff = {.crown = holm_v3(at.x, top, at.y), .crown_radius = radius, .squash = 0.8f};
    puff.leaves = (HolmLeaves){
        .sprig_size = 1, .low = ground->soil.deep_color, .middle = ground->soil.deep_color, .high = ground->soil.color};
    for (int i = 0; i < 5; i++) {
        vec2s aside = glms_vec2_scale(holm_xz(holm_random_direction(&quarry->random)), radius * 0.75f);
        puff.radius = radius * roll(quarry, 0.2f, 0.42f);
        puff.at = holm_v3(at.x + aside.x, top + glms_vec2_dot(crag.tilt, aside) + puff.radius * 0.3f, at.y + aside.y);
        puff.seed = quarry->random.state;
        holm_add_puff(quarry->world, &puff);
    }
}

// Far islands, each a high mass that trails off in lower ones. The first two flank the view from the south.
static void add_islets(Quarry *quarry) {
    static const float bearings[] = {-24, 29, -105, 170, 95, -9, -150, 55};
    for (int i = 0; i < quarry->ground->islets; i++) {
        float bearing = quarry->island->hand * bearings[i] + roll(quarry, -4, 4);
        float range = holm_land(quarry->world)->radius + (i % 2 ? 330.0f : 220.0f) * roll(quarry, 0.9f, 1.15f);
        vec2s at = glms_vec2_scale(holm_xz(holm_direction(bearing, 0)), range);
        vec2s aside = holm_xz(holm_direction(bearing + (i % 2 ? 100.0f : -100.0f), 0));
        float size = holm_clamp(quarry->unit / 22, 0.5f, 1);
        float radius = size * roll(quarry, 11, 15), height = size * roll(quarry, 13, 19);
        add_far_mass(quarry, at, radius, height);
        add_far_mass(quarry, glms_vec2_muladds(aside, radius * 1.5f, at), radius * 1.1f, height * 0.45f);
        add_far_mass(quarry, glms_vec2_muladds(aside, radius * -2.2f, at), radius * 0.3f, height * 0.3f);
    }
}

void ground_grow_cliffs(const Ground *ground, HolmWorld *world, const Island *island) {
    Quarry quarry = {ground, world, island, {holm_seed(world)}, sqrtf(island->half_size.x * island->half_size.y)};
    HolmCrag headland = add_terraces(&quarry);
    // Each has a stream of its own, so that changing one count leaves the rest where they were.
    quarry.random.state = holm_hash(holm_seed(world), 20);
    bool has_arch = ground->arch && ground->terraces && headland.top > 4;
    vec2s off_headland = has_arch ? add_arch(&quarry, &headland) : place(&quarry, 1.1f, -0.4f);
    quarry.random.state = holm_hash(holm_seed(world), 21);
    add_stacks(&quarry, off_headland);
    quarry.random.state = holm_hash(holm_seed(world), 22);
    add_islets(&quarry);
}
