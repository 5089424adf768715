// What parts leave on the land (claims, clearings, stains and swards), and the painting of them into its grids.
#include "world/world.h"

#include <string.h>

static const float clearing_edge = 0.9f;

static void paint_cell(Land *land, const Mark *mark, int index, float distance) {
    if (mark->type == MARK_CLAIM) {
        land->room[index] = holm_min(land->room[index], distance - mark->radius);
    } else if (mark->type == MARK_CLEARING) {
        float edge = clearing_edge + mark->radius * 0.3f;
        uint8_t left = holm_byte(holm_mix(mark->amount, 1, holm_smooth(mark->radius, mark->radius + edge, distance)));
        if (left < land->uncleared[index]) land->uncleared[index] = left;
    } else if (mark->type == MARK_DRY) {
        land->puddles[index] =
            (uint8_t)((float)land->puddles[index] * holm_smooth(mark->radius + 0.5f, mark->radius + 1.2f, distance));
    } else {
        float amount = mark->amount * holm_smooth(mark->radius, mark->radius * 0.3f, distance);
        for (int channel = 0; channel < 3; channel++) {
            uint8_t *color = &land->paint[index][channel];
            *color = holm_byte(holm_mix((float)*color / 255, mark->color.raw[channel], amount));
        }
    }
}

static void paint_mark(HolmWorld *world, const Mark *mark) {
    const HolmLand *grid = &world->land.grid;
    float reach = mark->type == MARK_CLAIM      ? mark->radius + HOLM_MAX_ROOM
                  : mark->type == MARK_CLEARING ? mark->radius * 1.3f + clearing_edge
                  : mark->type == MARK_DRY      ? mark->radius + 1.2f
                                                : mark->radius;
    HolmPatch patch = holm_land_patch(world, mark->at, mark->at, reach);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            float distance = glms_vec2_distance(holm_v2(grid->axis[column], grid->axis[row]), mark->at);
            if (distance < reach) paint_cell(&world->land, mark, row * grid->size + column, distance);
        }
    }
}

static void paint_marks(HolmWorld *world, MarkType type) {
    for (int i = 0; i < world->land.marks.count; i++)
        if (world->land.marks.items[i].type == type) paint_mark(world, &world->land.marks.items[i]);
}

static void add_mark(HolmWorld *world, Mark mark) {
    if (!LIST_ADD(world->land.marks, mark)) growth_fail_for_memory(world);
}

void holm_claim(HolmWorld *world, vec2s at, float radius) {
    Mark mark = {.type = MARK_CLAIM, .at = at, .radius = radius};
    add_mark(world, mark);
    paint_mark(world, &mark);
}

void holm_clear_grass(HolmWorld *world, vec2s at, float radius, float left) {
    add_mark(world, (Mark){.type = MARK_CLEARING, .at = at, .radius = radius, .amount = left});
}

void holm_keep_dry(HolmWorld *world, vec2s at, float radius) {
    add_mark(world, (Mark){.type = MARK_DRY, .at = at, .radius = radius});
}

void holm_stain(HolmWorld *world, vec2s at, float radius, vec3s color, float amount) {
    add_mark(world, (Mark){.type = MARK_STAIN, .at = at, .radius = radius, .amount = amount, .color = color});
}

static size_t cell_count(const Land *land) {
    return (size_t)land->grid.size * (size_t)land->grid.size;
}

int holm_add_sward(HolmWorld *world, bool confined, uint8_t **heights) {
    Land *land = &world->land;
    if (land->swards.count == MAX_SWARDS) {
        holm_refuse(world, "a world holds at most %d stands of grass; remove one", MAX_SWARDS);
        return -1;
    }
    *heights = holm_keep(world, cell_count(land), 1);
    Rgba *paint = holm_keep(world, cell_count(land), sizeof(Rgba));
    if (!*heights || !paint) return -1;
    land->swards.items[land->swards.count] = (Sward){.confined = confined, .heights = *heights, .paint = paint};
    return land->swards.count++;
}

void land_find_room(HolmWorld *world) {
    Land *land = &world->land;
    for (size_t i = 0; i < cell_count(land); i++) land->room[i] = room_by_land(&land->grid.margins[i]);
    paint_marks(world, MARK_CLAIM);
}

float land_distance_to_claims(const Land *land, vec2s at) {
    float least = HOLM_MAX_ROOM;
    for (const Mark *mark = land->marks.items; mark < land->marks.items + land->marks.count; mark++)
        if (mark->type == MARK_CLAIM) least = holm_min(least, glms_vec2_distance(at, mark->at) - mark->radius);
    return least;
}

// Plants a sward in the cells that no other has taken.
static void paint_sward(Land *land, Sward *sward) {
    const HolmLand *grid = &land->grid;
    memcpy(sward->paint, land->paint, cell_count(land) * sizeof(Rgba));
    vec2s low = holm_v2(grid->extent, grid->extent), high = glms_vec2_negate(low);
    for (int row = 0, i = 0; row < grid->size; row++) {
        for (int column = 0; column < grid->size; column++, i++) {
            uint8_t height = land->paint[i][3] ? 0 : (uint8_t)(sward->heights[i] * land->uncleared[i] / 255);
            if (grid->margins[i].to_sand < -1 || grid->margins[i].to_cliff < 0.4f) height = 0;
            if (grid->frays)
                height =
                    (uint8_t)((float)height *
                              holm_smooth(-1, 1, land_to_fray(land, holm_v2(grid->axis[column], grid->axis[row]))));
            sward->paint[i][3] = height;
            if (!height) continue;
            land->paint[i][3] = height;
            low = holm_v2(holm_min(low.x, grid->axis[column]), holm_min(low.y, grid->axis[row]));
            high = holm_v2(holm_max(high.x, grid->axis[column]), grid->axis[row]);
        }
    }
    sward->low = low;
    sward->high = high;
}

void land_paint(HolmWorld *world) {
    Land *land = &world->land;
    memcpy(land->paint, land->grid.colors, cell_count(land) * sizeof(Rgba));
    for (size_t i = 0; i < cell_count(land); i++) land->paint[i][3] = 0;
    memset(land->uncleared, 255, cell_count(land));
    paint_marks(world, MARK_CLEARING);
    paint_marks(world, MARK_STAIN);
    for (int confined = 1; confined >= 0; confined--)
        for (int i = 0; i < land->swards.count; i++)
            if (land->swards.items[i].confined == confined) paint_sward(land, &land->swards.items[i]);
    land_find_puddles(world);
    paint_marks(world, MARK_DRY);
    land_paint_puddles(land);
}
