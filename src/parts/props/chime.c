// A bamboo wind chime. Nothing schedules its notes: each is a tube that the clapper, or another tube, has just hit.
#include "parts/props/chime.h"

typedef struct Chime {
    HolmPlacing placing;
    float strikes;
    HolmPose pose; // At its hook.
    int first_bone;
    ChimeSwing swing;
} Chime;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Chime),
    HOLM_GAUGE(Chime, strikes, "How many times its tubes have been struck."),
};

static const float hook_reach = 1.5f; // An `at` this near to a hook means that hook.
static const float hanging_length = 1.5f, touch_radius = 0.28f, crook_radius = 0.08f;
static const float loudest_blow = 0.5f, nudge_speed = 0.3f, gather_speed = 0.3f; // Metres a second.

// A place that was not given is the origin, and then any hook will do.
static const HolmPerch *find_hook(const HolmWorld *world, vec2s at) {
    const HolmPerch *perches, *nearest = NULL;
    float least = at.x == 0 && at.y == 0 ? INFINITY : hook_reach;
    for (int i = holm_perches(world, &perches) - 1; i >= 0; i--) {
        float distance = glms_vec2_distance(holm_xz(perches[i].at), at);
        if (perches[i].type == HOLM_HOOK && distance < least) nearest = &perches[i], least = distance;
    }
    return nearest;
}

static void grow(void *self, HolmWorld *world) {
    Chime *chime = self;
    float scale = chime->placing.scale;
    const HolmPerch *hook = find_hook(world, chime->placing.at);
    HolmMesh *mesh = holm_props(world);
    mesh->pose = chime->pose = holm_placing_pose(world, &chime->placing);
    chime->pose.at = hook ? hook->at : chime_add_crook(mesh);
    vec3s top = chime->pose.at, foot = mesh->pose.at, down = holm_v3(0, -hanging_length * scale, 0);
    if (!hook) holm_add_obstacle(world, foot, holm_v3(foot.x, top.y, foot.z), crook_radius * scale);
    holm_add_obstacle(world, holm_along(top, down, 0.25f), holm_along(top, down, 0.7f), touch_radius * scale);
    chime->first_bone = holm_add_bones(world, CHIME_BOBS, top, hanging_length * scale);
    chime_add_body(holm_props(world), chime->first_bone);
}

// A level vector of the world's, along the chime's own x and z.
static vec2s turned_in(const Chime *chime, vec2s vector) {
    vec2s along = {{glms_vec2_dot(vector, holm_xz(chime->pose.x)), glms_vec2_dot(vector, holm_xz(chime->pose.z))}};
    return glms_vec2_divs(along, chime->placing.scale);
}

static void step(void *self, HolmWorld *world, float dt) {
    Chime *chime = self;
    float blows[CHIME_TUBES] = {0};
    chime_swing(&chime->swing, turned_in(chime, holm_wind_at(world, holm_xz(chime->pose.at))), holm_seed(world), dt,
                blows);
    for (int tube = 0; tube < CHIME_TUBES; tube++) {
        if (blows[tube] == 0) continue;
        chime->strikes++;
        holm_sound_event(world, HOLM_SOUND_CHIME, chime->pose.at, sqrtf(holm_min(blows[tube] / loudest_blow, 1)),
                         (float)tube);
    }
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)world, (void)at;
    Chime *chime = self;
    // A little askew, so that even a click from straight above stirs it.
    vec2s way = glms_vec2_normalize(turned_in(chime, holm_v2(direction.x + 0.05f, direction.z)));
    for (int i = 0; i < CHIME_BOBS; i++) {
        // The tubes are gathered inward, as by a hand, and so all meet the clapper.
        vec2s inward = glms_vec2_scale(chime_pivot(i), -gather_speed / ring_radius);
        chime->swing.bobs[i].speed = glms_vec2_add(inward, glms_vec2_scale(way, nudge_speed));
    }
}

static HolmPose swung(const ChimeSwing *swing, int index, HolmPose pose) {
    // It is carried on past the last tick, as frames do not fall on ticks.
    const ChimeBob *bob = &swing->bobs[index];
    vec2s offset = glms_vec2_add(bob->offset, glms_vec2_scale(bob->speed, swing->owed));
    return holm_pose_turned(pose, holm_v3(-offset.y, 0, offset.x), glms_vec2_norm(offset) / clapper_drop / HOLM_DEGREE);
}

static void show(const void *self, HolmWorld *world) {
    const Chime *chime = self;
    HolmPose crown = swung(&chime->swing, CHIME_CROWN, chime->pose);
    holm_show_bone(world, chime->first_bone + CHIME_CROWN, &crown);
    for (int i = 0; i < CHIME_CROWN; i++) {
        vec2s pivot = chime_pivot(i);
        HolmPose pose = swung(&chime->swing, i, holm_pose_moved(crown, holm_v3(pivot.x, -crown_drop, pivot.y)));
        holm_show_bone(world, chime->first_bone + i, &pose);
    }
}

const HolmKind chime_kind = {
    .name = "chime",
    .doc = "A bamboo chime that gusts play in the music's key. It takes a noticeboard's hook, unless `at` is away from "
           "any; then it has a crook.",
    HOLM_KIND_STATE(Chime, dials),
    .stage = HOLM_STAGE_ATTACHMENTS,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
