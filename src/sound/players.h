// Plays the score: keeps the beat, and sounds each note on its instrument.
#ifndef SOUND_PLAYERS_H
#define SOUND_PLAYERS_H

#include "sound/score.h"
#include "sound/tones.h"

enum { MOST_STRINGS = 16, STRING_SIZE = 2688 };

// A low-pass filter and an all-pass one, and their last outputs.
typedef struct Bridge {
    float taken, dulling, tuning;
    float dulled, out;
} Bridge;

// Karplus and Strong's: a loop of delay that loses a little of its brightness each time round.
typedef struct String {
    float loop[STRING_SIZE];
    int length, at;
    Bridge bridge;
    float age, rings_for, strength, gain; // It is free when `strength` is 0.
    HolmBearing bearing;
} String;

typedef struct Players {
    HolmTheme air; // The hour and the weather as this phrase began.
    Bar bar;
    uint32_t next_bar;
    int next_tick; // In half beats,
    float wait;    // as is this.
    Tones tones;
    String strings[MOST_STRINGS];
} Players;

// If they are not heard they only count their bars.
void players_play(Players *players, const HolmTheme *theme, bool is_heard, float rate, Bus *bus);

// In strings.c.
void strings_pluck(String strings[MOST_STRINGS], float hertz, float strength, float seconds, HolmBearing bearing,
                   float rate);
void strings_play(String strings[MOST_STRINGS], float rate, Bus *bus);

#endif
