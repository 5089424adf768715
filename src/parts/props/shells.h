// What the shells' files share. Each shape is about a metre long, and lies on the origin.
#ifndef PARTS_SHELLS_H
#define PARTS_SHELLS_H

#include "holm_kind.h"

typedef enum ShellShape { SHELL_SCALLOP, SHELL_CONCH, SHELL_STARFISH, SHELL_SHAPE_COUNT } ShellShape;

// In shells_shapes.c. It is pale, and takes its colour from an instance's tint.
void shells_add_shape(HolmMesh *mesh, ShellShape shape);

#endif
