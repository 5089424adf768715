// A visitor in a headset. headset.c lays their room in the world, headset_hands.c reads their controllers,
// headset_wrist.c works the sliders, and footing.c knows where one can stand.
#ifndef WORLD_HEADSET_H
#define WORLD_HEADSET_H

#include "world/world.h"

// Whether a matrix could be a pose in a room: not zeros, NaNs or miles away.
bool headset_is_pose(const float matrix[16]);

// A pose of the visitor's room, in the world.
HolmPose headset_pose(const Headset *headset, const float matrix[16]);

// Each moves the room and not the head in it, which stays over `to`, or over where it was.
void headset_move(HolmWorld *world, const HolmTracking *tracking, vec2s to);
void headset_turn(HolmWorld *world, const HolmTracking *tracking, float clockwise);

void headset_use_hands(HolmWorld *world, const HolmTracking *tracking, float dt);

// Lists the sliders that this world has.
void wrist_set_up(HolmWorld *world);

// Opens or closes the board, and carries it on the left wrist.
void wrist_carry(HolmWorld *world, float dt);

// Works the sliders with the right hand. Returns whether the board has taken its ray.
bool wrist_point(HolmWorld *world, HolmHand *hand, bool just_pressed);

// Whether water covers the ground, or will at high tide.
bool footing_is_wet(const HolmWorld *world, vec2s at);

// Whether the ground is dry, level enough and within the land's radius.
bool footing_is_firm(const HolmWorld *world, vec2s at);

// Whether it is also clear of obstacles.
bool footing_is_good(const HolmWorld *world, vec2s at);

// The nearest ground that is good with room to spare. In a world with none, the place itself.
vec2s footing_near(const HolmWorld *world, vec2s at);

// The ground, or the water over it.
float footing_height(const HolmWorld *world, vec2s at);

// Throws an arc along a ray, and judges where it comes down.
void footing_aim(const HolmWorld *world, const HolmPose *ray, HolmLeap *leap);

#endif
