// A lighthouse on the highest ground that has room for it. After dark its glow swells as the lens comes round.
#include "parts/props/lighthouse.h"

typedef struct Lighthouse {
    HolmPlaces at;
    float turn, scale, period, brightness;
    vec3s color;
    float x, z;
    vec3s lamp, vane;
    int first_bone;
} Lighthouse;

static const HolmDial dials[] = {
    HOLM_DIAL_PLACES(Lighthouse, at, "Where it stands: the highest of these, or without any, the land's summit.",
                     .fewest = 1, .regrows = true),
    HOLM_DIAL_NUMBER(Lighthouse, turn, "Its turn, clockwise from above. At 0 its door faces the opening camera.",
                     .unit = "°", .min = -360, .max = 360, .regrows = true),
    HOLM_DIAL_NUMBER(Lighthouse, scale, "Its size, against the usual.", .value = 1, .min = 0.2f, .max = 4,
                     .regrows = true),
    HOLM_DIAL_COLOR(Lighthouse, color, "Of its stripes and its cap.", .hex = 0xe8453c, .regrows = true),
    HOLM_DIAL_NUMBER(Lighthouse, period, "From one flash to the next.", .unit = "s", .value = 6, .min = 2, .max = 60),
    HOLM_DIAL_NUMBER(Lighthouse, brightness, "How strongly it shines after dark.", .value = 1, .max = 3),
    HOLM_GAUGE(Lighthouse, x, "Where it stands, east.", .unit = "m", .min = -1000, .max = 1000),
    HOLM_GAUGE(Lighthouse, z, "Where it stands, south.", .unit = "m", .min = -1000, .max = 1000),
};

static const float room_needed = 3.8f, tower_radius = 1.7f, lean_to_out = 2.4f, porch_out = 2.9f;
static const float bow = 0.42f; // How far the tower has strayed from upright by the height of its lamp.
static const uint32_t light_hex = 0xffb850, damp_tone_hex = 0xb8b4c8;
static const float lamp_reach = 15, halo_radius = 4.5f, flash_radius = 9;

// Height counts for most. A little for being far from a brink centres it on a flat top, and a little for being near
// what the camera looks at settles it on a plain.
static float merit(HolmWorld *world, vec2s at, float needed) {
    float to_cliff = holm_margins_at(world, at).to_cliff, room = holm_min(holm_room_at(world, at), to_cliff);
    float astray = glms_vec2_distance(at, holm_xz(holm_viewer(world)->opening_target));
    return holm_on_ground(world, at).y - 4 * holm_max(needed - room, 0) + 0.3f * to_cliff - 0.02f * fabsf(astray - 12);
}

static void settle(Lighthouse *house, HolmWorld *world) {
    enum { HALF = 60, SIDE = 2 * HALF + 1 };
    float pitch = 0.9f * holm_land(world)->radius / HALF, most = -INFINITY;
    for (int i = 0; i < (house->at.count ? house->at.count : SIDE * SIDE); i++) {
        int column = i % SIDE - HALF, row = i / SIDE - HALF;
        vec2s at = house->at.count ? house->at.at[i] : holm_v2((float)column * pitch, (float)row * pitch);
        float worth = house->at.count ? holm_on_ground(world, at).y
                                      : merit(world, at, holm_min(room_needed * house->scale, HOLM_MAX_ROOM));
        if (worth > most) most = worth, house->x = at.x, house->z = at.y;
    }
    holm_claim(world, holm_v2(house->x, house->z), room_needed * house->scale);
}

static void claim(void *self, HolmWorld *world) {
    if (((Lighthouse *)self)->at.count) settle(self, world);
}

// Upright, with its z along `way` if that has any length.
static HolmPose facing(vec3s at, vec2s way, float scale) {
    way = glms_vec2_scale(glms_vec2_norm2(way) > 1e-6f ? glms_vec2_normalize(way) : holm_v2(0, 1), scale);
    return (HolmPose){holm_v3(way.y, 0, -way.x), holm_v3(0, scale, 0), holm_v3(way.x, 0, way.y), at};
}

// The tower is built true and then bent, so that everything fixed to it stays fixed. It leans away from the lean-to.
static vec3s bowed(const HolmPose *pose, vec3s point) {
    float up = holm_max(point.y - pose->at.y, 0) / (lamp_height * pose->y.y);
    return holm_along(point, pose->x, -bow * up * up);
}

