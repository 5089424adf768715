// What the sketchbook's files share. It is measured in metres at a scale of 1. The book's own space starts in the
// middle of its gutter: x runs across the right page, y up it, and z out of it.
#ifndef PARTS_SKETCHBOOK_H
#define PARTS_SKETCHBOOK_H

#include "holm_kind.h"

enum { COVER_BONE, SPINE_BONE, SKETCHBOOK_BONES };

typedef struct Sketchbook {
    HolmPlacing placing;
    bool open;
    float cover, spread;
    HolmPose pose; // Of the book's own space.
    vec3s front;   // Where a reader stands.
    vec3s flame;
    HolmExhibitVisit visit;
    int first_bone;
    float cover_speed; // Degrees a second.
    int wanted;        // Spread n holds sketch 2n on its left and 2n + 1 on its right.
    int from, to;      // The spreads that a leaf is turning between, or both the one that lies open.
    float turned;      // 0 to 1.
    float focus;       // 0 to 1: how far the pages shine for a reader.
    float puff_left;   // Seconds.
    bool is_read, has_appeared;
} Sketchbook;

static const vec2s page_size = {{1.25f, 1.5f}};
static const float page_gap = 0.004f; // Between things that lie flat on one another.
static const uint32_t paper_hex = 0xfff2d4, sepia_hex = 0x6a4430;

// In sketchbook_body.c and sketchbook_nook.c. The nook sets the book's pose.
void sketchbook_add_body(const Sketchbook *book, HolmWorld *world);
void sketchbook_add_nook(Sketchbook *book, HolmWorld *world);

// In sketchbook_pages.c.
void sketchbook_show_pages(const Sketchbook *book, HolmWorld *world);

#endif
