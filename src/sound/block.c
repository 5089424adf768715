#include "sound/block.h"

void hush_fill(Hush *hush, uint32_t *noise, float hertz, float width, float rate, float samples[BLOCK]) {
    float turns = holm_min(hertz / rate, 0.3f), slope = sine(turns / 2) / sine(turns / 2 + 0.25f);
    float keep = 1 / (1 + slope * (slope + width)), take = slope * keep, softness = pole(3 * hertz, rate);
    float gain = sqrtf(width / turns) * softness * softness / 2;
    // Multiplied out, so that each sample waits for as few sums as it can.
    const float band_kept = 2 * keep - 1, low_kept = 1 - 2 * slope * take, soft_kept = 1 - softness;
    Hush now = *hush;
    uint32_t state = *noise;
    for (int i = 0; i < BLOCK; i++) {
        float in = 2 * take * white(&state), band = now.band;
        now.band = band_kept * band + (in - 2 * take * now.low);
        now.low = low_kept * now.low + (slope * in + 2 * take * band);
        now.soft = soft_kept * now.soft + (band + now.band);
        now.softer = soft_kept * now.softer + now.soft;
        samples[i] = gain * now.softer;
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
