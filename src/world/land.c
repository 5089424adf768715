// Laying out the land's grid, and sampling it.
#include "world/world.h"

enum { OUTER_CELLS = 64, MOST_INNER_CELLS = 768 };
static const float usual_cell = 0.5f, shore_cell = 0.3f, widest_shore = 64, outland = 416;

HolmLand *holm_land_lay(HolmWorld *world, float radius) {
    // Foam and the edges of cliffs need finer cells than rolling land does.
    bool has_shore = world->land.tide.mean > -INFINITY;
    float cell = has_shore ? holm_clamp(shore_cell * radius / widest_shore, shore_cell, usual_cell) : usual_cell;
    int inner = 2 * (int)holm_min(ceilf(radius / cell), MOST_INNER_CELLS / 2.0f);
    int size = inner + 2 * OUTER_CELLS + 1;
    size_t cells = (size_t)size * (size_t)size;
    float inner_cell = 2 * radius / (float)inner, outer_cell = outland / OUTER_CELLS;

    Land *land = &world->land;
    HolmLand *grid = &land->grid;
    *grid = (HolmLand){.size = size, .radius = radius, .extent = radius + outland};
    grid->axis = holm_keep(world, (size_t)size, sizeof(float));
    grid->cells = holm_keep(world, cells, sizeof(HolmCell));
    grid->margins = holm_keep(world, cells, sizeof(HolmMargins));
    grid->colors = holm_keep(world, cells, sizeof(Rgba));
    land->paint = holm_keep(world, cells, sizeof(Rgba));
    land->room = holm_keep(world, cells, sizeof(float));
    land->uncleared = holm_keep(world, cells, 1);
    land->puddles = holm_keep(world, cells, 1);
    if (world->growth.failed) return NULL;

    land->middle = (float)(size - 1) / 2;
    land->coarse = 1 / outer_cell;
    land->fine = 1 / inner_cell - land->coarse;
    for (int i = 0; i < size; i++) {
        float steps = (float)i - land->middle, within = holm_clamp(steps, (float)-inner / 2, (float)inner / 2);
        grid->axis[i] = within * inner_cell + (steps - within) * outer_cell;
    }
    for (size_t i = 0; i < cells; i++)
        grid->margins[i] = (HolmMargins){HOLM_MAX_ROOM, HOLM_MAX_ROOM, HOLM_MAX_ROOM, HOLM_MAX_ROOM};
    return grid;
}

HolmLand *holm_land(HolmWorld *world) {
    return &world->land.grid;
}

static float column_of(const Land *land, float x) {
    float column = land->middle + x * land->coarse + holm_clamp(x, -land->grid.radius, land->grid.radius) * land->fine;
    return holm_clamp(column, 0, (float)land->grid.size - 1.001f);
}

HolmPatch holm_land_patch(const HolmWorld *world, vec2s a, vec2s b, float margin) {
    const Land *land = &world->land;
    return (HolmPatch){
        (int)column_of(land, holm_min(a.x, b.x) - margin), (int)column_of(land, holm_max(a.x, b.x) + margin) + 2,
        (int)column_of(land, holm_min(a.y, b.y) - margin), (int)column_of(land, holm_max(a.y, b.y) + margin) + 2};
}

// The four cells round a place, with their weights.
typedef struct Corners {
    int index[4];
    float weight[4];
} Corners;

static Corners corners_of(const Land *land, vec2s at) {
    float column = column_of(land, at.x), row = column_of(land, at.y);
    float u = column - floorf(column), v = row - floorf(row);
    int size = land->grid.size, first = (int)row * size + (int)column;
    return (Corners){{first, first + 1, first + size, first + size + 1},
                     {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}};
}

HolmCell land_sample(const Land *land, vec2s at) {
    Corners corners = corners_of(land, at);
    HolmCell sum = {0};
    for (int i = 0; i < 4; i++) {
        const HolmCell *cell = &land->grid.cells[corners.index[i]];
        sum.height += cell->height * corners.weight[i];
        sum.normal_x += cell->normal_x * corners.weight[i];
        sum.normal_z += cell->normal_z * corners.weight[i];
        sum.to_bare += cell->to_bare * corners.weight[i];
    }
    return sum;
}

float holm_ground_height(const HolmWorld *world, float x, float z) {
    return land_sample(&world->land, holm_v2(x, z)).height;
}

