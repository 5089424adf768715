// A hill, or with a negative height a hollow. Its outline wanders a little, so that it never looks turned on a lathe.
#include "holm_kind.h"

typedef struct Hill {
    HolmPlacing placing;
    float radius, height, stretch, flat_top, roughness;
} Hill;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Hill),
    HOLM_DIAL_NUMBER(Hill, radius, "From its middle to its foot.", .unit = "m", .value = 14, .min = 1, .max = 300,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Hill, height, "Above the land it stands on; negative digs a hollow.", .unit = "m", .value = 3.5f,
                     .min = -30, .max = 80, .regrows = true),
    HOLM_DIAL_NUMBER(Hill, stretch, "Its length from west to east over its width, before `turn`.", .value = 1, .min = 1,
                     .max = 6, .regrows = true),
    HOLM_DIAL_NUMBER(Hill, flat_top, "The share of its radius that is level on top.", .max = 0.9f, .regrows = true),
    HOLM_DIAL_NUMBER(Hill, roughness, "How far its outline wanders.", .value = 0.35f, .regrows = true),
};

static void grow(void *self, HolmWorld *world) {
    const Hill *hill = self;
    HolmLand *land = holm_land(world);
    vec2s middle = hill->placing.at;
    float radius = hill->radius * hill->placing.scale, height = hill->height * hill->placing.scale;
    float cosine = holm_cos(hill->placing.turn * HOLM_DEGREE), sine = holm_sin(hill->placing.turn * HOLM_DEGREE);
    HolmPatch patch = holm_land_patch(world, middle, middle, radius * hill->stretch);
    for (int row = patch.first_row; row < patch.end_row; row++) {
        for (int column = patch.first_column; column < patch.end_column; column++) {
            float x = (land->axis[column] - middle.x) / radius, z = (land->axis[row] - middle.y) / radius;
            float u = (x * cosine + z * sine) / hill->stretch, v = z * cosine - x * sine, out = sqrtf(u * u + v * v);
            if (out >= 1) continue;
            out += hill->roughness * out * (1 - out) * holm_noise(holm_seed(world), u * 1.5f, v * 1.5f, 0);
            float rise = holm_smooth(1, hill->flat_top, out);
            // Rounded at the foot, where a crease in the slope would catch the light.
            land->cells[row * land->size + column].height +=
                height * rise * holm_mix(rise, 1, holm_smooth(0, 0.5f, rise + 0.2f));
        }
    }
}

const HolmKind hill_kind = {
    .name = "hill",
    .doc = "A hill or a hollow in the land.",
    HOLM_KIND_STATE(Hill, dials),
    .stage = HOLM_STAGE_LAND,
    .grow = grow,
};
