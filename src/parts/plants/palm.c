// Coconut palms on springs. They sway in the wind, and a visitor can pull one, let it fly, and shake a coconut down.
#include "parts/plants/palm.h"

#define NUMBER(field, ...) HOLM_DIAL_NUMBER(Grove, field, __VA_ARGS__, .regrows = true)
#define INTEGER(field, ...) HOLM_DIAL_INTEGER(Grove, field, __VA_ARGS__, .regrows = true)
#define COLOR(field, ...) HOLM_DIAL_COLOR(Grove, field, __VA_ARGS__, .regrows = true)

static const HolmDial dials[] = {
    HOLM_SCATTER_DIALS(Grove, 11, 0.55f, 8, 36, HOLM_ON_LAND),
    NUMBER(height, "The height of a large one's trunk.", .unit = "m", .value = 7.5f, .min = 2, .max = 16),
    NUMBER(curve, "How far its crown stands out from its foot, against its height.", .value = 0.32f, .max = 0.8f),
    NUMBER(thickness, "Of its trunk, against the usual.", .value = 1, .min = 0.5f, .max = 2),
    NUMBER(variety, "How much one differs from the next in height and curve.", .value = 0.5f),
    INTEGER(companions, "How many smaller ones may stand beside each that is scattered.", .value = MOST_COMPANIONS,
            .max = MOST_COMPANIONS),
    INTEGER(fronds, "How many make a crown.", .value = 13, .min = 5, .max = MOST_FRONDS),
    NUMBER(frond_length, "Against the usual.", .value = 1, .min = 0.5f, .max = 1.6f),
    NUMBER(frond_width, "Against the usual.", .value = 1, .min = 0.4f, .max = 1.6f),
    NUMBER(droop, "How far the fronds arch over, against the usual.", .value = 1, .max = 1.5f),
    INTEGER(coconuts, "How many each bears.", .value = 3, .max = MOST_COCONUTS),
    COLOR(trunk_color, "The colour of the bark.", .hex = 0xbd8a52),
    COLOR(ring_color, "Of the rim of each ring.", .hex = 0xf0cf8e),
    COLOR(leaf_color, "The main colour of the fronds.", .hex = 0x45a845),
    COLOR(deep_color, "Of the low ones, and of their undersides.", .hex = 0x1f7a52),
    COLOR(tip_color, "Of the young ones, and of their tips.", .hex = 0xbfe058),
    COLOR(old_color, "Of the one that hangs.", .hex = 0xdcb450),
    COLOR(coconut_color, "Of the coconuts.", .hex = 0xa8702f),
    HOLM_DIAL_NUMBER(Grove, stiffness, "Of the trunk's spring.", .value = 500, .min = 100, .max = 2000),
    HOLM_DIAL_NUMBER(Grove, damping, "How soon the trunk settles.", .value = 25, .min = 5, .max = 200),
    HOLM_DIAL_NUMBER(Grove, frond_stiffness, "Of the fronds' springs.", .value = 150, .min = 30, .max = 2000),
    HOLM_DIAL_NUMBER(Grove, frond_damping, "How soon the fronds settle.", .value = 100, .min = 10, .max = 400),
    HOLM_DIAL_NUMBER(Grove, sway, "How far a crown moves in a gust.", .unit = "m", .value = 0.3f, .max = 1),
    HOLM_DIAL_NUMBER(Grove, flutter, "How far a frond's tip moves in a gust.", .unit = "m", .value = 0.6f, .max = 2),
    HOLM_DIAL_NUMBER(Grove, give, "How far a crown can be pulled, against its trunk's length.", .value = 0.6f,
                     .min = 0.1f, .max = 0.8f),
    HOLM_DIAL_NUMBER(Grove, drop_speed, "How fast a crown must fly back to drop a coconut.", .unit = "m/s", .value = 6,
                     .min = 1, .max = 50),
    HOLM_DIAL_NUMBER(Grove, regrow, "How long a fallen coconut lasts before it grows again.", .unit = "s", .value = 45,
                     .min = 2, .max = 600),
    HOLM_DIAL_PLACE(Grove, pull, "Holds the first palm's crown this far aside, as a drag would; 0,0 lets go."),
    HOLM_DIAL_TOGGLE(Grove, hint, "Whether to invite the first shake, with words and a shiver.", .value = 1),
    HOLM_GAUGE(Grove, lean, "How far the crown is from rest: of the palm last handled, or else the first.", .unit = "m",
               .max = 100),
    HOLM_DIAL_POINT(Grove, crown, "Where that crown is.", .gauge = true),
    HOLM_GAUGE(Grove, standing, "How many palms there are.", .max = HOLM_MAX_PLACES),
    HOLM_GAUGE(Grove, fallen, "How many coconuts are off their palms.", .max = HOLM_MAX_PLACES * MOST_COCONUTS),
    HOLM_GAUGE(Grove, floating, "How many of those are afloat.", .max = HOLM_MAX_PLACES * MOST_COCONUTS),
    HOLM_DIAL_POINT(Grove, coconut, "Where one of the fallen is, or last was.", .gauge = true),
};

static void step(void *self, HolmWorld *world, float dt) {
    Grove *grove = self;
    grove->standing = (float)grove->count;
    grove->lean = grove->fallen = grove->floating = 0;
    if (!grove->count) return;

    vec3s held_at;
    bool is_held = palm_held_at(grove, &held_at);
    palm_invite(grove, world, dt);
    for (int i = 0; i < grove->count; i++) {
        palm_sway(grove, &grove->palms[i], world, is_held && i == grove->handled ? &held_at : NULL, dt);
        palm_step_coconuts(grove, &grove->palms[i], world, dt);
    }
    const Palm *palm = &grove->palms[grove->handled];
    grove->crown = palm_section(palm, palm->bend.value, 1).at;
    grove->lean = glms_vec3_distance(grove->crown, palm_rest_point(palm, 1));
}

const HolmKind palm_kind = {
    .name = "palm",
    .doc = "Coconut palms that lean toward the water. Pull one and let it fly; a hard shake drops a coconut.",
    HOLM_KIND_STATE(Grove, dials),
    .stage = HOLM_STAGE_PLANTS,
    .yield = HOLM_OPENS,
    .claim = palm_claim,
    .grow = palm_grow,
    .step = step,
    .show = palm_show,
    .touch = palm_touch,
    .drag = palm_drag,
};
