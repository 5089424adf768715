// What the butterflies' files share: butterflies.c keeps the swarm, butterflies_flight.c flies each, and
// butterflies_body.c models one.
#ifndef PARTS_CREATURES_BUTTERFLIES_H
#define PARTS_CREATURES_BUTTERFLIES_H

#include "holm_kind.h"

enum { HAUNTS = 4 };

typedef enum Aim { WANDERING, LANDING, SETTLED } Aim;

typedef struct Butterfly {
    HolmFlier flier;
    vec3s home;
    HolmPerch haunts[HAUNTS]; // Flowers near its home; or where there are none, the ground.
    HolmPerch perch;          // The one that it chose last.
    float patience;           // Seconds until it changes its mind.
    float rest;               // Eases from 0 in flight to 1 when settled.
    float cling;              // Likewise, as it nears its perch and takes up the sway.
    Aim aim;
    HolmRandom random;
    uint32_t seed;
} Butterfly;

typedef struct Butterflies {
    HolmPlaces at;
    int count;
    float size, range, speed, beat, settle;
    vec3s color;
    float settled, farthest, x, y, z, heading;
    Butterfly *all;
    int first_member;
    HolmTicker ticker;
} Butterflies;

void butterfly_hatch(const Butterflies *swarm, Butterfly *butterfly, HolmWorld *world, int index);
void butterfly_tick(const Butterflies *swarm, Butterfly *butterfly, HolmWorld *world);
void butterfly_show(const Butterflies *swarm, const Butterfly *butterfly, HolmWorld *world, int member);

// Its feet are this far below its origin.
#define BUTTERFLY_LEGS 0.085f

// It is 1 across its open wings, which take an instance's tint, and faces z. From afar it has only its colours.
void butterflies_add_body(HolmMesh *mesh, bool near);

#endif
