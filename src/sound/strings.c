#include "sound/players.h"

enum { HARMONICS = 9 };
static const float plucked_at = 0.22f; // Of its length.
static const float ring_seconds = 3.4f, onset_seconds = 0.006f, damping_seconds = 0.5f;
static const float dulling_at_48k = 0.3f;

// One sample's way through the loop's two filters.
static inline float pass(Bridge *bridge, float sample) {
    float dulled = bridge->taken * sample + bridge->dulling * bridge->dulled;
    bridge->out = bridge->tuning * dulled + bridge->dulled - bridge->tuning * bridge->out;
    bridge->dulled = dulled;
    return bridge->out;
}

// The shape that a fingertip leaves, as its first few harmonics, so that it has no corner and no offset. The filters
// are run in on it, or they would tick as they started.
static void shape(String *string, float hertz, float period) {
    float weights[HARMONICS + 1];
    for (int k = 1; k <= HARMONICS; k++)
        weights[k] = sine(plucked_at * (float)k / 2) / ((float)k * (1 + (float)(k * k) * hertz / 9000));
    for (int i = 0; i < 2 * string->length; i++) {
        float sample = 0;
        for (int k = 1; k <= HARMONICS && 2 * k < string->length; k++)
            sample += weights[k] * sine((float)(k * i) / period);
        string->loop[i % string->length] = pass(&string->bridge, sample);
    }
}

void strings_pluck(String strings[MOST_STRINGS], float hertz, float strength, float seconds, HolmBearing bearing,
                   float rate) {
    String *string = strings;
    while (string < strings + MOST_STRINGS && string->strength > 0) string++;
    float period = rate / hertz;
    if (string == strings + MOST_STRINGS || period >= STRING_SIZE || period < 4) return;
    // The filter that dulls it delays it too, and an all-pass makes up the last fraction of a sample.
    float lag = dulling_at_48k * rate / 48000 * 1100 / hertz;
    float rest = period - lag;
    string->length = (int)(rest - 0.5f);
    rest -= (float)string->length;
    string->bridge = (Bridge){.taken = expf(-6.2f / (ring_seconds * hertz)) / (1 + lag),
                              .dulling = lag / (1 + lag),
                              .tuning = (1 - rest) / (1 + rest)};
    string->at = 0;
    string->age = string->gain = 0;
    string->rings_for = holm_min(seconds, ring_seconds);
    string->strength = strength;
    string->bearing = bearing;
    shape(string, hertz, period);
}

static void play(String *string, float rate, Bus *bus) {
    float samples[BLOCK];
    Bridge bridge = string->bridge;
    int at = string->at;
    for (int i = 0; i < BLOCK; i++) {
        samples[i] = string->loop[at] = pass(&bridge, string->loop[at]);
        if (++at == string->length) at = 0;
    }
    string->at = at;
    string->bridge = bridge;
    string->age += BLOCK / rate;
    float left = holm_smooth(string->rings_for, string->rings_for - damping_seconds, string->age);
    float gain = string->strength * holm_smooth(0, onset_seconds, string->age) * left;
    bus_add(bus, samples, string->gain, gain, string->bearing);
    string->gain = gain;
    if (left == 0) string->strength = 0;
}

void strings_play(String strings[MOST_STRINGS], float rate, Bus *bus) {
    for (String *string = strings; string < strings + MOST_STRINGS; string++)
        if (string->strength > 0) play(string, rate, bus);
}
