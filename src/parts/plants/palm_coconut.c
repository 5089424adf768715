// Coconuts. Each hangs until a hard shake, then falls, bounces, rolls and floats; in time it withers where it lies and
// swells again on its palm, so there are never more than were grown.
#include "parts/plants/palm.h"

static const float usual_radius = 0.25f;
static const float gravity = 9.8f, bounce = 0.42f, softest_bounce = 0.8f; // The last in metres a second.
static const float rolling_friction = 0.3f, rolling_drag = 0.35f;         // Metres a second squared, and per second.
static const float buoyancy = 2.8f, water_drag = 3, bob_height = 0.25f;   // The last in radii.
static const float drift_speed = 0.5f, offshore_speed = 0.3f;
static const float swell_seconds = 4, wither_seconds = 1, seconds_between_drops = 0.9f;
static const float near_rest = 0.15f;                                    // Of the trunk's length.
static const float fastest_fling = 2, toss_speed = 1.2f, loud_speed = 8; // Metres a second.

static float radius_of(const Palm *palm) {
    return usual_radius * palm->girth;
}

static void add_husk(HolmMesh *mesh, float radius) {
    static const vec2s profile[] = {{{0, -1.14f}},  {{0.62f, -0.8f}}, {{0.99f, -0.15f}},
                                    {{0.9f, 0.5f}}, {{0.48f, 0.95f}}, {{0, 1.02f}}};
    const vec3s underside = {{0.8f, 0.74f, 0.76f}};
    int first = mesh->vertices.count;
    mesh->pose = holm_pose_scaled(holm_pose_at(glms_vec3_zero()), glms_vec3_broadcast(radius));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 7, true);
    holm_mesh_darken(mesh, first, underside, -radius, radius);
}

void palm_add_coconuts(HolmMesh *mesh, const Grove *grove, Palm *palm) {
    const float apart = grove->coconuts > 3 ? 72.0f : 105.0f; // Degrees round the trunk.
    for (int i = 0; i < grove->coconuts; i++) {
        float chance = holm_chance(palm->seed, 300 + (uint32_t)i), radius = radius_of(palm);
        vec3s out = holm_direction(360 * holm_chance(palm->seed, 21) + apart * (float)i, 0);
        vec3s stalk = glms_vec3_scale(out, 0.17f * palm->girth * grove->thickness + 0.85f * radius);
        stalk.y = -radius * holm_mix(1.1f, 2, chance);
        palm->coconuts[i] = (Coconut){.stalk = stalk, .size = 1};
        vec3s color = glms_vec3_lerp(grove->coconut_color, grove->tip_color, 0.22f * (float)(i % 3));
        mesh->brush = (HolmBrush){.color = color,
                                  .fleck_color = glms_vec3_lerp(color, grove->ring_color, 0.3f),
                                  .fleck = 0.3f,
                                  .fleck_size = holm_v2(0.35f, 1.5f),
                                  .bone = palm->first_bone + FROND_BONE + grove->fronds + i};
        add_husk(mesh, radius);
    }
}

// Only a crown that is flying back through rest counts, so that a quick pull alone drops nothing.
static bool is_shaken_hard(const Grove *grove, const Palm *palm) {
    return palm->calm_for <= 0 && glms_vec3_dot(palm->bend.speed, palm->bend.value) < 0 &&
           glms_vec3_norm(palm->bend.value) < near_rest * palm->length &&
           glms_vec3_norm(palm->bend.speed) > grove->drop_speed * palm->girth;
}

static void drop(const Grove *grove, Palm *palm, Coconut *coconut) {
    coconut->is_loose = true;
    coconut->time_left = grove->regrow;
    // It is tossed out and to one side, so as to fall clear of the trunk.
    vec3s side = glms_vec3_cross(palm->outward, holm_v3(0, 1, 0));
    vec3s toss = holm_along(palm->outward, side, glms_vec3_dot(side, palm->bend.speed) < 0 ? -0.6f : 0.6f);
    coconut->speed = holm_along(palm_eased_within(palm->bend.speed, fastest_fling), toss, toss_speed);
    coconut->spin = glms_vec3_scale(glms_vec3_cross(holm_v3(0, 1, 0), coconut->speed), 3);
    palm->calm_for = seconds_between_drops;
}

