// An island's rock. Terraces climb from its middle to a headland at the back, in one of a few layouts, so that they
// stand beside one another and not on top. An arch and a line of ever smaller stacks carry them on out to sea.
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

// The radius is against the island's, and the height against the headland's.
typedef struct Terrace {
    float across, south, radius, height;
} Terrace;

enum { MOST_TERRACES = 6 };

// Each starts with its headland, which has room for a lighthouse within its clefts.
// clang-format off
static const Terrace layouts[][MOST_TERRACES] = {
    // A stair that climbs to one end.
    {{0.46f, -0.56f, 0.32f, 1}, {0.08f, -0.52f, 0.3f, 0.6f}, {0.5f, -0.14f, 0.21f, 0.36f},
     {-0.3f, -0.48f, 0.22f, 0.3f}, {0.16f, -0.12f, 0.13f, 0.17f}, {-0.66f, -0.3f, 0.11f, 0.42f}},
    // Two heights, with a green pass between them.
    {{0.56f, -0.4f, 0.32f, 0.95f}, {-0.52f, -0.46f, 0.21f, 0.72f}, {0.3f, -0.2f, 0.18f, 0.36f},
     {-0.62f, -0.1f, 0.16f, 0.34f}, {-0.22f, -0.6f, 0.17f, 0.24f}, {0.66f, 0, 0.11f, 0.2f}},
    // A peak in the middle, with a shoulder on either side.
    {{-0.04f, -0.52f, 0.31f, 1.18f}, {0.42f, -0.5f, 0.24f, 0.66f}, {-0.4f, -0.36f, 0.21f, 0.5f},
     {0.12f, -0.14f, 0.2f, 0.3f}, {-0.68f, -0.2f, 0.13f, 0.24f}, {0.58f, -0.1f, 0.11f, 0.2f}},
    // A broad table at the end away from the arch.
    {{-0.42f, -0.38f, 0.36f, 0.82f}, {0.52f, -0.5f, 0.2f, 0.62f}, {0.06f, -0.56f, 0.22f, 0.4f},
     {-0.62f, 0.04f, 0.17f, 0.36f}, {-0.12f, -0.08f, 0.15f, 0.2f}, {0.6f, -0.12f, 0.11f, 0.2f}},
};
// clang-format on

static const float lowest_arch = 4;

// Two green steps climb the highest wall from the north, where no terrace breaks it up.
static void add_back_steps(Quarry *quarry, const HolmCrag *summit) {
    static const struct {
        float bearing, out, radius, height;
    } steps[] = {{-28, 0.85f, 0.48f, 0.6f}, {24, 1, 0.42f, 0.32f}};
    for (int i = 0; i < HOLM_COUNT(steps); i++) {
        vec2s way = holm_xz(holm_direction(quarry->island->hand * steps[i].bearing + roll(quarry, -12, 12), 0));
        add_stack(quarry, glms_vec2_muladds(way, summit->size.y * steps[i].out, summit->at),
                  summit->size.y * steps[i].radius, summit->top * steps[i].height, 0.3f);
    }
}

// Returns the one for an arch to spring from: the outermost that is high enough.
static HolmCrag add_terraces(Quarry *quarry) {
    const Terrace *terraces = layouts[holm_hash(holm_seed(quarry->world), 23) % HOLM_COUNT(layouts)];
    HolmCrag summit = {0}, headland = {0};
    float outermost = -INFINITY;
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
        if (i == 0) summit = crag;
        if (i < 2 && crag.top > lowest_arch && across > outermost) headland = crag, outermost = across;
        // A buttress on its beach side breaks up the wall.
        vec2s way = holm_xz(holm_direction(180 + quarry->island->hand * roll(quarry, -20, 75), 0));
        float share = roll(quarry, 0.42f, 0.62f);
        if (height > 2.5f)
            add_stack(quarry, glms_vec2_muladds(way, radius * 0.88f, at), radius * 0.3f,
                      crag.top - height * (1 - share) * (i ? 1 : 0.6f), 0.5f);
    }
    if (summit.top > lowest_arch) add_back_steps(quarry, &summit);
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

void ground_grow_cliffs(const Ground *ground, HolmWorld *world, const Island *island) {
    Quarry quarry = {ground, world, island, {holm_seed(world)}, sqrtf(island->half_size.x * island->half_size.y)};
    HolmCrag headland = add_terraces(&quarry);
    // Each has a stream of its own, so that changing one count leaves the rest where they were.
    quarry.random.state = holm_hash(holm_seed(world), 20);
    bool has_arch = ground->arch && headland.top > lowest_arch;
    vec2s off_headland = has_arch ? add_arch(&quarry, &headland) : place(&quarry, 1.1f, -0.4f);
    quarry.random.state = holm_hash(holm_seed(world), 21);
    add_stacks(&quarry, off_headland);
    ground_grow_islets(ground, world, holm_clamp(quarry.unit / 22, 0.5f, 1));
}
