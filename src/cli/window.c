#include "cli/window.h"

#include <glib.h>
#include <stdio.h>

static const Uint64 keys_shown_ms = 4000;

static bool fail_with_sdl(HolmError *error, const char *what, const char *cause) {
    (void)snprintf(error->message, sizeof error->message, "cannot open a window: %s (%s); `holm render` needs none",
                   what, cause);
    return false;
}

static SDL_GLContext make_context(SDL_Window *handle, int profile, int minor) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    return SDL_GL_CreateContext(handle);
}

bool window_open(Window *window, int width, int height, HolmError *error) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail_with_sdl(error, "there is no display", SDL_GetError());
    // With no display, SDL settles for a driver that shows nothing.
    if (g_strv_contains((const char *[]){"offscreen", "dummy", NULL}, SDL_GetCurrentVideoDriver()) &&
        !g_getenv("SDL_VIDEODRIVER"))
        return fail_with_sdl(error, "there is no display", "set DISPLAY or WAYLAND_DISPLAY");
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Keys will do without it.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    static const int channels[] = {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE};
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++) SDL_GL_SetAttribute(channels[i], 8);
    window->handle = SDL_CreateWindow("holm", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) return fail_with_sdl(error, "the display refused", SDL_GetError());
    window->context = make_context(window->handle, SDL_GL_CONTEXT_PROFILE_CORE, 3);
    if (!window->context) window->context = make_context(window->handle, SDL_GL_CONTEXT_PROFILE_ES, 0);
    if (!window->context) return fail_with_sdl(error, "it needs OpenGL 3.3 or OpenGL ES 3.0", SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    window->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    window->painter = holm_painter_new(error);
    return window->painter != NULL;
}

void window_close(Window *window) {
    speaker_close(&window->speaker);
    window_content_close(&window->content);
    holm_painter_free(window->painter);
    g_free(window->caption.text);
    g_free((void *)window->caption.overlay.pixels);
    if (window->hand) SDL_FreeCursor(window->hand);
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

static void draw_caption(Window *window, const HolmTarget *target, const char *text, bool is_problem, float scale) {
    Caption *caption = &window->caption;
    HolmOverlay *overlay = &caption->overlay;
    int margin = (int)(24 * scale);
    if (text && (g_strcmp0(text, caption->text) != 0 || caption->for_width != target->width)) {
        g_free(caption->text);
        g_free((void *)overlay->pixels);
        caption->text = g_strdup(text);
        caption->for_width = target->width;
        holm_letter(overlay, text, is_problem, MIN(target->width - 2 * margin, (int)(900 * scale)), scale);
        overlay->revision++;
        overlay->opacity = 1;
    }
    // A hint that has done its work fades; nothing else does.
    overlay->opacity = text ? 1 : overlay->opacity - 0.15f;
    if (overlay->opacity <= 0) return;
    overlay->x = (target->width - overlay->width) / 2;
    overlay->y = target->height - overlay->height - margin;
    holm_draw_overlay(window->painter, overlay, target);
}

// The keys are named under the world's hints, and for a moment at the start and after one is pressed.
static const char *choose_hint(const Window *window, const HolmWorld *world, char *words, size_t size) {
    const char *hint = window->paused ? "Paused · Space plays" : holm_hint(world);
    if (!hint && SDL_GetTicks64() - window->keyed_at > keys_shown_ms) return NULL;
    g_strlcpy(words, hint ? hint : "", size);
    const char *between = hint ? "\n" : "";
    const HolmSwitch *switches;
    for (int i = 0; i < holm_switches(world, &switches); i++, between = " · ")
        g_snprintf(words + strlen(words), size - strlen(words), "%s%c: %s", between, switches[i].key,
                   switches[i].choices[switches[i].chosen]);
    if (window_content_first(world).topic) {
        g_snprintf(words + strlen(words), size - strlen(words), "%sTab: the work", between);
        between = " · ";
    }
    if (window->speaker.device)
        g_snprintf(words + strlen(words), size - strlen(words), "%sM: sound %s", between, window->muted ? "off" : "on");
    return *words ? words : NULL;
}

void window_draw(Window *window, HolmWorld *world, const char *problems) {
    HolmQuality quality = holm_quality(world);
    HolmTarget target = {
        .tier = quality.tier, .scale = quality.scale, .aside = quality.tier != HOLM_LOW || quality.scale < 1};
    int points;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &target.width, &target.height);
    HolmTarget beside = target;
    beside.width = window_world_width(world, target.width);
    HolmView view = holm_camera_view(world, (float)beside.width / (float)beside.height);
    holm_draw(window->painter, world, &view, &beside);
    float scale = (float)target.width / (float)MAX(points, 1);
    window_content_follow(&window->content, window->painter, world, &target, scale);
    if (beside.width < target.width) window_content_draw(&window->content, window->painter, world, &target);
    char words[512];
    const char *hint = choose_hint(window, world, words, sizeof words);
    if (*problems || beside.width == target.width)
        draw_caption(window, &target, *problems ? problems : hint, *problems, scale);
    SDL_GL_SwapWindow(window->handle);
    SDL_Cursor *cursor = holm_can_touch(world) ? window->hand : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
}
