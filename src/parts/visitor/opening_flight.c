// Where the seeds, the letters and the camera are. It is all a function of the time since the tap, so it is the same at
// any frame rate.
#include "parts/visitor/opening.h"

static const vec3s up = {{0, 1, 0}}, name_middle = {{0, -0.3f, 0}};
static const float flock_seconds = 4.3f, loosening_seconds = 0.55f, parachute_length = 1.35f;

// Brisk at first, as the breath dies away.
static float blown(float share) {
    float left = 1 - holm_clamp(share, 0, 1);
    return holm_smooth(0, 1, 1 - left * sqrtf(left));
}

// The flock swings out to the right and rides up before it sinks.
static vec3s on_the_way(vec3s from, vec3s to, float share) {
    return holm_along(glms_vec3_lerp(from, to, share), holm_v3(3.4f, 2.4f, 0), 4 * share * (1 - share));
}

float opening_landing_time(const Opening *opening, int parachute) {
    return holm_mix(first_landing, last_landing, (float)(parachute + 1) / (float)opening->parachutes);
}

HolmShot opening_shot(const Opening *opening) {
    const vec3s by_head = {{0.9f, -1.17f, 2.5f}}, by_island = glms_vec3_sub(reading_eye, name_middle);
    const float fov = 40, creep = 0.15f, stoop = 0.9f;
    // It lingers to watch the seeds leave.
    float share = blown((opening->flown - 0.4f) / flock_seconds);
    vec3s target = on_the_way(head_middle, name_middle, share);
    // The letters hang below the flock.
    target.y -= stoop * 4 * share * (1 - share);
    vec3s eye = glms_vec3_add(target, glms_vec3_lerp(by_head, by_island, share * sqrtf(share)));
    // From below, the white seeds stay against the blue.
    eye.y -= stoop * 4 * share * (1 - share);
    eye.z -= creep * holm_max(opening->flown - first_landing, 0) * share;
    return (HolmShot){holm_pose_point(&opening->set, eye), holm_pose_point(&opening->set, target), fov};
}

static HolmPose swaying_head(const HolmWorld *world, float flown) {
    const float foot = 3, breath = 5;
    float sway = 0.9f * holm_sin(holm_phase(world, 4.3)) + 0.4f * holm_sin(holm_phase(world, 1.9));
    HolmPose pose = holm_pose_at(holm_along(head_middle, up, -foot));
    pose = holm_pose_turned(pose, holm_v3(0, 0, 1), sway - breath * holm_sin(flown * 5) * expf(-flown * 1.6f));
    return holm_pose_moved(pose, holm_v3(0, foot, 0));
}

// Evenly over the head, from its top to just short of the stalk.
static vec3s out_of_head(float share, int index) {
    const float golden_angle = 2.39996f;
    float y = 1 - 1.86f * share, level = sqrtf(1 - y * y), angle = golden_angle * (float)index;
    return holm_v3(level * holm_cos(angle), y, level * holm_sin(angle));
}

static HolmPose standing(vec3s at, vec3s axis, float size) {
    vec3s y = glms_vec3_scale_as(axis, size), x = glms_vec3_scale_as(glms_vec3_cross(y, holm_v3(0, 1e-3f, 1)), size);
    return (HolmPose){x, y, glms_vec3_divs(glms_vec3_cross(x, y), size), at};
}

// Once it is free it rights itself, and swings under its bristles.
static vec3s hanging(vec3s out, float free_for, float swing, uint32_t seed) {
    float phase = free_for * holm_mix(2, 3.2f, holm_chance(seed, 0)) + HOLM_TAU * holm_chance(seed, 1);
    vec3s upright = holm_v3(swing * holm_sin(phase), 1, swing * (1 + holm_cos(phase * 0.7f)));
    return glms_vec3_lerp(out, upright, holm_smooth(0, 0.9f, free_for));
}

static HolmPose on_set(const Opening *opening, HolmPose pose) {
    const HolmPose *set = &opening->set;
    return (HolmPose){holm_pose_vector(set, pose.x), holm_pose_vector(set, pose.y), holm_pose_vector(set, pose.z),
                      holm_pose_point(set, pose.at)};
}

// The disc stands for the hairs on its bristles, which are too fine to draw.
static void show_seed(const Opening *opening, HolmWorld *world, int member, vec3s at, vec3s axis, float size) {
    const float down_radius = 0.24f, down_opacity = 0.08f;
    size = holm_max(size * holm_smooth(dive_ends - 0.6f, dive_begins + 0.6f, opening->flown), 1e-4f);
    HolmPose pose = on_set(opening, standing(at, axis, size));
    holm_show_member(world, member, &pose, holm_v2(0, 0));
    float radius = down_radius * size;
    holm_show_dab(world, &(HolmDab){HOLM_SPARK, holm_along(pose.at, pose.y, 0.95f), holm_v2(radius, radius),
                                    .color = holm_hex(0xfffdf6),
                                    .opacity = down_opacity * holm_smooth(1.2f, 0, opening->flown)});
}

