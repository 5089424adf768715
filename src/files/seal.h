// A seal ends each file that `render` writes: a digest of all that comes before it. A later render replaces a file only
// if its seal holds, so a photograph, a recording, or a render that someone has retouched, is never lost.
#ifndef FILES_SEAL_H
#define FILES_SEAL_H

#include "files/output.h"

enum { DIGEST_LENGTH = 64, SEAL_LENGTH = 5 + DIGEST_LENGTH + 1, RIFF_HEADER = 12 };

void seal_make(char seal[SEAL_LENGTH], const guint8 *before, size_t size);

// Whether a file can be written there, and replaces nothing unsealed. `after` is how many bytes follow a seal.
bool seal_check_path(const char *path, size_t after, HolmError *error);

#endif
