#include "sound/players.h"

// As a sound's `far` does, these send each role to the reverb.
static const HolmBearing seats[] = {
    [MELODY] = {0.93f, 1.07f, 0.4f}, [FIGURE] = {1.15f, 0.8f, 0.35f}, [CHORD] = {1, 1, 0.6f}, [BASS] = {1, 1, 0}};

static const float pad_detuning = 1.0022f, latest = 0.012f;

// A marimba's bar is cut so that its overtones are near 4 and 10 times its note.
static void strike_mallet(Tones *tones, HolmBearing seat, Tone note) {
    note.attack = 0.003f;
    note.decay = 2.2f * sqrtf(440 / note.hertz);
    tones_start(tones, seat, note);
    tones_start(tones, seat, (Tone){0.2f * note.gain, 4 * note.hertz, note.wait, 0.002f, .decay = 0.2f * note.decay});
    tones_start(tones, seat,
                (Tone){0.12f * note.gain, 2 * note.hertz, note.wait, 0.001f, .decay = 0.03f, .width = 0.8f});
}

static void strike_bell(Tones *tones, HolmBearing seat, Tone note) {
    tones_start(tones, seat,
                (Tone){0.7f * note.gain, note.hertz, note.wait, 0.005f, .decay = 3.6f, .trill = 4.2f, .tremolo = 0.2f});
    tones_start(tones, seat, (Tone){0.14f * note.gain, 2.003f * note.hertz, note.wait, 0.004f, .decay = 1.8f});
    tones_start(tones, seat, (Tone){0.04f * note.gain, 3.01f * note.hertz, note.wait, 0.003f, .decay = 0.7f});
}

static void blow_flute(Tones *tones, HolmBearing seat, Tone note, float seconds) {
    Tone pipe = {0.56f * note.gain,
                 note.hertz,
                 note.wait,
                 0.07f,
                 0.85f * seconds - 0.07f,
                 0.45f,
                 .second = 0.16f,
                 .third = 0.06f,
                 .trill = 4.8f,
                 .tremolo = 0.18f,
                 .vibrato = 0.004f};
    tones_start(tones, seat, pipe);
    tones_start(tones, seat,
                (Tone){0.016f * note.gain, 2 * note.hertz, note.wait, 0.03f, .decay = seconds + 0.2f, .width = 0.3f});
}

// Two voices a little out of tune, one to each side. They are unequal, so that in mono they never quite cancel.
static void bow_pad(Tones *tones, HolmBearing seat, Tone note, float seconds) {
    Tone voice = {
        0.2f * note.gain, note.hertz / pad_detuning, note.wait, 0.3f * seconds, 0.62f * seconds, 2.2f, .second = 0.3f,
        .third = 0.12f};
    float side = between(&tones->random, -1, 1) < 0 ? -1.0f : 1.0f;
    tones_start(tones, aside(seat, 0.5f * side), voice);
    voice.hertz = note.hertz * pad_detuning;
    voice.gain *= 0.55f;
    tones_start(tones, aside(seat, -0.9f * side), voice);
}

static void sound_note(Players *players, const Note *note, float tick_seconds, float rate) {
    Tones *tones = &players->tones;
    HolmBearing seat = seats[note->role];
    float seconds = tick_seconds * (float)note->length;
    Tone tone = {.gain = 0.13f * note->strength, .hertz = hertz_of((float)note->midi)};
    // The ear is keener higher up.
    tone.gain *= holm_min(sqrtf(700 / tone.hertz), 1) * between(&tones->random, 0.9f, 1.05f);
    tone.wait = between(&tones->random, 0, latest);
    switch (note->instrument) {
    case MALLET: strike_mallet(tones, seat, tone); break;
    case BELL: strike_bell(tones, seat, tone); break;
    case FLUTE: blow_flute(tones, seat, tone, seconds); break;
    case PAD: bow_pad(tones, seat, tone, seconds); break;
    case STRING: strings_pluck(players->strings, tone.hertz, 1.5f * tone.gain, seconds + 0.5f, seat, rate); break;
    case LOW:
        // Its harmonics carry it on a small speaker.
        tones_start(tones, seat,
                    (Tone){0.4f * tone.gain, tone.hertz, 0, 0.02f, 0.1f * seconds, 2.4f * seconds, .second = 0.45f,
                           .third = 0.15f});
        break;
    }
}

static void begin_bar(Players *players, HolmTheme theme) {
    if (score_begins_phrase(players->next_bar)) players->air = theme;
    theme.dawn = players->air.dawn;
    theme.dusk = players->air.dusk;
    theme.night = players->air.night;
    theme.rain = players->air.rain;
    score_bar(&theme, players->next_bar++, &players->bar);
    players->next_tick = 0;
}

void players_play(Players *players, const HolmTheme *theme, bool is_heard, float rate, Bus *bus) {
    const Bar *bar = &players->bar;
    if (players->wait <= 0) {
        if (players->next_tick >= bar->length) begin_bar(players, *theme);
        for (const Note *note = bar->notes; is_heard && note < bar->notes + bar->count; note++)
            if (note->at == players->next_tick) sound_note(players, note, 30 / (theme->tempo * bar->pace), rate);
        players->next_tick++;
        players->wait++;
    }
    players->wait -= theme->tempo * bar->pace / 30 * BLOCK / rate;
    tones_play(&players->tones, rate, bus);
    strings_play(players->strings, rate, bus);
}
