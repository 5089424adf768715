// Ribbons and dabs, as the runs of points that stroke.glsl joins up; and the rain, which it draws too.
#include "world/foliage.h"
#include "world/world.h"

enum { RIBBON = 1 }; // A dab's shape follows on from it.

static void add_point(Frame *frame, vec3s at, vec3s side, int shape, vec3s color, float opacity) {
    frame->strokes[frame->stroke_count++] =
        (Sprite){at, (float)shape + holm_clamp(opacity, 0, 0.999f), {side.x, side.y, side.z, packed_shares(color)}};
}

static void end_run(Frame *frame) {
    frame->strokes[frame->stroke_count - 1].size *= -1;
}

void holm_show_ribbon(HolmWorld *world, const HolmRibbonPoint *points, int count, vec3s color) {
    Frame *frame = &world->frame;
    if (count < 2 || frame->stroke_count + count > MAX_STROKE_POINTS) return;
    bool is_seen = false;
    for (int i = 1; i < count && !is_seen; i++)
        is_seen = frame_sees(frame, points[i - 1].at, points[i].at, points[i].width);
    if (!is_seen) return;
    for (int i = 0; i < count; i++) {
        vec3s along = glms_vec3_sub(points[i + (i + 1 < count)].at, points[i - (i > 0)].at);
        vec3s side = glms_vec3_normalize(glms_vec3_cross(along, glms_vec3_sub(frame->view.eye, points[i].at)));
        add_point(frame, points[i].at, glms_vec3_scale(side, points[i].width / 2), RIBBON, color, points[i].opacity);
    }
    end_run(frame);
}

void holm_show_dab(HolmWorld *world, const HolmDab *dab) {
    Frame *frame = &world->frame;
    if (frame->stroke_count + 2 > MAX_STROKE_POINTS || dab->opacity <= 0 ||
        !frame_sees(frame, dab->at, dab->at, dab->size.x + dab->size.y))
        return;
    vec3s at = dab->at, across = frame->view.right, up = frame->view.up;
    if (dab->stroke == HOLM_PRINT) {
        vec3s normal = holm_ground_normal(world, holm_xz(at));
        across = glms_vec3_normalize(glms_vec3_cross(holm_v3(dab->along.x, 0, dab->along.y), normal));
        up = glms_vec3_cross(normal, across);
        // Slid toward the eye, it stays in its place in the picture and clears the ground's coarser tiles.
        at = glms_vec3_lerp(at, frame->view.eye, 0.012f);
    }
    for (int end = -1; end <= 1; end += 2)
        add_point(frame, holm_along(at, up, dab->size.y * (float)end), glms_vec3_scale(across, dab->size.x),
                  RIBBON + 1 + (int)dab->stroke, dab->color, dab->opacity);
    end_run(frame);
}

void holm_show_rain(HolmWorld *world, const HolmRain *rain) {
    world->frame.rain = *rain;
}

void holm_show_splash(HolmWorld *world, vec3s at, float progress, bool on_water) {
    Frame *frame = &world->frame;
    if (land_has_ended(&world->land, holm_xz(at))) return;
    if (frame->splash_count < MAX_SPLASHES) frame->splashes[frame->splash_count++] = (Sprite){at, progress, {on_water}};
}
