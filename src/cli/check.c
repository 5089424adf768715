// holm check: every problem in a file. The world is grown too, as some problems show only then.
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

int command_check(const Arguments *arguments) {
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;
    printf("%s: no problems; %d parts\n", arguments->world, opened.loaded->recipe->parts.count);
    return EXIT_SUCCESS;
}
