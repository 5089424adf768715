// The one draw of a frame's sheets.
#include "draw/painter.h"

void sheets_describe(const HolmPainter *painter) {
    static const struct {
        int size;
        GLenum type;
        size_t offset;
    } attributes[] = {
        {3, GL_FLOAT, offsetof(SheetCorner, at)},          {2, GL_FLOAT, offsetof(SheetCorner, uv)},
        {4, GL_BYTE, offsetof(SheetCorner, normal)},       {4, GL_UNSIGNED_BYTE, offsetof(SheetCorner, paper)},
        {4, GL_UNSIGNED_BYTE, offsetof(SheetCorner, ink)}, {4, GL_SHORT, offsetof(SheetCorner, picture)},
    };
    glBindVertexArray(painter->layouts[LAYOUT_SHEETS]);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_SHEETS]);
    // The first is a pick in the layouts that the stars are drawn with. WebGL refuses one that has no buffer.
    glDisableVertexAttribArray(0);
    for (GLuint i = 0; i < HOLM_COUNT(attributes); i++) {
        GLenum type = attributes[i].type;
        glEnableVertexAttribArray(i + 1);
        glVertexAttribPointer(i + 1, attributes[i].size, type, type == GL_BYTE || type == GL_UNSIGNED_BYTE,
                              sizeof(SheetCorner), gl_offset(attributes[i].offset));
    }
    glBindVertexArray(0);
}

static void point_at_pixels(SheetCorner *corner, Album *album, const HolmWorld *world) {
    const HolmPictureInfo *info = world_picture(world, corner->picture);
    const Slot *slot = album_find(album, corner->picture);
    if (slot) {
        corner->picture = (int16_t)slot->layer;
        corner->region[0] = (int16_t)slot->width;
        corner->region[1] = (int16_t)(slot->is_clip ? -slot->height : slot->height);
        corner->region[2] = (int16_t)slot->top;
    } else if (info && !picture_is_lettering(info)) {
        for (int i = 0; i < 3; i++) corner->ink[i] = (uint8_t)(info->hex >> (16 - 8 * i));
    } else {
        corner->ink[3] = 0;
    }
}

void upload_sheets(HolmPainter *painter, HolmWorld *world) {
    Sheets *sheets = &world->frame.sheets;
    album_follow(&painter->album, world);
    album_bind(&painter->album);
    if (!sheets->corner_count) return;
    for (int i = 0; i < sheets->corner_count; i++) point_at_pixels(&sheets->corners[i], &painter->album, world);
    size_t bytes = (size_t)sheets->corner_count * sizeof(SheetCorner);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_SHEETS]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, sheets->corners, GL_STREAM_DRAW);
    painter->counts.uploaded += bytes;
}

void draw_sheets(HolmPainter *painter, const HolmWorld *world) {
    int count = world->frame.sheets.corner_count;
    if (!count) return;
    world_profile(world, "draw", "sheets");
    const vec4s params[5] = {{{world->frame.light.modelling}}};
    program_use(painter, PROGRAM_STARS, params, HOLM_COUNT(params));
    glEnable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glBindVertexArray(painter->layouts[LAYOUT_SHEETS]);
    // Starting past the first doubled corner keeps the faces anticlockwise.
    glDrawArrays(GL_TRIANGLE_STRIP, 1, count - 1);
    glDisable(GL_CULL_FACE);
    count_draw(painter, count - 3);
}
