// Fills the block of uniforms that every shader shares.
#include "draw/painter.h"

#include <cglm/struct.h>
#include <string.h>

static const float dot_size = 1.5f; // CSS pixels.
static const double waver_seconds = 14;

typedef struct Scene {
#include "draw/shaders/scene.inc"
} Scene;

static void put(vec4 uniform, vec4s value) {
    memcpy(uniform, value.raw, sizeof(vec4));
}

static void put_view(Scene *scene, const Viewpoint *from, const HolmView *view) {
    mat4 turn, projection;
    memcpy(turn, view->view, sizeof turn);
    memcpy(projection, view->projection, sizeof projection);
    glm_mat4_mul(projection, turn, scene->view_projection);
    glm_vec3_zero(turn[3]);
    glm_mat4_mul(projection, turn, turn);
    glm_mat4_inv(turn, scene->screen_to_ray);
    put(scene->eye, with(from->eye, from->eye_height));
    put(scene->eye_right, with(from->right, from->tier->detail));
    put(scene->eye_up, with(from->up, from->tier->sprig_angle));
}

static void put_light(Scene *scene, const HolmWorld *world, int shadow_size) {
    const Frame *frame = &world->frame;
    const HolmLight *light = &frame->light;
    put(scene->to_light, with(light->direction, light->direct));
    put(scene->light_color, with(light->light, light->threshold));
    put(scene->shade_color, with(light->shade, light->softness));
    put(scene->ambient, with(light->ambient, light->warmth));
    put(scene->band_extras, four(light->hot, light->hot_threshold, world->clock.lamps, 0));
    put(scene->shadow_place,
        four(frame->shadow_middle.x, frame->shadow_middle.y, frame->shadow_slide.x, frame->shadow_slide.y));
    float texel = 1 / (float)shadow_size;
    put(scene->shadow_scale, four(1 / frame->shadow_reach, texel, 2 * frame->shadow_reach * texel, 0));
    put(scene->pool_place,
        four(frame->pool_middle.x, frame->pool_middle.y, 1.0f / POOL_MAP_REACH, frame->pool_count ? 2 : 0));
    put(scene->ink_color, with(light->ink_color, light->ink_tint));
    put(scene->haze, four(light->haze, light->haze_start, light->haze_distance, light->mist));
    for (int i = 0; i < MAX_LAMPS && i < frame->lamp_count; i++) {
        put(scene->lamp_places[i], with(frame->lamps[i].at, 1 / frame->lamps[i].reach));
        put(scene->lamp_colors[i], with(frame->lamps[i].color, 0));
    }
}

static void put_air(Scene *scene, const HolmSky *sky, const HolmWind *wind) {
    put(scene->cloud_shadow, four(sky->cloud_shadow_scroll.x, sky->cloud_shadow_scroll.y, sky->cloud_shadow_scale,
                                  holm_mix(0.72f, 0.35f, sky->cloud_shadow_cover)));
    put(scene->sky_top, with(sky->top, sky->cloud_shadow));
    put(scene->sky_middle, with(sky->middle, 0));
    put(scene->sky_horizon, with(sky->horizon, 0));
    put(scene->sky_glow, with(sky->glow, sky->glow_strength));
    put(scene->glow_from, with(sky->glow_from, sky->glow_width));
    put(scene->wind_flow, four(wind->direction.x, wind->direction.y, wind->scroll.x, wind->scroll.y));
    put(scene->wind_force, four(wind->strength, wind->scale, wind->flutter, wind->phase));
    put(scene->wind_gust, four(wind->gust, wind->gust_front, 1 / wind->gust_width, 0));
}

// Returns the depth, from -1 to 1, beyond which nothing opens.
static float put_window(Scene *scene, const LeafWindow *window, const HolmView *view, float height) {
    const float *lens = view->projection;
    vec4 clip;
    glm_mat4_mulv(scene->view_projection, with(window->at, 1).raw, clip);
    float depth = clip[3], width = height * lens[5] / lens[0], pixels_per_metre = height / 2 * lens[5] / depth;
    put(scene->window_at, with(window->at, window->size.y));
    put(scene->window_oval, four((clip[0] / depth + 1) * width / 2, (clip[1] / depth + 1) * height / 2,
                                 1 / (window->size.x * pixels_per_metre), 1 / (window->size.y * pixels_per_metre)));
    scene->dots[1] = depth;
    return clip[2] / depth;
}

void upload_scene(HolmPainter *painter, const HolmWorld *world, const Viewpoint *from, const HolmView *view,
                  int height) {
    const Land *land = &world->land;
    float size = (float)land->grid.size;
    Scene scene = {0};
    put_view(&scene, from, view);
    put_light(&scene, world, painter->shadow_size);
    put_air(&scene, &world->frame.sky, &world->wind);
    const HolmWeather *weather = &world->weather;
    put(scene.weather, four(weather->rain, weather->wetness, weather->puddles, holm_phase(world, 48) / HOLM_TAU));
    const HolmSoil *soil = &world->frame.soil;
    put(scene.land_tones[0], with(soil->color, world->frame.light.flat));
    put(scene.land_tones[1], with(soil->deep_color, 0));
    put(scene.land_tones[2], with(soil->dry_color, 0));
    const TreadMap *treads = &world->frame.treads;
    if (treads->is_used)
        put(scene.tread_place, four(treads->corner.x, treads->corner.y, 1 / (TREAD_MAP_SIZE * TREAD_CELL), 0));
    put(scene.dots, four(holm_min(world->hands.size.y / (dot_size * (float)height), 1), 0,
                         holm_phase(world, waver_seconds), land->grid.frays ? land->grid.radius : 0));
    if (!from->is_mirror && world->frame.window.size.y > 0)
        painter->window_depth = put_window(&scene, &world->frame.window, view, (float)height);
    // Ink is so many CSS pixels wide, however many real ones those are.
    float ink = 2 * world->frame.light.ink / world->hands.size.y;
    put(scene.ink_width,
        four(ink * view->projection[0] / view->projection[5], ink, ink * (float)height / 2, ink / view->projection[5]));
    put(scene.land_to_uv, four(0.5f, land->coarse / size, land->fine / size, land->grid.radius));
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, painter->buffers[BUFFER_SCENE]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene, &scene, GL_STREAM_DRAW);
    painter->counts.uploaded += sizeof scene;
}
