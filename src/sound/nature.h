// Everything but the music: beds of noise for air, water and fire; creatures' calls; and things that happen once.
#ifndef SOUND_NATURE_H
#define SOUND_NATURE_H

#include "sound/tones.h"

enum { LAYER_COUNT = 14, SINGER_COUNT = 13 };

typedef struct Layer {
    Hush hushes[2];
    float gains[2], level;
    float rough[2], rough_goal[2], rough_phase;
} Layer;

typedef struct Singer {
    float rests_for;
    int calls_left; // In this bout.
} Singer;

typedef struct Nature {
    HolmBearing levels[HOLM_VOICE_COUNT]; // Smoothed, and kept from growing without end.
    float gains[HOLM_VOICE_COUNT];        // From the mix.
    Layer layers[LAYER_COUNT];
    Singer singers[SINGER_COUNT];
    Tones tones;
} Nature;

// In beds.c and calls.c: a block of each.
void beds_play(Nature *nature, float rate, Bus *bus);
void calls_run(Nature *nature, uint32_t seed, float rate);

// In calls.c. `pitch` is a ratio.
void calls_bird(Tones *tones, HolmBearing bearing, float wait, float pitch);
void calls_gull(Tones *tones, HolmBearing bearing, float wait, float pitch);

// In knocks.c. A chime needs the key, and whether its scale is minor.
void knocks_start(Tones *tones, const HolmHeardEvent *event, int key, bool is_minor);

#endif
