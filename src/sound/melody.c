// A phrase's tune. A motif gives its rhythm and a rough line. The notes are then the cheapest path near that line,
// where the costs are the old rules of part-writing: chord notes on strong beats, others only by step, and few leaps.
#include "sound/score.h"

#include <stdlib.h>

enum { LOWEST = -2, DEGREES = 12, FORBIDDEN = 1000 };

// By beats, and from the stillest to the busiest. `x` begins a note, `-` holds it and `.` rests.
static const char *const heads[2][6] = {{"x---x-", "x-x-x-", "x--xx-", "x---xx", "x-xxx-", "xxx-x-"},
                                        {"x---x-x-", "x--xx-x-", "x-x-x--x", "x-xxx-x-", "x-x-x-xx", "xxx-x-x-"}};
static const char *const tails[2][3] = {{"x----.", "x-x---", "xxx---"}, {"x---x---", "x-x-x---", "x--xx---"}};
static const char *const closes[2][2] = {{"x---..", "x-----"}, {"x-----..", "x-------"}};

// Degrees from a bar's height, across it in quarters.
static const int lines[][4] = {{-1, 0, 1, 2}, {2, 1, 0, -1}, {0, 2, 1, 0}, {1, -1, 0, 1}, {-2, 0, 2, 1}, {0, 1, 2, 0}};
static const int heights[][PHRASE_BARS] = {
    [QUESTION] = {0, 1, 2, -1}, [ANSWER] = {0, 1, -1, -3}, [BRIDGE] = {3, 2, 3, 0}};

static int pick(const Phrase *phrase, uint32_t what, int count) {
    return (int)(holm_hash(phrase->seed, what) % (uint32_t)count);
}

// A variation leaves the first bar, by which the tune is known, and breaks a long note in each of the next two.
static void lay_rhythm(Phrase *phrase) {
    const int metre = phrase->beats == 4, length = metre ? 8 : 6;
    const char *head = heads[metre][pick(phrase, 0, 4) + 2 * phrase->bustle];
    const char *bars[] = {head, tails[metre][pick(phrase, 1, 3)], head, closes[metre][phrase->type == ANSWER]};
    phrase->count = 0;
    for (int bar = 0; bar < PHRASE_BARS; bar++) {
        bool is_varied = phrase->variation && (bar == 1 || bar == 2);
        int extra = is_varied ? 1 + (int)(holm_hash(phrase->variation, (uint32_t)bar) % (uint32_t)(length - 1)) : 0;
        for (int at = 0; at < length; at++) {
            if (bars[bar][at] == 'x' || at == extra) {
                phrase->notes[phrase->count].bar = bar;
                phrase->notes[phrase->count].at = at;
                phrase->notes[phrase->count++].length = 1;
            } else if (bars[bar][at] == '-') {
                phrase->notes[phrase->count - 1].length++;
            }
        }
    }
}

static int note_cost(const Phrase *phrase, int index, int degree) {
    const int bar = phrase->notes[index].bar, at = phrase->notes[index].at, root = phrase->roots[bar];
    const int *line = lines[pick(phrase, bar % 2 ? 3 : 2, HOLM_COUNT(lines))];
    int wanted = 2 + pick(phrase, 4, 3) + heights[phrase->type][bar] + (bar < 3 ? line[at * 2 / phrase->beats] : 0);
    if (phrase->variation && bar == 2) wanted += (int)(phrase->variation % 3);
    int cost = 3 * abs(degree - wanted);
    bool is_root = (degree - root + 14) % 7 == 0;
    if (index == phrase->count - 1 && phrase->type == ANSWER) return is_root ? cost : FORBIDDEN;
    // Doubling the bass on a downbeat sounds hollow, and twice running makes parallel octaves.
    if (is_in_chord(degree, root)) return cost + (is_root && at == 0 ? 7 : 0);
    return at == 0 || (at == 4 && phrase->beats == 4) || phrase->notes[index].length > 2 ? FORBIDDEN : cost;
}

static int move_cost(const Phrase *phrase, int index, int from, int to) {
    static const int by_size[] = {9, 0, 3, 7, 10};
    int size = abs(to - from);
    bool may_leap = is_in_chord(from, phrase->roots[phrase->notes[index - 1].bar]) &&
                    is_in_chord(to, phrase->roots[phrase->notes[index].bar]);
    bool is_tritone = abs(semitones_of(phrase->scale, to) - semitones_of(phrase->scale, from)) == 6;
    if (size >= HOLM_COUNT(by_size) || is_tritone || (size != 1 && !may_leap)) return FORBIDDEN;
    return by_size[size] * (index == phrase->count - 1 ? 4 : 1);
}

void melody_write(Phrase *phrase) {
    lay_rhythm(phrase);
    int costs[MOST_PHRASE_NOTES][DEGREES] = {{0}}, came_from[MOST_PHRASE_NOTES][DEGREES] = {{0}}, best = 0;
    for (int index = 0; index < phrase->count; index++) {
        best = 0;
        for (int to = 0; to < DEGREES; to++) {
            int least = 0;
            for (int from = 0; index > 0 && from < DEGREES; from++) {
                int cost = costs[index - 1][from] + move_cost(phrase, index, from + LOWEST, to + LOWEST);
                // Going straight back makes a trill of the tune.
                if (index > 1 && came_from[index - 1][from] == to) cost += 4;
                if (from == 0 || cost < least) least = cost, came_from[index][to] = from;
            }
            costs[index][to] = least + note_cost(phrase, index, to + LOWEST);
            if (costs[index][to] < costs[index][best]) best = to;
        }
    }
    for (int index = phrase->count - 1; index >= 0; best = came_from[index--][best])
        phrase->notes[index].degree = best + LOWEST;
}
