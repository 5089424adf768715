// holm for kinds. A kind is a table of dials, a struct that holds them with its state, and a few functions. The
// built-in kinds use this header and nothing else, so one of your own is lit, shadowed and blown just as they are.
#ifndef HOLM_KIND_H
#define HOLM_KIND_H

#include "holm.h"
#include "holm/air.h"
#include "holm/buoy.h"
#include "holm/content.h"
#include "holm/crag.h"
#include "holm/exhibit.h"
#include "holm/flier.h"
#include "holm/gait.h"
#include "holm/land.h"
#include "holm/math.h"
#include "holm/meeting.h"
#include "holm/mesh.h"
#include "holm/random.h"
#include "holm/route.h"
#include "holm/scatter.h"
#include "holm/scenery.h"
#include "holm/show.h"
#include "holm/sound.h"
#include "holm/visitor.h"
#include "holm/water.h"

// Parts grow stage by stage, so each finds what it depends on already there.
typedef enum HolmStage {
    HOLM_STAGE_LAND,
    HOLM_STAGE_PATHS,
    HOLM_STAGE_PROPS,
    HOLM_STAGE_PLANTS,
    HOLM_STAGE_ATTACHMENTS,
    HOLM_STAGE_CREATURES,
    HOLM_STAGE_COUNT,
} HolmStage;

// A pointer that went down on one of a part's obstacles, and has since moved.
typedef struct HolmGrip {
    vec3s taken_at;          // Where it first landed.
    vec3s origin, direction; // Its ray now.
    bool let_go;
} HolmGrip;

// What a kind's scenery does for a walker.
typedef enum HolmYield {
    HOLM_STANDS,
    HOLM_BOWS,  // Its models bow with the grass.
    HOLM_OPENS, // Its wood and leaves open a window where they would hide the walker.
} HolmYield;

// `self` is the part's state: zeroed, with its dials filled in. It lasts through regrowth and new recipes, and may
// move, so it holds no pointer to itself or to another part. Any function may be NULL.
struct HolmKind {
    const char *name, *doc;
    const char *borrows; // The kind that it may ask holm_borrow_kind for.
    size_t size;
    const HolmDial *dials;
    int dial_count;
    HolmStage stage;
    bool always;       // Every world has exactly one, under the kind's name.
    bool while_paused; // It steps even when the world is paused.
    HolmYield yield;

    // Claims ground for what the user placed by hand, before any part of the stage grows and scatters round it.
    void (*claim)(void *self, HolmWorld *world);
    void (*grow)(void *self, HolmWorld *world);
    // dt is at most 1/60 s. It is 0 after growth or a change of dial, so that gauges can catch up.
    void (*step)(void *self, HolmWorld *world, float dt);
    // Puts what moves or shines into the frame. It changes no state, as a frame may be drawn any number of times.
    void (*show)(const void *self, HolmWorld *world);
    // A click or tap landed on one of the part's obstacles, coming along `direction`.
    void (*touch)(void *self, HolmWorld *world, vec3s at, vec3s direction);
    // A click or tap landed on the land, the sea, or something else that does not answer one.
    void (*called)(void *self, HolmWorld *world, vec3s at);
    // Called as a pointer that has hold of one moves, and once as it lets go. Meanwhile the camera does not turn.
    void (*drag)(void *self, HolmWorld *world, const HolmGrip *grip);
    // The visitor chose on the part's switch.
    void (*flip)(void *self, HolmWorld *world, int choice);
    void (*changed)(void *self, HolmWorld *world, const HolmDial *dial);
};

// Fills in a kind's size and table.
#define HOLM_KIND_STATE(Type, table) .size = sizeof(Type), .dials = (table), .dial_count = HOLM_COUNT(table)

// Rows of a dial table. The doc comes first, then any other field of HolmDial.
#define HOLM_DIAL(dial_type, dial_name, Type, field, ...)                                                              \
    { .type = (dial_type), .name = (dial_name), .offset = offsetof(Type, field), .doc = __VA_ARGS__ }
#define HOLM_DIAL_NUMBER(Type, field, ...) HOLM_DIAL(HOLM_NUMBER, #field, Type, field, __VA_ARGS__)
#define HOLM_DIAL_INTEGER(Type, field, ...) HOLM_DIAL(HOLM_INTEGER, #field, Type, field, __VA_ARGS__)
#define HOLM_DIAL_TOGGLE(Type, field, ...) HOLM_DIAL(HOLM_TOGGLE, #field, Type, field, __VA_ARGS__)
#define HOLM_DIAL_CHOICE(Type, field, ...) HOLM_DIAL(HOLM_CHOICE, #field, Type, field, __VA_ARGS__)
#define HOLM_DIAL_COLOR(Type, field, ...) HOLM_DIAL(HOLM_COLOR, #field, Type, field, __VA_ARGS__)
#define HOLM_DIAL_PLACE(Type, field, ...) HOLM_DIAL(HOLM_PLACE, #field, Type, field, __VA_ARGS__, .unit = "m")
#define HOLM_DIAL_POINT(Type, field, ...) HOLM_DIAL(HOLM_POINT, #field, Type, field, __VA_ARGS__, .unit = "m")
#define HOLM_DIAL_PLACES(Type, field, ...) HOLM_DIAL(HOLM_PLACES, #field, Type, field, __VA_ARGS__, .unit = "m")
#define HOLM_GAUGE(Type, field, ...) HOLM_DIAL(HOLM_NUMBER, #field, Type, field, __VA_ARGS__, .gauge = true)

// The running part's own seed, from the world's seed and the part's name.
uint32_t holm_seed(const HolmWorld *world);

// Zeroed memory, while growing. What holm_keep gives lasts until the part grows again; what holm_scratch gives, until
// `grow` returns. On NULL just return: the growth has already failed, with a message.
void *holm_keep(HolmWorld *world, size_t count, size_t size);
void *holm_scratch(HolmWorld *world, size_t count, size_t size);

// A kind of the recipe's with every dial at its default, in kept memory, for a part that needs one where the world has
// none. The part calls its functions. NULL if there is no such kind.
const HolmKind *holm_borrow_kind(HolmWorld *world, const char *name, void **state);

// Glides a live number dial of the running part, in the visitor's time.
void holm_glide(HolmWorld *world, const HolmDial *dial, float from, float to, float over);

// Fails the growth. Say "what is wrong; what to do"; the part's name is put in front.
void holm_refuse(HolmWorld *world, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
