// The page of `holm edit` that offers the built-in worlds.
#include "files/embedded.h"
#include "files/template.h"

#include <glib.h>
#include <string.h>

// A built-in world opens with a comment that says what it is. This is its first sentence.
static char *summary_of(const HolmSiteFile *world) {
    g_autoptr(GString) comment = g_string_new("");
    g_auto(GStrv) lines = g_strsplit(world->bytes, "\n", -1);
    for (char **line = lines; *line && **line == '#'; line++) g_string_append(comment, *line + 1);
    const char *stop = strstr(comment->str, ". ");
    return g_markup_escape_text(comment->str, stop ? stop + 1 - comment->str : -1);
}

char *holm_gallery_page(const char *const *files) {
    g_autoptr(GString) cards = g_string_new("");
    for (const HolmSiteFile *world = embedded_worlds; world->name; world++, files++) {
        HolmLoaded *loaded = holm_load(world->name, NULL);
        g_autofree char *title = g_markup_escape_text(loaded->title, -1), *summary = summary_of(world);
        g_autofree char *action = *files ? g_markup_printf_escaped("Carry on with %s", *files) : g_strdup("Start here");
        g_autofree char *card =
            template_fill("gallery_card.html", (const char *[]){"name", world->name, "title", title, "summary", summary,
                                                                "action", action, NULL});
        g_string_append(cards, card);
        holm_loaded_free(loaded);
    }
    return template_fill("gallery.html", (const char *[]){"cards", cards->str, NULL});
}
