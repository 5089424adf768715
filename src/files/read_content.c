// A world file's `owner`, `projects` and `sketches`.
#include "files/content.h"
#include "files/loader.h"

#include <string.h>

typedef enum FieldType { FIELD_LINE, FIELD_PROSE, FIELD_LINK, FIELD_PATH, FIELD_OTHER } FieldType;

typedef struct Key {
    const char *name;
    FieldType type;
    Field *field;
} Key;

// Browsers skip spaces and control characters in a scheme, read \ as /, and take // for another host.
static bool check_link(Loader *loader, const char *link, Origin origin) {
    Problems *problems = &loader->problems;
    if (g_regex_match_simple("^(www\\.|[^/:?#]+@[^/:?#]+$)", link, G_REGEX_CASELESS, 0))
        return problem(problems, origin, "`%.80s` would be taken for a file of this site; start it with %s", link,
                       strchr(link, '@') ? "mailto:" : "https://");
    if (g_regex_match_simple("[\\p{Cc}\\\\]", link, 0, 0) ||
        !g_regex_match_simple("^(https?://[^/\\s?#]+([/?#].*)?|(mailto|tel):.+|(?!//)[^:/?#]*([/?#].*)?)$", link,
                              G_REGEX_CASELESS, 0))
        return problem(problems, origin,
                       "`%.80s` cannot be a link; use https://, http://, mailto:, tel: or a relative path", link);
    return true;
}

