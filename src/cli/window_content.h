// A portfolio in the window: the card beside the world, its keys, and the pictures that the painter wants. Converting
// and lettering are done on another thread, one errand at a time, so that the world never waits for them.
#ifndef CLI_WINDOW_CONTENT_H
#define CLI_WINDOW_CONTENT_H

#include "cli/window_clips.h"

#include <SDL.h>

// What a card was lettered for.
typedef struct CardWish {
    HolmOpened opened;
    uint32_t digest;
    int width, height;
    float scale;
} CardWish;

// It starts zeroed.
typedef struct WindowContent {
    struct Errand *errand;
    CardWish lettered;
    HolmOverlay card;
    WindowClips clips;
    double clip_time;       // The host moves it on while the world plays.
    uint32_t failed_digest; // A portfolio with a picture that could not be made is not tried again.
} WindowContent;

void window_content_close(WindowContent *content);

// How much of a window's width the world has; the card has the rest.
int window_world_width(const HolmWorld *world, int width);

// Whether the event was the card's.
bool window_content_takes(HolmWorld *world, const SDL_Event *event, int world_width);

// After holm_draw, with the whole window as the target.
void window_content_follow(WindowContent *content, HolmPainter *painter, const HolmWorld *world,
                           const HolmTarget *target, float scale);
void window_content_draw(WindowContent *content, HolmPainter *painter, const HolmWorld *world,
                         const HolmTarget *target);

// Has the card lettered again, as its words may have changed.
static inline void window_content_forget(WindowContent *content) {
    content->lettered = (CardWish){0};
    content->failed_digest = 0;
}

// The first thing that Tab opens; HOLM_NOTHING if the world has no portfolio.
HolmOpened window_content_first(const HolmWorld *world);

#endif
