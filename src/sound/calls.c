// Birds, crickets, frogs and gulls. Each singer keeps its own pitch, side and song, and sings in bouts.
#include "sound/nature.h"

// `self` is the singer's seed, and `pitch` a ratio.
typedef void Song(Tones *tones, HolmBearing bearing, uint32_t self, float pitch);

// A few fluted notes. It has four songs, each of which it repeats exactly.
static void warble(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    HolmRandom song = {holm_hash(self, (uint32_t)between(&tones->random, 0, 4))};
    Tone note = {.attack = 0.015f, .decay = 0.07f, .second = 0.05f, .trill = 42};
    for (int left = (int)between(&song, 4, 9); left > 0; left--) {
        note.gain = between(&song, 0.025f, 0.045f);
        note.hertz = pitch * between(&song, 1750, left > 2 ? 2600 : 3400);
        note.hold = between(&song, 0.02f, left > 2 ? 0.16f : 0.06f);
        note.glide = between(&song, -0.3f, 0.3f);
        note.arch = between(&song, -0.1f, 0.16f);
        note.vibrato = holm_max(between(&song, -0.1f, 0.06f), 0);
        tones_start(tones, bearing, note);
        note.wait += note.hold + between(&song, 0.06f, 0.11f);
    }
}

static void seesaw(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    float beat = holm_mix(0.3f, 0.4f, holm_chance(self, 3));
    for (int i = (int)between(&tones->random, 2, 5); i >= 0; i--) {
        Tone high = {0.022f, 3700 * pitch, (float)i * beat, 0.01f, 0.04f, 0.05f, .glide = -0.12f, .arch = 0.08f};
        tones_start(tones, bearing, high);
        tones_start(tones, bearing,
                    (Tone){0.026f, 2750 * pitch, high.wait + 0.13f, 0.015f, 0.08f, 0.07f, .glide = -0.04f});
    }
}

// A run of chirps that quickens as it falls, and a flourish.
static void cascade(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    int count = 8 + (int)(holm_hash(self, 3) % 4);
    Tone chirp = {.attack = 0.008f, .hold = 0.02f, .decay = 0.04f, .glide = -0.35f};
    for (int i = 0; i < count; i++) {
        float along = (float)i / (float)count;
        chirp.gain = holm_mix(0.012f, 0.03f, along);
        chirp.hertz = pitch * holm_mix(4200, 3000, along);
        tones_start(tones, bearing, chirp);
        chirp.wait += holm_mix(0.12f, 0.075f, along);
    }
    tones_start(tones, bearing, (Tone){0.03f, 2700 * pitch, chirp.wait, 0.02f, 0.1f, 0.08f, -0.2f, .arch = 0.4f});
}

static void coo(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    static const float waits[] = {0, 0.3f, 0.95f, 1.4f}, holds[] = {0.06f, 0.3f, 0.12f, 0.12f};
    for (uint32_t i = 0; i < 3 + self % 2; i++)
        tones_start(tones, bearing,
                    (Tone){0.016f, 450 * pitch, waits[i], 0.06f, holds[i], 0.2f, -0.06f, 0.1f, .second = 0.12f});
}

static void chirr(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    float trill = holm_mix(26, 34, holm_chance(self, 3)), pulses = (float)(3 + self % 2);
    tones_start(
        tones, bearing,
        (Tone){0.014f, 4000 * pitch, 0, 0.02f, pulses / trill - 0.025f, 0.02f, -0.02f, .trill = trill, .tremolo = 1});
}

// Two rattles, the second higher, each in a throat and a mouth.
static void croak(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    float trill = holm_mix(38, 62, holm_chance(self, 3));
    for (int i = 0; i < 2; i++) {
        Tone rattle = {0.04f,
                       (i ? 400.0f : 340.0f) * pitch,
                       0.2f * (float)i,
                       0.03f,
                       i ? 0.05f : 0.09f,
                       0.07f,
                       0.2f,
                       .second = 0.7f,
                       .third = 0.45f,
                       .trill = trill,
                       .tremolo = 1};
        tones_start(tones, bearing, rattle);
        rattle.hertz *= 4.3f, rattle.gain *= 0.3f, rattle.second = rattle.third = 0;
        tones_start(tones, bearing, rattle);
    }
}

static void peep(Tones *tones, HolmBearing bearing, uint32_t self, float pitch) {
    (void)self;
    tones_start(tones, bearing, (Tone){0.016f, 1900 * pitch, 0, 0.04f, 0.05f, 0.06f, .glide = 0.2f});
}