static void meet_ground(Coconut *coconut, HolmWorld *world, float radius, float dt) {
    vec2s place = holm_xz(coconut->pose.at);
    vec3s normal = holm_ground_normal(world, place);
    float depth = radius - (coconut->pose.at.y - holm_ground_height(world, place.x, place.y)) * normal.y;
    if (depth < 0) return;
    coconut->pose.at = holm_along(coconut->pose.at, normal, holm_min(depth, 2 * radius));
    float impact = holm_max(-glms_vec3_dot(coconut->speed, normal), 0);
    if (impact > softest_bounce && !coconut->is_afloat)
        holm_sound_event(world, HOLM_SOUND_THUD, coconut->pose.at, impact / loud_speed, 0);
    vec3s roll = holm_along(coconut->speed, normal, impact);
    float speed = glms_vec3_norm(roll), lost = (rolling_friction + rolling_drag * speed) * dt;
    roll = glms_vec3_scale(roll, speed > lost ? 1 - lost / speed : 0);
    coconut->speed = holm_along(roll, normal, impact > softest_bounce ? impact * bounce : 0);
    coconut->spin = glms_vec3_scale(glms_vec3_cross(normal, roll), 1 / radius);
}

// The wind carries it, and the backwash takes it out from the beach.
static void meet_water(Coconut *coconut, HolmWorld *world, float radius, float dt) {
    vec2s place = holm_xz(coconut->pose.at);
    float bob = bob_height * radius * holm_sin(holm_phase(world, 2.2) + place.x + place.y);
    float sunk = holm_smooth(-radius, radius, holm_water_height(world, place.x, place.y) + bob - coconut->pose.at.y);
    if (sunk > 0 && !coconut->is_afloat)
        holm_sound_event(world, HOLM_SOUND_PLOP, coconut->pose.at, glms_vec3_norm(coconut->speed) / loud_speed, -4);
    coconut->is_afloat = sunk > 0;
    if (!coconut->is_afloat) return;
    vec2s drift = glms_vec2_scale(holm_wind_at(world, place), drift_speed);
    drift = glms_vec2_muladds(glms_vec2_normalize(holm_xz(holm_ground_normal(world, place))), offshore_speed, drift);
    coconut->speed.y += gravity * buoyancy * sunk * dt;
    coconut->speed = glms_vec3_lerp(coconut->speed, holm_v3(drift.x, 0, drift.y), water_drag * dt);
    coconut->spin = glms_vec3_lerp(coconut->spin, holm_v3(drift.y, 0.3f, -drift.x), water_drag * dt);
}

static void tumble(Coconut *coconut, const Palm *palm, HolmWorld *world, float dt) {
    HolmPose *pose = &coconut->pose;
    coconut->speed.y -= gravity * dt;
    meet_water(coconut, world, radius_of(palm), dt);
    pose->at = holm_along(pose->at, coconut->speed, dt);
    meet_ground(coconut, world, radius_of(palm), dt);
    vec3s spin = coconut->spin;
    vec3s own = holm_v3(glms_vec3_dot(spin, pose->x), glms_vec3_dot(spin, pose->y), glms_vec3_dot(spin, pose->z));
    *pose = holm_pose_turned(*pose, own, glms_vec3_norm(spin) * dt / HOLM_DEGREE);

    // It withers early as it nears the end of its range, beyond which it might be culled while in sight.
    float room = holm_max(coconut_range, 1.5f * palm->length) - glms_vec3_distance(pose->at, palm->foot);
    coconut->time_left = holm_min(coconut->time_left - dt, room < 3 ? holm_max(room / 3 - 1, -1) : INFINITY);
    coconut->size = holm_clamp(1 + coconut->time_left / wither_seconds, 0, 1);
    coconut->is_loose = coconut->size > 0;
}

void palm_step_coconuts(Grove *grove, Palm *palm, HolmWorld *world, float dt) {
    HolmPose crown = palm_section(palm, palm->bend.value, 1);
    palm->calm_for = holm_max(palm->calm_for - dt, 0);
    for (Coconut *coconut = palm->coconuts; coconut < palm->coconuts + grove->coconuts; coconut++) {
        if (coconut->is_loose) {
            tumble(coconut, palm, world, dt);
            grove->fallen++;
            grove->floating += (float)coconut->is_afloat;
            grove->coconut = coconut->pose.at;
        } else {
            coconut->pose = holm_pose_moved(crown, coconut->stalk);
            coconut->size = holm_min(coconut->size + dt / swell_seconds, 1);
            if (coconut->size == 1 && is_shaken_hard(grove, palm)) drop(grove, palm, coconut);
        }
    }
}
