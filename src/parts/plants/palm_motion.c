// How a palm moves. One spring carries the crown, and the trunk takes the curve of a loaded beam beneath it, so it can
// have no kink. Two more carry the fronds' tips, which feel the crown's every change of speed and trail behind it.
#include "parts/plants/palm.h"

// The dials' springs act on these masses. At 500 and 25 a trunk whips about three times in as many seconds.
static const float crown_mass = 9, frond_masses[2] = {9, 26};
static const float hand_stiffness = 2500, hand_damping = 100;
static const float most_stretch = 0.22f, most_squash = 0.3f; // Of the trunk's length.
static const float crown_tilt = 1.1f;                        // Radians, for a bend as long as the trunk.
static const float whip = 0.25f;                             // How far the trunk's waist leads its crown.
static const float rustle_seconds = 0.6f, rustle_size = 0.3f;

static vec3s across_axis(const Palm *palm, vec3s vector) {
    return holm_along(vector, palm->axis, -glms_vec3_dot(vector, palm->axis));
}

vec3s palm_within_reach(const Grove *grove, const Palm *palm, vec3s bend) {
    vec3s aside = across_axis(palm, bend);
    float reach = grove->give * palm->length, stretch = glms_vec3_dot(bend, palm->axis);
    aside = glms_vec3_scale(aside, reach / holm_max(glms_vec3_norm(aside), reach));
    return holm_along(aside, palm->axis, holm_clamp(stretch, -most_squash * palm->length, most_stretch * palm->length));
}

// Cayley's rotation, by about twice the length of `half` round it. It needs no sine, and a grove needs hundreds.
static HolmPose tilted(vec3s at, vec3s half) {
    float x = half.x, y = half.y, z = half.z, s = 2 / (1 + x * x + y * y + z * z);
    return (HolmPose){holm_v3(1 - s * (y * y + z * z), s * (x * y + z), s * (x * z - y)),
                      holm_v3(s * (x * y - z), 1 - s * (x * x + z * z), s * (y * z + x)),
                      holm_v3(s * (x * z + y), s * (y * z - x), 1 - s * (x * x + y * y)), at};
}

// How far the trunk's top and its waist are from rest.
typedef struct Flex {
    vec3s top, waist;
} Flex;

// The crown swings on an arc; pressed down, the trunk bows out, and drawn up, it straightens.
static Flex flex_of(const Palm *palm, vec3s bend) {
    vec3s bow = glms_vec3_scale(palm->outward, -0.4f * glms_vec3_dot(bend, palm->axis));
    return (Flex){holm_along(bend, palm->axis, -0.5f * glms_vec3_norm2(across_axis(palm, bend)) / palm->length),
                  holm_along(bow, palm->trails[0].value, -whip)};
}

static vec3s flexed(vec3s rest, const Flex *flex, float along) {
    float hump = 4 * along * (1 - along);
    return holm_along(holm_along(rest, flex->top, along * along * (3 - along) / 2), flex->waist, hump * hump);
}

HolmPose palm_section(const Palm *palm, vec3s bend, float along) {
    Flex flex = flex_of(palm, bend);
    vec3s tilt = glms_vec3_scale(glms_vec3_cross(palm->axis, bend), crown_tilt / palm->length / 2);
    return tilted(flexed(palm_rest_point(palm, along), &flex, along), tilt);
}

static void spring_toward(Spring3 *spring, vec3s rest, float stiffness, float damping, float dt) {
    for (int i = 0; i < 3; i++) {
        HolmSpring one = {spring->value.raw[i], spring->speed.raw[i]};
        holm_spring_step(&one, rest.raw[i], stiffness, damping, dt);
        spring->value.raw[i] = one.value;
        spring->speed.raw[i] = one.speed;
    }
}

typedef enum Voice { SWAY_X, SWAY_Z, BOB, WAG, SHIVER } Voice;

// Each palm has its own pace and start for each `voice`, so neighbours never move in step.
static float own_phase(const Palm *palm, const HolmWorld *world, Voice voice, double period) {
    float chance = holm_chance(palm->seed, 30 + voice);
    return holm_phase(world, period * holm_mix(0.85f, 1.15f, chance)) + 50 * chance;
}

static vec3s wind_on(const Palm *palm, HolmWorld *world) {
    vec2s wind = holm_wind_at(world, holm_xz(glms_vec3_add(palm->foot, palm->chord)));
    float idle = 0.15f * holm_wind(world)->strength + 0.15f * glms_vec2_norm(wind);
    return holm_v3(wind.x + idle * holm_sin(own_phase(palm, world, SWAY_X, 4.3)), 0,
                   wind.y + idle * holm_sin(own_phase(palm, world, SWAY_Z, 3.1)));
}

