// The land's grids, and the marks that parts leave on them.
#ifndef WORLD_LAND_H
#define WORLD_LAND_H

#include "base/memory.h"
#include "holm_kind.h"
#include "shape/crag.h"

enum { GRAIN_SIZE = 256, MAX_SWARDS = 8, MAX_PONDS = 16, MAX_RIPPLES = 6, TIDE_STATES = 3, CRAG_MARGIN = 3 };

typedef uint8_t Rgba[4];

typedef enum MarkType { MARK_CLAIM, MARK_CLEARING, MARK_STAIN, MARK_DRY } MarkType;

// Marks are kept as a list and not only painted, so that a stage can be undone.
typedef struct Mark {
    MarkType type;
    vec2s at;
    float radius, amount;
    vec3s color;
} Mark;

typedef struct Sward {
    bool confined;
    uint8_t *heights;
    Rgba *paint;     // The ground's colour, and the height of this stand's grass.
    vec2s low, high; // Bounds of where it grows.
} Sward;

typedef struct Water {
    float bed;                  // The land's height without its crags, which is what its tiles draw.
    float to_foam[TIDE_STATES]; // Metres, at low, middle and high tide. With no tide, the first alone holds.
} Water;

typedef struct Pond {
    HolmPond place;
    int part;
} Pond;

typedef struct Ripple {
    vec2s at;
    float strength;
    double start; // By the world's time.
} Ripple;

typedef struct Land {
    HolmLand grid;
    // A place's column is `middle + x * coarse + clamp(x, -radius, radius) * fine`, and its row likewise.
    float middle, coarse, fine;
    float lowest, highest;
    HolmTide tide;
    Water *waters;             // NULL with neither a sea nor a crag.
    vec2s seen_low, seen_high; // Bounds of the land that the sea does not hide.
    LIST(Crag) crags;          // From the lowest to the highest.
    HolmShape tops;            // Of them all.
    float *room;
    uint8_t *uncleared, *puddles;
    Rgba *paint; // The finished colour. Alpha runs from a dip that floods first, through bare at a half, to tall grass.
    LIST(Mark) marks;
    struct {
        Sward items[MAX_SWARDS];
        int count;
    } swards;
    struct {
        Pond items[MAX_PONDS];
        int count;
    } ponds;
    Ripple ripples[MAX_RIPPLES];
} Land;

float land_to_fray(const Land *land, vec2s at);

static inline bool land_has_ended(const Land *land, vec2s at) {
    return land->grid.frays && land_to_fray(land, at) < 0;
}

HolmCell land_sample(const Land *land, vec2s at);

// After the paths stage, in this order. The last works out normals and the range of heights.
void land_lay_bed(HolmWorld *world);
void land_raise_crags(HolmWorld *world);
void land_settle(Land *land);

// Plants may stand nearer a cliff than a path, as they look well leaning over one, but not on its very brink.
static inline float room_by_land(const HolmMargins *margins) {
    return holm_min(holm_min(margins->to_path, margins->to_pond), margins->to_cliff * 2 - 0.9f);
}

// Works out `room` from the paths and from the claims in the list.
void land_find_room(HolmWorld *world);

float land_distance_to_claims(const Land *land, vec2s at);

// After the last stage: paints the marks and the swards.
void land_paint(HolmWorld *world);
void land_find_puddles(HolmWorld *world);
void land_paint_puddles(Land *land);
void land_find_foam(HolmWorld *world);

void crag_overgrow(HolmWorld *world, const Crag *crag, vec3s green);

// The pond whose water covers a place, or NULL.
const Pond *land_pond_at(const HolmWorld *world, vec2s at);

// A ripple as pond.glsl takes it: its place, its age in seconds, and its strength, which is 0 once it has died.
vec4s ripple_now(const HolmWorld *world, const Ripple *ripple);

void grain_bake(Rgba *grain);

#endif
