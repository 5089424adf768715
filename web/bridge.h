// What the files of the bridge share. Each element has an instance of the module to itself, so its one world can live
// here. A function that can fail returns 0 and leaves a message in `error`.
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include "holm.h"

#define EXPORT __attribute__((used)) // Emscripten exports whatever is marked so.

extern HolmRecipe *recipe;
extern HolmWorld *world;
extern HolmPainter *painter;
extern HolmError error;

#endif