void palm_sway(const Grove *grove, Palm *palm, HolmWorld *world, const vec3s *held_at, float dt) {
    // The mean of the step's two ends, so that the frame rate does not shift the sway in time.
    vec3s wind_now = wind_on(palm, world), wind = glms_vec3_center(palm->wind, wind_now), speed = palm->bend.speed;
    palm->wind = wind_now;
    holm_sound_level(world, HOLM_VOICE_FRONDS, glms_vec3_add(palm->foot, palm->chord), 2,
                     0.3f * glms_vec3_norm(wind_now) + 2 * palm->rustle * palm->rustle);
    if (dt <= 0) return;
    if (held_at) {
        spring_toward(&palm->bend, *held_at, hand_stiffness, hand_damping, dt);
    } else {
        float mass = crown_mass * holm_mix(0.85f, 1.15f, holm_chance(palm->seed, 29));
        vec3s rest = palm_eased_within(glms_vec3_scale(wind, grove->sway * palm->girth), 0.3f * palm->length);
        spring_toward(&palm->bend, across_axis(palm, rest), grove->stiffness / mass, grove->damping / mass, dt);
    }
    vec3s jolt = glms_vec3_divs(glms_vec3_sub(palm->bend.speed, speed), dt);
    for (int i = 0; i < 2; i++) {
        float stiffness = grove->frond_stiffness / frond_masses[i];
        vec3s rest = holm_along(glms_vec3_scale(wind, grove->flutter * palm->girth), jolt, -1 / stiffness);
        spring_toward(&palm->trails[i], rest, stiffness, grove->frond_damping / frond_masses[i], dt);
    }
    float shaken = holm_smooth(1, 10, glms_vec3_norm(palm->bend.speed));
    palm->rustle = holm_max(palm->rustle * expf(-dt / rustle_seconds), shaken);
}

// Shears the crown's pose so that the frond's tip moves by `shift`, less what would stretch it.
static HolmPose frond_pose(const Frond *frond, HolmPose pose, vec3s shift) {
    vec3s toward = holm_pose_vector(&pose, frond->toward);
    shift = holm_along(shift, toward, -glms_vec3_dot(shift, toward));
    shift = palm_eased_within(glms_vec3_scale(shift, 1 / frond->span), 0.8f);
    shift = holm_along(shift, toward, -0.5f * glms_vec3_norm2(shift));
    pose.x = holm_along(pose.x, shift, frond->toward.x);
    pose.y = holm_along(pose.y, shift, frond->toward.y);
    pose.z = holm_along(pose.z, shift, frond->toward.z);
    return pose;
}

static void show_fronds(const Grove *grove, const Palm *palm, HolmWorld *world, const HolmPose *crown) {
    float bob = own_phase(palm, world, BOB, 2.3), wag = own_phase(palm, world, WAG, 1.4);
    float shiver = own_phase(palm, world, SHIVER, 0.3);
    float stir = 0.35f * glms_vec3_norm(palm_eased_within(palm->trails[0].value, 1.5f));
    for (int i = 0; i < grove->fronds; i++) {
        const Frond *frond = &palm->fronds[i];
        vec3s shift = glms_vec3_lerp(palm->trails[0].value, palm->trails[1].value, frond->lateness);
        shift.y += stir * holm_sin(bob + frond->phase);
        float aside = 0.6f * stir * holm_sin(wag + 3 * frond->phase);
        if (palm->rustle > 1e-3f) {
            float shake = palm->rustle * rustle_size * palm->girth * holm_sin(shiver + 2 * frond->phase);
            shift.y += shake;
            aside += shake * (2 * frond->lateness - 1);
        }
        shift = holm_along(shift, holm_v3(-frond->toward.z, 0, frond->toward.x), aside);
        HolmPose pose = frond_pose(frond, *crown, shift);
        holm_show_bone(world, palm->first_bone + FROND_BONE + i, &pose);
    }
}

// Each ring turns as the line between its neighbours has, so that the trunk keeps its thickness however it is bent.
static void show_trunk(const Palm *palm, HolmWorld *world) {
    Flex flex = flex_of(palm, palm->bend.value);
    vec3s rest[CROWN_BONE + 1], bent[CROWN_BONE + 1];
    for (int joint = 0; joint <= CROWN_BONE; joint++) {
        rest[joint] = palm_rest_point(palm, (float)joint / CROWN_BONE);
        bent[joint] = flexed(rest[joint], &flex, (float)joint / CROWN_BONE);
    }
    // The foot's bone stays where holm_add_bones put it.
    for (int joint = 1; joint < CROWN_BONE; joint++) {
        vec3s was = glms_vec3_sub(rest[joint + 1], rest[joint - 1]),
              is = glms_vec3_sub(bent[joint + 1], bent[joint - 1]);
        float agreement = sqrtf(glms_vec3_norm2(was) * glms_vec3_norm2(is)) + glms_vec3_dot(was, is);
        HolmPose pose = tilted(bent[joint], glms_vec3_scale(glms_vec3_cross(was, is), 1 / (agreement + 1e-6f)));
        holm_show_bone(world, palm->first_bone + joint, &pose);
    }
}

void palm_show(const void *self, HolmWorld *world) {
    const Grove *grove = self;
    for (const Palm *palm = grove->palms; palm < grove->palms + grove->count; palm++) {
        show_trunk(palm, world);
        HolmPose pose = palm_section(palm, palm->bend.value, 1);
        holm_show_bone(world, palm->first_bone + CROWN_BONE, &pose);
        show_fronds(grove, palm, world, &pose);
        for (int i = 0; i < grove->coconuts; i++) {
            const Coconut *coconut = &palm->coconuts[i];
            pose = holm_pose_scaled(coconut->pose, glms_vec3_broadcast(holm_smooth(-0.02f, 1, coconut->size)));
            holm_show_bone(world, palm->first_bone + FROND_BONE + grove->fronds + i, &pose);
        }
    }
}
