// What the files of the `trees` kind share. A tree is designed at its species' own size, standing on the origin: first
// a crown of boughs, each a cluster of puffs, and then wood that grows to reach them.
#ifndef PARTS_PLANTS_TREES_H
#define PARTS_PLANTS_TREES_H

#include "holm/branches.h"
#include "holm_kind.h"

typedef enum SpeciesId { MIXED, OAK, BLOSSOM, AMBER, BIRCH, PINE, POPLAR, BEECH, SPECIES_COUNT } SpeciesId;

enum { OUTLINE_POINTS = 5, MOST_BOUGHS = 16, MOST_TUFTS = 6, MOST_PUFFS = MOST_BOUGHS * (1 + MOST_TUFTS) };

typedef struct Species {
    float height, width;           // Metres to its top, and from its axis to its side.
    float skirt;                   // Metres to the middle of its lowest bough.
    float outline[OUTLINE_POINTS]; // Shares of its width, from that bough to the top one.
    int boughs;
    float bough_size; // A bough's radius over the outline's there. At 1 they stack on the axis.
    float squash;
    int tufts;                       // Small puffs round each bough,
    float tuft_size;                 // their radius over its,
    float tuft_rise;                 // and how high they sit on it, from -1 to 1.
    float bole, leader, girth, lean; // Metres.
    float crook, vase;
    bool hides_wood; // Little shows but a straight trunk.
    HolmSprig sprig;
    float sprig_size, droop, airiness;
    uint32_t low, middle, high, bark, fleck;
    vec2s fleck_size;
    float fleck_share;
} Species;

extern const Species trees_species[SPECIES_COUNT];

typedef struct Trees {
    HolmScatter scatter;
    int species;
    vec2s gap;
    float clearing, height, spread, trunk_height, trunk_width, crook, fullness, variety, sway;
    float leaf_size, dapple, backlight, fruit;
    vec3s leaf_color, deep_color, top_color, fruit_color, bark_color, fleck_color;
    float grass, stain;
    vec3s stain_color;
} Trees;

typedef struct Ball {
    vec3s at;
    float radius;
} Ball;

typedef struct Crown {
    SpeciesId id;
    Species species; // As the dials have changed it.
    uint32_t seed;
    vec3s lean; // Where its axis is at the top.
    Ball whole, boughs[MOST_BOUGHS];
    int bough_count;
} Crown;

// A tree's species may lend only its leaves and its height, and take its shape from another.
typedef struct Stock {
    SpeciesId leaves, shape;
} Stock;

typedef enum Detail {
    DISTANT,  // An impostor.
    OUTLYING, // Its boughs, on a shared model.
    COMMON,   // Half its tufts too.
    HERO,     // Everything, on wood of its own.
} Detail;

enum { MOST_HANGS = 4 };

// Joints of the wood that things can hang from, the best first.
typedef struct Hangs {
    Ball joints[MOST_HANGS];
    int count;
} Hangs;

// trees_hangs.c
Hangs trees_find_hangs(const HolmBranches *branches, const Crown *crown, const HolmWood *wood);
void trees_offer_hangs(HolmWorld *world, const Hangs *hangs, const HolmPose *pose, const HolmWood *wood);

// trees_species.c
Stock trees_choose_stock(const Trees *trees, const HolmSpot *spot, uint32_t part_seed);
HolmLeaves trees_leaves(const Trees *trees, SpeciesId id, uint32_t seed);
HolmBrush trees_bark(const Trees *trees, SpeciesId id);

// trees_crown.c
void trees_shape_crown(Crown *crown, const Trees *trees, SpeciesId id, uint32_t seed);
void trees_grow_branches(HolmBranches *branches, const Crown *crown);
int trees_list_puffs(HolmPuff puffs[MOST_PUFFS], const Crown *crown, const HolmPose *pose, const HolmLeaves *leaves,
                     const HolmWood *wood, Detail detail);

#endif
