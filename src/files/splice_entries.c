// Adding entries to maps and lists, and taking them out, in blocks and in brackets.
#include "files/splice.h"

#include <string.h>

static int width_of_entry(const Span *parent) {
    return parent->type == SPAN_MAP ? 2 : 1;
}

// Of the entry's first node: its key, or the item itself.
static int position_of(const Span *span) {
    guint position = 0;
    g_ptr_array_find(span->parent->children, span, &position);
    return (int)position + 1 - width_of_entry(span->parent);
}

// In a block this takes in the dash of an item, and the question mark that a key may have.
static size_t entry_start(const Outline *outline, const Span *parent, int position) {
    if (parent->in_brackets) return span_child(parent, position)->start;
    if (position > 0) return outline_skip_blanks(outline, span_child(parent, position - 1)->end);
    return parent->start == parent->body ? parent->body : outline_skip_blanks(outline, parent->head);
}

static size_t skip_spaces(const Outline *outline, size_t at) {
    return at + strspn(outline->text->str + at, " \t");
}

static bool begins_line(const Outline *outline, size_t at) {
    return skip_spaces(outline, line_start(outline, at)) == at;
}

static bool ends_line(const Outline *outline, size_t at) {
    return strchr("#\r\n", outline->text->str[skip_spaces(outline, at)]) != NULL;
}

// A line break, and the indentation that lines up with `at`.
static void prepend_line(GString *entry, const Outline *outline, size_t at) {
    for (size_t start = line_start(outline, at); at > start; at--)
        g_string_prepend_c(entry, outline->text->str[at - 1] == '\t' ? '\t' : ' ');
    g_string_prepend(entry, outline->newline);
}

static void add_in_brackets(Outline *outline, const Span *after, GString *entry) {
    const char *text = outline->text->str;
    size_t start = entry_start(outline, after->parent, position_of(after)), next = skip_spaces(outline, after->end);
    bool has_comma = text[next] == ',';
    if (!begins_line(outline, start) || !ends_line(outline, next + has_comma)) {
        if (has_comma && !ends_line(outline, next + 1))
            g_string_prepend_len(entry, text + next, (gssize)(skip_spaces(outline, next + 1) - next));
        else
            g_string_prepend(entry, ", ");
        splice_text(outline, after->end, after->end, entry->str);
        return;
    }
    // It gets a line of its own, below any comment on this one.
    size_t end = line_end(outline, after->end);
    prepend_line(entry, outline, start);
    splice_text(outline, end, end, g_string_append(entry, has_comma ? "," : "")->str);
    if (!has_comma) splice_text(outline, after->end, after->end, ",");
}

static void add_to_nothing(Outline *outline, const Span *parent, GString *entry) {
    if (parent->in_brackets) {
        bool is_bare = skip_spaces(outline, parent->body + 1) == parent->end - 1;
        g_string_append(g_string_prepend(entry, " "), is_bare ? " " : "");
        splice_text(outline, parent->body + 1, is_bare ? parent->end - 1 : parent->body + 1, entry->str);
        return;
    }
    if (line_start(outline, parent->start) < parent->start) g_string_prepend(entry, outline->newline);
    splice_text(outline, parent->start, parent->end, g_string_append(entry, outline->newline)->str);
}

void splice_add(Outline *outline, const Span *parent, const Span *after, const char *key, const cJSON *value) {
    g_autoptr(GString) entry = g_string_new(key || parent->in_brackets ? "" : "- ");
    if (key) spell_key(entry, outline, key);
    spell_value(entry, outline, value, NULL);
    if (!after && span_count(parent)) after = span_child(parent, span_count(parent) - 1);
    if (!after) {
        add_to_nothing(outline, parent, entry);
    } else if (parent->in_brackets) {
        add_in_brackets(outline, after, entry);
    } else {
        size_t end = line_end(outline, after->end);
        prepend_line(entry, outline, entry_start(outline, parent, 0));
        splice_text(outline, end, end, entry->str);
    }
    outline_read(outline);
}

// Whole lines, with the comment that ends the last. Taking the break before them keeps the file's ending as it is.
static void remove_lines(Outline *outline, size_t start, size_t end) {
    end = line_end(outline, end);
    if (line_start(outline, start) == 0 && end < outline->text->len)
        end += g_str_has_prefix(outline->text->str + end, "\r\n") ? 2 : 1;
    splice_text(outline, line_break_before(outline, start), end, "");
}

static void remove_in_brackets(Outline *outline, const Span *span, int position, size_t start) {
    const char *text = outline->text->str;
    size_t next = outline_skip_blanks(outline, span->end);
    bool has_comma = text[next] == ',';
    size_t end = has_comma ? next + 1 : span->end;
    // The last entry takes the comma before it, as JSON allows none at the end.
    size_t comma =
        !has_comma && position > 0 ? outline_skip_blanks(outline, span_child(span->parent, position - 1)->end) : 0;
    if (begins_line(outline, start) && ends_line(outline, end))
        remove_lines(outline, start, end);
    else if (comma && skip_spaces(outline, comma + 1) == start)
        splice_text(outline, comma + 1, end, "");
    else
        splice_text(outline, start, ends_line(outline, end) ? end : skip_spaces(outline, end), "");
    if (comma) splice_text(outline, comma, comma + 1, "");
}

void splice_remove(Outline *outline, const Span *span) {
    span = splice_unshare(outline, span);
    const Span *parent = span->parent;
    if (!parent) return;
    int position = position_of(span), following = position + width_of_entry(parent);
    size_t start = entry_start(outline, parent, position);
    if (parent->in_brackets)
        remove_in_brackets(outline, span, position, start);
    else if (begins_line(outline, start))
        remove_lines(outline, start, span->end);
    else // It shares its line with a dash, which the next entry moves up to.
        splice_text(outline, start,
                    following < span_count(parent) ? entry_start(outline, parent, following) : span->end, "");
    outline_read(outline);
}
