// The opening's state, shared by the files that model it and fly it. All of it happens on a set, high above the
// camera's first view, whose origin is the middle of the island and whose z runs back toward the visitor.
#ifndef PARTS_OPENING_H
#define PARTS_OPENING_H

#include "holm_kind.h"

typedef enum OpeningStage {
    OPENING_OVER,
    OPENING_WAITING,
    OPENING_FLYING,
    OPENING_READING,
    OPENING_DIVING
} OpeningStage;

// Those of the head's seeds that are not loose cling to it.
enum { HEAD_SEEDS = 104, LOOSE_SEEDS = 50, EMPTY_PARACHUTES = 7 };

// What a parachute carries. With no letter it has no height.
typedef struct Parcel {
    vec3s lands_at; // Its foot, on the set.
    float height;
} Parcel;

typedef struct Opening {
    float height;
    vec3s letter_color;
    int stage;
    float progress;

    HolmPose set;
    float flown;   // Seconds since the tap.
    bool is_shown; // Its pieces may be in sight.
    uint32_t seed;
    Parcel *parcels;
    int parachutes, letters;
    int island, stalk, first_seed, first_parachute; // Members.
    int first_bone;
} Opening;

// Seconds after the tap.
static const float first_landing = 3.6f, last_landing = 5, dive_begins = 6.9f, dive_ends = 9.2f;

static const float set_reach = 40;
static const vec3s reading_eye = {{0, -2.5f, 12.4f}};
static const vec3s head_middle = {{-1.5f, 7.5f, 20}};
static const float seed_length = 0.5f, cushion_radius = 0.1f;
static const float island_radius = 4.1f, island_depth = 0.88f; // The second is a share of the first.
static const float island_slope = 0.6f;                        // Up from the visitor, so that no line hides the next.

// Each stands on the origin. A seed is 1 long, up to where its bristles spread.
void opening_add_seed(HolmMesh *mesh, int bristles, float bristle_radius);
void opening_add_stalk(HolmMesh *mesh);
void opening_add_island(HolmMesh *mesh, uint32_t seed);

// Adds the letters as props, and fills in the parcels.
void opening_add_name(Opening *opening, HolmWorld *world);

vec3s opening_on_turf(float x, float z);
void opening_show_crumbs(const Opening *opening, HolmWorld *world);

float opening_landing_time(const Opening *opening, int parachute);
HolmShot opening_shot(const Opening *opening);
void opening_show_flight(const Opening *opening, HolmWorld *world);

#endif
