// What the kinds that show works have in common: blocks and rods to build with, and the way that a visitor is received.
#ifndef HOLM_EXHIBIT_H
#define HOLM_EXHIBIT_H

#include "holm.h"
#include "holm/mesh.h"

enum {
    HOLM_EXHIBIT_WOOD = 0xb87a48,
    HOLM_EXHIBIT_IRON = 0x3a3350,
    HOLM_EXHIBIT_BRASS = 0xe8b455,
    HOLM_EXHIBIT_CREAM = 0xffe2b0,
    HOLM_EXHIBIT_CORAL = 0xe8604a,
    HOLM_EXHIBIT_TEAL = 0x3a9ca4,
};

// A bevelled slab that lies on the plane of x and y, and rises along z from `at`. `taper` scales its face.
void holm_exhibit_add_slab(HolmMesh *mesh, uint32_t hex, vec3s at, vec3s size, float bevel, float taper);

// Round, and closed at both ends.
typedef struct HolmExhibitRod {
    uint32_t hex;
    vec3s from, to;
    float from_radius, to_radius;
} HolmExhibitRod;

void holm_exhibit_add_rods(HolmMesh *mesh, const HolmExhibitRod *rods, int count);
#define HOLM_EXHIBIT_ADD_ROD(mesh, ...) holm_exhibit_add_rods(mesh, &(HolmExhibitRod){__VA_ARGS__}, 1)

typedef struct HolmExhibitVisit {
    bool is_near;     // The walker has come up.
    bool is_received; // Something has been open since then, so nothing more opens by itself.
} HolmExhibitVisit;

// Opens the work `offered` when the walker comes to rest within `reach` of `front`, and closes any of the topic's when
// the visitor stirs. Returns the one that is open, or -1.
int holm_exhibit_receive(HolmExhibitVisit *visit, HolmWorld *world, HolmTopic topic, int offered, vec3s front,
                         float reach);

// Settles the camera square to something `width` across, which is centred on the pose and faces its z.
void holm_exhibit_ask_shot(HolmWorld *world, const HolmPose *pose, float width);

// Moves a share toward 1 or 0, so that the whole way takes `seconds`.
static inline float holm_exhibit_ramp(float share, bool rises, float seconds, float dt) {
    return holm_clamp(share + (rises ? dt : -dt) / seconds, 0, 1);
}

#endif
