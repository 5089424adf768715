// A YAML text, and where each of its nodes lies in it, for changing it in place. Unlike a document's tree this one is
// as written: an alias is a node of its own, and `<<` is a key like any other.
#ifndef FILES_OUTLINE_H
#define FILES_OUTLINE_H

#include <glib.h>
#include <stdbool.h>

typedef enum SpanType { SPAN_SCALAR, SPAN_LIST, SPAN_MAP, SPAN_ALIAS } SpanType;

typedef struct Span {
    SpanType type;
    size_t start, body, end; // In bytes. Its anchor and tag lie between the first two.
    size_t head;             // Just after those, or after its key's colon: where a value could begin.
    char *text, *anchor;     // The text is a scalar's, or empty. The anchor may be NULL.
    bool in_brackets;
    bool shared;         // An alias stands for it.
    guint index;         // In the outline's `spans`. A change inside it or after it leaves this true.
    struct Span *parent; // NULL at the root.
    struct Span *target; // What an alias stands for.
    GPtrArray *children; // A map's are key, value, key, value.
} Span;

typedef struct Outline {
    GString *text; // UTF-8, with no byte order mark.
    const char *newline;
    bool is_json;
    GPtrArray *spans; // In the order written.
    Span *root;       // A text with nothing in it, or one that cannot be read, has an empty scalar.
} Outline;

void outline_open(Outline *outline, const char *text, bool named_json);
void outline_close(Outline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outline, outline_close)

// Makes all the spans anew, after the text has changed.
void outline_read(Outline *outline);

// The first place from `at` on that is neither space nor comment.
size_t outline_skip_blanks(const Outline *outline, size_t at);

static inline int span_count(const Span *span) {
    return (int)span->children->len;
}

static inline Span *span_child(const Span *span, int index) {
    return g_ptr_array_index(span->children, index);
}

static inline const Span *span_resolved(const Span *span) {
    return span->target ? span->target : span;
}

// The value written under a key of this very map, or NULL.
Span *span_get(const Span *map, const char *key);

#endif
