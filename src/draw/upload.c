// Copies a world into GL: what has grown when it changes, and a few kilobytes of choices each frame.
#include "draw/painter.h"
#include "draw/paintings.h"

#include <stdlib.h>

enum { PER_ROW = 256 }; // Instances or bones in a row of their textures.

void texture_bind(const HolmPainter *painter, TextureId id) {
    glActiveTexture(GL_TEXTURE0 + (id < UNIT_COUNT ? id : TEXTURE_PAINT));
    glBindTexture(GL_TEXTURE_2D, painter->textures[id]);
}

void texture_unbind(TextureId id) {
    glActiveTexture(GL_TEXTURE0 + id);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void texture_set_up(const HolmPainter *painter, TextureId id, GLenum minify, GLenum wrap) {
    texture_bind(painter, id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)minify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)wrap);
}

static void upload_picture(const HolmPainter *painter, TextureId id, int width, int height, const void *pixels,
                           GLenum minify) {
    texture_set_up(painter, id, minify, id == TEXTURE_GRAIN ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (minify != GL_LINEAR) glGenerateMipmap(GL_TEXTURE_2D);
}

static void describe_vertices(void) {
    static const struct {
        int size;
        GLenum type;
        size_t offset;
    } attributes[] = {
        {3, GL_FLOAT, offsetof(HolmVertex, position)},
        {3, GL_BYTE, offsetof(HolmVertex, normal)},
        {4, GL_UNSIGNED_BYTE, offsetof(HolmVertex, color)},
        {4, GL_UNSIGNED_BYTE, offsetof(HolmVertex, fleck)},
        {4, GL_UNSIGNED_BYTE, offsetof(HolmVertex, traits)},
        {2, GL_UNSIGNED_SHORT, offsetof(HolmVertex, bones)},
        {2, GL_FLOAT, offsetof(HolmVertex, uv)},
        {4, GL_BYTE, offsetof(HolmVertex, welded)},
    };
    for (GLuint i = 0; i < HOLM_COUNT(attributes); i++) {
        const void *offset = gl_offset(attributes[i].offset);
        glEnableVertexAttribArray(i + 1);
        if (attributes[i].type == GL_UNSIGNED_SHORT)
            glVertexAttribIPointer(i + 1, attributes[i].size, attributes[i].type, sizeof(HolmVertex), offset);
        else
            glVertexAttribPointer(i + 1, attributes[i].size, attributes[i].type, attributes[i].type != GL_FLOAT,
                                  sizeof(HolmVertex), offset);
    }
}

void upload_layouts(const HolmPainter *painter) {
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_SPRITES]);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Sprite), NULL, GL_STREAM_DRAW);
    for (LayoutId id = 0; id < LAYOUT_COUNT; id++) {
        glBindVertexArray(painter->layouts[id]);
        // A stroke reads its own sprite and the next.
        GLuint per_instance = id == LAYOUT_STROKES ? 4 : id == LAYOUT_SPRITES ? 2 : 1;
        for (GLuint i = 0; i < per_instance; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribDivisor(i, 1);
            if (per_instance > 1)
                glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Sprite), gl_offset(i * sizeof(vec4)));
        }
        if (id <= LAYOUT_STROKES) glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->buffers[BUFFER_PATTERNS]);
        if (id != LAYOUT_PROPS && id != LAYOUT_SHAPES) continue;
        BufferId vertices = id == LAYOUT_PROPS ? BUFFER_PROP_VERTICES : BUFFER_SHAPE_VERTICES;
        glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[vertices]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->buffers[vertices + 1]);
        describe_vertices();
    }
    glBindVertexArray(0);
}

bool upload_paintings(const HolmPainter *painter) {
    static const struct {
        TextureId id;
        int width, height;
        bool (*paint)(Rgba *);
        GLenum minify;
    } paintings[] = {
        {TEXTURE_SPRIGS, SPRIGS_WIDTH, SPRIGS_HEIGHT, paint_sprigs, GL_LINEAR_MIPMAP_NEAREST},
        {TEXTURE_CLOUDS, CLOUDS_WIDTH, CLOUDS_HEIGHT, paint_clouds, GL_LINEAR},
    };
    upload_picture(painter, TEXTURE_POOLS, POOL_MAP_SIZE, POOL_MAP_SIZE, NULL, GL_LINEAR);
    upload_picture(painter, TEXTURE_MIRROR, 1, 1, NULL, GL_LINEAR);
    texture_set_up(painter, TEXTURE_TREADS, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, TREAD_MAP_SIZE, TREAD_MAP_SIZE, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    bool painted = true;
    for (int i = 0; i < HOLM_COUNT(paintings) && painted; i++) {
        Rgba *pixels = calloc((size_t)paintings[i].width * (size_t)paintings[i].height, sizeof *pixels);
        painted = pixels && paintings[i].paint(pixels);
        if (painted)
            upload_picture(painter, paintings[i].id, paintings[i].width, paintings[i].height, pixels,
                           paintings[i].minify);
        free(pixels);
    }
    return painted;
}

static void upload_mesh(const HolmPainter *painter, LayoutId layout, BufferId vertices, const HolmMesh *mesh) {
    glBindVertexArray(painter->layouts[layout]);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[vertices]);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(HolmVertex), mesh->vertices.items,
                 GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.count * (GLsizeiptr)sizeof(uint32_t), mesh->indices.items,
                 GL_STATIC_DRAW);
}

