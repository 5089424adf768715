// Grass that has given way. The world remembers treads and puffs as a short list; each frame they are painted, with
// that frame's partings, into one small map, which grass and flowers read.
#ifndef WORLD_TREADS_H
#define WORLD_TREADS_H

#include "holm_kind.h"

enum { MAX_TREADS = 160, MAX_PARTINGS = 8, TREAD_MAP_SIZE = 52 };
#define TREAD_CELL 0.3f

typedef struct Tread {
    vec2s at, way;
    float radius; // 0 if it is unused.
    bool is_puff;
    double start; // By the world's time.
} Tread;

typedef struct Treads {
    Tread items[MAX_TREADS];
    int next;
} Treads;

typedef struct Parting {
    vec3s at;
    float radius;
} Parting;

typedef struct Pressure {
    vec2s push;
    float weight, most;
} Pressure;

typedef struct TreadMap {
    Parting partings[MAX_PARTINGS];
    int parting_count;
    bool is_used;
    vec2s corner;
    Pressure sums[TREAD_MAP_SIZE][TREAD_MAP_SIZE];
    uint8_t texels[TREAD_MAP_SIZE][TREAD_MAP_SIZE][3]; // The push in x and z about 128, and how far it is pressed down.
} TreadMap;

// Once every part has shown itself.
void treads_paint(HolmWorld *world);

#endif
