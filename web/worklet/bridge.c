// The synthesiser with flat arguments, for holm-worklet.js. Each worklet has an instance of the module to itself.
#include "holm/synth.h"

#include <stdbool.h>

#define EXPORT __attribute__((used))

enum { MOST_FRAMES = 128 }; // As in holm-worklet.js.

static HolmSynth *synth;
static HolmHeard heard;
static float stereo[2 * MOST_FRAMES];

EXPORT bool begin(int rate) {
    synth = holm_synth_new(rate);
    return synth;
}

EXPORT HolmHeard *inbox(void) {
    return &heard;
}

EXPORT void hear(void) {
    holm_synth_hear(synth, &heard);
}

EXPORT const float *play(int frames) {
    holm_synth_play(synth, stereo, frames);
    return stereo;
}
