// What is laid over the picture: the veil of godrays, vignette and grain; and sheets that a host has lettered, on the
// screen or on the board at a visitor's wrist.
#include "draw/painter.h"

#include <cglm/struct.h>
#include <string.h>

// By the light of a lamp, paper as white as by day would dazzle.
static const vec3s lamplit_paper = {{0.9f, 0.82f, 0.7f}};

static void draw_quad(HolmPainter *painter, const vec4s *params, int count) {
    program_use(painter, PROGRAM_OVERLAY, params, count);
    glEnable(GL_BLEND);
    glBindVertexArray(painter->layouts[LAYOUT_SPRITES]);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
}

// Draws the bound picture from a corner along two edges, all in clip space.
static void draw_sheet(HolmPainter *painter, vec4s corner, vec4s across, vec4s down, vec4s tint, bool is_bgra) {
    vec4s params[] = {corner, across, down, tint, four(is_bgra, 0, 0, 0)};
    draw_quad(painter, params, HOLM_COUNT(params));
}

void draw_veil(HolmPainter *painter, const HolmWorld *world) {
    const double ray_period = 900, grain_rate = 12;
    const HolmLight *light = &world->frame.light;
    const HolmSky *sky = &world->frame.sky;
    if (light->godrays + light->vignette + light->grain <= 0) return;
    world_profile(world, "draw", "veil");
    uint32_t reel = (uint32_t)holm_wrap(world->clock.time * grain_rate, 1024);
    vec4s params[] = {four(-1, 1, 0, 1),
                      four(2, 0, 0, 0),
                      four(0, -2, 0, 0),
                      with(sky->glow, light->godrays * light->direct),
                      four(0, 1, light->vignette, light->grain),
                      four(world->hands.size.x, world->hands.size.y, (float)(holm_hash(reel, 0) & 1023), (float)reel),
                      with(light->direction, holm_phase(world, ray_period) / HOLM_TAU),
                      with(glms_vec3_scale(glms_vec3_mul(light->shade, light->shade), 0.35f), 0)};
    glDisable(GL_DEPTH_TEST);
    draw_quad(painter, params, HOLM_COUNT(params));
    glEnable(GL_DEPTH_TEST);
    count_draw(painter, 2);
}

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
    glViewport(0, 0, target->width, target->height);
    glDisable(GL_DEPTH_TEST);
    draw_sheet(painter, four((float)overlay->x * x - 1, (float)overlay->y * y + 1, 0, 1),
               four((float)overlay->width * x, 0, 0, 0), four(0, (float)overlay->height * y, 0, 0),
               glms_vec4_broadcast(overlay->opacity), true);
    glEnable(GL_DEPTH_TEST);
}

void holm_draw_wrist(HolmPainter *painter, const HolmWorld *world, const HolmEye eyes[2], unsigned texture) {
    const HolmWrist *wrist = holm_wrist(world);
    if (!wrist->open) return;
    vec3s corner = holm_wrist_point(world, 0, 0);
    vec3s across = glms_vec3_sub(holm_wrist_point(world, (float)wrist->width, 0), corner);
    vec3s down = glms_vec3_sub(holm_wrist_point(world, 0, (float)wrist->height), corner);
    vec4s tint = with(glms_vec3_lerp(holm_v3(1, 1, 1), lamplit_paper, world->clock.moods[HOLM_NIGHT]), 1);
    glActiveTexture(GL_TEXTURE0 + TEXTURE_PAINT);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (const HolmEye *eye = eyes; eye < eyes + 2; eye++) {
        mat4s to_view, to_clip;
        memcpy(to_view.raw, eye->view.view, sizeof to_view.raw);
        memcpy(to_clip.raw, eye->view.projection, sizeof to_clip.raw);
        to_clip = glms_mat4_mul(to_clip, to_view);
        glViewport(eye->x, eye->y, eye->width, eye->height);
        draw_sheet(painter, glms_mat4_mulv(to_clip, with(corner, 1)), glms_mat4_mulv(to_clip, with(across, 0)),
                   glms_mat4_mulv(to_clip, with(down, 0)), tint, false);
        count_draw(painter, 2);
    }
}
