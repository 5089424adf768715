#include "holm/random.h"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

uint32_t holm_hash_text(uint32_t seed, const char *text) {
    for (; *text; text++) seed = holm_hash(seed, (unsigned char)*text);
    return seed;
}

float holm_random(HolmRandom *random, float low, float high) {
    random->state += 0x6d2b79f5u;
    return holm_mix(low, high, holm_chance(random->state, 0));
}

vec3s holm_random_direction(HolmRandom *random) {
    float height = holm_random(random, -1, 1);
    float angle = holm_random(random, 0, HOLM_TAU);
    float level = sqrtf(1 - height * height);
    return holm_v3(level * holm_cos(angle), height, level * holm_sin(angle));
}

// stb's seed has eight bits, so the others choose where in its field to look.
float holm_noise(uint32_t seed, float x, float y, float z) {
    x += (float)(seed >> 8 & 1023) * 0.247f;
    y += (float)(seed >> 18 & 1023) * 0.239f;
    return 1.4f * stb_perlin_noise3_seed(x, y, z + 0.37f, 0, 0, 0, (int)(seed & 255));
}

float holm_noise_tiled(uint32_t seed, float x, float y, int period) {
    float layer = (float)(seed >> 8 & 255) + 0.37f;
    return 1.4f * stb_perlin_noise3_seed(x, y, layer, period, period, 0, (int)(seed & 255));
}
