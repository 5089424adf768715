// Air, water and fire. Each is a few layers of noise, apart for each ear, with drops or sparks sprinkled over them.
#include "sound/nature.h"

typedef struct Bed {
    HolmVoice voice;
    float gain;
    float low, high, width; // Its centre in hertz, at the faintest and at a level of 1.
    float swell;            // 0 to 1: how far it waits for a high level.
    float lag;              // Seconds that it takes to die down.
    float rough, pace;      // How deeply it flutters, and how many times a second.
} Bed;

static const Bed beds[LAYER_COUNT] = {
    {HOLM_VOICE_WIND, 0.075f, 170, 520, 1.1f, 0.2f, 0.3f, 0.3f, 1.3f},
    {HOLM_VOICE_WIND, 0.022f, 480, 1000, 0.13f, 0.9f, 0.6f, 0.6f, 0.7f},
    {HOLM_VOICE_LEAVES, 0.045f, 1500, 2700, 0.9f, 0.5f, 0.5f, 0.45f, 17},
    {HOLM_VOICE_FRONDS, 0.05f, 1200, 2300, 0.7f, 0.3f, 0.1f, 0.85f, 31},
    {HOLM_VOICE_SURF, 0.04f, 130, 260, 1.2f, 0.1f, 0.3f, 0.25f, 2},
    {HOLM_VOICE_SURF, 0.05f, 380, 950, 1.3f, 0.8f, 0.2f, 0.25f, 5},
    {HOLM_VOICE_SURF, 0.016f, 1700, 2700, 0.9f, 0.9f, 1.3f, 0.35f, 41}, // The foam, which outlasts its wave.
    {HOLM_VOICE_LAP, 0.018f, 380, 560, 0.6f, 0, 0.2f, 0.95f, 2.3f},
    {HOLM_VOICE_RAIN_ON_GRASS, 0.034f, 1500, 2100, 1.3f, 0, 0.2f, 0.3f, 90},
    {HOLM_VOICE_RAIN_ON_GRASS, 0.025f, 300, 420, 1.3f, 1, 0.2f, 0.2f, 1},
    {HOLM_VOICE_RAIN_ON_WATER, 0.02f, 2400, 3000, 0.8f, 0, 0.2f, 0.4f, 120},
    {HOLM_VOICE_CRACKLE, 0.03f, 130, 220, 1, 0, 0.2f, 0.6f, 7},
    {HOLM_VOICE_HISS, 0.03f, 2800, 3500, 0.6f, 0, 0.1f, 0.3f, 23},
    {HOLM_VOICE_CRICKETS, 0.004f, 3000, 3000, 0.03f, 0, 0.2f, 0.6f, 37}, // Those too far off to tell apart.
};

// Each drop is `tone` with its pitch up to `spread` octaves either way. Most are faint.
static const struct {
    HolmVoice voice;
    float rate, spread;
    Tone tone;
} sprinkles[] = {
    {HOLM_VOICE_LAP, 6, 0.7f, {0.1f, 520, .attack = 0.012f, .decay = 0.16f, .glide = 0.5f}},
    {HOLM_VOICE_RAIN_ON_GRASS, 70, 0.8f, {0.06f, 1400, .attack = 0.001f, .decay = 0.025f, .width = 0.5f}},
    {HOLM_VOICE_RAIN_ON_WATER, 45, 0.8f, {0.06f, 1600, .attack = 0.001f, .decay = 0.05f, .glide = 0.45f}},
    {HOLM_VOICE_CRACKLE, 24, 0.8f, {0.2f, 1900, .attack = 0.001f, .decay = 0.014f, .width = 0.6f}},
    {HOLM_VOICE_CRACKLE, 2, 0.6f, {0.24f, 700, .attack = 0.001f, .decay = 0.05f, .width = 0.3f}},
};

static const float rise_seconds = 0.03f;

static void play_layer(Nature *nature, const Bed *bed, Layer *layer, float rate, Bus *bus) {
    HolmBearing heard = nature->levels[bed->voice];
    float level = loudness_of(heard);
    layer->level = follow(layer->level, level, level > layer->level ? rise_seconds : bed->lag, rate);
    float gain = bed->gain * nature->gains[bed->voice] * layer->level * holm_mix(1, layer->level, bed->swell);
    if (gain == 0 && layer->gains[0] == 0 && layer->gains[1] == 0) return;

    layer->rough_phase += bed->pace * BLOCK / rate;
    bool turns = layer->rough_phase >= 1;
    if (turns) layer->rough_phase = between(&nature->tones.random, -0.4f, 0.4f);
    for (int ear = 0; ear < 2; ear++) {
        if (turns) layer->rough_goal[ear] = between(&nature->tones.random, -1, 1);
        float rough = layer->rough[ear] = follow(layer->rough[ear], layer->rough_goal[ear], 0.4f / bed->pace, rate);
        float hertz = holm_mix(bed->low, bed->high, layer->level) * (1 + 0.25f * bed->width * bed->rough * rough);
        // As a level dies its bearing is lost, and the layer lingers in the middle.
        float side = ((ear ? heard.right : heard.left) + 0.01f) / (level + 0.01f);
        float samples[BLOCK], goal = gain * side * (1 + bed->rough * rough);
        hush_fill(&layer->hushes[ear], &nature->tones.noise, hertz * (1 - 0.4f * heard.far), bed->width, rate, samples);
        bus_add(bus, samples, layer->gains[ear], goal, (HolmBearing){(float)!ear, (float)ear, 0});
        layer->gains[ear] = goal;
    }
}

void beds_play(Nature *nature, float rate, Bus *bus) {
    for (int i = 0; i < LAYER_COUNT; i++) play_layer(nature, &beds[i], &nature->layers[i], rate, bus);
    HolmRandom *random = &nature->tones.random;
    for (int i = 0; i < HOLM_COUNT(sprinkles); i++) {
        HolmBearing heard = nature->levels[sprinkles[i].voice];
        float level = loudness_of(heard);
        if (level == 0 || between(random, 0, 1) > sprinkles[i].rate * sqrtf(level) * BLOCK / rate) continue;
        Tone tone = sprinkles[i].tone;
        float size = between(random, 0.3f, 1);
        tone.gain *= size * size * nature->gains[sprinkles[i].voice];
        tone.hertz *= exp2f(sprinkles[i].spread * between(random, -1, 1));
        tones_start(&nature->tones, aside(heard, between(random, -0.6f, 0.6f)), tone);
    }
}
