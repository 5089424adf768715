// Draws a frame's items: for each material, its parameters and the indices that it runs over.
#include "draw/painter.h"

typedef struct Indices {
    LayoutId layout;
    int first, count;
} Indices;

static void enable_if(GLenum capability, bool wanted) {
    wanted ? glEnable(capability) : glDisable(capability);
}

static Indices prepare_solid(HolmPainter *painter, const Frame *frame, const Item *item) {
    bool is_model = item->material != MATERIAL_PROPS;
    vec4s params = four(is_model, frame->light.modelling, 0, 0);
    program_use(painter, item->casts ? PROGRAM_SOLID_SHADOW : PROGRAM_SOLID, &params, 1);
    return (Indices){is_model ? LAYOUT_SHAPES : LAYOUT_PROPS, item->first, item->count};
}

static Indices prepare_foliage(HolmPainter *painter, const Frame *frame, const Item *item) {
    // With samples, a leaf's soft edge becomes coverage. Without them it is cut at the half.
    vec4s params = four(frame->tier->samples ? 0.1f : 0.5f, 0, 0, 0);
    program_use(painter, item->casts ? PROGRAM_FOLIAGE_SHADOW : PROGRAM_FOLIAGE, &params, !item->casts);
    return (Indices){LAYOUT_PATTERNS, painter->patterns.quads, item->count * 6};
}

static Indices prepare_grass(HolmPainter *painter, const Frame *frame, const Item *item) {
    const HolmGrass *grass = &frame->grasses[item->sward];
    const Tier *tier = frame->tier;
    // Fewer blades are wider, so that every tier covers the ground.
    vec4s params[] = {four(grass->height, grass->width / sqrtf(tier->grass_density), grass->curl, grass->variety),
                      with(grass->root, grass->density * tier->grass_density * GRASS_TILE * GRASS_TILE),
                      with(grass->tip, (float)item->segments),
                      with(grass->gust_color, tier->grass_near),
                      with(grass->hour_tint, tier->grass_far),
                      with(grass->backlight, 0),
                      with(grass->edge, 0)};
    program_use(painter, PROGRAM_GRASS, params, HOLM_COUNT(params));
    texture_bind(painter, (TextureId)(TEXTURE_SWARDS + item->sward));
    painter->counts.blades += item->count * item->picks;
    return (Indices){LAYOUT_PATTERNS, painter->patterns.blades[item->segments],
                     item->count * (2 * item->segments - 1) * 3};
}

static Indices prepare_ground(HolmPainter *painter, const Frame *frame, const Item *item) {
    const vec3s white = holm_v3(1, 1, 1);
    HolmGrass grass = {.root = white, .tip = white, .hour_tint = white, .gust_color = white};
    bool has_grass = false;
    for (int i = 0; i < MAX_SWARDS && !has_grass; i++) {
        has_grass = frame->has_grass[i];
        if (has_grass) grass = frame->grasses[i];
    }
    const HolmSoil *soil = &frame->soil;
    vec4s params[] = {with(soil->path_color, (float)item->count),
                      with(soil->path_fleck, soil->brush),
                      with(soil->pebble_color, soil->pebbles),
                      with(grass.root, frame->tier->grass_near),
                      with(grass.tip, frame->tier->grass_far),
                      with(grass.hour_tint, has_grass),
                      with(grass.gust_color, 0)};
    program_use(painter, PROGRAM_GROUND, params, HOLM_COUNT(params));
    texture_bind(painter, TEXTURE_PAINT);
    return (Indices){LAYOUT_PATTERNS, painter->patterns.ground[item->count], item->count * item->count * 6};
}

static const struct {
    const char *pass;
    Indices (*prepare)(HolmPainter *, const Frame *, const Item *);
    bool two_sided;
} materials[] = {
    [MATERIAL_PROPS] = {"solids", prepare_solid, false},     [MATERIAL_MODEL] = {"solids", prepare_solid, false},
    [MATERIAL_FOLIAGE] = {"foliage", prepare_foliage, true}, [MATERIAL_GRASS] = {"grass", prepare_grass, true},
    [MATERIAL_GROUND] = {"ground", prepare_ground, false},   [MATERIAL_BACKDROP] = {"backdrop", prepare_solid, false},
};

static void draw_item(HolmPainter *painter, const Frame *frame, const Item *item) {
    Indices indices = materials[item->material].prepare(painter, frame, item);
    enable_if(GL_CULL_FACE, !item->two_sided && !materials[item->material].two_sided);
    bool cut_out = item->material == MATERIAL_FOLIAGE && !item->casts && frame->tier->samples;
    if (cut_out) glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);

    bool narrow = indices.layout == LAYOUT_PATTERNS;
    glBindVertexArray(painter->layouts[indices.layout]);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, gl_offset((size_t)item->first_pick * sizeof(uint32_t)));
    glDrawElementsInstanced(GL_TRIANGLES, indices.count, narrow ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                            gl_offset((size_t)indices.first * (narrow ? 2 : 4)), item->picks);
    count_draw(painter, indices.count / 3 * item->picks);
    if (cut_out) glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

// The shadow map sees the world mirrored, so the same culling leaves the faces turned from the light. Those lie well
// behind any lit surface, which therefore cannot speckle itself.
void draw_items(HolmPainter *painter, const HolmWorld *world, bool casting) {
    const Frame *frame = &world->frame;
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffers[BUFFER_PICKS]);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (!casting) world_profile(world, "draw", materials[material].pass);
        for (const Item *item = frame->items.items; item < frame->items.items + frame->items.count; item++)
            if (item->material == material && item->casts == casting && item->picks && item->count)
                draw_item(painter, frame, item);
    }
}
