// A pond. Noise disturbs its outline once, as it grows; its bed is dug and its bank levelled to match.
#include "parts/land/pond.h"

#define PAINT_DIAL(type, field, ...) HOLM_DIAL(type, #field, Pond, paint.field, __VA_ARGS__)

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Pond),
    HOLM_DIAL_NUMBER(Pond, radius, "From its middle to its bank.", .unit = "m", .value = 4, .min = 1.5f, .max = 40,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Pond, stretch, "Its length from west to east over its width, before `turn`.", .value = 1.3f,
                     .min = 1, .max = 4, .regrows = true),
    HOLM_DIAL_NUMBER(Pond, wobble, "How far its outline wanders.", .value = 0.5f, .regrows = true),
    HOLM_DIAL_NUMBER(Pond, depth, "Of its middle.", .unit = "m", .value = 1.1f, .min = 0.2f, .max = 4, .regrows = true),
    PAINT_DIAL(HOLM_COLOR, shallow, "The colour of its shallows.", .hex = 0x48b0a8),
    PAINT_DIAL(HOLM_COLOR, deep, "The colour of its middle.", .hex = 0x146c9c),
    PAINT_DIAL(HOLM_COLOR, glint, "The colour of its edge, and of the crests of waves.", .hex = 0xe2fff0),
    PAINT_DIAL(HOLM_NUMBER, clarity, "How clearly the bed shows through the shallows.", .value = 0.6f),
    PAINT_DIAL(HOLM_NUMBER, mirror, "How far it reflects.", .value = 0.9f),
    PAINT_DIAL(HOLM_NUMBER, breeze, "How far the wind ruffles the reflection.", .value = 0.6f, .max = 2),
    HOLM_DIAL_NUMBER(Pond, rises, "How often a fish rises and leaves a ring.", .unit = "/min", .value = 9, .max = 60),
    HOLM_DIAL(HOLM_INTEGER, "lilies", Pond, lily_count, "How many lily pads it has, if there is room.", .value = 22,
              .max = MOST_LILIES, .regrows = true),
    HOLM_DIAL_NUMBER(Pond, lily_size, "The radius of a large pad.", .unit = "m", .value = 0.42f, .min = 0.1f,
                     .max = 1.2f, .regrows = true),
    HOLM_DIAL_NUMBER(Pond, blooms, "The share of them that flower.", .value = 0.28f, .regrows = true),
    HOLM_DIAL_COLOR(Pond, pad_color, "The colour of the pads.", .hex = 0x86c646, .regrows = true),
    HOLM_DIAL_COLOR(Pond, petal_color, "That of the flowers.", .hex = 0xff9cc0, .regrows = true),
    HOLM_DIAL_NUMBER(Pond, glow, "How brightly those shine after dark.", .regrows = true),
    HOLM_DIAL_NUMBER(Pond, shyness, "How far lilies drift from the pointer.", .unit = "m", .value = 0.7f, .max = 2),
    HOLM_GAUGE(Pond, level, "The height of its water.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Pond, stirred, "Clicks so far.", .max = 1e9f),
    HOLM_GAUGE(Pond, scattered, "The farthest that a lily is from its place.", .unit = "m", .max = 10),
};

// The slope is even on both sides of the waterline, so that coarse ground meets the water where fine ground does.
static const float bank_slope = 0.3f, bank_height = 0.3f, under_bank = 0.5f;
static const float smallest_far_off = 16; // The far land's cells are too coarse for less.
static const vec3s damp = {{0.86f, 0.98f, 0.95f}};

static void trace_shore(Pond *pond, uint32_t seed) {
    float radius = holm_max(pond->radius * pond->placing.scale, 1), turn = pond->placing.turn * HOLM_DEGREE;
    float cosine = holm_cos(turn), sine = holm_sin(turn);
    pond->shore.count = SHORE_POINTS;
    for (int i = 0; i < SHORE_POINTS; i++) {
        float u = holm_cos(HOLM_TAU * (float)i / SHORE_POINTS), v = holm_sin(HOLM_TAU * (float)i / SHORE_POINTS);
        float noise = holm_noise(seed, u * 0.9f, v * 0.9f, 0.5f) + 0.45f * holm_noise(seed, u * 2.2f, v * 2.2f, 3.5f);
        float out = radius * (1 + 0.55f * pond->wobble * noise), x = u * out * pond->stretch, z = v * out;
        pond->shore.at[i] = glms_vec2_add(pond->placing.at, holm_v2(x * cosine - z * sine, x * sine + z * cosine));
    }
}

// A little under the lower half of its bank; or that of a pond that it runs into.
static float find_level(const Pond *pond, HolmWorld *world) {
    float sum = 0, lowest = INFINITY;
    for (const vec2s *at = pond->shore.at; at < pond->shore.at + SHORE_POINTS; at++) {
        if (holm_pond_level(world, *at) > -INFINITY) return holm_pond_level(world, *at);
        sum += holm_on_ground(world, *at).y;
        lowest = holm_min(lowest, holm_on_ground(world, *at).y);
    }
    const HolmTide *tide = holm_tide(world);
    return holm_max((sum / SHORE_POINTS + lowest) / 2 - bank_height, tide->mean + tide->range + 0.2f);
}

