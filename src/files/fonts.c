// The faces that a portfolio is lettered in, and the fitting of text to a box.
#include "base/error.h"
#include "files/content.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

enum { MOST_CHARACTERS = 4000 }; // More than a picture can show.

// A colour font has no outlines to raise, and no one colour to paint in.
static const FcChar8 no_color_fonts[] = "<fontconfig><selectfont><rejectfont><pattern><patelt name='color'>"
                                        "<bool>true</bool></patelt></pattern></rejectfont></selectfont></fontconfig>";

bool fonts_open(HolmContent *content, HolmError *error) {
    FcConfig *config = FcInitLoadConfig();
    if (!config) return fail(error, "the system's fonts cannot be listed; install fontconfig");
    FcConfigParseAndLoadFromMemory(config, no_color_fonts, FcFalse);
    FcConfigBuildFonts(config);
    if (content->font.text) FcConfigAppFontAddFile(config, (const FcChar8 *)content->font.text);
    const FcFontSet *own = FcConfigGetFonts(config, FcSetApplication);
    if (own && own->nfont) content->own_face = pango_fc_font_description_from_pattern(own->fonts[0], FALSE);

    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    content->fonts = pango_font_map_create_context(map);
    g_object_unref(map);
    FcConfigDestroy(config);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(content->fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(content->fonts, FALSE);
    return !content->font.text || content->own_face ||
           fail(error, "`%s` is not a font with outlines; name a .ttf or .otf file", content->font.text);
}

// One letter from another face would stand out in a word. A word in another script does not.
static bool has_its_latin(PangoContext *context, const PangoFontDescription *face, const char *text) {
    PangoFont *font = pango_context_load_font(context, face);
    bool has_all = font != NULL;
    for (const char *c = text; has_all && *c; c = g_utf8_next_char(c))
        has_all = g_unichar_get_script(g_utf8_get_char(c)) != G_UNICODE_SCRIPT_LATIN ||
                  pango_font_has_char(font, g_utf8_get_char(c));
    g_clear_object(&font);
    return has_all;
}

PangoLayout *fonts_lay_out(const HolmContent *content, const char *text, bool is_heading, double size) {
    static const char *const faces[] = {"Leckerli One, Quicksand, Noto Sans", "Quicksand, Noto Sans Bold",
                                        "Noto Sans, Sans Bold"};
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_CHARACTERS));
    PangoLayout *layout = pango_layout_new(content->fonts);
    pango_layout_set_text(layout, start, -1);
    for (size_t i = !is_heading; i < G_N_ELEMENTS(faces); i++) {
        g_autoptr(PangoFontDescription) face = content->own_face ? pango_font_description_copy(content->own_face)
                                                                 : pango_font_description_from_string(faces[i]);
        pango_font_description_set_absolute_size(face, size * PANGO_SCALE);
        pango_layout_set_font_description(layout, face);
        if (content->own_face || has_its_latin(content->fonts, face, start)) break;
    }
    return layout;
}

gunichar fonts_missing(PangoLayout *layout) {
    if (!pango_layout_get_unknown_glyphs_count(layout)) return 0;
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++)
                if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    }
    return 0;
}

static void set_size(PangoLayout *layout, int size) {
    g_autoptr(PangoFontDescription) face = pango_font_description_copy(pango_layout_get_font_description(layout));
    pango_font_description_set_absolute_size(face, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, face);
}

void fonts_fit(PangoLayout *layout, int width, int height, int smallest, int largest) {
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    while (smallest < largest) {
        int size = (smallest + largest + 1) / 2, across, down;
        set_size(layout, size);
        pango_layout_get_pixel_size(layout, &across, &down);
        if (across <= width && down <= height)
            smallest = size;
        else
            largest = size - 1;
    }
    set_size(layout, smallest);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    int down;
    pango_layout_get_pixel_size(layout, NULL, &down);
    if (down <= height) return;
    pango_layout_set_height(layout, height * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}
