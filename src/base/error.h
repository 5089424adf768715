// Filling in a HolmError. Both functions return false, so that a caller can return what they return.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "holm/dial.h"

bool fail(HolmError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool fail_for_memory(HolmError *error);

#endif
