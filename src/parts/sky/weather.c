// Rain, and what it leaves behind. The sky and the light close in at once; the ground soaks and dries in its own time.
#include "holm_kind.h"

enum { MOST_SPLASHES = 96, MOST_SPLASHES_ON_LOW = 44 };

typedef struct Splash {
    vec3s at;
    float left; // Seconds.
    bool on_water;
} Splash;

typedef struct Weather {
    float rain, soaking, drying, drop_length, drop_opacity, gloom;
    vec3s sky_tint, light_tint;
    bool has_switch;
    float wetness, puddles, splashes;
    float wanted; // Of the switch, which the rain takes a moment to follow.
    float last_rain, due, on_water;
    double fallen;
    uint32_t drops;
    Splash pool[MOST_SPLASHES];
} Weather;

static const HolmDial dials[] = {
    HOLM_DIAL_NUMBER(Weather, rain, "How hard it rains: 0 is fine, and 1 a downpour."),
    HOLM_DIAL(HOLM_TOGGLE, "switch", Weather, has_switch, "Whether visitors can start and stop the rain."),
    HOLM_DIAL_NUMBER(Weather, soaking, "How long a downpour takes to soak the ground.", .unit = "s", .value = 50,
                     .min = 1, .max = 3600),
    HOLM_DIAL_NUMBER(Weather, drying, "How long that takes to dry.", .unit = "s", .value = 130, .min = 1, .max = 3600),
    HOLM_DIAL_NUMBER(Weather, gloom, "How far rain closes the sky in.", .value = 1),
    HOLM_DIAL_COLOR(Weather, sky_tint, "The hue of a rainy sky.", .values = {0.66f, 0.87f, 1.1f}, .max = 2),
    HOLM_DIAL_COLOR(Weather, light_tint, "That of the light under it.", .values = {0.74f, 0.95f, 1.12f}, .max = 2),
    HOLM_DIAL_NUMBER(Weather, drop_length, "The length of a drop's streak.", .unit = "m", .value = 0.5f, .min = 0.02f,
                     .max = 2),
    HOLM_DIAL_NUMBER(Weather, drop_opacity, "How strongly it shows.", .value = 0.5f),
    HOLM_GAUGE(Weather, wetness, "How wet the ground is."),
    HOLM_GAUGE(Weather, puddles, "How far puddles have spread."),
    HOLM_GAUGE(Weather, splashes, "How many splashes are alive.", .max = MOST_SPLASHES),
};

static const float splash_rate = 280, life_on_soil = 0.25f, life_on_water = 0.72f;
static const float fall_speed = 9, slant = 0.3f, switch_seconds = 4;

static void soak(Weather *weather, float dt) {
    // Each aims a little past its end, so that it gets there in the time that its dial gives.
    const float overshoot = 0.08f, pace = 2.6f, pooling = 0.55f;
    float fine = (1 - weather->rain) * (1 - weather->rain);
    float soaks = weather->rain * (1 + overshoot - weather->wetness) / weather->soaking;
    float dries = fine * (weather->wetness + overshoot) / weather->drying;
    weather->wetness = holm_clamp(weather->wetness + (soaks - dries) * pace * dt, 0, 1);
    // Water stands only on ground that can take no more, and is gone before that is dry.
    float full = holm_smooth(0.35f, 1, weather->wetness);
    float fills = weather->rain * (full + overshoot - weather->puddles) * pace * dt * pooling / weather->soaking * 2;
    weather->puddles = holm_clamp(weather->puddles + holm_max(fills, 0), 0, full);
}

// Somewhere in view. Of two places it prefers water or a path, where no grass would hide it.
static Splash land_drop(HolmWorld *world, uint32_t seed) {
    const HolmViewer *viewer = holm_viewer(world);
    vec2s view = holm_xz(glms_vec3_sub(viewer->target, viewer->eye)), ahead = glms_vec2_normalize(view);
    Splash splash;
    for (uint32_t i = 0; i < 4; i += 2) {
        float out = (1 + holm_max(glms_vec2_norm(view), 6) * 1.5f * holm_chance(seed, i)),
              aside = holm_chance(seed, i + 1) - 0.5f;
        vec2s at = glms_vec2_muladds(holm_v2(ahead.x - ahead.y * aside * 1.3f, ahead.y + ahead.x * aside * 1.3f), out,
                                     holm_xz(viewer->eye));
        splash = (Splash){holm_on_ground(world, at), life_on_soil, false};
        float water = holm_water_height(world, at.x, at.y);
        if (water > splash.at.y) return (Splash){holm_v3(at.x, water, at.y), life_on_water, true};
        if (holm_margins_at(world, at).to_path < 0) break;
    }
    return splash;
}

