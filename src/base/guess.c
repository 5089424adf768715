// The nearest name to a misspelt one, by edit distance with swaps of neighbours, ignoring case.
#include "holm/dial.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static int edit_distance(const char *a, const char *b) {
    int a_length = (int)strnlen(a, HOLM_NAME_SIZE - 1), b_length = (int)strnlen(b, HOLM_NAME_SIZE - 1);
    int rows[3][HOLM_NAME_SIZE] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void holm_guess_offer(HolmGuess *guess, const char *name) {
    int distance = edit_distance(guess->typed, name);
    if (!guess->best || distance < guess->distance) {
        guess->best = name;
        guess->distance = distance;
    }
    static const char more[] = ", ...";
    size_t used = strlen(guess->names), room = sizeof guess->names - used;
    if (strstr(guess->names, more)) return;
    if (strlen(name) + 2 + sizeof more <= room)
        snprintf(guess->names + used, room, "%s%s", used ? ", " : "", name);
    else
        snprintf(guess->names + used, room, "%s", more);
}

const char *holm_guess_advice(HolmGuess *guess) {
    if (!guess->best) return "there are none";
    int allowed = 1 + (int)strlen(guess->best) / 4;
    if (guess->distance <= allowed)
        snprintf(guess->advice, sizeof guess->advice, "did you mean `%s`?", guess->best);
    else
        snprintf(guess->advice, sizeof guess->advice, "choose from %s", guess->names);
    return guess->advice;
}
