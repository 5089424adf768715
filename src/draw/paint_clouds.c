// Paints the clouds: heaps of lobes, with smaller lobes budding from them. Each texel keeps the normal of the lobe in
// front and its distance inside the outline, so that the shader can light a cloud from any side and keep it crisp.
#include "draw/paintings.h"

#include <stdlib.h>

typedef struct Texel {
    float normal_x, normal_y, inside, front;
} Texel;

// In texels. `lean` is the normal of the mass that it buds from, which it shares so that light falls on masses.
typedef struct Lobe {
    vec3s at;
    float radius;
    vec2s lean;
    float own; // How far its own roundness counts beside that.
} Lobe;

typedef struct Sheet {
    Texel *texels;
    HolmRandom random;
    float flatten; // A lobe's height over its width.
    bool heaped;
} Sheet;

static const float base_line = CLOUD_HEIGHT * 0.1f, edge_range = 36, margin = 7;

static void paint_lobe(Sheet *sheet, Lobe lobe) {
    float reach = lobe.radius + margin;
    int top = (int)holm_min(lobe.at.y + reach * sheet->flatten, CLOUD_HEIGHT - 1);
    int right = (int)holm_min(lobe.at.x + reach, CLOUD_WIDTH - 1);
    for (int y = (int)holm_max(lobe.at.y - reach * sheet->flatten, 0); y <= top; y++) {
        for (int x = (int)holm_max(lobe.at.x - reach, 0); x <= right; x++) {
            float u = ((float)x - lobe.at.x) / lobe.radius, v = ((float)y - lobe.at.y) / (lobe.radius * sheet->flatten);
            float out = sqrtf(u * u + v * v), inside = (1 - out) * lobe.radius;
            Texel *texel = &sheet->texels[y * CLOUD_WIDTH + x];
            float front = inside > 0 ? lobe.at.z + lobe.radius * sqrtf(1 - out * out) * 0.6f : inside - 1000;
            texel->inside = holm_max(texel->inside, inside);
            if (front < texel->front) continue;
            texel->front = front;
            texel->normal_x = u * lobe.own + lobe.lean.x;
            texel->normal_y = v * lobe.own + lobe.lean.y;
        }
    }
}

static void grow_lobe(Sheet *sheet, Lobe lobe, int generations) {
    float room = holm_min(holm_min(lobe.at.x, CLOUD_WIDTH - lobe.at.x), (CLOUD_HEIGHT - lobe.at.y) / sheet->flatten);
    if (!sheet->heaped) room = holm_min(room, lobe.at.y / sheet->flatten);
    lobe.radius = holm_min(lobe.radius, room - margin);
    if (lobe.radius < 3) return;
    paint_lobe(sheet, lobe);
    int buds = generations == 2 ? 6 : generations == 1 ? 3 : 0;
    for (int i = 0; i < buds; i++) {
        float turn = ((float)i + holm_random(&sheet->random, 0, 1)) / (float)buds;
        float angle = sheet->heaped ? holm_mix(-0.35f, 3.5f, turn) : turn * HOLM_TAU;
        float size = holm_random(&sheet->random, 0.26f, 0.52f);
        float out = holm_random(&sheet->random, 0.62f, 0.9f);
        vec2s way = holm_v2(holm_cos(angle) * out, holm_sin(angle) * out);
        vec3s offset = holm_v3(way.x, way.y * sheet->flatten, 0.5f * sqrtf(1 - out * out));
        grow_lobe(sheet,
                  (Lobe){holm_along(lobe.at, offset, lobe.radius), lobe.radius * size,
                         glms_vec2_muladds(way, lobe.own * 0.75f, lobe.lean), lobe.own * 0.45f},
                  generations - 1);
    }
}

// A cloud's build: where its tower stands across the cell, how tall and broad it is, and a second, lesser tower.
static const struct {
    float peak, height, breadth, second_peak, second_height, flatten;
} builds[HOLM_CLOUD_SHAPES] = {
    {0.45f, 0.80f, 0.26f, 0.72f, 0.42f, 0.9f},  {0.32f, 0.56f, 0.2f, 0.64f, 0.66f, 0.85f},
    {0.58f, 0.84f, 0.17f, 0.33f, 0.36f, 0.95f}, {0.40f, 0.46f, 0.3f, 0.72f, 0.28f, 0.7f},
    {0.62f, 0.34f, 0.25f, 0.3f, 0.24f, 0.55f},  {0.36f, 0.64f, 0.22f, 0.6f, 0.3f, 0.8f},
    {0.45f, 0.9f, 0.3f, 0.7f, 0.6f, 1},         {0.35f, 0.8f, 0.2f, 0.68f, 0.75f, 1},
};