static void take_ground(HolmWorld *world, const HolmPose *pose, vec3s at, float radius, float height) {
    vec3s foot = holm_pose_point(pose, at);
    holm_clear_grass(world, holm_xz(foot), (radius + 0.3f) * pose->y.y, 0.2f);
    if (height > 0) holm_add_obstacle(world, foot, holm_along(foot, pose->y, height), radius * pose->y.y);
}

static void grow(void *self, HolmWorld *world) {
    Lighthouse *house = self;
    if (!house->at.count) settle(house, world);
    vec2s at = holm_v2(house->x, house->z), to_eye = glms_vec2_sub(holm_xz(holm_viewer(world)->opening_eye), at);
    vec3s foot = holm_on_ground(world, at);
    foot.y = holm_max(foot.y, holm_tide(world)->mean + holm_tide(world)->range);
    HolmPose pose = holm_pose_turned(facing(foot, to_eye, house->scale), holm_v3(0, 1, 0), -house->turn);

    HolmRandom random = {holm_seed(world)};
    HolmMesh *mesh = holm_props(world);
    int first = mesh->vertices.count;
    mesh->pose = pose;
    lighthouse_add_tower(mesh, house->color, &random);
    lighthouse_add_lean_to(mesh, &random);
    holm_mesh_darken(mesh, first, holm_hex(damp_tone_hex), foot.y - 0.2f * house->scale, foot.y + 0.7f * house->scale);
    for (int i = first; i < mesh->vertices.count; i++)
        mesh->vertices.items[i].position = bowed(&pose, mesh->vertices.items[i].position);

    house->lamp = bowed(&pose, holm_along(foot, pose.y, lamp_height));
    house->vane = bowed(&pose, holm_along(foot, pose.y, vane_height));
    house->first_bone = holm_add_bones(world, BONE_COUNT, house->vane, 3 * house->scale);
    lighthouse_add_moving(holm_props(world), house->first_bone);
    take_ground(world, &pose, holm_v3(0, 0, 0), tower_radius, lamp_height);
    take_ground(world, &pose, holm_v3(lean_to_out, 0, 0), 1.2f, 1.2f);
    take_ground(world, &pose, holm_v3(0, 0, porch_out), 0.5f, 0);
}

static void show_light(const Lighthouse *house, HolmWorld *world, vec2s beam) {
    const HolmClock *clock = holm_clock(world);
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(holm_viewer(world)->eye, house->lamp));
    vec3s light = glms_vec3_scale(holm_hex(light_hex), clock->lamps * house->brightness);
    // The lens has two eyes, so either end of the beam flashes.
    float flash = holm_smooth(0.7f, 1, fabsf(glms_vec2_dot(beam, holm_xz(to_eye)))), scale = house->scale;
    float pool = holm_mix(0.3f, 2.2f, clock->moods[HOLM_NIGHT]);
    holm_show_lamp(world, house->lamp, glms_vec3_scale(light, pool), lamp_reach * scale);
    // Drawn in front of the glass, which would otherwise hide its middle.
    vec3s front = holm_along(house->lamp, to_eye, 1.1f * scale);
    holm_show_glow(world, front, holm_mix(halo_radius, flash_radius, flash) * scale,
                   glms_vec3_scale(light, 0.5f + 0.35f * flash));
    holm_show_glow(world, front, 1.8f * scale, glms_vec3_scale(light, 0.1f + 0.6f * flash));
}

static void show(const void *self, HolmWorld *world) {
    const Lighthouse *house = self;
    const HolmWind *wind = holm_wind(world);
    float phase = holm_phase(world, 2.0 * house->period);
    vec2s beam = holm_v2(holm_sin(phase), holm_cos(phase));
    HolmPose lens = facing(house->lamp, beam, house->scale);
    HolmPose vane = facing(house->vane, wind->direction, house->scale);
    float waver = 22 * holm_min(wind->strength, 1.5f) * holm_swell(world, holm_seed(world), 3.7);
    vane = holm_pose_turned(vane, holm_v3(0, 1, 0), 90 + waver);
    holm_show_bone(world, house->first_bone + LENS_BONE, &lens);
    holm_show_bone(world, house->first_bone + VANE_BONE, &vane);
    show_light(house, world, beam);
}

const HolmKind lighthouse_kind = {
    .name = "lighthouse",
    .doc = "A striped lighthouse with a keeper's lean-to. It finds the summit by itself, and flashes after dark.",
    HOLM_KIND_STATE(Lighthouse, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .show = show,
};
