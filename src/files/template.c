#include "files/template.h"

#include "files/embedded.h"

#include <glib.h>
#include <string.h>

static gboolean fill_field(const GMatchInfo *match, GString *result, gpointer fields) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    for (const char *const *field = fields; *field; field += 2)
        if (strcmp(field[0], name) == 0) g_string_append(result, field[1]);
    return FALSE;
}

char *template_fill(const char *name, const char *const *fields) {
    g_autoptr(GRegex) field = g_regex_new("\\{\\{(\\w+)\\}\\}", 0, 0, NULL);
    return g_regex_replace_eval(field, embedded_find(embedded_templates, name)->bytes, -1, 0, 0, fill_field,
                                (gpointer)fields, NULL);
}
