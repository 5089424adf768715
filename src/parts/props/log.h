// What the log's files share: log.c lays it on the ground, and log_trunk.c builds it.
#ifndef PARTS_PROPS_LOG_H
#define PARTS_PROPS_LOG_H

#include "holm_kind.h"

#define LOG_GIRTH 0.6f

typedef struct Log {
    HolmPlacing placing;
    vec3s color, moss_color;
} Log;

// It lies straight along the x axis of the mesh's pose, with its roots toward -x.
void log_add_trunk(HolmMesh *mesh, const Log *log, uint32_t seed);

#endif
