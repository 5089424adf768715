#include "files/document.h"

enum { MOST_PROBLEMS = 200 };

// Users' text is quoted in messages, so it must not be able to break a line or steer a terminal.
static void append_printable(GString *text, const char *raw) {
    g_autofree char *valid = g_utf8_make_valid(raw, -1);
    for (const char *c = valid; *c; c = g_utf8_next_char(c))
        g_string_append_unichar(text, g_unichar_iscntrl(g_utf8_get_char(c)) ? ' ' : g_utf8_get_char(c));
}

G_GNUC_PRINTF(3, 0) static void add(Problems *problems, Origin origin, const char *format, va_list arguments) {
    if (problems->enough) return;
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    append_printable(problems->text, origin.file);
    if (origin.line) g_string_append_printf(problems->text, ":%d:%d", origin.line, origin.column);
    g_string_append(problems->text, ": ");
    append_printable(problems->text, message);
    g_string_append_c(problems->text, '\n');
    if (++problems->count < MOST_PROBLEMS) return;
    g_string_append(problems->text, "there may be more; mend these first\n");
    problems->enough = true;
}

bool problem(Problems *problems, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, origin, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_past_limit(Problems *problems, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, origin, format, arguments);
    va_end(arguments);
    problems->enough = true;
    return false;
}
