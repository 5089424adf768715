// The composer. Any bar follows from the theme and its number alone.
//
// A verse is two bars of opening; a question, its answer, a bridge and the answer again, of four bars each; and two
// bars of rest. The question and the answer return in every verse, with other ornaments and on other instruments.
#ifndef SOUND_SCORE_H
#define SOUND_SCORE_H

#include "holm/heard.h"
#include "holm/random.h"

enum { PHRASE_BARS = 4, OPENING_BARS = 2, VERSE_BARS = 20, MOST_NOTES = 24, MOST_PHRASE_NOTES = 32 };

typedef enum Role { MELODY, FIGURE, CHORD, BASS } Role;
typedef enum Instrument { MALLET, STRING, FLUTE, BELL, PAD, LOW } Instrument; // The first three as HolmLead.

// Times are in half beats.
typedef struct Note {
    Role role;
    Instrument instrument;
    int at, length, midi;
    float strength;
} Note;

typedef struct Bar {
    Note notes[MOST_NOTES];
    int count, length;
    int root;   // The degree of its chord, from 0.
    float pace; // Against the theme's tempo.
    bool is_minor;
} Bar;

void score_bar(const HolmTheme *theme, uint32_t number, Bar *bar);

// Whether the hour and the weather may change the music here.
bool score_begins_phrase(uint32_t number);

// ---- For score.c, from melody.c

typedef enum PhraseType { QUESTION, ANSWER, BRIDGE } PhraseType;

typedef struct Phrase {
    PhraseType type;
    uint32_t seed;      // Phrases that share it share a motif.
    uint32_t variation; // 0 is plain.
    int beats, bustle;  // The second is 0 for long notes or 1 for running ones.
    const int *scale;
    int roots[PHRASE_BARS];

    struct {
        int bar, at, length, degree;
    } notes[MOST_PHRASE_NOTES];
    int count;
} Phrase;

// Fills in the notes.
void melody_write(Phrase *phrase);

// A degree may be up to two octaves below the keynote.
static inline int semitones_of(const int scale[7], int degree) {
    return scale[(degree + 14) % 7] + 12 * ((degree + 14) / 7 - 2);
}

static inline bool is_in_chord(int degree, int root) {
    int above = (degree - root + 14) % 7;
    return above == 0 || above == 2 || above == 4;
}

#endif
