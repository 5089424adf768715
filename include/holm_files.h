// holm's files: world files in; pictures and sites out. This is a library of its own, and native only.
// Nothing here leaves half a file, or replaces one that holm did not write or that has been changed since.
#ifndef HOLM_FILES_H
#define HOLM_FILES_H

#include "holm.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- World files

// Each list ends with NULL, and may be NULL.
typedef struct HolmLoadOptions {
    const char *const *sets;      // "PATH=VALUE", applied after the file. Also "seed=7", "part=off", "part.kind=x".
    const char *const *cues;      // "SECONDS:PATH=VALUE"
    const HolmKind *const *kinds; // Your own.
    uint32_t chance;              // The seed that `seed: random` takes; 0 draws one.
} HolmLoadOptions;

typedef struct HolmLoaded {
    HolmRecipe *recipe; // NULL if there are problems.
    const char *title;
    bool random_seed;
    const char *problems; // A line each: "file:line:column: what is wrong; what to do". Empty if none.
} HolmLoaded;

// Reads a world file or a built-in world, and those that it comes `from`. Never NULL. The options may be.
HolmLoaded *holm_load(const char *world, const HolmLoadOptions *options);
void holm_loaded_free(HolmLoaded *loaded);

// Adds an error from growing the recipe to the problems, at the place where its part is written.
void holm_loaded_blame(HolmLoaded *loaded, const HolmError *error);

// Whether a file that went into it has changed and then held still since the last call. Call a few times a second.
bool holm_loaded_is_stale(HolmLoaded *loaded);

// The names of the built-in worlds, ending with NULL.
const char *const *holm_built_in_worlds(void);

// The world as one JSON text with no `from`, itself a valid world file. Release it with free().
char *holm_loaded_json(const HolmLoaded *loaded);

// The dials and gauges of a running world as a JSON array, and the JSON Schema of a world file. Release with free().
char *holm_dials_json(const HolmRecipe *recipe, const HolmWorld *world);
char *holm_schema_json(const HolmRecipe *recipe);

// A value as it would be written in a world file. Release it with free().
char *holm_value_text(const HolmDial *dial, const HolmValue *value);

// Writes a short, commented starter that comes `from` a built-in world or a file. Never overwrites.
bool holm_write_starter(const char *path, const char *from, HolmError *error);

typedef enum HolmSaved { HOLM_SAVED, HOLM_NOT_SAVED, HOLM_IN_CONFLICT } HolmSaved;

// Writes changes into a world file, and leaves the rest of its text as it is. A built-in world needs a `new_file`,
// which comes `from` it; a file needs NULL. `kinds` is as for holm_load. `changes` is a JSON list of {key, was, value}:
//
//     key            value
//     "part.dial"    the dial's value
//     "part"         a kind, to start the part afresh; or null, to remove it
//     "views.NAME"   {eye, target, fov}; or null, to remove it
//     "seed"         a number, or "random"
//
// `was` is what holm_loaded_json had under that key when the change was made, or null. If the file has something else
// there by now, that is a conflict. Unless all are saved, none is.
HolmSaved holm_save_changes(const char *world, const char *new_file, const char *changes, const HolmKind *const *kinds,
                            HolmError *error);

// ---- Pictures

enum { HOLM_MAX_PICTURE_SIDE = 16384 };

// An OpenGL ES context that needs no display or GPU. It is current on this thread until it is freed.
typedef struct HolmStudio HolmStudio;
HolmStudio *holm_studio_new(HolmError *error);
void holm_studio_free(HolmStudio *studio);

// A framebuffer of this size in the studio, for holm_draw. It lasts until the next call.
HolmTarget holm_studio_target(HolmStudio *studio, int width, int height, HolmTier tier);

typedef struct HolmPicture {
    int width, height;
    uint8_t *pixels; // RGB rows from the top. Release with free().
} HolmPicture;

// Draws the world from its own camera, at its tier (`auto` is `high`), into a picture whose size you have filled in.
bool holm_render(HolmStudio *studio, HolmWorld *world, HolmPicture *picture, HolmError *error);

