// What the camp's kinds share: the campfire, seats, tent, feeder and kite are all made of turned pieces and of cloth.
// Each is measured in metres at a scale of 1, on level ground, and then settled onto the land.
#ifndef PARTS_CAMP_H
#define PARTS_CAMP_H

#include "holm_kind.h"

enum {
    CAMP_WOOD = 0xb87a48,
    CAMP_BARK = 0x8e5a3c,
    CAMP_ROPE = 0xf8c880,
    CAMP_IRON = 0x3a3350,
    CAMP_BRASS = 0xe8b455,
    CAMP_CREAM = 0xffe2b0,
    CAMP_CORAL = 0xe8604a,
    CAMP_TEAL = 0x3a9ca4,
};

typedef enum CampShape {
    CAMP_CORD,
    CAMP_POLE,
    CAMP_LOG, // With sawn ends.
    CAMP_STONE,
    CAMP_ROLL, // Soft and plump.
    CAMP_COIL, // Turns of rope.
    CAMP_POT,
    CAMP_CUP,
    CAMP_CAP, // Flared, like a toadstool's.
} CampShape;

// A shape turned about the line between two points.
typedef struct CampPiece {
    CampShape shape;
    uint32_t hex;
    vec3s from, to;
    float radius;
    float bow; // How far its middle stands off that line: down, or east if it is upright.
} CampPiece;

// They take the brush's bone and glow.
void camp_add_pieces(HolmMesh *mesh, const CampPiece *pieces, int count);
#define CAMP_ADD_PIECE(mesh, ...) camp_add_pieces(mesh, &(CampPiece){__VA_ARGS__}, 1)

// Over a cloth, u runs along its top edge and v runs down it, each from 0 to 1.
typedef struct CampCloth {
    vec3s top[2], hem[2];
    vec3s sag;   // Of the top edge's middle.
    vec3s belly; // Of its own middle, which is also where it sways and glows most.
    float arch;  // How high it rises between top and hem, to lie over something.
} CampCloth;

// Some or all of a cloth, in one colour.
typedef struct CampPanel {
    uint32_t hex;
    vec2s from, to; // In u and v.
    float proud;    // How far it stands off each face, as a patch does.
} CampPanel;

void camp_add_cloth(HolmMesh *mesh, const CampCloth *cloth, const CampPanel *panels, int count);

// Ground that a kind takes, or something of its that is solid.
typedef struct CampSolid {
    vec3s from, to;
    float radius;
} CampSolid;

// A kind in the building.
typedef struct CampSite {
    HolmWorld *world;
    HolmMesh *mesh;
    HolmPose pose;
    vec2s at;
    float scale;
    int first_vertex;
} CampSite;

// A kind that is left at the origin moves to the nearest open ground, as a world may have a pond or a cliff there.
void camp_claim(HolmWorld *world, const HolmPlacing *placing, float radius);
CampSite camp_begin(HolmWorld *world, const HolmPlacing *placing);

// Where a point of the model comes to lie in the world.
vec3s camp_point(const CampSite *site, vec3s point);

// Lets all that has been built follow the ground, darkens its foot, adds the solids and treads the grass round them.
void camp_settle(const CampSite *site, const CampSolid *solids, int count);

// From -1 to 1. Each part has its own pace and start for each `voice`, so neighbours never move in step.
float camp_wave(const HolmWorld *world, int voice, double period, float lag);

#endif
