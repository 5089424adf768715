// Placing things: by hand, within an outline, or in groups across open land.
#include "shape/poisson.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

enum { FILLING_ROUNDS = 4, WIDEST_PACKING = 100 };
static const float most_darts = 4e6f;

HolmPose holm_placing_pose(const HolmWorld *world, const HolmPlacing *placing) {
    HolmPose pose = holm_pose_at(holm_on_ground(world, placing->at));
    return holm_pose_scaled(holm_pose_turned(pose, holm_v3(0, 1, 0), -placing->turn),
                            glms_vec3_broadcast(placing->scale));
}

void holm_scatter_claim(HolmWorld *world, const HolmScatter *scatter, float radius) {
    for (int i = 0; i < scatter->at.count; i++) holm_claim(world, scatter->at.at[i], radius);
}

const char *const holm_footing_names[] = {"green", "land", "sand", "shore", "cliffs", NULL};

static bool is_island(const HolmWorld *world) {
    return world->land.tide.mean > -INFINITY;
}

static bool is_by_pond(const HolmWorld *world, vec2s at) {
    const float wading = -0.7f, ashore = 0.5f;
    float to_pond = holm_margins_at(world, at).to_pond;
    return to_pond > wading && to_pond < ashore;
}

static bool suits(const HolmWorld *world, HolmFooting footing, vec2s at, float room) {
    HolmMargins margins = holm_margins_at(world, at);
    const HolmTide *tide = &world->land.tide;
    float height = holm_ground_height(world, at.x, at.y) - tide->mean;
    bool is_green = margins.to_sand > holm_min(room * 0.5f, 2), is_dry = height > tide->range + 0.15f;
    if (footing == HOLM_ON_SHORE && is_by_pond(world, at)) return margins.to_path > room;
    if (room_by_land(&margins) < holm_min(room, HOLM_MAX_ROOM * 0.9f)) return false;
    switch (footing) {
    case HOLM_ON_GREEN: return is_green;
    case HOLM_ON_LAND: return is_dry;
    case HOLM_ON_SAND: return is_dry && margins.to_sand < 0 && margins.to_cliff > holm_min(room * 4, CRAG_MARGIN);
    case HOLM_ON_SHORE: return height > -0.55f && !is_dry;
    default: return is_green && margins.to_cliff < room * 0.5f + 1.2f;
    }
}

// How far into a group a place is: negative outside one, and 1 or more well inside.
static float depth_in_group(const HolmWorld *world, const HolmScatter *scatter, vec2s at) {
    if (scatter->area.count) return -holm_distance_to_area(&scatter->area, at) / scatter->spacing;
    if (scatter->cover <= 0 || glms_vec2_norm2(at) > scatter->reach * scatter->reach) return -1;
    uint32_t seed = holm_seed(world);
    // An island has little land, and all of it is looked at: its groups are smaller, and take up more.
    float cover = is_island(world) ? sqrtf(scatter->cover) : scatter->cover;
    float scale = 1 / ((is_island(world) ? holm_min(scatter->clump, 8) : scatter->clump) * 16);
    float noise = holm_grain(world, 2, at.x * scale + holm_chance(seed, 1), at.y * scale + holm_chance(seed, 2));
    // The noise is bell-shaped; this spreads it about evenly over 0 to 1.
    float spread = (noise - 0.5f) * 4.6f, rank = 0.5f + 0.5f * spread / sqrtf(0.8f + spread * spread);
    return (rank - (1 - cover)) / (0.7f * cover);
}

// A large thing scattered just in front of the opening camera would hide the whole world.
static bool hides_the_view(const HolmWorld *world, vec2s at, float room) {
    vec2s eye = holm_xz(world->viewer.opening_eye), target = holm_xz(world->viewer.opening_target);
    vec2s ahead =
        glms_vec2_add(eye, glms_vec2_scale(glms_vec2_normalize(glms_vec2_sub(target, eye)), holm_max(room, 1.1f) * 6));
    return room > 0.35f && holm_distance_to_segment(at, eye, ahead) < holm_max(room, 0.8f) * 3;
}

static HolmSpot spot_at(const HolmWorld *world, const HolmScatter *scatter, vec2s at, uint32_t seed, float depth) {
    return (HolmSpot){.at = holm_on_ground(world, at),
                      .seed = seed,
                      .turn = holm_chance(seed, 3) * 360 - scatter->turn,
                      .heart = holm_min(depth, 1)};
}

typedef LIST(HolmSpot) Spots;

static bool takes_root(const HolmWorld *world, const HolmScatter *scatter, vec2s at, float room) {
    if (holm_to_fray(world, at) < holm_min(room, 2)) return false;
    bool wades = scatter->on == HOLM_ON_SHORE && is_by_pond(world, at);
    float free = wades ? land_distance_to_claims(&world->land, at) : holm_room_at(world, at);
    return free >= holm_min(room, HOLM_MAX_ROOM * 0.9f) && suits(world, (HolmFooting)scatter->on, at, room) &&
           (scatter->area.count || !hides_the_view(world, at, room));
}

