// holm run: a world in a window, following its file.
#include "cli/cli.h"
#include "cli/window.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double look_every = 0.1, shortest_frame = 1.0 / 250;

static double seconds(void) {
    return (double)g_get_monotonic_time() / G_TIME_SPAN_SECOND;
}

static void run_frames(Window *window, Opened *opened, const Arguments *arguments) {
    for (double looked = 0; !window->closed;) {
        double now = seconds();
        if (now - looked >= look_every) {
            looked = now;
            if (holm_loaded_is_stale(opened->loaded) && open_world(opened, arguments, NULL)) {
                SDL_SetWindowTitle(window->handle, opened->loaded->title);
                window_content_forget(&window->content);
            }
        }
        window_take_events(window, opened->world);
        if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) {
            speaker_follow(&window->speaker, opened->world, true);
            SDL_WaitEventTimeout(NULL, 200);
            continue;
        }
        HolmError error;
        if (!holm_advance(opened->world, now, &error)) {
            holm_loaded_blame(opened->loaded, &error);
            complain(&error);
        }
        speaker_follow(&window->speaker, opened->world, window->muted);
        if (!window->paused) window->content.clip_time = now;
        window_draw(window, opened->world, opened->loaded->problems);
        // Not every driver waits for the display.
        if (seconds() - now < shortest_frame) SDL_Delay(2);
    }
}

int command_run(const Arguments *arguments) {
    int width = 1280, height = 720;
    if (!read_size(arguments, &width, &height)) return EXIT_USAGE;
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;
    if (!arguments->view) holm_play_opening(opened.world, INFINITY);
    Window window = {0};
    HolmError error;
    bool is_open = window_open(&window, width, height, &error);
    if (is_open) {
        mention_seed(&opened);
        if (!speaker_open(&window.speaker, &error)) complain(&error);
        SDL_SetWindowTitle(window.handle, opened.loaded->title);
        run_frames(&window, &opened, arguments);
    }
    window_close(&window);
    return is_open ? EXIT_SUCCESS : complain(&error);
}
