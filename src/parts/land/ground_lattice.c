// Noise and distances are dear and the land is smooth, so they are taken on a coarse lattice and blended onto the
// cells.
#include "parts/land/ground.h"

Lattice ground_lattice(HolmWorld *world, float reach, float step) {
    int half = (int)(reach / step) + 3, side = 2 * half + 1;
    return (Lattice){holm_scratch(world, (size_t)side * (size_t)side, sizeof(float)), half, side, step};
}

// The four lattice points round a coordinate, weighted as a cubic B-spline.
typedef struct Span {
    int first;
    float weights[4];
} Span;

static Span span_at(float position) {
    float t = position - floorf(position), s = 1 - t;
    return (Span){
        (int)position - 1,
        {s * s * s / 6, (4 - 6 * t * t + 3 * t * t * t) / 6, (4 - 6 * s * s + 3 * s * s * s) / 6, t * t * t / 6}};
}

static float blend(const Span *span, const float *values, int stride) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += span->weights[i] * values[(span->first + i) * stride];
    return sum;
}

float *ground_blend_lattice(HolmWorld *world, const Lattice *lattice) {
    const HolmLand *land = holm_land(world);
    float *cells = holm_scratch(world, (size_t)land->size * (size_t)land->size, sizeof(float));
    float *line = holm_scratch(world, (size_t)lattice->side, sizeof(float));
    Span *spans = holm_scratch(world, (size_t)land->size, sizeof(Span));
    if (!cells || !line || !spans) return NULL;
    for (int i = 0; i < land->size; i++)
        spans[i] =
            span_at(holm_clamp(land->axis[i] / lattice->step + (float)lattice->half, 1, (float)lattice->side - 3));
    for (int row = 0; row < land->size; row++) {
        for (int column = 0; column < lattice->side; column++)
            line[column] = blend(&spans[row], lattice->values + column, lattice->side);
        for (int column = 0; column < land->size; column++)
            cells[row * land->size + column] = blend(&spans[column], line, 1);
    }
    return cells;
}
