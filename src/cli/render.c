// holm render: a picture, with no display.
#include "cli/cli.h"

#include <stdlib.h>

int command_render(const Arguments *arguments) {
    HolmPicture picture = {.width = 1280, .height = 720};
    double at = 0;
    if (!arguments->output) return misuse(arguments, "it needs -o FILE");
    if (!read_size(arguments, &picture.width, &picture.height) ||
        !read_number(arguments, "--at", arguments->at, 0, 1e6, &at))
        return EXIT_USAGE;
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
