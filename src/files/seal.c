#include "files/seal.h"

#include "base/error.h"

#include <string.h>

// The first bytes are left out, as WebP and WAV keep the file's length there.
void seal_make(char seal[SEAL_LENGTH], const guint8 *before, size_t size) {
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, before + RIFF_HEADER, size - RIFF_HEADER);
    memcpy(seal, "holm", 5);
    memcpy(seal + 5, digest, DIGEST_LENGTH);
    seal[SEAL_LENGTH - 1] = '\n';
}

static bool is_sealed(const char *path, size_t after) {
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file || g_mapped_file_get_length(file) < RIFF_HEADER + SEAL_LENGTH + after) return false;
    const guint8 *bytes = (const guint8 *)g_mapped_file_get_contents(file);
    size_t start = g_mapped_file_get_length(file) - after - SEAL_LENGTH;
    char seal[SEAL_LENGTH];
    seal_make(seal, bytes, start);
    return memcmp(bytes + start, seal, SEAL_LENGTH) == 0;
}

bool seal_check_path(const char *path, size_t after, HolmError *error) {
    if (output_exists(path) && !is_sealed(path, after))
        return fail(error, "`%s` is not as holm wrote it, so it is left alone; move it, or choose another name", path);
    char *trial = output_draft(path, "", 0, error);
    bool writable = trial != NULL;
    output_discard(trial);
    return writable;
}
