// A portfolio's words, links and files, as read. Once loading ends only `made` changes, under the lock, so any thread
// that holds a reference may ask for its files.
#ifndef FILES_CONTENT_H
#define FILES_CONTENT_H

#include "files/document.h"
#include "holm_files.h"

#include <cJSON.h>
#include <pango/pango.h>

enum { FULL_SIDE = 2400, WORLD_WIDTH = 1440, WORLD_HEIGHT = 810 };

// `text` is NULL if it was left out.
typedef struct Field {
    const char *text;
    Origin origin;
} Field;

typedef enum MediaType { MEDIA_NONE, MEDIA_STILL, MEDIA_CLIP, MEDIA_WORLD } MediaType;

typedef enum AssetType {
    ASSET_SMALL, // For the world: a still, a clip's first frame, or a title on a card.
    ASSET_CAPTION,
    ASSET_FULL, // For the card.
    ASSET_CLIP,
    ASSET_LOOP, // Small, short and silent, for the world.
    ASSET_ABOUT,
    ASSET_TYPES,
} AssetType;

typedef struct Asset {
    char name[48]; // In a site. It changes when the bytes do, and is empty if there is no such file.
    AssetType type;
    struct Work *work;
    GBytes *made;
} Asset;

// A project or a sketch; or with only a title and a link, one of the owner's links.
typedef struct Work {
    HolmTopic topic;
    Field title, text, link, alt, picture, world, view, hour, color;
    const char *slug;      // What follows the # in its address.
    const char *container; // A clip's, as ffmpeg names it.
    MediaType media;
    int width, height; // Of its small picture.
    uint32_t hex;
    Asset assets[ASSET_ABOUT];
} Work;

struct HolmContent {
    GStringChunk *strings;
    Field name, about, font, site;
    GPtrArray *links, *projects, *sketches; // Of Work.
    Asset about_asset;
    GPtrArray *pictures, *assets; // Of Asset: by the engine's numbers, and all.
    PangoContext *fonts;
    PangoFontDescription *own_face;
    GRecMutex lock;
};

// Gives the recipe an empty portfolio, which it then owns.
void content_attach(HolmRecipe *recipe);
HolmContent *content_of(const HolmRecipe *recipe);

// Projects and then sketches; NULL past the last.
Work *content_work(const HolmContent *content, guint index);

// Makes a file, or finds it made. The content keeps the bytes.
GBytes *asset_bytes(HolmContent *content, Asset *asset, HolmError *error);

void content_add_json(cJSON *root, const HolmRecipe *recipe);

// The portfolio as HTML for the page's body, and as tags for its head.
char *content_html(const HolmContent *content, const char *title);
char *content_tags(const HolmContent *content, const char *title, bool has_poster);

// ---- Conversions are slow, so their results are kept in the user's cache folder, where that can be written.

// `what` names the conversion. The key also stands for how the file is now.
char *cache_key(const char *what, const char *path);
GBytes *cache_get(const char *key);
GBytes *cache_put(const char *key, GBytes *bytes); // Returns the bytes, which may be NULL.

// ---- Pictures and clips. Every result is upright, sRGB, and has no metadata.

GBytes *still_from_file(const char *path, int side, HolmError *error);
GBytes *still_from_bytes(GBytes *encoded, int side, HolmError *error);
GBytes *still_from_pixels(const uint8_t *pixels, int width, int height, int bands, bool lossless, HolmError *error);
bool still_decode(GBytes *encoded, HolmPixels *pixels, HolmError *error);
GBytes *still_of_world(const Work *work, HolmError *error);

// NULL unless the file begins as an MP4 or a WebM does.
const char *clip_container(const char *path);
GBytes *clip_first_frame(const Work *work, HolmError *error);
GBytes *clip_convert(const Work *work, bool as_loop, HolmError *error);

// ---- Lettering

bool fonts_open(HolmContent *content, HolmError *error);

// A layout in the face for headings, or in the one that reads well small.
PangoLayout *fonts_lay_out(const HolmContent *content, const char *text, bool is_heading, double size);

// The first character that no font has, or 0.
gunichar fonts_missing(PangoLayout *layout);

// Sets the largest size within these at which it fits the box. What is too long even at the smallest ends in dots.
void fonts_fit(PangoLayout *layout, int width, int height, int smallest, int largest);

bool name_shape(const HolmContent *content, HolmRecipe *recipe, HolmError *error);
GBytes *words_paint(const HolmContent *content, const Asset *asset, HolmError *error);
uint32_t words_card_color(const Work *work);

#endif
