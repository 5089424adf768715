// The mesh builder. Shapes are added in the current pose and painted with the current brush; push and pop save both.
// Faces are anticlockwise seen from outside. If memory runs out the builder ignores what follows and growth fails.
#ifndef HOLM_MESH_H
#define HOLM_MESH_H

#include "holm/math.h"

typedef struct HolmBrush {
    vec3s color;
    vec3s fleck_color; // A second tone, laid on in hard-edged patches of noise: bark, moss, wood grain.
    float fleck;       // The share of the surface that it covers, 0 to 1.
    vec2s fleck_size;  // Of a patch in metres, across and along the shape. 0 means 0.1.
    float glow;        // 0 to 1: how far it shines in its own colour when the lamps are lit.
    float sway;        // Metres that it moves in a wind of 1, up to 1.
    float tint;        // 0 to 1: how far it takes an instance's tint.
    float thin;        // 0 to 1: how far light comes through from behind, as through a petal.
    float inkless;     // 0 to 1: how much thinner than usual its ink is.
    int bone;          // From holm_add_bones; 0 holds still.
    int other_bone;
    float blend; // The other bone's weight; in a swarm's model, how far along a wing it is.
} HolmBrush;

typedef struct HolmVertex {
    vec3s position;
    int8_t normal[4];
    int8_t welded[4];  // The way that its ink goes, and how wide.
    uint8_t color[4];  // and glow
    uint8_t fleck[4];  // and its share
    uint8_t traits[4]; // sway, tint, thin, blend
    uint16_t bones[2];
    vec2s uv; // In flecks.
} HolmVertex;

enum { HOLM_MESH_DEPTH = 16 };

typedef struct HolmMesh {
    HolmPose pose;
    HolmBrush brush;
    struct {
        HolmVertex *items;
        int count, capacity;
    } vertices;
    struct {
        uint32_t *items;
        int count, capacity;
    } indices;
    struct {
        HolmPose pose;
        HolmBrush brush;
    } stack[HOLM_MESH_DEPTH];
    int depth;
    bool failed;
} HolmMesh;

// Only for a builder of your own, which starts zeroed and needs holm_mesh_restart. The world's need neither.
void holm_mesh_restart(HolmMesh *mesh);
void holm_mesh_release(HolmMesh *mesh);

void holm_mesh_push(HolmMesh *mesh);
void holm_mesh_pop(HolmMesh *mesh);
void holm_mesh_move(HolmMesh *mesh, float x, float y, float z);
void holm_mesh_turn(HolmMesh *mesh, vec3s axis, float degrees);
void holm_mesh_scale(HolmMesh *mesh, float x, float y, float z); // Each above 0.

// `uv` is in metres over the surface. Returns the vertex's index.
int holm_mesh_vertex(HolmMesh *mesh, vec3s position, vec3s normal, vec2s uv);
void holm_mesh_triangle(HolmMesh *mesh, int a, int b, int c);
void holm_mesh_quad(HolmMesh *mesh, int a, int b, int c, int d);

// A flat convex face.
void holm_mesh_face(HolmMesh *mesh, const vec3s *corners, int count);

// A bevelled box standing on the origin. `taper` scales its top.
void holm_mesh_box(HolmMesh *mesh, vec3s size, float bevel, float taper);

// A smooth tube through rings, closed where a ring's radius is 0.
typedef struct HolmRing {
    vec3s at;
    float radius;
    float sway;  // Added to the brush's.
    float shade; // 0 to 1: darkens, as where things meet.
} HolmRing;
void holm_mesh_tube(HolmMesh *mesh, const HolmRing *rings, int count, int sides);

// Turns a profile of (radius, height), listed from the bottom up, round the y axis.
void holm_mesh_lathe(HolmMesh *mesh, const vec2s *profile, int count, int sides, bool smooth);

// One ring of something that grew round the y axis, and so is not quite true: a cap, a stump, a hollow trunk.
typedef struct HolmBand {
    float radius, height;
    uint32_t hex; // Its colour, unflecked. 0 takes the brush's colour and flecks.
    float rough;  // The share of its radius by which it swells and sinks. Hollows are darker.
    float ragged; // How far each corner may stand above or below its height.
    float aside;  // Along x.
    int between;  // Rings to add between the last band and this one.
} HolmBand;

// Bands run up the outside and down the inside. One at the radius and height of the last makes a crisp edge.
void holm_mesh_gnarl(HolmMesh *mesh, const HolmBand *bands, int count, int sides, uint32_t seed);

// A pointed leaf or petal that rises from the origin and curls toward z. It starts in the brush's colour.
typedef struct HolmBlade {
    float length, width;
    float lean, curl; // Degrees from upright at its root, and how many more at its tip.
    float root;       // Its width there, as a share of the greatest.
    float sway;       // At 1 m up, added to the brush's. It grows with the square of the height.
    uint32_t tip_hex;
    int segments;
    bool backed; // It has faces on both sides, as a prop needs.
} HolmBlade;
void holm_mesh_blade(HolmMesh *mesh, const HolmBlade *blade);

// A place that ivy passes, on the surface that it clings to, and the way out of that surface.
typedef struct HolmIvyNode {
    vec3s at, normal;
} HolmIvyNode;

enum { HOLM_MAX_IVY_NODES = 32 };

// A vine from its root to its tip, straight from node to node. It has greens of its own, and takes the brush's bone and
// sway. Leaves are `leaf_length` long at the root, usually 0.2; each is 8 triangles, and about three fit in that
// length.
void holm_mesh_ivy(HolmMesh *mesh, const HolmIvyNode *nodes, int count, float leaf_length, uint32_t seed);

// Multiplies by `tone` the colours of the vertices from index `first` on, fully at the height `low` and not at all
// from `high` up. The heights are in the finished mesh's space.
void holm_mesh_darken(HolmMesh *mesh, int first, vec3s tone, float low, float high);

#endif
