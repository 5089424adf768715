// What the gulls' files share: gulls.c flies them, and the others model one.
#ifndef PARTS_CREATURES_GULLS_H
#define PARTS_CREATURES_GULLS_H

#include "holm_kind.h"

static const vec3s gull_white = {{0.97f, 0.98f, 1}}, gull_black = {{0.15f, 0.15f, 0.24f}};

// It is 1 across its wings, which are set for a glide, and faces z. Every piece is closed, so it takes ink.
void gulls_add_body(HolmMesh *mesh, bool is_near);

// From near, wings and tail are single feathers. From afar they are a skin of the same outline.
void gulls_add_wings(HolmMesh *mesh, vec3s back_color, bool is_near);

#endif
