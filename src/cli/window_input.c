// SDL's events as holm's input. Keys go by their place on the keyboard, not by their letter.
#include "cli/window.h"

static const struct {
    SDL_Scancode code;
    HolmKey key;
} keys[] = {
    {SDL_SCANCODE_LEFT, HOLM_KEY_LEFT},    {SDL_SCANCODE_A, HOLM_KEY_LEFT},
    {SDL_SCANCODE_RIGHT, HOLM_KEY_RIGHT},  {SDL_SCANCODE_D, HOLM_KEY_RIGHT},
    {SDL_SCANCODE_UP, HOLM_KEY_UPWARD},    {SDL_SCANCODE_DOWN, HOLM_KEY_DOWNWARD},
    {SDL_SCANCODE_W, HOLM_KEY_AHEAD},      {SDL_SCANCODE_EQUALS, HOLM_KEY_NEARER},
    {SDL_SCANCODE_S, HOLM_KEY_BACK},       {SDL_SCANCODE_MINUS, HOLM_KEY_FARTHER},
    {SDL_SCANCODE_HOME, HOLM_KEY_HOME},    {SDL_SCANCODE_LSHIFT, HOLM_KEY_RUN},
    {SDL_SCANCODE_RSHIFT, HOLM_KEY_RUN},   {SDL_SCANCODE_Q, HOLM_KEY_LOOK_LEFT},
    {SDL_SCANCODE_E, HOLM_KEY_LOOK_RIGHT},
};

static void flip_by_key(Window *window, HolmWorld *world, SDL_Keycode key) {
    const HolmSwitch *switches;
    for (int i = 0; i < holm_switches(world, &switches); i++)
        if (key == SDL_tolower(switches[i].key))
            holm_flip(world, i, switches[i].chosen + 1), window->keyed_at = SDL_GetTicks64();
}

static void take_stick(HolmWorld *world, const SDL_ControllerAxisEvent *event) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->which);
    if (!pad || event->axis > SDL_CONTROLLER_AXIS_RIGHTY) return;
    bool looks = event->axis >= SDL_CONTROLLER_AXIS_RIGHTX;
    float x = SDL_GameControllerGetAxis(pad, looks ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_LEFTX);
    float y = SDL_GameControllerGetAxis(pad, looks ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_LEFTY);
    holm_input(world, &(HolmInput){.type = HOLM_STICK,
                                   .x = x / SDL_JOYSTICK_AXIS_MAX,
                                   .y = y / SDL_JOYSTICK_AXIS_MAX,
                                   .secondary = looks});
}

static void take_key(Window *window, HolmWorld *world, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    SDL_Scancode code = event->keysym.scancode;
    for (size_t i = 0; i < SDL_arraysize(keys); i++)
        if (keys[i].code == code)
            holm_input(world, &(HolmInput){.type = down ? HOLM_KEY_DOWN : HOLM_KEY_UP, .key = keys[i].key});
    if (!down || event->repeat) return;
    // Escape, the function keys and the modifiers are the window's, and M still mutes.
    bool is_tap = code < SDL_SCANCODE_CAPSLOCK || (code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP);
    if (is_tap && code != SDL_SCANCODE_ESCAPE && event->keysym.sym != SDLK_m && holm_tap_opening(world)) return;
    flip_by_key(window, world, event->keysym.sym);
    bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (code == SDL_SCANCODE_F11 || (code == SDL_SCANCODE_ESCAPE && full))
        SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    else if (code == SDL_SCANCODE_ESCAPE)
        window->closed = true;
    else if (code == SDL_SCANCODE_SPACE)
        holm_pause(world, window->paused = !window->paused);
    // The hint names this one by its letter.
    if (event->keysym.sym == SDLK_m) window->muted = !window->muted, window->keyed_at = SDL_GetTicks64();
}

static void take_event(Window *window, HolmWorld *world, const SDL_Event *event, float width, float height) {
    HolmInput input = {.pointer = -1};
    switch (event->type) {
    case SDL_QUIT: window->closed = true; return;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(window, world, &event->key); return;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); return; // SDL_Quit closes it.
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        input.type = HOLM_LET_GO;
        break;
    case SDL_CONTROLLERAXISMOTION: take_stick(world, &event->caxis); return;
    case SDL_CONTROLLERBUTTONDOWN:
        if (holm_tap_opening(world)) return;
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_Y) flip_by_key(window, world, SDLK_v);
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input.type = event->type == SDL_MOUSEBUTTONDOWN ? HOLM_PRESS : HOLM_RELEASE;
        input.x = (float)event->button.x;
        input.y = (float)event->button.y;
        input.secondary = event->button.button != SDL_BUTTON_LEFT || SDL_GetModState() & KMOD_SHIFT;
        break;
    case SDL_MOUSEMOTION:
        input = (HolmInput){.type = HOLM_MOVE, .pointer = -1, .x = (float)event->motion.x, .y = (float)event->motion.y};
        break;
    case SDL_MOUSEWHEEL: input = (HolmInput){.type = HOLM_WHEEL, .notches = -event->wheel.preciseY}; break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        input = (HolmInput){.type = event->type == SDL_FINGERDOWN ? HOLM_PRESS
                                    : event->type == SDL_FINGERUP ? HOLM_RELEASE
                                                                  : HOLM_MOVE,
                            .pointer = (int)(event->tfinger.fingerId & 0xffffff),
                            .x = event->tfinger.x * width,
                            .y = event->tfinger.y * height,
                            .touch = true};
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
        input.type = HOLM_LET_GO;
        break;
    default: return;
    }
    holm_input(world, &input);
}

void window_take_events(Window *window, HolmWorld *world) {
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    holm_resize(world, (float)window_world_width(world, width), (float)height);
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (!window_content_takes(world, &event, window_world_width(world, width)))
            take_event(window, world, &event, (float)width, (float)height);
}
