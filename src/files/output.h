// Writing a file so that it is either whole or not there. Bytes go to a draft beside it, which is then renamed.
#ifndef FILES_OUTPUT_H
#define FILES_OUTPUT_H

#include "holm_files.h"

#include <glib.h>

// Returns the draft's path, or NULL.
char *output_draft(const char *path, const void *bytes, size_t size, HolmError *error);

// Each consumes the draft. Without `may_replace`, a file that is already there is an error.
bool output_commit(char *draft, const char *path, bool may_replace, HolmError *error);
void output_discard(char *draft);

bool output_write(const char *path, const void *bytes, size_t size, bool may_replace, HolmError *error);

// A file's bytes, or NULL.
GString *output_read(const char *path, HolmError *error);

// Replaces a user's file if it still holds `before`. It keeps its mode, and a link to it stays a link.
bool output_revise(const char *path, const GString *before, const GString *after, HolmError *error);

// Whether anything has that name, even a broken link.
bool output_exists(const char *path);

// `format` is "png", "jpg" or "webp". The result carries no metadata.
GBytes *picture_encode(const HolmPicture *picture, const char *format, int quality, HolmError *error);

#endif
