// Converted pictures and clips, kept between runs. Losing them costs only time.
#include "files/content.h"
#include "files/loader.h"

#include <glib/gstdio.h>

enum { KEPT_SECONDS = 30 * 24 * 3600 };

static char *path_of(const char *key) {
    return g_build_filename(g_get_user_cache_dir(), "holm", key, NULL);
}

char *cache_key(const char *what, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autoptr(GString) text = g_string_new(HOLM_VERSION);
    g_string_append_printf(text, "\n%s\n%s\n", what, whole);
    stamp_source(text, path);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

GBytes *cache_get(const char *key) {
    g_autofree char *path = path_of(key);
    char *bytes;
    gsize size;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) return NULL;
    (void)g_utime(path, NULL);
    return g_bytes_new_take(bytes, size);
}

static void drop_unused(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    gint64 oldest = g_get_real_time() / G_USEC_PER_SEC - KEPT_SECONDS;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = path_of(name);
        GStatBuf status;
        if (strspn(name, "0123456789abcdef") == 64 && g_lstat(path, &status) == 0 && status.st_mtime < oldest)
            (void)g_unlink(path);
    }
}

GBytes *cache_put(const char *key, GBytes *bytes) {
    g_autofree char *folder = path_of(NULL), *path = path_of(key);
    if (!bytes || g_mkdir_with_parents(folder, 0700) != 0) return bytes;
    drop_unused(folder);
    (void)g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, NULL);
    return bytes;
}
