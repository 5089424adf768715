// What the jetty's files share. Models are measured in metres at a scale of 1. The jetty runs along x from its landward
// end; the boat heads along x, with the middle of its waterline at the origin.
#ifndef PARTS_JETTY_H
#define PARTS_JETTY_H

#include "holm_kind.h"

enum { HULL_BONE, SAIL_BONE, PENNANT_BONE, ROPE_BONE, BONE_COUNT };

static const float half_width = 0.85f, boat_half_length = 1.75f, boat_draft = 0.24f;
static const float mast_place = 0.5f, mast_height = 3.3f, rope_length = 1.5f;
static const uint32_t wood_hex = 0xd0945c, dark_wood_hex = 0xa06c48, rope_hex = 0xf8d898, cream_hex = 0xfff4dc;

typedef struct Pier {
    HolmPose pose;
    float length;
    float deck; // Its height where it stands clear of the ground.
    float side; // 1 or -1: the side in z where the boat lies.
} Pier;

// Points of the world: where the boat is tied, and the flame of the lamp.
typedef struct PierMounts {
    vec3s bollard, lamp;
} PierMounts;

// In jetty_pier.c.
PierMounts jetty_add_pier(HolmWorld *world, const Pier *pier);
HolmBrush jetty_timber(uint32_t hex, float tone);

// In jetty_boat.c: all that is on bones.
void jetty_add_boat(HolmMesh *mesh, int first_bone, vec3s paint);

// A ring of a turned shape. Its colour runs from the ring before it; 0 stands for `paint`.
typedef struct Stave {
    vec2s edge;
    uint32_t hex;
} Stave;
void jetty_add_turned(HolmMesh *mesh, const Stave *staves, int count, int sides, vec3s paint);

#endif
