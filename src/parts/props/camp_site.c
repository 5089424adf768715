// Where the camp's kinds stand, and how they meet the ground and the wind.
#include "parts/props/camp.h"

static const uint32_t damp_tone_hex = 0xa8a8c0;
static const float damp_height = 0.22f, trodden_margin = 0.15f, grass_left = 0.35f;
static const float steepest_slope = 0.45f; // That a model follows; a cliff would stretch it.

// It asks only the land, and asks the same for every kind, so that a fire and its seats find the same place.
static vec2s open_ground(const HolmWorld *world, vec2s wanted) {
    const float room = 2.6f, golden_angle = 137.5f, level_enough = 0.97f;
    for (int i = 0; i < 1000 && wanted.x == 0 && wanted.y == 0; i++) {
        vec2s at = glms_vec2_scale(holm_xz(holm_direction(golden_angle * (float)i, 0)), sqrtf((float)i));
        HolmMargins margins = holm_margins_at(world, at);
        bool is_dry = holm_floor_at(world, at) <= holm_on_ground(world, at).y;
        if (is_dry && holm_ground_normal(world, at).y > level_enough &&
            holm_min(margins.to_path, holm_min(margins.to_pond, margins.to_cliff)) > room)
            return at;
    }
    return wanted;
}

void camp_claim(HolmWorld *world, const HolmPlacing *placing, float radius) {
    holm_claim(world, open_ground(world, placing->at), radius * placing->scale);
}

CampSite camp_begin(HolmWorld *world, const HolmPlacing *placing) {
    HolmMesh *mesh = holm_props(world);
    vec2s at = open_ground(world, placing->at);
    mesh->pose = holm_placing_pose(world, &(HolmPlacing){at, placing->turn, placing->scale});
    return (CampSite){world, mesh, mesh->pose, at, placing->scale, mesh->vertices.count};
}

static vec3s settled(const CampSite *site, vec3s at) {
    float most = steepest_slope * glms_vec2_distance(holm_xz(at), site->at);
    at.y += holm_clamp(holm_on_ground(site->world, holm_xz(at)).y - site->pose.at.y, -most, most);
    return at;
}

vec3s camp_point(const CampSite *site, vec3s point) {
    return settled(site, holm_pose_point(&site->pose, point));
}

void camp_settle(const CampSite *site, const CampSolid *solids, int count) {
    HolmMesh *mesh = site->mesh;
    float ground = site->pose.at.y;
    holm_mesh_darken(mesh, site->first_vertex, holm_hex(damp_tone_hex), ground, ground + damp_height * site->scale);
    for (int i = site->first_vertex; i < mesh->vertices.count; i++)
        mesh->vertices.items[i].position = settled(site, mesh->vertices.items[i].position);
    for (const CampSolid *solid = solids; solid < solids + count; solid++) {
        vec3s ends[] = {camp_point(site, solid->from), camp_point(site, solid->to)};
        holm_add_obstacle(site->world, ends[0], ends[1], solid->radius * site->scale);
        for (int end = 0; end < 2; end++)
            holm_clear_grass(site->world, holm_xz(ends[end]), (solid->radius + trodden_margin) * site->scale,
                             grass_left);
    }
    // What follows is carried by bones, and so is built round the origin.
    holm_mesh_restart(mesh);
}

float camp_wave(const HolmWorld *world, int voice, double period, float lag) {
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)voice);
    float phase = holm_phase(world, period * holm_mix(0.85f, 1.15f, holm_chance(seed, 0)));
    return holm_sin(phase + HOLM_TAU * holm_chance(seed, 1) - lag);
}
