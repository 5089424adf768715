#include "files/changes.h"

#include "base/error.h"
#include "files/loader.h"

#include <string.h>

static const cJSON *member(const cJSON *object, const char *name) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, name);
    return cJSON_IsNull(found) ? NULL : found;
}

static bool read_change(const cJSON *item, Change *change) {
    const char *key = cJSON_GetStringValue(member(item, "key")), *dot = key ? strchr(key, '.') : NULL;
    if (!key || !g_utf8_validate(key, -1, NULL)) return false;
    *change = (Change){.key = key, .was = member(item, "was"), .value = member(item, "value")};
    bool is_view = g_str_has_prefix(key, "views.");
    change->type = strcmp(key, "seed") == 0 ? CHANGE_SEED : is_view ? CHANGE_VIEW : dot ? CHANGE_DIAL : CHANGE_PART;
    change->dial = dot ? dot + 1 : "";
    g_autofree char *name = is_view ? g_strdup(change->dial) : g_strndup(key, strcspn(key, "."));
    if (g_strlcpy(change->name, name, sizeof change->name) >= sizeof change->name) return false;
    if (change->type == CHANGE_SEED) return change->value != NULL;
    if (change->type == CHANGE_VIEW) return true;
    if (g_strv_contains(own_keys, name)) return false;
    return change->type == CHANGE_DIAL ? change->value != NULL : !change->value || cJSON_IsString(change->value);
}

GArray *changes_read(const cJSON *list, HolmError *error) {
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    bool well_formed = cJSON_IsArray(list);
    for (int dials = 0; well_formed && dials < 2; dials++) {
        for (const cJSON *item = list->child; well_formed && item; item = item->next) {
            Change change;
            well_formed = read_change(item, &change);
            if (well_formed && (change.type == CHANGE_DIAL) == dials) g_array_append_val(changes, change);
        }
    }
    if (well_formed) return g_steal_pointer(&changes);
    fail(error, "these are not changes to a world; send a JSON list of {key, was, value}");
    return NULL;
}

bool changes_replace_part(const GArray *changes, const char *name) {
    const Change *change = (const Change *)changes->data, *end = change + changes->len;
    for (; change < end && change->type != CHANGE_DIAL; change++)
        if (change->type == CHANGE_PART && strcmp(change->name, name) == 0) return true;
    return false;
}

static bool same(const cJSON *a, const cJSON *b) {
    return a == b || cJSON_Compare(a, b, true);
}

bool changes_check(const GArray *changes, const HolmLoaded *loaded, HolmError *error) {
    g_autofree char *text = holm_loaded_json(loaded);
    g_autoptr(cJSON) world = cJSON_Parse(text);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const cJSON *now = member(change->type == CHANGE_VIEW ? member(world, "views") : world, change->name);
        bool is_orphan = change->type == CHANGE_DIAL && !now;
        if (change->type == CHANGE_DIAL && changes_replace_part(changes, change->name)) continue;
        if (change->type == CHANGE_DIAL) now = member(now, change->dial);
        if (is_orphan || !(same(now, change->was) || same(now, change->value)))
            return fail(error, "`%.130s` has been changed in the file too, so nothing was saved; choose which to keep",
                        change->key);
    }
    return true;
}

// As holm_dial_read takes it.
static char *text_of(const cJSON *value) {
    return cJSON_IsString(value) ? g_strdup(value->valuestring) : value ? cJSON_PrintUnformatted(value) : g_strdup("");
}

static bool read_field(const cJSON *view, const char *name, const HolmDial *dial, float *numbers, HolmError *error) {
    g_autofree char *text = text_of(member(view, name));
    HolmValue value;
    if (!holm_dial_read(dial, name, text, &value, error)) return false;
    memcpy(numbers, value.numbers, (size_t)value.count * sizeof(float));
    return true;
}

static bool apply_view(HolmRecipe *recipe, const Change *change, HolmError *error) {
    HolmNamedView view = {0};
    memcpy(view.name, change->name, sizeof view.name);
    for (int i = 0; i < recipe->views.count; i++)
        if (strcmp(recipe->views.items[i].name, view.name) == 0)
            recipe->views.items[i] = recipe->views.items[--recipe->views.count];
    if (!change->value) return true;
    return read_field(change->value, "eye", &view_point, view.eye, error) &&
           read_field(change->value, "target", &view_point, view.target, error) &&
           (!member(change->value, "fov") || read_field(change->value, "fov", &view_fov, &view.fov, error)) &&
           holm_recipe_add_view(recipe, &view, error);
}

static bool apply(HolmLoaded *loaded, const Change *change, HolmError *error) {
    HolmRecipe *recipe = loaded->recipe;
    g_autofree char *text = text_of(change->value);
    if (change->type == CHANGE_DIAL) return holm_recipe_set(recipe, change->key, text, error);
    if (change->type == CHANGE_VIEW) return apply_view(recipe, change, error);
    if (change->type == CHANGE_PART)
        return (!find_part(recipe, change->name) || holm_recipe_remove_part(recipe, change->name, error)) &&
               (!change->value || holm_recipe_add_part(recipe, change->name, text, error));
    guint64 seed = 0;
    loaded->random_seed = strcmp(text, "random") == 0;
    if (!loaded->random_seed && !g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &seed, NULL))
        return fail(error, "the seed cannot be `%.60s`; use `random`, or a whole number up to %u", text, UINT32_MAX);
    recipe->seed = (uint32_t)seed;
    return true;
}

bool changes_apply(const GArray *changes, HolmLoaded *loaded, HolmError *error) {
    for (guint i = 0; i < changes->len; i++)
        if (!apply(loaded, &g_array_index(changes, Change, i), error)) return false;
    return true;
}
