#include "sound/room.h"

static const float line_seconds[LINES] = {0.0297f, 0.0371f, 0.0431f, 0.0533f, 0.0599f, 0.0677f, 0.0793f, 0.0907f};
static const float echo_seconds = 1.9f, echo_lowest = 220, echo_highest = 4500;
static const float lowest = 18, highest = 11000, ceiling = 0.85f, recovery_seconds = 0.4f;

// Keeps a tail from fading into denormal numbers, which are slow.
static const float tiny = 1e-18f;

void room_tune(Room *room, float rate) {
    for (int i = 0; i < LINES; i++) {
        Line *line = &room->lines[i];
        line->length = (int)(line_seconds[i] * holm_min(rate, 96000)) | 1;
        line->loss = expf(-6.9f * (float)line->length / (rate * echo_seconds));
    }
    room->gain = 1;
}

// Hadamard's matrix, but for its scale: every line feeds every other.
static void stir(float taps[LINES][BLOCK]) {
    for (int span = 1; span < LINES; span *= 2) {
        for (int a = 0; a < LINES; a++) {
            for (int i = 0; !(a & span) && i < BLOCK; i++) {
                float sum = taps[a][i] + taps[a + span][i];
                taps[a + span][i] = taps[a][i] - taps[a + span][i];
                taps[a][i] = sum;
            }
        }
    }
}

// A feedback delay network. Every line is longer than a block, so a block of each can be read before any is written.
void room_echo(Room *room, Bus *bus, float from, float to, float rate) {
    const float dulling = pole(echo_highest, rate), thinning = pole(echo_lowest, rate), scale = 1 / sqrtf(LINES);
    float taps[LINES][BLOCK];
    for (int k = 0; k < LINES; k++) {
        Line *line = &room->lines[k];
        float dull = line->dull;
        for (int i = 0, at = line->at; i < BLOCK; i++, at = at + 1 == line->length ? 0 : at + 1) {
            dull = (1 - dulling) * dull + dulling * line->samples[at];
            taps[k][i] = dull * line->loss * scale;
        }
        line->dull = dull;
    }
    stir(taps);
    for (int i = 0; i < BLOCK; i++) {
        float gain = holm_mix(from, to, (float)i / BLOCK);
        bus->left[i] += gain * taps[2][i];
        bus->right[i] += gain * taps[5][i];
        room->echo_low += thinning * (bus->echo[i] + tiny - room->echo_low);
        bus->echo[i] += tiny - room->echo_low;
    }
    for (int k = 0; k < LINES; k++) {
        Line *line = &room->lines[k];
        float sign = k % 3 ? 1.0f : -1.0f;
        int at = line->at;
        for (int i = 0; i < BLOCK; i++, at = at + 1 == line->length ? 0 : at + 1)
            line->samples[at] = taps[k][i] + sign * bus->echo[i] + tiny;
        line->at = at;
    }
}

void room_finish(Room *room, const Bus *bus, float from, float to, float rate, float stereo[2 * BLOCK]) {
    const float centring = pole(lowest, rate), softening = pole(highest, rate);
    float fresh[2][BLOCK], peak = 0;
    for (int i = 0; i < BLOCK; i++) {
        for (int ear = 0; ear < 2; ear++) {
            float sample = (ear ? bus->right : bus->left)[i] + tiny;
            room->offsets[ear] += centring * (sample - room->offsets[ear]);
            room->softs[ear] += softening * (sample - room->offsets[ear] + tiny - room->softs[ear]);
            fresh[ear][i] = room->softs[ear] * holm_mix(from, to, (float)i / BLOCK);
            peak = holm_max(peak, fabsf(fresh[ear][i]));
        }
    }
    float most = ceiling / holm_max(holm_max(peak, room->held_peak), ceiling);
    float gain = holm_min(follow(room->gain, 1, recovery_seconds, rate), most);
    for (int i = 0; i < BLOCK; i++) {
        for (int ear = 0; ear < 2; ear++) {
            stereo[2 * i + ear] = room->held[ear][i] * holm_mix(room->gain, gain, (float)i / BLOCK);
            room->held[ear][i] = fresh[ear][i];
        }
    }
    room->held_peak = peak;
    room->gain = gain;
}
