// What the engine does with a recipe beyond the public functions.
#ifndef WORLD_RECIPE_H
#define WORLD_RECIPE_H

#include "holm_kind.h"

// A recipe that knows these kinds, and has a part of each that every world has.
HolmRecipe *recipe_new(const HolmKind *const *kinds, int count);

// Adds an owner; holm_recipe_free takes one away.
HolmRecipe *recipe_retain(HolmRecipe *recipe);

// Zeroed memory that lasts as long as the recipe, or NULL.
void *recipe_keep(HolmRecipe *recipe, size_t count, size_t size);

HolmRecipePart *recipe_find_part(const HolmRecipe *recipe, const char *name, HolmError *error);

// NULL if the dial is left to its default.
const HolmSetting *recipe_find_setting(const HolmRecipePart *part, const HolmDial *dial);

// Either may be NULL.
bool recipe_settings_match(const HolmSetting *a, const HolmSetting *b);

#endif
