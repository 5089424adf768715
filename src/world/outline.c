// Outlines: the places of an `area` or a `coast`.
#include "holm_kind.h"

float holm_distance_to_area(const HolmPlaces *outline, vec2s at) {
    float nearest = INFINITY;
    bool inside = false;
    for (int i = 0, before = outline->count - 1; i < outline->count; before = i++) {
        vec2s a = outline->at[before], b = outline->at[i];
        nearest = holm_min(nearest, holm_distance_to_segment(at, a, b));
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
    }
    return inside ? -nearest : nearest;
}

void holm_places_bounds(const HolmPlaces *places, vec2s *low, vec2s *high) {
    *low = *high = places->at[0];
    for (int i = 1; i < places->count; i++) {
        *low = glms_vec2_minv(*low, places->at[i]);
        *high = glms_vec2_maxv(*high, places->at[i]);
    }
}

static bool has_inside(const HolmPlaces *outline) {
    for (int i = 2; i < outline->count; i++) {
        vec2s a = glms_vec2_sub(outline->at[i - 1], outline->at[0]), b = glms_vec2_sub(outline->at[i], outline->at[0]);
        if (fabsf(glms_vec2_cross(a, b)) > 1e-4f) return true;
    }
    return false;
}

void holm_check_outline(HolmWorld *world, const HolmPlaces *outline, const char *dial) {
    if (outline->count && !has_inside(outline))
        holm_refuse(world, "the places of its `%s` lie in one line, and enclose nothing; move one aside", dial);
}
