// A hanging nest. It begins as a cord, a few ribs and the ring of its door, and is woven over them from the top down.
#include "parts/creatures/birds.h"

enum { COURSES = 4, ROWS = 2 * COURSES, STITCHES = 10, FAR_STITCHES = 8, RIBS = 3, DOOR_SIDES = 8, DOOR_ROW = 5 };

// In centimetres: the radius at the top of each row, and at the foot.
static const struct {
    uint8_t radii[ROWS + 1], height;
    uint32_t straw;
} shapes[] = {
    {{2, 10, 17, 23, 28, 31, 30, 22, 0}, 88, 0xffe860}, // A pouch,
    {{2, 6, 8, 11, 24, 33, 34, 25, 0}, 100, 0xffd458},  // a flask
    {{2, 16, 19, 13, 24, 31, 31, 23, 0}, 96, 0xf4f088}, // and a gourd.
};

static const float cord = 0.5f, door_radius = 0.135f;
static const float wind_lean = 14, stiffness = 9, damping = 0.9f, far_swing = 0.2f;
static const vec3s withy = {{0.78f, 0.45f, 0.18f}}, hollow = {{0.5f, 0.24f, 0.16f}}, fresh = {{0.85f, 1, 0.4f}};

// On its surface, from the knot. `row` may fall between two, and the door is at 0 turns.
static vec3s on_nest(const Nest *nest, float row, float turns, float swell) {
    const uint8_t *radii = shapes[nest->shape].radii;
    int above = (int)holm_min(row, ROWS - 1);
    float radius = holm_mix(radii[above], radii[above + 1], row - (float)above) / 100 * swell;
    // The last row is shallow, which rounds the bottom.
    float depth = (row - 0.5f * holm_max(row - (ROWS - 1), 0)) / ROWS * (float)shapes[nest->shape].height / 100;
    return holm_v3(radius * holm_sin(turns * HOLM_TAU), -cord - depth, radius * holm_cos(turns * HOLM_TAU));
}

// Each row bulges, and goes over and under by turns. `steps` is how many rings there are to a row.
static void add_weave(HolmMesh *mesh, const Nest *nest, int first_row, int rows, int steps, int sides) {
    HolmBrush brush = mesh->brush;
    for (int ring = 0; ring <= rows * steps; ring++) {
        float row = (float)first_row + (float)ring / (float)steps;
        bool is_seam = steps > 1 && ring % 2 == 0;
        for (int side = 0; side <= sides; side++) {
            bool is_over = !is_seam && (side + (int)row) % 2;
            is_over &= side % sides || row < DOOR_ROW - 1; // Nothing stands proud of the door.
            float turns = (float)side / (float)sides, tone = is_seam ? 0.75f : is_over ? 1 : 0.3f;
            vec3s at = on_nest(nest, row, turns, is_seam ? 0.98f : is_over ? 1.13f : 0.95f);
            mesh->brush.color = glms_vec3_lerp(hollow, brush.color, 0.35f + 0.65f * tone);
            int here =
                holm_mesh_vertex(mesh, at, holm_v3(at.x, (DOOR_ROW - row) * 0.04f, at.z), holm_v2(turns * 1.6f, at.y));
            if (ring && side) holm_mesh_quad(mesh, here - 1, here, here - sides - 1, here - sides - 2);
        }
    }
    mesh->brush = brush;
}

static void add_disc(HolmMesh *mesh, vec3s middle, vec3s across, vec3s up) {
    vec3s corners[DOOR_SIDES];
    for (int i = 0; i < DOOR_SIDES; i++) {
        float angle = HOLM_TAU * (float)i / DOOR_SIDES;
        corners[i] = holm_along(holm_along(middle, across, holm_cos(angle)), up, holm_sin(angle));
    }
    holm_mesh_push(mesh);
    mesh->brush.color = hollow;
    mesh->brush.fleck = mesh->brush.glow = 0;
    holm_mesh_face(mesh, corners, DOOR_SIDES);
    holm_mesh_pop(mesh);
}

static vec3s door_of(const Nest *nest) {
    return on_nest(nest, DOOR_ROW + 0.3f, 0, 1.12f);
}

static void add_frame(HolmMesh *mesh, const Nest *nest) {
    HolmRing rings[DOOR_SIDES + 1];
    for (int i = 0; i <= DOOR_SIDES; i++) {
        float angle = HOLM_TAU * (float)i / DOOR_SIDES;
        vec3s round = holm_v3(holm_sin(angle), holm_cos(angle), -0.1f);
        rings[i] = (HolmRing){holm_along(door_of(nest), round, door_radius), 0.036f, .shade = 0.15f * (float)(i % 2)};
    }
    holm_mesh_tube(mesh, rings, DOOR_SIDES + 1, 3);
    mesh->brush.color = fresh;
    for (int rib = 0; rib < RIBS && nest->is_site; rib++) {
        static const float bends[] = {0, 3, DOOR_ROW, ROWS - 1, ROWS};
        for (int i = 0; i < HOLM_COUNT(bends); i++) {
            // The first stops at the door, and holds it up.
            float down = rib ? bends[i] : bends[i] * (DOOR_ROW - 1) / ROWS;
            rings[i] = (HolmRing){on_nest(nest, down, (float)rib / RIBS, rib ? 0.84f : 0.84f + 0.04f * bends[i]),
                                  .radius = 0.02f};
        }
        holm_mesh_tube(mesh, rings, HOLM_COUNT(bends), 3);
    }
}

