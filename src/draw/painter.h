// The painter's insides. This folder is the only code that calls GL, and it keeps no history: everything here can be
// made again from a world.
#ifndef DRAW_PAINTER_H
#define DRAW_PAINTER_H

#include "world/world.h"

#include <GLES3/gl3.h>

typedef enum ProgramId {
    PROGRAM_SOLID,
    PROGRAM_SOLID_SHADOW,
    PROGRAM_SOLID_INK,
    PROGRAM_FOLIAGE,
    PROGRAM_FOLIAGE_SHADOW,
    PROGRAM_GRASS,
    PROGRAM_GROUND,
    PROGRAM_IMPOSTOR,
    PROGRAM_SEA,
    PROGRAM_POND,
    PROGRAM_SKY,
    PROGRAM_STARS,
    PROGRAM_CLOUD,
    PROGRAM_STROKE,
    PROGRAM_GLOW,
    PROGRAM_OVERLAY,
    PROGRAM_COUNT,
} ProgramId;

// Each texture has the unit of its number, except that swards and the overlay take turns on the paint's.
typedef enum TextureId {
    TEXTURE_GRAIN,
    TEXTURE_FIELD,
    TEXTURE_PAINT,
    TEXTURE_INSTANCES,
    TEXTURE_BONES,
    TEXTURE_SHADOW,
    TEXTURE_SPRIGS,
    TEXTURE_CLOUDS,
    TEXTURE_WATER,
    TEXTURE_POOLS,
    TEXTURE_MIRROR,
    TEXTURE_LIKENESSES,

    TEXTURE_TREADS,
    UNIT_COUNT,
    TEXTURE_OVERLAY = UNIT_COUNT,
    TEXTURE_SWARDS,
    TEXTURE_COUNT = TEXTURE_SWARDS + MAX_SWARDS,
} TextureId;

typedef enum BufferId {
    BUFFER_SCENE,
    BUFFER_PICKS,
    BUFFER_SPRITES,
    BUFFER_PATTERNS,
    BUFFER_PROP_VERTICES,
    BUFFER_PROP_INDICES,
    BUFFER_SHAPE_VERTICES,
    BUFFER_SHAPE_INDICES,
    BUFFER_SHEETS,
    BUFFER_COUNT,
} BufferId;

typedef enum LayoutId {
    LAYOUT_PATTERNS,
    LAYOUT_SPRITES,
    LAYOUT_STROKES,
    LAYOUT_PROPS,
    LAYOUT_SHAPES,
    LAYOUT_SHEETS,
    LAYOUT_COUNT
} LayoutId;
typedef enum SurfaceId {
    SURFACE_SHADOW,
    SURFACE_POOLS,
    SURFACE_MIRROR,
    SURFACE_ASIDE,
    SURFACE_RESOLVED,
    SURFACE_COUNT
} SurfaceId;
typedef enum StoreId { STORE_COLOR, STORE_DEPTH, STORE_RESOLVED, STORE_MIRROR_DEPTH, STORE_COUNT } StoreId;

enum { MOST_QUADS = 4096, MOST_GROUND_CELLS = 16 };

// Where each pattern starts in their index buffer. Shaders make the vertices from gl_VertexID.
typedef struct Patterns {
    int quads;
    int blades[5];                     // By segments.
    int ground[MOST_GROUND_CELLS + 1]; // By cells.
} Patterns;

enum { CAPTION_SLOTS = HOLM_PICTURE_SIDE / HOLM_CAPTION_HEIGHT, MOST_SLOTS = CAPTION_SLOTS + 13 };

// Where a picture lies in the album. One of no width is empty.
typedef struct Slot {
    int picture, width, height, top, layer;
    unsigned seen; // The last frame that showed it nearby.
    bool is_clip;
} Slot;

// The portfolio's pictures. Its texture has the unit after the others'.
typedef struct Album {
    GLuint texture;
    uint32_t digest;
    unsigned frame;
    bool has_layers;
    Slot slots[MOST_SLOTS];
    int wanted[MAX_NEAR_PICTURES];
    int slot_count, wanted_count;
} Album;

