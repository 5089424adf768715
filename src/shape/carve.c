// Carving by planes, through duality: each plane becomes a point, and in the hull of those points every triangle is a
// corner of the solid and every vertex is a facet.
#include "holm/hull.h"

// A corner this many times farther out than its cuts means that the solid is as good as open.
static const float most_stretch = 1e4f;

static int place_in(const uint8_t triangle[3], int facet) {
    for (int i = 0; i < 3; i++)
        if (triangle[i] == facet) return i;
    return -1;
}

// The triangle that has `facet` and then `neighbour`, or any with `facet` if `neighbour` is negative.
static int find_corner(const HolmHull *hull, int facet, int neighbour) {
    for (int i = 0; i < hull->count; i++) {
        int place = place_in(hull->triangles[i], facet);
        if (place >= 0 && (neighbour < 0 || hull->triangles[i][(place + 1) % 3] == neighbour)) return i;
    }
    return -1;
}

static void walk_round(const HolmHull *hull, int index, HolmFacet *facet) {
    facet->count = 0;
    int first = find_corner(hull, index, -1), corner = first;
    if (first < 0) return;
    do {
        uint8_t neighbour = hull->triangles[corner][(place_in(hull->triangles[corner], index) + 2) % 3];
        facet->corners[facet->count] = (uint8_t)corner;
        facet->neighbours[facet->count++] = neighbour;
        corner = find_corner(hull, index, neighbour);
    } while (corner != first);
}

bool holm_carve(const HolmCut *cuts, int count, HolmCarving *carving) {
    carving->corner_count = 0;
    if (count < 4 || count > HOLM_CARVING_CUTS) return false;
    vec3s duals[HOLM_CARVING_CUTS];
    for (int i = 0; i < count; i++) {
        if (!(cuts[i].distance > 0)) return false;
        duals[i] = glms_vec3_divs(cuts[i].normal, cuts[i].distance);
    }
    HolmHull hull;
    if (!holm_hull(duals, count, &hull)) return false;

    for (int i = 0; i < hull.count; i++) {
        const uint8_t *facets = hull.triangles[i];
        vec3s a = duals[facets[0]];
        vec3s normal = glms_vec3_cross(glms_vec3_sub(duals[facets[1]], a), glms_vec3_sub(duals[facets[2]], a));
        float depth = glms_vec3_dot(normal, a);
        if (depth * most_stretch <= glms_vec3_norm(normal) * glms_vec3_norm(a)) return false;
        carving->corners[i].at = glms_vec3_divs(normal, depth);
        for (int k = 0; k < 3; k++) carving->corners[i].facets[k] = facets[k];
    }
    carving->corner_count = hull.count;
    for (int i = 0; i < count; i++) walk_round(&hull, i, &carving->facets[i]);
    return true;
}
