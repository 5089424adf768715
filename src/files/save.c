// Saving changes into a world file. The text is edited in place, and then loaded: only if it means exactly the old
// world with the changes made does it replace the file.
#include "base/error.h"
#include "files/changes.h"
#include "files/embedded.h"
#include "files/loader.h"
#include "files/output.h"
#include "files/rewrite.h"
#include "files/template.h"
#include "holm_kind.h"

#include <string.h>

typedef struct Encoding {
    const char *mark, *name;
} Encoding;

static const Encoding encodings[] = {
    {"\xef\xbb\xbf", "UTF-8"}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}, {"", "UTF-8"}};

typedef struct Saving {
    const char *path;
    const HolmLoadOptions *options;
    const GArray *changes;
    const Encoding *encoding;
    Outline outline;
} Saving;

static bool open_text(Saving *saving, const GString *bytes) {
    saving->encoding = encodings;
    while (!g_str_has_prefix(bytes->str, saving->encoding->mark)) saving->encoding++;
    size_t mark = strlen(saving->encoding->mark);
    g_autofree char *text =
        g_convert(bytes->str + mark, (gssize)(bytes->len - mark), "UTF-8", saving->encoding->name, NULL, NULL, NULL);
    if (text) outline_open(&saving->outline, text, g_str_has_suffix(saving->path, ".json"));
    return text != NULL;
}

static GString *encoded(const Saving *saving) {
    gsize size = 0;
    g_autofree char *bytes =
        g_convert(saving->outline.text->str, -1, saving->encoding->name, "UTF-8", NULL, &size, NULL);
    return g_string_append_len(g_string_new(saving->encoding->mark), bytes, (gssize)size);
}

static void write_dial(Saving *saving, const HolmRecipePart *wanted, const HolmRecipe *written, const HolmDial *dial) {
    const HolmRecipePart *part = find_part(written, wanted->name);
    if (!part || part->kind != wanted->kind || dial->gauge) return;
    g_autofree char *text = dial_text(wanted, dial), *present = dial_text(part, dial);
    if (strcmp(text, present) == 0) return;
    g_autoptr(cJSON) value = cJSON_Parse(text);
    bool is_one_place = dial->type == HOLM_PLACES && cJSON_GetArraySize(value) == 1;
    rewrite_dial(&saving->outline, part->name, dial->name, is_one_place ? value->child : value);
}

// Parts, views and the seed go in first. Loading that shows which dials still differ, so a part that is turned on
// again is given only what it does not inherit.
static void write_changes(Saving *saving, const HolmLoaded *wanted) {
    g_autofree char *json = holm_loaded_json(wanted);
    g_autoptr(cJSON) world = cJSON_Parse(json);
    const Change *first = (const Change *)saving->changes->data, *end = first + saving->changes->len;
    for (const Change *change = first; change < end; change++) {
        const cJSON *views = cJSON_GetObjectItemCaseSensitive(world, "views");
        if (change->type == CHANGE_SEED)
            rewrite_seed(&saving->outline, cJSON_GetObjectItemCaseSensitive(world, "seed"));
        if (change->type == CHANGE_VIEW)
            rewrite_view(&saving->outline, change->name, cJSON_GetObjectItemCaseSensitive(views, change->name));
        if (change->type == CHANGE_PART)
            rewrite_part(&saving->outline, change->name, cJSON_GetStringValue(change->value),
                         g_hash_table_lookup(((const Loader *)wanted)->inherited, change->name));
    }
    g_autoptr(HolmLoaded) written = load_as_if(saving->path, saving->outline.text, saving->options);
    for (const Change *change = first; written->recipe && change < end; change++) {
        const HolmRecipePart *part = find_part(wanted->recipe, change->name);
        if (part && change->type == CHANGE_PART)
            for (int i = 0; i < part->kind->dial_count; i++)
                write_dial(saving, part, written->recipe, &part->kind->dials[i]);
        if (part && change->type == CHANGE_DIAL && !changes_replace_part(saving->changes, change->name))
            write_dial(saving, part, written->recipe, holm_recipe_dial(wanted->recipe, change->key, NULL));
    }
}

static bool verify(const Saving *saving, const GString *bytes, const HolmLoaded *wanted, HolmError *error) {
    g_autoptr(HolmLoaded) written = load_as_if(saving->path, bytes, saving->options);
    if (!written->recipe)
        return fail(error, "these changes would break the file (%.*s), so nothing was saved; make them there by hand",
                    (int)MIN(strcspn(written->problems, "\n"), 300), written->problems);
    g_autofree char *difference = first_difference(wanted, written, saving->changes);
    if (difference)
        return fail(error,
                    "`%s` would come out wrong as this file is laid out, so nothing was saved; change it by hand",
                    difference);
    HolmWorld *world = holm_world_new(written->recipe, NULL, error);
    bool grows = world != NULL;
    holm_world_free(world);
    return grows;
}

static HolmSaved save(Saving *saving, const GString *before, bool is_new, HolmError *error) {
    g_autoptr(HolmLoaded) wanted = load_as_if(saving->path, before, saving->options);
    if (!wanted->recipe || !open_text(saving, before)) {
        fail(error, "the file has a problem, so nothing was saved; mend it first: %.400s", wanted->problems);
        return HOLM_NOT_SAVED;
    }
    if (!changes_check(saving->changes, wanted, error)) return HOLM_IN_CONFLICT;
    if (!changes_apply(saving->changes, wanted, error)) return HOLM_NOT_SAVED;
    write_changes(saving, wanted);
    g_autoptr(GString) after = encoded(saving);
    bool saved = verify(saving, after, wanted, error) &&
                 (is_new ? output_write(saving->path, after->str, after->len, false, error)
                         : g_string_equal(before, after) || output_revise(saving->path, before, after, error));
    return saved ? HOLM_SAVED : HOLM_NOT_SAVED;
}

HolmSaved holm_save_changes(const char *world, const char *new_file, const char *changes, const HolmKind *const *kinds,
                            HolmError *error) {
    g_autoptr(cJSON) list = cJSON_Parse(changes);
    g_autoptr(GArray) read = changes_read(list, error);
    if (!read) return HOLM_NOT_SAVED;
    if ((embedded_find(embedded_worlds, world) != NULL) != (new_file != NULL)) {
        fail(error, new_file ? "only a built-in world is saved as a new file; save this one without a name"
                             : "a built-in world cannot be changed; name a new file for it");
        return HOLM_NOT_SAVED;
    }
    g_autofree char *start = new_file ? template_fill("derived", (const char *[]){"from", world, NULL}) : NULL;
    g_autoptr(GString) before = start ? g_string_new(start) : output_read(world, error);
    if (!before) return HOLM_NOT_SAVED;
    Saving saving = {new_file ? new_file : world, &(HolmLoadOptions){.kinds = kinds}, read, NULL, {0}};
    HolmSaved saved = save(&saving, before, new_file != NULL, error);
    outline_close(&saving.outline);
    return saved;
}
