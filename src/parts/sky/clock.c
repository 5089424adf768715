// The hour, and the blend of dawn, day, dusk and night that goes with it.
#include "holm_kind.h"

typedef struct Clock {
    float hour, day_length, elapsed, sunrise, sunset;
    float stops[HOLM_MOOD_COUNT];
    bool has_switch;
    float now;
    int chosen; // On the switch,
    float goal; // while the hour glides to this.
    bool is_gliding;
    double run, hours_passed; // Since the start; and since `hour` was last set.
} Clock;

#define STOP_DIAL(name, index, usual)                                                                                  \
    HOLM_DIAL(HOLM_NUMBER, name, Clock, stops[index], "The switch's hour for " name ".", .unit = "h",                  \
              .value = (usual), .max = 24)

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Clock, hour, "The hour at the start. Setting it later moves the clock there.", .unit = "h",
                     .value = 10, .max = 24, .glides_from = offsetof(Clock, now)),
    HOLM_DIAL_NUMBER(Clock, day_length, "How long a whole day takes; 0 holds the hour.", .unit = "s", .value = 180,
                     .max = 86400),
    HOLM_DIAL_NUMBER(Clock, elapsed, "Time already run at the start.", .unit = "s", .max = 1e9f),
    HOLM_DIAL_NUMBER(Clock, sunrise, "When the sun rises.", .unit = "h", .value = 5.2f, .min = 2, .max = 10),
    HOLM_DIAL_NUMBER(Clock, sunset, "When it sets.", .unit = "h", .value = 18.8f, .min = 14, .max = 22),
    HOLM_DIAL(HOLM_TOGGLE, "switch", Clock, has_switch,
              "Whether visitors can glide between dawn, day, dusk and night."),
    STOP_DIAL("dawn", 0, 6.2f),
    STOP_DIAL("day", 1, 11),
    STOP_DIAL("dusk", 2, 17.8f),
    STOP_DIAL("night", 3, 0),
    HOLM_GAUGE(Clock, now, "The hour.", .unit = "h", .max = 24),
};

// Hours from the nearer of sunrise and sunset, positive by day.
static const float full_day = 3.6f, full_glow = 1.4f, last_glow = 0.5f, full_night = -1.8f;

static void find_moods(const Clock *clock, HolmClock *shared) {
    float daylight = clock->sunset - clock->sunrise;
    float since_sunrise = (float)holm_wrap(clock->now - clock->sunrise, 24), since_sunset = since_sunrise - daylight;
    shared->arc = since_sunset < 0 ? since_sunrise / daylight : 1 + since_sunset / (24 - daylight);
    bool evening = shared->arc > 0.5f && shared->arc < 1.5f;
    float height = evening ? -since_sunset : shared->arc < 1 ? since_sunrise : since_sunrise - 24;

    float day = holm_smooth(full_glow, holm_min(full_day, daylight / 2), height);
    float night = holm_smooth(last_glow, full_night, height);
    shared->moods[HOLM_DAY] = day;
    shared->moods[HOLM_NIGHT] = night;
    shared->moods[HOLM_DUSK] = evening ? 1 - day - night : 0;
    shared->moods[HOLM_DAWN] = evening ? 0 : 1 - day - night;
    shared->lamps = holm_smooth(2.2f, 0.6f, height);
}

static double hours_in(const Clock *clock, double seconds) {
    return clock->day_length > 0 ? holm_wrap(seconds * 24 / clock->day_length, 24) : 0;
}

static const char *const stop_names[] = {"dawn", "day", "dusk", "night"};
static const HolmMood stop_moods[] = {HOLM_DAWN, HOLM_DAY, HOLM_DUSK, HOLM_NIGHT};
static const float glide_seconds = 3;

static void offer_switch(Clock *clock, HolmWorld *world) {
    const float *moods = holm_clock(world)->moods;
    for (int i = 0; i < HOLM_MOOD_COUNT && !clock->is_gliding; i++)
        if (moods[stop_moods[i]] > moods[stop_moods[clock->chosen]]) clock->chosen = i;
    if (clock->has_switch)
        holm_offer_switch(world, &(HolmSwitch){"Time of day", stop_names, HOLM_MOOD_COUNT, clock->chosen, 'T'});
}

// By the shorter way round, through midnight if need be.
static void flip(void *self, HolmWorld *world, int choice) {
    Clock *clock = self;
    float goal = clock->stops[choice], from = goal + remainderf(clock->now - goal, 24);
    holm_glide(world, &dials[0], from, goal, glide_seconds);
    clock->chosen = choice;
    clock->goal = goal;
    clock->is_gliding = true;
}

static void step(void *self, HolmWorld *world, float dt) {
    Clock *clock = self;
    // Until it has run, a clock is still being set up, and `elapsed` counts in full.
    if (clock->run == 0) clock->hours_passed = hours_in(clock, clock->elapsed);
    clock->run += dt;
    clock->hours_passed += hours_in(clock, dt);
    clock->now = (float)holm_wrap(clock->hour + clock->hours_passed, 24);

    HolmClock *shared = holm_clock(world);
    shared->time = clock->elapsed + clock->run;
    shared->hour = clock->now;
    find_moods(clock, shared);
    offer_switch(clock, world);
}

static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    (void)world;
    Clock *clock = self;
    if (dial->offset == offsetof(Clock, hour)) {
        clock->hours_passed = 0;
        // A glide closes on its goal; any other change of the hour ends it.
        float left = fabsf(remainderf(clock->hour - clock->goal, 24));
        clock->is_gliding &= left > 0 && left < fabsf(remainderf(clock->now - clock->goal, 24)) + 0.1f;
        clock->now = clock->hour = clock->hour == 24 ? 24 : (float)holm_wrap(clock->hour, 24);
    }
}

const HolmKind clock_kind = {
    .name = "clock",
    .doc = "The time of day.",
    HOLM_KIND_STATE(Clock, dials),
    .always = true,
    .step = step,
    .flip = flip,
    .changed = changed,
};
