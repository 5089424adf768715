// Rolling land, calm in the middle and rising into downs toward the horizon, painted in patches of three greens.
// In a world with a sea it is an island.
#include "parts/land/ground.h"

static const char *const edges[] = {"horizon", "fray", NULL};

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Ground, radius, "How far from the middle the land is finely detailed, and a visitor may go.",
                     .unit = "m", .value = 96, .min = 10, .max = 400, .regrows = true),
    HOLM_DIAL_CHOICE(Ground, edge,
                     "Whether it runs on to the horizon, or frays away at `radius` and floats in the sky.",
                     .choices = edges, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, roll, "The height of the land's swells.", .unit = "m", .value = 2.2f, .max = 15,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Ground, wavelength, "The distance from one swell to the next.", .unit = "m", .value = 48,
                     .min = 20, .max = 300, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, far_roll, "The height of the downs toward the horizon.", .unit = "m", .value = 16,
                     .max = 50, .regrows = true),
    HOLM_DIAL(HOLM_COLOR, "color", Ground, soil.color, "Its main colour, which the grass takes too.", .hex = 0x7cb342,
              .regrows = true),
    HOLM_DIAL(HOLM_COLOR, "deep_color", Ground, soil.deep_color, "The colour of its lush patches and hollows.",
              .hex = 0x46934a, .regrows = true),
    HOLM_DIAL(HOLM_COLOR, "dry_color", Ground, soil.dry_color, "The colour of its dry patches and crests.",
              .hex = 0xb7c653, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, patch_size, "The size of a patch of colour.", .unit = "m", .value = 9, .min = 2, .max = 60,
                     .regrows = true),
    HOLM_DIAL_TOGGLE(Ground, ragged, "Whether the edges of those patches are ragged, or smooth.", .value = 1,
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

    HOLM_DIAL_PLACES(Ground, coast, "An island's outline, which brings a sea with it. With none, one is grown.",
                     .fewest = 3, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, island, "The share of `radius` that a grown island takes.", .value = 0.5f, .min = 0.15f,
                     .max = 0.8f, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, coves, "How far a grown coast runs in and out, and any coast wavers.", .value = 1,
                     .max = 1.4f, .regrows = true),
    HOLM_DIAL_NUMBER(Ground, beach, "The width of an island's south beach.", .unit = "m", .value = 5, .max = 30,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Ground, shallows, "The width of the shelf off that beach.", .unit = "m", .value = 10, .min = 2,
                     .max = 30, .regrows = true),
    HOLM_DIAL_INTEGER(Ground, terraces, "Grassy terraces that climb to its headland.", .value = 5, .max = 6,
                      .regrows = true),
    HOLM_DIAL_NUMBER(Ground, cliff_height, "The height of that headland; 0 makes it about half the island's radius.",
                     .unit = "m", .max = 30, .regrows = true),
    HOLM_DIAL_TOGGLE(Ground, arch, "Whether an arch springs from it.", .value = 1, .regrows = true),
    HOLM_DIAL_INTEGER(Ground, stacks, "Sea stacks off its ends.", .value = 5, .max = 12, .regrows = true),
    HOLM_DIAL_INTEGER(Ground, islets, "Far islands round the horizon.", .value = 5, .max = 8, .regrows = true),
    HOLM_STONE_DIALS(Ground),
    HOLM_DIAL(HOLM_COLOR, "sand_color", Ground, soil.sand_color, "The colour of sand.", .hex = 0xfae3a3),
    HOLM_DIAL(HOLM_COLOR, "pale_sand", Ground, soil.pale_sand, "Its colour where it is high and dry.", .hex = 0xfff0ba),
    HOLM_DIAL(HOLM_COLOR, "wet_sand", Ground, soil.wet_sand, "Its colour where it is wet.", .hex = 0xe2c088),
    HOLM_DIAL(HOLM_NUMBER, "ripples", Ground, soil.ripples, "The strength of the ripples in it.", .value = 0.5f),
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

static void raise_land(const Ground *ground, HolmWorld *world, HolmLand *land, float reach) {
    Lattice lattice = ground_lattice(world, reach, lattice_step);
    uint32_t seed = holm_seed(world);
    float at_middle = height_at(ground, seed, 0, 0);
    for (int row = 0, i = 0; lattice.values && row < lattice.side; row++)
        for (int column = 0; column < lattice.side; column++, i++)
            lattice.values[i] = height_at(ground, seed, (float)(column - lattice.half) * lattice_step,
                                          (float)(row - lattice.half) * lattice_step) -
                                at_middle;
    const float *heights = lattice.values ? ground_blend_lattice(world, &lattice) : NULL;
    for (int i = 0; heights && i < land->size * land->size; i++) land->cells[i].height = heights[i];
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
            float patch = holm_grain(world, ground->ragged ? 3 : 0, x + u, z + v) - 0.5f;
            float field = holm_grain(world, 2, z * 0.21f + v, x * 0.21f + u) - 0.5f;
            float dry = patch * (1 - 0.75f * far) + field * (0.55f + 0.6f * far) + bias;
            vec3s color =
                dry < 0 ? glms_vec3_lerp(ground->soil.color, ground->soil.deep_color, holm_smooth(0.02f, -0.22f, dry))
                        : glms_vec3_lerp(ground->soil.color, ground->soil.dry_color, holm_smooth(0.02f, 0.3f, dry));
            for (int channel = 0; channel < 3; channel++) land->colors[i][channel] = holm_byte(color.raw[channel]);
        }
    }
}

