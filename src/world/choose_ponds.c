// Chooses the ponds that are in sight, and works out the view that the largest of them reflects: from under its
// surface, and narrowed to what can be seen in it.
#include "world/frame.h"

#include <cglm/struct.h>
#include <string.h>

static const float margin = 0.04f; // In clip space, for what waves bend into sight.
static const float lap = 0.03f;    // The reflection begins this far under the water, so as to leave no crack.

static mat4s matrix_of(const float numbers[16]) {
    mat4s matrix;
    memcpy(matrix.raw, numbers, sizeof matrix.raw);
    return matrix;
}

// As a Mirror's crops. The size is not above 0 if the pond is out of sight.
static vec4s crop_to(const HolmPond *pond, const HolmView *eye) {
    const float nearest = 0.05f;
    mat4s to_clip = glms_mat4_mul(matrix_of(eye->projection), matrix_of(eye->view));
    vec4s corners[4];
    for (int i = 0; i < 4; i++) {
        vec4s at = {
            {i == 1 || i == 2 ? pond->high.x : pond->low.x, pond->level, i < 2 ? pond->low.y : pond->high.y, 1}};
        corners[i] = glms_mat4_mulv(to_clip, at);
    }
    vec2s low = glms_vec2_fill(INFINITY), high = glms_vec2_negate(low);
    for (int i = 0; i < 8; i++) {
        // Each side from either end, cut where it passes behind the eye.
        vec4s from = corners[i % 4], to = corners[(i + (i < 4 ? 1 : 3)) % 4];
        if (from.w < nearest && to.w <= nearest) continue;
        if (from.w < nearest) from = glms_vec4_lerp(from, to, (nearest - from.w) / (to.w - from.w));
        low = glms_vec2_minv(low, holm_v2(from.x / from.w, from.y / from.w));
        high = glms_vec2_maxv(high, holm_v2(from.x / from.w, from.y / from.w));
    }
    if (low.x > 1 || low.y > 1 || high.x < -1 || high.y < -1) return (vec4s){0};
    low = glms_vec2_subs(glms_vec2_clamp(low, -1, 1), margin);
    high = glms_vec2_adds(glms_vec2_clamp(high, -1, 1), margin);
    return (vec4s){{(low.x + high.x) / 2, (low.y + high.y) / 2, (high.x - low.x) / 2, (high.y - low.y) / 2}};
}

static HolmView mirrored(const HolmView *eye, float level, vec4s crop) {
    mat4s flip = glms_mat4_identity(), projection = matrix_of(eye->projection);
    flip.m11 = -1;
    flip.m31 = 2 * level;
    mat4s to_view = glms_mat4_mul(matrix_of(eye->view), flip);
    vec4s surface = glms_mat4_mulv(glms_mat4_transpose(glms_mat4_inv(to_view)), (vec4s){{0, 1, 0, lap - level}});
    for (int i = 0; i < 4; i++) {
        vec4s *column = &projection.col[i];
        column->x = (column->x - crop.x * column->w) / crop.z;
        column->y = (column->y - crop.y * column->w) / crop.w;
        // The water is the near plane. Depth is then height over distance, which is 0 there and stays under 2.
        column->z = surface.raw[i] * 0.4f - column->w;
    }
    HolmView view;
    memcpy(view.view, to_view.raw, sizeof view.view);
    memcpy(view.projection, projection.raw, sizeof view.projection);
    return view;
}

void frame_place_mirror(Frame *frame, const Land *land, const HolmView *eyes) {
    Mirror *mirror = &frame->mirror;
    mirror->pond = -1;
    const float least = frame->view.tier->least_mirror;
    float largest = least;
    for (int i = 0; i < land->ponds.count; i++) {
        const HolmPond *pond = &land->ponds.items[i].place;
        const vec4s crops[] = {crop_to(pond, &eyes[0]), crop_to(pond, &eyes[1])};
        float area = (crops[0].z * crops[0].w + crops[1].z * crops[1].w) / 2;
        if (area <= largest || frame->view.eye.y < pond->level + 2 * lap) continue;
        largest = area;
        mirror->pond = i;
        for (int eye = 0; eye < 2; eye++) mirror->crops[eye] = crops[crops[eye].z > 0 ? eye : 1 - eye];
    }
    if (mirror->pond < 0) return;
    for (int eye = 0; eye < 2; eye++)
        mirror->eyes[eye] = mirrored(&eyes[eye], land->ponds.items[mirror->pond].place.level, mirror->crops[eye]);
    mirror->strength = holm_smooth(least, least * 1.5f + 1e-6f, largest);
    mirror->view = frame->view;
    mirror->view.tier = &mirror_tiers[frame->view.tier - tiers];
    mirror->view.is_mirror = true;
    viewpoint_take_eyes(&mirror->view, mirror->eyes, frame->view.eye_count);
}

void choose_ponds(Frame *frame, const Land *land) {
    for (int i = 0; i < land->ponds.count; i++) {
        const HolmPond *pond = &land->ponds.items[i].place;
        vec2s middle = glms_vec2_lerp(pond->low, pond->high, 0.5f);
        vec3s at = holm_v3(middle.x, pond->level, middle.y);
        if (!view_sees(&frame->view, at, at, glms_vec2_distance(pond->low, middle))) continue;
        Item item = {.material = MATERIAL_POND, .first = pond->surface.first, .count = pond->surface.count, .pond = i};
        frame_choose(frame, frame_add_item(frame, item), 0, 0);
    }
}
