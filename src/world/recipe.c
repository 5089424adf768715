#include "world/recipe.h"

#include "base/error.h"
#include "base/memory.h"
#include "world/dial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct OwnedRecipe {
    HolmRecipe recipe;
    Arena arena;
    int owners;
} OwnedRecipe;

HolmRecipe *recipe_new(const HolmKind *const *kinds, int count) {
    OwnedRecipe *owned = calloc(1, sizeof *owned);
    if (!owned) return NULL;
    owned->owners = 1;
    owned->recipe.seed = 1;
    for (int i = 0; i < count; i++) {
        // A site's engine has blanks for the kinds that its world lacks.
        if (!kinds[i]->name || holm_recipe_add_kind(&owned->recipe, kinds[i], NULL)) continue;
        holm_recipe_free(&owned->recipe);
        return NULL;
    }
    return &owned->recipe;
}

HolmRecipe *recipe_retain(HolmRecipe *recipe) {
    ((OwnedRecipe *)recipe)->owners++;
    return recipe;
}

void *recipe_keep(HolmRecipe *recipe, size_t count, size_t size) {
    return arena_alloc(&((OwnedRecipe *)recipe)->arena, count, size);
}

void holm_recipe_free(HolmRecipe *recipe) {
    OwnedRecipe *owned = (OwnedRecipe *)recipe;
    if (!owned || --owned->owners > 0) return;
    free(recipe->kinds.items);
    free(recipe->parts.items);
    free(recipe->views.items);
    free(recipe->cues.items);
    free(recipe->portfolio.letters.items);
    free(recipe->portfolio.pictures.items);
    if (recipe->portfolio.release_source) recipe->portfolio.release_source(recipe->portfolio.source);
    arena_clear(&owned->arena);
    free(owned);
}

static const HolmKind *kind_named(const HolmRecipe *recipe, const char *name) {
    for (int i = 0; i < recipe->kinds.count; i++)
        if (strcmp(recipe->kinds.items[i]->name, name) == 0) return recipe->kinds.items[i];
    return NULL;
}

HolmKindInfo holm_kind_info(const HolmKind *kind) {
    return (HolmKindInfo){kind->name,       kind->doc,    kind->dials,
                          kind->dial_count, kind->always, kind->stage == HOLM_STAGE_LAND};
}

static void offer_parts(const HolmRecipe *recipe, HolmGuess *guess) {
    for (int i = 0; i < recipe->parts.count; i++) holm_guess_offer(guess, recipe->parts.items[i].name);
}

HolmRecipePart *recipe_find_part(const HolmRecipe *recipe, const char *name, HolmError *error) {
    for (int i = 0; i < recipe->parts.count; i++)
        if (strcmp(recipe->parts.items[i].name, name) == 0) return &recipe->parts.items[i];
    if (!error) return NULL;
    HolmGuess guess = {.typed = name};
    offer_parts(recipe, &guess);
    fail(error, "this world has no part `%.80s`; %s", name, holm_guess_advice(&guess));
    return NULL;
}

bool holm_recipe_add_kind(HolmRecipe *recipe, const HolmKind *kind, HolmError *error) {
    if (kind_named(recipe, kind->name)) return fail(error, "there is a kind `%s` already; rename yours", kind->name);
    if (!LIST_ADD(recipe->kinds, kind)) return fail_for_memory(error);
    return !kind->always || holm_recipe_add_part(recipe, kind->name, NULL, error);
}

static bool check_name(const char *name, HolmError *error) {
    if (strlen(name) >= HOLM_NAME_SIZE)
        return fail(error, "the name `%.30s...` is too long; use at most %d bytes", name, HOLM_NAME_SIZE - 1);
    bool plain = *name != '\0';
    for (const char *c = name; *c; c++) plain &= (unsigned char)*c > ' ' && !strchr(".,:=&\"", *c);
    return plain || fail(error, "`%s` cannot be a name; leave out spaces, quotes and . , : = &", name);
}

static bool refuse_kind(const HolmRecipe *recipe, const char *name, const char *kind, HolmError *error) {
    HolmGuess guess = {.typed = kind ? kind : name};
    for (int i = 0; i < recipe->kinds.count; i++)
        if (!recipe->kinds.items[i]->always) holm_guess_offer(&guess, recipe->kinds.items[i]->name);
    if (kind) return fail(error, "there is no kind `%.80s`; %s", kind, holm_guess_advice(&guess));
    char kinds[sizeof guess.names];
    memcpy(kinds, guess.names, sizeof kinds);
    offer_parts(recipe, &guess);
    const char *advice = holm_guess_advice(&guess);
    if (strchr(advice, '?')) return fail(error, "there is no part or kind `%s`; %s", name, advice);
    return fail(error, "there is no part or kind `%s`; give it a `kind`, one of %s", name, kinds);
}

bool holm_recipe_add_part(HolmRecipe *recipe, const char *name, const char *kind_name, HolmError *error) {
    if (!check_name(name, error)) return false;
    HolmRecipePart *part = recipe_find_part(recipe, name, NULL);
    if (part && !kind_name) return true;
    const HolmKind *kind = kind_named(recipe, kind_name ? kind_name : name);
    if (!kind) return refuse_kind(recipe, name, kind_name, error);
    if (part && part->kind == kind) return true;
    if (part && part->kind->always) return fail(error, "every world needs its `%s`; name this part otherwise", name);
    if (kind->always && strcmp(name, kind->name) != 0)
        return fail(error, "a world has just one `%s`; put these dials under that name", kind->name);

    HolmRecipePart fresh = {.kind = kind};
    snprintf(fresh.name, sizeof fresh.name, "%s", name);
    if (part) {
        holm_recipe_remove_part(recipe, name, NULL);
    } else if (recipe->parts.count == HOLM_MAX_PARTS) {
        return fail(error, "a world holds at most %d parts; list many places under one part's `at`", HOLM_MAX_PARTS);
    }
    return LIST_ADD(recipe->parts, fresh) || fail_for_memory(error);
}

