// holm trace: dials and gauges over time, as CSV, with nothing drawn.
#include "cli/cli.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void print_row(const HolmWorld *world, double time, char **paths) {
    printf("%.10g", time);
    for (char **path = paths; *path; path++) {
        HolmValue value;
        const HolmDial *dial = holm_get(world, *path, &value, NULL);
        if (dial->type == HOLM_CHOICE) {
            printf(",%s", dial->choices[(int)value.numbers[0]]);
            continue;
        }
        // A list is one quoted field.
        const char *quote = value.count == 1 ? "" : "\"";
        printf(",%s", quote);
        for (int i = 0; i < value.count; i++) printf("%s%.7g", i ? "," : "", value.numbers[i]);
        printf("%s", quote);
    }
    putchar('\n');
}

int command_trace(const Arguments *arguments) {
    double duration = 0, every = 0, fps = 60;
    if (!arguments->duration || !arguments->every || !arguments->watch || !*arguments->watch)
        return misuse(arguments, "it needs --for, --every and --watch");
    if (!read_number(arguments, "--for", arguments->duration, 0, 1e7, &duration) ||
        !read_number(arguments, "--every", arguments->every, 0.001, 1e7, &every) ||
        !read_number(arguments, "--fps", arguments->fps, 1, 1000, &fps))
        return EXIT_USAGE;
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, NULL)) return EXIT_FAILURE;

    HolmError error;
    g_auto(GStrv) paths = g_strsplit(arguments->watch, ",", -1);
    for (char **path = paths; *path; path++)
        if (!holm_get(opened.world, g_strstrip(*path), &(HolmValue){0}, &error)) return complain(&error);
    g_autofree char *heading = g_strjoinv(",", paths);
    printf("time,%s\n", heading);

    const double rounding = 1e-9;
    double now = 0;
    for (int64_t row = 0; (double)row * every <= duration + rounding && !ferror(stdout); row++) {
        // Frames come at the given rate, and one is cut short where a row falls inside it.
        for (double due = (double)row * every; now < due - rounding;) {
            double next = fmin((floor(now * fps + 1e-6) + 1) / fps, due);
            if (!holm_simulate(opened.world, next - now, &error)) return complain(&error);
            now = next;
        }
        print_row(opened.world, (double)row * every, paths);
    }
    return EXIT_SUCCESS;
}
