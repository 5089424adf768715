// Paints the sprigs of leaves that foliage cards show, and the matcap's sphere.
#include "draw/paintings.h"

// A leaf is the overlap of two circles. Distances are in halves of a cell.
static void paint_leaf(Rgba *cell, vec2s middle, float angle, float length, float width, float tone) {
    float radius = (length * length + width * width) / (2 * width), cosine = holm_cos(angle), sine = holm_sin(angle);
    for (int y = 0; y < SPRIG_CELL; y++) {
        for (int x = 0; x < SPRIG_CELL; x++) {
            float u = ((float)x + 0.5f) * 2 / SPRIG_CELL - 1 - middle.x,
                  v = ((float)y + 0.5f) * 2 / SPRIG_CELL - 1 - middle.y;
            float along = u * cosine + v * sine, across = fabsf(v * cosine - u * sine) + radius - width;
            float inside = radius - sqrtf(along * along + across * across);
            uint8_t *pixel = cell[y * SPRIGS_WIDTH + x], cover = holm_byte(0.5f + inside * 5);
            if (inside > 0 || cover > pixel[0]) pixel[1] = holm_byte(tone);
            if (cover > pixel[0]) pixel[0] = cover;
        }
    }
}

bool paint_sprigs(Rgba *pixels) {
    HolmRandom random = {7};
    for (int sprig = 0; sprig < HOLM_SPRIG_COUNT; sprig++) {
        for (int leaf = 0; leaf < 14; leaf++) {
            float angle = (float)leaf * 2.4f, out = 0.62f * sqrtf(1 - (float)leaf / 14);
            float twist = holm_random(&random, -0.5f, 0.5f);
            paint_leaf(pixels + sprig * SPRIG_CELL, holm_v2(out * holm_cos(angle), out * holm_sin(angle)),
                       angle + twist, 0.32f, 0.17f, holm_random(&random, 0, 1));
        }
    }
    for (int y = 0; y < SPRIG_CELL; y++)
        for (int x = 0; x < SPRIG_CELL; x++)
            pixels[(y + SPRIG_CELL) * SPRIGS_WIDTH + 3 * SPRIG_CELL + x][1] = holm_byte((float)y / SPRIG_CELL);
    return true;
}
