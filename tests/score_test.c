// The composer, over many seeds and every mood: its notes, before they are sounds.
#include "sound/score.h"
#include "support.h"

enum { QUESTION_AT = OPENING_BARS, ANSWER_AT = QUESTION_AT + 4, BRIDGE_AT = ANSWER_AT + 4, THEMES = 360 };

static HolmTheme theme_of(uint32_t index) {
    return (HolmTheme){.seed = index,
                       .key = (int32_t)(index / 12 % 12),
                       .feeling = (int32_t)(index % HOLM_FEELING_COUNT),
                       .beats = 3 + (int32_t)(index / 6 % 2),
                       .lead = (int32_t)(index / 5 % 3),
                       .tempo = 76};
}

// A role's notes over some bars, as semitones above the keynote.
typedef struct Line {
    int notes[400], count;
    uint32_t digest;
} Line;

static Line line_of(const HolmTheme *theme, Role role, uint32_t first, uint32_t bars) {
    Line line = {0};
    for (uint32_t number = first; number < first + bars; number++) {
        Bar bar;
        score_bar(theme, number, &bar);
        for (const Note *note = bar.notes; note < bar.notes + bar.count; note++) {
            if (note->role != role) continue;
            assert_in_range(note->at + note->length, 1, bar.length);
            line.notes[line.count++] = note->midi - theme->key;
            line.digest = holm_hash(line.digest, (uint32_t)(note->midi * 8 + note->at));
        }
    }
    return line;
}

static void melodies_move_mostly_by_step_and_come_home(void **state) {
    (void)state;
    int moves = 0, steps = 0;
    for (uint32_t index = 0; index < THEMES; index++) {
        HolmTheme theme = theme_of(index);
        for (uint32_t phrase = 0; phrase < 16; phrase++) {
            uint32_t first = phrase / 4 * VERSE_BARS + QUESTION_AT + phrase % 4 * PHRASE_BARS;
            Line line = line_of(&theme, MELODY, first, PHRASE_BARS);
            for (int i = 1; i < line.count; i++, moves++) {
                int leap = abs(line.notes[i] - line.notes[i - 1]);
                assert_true(leap <= 7 && leap != 6);
                steps += leap == 1 || leap == 2;
            }
            // Questions and bridges hang in the air, and answers end on the keynote.
            assert_int_equal(line.notes[line.count - 1] % 12 == 0, phrase % 2);
        }
    }
    assert_between((double)steps / moves, 0.5, 0.9);
}

static void each_downbeat_is_a_triad_over_its_root(void **state) {
    (void)state;
    for (uint32_t index = 0; index < THEMES; index++) {
        HolmTheme theme = theme_of(index);
        theme.rain = (float)(index % 7 == 0), theme.night = (float)(index % 11 == 0);
        for (uint32_t number = 0; number < 3 * VERSE_BARS; number++) {
            Bar bar;
            score_bar(&theme, number, &bar);
            if (number % VERSE_BARS >= VERSE_BARS - 2) {
                assert_int_equal(bar.count, 0);
                continue;
            }
            unsigned intervals = 0, instruments = 0;
            int bass = line_of(&theme, BASS, number, 1).notes[0] + theme.key;
            for (const Note *note = bar.notes; note < bar.notes + bar.count; note++) {
                if (note->at == 0) intervals |= 1u << (note->midi - bass) % 12;
                instruments |= 1u << note->instrument;
            }
            assert_true(intervals == (1 | 1 << 4 | 1 << 7) || intervals == (1 | 1 << 3 | 1 << 7));
            assert_true(__builtin_popcount(instruments) >= 3);
        }
    }
}

static void phrases_return_and_vary(void **state) {
    (void)state;
    int known = 0, varied = 0;
    for (uint32_t index = 0; index < THEMES; index++) {
        HolmTheme theme = theme_of(index);
        uint32_t opening = line_of(&theme, MELODY, QUESTION_AT, 1).digest;
        known += opening == line_of(&theme, MELODY, ANSWER_AT, 1).digest;
        known += opening == line_of(&theme, MELODY, VERSE_BARS + QUESTION_AT, 1).digest;
        varied += line_of(&theme, MELODY, QUESTION_AT, 8).digest !=
                  line_of(&theme, MELODY, VERSE_BARS + QUESTION_AT, 8).digest;
        varied += opening != line_of(&theme, MELODY, BRIDGE_AT, 1).digest;
    }
    assert_between(known / (2.0 * THEMES), 0.8, 1);
    assert_between(varied / (2.0 * THEMES), 0.9, 1);
}

static HolmTheme heard_theme(const char *text) {
    g_autoptr(HolmWorld) world = world_of("%s", text);
    simulate(world, 0.01);
    HolmHeard heard;
    holm_listen(world, &heard);
    return heard.theme;
}

static void the_theme_follows_the_seed_and_the_dials(void **state) {
    (void)state;
    static const char *const texts[] = {"seed: 1",
                                        "seed: 2",
                                        "seed: 3",
                                        "{ seed: 1, sound: { tune: 1 } }",
                                        "{ seed: 1, sound: { mood: bright } }",
                                        "{ seed: 1, sound: { beats: 3 } }",
                                        "{ seed: 1, sound: { key: G } }"};
    uint32_t digests[HOLM_COUNT(texts)];
    for (int i = 0; i < HOLM_COUNT(texts); i++) {
        HolmTheme theme = heard_theme(texts[i]);
        digests[i] = line_of(&theme, MELODY, QUESTION_AT, 8).digest;
        for (int k = 0; k < i; k++) assert_int_not_equal(digests[i], digests[k]);
    }
    HolmTheme again = heard_theme("{ seed: 1, lantern: {} }");
    assert_int_equal(line_of(&again, MELODY, QUESTION_AT, 8).digest, digests[0]);
}

static void night_thins_and_slows_it_and_rain_turns_it_minor(void **state) {
    (void)state;
    HolmTheme day = heard_theme("clock: { hour: 12 }"), night = heard_theme("clock: { hour: 0 }");
    HolmTheme wet = heard_theme("{ clock: { hour: 12 }, weather: { rain: 1 } }");
    Bar bars[3];
    score_bar(&day, QUESTION_AT, &bars[0]);
    score_bar(&night, QUESTION_AT, &bars[1]);
    score_bar(&wet, QUESTION_AT, &bars[2]);
    assert_true(bars[1].pace < 0.9f * bars[0].pace && bars[2].pace < bars[0].pace);
    assert_true(line_of(&night, MELODY, 0, VERSE_BARS).count < line_of(&day, MELODY, 0, VERSE_BARS).count);
    assert_true(!bars[0].is_minor && !bars[1].is_minor && bars[2].is_minor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(melodies_move_mostly_by_step_and_come_home),
        cmocka_unit_test(each_downbeat_is_a_triad_over_its_root),
        cmocka_unit_test(phrases_return_and_vary),
        cmocka_unit_test(the_theme_follows_the_seed_and_the_dials),
        cmocka_unit_test(night_thins_and_slows_it_and_rain_turns_it_minor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
