// holm web: a static site.
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Small and soft: it shows only until the first frame.
static bool draw_poster(HolmWorld *world, HolmPicture *poster, HolmError *error) {
    *poster = (HolmPicture){.width = 880, .height = 495};
    g_autoptr(HolmStudio) studio = holm_studio_new(error);
    return studio && holm_set(world, "page.quality", "medium", 0, error) && holm_render(studio, world, poster, error);
}

// This can take minutes, so it is done while Ctrl-C still works.
static bool convert_pictures(const HolmWorld *world, HolmError *error) {
    HolmContent *content = holm_world_content(world);
    int count = 0;
    while (holm_content_file_name(content, count)) count++;
    bool converted = true, shows_progress = count && isatty(STDERR_FILENO);
    for (int i = 0; converted && i < count; i++) {
        if (shows_progress) (void)fprintf(stderr, "\rConverting pictures: %d of %d", i + 1, count);
        converted = holm_content_file(content, holm_content_file_name(content, i), &(HolmSiteFile){0}, error);
    }
    if (shows_progress) (void)fputs("\r\033[K", stderr);
    holm_content_free(content);
    return converted;
}

int command_web(const Arguments *arguments) {
    if (!arguments->output || !*arguments->output) return misuse(arguments, "it needs -o DIR");
    hold_signals(false);
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;
    HolmError error;
    if (!convert_pictures(opened.world, &error)) return complain(&error);
    HolmPicture poster;
    bool has_poster = draw_poster(opened.world, &poster, &error);
    if (!has_poster) (void)fprintf(stderr, "holm: the site will have no poster: %s\n", error.message);
    hold_signals(true);
    bool written = holm_write_site(opened.loaded, has_poster ? &poster : NULL, arguments->output, &error);
    hold_signals(false);
    free(poster.pixels);
    if (!written) return complain(&error);
    mention_seed(&opened);
    (void)fprintf(stderr, "Wrote %s. Any static host can serve it.\n", arguments->output);
    return EXIT_SUCCESS;
}
