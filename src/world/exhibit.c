#include "holm_kind.h"

void holm_exhibit_add_slab(HolmMesh *mesh, uint32_t hex, vec3s at, vec3s size, float bevel, float taper) {
    holm_mesh_push(mesh);
    mesh->brush.color = holm_hex(hex);
    mesh->brush.fleck_color = glms_vec3_scale(mesh->brush.color, 0.88f);
    holm_mesh_move(mesh, at.x, at.y, at.z);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), 90);
    holm_mesh_box(mesh, holm_v3(size.x, size.z, size.y), bevel, taper);
    holm_mesh_pop(mesh);
}

void holm_exhibit_add_rods(HolmMesh *mesh, const HolmExhibitRod *rods, int count) {
    const float chamfer = 0.04f, stout = 0.035f;
    for (const HolmExhibitRod *rod = rods; rod < rods + count; rod++) {
        const HolmRing rings[] = {{.at = rod->from},
                                  {.at = glms_vec3_lerp(rod->from, rod->to, chamfer), .radius = rod->from_radius},
                                  {.at = glms_vec3_lerp(rod->to, rod->from, chamfer), .radius = rod->to_radius},
                                  {.at = rod->to}};
        mesh->brush.color = holm_hex(rod->hex);
        holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), rod->from_radius > stout ? 8 : 4);
    }
}

int holm_exhibit_receive(HolmExhibitVisit *visit, HolmWorld *world, HolmTopic topic, int offered, vec3s front,
                         float reach) {
    const float leaving = 1.4f, resting_speed = 0.2f;
    const HolmWalker *walker = holm_walker(world);
    visit->is_near = walker->is_here && glms_vec3_distance(walker->at, front) < reach * (visit->is_near ? leaving : 1);
    visit->is_received = visit->is_near && (visit->is_received || holm_opened(world).topic == topic);
    if (holm_visitor_stirs(world)) {
        if (holm_opened(world).topic == topic) holm_open(world, HOLM_NOTHING, 0);
    } else if (visit->is_near && !visit->is_received && glms_vec2_norm(walker->velocity) < resting_speed &&
               holm_opened(world).topic == HOLM_NOTHING) {
        holm_open(world, topic, offered);
    }
    HolmOpened opened = holm_opened(world);
    return opened.topic == topic ? opened.index : -1;
}

void holm_exhibit_ask_shot(HolmWorld *world, const HolmPose *pose, float width) {
    // In widths. Half the picture's height is enough to keep the whole width on an upright phone.
    const float half_height = 0.64f, usual = 1.7f, closest = 0.55f;
    width *= glms_vec3_norm(pose->z);
    vec3s out = glms_vec3_normalize(pose->z);
    float distance = usual * width;

    // If the walker is in the way, the camera comes in past it and widens to match.
    const HolmWalker *walker = holm_walker(world);
    vec3s chest = holm_along(glms_vec3_sub(walker->at, pose->at), holm_v3(0, 1, 0), walker->height / 2);
    float ahead = glms_vec3_dot(chest, out), aside = glms_vec3_norm(holm_along(chest, out, -ahead));
    if (walker->is_here && ahead > 0 && aside < (walker->height + width) / 2)
        distance = holm_clamp(ahead - walker->height / 3, closest * width, distance);
    float fov = 2 * atanf(half_height * width / distance) / HOLM_DEGREE;
    holm_ask_shot(world, &(HolmShot){holm_along(pose->at, out, distance), pose->at, fov});
}
