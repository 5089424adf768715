#include "files/syntax.h"

#include <string.h>

// The file in the encoding that libyaml found it to have, as UTF-8 with no byte order mark.
static char *decoded(const yaml_parser_t *parser, const char *bytes, size_t size) {
    bool wide = parser->encoding == YAML_UTF16LE_ENCODING || parser->encoding == YAML_UTF16BE_ENCODING;
    g_autofree char *converted = wide ? g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL) : NULL;
    char *text = converted ? g_steal_pointer(&converted) : g_utf8_make_valid(bytes, wide ? 0 : (gssize)size);
    if (g_str_has_prefix(text, "\xef\xbb\xbf")) memmove(text, text + 3, strlen(text) - 2);
    return text;
}

static Origin origin_in(const char *file, const char *text, const char *at) {
    Origin origin = {file, 1, 1};
    for (const char *c = text; c < at; c = g_utf8_next_char(c)) {
        origin.line += *c == '\n';
        origin.column = *c == '\n' ? 1 : origin.column + 1;
    }
    return origin;
}

// The first match's first group, if it lies between two lines.
static bool find(const char *pattern, const char *text, int first_line, int last_line, Origin *origin) {
    const char *from = text;
    for (int line = 1; line < first_line && strchr(from, '\n'); line++) from = strchr(from, '\n') + 1;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(regex, from, 0, &match) || !g_match_info_fetch_pos(match, 1, &start, NULL)) return false;
    Origin found = origin_in(origin->file, text, from + start);
    if (found.line <= last_line) *origin = found;
    return found.line <= last_line;
}

static const char *advice_for(const yaml_parser_t *parser) {
    static const struct {
        const char *fault, *advice;
    } advices[] = {
        {"mapping values are not allowed", "line this up with its neighbours, or quote text that holds a colon"},
        {"expected ',' or '}'", "add the missing comma or closing brace"},
        {"expected ',' or ']'", "add the missing comma or closing bracket"},
        {"could not find expected ':'", "write `name: value`, with a space after the colon"},
        {"expected key", "line this up with its neighbours, and check the quotes and brackets"},
        {"end of stream", "close the quotes"},
        {"escape", "put text that holds a backslash in single quotes"},
        {"cannot start any token", "put the text in quotes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(advices); i++)
        if (strstr(parser->problem, advices[i].fault)) return advices[i].advice;
    return "check the quotes, brackets and indentation here";
}

void syntax_explain(const yaml_parser_t *parser, const char *file, const char *bytes, size_t size, Problems *problems) {
    if (parser->error == YAML_READER_ERROR || !parser->problem) {
        g_autofree char *before = decoded(parser, bytes, MIN(parser->problem_offset, size));
        problem(problems, origin_in(file, before, before + strlen(before)),
                "this is not UTF-8 or UTF-16 text (%s); save the file as plain text in UTF-8",
                parser->problem ? parser->problem : "unreadable");
        return;
    }
    g_autofree char *text = decoded(parser, bytes, size);
    Origin at = {file, (int)parser->problem_mark.line + 1, (int)parser->problem_mark.column + 1};
    Origin begun = {file, (int)parser->context_mark.line + 1, (int)parser->context_mark.column + 1};
    bool in_brackets = parser->context && strstr(parser->context, "flow");
    bool unfinished = parser->context && (strstr(parser->context, "quoted") || strstr(parser->context, "simple key"));

    // A comment that swallows the last closing bracket leaves libyaml waiting for a value at the end of the file.
    int opened = in_brackets && strstr(parser->context, "node") ? 1 : begun.line;

    if (in_brackets && find("[:,\\[][ \t]*(#[0-9a-fA-F]{3,6})\\b", text, opened, at.line, &at)) {
        problem(problems, at, "an unquoted #rrggbb is a YAML comment; put the colour in quotes");
    } else if (!in_brackets && find("^ *(\t)", text, at.line, at.line, &at)) {
        problem(problems, at, "this line is indented with a tab; use spaces");
    } else if (find(":(\\x{a0})", text, MAX(at.line - 1, 1), at.line, &at)) {
        problem(problems, at, "there is a no-break space here, as pasted text has; retype the spaces");
    } else if (find("^\\s*(//)", text, unfinished ? begun.line : at.line, at.line, &at)) {
        problem(problems, at, "// does not start a comment; use #");
    } else if (in_brackets && begun.line < at.line && !strstr(parser->context, "node")) {
        problem(problems, at, "%s, in the brackets opened on line %d; %s", parser->problem, begun.line,
                advice_for(parser));
    } else {
        problem(problems, unfinished ? begun : at, "%s; %s", parser->problem, advice_for(parser));
    }
}

static gboolean join_pair(const GMatchInfo *match, GString *result, gpointer joined) {
    g_autofree char *whole = g_match_info_fetch(match, 0);
    if (whole[1] == '\\') {
        g_string_append(result, whole);
    } else {
        guint64 high = g_ascii_strtoull(whole + 2, NULL, 16), low = g_ascii_strtoull(whole + 8, NULL, 16);
        g_string_append_printf(result, "\\U%08X", (unsigned)(0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff)));
        *(bool *)joined = true;
    }
    return FALSE;
}

char *syntax_join_surrogates(const yaml_parser_t *parser, const char *bytes, size_t size) {
    if (!parser->problem || !strstr(parser->problem, "invalid Unicode character escape")) return NULL;
    g_autofree char *text = decoded(parser, bytes, size);
    g_autoptr(GRegex) pair = g_regex_new("\\\\\\\\|\\\\u(?i)d[89ab][0-9a-f]{2}\\\\ud[c-f][0-9a-f]{2}", 0, 0, NULL);
    bool joined = false;
    g_autofree char *result = g_regex_replace_eval(pair, text, -1, 0, 0, join_pair, &joined, NULL);
    return joined ? g_steal_pointer(&result) : NULL;
}
