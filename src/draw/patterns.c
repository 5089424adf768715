// The index patterns of things that have no vertex buffer: quads, blades and tiles of ground.
#include "draw/painter.h"

#include <stdlib.h>

typedef struct Writer {
    uint16_t *indices; // NULL while only counting.
    int count;
} Writer;

static void add_triangle(Writer *writer, int a, int b, int c) {
    if (writer->indices) {
        uint16_t *next = writer->indices + writer->count;
        next[0] = (uint16_t)a;
        next[1] = (uint16_t)b;
        next[2] = (uint16_t)c;
    }
    writer->count += 3;
}

// Separate strips of `vertices` each.
static int add_strips(Writer *writer, int strips, int vertices) {
    int first = writer->count;
    for (int start = 0; start < strips * vertices; start += vertices)
        for (int i = start; i + 2 < start + vertices; i++) add_triangle(writer, i, i + 1, i + 2);
    return first;
}

// A vertex's number is its column plus 32 times its row.
static int add_grid(Writer *writer, int cells) {
    int first = writer->count;
    for (int i = 0; i < cells * cells; i++) {
        int corner = i % cells + 32 * (i / cells);
        add_triangle(writer, corner, corner + 32, corner + 33);
        add_triangle(writer, corner, corner + 33, corner + 1);
    }
    return first;
}

static void add_patterns(Writer *writer, Patterns *patterns) {
    patterns->quads = add_strips(writer, MOST_QUADS, 4);
    for (int segments = 1; segments <= 4; segments *= 2)
        patterns->blades[segments] = add_strips(writer, MOST_BLADES, 2 * segments + 1);
    for (int tier = 0; tier < HOLM_COUNT(tiers); tier++)
        patterns->ground[tiers[tier].ground_cells] = add_grid(writer, tiers[tier].ground_cells);
}

bool patterns_upload(HolmPainter *painter) {
    Writer counter = {0};
    add_patterns(&counter, &painter->patterns);
    Writer writer = {.indices = malloc((size_t)counter.count * sizeof(uint16_t))};
    if (!writer.indices) return false;
    add_patterns(&writer, &painter->patterns);
    glBindVertexArray(painter->layouts[LAYOUT_PATTERNS]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, writer.count * (GLsizeiptr)sizeof(uint16_t), writer.indices, GL_STATIC_DRAW);
    glBindVertexArray(0);
    free(writer.indices);
    return true;
}
