// Users' clips, by way of the ffmpeg program. It is told each file's format, so none can name other files or addresses.
#include "base/error.h"
#include "files/content.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

// Square pixels, an even number each way, and no more than `side`.
#define FIT(side)                                                                                                      \
    "scale=iw*sar:ih,scale='min(" side ",iw)':'min(" side ",ih)':force_original_aspect_ratio=decrease,"                \
    "scale='max(2,trunc(iw/2)*2)':'max(2,trunc(ih/2)*2)',setsar=1"
#define AS_MP4 " -c:v libx264 -preset veryfast -pix_fmt yuv420p -movflags +faststart -fflags +bitexact -f mp4"

const char *clip_container(const char *path) {
    char start[13] = {0};
    FILE *file = fopen(path, "rb");
    bool has_start = file && fread(start, 1, sizeof start - 1, file) == sizeof start - 1;
    if (file) (void)fclose(file);
    if (!has_start) return NULL;
    if (memcmp(start, "\x1a\x45\xdf\xa3", 4) == 0) return "matroska";
    // HEIC and AVIF pictures come in the same box as an MP4.
    bool is_picture = g_regex_match_simple("^(he[iv]|m[is]f1|avi[fs])", start + 8, G_REGEX_RAW, 0);
    return memcmp(start + 4, "ftyp", 4) == 0 && !is_picture ? "mov" : NULL;
}

// `options` are holm's own words, between spaces. The user's path is never split.
static GBytes *run_ffmpeg(const Work *work, const char *options, HolmError *error) {
    g_autofree char *output = NULL;
    int descriptor = g_file_open_tmp("holm-clip-XXXXXX", &output, NULL);
    if (descriptor < 0) {
        fail(error, "there is nowhere to convert the clip; set TMPDIR to a folder that can be written");
        return NULL;
    }
    (void)g_close(descriptor, NULL);
    g_autofree char *from = g_strconcat("file:", work->picture.text, NULL), *to = g_strconcat("file:", output, NULL);
    g_auto(GStrv) own = g_strsplit(options, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "ffmpeg", "-nostdin", "-y", "-v", "error", "-protocol_whitelist", "file", "-f",
                            work->container, "-i", from, "-map", "0:V:0", "-map_metadata", "-1", "-map_chapters", "-1",
                            NULL);
    g_strv_builder_addv(builder, (const char **)own);
    g_strv_builder_add(builder, to);
    g_auto(GStrv) words = g_strv_builder_end(builder);

    g_autofree char *said = NULL;
    char *bytes = NULL;
    gsize size = 0;
    int status;
    if (!g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &said,
                      &status, NULL))
        fail(error, "a clip needs the `ffmpeg` program, which could not be started; install ffmpeg, or use a picture");
    else if (status != 0 || !g_file_get_contents(output, &bytes, &size, NULL) || !size)
        fail(error, "ffmpeg cannot read the clip (%.*s); save it again", (int)MIN(strcspn(said, "\n"), 200), said);
    (void)g_unlink(output);
    if (size) return g_bytes_new_take(bytes, size);
    g_free(bytes);
    return NULL;
}

GBytes *clip_first_frame(const Work *work, HolmError *error) {
    return run_ffmpeg(work, "-frames:v 1 -vf " FIT("1280") " -c:v png -f image2pipe", error);
}

GBytes *clip_convert(const Work *work, bool as_loop, HolmError *error) {
    return run_ffmpeg(work,
                      as_loop ? "-t 20 -fpsmax 30 -vf " FIT("512") " -crf 27" AS_MP4
                              : "-map 0:a:0? -c:a aac -vf " FIT("1280") " -crf 23" AS_MP4,
                      error);
}

bool holm_content_clip(const HolmContent *content, int picture, HolmClip *clip) {
    enum { SIDE = 288, SECONDS = 6 };
    const Asset *asset = (guint)picture < content->pictures->len ? content->pictures->pdata[picture] : NULL;
    if (!asset || asset->type != ASSET_SMALL || asset->work->media != MEDIA_CLIP) return false;
    const Work *work = asset->work;
    int longer = MAX(work->width, work->height);
    int width = MAX(work->width * SIDE / longer, 1), height = MAX(work->height * SIDE / longer, 1);
    g_autofree char *options = g_strdup_printf("-t %d -vf fps=%d,scale=%d:%d -pix_fmt rgba -f rawvideo", SECONDS,
                                               HOLM_CLIP_RATE, width, height);
    GBytes *bytes = run_ffmpeg(work, options, NULL);
    if (!bytes) return false;
    size_t size;
    *clip = (HolmClip){width, height, 0, g_bytes_unref_to_data(bytes, &size)};
    clip->frames = (int)(size / ((size_t)width * (size_t)height * 4));
    if (!clip->frames) g_clear_pointer(&clip->rgba, g_free);
    return clip->frames > 0;
}
