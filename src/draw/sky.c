// Draws what lies behind the land, where the land left room, and then the glows in front of it.
#include "draw/painter.h"

enum { STARS = 4000 };

void draw_sprites(HolmPainter *painter, const Sprite *sprites, int count, int pattern, int triangles) {
    size_t bytes = (size_t)count * sizeof *sprites;
    glBindVertexArray(painter->layouts[LAYOUT_SPRITES]);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_SPRITES]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, sprites, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, triangles * 3, GL_UNSIGNED_SHORT, gl_offset((size_t)pattern * 2), count);
    painter->counts.uploaded += bytes;
    count_draw(painter, triangles * count);
}

static void draw_quads(HolmPainter *painter, int triangles) {
    glBindVertexArray(painter->layouts[LAYOUT_PATTERNS]);
    glDrawElements(GL_TRIANGLES, triangles * 3, GL_UNSIGNED_SHORT, gl_offset((size_t)painter->patterns.quads * 2));
    count_draw(painter, triangles);
}

void draw_sky(HolmPainter *painter, const Frame *frame) {
    const HolmSky *sky = &frame->sky;
    program_use(painter, PROGRAM_SKY, NULL, 0);
    draw_quads(painter, 1);

    glEnable(GL_BLEND);
    int quads = sky->stars > 0 ? STARS : 2;
    vec4s bodies[] = {with(sky->sun, sky->sun_size), with(sky->sun_color, 0), with(sky->moon, sky->moon_size),
                      with(sky->moon_color, 0), four(sky->stars, sky->star_turn, (float)quads, 0)};
    program_use(painter, PROGRAM_STARS, bodies, HOLM_COUNT(bodies));
    draw_quads(painter, 2 * quads);

    if (!frame->cloud_count) return;
    vec4s tones[] = {with(sky->cloud_light, 0), with(sky->cloud_shade, 0)};
    program_use(painter, PROGRAM_CLOUD, tones, HOLM_COUNT(tones));
    draw_sprites(painter, frame->clouds, frame->cloud_count, painter->patterns.quads, 2);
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
    // WebGL refuses to draw into a texture that a program could also be reading.
    glActiveTexture(GL_TEXTURE0 + TEXTURE_POOLS);
    glBindTexture(GL_TEXTURE_2D, 0);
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
