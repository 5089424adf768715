#include "files/outline.h"

#include <cJSON.h>
#include <string.h>
#include <yaml.h>

typedef struct Reader {
    Outline *outline;
    GArray *offsets; // libyaml's marks count characters; this gives the byte at which each begins.
    GHashTable *anchors;
    Span *open;
} Reader;

static void free_span(void *pointer) {
    Span *span = pointer;
    g_ptr_array_unref(span->children);
    g_free(span->text);
    g_free(span->anchor);
    g_free(span);
}

size_t outline_skip_blanks(const Outline *outline, size_t at) {
    const char *text = outline->text->str;
    for (at += strspn(text + at, " \t\r\n"); text[at] == '#'; at += strspn(text + at, " \t\r\n"))
        at += strcspn(text + at, "\r\n");
    return at;
}

Span *span_get(const Span *map, const char *key) {
    for (int i = 0; map->type == SPAN_MAP && i + 1 < span_count(map); i += 2)
        if (strcmp(span_resolved(span_child(map, i))->text, key) == 0) return span_child(map, i + 1);
    return NULL;
}

static size_t offset_of(const Reader *reader, yaml_mark_t mark) {
    return g_array_index(reader->offsets, size_t, MIN(mark.index, reader->offsets->len - 1));
}

static Span *add_span(Reader *reader, SpanType type, size_t start, size_t end) {
    Outline *outline = reader->outline;
    Span *span = g_new(Span, 1), *parent = reader->open;
    *span = (Span){.type = type, .start = start, .body = start, .end = end, .head = start, .text = g_strdup("")};
    span->index = outline->spans->len;
    span->parent = parent;
    span->children = g_ptr_array_new();
    if (parent && parent->type == SPAN_MAP && span_count(parent) % 2) {
        size_t key_end = span_child(parent, span_count(parent) - 1)->end, next = outline_skip_blanks(outline, key_end);
        span->head = outline->text->str[next] == ':' ? next + 1 : key_end;
        // In brackets, libyaml marks a missing value at whatever follows it.
        if (type == SPAN_SCALAR && start == end) span->start = span->body = span->end = span->head;
    }
    g_ptr_array_add(outline->spans, span);
    if (parent) g_ptr_array_add(parent->children, span);
    return span;
}

static Span *take_node(Reader *reader, const yaml_event_t *event, SpanType type, const yaml_char_t *anchor,
                       const yaml_char_t *tag) {
    Span *span = add_span(reader, type, offset_of(reader, event->start_mark), offset_of(reader, event->end_mark));
    for (int properties = (anchor != NULL) + (tag != NULL); properties > 0; properties--) {
        span->head = MIN(span->body + strcspn(reader->outline->text->str + span->body, " \t\r\n"), span->end);
        span->body = MIN(outline_skip_blanks(reader->outline, span->head), span->end);
    }
    span->anchor = g_strdup((const char *)anchor);
    if (anchor) g_hash_table_insert(reader->anchors, span->anchor, span);
    return span;
}

static void take_scalar(Reader *reader, const yaml_event_t *event) {
    Span *span = take_node(reader, event, SPAN_SCALAR, event->data.scalar.anchor, event->data.scalar.tag);
    const char *text = reader->outline->text->str;
    while (span->end > span->body && g_ascii_isspace(text[span->end - 1])) span->end--;
    // What libyaml read may have had its surrogates masked.
    cJSON *string = text[span->body] == '"' ? cJSON_ParseWithLength(text + span->body, span->end - span->body) : NULL;
    g_free(span->text);
    span->text = g_strdup(string ? string->valuestring : (const char *)event->data.scalar.value);
    cJSON_Delete(string);
}

static void take_event(Reader *reader, const yaml_event_t *event) {
    Span *span = reader->open;
    if (event->type == YAML_SCALAR_EVENT) {
        take_scalar(reader, event);
    } else if (event->type == YAML_ALIAS_EVENT) {
        span = take_node(reader, event, SPAN_ALIAS, NULL, NULL);
        span->target = g_hash_table_lookup(reader->anchors, event->data.alias.anchor);
        if (span->target) span->target->shared = true;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        span = take_node(reader, event, SPAN_LIST, event->data.sequence_start.anchor, event->data.sequence_start.tag);
        span->in_brackets = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        reader->open = span;
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        span = take_node(reader, event, SPAN_MAP, event->data.mapping_start.anchor, event->data.mapping_start.tag);
        span->in_brackets = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        reader->open = span;
    } else if (span && (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT)) {
        // A block's own end mark is past the comments that follow it.
        span->end =
            span->in_brackets ? offset_of(reader, event->end_mark) : span_child(span, span_count(span) - 1)->end;
        reader->open = span->parent;
    }
}

// JSON writes an emoji as two \u escapes, which libyaml refuses. Others of the same length leave the marks true.
static char *mask_surrogates(const char *text) {
    char *masked = g_strdup(text);
    for (char *c = masked; (c = strstr(c, "\\u")); c += 2)
        if (g_ascii_tolower(c[2]) == 'd' && g_ascii_xdigit_value(c[3]) >= 8) c[2] = '1';
    return masked;
}

void outline_read(Outline *outline) {
    const char *text = outline->text->str;
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t at = 0; at <= outline->text->len; at++)
        if ((text[at] & 0xc0) != 0x80) g_array_append_val(offsets, at);
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *masked = mask_surrogates(text);
    Reader reader = {outline, offsets, anchors, NULL};
    g_ptr_array_set_size(outline->spans, 0);

    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)masked, outline->text->len);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event)) {
        ended = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
        take_event(&reader, &event);
    }
    yaml_parser_delete(&parser);
    reader.open = NULL;
    if (!ended) g_ptr_array_set_size(outline->spans, 0);
    if (!outline->spans->len) add_span(&reader, SPAN_SCALAR, outline->text->len, outline->text->len);
    outline->root = g_ptr_array_index(outline->spans, 0);
}

void outline_open(Outline *outline, const char *text, bool named_json) {
    const char *ending = text + strcspn(text, "\r\n");
    *outline = (Outline){.text = g_string_new(text), .spans = g_ptr_array_new_with_free_func(free_span)};
    outline->newline = *ending != '\r' ? "\n" : ending[1] == '\n' ? "\r\n" : "\r";
    outline_read(outline);
    const Span *root = outline->root;
    outline->is_json = root->in_brackets && (span_count(root) ? text[span_child(root, 0)->body] == '"' : named_json);
}

void outline_close(Outline *outline) {
    if (outline->text) g_string_free(outline->text, TRUE);
    if (outline->spans) g_ptr_array_unref(outline->spans);
}
