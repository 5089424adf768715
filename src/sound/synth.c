// The synthesiser as hosts see it. It trusts nothing that it is told, as one bad number would ring in it for ever.
#include "holm/synth.h"
#include "sound/nature.h"
#include "sound/players.h"
#include "sound/room.h"

#include <stdlib.h>
#include <string.h>

struct HolmSynth {
    float rate;
    HolmMix mix;
    HolmTheme theme;
    HolmBearing levels[HOLM_VOICE_COUNT];
    float volume, music, reverb; // Each follows the mix.
    Nature nature;
    Players players;
    Room room;
    float block[2 * BLOCK];
    int unplayed; // Frames at the end of `block`.
};

static const float fade_seconds = 0.025f, level_seconds = 0.07f, loudest_level = 1.3f, echo_gain = 0.8f;

HolmSynth *holm_synth_new(int rate) {
    HolmSynth *synth = rate >= HOLM_LOWEST_RATE && rate <= HOLM_HIGHEST_RATE ? calloc(1, sizeof *synth) : NULL;
    if (!synth) return NULL;
    synth->rate = (float)rate;
    room_tune(&synth->room, synth->rate);
    return synth;
}

void holm_synth_free(HolmSynth *synth) {
    free(synth);
}

// Not a number counts as `low`.
static float within(float x, float low, float high) {
    return x > low ? holm_min(x, high) : low;
}

// Faint sounds come through whole, and loud ones ease toward the limit.
static HolmBearing tamed(HolmBearing bearing, float gain) {
    bearing = (HolmBearing){within(bearing.left, 0, 1000), within(bearing.right, 0, 1000), within(bearing.far, 0, 1)};
    float share = loudness_of(bearing) / loudest_level;
    gain /= sqrtf(1 + share * share);
    return (HolmBearing){bearing.left * gain, bearing.right * gain, bearing.far};
}

static void take_theme(HolmSynth *synth, HolmTheme theme) {
    if (synth->players.next_bar == 0) synth->nature.tones.random.state = synth->nature.tones.noise = theme.seed;
    theme.key = (int32_t)((uint32_t)theme.key % 12);
    theme.feeling = (int32_t)((uint32_t)theme.feeling % HOLM_FEELING_COUNT);
    theme.lead = (int32_t)((uint32_t)theme.lead % HOLM_LEAD_COUNT);
    theme.beats = theme.beats == 3 ? 3 : 4;
    theme.tempo = within(theme.tempo, 30, 200);
    float *const shares[] = {&theme.dawn, &theme.dusk, &theme.night, &theme.rain};
    for (int i = 0; i < HOLM_COUNT(shares); i++) *shares[i] = within(*shares[i], 0, 1);
    synth->theme = theme;
}

void holm_synth_hear(HolmSynth *synth, const HolmHeard *heard) {
    HolmMix *mix = &synth->mix;
    *mix = heard->mix;
    float *const gains[] = {&mix->volume, &mix->music, &mix->ambience, &mix->effects, &mix->reverb};
    for (int i = 0; i < HOLM_COUNT(gains); i++) *gains[i] = within(*gains[i], 0, 2);
    take_theme(synth, heard->theme);
    for (int i = 0; i < HOLM_VOICE_COUNT; i++) {
        mix->voices[i] = within(mix->voices[i], 0, 4) * mix->ambience;
        synth->levels[i] = tamed(heard->levels[i], 1);
    }
    for (int i = 0; mix->volume > 0 && i < heard->event_count && i < HOLM_MOST_HEARD_EVENTS; i++) {
        HolmHeardEvent event = heard->events[i];
        if ((unsigned)event.sound >= HOLM_SOUND_COUNT) continue;
        event.bearing = tamed(event.bearing, event.sound >= HOLM_SOUND_BIRD ? mix->ambience : mix->effects);
        event.pitch = within(event.pitch, -24, 24);
        event.delay = within(event.delay, 0, 1);
        knocks_start(&synth->nature.tones, &event, synth->theme.key, synth->players.bar.is_minor);
    }
}

static void play_music(HolmSynth *synth, Bus *bus) {
    float from = synth->music, to = synth->music = follow(from, synth->mix.music, fade_seconds, synth->rate);
    players_play(&synth->players, &synth->theme, to > 0, synth->rate, bus);
    for (int i = 0; i < BLOCK; i++) {
        float gain = holm_mix(from, to, (float)i / BLOCK);
        bus->left[i] *= gain, bus->right[i] *= gain, bus->echo[i] *= gain;
    }
}

static void play_nature(HolmSynth *synth, Bus *bus) {
    Nature *nature = &synth->nature;
    const float rate = synth->rate;
    for (int i = 0; i < HOLM_VOICE_COUNT; i++) {
        HolmBearing now = nature->levels[i], goal = synth->levels[i];
        nature->levels[i] = (HolmBearing){follow(now.left, goal.left, level_seconds, rate),
                                          follow(now.right, goal.right, level_seconds, rate),
                                          follow(now.far, goal.far, level_seconds, rate)};
        nature->gains[i] = follow(nature->gains[i], synth->mix.voices[i], level_seconds, rate);
    }
    beds_play(nature, rate, bus);
    calls_run(nature, synth->theme.seed, rate);
    tones_play(&nature->tones, rate, bus);
}

static void play_block(HolmSynth *synth) {
    float volume = synth->volume, reverb = synth->reverb;
    synth->volume = follow(volume, synth->mix.volume, fade_seconds, synth->rate);
    if (volume == 0 && synth->volume == 0 && synth->room.held_peak == 0) {
        memset(synth->block, 0, sizeof synth->block);
        return;
    }
    Bus bus = {0};
    play_music(synth, &bus);
    play_nature(synth, &bus);
    synth->reverb = follow(reverb, synth->mix.reverb, fade_seconds, synth->rate);
    room_echo(&synth->room, &bus, reverb * echo_gain, synth->reverb * echo_gain, synth->rate);
    room_finish(&synth->room, &bus, volume, synth->volume, synth->rate, synth->block);
}

void holm_synth_play(HolmSynth *synth, float *stereo, int frames) {
    while (frames > 0) {
        if (synth->unplayed == 0) play_block(synth), synth->unplayed = BLOCK;
        int count = frames < synth->unplayed ? frames : synth->unplayed;
        memcpy(stereo, synth->block + 2 * (BLOCK - synth->unplayed), 2 * (size_t)count * sizeof *stereo);
        stereo += 2 * count, frames -= count, synth->unplayed -= count;
    }
}
