// What the synthesiser's files share. It works in blocks: pitches and levels are worked out once for each, and levels
// slide across it, so nothing steps. Its output therefore does not depend on how a host cuts it up.
#ifndef SOUND_BLOCK_H
#define SOUND_BLOCK_H

#include "holm/heard.h"
#include "holm/random.h"

enum { BLOCK = 64 };

typedef struct Bus {
    float left[BLOCK], right[BLOCK];
    float echo[BLOCK]; // For the reverb.
} Bus;

static inline float between(HolmRandom *random, float low, float high) {
    return holm_mix(low, high, holm_chance(random->state++, 0x50d));
}

// White, from -1 to 1.
static inline float white(uint32_t *state) {
    *state = *state * 1664525u + 1013904223u;
    return (float)(int32_t)*state * 0x1p-31f;
}

// Of turns. Its error is 100 dB down, and a loop of it needs no branch.
static inline float sine(float turns) {
    float rounded = turns + 0x1.8p23f; // A float this large has no room for a fraction.
    float x = 2 * (turns - (rounded - 0x1.8p23f)), xx = x * x;
    return x * (1 - xx) * (3.141536f + xx * (-2.024974f + xx * (0.518119f - xx * 0.064218f)));
}

static inline float hertz_of(float midi) {
    return 440 * exp2f((midi - 69) / 12);
}

// The share of the way that a one-pole low-pass filter moves in a sample.
static inline float pole(float hertz, float rate) {
    float angle = HOLM_TAU * hertz / rate;
    return angle / (1 + angle);
}

// Moves toward a goal with this time constant, and in the end arrives.
static inline float follow(float value, float goal, float seconds, float rate) {
    return fabsf(goal - value) < 1e-5f ? goal : holm_mix(value, goal, BLOCK / (seconds * rate + BLOCK));
}

// From -1, all on the left, to 1. The power of a sound from ahead is kept.
static inline HolmBearing aside(HolmBearing bearing, float pan) {
    return (HolmBearing){bearing.left * sqrtf(1 - pan), bearing.right * sqrtf(1 + pan), bearing.far};
}

static inline float loudness_of(HolmBearing bearing) {
    return sqrtf((bearing.left * bearing.left + bearing.right * bearing.right) / 2);
}

// A band of noise: a state-variable filter, and two poles more to keep its upper skirt from hissing.
typedef struct Hush {
    float band, low, soft, softer;
} Hush;

// Fills a block at an RMS of about 0.7. `width` is against the centre: 0.1 whistles and 1.5 is broad.
void hush_fill(Hush *hush, uint32_t *noise, float hertz, float width, float rate, float samples[BLOCK]);

// Adds a block to the bus as its gain slides.
void bus_add(Bus *bus, const float samples[BLOCK], float from, float to, HolmBearing bearing);

// The share of a sound that goes to the reverb.
static inline float echo_of(float far) {
    return 0.14f + 0.6f * far;
}

#endif
