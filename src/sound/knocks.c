// Things that happen once, each as a few tones.
#include "sound/nature.h"

enum { MOST_PIECES = 5 };

// The first six numbers are gain, hertz, wait, attack, hold and decay.
static const Tone pieces[HOLM_SOUND_COUNT][MOST_PIECES] = {
    // A bubble rises in pitch as it nears the surface.
    [HOLM_SOUND_PLOP] = {{0.2f, 340, 0.012f, 0.004f, 0.01f, 0.2f, .glide = 1.1f},
                         {0.05f, 1100, 0, 0.003f, 0, 0.09f, .width = 1},
                         {0.05f, 820, 0.13f, 0.003f, 0, 0.12f, .glide = 0.7f}},
    [HOLM_SOUND_SPLASH] = {{0.16f, 190, 0.01f, 0.01f, 0.02f, 0.3f, .glide = 0.9f},
                           {0.1f, 1300, 0, 0.02f, 0.04f, 0.7f, -0.5f, .trill = 19, .tremolo = 0.4f, .width = 1.1f},
                           {0.06f, 560, 0.16f, 0.004f, 0, 0.15f, .glide = 0.8f},
                           {0.04f, 900, 0.27f, 0.003f, 0, 0.1f, .glide = 0.6f},
                           {0.03f, 1250, 0.41f, 0.003f, 0, 0.09f, .glide = 0.6f}},
    [HOLM_SOUND_THUD] = {{0.3f, 135, 0, 0.003f, 0.005f, 0.22f, -0.7f, .second = 0.25f},
                         {0.09f, 410, 0, 0.002f, 0, 0.09f, .glide = -0.1f},
                         {0.07f, 600, 0, 0.002f, 0, 0.1f, .width = 1}},
    [HOLM_SOUND_TAP] = {{0.05f, 1500, 0, 0.001f, 0, 0.035f, .glide = -0.2f},
                        {0.04f, 2300, 0, 0.002f, 0, 0.05f, .width = 0.6f}},
    // A heel, and then a toe.
    [HOLM_SOUND_STEP_ON_GRASS] = {{0.08f, 95, 0, 0.008f, 0, 0.13f, .glide = -0.4f},
                                  {0.035f, 1500, 0, 0.025f, 0.01f, 0.2f, .trill = 47, .tremolo = 0.4f, .width = 1},
                                  {0.02f, 2200, 0.09f, 0.03f, 0, 0.18f, .width = 0.9f}},
    [HOLM_SOUND_STEP_ON_PATH] = {{0.12f, 120, 0, 0.003f, 0, 0.1f, .glide = -0.5f},
                                 {0.07f, 750, 0, 0.003f, 0, 0.1f, .width = 1},
                                 {0.04f, 1700, 0.05f, 0.01f, 0.02f, 0.13f, .trill = 83, .tremolo = 0.8f,
                                  .width = 0.8f}},
    [HOLM_SOUND_STEP_IN_WATER] = {{0.07f, 750, 0, 0.03f, 0.03f, 0.4f, 0.7f, .trill = 23, .tremolo = 0.5f,
                                   .width = 0.8f},
                                  {0.08f, 260, 0.03f, 0.008f, 0, 0.18f, .glide = 0.9f},
                                  {0.035f, 700, 0.17f, 0.003f, 0, 0.11f, .glide = 0.7f},
                                  {0.025f, 1050, 0.26f, 0.003f, 0, 0.09f, .glide = 0.6f}},
    [HOLM_SOUND_CLINK] = {{0.04f, 1870, 0, 0.001f, 0, .decay = 0.22f},
                          {0.025f, 2960, 0, 0.001f, 0, .decay = 0.15f},
                          {0.01f, 4430, 0, 0.001f, 0, .decay = 0.08f},
                          {0.022f, 2130, 0.07f, 0.001f, 0, .decay = 0.16f},
                          {0.012f, 3390, 0.07f, 0.001f, 0, .decay = 0.1f}},
    // Tuned to C: the air in the tube, the cane's own modes, and the knock.
    [HOLM_SOUND_CHIME] = {{0.15f, 261.63f, 0, 0.002f, 0, 0.9f, .third = 0.06f},
                          {0.05f, 722, 0, 0.001f, 0, .decay = 0.25f},
                          {0.02f, 1413, 0, 0.001f, 0, .decay = 0.09f},
                          {0.04f, 800, 0, 0.001f, 0, 0.03f, .width = 0.7f}},
};

static float chime_semitones(float degree, int key, bool is_minor) {
    static const int scales[2][5] = {{0, 2, 4, 7, 9}, {0, 3, 5, 7, 10}};
    int step = (int)floorf(holm_clamp(degree, -5, 12) + 0.5f) + 5, octave = step / 5 - 1;
    return (float)(key + 12 * octave + scales[is_minor][step % 5]);
}

void knocks_start(Tones *tones, const HolmHeardEvent *event, int key, bool is_minor) {
    bool is_tuned = event->sound == HOLM_SOUND_CHIME;
    float semitones =
        is_tuned ? chime_semitones(event->pitch, key, is_minor) : event->pitch + between(&tones->random, -1, 1);
    float pitch = exp2f(semitones / 12);
    if (event->sound == HOLM_SOUND_BIRD) calls_bird(tones, event->bearing, event->delay, pitch);
    if (event->sound == HOLM_SOUND_GULL) calls_gull(tones, event->bearing, event->delay, pitch);
    for (int i = 0; i < MOST_PIECES && pieces[event->sound][i].gain > 0; i++) {
        Tone tone = pieces[event->sound][i];
        tone.hertz *= pitch;
        tone.gain *= between(&tones->random, 0.8f, 1.1f);
        tone.wait = event->delay + tone.wait * between(&tones->random, 0.8f, 1.25f);
        tones_start(tones, event->bearing, tone);
    }
}
