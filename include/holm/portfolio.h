// A portfolio as the engine knows it: the shapes of the owner's name, and the size and colour of each picture. Words,
// links and pixels stay with the host. holm_load fills this in; a host with no files uses the functions in recipe.h.
#ifndef HOLM_PORTFOLIO_H
#define HOLM_PORTFOLIO_H

#include <stdbool.h>
#include <stdint.h>

enum {
    HOLM_MAX_WORKS = 200,      // Projects and sketches together.
    HOLM_PICTURE_SIDE = 1024,  // The most pixels, each way, that a picture has in the world,
    HOLM_CAPTION_HEIGHT = 128, // and that a caption is high.
    HOLM_LETTER_UNITS = 250,   // To the em.
};

typedef enum HolmTopic { HOLM_NOTHING, HOLM_OWNER, HOLM_PROJECT, HOLM_SKETCH } HolmTopic;

// What is open. Projects and sketches each count from 0.
typedef struct HolmOpened {
    HolmTopic topic;
    int index;
} HolmOpened;

typedef enum HolmPictureRole {
    HOLM_ABOUT, // The owner's words, over the titles of their links.
    HOLM_PROJECT_PICTURE,
    HOLM_PROJECT_CAPTION,
    HOLM_SKETCH_PICTURE,
    HOLM_SKETCH_CAPTION,
    HOLM_ROLE_COUNT,
} HolmPictureRole;

// Pictures are numbered in the order that they are added. Words and captions are white on nothing.
typedef struct HolmPictureInfo {
    HolmPictureRole role;
    float aspect; // Width over height.
    uint32_t hex; // Its mean colour.
    uint32_t key; // Any number that changes when its pixels do.
} HolmPictureInfo;

// A cluster of the name, in HOLM_LETTER_UNITS.
typedef struct HolmLetter {
    int middle, width;   // Along the name set as one line, from the end where reading starts.
    bool may_start_line; // A line may break before it.
    int point_count, corner_count;
    const int16_t *points;  // x, y, x, y: rightward from its middle, and up from the baseline.
    const int16_t *corners; // Three to an anticlockwise triangle: twice a point's index, plus 1 if the edge that leaves
                            // it is part of the outline.
} HolmLetter;

typedef struct HolmPortfolio {
    bool has_owner, right_to_left;
    struct {
        HolmLetter *items; // In the order of reading, without the spaces.
        int count, capacity;
    } letters;
    struct {
        HolmPictureInfo *items;
        int count, capacity;
    } pictures;
    uint32_t digest; // Of the lists. The functions that add to them keep it.

    // Whatever the maker of the recipe needs to find the pixels. It is released with the recipe.
    void *source;
    void (*release_source)(void *source);
} HolmPortfolio;

#endif
