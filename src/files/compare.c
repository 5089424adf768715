// Whether two worlds mean the same, however they are written.
#include "files/changes.h"
#include "holm_kind.h"

#include <string.h>

const HolmRecipePart *find_part(const HolmRecipe *recipe, const char *name) {
    for (int i = 0; i < recipe->parts.count; i++)
        if (strcmp(recipe->parts.items[i].name, name) == 0) return &recipe->parts.items[i];
    return NULL;
}

char *dial_text(const HolmRecipePart *part, const HolmDial *dial) {
    HolmValue value;
    holm_dial_default(dial, &value);
    for (const HolmSetting *setting = part->settings; setting; setting = setting->next) {
        if (setting->dial != dial) continue;
        value.count = setting->count;
        memcpy(value.numbers, setting->numbers, (size_t)setting->count * sizeof(float));
    }
    return holm_value_text(dial, &value);
}

// Each of these looks for something of a's that b lacks.

static char *missing_part(const HolmRecipe *a, const HolmRecipe *b) {
    for (const HolmRecipePart *part = a->parts.items; part < a->parts.items + a->parts.count; part++) {
        const HolmRecipePart *other = find_part(b, part->name);
        if (!other || other->kind != part->kind) return g_strdup(part->name);
        for (const HolmSetting *setting = part->settings; setting; setting = setting->next) {
            g_autofree char *mine = dial_text(part, setting->dial), *theirs = dial_text(other, setting->dial);
            if (strcmp(mine, theirs) != 0) return g_strconcat(part->name, ".", setting->dial->name, NULL);
        }
    }
    return NULL;
}

static bool same_numbers(const float *a, const float *b, int count) {
    while (count > 0 && a[count - 1] == b[count - 1]) count--;
    return count == 0;
}

static char *missing_view(const HolmRecipe *a, const HolmRecipe *b) {
    for (int i = 0; i < a->views.count; i++) {
        const HolmNamedView *view = &a->views.items[i];
        bool found = false;
        for (int k = 0; !found && k < b->views.count; k++) {
            const HolmNamedView *other = &b->views.items[k];
            found = strcmp(view->name, other->name) == 0 && same_numbers(view->eye, other->eye, 3) &&
                    same_numbers(view->target, other->target, 3) && view->fov == other->fov;
        }
        if (!found) return g_strconcat("views.", view->name, NULL);
    }
    return NULL;
}

static const HolmCue *next_cue(const HolmRecipe *recipe, int *index, const GArray *changes) {
    while (*index < recipe->cues.count && changes_replace_part(changes, recipe->cues.items[*index].part)) ++*index;
    return *index < recipe->cues.count ? &recipe->cues.items[(*index)++] : NULL;
}

static bool same_cues(const HolmRecipe *a, const HolmRecipe *b, const GArray *changes) {
    for (int in_a = 0, in_b = 0;;) {
        const HolmCue *cue = next_cue(a, &in_a, changes), *other = next_cue(b, &in_b, changes);
        if (!cue || !other) return cue == other;
        if (!holm_cues_match(cue, other)) return false;
    }
}

char *first_difference(const HolmLoaded *a, const HolmLoaded *b, const GArray *changes) {
    if (strcmp(a->title, b->title) != 0) return g_strdup("title");
    if (a->random_seed != b->random_seed || (!a->random_seed && a->recipe->seed != b->recipe->seed))
        return g_strdup("seed");
    char *found = missing_part(a->recipe, b->recipe);
    if (!found) found = missing_part(b->recipe, a->recipe);
    if (!found) found = missing_view(a->recipe, b->recipe);
    if (!found) found = missing_view(b->recipe, a->recipe);
    return found || same_cues(a->recipe, b->recipe, changes) ? found : g_strdup("cues");
}
