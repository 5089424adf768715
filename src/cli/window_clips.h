// The clips that play in a window's world. Each is held as raw frames, so only a few are.
#ifndef CLI_WINDOW_CLIPS_H
#define CLI_WINDOW_CLIPS_H

#include "holm_files.h"

enum { MOST_CLIPS = 8 };

// It starts zeroed.
typedef struct WindowClips {
    struct {
        HolmClip clip;
        int picture, shown_frame;
    } held[MOST_CLIPS];
    bool is_known[2 * HOLM_MAX_WORKS + 1]; // By picture: it is held, or is no clip.
    uint32_t digest;
} WindowClips;

void window_clips_close(WindowClips *clips);

// Gives the painter each clip's frame for this time. Returns a picture in sight that may be a clip, or -1.
int window_clips_play(WindowClips *clips, HolmPainter *painter, const HolmWorld *world, double seconds);

// Takes the frames, if it has any.
void window_clips_add(WindowClips *clips, HolmPainter *painter, int picture, HolmClip *clip);

#endif
