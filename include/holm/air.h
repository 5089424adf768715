// What fills the air: the hour, the wind and the light. The `clock`, `wind`, `sky`, `look` and `weather` parts write
// these, and every other part and every shader reads them.
#ifndef HOLM_AIR_H
#define HOLM_AIR_H

#include "holm.h"
#include "holm/math.h"

typedef enum HolmMood { HOLM_DAY, HOLM_DAWN, HOLM_DUSK, HOLM_NIGHT, HOLM_MOOD_COUNT } HolmMood;

typedef struct HolmClock {
    double time; // Seconds, with `clock.elapsed`. Wrap it before it becomes a float.
    float hour;
    float arc;                    // The sun's progress: 0 to 1 from sunrise to sunset, and 1 to 2 through the night.
    float moods[HOLM_MOOD_COUNT]; // Weights that add up to 1.
    float lamps;                  // 0 by day, 1 once it is dark enough to light them.
} HolmClock;

HolmClock *holm_clock(HolmWorld *world);

// Blends a colour for each mood into the hour's.
vec3s holm_mood_color(const HolmWorld *world, const vec3s colors[HOLM_MOOD_COUNT]);

// The same, but it passes through `twilight` half way to night. Gold blended straight into navy would be mud.
vec3s holm_twilit_color(const HolmWorld *world, const vec3s colors[HOLM_MOOD_COUNT], vec3s twilight);

float holm_mood_number(const HolmWorld *world, const float numbers[HOLM_MOOD_COUNT]);

// Radians in [0, tau) for something that goes round every `period` seconds: smooth however long the world has run.
float holm_phase(const HolmWorld *world, double period);

typedef struct HolmWind {
    vec2s direction; // Downwind, of unit length.
    float strength;
    float scale;      // Of the slow lean's noise: repeats per metre.
    vec2s scroll;     // Wrapped to [0, 1).
    float flutter;    // The size of each blade's and leaf's own lean,
    float phase;      // and its phase. Shaders multiply it by whole numbers only.
    float gust;       // The band's present strength,
    float gust_front; // where its middle is along `direction`,
    float gust_width; // and half its width.
    double travel[2]; // Metres that the air has moved, in x and z.
} HolmWind;

HolmWind *holm_wind(HolmWorld *world);

// The slow lean and the gust together, in x and z: about 0.3 in a breeze and 1 in a gust.
vec2s holm_wind_at(const HolmWorld *world, vec2s at);

// How much of the gust is here now, 0 to 1.
float holm_gust_at(const HolmWorld *world, vec2s at);

typedef struct HolmWeather {
    float rain; // 0 is a clear sky, and 1 a downpour. The music and the creatures' voices follow it.
    float overcast, wetness, puddles; // Each from 0 to 1.
} HolmWeather;

HolmWeather *holm_weather(HolmWorld *world);

// Colours multiply display values. Directions point at the thing, and are of unit length.
typedef struct HolmLight {
    vec3s direction; // Of whichever of sun and moon lights the land.
    float direct;    // Falls to 0 as one hands over to the other.
    vec3s light, shade, ambient;
    float warmth;              // What the fill gives back to warm colours.
    float threshold, softness; // Of the step between them.
    float hot, hot_threshold;  // What a third band adds, and where it begins.
    float modelling;           // How much brighter a face that looks up is.
    float flat;                // How hard the colours of ground, grass and leaves step.
    float ink, ink_tint;       // Its width in CSS pixels, and how much of the surface's colour bleeds into it.
    vec3s ink_color;
    float shadow_reach, shadow_detail;
    float haze, haze_start, haze_distance, mist;
    float godrays, vignette, grain;
} HolmLight;

typedef struct HolmSky {
    vec3s top, middle, horizon, glow;
    vec3s sun, moon;
    vec3s glow_from;
    float glow_strength, glow_width;
    vec3s sun_color, moon_color;
    float sun_size, moon_size; // Radii, in radians.
    float stars, star_turn;
    float veil; // How far cloud hides the sun and moon.
    vec3s cloud_light, cloud_shade;
    float cloud_shadow, cloud_shadow_cover, cloud_shadow_scale;
    vec2s cloud_shadow_scroll;
} HolmSky;

// For `show`.
HolmLight *holm_light(HolmWorld *world);
HolmSky *holm_sky(HolmWorld *world);

#endif
