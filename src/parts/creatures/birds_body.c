// A bird: tapering blobs on a few bones, and how those are posed. It stands 1 tall on the origin, and faces along z.
#include "parts/creatures/birds.h"

typedef enum Bone { FEET, BODY, HEAD, EYES, STRAW, TAIL, LEFT_WING, RIGHT_WING, BONES } Bone;
typedef enum Paint { BACK, BREAST, FACE, QUILL, PLUMAGE_PAINTS, HORN = PLUMAGE_PAINTS, PUPIL, GLINT, HAY } Paint;

static const uint32_t plumages[][PLUMAGE_PAINTS] = {{0x3c9cf4, 0xffa850, 0xfff4dc, 0x2c58c0},
                                                    {0xffcc28, 0xfff2b0, 0xfff2b0, 0xd0702c},
                                                    {0xf44c4c, 0xffe4cc, 0xffe4cc, 0x9c2c58}};
static const uint32_t common_paints[] = {0xff9420, 0x201830, 0xffffff, 0xfff490};

// In hundredths, from its bone's pivot. Its axis is z, and it narrows toward the back by `taper`.
typedef struct Blob {
    int8_t bone, paint, under_paint, sides, rings;
    int8_t at[3], radii[3], yaw, pitch, taper;
    bool is_paired;
} Blob;

// clang-format off
static const Blob blobs[] = {
    {BODY, BACK, BREAST, 9, 6,   {0, 0, -5},    {34, 33, 43},  0, -24, 22, false},
    {HEAD, BACK, FACE, 9, 6,     {0, 14, 4},    {29, 27, 28},  0, -5, 0, false},
    {HEAD, HORN, HORN, 4, 2,     {0, 11, 31},   {8, 6, 15},    0, 4, 0, false},    // The beak
    {HEAD, QUILL, QUILL, 3, 2,   {0, 43, -3},   {7, 6, 16},    0, 42, 0, false},  // and crest.
    {EYES, PUPIL, PUPIL, 6, 3,   {17, 0, 22},   {7, 9, 4},     44, -8, 0, true},
    {EYES, GLINT, GLINT, 4, 2,   {17, 4, 26},   {3, 3, 2},     44, -8, 0, true},
    {STRAW, HAY, HAY, 3, 2,      {0, 0, 0},     {5, 5, 66},    66, 24, 0, false},
    {TAIL, QUILL, QUILL, 4, 2,   {6, 0, -19},   {12, 4, 30},    -16, 0, -40, true},
    {LEFT_WING, BACK, BACK, 4, 3,   {0, 0, -16},  {18, 6, 27}, 0, 0, 20, true},
    {LEFT_WING, QUILL, QUILL, 4, 2, {7, 0, -36},  {11, 3, 28}, -4, 0, 0, true},
    {LEFT_WING, QUILL, FACE, 4, 2,  {-8, 0, -30}, {11, 3, 24}, 16, 0, 0, true},
    {FEET, HORN, HORN, 3, 2,     {11, 9, 0},    {3, 3, 13},    0, 80, 0, true},
    {FEET, HORN, HORN, 3, 2,     {12, 2, 5},    {7, 3, 11},    14, 0, 0, true},
};
// clang-format on

static const vec3s hips = {{0, 0.42f, 0}}, neck = {{0, 0.19f, 0.13f}}, rump = {{0, -0.1f, -0.38f}};
static const vec3s eye_line = {{0, 0.18f, 0}}, bill_tip = {{0, 0.1f, 0.39f}}, shoulder = {{0.31f, 0.08f, 0.1f}};
static const vec3s across = {{1, 0, 0}}, up = {{0, 1, 0}}, ahead = {{0, 0, 1}};
static const double beat_period = 0.13, bound_period = 0.75;

static vec3s hundredths(const int8_t values[3], float side) {
    return holm_v3(side * (float)values[0] / 100, (float)values[1] / 100, (float)values[2] / 100);
}

static void add_blob(HolmMesh *mesh, const Blob *blob, float side, const uint32_t *plumage) {
    vec3s paints[2];
    for (int i = 0; i < 2; i++) {
        int paint = i ? blob->under_paint : blob->paint;
        paints[i] = holm_hex(paint < PLUMAGE_PAINTS ? plumage[paint] : common_paints[paint - PLUMAGE_PAINTS]);
    }
    mesh->pose = holm_pose_turned(holm_pose_at(hundredths(blob->at, side)), up, side * (float)blob->yaw);
    mesh->pose = holm_pose_scaled(holm_pose_turned(mesh->pose, across, blob->pitch), hundredths(blob->radii, 1));
    for (int ring = 0; ring <= blob->rings; ring++) {
        float along = HOLM_TAU / 2 * (float)ring / (float)blob->rings, z = -holm_cos(along);
        float girth = holm_sin(along) * (1 + z * (float)blob->taper / 100);
        for (int i = 0; i <= blob->sides; i++) {
            float angle = HOLM_TAU * (float)i / (float)blob->sides;
            vec3s at = holm_v3(-girth * holm_sin(angle), girth * holm_cos(angle), z);
            mesh->brush.color = glms_vec3_lerp(paints[0], paints[1], holm_smooth(0.1f, 0.3f, 0.55f * z - at.y));
            int here = holm_mesh_vertex(mesh, at, at, holm_v2(0, 0)), behind = here - blob->sides - 1;
            if (ring > 1 && i) holm_mesh_triangle(mesh, behind - 1, behind, here);
            if (ring && ring < blob->rings && i) holm_mesh_triangle(mesh, behind - 1, here, here - 1);
        }
    }
}

