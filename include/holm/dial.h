// Dials are a kind's settings and gauges are its read-only state. One table of them per kind drives validation,
// `holm dials`, the reference and the JSON Schema.
#ifndef HOLM_DIAL_H
#define HOLM_DIAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HOLM_NAME_SIZE = 64, // With the final zero.
    HOLM_MAX_PLACES = 256,
};

typedef struct HolmError {
    char message[512];         // "what is wrong; what to do"
    char part[HOLM_NAME_SIZE]; // The part that could not be grown, or empty.
} HolmError;

typedef enum HolmDialType {
    HOLM_NUMBER,  // float
    HOLM_INTEGER, // int
    HOLM_TOGGLE,  // bool
    HOLM_CHOICE,  // int, an index into `choices`
    HOLM_COLOR,   // vec3s of display values
    HOLM_PLACE,   // vec2s: x and z, on the ground
    HOLM_POINT,   // vec3s
    HOLM_PLACES,  // HolmPlaces
} HolmDialType;

typedef struct HolmDial {
    const char *name, *doc, *unit;
    HolmDialType type;
    size_t offset;              // In the kind's state.
    float value;                // The default of a number, integer, toggle or choice,
    uint32_t hex;               // of a colour as 0xrrggbb,
    float values[3];            // or of a colour, place or point.
    float min, max;             // Of each number. Leave both 0 for the usual range of a colour or a position.
    const char *const *choices; // Ends with NULL.
    int fewest;                 // Places needed, unless the list is empty.
    size_t glides_from;         // The offset of a gauge where a glide begins, if not at the dial's own value.
    bool regrows;               // Changing it grows the part and later stages again. Other dials are live.
    bool gauge;
} HolmDial;

// Any dial's value as numbers: a choice is its index, a toggle 0 or 1, and places are x, z, x, z and so on.
typedef struct HolmValue {
    int count;
    float numbers[2 * HOLM_MAX_PLACES];
} HolmValue;

// "number", "integer", "toggle", "choice", "color", "place", "point" or "places".
const char *holm_dial_type_name(HolmDialType type);
void holm_dial_default(const HolmDial *dial, HolmValue *value);
void holm_dial_range(const HolmDial *dial, float *min, float *max);

// Reads and checks a value written as text. `path` names the dial in the message.
bool holm_dial_read(const HolmDial *dial, const char *path, const char *text, HolmValue *value, HolmError *error);

// Finds the likeliest meaning of a misspelt name: start one with `typed`, offer it each name, then ask for advice.
typedef struct HolmGuess {
    const char *typed;
    const char *best;
    int distance;
    char names[360];
    char advice[400];
} HolmGuess;
void holm_guess_offer(HolmGuess *guess, const char *name);

// "did you mean `x`?" if one is near, or else a list of the names.
const char *holm_guess_advice(HolmGuess *guess);

#ifdef __cplusplus
}
#endif
#endif
