// Where things stand: one by its `at`, `turn` and `scale`, or many by Poisson disk. Each spot depends only on the
// part's seed and its own place, so moving a prop or redrawing an area takes some away and leaves the rest alone.
#ifndef HOLM_SCATTER_H
#define HOLM_SCATTER_H

#include "holm/land.h"

typedef struct HolmPlacing {
    vec2s at;
    float turn, scale;
} HolmPlacing;

// The rows for a HolmPlacing in a field called `placing`.
#define HOLM_PLACING_DIALS(Type)                                                                                       \
    HOLM_DIAL(HOLM_PLACE, "at", Type, placing.at, "Where it stands.", .unit = "m", .regrows = true),                   \
        HOLM_DIAL(HOLM_NUMBER, "turn", Type, placing.turn, "Its turn, clockwise from above.", .unit = "°",             \
                  .min = -360, .max = 360, .regrows = true),                                                           \
        HOLM_DIAL(HOLM_NUMBER, "scale", Type, placing.scale, "Its size, against the usual.", .value = 1, .min = 0.1f,  \
                  .max = 10, .regrows = true)

// Upright on the ground.
HolmPose holm_placing_pose(const HolmWorld *world, const HolmPlacing *placing);

typedef enum HolmFooting { HOLM_ON_GREEN, HOLM_ON_LAND, HOLM_ON_SAND, HOLM_ON_SHORE, HOLM_BY_CLIFFS } HolmFooting;
extern const char *const holm_footing_names[];

typedef struct HolmScatter {
    HolmPlaces at, area;
    int on;
    float spacing, cover, clump, reach, turn, scale;
} HolmScatter;

// The rows for a HolmScatter in a field called `scatter`, with the kind's own defaults.
#define HOLM_SCATTER_DIALS(Type, usual_spacing, usual_cover, usual_clump, usual_reach, usual_footing)                  \
    HOLM_DIAL(HOLM_PLACES, "at", Type, scatter.at,                                                                     \
              "One place, or a list, to stand exactly. With no `area` beside it, nothing is scattered.", .unit = "m",  \
              .regrows = true),                                                                                        \
        HOLM_DIAL(HOLM_PLACES, "area", Type, scatter.area, "An outline that confines the scatter.", .unit = "m",       \
                  .fewest = 3, .regrows = true),                                                                       \
        HOLM_DIAL(HOLM_CHOICE, "on", Type, scatter.on,                                                                 \
                  "Where it takes root: on green ground, any dry land, sand, either side of the water's edge, or "     \
                  "beside cliffs.",                                                                                    \
                  .choices = holm_footing_names, .value = (usual_footing), .regrows = true),                           \
        HOLM_DIAL(HOLM_NUMBER, "spacing", Type, scatter.spacing, "The least distance between two.", .unit = "m",       \
                  .value = (usual_spacing), .min = 0.3f, .max = 100, .regrows = true),                                 \
        HOLM_DIAL(HOLM_NUMBER, "cover", Type, scatter.cover,                                                           \
                  "The share of open land that its groups take up. An `area` is filled whatever this is.",             \
                  .value = (usual_cover), .max = 1, .regrows = true),                                                  \
        HOLM_DIAL(HOLM_NUMBER, "clump", Type, scatter.clump, "The size of a group.", .unit = "m",                      \
                  .value = (usual_clump), .min = 1, .max = 300, .regrows = true),                                      \
        HOLM_DIAL(HOLM_NUMBER, "reach", Type, scatter.reach, "With no `area`: how far from the middle it spreads.",    \
                  .unit = "m", .value = (usual_reach), .min = 1, .max = 800, .regrows = true),                         \
        HOLM_DIAL(HOLM_NUMBER, "turn", Type, scatter.turn, "Turns each one, clockwise from above.", .unit = "°",       \
                  .min = -360, .max = 360, .regrows = true),                                                           \
        HOLM_DIAL(HOLM_NUMBER, "scale", Type, scatter.scale, "The size of each, against the usual.", .value = 1,       \
                  .min = 0.1f, .max = 5, .regrows = true)

typedef struct HolmSpot {
    vec3s at;      // On the ground.
    uint32_t seed; // Its own.
    float turn;    // Degrees, anticlockwise as holm_pose_turned takes them.
    float heart;   // 1 in the middle of a group and 0 at its edge: make the middle ones larger.
    bool by_hand;  // From `at`.
} HolmSpot;

// Lists the hand-placed spots, then the scattered ones that have `room` metres clear of paths, claims and the opening
// camera. The list is scratch memory. Returns how many; more than `most` fails the growth.
int holm_scatter(HolmWorld *world, const HolmScatter *scatter, float room, int most, HolmSpot **list);

// Claims a circle round each hand-placed spot: the body of a scattered kind's `claim`.
void holm_scatter_claim(HolmWorld *world, const HolmScatter *scatter, float radius);

#endif
