#include "sound/players.h"

enum { HARMONICS = 9 };
static const float plucked_at = 0.22f; // Of its length.
static const float ring_seconds = 3.4f, onset_seconds = 0.004f, damping_seconds = 0.5f;
static const float dulling_at_48k = 0.3f;

// The shape that a fingertip leaves, as its first few harmonics: so it has no corner to tick, and no offset.
static void shape(String *string, float hertz) {
    float weights[HARMONICS];
    for (int k = 1; k <= HARMONICS; k++)
        weights[k - 1] = sine(plucked_at * (float)k / 2) / ((float)k * (1 + (float)(k * k) * hertz / 9000));
    for (int i = 0; i < string->length; i++) {
        string->loop[i] = 0;
        for (int k = 1; k <= HARMONICS && 2 * k < string->length; k++)
            string->loop[i] += weights[k - 1] * sine((float)(k * i) / (float)string->length);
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
    string->dulling = lag / (1 + lag);
    string->length = (int)(rest - 0.5f);
    rest -= (float)string->length;
    string->tuning = (1 - rest) / (1 + rest);
    string->loss = expf(-6.2f / (ring_seconds * hertz));
    string->at = 0;
    string->age = string->gain = string->last = string->last_out = 0;
    string->rings_for = holm_min(seconds, ring_seconds);
    string->strength = strength;
    string->bearing = bearing;
    shape(string, hertz);
}

static void play(String *string, float rate, Bus *bus) {
    float samples[BLOCK], last = string->last, last_out = string->last_out;
    const float dulling = string->dulling, taken = string->loss * (1 - dulling), tuning = string->tuning;
    int at = string->at;
    for (int i = 0; i < BLOCK; i++) {
        float dulled = taken * string->loop[at] + dulling * last;
        last_out = tuning * dulled + last - tuning * last_out;
        last = dulled;
        samples[i] = string->loop[at] = last_out;
        if (++at == string->length) at = 0;
    }
    string->at = at, string->last = last, string->last_out = last_out;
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
