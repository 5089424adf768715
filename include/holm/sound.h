// How a kind makes itself heard. It says what sounds and where; the world works out how that reaches the ears.
// The voices and sounds are listed in holm/heard.h. Nothing here allocates.
#ifndef HOLM_SOUND_H
#define HOLM_SOUND_H

#include "holm.h"
#include "holm/math.h"

// Call these in every `step`, even one of no time: a level lasts one step. 1 is a usual full level, and levels of one
// voice add as unrelated sounds do. Within `radius` of `at` it is at its loudest, and comes from all sides.
void holm_sound_level(HolmWorld *world, HolmVoice voice, vec3s at, float radius, float level);
void holm_sound_around(HolmWorld *world, HolmVoice voice, float level);

// From `step`, `touch`, `called` or `drag`. `strength` is 0 to 1, and `pitch` is in semitones from the usual. No two
// sound quite alike. A paused world makes none.
void holm_sound_event(HolmWorld *world, HolmSound sound, vec3s at, float strength, float pitch);

// Where the visitor listens from.
vec3s holm_ears(const HolmWorld *world);

// The `sound` part writes these.
HolmMix *holm_sound_mix(HolmWorld *world);
HolmTheme *holm_sound_theme(HolmWorld *world);

// Leaves that have been grown so far, gathered by place.
typedef struct HolmThicket {
    vec3s at;
    float area; // Square metres of its puffs, as seen from above.
} HolmThicket;

// Fills a grid of `side` by `side` thickets, which start zeroed, within `reach` of the middle of the world.
void holm_find_thickets(const HolmWorld *world, HolmThicket *thickets, int side, float reach);

#endif