static float skyline(int shape, float across) {
    float first = holm_smooth(builds[shape].breadth * 1.5f, 0, fabsf(across - builds[shape].peak));
    float second = holm_smooth(0.26f, 0, fabsf(across - builds[shape].second_peak));
    float foot = 0.17f * holm_smooth(0.52f, 0.2f, fabsf(across - 0.5f));
    return CLOUD_HEIGHT * holm_max(holm_max(first * builds[shape].height, second * builds[shape].second_height), foot);
}

// Rows of lobes from the tall back to the low front, each under its share of the skyline.
static void heap_lobes(Sheet *sheet, int shape) {
    for (int row = 0; row < 3; row++) {
        for (float x = holm_random(&sheet->random, 22, 40); x < CLOUD_WIDTH - 20;) {
            float height = skyline(shape, x / CLOUD_WIDTH) * (1 - 0.29f * (float)row);
            height *= holm_random(&sheet->random, 0.8f, 1);
            float radius = holm_clamp(height * 0.42f / sheet->flatten, 7, 36);
            float side = (x / CLOUD_WIDTH - builds[shape].peak) * 0.5f;
            float y = sheet->heaped ? base_line + height - radius * sheet->flatten * 1.2f
                                    : CLOUD_HEIGHT / 2.0f + height * holm_random(&sheet->random, -0.3f, 0.3f);
            grow_lobe(sheet, (Lobe){holm_v3(x, y, (float)row * 26), radius, holm_v2(side, 0), 0.8f}, 2);
            if (sheet->heaped && height > radius * 2)
                paint_lobe(sheet, (Lobe){holm_v3(x, (y + base_line) / 2 - 8, -30), radius * 1.1f, holm_v2(side, -0.25f),
                                         0.2f});
            x += radius * holm_random(&sheet->random, 0.9f, 1.5f);
        }
    }
}

// From below, a cloud is one shaded belly within a lit rim.
static float underside(int shape, int x, int y) {
    float across = (float)x / CLOUD_WIDTH, half_height = skyline(shape, across) * 0.42f;
    float u = (across - 0.5f) * 2.3f, v = ((float)y - CLOUD_HEIGHT / 2.0f) / (half_height + 8);
    return holm_min(-0.34f + 0.62f * (u * u + v * v), 0.45f);
}

static void store(const Sheet *sheet, int shape, Rgba *cell) {
    for (int y = 1; y < CLOUD_HEIGHT - 1; y++) {
        for (int x = 1; x < CLOUD_WIDTH - 1; x++) {
            const Texel *texel = &sheet->texels[y * CLOUD_WIDTH + x];
            if (texel->inside <= -margin) continue;
            // Averaged a little, so that the line between two lobes has no steps when it is enlarged.
            vec2s normal = holm_v2(0, 0);
            for (int i = 0; i < 9; i++) {
                const Texel *near = texel + (i / 3 - 1) * CLOUD_WIDTH + i % 3 - 1;
                normal = glms_vec2_muladds(holm_v2(near->normal_x, near->normal_y), 1.0f / 9, normal);
            }
            if (!sheet->heaped) normal = glms_vec2_scale(normal, 0.5f);
            float above = (float)y - base_line - 2 * holm_sin((float)x * 0.05f + (float)shape);
            float inside = sheet->heaped ? holm_min(texel->inside, above * 1.5f) : texel->inside;
            float tone = sheet->heaped ? holm_mix(-0.3f, 0.02f, holm_smooth(-8, builds[shape].height * 95, above))
                                       : underside(shape, x, y);
            uint8_t *pixel = cell[y * CLOUDS_WIDTH + x];
            pixel[0] = holm_byte(0.5f + normal.x * 0.5f);
            pixel[1] = holm_byte(0.5f + normal.y * 0.5f);
            pixel[2] = holm_byte(0.5f + inside / edge_range);
            pixel[3] = holm_byte(0.5f + tone);
        }
    }
}

bool paint_clouds(Rgba *pixels) {
    Texel *texels = malloc(sizeof *texels * CLOUD_WIDTH * CLOUD_HEIGHT);
    if (!texels) return false;
    for (int shape = 0; shape < HOLM_CLOUD_SHAPES; shape++) {
        for (int i = 0; i < CLOUD_WIDTH * CLOUD_HEIGHT; i++) texels[i] = (Texel){.inside = -margin, .front = -INFINITY};
        Sheet sheet = {texels, {holm_hash(5, (uint32_t)shape)}, builds[shape].flatten, shape < HOLM_HEAPED_CLOUDS};
        heap_lobes(&sheet, shape);
        store(&sheet, shape, pixels + shape / 2 * CLOUD_HEIGHT * CLOUDS_WIDTH + shape % 2 * CLOUD_WIDTH);
    }
    free(texels);
    return true;
}
