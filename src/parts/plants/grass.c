// Grass. The part says where it stands and how tall, in clumps; the blades themselves exist only in the shader.
#include "holm_kind.h"

typedef struct Grass {
    HolmGrass blades;
    HolmPlaces area;
    float clump, unevenness, sun_edge;
    vec3s dusk_tint, wet_tint, backlight, moon_edge;
    int sward;
    vec3s pointing; // The pointer's ray when it last moved,
    float idle;     // and the seconds since.
    float pointer_glow, lit;
} Grass;

#define BLADE_DIAL(type, field, ...) HOLM_DIAL(type, #field, Grass, blades.field, __VA_ARGS__)

static const HolmDial dials[] = {
    BLADE_DIAL(HOLM_NUMBER, height, "The height of its tall clumps.", .unit = "m", .value = 0.7f, .max = 2.5f),
    BLADE_DIAL(HOLM_NUMBER, density, "Blades near the eye, on the high tier. Sparse grass is drawn farther off.",
               .unit = "/m²", .value = 200, .max = 400),
    BLADE_DIAL(HOLM_NUMBER, width, "The width of a blade.", .unit = "m", .value = 0.038f, .min = 0.005f, .max = 0.2f),
    BLADE_DIAL(HOLM_INTEGER, tuft, "How many blades fan out from one root.", .value = 1, .min = 1, .max = 12),
    BLADE_DIAL(HOLM_NUMBER, curl, "How far blades and tufts lean their own ways.", .value = 0.5f, .max = 2),
    BLADE_DIAL(HOLM_NUMBER, variety, "How much blades and tufts differ in tone.", .value = 0.16f),
    BLADE_DIAL(HOLM_COLOR, root, "Multiplies the ground's colour at the root.", .values = {0.42f, 0.58f, 0.66f},
               .max = 2),
    BLADE_DIAL(HOLM_COLOR, tip, "Multiplies it at the tip.", .values = {1.07f, 1.04f, 1.04f}, .max = 2),
    BLADE_DIAL(HOLM_COLOR, gust_color, "What tips pale toward as the wind bends them.", .hex = 0xcfe29a),
    HOLM_DIAL_COLOR(Grass, dusk_tint, "Multiplies it at dusk, turning it olive.", .values = {0.84f, 0.86f, 0.92f},
                    .max = 2),
    HOLM_DIAL_COLOR(Grass, wet_tint, "Multiplies it when it is soaked.", .values = {0.86f, 0.96f, 0.98f}, .max = 2),
    HOLM_DIAL_COLOR(Grass, backlight, "What tips add against a low sun.", .values = {0.3f, 0.2f, 0.08f}),
    HOLM_DIAL_COLOR(Grass, moon_edge, "What the edge of a blade adds in moonlight.", .values = {0.13f, 0.2f, 0.28f}),
    HOLM_DIAL_NUMBER(Grass, sun_edge, "What it adds in sunlight.", .value = 0.045f),
    HOLM_DIAL_NUMBER(Grass, pointer_glow, "How brightly it lights up near the pointer.", .max = 2),
    HOLM_DIAL(HOLM_COLOR, "pointer_color", Grass, blades.glow, "What its tips add there.",
              .values = {0.62f, 0.62f, 0.2f}),
    HOLM_DIAL(HOLM_NUMBER, "pointer_reach", Grass, blades.glow_reach, "How far that light spreads.", .unit = "m",
              .value = 1.6f, .min = 0.2f, .max = 10),
    HOLM_DIAL_PLACES(Grass, area, "An outline that confines it. There it takes the place of other grass.", .fewest = 3,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Grass, clump, "The size of its tall and short patches.", .unit = "m", .value = 3.2f, .min = 1,
                     .max = 40, .regrows = true),
    HOLM_DIAL_NUMBER(Grass, unevenness, "How much shorter the short patches are.", .value = 0.58f, .regrows = true),
    HOLM_GAUGE(Grass, lit, "How far the pointer has lit it."),
};

