#include "files/rewrite.h"

#include <string.h>

static const char *key_at(const Span *map, int position) {
    return span_resolved(span_child(map, position))->text;
}

static bool is_dial_of(const char *key, const char *part) {
    return g_str_has_prefix(key, part) && key[strlen(part)] == '.';
}

// The last value that a map has under a key such as `part.dial`, or NULL.
static const Span *last_dotted(const Span *map, const char *part) {
    for (int i = span_count(map) - 2; map->type == SPAN_MAP && i >= 0; i -= 2)
        if (is_dial_of(key_at(map, i), part)) return span_child(map, i + 1);
    return NULL;
}

// Whether a map has a key, of its own or through aliases and `<<`.
static bool gives(const Span *span, const char *key) {
    span = span_resolved(span);
    for (int i = 0; span->type == SPAN_LIST && i < span_count(span); i++)
        if (gives(span_child(span, i), key)) return true;
    return span_get(span, key) || (span_get(span, "<<") && gives(span_get(span, "<<"), key));
}

// One place is written as [x, z], unless the file has a list of places there already.
static void put_over(Outline *outline, const Span *old, const cJSON *value) {
    bool is_listed = old->type == SPAN_LIST && span_count(old) && span_resolved(span_child(old, 0))->type == SPAN_LIST;
    cJSON *list = cJSON_CreateArray();
    cJSON_AddItemToArray(list, cJSON_Duplicate(value, true));
    splice_put(outline, splice_unshare(outline, old), is_listed && cJSON_IsNumber(value->child) ? list : value);
    cJSON_Delete(list);
}

// New parts follow the others, above the views and cues that usually end a file.
static void add_at_top(Outline *outline, const char *key, const cJSON *value) {
    const Span *root = outline->root;
    int last = span_count(root) - 2;
    while (last >= 0 && (strcmp(key_at(root, last), "views") == 0 || strcmp(key_at(root, last), "cues") == 0))
        last -= 2;
    splice_add(outline, root, last >= 0 ? span_child(root, last + 1) : NULL, key, value);
}

// Sets a key in the value of `name` at the top, whatever that is now: a map, an alias, a word, nothing, or absent.
static void set_under(Outline *outline, const char *name, const char *key, const cJSON *value) {
    const Span *map = span_get(outline->root, name), *old = map ? span_get(map, key) : NULL;
    if (old) {
        put_over(outline, old, value);
    } else if (map && map->type == SPAN_MAP) {
        splice_add(outline, map, NULL, key, value);
    } else {
        cJSON *fresh = cJSON_CreateObject();
        g_autofree char *merge = map && map->target && map->target->type == SPAN_MAP
                                     ? g_strconcat("{ <<: *", map->target->anchor, " }", NULL)
                                     : NULL;
        cJSON_AddItemToObject(fresh, key, cJSON_Duplicate(value, true));
        if (merge) {
            splice_text(outline, map->start, map->end, merge);
            outline_read(outline);
            set_under(outline, name, key, value);
        } else if (map) {
            put_over(outline, map, fresh);
        } else {
            add_at_top(outline, name, fresh);
        }
        cJSON_Delete(fresh);
    }
}

void rewrite_dial(Outline *outline, const char *part, const char *dial, const cJSON *value) {
    g_autofree char *path = g_strconcat(part, ".", dial, NULL);
    const Span *dotted = span_get(outline->root, path), *map = span_get(outline->root, part);
    const Span *old = map ? span_get(map, dial) : NULL;
    if (dotted && (!map || dotted->start > map->start || !gives(map, dial))) {
        put_over(outline, dotted, value);
    } else if (map && (map->shared || (old && splice_is_shared(outline, old)))) {
        // Other parts read this through an anchor, so it stays, and a line below it has the last word.
        if (dotted) splice_remove(outline, dotted);
        splice_add(outline, outline->root, span_get(outline->root, part), path, value);
    } else if (!map && last_dotted(outline->root, part)) {
        splice_add(outline, outline->root, last_dotted(outline->root, part), path, value);
    } else {
        set_under(outline, part, dial, value);
    }
}

