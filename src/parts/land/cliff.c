// A cliff placed by hand: a grassy terrace on land, a stack in the sea, or an arch.
#include "holm_kind.h"

typedef struct Cliff {
    HolmPlacing placing;
    HolmStone stone;
    float radius, height, stretch, tilt, taper, opening;
} Cliff;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Cliff),
    HOLM_DIAL_NUMBER(Cliff, radius, "From its middle to its side.", .unit = "m", .value = 4, .min = 0.8f, .max = 40,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Cliff, height, "Above the ground or sea that it stands in.", .unit = "m", .value = 3.5f,
                     .min = 0.6f, .max = 40, .regrows = true),
    HOLM_DIAL_NUMBER(Cliff, stretch, "Its length from west to east over its width, before `turn`.", .value = 1.3f,
                     .min = 1, .max = 5, .regrows = true),
    HOLM_DIAL_NUMBER(Cliff, tilt, "How steeply its top rises along that length.", .value = 0.04f, .min = -0.2f,
                     .max = 0.2f, .regrows = true),
    HOLM_DIAL_NUMBER(Cliff, taper, "How far its foot spreads beyond its brow.", .unit = "m", .max = 10,
                     .regrows = true),
    HOLM_DIAL_NUMBER(Cliff, opening, "Above 0 it is an arch, open beneath for this share of its height.", .max = 0.85f,
                     .regrows = true),
    HOLM_STONE_DIALS(Cliff),
};

static void grow(void *self, HolmWorld *world) {
    const Cliff *cliff = self;
    const HolmPlacing *placing = &cliff->placing;
    float radius = cliff->radius * placing->scale;
    float foot = holm_max(holm_on_ground(world, placing->at).y, holm_tide(world)->mean);
    vec2s along = holm_xz(holm_direction(90 + placing->turn, 0));
    holm_add_crag(world, &(HolmCrag){.at = placing->at,
                                     .size = holm_v2(radius * cliff->stretch, radius),
                                     .along = along,
                                     .top = foot + cliff->height * placing->scale,
                                     .tilt = glms_vec2_scale(along, cliff->tilt),
                                     .taper = cliff->taper * placing->scale,
                                     .opening = cliff->opening,
                                     .seed = holm_seed(world),
                                     .stone = cliff->stone});
}

const HolmKind cliff_kind = {
    .name = "cliff",
    .doc = "Overhanging rock with a grassy top: a terrace on land, a stack in the sea, or an arch.",
    HOLM_KIND_STATE(Cliff, dials),
    .stage = HOLM_STAGE_LAND,
    .grow = grow,
};
