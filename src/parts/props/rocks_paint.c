// Weathering a rock's faces. A brush has one fleck, so a face is divided at the moss line: above it the fleck is moss,
// thickening toward the crown, and below it a damp stain that thickens toward the ground. Both die out at the line.
// Where moss has closed over, a face is divided again, and the fleck is free to paint bright tufts on it.
#include "parts/props/rocks.h"

static const vec3s foot_tone = {{0.64f, 0.71f, 0.74f}}, stain_tone = {{0.9f, 0.92f, 0.92f}};
static const vec3s deep_moss_tone = {{0.6f, 0.8f, 0.9f}}, crack_tone = {{0.66f, 0.64f, 0.72f}};
static const float patch_size = 0.27f, crack_width = 0.016f, crack_lift = 0.005f;
static const float rim_light = 0.6f, night_lift = 0.1f;
static const vec3s tuft_tone = {{1.3f, 1.24f, 1}};
static const float moss_growth = 2.6f, most_moss = 1.75f, most_tufts = 0.55f, tuft_size = 0.09f;

typedef enum Zone { BARE, PATCHY, THICK } Zone;

// 1 at the crown, 0 at the moss line and negative below it.
static float mossiness(const RockWeather *weather, vec3s at) {
    return 1 + glms_vec3_dot(glms_vec3_sub(at, weather->crown), weather->damp) / weather->drape;
}

static int add_point(HolmMesh *mesh, const RockWeather *weather, RockPoint point, Zone zone) {
    HolmBrush *brush = &mesh->brush;
    const vec3s white = holm_v3(1, 1, 1), at = point.at;
    float rise = holm_clamp(at.y / weather->crown.y, 0, 1), cap = holm_min(mossiness(weather, at), 1);
    brush->color = glms_vec3_mul(point.color, glms_vec3_lerp(foot_tone, white, holm_smooth(-0.1f, 0.6f, rise)));
    brush->fleck_size = holm_v2(patch_size, patch_size);
    brush->tint = 1;
    // Against a low sun or the moon a rock would be one dark lump, so its crown catches light from behind.
    brush->thin = rim_light * holm_smooth(0.1f, 0.9f, point.normal.y) * rise;
    brush->glow = night_lift * rise;
    vec2s uv;
    if (zone != BARE) {
        brush->fleck = weather->moss * holm_clamp(cap * moss_growth, 0, most_moss);
        brush->fleck_color = glms_vec3_mul(weather->moss_color, glms_vec3_lerp(deep_moss_tone, white, cap));
        uv = holm_v2(at.x + 0.45f * at.y, at.z - 0.3f * at.y);
        if (zone == THICK) {
            brush->color = brush->fleck_color;
            brush->fleck_color = glms_vec3_mul(brush->color, tuft_tone);
            brush->fleck = holm_min(brush->fleck - 1, most_tufts);
            brush->fleck_size = holm_v2(tuft_size, tuft_size);
        }
    } else {
        brush->fleck = cap < -0.01f ? holm_mix(0.2f, 0.85f, holm_smooth(0, -0.8f, cap)) : 0;
        brush->fleck_color = glms_vec3_mul(brush->color, stain_tone);
        uv = holm_v2(0.5f * (at.x + 0.7f * at.z), 1.3f * at.y + 0.5f * at.z);
    }
    return holm_mesh_vertex(mesh, at, point.normal, glms_vec2_adds(uv, weather->shift));
}

// Always measured from the lower end, so that the faces on both sides of an edge agree to the last bit.
static RockPoint at_level(const RockWeather *weather, RockPoint low, RockPoint high, float level) {
    float below = mossiness(weather, low.at), t = (level - below) / (mossiness(weather, high.at) - below);
    return (RockPoint){glms_vec3_lerp(low.at, high.at, t), glms_vec3_lerp(low.normal, high.normal, t),
                       glms_vec3_lerp(low.color, high.color, t)};
}

static void paint_zone(HolmMesh *mesh, const RockWeather *weather, const RockPoint *corners, int count, Zone zone) {
    const float thick = weather->moss * most_moss > 1 ? 1 / (weather->moss * moss_growth) : INFINITY;
    const float levels[] = {-INFINITY, 0, thick, INFINITY}, *bounds = &levels[zone];
    int first = mesh->vertices.count;
    for (int i = 0; i < count; i++) {
        RockPoint here = corners[i], next = corners[(i + 1) % count];
        float from = mossiness(weather, here.at), to = mossiness(weather, next.at);
        if (from > bounds[0] && from <= bounds[1]) add_point(mesh, weather, here, zone);
        for (int k = 0; k < 2; k++) {
            float level = bounds[from < to ? k : 1 - k];
            if ((from > level) == (to > level)) continue;
            add_point(mesh, weather,
                      from < to ? at_level(weather, here, next, level) : at_level(weather, next, here, level), zone);
        }
    }
    for (int i = first + 2; i < mesh->vertices.count; i++) holm_mesh_triangle(mesh, first, i - 1, i);
}

void rocks_paint_face(HolmMesh *mesh, const RockWeather *weather, const RockPoint *corners, int count) {
    for (Zone zone = BARE; zone <= THICK; zone++) paint_zone(mesh, weather, corners, count, zone);
}

void rocks_paint_crack(HolmMesh *mesh, const RockWeather *weather, RockPoint from, vec3s to) {
    // Each joint: how far along, how far aside, and how wide.
    static const vec3s joints[] = {{{0, 0, 1.3f}}, {{0.36f, 0.06f, 0.9f}}, {{0.55f, -0.03f, 0.7f}}, {{1, 0.04f, 0}}};
    vec3s along = glms_vec3_sub(to, from.at), aside = glms_vec3_cross(from.normal, along);
    vec3s across = glms_vec3_normalize(aside), start = holm_along(from.at, from.normal, crack_lift);
    from.color = glms_vec3_mul(from.color, crack_tone);
    RockPoint piece[4] = {from, from, from, from};
    for (int i = 0; i < HOLM_COUNT(joints); i++) {
        vec3s at = holm_along(holm_along(start, along, joints[i].x), aside, joints[i].y);
        piece[0].at = piece[3].at;
        piece[1].at = piece[2].at;
        piece[2].at = holm_along(at, across, -crack_width * joints[i].z);
        piece[3].at = holm_along(at, across, crack_width * joints[i].z);
        // Painted as any face is, so that moss grows over it.
        if (i > 0) rocks_paint_face(mesh, weather, piece, joints[i].z > 0 ? 4 : 3);
    }
}
