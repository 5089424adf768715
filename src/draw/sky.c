// Draws what lies behind the land, where the land left room.
#include "draw/painter.h"

enum { STARS = 4000 };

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
    vec4s bodies[] = {with(sky->sun, sky->sun_size), with(sky->sun_color, 1 - sky->veil),
                      with(sky->moon, sky->moon_size), with(sky->moon_color, 0),
                      four(sky->stars, sky->star_turn, (float)quads, 0)};
    program_use(painter, PROGRAM_STARS, bodies, HOLM_COUNT(bodies));
    draw_quads(painter, 2 * quads);

    if (!frame->cloud_count) return;
    vec4s tones[] = {with(sky->cloud_light, 0), with(sky->cloud_shade, 0)};
    program_use(painter, PROGRAM_CLOUD, tones, HOLM_COUNT(tones));
    draw_sprites(painter, frame->clouds, frame->cloud_count, painter->patterns.quads, 2);
}
