// What a kind's `show` may put into a frame. None of it allocates, and none of it outlasts the frame.
#ifndef HOLM_SHOW_H
#define HOLM_SHOW_H

#include "holm.h"
#include "holm/math.h"

void holm_show_bone(HolmWorld *world, int bone, const HolmPose *pose);

// The five lamps nearest the viewer light everything. Up to 256 more in sight light all but leaves and water, more
// roughly.
void holm_show_lamp(HolmWorld *world, vec3s at, vec3s color, float reach);

// A soft halo. It adds its colour, and dims what is behind it a little so as to keep its hue against a blue sky.
void holm_show_glow(HolmWorld *world, vec3s at, float radius, vec3s color);

// Moves one of a swarm. Its wings turn up about its z axis by `flap.x` degrees at the root and `flap.y` at the tip,
// each within 100 either way; the shader does the turning.
void holm_show_member(HolmWorld *world, int member, const HolmPose *pose, vec2s flap);

// ---- Strokes: thin, see-through things, which all share one draw. A frame holds 900 points, and a dab takes two.

typedef struct HolmRibbonPoint {
    vec3s at;
    float width, opacity;
} HolmRibbonPoint;

// It turns its face to the viewer.
void holm_show_ribbon(HolmWorld *world, const HolmRibbonPoint *points, int count, vec3s color);

typedef enum HolmStroke {
    HOLM_DOT,   // A crisp ellipse that faces the viewer.
    HOLM_WISP,  // A soft, uneven one. Each colour has its own unevenness.
    HOLM_PRINT, // A crisp one that lies on the ground, and takes its shadows.
    HOLM_SPARK, // A dot that shines in its own colour.
} HolmStroke;

typedef struct HolmDab {
    HolmStroke stroke;
    vec3s at;
    vec2s size;  // Half its width, and half its height or length.
    vec2s along; // Of a print: the way that its length runs.
    vec3s color;
    float opacity;
} HolmDab;

void holm_show_dab(HolmWorld *world, const HolmDab *dab);

// Drops exist only in the shader. They are all back where they were after falling this many metres.
#define HOLM_RAIN_CYCLE 120.0

typedef struct HolmRain {
    float amount;
    vec2s slant;  // Metres aside for each that a drop falls.
    float fallen; // The share of the cycle.
    float length, opacity;
} HolmRain;

void holm_show_rain(HolmWorld *world, const HolmRain *rain);

// Droplets and a ring. `progress` runs from 0 to 1. A frame holds 96.
void holm_show_splash(HolmWorld *world, vec3s at, float progress, bool on_water);

enum {
    HOLM_TOWERING_CLOUDS = 3, // Shapes below this number are the tallest.
    HOLM_HEAPED_CLOUDS = 6,   // Those below this stand on a flat base, and are seen from the side.
    HOLM_CLOUD_SHAPES = 8,    // The rest lie level, and are seen from below.
};

typedef struct HolmCloud {
    vec3s at; // The middle of its base, from the eye.
    float width;
    float height; // Negative to mirror it.
    int shape;
    float melt; // 0 whole, 1 gone.
    float fade; // How far it has taken the sky's colour.
} HolmCloud;

void holm_show_cloud(HolmWorld *world, const HolmCloud *cloud);

// The painting of the ground.
typedef struct HolmSoil {
    vec3s color, deep_color, dry_color; // The three that `look.flat` steps its colours to.
    vec3s path_color, path_fleck;
    vec3s sand_color, pale_sand, wet_sand;
    float ripples;
    vec3s pebble_color;
    float pebbles;
    float brush; // The strength of the dabs on open ground.
} HolmSoil;

void holm_show_ground(HolmWorld *world, const HolmSoil *soil);

typedef struct HolmGrass {
    float height, density, width, curl, variety;
    int tuft;         // Blades that share a root.
    vec3s root, tip;  // Multiply the ground's colour.
    vec3s gust_color; // What the tips pale toward as they bend.
    vec3s hour_tint;  // Multiplies it all.
    vec3s backlight;  // Added to tips against a low sun.
    vec3s edge;       // Added to the edge that faces the light.
    vec3s glow;       // Added to tips
    vec2s glow_at;    // round this place,
    float glow_reach; // out to here.
} HolmGrass;

void holm_show_grass(HolmWorld *world, int sward, const HolmGrass *grass);

// Presses the grass down round something that stands in it, and some way toward the viewer, so that it shows. Grass
// gives way within about 7 m of the one nearest the viewer.
void holm_show_parting(HolmWorld *world, vec3s at, float radius);

#endif
