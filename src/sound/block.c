#include "sound/block.h"

void hush_fill(Hush *hush, uint32_t *noise, float hertz, float width, float rate, float samples[BLOCK]) {
    float turns = holm_min(hertz / rate, 0.3f), slope = sine(turns / 2) / sine(turns / 2 + 0.25f);
    float keep = 1 / (1 + slope * (slope + width)), take = slope * keep, softness = pole(2 * hertz, rate);
    float gain = sqrtf(width / turns);
    Hush now = *hush;
    uint32_t state = *noise;
    for (int i = 0; i < BLOCK; i++) {
        float band = keep * now.band + take * (white(&state) - now.low);
        now.band = 2 * band - now.band;
        now.low += 2 * slope * band;
        now.soft += softness * (band - now.soft);
        samples[i] = gain * now.soft;
    }
    *hush = now;
    *noise = state;
}

void bus_add(Bus *restrict bus, const float samples[restrict BLOCK], float from, float to, HolmBearing bearing) {
    float step = (to - from) / BLOCK, echo = loudness_of(bearing) * echo_of(bearing.far);
    for (int i = 0; i < BLOCK; i++) {
        float sample = samples[i] * (from + step * (float)i);
        bus->left[i] += sample * bearing.left;
        bus->right[i] += sample * bearing.right;
        bus->echo[i] += sample * echo;
    }
}
