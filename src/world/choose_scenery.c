// Chooses the props, instances and puffs that are in sight or cast a shadow into it, and the level of detail of each.
#include "world/foliage.h"
#include "world/frame.h"

// Drawing this many unseen indices is cheaper than another draw.
enum { WORTH_A_DRAW = 18000 };

static bool is_seen(const Viewpoint *view, Sphere sphere) {
    return view_sees(view, sphere.at, sphere.at, sphere.radius);
}

static bool shadow_is_seen(const Frame *frame, const Land *land, Sphere sphere) {
    if (frame->light.direct <= 0) return false;
    vec2s slide = frame->shadow_slide;
    float reach = frame->shadow_reach + sphere.radius * sqrtf(1 + glms_vec2_norm2(slide));
    bool on_map = fabsf(sphere.at.x + slide.x * sphere.at.y - frame->shadow_middle.x) < reach &&
                  fabsf(sphere.at.z + slide.y * sphere.at.y - frame->shadow_middle.y) < reach;
    vec3s end = holm_along(sphere.at, holm_v3(slide.x, -1, slide.y), sphere.at.y + sphere.radius - land->lowest);
    // The margin covers the filter, and the step that surfaces take along their normals to look the shadow up.
    return frame->view.no_culling || (on_map && frame_sees(frame, sphere.at, end, sphere.radius + 1));
}

static bool may_hide_walker(const Frame *frame, const Viewpoint *view, Sphere sphere) {
    if (frame->window.size.y <= 0 || view->is_mirror) return false;
    vec3s sight = glms_vec3_sub(frame->window.at, view->eye);
    float along = holm_clamp(glms_vec3_dot(glms_vec3_sub(sphere.at, view->eye), sight) / glms_vec3_norm2(sight), 0, 1);
    return glms_vec3_distance(sphere.at, holm_along(view->eye, sight, along)) < sphere.radius + frame->window.size.y;
}

static void choose_props(Frame *frame, const Viewpoint *view, const Scenery *scenery, const Land *land, bool casts) {
    bool is_rough = casts ? 2 * frame->shadow_reach / (float)frame->shadow_size > ROUGH_CELL * 0.5f
                          : view->is_mirror && frame->view.tier->mirror_scale < 1;
    Item *open = NULL;
    for (int i = 0; i < scenery->runs.count; i++) {
        const PropRun *run = &scenery->runs.items[i];
        Sphere bounds = {glms_vec3_center(run->low, run->high), glms_vec3_distance(run->low, run->high) / 2};
        // What would stand past the end of the land must not be bridged over.
        if (run->is_hidden || land_has_ended(land, holm_xz(bounds.at))) {
            open = NULL;
            continue;
        }
        if (casts ? !shadow_is_seen(frame, land, bounds) : !is_seen(view, bounds)) continue;
        int first = is_rough ? run->rough_first : run->first, count = is_rough ? run->rough_count : run->count;
        bool dissolves = run->opens && !casts && may_hide_walker(frame, view, bounds);
        if (!open || dissolves || open->dissolves || first - (open->first + open->count) > WORTH_A_DRAW) {
            int item = frame_add_item(
                frame, (Item){.material = MATERIAL_PROPS, .casts = casts, .first = first, .dissolves = dissolves});
            frame_choose(frame, item, 0, 0);
            open = &frame->items.items[item];
        }
        open->count = first + count - open->first;
    }
}

// Each model gets an item for each level and then one for its caster.
static void add_model_items(Frame *frame, const HolmModel *model) {
    for (int i = 0; i <= HOLM_MAX_LEVELS; i++) {
        bool casts = i == HOLM_MAX_LEVELS;
        HolmShape shape = casts ? model->caster : model->levels[i].shape;
        frame_add_item(frame, (Item){.material = model->is_backdrop ? MATERIAL_BACKDROP : MATERIAL_MODEL,
                                     .casts = casts,
                                     .first = shape.first,
                                     .count = shape.count,
                                     .two_sided = model->two_sided,
                                     .bows = model->yield == HOLM_BOWS});
    }
}

// So do puffs, with one for impostors before their caster.
static void add_foliage_items(Frame *frame) {
    for (int i = 0; i < FOLIAGE_LEVELS; i++)
        frame_add_item(frame, (Item){.material = MATERIAL_FOLIAGE, .count = foliage_cards[i]});
    frame_add_item(frame, (Item){.material = MATERIAL_IMPOSTOR, .count = IMPOSTOR_CARDS});
    frame_add_item(frame, (Item){.material = MATERIAL_FOLIAGE, .casts = true, .count = SHADOW_CARDS});
}

// -1 if it is too far away. A reflection has only a model's coarsest level, which saves draws.
static int level_of(const Viewpoint *view, const Scenery *scenery, const Standing *standing, float distance) {
    if (standing->model == IMPOSTOR) return FOLIAGE_LEVELS;
    if (standing->model == FOLIAGE) return foliage_level(standing, distance, view->tier);
    const HolmModel *model = &scenery->models.items[standing->model];
    int level = -1;
    for (int i = 0; i < HOLM_MAX_LEVELS && (level < 0 || view->is_mirror); i++)
        if (distance < model->levels[i].until * standing->size * view->tier->detail) level = i;
    return level;
}

void choose_scenery(Frame *frame, const Viewpoint *view, const Scenery *scenery, const Land *land) {
    int first_item = frame->items.count;
    if (!view->is_mirror) choose_props(frame, view, scenery, land, true);
    choose_props(frame, view, scenery, land, false);
    int first_model = frame->items.count;
    for (int i = 0; i < scenery->models.count; i++) add_model_items(frame, &scenery->models.items[i]);
    int first_foliage = frame->items.count;
    add_foliage_items(frame);
    for (int i = first_item; i < frame->items.count; i++) frame->items.items[i].mirrored = view->is_mirror;

    for (int block = 0; block < scenery->blocks.count; block++) {
        bool in_sight = is_seen(view, scenery->blocks.items[block]);
        bool in_light = !view->is_mirror && shadow_is_seen(frame, land, scenery->blocks.items[block]);
        if (!in_sight && !in_light) continue;
        for (int i = block * BLOCK_SIZE; i < (block + 1) * BLOCK_SIZE && i < scenery->standings.count; i++) {
            const Standing *standing = &scenery->standings.items[i];
            vec3s at = standing->moves ? instance_pose(&scenery->instances.items[i]).at : standing->bounds.at;
            float distance = glms_vec3_distance(at, view->eye);
            int level = level_of(view, scenery, standing, distance);
            if (level < 0) continue;
            bool is_leaves = standing->model < 0;
            int first = is_leaves ? first_foliage : first_model + standing->model * (HOLM_MAX_LEVELS + 1);
            int caster = first + (is_leaves ? FOLIAGE_LEVELS + 1 : HOLM_MAX_LEVELS);
            if (in_sight && is_seen(view, standing->bounds)) frame_choose(frame, first + level, (uint32_t)i, distance);
            if (!is_leaves && scenery->models.items[standing->model].yield == HOLM_OPENS)
                frame->items.items[first + level].dissolves |= may_hide_walker(frame, view, standing->bounds);
            if (in_light && frame->items.items[caster].count && shadow_is_seen(frame, land, standing->bounds))
                frame_choose(frame, caster, (uint32_t)i, 4 * holm_max(land->highest + 30 - at.y, 0)); // From the light.
        }
    }
}
