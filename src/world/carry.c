#include "world/carry.h"

#include "world/recipe.h"

#include <string.h>

Carry carry_plan(const HolmWorld *world, const HolmRecipe *recipe) {
    Carry carry = {world->recipe, recipe, 0}, afresh = carry;
    for (int i = 0; i < world->next_cue; i++) {
        const HolmCue *cue = &carry.from->cues.items[i];
        if (!recipe_find_part(recipe, cue->part, NULL)) continue;
        if (carry.begun == recipe->cues.count || !holm_cues_match(cue, &recipe->cues.items[carry.begun])) return afresh;
        carry.begun++;
    }
    return carry;
}

bool carry_keeps_dial(const Carry *carry, const HolmRecipePart *part, const HolmDial *dial) {
    for (int i = 0; part && i < carry->begun; i++) {
        const HolmCue *cue = &carry->to->cues.items[i];
        if (cue->setting.dial != dial || strcmp(cue->part, part->name) != 0) continue;
        return recipe_settings_match(recipe_find_setting(recipe_find_part(carry->from, part->name, NULL), dial),
                                     recipe_find_setting(part, dial));
    }
    return false;
}

void carry_timeline(const Carry *carry, HolmWorld *world, const Part *old_parts) {
    int kept = 0;
    for (int i = 0; i < world->glides.count; i++) {
        Glide glide = world->glides.items[i];
        const char *name = old_parts[glide.part].name;
        if (!carry_keeps_dial(carry, recipe_find_part(carry->to, name, NULL), glide.dial)) continue;
        glide.part = (int)(world_find_part(world, name, NULL) - world->parts);
        world->glides.items[kept++] = glide;
    }
    world->glides.count = kept;
    world->next_cue = carry->begun;
}
