// The desktop window: its GL context, its input, and the words on it.
#ifndef CLI_WINDOW_H
#define CLI_WINDOW_H

#include "cli/speaker.h"
#include "cli/window_content.h"

#include <SDL.h>

// Text lettered for the window, and kept until it or the window's size changes.
typedef struct Caption {
    char *text;
    int for_width;
    HolmOverlay overlay;
} Caption;

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Cursor *hand;
    HolmPainter *painter;
    Caption caption;
    WindowContent content;
    Speaker speaker;
    Uint64 keyed_at; // When a key last changed what the line of keys says.
    bool closed, paused, muted;
} Window;

// The window must start zeroed, and be closed whether or not this succeeds.
bool window_open(Window *window, int width, int height, HolmError *error);
void window_close(Window *window);

// Passes what has happened on to the world.
void window_take_events(Window *window, HolmWorld *world);

// Shows `problems` if there are any, and otherwise the world's hint.
void window_draw(Window *window, HolmWorld *world, const char *problems);

#endif
