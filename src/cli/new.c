// holm new: a starter file.
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

int command_new(const Arguments *arguments) {
    Arguments source = {.world = arguments->from ? arguments->from : holm_built_in_worlds()[0]};
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, &source, NULL)) return EXIT_FAILURE;
    HolmError error;
    hold_signals(true);
    bool written = holm_write_starter(arguments->world, source.world, &error);
    hold_signals(false);
    if (!written) return complain(&error);
    g_autofree char *quoted = g_shell_quote(arguments->world);
    (void)fprintf(stderr, "Wrote %s. See it with: holm edit %s\n", arguments->world, quoted);
    return EXIT_SUCCESS;
}
