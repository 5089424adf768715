// Growing the parts, stage by stage, and undoing stages so that they can grow again.
#include "base/error.h"
#include "world/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

uint32_t holm_seed(const HolmWorld *world) {
    return world->current->seed;
}

void holm_refuse(HolmWorld *world, const char *format, ...) {
    Growth *growth = &world->growth;
    if (growth->failed) return;
    char reason[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    growth->failed = true;
    fail(&growth->error, "`%s` cannot grow: %s", world->current->name, reason);
    memcpy(growth->error.part, world->current->name, sizeof growth->error.part);
}

void growth_fail_for_memory(HolmWorld *world) {
    if (!world->growth.failed) fail_for_memory(&world->growth.error);
    world->growth.failed = true;
}

static void *allocate(HolmWorld *world, Arena *arena, size_t count, size_t size) {
    void *memory = arena_alloc(arena, count, size);
    if (!memory) growth_fail_for_memory(world);
    return memory;
}

void *holm_keep(HolmWorld *world, size_t count, size_t size) {
    return allocate(world, &world->growth.kept[world->growth.stage], count, size);
}

void *holm_scratch(HolmWorld *world, size_t count, size_t size) {
    return allocate(world, &world->growth.scratch, count, size);
}

// Notes the lists' lengths for a stage, or cuts the lists back to those noted.
static void keep_lengths(HolmWorld *world, HolmStage stage, bool cut_back) {
    Scenery *scenery = &world->scenery;
    int *const counts[GROWN_LISTS] = {
        &scenery->props.vertices.count, &scenery->props.indices.count, &scenery->shapes.vertices.count,
        &scenery->shapes.indices.count, &scenery->runs.count,          &scenery->models.count,
        &scenery->instances.count,      &scenery->standings.count,     &scenery->bones.count,
        &world->land.marks.count,       &world->land.swards.count,     &world->obstacles.count,
        &scenery->perches.count,        &scenery->trunks.count,        &scenery->likenesses.count,
        &world->land.ponds.count};
    int *lengths = world->growth.lengths[stage];
    for (int i = 0; i < GROWN_LISTS; i++) {
        if (cut_back) *counts[i] = lengths[i];
        lengths[i] = *counts[i];
    }
}

static void grow_stage(HolmWorld *world, HolmStage stage) {
    Growth *growth = &world->growth;
    growth->stage = stage;
    keep_lengths(world, stage, false);
    for (int claiming = 1; claiming >= 0; claiming--) {
        for (Part *part = world->parts; part < world->parts + world->part_count && !growth->failed; part++) {
            void (*work)(void *, HolmWorld *) = claiming ? part->kind->claim : part->kind->grow;
            if (part->kind->stage != stage || !work) continue;
            world_enter(world, "grow", part);
            scenery_begin_part(&world->scenery);
            work(part->state, world);
            scenery_end_part(world);
            arena_clear(&growth->scratch);
        }
    }
}

bool world_grow(HolmWorld *world, HolmStage from, HolmError *error) {
    Growth *growth = &world->growth;
    // Paths are cut into the land itself, so there is no going back to just before them.
    if (from == HOLM_STAGE_PATHS) from = HOLM_STAGE_LAND;
    growth->failed = world->scenery.props.failed = world->scenery.shapes.failed = false;
    growth->revision++;
    world->visit.walker.is_here = false;
    if (from == HOLM_STAGE_LAND) {
        growth->land_revision = growth->revision;
        world->land.tide = (HolmTide){.mean = -INFINITY, .level = -INFINITY, .wet = -INFINITY};
        world->land.crags.count = 0;
    }
    keep_lengths(world, from, true);
    for (int stage = from; stage < HOLM_STAGE_COUNT; stage++) arena_clear(&growth->kept[stage]);
    if (from > HOLM_STAGE_PATHS) land_find_room(world);

    for (HolmStage stage = from; stage < HOLM_STAGE_COUNT && !growth->failed; stage++) {
        grow_stage(world, stage);
        if (stage != HOLM_STAGE_PATHS || growth->failed) continue;
        world_profile(world, "grow", "(land)");
        land_lay_bed(world);
        land_raise_crags(world);
        land_settle(&world->land);
        land_find_room(world);
    }
    if (!growth->failed) {
        world_profile(world, "grow", "(land)");
        land_paint(world);
        land_find_foam(world);
        scenery_finish(world);
        frame_reserve(world);
    }
    world_profile(world, NULL, NULL);
    if (growth->failed && error) *error = growth->error;
    return !growth->failed;
}
