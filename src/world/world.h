// The world's insides, for this layer and for `draw`. Kinds see only the functions of holm_kind.h.
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "world/frame.h"
#include "world/hearing.h"

typedef struct Part {
    char name[HOLM_NAME_SIZE];
    const HolmKind *kind;
    int order; // Of its kind in the recipe.
    void *state;
    uint32_t seed;
} Part;

typedef struct Obstacle {
    vec3s a, b;
    float radius;
    int part; // Parts are in order of stage, so regrowth never moves one that is not grown again.
} Obstacle;

// The length of every list that growth adds to, as a stage began. Undoing the stage is cutting them back.
enum { GROWN_LISTS = 17 };
typedef struct Growth {
    Arena kept[HOLM_STAGE_COUNT], scratch;
    int lengths[HOLM_STAGE_COUNT][GROWN_LISTS];
    HolmStage stage;
    bool failed;
    HolmError error;
    uint64_t revision, land_revision; // For whoever holds a copy. No two worlds share one.
} Growth;

typedef struct Glide {
    int part;
    const HolmDial *dial;
    float from[3], to[3];
    int count;
    double start;
    float over;
    bool by_cue; // Cues keep the world's time, and so wait when it is paused. Other glides keep the visitor's.
} Glide;

typedef struct Grip {
    char part[HOLM_NAME_SIZE]; // Empty when nothing is held.
    HolmGrip held;
    bool has_moved;
} Grip;

typedef struct Pointer {
    int id;
    vec2s at, pressed_at;
    bool secondary;
    Grip grip;
} Pointer;

typedef struct Hands {
    vec2s size;
    Pointer pointers[2];
    int pointer_count;
    bool may_be_click, has_click, can_touch, has_pointer;
    vec2s last_at;
    HolmHit click;
    vec2s last_click_at;
    double double_click_until;
    HolmGesture gesture;
} Hands;

// What a controller was doing on the last frame.
typedef struct Hold {
    bool pressed;
    Grip grip;
    bool stick_is_spent; // It has acted, and must come back to the middle before it acts again.
} Hold;

typedef struct Headset {
    HolmWearer wearer;
    HolmPose room;      // Where the visitor's room lies in the world.
    float yaw, footing; // The room's turn in degrees, and the height of the ground that it rests on.
    vec2s start, facing;
    vec2s page_size; // Kept for when they leave.
    bool is_placed, has_moved, leaps_by_trigger;
    uint64_t land_revision;
    double tracked_at;
    Hold holds[2];
    HolmWrist wrist;
    float openness;
    bool is_sliding;
} Headset;

typedef struct Switches {
    HolmSwitch items[HOLM_MAX_SWITCHES];
    int parts[HOLM_MAX_SWITCHES], count;
} Switches;

typedef struct Visit {
    HolmWalker walker;
    HolmSteering steering;
    HolmOpening opening;
    HolmShot shot;
    bool has_shot, stirs;
} Visit;

struct HolmWorld {
    HolmRecipe *recipe;
    Part *parts; // In the order of growth: by stage, kind and name, whatever the order of the file.
    int part_count;
    Part *current;
    HolmProfiler profiler;
    Growth growth;

    double time, visitor_time, host_time;
    bool paused, has_host_time;
    int next_cue;
    LIST(Glide) glides;

    HolmClock clock;
    HolmWind wind;
    HolmWeather weather;
    HolmViewer viewer;
    Visit visit;
    Treads treads;
    Hearing hearing;
    Hands hands;
    Headset headset;
    const char *hint;
    Switches switches;
    Governor governor;
    HolmOpened opened;

    Land land;
    Scenery scenery;
    LIST(Obstacle) obstacles;
    Frame frame;
    Rgba grain[GRAIN_SIZE * GRAIN_SIZE];
};

static inline void world_profile(const HolmWorld *world, const char *activity, const char *name) {
    if (world->profiler.begin) world->profiler.begin(world->profiler.user, activity, name);
}

// Makes this the running part.
static inline void world_enter(HolmWorld *world, const char *activity, Part *part) {
    world->current = part;
    world_profile(world, activity, part->name);
}

Part *world_find_part(const HolmWorld *world, const char *name, HolmError *error);

// Undoes this stage and those after it, and grows them again.
bool world_grow(HolmWorld *world, HolmStage from, HolmError *error);
void growth_fail_for_memory(HolmWorld *world);

// Steps every part by no time at all, so that gauges and the viewer agree with the dials.
void world_catch_up(HolmWorld *world);

// Starts the cues that are due, and moves the glides on.
bool timeline_run(HolmWorld *world, HolmError *error);

static inline bool part_answers(const Part *part) {
    return part && (part->kind->touch || part->kind->drag);
}

// Takes hold of what a ray meets, if that can be dragged.
bool grip_take(HolmWorld *world, Grip *grip, vec3s origin, vec3s direction);
void grip_move(HolmWorld *world, Grip *grip, vec3s origin, vec3s direction);
void grip_let_go(HolmWorld *world, Grip *grip);

// Finds what a ray meets, as holm_cast does, and gives the part itself.
Part *world_cast(const HolmWorld *world, vec3s origin, vec3s direction, HolmHit *hit);

// How far a ray of unit length runs before it meets an obstacle, or INFINITY.
float cast_at_obstacle(const Obstacle *obstacle, vec3s origin, vec3s direction);

// Does what a click along a ray does. Returns the part that it landed on, or NULL.
Part *world_click(HolmWorld *world, vec3s origin, vec3s direction);

#endif
