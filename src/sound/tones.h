// The grain from which every call, knock, drop and most notes are made: a sine or a band of noise that swells, bends
// and dies away.
#ifndef SOUND_TONES_H
#define SOUND_TONES_H

#include "sound/block.h"

typedef struct Tone {
    float gain, hertz;
    float wait, attack, hold, decay; // Seconds. The decay is to silence.
    float glide, arch;               // Octaves: by its end, and at its middle.
    float second, third;             // Harmonics, against the first.
    float trill;                     // The rate of the next two.
    float tremolo, vibrato;          // 0 to 1, and octaves.
    float width;                     // Above 0 it is noise, as for hush_fill.
} Tone;

typedef struct Sounding {
    Tone tone;
    HolmBearing bearing;
    float age, phase, fade, gain;
    Hush hush;
} Sounding;

enum { MOST_TONES = 128 };

typedef struct Tones {
    Sounding playing[MOST_TONES];
    int count;
    uint32_t noise;
    HolmRandom random; // For whoever starts them.
} Tones;

// With no room it is left out, as cutting another short would click.
void tones_start(Tones *tones, HolmBearing bearing, Tone tone);
void tones_play(Tones *tones, float rate, Bus *bus);

#endif