vec3s holm_on_ground(const HolmWorld *world, vec2s at) {
    return holm_v3(at.x, holm_ground_height(world, at.x, at.y), at.y);
}

vec3s holm_ground_normal(const HolmWorld *world, vec2s at) {
    HolmCell cell = land_sample(&world->land, at);
    float up = sqrtf(holm_max(1 - cell.normal_x * cell.normal_x - cell.normal_z * cell.normal_z, 0));
    return holm_v3(cell.normal_x, up, cell.normal_z);
}

HolmMargins holm_margins_at(const HolmWorld *world, vec2s at) {
    Corners corners = corners_of(&world->land, at);
    HolmMargins sum = {0};
    for (int i = 0; i < 4; i++) {
        const HolmMargins *margins = &world->land.grid.margins[corners.index[i]];
        sum.to_path += margins->to_path * corners.weight[i];
        sum.to_sand += margins->to_sand * corners.weight[i];
        sum.to_pond += margins->to_pond * corners.weight[i];
        sum.to_cliff += margins->to_cliff * corners.weight[i];
    }
    return sum;
}

vec3s holm_ground_color(const HolmWorld *world, vec2s at) {
    Corners corners = corners_of(&world->land, at);
    vec3s sum = holm_v3(0, 0, 0);
    for (int i = 0; i < 4; i++) {
        const uint8_t *color = world->land.grid.colors[corners.index[i]];
        sum = holm_along(sum, holm_v3(color[0], color[1], color[2]), corners.weight[i] / 255);
    }
    return sum;
}

float holm_room_at(const HolmWorld *world, vec2s at) {
    Corners corners = corners_of(&world->land, at);
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += world->land.room[corners.index[i]] * corners.weight[i];
    return sum;
}

// As fray_begins in common.glsl. The outline has three lobes and five, and stays within the radius.
float land_to_fray(const Land *land, vec2s at) {
    if (!land->grid.frays) return INFINITY;
    float out = glms_vec2_norm(at), x = at.x / (out + 1e-6f), z = at.y / (out + 1e-6f);
    float lobes = 0.035f * x * (4 * x * x - 3) + 0.025f * z * ((16 * z * z - 20) * z * z + 5);
    return land->grid.radius * (0.94f + lobes) - HOLM_FRAY_WIDTH - out;
}

float holm_to_fray(const HolmWorld *world, vec2s at) {
    return land_to_fray(&world->land, at);
}

// The fall from one neighbour to the other. A cliff between two cells is not a slope of either.
static float fall_across(const Land *land, int index, int before, int after, float width) {
    const HolmCell *cells = land->grid.cells;
    float fall = (cells[before].height - cells[after].height) / width;
    if (land->grid.margins[index].to_cliff >= width || fabsf(fall) < 0.25f) return fall;
    float first = cells[before].height - cells[index].height, second = cells[index].height - cells[after].height;
    return holm_clamp((fabsf(first) < fabsf(second) ? first : second) * 2 / width, -0.25f, 0.25f);
}

void land_settle(Land *land) {
    const int size = land->grid.size;
    const float *axis = land->grid.axis;
    HolmCell *cells = land->grid.cells;
    land->lowest = land->highest = cells[0].height;
    for (int row = 0; row < size; row++) {
        int north = row - (row > 0), south = row + (row + 1 < size);
        for (int column = 0; column < size; column++) {
            int west = column - (column > 0), east = column + (column + 1 < size);
            int i = row * size + column;
            HolmCell *cell = &cells[i];
            float x = fall_across(land, i, row * size + west, row * size + east, axis[east] - axis[west]);
            float z = fall_across(land, i, north * size + column, south * size + column, axis[south] - axis[north]);
            const HolmMargins *margins = &land->grid.margins[i];
            // Grass stays tall nearer a pond than a path.
            cell->to_bare = holm_min(holm_min(margins->to_path, margins->to_sand), margins->to_pond * 3 + 0.5f);
            float shrink = 1 / sqrtf(x * x + z * z + 1);
            cell->normal_x = x * shrink;
            cell->normal_z = z * shrink;
            land->lowest = holm_min(land->lowest, cell->height);
            land->highest = holm_max(land->highest, cell->height);
        }
    }
}
