// A world's life: made from a recipe, changed into another, and freed.
#include "world/world.h"

#include "base/error.h"
#include "world/carry.h"
#include "world/dial.h"
#include "world/recipe.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

Part *world_find_part(const HolmWorld *world, const char *name, HolmError *error) {
    for (int i = 0; i < world->part_count; i++)
        if (strcmp(world->parts[i].name, name) == 0) return &world->parts[i];
    if (error) recipe_find_part(world->recipe, name, error);
    return NULL;
}

static void free_parts(Part *parts, int count) {
    for (int i = 0; i < count; i++) free(parts[i].state);
    free(parts);
}

static int compare_parts(const void *left, const void *right) {
    const Part *a = left, *b = right;
    if (a->kind->stage != b->kind->stage) return (int)a->kind->stage - (int)b->kind->stage;
    return a->order != b->order ? a->order - b->order : strcmp(a->name, b->name);
}

// The recipe's parts, each with a copy of the state of its namesake in the running world. `stage` falls to the first
// at which parts have come or gone.
static Part *copy_parts(const HolmWorld *world, const HolmRecipe *recipe, HolmStage *stage) {
    Part *parts = calloc((size_t)recipe->parts.count, sizeof *parts);
    for (int i = 0; parts && i < recipe->parts.count; i++) {
        Part *part = &parts[i];
        memcpy(part->name, recipe->parts.items[i].name, sizeof part->name);
        part->kind = recipe->parts.items[i].kind;
        while (recipe->kinds.items[part->order] != part->kind) part->order++;
        part->seed = holm_hash_text(recipe->seed, part->name);
        part->state = calloc(1, part->kind->size + 1);
        if (!part->state) {
            free_parts(parts, i);
            return NULL;
        }
        const Part *old = world_find_part(world, part->name, NULL);
        if (old && old->kind == part->kind) memcpy(part->state, old->state, part->kind->size);
    }
    if (!parts) return NULL;
    qsort(parts, (size_t)recipe->parts.count, sizeof *parts, compare_parts);

    int same = 0;
    while (same < recipe->parts.count && same < world->part_count && parts[same].kind == world->parts[same].kind &&
           parts[same].seed == world->parts[same].seed)
        same++;
    if (same < recipe->parts.count) *stage = parts[same].kind->stage;
    if (same < world->part_count && world->parts[same].kind->stage < *stage) *stage = world->parts[same].kind->stage;
    return parts;
}

// Returns whether the part has to grow again.
static bool set_dials(HolmWorld *world, Part *part, const Carry *carry) {
    const HolmRecipePart *described = recipe_find_part(world->recipe, part->name, NULL);
    bool regrows = false;
    world->current = part;
    for (const HolmDial *dial = part->kind->dials; dial < part->kind->dials + part->kind->dial_count; dial++) {
        if (dial->gauge || carry_keeps_dial(carry, described, dial)) continue;
        HolmValue usual;
        holm_dial_default(dial, &usual);
        const HolmSetting *setting = recipe_find_setting(described, dial);
        if (!dial_store(dial, part->state, setting ? setting->numbers : usual.numbers,
                        setting ? setting->count : usual.count))
            continue;
        regrows |= dial->regrows;
        if (part->kind->changed) part->kind->changed(part->state, world, dial);
    }
    return regrows;
}

bool holm_world_apply(HolmWorld *world, HolmRecipe *recipe, HolmError *error) {
    HolmStage stage = HOLM_STAGE_COUNT;
    Part *parts = copy_parts(world, recipe, &stage), *old_parts = world->parts;
    if (!parts) return fail_for_memory(error);
    HolmRecipe *old_recipe = world->recipe;
    int old_count = world->part_count;
    HolmViewer old_viewer = world->viewer;
    const Carry carry = carry_plan(world, recipe);

    world->recipe = recipe;
    world->parts = parts;
    world->part_count = recipe->parts.count;
    for (Part *part = parts; part < parts + world->part_count; part++)
        if (set_dials(world, part, &carry) && part->kind->stage < stage) stage = part->kind->stage;
    // Scatters keep clear of the opening view.
    bool view_moved = !glms_vec3_eqv(old_viewer.opening_eye, world->viewer.opening_eye) ||
                      !glms_vec3_eqv(old_viewer.opening_target, world->viewer.opening_target);
    bool content_changed = old_recipe && old_recipe->portfolio.digest != recipe->portfolio.digest;
    if ((view_moved || content_changed) && stage > HOLM_STAGE_PROPS) stage = HOLM_STAGE_PROPS;

    if (stage < HOLM_STAGE_COUNT && !world_grow(world, stage, error)) {
        free_parts(parts, recipe->parts.count);
        world->recipe = old_recipe;
        world->parts = old_parts;
        world->part_count = old_count;
        world->viewer = old_viewer;
        if (old_recipe) world_grow(world, stage, NULL);
        return false;
    }
    carry_timeline(&carry, world, old_parts);
    recipe_retain(recipe);
    holm_recipe_free(old_recipe);
    free_parts(old_parts, old_count);
    world->hands.has_click = false;
    // A cue that cannot be grown is left for the next step to meet again and report.
    if (!timeline_run(world, NULL)) world->next_cue--;
    world_catch_up(world);
    return true;
}

HolmWorld *holm_world_new(HolmRecipe *recipe, const HolmProfiler *profiler, HolmError *error) {
    HolmWorld *world = calloc(1, sizeof *world);
    if (!world) {
        fail_for_memory(error);
        return NULL;
    }
    if (profiler) world->profiler = *profiler;
    // A later world may be given this one's address, but not at this moment.
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    world->growth.revision =
        (uint64_t)holm_hash(holm_hash((uint32_t)now.tv_sec, (uint32_t)now.tv_nsec), (uint32_t)(uintptr_t)world) << 32;
    world->governor = governor_new();
    world->hands.size = holm_v2(1280, 720);
    world_profile(world, "grow", "(noise)");
    grain_bake(world->grain);
    if (holm_world_apply(world, recipe, error)) return world;
    holm_world_free(world);
    return NULL;
}

void holm_world_free(HolmWorld *world) {
    if (!world) return;
    free_parts(world->parts, world->part_count);
    holm_recipe_free(world->recipe);
    for (int i = 0; i < HOLM_STAGE_COUNT; i++) arena_clear(&world->growth.kept[i]);
    scenery_release(&world->scenery);
    frame_release(&world->frame);
    free(world->land.marks.items);
    free(world->land.crags.items);
    free(world->obstacles.items);
    free(world->glides.items);
    free(world);
}

size_t holm_world_bytes(const HolmWorld *world) {
    const Frame *frame = &world->frame;
    size_t bytes = sizeof *world + scenery_bytes(&world->scenery) + LIST_BYTES(world->land.marks) +
                   LIST_BYTES(world->obstacles) + LIST_BYTES(frame->items) + LIST_BYTES(frame->choices) +
                   LIST_BYTES(frame->spare) + LIST_BYTES(frame->picks);
    for (int i = 0; i < HOLM_STAGE_COUNT; i++) bytes += world->growth.kept[i].bytes;
    for (int i = 0; i < world->part_count; i++) bytes += sizeof(Part) + world->parts[i].kind->size;
    return bytes;
}
