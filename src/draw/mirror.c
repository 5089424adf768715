// The second pass, which draws what a pond reflects. It reads the first's shadows, and leaves out grass, ink and
// strokes. Both eyes' reflections are drawn before either picture, each into half of one texture.
#include "draw/painter.h"

enum { SMALLEST = 256, LARGEST = 2048 };

typedef struct Pane {
    int y, width, height;
} Pane;

static Pane pane_of(const HolmPainter *painter, const Frame *frame, int eye, int width, int height) {
    const vec4s crop = frame->mirror.crops[eye];
    const float scale = frame->view.tier->mirror_scale, size = (float)painter->mirror_size;
    return (Pane){eye * painter->mirror_size / 2, (int)holm_clamp((float)width * crop.z * scale, 2, size),
                  (int)holm_clamp((float)height * crop.w * scale, 2, size / (float)frame->view.eye_count)};
}

void draw_mirror(HolmPainter *painter, const HolmWorld *world, int width, int height) {
    const Frame *frame = &world->frame;
    if (frame->mirror.pond < 0) return;
    world_profile(world, "draw", "reflection");
    int size = SMALLEST;
    while (size < LARGEST &&
           (float)size * 1.1f < (float)(width > height ? width : height) * frame->view.tier->mirror_scale)
        size *= 2;
    surface_begin_mirror(painter, size);
    for (int eye = 0; eye < frame->view.eye_count; eye++) {
        Pane pane = pane_of(painter, frame, eye, width, height);
        glViewport(0, pane.y, pane.width, pane.height);
        upload_scene(painter, world, &frame->mirror.view, &frame->mirror.eyes[eye], pane.height);
        draw_mirrored_land(painter, world);
        glDisable(GL_CULL_FACE);
        glDepthMask(GL_FALSE);
        draw_sky(painter, frame);
        draw_glows(painter, frame);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
    texture_bind(painter, TEXTURE_MIRROR);
}

void aim_at_mirror(HolmPainter *painter, const Frame *frame, int eye, int width, int height) {
    if (frame->mirror.pond < 0) return;
    const Pane pane = pane_of(painter, frame, eye, width, height);
    const vec4s crop = frame->mirror.crops[eye];
    const float texel = 1 / (float)painter->mirror_size, bottom = (float)pane.y * texel;
    const vec2s half = holm_v2((float)pane.width * texel / 2, (float)pane.height * texel / 2);
    painter->mirror_place =
        four(half.x / crop.z, half.y / crop.w, half.x * (1 - crop.x / crop.z), bottom + half.y * (1 - crop.y / crop.w));
    painter->mirror_bounds = four(texel, bottom + texel, 2 * half.x - texel, bottom + 2 * half.y - texel);
}