// Checks that a picture could be saved there, so that a long render does not end in a refusal.
bool holm_check_picture_path(const char *path, int width, int height, HolmError *error);

// PNG, JPEG or WebP, by the path's extension.
bool holm_save_picture(const HolmPicture *picture, const char *path, HolmError *error);

// The bytes of a WebP file, or NULL. Release them with free().
void *holm_encode_webp(const HolmPicture *picture, size_t *size, HolmError *error);

// Letters a hint, or with `is_problem` a message, on a panel at most `width` pixels wide. `scale` is pixels per point
// of the display. Fills in the overlay's pixels and size; release the pixels with free().
void holm_letter(HolmOverlay *overlay, const char *text, bool is_problem, int width, float scale);

// ---- Recordings

enum { HOLM_RECORDING_RATE = 48000, HOLM_MAX_RECORDING_SECONDS = 3600 };

typedef struct HolmRecording {
    size_t frames;
    int16_t *samples; // Left and right by turns. Release with free().
} HolmRecording;

// Runs the world and its sound for `at` seconds, and records the next `seconds`. Stretches of worlds that were grown
// alike join sample for sample.
bool holm_record(HolmWorld *world, double at, double seconds, HolmRecording *recording, HolmError *error);

// Whether it is named as a WAV file is; and whether one could be saved there.
bool holm_is_recording_path(const char *path);
bool holm_check_recording_path(const char *path, HolmError *error);

bool holm_save_recording(const HolmRecording *recording, const char *path, HolmError *error);

// ---- Sites

typedef struct HolmSiteFile {
    const char *name, *media_type;
    const void *bytes;
    size_t size;
} HolmSiteFile;

// The engine's own files, ending with a NULL name.
const HolmSiteFile *holm_engine_files(void);

// What `holm edit` serves besides those. No site has them.
const HolmSiteFile *holm_editor_files(void);

// The site's index.html, or the editor's. Release it with free().
char *holm_site_page(const HolmLoaded *loaded, bool has_poster, bool editor);

// The editor's gallery. `files` has, for each built-in world, the file that it has been saved as or NULL. Release it
// with free().
char *holm_gallery_page(const char *const *files);

// Writes a static site into a folder. The poster may be NULL.
bool holm_write_site(const HolmLoaded *loaded, const HolmPicture *poster, const char *folder, HolmError *error);

// ---- A portfolio's words and files

// Those of the recipe that the world has now. They outlast it until they are freed, and any thread may use them.
typedef struct HolmContent HolmContent;
HolmContent *holm_world_content(const HolmWorld *world);
void holm_content_free(HolmContent *content);

// Gives a painter all that it wants, however long that takes; holm_render does so by itself. Returns how many it gave,
// after which the frame is worth drawing again, or -1.
int holm_feed_pictures(HolmPainter *painter, const HolmWorld *world, HolmError *error);

typedef struct HolmPixels {
    int width, height;
    uint8_t *rgba; // Release with free().
} HolmPixels;

// One picture, as holm_give_picture takes it.
bool holm_content_pixels(HolmContent *content, int picture, HolmPixels *pixels, HolmError *error);

enum { HOLM_CLIP_RATE = 15 };

typedef struct HolmClip {
    int width, height, frames;
    uint8_t *rgba; // Release with free().
} HolmClip;

// The first six seconds of a picture's clip, small, as holm_give_clip_frame takes them. False if it has none.
bool holm_content_clip(const HolmContent *content, int picture, HolmClip *clip);

// A work's link, or the owner's first; or NULL.
const char *holm_content_link(const HolmContent *content, HolmOpened opened);

// Letters the card of what is open, with a line of `keys` at its foot, into an overlay whose size you have filled in.
// Release the pixels with free().
void holm_letter_card(HolmOverlay *card, HolmContent *content, HolmOpened opened, const char *keys, float scale);

// The files that a site needs besides the engine's; NULL past the last. Each is converted when it is first asked for,
// and its bytes last as long as the content.
const char *holm_content_file_name(const HolmContent *content, int index);
bool holm_content_file(HolmContent *content, const char *name, HolmSiteFile *file, HolmError *error);

#ifdef __cplusplus
}
#endif
#endif