static void grow(void *self, HolmWorld *world) {
    Grass *grass = self;
    holm_check_outline(world, &grass->area, "area");
    uint8_t *heights;
    grass->sward = holm_add_sward(world, grass->area.count > 0, &heights);
    if (grass->sward < 0) return;
    const HolmLand *land = holm_land(world);
    vec2s low = holm_v2(-land->extent, -land->extent), high = glms_vec2_negate(low);
    if (grass->area.count) holm_places_bounds(&grass->area, &low, &high);
    HolmPatch patch = holm_land_patch(world, low, high, 0);
    float u = holm_chance(holm_seed(world), 0), v = holm_chance(holm_seed(world), 1), scale = 1 / (16 * grass->clump);

    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            vec2s at = holm_v2(land->axis[column], land->axis[row]);
            float tall = holm_smooth(0.36f, 0.66f, holm_grain(world, 2, at.x * scale + u, at.y * scale + v));
            float height = holm_mix(1 - grass->unevenness, 1, tall);
            if (grass->area.count) height *= holm_smooth(0.2f, -0.5f, holm_distance_to_area(&grass->area, at));
            heights[row * land->size + column] = holm_byte(height);
        }
    }
}

// The light trails the pointer, and dies once that has lain still a while: a finger leaves no other sign of going.
static void step(void *self, HolmWorld *world, float dt) {
    const float lingers = 3, follow_rate = 12, fade_rate = 4;
    Grass *grass = self;
    vec3s origin, direction;
    HolmHit hit;
    bool points = grass->pointer_glow > 0 && holm_pointer_ray(world, &origin, &direction);
    grass->idle = points && glms_vec3_distance(direction, grass->pointing) > 1e-3f ? 0 : grass->idle + dt;
    if (points && grass->idle == 0) grass->pointing = direction;
    points = points && grass->idle < lingers && holm_cast(world, origin.raw, direction.raw, &hit);
    float follow = grass->lit < 0.05f ? 1 : 1 - expf(-follow_rate * dt);
    if (points) grass->blades.glow_at = glms_vec2_lerp(grass->blades.glow_at, holm_v2(hit.at[0], hit.at[2]), follow);
    grass->lit = holm_mix(grass->lit, points, 1 - expf(-fade_rate * dt));
}

static void show(const void *self, HolmWorld *world) {
    const Grass *grass = self;
    const float *moods = holm_clock(world)->moods;
    HolmGrass blades = grass->blades;
    blades.hour_tint = glms_vec3_lerp(holm_v3(1, 1, 1), grass->dusk_tint, moods[HOLM_DUSK]);
    // Rain weighs it down, and deepens its colour.
    float heavy = holm_max(holm_weather(world)->wetness, holm_weather(world)->rain * 0.5f);
    blades.curl += 0.45f * heavy;
    blades.height *= 1 - 0.1f * heavy;
    blades.hour_tint = glms_vec3_mul(blades.hour_tint, glms_vec3_lerp(holm_v3(1, 1, 1), grass->wet_tint, heavy));
    blades.backlight =
        glms_vec3_scale(grass->backlight, moods[HOLM_DUSK] + moods[HOLM_DAWN] * 0.7f + moods[HOLM_DAY] * 0.25f);
    blades.edge =
        glms_vec3_lerp(glms_vec3_scale(holm_light(world)->light, grass->sun_edge), grass->moon_edge, moods[HOLM_NIGHT]);
    blades.glow = glms_vec3_scale(blades.glow, grass->lit * grass->pointer_glow);
    holm_show_grass(world, grass->sward, &blades);
}

const HolmKind grass_kind = {
    .name = "grass",
    .doc = "Real blades that lean in the wind and take their colour from the ground.",
    HOLM_KIND_STATE(Grass, dials),
    .stage = HOLM_STAGE_PLANTS,
    .grow = grow,
    .step = step,
    .show = show,
};
