// Form, harmony and arrangement.
#include "sound/score.h"

// Chords are degrees of the scale, and never its diminished one.
typedef struct Feeling {
    int scale[7];
    int seconds[3], thirds[2], dominant; // A question's chords after the keynote's.
    int bridges[3][3];                   // Each then goes to the dominant.
    int bustle;
    HolmFeeling in_rain;
} Feeling;

static const Feeling feelings[HOLM_FEELING_COUNT] = {
    [HOLM_CALM] = {{0, 2, 4, 5, 7, 9, 11}, {5, 3, 2}, {3, 1}, 4, {{3, 0, 1}, {5, 2, 3}, {3, 5, 1}}, 0, HOLM_WISTFUL},
    [HOLM_BRIGHT] = {{0, 2, 4, 5, 7, 9, 11}, {3, 5, 1}, {3, 1}, 4, {{3, 0, 3}, {5, 3, 0}, {3, 2, 1}}, 1, HOLM_WISTFUL},
    [HOLM_DREAMY] = {{0, 2, 4, 6, 7, 9, 11}, {4, 5, 2}, {5, 0}, 1, {{5, 4, 0}, {2, 5, 4}, {4, 2, 5}}, 0, HOLM_WISTFUL},
    [HOLM_BREEZY] = {{0, 2, 4, 5, 7, 9, 10}, {3, 4, 5}, {3, 1}, 6, {{3, 0, 1}, {5, 4, 3}, {3, 5, 4}}, 1, HOLM_WISTFUL},
    [HOLM_WISTFUL] = {{0, 2, 3, 5, 7, 9, 10}, {3, 2, 4}, {2, 3}, 6, {{2, 3, 0}, {2, 6, 3}, {3, 4, 2}}, 0, HOLM_SOLEMN},
    [HOLM_SOLEMN] = {{0, 2, 3, 5, 7, 8, 10}, {5, 2, 3}, {3, 5}, 6, {{5, 2, 3}, {3, 0, 5}, {2, 3, 5}}, 0, HOLM_SOLEMN},
};

// Broken chords, by beats and from the sparest to the fullest. A digit counts up the chord's notes.
static const char *const figures[2][5] = {{"0...2.", "0.1.2.", "0.21.2", "012.3.", "012321"},
                                          {"0...2...", "0.1.2.1.", "0..2..1.", "012.3.2.", "0123.21."}};

// The lowest MIDI note of each. Chords keep within an octave of theirs, so their voices move as little as they can.
enum { BASS_FLOOR = 38, FIGURE_FLOOR = 50, CHORD_FLOOR = 54, KEYNOTE_FLOOR = 64 };

typedef struct Setting {
    const HolmTheme *theme;
    const Feeling *feeling;
    uint32_t seed, verse;
    int section, bar; // The opening is section -1, and the rest section 4.
    bool is_night, is_wet;
} Setting;

static int choose(const Setting *setting, uint32_t what, int count) {
    return (int)(holm_hash(setting->seed, 100 + what) % (uint32_t)count);
}

static void add(Bar *bar, Note note) {
    if (bar->count < MOST_NOTES) bar->notes[bar->count++] = note;
}

static int midi_from(const Setting *setting, int degree, int floor) {
    return floor + (setting->theme->key + semitones_of(setting->feeling->scale, degree) + 120 - floor) % 12;
}

static Phrase plan_phrase(const Setting *setting) {
    const Feeling *feeling = setting->feeling;
    int second = feeling->seconds[choose(setting, 0, 3)], third = choose(setting, 1, 2);
    third = feeling->thirds[feeling->thirds[third] == second ? !third : third];
    Phrase phrase = {.type = QUESTION,
                     .seed = setting->seed,
                     .beats = setting->theme->beats,
                     .bustle = feeling->bustle,
                     .scale = feeling->scale,
                     .roots = {0, second, third, feeling->dominant}};
    if (setting->verse || setting->section == 3)
        phrase.variation = holm_hash(setting->verse, (uint32_t)setting->section) | 1;
    if (setting->section == 2) {
        const int *bridge = feeling->bridges[((uint32_t)choose(setting, 2, 3) + setting->verse) % 3];
        phrase.type = BRIDGE;
        phrase.seed = holm_hash(setting->seed, 200 + setting->verse % 3);
        for (int i = 0; i < 3; i++) phrase.roots[i] = bridge[i];
    } else if (setting->section == 1 || setting->section == 3) {
        phrase.type = ANSWER;
        phrase.roots[2] = feeling->dominant;
        phrase.roots[3] = 0;
    }
    return phrase;
}

