// Streams the ground and the grass round the viewer. A tile is only a number: shaders raise it from the land's grids,
// so nothing is built or uploaded as the viewer moves.
#include "world/frame.h"

static uint32_t tile_pick(int column, int row, int level) {
    return (uint32_t)(column + TILE_ORIGIN) | (uint32_t)(row + TILE_ORIGIN) << 12 | (uint32_t)level << 24;
}

static float distance_to_square(const Viewpoint *view, vec2s middle, float half, float height) {
    float x = holm_max(fabsf(view->eye.x - middle.x) - half, 0), z = holm_max(fabsf(view->eye.z - middle.y) - half, 0);
    return sqrtf(x * x + z * z + height * height);
}

// A tile splits when the eye is within twice its side. ground.glsl relies on that, to blend each level into the next.
static void choose_ground_tile(Frame *frame, const Viewpoint *view, const Land *land, int item, int column, int row,
                               int level) {
    float side = (float)(GROUND_TILE << level), half = side / 2;
    vec2s middle = holm_v2((float)column * side + half, (float)row * side + half);
    if (holm_max(fabsf(middle.x), fabsf(middle.y)) - half > land->grid.extent) return;
    for (int axis = 0; axis < 2; axis++)
        if (middle.raw[axis] + half < land->seen_low.raw[axis] || middle.raw[axis] - half > land->seen_high.raw[axis])
            return;
    if (!view_sees(view, holm_v3(middle.x, land->lowest, middle.y), holm_v3(middle.x, land->highest, middle.y),
                   half * 1.42f))
        return;
    if (land->grid.frays && glms_vec2_norm(middle) - half * 1.42f > land->grid.radius) return;
    float distance = distance_to_square(view, middle, half, view->eye_height);
    if (level == 0 || distance >= 2 * side) {
        // The outline wavers, so a tile's corner may be nearer to it than its own length says.
        item += !view->is_mirror && land_to_fray(land, middle) < half * 2;
        frame_choose(frame, item, tile_pick(column, row, level), distance);
        return;
    }
    for (int i = 0; i < 4; i++)
        choose_ground_tile(frame, view, land, item, 2 * column + i % 2, 2 * row + i / 2, level - 1);
}

void choose_ground(Frame *frame, const Viewpoint *view, const Land *land) {
    enum { TOP_LEVEL = 7 }; // Four tiles of 1,024 m cover the widest land.
    int item = frame_add_item(
        frame, (Item){.material = MATERIAL_GROUND, .mirrored = view->is_mirror, .count = view->tier->ground_cells});
    // Tiles where the land frays go in the next item.
    if (land->grid.frays)
        frame_add_item(frame,
                       (Item){.material = MATERIAL_GROUND, .count = view->tier->ground_cells, .dissolves = true});
    for (int i = 0; i < 4; i++) choose_ground_tile(frame, view, land, item, i % 2 - 1, i / 2 - 1, TOP_LEVEL);

    if (!land->tops.count) return;
    Item tops = {.material = MATERIAL_TERRACE,
                 .mirrored = view->is_mirror,
                 .first = land->tops.first,
                 .count = land->tops.count};
    frame_choose(frame, frame_add_item(frame, tops), 0, 0);
}

// Sparse grass is drawn farther off, for about the same number of blades.
vec2s grass_reach(const Tier *tier, const HolmGrass *grass) {
    const float usual_density = 200, farthest = 120; // Farther would be more tiles than a frame has room for.
    float more = holm_clamp(sqrtf(usual_density / holm_max(grass->density, 1)), 1, 5);
    return holm_v2(tier->grass_near * more, holm_min(tier->grass_far * more, farthest));
}

// Each level starts at so many times the tier's `grass_near`. By then grass.glsl has shrunk away the blades that the
// level lacks, and straightened the joints that it lacks.
static const struct {
    float from;
    int segments;
} grass_levels[GRASS_LEVELS] = {{0, 4}, {1, 2}, {1.45f, 2}, {2.1f, 1}, {3.2f, 1}, {5, 1}};

static int add_grass_items(Frame *frame, int sward) {
    float blades = frame->grasses[sward].density * frame->view.tier->grass_density * GRASS_TILE * GRASS_TILE;
    int first = frame->items.count;
    for (int i = 0; i < GRASS_LEVELS; i++) {
        float from = holm_max(grass_levels[i].from, 1);
        frame_add_item(frame, (Item){.material = MATERIAL_GRASS,
                                     .count = (int)holm_min(ceilf(blades / (from * sqrtf(from))), MOST_BLADES),
                                     .segments = grass_levels[i].segments,
                                     .sward = sward});
    }
    return first;
}

static int tile_of(float x) {
    return (int)floorf(x / GRASS_TILE);
}

static void choose_sward(Frame *frame, const Land *land, int index) {
    const Sward *sward = &land->swards.items[index];
    const vec2s thinning = grass_reach(frame->view.tier, &frame->grasses[index]);
    const float far = thinning.y, half = GRASS_TILE / 2.0f, height = frame->grasses[index].height;
    const float fringe = 1 / land->coarse; // Heights blend out over one cell.
    int first_item = add_grass_items(frame, index);
    int first_column = tile_of(holm_max(frame->view.eye.x - far, sward->low.x - fringe));
    int last_column = tile_of(holm_min(frame->view.eye.x + far, sward->high.x + fringe));
    int last_row = tile_of(holm_min(frame->view.eye.z + far, sward->high.y + fringe));

    for (int row = tile_of(holm_max(frame->view.eye.z - far, sward->low.y - fringe)); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            vec2s middle = holm_v2((float)column * GRASS_TILE + half, (float)row * GRASS_TILE + half);
            float distance = distance_to_square(&frame->view, middle, half, frame->view.eye_height);
            float reach = half * 1.42f + height * 1.5f + distance * 0.01f;
            if (distance >= far || !view_sees(&frame->view, holm_v3(middle.x, land->lowest, middle.y),
                                              holm_v3(middle.x, land->highest, middle.y), reach))
                continue;
            HolmCell cell = land_sample(land, middle);
            if (cell.to_bare < -half * 1.5f) continue;
            float rise = land->crags.count ? land->highest - land->lowest
                                           : 0.5f + 6 * (fabsf(cell.normal_x) + fabsf(cell.normal_z));
            if (!view_sees(&frame->view, holm_v3(middle.x, cell.height - rise, middle.y),
                           holm_v3(middle.x, cell.height + rise, middle.y), reach))
                continue;
            int level = GRASS_LEVELS - 1;
            while (distance < grass_levels[level].from * thinning.x) level--;
            frame_choose(frame, first_item + level, tile_pick(column, row, 0), distance);
        }
    }
}

void choose_grass(Frame *frame, const Land *land) {
    for (int i = 0; i < land->swards.count; i++)
        if (frame->has_grass[i]) choose_sward(frame, land, i);
}
