// The sea's grid: the bed beneath it, and the distance to whatever breaks its surface, which is where foam lies. That
// is found from the meshes themselves, at low, middle and high tide, so any part has foam without asking for it.
#include "world/world.h"

static const float foam_reach = 2.8f, gentlest_shore = 0.08f, steepest_shore = 0.22f;

// The sea hides its bed below this depth; sea.glsl has it too.
static const float deepest_seen = 1.6f;

HolmTide *holm_tide(HolmWorld *world) {
    return &world->land.tide;
}

static float level_of(const HolmTide *tide, int state) {
    return tide->mean + tide->range * (float)(state - 1);
}

void land_lay_bed(HolmWorld *world) {
    Land *land = &world->land;
    const HolmLand *grid = &land->grid;
    bool has_sea = land->tide.mean > -INFINITY;
    size_t cells = (size_t)grid->size * (size_t)grid->size;
    land->waters = has_sea || land->crags.count ? holm_keep(world, cells, sizeof *land->waters) : NULL;
    land->seen_low = glms_vec2_fill(has_sea ? INFINITY : -1e5f);
    land->seen_high = glms_vec2_negate(land->seen_low);
    float high_water = land->tide.mean + land->tide.range, hidden = land->tide.mean - land->tide.range - deepest_seen;
    for (int row = 0, i = 0; land->waters && row < grid->size; row++) {
        for (int column = 0; column < grid->size; column++, i++) {
            float bed = land->waters[i].bed = grid->cells[i].height;
            if (!has_sea) continue;
            float wobble = bed > high_water
                               ? (holm_grain(world, 2, grid->axis[column] / 37, grid->axis[row] / 37) - 0.5f) * 1.1f
                               : 0;
            // Nothing green grows where the sea reaches, and no sand climbs a hill.
            grid->margins[i].to_sand =
                holm_min(holm_clamp(grid->margins[i].to_sand, (bed - high_water - 0.8f - wobble) * 5, HOLM_MAX_ROOM),
                         (bed - high_water - 0.2f) * 6);
            if (bed < hidden) continue;
            vec2s at = holm_v2(grid->axis[column], grid->axis[row]);
            land->seen_low = glms_vec2_minv(land->seen_low, glms_vec2_subs(at, 1));
            land->seen_high = glms_vec2_maxv(land->seen_high, glms_vec2_adds(at, 1));
        }
    }
}

// Near a shore, depth over slope is the distance to it. It is negative ashore.
static void measure_shores(Land *land) {
    const int size = land->grid.size;
    const float *axis = land->grid.axis;
    for (int row = 0, i = 0; row < size; row++) {
        int south = row + 1 < size ? 1 : -1;
        for (int column = 0; column < size; column++, i++) {
            int east = column + 1 < size ? 1 : -1;
            Water *water = &land->waters[i];
            float x = (water[east].bed - water->bed) / (axis[column + east] - axis[column]);
            float z = (water[south * size].bed - water->bed) / (axis[row + south] - axis[row]);
            float run = 1 / holm_clamp(sqrtf(x * x + z * z), gentlest_shore, steepest_shore);
            for (int state = 0; state < TIDE_STATES; state++)
                water->to_foam[state] =
                    holm_clamp((level_of(&land->tide, state) - water->bed) * run, -3 * foam_reach, 3 * foam_reach);
        }
    }
}

static void add_waterline(HolmWorld *world, int state, vec2s a, vec2s b) {
    Land *land = &world->land;
    const HolmLand *grid = &land->grid;
    if (holm_max(fabsf(a.x), fabsf(a.y)) > grid->radius) return;
    HolmPatch patch = holm_land_patch(world, a, b, foam_reach);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            float *to_foam = &land->waters[row * grid->size + column].to_foam[state];
            if (*to_foam <= 0) continue;
            float distance = holm_distance_to_segment(holm_v2(grid->axis[column], grid->axis[row]), a, b);
            if (distance < foam_reach) *to_foam = holm_min(*to_foam, distance);
        }
    }
}

static void cut_triangle(HolmWorld *world, const vec3s corners[3], int states) {
    for (int state = 0; state < states; state++) {
        float level = level_of(&world->land.tide, state);
        vec2s ends[2];
        int count = 0;
        for (int i = 0; i < 3; i++) {
            vec3s a = corners[i], b = corners[(i + 1) % 3];
            if ((a.y < level) != (b.y < level))
                ends[count++] = holm_xz(glms_vec3_lerp(a, b, (level - a.y) / (b.y - a.y)));
        }
        if (count == 2) add_waterline(world, state, ends[0], ends[1]);
    }
}

// What hangs on a bone moves, so it leaves no mark here.
static void cut_mesh(HolmWorld *world, const HolmMesh *mesh, HolmShape shape, const HolmPose *pose, int states) {
    for (int i = shape.first; i < shape.first + shape.count; i += 3) {
        const uint32_t *indices = &mesh->indices.items[i];
        if (mesh->vertices.items[indices[0]].bones[0]) continue;
        vec3s corners[3];
        for (int k = 0; k < 3; k++) corners[k] = holm_pose_point(pose, mesh->vertices.items[indices[k]].position);
        cut_triangle(world, corners, states);
    }
}

void land_find_foam(HolmWorld *world) {
    Land *land = &world->land;
    const Scenery *scenery = &world->scenery;
    if (land->tide.mean == -INFINITY) return;
    measure_shores(land);
    int states = land->tide.range > 0 ? TIDE_STATES : 1;
    HolmPose as_built = holm_pose_at(holm_v3(0, 0, 0));
    cut_mesh(world, &scenery->props, (HolmShape){.count = scenery->props.indices.count}, &as_built, states);
    for (int i = 0; i < scenery->standings.count; i++) {
        const Standing *standing = &scenery->standings.items[i];
        if (standing->model < 0 || standing->moves ||
            fabsf(standing->bounds.at.y - land->tide.mean) > standing->bounds.radius + land->tide.range)
            continue;
        const HolmModel *model = &scenery->models.items[standing->model];
        HolmPose pose = instance_pose(&scenery->instances.items[i]);
        cut_mesh(world, &scenery->shapes, model->caster, &pose, states);
    }
}
