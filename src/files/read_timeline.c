// A world's views and cues.
#include "files/loader.h"

#include <string.h>

const HolmDial view_point = {.type = HOLM_POINT};
const HolmDial view_fov = {.type = HOLM_NUMBER, .min = 10, .max = 110, .unit = "°"};
static const HolmDial seconds = {.type = HOLM_NUMBER, .max = 1e6f, .unit = "s"};

static bool check_fields(Loader *loader, const Node *map, const char *what, const char *const *fields) {
    bool known = true;
    for (int i = 0; i < node_count(map); i += 2) {
        const Node *key = node_child(map, i);
        if (g_strv_contains(fields, key->text)) continue;
        known = false;
        HolmGuess guess = {.typed = key->text};
        for (int field = 0; fields[field]; field++) holm_guess_offer(&guess, fields[field]);
        if (check_key(loader, key, node_child(map, i + 1)))
            problem(&loader->problems, key->origin, "%s has no `%.80s`; %s", what, key->text,
                    holm_guess_advice(&guess));
    }
    return known;
}

// Leaves `numbers` alone if the field is absent, which is a problem only if it is needed.
static bool read_field(Loader *loader, const Node *map, const char *name, const HolmDial *dial, bool needed,
                       float *numbers) {
    const Node *node = node_get(map, name);
    if (!node) return !needed || problem(&loader->problems, map->origin, "`%s` is missing here; add it", name);
    g_autofree char *text = value_text(loader, dial, name, node);
    HolmValue value;
    HolmError error;
    if (!text || !report(loader, holm_dial_read(dial, name, text, &value, &error), node->origin, &error)) return false;
    memcpy(numbers, value.numbers, (size_t)value.count * sizeof(float));
    return true;
}

static void read_view(Loader *loader, const Node *key, const Node *map) {
    static const char *const fields[] = {"eye", "target", "fov", NULL};
    if (!check_map(loader, map, "a view", "{ eye: [3, 2, 6], target: [0, 1, 0] }") ||
        !check_fields(loader, map, "a view", fields))
        return;
    // A view merges over an inherited one of its name, as a part does.
    HolmNamedView view = {0};
    for (int i = 0; i < loader->recipe->views.count; i++)
        if (strcmp(loader->recipe->views.items[i].name, key->text) == 0) view = loader->recipe->views.items[i];
    bool is_new = !*view.name, whole = read_field(loader, map, "eye", &view_point, is_new, view.eye);
    whole &= read_field(loader, map, "target", &view_point, is_new, view.target);
    whole &= read_field(loader, map, "fov", &view_fov, false, &view.fov);
    HolmError error;
    if (g_strlcpy(view.name, key->text, sizeof view.name) >= sizeof view.name)
        problem(&loader->problems, key->origin, "this name is too long; use at most %d bytes", HOLM_NAME_SIZE - 1);
    else if (whole)
        report(loader, holm_recipe_add_view(loader->recipe, &view, &error), key->origin, &error);
}

void read_views(Loader *loader, const Node *views) {
    if (!check_map(loader, views, "`views`", "pond: { eye: [3, 2, 6], target: [0, 1, 0] }")) return;
    for (int i = 0; i < node_count(views) && !loader->problems.enough; i += 2)
        read_view(loader, node_child(views, i), node_child(views, i + 1));
}

typedef struct Timing {
    float at, over;
} Timing;

static void add_cue(Loader *loader, Timing timing, const char *path, Origin origin, const Node *value) {
    HolmError error;
    const HolmDial *dial = holm_recipe_dial(loader->recipe, path, &error);
    report(loader, dial != NULL, origin, &error);
    if (!dial) return;
    g_autofree char *text = value_text(loader, dial, path, value);
    if (text)
        report(loader, holm_recipe_add_cue(loader->recipe, timing.at, timing.over, path, text, &error), value->origin,
               &error);
}

// `{ clock.hour: 6 }`, or nested as a part is: `{ clock: { hour: 6 } }`.
static void read_settings(Loader *loader, Timing timing, const char *part, const Node *map) {
    for (int i = 0; i < node_count(map) && !loader->problems.enough; i += 2) {
        const Node *key = node_child(map, i), *value = node_child(map, i + 1);
        g_autofree char *path = part ? g_strconcat(part, ".", key->text, NULL) : g_strdup(key->text);
        if (!check_key(loader, key, value)) continue;
        if (!part && value->type == NODE_MAP)
            read_settings(loader, timing, path, value);
        else
            add_cue(loader, timing, path, key->origin, value);
    }
}

static void read_cue(Loader *loader, const Node *cue) {
    static const char *const fields[] = {"at", "over", "set", NULL};
    if (!check_map(loader, cue, "a cue", "{ at: 10, over: 5, set: { wind.strength: 2 } }") ||
        !check_fields(loader, cue, "a cue", fields))
        return;
    Timing timing = {0};
    read_field(loader, cue, "at", &seconds, true, &timing.at);
    read_field(loader, cue, "over", &seconds, false, &timing.over);
    const Node *set = node_get(cue, "set");
    if (!set)
        problem(&loader->problems, cue->origin, "`set` is missing here; add it");
    else if (check_map(loader, set, "`set`", "{ wind.strength: 2 }"))
        read_settings(loader, timing, NULL, set);
}

void read_cues(Loader *loader, const Node *cues) {
    loader->recipe->cues.count = 0; // Lists replace.
    if (cues->type != NODE_LIST && !node_is_null(cues))
        problem(&loader->problems, cues->origin, "`cues` needs a list; start each cue with `- `");
    for (int i = 0; cues->type == NODE_LIST && i < node_count(cues) && !loader->problems.enough; i++)
        read_cue(loader, node_child(cues, i));
}

void read_cue_option(Loader *loader, const char *text) {
    g_autofree char *label = g_strdup_printf("--cue %.80s", text);
    Origin origin = {.file = label};
    g_auto(GStrv) when = g_strsplit(text, ":", 2);
    g_auto(GStrv) what = g_strsplit(g_strv_length(when) == 2 ? when[1] : "", "=", 2);
    HolmValue at;
    HolmError error;
    if (g_strv_length(what) != 2)
        problem(&loader->problems, origin, "this is not a cue; write SECONDS:PATH=VALUE, such as 5:wind.strength=2");
    else if (report(loader, holm_dial_read(&seconds, "SECONDS", when[0], &at, &error), origin, &error))
        add_cue(loader, (Timing){at.numbers[0], 0}, what[0], origin, &(Node){.origin = origin, .text = what[1]});
}
