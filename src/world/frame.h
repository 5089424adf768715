// A frame: all that `draw` needs for one view, as plain data. Its lists are sized when the world grows, so filling
// them allocates nothing.
#ifndef WORLD_FRAME_H
#define WORLD_FRAME_H

#include "world/land.h"
#include "world/scenery.h"
#include "world/sheets.h"
#include "world/tier.h"
#include "world/treads.h"

enum {
    MAX_LAMPS = 5,
    MAX_SPLASHES = 96,
    MAX_POOLS = 256,
    POOL_MAP_SIZE = 256,
    POOL_MAP_REACH = 128,
    MAX_GLOWS = 256,
    MAX_CLOUDS = 128,
    SEA_SECTORS = 16,
    MAX_FLOATS = 48,
    MAX_STROKE_POINTS = 900,
    GRASS_TILE = 4,
    MOST_BLADES = 6400,
    GROUND_TILE = 8
};

// In the order of drawing: what hides most and is cheapest to colour comes first.
typedef enum Material {
    MATERIAL_GRASS,
    MATERIAL_FOLIAGE,
    MATERIAL_PROPS,
    MATERIAL_MODEL,
    MATERIAL_TERRACE,
    MATERIAL_GROUND,
    MATERIAL_IMPOSTOR,
    MATERIAL_BACKDROP,
    MATERIAL_POND,
    MATERIAL_COUNT,
} Material;

// One draw. A pick is an instance's index, or for ground and grass a tile: its column and row in twelve bits each,
// counted from TILE_ORIGIN, under its level.
enum { TILE_ORIGIN = 2048 };
typedef struct Item {
    Material material;
    bool casts;       // It belongs to the shadow pass,
    bool mirrored;    // or to the reflection.
    int first, count; // Indices of a mesh; or `count` cards, blades or cells.
    int segments, sward, pond;
    bool two_sided, bows;
    bool dissolves; // Part of it may be dithered away, so it is finished after the sky.
    int first_pick, picks;
} Item;

// Sorted by key, choices fall into items, each from near to far.
typedef struct Choice {
    uint32_t key, pick;
} Choice;

typedef struct Lamp {
    vec3s at;
    float reach;
    vec3s color;
    float distance;
} Lamp;

// A cloud, a glow, a piece of the sea or a point of a stroke, as two vec4 attributes.
typedef struct Sprite {
    vec3s at;
    float size;
    float traits[4];
} Sprite;

// Where things are seen from, and in what detail. With two eyes, it lies between them.
typedef struct Viewpoint {
    const Tier *tier;
    vec3s eye, right, up, forward;
    float eye_height;      // Above the ground.
    float planes[2][4][4]; // The four sides of each eye's view.
    int eye_count;
    bool no_culling, is_mirror;
} Viewpoint;

// The view up through the pond that fills most of the picture.
typedef struct Mirror {
    int pond;       // -1 with none.
    float strength; // It fades into the sky's as the pond grows too small to be worth a pass.
    Viewpoint view;
    HolmView eyes[2];
    vec4s
        crops[2]; // The part of each eye's picture that the pond lies in: its middle and half its size, in clip space.
} Mirror;

// The oval that trees open over the walker.
typedef struct LeafWindow {
    vec3s at;
    vec2s size; // Half its width and height there. 0 when it is shut.
} LeafWindow;

typedef struct Frame {
    Viewpoint view;
    Mirror mirror;

    // The shadow map is a square of level ground, onto which casters are slid along the light.
    vec2s shadow_middle, shadow_slide;
    float shadow_reach;
    int shadow_size;

    HolmLight light;
    HolmSky sky;
    HolmSoil soil;
    HolmSea sea;
    HolmPondPaint ponds[MAX_PONDS];
    bool has_ground, has_sea;
    HolmGrass grasses[MAX_SWARDS];
    bool has_grass[MAX_SWARDS];
    TreadMap treads;
    LeafWindow window;
    Lamp lamps[MAX_LAMPS + 1]; // From the nearest. The last is the first to be left out.
    Sprite pools[MAX_POOLS];   // The other lamps shine through a map,
    vec2s pool_middle;         // which is centred here.
    Sprite glows[MAX_GLOWS], clouds[MAX_CLOUDS];
    Sprite waters[SEA_SECTORS + MAX_FLOATS]; // The sea, and then the foam round what moves in it.
    Sprite strokes[MAX_STROKE_POINTS];
    HolmRain rain;
    Sprite splashes[MAX_SPLASHES];
    int stroke_count, splash_count;
    int lamp_count, pool_count, glow_count, cloud_count, water_count;

    Sheets sheets;
    LIST(Item) items;
    LIST(Choice) choices, spare;
    LIST(uint32_t) picks;
} Frame;

// Sizes the lists for what has grown.
void frame_reserve(HolmWorld *world);
void frame_release(Frame *frame);

// `shadow_size` is that of the largest map that can be drawn.
const Frame *frame_build(HolmWorld *world, const HolmEye *eyes, int eye_count, const HolmTarget *target,
                         int shadow_size);

// ---- For the code that chooses what to draw.

void viewpoint_take_eyes(Viewpoint *view, const HolmView *eyes, int count);
void frame_place_mirror(Frame *frame, const Land *land, const HolmView *eyes);
void frame_settle_lamps(HolmWorld *world);
int frame_add_item(Frame *frame, Item item);
void frame_choose(Frame *frame, int item, uint32_t pick, float distance);

static inline bool is_outside(const float plane[4], vec3s at, float by) {
    return plane[0] * at.x + plane[1] * at.y + plane[2] * at.z + plane[3] < -by;
}

// Whether any of a capsule may be in sight.
static inline bool view_sees(const Viewpoint *view, vec3s a, vec3s b, float radius) {
    for (int eye = 0; eye < view->eye_count; eye++) {
        const float(*plane)[4] = view->planes[eye], (*end)[4] = plane + 4;
        while (plane < end && !(is_outside(*plane, a, radius) && is_outside(*plane, b, radius))) plane++;
        if (plane == end) return true;
    }
    return view->no_culling;
}

// Directly, or in the mirror.
static inline bool frame_sees(const Frame *frame, vec3s a, vec3s b, float radius) {
    return view_sees(&frame->view, a, b, radius) ||
           (frame->mirror.pond >= 0 && view_sees(&frame->mirror.view, a, b, radius));
}

void choose_scenery(Frame *frame, const Viewpoint *view, const Scenery *scenery, const Land *land);
void choose_grass(Frame *frame, const Land *land);
void choose_ground(Frame *frame, const Viewpoint *view, const Land *land);
void choose_ponds(Frame *frame, const Land *land);
void choose_sea(Frame *frame, const Scenery *scenery, const Land *land);

// Metres: a stand of grass thins from `x`, and has melted into the ground by `y`.
vec2s grass_reach(const Tier *tier, const HolmGrass *grass);

enum { GRASS_LEVELS = 6, MOST_GRASS_TILES = 4096, MOST_GROUND_TILES = 1024 };

#endif
