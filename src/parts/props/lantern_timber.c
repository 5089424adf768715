// The lantern's timbers: hewn square, tapered and bent, with grain that follows the bend and edges worn pale.
#include "parts/props/lantern.h"

enum { CORNERS = 8, MOST_SEGMENTS = 8 };

static const float flat = 0.68f; // The share of each side that the chamfers leave.
static const float end_bevel = 0.025f;
static const float worn_tone = 1.22f;

typedef struct Section {
    vec3s corners[CORNERS];
    float distance; // From the timber's start, for the grain.
} Section;

float lantern_timber_radius(const Timber *timber, float along) {
    // It thins fastest near its butt, as a trunk does.
    return holm_mix(timber->to_radius, timber->from_radius, (1 - along) * (1 - along));
}

vec2s lantern_timber_point(const Timber *timber, float along) {
    vec2s early = glms_vec2_lerp(timber->from, timber->via, along);
    return glms_vec2_lerp(early, glms_vec2_lerp(timber->via, timber->to, along), along);
}

static HolmPose section_pose(const Timber *timber, float along) {
    vec2s setting_out = glms_vec2_sub(timber->via, timber->from), arriving = glms_vec2_sub(timber->to, timber->via);
    vec2s heading = glms_vec2_normalize(glms_vec2_lerp(setting_out, arriving, along));
    vec2s at = lantern_timber_point(timber, along);
    return (HolmPose){
        .x = {{heading.y, -heading.x, 0}}, .y = {{heading.x, heading.y, 0}}, .z = {{0, 0, 1}}, .at = {{at.x, at.y, 0}}};
}

HolmPose lantern_timber_section(const HolmMesh *mesh, const Timber *timber, float along) {
    HolmPose own = section_pose(timber, along);
    return (HolmPose){holm_pose_vector(&mesh->pose, own.x), holm_pose_vector(&mesh->pose, own.y),
                      holm_pose_vector(&mesh->pose, own.z), holm_pose_point(&mesh->pose, own.at)};
}

// `beyond` pushes it past the timber's end and shrinks it by as much, which makes the bevel there.
static Section cut_section(const Timber *timber, float along, float beyond) {
    const vec2s outline[CORNERS] = {{{1, flat}},   {{1, -flat}}, {{flat, -1}}, {{-flat, -1}},
                                    {{-1, -flat}}, {{-1, flat}}, {{-flat, 1}}, {{flat, 1}}};
    HolmPose pose = section_pose(timber, along);
    float radius = lantern_timber_radius(timber, along) - fabsf(beyond);
    Section section = {.distance = along * glms_vec2_distance(timber->from, timber->to)};
    for (int i = 0; i < CORNERS; i++)
        section.corners[i] = holm_pose_point(&pose, holm_v3(outline[i].x * radius, beyond, outline[i].y * radius));
    return section;
}

// One long face: smooth along the timber, and sharp against its neighbours.
static void add_side(HolmMesh *mesh, const Section *sections, int count, int corner) {
    for (int i = 0; i < count; i++) {
        const Section *before = &sections[i > 0 ? i - 1 : i], *after = &sections[i + 1 < count ? i + 1 : i];
        vec3s left = sections[i].corners[corner], right = sections[i].corners[(corner + 1) % CORNERS];
        vec3s across = glms_vec3_sub(right, left);
        vec3s normal = glms_vec3_cross(across, glms_vec3_sub(after->corners[corner], before->corners[corner]));
        normal = glms_vec3_normalize(normal);
        float half_width = glms_vec3_norm(across) / 2, middle = (float)corner * 0.37f + sections[0].corners[0].x;
        int a = holm_mesh_vertex(mesh, left, normal, holm_v2(middle - half_width, sections[i].distance));
        int b = holm_mesh_vertex(mesh, right, normal, holm_v2(middle + half_width, sections[i].distance));
        if (i > 0) holm_mesh_quad(mesh, a - 2, b - 2, b, a);
    }
}

static void add_end(HolmMesh *mesh, const Timber *timber, bool far) {
    Section rim = cut_section(timber, far, 0), end = cut_section(timber, far, far ? end_bevel : -end_bevel);
    const vec3s *low = far ? rim.corners : end.corners, *high = far ? end.corners : rim.corners;
    vec3s face[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        int next = (i + 1) % CORNERS;
        holm_mesh_face(mesh, (vec3s[]){low[i], low[next], high[next], high[i]}, 4);
        face[i] = end.corners[far ? i : CORNERS - 1 - i];
    }
    holm_mesh_face(mesh, face, CORNERS);
}

void lantern_add_timber(HolmMesh *mesh, const Timber *timber, int segments) {
    Section sections[MOST_SEGMENTS + 1];
    if (segments > MOST_SEGMENTS) segments = MOST_SEGMENTS;
    for (int i = 0; i <= segments; i++) sections[i] = cut_section(timber, (float)i / (float)segments, 0);
    for (int face = 0; face < CORNERS; face += 2) add_side(mesh, sections, segments + 1, face);

    holm_mesh_push(mesh);
    mesh->brush.fleck_color = mesh->brush.color;
    mesh->brush.color = glms_vec3_scale(mesh->brush.color, worn_tone);
    for (int chamfer = 1; chamfer < CORNERS; chamfer += 2) add_side(mesh, sections, segments + 1, chamfer);
    add_end(mesh, timber, false);
    add_end(mesh, timber, true);
    holm_mesh_pop(mesh);
}
