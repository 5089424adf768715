// What the campfire's files share.
#ifndef PARTS_CAMP_FIRE_H
#define PARTS_CAMP_FIRE_H

#include "parts/props/camp.h"

typedef struct Campfire {
    HolmPlacing placing;
    float reach;
    bool kettle;
    float flame, smoke, steam, wetness, heat;
    float flare;   // 1 at a poke, falling to 0 as its sparks die.
    vec3s draught; // The wind, as the flame and the plume feel it.
    vec3s hearth;
    int first_bone;
    bool is_laid;
} Campfire;

// In camp_fire_flame.c.
void campfire_add_flame(Campfire *fire, HolmWorld *world, HolmMesh *mesh);
void campfire_show(const void *self, HolmWorld *world);

// In camp_fire_plume.c.
void campfire_show_plumes(const Campfire *fire, HolmWorld *world, float flame_height);

#endif
