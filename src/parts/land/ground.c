// Rolling land, calm in the middle and rising into downs toward the horizon, painted in patches of three greens.
#include "parts/land/ground.h"

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Ground, radius, "How far from the middle the land is finely detailed, and the camera may go.",
                     .unit = "m", .value = 96, .min = 10, .max = 400, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, roll, "The height of the land's swells.", .unit = "m", .value = 2.2f, .max = 15,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Ground, wavelength, "The distance from one swell to the next.", .unit = "m", .value = 48,
                     .min = 20, .max = 300, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, far_roll, "The height of the downs toward the horizon.", .unit = "m", .value = 16,
                     .max = 50, .regrows = true),
    HOLM_DIAL_COLOR(Ground, color, "Its main colour, which the grass takes too.", .hex = 0x7cb342, .regrows = true),
    HOLM_DIAL_COLOR(Ground, deep_color, "The colour of its lush patches and hollows.", .hex = 0x46934a,
                    .regrows = true),
    HOLM_DIAL_COLOR(Ground, dry_color, "The colour of its dry patches and crests.", .hex = 0xb7c653, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, patch_size, "The size of a patch of colour.", .unit = "m", .value = 9, .min = 2, .max = 60,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Ground, dryness, "Shifts the patches from all lush to all dry.", .value = 0.5f, .regrows = true),
    HOLM_DIAL(HOLM_NUMBER, "brush", Ground, soil.brush, "The strength of the dabs on open ground.", .value = 0.09f,
              .max = 0.4f),
    HOLM_DIAL(HOLM_COLOR, "path_color", Ground, soil.path_color, "The colour of paths.", .hex = 0xe9cf9f),
    HOLM_DIAL(HOLM_COLOR, "path_fleck", Ground, soil.path_fleck, "Their second tone.", .hex = 0xdaba89),
    HOLM_DIAL(HOLM_COLOR, "pebble_color", Ground, soil.pebble_color, "The colour of pebbles on paths.",
              .hex = 0xeadfc6),
    HOLM_DIAL(HOLM_NUMBER, "pebbles", Ground, soil.pebbles, "How thickly they lie.", .value = 0.16f),
    HOLM_DIAL_INTEGER(Ground, ridges, "Rings of mountains behind the land.", .value = 3, .max = 3, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, ridge_height, "The height of the farthest ring.", .unit = "m", .value = 300, .min = 20,
                     .max = 800, .regrows = true),
    HOLM_DIAL_COLOR(Ground, ridge_color, "Their colour, before haze.", .hex = 0x6f9cae, .regrows = true),
};

static const float lattice_step = 6;

static float height_at(const Ground *ground, uint32_t seed, float x, float z) {
    float range = sqrtf(x * x + z * z), u = x / ground->wavelength, v = z / ground->wavelength;
    float swells = holm_noise(seed, u, v, 0) + 0.3f * holm_noise(seed, u * 2.3f, v * 2.3f, 5);
    // The middle stays near zero on every seed, so that a composed view holds.
    float height = ground->roll * swells * holm_mix(0.22f, 1, holm_smooth(6, 70, range));
    float far = holm_smooth(45, 380, range);
    if (far > 0) height += ground->far_roll * far * (0.55f + holm_noise(seed, x / 130, z / 130, 9));
    return height;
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

// Noise is dear and the land is smooth, so it is sampled on a coarse lattice and blended onto the cells.
static void raise_land(const Ground *ground, HolmWorld *world, HolmLand *land) {
    int half = (int)(land->extent / lattice_step) + 3, side = 2 * half + 1;
    float *lattice = holm_scratch(world, (size_t)side * (size_t)side, sizeof(float));
    float *line = holm_scratch(world, (size_t)side, sizeof(float));
    Span *spans = holm_scratch(world, (size_t)land->size, sizeof(Span));
    if (!lattice || !line || !spans) return;
    uint32_t seed = holm_seed(world);
    float at_middle = height_at(ground, seed, 0, 0);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            lattice[row * side + column] =
                height_at(ground, seed, (float)(column - half) * lattice_step, (float)(row - half) * lattice_step) -
                at_middle;
    for (int i = 0; i < land->size; i++) spans[i] = span_at(land->axis[i] / lattice_step + (float)half);

    for (int row = 0; row < land->size; row++) {
        for (int column = 0; column < side; column++) line[column] = blend(&spans[row], lattice + column, side);
        for (int column = 0; column < land->size; column++)
            land->cells[row * land->size + column].height = blend(&spans[column], line, 1);
    }
}

static void paint_land(const Ground *ground, HolmWorld *world, HolmLand *land) {
    float u = holm_chance(holm_seed(world), 1), v = holm_chance(holm_seed(world), 2);
    float scale = 1 / (16 * ground->patch_size), bias = (ground->dryness - 0.5f) * 1.2f;
    for (int row = 0, i = 0; row < land->size; row++) {
        for (int column = 0; column < land->size; column++, i++) {
            float x = land->axis[column] * scale, z = land->axis[row] * scale;
            // Far off, where a cell is wider than a patch, whole fields of colour take over.
            float far =
                holm_smooth(0.7f, 1.3f, holm_max(fabsf(land->axis[column]), fabsf(land->axis[row])) / land->radius);
            float patch = holm_grain(world, 3, x + u, z + v) - 0.5f;
            float field = holm_grain(world, 2, z * 0.21f + v, x * 0.21f + u) - 0.5f;
            float dry = patch * (1 - 0.75f * far) + field * (0.55f + 0.6f * far) + bias;
            vec3s color = dry < 0 ? glms_vec3_lerp(ground->color, ground->deep_color, holm_smooth(0.02f, -0.22f, dry))
                                  : glms_vec3_lerp(ground->color, ground->dry_color, holm_smooth(0.02f, 0.3f, dry));
            for (int channel = 0; channel < 3; channel++) land->colors[i][channel] = holm_byte(color.raw[channel]);
        }
    }
}

static void grow(void *self, HolmWorld *world) {
    const Ground *ground = self;
    HolmLand *land = holm_land_lay(world, ground->radius);
    if (!land) return;
    raise_land(ground, world, land);
    paint_land(ground, world, land);
    ground_grow_ridges(ground, world);
}

static void show(const void *self, HolmWorld *world) {
    holm_show_ground(world, &((const Ground *)self)->soil);
}

const HolmKind ground_kind = {
    .name = "ground",
    .doc = "Rolling land that runs to the horizon, with ridges behind it.",
    HOLM_KIND_STATE(Ground, dials),
    .stage = HOLM_STAGE_LAND,
    .always = true,
    .grow = grow,
    .show = show,
};
