// Changing one node of a YAML text in the manner of its neighbours, and leaving every other byte alone. These know
// nothing of worlds. Each reads the outline again when it has done, so every span held from before is stale.
#ifndef FILES_SPLICE_H
#define FILES_SPLICE_H

#include "files/outline.h"

#include <cJSON.h>

// Gives a node another value. Of a list, only the items that differ are touched.
void splice_put(Outline *outline, const Span *span, const cJSON *value);

// Adds an entry to a map, or with a NULL key an item to a list: after the value `after`, or last if that is NULL.
void splice_add(Outline *outline, const Span *parent, const Span *after, const char *key, const cJSON *value);

// Takes out a value, with its key.
void splice_remove(Outline *outline, const Span *span);

// Whether an alias elsewhere stands for this node, or for something in it.
bool splice_is_shared(const Outline *outline, const Span *span);

// Writes out what such aliases stand for at the first of them, so that the node can change or go alone. Returns the
// node as it is read again.
const Span *splice_unshare(Outline *outline, const Span *span);

// ---- For the files that do the above. These do not read the outline again, so work from the end backward.

void splice_text(Outline *outline, size_t from, size_t to, const char *text);

// A value on one line. `like` is the scalar that it replaces, whose quotes and choice of words it keeps; or NULL.
void spell_value(GString *out, const Outline *outline, const cJSON *value, const Span *like);
void spell_key(GString *out, const Outline *outline, const char *key);

// A node on one line, with its aliases expanded and without its anchors.
void spell_span(GString *out, const Outline *outline, const Span *span);

size_t line_start(const Outline *outline, size_t at);
size_t line_end(const Outline *outline, size_t at);

// The start of the line break before the line that holds `at`.
size_t line_break_before(const Outline *outline, size_t at);

#endif
