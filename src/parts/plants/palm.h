// What the palm's files share. A part is a grove of one palm or many. `along` runs up a trunk from 0 to 1.
#ifndef PARTS_PALM_H
#define PARTS_PALM_H

#include "holm_kind.h"

enum { MOST_FRONDS = 18, MOST_COCONUTS = 5, MOST_COMPANIONS = 2 };

// A palm's bones, counted from its first: a joint for each ring of the trunk, the last of which is the crown's, then
// one for each frond's tip, then one for each coconut.
enum { CROWN_BONE = 11, FROND_BONE };

static const float coconut_range = 45; // No coconut gets farther than this from its palm's foot.

typedef struct Spring3 {
    vec3s value, speed;
} Spring3;

typedef struct Frond {
    vec3s toward; // From the crown to its tip, of unit length,
    float span;   // and how far that is.
    float phase, lateness;
} Frond;

typedef struct Coconut {
    HolmPose pose;
    vec3s stalk; // Where it hangs, from the crown.
    vec3s speed, spin;
    float size;      // 0 to 1, as it swells on the palm or withers below.
    float time_left; // Until it withers.
    bool is_loose, is_afloat;
} Coconut;

typedef struct Palm {
    uint32_t seed;
    int first_bone;
    vec3s foot, chord; // The chord runs from the foot to the crown at rest.
    vec3s axis;        // The chord's direction,
    float length;      // and its length.
    vec3s outward;     // The way that it leans, level and of unit length.
    float girth;       // Its thickness and its crown's size, against those of a palm of the usual height.

    Spring3 bend;      // Of the crown from rest, before the trunk's arc draws it in.
    Spring3 trails[2]; // Of the tips of the promptest and the latest frond, from where the crown would hold them.
    vec3s wind;        // At the end of the last step.
    float rustle;      // 0 to 1: how far the fronds still shake after a jolt.
    float calm_for;    // Seconds until another coconut can drop.
    Frond fronds[MOST_FRONDS];
    Coconut coconuts[MOST_COCONUTS];
} Palm;

// The point of a palm that a pointer holds.
typedef struct Hold {
    bool is_on;
    float along;
    vec3s offset; // From the trunk's middle there.
    vec3s bend;   // What brings it under the pointer.
} Hold;

typedef struct Grove {
    HolmScatter scatter;
    float height, curve, thickness, variety, frond_length, frond_width, droop;
    int companions, fronds, coconuts;
    vec3s trunk_color, ring_color, leaf_color, deep_color, tip_color, old_color, coconut_color;
    float stiffness, damping, frond_stiffness, frond_damping, sway, flutter, give, drop_speed, regrow;
    vec2s pull;
    bool hint;
    float lean, standing, fallen, floating;
    vec3s crown, coconut;

    Palm *palms;
    int count;
    int handled; // The palm that was last held, pulled or tapped.
    Hold hold;
    bool was_shaken;
    float unshaken_for;
} Grove;

// In palm_grove.c: where each stands, how tall it is and which way it leans.
void palm_claim(void *self, HolmWorld *world);
void palm_grow(void *self, HolmWorld *world);

// In palm_trunk.c and palm_frond.c: the meshes.
vec3s palm_rest_point(const Palm *palm, float along);
void palm_add_trunk(HolmMesh *mesh, const Grove *grove, const Palm *palm);
void palm_add_fronds(HolmMesh *mesh, const Grove *grove, Palm *palm);

// In palm_motion.c. A section is a point of the trunk under a bend, turned as the crown is. `held_at` is NULL for a
// free palm.
HolmPose palm_section(const Palm *palm, vec3s bend, float along);
vec3s palm_within_reach(const Grove *grove, const Palm *palm, vec3s bend);
void palm_sway(const Grove *grove, Palm *palm, HolmWorld *world, const vec3s *held_at, float dt);
void palm_show(const void *self, HolmWorld *world);

// In palm_hands.c. palm_held_at says whether the handled palm is held, by a pointer or by `pull`, and at what bend.
void palm_touch(void *self, HolmWorld *world, vec3s at, vec3s direction);
void palm_drag(void *self, HolmWorld *world, const HolmGrip *grip);
bool palm_held_at(Grove *grove, vec3s *bend);
void palm_invite(Grove *grove, HolmWorld *world, float dt);

// In palm_coconut.c.
void palm_add_coconuts(HolmMesh *mesh, const Grove *grove, Palm *palm);
void palm_step_coconuts(Grove *grove, Palm *palm, HolmWorld *world, float dt);

// Short vectors come through nearly whole, and long ones ease toward the limit without ever striking it.
static inline vec3s palm_eased_within(vec3s vector, float limit) {
    return glms_vec3_scale(vector, limit / sqrtf(limit * limit + glms_vec3_norm2(vector)));
}

#endif
