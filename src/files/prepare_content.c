// Once every file is read: checks that the portfolio can be lettered, names its files and gives the engine its part.
#include "files/content.h"
#include "files/loader.h"

#include <string.h>

enum { LONGEST_NAME = 250, LONGEST_SLUG = 60 };

static void check_glyphs(Loader *loader, const Field *field) {
    bool is_ascii = !field->text || g_str_is_ascii(field->text);
    g_autoptr(PangoLayout) layout = is_ascii ? NULL : fonts_lay_out(content_of(loader->recipe), field->text, false, 20);
    gunichar missing = layout ? fonts_missing(layout) : 0;
    if (!missing) return;
    char letter[8] = {0};
    g_unichar_to_utf8(missing, letter);
    problem(&loader->problems, field->origin,
            "no font here has `%s` (U+%04X); install one that does, such as %s, or name one as the owner's `font`",
            letter, missing,
            g_unichar_iswide(missing) && g_unichar_isalpha(missing) ? "fonts-noto-cjk" : "fonts-noto-extra");
}

// The title's letters and digits, in any script, with a number after if that is taken.
static const char *make_slug(HolmContent *content, const Work *work, GHashTable *taken) {
    g_autofree char *lower = g_utf8_strdown(work->title.text, -1);
    g_autoptr(GRegex) others = g_regex_new("[^\\p{L}\\p{M}\\p{N}]+", 0, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(others, lower, -1, 0, " ", 0, NULL);
    g_autofree char *stem = g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), LONGEST_SLUG));
    g_autoptr(GString) slug = g_string_new(*g_strstrip(stem) ? g_strdelimit(stem, " ", '-') : "work");
    gsize length = slug->len;
    for (int i = 2; g_hash_table_contains(taken, slug->str); i++)
        g_string_append_printf(g_string_truncate(slug, length), "-%d", i);
    char *kept = g_string_chunk_insert(content->strings, slug->str);
    g_hash_table_add(taken, kept);
    return kept;
}

static void add_asset(HolmContent *content, Asset *asset, const GString *identity) {
    static const char *const forms[ASSET_TYPES][2] = {{"picture", "-small.webp"}, {"caption", ".webp"},
                                                      {"picture", ".webp"},       {"clip", ".mp4"},
                                                      {"clip", "-small.mp4"},     {"about", ".webp"}};
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)identity->str, identity->len);
    g_snprintf(asset->name, sizeof asset->name, "%s-%.12s%s", forms[asset->type][0], digest, forms[asset->type][1]);
    g_ptr_array_add(content->assets, asset);
}

static void add_picture(Loader *loader, Asset *asset, HolmPictureInfo info) {
    HolmError error;
    info.key = g_str_hash(asset->name);
    g_ptr_array_add(content_of(loader->recipe)->pictures, asset);
    report(loader, holm_recipe_add_picture(loader->recipe, &info, &error), (Origin){.file = asset->name}, &error);
}

static void prepare_work(Loader *loader, Work *work, const char *font) {
    HolmContent *content = content_of(loader->recipe);
    check_glyphs(loader, &work->title);
    g_autoptr(GString) words = g_string_new(font);
    g_autoptr(GString) identity = g_string_new("");
    g_string_append_printf(words, "%d %s", work->topic, work->title.text);
    prepare_media(loader, work, identity);
    add_asset(content, &work->assets[ASSET_SMALL], work->media == MEDIA_NONE ? words : identity);
    add_asset(content, &work->assets[ASSET_CAPTION], words);
    if (work->media == MEDIA_STILL || work->media == MEDIA_WORLD)
        add_asset(content, &work->assets[ASSET_FULL], identity);
    for (AssetType type = ASSET_CLIP; work->media == MEDIA_CLIP && type <= ASSET_LOOP; type++)
        add_asset(content, &work->assets[type], identity);
    if (!work->height) return;
    bool is_project = work->topic == HOLM_PROJECT;
    add_picture(loader, &work->assets[ASSET_SMALL],
                (HolmPictureInfo){is_project ? HOLM_PROJECT_PICTURE : HOLM_SKETCH_PICTURE,
                                  (float)work->width / (float)work->height, work->hex, 0});
    add_picture(loader, &work->assets[ASSET_CAPTION],
                (HolmPictureInfo){is_project ? HOLM_PROJECT_CAPTION : HOLM_SKETCH_CAPTION,
                                  (float)HOLM_PICTURE_SIDE / HOLM_CAPTION_HEIGHT, 0xffffff, 0});
}

static void prepare_owner(Loader *loader, const char *font) {
    HolmContent *content = content_of(loader->recipe);
    HolmError error;
    int problems = loader->problems.count;
    if (g_utf8_strlen(content->name.text, -1) > LONGEST_NAME)
        problem(&loader->problems, content->name.origin,
                "the name has more than %d characters; put the rest in `about`", LONGEST_NAME);
    check_glyphs(loader, &content->name);
    if (problems == loader->problems.count)
        report(loader, name_shape(content, loader->recipe, &error), content->name.origin, &error);
    check_glyphs(loader, &content->about);
    g_autoptr(GString) words = g_string_append(g_string_new(font), content->about.text ? content->about.text : "");
    for (guint i = 0; i < content->links->len; i++) {
        const Work *link = content->links->pdata[i];
        check_glyphs(loader, &link->title);
        g_string_append_printf(words, "\t%s", link->title.text);
    }
    if (!content->about.text && !content->links->len) return;
    content->about_asset.type = ASSET_ABOUT;
    add_asset(content, &content->about_asset, words);
    add_picture(loader, &content->about_asset, (HolmPictureInfo){HOLM_ABOUT, 2, 0xffffff, 0});
}

void prepare_content(Loader *loader) {
    HolmContent *content = content_of(loader->recipe);
    if (loader->problems.enough || (!content->name.text && !content_work(content, 0))) return;
    HolmError error;
    if (content->font.text && !follow_file(loader, &content->font, "font")) content->font.text = NULL;
    Origin font_at = content->font.text ? content->font.origin : (Origin){.file = "fonts"};
    if (!report(loader, fonts_open(content, &error), font_at, &error)) return;
    g_autofree char *font = content->own_face ? cache_key("font", content->font.text) : g_strdup(HOLM_VERSION);
    if (content->name.text) prepare_owner(loader, font);
    g_autoptr(GHashTable) slugs = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(slugs, "about");
    Work *work;
    for (guint i = 0; !loader->problems.enough && (work = content_work(content, i)); i++) {
        work->slug = make_slug(content, work, slugs);
        prepare_work(loader, work, font);
    }
}
