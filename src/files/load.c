// Loading a world, and following its files afterwards.
#include "files/content.h"
#include "files/embedded.h"
#include "files/loader.h"

#include <glib/gstdio.h>
#include <string.h>

const HolmSiteFile *embedded_find(const HolmSiteFile *files, const char *name) {
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0) return files;
    return NULL;
}

const char *const *holm_built_in_worlds(void) {
    return embedded_worlds_names;
}

bool report(Loader *loader, bool done, Origin origin, const HolmError *error) {
    return done || problem(&loader->problems, origin, "%s", error->message);
}

static void read_all(Loader *loader, const char *world, const HolmLoadOptions *options) {
    Origin nowhere = {.file = g_string_chunk_insert(loader->strings, world)};
    g_hash_table_insert(loader->origins, "", g_memdup2(&nowhere, sizeof nowhere));
    if (!loader->recipe) {
        problem(&loader->problems, nowhere, "memory ran out; close something and try again");
        return;
    }
    content_attach(loader->recipe);
    HolmError error;
    for (const HolmKind *const *kind = options->kinds; kind && *kind; kind++)
        report(loader, holm_recipe_add_kind(loader->recipe, *kind, &error), nowhere, &error);
    g_autoptr(GPtrArray) chain = g_ptr_array_new_with_free_func(g_free);
    read_source(loader, world, nowhere, chain);
    if (!loader->has_parts) return;
    for (const char *const *set = options->sets; set && *set; set++) {
        if (g_str_has_prefix(*set, "owner=") && means_off(*set + strlen("owner=")))
            drop_content(loader);
        else
            read_set_option(loader, *set);
    }
    for (const char *const *cue = options->cues; cue && *cue; cue++) read_cue_option(loader, *cue);
    prepare_content(loader);
}

HolmLoaded *holm_load(const char *world, const HolmLoadOptions *options) {
    return load_as_if(world, NULL, options);
}

HolmLoaded *load_as_if(const char *path, const GString *bytes, const HolmLoadOptions *options) {
    const HolmLoadOptions none = {0};
    if (!options) options = &none;
    Loader *loader = g_new(Loader, 1);
    *loader = (Loader){.loaded = {.title = "holm"},
                       .recipe = holm_recipe_new(),
                       .problems = {.text = g_string_new("")},
                       .chance = options->chance ? options->chance : (uint32_t)g_random_int_range(1, 1000000),
                       .nodes = document_pool_new(),
                       .strings = g_string_chunk_new(256),
                       .origins = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                       .inherited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .stand_in = bytes,
                       .sources = g_ptr_array_new(),
                       .stamp = g_string_new("")};
    read_all(loader, path, options);
    g_clear_pointer(&loader->nodes, g_ptr_array_unref);
    loader->loaded.problems = loader->problems.text->str;
    loader->loaded.recipe = loader->problems.count ? NULL : loader->recipe;
    return &loader->loaded;
}

void holm_loaded_free(HolmLoaded *loaded) {
    Loader *loader = (Loader *)loaded;
    if (!loader) return;
    holm_recipe_free(loader->recipe);
    g_string_free(loader->problems.text, TRUE);
    g_string_free(loader->stamp, TRUE);
    g_hash_table_unref(loader->origins);
    g_hash_table_unref(loader->inherited);
    g_ptr_array_unref(loader->sources);
    g_string_chunk_free(loader->strings);
    g_free(loader->last_stamp);
    g_free(loader);
}

void holm_loaded_blame(HolmLoaded *loaded, const HolmError *error) {
    Loader *loader = (Loader *)loaded;
    const Origin *origin = g_hash_table_lookup(loader->origins, error->part);
    if (!origin) origin = g_hash_table_lookup(loader->origins, "");
    report(loader, false, *origin, error);
    loaded->problems = loader->problems.text->str;
    loaded->recipe = NULL;
}

void stamp_source(GString *stamp, const char *path) {
    GStatBuf status = {0};
    (void)g_stat(path, &status); // A missing file stands as zeros.
    g_string_append_printf(stamp, "%ju %jd %jd.%ld\n", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                           (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

// An editor may empty a file, or take it away, for a moment while saving. Waiting for two looks that agree skips that.
bool holm_loaded_is_stale(HolmLoaded *loaded) {
    Loader *loader = (Loader *)loaded;
    GString *stamp = g_string_new("");
    for (guint i = 0; i < loader->sources->len; i++) stamp_source(stamp, g_ptr_array_index(loader->sources, i));
    bool stale = !g_string_equal(stamp, loader->stamp) && g_strcmp0(stamp->str, loader->last_stamp) == 0;
    g_free(loader->last_stamp);
    loader->last_stamp = g_string_free(stamp, FALSE);
    return stale;
}
