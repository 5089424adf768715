#include "cli/edit_desk.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 20 * G_TIME_SPAN_SECOND };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

struct Desk {
    GMutex lock;
    GCond changed;
    bool stopping;
    Arguments arguments; // Its own copy, as a save changes the world's name and drops options.
    Opened opened;
    char *revision; // Unlike any earlier run's, so that a page left open catches up with a restarted server.
    char *page, *world, *written; // Of the last good reading. `written` is the world without the options.
};

Desk *desk_new(const Arguments *arguments, const char *world) {
    Desk *desk = g_new0(Desk, 1);
    g_mutex_init(&desk->lock);
    g_cond_init(&desk->changed);
    desk->arguments = *arguments;
    desk->arguments.world = g_strdup(world);
    desk->arguments.sets = g_strdupv(arguments->sets);
    desk->arguments.cues = g_strdupv(arguments->cues);
    return desk;
}

void desk_free(Desk *desk) {
    close_world(&desk->opened);
    g_strfreev(desk->arguments.sets);
    g_strfreev(desk->arguments.cues);
    char *texts[] = {(char *)desk->arguments.world, desk->revision, desk->page, desk->world, desk->written};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_mutex_clear(&desk->lock);
    g_cond_clear(&desk->changed);
    g_free(desk);
}

static void replace(char **text, char *fresh) {
    g_free(*text);
    *text = fresh;
}

static void read_again(Desk *desk) {
    if (open_world(&desk->opened, &desk->arguments, NULL)) {
        HolmLoaded *written = holm_load(desk->arguments.world, NULL);
        replace(&desk->page, holm_site_page(desk->opened.loaded, false, true));
        replace(&desk->world, holm_loaded_json(desk->opened.loaded));
        replace(&desk->written, holm_loaded_json(written->recipe ? written : desk->opened.loaded));
        holm_loaded_free(written);
    }
    replace(&desk->revision, g_uuid_string_random());
    g_cond_broadcast(&desk->changed);
}

bool desk_open(Desk *desk) {
    g_mutex_lock(&desk->lock);
    if (!desk->revision) read_again(desk);
    bool is_open = desk->world != NULL;
    g_mutex_unlock(&desk->lock);
    return is_open;
}

void desk_follow(Desk *desk) {
    g_mutex_lock(&desk->lock);
    if (desk->opened.loaded && holm_loaded_is_stale(desk->opened.loaded)) read_again(desk);
    g_mutex_unlock(&desk->lock);
}

void desk_stop(Desk *desk) {
    g_mutex_lock(&desk->lock);
    desk->stopping = true;
    g_cond_broadcast(&desk->changed);
    g_mutex_unlock(&desk->lock);
}

static bool is_built_in(const Desk *desk) {
    return g_strv_contains(holm_built_in_worlds(), desk->arguments.world);
}

char *desk_file(Desk *desk) {
    g_mutex_lock(&desk->lock);
    char *file = is_built_in(desk) ? NULL : g_filename_display_basename(desk->arguments.world);
    g_mutex_unlock(&desk->lock);
    return file;
}

static Reply reply_state(const Desk *desk) {
    g_autoptr(cJSON) state = cJSON_CreateObject();
    g_autofree char *name = g_filename_display_basename(desk->arguments.world);
    cJSON_AddStringToObject(state, "revision", desk->revision);
    cJSON_AddStringToObject(state, "name", name);
    cJSON_AddBoolToObject(state, "builtIn", is_built_in(desk));
    cJSON_AddStringToObject(state, "problems", desk->opened.loaded->problems);
    cJSON_AddRawToObject(state, "world", desk->world);
    cJSON_AddRawToObject(state, "written", desk->written);
    return reply_with(200, "application/json", cJSON_PrintUnformatted(state));
}

// Drops each PATH=VALUE whose path is the key, or a dial of it. A cue's starts with its time and a colon.
static void drop_options(char **options, const char *key, bool are_cues) {
    char **kept = options;
    for (char **option = options; option && *option; option++) {
        const char *path = are_cues ? strchr(*option, ':') + 1 : *option;
        if (g_str_has_prefix(path, key) && strchr(are_cues ? "." : ".=", path[strlen(key)]))
            g_free(*option);
        else
            *kept++ = *option;
    }
    if (kept) *kept = NULL;
}

