// The visitor, as parts see them: where they look from, what their hands are doing, and what to tell them.
#ifndef HOLM_VISITOR_H
#define HOLM_VISITOR_H

#include "holm.h"
#include "holm/math.h"

typedef struct HolmViewer {
    vec3s eye, target;
    float fov;         // Degrees from top to bottom of a wide picture. A tall one opens up, so as to keep the subject.
    float fit;         // 0 to 1: how much more of its width a tall picture keeps.
    float window;      // 0 to 1: how far trees open over the walker.
    vec3s opening_eye; // Where the world opens, which scatters keep clear.
    vec3s opening_target;
    vec2s stand[2];  // Where a visitor in a headset starts, and what they face,
    int stand_count; // as far as those are given.
} HolmViewer;

// The camera writes this, or else a headset does, and the rest read it.
HolmViewer *holm_viewer(HolmWorld *world);

// What the visitor has done since it was last taken. Drags are in picture heights, rightward and downward.
typedef struct HolmGesture {
    vec2s turn;  // One finger, or the main button.
    vec2s slide; // Two fingers, or another button.
    float zoom;  // The logarithm of the change in distance.
    vec2s walk_stick, look_stick;
    bool keys[HOLM_KEY_COUNT];
    bool touch; // The last pointer was a finger.
    bool still; // They prefer reduced motion.
    bool goes_home;
    bool has_focus;
    vec3s focus;               // Where a double click landed.
    const HolmNamedView *view; // A view that the host asked for.
} HolmGesture;

HolmGesture holm_take_gesture(HolmWorld *world);

// ---- The walker

typedef struct HolmWalker {
    bool is_here;   // False in a world with no walker, and the rest then means nothing.
    vec3s at;       // On the ground under it.
    vec2s velocity; // Metres a second, in x and z.
    vec2s facing;   // Of unit length.
    float height;
    int journeys; // How many times it has been sent somewhere.
} HolmWalker;

// For any kind's `step` or `show`.
const HolmWalker *holm_walker(const HolmWorld *world);

// The `walker` part calls this in every step.
void holm_place_walker(HolmWorld *world, const HolmWalker *walker);

// A stick that is tilted this far walks at the full pace, and one at 1 runs.
#define HOLM_WALKING_TILT 0.75f

// The keys and sticks, turned into the world's directions. The camera writes this, and the walker reads it.
typedef struct HolmSteering {
    bool steers;  // The camera is in third or first person, and has a walker.
    vec2s way;    // Its length is the tilt.
    vec2s facing; // In first person, where the visitor looks. Otherwise zero.
} HolmSteering;

HolmSteering *holm_steering(HolmWorld *world);

// How far a camera can draw back from a point along a unit direction before it is inside a building or a boulder.
float holm_room_for_camera(const HolmWorld *world, vec3s from, vec3s direction);

// ---- Borrowing the camera

typedef struct HolmShot {
    vec3s eye, target;
    float fov; // As the viewer's. 0 keeps the camera's own.
} HolmShot;

// Asks the camera to settle on a shot, in any mode. Ask in every `step`: it eases there, and back once nobody asks.
// The first part to ask in a step has it.
void holm_ask_shot(HolmWorld *world, const HolmShot *shot);

// Whether the visitor has just walked, dragged or zoomed. A part that has the camera should then stop asking for it.
bool holm_visitor_stirs(const HolmWorld *world);

// The camera's side of those two. It gets NULL if nobody has asked since it last did.
const HolmShot *holm_take_shot(HolmWorld *world, bool visitor_stirs);

// ---- The opening

typedef struct HolmOpening {
    // The world writes these,
    bool plays;
    bool cuts; // The last tap came from a visitor who prefers reduced motion, or has paused.
    int taps;
    float patience;
    // and the `opening` part these, in every step.
    bool goes_on;
    const char *hint;
} HolmOpening;

HolmOpening *holm_opening(HolmWorld *world);

// ---- Pointing, hints and switches

// Where the mouse, the last finger or the right hand points. False if there has been none.
bool holm_pointer_ray(const HolmWorld *world, vec3s *origin, vec3s *direction);

// Offers a hint for this step. The text must be a literal.
void holm_offer_hint(HolmWorld *world, const char *text);

// Offers a switch for this step; the kind's `flip` hears of the visitor's choice. Its texts must be literals.
void holm_offer_switch(HolmWorld *world, const HolmSwitch *offered);

// Fixes the tier, or with `automatic` leaves it to the pace of the frames.
void holm_ask_quality(HolmWorld *world, bool automatic, HolmTier tier);

// ---- A visitor in a headset, in the world's space

typedef enum HolmPointing { HOLM_AT_NOTHING, HOLM_AT_SCENERY, HOLM_AT_TOUCHABLE, HOLM_AT_WRIST } HolmPointing;

typedef struct HolmHand {
    bool shown, pressed;
    HolmPose ray; // It points along -z.
    vec3s grip, wrist;
    HolmPointing pointing;
    float distance; // To what it points at.
} HolmHand;

enum { HOLM_ARC_POINTS = 25 };

// A teleport that is being aimed.
typedef struct HolmLeap {
    int hand; // -1 when there is none.
    bool allowed, lands;
    vec3s arc[HOLM_ARC_POINTS]; // The last is where it comes down, if it `lands`.
} HolmLeap;

// A pixel of the wrist's sheet, in metres.
#define HOLM_WRIST_PIXEL 0.0004f

typedef struct HolmWearer {
    // The `headset` part writes these,
    float snap, reach, steepest;
    bool has_sliders;
    // and the world these.
    bool worn;
    HolmPose head;
    float floor; // The height of the room's floor.
    HolmHand hands[2];
    HolmLeap leap;
    HolmPose board; // The middle of the sheet's lower edge, facing +z. It shrinks as it closes.
} HolmWearer;

HolmWearer *holm_wearer(HolmWorld *world);

// A point of the wrist's sheet, given in pixels from its top left.
vec3s holm_wrist_point(const HolmWorld *world, float x, float y);

// How tall the grass is here, for the `show` of a part that grows after it.
float holm_grass_height(const HolmWorld *world, vec2s at);

#endif
