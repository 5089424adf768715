// Writing values as YAML, or as JSON where the file is that.
#include "files/splice.h"

#include <string.h>

static void spell_quoted(GString *out, const char *text) {
    cJSON *string = cJSON_CreateString(text);
    g_autofree char *quoted = cJSON_PrintUnformatted(string);
    cJSON_Delete(string);
    g_string_append(out, quoted);
}

static bool needs_quotes(const Outline *outline, const char *text) {
    return outline->is_json || strcmp(text, "null") == 0 || !g_regex_match_simple("^[A-Za-z_][\\w.-]*\\z", text, 0, 0);
}

static void spell_word(GString *out, const Outline *outline, const char *text, char quote) {
    if (quote == '\'' && !strchr(text, '\''))
        g_string_append_printf(out, "'%s'", text);
    else if (quote == '"' || needs_quotes(outline, text))
        spell_quoted(out, text);
    else
        g_string_append(out, text);
}

void spell_key(GString *out, const Outline *outline, const char *key) {
    spell_word(out, outline, key, 0);
    g_string_append(out, ": ");
}

static void spell_toggle(GString *out, const Outline *outline, bool on, const Span *like) {
    static const char *const pairs[][2] = {{"off", "on"}, {"no", "yes"}};
    for (size_t i = 0; like && i < G_N_ELEMENTS(pairs); i++) {
        if (strcmp(like->text, pairs[i][0]) != 0 && strcmp(like->text, pairs[i][1]) != 0) continue;
        spell_word(out, outline, pairs[i][on], outline->text->str[like->body]);
        return;
    }
    g_string_append(out, on ? "true" : "false");
}

void spell_value(GString *out, const Outline *outline, const cJSON *value, const Span *like) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (cJSON_IsNumber(value)) {
        g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.12g", value->valuedouble));
    } else if (cJSON_IsBool(value)) {
        spell_toggle(out, outline, cJSON_IsTrue(value), like);
    } else if (cJSON_IsString(value)) {
        spell_word(out, outline, value->valuestring, outline->text->str[like ? like->body : outline->text->len]);
    } else if (cJSON_IsRaw(value)) {
        g_string_append(out, value->valuestring);
    } else {
        bool is_map = cJSON_IsObject(value), is_padded = is_map && value->child;
        g_string_append(out, is_padded ? "{ " : is_map ? "{" : "[");
        for (const cJSON *item = value->child; item; item = item->next) {
            if (is_map) spell_key(out, outline, item->string);
            spell_value(out, outline, item, NULL);
            if (item->next) g_string_append(out, ", ");
        }
        g_string_append(out, is_padded ? " }" : is_map ? "}" : "]");
    }
}

void spell_span(GString *out, const Outline *outline, const Span *span) {
    span = span_resolved(span);
    if (span->type != SPAN_MAP && span->type != SPAN_LIST) {
        bool is_plain = !strchr("\"'", outline->text->str[span->body]) && !span->text[strcspn(span->text, ",[]{}:#\n")];
        if (span->body == span->end || is_plain)
            g_string_append(out, *span->text ? span->text : "null");
        else
            spell_quoted(out, span->text);
        return;
    }
    bool is_map = span->type == SPAN_MAP;
    g_string_append(out, is_map ? "{ " : "[");
    for (int i = 0; i < span_count(span); i++) {
        if (i) g_string_append(out, is_map && i % 2 ? ": " : ", ");
        spell_span(out, outline, span_child(span, i));
    }
    g_string_append(out, is_map ? " }" : "]");
}
