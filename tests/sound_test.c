// What comes out of the synthesiser, for whole worlds and for each voice alone.
#include "support.h"

#include <cglm/struct.h>
#include <glib/gstdio.h>

enum { RATE = 48000 };

// A kind that sounds a level, and an event a moment after `cue` changes, once a new synthesiser has faded in.
typedef struct Box {
    vec3s at;
    int voice, sound, cue, sounded;
    float level, pitch, waited;
} Box;

static const HolmDial box_dials[] = {
    HOLM_DIAL_POINT(Box, at, "Where it is, from the ears."),
    HOLM_DIAL_INTEGER(Box, voice, "A HolmVoice.", .max = 99),
    HOLM_DIAL_NUMBER(Box, level, "Of that voice.", .max = 1000),
    HOLM_DIAL_INTEGER(Box, sound, "A HolmSound.", .max = 99),
    HOLM_DIAL_NUMBER(Box, pitch, "Of that sound.", .min = -99, .max = 99),
    HOLM_DIAL_INTEGER(Box, cue, "Sounds it.", .max = 99),
};

static void step_box(void *self, HolmWorld *world, float dt) {
    Box *box = self;
    vec3s at = glms_vec3_add(holm_ears(world), box->at);
    holm_sound_level(world, (HolmVoice)box->voice, at, 0, box->level);
    if (box->sounded == box->cue || (box->waited += dt) < 0.25f) return;
    holm_sound_event(world, (HolmSound)box->sound, at, 1, box->pitch);
    box->sounded = box->cue, box->waited = 0;
}

static const HolmKind box_kind = {.name = "box", .doc = "A test's.", HOLM_KIND_STATE(Box, box_dials), .step = step_box};

// A world that no built-in one's tuning can change.
#define GROVE                                                                                                          \
    "{ seed: 1, trees: { at: [[-9, -6], [12, -9]] }, lantern: { at: [2, 1] }, camera: { eye: [0, 3, 12], target: [0, " \
    "2, 0] } }"

// `name` is a built-in world's, or a world's text. `sets` are as for --set, with spaces between.
static HolmWorld *open_with(const char *name, const char *sets) {
    g_autofree char *path = NULL;
    if (name[0] == '{')
        assert_true(g_close(g_file_open_tmp(NULL, &path, NULL), NULL) && g_file_set_contents(path, name, -1, NULL));
    g_autofree char *all = g_strconcat("box.kind=box clock.day_length=0 ", sets, NULL);
    g_auto(GStrv) words = g_strsplit(g_strstrip(all), " ", -1);
    HolmLoaded *loaded =
        holm_load(path ? path : name, &(HolmLoadOptions){.sets = (const char *const *)words,
                                                         .chance = 4,
                                                         .kinds = (const HolmKind *[]){&box_kind, NULL}});
    if (path) g_unlink(path);
    assert_string_equal(loaded->problems, "");
    HolmWorld *world = holm_world_new(loaded->recipe, NULL, NULL);
    holm_loaded_free(loaded);
    assert_non_null(world);
    return world;
}

#define HUSHED "sound.music=0 wind.strength=0 sound.birds=0 sound.reverb=0 "

// The tests' settings name these by number.
_Static_assert(HOLM_VOICE_RAIN_ON_GRASS == 5 && HOLM_VOICE_STILL_WATER == 11, "box.voice");
_Static_assert(HOLM_SOUND_CLINK == 7 && HOLM_SOUND_CHIME == 8, "box.sound");

typedef struct Measure {
    double peak, left, right, rms, offset;
    double click;  // The peak of what lies near half the rate, where only a step in the signal has much.
    double treble; // The share of the power above 5 kHz.
    double bright; // The RMS between about 2.5 and 6 kHz.
    double pitch_classes[12];
} Measure;

// A Butterworth high-pass of the second order.
static double high_pass(double state[2], double x, double hertz) {
    double g = tan(G_PI * hertz / RATE), high = (x - (G_SQRT2 + g) * state[0] - state[1]) / (1 + g * (G_SQRT2 + g));
    double band = g * high + state[0];
    state[0] = band + g * high;
    state[1] += 2 * g * band;
    return high;
}

