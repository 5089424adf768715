// Pictures that a host lays over the world.
#include "draw/painter.h"

void holm_draw_overlay(HolmPainter *painter, const HolmOverlay *overlay, const HolmTarget *target) {
    texture_bind(painter, TEXTURE_OVERLAY);
    if (!painter->has_overlay || painter->overlay_revision != overlay->revision) {
        texture_set_up(painter, TEXTURE_OVERLAY, GL_NEAREST, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, overlay->width, overlay->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     overlay->pixels);
        painter->has_overlay = true;
        painter->overlay_revision = overlay->revision;
    }
    float x = 2 / (float)target->width, y = -2 / (float)target->height;
    vec4s params[] = {four((float)overlay->x * x - 1, (float)overlay->y * y + 1, (float)overlay->width * x,
                           (float)overlay->height * y),
                      four(overlay->opacity, 0, 0, 0)};
    program_use(painter, PROGRAM_OVERLAY, params, HOLM_COUNT(params));
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBindVertexArray(painter->layouts[LAYOUT_SPRITES]);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}
