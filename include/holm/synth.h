// The synthesiser. It knows a world only by what holm_listen gives, so it can run on an audio thread; the calls on one
// synthesiser must not overlap. Only holm_synth_new allocates.
#ifndef HOLM_SYNTH_H
#define HOLM_SYNTH_H

#include "holm/heard.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { HOLM_LOWEST_RATE = 8000, HOLM_HIGHEST_RATE = 384000 };

typedef struct HolmSynth HolmSynth;

// `rate` is frames a second. NULL if that is out of range, or memory has run out. It is silent until it hears
// something.
HolmSynth *holm_synth_new(int rate);
void holm_synth_free(HolmSynth *synth);

// Starts the events, and holds the levels until the next call.
void holm_synth_hear(HolmSynth *synth, const HolmHeard *heard);

// Writes the next frames, left and right by turns, each within 0.85 of 0.
void holm_synth_play(HolmSynth *synth, float *stereo, int frames);

#ifdef __cplusplus
}
#endif
#endif
