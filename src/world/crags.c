// Crags: their meshes, and their tops as part of the land.
#include "world/world.h"

#include <string.h>

enum { MOST_CRAGS = 400 };

// Green spreads this far from the foot of a cliff, where that is dry.
static const float skirt = 1.3f;

void holm_add_crag(HolmWorld *world, const HolmCrag *plan) {
    Land *land = &world->land;
    if (land->crags.count == MOST_CRAGS) holm_refuse(world, "a world holds at most %d cliffs; remove some", MOST_CRAGS);
    float foot = holm_max(holm_ground_height(world, plan->at.x, plan->at.y), land->tide.mean - land->tide.range) - 0.3f;
    if (world->growth.failed || plan->top < foot + 0.5f) return;
    Crag crag = crag_outline(plan, foot);
    vec3s green = holm_ground_color(world, plan->at);
    crag_add_walls(holm_props(world), &crag, green);
    crag_add_turf(holm_props(world), &crag, green);
    crag_overgrow(world, &crag, glms_vec3_mul(green, holm_v3(0.72f, 0.88f, 1)));
    if (!LIST_ADD(land->crags, crag)) {
        growth_fail_for_memory(world);
        return;
    }
    Crag *slot = &land->crags.items[land->crags.count - 1];
    for (; slot > land->crags.items && slot[-1].plan.top > plan->top; slot--) *slot = slot[-1];
    *slot = crag;
}

static void raise_cell(Land *land, const Crag *crag, int index, vec2s at, float outside) {
    HolmCell *cell = &land->grid.cells[index];
    HolmMargins *margins = &land->grid.margins[index];
    float top = crag_top_at(crag, at);
    if (top < cell->height) return;
    // Beyond the fine land a cell is wider than a ledge, so the top is carried on past its edge.
    bool coarse = holm_max(fabsf(at.x), fabsf(at.y)) > land->grid.radius;
    float width = 1 / (coarse ? land->coarse : land->coarse + land->fine);
    bool on_top = outside<(coarse ? width : 0), is_dry = cell->height> land->tide.mean + land->tide.range + 0.4f;
    margins->to_cliff = on_top ? -outside : holm_min(margins->to_cliff, outside - crag->plan.taper);
    margins->to_sand = holm_max(margins->to_sand, holm_max(is_dry ? skirt : 0, 1.5f * width + 0.15f) - outside);
    if (on_top) cell->height = top;
}

void land_raise_crags(HolmWorld *world) {
    Land *land = &world->land;
    HolmMesh *tops = holm_shape_begin(world);
    for (int i = 0; i < land->crags.count; i++) {
        const Crag *crag = &land->crags.items[i];
        crag_add_top(tops, crag);
        HolmPlaces outline = {.count = crag->count};
        memcpy(outline.at, crag->outline, sizeof crag->outline);
        vec2s low, high;
        holm_places_bounds(&outline, &low, &high);
        HolmPatch patch = holm_land_patch(world, low, high, CRAG_MARGIN);
        for (int row = patch.first_row; row < patch.end_row; row++) {
            for (int column = patch.first_column; column < patch.end_column; column++) {
                vec2s at = holm_v2(land->grid.axis[column], land->grid.axis[row]);
                raise_cell(land, crag, row * land->grid.size + column, at, holm_distance_to_area(&outline, at));
            }
        }
    }
    land->tops = holm_shape_end(world);
}
