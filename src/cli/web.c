// holm web: a static site.
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

// Small and soft: it shows only until the first frame.
static bool draw_poster(HolmWorld *world, HolmPicture *poster, HolmError *error) {
    *poster = (HolmPicture){.width = 880, .height = 495};
    g_autoptr(HolmStudio) studio = holm_studio_new(error);
    return studio && holm_set(world, "page.quality", "medium", 0, error) && holm_render(studio, world, poster, error);
}

int command_web(const Arguments *arguments) {
    if (!arguments->output || !*arguments->output) return misuse(arguments, "it needs -o DIR");
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;
    HolmError error;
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
