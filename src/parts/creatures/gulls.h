// What the gulls' files share: gulls.c flies them, and gulls_body.c models one.
#ifndef PARTS_CREATURES_GULLS_H
#define PARTS_CREATURES_GULLS_H

#include "holm_kind.h"

// It is 1 across its wings, which are set for a glide, and faces z. Every piece is closed, so it takes ink.
void gulls_add_body(HolmMesh *mesh, vec3s back_color);

#endif
