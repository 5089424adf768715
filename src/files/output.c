#include "files/output.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool fail_to_write(const char *path, int cause, HolmError *error) {
    const char *advice = cause == EEXIST   ? "choose another name"
                         : cause == ENOENT ? "make its folder first"
                         : cause == ENOSPC ? "free some space"
                                           : "choose somewhere else";
    return fail(error, "cannot write `%s` (%s); %s", path, g_strerror(cause), advice);
}

static char *draft_with_mode(const char *path, const void *bytes, size_t size, int mode, HolmError *error) {
    g_autofree char *folder = g_path_get_dirname(path);
    char *draft = g_build_filename(folder, ".holm-draft-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(draft, O_WRONLY, mode);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    int cause = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(descriptor) == 0 ? 0 : errno;
    if (file && fclose(file) != 0 && !cause) cause = errno;
    if (!cause) return draft;
    fail_to_write(path, cause, error);
    descriptor < 0 ? g_free(draft) : output_discard(draft);
    return NULL;
}

char *output_draft(const char *path, const void *bytes, size_t size, HolmError *error) {
    return draft_with_mode(path, bytes, size, 0666, error);
}

void output_discard(char *draft) {
    if (draft) g_unlink(draft);
    g_free(draft);
}

bool output_exists(const char *path) {
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

bool output_commit(char *draft, const char *path, bool may_replace, HolmError *error) {
    int cause = !may_replace && output_exists(path) ? EEXIST : g_rename(draft, path) == 0 ? 0 : errno;
    cause ? output_discard(draft) : g_free(draft);
    return !cause || fail_to_write(path, cause, error);
}

bool output_write(const char *path, const void *bytes, size_t size, bool may_replace, HolmError *error) {
    char *draft = output_draft(path, bytes, size, error);
    return draft && output_commit(draft, path, may_replace, error);
}

GString *output_read(const char *path, HolmError *error) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &bytes, &size, NULL))
        return g_string_new_len(bytes, (gssize)size);
    fail(error, "cannot read `%s` as a file any more; put it back, and try again", path);
    return NULL;
}

bool output_revise(const char *path, const GString *before, const GString *after, HolmError *error) {
    g_autofree char *real = realpath(path, NULL);
    GStatBuf status;
    if (!real || g_stat(real, &status) != 0) return fail_to_write(path, errno, error);
    // Renaming over a file would get round its being read-only.
    if (!(status.st_mode & 0222) || g_access(real, W_OK) != 0)
        return fail(error, "`%s` is read-only, so nothing was saved; allow writing to it", path);
    char *draft = draft_with_mode(real, after->str, after->len, 0600, error);
    if (!draft) return false;
    // Only root can give a file away, but anyone can keep it in a group of theirs.
    bool same_group = chown(draft, status.st_uid, status.st_gid) == 0 || chown(draft, (uid_t)-1, status.st_gid) == 0;
    (void)g_chmod(draft, (int)(status.st_mode & (same_group ? 07777 : 07707)));
    g_autoptr(GString) now = output_read(real, NULL);
    if (now && g_string_equal(now, before)) return output_commit(draft, real, true, error);
    output_discard(draft);
    return fail(error, "`%s` was changed just now, so nothing was saved; save again", path);
}
