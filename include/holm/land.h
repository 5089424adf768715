// The land: a square grid of heights and colours that C and the shaders sample alike. Cells are fine within the
// ground's radius and coarse from there to the horizon. Parts also meet here, by claiming and clearing ground.
#ifndef HOLM_LAND_H
#define HOLM_LAND_H

#include "holm.h"
#include "holm/math.h"

// Distances to paths and claims are kept up to here.
#define HOLM_MAX_ROOM 6.0f

typedef struct HolmPlaces {
    int count;
    vec2s at[HOLM_MAX_PLACES];
} HolmPlaces;

typedef struct HolmCell {
    float height;
    float normal_x, normal_z; // Worked out after the paths stage.
    float to_bare;            // Likewise: the lesser of `to_path`, `to_sand` and `to_pond`.
} HolmCell;

// Metres to an edge, up to HOLM_MAX_ROOM. Negative on a path, on sand or under the sea, and in a pond.
typedef struct HolmMargins {
    float to_path, to_sand, to_pond, to_cliff;
} HolmMargins;

typedef struct HolmLand {
    int size;     // Cells a side. Cell (column, row) is at index row * size + column.
    float radius; // Half the side of the fine part,
    float extent; // and of the whole.
    bool frays;   // It ends within its radius, in open sky.
    float *axis;  // The x of each column, which is also the z of each row.
    HolmCell *cells;
    HolmMargins *margins;
    uint8_t (*colors)[4];
} HolmLand;

// Lays out flat land. This is the ground's job, and comes before all else.
HolmLand *holm_land_lay(HolmWorld *world, float radius);

// Parts of the land and paths stages may change its cells and colours.
HolmLand *holm_land(HolmWorld *world);

// The cells within `margin` of a rectangle: from each `first` up to, but not including, each `end`.
typedef struct HolmPatch {
    int first_column, end_column, first_row, end_row;
} HolmPatch;
HolmPatch holm_land_patch(const HolmWorld *world, vec2s a, vec2s b, float margin);

vec3s holm_on_ground(const HolmWorld *world, vec2s at);
vec3s holm_ground_normal(const HolmWorld *world, vec2s at);
vec3s holm_ground_color(const HolmWorld *world, vec2s at);
HolmMargins holm_margins_at(const HolmWorld *world, vec2s at);

// Metres to where a land that frays begins to, and negative beyond; or INFINITY. It is gone HOLM_FRAY_WIDTH farther on.
#define HOLM_FRAY_WIDTH 2.5f
float holm_to_fray(const HolmWorld *world, vec2s at);

// From `step`: bows the grass away from a place, and a little along `way`. It rises again over several seconds.
void holm_tread_grass(HolmWorld *world, vec2s at, vec2s way, float radius);

// From `step` or `touch`: a puff of air that bows the grass outward, as far as `radius`, and is gone in two seconds.
void holm_blow_grass(HolmWorld *world, vec2s at, float radius);

// Metres to the nearest path, pond, cliff or claim; negative inside one.
float holm_room_at(const HolmWorld *world, vec2s at);

// Keeps later scatters out of a circle.
void holm_claim(HolmWorld *world, vec2s at, float radius);

// Shortens the grass to `left` of its height within a circle, with a soft edge beyond it.
void holm_clear_grass(HolmWorld *world, vec2s at, float radius, float left);

// Keeps puddles out of a circle.
void holm_keep_dry(HolmWorld *world, vec2s at, float radius);

// Mixes a colour into the ground, and so into its grass: by `amount` at the middle, fading to none at the radius.
void holm_stain(HolmWorld *world, vec2s at, float radius, vec3s color, float amount);

// Starts a stand of grass. Fill in its height in each cell, 0 to 255. A confined stand displaces those that are not.
// Returns the stand's number for holm_show_grass, or -1 if growth has failed.
int holm_add_sward(HolmWorld *world, bool confined, uint8_t **heights);

// Metres to an outline, negative inside.
float holm_distance_to_area(const HolmPlaces *outline, vec2s at);

// Fails the growth if an outline has places and yet encloses nothing.
void holm_check_outline(HolmWorld *world, const HolmPlaces *outline, const char *dial);
void holm_places_bounds(const HolmPlaces *places, vec2s *low, vec2s *high);

// The noise that the shaders have too: four unrelated channels in [0, 1], repeating every 1 in u and v, with about 16
// features across.
float holm_grain(const HolmWorld *world, int channel, float u, float v);

// Something solid, as a capsule. Rays and clicks find the running part by it.
int holm_add_obstacle(HolmWorld *world, vec3s a, vec3s b, float radius);

// For something that moves, as it steps. The number is what holm_add_obstacle returned.
void holm_move_obstacle(HolmWorld *world, int obstacle, vec3s a, vec3s b);

#endif