static Measure measure(const float *stereo, int frames) {
    static const double binomial[] = {1, -8, 28, -56, 70, -56, 28, -8, 1};
    Measure m = {0};
    double states[3][2] = {{0}}, power = 1e-30;
    for (int i = 0; i < frames; i++) {
        double left = stereo[2 * i], right = stereo[2 * i + 1], mono = (left + right) / 2;
        assert_true(isfinite(mono));
        m.peak = fmax(m.peak, fmax(fabs(left), fabs(right)));
        m.left += left * left / frames, m.right += right * right / frames, m.offset += mono / frames;
        power += mono * mono;
        m.treble += pow(high_pass(states[0], mono, 5000), 2);
        m.bright += pow(high_pass(states[2], high_pass(states[1], mono, 2500), 2500), 2) / frames;
        for (int ear = 0; ear < 2; ear++) {
            double edge = 0;
            for (int k = 0; k < HOLM_COUNT(binomial) && k <= i; k++) edge += binomial[k] * stereo[2 * (i - k) + ear];
            m.click = fmax(m.click, fabs(edge) / 35);
        }
    }
    m.rms = sqrt((m.left + m.right) / 2), m.left = sqrt(m.left), m.right = sqrt(m.right);
    m.treble /= power, m.bright = sqrt(m.bright);
    return m;
}

// Goertzel's, in windows of a quarter of a second, over three octaves.
static void find_pitch_classes(Measure *m, const float *stereo, int frames) {
    enum { WINDOW = RATE / 4 };
    for (int start = 0; start + WINDOW <= frames; start += WINDOW) {
        for (int midi = 55; midi < 91; midi++) {
            double turn = 2 * cos(2 * G_PI * 440 * exp2((midi - 69) / 12.0) / RATE), a = 0, b = 0;
            for (int i = 0; i < WINDOW; i++) {
                double next = stereo[2 * (start + i)] * (double)(i * (WINDOW - i)) + turn * a - b;
                b = a, a = next;
            }
            m->pitch_classes[midi % 12] += a * a + b * b - turn * a * b;
        }
    }
}

static void play_into(float *stereo, HolmSynth *synth, HolmWorld *world, int steps, int fps) {
    for (int step = 0; step < steps; step++) {
        HolmHeard heard;
        simulate(world, 1.0 / fps);
        holm_listen(world, &heard);
        holm_synth_hear(synth, &heard);
        int from = step * RATE / fps;
        holm_synth_play(synth, stereo + 2 * from, (step + 1) * RATE / fps - from);
    }
}

static float *play(HolmWorld *world, int seconds, int fps) {
    float *stereo = g_new(float, 2 * RATE * seconds);
    HolmSynth *synth = holm_synth_new(RATE);
    play_into(stereo, synth, world, seconds * fps, fps);
    holm_synth_free(synth);
    return stereo;
}

static Measure hear_world(HolmWorld *world, int seconds) {
    g_autofree float *stereo = play(world, seconds, 60);
    return measure(stereo, seconds * RATE);
}

static Measure hear(const char *name, const char *sets, int seconds) {
    g_autoptr(HolmWorld) world = open_with(name, sets);
    return hear_world(world, seconds);
}

static void assert_clean(Measure m, double most_click) {
    assert_between(m.peak, 0.001, 0.851);
    assert_near(m.offset, 0, 0.004 * m.rms + 1e-5);
    assert_between(m.click, 0, most_click);
}

static void the_measures_find_a_click_and_an_offset(void **state) {
    (void)state;
    g_autofree float *stereo = g_new(float, 2 * RATE);
    for (int i = 0; i < 2 * RATE; i++) stereo[i] = 0.3f * sinf((float)i * 0.001f) * holm_smooth(0, 999, (float)i);
    assert_between(measure(stereo, RATE).click, 0, 1e-4);
    for (int i = RATE; i < 2 * RATE; i++) stereo[i] += 0.01f;
    assert_near(measure(stereo, RATE).click, 0.01, 0.001);
    assert_between(measure(stereo, RATE).offset, 0.002, 0.01);
}

static void every_world_is_clean_at_any_hour_with_its_dials_at_their_ends(void **state) {
    (void)state;
    static const char *const ends[] = {
        "",
        ("sound.volume=2 sound.music=2 sound.ambience=2 sound.effects=2 sound.reverb=2 sound.tempo=140 sound.key=Eb "
         "sound.wind=2 sound.water=2 sound.birds=2 sound.crickets=2 sound.frogs=2 sound.mood=bright wind.strength=2"),
        "sound.reverb=0 sound.tempo=40 sound.beats=3 sound.key=E sound.mood=solemn sound.lead=flute wind.strength=0",
        "weather.rain=1"};
    for (const char *const *name = holm_built_in_worlds(); *name; name++) {
        for (int end = 0; end < HOLM_COUNT(ends); end++) {
            g_autoptr(HolmWorld) world = open_with(*name, ends[end]);
            set(world, "clock.day_length", "10");
            Measure m = hear_world(world, 10);
            assert_clean(m, end % 2 ? 0.025 : 0.003);
            assert_between(m.treble, 0, 0.03);
            if (end == 0) assert_between(m.rms, 0.015, 0.1);
        }
    }
}