static void show_head_seed(const Opening *opening, HolmWorld *world, const HolmPose *head, int index) {
    uint32_t seed = holm_hash(opening->seed, (uint32_t)index);
    vec3s out = holm_pose_vector(head, out_of_head(((float)index + 0.5f) / HEAD_SEEDS, index));
    vec3s at = holm_along(head->at, out, cushion_radius);
    float free_for = holm_max(opening->flown - loosening_seconds * holm_chance(seed, 2), 0);
    // The upper seeds go, all but a few.
    if (index % 6 == 5 || index >= LOOSE_SEEDS * 6 / 5) free_for = 0;
    float share = blown(free_for / (flock_seconds * holm_mix(0.85f, 1.25f, holm_chance(seed, 3))));
    vec3s goal =
        holm_v3(holm_mix(-9, 8, holm_chance(seed, 4)) + 0.3f * free_for,
                holm_mix(-1.5f, 4, holm_chance(seed, 5)) - 0.2f * free_for, holm_mix(-4, 7, holm_chance(seed, 6)));
    at = holm_along(on_the_way(at, goal, share), out, 0.7f * holm_smooth(0, 0.8f, free_for));
    show_seed(opening, world, opening->first_seed + index, at, hanging(out, free_for, 0.35f, seed),
              seed_length * holm_mix(0.9f, 1.04f, holm_chance(seed, 7)));
}

static void show_parachute(const Opening *opening, HolmWorld *world, const HolmPose *head, int index) {
    enum { ROOM_IN_HEAD = 12 }; // More would make it a solid ball, so the rest unfold on the way.
    const float last_drop = 1.5f, squash = 0.22f;
    const Parcel *parcel = &opening->parcels[index];
    uint32_t seed = holm_hash(opening->seed + 1, (uint32_t)index);
    float order = (float)index / (float)opening->parachutes, lands = opening_landing_time(opening, index);
    float free_for = holm_max(opening->flown - order * loosening_seconds / 2, 0);
    float landed_for = holm_max(opening->flown - lands, 0), to_land = holm_max(lands - opening->flown, 0);
    float share = blown(free_for / (flock_seconds - 0.2f)), grown = holm_smooth(0.25f, 2.2f, free_for);
    share = holm_mix(share, 1, holm_smooth(1, 0, to_land));

    vec3s out = holm_pose_vector(head, out_of_head(0.05f + 0.5f * order, index));
    vec3s top = holm_along(parcel->lands_at, up, parcel->height + last_drop * tanhf(to_land * 0.8f));
    vec3s at = on_the_way(holm_along(head->at, out, cushion_radius), top, share);
    // They stray apart on the way, so that each letter shows.
    vec3s astray =
        holm_v3(parcel->lands_at.x * (1.35f - share),
                parcel->lands_at.y * (1.6f - share) + (float)(index % 2) * 0.6f + 0.4f, holm_chance(seed, 3) - 0.5f);
    at = holm_along(at, astray, holm_smooth(0, 1.6f, free_for) * holm_smooth(0.2f, 2.2f, to_land));
    vec3s axis = hanging(out, free_for, 0.25f * holm_smooth(0, 1, to_land + landed_for), seed);
    if (index < opening->letters) {
        float flattened = squash * holm_sin(landed_for * 14) * expf(-landed_for * 5);
        HolmPose letter = standing(at, to_land > 0 ? holm_v3(axis.x, axis.y, 0) : up, holm_max(grown, 1e-4f));
        letter = holm_pose_scaled(holm_pose_moved(letter, holm_v3(0, -parcel->height, 0)),
                                  holm_v3(1 + flattened, 1 - flattened, 1));
        letter = on_set(opening, letter);
        holm_show_bone(world, opening->first_bone + index, &letter);
        // Rid of its load, it floats off.
        at = holm_along(at, holm_v3(0.4f, holm_mix(0.6f, 1.2f, holm_chance(seed, 2)), -0.3f),
                        landed_for * landed_for / (0.6f + landed_for));
    }
    float size = opening->letters ? holm_clamp(parcel->height * 1.6f, 0.7f, parachute_length) : parachute_length;
    show_seed(opening, world, opening->first_parachute + index, at, axis,
              holm_mix(index < ROOM_IN_HEAD ? seed_length : 0, size, grown));
}

void opening_show_flight(const Opening *opening, HolmWorld *world) {
    HolmPose head = swaying_head(world, opening->flown), stalk = on_set(opening, head);
    holm_show_member(world, opening->stalk, &stalk, holm_v2(0, 0));
    for (int i = 0; i < HEAD_SEEDS; i++) show_head_seed(opening, world, &head, i);
    for (int i = 0; i < opening->parachutes; i++) show_parachute(opening, world, &head, i);
}
