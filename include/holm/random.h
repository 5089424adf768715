// Random numbers and noise that are the same on every machine. C leaves the order of a call's arguments and of an
// initialiser's fields open, and compilers differ: draw each number in a statement of its own.
#ifndef HOLM_RANDOM_H
#define HOLM_RANDOM_H

#include "holm/math.h"

// A stream is its seed: `HolmRandom random = {holm_seed(world)};`
typedef struct HolmRandom {
    uint32_t state;
} HolmRandom;

// A new seed from two.
static inline uint32_t holm_hash(uint32_t a, uint32_t b) {
    uint32_t x = a * 0x9e3779b1u + b;
    x = (x ^ x >> 16) * 0x21f0aaadu;
    x = (x ^ x >> 15) * 0x735a2d97u;
    return x ^ x >> 15;
}
uint32_t holm_hash_text(uint32_t seed, const char *text);

// In [0, 1). It has no state, so it is safe anywhere in an expression.
static inline float holm_chance(uint32_t seed, uint32_t index) {
    return (float)(holm_hash(seed, index) >> 8) / 16777216.0f;
}

float holm_random(HolmRandom *random, float low, float high);
vec3s holm_random_direction(HolmRandom *random);

// Smooth noise in about [-1, 1], with features about 1 apart.
float holm_noise(uint32_t seed, float x, float y, float z);

// The same, repeating in x and y every `period`, a power of two up to 256.
float holm_noise_tiled(uint32_t seed, float x, float y, int period);

#endif
