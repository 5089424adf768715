// Letters a hint or a message on a rounded panel, to match those on the page.
#include "holm_files.h"

#include <pango/pangocairo.h>

enum { MOST_LINES = 8 };

static PangoLayout *lay_out(const char *text, bool is_problem, int width, float scale) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_from_string(is_problem ? "Monospace" : "Quicksand, Sans Bold");
    pango_font_description_set_absolute_size(font, (is_problem ? 14.0 : 15.0) * scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    g_auto(GStrv) lines = g_strsplit(valid, "\n", MOST_LINES + 1);
    if (g_strv_length(lines) > MOST_LINES) g_strlcpy(lines[MOST_LINES], "...", strlen(lines[MOST_LINES]) + 1);
    g_autofree char *shown = g_strjoinv("\n", lines);
    pango_layout_set_text(layout, shown, -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, MAX(width, 1) * PANGO_SCALE);
    return layout;
}

static void trace_panel(cairo_t *cairo, double width, double height, double radius) {
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cairo, corner == 0 || corner == 3 ? width - radius : radius, corner < 2 ? height - radius : radius,
                  radius, corner * G_PI_2, (corner + 1) * G_PI_2);
    cairo_close_path(cairo);
}

void holm_letter(HolmOverlay *overlay, const char *text, bool is_problem, int width, float scale) {
    int margin_x = (int)(18 * scale), margin_y = (int)((is_problem ? 14.0f : 9.0f) * scale);
    PangoLayout *layout = lay_out(text, is_problem, width - 2 * margin_x, scale);
    pango_layout_get_pixel_size(layout, &overlay->width, &overlay->height);
    overlay->width += 2 * margin_x;
    overlay->height = MIN(overlay->height + 2 * margin_y, 2048);
    uint8_t *pixels = g_malloc0_n((size_t)overlay->width * (size_t)overlay->height, 4);
    overlay->pixels = pixels;

    cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, overlay->width,
                                                                   overlay->height, overlay->width * 4);
    cairo_t *cairo = cairo_create(surface);
    trace_panel(cairo, overlay->width, overlay->height, is_problem ? 14.0 * scale : overlay->height / 2.0);
    cairo_set_source_rgba(cairo, 1, 0.98, 0.94, is_problem ? 0.97 : 0.92);
    cairo_fill(cairo);
    is_problem ? cairo_set_source_rgb(cairo, 0.56, 0.16, 0.1) : cairo_set_source_rgb(cairo, 0.2, 0.16, 0.12);
    cairo_move_to(cairo, margin_x, margin_y);
    pango_cairo_show_layout(cairo, layout);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    g_object_unref(layout);
}
