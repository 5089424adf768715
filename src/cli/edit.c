// holm edit: serves one world's editor, or a gallery with an editor for each built-in world under its name.
#include "cli/edit_desk.h"
#include "cli/edit_gallery.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LOOK_EVERY = 60 * G_TIME_SPAN_MILLISECOND };

typedef struct Editor {
    GPtrArray *desks;
    Gallery *gallery; // NULL if a world was named.
} Editor;

static volatile sig_atomic_t stopping;

static void stop(int number) {
    stopping = number;
}

static void open_browser(char *url) {
    GSpawnFlags quietly = G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    if (!g_spawn_async(NULL, (char *[]){"xdg-open", url, NULL}, NULL, quietly, NULL, NULL, NULL, NULL))
        (void)fputs("holm: could not start a browser; open that address in yours\n", stderr);
}

static Reply reply_gallery(const Editor *editor) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < editor->desks->len; i++) g_ptr_array_add(files, desk_file(editor->desks->pdata[i]));
    return reply_with(200, "text/html; charset=utf-8", holm_gallery_page((const char *const *)files->pdata));
}

static Reply answer(void *self, const Request *request) {
    const Editor *editor = self;
    const char *name = request->path + (request->path[0] == '/');
    if (!editor->gallery) return desk_answer(editor->desks->pdata[0], name, request);
    if (!request->body && (!*name || strcmp(name, "index.html") == 0)) return reply_gallery(editor);
    for (guint i = 0; i < editor->desks->len; i++) {
        if (!g_str_has_prefix(name, holm_built_in_worlds()[i])) continue;
        const char *rest = name + strlen(holm_built_in_worlds()[i]);
        if (*rest == '/') return desk_answer(editor->desks->pdata[i], rest + 1, request);
        if (!request->body && strcmp(rest, ".webp") == 0) return gallery_picture(editor->gallery, i);
    }
    return reply_plainly(404, "Not found.");
}

static int serve(Editor *editor, const Arguments *arguments, int port) {
    HolmError error;
    Server *server = server_start(port, answer, editor, &error);
    if (!server) return complain(&error);
    (void)signal(SIGINT, stop);
    (void)signal(SIGTERM, stop);
    (void)signal(SIGHUP, stop);
    (void)signal(SIGXFSZ, SIG_IGN); // A limit on file size then fails a save, as a full disk does.
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%d/", server_port(server));
    puts(url);
    (void)fflush(stdout);
    (void)fprintf(stderr, "Serving %s. Press Ctrl-C to stop.\n", arguments->world ? arguments->world : "the gallery");
    if (!arguments->no_open) open_browser(url);

    for (; !stopping; g_usleep(LOOK_EVERY))
        for (guint i = 0; i < editor->desks->len; i++) desk_follow(editor->desks->pdata[i]);
    for (guint i = 0; i < editor->desks->len; i++) desk_stop(editor->desks->pdata[i]);
    if (editor->gallery) gallery_stop(editor->gallery);
    server_stop(server);
    return EXIT_SUCCESS;
}

int command_edit(const Arguments *arguments) {
    double port = 0;
    if (!read_number(arguments, "--port", arguments->port, 0, 65535, &port)) return EXIT_USAGE;
    if (port != floor(port)) return misuse(arguments, "--port cannot be `%s`; use a whole number", arguments->port);
    g_autoptr(GPtrArray) desks = g_ptr_array_new_with_free_func((GDestroyNotify)desk_free);
    const char *const named[] = {arguments->world, NULL};
    for (const char *const *world = arguments->world ? named : holm_built_in_worlds(); *world; world++)
        g_ptr_array_add(desks, desk_new(arguments, *world));
    if (arguments->world && !desk_open(desks->pdata[0])) return EXIT_FAILURE;

    Editor editor = {desks, arguments->world ? NULL : gallery_start()};
    int status = serve(&editor, arguments, (int)port);
    if (editor.gallery) gallery_stop(editor.gallery), gallery_free(editor.gallery);
    return status;
}
