// What a world sounds like at one moment, as plain data. A world fills it in and a synthesiser plays it, and the two
// may be on different threads. Every field is four bytes wide, so it can also cross to a worklet as it is.
#ifndef HOLM_HEARD_H
#define HOLM_HEARD_H

#include <stdint.h>

// Sounds that go on for as long as a part gives them a level.
typedef enum HolmVoice {
    HOLM_VOICE_WIND,
    HOLM_VOICE_LEAVES,
    HOLM_VOICE_FRONDS, // Drier and coarser than leaves.
    HOLM_VOICE_SURF,   // Give it the rise and fall of each wave.
    HOLM_VOICE_LAP,    // Small water at a bank. It has a rhythm of its own.
    HOLM_VOICE_RAIN_ON_GRASS,
    HOLM_VOICE_RAIN_ON_WATER,
    HOLM_VOICE_CRACKLE, // A fire.
    HOLM_VOICE_HISS,    // Steam.
    // Give these where the creatures live, at any hour. The `sound` part knows when each sings.
    HOLM_VOICE_BIRDS,
    HOLM_VOICE_CRICKETS,
    HOLM_VOICE_STILL_WATER, // Frogs.
    HOLM_VOICE_COUNT,
} HolmVoice;

// Sounds that happen once.
typedef enum HolmSound {
    HOLM_SOUND_PLOP,
    HOLM_SOUND_SPLASH,
    HOLM_SOUND_THUD,
    HOLM_SOUND_TAP, // A crab's foot.
    HOLM_SOUND_STEP_ON_GRASS,
    HOLM_SOUND_STEP_ON_PATH,
    HOLM_SOUND_STEP_IN_WATER,
    HOLM_SOUND_CLINK, // A chain.
    HOLM_SOUND_CHIME, // Bamboo. Its pitch is a degree of the music's five-note scale: 0 is the keynote, 5 its octave.
    HOLM_SOUND_BIRD,  // One short call.
    HOLM_SOUND_GULL,
    HOLM_SOUND_COUNT,
} HolmSound;

// How a sound reaches the ears.
typedef struct HolmBearing {
    float left, right;
    float far; // 0 to 1: how dull and reverberant distance has made it.
} HolmBearing;

typedef struct HolmHeardEvent {
    HolmSound sound;
    HolmBearing bearing; // With its strength.
    float pitch;
    float delay; // Seconds, so that the events of one long frame keep their spacing.
} HolmHeardEvent;

typedef enum HolmFeeling {
    HOLM_CALM,
    HOLM_BRIGHT,
    HOLM_DREAMY,
    HOLM_BREEZY,
    HOLM_WISTFUL,
    HOLM_SOLEMN,
    HOLM_FEELING_COUNT,
} HolmFeeling;

typedef enum HolmLead { HOLM_LEAD_MALLET, HOLM_LEAD_STRING, HOLM_LEAD_FLUTE, HOLM_LEAD_COUNT } HolmLead;

typedef struct HolmTheme {
    uint32_t seed;
    int32_t key;                   // Semitones above C.
    int32_t feeling, lead;         // A HolmFeeling and a HolmLead.
    int32_t beats;                 // In a bar: 3 or 4.
    float tempo;                   // Beats a minute, on a clear day.
    float dawn, dusk, night, rain; // 0 to 1.
} HolmTheme;

// Each is usually 1.
typedef struct HolmMix {
    float volume; // Of everything. At 0 the synthesiser fades out, and then does no work.
    float music, ambience, effects, reverb;
    float voices[HOLM_VOICE_COUNT];
} HolmMix;

enum { HOLM_MOST_HEARD_EVENTS = 16 };

typedef struct HolmHeard {
    HolmMix mix;
    HolmTheme theme;
    HolmBearing levels[HOLM_VOICE_COUNT];
    int32_t event_count;
    HolmHeardEvent events[HOLM_MOST_HEARD_EVENTS];
} HolmHeard;

#endif