static void dig(const Pond *pond, HolmWorld *world, vec2s low, vec2s high) {
    HolmLand *land = holm_land(world);
    HolmPatch patch = holm_land_patch(world, low, high, HOLM_MAX_ROOM);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            int i = row * land->size + column;
            float out = holm_distance_to_area(&pond->shore, holm_v2(land->axis[column], land->axis[row]));
            float *height = &land->cells[i].height, *to_pond = &land->margins[i].to_pond;
            if (out >= *to_pond) continue;
            float rise = out * bank_slope, bank = out > 0 ? holm_min(rise, bank_height) : holm_max(rise, -pond->depth);
            *height = holm_mix(pond->level + bank, *height, holm_smooth(0.8f, HOLM_MAX_ROOM, out));
            *to_pond = out;
            for (int k = 0; k < 3; k++)
                land->colors[i][k] =
                    (uint8_t)((float)land->colors[i][k] * holm_mix(damp.raw[k], 1, holm_smooth(0, 2, out)));
        }
    }
}

static HolmShape lay_surface(const Pond *pond, HolmWorld *world) {
    enum { RINGS = 4 };
    HolmMesh *mesh = holm_shape_begin(world);
    for (int ring = 0, first = mesh->vertices.count; ring <= RINGS; ring++, first += SHORE_POINTS) {
        for (int i = 0; i < SHORE_POINTS; i++) {
            vec2s spoke = glms_vec2_sub(pond->shore.at[i], pond->placing.at);
            vec2s at = glms_vec2_muladds(spoke, (1 + under_bank / glms_vec2_norm(spoke)) * (float)ring / RINGS,
                                         pond->placing.at);
            holm_mesh_vertex(mesh, holm_v3(at.x, pond->level, at.y), holm_v3(0, 1, 0), at);
            int next = first + (i + 1) % SHORE_POINTS;
            if (ring) holm_mesh_quad(mesh, first + i, first + i - SHORE_POINTS, next - SHORE_POINTS, next);
        }
    }
    return holm_shape_end(world);
}

static void grow(void *self, HolmWorld *world) {
    Pond *pond = self;
    trace_shore(pond, holm_seed(world));
    HolmPond place;
    holm_places_bounds(&pond->shore, &place.low, &place.high);
    float farthest = holm_max(holm_max(place.high.x, place.high.y), -holm_min(place.low.x, place.low.y));
    if (farthest > holm_land(world)->radius && pond->radius * pond->placing.scale < smallest_far_off) {
        holm_refuse(world,
                    "it is too small to lie past the finely detailed land; move it, or raise `ground.radius` to %d",
                    (int)farthest + 1);
        return;
    }
    place.level = pond->level = find_level(pond, world);
    dig(pond, world, place.low, place.high);
    place.surface = lay_surface(pond, world);
    pond->number = holm_add_pond(world, &place);
    pond_grow_lilies(pond, world);
}

static void plop(HolmWorld *world, vec3s at, float strength) {
    holm_stir_water(world, holm_xz(at), strength);
    holm_sound_event(world, HOLM_SOUND_PLOP, at, strength, 6 * (1 - strength));
}

static void step(void *self, HolmWorld *world, float dt) {
    Pond *pond = self;
    pond_step_lilies(pond, world, dt);
    vec3s middle = holm_v3(pond->placing.at.x, pond->level, pond->placing.at.y);
    holm_sound_level(world, HOLM_VOICE_LAP, middle, pond->radius * pond->placing.scale, 0.7f);
    holm_sound_level(world, HOLM_VOICE_STILL_WATER, middle, pond->radius * pond->placing.scale, 1);
    // A fish has one chance in each second.
    double second = floor(holm_clock(world)->time);
    if (dt == 0 || second == pond->last_rise) return;
    pond->last_rise = second;
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)holm_wrap(second, 1e9));
    vec2s at = glms_vec2_lerp(pond->placing.at, pond->shore.at[seed % SHORE_POINTS], 0.7f * holm_chance(seed, 1));
    if (holm_chance(seed, 0) * 60 < pond->rises) plop(world, holm_v3(at.x, pond->level, at.y), 0.4f);
}

static void show(const void *self, HolmWorld *world) {
    const Pond *pond = self;
    holm_show_pond(world, pond->number, &pond->paint);
    pond_show_lilies(pond, world);
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)direction;
    Pond *pond = self;
    pond->stirred++;
    plop(world, at, 1);
}

const HolmKind pond_kind = {
    .name = "pond",
    .doc = "Still water that reflects the world, with lilies. A click sends waves over it.",
    HOLM_KIND_STATE(Pond, dials),
    .stage = HOLM_STAGE_PATHS,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
