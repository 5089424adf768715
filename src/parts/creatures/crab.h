// The crab. It faces +z, with its big claw on +x. Lengths are metres at a scale of 1, from the middle of its hips.
#ifndef PARTS_CRAB_H
#define PARTS_CRAB_H

#include "holm_kind.h"

enum { LEG_COUNT = 6, PRINT_COUNT = 120 };

// The bones of one side, and then all of them.
enum { ARM_BONE, FOREARM_BONE, CLAW_BONE, THUMB_BONE, STALK_BONE, PUPIL_BONE, LID_BONE, SIDE_BONES };
enum { SHELL_BONE = 2 * SIDE_BONES, JAW_BONE, LEG_BONE, BONE_COUNT = LEG_BONE + 2 * LEG_COUNT };

static const float thigh_length = 0.22f, shin_length = 0.31f, arm_length = 0.15f, forearm_length = 0.15f;
static const float stalk_length = 0.2f;
static const float shell_glow = 0.16f; // Blue moonlight alone would turn red to black.
static const vec3s eye_size = {{0.092f, 0.106f, 0.092f}};
static const vec3s thumb_hinge = {{0.035f, 0.15f, 0}};

typedef struct CrabColors {
    vec3s shell, belly, spots, pupils;
} CrabColors;

typedef enum CrabAct { RESTING, PICKING, SNIPPING, WAVING, CHEERING, WALKING } CrabAct;

// How a claw is held: where its wrist is, how it leans from upright in degrees, and how wide it gapes.
enum { WRIST_OUT, WRIST_UP, WRIST_FORWARD, CLAW_LEAN, CLAW_INWARD, CLAW_GAPE, HOLD_SIZE };

// All of it that moves, besides its legs.
typedef struct CrabManner {
    HolmSpring holds[2][HOLD_SIZE];
    HolmSpring height, nod, lids, mouth;
    HolmSpring gaze[2]; // Degrees aside and up.
    HolmSpring sway;    // Of the stalks, which lag the body.
    float until_blink;
    uint32_t blinks;
} CrabManner;

typedef struct CrabPrint {
    vec2s at, along;
    float depth; // 1 when fresh and 0 when gone.
} CrabPrint;

typedef struct Crab {
    HolmPlaces at, go_to;
    float turn, scale, speed, roam, track_life;
    bool hint;
    CrabColors colors;
    float x, z, feet_down, tilt, tracks;
    HolmPlaces feet;

    bool is_placed, has_been_called, is_on_errand;
    float hinted_for;
    int next_errand; // In `go_to`.
    vec2s home;      // It potters round this: where it began, or was last sent.
    HolmRouter *router;
    HolmRoute route;
    HolmSpring east, south, facing; // It is drawn after the route's `at` on springs, which ease every start and corner.
    float wanted_facing;

    CrabAct act;
    float act_time, until_whim;
    uint32_t whims;

    HolmGait gait;
    CrabManner manner;
    HolmPose body, legs[LEG_COUNT][2];
    int first_bone, obstacle;

    CrabPrint prints[PRINT_COUNT];
    int next_print;
    vec2s mark;
    HolmSpring mark_size;
} Crab;

extern const HolmLegs crab_legs;

void crab_add_shell(HolmMesh *mesh, int first_bone, const CrabColors *colors);
void crab_add_limbs(HolmMesh *mesh, int first_bone, const CrabColors *colors);

// Where it begins when the file does not say.
vec2s crab_find_stage(HolmWorld *world, const HolmBuild *build);
void crab_send(Crab *crab, const HolmWorld *world, vec2s goal);
void crab_begin(Crab *crab, CrabAct act);
void crab_think(Crab *crab, HolmWorld *world, float dt);

void crab_step_pose(Crab *crab, HolmWorld *world, float dt);
void crab_show_pose(const Crab *crab, HolmWorld *world);

bool crab_is_on_bare_ground(const HolmWorld *world, vec2s at);
void crab_step_tracks(Crab *crab, HolmWorld *world, float dt);
void crab_show_tracks(const Crab *crab, HolmWorld *world);

#endif
