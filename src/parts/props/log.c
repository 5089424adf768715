// A fallen trunk. It is built straight and level, and then let down onto the ground.
#include "parts/props/log.h"

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Log),
    HOLM_DIAL_COLOR(Log, color, "Of the bark.", .hex = 0x9c6c4c, .regrows = true),
    HOLM_DIAL_COLOR(Log, moss_color, "Of the moss.", .hex = 0x86bc3c, .regrows = true),
};

enum { STATIONS = 7 };

static const vec3s up = {{0, 1, 0}}, foot_tone = {{0.6f, 0.66f, 0.72f}};
static const float half_length = 3.3f, axis_height = 0.46f, draft = 0.22f;

// A point of its length, from -1 at the roots to 1, on what it rests on there. In water it lies awash.
static vec3s bed_at(HolmWorld *world, const Log *log, float share) {
    HolmPose pose = holm_placing_pose(world, &log->placing);
    vec3s at = holm_on_ground(world, holm_xz(holm_along(pose.at, pose.x, share * half_length)));
    float water = holm_max(holm_tide(world)->mean, holm_pond_level(world, holm_xz(at)));
    at.y = holm_max(at.y, water - draft * log->placing.scale);
    return at;
}

static void claim(void *self, HolmWorld *world) {
    const Log *log = self;
    for (int i = 0; i < STATIONS; i++) {
        vec2s at = holm_xz(bed_at(world, log, 2 * (float)i / (STATIONS - 1) - 1));
        float radius = (i ? 1.5f : 2.6f) * LOG_GIRTH * log->placing.scale;
        holm_claim(world, at, radius);
        holm_clear_grass(world, at, radius / 2, 0.55f);
    }
}

static void grow(void *self, HolmWorld *world) {
    const Log *log = self;
    HolmMesh *mesh = holm_props(world);
    const HolmPose pose = mesh->pose = holm_placing_pose(world, &log->placing);
    const float scale = log->placing.scale, lift = axis_height * scale;
    int first = mesh->vertices.count;
    holm_mesh_move(mesh, 0, axis_height, 0);
    log_add_trunk(mesh, log, holm_seed(world));
    holm_mesh_darken(mesh, first, foot_tone, pose.at.y, pose.at.y + lift);

    // It sags as one curve through its ends and its middle, being too stiff to follow every bump.
    vec3s foot = bed_at(world, log, -1), head = bed_at(world, log, 1);
    float middle = bed_at(world, log, 0).y, slope = (head.y - foot.y) / 2, sag = (head.y + foot.y) / 2 - middle;
    for (int i = first; i < mesh->vertices.count; i++) {
        vec3s *at = &mesh->vertices.items[i].position;
        float share = glms_vec3_dot(glms_vec3_sub(*at, pose.at), pose.x) / (half_length * scale * scale);
        at->y += middle - pose.at.y + (slope + sag * share) * share;
    }
    holm_add_obstacle(world, holm_along(foot, up, lift), holm_along(head, up, lift), LOG_GIRTH * scale);
}

const HolmKind log_kind = {
    .name = "log",
    .doc = "A mossy fallen trunk, 7 m long, with its roots to the west and its hollow end to the east.",
    HOLM_KIND_STATE(Log, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
};
