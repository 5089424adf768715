// The walker's state, shared by the files that build it, move it and pose it. It is built facing +z, so its left is +x.
#ifndef PARTS_WALKER_H
#define PARTS_WALKER_H

#include "holm_kind.h"

enum { SCARF_TAILS = 2, SCARF_JOINTS = 8 };

typedef enum WalkerBone {
    BODY_BONE, // At the hips.
    HEAD_BONE,
    EYES_BONE,
    HAT_BONE,
    PACK_BONE,
    LEG_BONES,                   // Thigh, shin and boot, left and then right.
    ARM_BONES = LEG_BONES + 6,   // Upper arm and forearm.
    SCARF_BONES = ARM_BONES + 4, // Each joint of each tail.
    WALKER_BONES = SCARF_BONES + SCARF_TAILS * SCARF_JOINTS,
} WalkerBone;

typedef struct WalkerColors {
    vec3s scarf, coat, hat, pack, skin, hair;
} WalkerColors;

typedef struct Walker {
    HolmPlaces at, go_to;
    float turn, speed, run_speed;
    WalkerColors colors;
    float x, z, pace, feet_down;
    HolmPlaces feet;

    float radius; // Of the land.
    HolmRouter *router;
    int first_bone, obstacle;
    bool is_placed;

    vec2s place, drive, velocity; // `drive` is the velocity that it would have with nothing in its way.
    vec2s last_tread;
    HolmRoute route;
    bool is_sent;
    int next_errand, journeys, tries;
    float stalled_for;
    float turning_back; // Seconds left of it.

    HolmSpring facing, lean, bank, nod, glance, bounce, running, waving;
    float wanted_facing, idle_for, wave_left, hips;
    float boot_facing[2];
    HolmGait gait;
    vec3s scarf_ways[SCARF_TAILS][SCARF_JOINTS];
    HolmPose bones[WALKER_BONES];
} Walker;

static const float walker_height = 1.25f, thigh_length = 0.19f, shin_length = 0.19f, ankle_height = 0.07f;
static const HolmBuild walker_build = {.radius = 0.26f, .height = 1.25f, .wades = 0.3f, .steepest = 40};
static const float upper_arm_length = 0.125f, forearm_length = 0.125f;
static const float cloth_glow = 0.22f; // So that it never sinks into the night, or into a tree's shade.
static const vec3s neck = {{0, 0.33f, 0}}, head_middle = {{0, 0.185f, 0.015f}}, hat_seat = {{0, 0.285f, -0.015f}};
static const vec3s pack_hook = {{0, 0.27f, -0.1f}};
static const float eye_level = 0.165f; // Above the neck.

// A rounded lump with these half sizes.
void walker_add_lump(HolmMesh *mesh, vec3s at, vec3s size, vec3s color);
void walker_add_head(HolmMesh *mesh, int first_bone, const WalkerColors *colors);
void walker_add_body(HolmMesh *mesh, int first_bone, const WalkerColors *colors);
void walker_add_pack(HolmMesh *mesh, int first_bone, const WalkerColors *colors);
void walker_add_scarf(HolmMesh *mesh, int first_bone, const WalkerColors *colors);

void walker_send(Walker *walker, const HolmWorld *world, vec2s goal);
void walker_move(Walker *walker, HolmWorld *world, float dt);

void walker_stand(Walker *walker, const HolmWorld *world);
void walker_pose(Walker *walker, HolmWorld *world, float dt);
void walker_fly_scarf(Walker *walker, const HolmWorld *world, float dt);

#endif