// With no noise to hide in, the faintest click shows.
static void music_is_clean_through_changes_of_every_dial_and_a_pause(void **state) {
    (void)state;
    static const char *const changes[][2] = {{"sound.tempo", "140"},  {"sound.key", "Eb"},   {"sound.lead", "string"},
                                             {"sound.volume", "2"},   {"sound.music", "0"},  {"sound.music", "1.5"},
                                             {"sound.lead", "flute"}, {"sound.reverb", "2"}, {"sound.beats", "3"},
                                             {"clock.hour", "0"},     {"sound.volume", "0"}, {"sound.volume", "1"}};
    enum { COUNT = HOLM_COUNT(changes), EACH = 2 * RATE };
    g_autoptr(HolmWorld) world = open_with(GROVE, "sound.ambience=0 sound.effects=0");
    g_autofree float *stereo = g_new(float, 2 * EACH * (COUNT + 1));
    HolmSynth *synth = holm_synth_new(RATE);
    for (int i = 0; i <= COUNT; i++) {
        i < COUNT ? set(world, changes[i][0], "%s", changes[i][1]) : holm_pause(world, true);
        play_into(stereo + 2 * EACH * i, synth, world, 120, 60);
    }
    holm_synth_free(synth);
    assert_clean(measure(stereo, EACH * (COUNT + 1)), 0.001);
    assert_true(measure(stereo + 2 * (EACH * COUNT + RATE / 2), RATE).peak == 0);
}

static void each_voice_and_sound_is_heard_and_clean(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world =
        open_with(GROVE, "sound.music=0 wind.strength=0 sound.crickets=0 sound.birds=0 clock.hour=0");
    assert_true(hear_world(world, 1).peak < 1e-9);
    for (int sound = 0; sound < HOLM_SOUND_COUNT; sound++) {
        set(world, "box.sound", "%d", sound);
        set(world, "box.cue", "%d", sound + 1);
        Measure m = hear_world(world, 3);
        assert_clean(m, 0.003);
        assert_between(m.peak, 0.02, 0.4);
    }
    set(world, "box.level", "1");
    for (int voice = 0; voice < HOLM_VOICE_COUNT; voice++) {
        set(world, "box.voice", "%d", voice);
        set(world, "clock.hour", voice == HOLM_VOICE_BIRDS ? "12" : "0");
        set(world, "sound.birds", "%d", voice == HOLM_VOICE_BIRDS);
        set(world, "sound.crickets", "%d", voice == HOLM_VOICE_CRICKETS);
        Measure m = hear_world(world, 6);
        assert_clean(m, 0.009);
        assert_between(m.rms, 0.003, 0.08);
        assert_between(m.treble, 0, 0.4);
    }
}

static void nonsense_from_a_host_leaves_it_clean_at_any_rate(void **state) {
    (void)state;
    static const int rates[] = {HOLM_LOWEST_RATE, 44100, HOLM_HIGHEST_RATE};
    assert_null(holm_synth_new(0));
    g_autoptr(HolmWorld) world = open_with(GROVE, "");
    g_autofree float *stereo = g_new(float, 2 * RATE);
    for (int i = 0; i < HOLM_COUNT(rates); i++) {
        HolmSynth *synth = holm_synth_new(rates[i]);
        for (int byte = 0x7f; byte <= 0xff; byte += 0x80) { // Huge numbers, and then what are not numbers.
            HolmHeard heard;
            memset(&heard, byte, sizeof heard);
            for (int k = 0; k < HOLM_MOST_HEARD_EVENTS; k++) heard.events[k].sound = (HolmSound)(k % HOLM_SOUND_COUNT);
            heard.mix.volume = 9;
            holm_synth_hear(synth, &heard);
            holm_synth_play(synth, stereo, RATE);
            assert_between(measure(stereo, RATE).peak, 0.01, 0.851);
        }
        play_into(stereo, synth, world, 60, 60);
        assert_between(measure(stereo, RATE).rms, 0.001, 0.5);
        holm_synth_free(synth);
    }
}

