// Writes a site. A record of what was written, by digest, stays in its folder. Publishing again replaces or drops only
// files that still match it, so whatever a user has added or edited there is safe.
#include "base/error.h"
#include "files/content.h"
#include "files/embedded.h"
#include "files/lean_engine.h"
#include "files/output.h"
#include "files/template.h"
#include "holm_kind.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MOST_POSTER_BYTES = 48000, DIGEST_LENGTH = 64 };
static const char record_name[] = ".holm-site", record_heading[] = "# The files that holm wrote here.\n";

typedef struct Entry {
    const char *name;
    GBytes *bytes;
    char *draft;
} Entry;

const HolmSiteFile *holm_engine_files(void) {
    return embedded_engine;
}

const HolmSiteFile *holm_editor_files(void) {
    return embedded_editor;
}

// What stands in for an `opening` while the engine and the world download, or nothing.
static char *dandelion_html(const HolmLoaded *loaded) {
    const HolmRecipe *recipe = loaded->recipe;
    for (int i = 0; recipe && i < recipe->parts.count; i++) {
        if (strcmp(recipe->parts.items[i].kind->name, "opening") != 0) continue;
        g_autofree char *json = holm_loaded_json(loaded);
        g_autofree char *bytes =
            g_strdup_printf("%zu", embedded_find(embedded_engine, "holm.wasm")->size + strlen(json));
        return template_fill("dandelion.html", (const char *[]){"bytes", bytes, NULL});
    }
    return g_strdup("");
}

char *holm_site_page(const HolmLoaded *loaded, bool has_poster, bool editor) {
    g_autofree char *valid = g_utf8_make_valid(loaded->title, -1), *escaped = g_markup_escape_text(valid, -1);
    g_autofree char *tags = content_tags(content_of(loaded->recipe), valid, has_poster);
    g_autofree char *content = content_html(content_of(loaded->recipe), valid);
    g_autofree char *dandelion = dandelion_html(loaded);
    const char *script = editor ? "<script type=\"module\" src=\"holm-editor.js\"></script>" : "";
    return template_fill("index.html",
                         (const char *[]){"title", escaped, "tags", tags, "content", content, "dandelion", dandelion,
                                          "script", script, "attributes", editor ? "page editor" : "page", "poster",
                                          has_poster ? "url(poster.webp) center / cover," : "", NULL});
}

static void clear_entry(void *pointer) {
    Entry *entry = pointer;
    g_bytes_unref(entry->bytes);
    output_discard(entry->draft);
}

static void add_text(GArray *entries, const char *name, char *text) {
    g_array_append_vals(entries, &(Entry){name, g_bytes_new_take(text, strlen(text)), NULL}, 1);
}

// Works that share a picture share its files.
static bool gather_content(GArray *entries, HolmContent *content, HolmError *error) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const char *name;
    for (int i = 0; (name = holm_content_file_name(content, i)); i++) {
        HolmSiteFile file;
        if (!g_hash_table_add(names, (char *)name)) continue;
        if (!holm_content_file(content, name, &file, error)) return false;
        g_array_append_vals(entries, &(Entry){name, g_bytes_new_static(file.bytes, file.size), NULL}, 1);
    }
    return true;
}

static bool gather(GArray *entries, const HolmLoaded *loaded, const HolmPicture *poster, HolmError *error) {
    if (!gather_content(entries, content_of(loaded->recipe), error)) return false;
    for (const HolmSiteFile *file = embedded_engine; file->name; file++) {
        const char *name = strcmp(file->name, "holm.wasm") == 0 ? "holm-whole.wasm" : file->name;
        g_array_append_vals(entries, &(Entry){name, g_bytes_new_static(file->bytes, file->size), NULL}, 1);
    }
    g_array_append_vals(entries, &(Entry){"holm.wasm", lean_engine(loaded->recipe), NULL}, 1);
    for (int quality = 55; poster; quality -= 15) {
        g_autoptr(GBytes) bytes = picture_encode(poster, "webp", quality, error);
        if (!bytes) return false;
        if (g_bytes_get_size(bytes) > MOST_POSTER_BYTES && quality > 15) continue;
        g_array_append_vals(entries, &(Entry){"poster.webp", g_steal_pointer(&bytes), NULL}, 1);
        break;
    }
    add_text(entries, "world.json", holm_loaded_json(loaded));
    add_text(entries, "index.html", holm_site_page(loaded, poster != NULL, false));
    return true;
}

