#include "cli/speaker.h"

#include <stdio.h>

enum { RATE = 48000, BUFFER_FRAMES = 1024 };

static void pull(void *synth, Uint8 *stream, int bytes) {
    holm_synth_play(synth, (float *)stream, bytes / (int)(2 * sizeof(float)));
}

bool speaker_open(Speaker *speaker, HolmError *error) {
    speaker->synth = holm_synth_new(RATE);
    SDL_AudioSpec wanted = {.freq = RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = pull,
                            .userdata = speaker->synth};
    if (speaker->synth && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, 0);
    else
        (void)snprintf(error->message, sizeof error->message,
                       "there is no sound device (%s), so the window is silent; `holm render -o FILE.wav` needs none",
                       speaker->synth ? SDL_GetError() : "memory ran out");
    return speaker->device != 0;
}

void speaker_close(Speaker *speaker) {
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    holm_synth_free(speaker->synth);
}

void speaker_follow(Speaker *speaker, HolmWorld *world, bool is_silent) {
    if (!speaker->device) return;
    HolmHeard heard;
    holm_listen(world, &heard);
    if (is_silent) heard.mix.volume = 0;
    SDL_LockAudioDevice(speaker->device);
    holm_synth_hear(speaker->synth, &heard);
    SDL_UnlockAudioDevice(speaker->device);
}