static void a_sound_comes_from_its_side(void **state) {
    (void)state;
    Measure east = hear(GROVE, HUSHED "box.at=6,0,0 box.voice=5 box.level=1", 1);
    Measure west = hear(GROVE, HUSHED "box.at=-6,0,0 box.cue=1", 1);
    Measure ahead = hear(GROVE, HUSHED "box.at=0,0,-6 box.cue=1", 1);
    Measure turned = hear(GROVE, HUSHED "box.at=6,0,0 box.cue=1 camera.eye=0,3,-12", 1);
    assert_between(east.right / east.left, 2, 5);
    assert_between(west.left / west.right, 2, 5);
    assert_near(ahead.left / ahead.right, 1, 0.05);
    assert_between(turned.left / turned.right, 2, 5);

    g_autoptr(HolmWorld) world = open_with(GROVE, HUSHED "box.at=6,0,0 box.voice=5 box.level=1");
    HolmView view = {0};
    memcpy(view.view, glms_lookat(holm_v3(5, 2, 7), holm_v3(5, 2, 20), holm_v3(0, 1, 0)).raw, sizeof view.view);
    holm_place_ears(world, &view);
    assert_near(glms_vec3_distance(holm_ears(world), holm_v3(5, 2, 7)), 0, 1e-4);
    Measure own = hear_world(world, 1);
    assert_between(own.left / own.right, 2, 5);
}

static void distance_makes_a_sound_fainter_and_duller(void **state) {
    (void)state;
    Measure near = hear(GROVE, HUSHED "box.at=0,0,-2 box.sound=7 box.cue=1", 1);
    Measure far = hear(GROVE, HUSHED "box.at=0,0,-60 box.sound=7 box.cue=1", 1);
    assert_between(far.rms / near.rms, 0.02, 0.2);
    assert_between((far.bright / far.rms) / (near.bright / near.rms), 0.5, 0.95);
}

static void the_wind_follows_the_gust(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = open_with(GROVE, "sound.music=0 sound.birds=0 sound.effects=0");
    HolmSynth *synth = holm_synth_new(RATE);
    double sums[2] = {0}, counts[2] = {0};
    for (int i = 0; i < 100; i++) {
        float stereo[2 * RATE / 5], gust = holm_gust_at(world, holm_xz(holm_ears(world)));
        play_into(stereo, synth, world, 12, 60);
        if (gust == 0 || gust > 0.5f) sums[gust > 0] += measure(stereo, RATE / 5).rms, counts[gust > 0]++;
    }
    holm_synth_free(synth);
    assert_between((sums[1] / counts[1]) / (sums[0] / counts[0]), 1.8, 10);
}

static void birds_sing_by_day_and_crickets_and_frogs_by_night(void **state) {
    (void)state;
    static const struct {
        const char *world, *sets;
        bool sounds;
    } cases[] = {{GROVE, "clock.hour=12 sound.crickets=0", true},
                 {GROVE, "clock.hour=0 sound.crickets=0", false},
                 {GROVE, "clock.hour=0 sound.birds=0", true},
                 {GROVE, "clock.hour=12 sound.birds=0 box.voice=11 box.level=1", false},
                 {GROVE, "clock.hour=0 sound.crickets=0 box.voice=11 box.level=1", true},
                 {GROVE, "clock.hour=12 trees=off", false}};
    for (int i = 0; i < HOLM_COUNT(cases); i++) {
        g_autofree char *sets = g_strconcat("sound.music=0 wind.strength=0 sound.wind=0 ", cases[i].sets, NULL);
        double peak = hear(cases[i].world, sets, 6).peak;
        assert_between(peak, cases[i].sounds ? 0.01 : 0, cases[i].sounds ? 0.3 : 1e-6);
    }
}

static unsigned sounds_in(HolmWorld *world, int seconds) {
    unsigned found = 0;
    for (int step = 0; step < 10 * seconds; step++) {
        HolmHeard heard;
        simulate(world, 0.1);
        holm_listen(world, &heard);
        for (int i = 0; i < heard.event_count; i++) found |= 1u << heard.events[i].sound;
    }
    return found;
}

