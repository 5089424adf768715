// The hour, and the blend of dawn, day, dusk and night that goes with it.
#include "holm_kind.h"

typedef struct Clock {
    float hour, day_length, elapsed, sunrise, sunset;
    float now;
    double run, hours_passed; // Since the start; and since `hour` was last set.
} Clock;

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Clock, hour, "The hour at the start. Setting it later moves the clock there.", .unit = "h",
                     .value = 10, .max = 24, .glides_from = offsetof(Clock, now)),
    HOLM_DIAL_NUMBER(Clock, day_length, "How long a whole day takes; 0 holds the hour.", .unit = "s", .value = 180,
                     .max = 86400),
    HOLM_DIAL_NUMBER(Clock, elapsed, "Time already run at the start.", .unit = "s", .max = 1e9f),
    HOLM_DIAL_NUMBER(Clock, sunrise, "When the sun rises.", .unit = "h", .value = 5.2f, .min = 2, .max = 10),
    HOLM_DIAL_NUMBER(Clock, sunset, "When it sets.", .unit = "h", .value = 18.8f, .min = 14, .max = 22),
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
}

static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    (void)world;
    Clock *clock = self;
    if (dial->offset == offsetof(Clock, hour)) {
        clock->hours_passed = 0;
        clock->now = clock->hour;
    }
}

const HolmKind clock_kind = {
    .name = "clock",
    .doc = "The time of day.",
    HOLM_KIND_STATE(Clock, dials),
    .always = true,
    .step = step,
    .changed = changed,
};
