// holm for hosts: describe a world with a recipe, grow it, step it, and draw it into your own GL context.
//
// Units are metres, seconds, degrees and hours. x is east, y up, z south. The library has no globals and never prints
// or exits. One world is used from one thread at a time. A function that takes a HolmError returns false or NULL and
// fills it on failure; the error may be NULL.
#ifndef HOLM_H
#define HOLM_H

#include "holm/dial.h"
#include "holm/recipe.h"
#include "holm/synth.h"

#ifdef __cplusplus
extern "C" {
#endif

#define HOLM_VERSION "0.1.0"

// ---- Worlds

typedef struct HolmWorld HolmWorld;

// For profilers: called as each piece of work begins, with an activity ("grow", "step", "show" or "draw") and the name
// of a part or pass, then with two NULLs when the work ends.
typedef struct HolmProfiler {
    void (*begin)(void *user, const char *activity, const char *name);
    void *user;
} HolmProfiler;

// Grows a world. It keeps the recipe alive for as long as it needs it: free yours when you like, but leave it
// unchanged. The profiler is usually NULL.
HolmWorld *holm_world_new(HolmRecipe *recipe, const HolmProfiler *profiler, HolmError *error);
void holm_world_free(HolmWorld *world);

// Turns a running world into another recipe's. Parts keep their state by name, and only what changed is grown again.
// On failure the world stays as it was.
bool holm_world_apply(HolmWorld *world, HolmRecipe *recipe, HolmError *error);

// ---- Time

// Moves the world on to `now`, a reading in seconds of any steady clock. A gap counts as at most 0.25 s.
// Fails only if a cue asks for something that cannot be grown; the world then runs on without it.
bool holm_advance(HolmWorld *world, double now, HolmError *error);

// Simulates exactly this many seconds, however long that takes: for stills, films and tests.
bool holm_simulate(HolmWorld *world, double seconds, HolmError *error);

// A paused world holds still, but the visitor can still move the camera.
void holm_pause(HolmWorld *world, bool paused);

// ---- Dials and gauges, addressed as "part.dial"

// Sets a dial from text such as "0.5", "1,2,3", "#ffcc00" or "oak", gliding there in `over` seconds (0: at once).
bool holm_set(HolmWorld *world, const char *path, const char *text, float over, HolmError *error);
bool holm_set_value(HolmWorld *world, const char *path, const HolmValue *value, float over, HolmError *error);

// Reads a dial or a gauge, and returns its description.
const HolmDial *holm_get(const HolmWorld *world, const char *path, HolmValue *value, HolmError *error);

// ---- Asking the place

typedef struct HolmHit {
    float at[3];
    float distance;
    const char *part; // Its name; valid until a recipe is applied.
} HolmHit;

float holm_ground_height(const HolmWorld *world, float x, float z);

// The height of the water that covers the ground there, or -INFINITY on dry land.
float holm_water_height(const HolmWorld *world, float x, float z);

// Finds the first part that a ray meets. The direction need not be of unit length.
bool holm_cast(const HolmWorld *world, const float origin[3], const float direction[3], HolmHit *hit);

// ---- The visitor

typedef enum HolmInputType {
    HOLM_PRESS,
    HOLM_MOVE,
    HOLM_RELEASE,
    HOLM_WHEEL,
    HOLM_KEY_DOWN,
    HOLM_KEY_UP,
    HOLM_LET_GO, // Focus was lost or a touch was cancelled: releases every key, pointer and stick.
    HOLM_STICK,  // x and y, from -1 to 1, rightward and downward. It walks, or with `secondary` looks round.
} HolmInputType;

typedef enum HolmKey {
    HOLM_KEY_LEFT,
    HOLM_KEY_RIGHT,
    HOLM_KEY_UPWARD,
    HOLM_KEY_DOWNWARD,
    HOLM_KEY_NEARER,
    HOLM_KEY_FARTHER,
    HOLM_KEY_HOME,
    HOLM_KEY_AHEAD, // With no walker to steer, these two zoom.
    HOLM_KEY_BACK,
    HOLM_KEY_RUN,
    HOLM_KEY_LOOK_LEFT,
    HOLM_KEY_LOOK_RIGHT,
    HOLM_KEY_COUNT,
} HolmKey;

typedef struct HolmInput {
    HolmInputType type;
    int pointer;    // Tells fingers apart.
    float x, y;     // From the top left, in the units of holm_resize.
    bool secondary; // The right or middle button.
    bool touch;
    float notches; // Of the wheel; positive is away from the scene.
    HolmKey key;
} HolmInput;

// The size of the picture that pointers move over, in CSS pixels or their like.
void holm_resize(HolmWorld *world, float width, float height);
void holm_input(HolmWorld *world, const HolmInput *input);

// Whether keys and sticks steer a walker, so that the host can show a stick.
bool holm_can_walk(const HolmWorld *world);

// For a visitor who prefers reduced motion: the camera cuts where it would swoop, and never swings round by itself.
void holm_keep_still(HolmWorld *world, bool still);

// Finds what is under a point of the picture.
bool holm_pick(const HolmWorld *world, float x, float y, HolmHit *hit);

// Takes the latest click or tap that landed on something, once.
bool holm_take_click(HolmWorld *world, HolmHit *hit);

// Whether the pointer is over something that answers a click, so that the host can show a hand.
bool holm_can_touch(const HolmWorld *world);

// A short line for the host to letter on screen, or NULL. The same hint is the same pointer.
const char *holm_hint(const HolmWorld *world);

enum { HOLM_MAX_SWITCHES = 4 };

// A choice that the world offers its visitor, such as the time of day. Show it as you like.
typedef struct HolmSwitch {
    const char *name;
    const char *const *choices;
    int count, chosen;
    char key; // A capital letter, which should move it on to its next choice.
} HolmSwitch;

// Returns how many there are. They are valid until the world next steps.
int holm_switches(const HolmWorld *world, const HolmSwitch **switches);

// A choice past the last goes round to the first.
void holm_flip(HolmWorld *world, int index, int choice);

// Moves the camera to one of the recipe's views, at once.
bool holm_use_view(HolmWorld *world, const char *name, HolmError *error);

// A world begins after its `opening`, unless you play that. It waits for a tap, or for `patience` seconds, which may be
// INFINITY. Meanwhile there are no switches, and holm_input takes only taps. A view, a headset or holm_open ends it.
void holm_play_opening(HolmWorld *world, float patience);
void holm_end_opening(HolmWorld *world);
bool holm_in_opening(const HolmWorld *world);

// Counts any key or button as a tap: the first blows the dandelion, and the second skips. False if nothing is playing.
bool holm_tap_opening(HolmWorld *world);

// ---- Drawing

typedef enum HolmTier { HOLM_LOW, HOLM_MEDIUM, HOLM_HIGH } HolmTier;

typedef struct HolmQuality {
    HolmTier tier;
    float scale; // The share of the display's width and height to draw: 0.35 to 1.
} HolmQuality;

// What `page.quality` asks for. On `auto` it follows the pace of holm_advance.
HolmQuality holm_quality(const HolmWorld *world);

// A camera, as OpenGL's column-major matrices. The far ridges need a far plane of 4,000 m.
typedef struct HolmView {
    float view[16];
    float projection[16];
} HolmView;

// The world's own camera, for a picture whose width over height is `aspect`.
HolmView holm_camera_view(const HolmWorld *world, float aspect);

typedef struct HolmTarget {
    unsigned framebuffer;
    int width, height;
    HolmTier tier;
    // False: draws straight into the framebuffer, which needs a depth buffer, and leaves depth there for your own
    // drawing; its antialiasing is yours. True: draws aside with the tier's antialiasing and copies the colour in.
    bool aside;
    float scale;     // With `aside`, draws smaller and stretches. 0 means 1.
    bool no_culling; // Draws what is out of sight too. The picture is the same.
} HolmTarget;

// What the last frame cost, over all passes.
typedef struct HolmCounts {
    int draws, triangles, blades, programs;
    size_t uploaded; // Bytes.
} HolmCounts;

// A painter holds GL objects and nothing else: when a context is lost, free it and make another.
typedef struct HolmPainter HolmPainter;

// Needs a current OpenGL ES 3.0, WebGL 2 or OpenGL 3.3 context, as do all calls on it. Compiles every shader.
HolmPainter *holm_painter_new(HolmError *error);
void holm_painter_free(HolmPainter *painter);

// Clears the target and draws the world. It sets the GL state that it needs and does not restore yours. It leaves the
// target bound, with depth testing and writing on, and blending and face culling off.  A painter holds a copy of the
// world that it last drew, so give each world on show its own.
void holm_draw(HolmPainter *painter, HolmWorld *world, const HolmView *view, const HolmTarget *target);

// One of a headset's eyes, and its part of the target in pixels from the bottom left.
typedef struct HolmEye {
    HolmView view;
    int x, y, width, height;
} HolmEye;

// As holm_draw, for both eyes. They share one shadow map, and whatever turns to the viewer or thins with distance
// does so for the point between them, so both see one world. `scale` is ignored.
void holm_draw_eyes(HolmPainter *painter, HolmWorld *world, const HolmEye eyes[2], const HolmTarget *target);

// Lays a picture that the host has lettered over the bound target: premultiplied BGRA rows from the top, as Cairo
// makes them. It is uploaded only when `revision` changes.
typedef struct HolmOverlay {
    const uint8_t *pixels;
    int width, height;
    int x, y; // Its top left corner, from the target's.
    unsigned revision;
    float opacity;
} HolmOverlay;
void holm_draw_overlay(HolmPainter *painter, const HolmOverlay *overlay, const HolmTarget *target);

HolmCounts holm_painter_counts(const HolmPainter *painter);

// Bytes that the world holds outside GL.
size_t holm_world_bytes(const HolmWorld *world);

// ---- The portfolio

const HolmPortfolio *holm_portfolio(const HolmWorld *world);

// The host and the world's parts both open things, and both follow what is open. False if there is no such thing.
bool holm_open(HolmWorld *world, HolmTopic topic, int index);
HolmOpened holm_opened(const HolmWorld *world);

// The pictures that the last frame showed nearby and the painter lacks, by their number in the portfolio; -1 past the
// last. Give each when you can. A painter may drop one and want it again, and a new painter wants them all.
int holm_wanted_picture(const HolmPainter *painter, int index);

// RGBA rows from the top, not premultiplied, within HOLM_PICTURE_SIDE. They are used as scratch. False if they are too
// large, or there is no room now.
bool holm_give_picture(HolmPainter *painter, const HolmWorld *world, int picture, uint8_t *pixels, int width,
                       int height);

// Whether the painter has a picture and the last frame showed it nearby, so that its clip should play.
bool holm_picture_in_sight(HolmPainter *painter, int picture);

// Replaces a picture that is in sight with an opaque frame, and returns its layer, or -1. With NULL for pixels, put
// them at the origin of that layer of the bound GL_TEXTURE_2D_ARRAY yourself.
int holm_give_clip_frame(HolmPainter *painter, const HolmWorld *world, int picture, const uint8_t *pixels, int width,
                         int height);

// ---- Sound

// What the world sounds like now, with the events since the last call. After each holm_advance, hand it to
// holm_synth_hear; then pull samples with holm_synth_play. A paused world has a volume of 0.
void holm_listen(HolmWorld *world, HolmHeard *heard);

// Listens from a camera of your own from the next step on, or with NULL from the world's again.
void holm_place_ears(HolmWorld *world, const HolmView *view);

// ---- Headsets
//
// Each frame: holm_advance, holm_headset_track, holm_headset_view for each eye, holm_draw_eyes, holm_draw_wrist.
// Poses are column-major matrices in the visitor's room: metres, y up from its floor, each looking along its own -z.

// Puts the visitor in the world, and grows what they hold. Until they leave, the camera waits and holm_input is
// ignored.
bool holm_headset_enter(HolmWorld *world, HolmError *error);
void holm_headset_leave(HolmWorld *world);

typedef struct HolmController {
    bool tracked; // False also calls off whatever it was doing.
    bool pressed; // Its trigger, or a pinch.
    bool has_grip, has_stick;
    float ray[16];
    float grip[3];  // The middle of the fist. A gaze has none, and is not drawn.
    float stick[2]; // -1 to 1, rightward and forward.
} HolmController;

typedef struct HolmTracking {
    float head[16];
    HolmController hands[2]; // Left, right.
    bool recentred;          // The room's origin has moved since the last frame.
} HolmTracking;

// Moves, turns, touches and slides as the controllers ask. A touch is a click to holm_take_click.
void holm_headset_track(HolmWorld *world, const HolmTracking *tracking);

// The view of the world from a pose in the room.
HolmView holm_headset_view(const HolmWorld *world, const float pose[16], const float projection[16]);

// What `page.quality` asks for, with `auto` as medium.
HolmTier holm_headset_tier(const HolmWorld *world);

enum { HOLM_MAX_SLIDERS = 8 };

typedef struct HolmSlider {
    const char *label, *path;
    char reading[12];
    float share;        // How far along its track the knob is, 0 to 1.
    float x, y, length; // The track's left end, from the picture's top left. Its words go in the 50 pixels above.
} HolmSlider;

// The board on the left wrist. The world makes its frame and knobs, and the host letters the sheet between them.
typedef struct HolmWrist {
    int width, height; // Of the sheet, in pixels. The last 80 rows are free for a word on the controls.
    HolmSlider sliders[HOLM_MAX_SLIDERS];
    int count;
    int pointed; // The slider that a ray is on, or -1.
    bool open;
    unsigned revision; // Changes when the sheet needs lettering again.
} HolmWrist;

const HolmWrist *holm_wrist(const HolmWorld *world);

// Puts the sheet on the board, in a target that holm_draw_eyes has just drawn without `aside`. `texture` is a GL
// texture of yours: premultiplied RGBA, with its top row first.
void holm_draw_wrist(HolmPainter *painter, const HolmWorld *world, const HolmEye eyes[2], unsigned texture);

#ifdef __cplusplus
}
#endif
#endif
