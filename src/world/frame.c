// Builds a frame: asks the parts to show themselves, then chooses what is in sight and sorts it into draws.
#include "world/foliage.h"
#include "world/world.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>

void frame_reserve(HolmWorld *world) {
    Frame *frame = &world->frame;
    const Scenery *scenery = &world->scenery;
    // A thing may be seen, be mirrored and cast a shadow.
    int per_view = (HOLM_MAX_LEVELS + 1) * scenery->models.count + FOLIAGE_LEVELS + 5;
    int items = 3 * scenery->runs.count + 2 * per_view + MAX_SWARDS * GRASS_LEVELS + MAX_PONDS;
    int picks = 3 * (scenery->runs.count + scenery->instances.count) + world->land.swards.count * MOST_GRASS_TILES +
                2 * (MOST_GROUND_TILES + 1) + MAX_PONDS;
    if (!LIST_RESERVE(frame->items, items) || !LIST_RESERVE(frame->choices, picks) ||
        !LIST_RESERVE(frame->spare, picks) || !LIST_RESERVE(frame->picks, picks))
        growth_fail_for_memory(world);
}

void frame_release(Frame *frame) {
    free(frame->items.items);
    free(frame->choices.items);
    free(frame->spare.items);
    free(frame->picks.items);
}

int frame_add_item(Frame *frame, Item item) {
    frame->items.items[frame->items.count] = item;
    return frame->items.count++;
}

void frame_choose(Frame *frame, int item, uint32_t pick, float distance) {
    uint32_t farness = (uint32_t)(255 * distance / (distance + 40));
    frame->choices.items[frame->choices.count++] = (Choice){(uint32_t)item << 8 | farness, pick};
    frame->items.items[item].picks++;
}

// Two passes of a counting sort: by distance, then by item.
static void sort_choices(Frame *frame) {
    int starts[257] = {0};
    for (int i = 0; i < frame->choices.count; i++) starts[(frame->choices.items[i].key & 255) + 1]++;
    for (int i = 1; i < HOLM_COUNT(starts); i++) starts[i] += starts[i - 1];
    for (int i = 0; i < frame->choices.count; i++)
        frame->spare.items[starts[frame->choices.items[i].key & 255]++] = frame->choices.items[i];

    frame->picks.count = 0;
    for (int i = 0; i < frame->items.count; i++) {
        Item *item = &frame->items.items[i];
        item->first_pick = frame->picks.count;
        frame->picks.count += item->picks;
        item->picks = 0;
    }
    for (int i = 0; i < frame->choices.count; i++) {
        Item *item = &frame->items.items[frame->spare.items[i].key >> 8];
        frame->picks.items[item->first_pick + item->picks++] = frame->spare.items[i].pick;
    }
}

void viewpoint_take_eyes(Viewpoint *view, const HolmView *eyes, int count) {
    view->eye_count = count;
    vec3s sums[4] = {0};
    for (int i = 0; i < count; i++) {
        mat4s to_view, projection;
        memcpy(to_view.raw, eyes[i].view, sizeof to_view.raw);
        memcpy(projection.raw, eyes[i].projection, sizeof projection.raw);
        vec4s planes[6];
        glms_frustum_planes(glms_mat4_mul(projection, to_view), planes);
        memcpy(view->planes[i], planes, sizeof view->planes[i]);
        mat4s to_world = glms_mat4_inv(to_view);
        for (int column = 0; column < 4; column++)
            sums[column] = holm_along(sums[column], glms_vec3(to_world.col[column]), 1 / (float)count);
    }
    view->right = glms_vec3_normalize(sums[0]);
    view->up = glms_vec3_normalize(sums[1]);
    view->forward = glms_vec3_normalize(glms_vec3_negate(sums[2]));
    view->eye = sums[3];
}

