#include "draw/materials.h"

static Indices prepare_solid(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    const Frame *frame = &world->frame;
    bool is_model = item->material != MATERIAL_PROPS;
    vec4s params[] = {four(is_model, frame->light.modelling, item->bows, (float)(pass >= PASS_LATE)), four(0, 0, 0, 0)};
    if (item->dissolves && pass < PASS_LATE) {
        // The near plane moves out to the window, and the depth range undoes what that does to depth.
        float near = painter->window_depth, stretch = 2 / (1 - near);
        params[1] = four(stretch - 1, -1 - near * stretch, 0, 0);
        glDepthRangef((1 + near) / 2, 1);
    }
    static const ProgramId programs[] = {
        [PASS_PICTURE] = PROGRAM_SOLID, [PASS_MIRROR] = PROGRAM_SOLID, [PASS_SHADOW] = PROGRAM_SOLID_SHADOW,
        [PASS_INK] = PROGRAM_SOLID_INK, [PASS_LATE] = PROGRAM_SOLID,   [PASS_LATE_INK] = PROGRAM_SOLID_INK};
    program_use(painter, programs[pass], params, HOLM_COUNT(params));
    return (Indices){is_model ? LAYOUT_SHAPES : LAYOUT_PROPS, item->first, item->count};
}

static Indices prepare_foliage(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    // With samples, a leaf's soft edge becomes coverage. Without them it is cut at the half.
    vec4s params = four(tier_of(&world->frame, item)->samples ? 0.1f : 0.5f, (float)(pass == PASS_INK), 0, 0);
    ProgramId program = item->material == MATERIAL_IMPOSTOR ? PROGRAM_IMPOSTOR : PROGRAM_FOLIAGE;
    program_use(painter, item->casts ? PROGRAM_FOLIAGE_SHADOW : program, &params, !item->casts);
    return (Indices){LAYOUT_PATTERNS, painter->patterns.quads, item->count * 6};
}

static Indices prepare_grass(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    const Frame *frame = &world->frame;
    (void)pass;
    const HolmGrass *grass = &frame->grasses[item->sward];
    const Tier *tier = frame->view.tier;
    vec2s reach = grass_reach(tier, grass);
    // Fewer blades are wider, so that every tier covers the ground.
    vec4s params[] = {four(grass->height, grass->width / sqrtf(tier->grass_density), grass->curl, grass->variety),
                      with(grass->root, grass->density * tier->grass_density * GRASS_TILE * GRASS_TILE),
                      with(grass->tip, (float)item->segments),
                      with(grass->gust_color, reach.x),
                      with(grass->hour_tint, reach.y),
                      with(grass->backlight, (float)grass->tuft),
                      with(grass->edge, 0),
                      with(grass->glow, 0),
                      four(grass->glow_at.x, grass->glow_at.y, 1 / holm_max(grass->glow_reach, 0.01f), 0)};
    program_use(painter, PROGRAM_GRASS, params, HOLM_COUNT(params));
    texture_bind(painter, (TextureId)(TEXTURE_SWARDS + item->sward));
    painter->counts.blades += item->count * item->picks;
    return (Indices){LAYOUT_PATTERNS, painter->patterns.blades[item->segments],
                     item->count * (2 * item->segments - 1) * 3};
}

static Indices prepare_ground(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    const Frame *frame = &world->frame;
    const Land *land = &world->land;
    const vec3s white = holm_v3(1, 1, 1);
    HolmGrass grass = {.root = white, .tip = white, .hour_tint = white, .gust_color = white};
    bool has_grass = false;
    for (int i = 0; i < MAX_SWARDS && !has_grass; i++) {
        has_grass = frame->has_grass[i];
        if (has_grass) grass = frame->grasses[i];
    }
    const HolmSoil *soil = &frame->soil;
    bool is_mesh = item->material == MATERIAL_TERRACE;
    vec2s reach = grass_reach(frame->view.tier, &grass);
    // Between sparse blades the ground is not darkened by their roots.
    float cover = has_grass ? holm_smooth(1.5f, 5, grass.density * grass.width) : 0;
    const float no_sea = -1000;
    vec4s params[] = {with(soil->path_color, is_mesh ? 0 : (float)item->count),
                      with(soil->path_fleck, soil->brush),
                      with(soil->pebble_color, soil->pebbles),
                      with(grass.root, reach.x),
                      with(grass.tip, reach.y),
                      with(grass.hour_tint, cover),
                      with(grass.gust_color, (float)(land->waters != NULL)),
                      with(soil->sand_color, holm_max(land->tide.mean, no_sea)),
                      with(soil->pale_sand, soil->ripples),
                      with(soil->wet_sand, holm_max(land->tide.wet, no_sea)),
                      four(land->seen_low.x, land->seen_low.y, land->seen_high.x, land->seen_high.y),
                      four((float)(pass == PASS_LATE), 0, 0, 0)};
    program_use(painter, PROGRAM_GROUND, params, HOLM_COUNT(params));
    texture_bind(painter, TEXTURE_PAINT);
    if (is_mesh) return (Indices){LAYOUT_SHAPES, item->first, item->count};
    return (Indices){LAYOUT_PATTERNS, painter->patterns.ground[item->count], item->count * item->count * 6};
}

static Indices prepare_pond(HolmPainter *painter, const HolmWorld *world, const Item *item, Pass pass) {
    (void)pass;
    const HolmPondPaint *paint = &world->frame.ponds[item->pond];
    vec4s params[6 + MAX_RIPPLES] = {with(paint->shallow, paint->clarity), with(paint->deep, paint->mirror),
                                     with(paint->glint, paint->breeze)};
    if (item->pond == world->frame.mirror.pond) {
        params[3] = painter->mirror_place;
        params[4] = painter->mirror_bounds;
        params[5 + MAX_RIPPLES].x = world->frame.mirror.strength;
    }
    for (int i = 0, live = 0; i < MAX_RIPPLES; i++) {
        params[5 + live] = ripple_now(world, &world->land.ripples[i]);
        live += params[5 + live].w > 0;
    }
    program_use(painter, PROGRAM_POND, params, HOLM_COUNT(params));
    return (Indices){LAYOUT_SHAPES, item->first, item->count};
}

const Handling handlings[MATERIAL_COUNT] = {
    [MATERIAL_GRASS] = {"grass", prepare_grass, .two_sided = true},
    [MATERIAL_FOLIAGE] = {"foliage", prepare_foliage, .two_sided = true, .is_inked = true, .is_cut_out = true},
    [MATERIAL_PROPS] = {"solids", prepare_solid, .is_inked = true},
    [MATERIAL_MODEL] = {"solids", prepare_solid, .is_inked = true},
    [MATERIAL_TERRACE] = {"ground", prepare_ground, .is_inked = false},
    [MATERIAL_GROUND] = {"ground", prepare_ground, .is_inked = false},
    [MATERIAL_IMPOSTOR] = {"impostors", prepare_foliage, .two_sided = true, .is_cut_out = true},
    [MATERIAL_POND] = {"ponds", prepare_pond, .two_sided = true, .blends = true},
    [MATERIAL_BACKDROP] = {"backdrop", prepare_solid, .is_inked = false},
};
