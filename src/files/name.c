// The owner's name as triangles: Pango shapes it, Cairo outlines each cluster, and GLU fills the outline.
#include "base/error.h"
#include "files/content.h"

#include <GL/glu.h>
#include <math.h>
#include <pango/pangocairo.h>

// The path is rounded to whole units, so curves need be no truer than this.
static const double tolerance = 1.4;

typedef struct Filling {
    GArray *points, *corners; // Of int16_t, as HolmLetter has them.
    bool on_outline;
} Filling;

// A glyph's place on the line, and the character that its cluster starts at.
typedef struct Glyph {
    PangoFont *font;
    PangoGlyphInfo *info;
    double x;
    glong cluster;
} Glyph;

// GLU passes a point about as a pointer, which may not be NULL, so this is its index and 1.
static void *add_point(Filling *filling, const double *at) {
    g_array_append_vals(filling->points, (int16_t[]){(int16_t)lround(at[0]), (int16_t)lround(at[1])}, 2);
    return GUINT_TO_POINTER(filling->points->len / 2); // NOLINT(performance-no-int-to-ptr)
}

static void on_edge(GLboolean on_outline, void *self) {
    ((Filling *)self)->on_outline = on_outline;
}

static void on_corner(void *point, void *self) {
    Filling *filling = self;
    g_array_append_vals(filling->corners,
                        &(int16_t){(int16_t)((GPOINTER_TO_UINT(point) - 1) * 2 + filling->on_outline)}, 1);
}

static void on_crossing(const double at[3], void *near[4], const float weights[4], void **point, void *self) {
    (void)near, (void)weights;
    *point = add_point(self, at);
}

static void fill(Filling *filling, const cairo_path_t *path) {
    GLUtesselator *filler = gluNewTess();
    gluTessCallback(filler, GLU_TESS_EDGE_FLAG_DATA, (_GLUfuncptr)on_edge);
    gluTessCallback(filler, GLU_TESS_VERTEX_DATA, (_GLUfuncptr)on_corner);
    gluTessCallback(filler, GLU_TESS_COMBINE_DATA, (_GLUfuncptr)on_crossing);
    gluTessProperty(filler, GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);
    gluTessNormal(filler, 0, 0, 1);
    gluTessBeginPolygon(filler, filling);
    gluTessBeginContour(filler);
    for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data; step += step->header.length) {
        if (step->header.type == CAIRO_PATH_CLOSE_PATH) gluTessEndContour(filler), gluTessBeginContour(filler);
        // Cairo also moves after closing a contour, and to each glyph's origin.
        if (step->header.type != CAIRO_PATH_LINE_TO && step->header.type != CAIRO_PATH_MOVE_TO) continue;
        const cairo_path_data_t *next = step + step->header.length;
        if (step->header.type == CAIRO_PATH_MOVE_TO &&
            (next == path->data + path->num_data || next->header.type != CAIRO_PATH_LINE_TO))
            continue;
        double at[3] = {round(step[1].point.x), -round(step[1].point.y), 0};
        gluTessVertex(filler, at, add_point(filling, at));
    }
    gluTessEndContour(filler);
    gluTessEndPolygon(filler);
    gluDeleteTess(filler);
}

// From left to right.
static GArray *list_glyphs(PangoLayout *layout, double *width) {
    GArray *glyphs = g_array_new(FALSE, FALSE, sizeof(Glyph));
    const char *text = pango_layout_get_text(layout);
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, NULL);
    for (const GSList *link = pango_layout_get_line_readonly(layout, 0)->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            Glyph glyph = {run->item->analysis.font, &run->glyphs->glyphs[i], *width,
                           g_utf8_pointer_to_offset(text, text + run->item->offset + run->glyphs->log_clusters[i])};
            while (glyph.cluster > 0 && !breaks[glyph.cluster].is_cursor_position) glyph.cluster--;
            *width += pango_units_to_double(glyph.info->geometry.width);
            g_array_append_val(glyphs, glyph);
        }
    }
    return glyphs;
}

static void outline(Filling *filling, const Glyph *first, const Glyph *last, double middle) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_tolerance(cairo, tolerance);
    for (const Glyph *glyph = first; glyph <= last; glyph++) {
        cairo_move_to(cairo, glyph->x - middle, 0);
        pango_cairo_glyph_string_path(cairo, glyph->font, &(PangoGlyphString){.num_glyphs = 1, .glyphs = glyph->info});
    }
    cairo_path_t *path = cairo_copy_path_flat(cairo);
    if (path->num_data) fill(filling, path);
    cairo_path_destroy(path);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

bool name_shape(const HolmContent *content, HolmRecipe *recipe, HolmError *error) {
    g_autoptr(PangoLayout) layout = fonts_lay_out(content, content->name.text, true, HOLM_LETTER_UNITS);
    bool backward = pango_layout_get_direction(layout, 0) == PANGO_DIRECTION_RTL;
    holm_recipe_add_owner(recipe, backward);
    double width = 0;
    g_autoptr(GArray) list = list_glyphs(layout, &width);
    const Glyph *glyphs = (const Glyph *)list->data;
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, NULL);
    const int count = (int)list->len, way = backward ? -1 : 1;
    glong before = 0;
    bool may_break = false;
    for (int start = backward ? count - 1 : 0, end; start >= 0 && start < count; start = end + way) {
        for (end = start; end + way >= 0 && end + way < count && glyphs[end + way].cluster == glyphs[start].cluster;)
            end += way;
        const Glyph *left = &glyphs[MIN(start, end)], *right = &glyphs[MAX(start, end)];
        double across = right->x + pango_units_to_double(right->info->geometry.width) - left->x;
        double middle = left->x + across / 2;
        may_break |= breaks[MAX(before, left->cluster)].is_line_break;
        before = left->cluster;
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(int16_t));
        g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(int16_t));
        outline(&(Filling){points, corners, false}, left, right, middle);
        if (!corners->len) continue;
        if (points->len > INT16_MAX) return fail(error, "a letter of the name is too intricate; use a plainer font");
        HolmLetter letter = {.middle = (int)lround(backward ? width - middle : middle),
                             .width = (int)lround(across),
                             .may_start_line = may_break,
                             .point_count = (int)points->len / 2,
                             .corner_count = (int)corners->len,
                             .points = (const int16_t *)points->data,
                             .corners = (const int16_t *)corners->data};
        if (!holm_recipe_add_letter(recipe, &letter, error)) return false;
        may_break = false;
    }
    return true;
}
