// The window's sound. SDL's audio thread pulls from the synthesiser, so a slow frame does not break it up.
#ifndef CLI_SPEAKER_H
#define CLI_SPEAKER_H

#include "holm.h"

#include <SDL.h>

typedef struct Speaker {
    SDL_AudioDeviceID device; // 0 if there is none.
    HolmSynth *synth;
} Speaker;

// It must start zeroed, and stay where it is. If this fails, the rest do nothing.
bool speaker_open(Speaker *speaker, HolmError *error);
void speaker_close(Speaker *speaker);

void speaker_follow(Speaker *speaker, HolmWorld *world, bool is_silent);

#endif
