// Values from text. A world file, --set, a link's query and the page's set() all come through here.
#include "base/error.h"
#include "world/dial.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_toggle(const char *path, const char *text, HolmValue *value, HolmError *error) {
    static const char *const words[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    for (int i = 0; i < HOLM_COUNT(words); i++) {
        value->numbers[0] = (float)(i % 2);
        if (strcasecmp(text, words[i]) == 0) return true;
    }
    return fail(error, "`%s` cannot be `%.60s`; write on or off", path, text);
}

static bool read_choice(const HolmDial *dial, const char *path, const char *text, HolmValue *value, HolmError *error) {
    HolmGuess guess = {.typed = text};
    for (int i = 0; dial->choices[i]; i++) {
        value->numbers[0] = (float)i;
        if (strcmp(text, dial->choices[i]) == 0) return true;
        holm_guess_offer(&guess, dial->choices[i]);
    }
    return fail(error, "`%s` cannot be `%.60s`; %s", path, text, holm_guess_advice(&guess));
}

// "#rgb", "#rrggbb", or six digits with no sign, which suits a shell or a link.
static bool read_hex(const char *text, HolmValue *value) {
    bool has_sign = *text == '#';
    text += has_sign;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || !(digits == 6 || (digits == 3 && has_sign))) return false;
    uint32_t rgb = (uint32_t)strtoul(text, NULL, 16);
    if (digits == 3) rgb = (rgb & 0xf00) * 0x1100 + (rgb & 0xf0) * 0x110 + (rgb & 0xf) * 0x11;
    value->count = 3;
    memcpy(value->numbers, holm_hex(rgb).raw, sizeof(vec3s));
    return true;
}

// Decimals between commas; brackets and spaces round them are allowed. `count` may pass what `numbers` holds.
static bool read_numbers(const char *text, HolmValue *value) {
    value->count = 0;
    if (!text[strspn(text, "[] ")]) return true;
    for (;; text++) {
        text += strspn(text, "[ ");
        char *end;
        float number = strtof(text, &end);
        if (end == text || (size_t)(end - text) > strspn(text, "+-.0123456789eE")) return false;
        if (value->count < HOLM_COUNT(value->numbers)) value->numbers[value->count] = number;
        value->count++;
        text = end + strspn(end, "] ");
        if (*text != ',') return !*text;
    }
}

// A host may have chosen a locale that writes decimals with a comma.
static bool read_numbers_in_any_locale(const char *text, HolmValue *value) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), before = uselocale(plain);
    bool understood = read_numbers(text, value);
    uselocale(before);
    if (plain) freelocale(plain);
    return understood;
}

static bool is_in(const HolmDial *dial, const char *unit) {
    return dial->unit && strcmp(dial->unit, unit) == 0;
}

bool holm_dial_read(const HolmDial *dial, const char *path, const char *text, HolmValue *value, HolmError *error) {
    value->count = 1;
    if (dial->type == HOLM_TOGGLE) return read_toggle(path, text, value, error);
    if (dial->type == HOLM_CHOICE) return read_choice(dial, path, text, value, error);
    if (dial->type == HOLM_COLOR && read_hex(text, value)) return true;
    if (!read_numbers_in_any_locale(text, value)) {
        const char *form = dial->type == HOLM_COLOR  ? "a colour as \"#rrggbb\" or [r, g, b]"
                           : dial->type > HOLM_COLOR ? "plain numbers with commas between them"
                           : is_in(dial, "h")        ? "the hour as a plain number, such as 17.5"
                           : is_in(dial, "°")        ? "degrees as a plain number, such as 90"
                                                     : "a plain number, with no unit";
        return fail(error, "`%s` cannot be `%.60s`; write %s", path, text, form);
    }
    if (dial->type == HOLM_PLACES && value->count > HOLM_COUNT(value->numbers))
        return fail(error, "`%s` has %d places; use at most %d", path, value->count / 2, HOLM_MAX_PLACES);
    return dial_check(dial, path, value, error);
}
