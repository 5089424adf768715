#include "sound/tones.h"

static const float fall = 6.2f, silence = 0.002f; // The second is e to the minus first: 54 dB.
static const float dulling = 1 / 3000.0f;

void tones_start(Tones *tones, HolmBearing bearing, Tone tone) {
    // Air takes the highs first.
    tone.gain /= 1 + bearing.far * tone.hertz * dulling;
    tone.second *= 1 - 0.4f * bearing.far;
    tone.third *= 1 - 0.7f * bearing.far;
    if (tones->count == MOST_TONES || !(tone.gain * loudness_of(bearing) > 1e-5f)) return;
    tones->playing[tones->count++] = (Sounding){.tone = tone, .bearing = bearing, .age = -tone.wait, .fade = 1};
}

static void fill_wave(Sounding *sounding, float turns, float samples[BLOCK]) {
    const float phase = sounding->phase;
    const float second = turns < 0.24f ? sounding->tone.second : 0, third = turns < 0.16f ? sounding->tone.third : 0;
    for (int i = 0; i < BLOCK; i++) samples[i] = sine(phase + turns * (float)i);
    // Harmonics are powers of the sine, less the mean of its square.
    if (second > 0 || third > 0) {
        for (int i = 0; i < BLOCK; i++) {
            float x = samples[i];
            samples[i] = x + second * (1 - 2 * x * x) + third * x * (3 - 4 * x * x);
        }
    }
    sounding->phase = phase + turns * BLOCK - floorf(phase + turns * BLOCK);
}

// Returns whether it goes on.
static bool play(Sounding *sounding, uint32_t *noise, float rate, Bus *bus) {
    const Tone *tone = &sounding->tone;
    float dt = BLOCK / rate, age = sounding->age += dt, held = tone->attack + tone->hold;
    if (age <= 0) return true;
    if (age > held) sounding->fade /= 1 + fall * dt / tone->decay;
    float wobble = tone->trill > 0 ? sine(age * tone->trill + 0.75f) : 0;
    float gain = tone->gain * holm_smooth(0, tone->attack + dt, age) * holm_max(sounding->fade - silence, 0) *
                 (1 - tone->tremolo * (1 - wobble) / 2);
    float along = holm_min(age / (held + 0.4f * tone->decay), 1);
    float octaves = along * (tone->glide + 4 * tone->arch * (1 - along)) + tone->vibrato * wobble;
    float hertz = octaves == 0 ? tone->hertz : tone->hertz * exp2f(octaves), samples[BLOCK];
    if (tone->width > 0) {
        hush_fill(&sounding->hush, noise, hertz, tone->width, rate, samples);
    } else {
        if (hertz > 0.45f * rate) gain = 0;
        fill_wave(sounding, holm_min(hertz / rate, 0.45f), samples);
    }
    bus_add(bus, samples, sounding->gain, gain, sounding->bearing);
    sounding->gain = gain;
    return sounding->fade > silence;
}

void tones_play(Tones *tones, float rate, Bus *bus) {
    for (int i = tones->count - 1; i >= 0; i--)
        if (!play(&tones->playing[i], &tones->noise, rate, bus)) tones->playing[i] = tones->playing[--tones->count];
}
