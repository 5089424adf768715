// An island: its outline, drawn or grown, and the beach and sea bed that follow from the distance to it. It faces
// south: the beach and the shallows are wide there, and the water is deep under the cliffs at the back.
#include "parts/land/ground.h"

enum { COAST_POINTS = 48, LATTICE_HALF = 44 };
static const float beach_slope = 0.125f, shelf_slope = 0.1f, deepest = 9;

// 1 at a bearing, falling to 0 within `width` of it. Both are in turns.
static float bump(float turn, float at, float width) {
    return holm_smooth(width, 0, fabsf((float)holm_wrap(turn - at + 0.5f, 1) - 0.5f));
}

// Every seed gives the same bones, a cove with a spit beside it and a headland opposite, and its own flesh on them.
static void grow_coast(const Ground *ground, uint32_t seed, Island *island) {
    float size = ground->radius * ground->island, stretch = holm_mix(1.1f, 1.26f, holm_chance(seed, 11));
    float cove = 0.5f + holm_mix(-0.07f, 0.12f, holm_chance(seed, 12));
    float spit = cove + holm_mix(0.085f, 0.11f, holm_chance(seed, 13));
    float bay = holm_mix(0.8f, 0.95f, holm_chance(seed, 14));
    float spit_length = holm_mix(0.16f, 0.38f, holm_chance(seed, 17)),
          cove_depth = holm_mix(0.25f, 0.52f, holm_chance(seed, 18));
    // A long second horn closes the cove into a lagoon.
    float horn = holm_mix(0, 0.3f, holm_chance(seed, 19));
    island->coast.count = COAST_POINTS;
    for (int i = 0; i < COAST_POINTS; i++) {
        float turn = (float)i / COAST_POINTS;
        vec2s way = holm_xz(holm_direction(360 * turn, 0));
        float shape = spit_length * bump(turn, spit, 0.075f) - cove_depth * bump(turn, cove, 0.1f) -
                      0.2f * bump(turn, bay, 0.1f) + horn * bump(turn, cove - 0.14f, 0.08f) +
                      0.3f * holm_noise(seed, way.x * 1.4f, way.y * 1.4f, 2.5f);
        // What points south would run out of the bottom of the opening view.
        if (shape > 0) shape *= 1 - 0.55f * bump(turn, 0.5f, 0.16f);
        float out = size * 0.9f * (1 + shape * ground->coves);
        island->coast.at[i] = holm_v2(way.x * out * stretch * island->hand, way.y * out / stretch);
    }
}

Island ground_outline_island(const Ground *ground, uint32_t seed) {
    Island island = {.coast = ground->coast, .hand = holm_chance(seed, 10) < 0.5f ? -1.0f : 1.0f};
    if (!island.coast.count) grow_coast(ground, seed, &island);
    vec2s low, high;
    holm_places_bounds(&island.coast, &low, &high);
    island.middle = glms_vec2_lerp(low, high, 0.5f);
    island.half_size = glms_vec2_maxv(glms_vec2_scale(glms_vec2_sub(high, low), 0.5f), holm_v2(1, 1));
    return island;
}

// Both are in metres from the coast. The slope is the same on either side of it, so that it suits any tide.
static float bed_height(float offshore, float shelf) {
    float beyond = holm_max(offshore - 1.5f - shelf * 0.25f, 0) / (shelf + 1);
    return -holm_min(offshore * shelf_slope + beyond * beyond * 1.6f, deepest);
}

static float dry_height(float inland, float land) {
    float rise = inland * beach_slope, beach = rise / sqrtf(1 + rise * rise);
    // The land's own hollows stay above the sea.
    float kept = (land + sqrtf(land * land + 0.3f)) / 2 - 0.27f;
    return beach + kept * holm_smooth(2, 14, inland);
}

void ground_sink_island(const Ground *ground, HolmWorld *world, const Island *island) {
    HolmLand *land = holm_land(world);
    float reach = holm_min(land->radius + 10, land->extent);
    Lattice lattice = ground_lattice(world, reach, reach / LATTICE_HALF);
    for (int row = 0, i = 0; lattice.values && row < lattice.side; row++)
        for (int column = 0; column < lattice.side; column++, i++)
            lattice.values[i] = -holm_distance_to_area(
                &island->coast,
                glms_vec2_scale(holm_v2((float)(column - lattice.half), (float)(row - lattice.half)), lattice.step));
    const float *distances = lattice.values ? ground_blend_lattice(world, &lattice) : NULL;
    if (!distances) return;

    float u = holm_chance(holm_seed(world), 15), v = holm_chance(holm_seed(world), 16);
    for (int row = 0, i = 0; row < land->size; row++) {
        float z = land->axis[row], south = holm_smooth(-0.8f, 0.6f, (z - island->middle.y) / island->half_size.y);
        for (int column = 0; column < land->size; column++, i++) {
            float x = land->axis[column], inland = distances[i], *height = &land->cells[i].height;
            if (holm_max(fabsf(x), fabsf(z)) > reach) inland = -1000;
            float patch = inland < -40 ? 0.5f : holm_grain(world, 2, x / 190 + u, z / 190 + v);
            if (inland > -40) inland += (holm_grain(world, 2, z / 90 + v, x / 90 + u) - 0.5f) * 1.7f * ground->coves;
            float shelf = ground->shallows * holm_mix(0.5f, 1, south) * holm_mix(0.2f, 1.8f, patch);
            *height = HOLM_USUAL_SEA_LEVEL + (inland < 0 ? bed_height(-inland, shelf) : dry_height(inland, *height));
            float beach = ground->beach * holm_mix(0.45f, 1, south) * holm_mix(-0.1f, 2.1f, patch);
            land->margins[i].to_sand = holm_clamp(inland - beach, -HOLM_MAX_ROOM, HOLM_MAX_ROOM);
        }
    }
}