static HolmPose at_rest(const Nest *nest) {
    return holm_pose_turned(holm_pose_at(nest->hang.at), holm_v3(0, 1, 0), 180 - nest->bearing);
}

void nest_build(Nest *nest, HolmWorld *world, bool is_near) {
    HolmMesh *mesh = holm_props(world);
    vec3s straw = holm_hex(shapes[nest->shape].straw);
    nest->woven = (float)nest->trips;
    nest->is_site = nest->trips < TRIPS;
    nest->pose = at_rest(nest);
    nest->bone = is_near ? holm_add_bones(world, nest->is_site ? 1 + COURSES : 1, nest->hang.at, 3) : 0;
    if (!is_near) mesh->pose = nest->pose;
    mesh->brush = (HolmBrush){.color = straw,
                              .fleck_color = withy,
                              .fleck = 0.3f,
                              .glow = 0.16f,
                              .fleck_size = {{0.14f, 0.016f}},
                              .thin = 0.3f,
                              .bone = nest->bone,
                              .sway = is_near ? 0 : nest->hang.sway};
    float swing = is_near ? 0 : far_swing;
    holm_mesh_tube(mesh, (HolmRing[]){{.radius = 0.018f}, {{{0, -cord - 0.05f, 0}}, 0.022f, .sway = swing}}, 2, 3);
    mesh->brush.sway += swing;
    if (!is_near) add_weave(mesh, nest, 0, ROWS, 1, FAR_STITCHES);
    for (int course = 0; course < COURSES && is_near; course++) {
        mesh->brush.bone = nest->bone + (nest->is_site ? 1 + course : 0);
        add_weave(mesh, nest, 2 * course, 2, 2, STITCHES);
        vec3s hem = on_nest(nest, (float)(2 * course + 2), 0, 0.98f);
        if (nest->is_site) add_disc(mesh, holm_v3(0, hem.y, 0), holm_v3(hem.z, 0, 0), holm_v3(0, 0, hem.z));
    }
    add_disc(mesh, door_of(nest), holm_v3(door_radius, 0, 0), holm_v3(0, door_radius, 0));
    mesh->brush.bone = nest->bone;
    add_frame(mesh, nest);
}

void nest_step(Nest *nest, const HolmWorld *world, float dt) {
    vec2s wind = holm_wind_at(world, holm_xz(nest->hang.at));
    nest->woven = holm_min(nest->woven + dt, (float)nest->trips);
    nest->pose = at_rest(nest);
    vec3s blown = holm_v3(wind.x, 0, wind.y);
    nest->pose.at = holm_along(nest->pose.at, blown, nest->hang.sway);
    float pushes[] = {glms_vec3_dot(blown, nest->pose.x), -glms_vec3_dot(blown, nest->pose.z)};
    for (int i = 0; i < 2; i++) {
        holm_spring_step(&nest->swing[i], wind_lean * holm_clamp(pushes[i], -2, 2), stiffness + (float)nest->shape,
                         damping, dt);
        nest->pose = holm_pose_turned(nest->pose, holm_v3((float)i, 0, (float)!i), nest->swing[i].value);
    }
}

void nest_show(const Nest *nest, HolmWorld *world) {
    holm_show_bone(world, nest->bone, &nest->pose);
    for (int course = 0; course < COURSES && nest->is_site; course++) {
        // A course is drawn down from the hem of the one above.
        float grown = holm_clamp(nest->woven * COURSES / TRIPS - (float)course, 0, 1);
        float top = on_nest(nest, (float)(2 * course), 0, 1).y, girth = grown > 0 ? holm_mix(0.8f, 1, grown) : 0;
        HolmPose pose = holm_pose_moved(nest->pose, holm_v3(0, top * (1 - grown), 0));
        pose = holm_pose_scaled(pose, holm_v3(girth, grown, girth));
        holm_show_bone(world, nest->bone + 1 + course, &pose);
    }
}

vec3s nest_sill(const Nest *nest, float inside) {
    return holm_pose_point(
        &nest->pose, glms_vec3_add(door_of(nest), holm_v3(0, -door_radius * (0.75f + inside), 0.02f - 0.1f * inside)));
}
