// Dials of a running world: reading them, setting them, gliding them, and the cues that do so on time.
#include "base/error.h"
#include "world/dial.h"
#include "world/world.h"

#include <string.h>

static const HolmDial *find(const HolmWorld *world, const char *path, bool to_set, Part **part, HolmError *error) {
    char part_name[HOLM_NAME_SIZE];
    const char *dial_name = dial_split_path(path, part_name, error);
    *part = dial_name ? world_find_part(world, part_name, error) : NULL;
    return *part ? dial_find((*part)->kind, part_name, dial_name, to_set, error) : NULL;
}

const HolmDial *holm_get(const HolmWorld *world, const char *path, HolmValue *value, HolmError *error) {
    Part *part;
    const HolmDial *dial = find(world, path, false, &part, error);
    if (dial) dial_load(dial, part->state, value);
    return dial;
}

static bool store(HolmWorld *world, Part *part, const HolmDial *dial, const float *numbers, int count) {
    bool differs = dial_store(dial, part->state, numbers, count);
    world->current = part;
    if (part->kind->changed) part->kind->changed(part->state, world, dial);
    return differs;
}

static bool store_and_grow(HolmWorld *world, Part *part, const HolmSetting *setting, HolmError *error) {
    HolmValue old;
    dial_load(setting->dial, part->state, &old);
    if (!store(world, part, setting->dial, setting->numbers, setting->count) || !setting->dial->regrows) return true;
    if (world_grow(world, part->kind->stage, error)) return true;
    store(world, part, setting->dial, old.numbers, old.count);
    world_grow(world, part->kind->stage, NULL);
    return false;
}

// The last two say when it starts, and on which clock.
static bool start(HolmWorld *world, Part *part, const HolmSetting *setting, float over, double at, bool by_cue,
                  HolmError *error) {
    const HolmDial *dial = setting->dial;
    int index = (int)(part - world->parts);
    for (int i = 0; i < world->glides.count; i++)
        if (world->glides.items[i].part == index && world->glides.items[i].dial == dial)
            world->glides.items[i] = world->glides.items[--world->glides.count];
    if (over == 0) return store_and_grow(world, part, setting, error);

    Glide glide = {.part = index, .dial = dial, .count = setting->count, .start = at, .over = over, .by_cue = by_cue};
    size_t bytes = (size_t)setting->count * sizeof(float);
    memcpy(glide.from, (const char *)part->state + (dial->glides_from ? dial->glides_from : dial->offset), bytes);
    memcpy(glide.to, setting->numbers, bytes);
    return LIST_ADD(world->glides, glide) || fail_for_memory(error);
}

void holm_glide(HolmWorld *world, const HolmDial *dial, float from, float to, float over) {
    HolmSetting setting = {.dial = dial, .count = 1, .numbers = &to};
    if (start(world, world->current, &setting, over, world->visitor_time, false, NULL) && over > 0)
        world->glides.items[world->glides.count - 1].from[0] = from;
}

bool holm_set_value(HolmWorld *world, const char *path, const HolmValue *value, float over, HolmError *error) {
    Part *part;
    const HolmDial *dial = find(world, path, true, &part, error);
    if (!dial || !dial_check(dial, path, value, error) || !dial_check_glide(dial, path, over, error)) return false;
    HolmSetting setting = {.dial = dial, .count = value->count, .numbers = value->numbers};
    bool done = start(world, part, &setting, over, world->visitor_time, false, error);
    world_catch_up(world);
    return done;
}

bool holm_set(HolmWorld *world, const char *path, const char *text, float over, HolmError *error) {
    Part *part;
    HolmValue value;
    const HolmDial *dial = find(world, path, true, &part, error);
    return dial && holm_dial_read(dial, path, text, &value, error) && holm_set_value(world, path, &value, over, error);
}

static void move_glides(HolmWorld *world, double cue_time) {
    for (int i = world->glides.count - 1; i >= 0; i--) {
        const Glide *glide = &world->glides.items[i];
        float progress = (float)((glide->by_cue ? cue_time : world->visitor_time) - glide->start) / glide->over;
        bool arrived = progress > 1 - 1e-6f;
        float numbers[3];
        for (int k = 0; k < glide->count; k++)
            numbers[k] = arrived ? glide->to[k] : holm_mix(glide->from[k], glide->to[k], holm_smooth(0, 1, progress));
        store(world, &world->parts[glide->part], glide->dial, numbers, glide->count);
        if (arrived) world->glides.items[i] = world->glides.items[--world->glides.count];
    }
}

bool timeline_run(HolmWorld *world, HolmError *error) {
    const double rounding = 1e-6; // Steps add up to a hair under the time that they are meant to reach.
    while (world->next_cue < world->recipe->cues.count) {
        const HolmCue *cue = &world->recipe->cues.items[world->next_cue];
        if (cue->at > world->time + rounding) break;
        world->next_cue++;
        move_glides(world, cue->at);
        if (!start(world, world_find_part(world, cue->part, NULL), &cue->setting, cue->over, cue->at, true, error))
            return false;
    }
    move_glides(world, world->time);
    return true;
}
