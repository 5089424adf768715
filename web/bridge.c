// holm.h with flat arguments, for engine.js.
#include "bridge.h"

#include <math.h>
#include <stdio.h>

HolmRecipe *recipe;
HolmWorld *world;
HolmPainter *painter;
HolmError error;
static HolmValue value;
static const HolmDial *dial;
static HolmHit hit;

EXPORT const char *message(void) {
    return error.message;
}

EXPORT bool begin_recipe(uint32_t seed) {
    holm_recipe_free(recipe);
    recipe = holm_recipe_new();
    if (recipe) recipe->seed = seed;
    return recipe;
}

EXPORT bool add_part(const char *name, const char *kind) {
    return holm_recipe_add_part(recipe, name, *kind ? kind : NULL, &error);
}

EXPORT bool add_setting(const char *path, const char *text) {
    return holm_recipe_set(recipe, path, text, &error);
}

EXPORT bool add_view(const char *name, float x, float y, float z, float to_x, float to_y, float to_z, float fov) {
    HolmNamedView view = {.eye = {x, y, z}, .target = {to_x, to_y, to_z}, .fov = fov};
    (void)snprintf(view.name, sizeof view.name, "%s", name);
    return holm_recipe_add_view(recipe, &view, &error);
}

EXPORT bool add_cue(double at, float over, const char *path, const char *text) {
    return holm_recipe_add_cue(recipe, at, over, path, text, &error);
}

EXPORT bool apply_recipe(void) {
    if (world) return holm_world_apply(world, recipe, &error);
    world = holm_world_new(recipe, NULL, &error);
    return world;
}

EXPORT bool set(const char *path, const char *text, float over) {
    return holm_set(world, path, text, over, &error);
}

EXPORT bool read_text(const char *path, const char *text) {
    dial = holm_recipe_dial(recipe, path, &error);
    return dial && holm_dial_read(dial, path, text, &value, &error);
}

// The functions after it describe what was got, or read.
EXPORT bool get(const char *path) {
    dial = holm_get(world, path, &value, &error);
    return dial;
}

EXPORT const char *got_type(void) {
    return holm_dial_type_name(dial->type);
}

EXPORT const char *got_choice(void) {
    return dial->choices[(int)value.numbers[0]];
}

EXPORT float got_limit(bool upper) {
    float limits[2];
    holm_dial_range(dial, &limits[0], &limits[1]);
    return limits[upper];
}

EXPORT int got_count(void) {
    return value.count;
}

EXPORT float got_number(int index) {
    return value.numbers[index];
}

EXPORT bool use_view(const char *name) {
    return holm_use_view(world, name, &error);
}

EXPORT void play_opening(bool plays) {
    plays ? holm_play_opening(world, INFINITY) : holm_end_opening(world);
}

EXPORT bool tap_opening(void) {
    return holm_tap_opening(world);
}

EXPORT void set_paused(bool paused) {
    holm_pause(world, paused);
}

EXPORT void resize(float width, float height) {
    holm_resize(world, width, height);
}

EXPORT void input(HolmInputType type, int pointer, float x, float y, bool secondary, bool touch, float notches,
                  HolmKey key) {
    holm_input(world, &(HolmInput){type, pointer, x, y, secondary, touch, notches, key});
}

// Each gives the part's name or NULL; hit_at then gives the point.
EXPORT const char *pick(float x, float y) {
    return holm_pick(world, x, y, &hit) ? hit.part : NULL;
}

EXPORT const char *take_click(void) {
    return holm_take_click(world, &hit) ? hit.part : NULL;
}

EXPORT float hit_at(int axis) {
    return hit.at[axis];
}

EXPORT bool can_touch(void) {
    return holm_can_touch(world);
}

EXPORT bool can_walk(void) {
    return holm_can_walk(world);
}

EXPORT void keep_still(bool still) {
    holm_keep_still(world, still);
}

EXPORT const char *hint(void) {
    return holm_hint(world);
}

EXPORT bool make_painter(void) {
    painter = holm_painter_new(&error);
    return painter;
}

EXPORT void drop_painter(void) {
    holm_painter_free(painter);
    painter = NULL;
}

EXPORT bool advance(double milliseconds) {
    return holm_advance(world, milliseconds / 1000, &error);
}

EXPORT const HolmHeard *take_heard(bool is_silent) {
    static HolmHeard heard;
    holm_listen(world, &heard);
    if (is_silent) heard.mix.volume = 0;
    return &heard;
}

EXPORT int heard_size(void) {
    return sizeof(HolmHeard);
}

EXPORT int scale_percent(void) {
    return (int)(holm_quality(world).scale * 100 + 0.5f);
}

// The page scales by shrinking its canvas, which spares the browser's compositor too.
EXPORT void draw(int width, int height) {
    HolmTier tier = holm_quality(world).tier;
    HolmView view = holm_camera_view(world, (float)width / (float)height);
    holm_draw(painter, world, &view,
              &(HolmTarget){.width = width, .height = height, .tier = tier, .aside = tier != HOLM_LOW});
}
