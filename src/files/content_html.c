// The portfolio as plain HTML, for screen readers, crawlers and browsers that cannot draw the world.
#include "files/content.h"

enum { LONGEST_SUMMARY = 200 };

// Every argument is escaped, for text and for attributes alike.
G_GNUC_PRINTF(2, 3) static void append(GString *html, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html, escaped);
}

static void append_work(GString *html, const Work *work) {
    const char *alt = work->alt.text ? work->alt.text : work->title.text, *small = work->assets[ASSET_SMALL].name;
    append(html, "<article id=\"%s\">", work->slug);
    if (work->media == MEDIA_CLIP)
        append(html, "<a href=\"%s\">", work->assets[ASSET_CLIP].name);
    else if (work->media != MEDIA_NONE)
        append(html, "<a href=\"%s\">", work->assets[ASSET_FULL].name);
    if (work->media != MEDIA_NONE)
        append(html, "<img loading=\"lazy\" src=\"%s\" width=\"%d\" height=\"%d\" alt=\"%s\">%s</a>", small,
               work->width, work->height, alt, work->media == MEDIA_CLIP ? "Play the clip" : "");
    append(html, "<h3 dir=\"auto\"><a href=\"#%s\">%s</a></h3>", work->slug, work->title.text);
    if (work->text.text) append(html, "<p dir=\"auto\">%s</p>", work->text.text);
    if (work->link.text) append(html, "<a class=\"link\" href=\"%s\">%s</a>", work->link.text, work->link.text);
    append(html, "</article>\n");
}

static void append_works(GString *html, const char *heading, const GPtrArray *works) {
    if (works->len) append(html, "<h2>%s</h2>\n", heading);
    for (guint i = 0; i < works->len; i++) append_work(html, works->pdata[i]);
}

char *content_html(const HolmContent *content, const char *title) {
    GString *html = g_string_new("");
    if (!content->name.text && !content_work(content, 0)) {
        append(html,
               "<h1>%s</h1>\n<noscript><p class=\"note\">%s comes to life with JavaScript turned on.</p></noscript>",
               title, title);
        return g_string_free(html, FALSE);
    }
    append(html, "<main>\n<header id=\"about\"><h1 dir=\"auto\">%s</h1>",
           content->name.text ? content->name.text : title);
    if (content->about.text) append(html, "<p dir=\"auto\">%s</p>", content->about.text);
    for (guint i = 0; i < content->links->len; i++) {
        const Work *link = content->links->pdata[i];
        append(html, "<a class=\"link\" href=\"%s\">%s</a> ", link->link.text, link->title.text);
    }
    append(html, "</header>\n");
    append_works(html, "Projects", content->projects);
    append_works(html, "Sketches", content->sketches);
    append(html, "</main>");
    return g_string_free(html, FALSE);
}

// Many readers of these tags need the picture's whole address, which only `site` can give.
char *content_tags(const HolmContent *content, const char *title, bool has_poster) {
    GString *html = g_string_new("");
    const char *site = content->site.text ? content->site.text : "";
    const char *slash = !*site || g_str_has_suffix(site, "/") ? "" : "/";
    append(html, "<meta property=\"og:type\" content=\"website\">\n<meta property=\"og:title\" content=\"%s\">\n",
           title);
    if (*site) append(html, "<meta property=\"og:url\" content=\"%s%s\">\n", site, slash);
    if (content->about.text) {
        glong length = g_utf8_strlen(content->about.text, -1);
        g_autofree char *summary = g_utf8_substring(content->about.text, 0, MIN(length, LONGEST_SUMMARY));
        const char *more = length > LONGEST_SUMMARY ? "…" : "";
        append(html, "<meta name=\"description\" content=\"%s%s\">\n", g_strdelimit(summary, "\n", ' '), more);
        append(html, "<meta property=\"og:description\" content=\"%s%s\">\n", summary, more);
    }
    if (has_poster)
        append(html,
               "<meta property=\"og:image\" content=\"%s%sposter.webp\">\n"
               "<meta name=\"twitter:card\" content=\"summary_large_image\">\n",
               site, slash);
    return g_string_free(html, FALSE);
}
