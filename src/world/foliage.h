// How many cards a puff of leaves needs at a distance. foliage.glsl works out the same number, and grows the last
// cards in from nothing, so that a change of level shows no change.
#ifndef WORLD_FOLIAGE_H
#define WORLD_FOLIAGE_H

#include "world/scenery.h"
#include "world/tier.h"

enum { FOLIAGE_LEVELS = 5, MOST_CARDS = 160, SHADOW_CARDS = 1, IMPOSTOR_CARDS = 2 };

// Cards drawn at each level, from the finest.
extern const int foliage_cards[FOLIAGE_LEVELS];

Instance puff_instance(const HolmPuff *puff, Standing *standing);

// Returns -1 if the puff is too far away to matter.
int foliage_level(const Standing *puff, float distance, const Tier *tier);

// Three shares in one float, which holds 24 bits exactly.
float packed_shares(vec3s shares);

#endif
