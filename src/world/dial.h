// Moving values in and out of a part's state, and finding dials by path.
#ifndef WORLD_DIAL_H
#define WORLD_DIAL_H

#include "holm_kind.h"

bool dial_check(const HolmDial *dial, const char *path, const HolmValue *value, HolmError *error);
bool dial_check_glide(const HolmDial *dial, const char *path, float over, HolmError *error);
void dial_load(const HolmDial *dial, const void *state, HolmValue *value);

// Returns whether it changed anything.
bool dial_store(const HolmDial *dial, void *state, const float *numbers, int count);

// Splits "part.dial". Returns the dial's name, or NULL.
const char *dial_split_path(const char *path, char part[HOLM_NAME_SIZE], HolmError *error);

const HolmDial *dial_find(const HolmKind *kind, const char *part, const char *name, bool to_set, HolmError *error);

#endif