static void grow_island(Ground *ground, HolmWorld *world) {
    if (holm_tide(world)->mean == -INFINITY) ground->sea_kind = holm_borrow_kind(world, "sea", &ground->sea);
    if (ground->sea_kind) ground->sea_kind->claim(ground->sea, world);
    holm_check_outline(world, &ground->coast, "coast");
    Island island = ground_outline_island(ground, holm_seed(world));
    // The fine land always holds the whole island and its shallows.
    float reach = holm_max(fabsf(island.middle.x) + island.half_size.x, fabsf(island.middle.y) + island.half_size.y);
    HolmLand *land = holm_land_lay(world, holm_max(ground->radius, reach + ground->shallows * 1.6f + 4));
    if (!land) return;
    raise_land(ground, world, land, land->radius);
    paint_land(ground, world, land);
    ground_sink_island(ground, world, &island);
    ground_grow_cliffs(ground, world, &island);
}

static void grow(void *self, HolmWorld *world) {
    Ground *ground = self;
    ground->sea_kind = NULL;
    if (ground->coast.count || holm_tide(world)->mean > -INFINITY) {
        if (ground->edge == FRAY)
            holm_refuse(world, "land in a sea cannot fray; set `edge: horizon`, or remove the `sea` and the `coast`");
        grow_island(ground, world);
        return;
    }
    HolmLand *land = holm_land_lay(world, ground->radius);
    if (!land) return;
    raise_land(ground, world, land, land->extent);
    paint_land(ground, world, land);
    land->frays = ground->edge == FRAY;
    if (!land->frays) ground_grow_ridges(ground, world);
    if (land->frays) ground_grow_underside(ground, world);
}

static void step(void *self, HolmWorld *world, float dt) {
    const Ground *ground = self;
    if (ground->sea_kind) ground->sea_kind->step(ground->sea, world, dt);
}

static void show(const void *self, HolmWorld *world) {
    const Ground *ground = self;
    holm_show_ground(world, &ground->soil);
    if (ground->sea_kind) ground->sea_kind->show(ground->sea, world);
}

const HolmKind ground_kind = {
    .name = "ground",
    .borrows = "sea",
    .doc = "Rolling land that runs to the horizon, with ridges behind it; or, given a `sea` or a `coast`, an island.",
    HOLM_KIND_STATE(Ground, dials),
    .stage = HOLM_STAGE_LAND,
    .always = true,
    .grow = grow,
    .step = step,
    .show = show,
};