bool holm_recipe_remove_part(HolmRecipe *recipe, const char *name, HolmError *error) {
    HolmRecipePart *part = recipe_find_part(recipe, name, NULL);
    // Turning off a kind that the world happens not to have is no mistake.
    if (!part) return kind_named(recipe, name) || recipe_find_part(recipe, name, error);
    if (part->kind->always) return fail(error, "every world needs its `%s`; change its dials instead", name);

    int kept = 0;
    for (int i = 0; i < recipe->cues.count; i++)
        if (strcmp(recipe->cues.items[i].part, name) != 0) recipe->cues.items[kept++] = recipe->cues.items[i];
    recipe->cues.count = kept;
    recipe->parts.count--;
    memmove(part, part + 1, (size_t)(recipe->parts.items + recipe->parts.count - part) * sizeof *part);
    return true;
}

static const HolmDial *find_dial(const HolmRecipe *recipe, const char *path, HolmRecipePart **part, HolmError *error) {
    char part_name[HOLM_NAME_SIZE];
    const char *dial_name = dial_split_path(path, part_name, error);
    *part = dial_name ? recipe_find_part(recipe, part_name, error) : NULL;
    return *part ? dial_find((*part)->kind, part_name, dial_name, true, error) : NULL;
}

const HolmDial *holm_recipe_dial(const HolmRecipe *recipe, const char *path, HolmError *error) {
    HolmRecipePart *part;
    return find_dial(recipe, path, &part, error);
}

static HolmSetting *read_setting(HolmRecipe *recipe, const char *path, const char *text, HolmRecipePart **part,
                                 HolmError *error) {
    HolmValue value;
    const HolmDial *dial = find_dial(recipe, path, part, error);
    if (!dial || !holm_dial_read(dial, path, text, &value, error)) return NULL;
    size_t bytes = (size_t)value.count * sizeof(float);
    HolmSetting *setting = recipe_keep(recipe, 1, sizeof *setting + bytes);
    if (!setting) {
        fail_for_memory(error);
        return NULL;
    }
    *setting = (HolmSetting){.dial = dial, .count = value.count, .numbers = memcpy(setting + 1, value.numbers, bytes)};
    return setting;
}

bool holm_recipe_set(HolmRecipe *recipe, const char *path, const char *text, HolmError *error) {
    HolmRecipePart *part;
    HolmSetting *setting = read_setting(recipe, path, text, &part, error);
    if (!setting) return false;
    HolmSetting **link = &part->settings;
    while (*link && (*link)->dial != setting->dial) link = &(*link)->next;
    setting->next = *link ? (*link)->next : NULL;
    *link = setting;
    return true;
}

bool holm_recipe_add_view(HolmRecipe *recipe, const HolmNamedView *view, HolmError *error) {
    if (!check_name(view->name, error)) return false;
    vec3s sight =
        holm_v3(view->target[0] - view->eye[0], view->target[1] - view->eye[1], view->target[2] - view->eye[2]);
    if (!(glms_vec3_norm(sight) >= 0.01f))
        return fail(error, "the view `%s` looks at its own eye; move its `target`", view->name);
    for (int i = 0; i < recipe->views.count; i++) {
        if (strcmp(recipe->views.items[i].name, view->name) != 0) continue;
        recipe->views.items[i] = *view;
        return true;
    }
    return LIST_ADD(recipe->views, *view) || fail_for_memory(error);
}

bool holm_recipe_add_cue(HolmRecipe *recipe, double at, float over, const char *path, const char *text,
                         HolmError *error) {
    if (!(at >= 0 && at <= 1e9)) return fail(error, "a cue cannot be at %g seconds; use 0 to 1000000000", at);
    HolmRecipePart *part;
    const HolmSetting *setting = read_setting(recipe, path, text, &part, error);
    if (!setting || !dial_check_glide(setting->dial, path, over, error)) return false;
    HolmCue cue = {.at = at, .over = over, .setting = *setting};
    memcpy(cue.part, part->name, sizeof cue.part);
    if (!LIST_ADD(recipe->cues, cue)) return fail_for_memory(error);
    HolmCue *slot = &recipe->cues.items[recipe->cues.count - 1];
    for (; slot > recipe->cues.items && slot[-1].at > at; slot--) *slot = slot[-1];
    *slot = cue;
    return true;
}

bool recipe_settings_match(const HolmSetting *a, const HolmSetting *b) {
    if (!a || !b) return a == b;
    bool same = a->dial == b->dial && a->count == b->count;
    for (int i = 0; same && i < a->count; i++) same = a->numbers[i] == b->numbers[i];
    return same;
}

bool holm_cues_match(const HolmCue *a, const HolmCue *b) {
    return a->at == b->at && a->over == b->over && strcmp(a->part, b->part) == 0 &&
           recipe_settings_match(&a->setting, &b->setting);
}

const HolmSetting *recipe_find_setting(const HolmRecipePart *part, const HolmDial *dial) {
    const HolmSetting *setting = part->settings;
    while (setting && setting->dial != dial) setting = setting->next;
    return setting;
}
