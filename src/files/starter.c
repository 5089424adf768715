// The starter file that `holm new` writes.
#include "files/embedded.h"
#include "files/output.h"
#include "files/template.h"

#include <cJSON.h>
#include <string.h>

// `from` is read relative to the file that names it, so a path given from here has to be written from there.
static char *seen_from(const char *path, const char *from) {
    if (embedded_find(embedded_worlds, from) || g_path_is_absolute(from)) return g_strdup(from);
    g_autofree char *file = g_canonicalize_filename(path, NULL), *target = g_canonicalize_filename(from, NULL);
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++)
        if (file[i] == '/') shared = i + 1;
    GString *way = g_string_new("");
    for (const char *c = file + shared; *c; c++)
        if (*c == '/') g_string_append(way, "../");
    return g_string_free(g_string_append(way->len ? way : g_string_append(way, "./"), target + shared), FALSE);
}

// JSON's strings are YAML's too.
static char *quoted(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    cJSON *string = cJSON_CreateString(valid);
    char *json = cJSON_PrintUnformatted(string);
    cJSON_Delete(string);
    return json;
}

bool holm_write_starter(const char *path, const char *from, HolmError *error) {
    g_autofree char *source = seen_from(path, from), *name = g_path_get_basename(path);
    if (strrchr(name, '.') > name) *strrchr(name, '.') = '\0';
    g_autofree char *title = quoted(name);
    g_autofree char *source_text = embedded_find(embedded_worlds, from) ? g_strdup(from) : quoted(source);
    g_autofree char *text = template_fill("starter", (const char *[]){"from", source_text, "title", title, NULL});
    return output_write(path, text, strlen(text), false, error);
}