static char *record_line(const char *name, GBytes *bytes) {
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    return g_strdup_printf("%s  %s\n", digest, name);
}

static bool is_recorded(const char *record, const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_file_test(path, G_FILE_TEST_IS_SYMLINK)) return false;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
    g_autofree char *line = bytes ? record_line(name, bytes) : NULL;
    return line && strstr(record, line);
}

static bool refuse_to_replace(const char *path, HolmError *error) {
    return fail(error, "`%s` is not as holm wrote it, so nothing was written; move it, or choose another folder", path);
}

static void drop_leftovers(const char *old_record, const char *record, const char *folder) {
    g_auto(GStrv) lines = g_strsplit(old_record, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (strlen(*line) <= DIGEST_LENGTH + 2 || strchr(*line, '/')) continue;
        g_autofree char *ending = g_strconcat(*line + DIGEST_LENGTH, "\n", NULL);
        g_autofree char *path = g_build_filename(folder, *line + DIGEST_LENGTH + 2, NULL);
        if (!strstr(record, ending) && is_recorded(old_record, folder, *line + DIGEST_LENGTH + 2)) g_unlink(path);
    }
}

static bool publish(GArray *entries, const char *folder, HolmError *error) {
    g_autofree char *record_path = g_build_filename(folder, record_name, NULL), *old_record = NULL;
    if (!output_exists(record_path))
        old_record = g_strdup(record_heading);
    else if (!g_file_get_contents(record_path, &old_record, NULL, NULL) ||
             !g_str_has_prefix(old_record, record_heading))
        return refuse_to_replace(record_path, error);
    g_autoptr(GString) record = g_string_new(record_heading);
    Entry *first = (Entry *)entries->data, *end = first + entries->len;
    for (Entry *entry = first; entry < end; entry++) {
        g_autofree char *line = record_line(entry->name, entry->bytes);
        g_string_append(record, line);
    }
    // While files are being swapped the record lists both sets, so a crash part way leaves none disowned.
    g_autofree char *both = g_strconcat(old_record, record->str + strlen(record_heading), NULL);

    for (Entry *entry = first; entry < end; entry++) {
        g_autofree char *path = g_build_filename(folder, entry->name, NULL);
        if (output_exists(path) && !is_recorded(both, folder, entry->name)) return refuse_to_replace(path, error);
        entry->draft = output_draft(path, g_bytes_get_data(entry->bytes, NULL), g_bytes_get_size(entry->bytes), error);
        if (!entry->draft) return false;
    }
    if (!output_write(record_path, both, strlen(both), true, error)) return false;
    for (Entry *entry = first; entry < end; entry++) {
        g_autofree char *path = g_build_filename(folder, entry->name, NULL);
        if (!output_commit(g_steal_pointer(&entry->draft), path, true, error)) return false;
    }
    drop_leftovers(old_record, record->str, folder);
    return output_write(record_path, record->str, record->len, true, error);
}

bool holm_write_site(const HolmLoaded *loaded, const HolmPicture *poster, const char *folder, HolmError *error) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    if (!gather(entries, loaded, poster, error)) return false;
    bool existed = output_exists(folder);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "cannot make the folder `%s` (%s); choose somewhere else", folder, g_strerror(errno));
    if (publish(entries, folder, error)) return true;
    g_array_set_size(entries, 0);
    if (!existed) g_rmdir(folder);
    return false;
}
