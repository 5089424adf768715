// One world file: finding it, what it comes `from`, and the keys at its top.
#include "files/embedded.h"
#include "files/loader.h"
#include "holm_kind.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20, MOST_FROMS = 8, FORMAT_VERSION = 1 };

// `prepared` is in a site's world.json. Loading works it out afresh.
const char *const own_keys[] = {"holm",  "from",     "title",    "seed",     "views", "cues",
                                "owner", "projects", "sketches", "prepared", NULL};

void read_seed(Loader *loader, const char *text, Origin origin) {
    guint64 seed = loader->chance;
    loader->loaded.random_seed = strcmp(text, "random") == 0;
    if (!loader->loaded.random_seed && !g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &seed, NULL))
        problem(&loader->problems, origin, "the seed cannot be `%.60s`; write `random`, or a whole number up to %u",
                text, UINT32_MAX);
    loader->recipe->seed = (uint32_t)seed;
}

// The text under one of the file's own keys, or NULL.
static const Node *own_text(Loader *loader, const Node *root, const char *key) {
    const Node *value = node_get(root, key);
    if (!value || (value->type == NODE_SCALAR && !node_is_null(value))) return value;
    problem(&loader->problems, value->origin, "`%s` needs one value; put it in quotes if it starts with # [ or {", key);
    return NULL;
}

static bool check_version(Loader *loader, const Node *root) {
    const Node *version = own_text(loader, root, "holm");
    char *end = NULL;
    double number = version ? g_ascii_strtod(version->text, &end) : FORMAT_VERSION;
    if (!version || (number == FORMAT_VERSION && !*end)) return true;
    return problem(&loader->problems, version->origin, "this holm reads format %d, not `%.40s`; %s", FORMAT_VERSION,
                   version->text, number > FORMAT_VERSION ? "upgrade holm" : "write `holm: 1`");
}

// A slip such as `titel: Home` would otherwise be taken for a part.
static bool is_misspelt_own_key(Loader *loader, const Node *key, const Node *value) {
    const HolmRecipe *recipe = loader->recipe;
    HolmGuess guess = {.typed = key->text};
    for (int i = 0; i < recipe->kinds.count; i++) holm_guess_offer(&guess, recipe->kinds.items[i]->name);
    for (int i = 0; own_keys[i]; i++) holm_guess_offer(&guess, own_keys[i]);
    const char *advice = holm_guess_advice(&guess);
    if (!g_strv_contains(own_keys, guess.best) || !strchr(advice, '?') || node_get(value, "kind")) return false;
    for (int i = 0; i < recipe->parts.count; i++)
        if (strcmp(recipe->parts.items[i].name, key->text) == 0) return false;
    return !problem(&loader->problems, key->origin, "there is no key, part or kind `%s`; %s", key->text, advice);
}

static void read_root(Loader *loader, const Node *root, const char *folder, GPtrArray *chain) {
    if (!check_map(loader, root, "a world file", "from: meadow") || !check_version(loader, root)) return;
    const Node *from = own_text(loader, root, "from");
    if (from) {
        bool stands_alone =
            embedded_find(embedded_worlds, from->text) || g_path_is_absolute(from->text) || strcmp(folder, ".") == 0;
        g_autofree char *path = stands_alone ? g_strdup(from->text) : g_build_filename(folder, from->text, NULL);
        read_source(loader, path, from->origin, chain);
        // Without what it comes from, this file's parts would all seem wrong too.
        if (!loader->has_parts) return;
    }
    loader->has_parts = true;
    // The top file is the last to get here.
    g_hash_table_remove_all(loader->inherited);
    for (int i = 0; i < loader->recipe->parts.count; i++) {
        const HolmRecipePart *part = &loader->recipe->parts.items[i];
        g_hash_table_insert(loader->inherited, g_strdup(part->name), (char *)part->kind->name);
    }
    read_content(loader, root, folder);
    const Node *title = own_text(loader, root, "title"), *seed = own_text(loader, root, "seed");
    if (title) loader->loaded.title = g_string_chunk_insert(loader->strings, title->text);
    if (seed) read_seed(loader, seed->text, seed->origin);
    for (int i = 0; i < node_count(root) && !loader->problems.enough; i += 2) {
        const Node *key = node_child(root, i), *value = node_child(root, i + 1);
        if (g_strv_contains(own_keys, key->text) || !check_key(loader, key, value)) continue;
        if (!is_misspelt_own_key(loader, key, value)) read_part(loader, key, value);
    }
    if (node_get(root, "views")) read_views(loader, node_get(root, "views"));
    if (node_get(root, "cues")) read_cues(loader, node_get(root, "cues"));
}

static char *read_file(Loader *loader, const char *path, Origin named_at, size_t *size) {
    g_ptr_array_add(loader->sources, (char *)path);
    stamp_source(loader->stamp, path);
    g_autofree char *bytes = g_malloc(MOST_BYTES + 1);
    const GString *stand_in = g_steal_pointer(&loader->stand_in);
    FILE *file = stand_in ? NULL : fopen(path, "rb");
    *size = file ? fread(bytes, 1, MOST_BYTES + 1, file) : 0;
    if (stand_in) memcpy(bytes, stand_in->str, *size = MIN(stand_in->len, MOST_BYTES + 1));
    int cause = !stand_in && (!file || ferror(file)) ? errno : 0;
    if (file) (void)fclose(file);

    if (cause) {
        g_autofree char *name = g_path_get_basename(path);
        HolmGuess guess = {.typed = name};
        for (const HolmSiteFile *world = embedded_worlds; world->name; world++) holm_guess_offer(&guess, world->name);
        const char *advice = holm_guess_advice(&guess);
        bool is_near = strchr(advice, '?') != NULL;
        problem(&loader->problems, named_at, "cannot read `%s` (%s); %s%s", path, g_strerror(cause),
                is_near ? advice : "name a world file, or a built-in world: ", is_near ? "" : guess.names);
    } else if (*size > MOST_BYTES) {
        problem_past_limit(&loader->problems, (Origin){path, 1, 1}, "the file is larger than 1 MB; make it smaller");
    }
    return cause || *size > MOST_BYTES ? NULL : g_steal_pointer(&bytes);
}

static bool join_chain(Loader *loader, const char *name, bool built_in, Origin named_at, GPtrArray *chain) {
    char *identity = built_in ? NULL : realpath(name, NULL);
    bool circles = identity && g_ptr_array_find_with_equal_func(chain, identity, g_str_equal, NULL);
    g_ptr_array_add(chain, identity ? identity : g_strdup(name));
    if (circles) return problem(&loader->problems, named_at, "`%s` ends up coming from itself; break the circle", name);
    return chain->len <= MOST_FROMS + 1 ||
           problem_past_limit(&loader->problems, named_at, "`from` goes more than %d files deep; join some",
                              MOST_FROMS);
}

void read_source(Loader *loader, const char *name, Origin named_at, GPtrArray *chain) {
    const HolmSiteFile *built_in = embedded_find(embedded_worlds, name);
    if (!join_chain(loader, name, built_in != NULL, named_at, chain)) return;
    name = g_string_chunk_insert(loader->strings, name);
    size_t size = built_in ? built_in->size : 0;
    g_autofree char *bytes = built_in ? g_strdup(built_in->bytes) : read_file(loader, name, named_at, &size);
    const Node *root = bytes ? document_parse(name, bytes, size, loader->nodes, &loader->problems) : NULL;
    g_autofree char *folder = g_path_get_dirname(name);
    if (root) read_root(loader, root, folder, chain);
}