static void the_island_has_surf_gulls_and_a_palm_that_rustles_and_drops(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = open_with("island", "wind.strength=0 palm.hint=false");
    assert_int_equal(sounds_in(world, 60), 1u << HOLM_SOUND_GULL | 1u << HOLM_SOUND_TAP);
    HolmHeard before, after;
    holm_listen(world, &before);
    assert_between(before.levels[HOLM_VOICE_SURF].left, 0.1, 2);
    set(world, "palm.pull", "4,0");
    simulate(world, 2);
    set(world, "palm.pull", "0,0");
    simulate(world, 0.3);
    holm_listen(world, &after);
    assert_between(after.levels[HOLM_VOICE_FRONDS].left - before.levels[HOLM_VOICE_FRONDS].left, 0.2, 4);
    assert_true(sounds_in(world, 5) & (1u << HOLM_SOUND_THUD | 1u << HOLM_SOUND_PLOP));
    g_autoptr(HolmWorld) grove = open_with(GROVE, "");
    assert_true(sounds_in(grove, 20) & 1u << HOLM_SOUND_CLINK);
}

static void events_keep_their_spacing_and_stale_ones_are_dropped(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = open_with(GROVE, HUSHED);
    HolmHeard heard;
    for (int i = 0; i < 40; i++) holm_sound_event(world, HOLM_SOUND_PLOP, holm_ears(world), 1, 0);
    simulate(world, 1);
    holm_listen(world, &heard);
    assert_int_equal(heard.event_count, 0);
    for (int i = 0; i < 2; i++) simulate(world, 0.1), holm_sound_event(world, HOLM_SOUND_PLOP, holm_ears(world), 1, 0);
    holm_listen(world, &heard);
    assert_int_equal(heard.event_count, 2);
    assert_near(heard.events[1].delay - heard.events[0].delay, 0.1, 0.001);
    holm_listen(world, &heard);
    assert_int_equal(heard.event_count, 0);
}

static Measure hear_pitches(const char *sets, int seconds) {
    g_autoptr(HolmWorld) world = open_with(GROVE, sets);
    g_autofree float *stereo = play(world, seconds, 60);
    Measure m = {0};
    find_pitch_classes(&m, stereo, seconds * RATE);
    return m;
}

static double share_of(const Measure *m, int key, const char *semitones) {
    double sum = 0, total = 0;
    for (int i = 0; i < 12; i++)
        total += m->pitch_classes[i], sum += semitones[i] == 'x' ? m->pitch_classes[(key + i) % 12] : 0;
    return sum / total;
}

static void the_music_and_the_chime_are_in_the_dials_key(void **state) {
    (void)state;
    Measure major = hear_pitches("sound.ambience=0 sound.tempo=130 sound.key=Ab sound.mood=calm sound.lead=string", 12);
    Measure minor = hear_pitches("sound.ambience=0 sound.tempo=130 sound.key=E sound.mood=solemn", 12);
    assert_between(share_of(&major, 8, "x.x.xx.x.x.x"), 0.98, 1);
    assert_between(share_of(&minor, 4, "x.xx.x.xx.x."), 0.98, 1);
    Measure chime = hear_pitches(HUSHED "sound.key=F sound.mood=calm box.sound=8 box.pitch=3 box.cue=1", 1);
    assert_between(share_of(&chime, 5, ".......x...."), 0.9, 1);
}

static void it_is_as_loud_at_any_frame_rate(void **state) {
    (void)state;
    static const int rates[] = {60, 30, 144};
    double usual = 0;
    for (int i = 0; i < HOLM_COUNT(rates); i++) {
        g_autoptr(HolmWorld) world = open_with("island", "sound.music=0 sound.birds=0 gulls=off");
        g_autofree float *stereo = play(world, 20, rates[i]);
        double rms = measure(stereo, 20 * RATE).rms;
        if (i == 0) usual = rms;
        assert_near(rms / usual, 1, 0.04);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measures_find_a_click_and_an_offset),
        cmocka_unit_test(every_world_is_clean_at_any_hour_with_its_dials_at_their_ends),
        cmocka_unit_test(music_is_clean_through_changes_of_every_dial_and_a_pause),
        cmocka_unit_test(each_voice_and_sound_is_heard_and_clean),
        cmocka_unit_test(nonsense_from_a_host_leaves_it_clean_at_any_rate),
        cmocka_unit_test(a_sound_comes_from_its_side),
        cmocka_unit_test(distance_makes_a_sound_fainter_and_duller),
        cmocka_unit_test(the_wind_follows_the_gust),
        cmocka_unit_test(birds_sing_by_day_and_crickets_and_frogs_by_night),
        cmocka_unit_test(the_island_has_surf_gulls_and_a_palm_that_rustles_and_drops),
        cmocka_unit_test(events_keep_their_spacing_and_stale_ones_are_dropped),
        cmocka_unit_test(the_music_and_the_chime_are_in_the_dials_key),
        cmocka_unit_test(it_is_as_loud_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
