// The look: the two tones that all light falls into, the step between them, and the haze.
#include "holm_kind.h"

typedef struct Look {
    vec3s light[HOLM_MOOD_COUNT], shade[HOLM_MOOD_COUNT], twilight_light, twilight_shade;
    int bands;
    float flat, ink, ink_tint;
    vec3s ink_color;
    float threshold, softness, hot, hot_threshold, ambient, warmth, modelling, lowest_light, rake, shadow_reach,
        shadow_detail;
    float haze, haze_start, haze_distance, mist;
    float thickness[HOLM_MOOD_COUNT], rays[HOLM_MOOD_COUNT], godrays, vignette, grain;
} Look;

#define TONE_DIAL(name, field, doc, ...)                                                                               \
    HOLM_DIAL(HOLM_COLOR, name, Look, field, doc, .values = {__VA_ARGS__}, .max = 2)

#define AIR_DIAL(name, field, doc, usual) HOLM_DIAL(HOLM_NUMBER, name, Look, field, doc, .value = (usual), .max = 4)

static const HolmDial dials[] = {
    TONE_DIAL("light", light[HOLM_DAY], "Multiplies lit colours by day.", 1.05f, 1.02f, 0.93f),
    TONE_DIAL("shade", shade[HOLM_DAY], "Multiplies shaded colours by day.", 0.44f, 0.56f, 0.76f),
    TONE_DIAL("dawn_light", light[HOLM_DAWN], "The light at dawn.", 1.16f, 0.96f, 0.82f),
    TONE_DIAL("dawn_shade", shade[HOLM_DAWN], "The shade at dawn.", 0.46f, 0.52f, 0.78f),
    TONE_DIAL("dusk_light", light[HOLM_DUSK], "The light at dusk.", 1.18f, 0.9f, 0.64f),
    TONE_DIAL("dusk_shade", shade[HOLM_DUSK], "The shade at dusk.", 0.46f, 0.46f, 0.74f),
    TONE_DIAL("twilight_light", twilight_light, "The last light before night, and the first after.", 0.95f, 0.62f,
              0.86f),
    TONE_DIAL("twilight_shade", twilight_shade, "The shade at twilight.", 0.35f, 0.42f, 0.86f),
    TONE_DIAL("night_light", light[HOLM_NIGHT], "Moonlight.", 0.28f, 0.46f, 0.8f),
    TONE_DIAL("night_shade", shade[HOLM_NIGHT], "The shade at night.", 0.15f, 0.25f, 0.52f),
    HOLM_DIAL_INTEGER(Look, bands, "2 for light and shade; 3 adds a hot band on what faces the light.", .value = 2,
                      .min = 2, .max = 3),
    HOLM_DIAL_NUMBER(Look, threshold, "How squarely a surface must face the light to be lit.", .value = 0.11f,
                     .min = -0.5f, .max = 0.9f),
    HOLM_DIAL_NUMBER(Look, softness, "Half the width of the step between bands; 0 is hard.", .value = 0.17f,
                     .max = 0.6f),
    HOLM_DIAL_NUMBER(Look, hot, "What the third band adds, against the step from shade to light.", .value = 0.35f),
    HOLM_DIAL_NUMBER(Look, hot_threshold, "How squarely a surface must face the light to be hot.", .value = 0.88f),
    HOLM_DIAL_NUMBER(Look, ambient, "Fills the shade, and only the shade, with the sky's colour.", .value = 0.14f),
    HOLM_DIAL_NUMBER(Look, warmth, "How far that fill reddens sand and bark, which a blue shade would turn grey.",
                     .value = 0.65f, .max = 1.5f),
    HOLM_DIAL_NUMBER(Look, modelling, "How much brighter the faces of a prop that look up are.", .value = 0.14f,
                     .max = 0.5f),
    HOLM_DIAL_NUMBER(Look, flat,
                     "How hard the colours of ground, leaves and clouds step: 0 blends them, 1 makes flat regions."),
    HOLM_DIAL_NUMBER(Look, ink, "The width of outlines on screen; 0 turns them off.", .unit = "px", .max = 6),
    HOLM_DIAL_COLOR(Look, ink_color, "Their colour.", .hex = 0x1c1630),
    HOLM_DIAL_NUMBER(Look, ink_tint, "How much of the surface's own colour bleeds into them.", .value = 0.36f),
    HOLM_DIAL_NUMBER(Look, lowest_light,
                     "Light comes from no lower than this, so that level ground stays lit at sunset.", .unit = "°",
                     .value = 15, .min = 5, .max = 60),
    HOLM_DIAL_NUMBER(Look, rake,
                     "How far the light lags behind the sun by sunset, to reach the front of what the sun sets behind.",
                     .unit = "°", .max = 150),
    HOLM_DIAL_NUMBER(Look, shadow_reach, "Half the width of the land that gets cast shadows. Less is sharper.",
                     .unit = "m", .value = 64, .min = 10, .max = 300),
    HOLM_DIAL_NUMBER(Look, shadow_detail,
                     "The share of the tier's sharpness that they have. Less is faster under many trees.", .value = 1,
                     .min = 0.25f, .max = 1),
    HOLM_DIAL_NUMBER(Look, haze, "How far distance takes the sky's colour; 0 turns it off.", .value = 1, .max = 2),
    HOLM_DIAL_NUMBER(Look, haze_start, "Where the haze begins.", .unit = "m", .value = 15, .max = 500),
    HOLM_DIAL_NUMBER(Look, haze_distance, "How far beyond that it hides half.", .unit = "m", .value = 400, .min = 10,
                     .max = 3000),
    HOLM_DIAL_NUMBER(Look, mist, "How much thicker the haze lies in far valleys.", .value = 1.4f, .max = 10),
    AIR_DIAL("dawn_haze", thickness[HOLM_DAWN], "Its thickness at dawn, against the day's.", 1),
    AIR_DIAL("dusk_haze", thickness[HOLM_DUSK], "The same, at dusk.", 1),
    AIR_DIAL("night_haze", thickness[HOLM_NIGHT], "The same, at night.", 1),
    HOLM_DIAL_NUMBER(Look, godrays, "The strength of shafts of light, with motes in them; 0 turns them off.", .max = 2),
    AIR_DIAL("dawn_godrays", rays[HOLM_DAWN], "Their strength at dawn, against the day's.", 1.2f),
    AIR_DIAL("dusk_godrays", rays[HOLM_DUSK], "The same, at dusk.", 1.2f),
    AIR_DIAL("night_godrays", rays[HOLM_NIGHT], "The same, from the moon.", 0.8f),
    HOLM_DIAL_NUMBER(Look, vignette, "How far the corners of the picture sink into the shade; 0 turns it off."),
    HOLM_DIAL_NUMBER(Look, grain, "The strength of a fine grain; 0 turns it off."),
};

