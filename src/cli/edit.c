// holm edit: serves a world to a browser, and follows its file.
#include "cli/cli.h"
#include "cli/server.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { LOOK_EVERY = 60 * G_TIME_SPAN_MILLISECOND };

static volatile sig_atomic_t stopping;

static void stop(int number) {
    stopping = number;
}

static void open_browser(char *url) {
    GSpawnFlags quietly = G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    if (!g_spawn_async(NULL, (char *[]){"xdg-open", url, NULL}, NULL, quietly, NULL, NULL, NULL, NULL))
        (void)fputs("holm: could not start a browser; open that address in yours\n", stderr);
}

int command_edit(const Arguments *arguments) {
    Arguments chosen = *arguments;
    if (!chosen.world) chosen.world = holm_built_in_worlds()[0];
    double port = 0;
    if (!read_number(arguments, "--port", arguments->port, 0, 65535, &port)) return EXIT_USAGE;
    if (port != floor(port)) return misuse(arguments, "--port cannot be `%s`; use a whole number", arguments->port);
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, &chosen, NULL)) return EXIT_FAILURE;

    HolmError error;
    Server *server = server_start((int)port, opened.loaded, &error);
    if (!server) return complain(&error);
    (void)signal(SIGINT, stop);
    (void)signal(SIGTERM, stop);
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%d/", server_port(server));
    puts(url);
    (void)fflush(stdout);
    (void)fprintf(stderr, "Serving %s. Press Ctrl-C to stop.\n", chosen.world);
    if (!chosen.no_open) open_browser(url);

    for (; !stopping; g_usleep(LOOK_EVERY)) {
        if (!holm_loaded_is_stale(opened.loaded)) continue;
        open_world(&opened, &chosen, NULL);
        server_publish(server, opened.loaded);
    }
    server_stop(server);
    return EXIT_SUCCESS;
}
