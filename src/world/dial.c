#include "world/dial.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

static const float farthest_place = 500;

const char *holm_dial_type_name(HolmDialType type) {
    static const char *const names[] = {"number", "integer", "toggle", "choice", "color", "place", "point", "places"};
    return names[type];
}

// How many numbers a value has, where that is fixed.
static int width(const HolmDial *dial) {
    static const int widths[] = {1, 1, 1, 1, 3, 2, 3, 0};
    return widths[dial->type];
}

void holm_dial_default(const HolmDial *dial, HolmValue *value) {
    value->count = width(dial);
    memcpy(value->numbers, dial->hex ? holm_hex(dial->hex).raw : dial->values, sizeof dial->values);
    if (value->count == 1) value->numbers[0] = dial->value;
}

void holm_dial_range(const HolmDial *dial, float *min, float *max) {
    *min = dial->min;
    *max = dial->max;
    if (*min != *max) return;
    if (dial->type == HOLM_CHOICE) {
        while (dial->choices[(int)*max + 1]) ++*max;
    } else if (dial->type >= HOLM_PLACE) {
        *min = -farthest_place;
        *max = farthest_place;
    } else {
        *max = 1;
    }
}

static bool check_count(const HolmDial *dial, const char *path, int count, HolmError *error) {
    if (dial->type != HOLM_PLACES) {
        if (count == width(dial)) return true;
        const char *form = dial->type == HOLM_PLACE   ? "two numbers, [x, z]"
                           : dial->type == HOLM_POINT ? "three numbers, [x, y, z]"
                           : dial->type == HOLM_COLOR ? "a colour, \"#rrggbb\" or [r, g, b]"
                                                      : "one number, with a point for decimals";
        return fail(error, "`%s` has %d number%s; write %s", path, count, count == 1 ? "" : "s", form);
    }
    if (count < 0 || count > 2 * HOLM_MAX_PLACES || count % 2)
        return fail(error, "`%s` has %d numbers; write places as pairs, [x, z]", path, count);
    if (count && count / 2 < dial->fewest)
        return fail(error, "`%s` has too few places; give it at least %d", path, dial->fewest);
    return true;
}

bool dial_check(const HolmDial *dial, const char *path, const HolmValue *value, HolmError *error) {
    if (!check_count(dial, path, value->count, error)) return false;
    float min, max;
    holm_dial_range(dial, &min, &max);
    bool whole = dial->type == HOLM_INTEGER || dial->type == HOLM_TOGGLE || dial->type == HOLM_CHOICE;
    for (int i = 0; i < value->count; i++) {
        float number = value->numbers[i];
        if (!(number >= min && number <= max))
            return fail(error, "%g is out of range for `%s`; use %g to %g%s%s", number, path, min, max,
                        dial->unit ? " " : "", dial->unit ? dial->unit : "");
        if (whole && number != floorf(number))
            return fail(error, "`%s` cannot be %g; use a whole number", path, number);
    }
    return true;
}

bool dial_check_glide(const HolmDial *dial, const char *path, float over, HolmError *error) {
    if (!(over >= 0 && over <= 1e6f)) return fail(error, "`over` cannot be %g; use 0 to 1000000 seconds", over);
    bool has_steps = dial->type == HOLM_TOGGLE || dial->type == HOLM_CHOICE || dial->type == HOLM_INTEGER ||
                     dial->type == HOLM_PLACES;
    if (over > 0 && (dial->regrows || has_steps))
        return fail(error, "`%s` cannot glide, as it %s; set it without `over`", path,
                    dial->regrows ? "grows the world again" : "has no values in between");
    return true;
}

void dial_load(const HolmDial *dial, const void *state, HolmValue *value) {
    const void *field = (const char *)state + dial->offset;
    value->count = width(dial);
    if (dial->type == HOLM_TOGGLE) {
        value->numbers[0] = *(const bool *)field;
    } else if (dial->type == HOLM_INTEGER || dial->type == HOLM_CHOICE) {
        value->numbers[0] = (float)*(const int *)field;
    } else {
        if (dial->type == HOLM_PLACES) {
            const HolmPlaces *places = field;
            value->count = 2 * places->count;
            field = places->at;
        }
        memcpy(value->numbers, field, (size_t)value->count * sizeof(float));
    }
}

bool dial_store(const HolmDial *dial, void *state, const float *numbers, int count) {
    HolmValue old;
    dial_load(dial, state, &old);
    size_t bytes = (size_t)count * sizeof(float);
    if (old.count == count && memcmp(old.numbers, numbers, bytes) == 0) return false;

    void *field = (char *)state + dial->offset;
    if (dial->type == HOLM_TOGGLE) {
        *(bool *)field = numbers[0] != 0;
    } else if (dial->type == HOLM_INTEGER || dial->type == HOLM_CHOICE) {
        *(int *)field = (int)numbers[0];
    } else if (dial->type == HOLM_PLACES) {
        HolmPlaces *places = field;
        places->count = count / 2;
        memcpy(places->at, numbers, bytes);
    } else {
        memcpy(field, numbers, bytes);
    }
    return true;
}

const char *dial_split_path(const char *path, char part[HOLM_NAME_SIZE], HolmError *error) {
    const char *dot = strchr(path, '.');
    if (!dot || dot == path || dot - path >= HOLM_NAME_SIZE) {
        fail(error, "`%.80s` does not name a dial; write part.dial, such as clock.hour", path);
        return NULL;
    }
    snprintf(part, HOLM_NAME_SIZE, "%.*s", (int)(dot - path), path);
    return dot + 1;
}

const HolmDial *dial_find(const HolmKind *kind, const char *part, const char *name, bool to_set, HolmError *error) {
    for (const HolmDial *dial = kind->dials; dial < kind->dials + kind->dial_count; dial++) {
        if (strcmp(dial->name, name) != 0) continue;
        if (!to_set || !dial->gauge) return dial;
        fail(error, "`%s.%s` is a gauge, which can only be read; set a dial instead", part, name);
        return NULL;
    }
    HolmGuess guess = {.typed = name};
    for (int i = 0; i < kind->dial_count; i++)
        if (!to_set || !kind->dials[i].gauge) holm_guess_offer(&guess, kind->dials[i].name);
    fail(error, "`%s` has no dial `%.80s`; %s", part, name, holm_guess_advice(&guess));
    return NULL;
}
