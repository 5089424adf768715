// The directions in which ink leaves a mesh. Vertices in one place get one direction, whatever their normals, so an
// outline cannot tear open at a hard corner.
#ifndef SHAPE_WELD_H
#define SHAPE_WELD_H

#include "holm/mesh.h"

// Works on the vertices and indices from these on.
void mesh_weld(HolmMesh *mesh, int first_vertex, int first_index);

// Appends a stretch of triangles again, with all the vertices in each cell of a grid drawn together, and without the
// triangles that this flattens.
void mesh_roughen(HolmMesh *mesh, int first_index, int count, float cell);

#endif
