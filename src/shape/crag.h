// The shape of a crag: its outline, its walls in strata, the turf that hangs over its brow, and its top.
#ifndef SHAPE_CRAG_H
#define SHAPE_CRAG_H

#include "holm/crag.h"
#include "holm/mesh.h"

// A crag is a cluster of pillars, called lobes. The first of each lobe's columns lies in the cleft before it.
enum { LOBE_COLUMNS = 4, MOST_LOBES = 11, CRAG_COLUMNS = LOBE_COLUMNS * MOST_LOBES };

typedef struct Crag {
    HolmCrag plan;
    float foot; // The height of the ground or sea round it.
    int count;
    vec2s outline[CRAG_COLUMNS]; // Of the turf's edge, anticlockwise from above. Each is in sight of the middle.
} Crag;

Crag crag_outline(const HolmCrag *plan, float foot);
float crag_top_at(const Crag *crag, vec2s at);
void crag_add_walls(HolmMesh *mesh, const Crag *crag, vec3s green);
void crag_add_turf(HolmMesh *mesh, const Crag *crag, vec3s color);
void crag_add_top(HolmMesh *mesh, const Crag *crag);

// Finds the middle of the shelf where a lobe steps out. Returns its depth, which is 0 if the lobe is sheer.
float crag_shelf(const Crag *crag, int lobe, vec3s *at);

// How far a place is from the middle, along its length.
float crag_way_along(const HolmCrag *plan, vec2s at);

// A point of the outline drawn in toward the spine.
vec2s crag_drawn_in(const Crag *crag, vec2s at, float metres);

// How much larger than usual its details are. Great crags are seen from afar, and need bolder ones.
float crag_grain(const HolmCrag *plan);

#endif
