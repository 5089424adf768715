// The mix and the music's dials, and the sounds that belong to no one part: the wind, and whatever lives in leaves and
// grass. Leaves are found from the foliage itself, so any part's rustle and hold birds without asking.
#include "holm_kind.h"

enum { THICKETS_A_SIDE = 8, THICKETS = THICKETS_A_SIDE * THICKETS_A_SIDE };

typedef struct Sound {
    float volume, music, ambience, effects, reverb, tempo, wind, water, birds, crickets, frogs;
    int key, mood, lead, beats, tune;
    HolmThicket thickets[THICKETS];
} Sound;

static const char *const keys[] = {"C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B", NULL};
static const char *const moods[] = {"calm", "bright", "dreamy", "breezy", "wistful", "solemn", NULL};
static const char *const leads[] = {"mallet", "string", "flute", NULL};

#define LOUDNESS(field, doc) HOLM_DIAL_NUMBER(Sound, field, doc, .value = 1, .max = 2)

static const HolmDial dials[] = {
    LOUDNESS(volume, "How loud everything is; 0 is silent."),
    LOUDNESS(music, "How loud the music is."),
    LOUDNESS(ambience, "How loud wind, water, weather and creatures are."),
    LOUDNESS(effects, "How loud steps, splashes and knocks are."),
    LOUDNESS(reverb, "How much it all echoes."),
    HOLM_DIAL_CHOICE(Sound, key, "The music's keynote.", .choices = keys, .value = 2),
    HOLM_DIAL_CHOICE(Sound, mood, "Its scale, chords and gait. The last two are minor.", .choices = moods),
    HOLM_DIAL_CHOICE(Sound, lead, "What plays the melody.", .choices = leads),
    HOLM_DIAL_NUMBER(Sound, tempo, "Beats a minute. Night and rain slow it.", .value = 76, .min = 40, .max = 140),
    HOLM_DIAL_INTEGER(Sound, beats, "Beats in a bar.", .value = 4, .min = 3, .max = 4),
    HOLM_DIAL_INTEGER(Sound, tune, "Another number is another tune for the same seed.", .max = 99),
    LOUDNESS(wind, "How loud wind and leaves are."),
    LOUDNESS(water, "How loud surf and lapping are."),
    LOUDNESS(birds, "How loud birdsong is, by day, where there are trees."),
    LOUDNESS(crickets, "How loud crickets are, by night."),
    LOUDNESS(frogs, "How loud frogs are, by night, where there is still water."),
};

static const float thicket_reach = 80, thicket_radius = 4;
static const float full_thicket = 90; // Square metres of puffs: about one tree's.
static const float ear_span = 6;      // The wind is felt this far to each side, so that a gust is heard to cross.

static void grow(void *self, HolmWorld *world) {
    Sound *sound = self;
    for (int i = 0; i < THICKETS; i++) sound->thickets[i] = (HolmThicket){0};
    holm_find_thickets(world, sound->thickets, THICKETS_A_SIDE, thicket_reach);
}

// Without the slow lean's noise, which is too fine to hear.
static float blowing_at(HolmWorld *world, vec3s at) {
    return holm_wind(world)->strength * (0.22f + 0.78f * holm_gust_at(world, holm_xz(at)));
}

static void sound_air(const Sound *sound, HolmWorld *world) {
    vec3s ears = holm_ears(world), downwind = holm_v3(holm_wind(world)->direction.x, 0, holm_wind(world)->direction.y);
    for (int side = -1; side <= 1; side++) {
        vec3s at = holm_along(ears, downwind, ear_span * (float)side);
        holm_sound_level(world, HOLM_VOICE_WIND, at, ear_span / 2, 0.6f * blowing_at(world, at));
    }
    for (const HolmThicket *thicket = sound->thickets; thicket < sound->thickets + THICKETS; thicket++) {
        if (thicket->area == 0) continue;
        float size = sqrtf(thicket->area / (thicket->area + full_thicket));
        holm_sound_level(world, HOLM_VOICE_LEAVES, thicket->at, thicket_radius, size * blowing_at(world, thicket->at));
        holm_sound_level(world, HOLM_VOICE_BIRDS, thicket->at, thicket_radius, size * size);
        holm_sound_level(world, HOLM_VOICE_CRICKETS, thicket->at, thicket_radius, 0.5f * size);
    }
    vec3s ground = holm_on_ground(world, holm_xz(ears));
    holm_sound_level(world, HOLM_VOICE_CRICKETS, ground, thicket_radius,
                     0.6f * holm_smooth(0, 2, holm_margins_at(world, holm_xz(ears)).to_sand));
}

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    const Sound *sound = self;
    const float *hour = holm_clock(world)->moods, rain = holm_clamp(holm_weather(world)->rain, 0, 1);
    *holm_sound_theme(world) = (HolmTheme){.seed = holm_hash(holm_seed(world), (uint32_t)sound->tune),
                                           .key = sound->key,
                                           .feeling = sound->mood,
                                           .lead = sound->lead,
                                           .beats = sound->beats,
                                           .tempo = sound->tempo,
                                           .dawn = hour[HOLM_DAWN],
                                           .dusk = hour[HOLM_DUSK],
                                           .night = hour[HOLM_NIGHT],
                                           .rain = rain};
    HolmMix *mix = holm_sound_mix(world);
    *mix = (HolmMix){sound->volume, sound->music, sound->ambience, sound->effects, sound->reverb, {0}};
    float *voices = mix->voices, dry = 1 - 0.9f * rain, dark = holm_smooth(0.2f, 0.9f, hour[HOLM_NIGHT]);
    for (int i = 0; i < HOLM_VOICE_COUNT; i++) voices[i] = 1;
    voices[HOLM_VOICE_WIND] = voices[HOLM_VOICE_LEAVES] = voices[HOLM_VOICE_FRONDS] = sound->wind;
    voices[HOLM_VOICE_SURF] = voices[HOLM_VOICE_LAP] = sound->water;
    voices[HOLM_VOICE_BIRDS] = sound->birds * dry * (1 - dark) * (1 + 0.4f * hour[HOLM_DAWN] - 0.4f * hour[HOLM_DUSK]);
    voices[HOLM_VOICE_CRICKETS] = sound->crickets * dry * dark;
    voices[HOLM_VOICE_STILL_WATER] = sound->frogs * dark;
    sound_air(sound, world);
}

const HolmKind sound_kind = {
    .name = "sound",
    .doc = "The world's music, and how loud each of its sounds is.",
    HOLM_KIND_STATE(Sound, dials),
    .stage = HOLM_STAGE_CREATURES,
    .always = true,
    .grow = grow,
    .step = step,
};
