// Convex solids, two ways: wrapped round points, or carved out of space by planes. Neither allocates.
#ifndef HOLM_HULL_H
#define HOLM_HULL_H

#include "holm/math.h"

enum { HOLM_HULL_POINTS = 256, HOLM_HULL_TRIANGLES = 2 * HOLM_HULL_POINTS - 4 };

typedef struct HolmHull {
    int count;
    uint8_t triangles[HOLM_HULL_TRIANGLES][3]; // Indices of points, anticlockwise seen from outside.
} HolmHull;

// Quickhull. Points may repeat, or share a line or a plane. Returns false, with an empty hull, if they enclose
// nothing, are too many or are not all finite.
bool holm_hull(const vec3s *points, int count, HolmHull *hull);

enum { HOLM_CARVING_CUTS = 32, HOLM_CARVING_CORNERS = 2 * HOLM_CARVING_CUTS - 4 };

// Takes away all that lies farther than `distance`, which is above 0, along the unit `normal`.
typedef struct HolmCut {
    vec3s normal;
    float distance;
} HolmCut;

typedef struct HolmFacet {
    int count;                             // 0 if the cut missed.
    uint8_t corners[HOLM_CARVING_CUTS];    // Anticlockwise seen from outside.
    uint8_t neighbours[HOLM_CARVING_CUTS]; // The facet beyond the edge from each corner to the next.
} HolmFacet;

typedef struct HolmCarving {
    int corner_count;
    struct {
        vec3s at;
        uint8_t facets[3]; // Anticlockwise. Where more than three meet, several corners coincide.
    } corners[HOLM_CARVING_CORNERS];
    HolmFacet facets[HOLM_CARVING_CUTS]; // One for each cut.
} HolmCarving;

// What is left round the origin. Returns false if the cuts are too many, or leave it open on some side.
bool holm_carve(const HolmCut *cuts, int count, HolmCarving *carving);

#endif
