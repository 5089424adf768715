// The dome and its colours by the hour, the paths of the sun and moon, and clouds that drift with the wind.
#include "holm_kind.h"

typedef struct Hues {
    vec3s moods[HOLM_MOOD_COUNT], twilight;
} Hues;

typedef struct Sky {
    Hues top, middle, horizon, glow, cloud, cloud_shade;
    vec3s sun_color, moon_color;
    float turn, sweep, sun_height, moon_height, sun_size, moon_size, glow_width, stars;
    float clouds, cloud_size, cloud_speed, shuffle, cloud_shadow, cloud_shadow_size;
} Sky;

#define HUE_DIAL(name, field, doc, usual) HOLM_DIAL(HOLM_COLOR, name, Sky, field, doc, .hex = (usual))
#define MOOD_DIALS(field, what, day, dawn, dusk, blue_hour, night)                                                     \
    HUE_DIAL(#field, field.moods[HOLM_DAY], what " by day.", day),                                                     \
        HUE_DIAL("dawn_" #field, field.moods[HOLM_DAWN], what " at dawn.", dawn),                                      \
        HUE_DIAL("dusk_" #field, field.moods[HOLM_DUSK], what " at dusk.", dusk),                                      \
        HUE_DIAL("twilight_" #field, field.twilight, what " at twilight.", blue_hour),                                 \
        HUE_DIAL("night_" #field, field.moods[HOLM_NIGHT], what " at night.", night)

static const HolmDial dials[] = {
    MOOD_DIALS(top, "The sky overhead", 0x2478dc, 0x5a86cc, 0x3d4c9e, 0x1a2488, 0x0a1236),
    MOOD_DIALS(middle, "The sky part way up", 0x6ab8f4, 0xb7b4dc, 0xc78fb0, 0x5546b8, 0x192c68),
    MOOD_DIALS(horizon, "The sky at the horizon", 0xd6eef5, 0xffd9c0, 0xffc088, 0xe874b4, 0x3a5f9a),
    MOOD_DIALS(glow, "The glow round the sun or moon", 0xfff6dc, 0xfff0c8, 0xffdf94, 0xff94a8, 0x6f97cc),
    MOOD_DIALS(cloud, "The lit side of clouds", 0xfffdf2, 0xffebdc, 0xffd4a0, 0xf092c8, 0x6485bb),
    MOOD_DIALS(cloud_shade, "The shaded side of clouds", 0xb0cbee, 0xb4a8d0, 0xb588b0, 0x6048b4, 0x263c76),
    HOLM_DIAL_NUMBER(Sky, turn, "Turns the paths of the sun and moon clockwise. At 0 the sun is south at noon.",
                     .unit = "°", .min = -360, .max = 360),
    HOLM_DIAL_NUMBER(
        Sky, sweep,
        "How far round the horizon the sun goes in a day. More lets it light a view at noon, and set in it.",
        .unit = "°", .value = 180, .min = 20, .max = 320),
    HOLM_DIAL_NUMBER(Sky, sun_height, "The sun's height at noon.", .unit = "°", .value = 56, .min = 5, .max = 90),
    HOLM_DIAL_NUMBER(Sky, moon_height, "The moon's greatest height.", .unit = "°", .value = 14, .min = 5, .max = 90),
    HOLM_DIAL_NUMBER(Sky, sun_size, "The width of the sun's disc.", .unit = "°", .value = 3.4f, .max = 15),
    HOLM_DIAL_NUMBER(Sky, moon_size, "The width of the moon's.", .unit = "°", .value = 3.8f, .max = 15),
    HOLM_DIAL_NUMBER(Sky, glow_width, "How far the glow spreads over their side of the sky, and of the haze."),
    HOLM_DIAL_COLOR(Sky, sun_color, "The colour of the sun's disc.", .hex = 0xfffbe6),
    HOLM_DIAL_COLOR(Sky, moon_color, "The colour of the moon's.", .hex = 0xf2f5e4),
    HOLM_DIAL_NUMBER(Sky, stars, "The brightness of the stars.", .value = 1, .max = 2),
    HOLM_DIAL_NUMBER(Sky, clouds, "How cloudy it is; 0 is clear.", .value = 0.62f),
    HOLM_DIAL_NUMBER(Sky, cloud_size, "The size of clouds, against the usual.", .value = 1, .min = 0.3f, .max = 2),
    HOLM_DIAL_NUMBER(Sky, cloud_speed, "How fast they drift, against the usual for the wind.", .value = 1, .max = 10),
    HOLM_DIAL_NUMBER(Sky, shuffle, "How far the seed moves and resizes them. At 0 every seed has much the same sky."),
    HOLM_DIAL_NUMBER(Sky, cloud_shadow, "How deep their shadows are; at 1, as deep as any.", .value = 0.5f),
    HOLM_DIAL_NUMBER(Sky, cloud_shadow_size, "The size of those shadows.", .unit = "m", .value = 42, .min = 5,
                     .max = 300),
};

enum { CLOUD_COUNT = 120 };
static const float cloud_field = 7000;        // Clouds wrap round in a square this far each way from the eye.
static const double cloud_drift = 1 / 3200.0; // Squares crossed for each metre of wind.

static vec3s hue_now(const HolmWorld *world, const Hues *hues) {
    return holm_twilit_color(world, hues->moods, hues->twilight);
}

static vec3s sun_direction(const Sky *sky, float arc) {
    float rise = holm_sin(arc * HOLM_TAU / 2);
    // It lingers near the horizon, where it is loveliest.
    float elevation = sky->sun_height * rise * (0.6f + 0.4f * fabsf(rise));
    return holm_direction(sky->turn + 180 + sky->sweep * (arc < 1.5f ? arc - 0.5f : arc - 2.5f), elevation);
}

// The moon takes a short arc above where the sun sets, so that one view can hold both in turn.
static vec3s moon_direction(const Sky *sky, float arc) {
    float night = arc > 0.5f ? arc - 1 : arc + 1, rise = holm_sin(night * HOLM_TAU / 2);
    return holm_direction(sky->turn + 132 + sky->sweep / 2 + 56 * night,
                          sky->moon_height * rise * (1.5f - 0.5f * fabsf(rise)) - 1);
}

// -1 on the seeds whose sky is mirrored.
static float hand_of(const Sky *sky, HolmWorld *world) {
    return holm_chance(holm_seed(world), 2) < sky->shuffle / 2 ? -1.0f : 1.0f;
}

// The first cloud is a great one, and starts a little to the right of the opening view's middle.
static vec2s first_cloud_place(const Sky *sky, HolmWorld *world) {
    const HolmViewer *viewer = holm_viewer(world);
    vec2s ahead = glms_vec2_normalize(holm_xz(glms_vec3_sub(viewer->opening_target, viewer->opening_eye)));
    float aside = holm_mix(0.07f, 0.11f, holm_chance(holm_seed(world), 0));
    aside += sky->shuffle * holm_mix(-0.25f, 0.2f, holm_chance(holm_seed(world), 1));
    return glms_vec2_muladds(holm_v2(-ahead.y, ahead.x), aside * hand_of(sky, world), glms_vec2_scale(ahead, 0.66f));
}

// Where a cloud has drifted to, from the eye, in a square from -1 to 1 that wraps round. The sequence is even, so no
// quarter of the sky is bare however few are shown.
static vec2s cloud_place(const Sky *sky, HolmWorld *world, vec2s first, int index) {
    const double steps[] = {0.7548777 * hand_of(sky, world), 0.5698403};
    vec2s place;
    for (int i = 0; i < 2; i++) {
        double drift = holm_wind(world)->travel[i] * sky->cloud_speed * cloud_drift;
        if (index) drift += sky->shuffle * 0.07f * holm_chance(holm_seed(world), (uint32_t)(100 + 2 * index + i));
        place.raw[i] = (float)holm_wrap(index * steps[i] + (first.raw[i] + 1) / 2 + drift, 1) * 2 - 1;
    }
    return place;
}

// Heaped clouds are sized by angle, as a painter would: the great ones stand low on the horizon, and the small ones
// ride higher. They thin away before they come overhead, where a flat base would look wrong.
static HolmCloud heaped_cloud(vec2s place, uint32_t seed, int rank) {
    float out = glms_vec2_norm(place), size = (float)holm_wrap(rank * 0.618034 + 0.9, 1);
    float elevation =
        holm_mix(0.21f, 0.04f, size) * holm_mix(0.75f, 1.25f, holm_chance(seed, 1)) * (1.25f / (out + 0.2f) - 0.55f);
    return (HolmCloud){.at = holm_v3(place.x * cloud_field, elevation * out * cloud_field, place.y * cloud_field),
                       .width = holm_mix(0.15f, 0.66f, size * size) * holm_mix(0.6f, out, 0.75f) * cloud_field,
                       .shape = (int)((seed >> 8) % (size > 0.8f ? HOLM_TOWERING_CLOUDS : HOLM_HEAPED_CLOUDS)),
                       .melt = holm_max(holm_smooth(0.95f, 1, out), holm_smooth(0.36f, 0.3f, out)),
                       .fade = 0.3f * out * out * out};
}

static HolmCloud level_cloud(vec2s place, uint32_t seed) {
    float out = glms_vec2_norm(place), field = cloud_field * 0.4f;
    return (HolmCloud){.at = holm_v3(place.x * field, field * (0.6f - 0.36f * out * out), place.y * field),
                       .width = field * holm_mix(0.22f, 0.6f, holm_chance(seed, 1) * holm_chance(seed, 3)),
                       .shape = HOLM_HEAPED_CLOUDS + (int)(seed >> 8 & 1),
                       .melt = holm_smooth(0.9f, 1, out),
                       .fade = 0.15f * out};
}

static void show_cloud(const Sky *sky, HolmWorld *world, vec2s first, int index) {
    uint32_t seed = holm_hash(holm_seed(world), (uint32_t)index);
    float overcast = holm_weather(world)->overcast;
    // The first level cloud rides above the first heap, where a tall picture would otherwise be empty.
    vec2s above_first = glms_vec2_scale(glms_vec2_rotate(first, -0.25f), 1.12f);
    HolmCloud cloud = index % 3 == 2 ? level_cloud(cloud_place(sky, world, above_first, index - 2), seed)
                                     : heaped_cloud(cloud_place(sky, world, first, index), seed, index);
    cloud.melt =
        holm_max(cloud.melt, holm_clamp((float)index + 1 - holm_mix(sky->clouds, 1, overcast) * CLOUD_COUNT, 0, 1));
    // Heaps of cloud sink as the day cools, which leaves room for the setting sun and the stars.
    const float *moods = holm_clock(world)->moods;
    float settled = 1 - 0.3f * moods[HOLM_DUSK] - 0.4f * moods[HOLM_NIGHT] - 0.2f * moods[HOLM_DAWN];
    cloud.width *=
        sky->cloud_size * settled * (1 + overcast * (index % 3 == 2 ? 1.1f : 0.25f)) * (1 - 0.8f * cloud.melt);
    cloud.width *= 1 + sky->shuffle * holm_mix(-0.2f, 0.4f, holm_chance(seed, 4));
    cloud.height = cloud.width * holm_mix(0.46f, 0.56f, holm_chance(seed, 2)) * (seed & 1 ? 1.0f : -1.0f);
    holm_show_cloud(world, &cloud);
}

// Of a few places where the shadows could start, the one that leaves the opening view most in the sun.
static vec2s sunny_start(HolmWorld *world, float scale) {
    const HolmViewer *viewer = holm_viewer(world);
    vec2s best = {0};
    float least = INFINITY;
    for (uint32_t i = 0; i < 10; i++) {
        vec2s start = holm_v2(holm_chance(holm_seed(world), 10 + i), holm_chance(holm_seed(world), 30 + i));
        float cover = 0;
        for (int k = 0; k < 2; k++) {
            vec3s at = k ? viewer->opening_eye : viewer->opening_target;
            cover = holm_max(cover, holm_grain(world, 2, at.x * scale - start.x, at.z * scale - start.y));
        }
        if (cover < least) least = cover, best = start;
    }
    return best;
}

static void show(const void *self, HolmWorld *world) {
    const Sky *sky = self;
    const HolmClock *clock = holm_clock(world);
    const double *travel = holm_wind(world)->travel;
    float night = clock->moods[HOLM_NIGHT], scale = 1 / (16 * sky->cloud_shadow_size);
    HolmSky *shown = holm_sky(world);
    *shown = (HolmSky){
        .top = hue_now(world, &sky->top),
        .middle = hue_now(world, &sky->middle),
        .horizon = hue_now(world, &sky->horizon),
        .glow = hue_now(world, &sky->glow),
        .glow_width = sky->glow_width,
        .sun = sun_direction(sky, clock->arc),
        .moon = moon_direction(sky, clock->arc),
        .sun_color = sky->sun_color,
        .moon_color = sky->moon_color,
        .sun_size = sky->sun_size * HOLM_DEGREE / 2,
        .moon_size = sky->moon_size * HOLM_DEGREE / 2 + 1e-6f,
        .stars = sky->stars * night * night,
        .star_turn = clock->hour / 24 * HOLM_TAU,
        .cloud_light = hue_now(world, &sky->cloud),
        .cloud_shade = hue_now(world, &sky->cloud_shade),
        .cloud_shadow = sky->cloud_shadow * holm_min(sky->clouds * 8, 1),
        .cloud_shadow_cover = sky->clouds * 0.7f,
        .cloud_shadow_scale = scale,
    };
    vec2s start = sunny_start(world, scale);
    for (int i = 0; i < 2; i++)
        shown->cloud_shadow_scroll.raw[i] = (float)holm_wrap(travel[i] * sky->cloud_speed * scale + start.raw[i], 1);
    // The glow dies on the sun's side before it grows on the moon's.
    shown->glow_from = night < 0.6f ? shown->sun : shown->moon;
    shown->glow_strength = night < 0.6f ? holm_smooth(0.6f, 0.1f, night) : 0.7f * holm_smooth(0.6f, 1, night);
    vec2s first = first_cloud_place(sky, world);
    for (int i = 0; i < CLOUD_COUNT; i++) show_cloud(sky, world, first, i);
}

const HolmKind sky_kind = {
    .name = "sky",
    .doc = "The dome, the sun, moon and stars, and the clouds with their shadows.",
    HOLM_KIND_STATE(Sky, dials),
    .always = true,
    .show = show,
};
