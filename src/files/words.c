// The pictures that are lettered for the world: the owner's words, captions, and cards for works with no picture.
#include "files/content.h"
#include "holm_kind.h"

#include <pango/pangocairo.h>

enum { WIDTH = HOLM_PICTURE_SIDE, MARGIN = 16, ABOUT_HEIGHT = WIDTH / 2, LINKS_HEIGHT = 120, CARD_MARGIN = 110 };

uint32_t words_card_color(const Work *work) {
    static const uint32_t colors[] = {0xcf5f40, 0x2f8f8a, 0xbd7a16, 0x5a72c4, 0x5f8d35, 0xb85c8a};
    return colors[holm_hash_text(0, work->title.text) % G_N_ELEMENTS(colors)];
}

static int height_of(PangoLayout *layout) {
    int height;
    pango_layout_get_pixel_size(layout, NULL, &height);
    return *pango_layout_get_text(layout) ? height : 0;
}

static void show(cairo_t *cairo, PangoLayout *layout, double top) {
    cairo_move_to(cairo, (WIDTH - pango_units_to_double(pango_layout_get_width(layout))) / 2, top);
    pango_cairo_show_layout(cairo, layout);
}

static PangoLayout *lay_out_links(const HolmContent *content) {
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(PangoAttrList) lines = pango_attr_list_new();
    for (guint i = 0; i < content->links->len; i++) {
        PangoAttribute *line = pango_attr_underline_new(PANGO_UNDERLINE_SINGLE);
        line->start_index = (guint)g_string_append(text, i ? "  ·  " : "")->len;
        line->end_index = (guint)g_string_append(text, ((Work *)content->links->pdata[i])->title.text)->len;
        pango_attr_list_insert(lines, line);
    }
    PangoLayout *layout = fonts_lay_out(content, text->str, false, 40);
    pango_layout_set_attributes(layout, lines);
    return layout;
}

static void paint_about(cairo_t *cairo, const HolmContent *content) {
    g_autoptr(PangoLayout) links = lay_out_links(content);
    g_autoptr(PangoLayout) about = fonts_lay_out(content, content->about.text ? content->about.text : "", false, 40);
    fonts_fit(links, WIDTH - 2 * MARGIN, LINKS_HEIGHT, 24, 54);
    int gap = height_of(links) && content->about.text ? 36 : 0;
    fonts_fit(about, WIDTH - 2 * MARGIN, ABOUT_HEIGHT - 2 * MARGIN - height_of(links) - gap, 24, 78);
    double top = (ABOUT_HEIGHT - height_of(about) - gap - height_of(links)) / 2.0;
    show(cairo, about, top);
    show(cairo, links, top + height_of(about) + gap);
}

static void paint_caption(cairo_t *cairo, const HolmContent *content, const Work *work) {
    g_autofree char *text = work->topic == HOLM_SKETCH ? g_utf8_strdown(work->title.text, -1) : NULL;
    g_autoptr(PangoLayout) layout = fonts_lay_out(content, text ? text : work->title.text, false, 40);
    fonts_fit(layout, WIDTH - 2 * MARGIN, HOLM_CAPTION_HEIGHT - MARGIN, 36, 76);
    show(cairo, layout, (HOLM_CAPTION_HEIGHT - height_of(layout)) / 2.0);
}

static void paint_card(cairo_t *cairo, const HolmContent *content, const Work *work) {
    vec3s color = holm_hex(work->hex);
    cairo_set_source_rgb(cairo, color.x, color.y, color.z);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 1, 0.98, 0.92);
    g_autoptr(PangoLayout) layout = fonts_lay_out(content, work->title.text, true, 40);
    fonts_fit(layout, WIDTH - 2 * CARD_MARGIN, work->height - 2 * CARD_MARGIN, 48, 170);
    show(cairo, layout, (work->height - height_of(layout)) / 2.0);
}

GBytes *words_paint(const HolmContent *content, const Asset *asset, HolmError *error) {
    bool is_card = asset->type == ASSET_SMALL;
    int height = is_card ? asset->work->height : asset->type == ASSET_ABOUT ? ABOUT_HEIGHT : HOLM_CAPTION_HEIGHT;
    size_t count = (size_t)WIDTH * (size_t)height;
    g_autofree uint32_t *pixels = g_new0(uint32_t, count);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((uint8_t *)pixels, CAIRO_FORMAT_ARGB32, WIDTH, height, WIDTH * 4);
    cairo_t *cairo = cairo_create(surface);
    if (is_card)
        paint_card(cairo, content, asset->work);
    else if (asset->type == ASSET_ABOUT)
        paint_about(cairo, content);
    else
        paint_caption(cairo, content, asset->work);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    for (size_t i = 0; i < count; i++) {
        uint32_t rgb = is_card ? pixels[i] : 0xffffff;
        pixels[i] = GUINT32_TO_BE(rgb << 8 | pixels[i] >> 24);
    }
    return still_from_pixels((uint8_t *)pixels, WIDTH, height, 4, !is_card, error);
}
