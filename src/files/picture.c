// Saving pictures. Each has its seal in a comment.
#include "base/error.h"
#include "files/seal.h"

#include <string.h>
#include <unistd.h>
#include <vips/vips.h>
#include <zlib.h>

enum { WEBP_SIDE = 16383 };

// `ending` is the bytes that must stay last, and `after` is how many follow the seal.
typedef struct Format {
    const char *extension, *name;
    size_t ending, after;
} Format;

static const Format formats[] = {
    {".png", "png", 12, 16}, {".jpg", "jpg", 2, 2}, {".jpeg", "jpg", 2, 2}, {".webp", "webp", 0, 0}};

static const Format *format_of(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_has_suffix(lower, formats[i].extension)) return &formats[i];
    return NULL;
}

// As a tEXt chunk, a comment segment, or a chunk of a kind that readers skip.
static GByteArray *sealed(GBytes *encoded, const Format *format) {
    size_t size;
    const guint8 *bytes = g_bytes_get_data(encoded, &size);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), bytes, (guint)(size - format->ending));
    bool is_png = format->name[0] == 'p', is_jpeg = format->name[0] == 'j';
    if (is_png)
        g_byte_array_append(file, (guint8[]){0, 0, 0, SEAL_LENGTH, 't', 'E', 'X', 't'}, 8);
    else if (is_jpeg)
        g_byte_array_append(file, (guint8[]){0xff, 0xfe, 0, SEAL_LENGTH + 2}, 4);
    else
        g_byte_array_append(file, (guint8[]){'H', 'O', 'L', 'M', SEAL_LENGTH, 0, 0, 0}, 8);
    char seal[SEAL_LENGTH];
    seal_make(seal, file->data, file->len);
    g_byte_array_append(file, (guint8 *)seal, SEAL_LENGTH);
    if (is_png) {
        guint32 check = GUINT32_TO_BE((guint32)crc32(0, file->data + file->len - SEAL_LENGTH - 4, SEAL_LENGTH + 4));
        g_byte_array_append(file, (guint8 *)&check, sizeof check);
    } else if (!is_jpeg) {
        memcpy(file->data + 4, &(guint32){GUINT32_TO_LE(file->len - 8)}, sizeof(guint32));
    }
    return g_byte_array_append(file, bytes + size - format->ending, (guint)format->ending);
}

GBytes *picture_encode(const HolmPicture *picture, const char *format, int quality, HolmError *error) {
    void *bytes = NULL;
    size_t size = (size_t)picture->width * (size_t)picture->height * 3;
    VipsImage *image = VIPS_INIT("holm") ? NULL
                                         : vips_image_new_from_memory(picture->pixels, size, picture->width,
                                                                      picture->height, 3, VIPS_FORMAT_UCHAR);
    g_autofree char *suffix = strcmp(format, "png") == 0 ? g_strdup(".png[strip,compression=3,filter=sub]")
                                                         : g_strdup_printf(".%s[strip,Q=%d]", format, quality);
    bool encoded = image && vips_image_write_to_buffer(image, suffix, &bytes, &size, NULL) == 0;
    g_clear_object(&image);
    if (encoded) return g_bytes_new_take(bytes, size);
    g_autofree char *cause = vips_error_buffer_copy();
    fail(error, "cannot encode the picture (%s); try a smaller one, or PNG", g_strstrip(cause));
    return NULL;
}

void *holm_encode_webp(const HolmPicture *picture, size_t *size, HolmError *error) {
    GBytes *bytes = picture_encode(picture, "webp", 88, error);
    return bytes ? g_bytes_unref_to_data(bytes, size) : NULL;
}

bool holm_check_picture_path(const char *path, int width, int height, HolmError *error) {
    const Format *format = format_of(path);
    if (!format)
        return fail(error, "cannot tell the format of `%s`; end its name with .png, .jpg or .webp, or for sound .wav",
                    path);
    if (strcmp(format->name, "webp") == 0 && MAX(width, height) > WEBP_SIDE)
        return fail(error, "WebP holds at most %d pixels a side; use PNG", WEBP_SIDE);
    return seal_check_path(path, format->after, error);
}

bool holm_save_picture(const HolmPicture *picture, const char *path, HolmError *error) {
    const Format *format = format_of(path);
    if (!holm_check_picture_path(path, picture->width, picture->height, error) || !format) return false;
    g_autoptr(GBytes) encoded = picture_encode(picture, format->name, 90, error);
    // Encoding a large picture takes long enough for something else to have been put there.
    if (!encoded || !holm_check_picture_path(path, picture->width, picture->height, error)) return false;
    g_autoptr(GByteArray) file = sealed(encoded, format);
    return output_write(path, file->data, file->len, true, error);
}
