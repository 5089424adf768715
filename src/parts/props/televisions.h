// What the televisions' files share. The heap is measured in metres at a scale of 1, and faces z.
#ifndef PARTS_TELEVISIONS_H
#define PARTS_TELEVISIONS_H

#include "parts/props/exhibit.h"

// Its bones, counted from the first: each set's snow, and then the moths.
enum { SETS = 7, MOTHS = 6, MOTH_BONE = SETS, TELEVISION_BONES = MOTH_BONE + MOTHS };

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
    ExhibitVisit visit;
    int first_bone, next_set;
    float waited; // Seconds since a set last took its turn.
    float focus;  // 0 to 1: how far things have made way for an opened picture.
} Televisions;

static const float plug_reach = 0.3f; // Generous, so that a finger finds it.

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