static void splash(Weather *weather, HolmWorld *world, float dt) {
    int most = holm_quality(world).tier == HOLM_LOW ? MOST_SPLASHES_ON_LOW : MOST_SPLASHES;
    weather->due = holm_min(weather->due, 0.99f) + splash_rate * weather->rain * dt;
    weather->splashes = 0;
    float on_water = 0;
    for (int i = 0; i < MOST_SPLASHES; i++) {
        Splash *splash = &weather->pool[i];
        splash->left = i < most ? holm_max(splash->left - dt, 0) : 0;
        if (splash->left == 0 && i < most && weather->due >= 1 && dt > 0) {
            *splash = land_drop(world, holm_hash(holm_seed(world), weather->drops++));
            weather->due--;
        }
        weather->splashes += (float)(splash->left > 0);
        on_water += (float)(splash->left > 0 && splash->on_water);
    }
    weather->on_water += (on_water / holm_max(weather->splashes, 1) - weather->on_water) * dt;
}

static void step(void *self, HolmWorld *world, float dt) {
    static const char *const choices[] = {"sunny", "rain"};
    Weather *weather = self;
    soak(weather, dt);
    splash(weather, world, dt);
    weather->fallen += fall_speed * dt;
    *holm_weather(world) = (HolmWeather){.rain = weather->rain,
                                         .overcast = weather->gloom * holm_smooth(0, 0.55f, weather->rain),
                                         .wetness = weather->wetness,
                                         .puddles = weather->puddles};
    holm_sound_around(world, HOLM_VOICE_RAIN_ON_GRASS, weather->rain * (1 - 0.6f * weather->on_water));
    holm_sound_around(world, HOLM_VOICE_RAIN_ON_WATER,
                      weather->rain * holm_max(weather->on_water, 0.3f * weather->puddles));
    if (weather->has_switch) holm_offer_switch(world, &(HolmSwitch){"Weather", choices, 2, weather->wanted > 0, 'R'});
}

static vec3s clouded(vec3s color, vec3s like, vec3s tint, float by) {
    return glms_vec3_lerp(color, glms_vec3_scale(tint, glms_vec3_dot(like, holm_v3(0.3f, 0.55f, 0.15f))), by);
}

// Everything keeps about its brightness for the hour, and takes one cool hue. A night is blue enough already.
static void close_in(const Weather *weather, HolmWorld *world) {
    float overcast = holm_weather(world)->overcast,
          by = overcast * (0.92f - 0.7f * holm_clock(world)->moods[HOLM_NIGHT]);
    HolmSky *sky = holm_sky(world);
    const vec3s middle = sky->middle, horizon = sky->horizon;
    sky->top = clouded(sky->top, glms_vec3_center(sky->top, middle), weather->sky_tint, by);
    sky->middle = clouded(middle, middle, weather->sky_tint, by);
    sky->horizon = clouded(horizon, horizon, weather->sky_tint, by);
    sky->cloud_light = glms_vec3_lerp(sky->cloud_light, glms_vec3_lerp(sky->middle, sky->horizon, 0.6f), overcast);
    sky->cloud_shade = glms_vec3_lerp(sky->cloud_shade, glms_vec3_lerp(sky->middle, sky->top, 0.25f), overcast);
    sky->glow_strength *= 1 - 0.8f * overcast;
    sky->stars *= 1 - overcast;
    sky->veil = overcast;

    HolmLight *light = holm_light(world);
    light->shade = clouded(light->shade, glms_vec3_lerp(light->shade, light->light, 0.45f), weather->light_tint, by);
    light->direct *= 1 - 0.72f * overcast;
    light->light = clouded(light->light, light->light, weather->light_tint, by);
    light->godrays *= 1 - overcast;
    light->haze_distance = holm_mix(light->haze_distance, holm_min(light->haze_distance * 0.7f, 90), overcast);
}

static void show(const void *self, HolmWorld *world) {
    const Weather *weather = self;
    close_in(weather, world);
    vec2s blown = glms_vec2_scale(holm_wind(world)->direction, slant * holm_min(holm_wind(world)->strength, 2));
    holm_show_rain(world, &(HolmRain){.amount = weather->rain,
                                      .slant = blown,
                                      .fallen = (float)holm_wrap(weather->fallen / HOLM_RAIN_CYCLE, 1),
                                      .length = weather->drop_length,
                                      .opacity = weather->drop_opacity});
    for (const Splash *splash = weather->pool; splash < weather->pool + MOST_SPLASHES; splash++)
        if (splash->left > 0)
            holm_show_splash(world, splash->at, 1 - splash->left / (splash->on_water ? life_on_water : life_on_soil),
                             splash->on_water);
}

static void flip(void *self, HolmWorld *world, int choice) {
    Weather *weather = self;
    weather->wanted = (float)choice;
    holm_glide(world, &dials[0], weather->rain, weather->wanted, switch_seconds);
}

// The switch shows where the rain is heading.
static void changed(void *self, HolmWorld *world, const HolmDial *dial) {
    (void)world;
    Weather *weather = self;
    if (dial != &dials[0]) return;
    if (weather->rain > weather->last_rain || weather->rain == 0) weather->wanted = weather->rain;
    weather->last_rain = weather->rain;
}

const HolmKind weather_kind = {
    .name = "weather",
    .doc = "Rain, with its splashes, and the wet ground and puddles that it leaves.",
    HOLM_KIND_STATE(Weather, dials),
    .always = true,
    .step = step,
    .show = show,
    .flip = flip,
    .changed = changed,
};