static const float full_warmth_from = 0.12f; // Of `ambient`.
static const float night_fill = 2.6f;        // The night sky is too dark to turn the shade blue without help.

// Eases a low light up to `lowest` degrees, and leaves a high one alone.
static vec3s lifted(vec3s direction, float lowest) {
    float floor = holm_sin(lowest * HOLM_DEGREE), gap = holm_max(1 - holm_max(direction.y, 0) / (2 * floor), 0);
    float up = holm_min(holm_max(direction.y, 0) + floor * gap * gap, 1);
    vec2s level = glms_vec2_scale(glms_vec2_normalize(holm_xz(direction)), sqrtf(1 - up * up));
    return holm_v3(level.x, up, level.y);
}

// The lag builds evenly through the afternoon, so that shadows only slow down.
static vec3s raked(vec3s sun, float arc, float rake) {
    float afternoon = arc < 1.5f ? holm_clamp(2 * arc - 1, 0, 1) : 0;
    vec2s level = glms_vec2_rotate(holm_xz(sun), -rake * afternoon * HOLM_DEGREE);
    return holm_v3(level.x, sun.y, level.y);
}

static void show(const void *self, HolmWorld *world) {
    const Look *look = self;
    const HolmSky *sky = holm_sky(world);
    // The sun hands over to the moon when the glow does, at a moment when neither casts a shadow.
    float night = holm_clock(world)->moods[HOLM_NIGHT], day = holm_clock(world)->moods[HOLM_DAY];
    vec3s source = night < 0.6f ? raked(sky->glow_from, holm_clock(world)->arc, look->rake) : sky->glow_from;
    *holm_light(world) = (HolmLight){
        .direction = lifted(source, look->lowest_light * (night < 0.6f ? 1 : 1.4f)),
        .direct = night < 0.6f ? holm_clamp((0.6f - night) / 0.56f, 0, 1) : holm_smooth(0.6f, 0.95f, night),
        .light = holm_twilit_color(world, look->light, look->twilight_light),
        .shade = holm_twilit_color(world, look->shade, look->twilight_shade),
        .ambient = glms_vec3_scale(glms_vec3_center(sky->top, sky->middle), look->ambient * (1 + night_fill * night)),
        .warmth =
            look->warmth * holm_min(look->ambient / full_warmth_from, 1) * (0.45f + 0.55f * day) * (1 - 0.5f * night),
        .threshold = look->threshold,
        .softness = look->softness,
        .hot = look->bands == 3 ? look->hot : 0,
        .hot_threshold = look->hot_threshold,
        .modelling = look->modelling,
        .flat = look->flat,
        .ink = look->ink,
        .ink_tint = look->ink_tint,
        .ink_color = look->ink_color,
        .shadow_reach = look->shadow_reach,
        .shadow_detail = look->shadow_detail,
        .haze = look->haze,
        .haze_start = look->haze_start,
        .haze_distance = look->haze_distance / holm_max(day + holm_mood_number(world, look->thickness), 0.01f),
        .mist = look->mist,
        .godrays = look->godrays * (day + holm_mood_number(world, look->rays)),
        .vignette = look->vignette,
        .grain = look->grain,
    };
}

const HolmKind look_kind = {
    .name = "look",
    .doc = "How light falls on everything: its tones, its bands, its shadows, the haze and godrays.",
    HOLM_KIND_STATE(Look, dials),
    .always = true,
    .show = show,
};