// Night strips the tune to its bones, and gives it to a bell.
static void add_melody(const Setting *setting, Phrase *phrase, Bar *bar) {
    const HolmTheme *theme = setting->theme;
    bool is_lent = (setting->section == 2) != (setting->verse % 3 == 2);
    Instrument instrument = (Instrument)((theme->lead + (is_lent ? 2 : 0)) % HOLM_LEAD_COUNT);
    if (setting->is_night) instrument = is_lent ? FLUTE : BELL;
    melody_write(phrase);
    for (int i = 0; i < phrase->count; i++) {
        int at = phrase->notes[i].at, degree = phrase->notes[i].degree;
        if (phrase->notes[i].bar != setting->bar) continue;
        if (setting->is_night && (at % 2 || !is_in_chord(degree, bar->root))) {
            bar->notes[bar->count - 1].length += phrase->notes[i].length;
            continue;
        }
        float strength = (at == 0 ? 1 : at % 2 ? 0.75f : 0.87f) * (setting->bar == 3 ? 0.85f : 1);
        int midi = midi_from(setting, 0, KEYNOTE_FLOOR) + semitones_of(phrase->scale, degree);
        add(bar, (Note){MELODY, instrument, at, phrase->notes[i].length, midi, strength});
    }
}

static void add_figure(const Setting *setting, Bar *bar, bool is_closing) {
    const HolmTheme *theme = setting->theme;
    int fullness = 1 + 2 * setting->feeling->bustle + (choose(setting, 3, 2) + (setting->section == 2)) % 2;
    if (theme->dusk > 0.5f) fullness = 1;
    if (setting->is_night) fullness = 0;
    if (setting->is_wet) fullness = 2;
    int midis[4], degree = bar->root - 14;
    int keynote = midi_from(setting, 0, FIGURE_FLOOR), floor = FIGURE_FLOOR + (theme->dawn > 0.5f ? 7 : 0);
    for (int found = 0; found < 4; degree++) {
        midis[found] = keynote + semitones_of(setting->feeling->scale, degree);
        found += midis[found] >= floor && is_in_chord(degree, bar->root);
    }
    Instrument instrument = theme->lead == HOLM_LEAD_STRING ? MALLET : STRING;
    const char *figure = is_closing ? "0123...." : figures[theme->beats - 3][fullness];
    for (int at = 0; at < bar->length; at++)
        if (figure[at] != '.')
            add(bar, (Note){FIGURE, instrument, at, bar->length - at, midis[figure[at] - '0'], at % 2 ? 0.38f : 0.48f});
}

static void add_harmony(const Setting *setting, Bar *bar, bool is_closing) {
    const HolmTheme *theme = setting->theme;
    float warmth = 0.6f + 0.25f * theme->dusk + 0.15f * theme->night + 0.3f * theme->rain;
    for (int i = 0; i < 3; i++)
        add(bar, (Note){CHORD, PAD, 0, bar->length, midi_from(setting, bar->root + 2 * i, CHORD_FLOOR), warmth});
    bool walks =
        !is_closing && !setting->is_night && !setting->is_wet && (setting->feeling->bustle || setting->bar % 2);
    add(bar, (Note){BASS, LOW, 0, walks ? 4 : bar->length, midi_from(setting, bar->root, BASS_FLOOR), 1});
    if (walks) add(bar, (Note){BASS, LOW, 4, bar->length - 4, midi_from(setting, bar->root + 4, BASS_FLOOR), 0.7f});
}

bool score_begins_phrase(uint32_t number) {
    return number % VERSE_BARS == 0 || number % PHRASE_BARS == OPENING_BARS;
}

void score_bar(const HolmTheme *theme, uint32_t number, Bar *bar) {
    int place = (int)(number % VERSE_BARS) + PHRASE_BARS - OPENING_BARS;
    Setting setting = {.theme = theme,
                       .feeling = &feelings[theme->feeling],
                       .verse = number / VERSE_BARS,
                       .section = place / PHRASE_BARS - 1,
                       .bar = place % PHRASE_BARS,
                       .is_night = theme->night > 0.5f,
                       .is_wet = theme->rain > 0.5f};
    // Every fourth verse has a second subject, so that the first is fresh when it returns.
    setting.seed = holm_hash(theme->seed, (uint32_t)theme->feeling + (setting.verse % 4 == 3 ? 16 : 0));
    if (setting.is_wet) setting.feeling = &feelings[setting.feeling->in_rain];
    Phrase phrase = plan_phrase(&setting);
    *bar = (Bar){.length = 2 * theme->beats,
                 .root = phrase.roots[setting.bar],
                 .is_minor = setting.feeling->scale[2] == 3,
                 .pace = 1 - 0.06f * theme->dusk - 0.16f * theme->night - 0.1f * theme->rain};
    if (setting.section == 3 && setting.bar >= 2) bar->pace *= setting.bar == 2 ? 0.95f : 0.88f;
    if (setting.section == 4) return;
    if (setting.section < 0)
        bar->root = setting.bar == OPENING_BARS ? 0 : setting.feeling->dominant;
    else
        add_melody(&setting, &phrase, bar);
    bool is_closing = phrase.type == ANSWER && setting.bar == 3;
    add_figure(&setting, bar, is_closing);
    add_harmony(&setting, bar, is_closing);
}
