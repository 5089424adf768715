#include "files/output.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

static bool fail_to_write(const char *path, int cause, HolmError *error) {
    const char *advice = cause == EEXIST   ? "choose another name"
                         : cause == ENOENT ? "make its folder first"
                         : cause == ENOSPC ? "free some space"
                                           : "choose somewhere else";
    return fail(error, "cannot write `%s` (%s); %s", path, g_strerror(cause), advice);
}

char *output_draft(const char *path, const void *bytes, size_t size, HolmError *error) {
    g_autofree char *folder = g_path_get_dirname(path);
    char *draft = g_build_filename(folder, ".holm-draft-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(draft, O_WRONLY, 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    int cause = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(descriptor) == 0 ? 0 : errno;
    if (file && fclose(file) != 0 && !cause) cause = errno;
    if (!cause) return draft;
    fail_to_write(path, cause, error);
    descriptor < 0 ? g_free(draft) : output_discard(draft);
    return NULL;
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
