// A portfolio's life, and the making of its files when they are asked for.
#include "files/content.h"

#include "base/error.h"
#include "files/embedded.h"

#include <stdlib.h>
#include <string.h>

static HolmContent *content_new(void) {
    HolmContent *content = g_atomic_rc_box_new0(HolmContent);
    content->strings = g_string_chunk_new(256);
    content->links = g_ptr_array_new_with_free_func(g_free);
    content->projects = g_ptr_array_new_with_free_func(g_free);
    content->sketches = g_ptr_array_new_with_free_func(g_free);
    content->pictures = g_ptr_array_new();
    content->assets = g_ptr_array_new();
    g_rec_mutex_init(&content->lock);
    return content;
}

static void clear_content(void *self) {
    HolmContent *content = self;
    for (guint i = 0; i < content->assets->len; i++) g_bytes_unref(((Asset *)content->assets->pdata[i])->made);
    GPtrArray *lists[] = {content->links, content->projects, content->sketches, content->pictures, content->assets};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_unref(lists[i]);
    g_string_chunk_free(content->strings);
    g_clear_object(&content->fonts);
    pango_font_description_free(content->own_face);
    g_rec_mutex_clear(&content->lock);
}

HolmContent *content_of(const HolmRecipe *recipe) {
    return recipe->portfolio.source;
}

static void release_source(void *source) {
    holm_content_free(source);
}

void content_attach(HolmRecipe *recipe) {
    recipe->portfolio.source = content_new();
    recipe->portfolio.release_source = release_source;
}

HolmContent *holm_world_content(const HolmWorld *world) {
    const HolmPortfolio *portfolio = holm_portfolio(world);
    return portfolio->release_source == release_source ? g_atomic_rc_box_acquire(portfolio->source) : content_new();
}

void holm_content_free(HolmContent *content) {
    if (content) g_atomic_rc_box_release_full(content, clear_content);
}

Work *content_work(const HolmContent *content, guint index) {
    if (index < content->projects->len) return content->projects->pdata[index];
    index -= content->projects->len;
    return index < content->sketches->len ? content->sketches->pdata[index] : NULL;
}

static GBytes *convert(HolmContent *content, const Asset *asset, HolmError *error) {
    Work *work = asset->work;
    if (asset->type == ASSET_CLIP || asset->type == ASSET_LOOP)
        return clip_convert(work, asset->type == ASSET_LOOP, error);
    int side = asset->type == ASSET_FULL ? FULL_SIDE : HOLM_PICTURE_SIDE;
    if (work->media == MEDIA_STILL) return still_from_file(work->picture.text, side, error);
    if (work->media == MEDIA_WORLD && asset->type == ASSET_FULL) return still_of_world(work, error);
    if (work->media == MEDIA_WORLD) {
        GBytes *full = asset_bytes(content, &work->assets[ASSET_FULL], error);
        return full ? still_from_bytes(full, side, error) : NULL;
    }
    g_autoptr(GBytes) frame = clip_first_frame(work, error);
    return frame ? still_from_bytes(frame, side, error) : NULL;
}

// A world's picture depends on the engine that draws it, for which the browser's build can stand.
static char *key_of(const Asset *asset) {
    const HolmSiteFile *engine = embedded_find(embedded_engine, "holm.wasm");
    if (asset->work->media != MEDIA_WORLD)
        return cache_key((char[]){(char)('0' + asset->type), 0}, asset->work->picture.text);
    return g_compute_hmac_for_data(G_CHECKSUM_SHA256, (const guchar *)asset->name, strlen(asset->name), engine->bytes,
                                   engine->size);
}

static GBytes *make(HolmContent *content, const Asset *asset, HolmError *error) {
    const Work *work = asset->work;
    if (!work || asset->type == ASSET_CAPTION || work->media == MEDIA_NONE) return words_paint(content, asset, error);
    g_autofree char *key = key_of(asset);
    GBytes *bytes = cache_get(key);
    return bytes ? bytes : cache_put(key, convert(content, asset, error));
}

GBytes *asset_bytes(HolmContent *content, Asset *asset, HolmError *error) {
    g_rec_mutex_lock(&content->lock);
    if (!asset->made) asset->made = make(content, asset, error);
    GBytes *bytes = asset->made;
    g_rec_mutex_unlock(&content->lock);
    return bytes;
}

const char *holm_content_file_name(const HolmContent *content, int index) {
    return (guint)index < content->assets->len ? ((const Asset *)content->assets->pdata[index])->name : NULL;
}

bool holm_content_file(HolmContent *content, const char *name, HolmSiteFile *file, HolmError *error) {
    for (guint i = 0; i < content->assets->len; i++) {
        Asset *asset = content->assets->pdata[i];
        if (strcmp(asset->name, name) != 0) continue;
        HolmError cause;
        GBytes *bytes = asset_bytes(content, asset, &cause);
        if (!bytes) {
            Origin at = asset->work ? asset->work->picture.origin : content->name.origin;
            return fail(error, "%s:%d:%d: %s", at.file, at.line, at.column, cause.message);
        }
        *file = (HolmSiteFile){asset->name, g_str_has_suffix(name, ".mp4") ? "video/mp4" : "image/webp", NULL, 0};
        file->bytes = g_bytes_get_data(bytes, &file->size);
        return true;
    }
    return fail(error, "the portfolio has no file `%.80s`; use a name from its world.json", name);
}

bool holm_content_pixels(HolmContent *content, int picture, HolmPixels *pixels, HolmError *error) {
    if ((guint)picture >= content->pictures->len) return fail(error, "the portfolio has no picture %d", picture);
    GBytes *bytes = asset_bytes(content, content->pictures->pdata[picture], error);
    return bytes && still_decode(bytes, pixels, error);
}

int holm_feed_pictures(HolmPainter *painter, const HolmWorld *world, HolmError *error) {
    HolmContent *content = holm_world_content(world);
    int given = 0;
    for (int i = 0, picture; content->pictures->len && (picture = holm_wanted_picture(painter, i)) >= 0; i++) {
        HolmPixels pixels = {0};
        if (!holm_content_pixels(content, picture, &pixels, error)) {
            given = -1;
            break;
        }
        given += holm_give_picture(painter, world, picture, pixels.rgba, pixels.width, pixels.height);
        free(pixels.rgba);
    }
    holm_content_free(content);
    return given;
}