// A table is a float texture of `count` records of `texels` each.
static void make_table(const HolmPainter *painter, TextureId id, int count, int texels) {
    texture_set_up(painter, id, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, PER_ROW * texels, count / PER_ROW + 1, 0, GL_RGBA, GL_FLOAT, NULL);
}

// Returns the bytes sent.
static size_t fill_table(const HolmPainter *painter, TextureId id, int first, int end, int texels,
                         const void *records) {
    texture_bind(painter, id);
    for (int from = first, count = 0; from < end; from += count) {
        // Whole rows at once where it can.
        int column = from % PER_ROW, rows = column ? 0 : (end - from) / PER_ROW;
        int width = rows ? PER_ROW : end - from < PER_ROW - column ? end - from : PER_ROW - column;
        glTexSubImage2D(GL_TEXTURE_2D, 0, column * texels, from / PER_ROW, width * texels, rows ? rows : 1, GL_RGBA,
                        GL_FLOAT, (const float *)records + (size_t)from * (size_t)texels * 4);
        count = rows ? rows * PER_ROW : width;
    }
    return (size_t)(end - first) * (size_t)texels * sizeof(vec4);
}

static void upload_likenesses(const HolmPainter *painter, const Scenery *scenery) {
    enum { COLUMNS = 8 }; // As in impostor.glsl.
    int count = scenery->likenesses.count, rows = (count + COLUMNS - 1) / COLUMNS;
    texture_set_up(painter, TEXTURE_LIKENESSES, GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, count ? (count < COLUMNS ? count : COLUMNS) * LIKENESS_SIZE : 1,
                 count ? rows * LIKENESS_SIZE : 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int i = 0; i < count; i++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, i % COLUMNS * LIKENESS_SIZE, i / COLUMNS * LIKENESS_SIZE, LIKENESS_SIZE,
                        LIKENESS_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, scenery->likenesses.items[i].texels);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void upload_growth(HolmPainter *painter, const HolmWorld *world) {
    if (painter->revision == world->growth.revision) return;
    const Land *land = &world->land;
    const Scenery *scenery = &world->scenery;
    int size = land->grid.size;
    if (!painter->revision)
        upload_picture(painter, TEXTURE_GRAIN, GRAIN_SIZE, GRAIN_SIZE, world->grain, GL_LINEAR_MIPMAP_NEAREST);
    if (painter->land_revision != world->growth.land_revision) {
        texture_set_up(painter, TEXTURE_FIELD, GL_LINEAR, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, size, size, 0, GL_RGBA, GL_FLOAT, land->grid.cells);
    }
    texture_set_up(painter, TEXTURE_WATER, GL_LINEAR, GL_CLAMP_TO_EDGE);
    int wet_size = land->waters ? size : 1;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, wet_size, wet_size, 0, GL_RGBA, GL_FLOAT, land->waters);

    upload_picture(painter, TEXTURE_PAINT, size, size, land->paint, GL_LINEAR);
    for (int i = 0; i < land->swards.count; i++)
        upload_picture(painter, (TextureId)(TEXTURE_SWARDS + i), size, size, land->swards.items[i].paint, GL_LINEAR);
    upload_mesh(painter, LAYOUT_PROPS, BUFFER_PROP_VERTICES, &scenery->props);
    upload_mesh(painter, LAYOUT_SHAPES, BUFFER_SHAPE_VERTICES, &scenery->shapes);
    upload_likenesses(painter, scenery);
    make_table(painter, TEXTURE_BONES, scenery->bones.count, 3);
    make_table(painter, TEXTURE_INSTANCES, scenery->instances.count, 4);
    fill_table(painter, TEXTURE_INSTANCES, 0, scenery->instances.count, 4, scenery->instances.items);
    painter->revision = world->growth.revision;
    painter->land_revision = world->growth.land_revision;
}

void upload_frame(HolmPainter *painter, const HolmWorld *world) {
    const Frame *frame = &world->frame;
    const Scenery *scenery = &world->scenery;
    painter->counts.uploaded += fill_table(painter, TEXTURE_BONES, 0, scenery->bones.count, 3, scenery->bones.items);
    painter->counts.uploaded +=
        fill_table(painter, TEXTURE_INSTANCES, scenery->first_moved, scenery->end_moved, 4, scenery->instances.items);
    if (frame->treads.is_used) {
        texture_bind(painter, TEXTURE_TREADS);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TREAD_MAP_SIZE, TREAD_MAP_SIZE, GL_RGB, GL_UNSIGNED_BYTE,
                        frame->treads.texels);
        painter->counts.uploaded += sizeof frame->treads.texels;
    }
    size_t picks = (size_t)frame->picks.count * sizeof(uint32_t);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_PICKS]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)picks, frame->picks.items, GL_STREAM_DRAW);
    painter->counts.uploaded += picks;
}
