// Where rain gathers: level dips in open ground. The map holds how soon each cell floods, and the shader fills it.
#include "world/world.h"

#include <string.h>

static const float dip_size = 2.1f, steepest = 0.13f, pond_bank = 1.6f;
enum { SHORT_GRASS = 50, SPAN = 3 };

static float readiness(const HolmWorld *world, int column, int row) {
    const Land *land = &world->land;
    const int size = land->grid.size, i = row * size + column;
    const HolmMargins *margins = &land->grid.margins[i];
    const HolmCell *cell = &land->grid.cells[i];
    float open = holm_max(holm_smooth(0.15f, -0.45f, margins->to_path), holm_smooth(SHORT_GRASS, 0, land->paint[i][3]));
    if (open == 0 || margins->to_pond < pond_bank || margins->to_sand < 0.5f || margins->to_cliff < 0.8f) return 0;
    float level =
        holm_smooth(steepest, steepest / 2, sqrtf(cell->normal_x * cell->normal_x + cell->normal_z * cell->normal_z));
    if (level == 0) return 0;
    float around = (cell[-SPAN].height + cell[SPAN].height + cell[-SPAN * size].height + cell[SPAN * size].height) / 4;
    // Most dips are too slight for the grid to hold, and come from noise.
    float slight =
        holm_grain(world, 0, land->grid.axis[column] / (16 * dip_size), land->grid.axis[row] / (16 * dip_size));
    return open * level * holm_clamp((slight - 0.38f) * 3.2f + (around - cell->height) * 12, 0, 1);
}

void land_find_puddles(HolmWorld *world) {
    Land *land = &world->land;
    const int size = land->grid.size;
    memset(land->puddles, 0, (size_t)size * (size_t)size);
    HolmPatch fine = holm_land_patch(world, holm_v2(0, 0), holm_v2(0, 0), land->grid.radius);
    for (int row = fine.first_row + 2; row < fine.end_row - 2; row++)
        for (int column = fine.first_column + 2; column < fine.end_column - 2; column++)
            land->puddles[row * size + column] = holm_byte(readiness(world, column, row));
}

// Puddles and grass never share a cell, so one channel holds both, which spares every pixel of ground a lookup.
void land_paint_puddles(Land *land) {
    for (int i = 0; i < land->grid.size * land->grid.size; i++)
        land->paint[i][3] = (uint8_t)(land->puddles[i] ? 127 - land->puddles[i] / 2 : 128 + land->paint[i][3] / 2);
}
