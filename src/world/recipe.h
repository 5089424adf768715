// What the engine does with a recipe beyond the public functions.
#ifndef WORLD_RECIPE_H
#define WORLD_RECIPE_H

#include "holm_kind.h"

// A recipe that knows these kinds, and has a part of each that every world has.
HolmRecipe *recipe_new(const HolmKind *const *kinds, int count);

// Adds an owner; holm_recipe_free takes one away.
HolmRecipe *recipe_retain(HolmRecipe *recipe);

HolmRecipePart *recipe_find_part(const HolmRecipe *recipe, const char *name, HolmError *error);

#endif