struct HolmPainter {
    GLuint programs[PROGRAM_COUNT], textures[TEXTURE_COUNT], buffers[BUFFER_COUNT], layouts[LAYOUT_COUNT];
    GLuint surfaces[SURFACE_COUNT], stores[STORE_COUNT];
    GLint params[PROGRAM_COUNT];
    GLuint program_in_use;
    Patterns patterns;
    int largest_texture, shadow_size, mirror_size;
    vec4s
        mirror_place; // For the eye being drawn: from its clip space to the reflection's uv, as a scale and an offset.
    vec4s mirror_bounds;
    float window_depth; // For that eye too: where the window over the walker lies, from -1 to 1.
    int aside_width, aside_height, aside_samples;
    uint64_t revision, land_revision;
    unsigned overlay_revision;
    bool has_overlay;
    Album album;
    HolmCounts counts;
};

// Compiling is begun and checked apart, so that a browser can get on with it while the textures are baked.
void programs_begin(HolmPainter *painter);
bool programs_finish(HolmPainter *painter, HolmError *error);
void program_use(HolmPainter *painter, ProgramId id, const vec4s *params, int count);

bool patterns_upload(HolmPainter *painter);

// Binds a texture on its unit, and makes that the active one.
void texture_bind(const HolmPainter *painter, TextureId id);
void texture_set_up(const HolmPainter *painter, TextureId id, GLenum minify, GLenum wrap);

// WebGL refuses to draw into a texture that a program could also be reading.
void texture_unbind(TextureId id);

void upload_layouts(const HolmPainter *painter);
bool upload_paintings(const HolmPainter *painter);
void upload_growth(HolmPainter *painter, const HolmWorld *world);
void upload_frame(HolmPainter *painter, const HolmWorld *world);

// Fills the block of uniforms that every shader shares, for a view that is drawn this many pixels high.
void upload_scene(HolmPainter *painter, const HolmWorld *world, const Viewpoint *from, const HolmView *view,
                  int height);

// A host's own uploads may have left GL's unpacking otherwise.
void reset_unpacking(void);

void album_begin(HolmPainter *painter);
void album_bind(const Album *album);
Slot *album_find(Album *album, int picture);

// Notes which pictures the frame shows, and which of those are wanted.
void album_follow(Album *album, const HolmWorld *world);

void sheets_describe(const HolmPainter *painter);
void upload_sheets(HolmPainter *painter, HolmWorld *world);
void draw_sheets(HolmPainter *painter, const HolmWorld *world);

// Each binds where its pass draws, and clears it.
void surface_begin_shadow(HolmPainter *painter, int size);
void surface_begin_mirror(HolmPainter *painter, int size);
void surface_begin_picture(HolmPainter *painter, const HolmTarget *target, int samples);
void surface_end_picture(const HolmPainter *painter, const HolmTarget *target);

void draw_casters(HolmPainter *painter, const HolmWorld *world);
void draw_mirrored_land(HolmPainter *painter, const HolmWorld *world);
void draw_land(HolmPainter *painter, const HolmWorld *world);

// After the sky, with blending on and depth not written, which is how it leaves them.
void draw_dissolving(HolmPainter *painter, const HolmWorld *world);

// Draws each eye's reflection; and then, before each eye's picture, says where that one lies.
void draw_mirror(HolmPainter *painter, const HolmWorld *world, int width, int height);
void aim_at_mirror(HolmPainter *painter, const Frame *frame, int eye, int width, int height);

void draw_sea(HolmPainter *painter, const HolmWorld *world);

// One instance of a pattern for each sprite.
void draw_sprites(HolmPainter *painter, const Sprite *sprites, int count, int pattern, int triangles);
void draw_sky(HolmPainter *painter, const Frame *frame);
void draw_veil(HolmPainter *painter, const HolmWorld *world);
void draw_pools(HolmPainter *painter, const Frame *frame);
void draw_strokes(HolmPainter *painter, const Frame *frame);
void draw_glows(HolmPainter *painter, const Frame *frame);

static inline vec4s with(vec3s xyz, float w) {
    return (vec4s){{xyz.x, xyz.y, xyz.z, w}};
}

static inline vec4s four(float x, float y, float z, float w) {
    return (vec4s){{x, y, z, w}};
}

// GL takes offsets into buffers as pointers.
static inline const void *gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static inline void count_draw(HolmPainter *painter, int triangles) {
    painter->counts.draws++;
    painter->counts.triangles += triangles;
}

#endif
