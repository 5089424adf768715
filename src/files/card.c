// The card for what is open, lettered for a window to match the page's.
#include "files/content.h"
#include "holm_kind.h"

#include <pango/pangocairo.h>
#include <stdlib.h>

static const uint32_t cream = 0xfffaf0, brown = 0x33291f, soft = 0x6b5a48, clay = 0xb5482a;

typedef struct Paragraph {
    PangoLayout *layout;
    uint32_t hex;
    int height;
} Paragraph;

static void use_color(cairo_t *cairo, uint32_t hex) {
    cairo_set_source_rgb(cairo, holm_hex(hex).x, holm_hex(hex).y, holm_hex(hex).z);
}

// A work's text and link are not checked on loading, as a browser has fonts of its own. What none here has is named.
static Paragraph set_paragraph(const HolmContent *content, const char *words, double size, uint32_t hex, int width,
                               int most_height) {
    enum { MOST_NAMED = 200 };
    g_autoptr(GString) text = g_string_new(words);
    Paragraph paragraph = {fonts_lay_out(content, text->str, hex == brown, size), hex, 0};
    gunichar missing;
    for (int i = 0; i < MOST_NAMED && (missing = fonts_missing(paragraph.layout)); i++) {
        char letter[8] = {0}, name[16];
        g_unichar_to_utf8(missing, letter);
        g_snprintf(name, sizeof name, "[U+%04X]", missing);
        g_string_replace(g_string_assign(text, pango_layout_get_text(paragraph.layout)), letter, name, 0);
        pango_layout_set_text(paragraph.layout, text->str, -1);
    }
    pango_layout_set_width(paragraph.layout, width * PANGO_SCALE);
    pango_layout_set_height(paragraph.layout, MAX(most_height, 1) * PANGO_SCALE);
    pango_layout_set_wrap(paragraph.layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(paragraph.layout, PANGO_ELLIPSIZE_END);
    if (text->len) pango_layout_get_pixel_size(paragraph.layout, NULL, &paragraph.height);
    return paragraph;
}

static void show_paragraph(cairo_t *cairo, const Paragraph *paragraph, double x, double y) {
    use_color(cairo, paragraph->hex);
    cairo_move_to(cairo, x, y);
    pango_cairo_show_layout(cairo, paragraph->layout);
    g_object_unref(paragraph->layout);
}

static void show_picture(cairo_t *cairo, HolmPixels *pixels, double x, double y, double zoom) {
    for (uint8_t *pixel = pixels->rgba; pixel < pixels->rgba + (size_t)pixels->width * (size_t)pixels->height * 4;
         pixel += 4) {
        uint32_t argb = pixel[3];
        for (int i = 0; i < 3; i++) argb = argb << 8 | (uint32_t)(pixel[i] * pixel[3] / 255);
        memcpy(pixel, &argb, sizeof argb);
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels->rgba, CAIRO_FORMAT_ARGB32, pixels->width,
                                                                   pixels->height, pixels->width * 4);
    cairo_save(cairo);
    cairo_translate(cairo, round(x), round(y));
    cairo_scale(cairo, zoom, zoom);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static Work *work_of(const HolmContent *content, HolmOpened opened) {
    const GPtrArray *works = opened.topic == HOLM_PROJECT ? content->projects : content->sketches;
    return opened.topic >= HOLM_PROJECT && (guint)opened.index < works->len ? works->pdata[opened.index] : NULL;
}

const char *holm_content_link(const HolmContent *content, HolmOpened opened) {
    const Work *work = work_of(content, opened);
    if (opened.topic == HOLM_OWNER && content->links->len) work = content->links->pdata[0];
    return work ? work->link.text : NULL;
}

static char *list_links(const HolmContent *content, const Work *work) {
    GString *text = g_string_new(work ? work->link.text : "");
    for (guint i = 0; !work && i < content->links->len; i++) {
        const Work *link = content->links->pdata[i];
        g_string_append_printf(text, "%s%s: %s", i ? "\n" : "", link->title.text, link->link.text);
    }
    return g_string_free(text, FALSE);
}

static void paint(cairo_t *cairo, HolmContent *content, Work *work, const char *keys, const HolmOverlay *card,
                  double scale) {
    const int margin = (int)(28 * scale), gap = (int)(12 * scale), width = MAX(card->width - 2 * margin, 1);
    Paragraph foot = set_paragraph(content, keys, 14 * scale, soft, width, card->height / 6);
    const int room = card->height - 3 * margin - foot.height;
    Asset *asset = work && work->media != MEDIA_NONE ? &work->assets[work->container ? ASSET_SMALL : ASSET_FULL] : NULL;
    GBytes *bytes = asset ? asset_bytes(content, asset, NULL) : NULL;
    HolmPixels pixels = {0};
    bool has_picture = bytes && still_decode(bytes, &pixels, NULL);

    g_autofree char *links = list_links(content, work);
    Paragraph words[] = {
        set_paragraph(content, work ? work->title.text : content->name.text, 32 * scale, brown, width, room / 5),
        set_paragraph(content, work ? work->text.text : content->about.text, 17 * scale, soft, width,
                      has_picture ? room / 3 : room / 2),
        set_paragraph(content, links, 16 * scale, clay, width, work ? room / 8 : room / 4)};
    int used = 0;
    for (int i = 0; i < HOLM_COUNT(words); i++) used += words[i].height + gap;
    double zoom = has_picture ? MIN((double)width / pixels.width, MAX(room - used, 1.0) / pixels.height) : 0;
    double y = margin + (room - used - pixels.height * zoom) / 2;
    if (has_picture) show_picture(cairo, &pixels, (card->width - pixels.width * zoom) / 2, y, zoom);
    y += pixels.height * zoom + gap;
    for (int i = 0; i < HOLM_COUNT(words); y += words[i++].height + gap) show_paragraph(cairo, &words[i], margin, y);
    show_paragraph(cairo, &foot, margin, card->height - margin - foot.height);
    free(pixels.rgba);
}

void holm_letter_card(HolmOverlay *card, HolmContent *content, HolmOpened opened, const char *keys, float scale) {
    uint8_t *pixels = g_malloc0_n((size_t)card->width * (size_t)card->height, 4);
    card->pixels = pixels;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, card->width, card->height, card->width * 4);
    cairo_t *cairo = cairo_create(surface);
    use_color(cairo, cream);
    cairo_paint(cairo);
    g_rec_mutex_lock(&content->lock);
    if (content->fonts) paint(cairo, content, work_of(content, opened), keys, card, scale);
    g_rec_mutex_unlock(&content->lock);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
