// What is drawn from a list of sprites: strokes, rain, glows and lamps' pools, and for other files clouds and the sea.
#include "draw/painter.h"

static void draw_instances(HolmPainter *painter, LayoutId layout, const Sprite *sprites, int count, int pattern,
                           int triangles) {
    size_t bytes = (size_t)count * sizeof *sprites;
    int instances = count - (layout == LAYOUT_STROKES);
    glBindVertexArray(painter->layouts[layout]);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_SPRITES]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, sprites, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, triangles * 3, GL_UNSIGNED_SHORT, gl_offset((size_t)pattern * 2), instances);
    painter->counts.uploaded += bytes;
    count_draw(painter, triangles * instances);
}

void draw_sprites(HolmPainter *painter, const Sprite *sprites, int count, int pattern, int triangles) {
    draw_instances(painter, LAYOUT_SPRITES, sprites, count, pattern, triangles);
}

static void draw_rain(HolmPainter *painter, const Frame *frame) {
    enum { DROPS = 1, SPLASHES = 2, SPLASH_QUADS = 5 }; // As in stroke.glsl.
    const HolmRain *rain = &frame->rain;
    int drops = (int)(MOST_QUADS * rain->amount * frame->view.tier->detail);
    vec4s params[] = {four(DROPS, rain->fallen, rain->length, rain->opacity), four(rain->slant.x, rain->slant.y, 0, 0)};
    if (drops) {
        program_use(painter, PROGRAM_STROKE, params, HOLM_COUNT(params));
        draw_sprites(painter, &(Sprite){0}, 1, painter->patterns.quads, 2 * drops);
    }
    if (!frame->splash_count) return;
    params[0].x = SPLASHES;
    program_use(painter, PROGRAM_STROKE, params, 1);
    draw_sprites(painter, frame->splashes, frame->splash_count, painter->patterns.quads, 2 * SPLASH_QUADS);
}

void draw_strokes(HolmPainter *painter, const Frame *frame) {
    draw_rain(painter, frame);
    if (!frame->stroke_count) return;
    program_use(painter, PROGRAM_STROKE, &(vec4s){0}, 1);
    draw_instances(painter, LAYOUT_STROKES, frame->strokes, frame->stroke_count, painter->patterns.quads, 2);
}

void draw_glows(HolmPainter *painter, const Frame *frame) {
    if (!frame->glow_count) return;
    program_use(painter, PROGRAM_GLOW, &(vec4s){0}, 1);
    draw_sprites(painter, frame->glows, frame->glow_count, painter->patterns.quads, 2);
}

void draw_pools(HolmPainter *painter, const Frame *frame) {
    if (!frame->pool_count) return;
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_POOLS]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, painter->textures[TEXTURE_POOLS], 0);
    texture_unbind(TEXTURE_POOLS);
    glViewport(0, 0, POOL_MAP_SIZE, POOL_MAP_SIZE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    program_use(painter, PROGRAM_GLOW, &(vec4s){{1}}, 1);
    draw_sprites(painter, frame->pools, frame->pool_count, painter->patterns.quads, 2);
    glDisable(GL_BLEND);
    texture_bind(painter, TEXTURE_POOLS);
}