static int compare_ranks(const void *a, const void *b) {
    uint32_t left = ((const Dart *)a)->rank, right = ((const Dart *)b)->rank;
    return (left > right) - (left < right);
}

// A beach or the foot of a cliff is narrower than a wide spacing, and a pattern over the whole plane would mostly miss
// it. So here only the darts that land on suitable ground compete. Claims still count only afterward.
static bool pack_island(HolmWorld *world, const HolmScatter *scatter, float room, Spots *spots) {
    const Poisson fine = {holm_seed(world), holm_clamp(scatter->spacing / 5, 0.6f, 2)};
    const int half = (int)(holm_min(scatter->reach, world->land.grid.radius) / fine.spacing) + 1;
    bool is_narrow = is_island(world) || scatter->on == HOLM_ON_SHORE;
    if (!is_narrow || scatter->area.count || scatter->spacing < 1 || half > WIDEST_PACKING) return false;
    Dart *darts = holm_scratch(world, 4 * (size_t)half * (size_t)half, sizeof *darts);
    int count = 0, kept = 0;
    for (int i = 0; darts && i < 4 * half * half; i++) {
        Dart dart = poisson_dart(&fine, i % (2 * half) - half, i / (2 * half) - half, 0);
        if (suits(world, (HolmFooting)scatter->on, dart.at, room)) darts[count++] = dart;
    }
    if (count) qsort(darts, (size_t)count, sizeof *darts, compare_ranks);
    for (int i = 0; i < count; i++) {
        int other = 0;
        while (other < kept && glms_vec2_distance2(darts[other].at, darts[i].at) >= scatter->spacing * scatter->spacing)
            other++;
        if (other < kept) continue;
        Dart dart = darts[kept++] = darts[i];
        float depth = depth_in_group(world, scatter, dart.at);
        if (depth < 0 || !takes_root(world, scatter, dart.at, room)) continue;
        if (!LIST_ADD(*spots, spot_at(world, scatter, dart.at, dart.rank, depth))) growth_fail_for_memory(world);
    }
    return true;
}

static void throw_darts(HolmWorld *world, const HolmScatter *scatter, float room, int most, Spots *spots) {
    float reach = holm_min(scatter->reach, is_island(world) ? world->land.grid.radius : world->land.grid.extent),
          spacing = scatter->spacing;
    vec2s low = holm_v2(-reach, -reach), high = holm_v2(reach, reach);
    if (scatter->area.count) holm_places_bounds(&scatter->area, &low, &high);
    float cells = (high.x - low.x) * (high.y - low.y) / (spacing * spacing);
    bool too_many = cells > most_darts;
    const Poisson pattern = {holm_seed(world), spacing};
    int rounds = scatter->area.count ? FILLING_ROUNDS : 1;

    bool is_packed = pack_island(world, scatter, room, spots);

    for (int row = (int)floorf(low.y / spacing); (float)row * spacing <= high.y && !too_many && !is_packed; row++) {
        for (int column = (int)floorf(low.x / spacing); (float)column * spacing <= high.x; column++) {
            for (int round = 0; round < rounds; round++) {
                Dart dart = poisson_dart(&pattern, column, row, round);
                float depth = depth_in_group(world, scatter, dart.at);
                if (depth < 0 || !takes_root(world, scatter, dart.at, room) ||
                    !poisson_stays(&pattern, column, row, round))
                    continue;
                if (!LIST_ADD(*spots, spot_at(world, scatter, dart.at, dart.rank, depth)))
                    growth_fail_for_memory(world);
            }
        }
        too_many = spots->count > most;
    }
    if (is_packed ? spots->count > most : too_many)
        holm_refuse(world, "it would scatter too many (the most is %d); widen its `spacing`, or shrink its `%s`", most,
                    scatter->area.count ? "area" : "reach");
}

int holm_scatter(HolmWorld *world, const HolmScatter *scatter, float room, int most, HolmSpot **list) {
    holm_check_outline(world, &scatter->area, "area");
    Spots spots = {0};
    for (int i = 0; i < scatter->at.count; i++) {
        if (land_has_ended(&world->land, scatter->at.at[i])) continue;
        HolmSpot spot = spot_at(world, scatter, scatter->at.at[i], holm_hash(holm_seed(world), (uint32_t)i), 1);
        spot.by_hand = true;
        if (!LIST_ADD(spots, spot)) growth_fail_for_memory(world);
    }
    if (scatter->area.count || !scatter->at.count) throw_darts(world, scatter, room, most, &spots);

    *list = holm_scratch(world, (size_t)spots.count, sizeof(HolmSpot));
    if (*list && spots.count) memcpy(*list, spots.items, (size_t)spots.count * sizeof(HolmSpot));
    free(spots.items);
    return world->growth.failed ? 0 : spots.count;
}
