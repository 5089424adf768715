// The shape of a crag: its outline, its walls in strata, the turf that hangs over its brow, and its top.
#ifndef SHAPE_CRAG_H
#define SHAPE_CRAG_H

#include "holm/crag.h"
#include "holm/mesh.h"

enum { CRAG_COLUMNS = 44 };

typedef struct Crag {
    HolmCrag plan;
    float foot; // The height of the ground or sea round it.
    int count;
    vec2s outline[CRAG_COLUMNS]; // Of the turf's edge, anticlockwise from above. Each is in sight of the middle.
} Crag;

Crag crag_outline(const HolmCrag *plan, float foot);
float crag_top_at(const Crag *crag, vec2s at);
void crag_add_walls(HolmMesh *mesh, const Crag *crag);
void crag_add_turf(HolmMesh *mesh, const Crag *crag, vec3s color);
void crag_add_top(HolmMesh *mesh, const Crag *crag);

// A point of the outline drawn in toward the spine.
vec2s crag_drawn_in(const Crag *crag, vec2s at, float metres);

// How much larger than usual its details are. Great crags are seen from afar, and need bolder ones.
float crag_grain(const HolmCrag *plan);

#endif
