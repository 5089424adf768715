// holm render: a picture or a recording, with no display or sound device.
#include "cli/cli.h"

#include <stdlib.h>

static int render_sound(const Arguments *arguments, double at) {
    double seconds = 30;
    if (arguments->size) return misuse(arguments, "a .wav has no --size; leave it out");
    if (!read_number(arguments, "--for", arguments->duration, 0.001, HOLM_MAX_RECORDING_SECONDS, &seconds))
        return EXIT_USAGE;
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;

    HolmError error;
    HolmRecording recording;
    if (!holm_check_recording_path(arguments->output, &error) ||
        !holm_record(opened.world, at, seconds, &recording, &error))
        return complain(&error);
    hold_signals(true);
    bool saved = holm_save_recording(&recording, arguments->output, &error);
    hold_signals(false);
    free(recording.samples);
    mention_seed(&opened);
    return saved ? EXIT_SUCCESS : complain(&error);
}

int command_render(const Arguments *arguments) {
    HolmPicture picture = {.width = 1280, .height = 720};
    double at = 0;
    if (!arguments->output) return misuse(arguments, "it needs -o FILE");
    if (!read_size(arguments, &picture.width, &picture.height) ||
        !read_number(arguments, "--at", arguments->at, 0, 1e6, &at))
        return EXIT_USAGE;
    if (holm_is_recording_path(arguments->output)) return render_sound(arguments, at);
    if (arguments->duration) return misuse(arguments, "--for is the length of a .wav; for a picture use --at");
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;

    HolmError error;
    if (!holm_check_picture_path(arguments->output, picture.width, picture.height, &error) ||
        !holm_simulate(opened.world, at, &error))
        return complain(&error);
    g_autoptr(HolmStudio) studio = holm_studio_new(&error);
    if (!studio || !holm_render(studio, opened.world, &picture, &error)) return complain(&error);
    hold_signals(true);
    bool saved = holm_save_picture(&picture, arguments->output, &error);
    hold_signals(false);
    free(picture.pixels);
    mention_seed(&opened);
    return saved ? EXIT_SUCCESS : complain(&error);
}