void rewrite_seed(Outline *outline, const cJSON *seed) {
    const Span *old = span_get(outline->root, "seed"), *after = span_get(outline->root, "title");
    if (!after) after = span_get(outline->root, "from");
    if (old)
        put_over(outline, old, seed);
    else
        splice_add(outline, outline->root, after, "seed", seed);
}

static const Span *find_view(const Outline *outline, const char *name) {
    const Span *views = span_get(outline->root, "views");
    return views ? span_get(views, name) : NULL;
}

// A file's first view starts a block, so that those after it get a line each.
static void start_views(Outline *outline, const char *name, const cJSON *view) {
    g_autoptr(GString) block = g_string_new(outline->newline);
    const size_t first = span_count(outline->root) ? span_child(outline->root, 0)->start : 0;
    g_string_append_printf(block, "%*s", (int)(first - line_start(outline, first)) + 2, "");
    spell_key(block, outline, name);
    spell_value(block, outline, view, NULL);
    cJSON *nothing = cJSON_CreateRaw("");
    splice_add(outline, outline->root, NULL, "views", nothing);
    cJSON_Delete(nothing);
    const Span *views = span_get(outline->root, "views");
    if (views) splice_text(outline, views->head, line_end(outline, views->head), block->str);
    outline_read(outline);
}

void rewrite_view(Outline *outline, const char *name, const cJSON *view) {
    static const char *const fields[] = {"eye", "target", "fov"};
    const Span *old = find_view(outline, name);
    if (!view) {
        if (old) splice_remove(outline, span_count(old->parent) > 2 ? old : old->parent);
    } else if (!span_get(outline->root, "views") && !outline->root->in_brackets) {
        start_views(outline, name, view);
    } else if (!old || old->type != SPAN_MAP) {
        set_under(outline, "views", name, view);
    } else {
        splice_unshare(outline, old);
        for (size_t i = 0; i < G_N_ELEMENTS(fields) && (old = find_view(outline, name)); i++) {
            const cJSON *value = cJSON_GetObjectItemCaseSensitive(view, fields[i]);
            const Span *field = span_get(old, fields[i]);
            if (field) value ? splice_put(outline, field, value) : splice_remove(outline, field);
            if (!field && value) splice_add(outline, old, NULL, fields[i], value);
        }
    }
}

// A setting of the part's in a cue's `set`, or in what that merges.
static const Span *find_setting(const Span *set, const char *part) {
    set = span_resolved(set);
    const Span *found = span_get(set, part) ? span_get(set, part) : last_dotted(set, part);
    for (int i = 0; !found && set->type == SPAN_LIST && i < span_count(set); i++)
        found = find_setting(span_child(set, i), part);
    return found || !span_get(set, "<<") ? found : find_setting(span_get(set, "<<"), part);
}

// The next thing that has to go with a part: a dotted key, a cue's setting, or a cue that would be left with none.
static const Span *find_mention(const Span *root, const char *part) {
    const Span *cues = span_get(root, "cues");
    for (int i = 0; cues && i < span_count(cues); i++) {
        const Span *set = span_get(span_child(cues, i), "set"), *setting = set ? find_setting(set, part) : NULL;
        if (setting) return span_count(span_resolved(set)) == 2 && !span_get(set, "<<") ? set->parent : setting;
    }
    return last_dotted(root, part);
}

void rewrite_part(Outline *outline, const char *name, const char *kind, const char *inherited) {
    for (const Span *mention; (mention = find_mention(outline->root, name));) splice_remove(outline, mention);
    const Span *own = span_get(outline->root, name);
    if (g_strcmp0(kind, inherited) == 0) {
        if (own) splice_remove(outline, own);
        return;
    }
    cJSON *value = kind ? cJSON_CreateObject() : cJSON_CreateString("off");
    if (kind && (inherited || strcmp(kind, name) != 0)) cJSON_AddStringToObject(value, "kind", kind);
    own ? put_over(outline, own, value) : add_at_top(outline, name, value);
    cJSON_Delete(value);
}