static const struct {
    HolmVoice voice;
    Song *song;
    float pan;
    float every, rest; // Seconds between calls, and between bouts.
    int bout;
} singers[SINGER_COUNT] = {
    {HOLM_VOICE_BIRDS, warble, -0.5f, 4.5f, 9, 4},     {HOLM_VOICE_BIRDS, warble, 0.7f, 5.5f, 18, 3},
    {HOLM_VOICE_BIRDS, seesaw, 0.4f, 5, 20, 3},        {HOLM_VOICE_BIRDS, cascade, -0.8f, 7, 16, 3},
    {HOLM_VOICE_BIRDS, coo, 0.1f, 3, 45, 3},           {HOLM_VOICE_CRICKETS, chirr, -0.8f, 0.52f, 4, 24},
    {HOLM_VOICE_CRICKETS, chirr, 0.7f, 0.61f, 5, 18},  {HOLM_VOICE_CRICKETS, chirr, 0.1f, 0.43f, 9, 14},
    {HOLM_VOICE_CRICKETS, chirr, -0.3f, 0.9f, 8, 10},  {HOLM_VOICE_STILL_WATER, croak, -0.4f, 1.3f, 6, 5},
    {HOLM_VOICE_STILL_WATER, croak, 0.4f, 1.7f, 8, 4}, {HOLM_VOICE_STILL_WATER, croak, 0, 0.9f, 13, 5},
    {HOLM_VOICE_STILL_WATER, peep, 0.2f, 1.1f, 11, 7},
};

void calls_run(Nature *nature, uint32_t seed, float rate) {
    HolmRandom *random = &nature->tones.random;
    for (uint32_t i = 0; i < SINGER_COUNT; i++) {
        Singer *singer = &nature->singers[i];
        HolmBearing bearing = nature->levels[singers[i].voice];
        float gain = nature->gains[singers[i].voice];
        if (gain == 0 || loudness_of(bearing) == 0) singer->rests_for = 0;
        // Each waits its turn as it wakes, so that they do not all begin at once.
        if (singer->rests_for == 0) singer->rests_for = singers[i].rest * between(random, 0.05f, 0.5f);
        if ((singer->rests_for -= BLOCK / rate) > 0) continue;
        if (singer->calls_left-- == 0) singer->calls_left = (int)((float)singers[i].bout * between(random, 0.4f, 1));
        singer->rests_for = singer->calls_left ? singers[i].every * between(random, 0.93f, 1.07f)
                                               : singers[i].rest * between(random, 0.5f, 1.5f);
        uint32_t self = holm_hash(seed, i);
        gain *= holm_mix(1.2f, 1.9f, holm_chance(self, 0)) * between(random, 0.8f, 1);
        bearing = (HolmBearing){bearing.left * gain, bearing.right * gain, holm_max(bearing.far, 0.3f)};
        singers[i].song(&nature->tones, aside(bearing, singers[i].pan), self,
                        holm_mix(0.88f, 1.1f, holm_chance(self, 1)));
    }
}

void calls_bird(Tones *tones, HolmBearing bearing, float wait, float pitch) {
    Tone chirp = {0.07f, 2600 * pitch, wait, 0.01f, 0.04f, 0.06f, .arch = 0.2f, .second = 0.05f};
    for (int i = (int)between(&tones->random, 2, 4); i > 0; i--) {
        chirp.glide = between(&tones->random, -0.3f, 0.4f);
        tones_start(tones, bearing, chirp);
        chirp.wait += between(&tones->random, 0.1f, 0.15f);
    }
}

// One long, falling cry, and then some short ones.
void calls_gull(Tones *tones, HolmBearing bearing, float wait, float pitch) {
    Tone cry = {0.09f, 960 * pitch, wait, 0.05f, 0.28f, 0.22f, -0.3f, 0.2f, 0.8f, 0.4f, 58, 0.25f, .vibrato = 0.012f};
    for (int i = (int)between(&tones->random, 1, 6); i > 0; i--) {
        tones_start(tones, bearing, cry);
        cry.wait += cry.hold + between(&tones->random, 0.18f, 0.23f);
        cry.hold = 0.08f, cry.attack = 0.025f, cry.decay = 0.13f;
        cry.gain *= 0.85f, cry.hertz *= 0.98f;
    }
}
