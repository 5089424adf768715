// The engine for one world: the whole one, with what only other kinds need made blank. scripts/pieces.js lists that.
#include "files/lean_engine.h"

#include "files/embedded.h"
#include "holm_kind.h"

#include <string.h>

static bool shows_panel(const HolmRecipePart *part) {
    for (const HolmSetting *setting = part->settings; setting; setting = setting->next)
        if (strcmp(part->name, "page") == 0 && strcmp(setting->dial->name, "panel") == 0)
            return setting->numbers[0] != 0;
    return false;
}

GBytes *lean_engine(const HolmRecipe *recipe) {
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    bool needs_help = false;
    for (const HolmRecipePart *part = recipe->parts.items; part < recipe->parts.items + recipe->parts.count; part++) {
        g_hash_table_add(used, (char *)part->kind->name);
        if (part->kind->borrows) g_hash_table_add(used, (char *)part->kind->borrows);
        needs_help |= shows_panel(part);
    }
    const HolmSiteFile *whole = embedded_find(embedded_engine, "holm.wasm");
    uint8_t *bytes = g_memdup2(whole->bytes, whole->size);
    g_auto(GStrv) lines = g_strsplit((const char *)embedded_pieces[0].bytes, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        bool is_needed = false;
        for (char **kind = words + 3; *kind; kind++) is_needed |= g_hash_table_contains(used, *kind);
        if (!is_needed || (strcmp(words[2], "help") == 0 && !needs_help))
            memset(bytes + g_ascii_strtoull(words[0], NULL, 10), 0, g_ascii_strtoull(words[1], NULL, 10));
    }
    return g_bytes_new_take(bytes, whole->size);
}
