// Draws the sea, over the land that shows through it.
#include "draw/painter.h"

void draw_sea(HolmPainter *painter, const HolmWorld *world) {
    if (!world->frame.water_count) return;
    world_profile(world, "draw", "sea");
    int cells = world->frame.view.tier->ground_cells;
    const HolmSea *sea = &world->frame.sea;
    const HolmTide *tide = &world->land.tide;
    vec4s params[] = {
        with(sea->shallow, sea->clarity),
        with(sea->middle, sea->middle_depth),
        with(sea->deep, sea->deep_depth),
        with(sea->foam, sea->foam_width),
        four(sea->net, sea->crests, sea->sparkle, sea->mirror),
        four(tide->level, tide->range > 0 ? (tide->level - tide->mean) / tide->range : -1, sea->phase, sea->softness),
        four(sea->drift.x, sea->drift.y, sea->breakers, sea->lap),
        four(sea->wobble, (float)cells, 0, 0)};
    program_use(painter, PROGRAM_SEA, params, HOLM_COUNT(params));
    const Frame *frame = &world->frame;
    int pattern = painter->patterns.ground[cells], floats = frame->water_count - SEA_SECTORS;
    draw_sprites(painter, frame->waters, SEA_SECTORS, pattern, 2 * cells * cells);
    // Patches overlap, and are mostly clear.
    glDepthMask(GL_FALSE);
    if (floats) draw_sprites(painter, frame->waters + SEA_SECTORS, floats, pattern, 2 * cells * cells);
    glDepthMask(GL_TRUE);
}