// An option would hide what has just been saved over it.
static void forget_options(Arguments *arguments, const cJSON *change) {
    const char *key = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(change, "key"));
    if (strcmp(key, "seed") == 0) arguments->seed = NULL;
    if (strcmp(key, "page.quality") == 0) arguments->quality = NULL;
    if (!strchr(key, '.') && cJSON_IsString(cJSON_GetObjectItemCaseSensitive(change, "value"))) {
        g_autofree char *kind = g_strconcat(key, ".kind", NULL);
        drop_options(arguments->sets, kind, false);
        return;
    }
    drop_options(arguments->sets, key, false);
    drop_options(arguments->cues, key, true);
}

// A page may name a new world file in the working folder, and nothing else.
static char *file_named(const char *name) {
    if (!g_utf8_validate(name, -1, NULL) || !g_regex_match_simple("^\\w[\\w .-]{0,80}\\z", name, 0, 0)) return NULL;
    return g_strconcat(name, g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml") ? "" : ".yaml", NULL);
}

static Reply save(Desk *desk, const char *body) {
    g_autoptr(cJSON) request = cJSON_Parse(body);
    const cJSON *changes = cJSON_GetObjectItemCaseSensitive(request, "changes");
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(request, "as"));
    g_autofree char *file = name ? file_named(name) : NULL, *list = cJSON_PrintUnformatted(changes);
    if (name && !file)
        return reply_plainly(400,
                             "that cannot be the file's name; use letters, digits, spaces and dashes, and no folder");
    HolmError error;
    HolmSaved saved = holm_save_changes(desk->arguments.world, file, list ? list : "", NULL, &error);
    if (saved == HOLM_IN_CONFLICT) read_again(desk);
    if (saved != HOLM_SAVED) return reply_plainly(saved == HOLM_IN_CONFLICT ? 409 : 400, error.message);
    if (file) replace((char **)&desk->arguments.world, g_steal_pointer(&file));
    for (const cJSON *change = changes->child; change; change = change->next) forget_options(&desk->arguments, change);
    (void)fprintf(stderr, "Saved %s.\n", desk->arguments.world);
    read_again(desk);
    return reply_state(desk);
}

static Reply answer(Desk *desk, const char *name, const Request *request) {
    if (request->body)
        return strcmp(name, "save") == 0 ? save(desk, request->body)
                                         : reply_plainly(405, "this can only be read; use GET");
    if (!*name || strcmp(name, "index.html") == 0)
        return reply_with(200, "text/html; charset=utf-8", g_strdup(desk->page));
    if (strcmp(name, "world.json") == 0) return reply_with(200, "application/json", g_strdup(desk->world));
    if (strcmp(name, "state") != 0) return reply_plainly(404, "Not found.");
    // Waits until there is something newer than the revision that the page has.
    gint64 deadline = g_get_monotonic_time() + LONGEST_WAIT;
    while (!desk->stopping && g_strcmp0(request->since, desk->revision) == 0)
        if (!g_cond_wait_until(&desk->changed, &desk->lock, deadline)) break;
    return reply_state(desk);
}

// Converting can take a while, so it is done without the desk's lock.
static Reply reply_picture(Desk *desk, const char *name) {
    g_mutex_lock(&desk->lock);
    HolmContent *content = holm_world_content(desk->opened.world);
    g_mutex_unlock(&desk->lock);
    HolmError error;
    HolmSiteFile file;
    Reply reply = holm_content_file(content, name, &file, &error)
                      ? (Reply){200, file.media_type, g_bytes_new(file.bytes, file.size)}
                      : reply_plainly(404, error.message);
    holm_content_free(content);
    return reply;
}

Reply desk_answer(Desk *desk, const char *name, const Request *request) {
    const HolmSiteFile *lists[] = {holm_engine_files(), holm_editor_files()};
    for (size_t i = 0; i < G_N_ELEMENTS(lists) && !request->body; i++)
        for (const HolmSiteFile *file = lists[i]; file->name; file++)
            if (strcmp(name, file->name) == 0)
                return (Reply){200, file->media_type, g_bytes_new_static(file->bytes, file->size)};
    bool is_open = desk_open(desk);
    if (is_open && !request->body && (g_str_has_suffix(name, ".webp") || g_str_has_suffix(name, ".mp4")))
        return reply_picture(desk, name);
    g_mutex_lock(&desk->lock);
    Reply reply = is_open ? answer(desk, name, request) : reply_plainly(500, desk->opened.loaded->problems);
    g_mutex_unlock(&desk->lock);
    return reply;
}