// The map's texels are fixed to the ground whatever the sun and the camera do, so edges neither shimmer nor crawl.
static void place_shadow_map(HolmWorld *world, int size) {
    Frame *frame = &world->frame;
    vec3s light = frame->light.direction;
    frame->shadow_slide = glms_vec2_divs(holm_xz(light), -holm_max(light.y, 0.05f));
    frame->shadow_reach = frame->light.shadow_reach * frame->view.tier->shadow_reach;
    vec3s ahead =
        holm_on_ground(world, holm_xz(holm_along(frame->view.eye, frame->view.forward, frame->shadow_reach * 0.72f)));
    frame->shadow_size = (int)ceilf((float)size * frame->light.shadow_detail / 64) * 64;
    float texel = 2 * frame->shadow_reach / (float)frame->shadow_size;
    frame->shadow_middle = holm_v2(texel * roundf((ahead.x + frame->shadow_slide.x * ahead.y) / texel),
                                   texel * roundf((ahead.z + frame->shadow_slide.y * ahead.y) / texel));
}

// It is for the world's own camera, and not for a headset's or a host's.
static void place_window(HolmWorld *world) {
    const vec2s size = {{0.85f, 1.1f}}; // In the walker's heights.
    Frame *frame = &world->frame;
    const HolmWalker *walker = &world->visit.walker;
    vec3s at = holm_along(walker->at, holm_v3(0, 1, 0), walker->height * 0.55f);
    bool is_open = walker->is_here && !world->headset.wearer.worn && frame->view.eye_count == 1 &&
                   glms_vec3_distance(frame->view.eye, world->viewer.eye) < 0.01f &&
                   glms_vec3_dot(glms_vec3_sub(at, frame->view.eye), frame->view.forward) > 1;
    frame->window = (LeafWindow){at, glms_vec2_scale(size, is_open ? walker->height * world->viewer.window : 0)};
}

const Frame *frame_build(HolmWorld *world, const HolmEye *eyes, int eye_count, const HolmTarget *target,
                         int shadow_size) {
    Frame *frame = &world->frame;
    frame->view.tier = &tiers[target->tier];
    frame->view.no_culling = target->no_culling;
    frame->lamp_count = frame->pool_count = frame->glow_count = frame->cloud_count = frame->water_count =
        frame->items.count = frame->choices.count = 0;
    frame->stroke_count = frame->splash_count = world->scenery.first_moved = world->scenery.end_moved = 0;
    frame->sheets.corner_count = frame->sheets.near_count = 0;
    frame->has_ground = frame->has_sea = false;
    memset(frame->has_grass, 0, sizeof frame->has_grass);
    frame->treads.parting_count = 0;
    const HolmView views[2] = {eyes[0].view, eyes[eye_count - 1].view};
    viewpoint_take_eyes(&frame->view, views, eye_count);
    frame->view.eye_height =
        holm_max(frame->view.eye.y - holm_ground_height(world, frame->view.eye.x, frame->view.eye.z), 0);
    frame_place_mirror(frame, &world->land, views);

    for (Part *part = world->parts; part < world->parts + world->part_count; part++) {
        if (!part->kind->show) continue;
        world_enter(world, "show", part);
        part->kind->show(part->state, world);
    }
    world_profile(world, "show", "(culling)");
    frame_settle_lamps(world);
    treads_paint(world);
    place_window(world);
    place_shadow_map(world, shadow_size);
    choose_scenery(frame, &frame->view, &world->scenery, &world->land);
    choose_grass(frame, &world->land);
    if (frame->has_ground) choose_ground(frame, &frame->view, &world->land);
    choose_ponds(frame, &world->land);
    if (frame->mirror.pond >= 0) {
        choose_scenery(frame, &frame->mirror.view, &world->scenery, &world->land);
        choose_ground(frame, &frame->mirror.view, &world->land);
    }
    if (frame->has_sea) choose_sea(frame, &world->scenery, &world->land);
    sort_choices(frame);
    return frame;
}
