// What the televisions' files share. The heap is measured in metres at a scale of 1, and faces z.
#ifndef PARTS_TELEVISIONS_H
#define PARTS_TELEVISIONS_H

#include "holm_kind.h"

// Its bones, counted from the first: each set's snow, and then the moths.
enum { SETS = 7, MOTHS = 6, MOTH_BONE = SETS, TELEVISION_BONES = MOTH_BONE + MOTHS };

enum {
    GROUND = -1,
    WALNUT = 0xa8623a,
    MUSTARD = 0xf0b440,
    PLUM = 0x8c5c9c,
    MINT = 0x94d0b0,
    SHELL = 0x5c486c,
    HARDBOARD = 0xd8b080
};

// A set's origin is the middle of its underside.
typedef struct Set {
    int8_t on;              // The set that it stands on.
    int8_t turn, lean, tip; // Degrees about y, z and x.
    int8_t ivy_side;        // 1 for its right, and -1 for its left.
    uint32_t hex;
    vec3s at; // From the top of the one below, or from the ground.
    float width;
} Set;

// Each set is built 1 wide, and scaled.
static const float set_height = 0.7f;
static const vec3s glass_at = {{-0.095f, 0.35f, 0.272f}};
static const vec2s glass_size = {{0.66f, 0.5f}};

typedef struct Screen {
    HolmPose pose; // Of the middle of its glass.
    vec2s size;
    int project; // Each project has its own set: the one whose number is its own, modulo SETS.
    float tuned; // 0 to 1: how far the picture has come out of the snow.
} Screen;

typedef struct Plug {
    bool has_socket;
    vec3s at, fall; // Where it is when plugged in, and the way from there to where it lies when not.
    int bone, obstacle;
    float out; // 0 to 1.
} Plug;

typedef struct Televisions {
    HolmPlacing placing;
    bool plugged;
    float dwell, power, showing;
    HolmPose pose;
    Screen screens[SETS];
    Plug plug;
    HolmExhibitVisit visit;
    int first_bone, next_set;
    float waited; // Seconds since a set last took its turn.
    float focus;  // 0 to 1: how far things have made way for an opened picture.
} Televisions;

static const float plug_reach = 0.3f; // Generous, so that a finger finds it.

// In televisions_set.c, in the mesh's pose.
void televisions_add_set(HolmMesh *mesh, HolmWorld *world, const Set *set, uint32_t seed);

// In televisions_heap.c and televisions_cable.c.
void televisions_add_heap(Televisions *heap, HolmWorld *world);
void televisions_add_cable(Televisions *heap, HolmWorld *world);

// In televisions_glow.c.
void televisions_show(const void *self, HolmWorld *world);

// The project that a set plays after its present one.
static inline int televisions_next(const Televisions *heap, const HolmWorld *world, int set) {
    int next = heap->screens[set].project + SETS;
    return next < holm_content_count(world, HOLM_PROJECT) ? next : set;
}

// It is pulled straight out, and then drops.
static inline vec3s televisions_plug_shift(const Plug *plug) {
    float pulled = plug->out * (2 - plug->out);
    return holm_v3(plug->fall.x * pulled, plug->fall.y * plug->out * plug->out, plug->fall.z * pulled);
}

#endif
