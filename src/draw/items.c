// Draws a frame's items, pass by pass.
#include "draw/materials.h"

static void draw_item(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    const Handling *handling = &handlings[item->material];
    Indices indices = handling->prepare(painter, world, item, pass);
    item->two_sided || handling->two_sided ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
    bool cut_out = handling->is_cut_out && pass != PASS_SHADOW && tier_of(&world->frame, item)->samples;
    if (cut_out) glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    if (handling->blends) glEnable(GL_BLEND);

    bool narrow = indices.layout == LAYOUT_PATTERNS;
    glBindVertexArray(painter->layouts[indices.layout]);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, gl_offset((size_t)item->first_pick * sizeof(uint32_t)));
    glDrawElementsInstanced(GL_TRIANGLES, indices.count, narrow ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                            gl_offset((size_t)indices.first * (narrow ? 2 : 4)), item->picks);
    count_draw(painter, indices.count / 3 * item->picks);
    if (item->dissolves) glDepthRangef(0, 1);
    if (cut_out) glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    if (handling->blends) glDisable(GL_BLEND);
}

static bool is_in_pass(const Item *item, Pass pass) {
    if (!item->picks || !item->count || item->casts != (pass == PASS_SHADOW) || item->mirrored != (pass == PASS_MIRROR))
        return false;
    if (pass >= PASS_LATE && !item->dissolves) return false;
    // An open sheet has no inside for a hull to turn out.
    return (pass != PASS_INK && pass != PASS_LATE_INK) || (handlings[item->material].is_inked && !item->two_sided);
}

static void draw_materials(HolmPainter *painter, const HolmWorld *world, Pass pass) {
    const Frame *frame = &world->frame;
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_PICKS]);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (pass == PASS_PICTURE) world_profile(world, "draw", handlings[material].name);
        for (const Item *item = frame->items.items; item < frame->items.items + frame->items.count; item++)
            if (item->material == material && is_in_pass(item, pass)) draw_item(painter, world, item, pass);
    }
}

// The shadow map sees the world mirrored, so the same culling leaves the faces turned from the light. Those lie well
// behind any lit surface, which therefore cannot speckle itself.
void draw_casters(HolmPainter *painter, const HolmWorld *world) {
    draw_materials(painter, world, PASS_SHADOW);
}

void draw_mirrored_land(HolmPainter *painter, const HolmWorld *world) {
    glFrontFace(GL_CW);
    draw_materials(painter, world, PASS_MIRROR);
    glFrontFace(GL_CCW);
}

void draw_land(HolmPainter *painter, const HolmWorld *world) {
    draw_materials(painter, world, PASS_PICTURE);
    if (world->frame.light.ink <= 0) return;
    world_profile(world, "draw", "ink");
    glCullFace(GL_FRONT);
    draw_materials(painter, world, PASS_INK);
    glCullFace(GL_BACK);
}

// A `discard` would cost all wood and ground their early depth test, in every world. So what may be dithered away is
// left out of draw_land, and blended in here with an alpha of 0 or 1.
void draw_dissolving(HolmPainter *painter, const HolmWorld *world) {
    if (world->frame.window.size.y <= 0 && !world->land.grid.frays) return;
    glDepthMask(GL_TRUE);
    draw_materials(painter, world, PASS_LATE);
    glCullFace(GL_FRONT);
    if (world->frame.light.ink > 0) draw_materials(painter, world, PASS_LATE_INK);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
}
