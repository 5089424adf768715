// The end of the chain: a reverb, and the guards that keep any mix soft, centred and within range.
#ifndef SOUND_ROOM_H
#define SOUND_ROOM_H

#include "sound/block.h"

enum { LINES = 8, LINE_SIZE = 9000 };

typedef struct Line {
    float samples[LINE_SIZE];
    int length, at;
    float loss, dull;
} Line;

typedef struct Room {
    Line lines[LINES];
    float echo_low;
    float offsets[2], softs[2];
    float held[2][BLOCK], held_peak, gain; // The limiter looks one block ahead.
} Room;

void room_tune(Room *room, float rate);

// Adds the echo to the bus's two sides.
void room_echo(Room *room, Bus *bus, float from, float to, float rate);

// Writes the block before this one, interleaved, with its volume sliding `from` one `to` the other.
void room_finish(Room *room, const Bus *bus, float from, float to, float rate, float stereo[2 * BLOCK]);

#endif
