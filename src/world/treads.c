#include "world/world.h"

#include <string.h>

static const float tread_life = 11, tread_holds = 2.5f, tread_sinks = 0.2f, tread_depth = 0.88f, tread_drag = 0.55f;
static const float puff_life = 2, puff_spreads = 0.45f;
static const float soft_edge = 1.7f, hard_core = 0.8f; // In radii.
static const float border_cells = 5;

static void remember(HolmWorld *world, Tread tread) {
    Treads *treads = &world->treads;
    if (!isfinite(tread.at.x + tread.at.y + tread.radius)) return;
    treads->items[treads->next] = tread;
    treads->next = (treads->next + 1) % MAX_TREADS;
}

void holm_tread_grass(HolmWorld *world, vec2s at, vec2s way, float radius) {
    remember(world, (Tread){at, way, radius, false, world->time});
}

void holm_blow_grass(HolmWorld *world, vec2s at, float radius) {
    remember(world, (Tread){.at = at, .radius = radius, .is_puff = true, .start = world->time});
}

void holm_show_parting(HolmWorld *world, vec3s at, float radius) {
    TreadMap *map = &world->frame.treads;
    if (radius <= 0) return;
    // Kept from near to far, so that the farthest is left out.
    Parting parting = {at, radius};
    vec3s eye = world->frame.view.eye;
    for (Parting *slot = map->partings; slot < map->partings + map->parting_count; slot++) {
        if (glms_vec3_distance2(slot->at, eye) <= glms_vec3_distance2(parting.at, eye)) continue;
        Parting farther = *slot;
        *slot = parting;
        parting = farther;
    }
    if (map->parting_count < MAX_PARTINGS) map->partings[map->parting_count++] = parting;
}

typedef struct Press {
    vec2s at, lane, drag; // It fades along its lane.
    float radius, depth;
} Press;

static int line_of(float offset) {
    return (int)holm_clamp(offset / TREAD_CELL + 0.5f, 0, TREAD_MAP_SIZE);
}

static void press(TreadMap *map, Press by) {
    if (!map->is_used) memset(map->sums, 0, sizeof map->sums);
    map->is_used = true;
    float reach = by.radius * soft_edge;
    vec2s start = glms_vec2_sub(by.at, map->corner), end = glms_vec2_add(start, by.lane);
    vec2s low = glms_vec2_subs(glms_vec2_minv(start, end), reach),
          high = glms_vec2_adds(glms_vec2_maxv(start, end), reach);
    for (int row = line_of(low.y); row < line_of(high.y); row++) {
        for (int column = line_of(low.x); column < line_of(high.x); column++) {
            vec2s away =
                holm_v2(((float)column + 0.5f) * TREAD_CELL - start.x, ((float)row + 0.5f) * TREAD_CELL - start.y);
            float along = holm_clamp(glms_vec2_dot(away, by.lane) / (glms_vec2_norm2(by.lane) + 1e-4f), 0, 1);
            float aside = glms_vec2_distance(away, glms_vec2_scale(by.lane, along));
            float depth = by.depth * holm_smooth(reach, by.radius * hard_core, aside) * (1 - along * along);
            Pressure *sum = &map->sums[row][column];
            sum->push = glms_vec2_muladds(glms_vec2_muladds(away, 1 / (glms_vec2_norm(away) + 0.1f), by.drag), depth,
                                          sum->push);
            sum->weight += depth;
            sum->most = holm_max(sum->most, depth);
        }
    }
}

static Press press_of(const Tread *tread, float age) {
    if (!tread->is_puff)
        return (Press){.at = tread->at,
                       .drag = glms_vec2_scale(tread->way, tread_drag),
                       .radius = tread->radius,
                       .depth =
                           tread_depth * holm_smooth(0, tread_sinks, age) * holm_smooth(tread_life, tread_holds, age)};
    float spread = 1 - (1 - holm_min(age / puff_spreads, 1)) * (1 - holm_min(age / puff_spreads, 1));
    return (Press){.at = tread->at,
                   .radius = tread->radius / soft_edge * holm_max(spread, 0.01f),
                   .depth = spread * holm_smooth(puff_life, puff_spreads, age)};
}

// The lower the eye, the longer the lane toward it.
static Press press_of_parting(const Frame *frame, const Parting *parting, float grass_height) {
    vec3s sight = glms_vec3_sub(frame->view.eye, parting->at);
    float rise = holm_max(sight.y, glms_vec2_norm(holm_xz(sight)) * 0.2f + 0.01f);
    return (Press){holm_xz(parting->at), glms_vec2_scale(holm_xz(sight), grass_height / rise),
                   .radius = parting->radius, .depth = 1};
}

// It fades to nothing at its border, which then stands for all the grass beyond.
static void finish(TreadMap *map) {
    const float last = TREAD_MAP_SIZE - 1;
    for (int row = 0; row < TREAD_MAP_SIZE; row++) {
        for (int column = 0; column < TREAD_MAP_SIZE; column++) {
            const Pressure *sum = &map->sums[row][column];
            uint8_t *texel = map->texels[row][column];
            texel[0] = texel[1] = 128, texel[2] = 0;
            if (sum->most <= 0) continue;
            float inset = last / 2 - holm_max(fabsf((float)row - last / 2), fabsf((float)column - last / 2));
            float depth = sum->most * holm_min(inset / border_cells, 1);
            for (int axis = 0; axis < 2; axis++)
                texel[axis] = (uint8_t)(128.5f + 127 * depth * holm_clamp(sum->push.raw[axis] / sum->weight, -1, 1));
            texel[2] = holm_byte(depth);
        }
    }
}

void treads_paint(HolmWorld *world) {
    Frame *frame = &world->frame;
    TreadMap *map = &frame->treads;
    const Treads *treads = &world->treads;
    map->is_used = false;
    // Its cells are fixed to the ground, so that nothing stirs as it moves.
    vec2s middle = map->parting_count ? holm_xz(map->partings[0].at)
                                      : treads->items[(treads->next + MAX_TREADS - 1) % MAX_TREADS].at;
    for (int axis = 0; axis < 2; axis++)
        map->corner.raw[axis] = (roundf(middle.raw[axis] / TREAD_CELL) - TREAD_MAP_SIZE / 2.0f) * TREAD_CELL;

    float grass_height = 0;
    for (int i = 0; i < MAX_SWARDS; i++)
        if (frame->has_grass[i]) grass_height = holm_max(grass_height, frame->grasses[i].height);
    for (int i = 0; i < map->parting_count; i++) press(map, press_of_parting(frame, &map->partings[i], grass_height));
    for (const Tread *tread = treads->items; tread < treads->items + MAX_TREADS; tread++) {
        float age = (float)(world->time - tread->start);
        if (tread->radius > 0 && age < (tread->is_puff ? puff_life : tread_life)) press(map, press_of(tread, age));
    }
    if (map->is_used) finish(map);
}
