// Changing what a world file says, in place. Each finds the spot that decides the matter, or makes one.
#ifndef FILES_REWRITE_H
#define FILES_REWRITE_H

#include "files/splice.h"

void rewrite_dial(Outline *outline, const char *part, const char *dial, const cJSON *value);
void rewrite_seed(Outline *outline, const cJSON *seed);

// A NULL view takes it out.
void rewrite_view(Outline *outline, const char *name, const cJSON *view);

// Starts a part afresh as a `kind`, or with NULL removes it. Either way its dials and cues go. `inherited` is the kind
// that the name has in what the file comes `from`, or NULL.
void rewrite_part(Outline *outline, const char *name, const char *kind, const char *inherited);

#endif
