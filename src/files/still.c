// Users' pictures, as WebP files that hold their pixels and nothing else.
#include "base/error.h"
#include "files/content.h"

#include <vips/vips.h>

enum { MOST_MEGAPIXELS = 200 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(VipsSource, g_object_unref)
typedef VipsImage Image; // Only some versions of libvips give their own type a cleanup.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, g_object_unref)

static GBytes *refuse(HolmError *error) {
    g_autofree char *cause = vips_error_buffer_copy();
    fail(error, "the picture cannot be read (%.*s); save it again", (int)MIN(strcspn(cause, "\n"), 200), cause);
    return NULL;
}

// Saving WebP with `strip` keeps EXIF and GPS, so this starts from the pixels alone.
GBytes *still_from_pixels(const uint8_t *pixels, int width, int height, int bands, bool lossless, HolmError *error) {
    if (VIPS_INIT("holm")) return refuse(error);
    size_t size = (size_t)width * (size_t)height * (size_t)bands;
    g_autoptr(Image) image = vips_image_new_from_memory(pixels, size, width, height, bands, VIPS_FORMAT_UCHAR);
    const char *format = lossless ? ".webp[strip,lossless,effort=1]" : ".webp[strip,Q=86,effort=2,smart_subsample]";
    void *bytes;
    if (!image || vips_image_write_to_buffer(image, format, &bytes, &size, NULL)) return refuse(error);
    return g_bytes_new_take(bytes, size);
}

static bool check_source(VipsSource *source, HolmError *error) {
    const char *loader = vips_foreign_find_load_source(source);
    if (!loader || !g_regex_match_simple("Jpeg|Png|Spng|Webp|Heif|gif|Tiff", loader, G_REGEX_CASELESS, 0)) {
        vips_error_clear();
        return fail(error, "it is not a picture or clip that holm reads; use JPEG, PNG, WebP, HEIC, GIF, MP4 or WebM");
    }
    g_autoptr(Image) header = vips_image_new_from_source(source, "", NULL);
    if (!header) return refuse(error) != NULL;
    return (double)header->Xsize * header->Ysize <= MOST_MEGAPIXELS * 1e6 ||
           fail(error, "it is %dx%d, which is more than %d megapixels; make it smaller", header->Xsize, header->Ysize,
                MOST_MEGAPIXELS);
}

static GBytes *convert(VipsSource *source, int side, HolmError *error) {
    if (!source) return refuse(error);
    if (!check_source(source, error)) return NULL;
    g_autoptr(Image) small = NULL;
    g_autoptr(Image) profiled = NULL;
    g_autoptr(Image) plain = NULL;
    if (vips_thumbnail_source(source, &small, side, "height", side, "size", VIPS_SIZE_DOWN, "option_string",
                              "fail_on=truncated", "fail_on", VIPS_FAIL_ON_TRUNCATED, NULL))
        return refuse(error);
    // A broken profile is no reason to refuse a picture.
    if (vips_image_get_typeof(small, VIPS_META_ICC_NAME) &&
        vips_icc_transform(small, &profiled, "srgb", "embedded", TRUE, "depth", 8, NULL))
        vips_error_clear();
    if (vips_colourspace(profiled ? profiled : small, &plain, VIPS_INTERPRETATION_sRGB, NULL)) return refuse(error);
    if (plain->BandFmt != VIPS_FORMAT_UCHAR || plain->Bands > 4) {
        fail(error, "its channels are not those of a colour picture; save it again as PNG or JPEG");
        return NULL;
    }
    size_t size;
    g_autofree uint8_t *pixels = vips_image_write_to_memory(plain, &size);
    return pixels ? still_from_pixels(pixels, plain->Xsize, plain->Ysize, plain->Bands, false, error) : refuse(error);
}

// Through a source, as libvips would look for options in a file's name.
GBytes *still_from_file(const char *path, int side, HolmError *error) {
    g_autoptr(VipsSource) source = VIPS_INIT("holm") ? NULL : vips_source_new_from_file(path);
    return convert(source, side, error);
}

// libvips may keep a source in its cache, so it gets a copy.
static VipsSource *source_of(GBytes *bytes) {
    if (VIPS_INIT("holm")) return NULL;
    VipsBlob *blob = vips_blob_copy(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    VipsSource *source = vips_source_new_from_blob(blob);
    vips_area_unref(VIPS_AREA(blob));
    return source;
}

GBytes *still_from_bytes(GBytes *encoded, int side, HolmError *error) {
    g_autoptr(VipsSource) source = source_of(encoded);
    return convert(source, side, error);
}

bool still_decode(GBytes *encoded, HolmPixels *pixels, HolmError *error) {
    g_autoptr(VipsSource) source = source_of(encoded);
    g_autoptr(Image) image =
        source ? vips_image_new_from_source(source, "", "access", VIPS_ACCESS_SEQUENTIAL, NULL) : NULL;
    g_autoptr(Image) opaque = NULL;
    if (!image || (image->Bands == 3 && vips_addalpha(image, &opaque, NULL))) return refuse(error) != NULL;
    size_t size;
    *pixels = (HolmPixels){image->Xsize, image->Ysize, vips_image_write_to_memory(opaque ? opaque : image, &size)};
    return pixels->rgba || refuse(error);
}