void bird_build(Bird *bird, HolmWorld *world, int index, vec3s camp) {
    const float farthest = 150;
    bird->bone = holm_add_bones(world, BONES, camp, farthest);
    HolmMesh *mesh = holm_props(world);
    for (const Blob *blob = blobs; blob < blobs + HOLM_COUNT(blobs); blob++) {
        for (int twin = 0; twin <= blob->is_paired; twin++) {
            mesh->brush = (HolmBrush){.bone = bird->bone + blob->bone + (twin && blob->bone == LEFT_WING),
                                      .thin = 0.35f,

                                      .inkless = blob->bone == EYES ? 1 : 0.4f};
            add_blob(mesh, blob, twin ? -1 : 1, plumages[index % HOLM_COUNT(plumages)]);
        }
    }
}

// Folded, a wing lies back along the flank. `open` swings it out, and `lift` raises it, in degrees.
static HolmPose wing_pose(HolmPose body, float side, float open, float lift) {
    HolmPose wing =
        holm_pose_moved(body, holm_v3(side * shoulder.x * (1 - 0.2f * open), shoulder.y, shoulder.z * (1 - 2 * open)));
    wing = holm_pose_turned(wing, up, -side * 7 * (1 - open));
    wing = holm_pose_turned(wing, ahead, side * holm_mix(-70, lift, open));
    wing = holm_pose_turned(wing, up, -side * holm_mix(6, 72, open));
    return holm_pose_scaled(wing, glms_vec3_broadcast(1 + 0.65f * open));
}

void bird_show(const Birds *birds, const Bird *bird, HolmWorld *world) {
    const Seat *seat = &birds->seats[bird->seat];
    float own = (float)(bird - birds->all) * 2.4f, spread = bird->spread,
          left = glms_vec3_distance(bird->flier.at, seat->at);
    float swell = bird->flies ? 0 : holm_sin(bird->acted * HOLM_TAU / 2), acts[FLICK + 1] = {0};
    acts[bird->act] = swell;
    // It climbs on a burst of beats, and then shuts its wings and drops. It beats all the way in to land.
    float bound = holm_phase(world, bound_period) + own, cruising = spread * holm_smooth(1, 3, left);
    float open = spread * (1 - cruising * holm_smooth(-0.3f, -0.7f, holm_cos(bound))) + 0.2f * acts[SING];
    float lift = 12 + 58 * spread * holm_sin(holm_phase(world, beat_period) + own);
    float breath = holm_sin(holm_phase(world, 2.6) + own), peck = acts[PECK] * acts[PECK];
    float puff =
        1 + acts[SING] * (0.2f + 0.05f * holm_sin(bird->acted * 30)) + bird->drowse * (0.05f + 0.025f * breath);
    float blink = holm_smooth(0.985f, 0.998f, holm_sin(holm_phase(world, 3.7) + own));

    HolmPose poses[BONES];
    HolmPose root =
        holm_flier_pose(&bird->flier, &birds->ticker, birds->size * (seat->use == AWAY ? holm_smooth(1, 20, left) : 1));
    root = holm_pose_moved(root, holm_v3(0, 0.3f * acts[HOP] + 0.45f * cruising * holm_sin(bound), 0));
    poses[FEET] =
        holm_pose_scaled(holm_pose_moved(root, holm_v3(0, 0.25f * cruising, 0)), glms_vec3_broadcast(1 - cruising));
    HolmPose body = holm_pose_moved(root, glms_vec3_scale(hips, 1 - 0.2f * bird->drowse));
    body = holm_pose_turned(body, across, 48 * peck + 42 * cruising - 16 * spread - 12 * acts[SING]);
    poses[BODY] = holm_pose_scaled(body, holm_v3(puff, puff, holm_mix(1, puff, 0.7f)));
    HolmPose head = holm_pose_turned(holm_pose_moved(body, neck), up, bird->look);
    head = holm_pose_turned(head, across, 28 * peck - 24 * cruising - 26 * acts[SING] + 16 * bird->drowse);
    poses[HEAD] = head = holm_pose_turned(head, ahead, bird->look * 0.22f);
    poses[EYES] =
        holm_pose_scaled(holm_pose_moved(head, eye_line), holm_v3(1, 1 - 0.85f * holm_max(bird->drowse, blink), 1));
    poses[STRAW] = holm_pose_scaled(holm_pose_moved(head, bill_tip), glms_vec3_broadcast(bird->has_straw));
    poses[TAIL] = holm_pose_turned(holm_pose_moved(body, rump), across, 26 + 42 * acts[FLICK] - 48 * spread);
    poses[LEFT_WING] = wing_pose(poses[BODY], 1, open, lift);
    poses[RIGHT_WING] = wing_pose(poses[BODY], -1, open, lift);
    for (int i = 0; i < BONES; i++) holm_show_bone(world, bird->bone + i, &poses[i]);
}
