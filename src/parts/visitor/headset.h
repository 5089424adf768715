// What the files of the `headset` kind share: its bones, and the sizes that both building and posing need.
#ifndef PARTS_VISITOR_HEADSET_H
#define PARTS_VISITOR_HEADSET_H

#include "holm_kind.h"

enum { DROPS = 22 }; // Along the arc.

// Each hand has the first few, one hand after the other.
enum { MITTEN_BONE, BRUSH_BONE, STROKE_BONE, SPOT_BONE, STAR_BONE, HAND_BONES };
enum {
    BOARD_BONE = 2 * HAND_BONES,
    STEM_BONE,
    KNOB_BONE,
    WREATH_BONE = KNOB_BONE + HOLM_MAX_SLIDERS,
    FLAG_BONE,
    CROSS_BONE,
    GOOD_DROP_BONE,
    BAD_DROP_BONE = GOOD_DROP_BONE + DROPS,
    BONE_COUNT = BAD_DROP_BONE + DROPS,
};

static const float brush_reach = 0.125f; // From where the ray starts to the brush's tip.

enum {
    CREAM = 0xfff3d6,
    FLEECE = 0xffdfae, // Warm enough to stay so in a blue shade.
    GOLD = 0xffc93c,
    BRASS = 0xe0a63c,
    TEAL = 0x22b0b4,
    WOOD = 0xb9773f,
    GRAIN = 0x9a5c30,
    RED = 0xe2503c
};

// A brush that shines, and is lit from any side, so that it reads against anything at any hour.
static inline HolmBrush headset_bright(uint32_t color, int bone) {
    return (HolmBrush){.color = holm_hex(color), .glow = 1, .thin = 1, .bone = bone};
}

// A ball of this radius round the origin.
void headset_add_ball(HolmMesh *mesh, float radius, int sides);

// `side` is 0 for the left hand, and `first` is that hand's first bone.
void headset_add_hand(HolmMesh *mesh, int first, int side, vec3s wool);

// `first` is the kind's first bone.
void headset_add_board(HolmMesh *mesh, int first, const HolmWrist *wrist);
void headset_add_markers(HolmMesh *mesh, int first);

#endif
