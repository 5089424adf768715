// Where palms stand. Those that share a spot are large, medium and small, and lean apart and toward the water.
#include "parts/plants/palm.h"

enum { MOST_GROUPS = 40 };

static const float usual_height = 7.5f, footprint = 0.9f;
static const float neighbourhood = 0.6f; // In heights: palms nearer than this are one group.
static const float next_smaller = 0.72f;

static float full_height(const Grove *grove) {
    return grove->height * grove->scatter.scale;
}

static vec3s level_direction(float degrees) {
    return holm_direction(degrees, 0);
}

static bool is_dry(HolmWorld *world, vec3s at) {
    const HolmTide *tide = holm_tide(world);
    return holm_ground_height(world, at.x, at.z) > tide->mean + tide->range;
}

// Nearer water counts for more. With none in sight it is zero.
static vec3s seaward(HolmWorld *world, vec3s foot) {
    enum { SOUNDINGS = 48 };
    vec3s sum = {0};
    for (int i = 0; i < SOUNDINGS; i++) {
        vec3s direction = level_direction(137.5f * (float)i);
        float distance = 3 + 0.5f * (float)i;
        if (!is_dry(world, holm_along(foot, direction, distance))) sum = holm_along(sum, direction, 1 / distance);
    }
    return glms_vec3_normalize(sum);
}

static void plant_group(Grove *grove, HolmWorld *world, const HolmSpot *spot) {
    grove->palms[grove->count++] = (Palm){.foot = spot->at, .seed = spot->seed};
    float bearing = 360 * holm_chance(spot->seed, 10);
    for (int i = 0; i < grove->companions && !spot->by_hand; i++) {
        uint32_t seed = holm_hash(spot->seed, (uint32_t)i);
        bearing += holm_mix(100, 150, holm_chance(seed, 10));
        float distance = full_height(grove) * holm_mix(0.2f, 0.34f, holm_chance(seed, 11));
        vec3s foot = holm_on_ground(world, holm_xz(holm_along(spot->at, level_direction(bearing), distance)));
        if (holm_chance(seed, 12) < 0.25f || !is_dry(world, foot) || holm_room_at(world, holm_xz(foot)) < footprint)
            continue;
        grove->palms[grove->count++] = (Palm){.foot = foot, .seed = seed};
    }
}

static void choose_form(const Grove *grove, HolmWorld *world, Palm *palm) {
    float height = full_height(grove), curve = grove->curve;
    vec3s apart = {0};
    for (const Palm *other = grove->palms; other < grove->palms + grove->count; other++) {
        vec3s away = holm_v3(palm->foot.x - other->foot.x, 0, palm->foot.z - other->foot.z);
        if (glms_vec3_norm(away) > neighbourhood * full_height(grove)) continue;
        apart = glms_vec3_add(apart, glms_vec3_normalize(away));
        if (other < palm && height > 0.6f * full_height(grove)) height *= next_smaller, curve *= 1.2f;
    }
    // The first is just as its dials say, so that a single palm can be designed.
    if (palm > grove->palms) {
        height *= 1 + grove->variety * holm_mix(-0.3f, 0.3f, holm_chance(palm->seed, 13));
        curve *= 1 + grove->variety * holm_mix(-0.7f, 0.7f, holm_chance(palm->seed, 14));
    }
    vec3s toward = holm_along(seaward(world, palm->foot), glms_vec3_normalize(apart), 1.5f);
    toward = holm_along(toward, level_direction(360 * holm_chance(palm->seed, 15)), 0.3f);
    HolmPose turned = holm_pose_turned(holm_pose_at(palm->foot), holm_v3(0, 1, 0), -grove->scatter.turn);
    palm->outward = glms_vec3_normalize(holm_pose_vector(&turned, toward));
    palm->chord = holm_along(holm_v3(0, height, 0), palm->outward, holm_min(curve, 1) * height);
    palm->axis = glms_vec3_normalize(palm->chord);
    palm->length = glms_vec3_norm(palm->chord);
    // A short palm is stockier than a tall one, not a miniature of it.
    palm->girth = holm_mix(grove->scatter.scale, height / usual_height, 0.7f);
}

// All generous, so that a finger finds them from afar.
static void add_obstacles(HolmWorld *world, const Grove *grove, const Palm *palm) {
    const float trunk_radius = 0.5f, crown_radius = 2.1f;
    vec3s waist = palm_rest_point(palm, 0.45f), crown = palm_rest_point(palm, 1);
    holm_add_obstacle(world, palm->foot, waist, trunk_radius * palm->girth * grove->thickness);
    holm_add_obstacle(world, waist, crown, trunk_radius * palm->girth * grove->thickness);
    holm_add_obstacle(world, crown, crown, crown_radius * palm->girth * grove->frond_length);
}

static void raise_palm(HolmWorld *world, const Grove *grove, Palm *palm) {
    float reach = holm_max(coconut_range, 1.5f * palm->length) + 7 * palm->girth;
    palm->first_bone = holm_add_bones(world, FROND_BONE + grove->fronds + grove->coconuts, palm->foot, reach);
    palm_add_trunk(holm_props(world), grove, palm);
    palm_add_fronds(holm_props(world), grove, palm);
    palm_add_coconuts(holm_props(world), grove, palm);
    add_obstacles(world, grove, palm);
    holm_claim(world, holm_xz(palm->foot), footprint * palm->girth);
    holm_clear_grass(world, holm_xz(palm->foot), 0.6f * palm->girth, 0.4f);
}

void palm_claim(void *self, HolmWorld *world) {
    const Grove *grove = self;
    holm_scatter_claim(world, &grove->scatter, footprint * grove->scatter.scale);
}

void palm_grow(void *self, HolmWorld *world) {
    Grove *grove = self;
    grove->count = grove->handled = 0;
    grove->hold.is_on = false;
    HolmSpot *spots;
    const HolmScatter *scatter = &grove->scatter;
    int groups = holm_scatter(world, scatter, footprint * scatter->scale, MOST_GROUPS + scatter->at.count, &spots);
    grove->palms = holm_keep(world, (size_t)groups * (1 + MOST_COMPANIONS) + 1, sizeof(Palm));
    if (!grove->palms) return;
    for (int i = 0; i < groups; i++) plant_group(grove, world, &spots[i]);
    for (int i = 0; i < grove->count; i++) {
        choose_form(grove, world, &grove->palms[i]);
        raise_palm(world, grove, &grove->palms[i]);
    }
}
