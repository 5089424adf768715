#ifndef FILES_LEAN_ENGINE_H
#define FILES_LEAN_ENGINE_H

#include "holm.h"

#include <glib.h>

// holm.wasm without the kinds that a recipe lacks, and without the dials' help unless it shows the panel.
GBytes *lean_engine(const HolmRecipe *recipe);

#endif
