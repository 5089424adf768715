// Parts and their dials, from a file or from --set.
#include "files/loader.h"

#include "holm_kind.h"

#include <string.h>

static bool is_toggle_word(const char *text, bool on) {
    HolmValue value;
    return holm_dial_read(&(HolmDial){.type = HOLM_TOGGLE}, "", text, &value, NULL) && (value.numbers[0] != 0) == on;
}

bool means_off(const char *text) {
    return is_toggle_word(text, false);
}

static bool lacks_space_after_colon(const Node *node) {
    return node->type == NODE_SCALAR && node->plain && strchr(node->text, ':');
}

bool check_key(Loader *loader, const Node *key, const Node *value) {
    Problems *problems = &loader->problems;
    if (strstr(key->text, "\xc2\xa0"))
        return problem(problems, key->origin, "there is a no-break space here, as pasted text has; retype the spaces");
    if (!node_is_null(value)) return true;
    if (lacks_space_after_colon(key))
        return problem(problems, key->origin, "`%.60s` reads as one word; put a space after the colon", key->text);
    if (key->text[0] && !key->text[strspn(key->text, "-.0123456789")])
        return problem(problems, key->origin,
                       "`%.60s` stands alone after a comma; write decimals with a point, and "
                       "lists in [ ]",
                       key->text);
    return true;
}

bool check_map(Loader *loader, const Node *node, const char *what, const char *example) {
    if (node->type == NODE_MAP || node_is_null(node)) return true;
    if (lacks_space_after_colon(node))
        return problem(&loader->problems, node->origin, "`%.60s` reads as one word; put a space after the colon",
                       node->text);
    return problem(&loader->problems, node->origin, "%s needs names with values, not %s; write it like `%s`", what,
                   node->type == NODE_LIST ? "a list" : "one value", example);
}

static bool is_flat_list(const Node *node) {
    bool flat = node->type == NODE_LIST;
    for (int i = 0; flat && i < node_count(node); i++) flat = node_child(node, i)->type == NODE_SCALAR;
    return flat;
}

