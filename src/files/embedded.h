// Files that the build has put into the library; cmake/embed.cmake writes the lists. Each ends with a NULL name, and
// each file's bytes are followed by a zero.
#ifndef FILES_EMBEDDED_H
#define FILES_EMBEDDED_H

#include "holm_files.h"

extern const HolmSiteFile embedded_worlds[], embedded_engine[], embedded_editor[], embedded_templates[],
    embedded_pieces[];
extern const char *const embedded_worlds_names[];

const HolmSiteFile *embedded_find(const HolmSiteFile *files, const char *name);

#endif