static char *tidied(const char *text, FieldType type, const char *folder) {
    if (type == FIELD_PATH)
        return g_path_is_absolute(text) || strcmp(folder, ".") == 0 ? g_strdup(text)
                                                                    : g_build_filename(folder, text, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (type == FIELD_LINK) return g_strdup(g_strstrip(valid));
    g_autoptr(GRegex) blanks =
        g_regex_new(type == FIELD_LINE ? "[\\p{Cc}\\p{Zl}\\p{Zp} ]+" : "[^\\P{Cc}\\n]", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(blanks, valid, -1, 0, " ", 0, NULL);
    return g_utf8_normalize(g_strstrip(plain), -1, G_NORMALIZE_NFC);
}

static void read_field(Loader *loader, const Key *key, const Node *value, const char *folder) {
    if (key->type == FIELD_OTHER) return;
    if (value->type != NODE_SCALAR || node_is_null(value)) {
        problem(&loader->problems, value->origin, "`%s` needs one value; put it in quotes if it starts with # [ or {",
                key->name);
        return;
    }
    g_autofree char *text = tidied(value->text, key->type, folder);
    if (!*text || (key->type == FIELD_LINK && !check_link(loader, text, value->origin))) return;
    GStringChunk *strings = content_of(loader->recipe)->strings;
    *key->field = (Field){g_string_chunk_insert(strings, text), value->origin};
    key->field->origin.file = g_string_chunk_insert_const(strings, value->origin.file);
}

// The keys end with one of no name. The first is needed.
static bool read_fields(Loader *loader, const Node *map, const char *what, const Key *keys, const char *folder) {
    g_autofree char *example = g_strdup_printf("{ %s: ... }", keys->name);
    int problems = loader->problems.count;
    if (!check_map(loader, map, what, example)) return false;
    for (int i = 0; i < node_count(map); i += 2) {
        const Node *name = node_child(map, i), *value = node_child(map, i + 1);
        HolmGuess guess = {.typed = name->text};
        const Key *key = keys;
        for (; key->name && strcmp(key->name, name->text) != 0; key++) holm_guess_offer(&guess, key->name);
        if (key->name)
            read_field(loader, key, value, folder);
        else if (check_key(loader, name, value))
            problem(&loader->problems, name->origin, "%s has no `%.60s`; %s", what, name->text,
                    node_is_null(value) ? "put text that has a comma in quotes" : holm_guess_advice(&guess));
    }
    if (!keys->field->text && problems == loader->problems.count)
        problem(&loader->problems, map->origin, "%s has no `%s`; give it one", what, keys->name);
    return problems == loader->problems.count;
}

static bool check_list(Loader *loader, const Node *list, const char *name) {
    return list->type == NODE_LIST || node_is_null(list) || (list->type == NODE_SCALAR && means_off(list->text)) ||
           problem(&loader->problems, list->origin, "`%s` is a list; start each of them with `- title:`", name);
}

static void read_links(Loader *loader, const Node *list) {
    if (!list || !check_list(loader, list, "links")) return;
    for (int i = 0; i < node_count(list) && !loader->problems.enough; i++) {
        g_autofree Work *link = g_new0(Work, 1);
        const Key keys[] = {{"link", FIELD_LINK, &link->link}, {"title", FIELD_LINE, &link->title}, {0}};
        if (!read_fields(loader, node_child(list, i), "a link", keys, NULL)) continue;
        if (!link->title.text) link->title = link->link;
        g_ptr_array_add(content_of(loader->recipe)->links, g_steal_pointer(&link));
    }
}

void drop_content(Loader *loader) {
    HolmContent *content = content_of(loader->recipe);
    content->name = content->about = content->font = content->site = (Field){0};
    g_ptr_array_set_size(content->links, 0);
    g_ptr_array_set_size(content->projects, 0);
    g_ptr_array_set_size(content->sketches, 0);
}

static void read_owner(Loader *loader, const Node *owner, const char *folder) {
    HolmContent *content = content_of(loader->recipe);
    drop_content(loader);
    if (owner->type == NODE_SCALAR && means_off(owner->text)) return;
    const Key keys[] = {{"name", FIELD_LINE, &content->name}, {"about", FIELD_PROSE, &content->about},
                        {"links", FIELD_OTHER, NULL},         {"font", FIELD_PATH, &content->font},
                        {"site", FIELD_LINK, &content->site}, {0}};
    read_fields(loader, owner, "the owner", keys, folder);
    read_links(loader, node_get(owner, "links"));
    if (content->site.text && !g_regex_match_simple("^https?://[^?#]+$", content->site.text, 0, 0))
        problem(&loader->problems, content->site.origin,
                "`site` is where this will be published; start it with https://");
    if (content->name.text) loader->loaded.title = g_string_chunk_insert(loader->strings, content->name.text);
}

static bool read_work(Loader *loader, Work *work, const Node *map, const char *folder) {
    const Node *picture = node_get(map, "picture");
    bool is_world = picture && picture->type == NODE_MAP;
    const Key keys[] = {{"title", FIELD_LINE, &work->title},
                        {"text", FIELD_PROSE, &work->text},
                        {"picture", is_world ? FIELD_OTHER : FIELD_PATH, &work->picture},
                        {"alt", FIELD_LINE, &work->alt},
                        {"link", FIELD_LINK, &work->link},
                        {0}};
    const Key world_keys[] = {{"world", FIELD_LINE, &work->world},
                              {"view", FIELD_LINE, &work->view},
                              {"hour", FIELD_LINE, &work->hour},
                              {"color", FIELD_LINE, &work->color},
                              {0}};
    bool is_whole = read_fields(loader, map, work->topic == HOLM_PROJECT ? "a project" : "a sketch", keys, folder);
    if (is_world) is_whole &= read_fields(loader, picture, "a picture of a world", world_keys, folder);
    if (!work->picture.text) work->picture.origin = (is_world ? work->world : work->title).origin;
    return is_whole;
}

static void read_works(Loader *loader, const Node *root, HolmTopic topic, const char *folder) {
    HolmContent *content = content_of(loader->recipe);
    const char *name = topic == HOLM_PROJECT ? "projects" : "sketches";
    const Node *list = node_get(root, name);
    if (!list || !check_list(loader, list, name)) return;
    for (int i = 0; i < node_count(list) && !loader->problems.enough; i++) {
        if (content_work(content, HOLM_MAX_WORKS - 1)) {
            problem_past_limit(&loader->problems, node_child(list, i)->origin,
                               "a world holds at most %d projects and sketches; leave some out", HOLM_MAX_WORKS);
            return;
        }
        g_autofree Work *work = g_new0(Work, 1);
        work->topic = topic;
        if (read_work(loader, work, node_child(list, i), folder))
            g_ptr_array_add(topic == HOLM_PROJECT ? content->projects : content->sketches, g_steal_pointer(&work));
    }
}

void read_content(Loader *loader, const Node *root, const char *folder) {
    HolmContent *content = content_of(loader->recipe);
    if (node_get(root, "owner")) read_owner(loader, node_get(root, "owner"), folder);
    if (node_get(root, "projects")) g_ptr_array_set_size(content->projects, 0);
    if (node_get(root, "sketches")) g_ptr_array_set_size(content->sketches, 0);
    read_works(loader, root, HOLM_PROJECT, folder);
    read_works(loader, root, HOLM_SKETCH, folder);
}
