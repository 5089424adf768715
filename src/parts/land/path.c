// A trodden path: a smooth curve through its points. It writes its distance into the land, and the ground's painting,
// the grass and every scatter read it from there.
#include "holm_kind.h"

#include <cglm/struct.h>

typedef struct Path {
    HolmPlaces points;
    float width, wander;
} Path;

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Path, points, "The places that it passes through. With none, it winds north through the middle.",
                     .fewest = 2, .regrows = true),
    HOLM_DIAL_NUMBER(Path, width, "Its usual width.", .unit = "m", .value = 1.4f, .min = 0.6f, .max = 10,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Path, wander, "How far it strays between its points, and its width varies.", .value = 0.4f,
                     .regrows = true),
};

static const vec2s usual_points[] = {{{3, 40}}, {{-1, 14}}, {{1, 0}}, {{-3, -14}}, {{4, -34}}, {{-6, -70}}};
static const float piece_length = 1.2f;

// A Catmull-Rom curve whose tangents are kept short, so that it does not loop where points are unevenly spaced.
static vec2s curve_at(const vec2s *points, int count, int leg, float t) {
    vec2s a = points[leg], b = points[leg + 1];
    float length = glms_vec2_distance(a, b);
    vec2s leaving = glms_vec2_scale(glms_vec2_normalize(glms_vec2_sub(b, points[leg - (leg > 0)])), length / 3);
    vec2s arriving =
        glms_vec2_scale(glms_vec2_normalize(glms_vec2_sub(points[leg + 1 + (leg + 2 < count)], a)), length / 3);
    vec2s c = glms_vec2_add(a, leaving), d = glms_vec2_sub(b, arriving);
    return holm_v2(glm_bezier(t, a.x, c.x, d.x, b.x), glm_bezier(t, a.y, c.y, d.y, b.y));
}

static void tread(HolmWorld *world, vec2s a, vec2s b, float half_width) {
    HolmLand *land = holm_land(world);
    HolmPatch patch = holm_land_patch(world, a, b, half_width + HOLM_MAX_ROOM);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            float *to_path = &land->margins[row * land->size + column].to_path;
            vec2s at = holm_v2(land->axis[column], land->axis[row]);
            *to_path = holm_min(*to_path, holm_distance_to_segment(at, a, b) - half_width);
        }
    }
}

static void grow(void *self, HolmWorld *world) {
    const Path *path = self;
    const vec2s *points = path->points.count ? path->points.at : usual_points;
    int count = path->points.count ? path->points.count : HOLM_COUNT(usual_points);
    uint32_t seed = holm_seed(world);
    vec2s before = points[0];
    for (int leg = 0; leg + 1 < count; leg++) {
        float length = glms_vec2_distance(points[leg], points[leg + 1]);
        int pieces = (int)holm_min(length / piece_length, 64) + 1;
        for (int piece = 1; piece <= pieces; piece++) {
            float t = (float)piece / (float)pieces;
            vec2s at = curve_at(points, count, leg, t);
            float u = at.x / 7, v = at.y / 7, stray = path->wander * 4 * t * (1 - t) * holm_min(length * 0.12f, 2);
            at = glms_vec2_muladds(holm_v2(holm_noise(seed, u, v, 0), holm_noise(seed, u, v, 4)), stray, at);
            tread(world, before, at, path->width / 2 * (1 + path->wander * 0.5f * holm_noise(seed, u * 2, v * 2, 8)));
            before = at;
        }
    }
}

const HolmKind path_kind = {
    .name = "path",
    .doc = "A trodden path. Grass shortens toward it, and plants keep off it.",
    HOLM_KIND_STATE(Path, dials),
    .stage = HOLM_STAGE_PATHS,
    .grow = grow,
};
