// What the files of the `birds` kind share. Everywhere that a bird can be is a seat, which holds one bird.
#ifndef PARTS_CREATURES_BIRDS_H
#define PARTS_CREATURES_BIRDS_H

#include "holm_kind.h"

enum { MOST_BIRDS = 12, MOST_NESTS = 24, MOST_SEATS = 96, NEAR_NESTS = 3, TRIPS = 8 };

typedef struct Nest {
    HolmPerch hang;
    uint32_t seed; // From its place, so that it is known again after regrowth.
    int shape, trips;
    float woven;   // Eases after `trips`.
    float bearing; // Of its door, in degrees.
    int bone;      // 0 for a far one, which the shader sways.
    bool is_site;  // It was unfinished when it grew, and has a bone for each course.
    HolmSpring swing[2];
    HolmPose pose;
} Nest;

typedef enum Use { ROOST, TRAY, GROUND, LIMB, DOOR, AWAY } Use;

typedef struct Seat {
    Use use;
    vec3s at;
    float sway;
    float cost; // More for one that is far from the camp, or out of the opening view.
    int nest;   // Of a door.
    bool is_taken;
} Seat;

typedef enum Act { WATCH, PECK, HOP, SING, FLICK } Act;

typedef struct Bird {
    HolmFlier flier;
    HolmRandom random;
    int seat, bone;
    vec3s astray; // How far it has hopped from its seat.
    Act act;
    float acted;              // 0 to 1.
    float patience;           // Seconds left at its seat; in flight, until it stops giving way to obstacles.
    float doubt;              // Seconds for which the hour or the weather has told it to go home, or to come out.
    float facing, gaze, look; // Degrees: its body's goal, its head's goal and its head.
    float spread, drowse;     // 0 to 1: of its wings and of its eyelids.
    bool flies, retires, shelters, sleeps, has_straw;
} Bird;

typedef struct Birds {
    int count, building;
    float size, share, shyness;
    float awake, sheltering, flying, nests, nests_done, woven, x, y, z;
    vec3s camp; // The feeder, or else a place in the opening view.
    Bird all[MOST_BIRDS];
    Nest hung[MOST_NESTS];
    Seat seats[MOST_SEATS];
    uint32_t finished[MOST_NESTS]; // Seeds of those built during the visit, which may be gone and come back.
    int nest_count, seat_count, finished_count;
    HolmTicker ticker;
} Birds;

// birds_places.c
void birds_find_places(Birds *birds, HolmWorld *world);

// birds_nest.c
void nest_build(Nest *nest, HolmWorld *world, bool is_near);
void nest_step(Nest *nest, const HolmWorld *world, float dt);
void nest_show(const Nest *nest, HolmWorld *world);
vec3s nest_sill(const Nest *nest, float inside);

// birds_mind.c
void bird_tick(Birds *birds, int index, HolmWorld *world, bool is_first);

// birds_body.c
void bird_build(Bird *bird, HolmWorld *world, int index, vec3s camp);
void bird_show(const Birds *birds, const Bird *bird, HolmWorld *world);

#endif