static void append_numbers(GString *text, const Node *list) {
    for (int i = 0; i < node_count(list); i++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", node_child(list, i)->text);
}

static bool append_places(Loader *loader, GString *text, const char *path, const Node *value) {
    bool is_single = node_count(value) == 2 && is_flat_list(value);
    for (int i = 0; i < (is_single ? 1 : node_count(value)); i++) {
        const Node *place = is_single ? value : node_child(value, i);
        if (!is_flat_list(place) || node_count(place) != 2)
            return problem(&loader->problems, place->origin,
                           "each place in `%s` is two numbers; write [[x, z], [x, z]]", path);
        append_numbers(text, place);
    }
    return true;
}

char *value_text(Loader *loader, const HolmDial *dial, const char *path, const Node *value) {
    g_autoptr(GString) text = g_string_new(value->text);
    Problems *problems = &loader->problems;
    bool suits = true;
    if (node_is_null(value)) {
        suits =
            problem(problems, value->origin, "`%s` has no value%s", path,
                    dial->type == HOLM_COLOR ? ", as an unquoted #rrggbb is a YAML comment; put the colour in quotes"
                                             : "; give it one, or remove it");
    } else if (value->type == NODE_LIST && dial->type == HOLM_PLACES) {
        suits = append_places(loader, text, path, value);
    } else if (is_flat_list(value) && dial->type >= HOLM_COLOR) {
        append_numbers(text, value);
    } else if (value->type != NODE_SCALAR) {
        suits = problem(problems, value->origin, "`%s` cannot be a %s; write %s", path,
                        value->type == NODE_MAP    ? "mapping"
                        : dial->type >= HOLM_COLOR ? "list of lists"
                                                   : "list",
                        dial->type >= HOLM_COLOR ? "a list of numbers, in [ ]" : "one value");
    }
    return suits ? g_strdup(text->str) : NULL;
}

static bool add_part(Loader *loader, const char *name, const char *kind, Origin name_at, Origin kind_at) {
    HolmError error;
    int count = loader->recipe->parts.count;
    if (g_strv_contains(own_keys, name))
        return problem(&loader->problems, name_at, "`%s` is a key of the file, not a part; write it there", name);
    if (!holm_recipe_add_part(loader->recipe, name, kind, &error)) {
        report(loader, false, kind && !strstr(error.message, "name") ? kind_at : name_at, &error);
        loader->problems.enough |= count == HOLM_MAX_PARTS;
        return false;
    }
    g_hash_table_insert(loader->origins, g_string_chunk_insert_const(loader->strings, name),
                        g_memdup2(&name_at, sizeof name_at));
    return true;
}

static void set_dial(Loader *loader, const char *path, const Node *value, Origin origin) {
    HolmError error;
    const HolmDial *dial = holm_recipe_dial(loader->recipe, path, &error);
    report(loader, dial != NULL, origin, &error);
    if (!dial) return;
    g_autofree char *text = value_text(loader, dial, path, value);
    if (text) report(loader, holm_recipe_set(loader->recipe, path, text, &error), value->origin, &error);
}

// "part" with on or off, "part.kind", or "part.dial". As in a file, naming a kind's dial brings that part in.
static void set_path(Loader *loader, const char *path, const Node *value, Origin origin) {
    HolmError error;
    const char *dot = strchr(path, '.');
    g_autofree char *part = dot ? g_strndup(path, (size_t)(dot - path)) : g_strdup(path);
    if (!dot && means_off(value->text)) {
        report(loader, holm_recipe_remove_part(loader->recipe, part, &error), origin, &error);
    } else if (!dot && !is_toggle_word(value->text, true)) {
        if (add_part(loader, part, NULL, origin, origin))
            problem(&loader->problems, value->origin, "`%s` is a part; give it dials, or write `off`", part);
    } else if (dot && strcmp(dot, ".kind") == 0) {
        add_part(loader, part, value->text, origin, value->origin);
    } else if (add_part(loader, part, NULL, origin, origin) && dot) {
        set_dial(loader, path, value, origin);
    }
}

// The nearest part above a key in its file, if the key is no part or kind but is one of that part's dials.
static const char *unindented_from(const Loader *loader, const Node *key) {
    const HolmRecipe *recipe = loader->recipe;
    const char *above = NULL;
    int line = 0;
    for (int i = 0; i < recipe->kinds.count; i++)
        if (strcmp(recipe->kinds.items[i]->name, key->text) == 0) return NULL;
    for (const HolmRecipePart *part = recipe->parts.items; part < recipe->parts.items + recipe->parts.count; part++) {
        const Origin *origin = g_hash_table_lookup(loader->origins, part->name);
        if (strcmp(part->name, key->text) == 0) return NULL;
        if (!origin || g_strcmp0(origin->file, key->origin.file) != 0 || origin->line <= line) continue;
        line = origin->line;
        above = part->name;
    }
    g_autofree char *path = above ? g_strconcat(above, ".", key->text, NULL) : NULL;
    return path && holm_recipe_dial(recipe, path, NULL) ? above : NULL;
}

void read_part(Loader *loader, const Node *key, const Node *value) {
    const char *owner = value->type == NODE_MAP ? NULL : unindented_from(loader, key);
    if (owner) {
        problem(&loader->problems, key->origin, "`%s` is a dial of `%s`; indent this line under it", key->text, owner);
        return;
    }
    bool is_word = value->type == NODE_SCALAR && !node_is_null(value) && !lacks_space_after_colon(value);
    if (is_word || (strchr(key->text, '.') && value->type != NODE_MAP)) {
        set_path(loader, key->text, value, key->origin);
        return;
    }
    const Node *kind = node_get(value, "kind");
    if (!add_part(loader, key->text, kind ? kind->text : NULL, key->origin, (kind ? kind : key)->origin) ||
        !check_map(loader, value, "a part", "grass: { height: 0.6 }"))
        return;
    for (int i = 0; i < node_count(value) && !loader->problems.enough; i += 2) {
        const Node *name = node_child(value, i), *setting = node_child(value, i + 1);
        if (strcmp(name->text, "kind") == 0 || !check_key(loader, name, setting)) continue;
        g_autofree char *path = g_strconcat(key->text, ".", name->text, NULL);
        set_dial(loader, path, setting, name->origin);
    }
}

void read_set_option(Loader *loader, const char *text) {
    g_autofree char *label = g_strdup_printf("--set %.80s", text);
    Origin origin = {.file = g_string_chunk_insert(loader->strings, label)};
    g_auto(GStrv) halves = g_strsplit(text, "=", 2);
    if (g_strv_length(halves) != 2)
        problem(&loader->problems, origin, "there is no value; write PATH=VALUE, such as clock.hour=18");
    else if (strcmp(halves[0], "seed") == 0)
        read_seed(loader, halves[1], origin);
    else if (strcmp(halves[0], "title") == 0)
        loader->loaded.title = g_string_chunk_insert(loader->strings, halves[1]);
    else
        set_path(loader, halves[0], &(Node){.origin = origin, .text = halves[1]}, origin);
}
