// Replacing values, and parting them from their aliases.
#include "files/splice.h"

#include <string.h>

void splice_text(Outline *outline, size_t from, size_t to, const char *text) {
    g_string_erase(outline->text, (gssize)from, (gssize)(to - from));
    g_string_insert(outline->text, (gssize)from, text);
}

size_t line_start(const Outline *outline, size_t at) {
    while (at > 0 && !strchr("\r\n", outline->text->str[at - 1])) at--;
    return at;
}

size_t line_end(const Outline *outline, size_t at) {
    return at + strcspn(outline->text->str + at, "\r\n");
}

size_t line_break_before(const Outline *outline, size_t at) {
    at = line_start(outline, at);
    return at >= 2 && memcmp(outline->text->str + at - 2, "\r\n", 2) == 0 ? at - 2 : at - (at > 0);
}

// The node at an index after a change, or the root if the change has left the text unreadable.
static const Span *found_again(Outline *outline, guint index) {
    outline_read(outline);
    return index < outline->spans->len ? g_ptr_array_index(outline->spans, index) : outline->root;
}

static bool means(const Span *span, const cJSON *value) {
    span = span_resolved(span);
    if (span->type == SPAN_SCALAR && cJSON_IsNumber(value)) {
        char *end;
        double number = g_ascii_strtod(span->text, &end);
        return *span->text && !*end && number == value->valuedouble;
    }
    if (span->type != SPAN_LIST || !cJSON_IsArray(value) || span_count(span) != cJSON_GetArraySize(value)) return false;
    for (int i = 0; i < span_count(span); i++)
        if (!means(span_child(span, i), cJSON_GetArrayItem(value, i))) return false;
    return true;
}

static void replace(Outline *outline, const Span *span, const cJSON *value) {
    g_autoptr(GString) text = g_string_new("");
    spell_value(text, outline, value, span->type == SPAN_SCALAR ? span : NULL);
    bool is_keyed = span->parent && span->parent->type == SPAN_MAP;
    if (is_keyed && span_count(span) && !span->in_brackets) {
        // The block's lines go and the value joins its key, in front of any comment there.
        splice_text(outline, line_break_before(outline, span->body), span->end, "");
        splice_text(outline, span->head, span->head, g_string_prepend(text, " ")->str);
        return;
    }
    if (span->body == span->end)
        g_string_prepend(text, is_keyed && !span->anchor && outline->text->str[span->body - 1] != ':' ? ": " : " ");
    splice_text(outline, span->body, span->end, text->str);
}

static void put(Outline *outline, const Span *span, const cJSON *value) {
    if (means(span, value)) return;
    if (span->type != SPAN_LIST || !cJSON_IsArray(value) || span_count(span) != cJSON_GetArraySize(value)) {
        replace(outline, span, value);
        return;
    }
    for (int i = span_count(span) - 1; i >= 0; i--) put(outline, span_child(span, i), cJSON_GetArrayItem(value, i));
}

static bool are_lists_of_lists(const Span *span, const cJSON *value) {
    return span->type == SPAN_LIST && span_count(span) && span_resolved(span_child(span, 0))->type == SPAN_LIST &&
           cJSON_IsArray(value) && cJSON_IsArray(value->child);
}

void splice_put(Outline *outline, const Span *span, const cJSON *value) {
    const guint index = span->index;
    const int wanted = cJSON_GetArraySize(value);
    for (int changes = ABS(span_count(span) - wanted); changes > 0 && are_lists_of_lists(span, value); changes--) {
        int same = 0;
        while (same < MIN(span_count(span), wanted) && means(span_child(span, same), cJSON_GetArrayItem(value, same)))
            same++;
        if (span_count(span) > wanted)
            splice_remove(outline, span_child(span, same));
        else
            splice_add(outline, span, same ? span_child(span, same - 1) : NULL, NULL, cJSON_GetArrayItem(value, same));
        span = found_again(outline, index);
    }
    put(outline, span, value);
    outline_read(outline);
}

static bool is_within(const Span *inner, const Span *outer) {
    while (inner && inner != outer) inner = inner->parent;
    return inner != NULL;
}

static const Span *first_alias_into(const Outline *outline, const Span *span) {
    for (guint i = span->index; i < outline->spans->len; i++) {
        const Span *alias = g_ptr_array_index(outline->spans, i);
        if (alias->target && is_within(alias->target, span) && !is_within(alias, span)) return alias;
    }
    return NULL;
}

bool splice_is_shared(const Outline *outline, const Span *span) {
    return first_alias_into(outline, span) != NULL;
}

// The anchor goes with the copy, so the later aliases follow it. It is then written twice, which some readers refuse,
// so the first is dropped.
const Span *splice_unshare(Outline *outline, const Span *span) {
    const guint index = span->index;
    for (const Span *alias; span != outline->root && (alias = first_alias_into(outline, span));) {
        const guint original = alias->target->index;
        g_autoptr(GString) copy = g_string_new("");
        g_string_printf(copy, "&%s ", alias->target->anchor);
        spell_span(copy, outline, alias);
        splice_text(outline, alias->start, alias->end, copy->str);
        const Span *first = found_again(outline, original);
        if (first->anchor && !first->shared && outline->text->str[first->start] == '&') {
            size_t end = first->start + 1 + strlen(first->anchor);
            splice_text(outline, first->start, end + (outline->text->str[end] == ' '), "");
        }
        span = found_again(outline, index);
    }
    return span;
}
