// The one tile of noise that C and the shaders share. The first two channels are smooth, for wind and broad patches.
// The third has a second octave and the fourth a third, for edges that should look brushed.
#include "world/world.h"

enum { FEATURES = 16 };

void grain_bake(Rgba *grain) {
    static const int octaves[4] = {1, 1, 2, 3};
    for (int i = 0; i < GRAIN_SIZE * GRAIN_SIZE; i++) {
        int column = i % GRAIN_SIZE, row = i / GRAIN_SIZE;
        for (int channel = 0; channel < 4; channel++) {
            float sum = 0, weight = 0.5f;
            for (int octave = 0; octave < octaves[channel]; octave++, weight *= 0.45f) {
                int period = FEATURES << octave;
                float step = (float)period / GRAIN_SIZE;
                uint32_t seed = holm_hash((uint32_t)channel, (uint32_t)octave);
                sum += weight * holm_noise_tiled(seed, (float)column * step, (float)row * step, period);
            }
            grain[i][channel] = holm_byte(0.5f + sum);
        }
    }
}

float holm_grain(const HolmWorld *world, int channel, float u, float v) {
    // As GL filters it: texels are centred on half steps.
    float x = u * GRAIN_SIZE - 0.5f, y = v * GRAIN_SIZE - 0.5f, left = floorf(x), top = floorf(y);
    int west = (int)left & (GRAIN_SIZE - 1), east = (west + 1) & (GRAIN_SIZE - 1);
    int north = ((int)top & (GRAIN_SIZE - 1)) * GRAIN_SIZE, south = (north + GRAIN_SIZE) % (GRAIN_SIZE * GRAIN_SIZE);
    float above = holm_mix(world->grain[north + west][channel], world->grain[north + east][channel], x - left);
    float below = holm_mix(world->grain[south + west][channel], world->grain[south + east][channel], x - left);
    return holm_mix(above, below, y - top) * (1.0f / 255);
}
