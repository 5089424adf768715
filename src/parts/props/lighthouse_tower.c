// The tower: its footing, striped wall, gallery, lamp room and cap, and the lens and vane that turn.
#include "parts/props/lighthouse.h"

enum { SIDES = 14, PAINT = 0, STONES = 11, BALUSTERS = 10, PANES = 6 };

static const float foot_radius = 1.66f, neck_radius = 1.02f;
static const float deck_height = 5.62f, rail_radius = 1.5f, rail_height = 0.62f;
static const float glass_radius = 0.8f, sill_height = 6, eaves_height = 7.02f;
static const uint32_t worn_tone_hex = 0xf2eaea;

// The outline from the ground up. Each row's colour runs from the row before it.
static const struct Course {
    vec2s edge;
    uint32_t hex;
} courses[] = {
    {{{2, -2}}, 0},
    {{{1.8f, 0.86f}}, MORTAR},
    {{{1.58f, 0.98f}}, PALE_STONE}, // The footing.
    {{{1.41f, 2}}, WHITE},
    {{{1.27f, 3}}, PAINT},
    {{{1.16f, 3.95f}}, WHITE}, // The wall.
    {{{1.06f, 5.05f}}, PAINT},
    {{{1.58f, 5.42f}}, WHITE},
    {{{1.64f, 5.62f}}, TEAL},
    {{{0.92f, 5.63f}}, WOOD}, // The gallery.
    {{{0.9f, 6}}, PAINT},
    {{{0.76f, 6.03f}}, WHITE},
    {{{0.84f, 7.02f}}, GLASS}, // The lamp room.
    {{{1.2f, 6.96f}}, IRON},
    {{{1.23f, 7.1f}}, WHITE}, // The eaves.
};

static const vec2s cap[] = {{{1.23f, 7.1f}}, {{0.86f, 7.3f}}, {{0.58f, 7.66f}}, {{0.26f, 7.9f}}, {{0, 7.98f}}};
static const vec2s finial[] = {{{0.06f, 7.9f}}, {{0.18f, 8.04f}}, {{0.15f, 8.17f}}, {{0.035f, 8.26f}}, {{0.03f, 8.6f}}};

// Each is so many degrees round from the door, and leans back with the wall.
static const struct {
    float degrees, radius, height, lean;
} windows[] = {{-8, 1.275f, 3.16f, 6.6f}, {-105, 1.405f, 2.18f, 8}, {165, 1.16f, 4.15f, 5.2f}};

HolmBrush lighthouse_weathered(vec3s color) {
    return (HolmBrush){.color = color,
                       .fleck_color = glms_vec3_mul(color, holm_hex(worn_tone_hex)),
                       .fleck = 0.3f,
                       .fleck_size = {{0.45f, 0.13f}}};
}

// Each course is turned by itself, so that it is round about the tower and sharp against the next.
static void add_shell(HolmMesh *mesh, vec3s paint) {
    for (int i = 1; i < HOLM_COUNT(courses); i++) {
        uint32_t hex = courses[i].hex;
        mesh->brush = lighthouse_weathered(hex == PAINT ? paint : holm_hex(hex));
        if (hex == GLASS) mesh->brush = (HolmBrush){.color = holm_hex(hex), .glow = 1};
        holm_mesh_lathe(mesh, (vec2s[]){courses[i - 1].edge, courses[i].edge}, 2, SIDES, true);
    }
    mesh->brush = lighthouse_weathered(paint);
    holm_mesh_lathe(mesh, cap, HOLM_COUNT(cap), SIDES, true);
    mesh->brush = (HolmBrush){.color = holm_hex(BRASS), .inkless = 0.4f};
    holm_mesh_lathe(mesh, finial, HOLM_COUNT(finial), 6, true);
}

// Pushes, and stands on the wall with z pointing out of it.
static void go_round(HolmMesh *mesh, float degrees, float radius, float height) {
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), degrees);
    holm_mesh_move(mesh, 0, height, radius);
}

// Two courses, bonded like brick. Each stone is a frustum that points out, whose sides serve as its bevel.
static void add_stones(HolmMesh *mesh, HolmRandom *random) {
    for (int i = 0; i < 2 * STONES; i++) {
        float degrees = 180 * (float)i / STONES, upper = (float)(i % 2);
        if (degrees < 30 || degrees > 330 || (degrees > 66 && degrees < 114)) continue; // The door and the lean-to.
        go_round(mesh, degrees, 1.7f - 0.05f * upper, 0.14f + 0.5f * upper);
        vec3s color = glms_vec3_lerp(holm_hex(STONE), holm_hex(PALE_STONE), holm_random(random, -0.3f, 1));
        mesh->brush = lighthouse_weathered(color);
        mesh->brush.inkless = 0.4f;
        holm_mesh_turn(mesh, holm_v3(0, 0, 1), holm_random(random, -5, 5));
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), 86);
        holm_mesh_box(mesh, holm_v3(1.08f, holm_random(random, 0.24f, 0.34f), 0.58f), 0, 0.76f);
        holm_mesh_pop(mesh);
    }
}

static vec3s on_circle(int i, int count, float radius, float height) {
    return holm_along(holm_v3(0, height, 0), holm_direction(360 * (float)i / (float)count, 0), radius);
}

static void add_bar(HolmMesh *mesh, vec3s from, vec3s to, float radius) {
    holm_mesh_tube(mesh, (HolmRing[]){{.at = from, .radius = radius}, {.at = to, .radius = radius}}, 2, 4);
}

static void add_ironwork(HolmMesh *mesh, HolmRandom *random) {
    HolmRing rail[BALUSTERS + 2];
    mesh->brush = (HolmBrush){.color = holm_hex(IRON), .inkless = 0.85f};
    for (int i = 0; i < BALUSTERS; i++) {
        float top = deck_height + rail_height + holm_random(random, -0.035f, 0.035f);
        rail[i] = (HolmRing){.at = on_circle(i, BALUSTERS, rail_radius + 0.1f, top), .radius = 0.055f};
        add_bar(mesh, on_circle(i, BALUSTERS, rail_radius, deck_height), rail[i].at, 0.04f);
    }
    // It overlaps itself, which hides its open ends.
    rail[BALUSTERS] = rail[0];
    rail[BALUSTERS + 1] = rail[1];
    holm_mesh_tube(mesh, rail, HOLM_COUNT(rail), 5);
    for (int i = 0; i < 2 * PANES; i += 2)
        add_bar(mesh, on_circle(i + 1, 2 * PANES, glass_radius, sill_height),
                on_circle(i + 1, 2 * PANES, glass_radius + 0.08f, eaves_height), 0.05f);
}

static void add_brackets(HolmMesh *mesh) {
    static const vec2s bracket[] = {{{0, 4.66f}}, {{0.56f, 5.3f}}, {{0.56f, 5.44f}}, {{0, 5.44f}}};
    mesh->brush = (HolmBrush){.color = holm_hex(WOOD), .inkless = 0.5f};
    for (int i = 0; i < PANES; i++) {
        go_round(mesh, 360 * ((float)i + 0.4f) / PANES, neck_radius, 0);
        holm_mesh_turn(mesh, holm_v3(0, 1, 0), -90);
        lighthouse_add_slab(mesh, bracket, HOLM_COUNT(bracket), 0.08f);
        holm_mesh_pop(mesh);
    }
}

void lighthouse_add_tower(HolmMesh *mesh, vec3s paint, HolmRandom *random) {
    add_shell(mesh, paint);
    add_stones(mesh, random);
    add_ironwork(mesh, random);
    add_brackets(mesh);
    for (int i = 0; i < HOLM_COUNT(windows); i++) {
        go_round(mesh, windows[i].degrees, windows[i].radius, windows[i].height);
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), -windows[i].lean);
        lighthouse_add_window(mesh, 1);
        holm_mesh_pop(mesh);
    }
    go_round(mesh, 0, foot_radius, 0);
    lighthouse_add_door(mesh);
    holm_mesh_pop(mesh);
}

// The lens's two eyes just break through the glass. The vane is a fish, which heads upwind.
void lighthouse_add_moving(HolmMesh *mesh, int first_bone) {
    static const HolmRing lens[] = {{.at = {{0, 0, -0.9f}}},
                                    {.at = {{0, 0, -0.8f}}, .radius = 0.27f},
                                    {.at = {{0, 0, 0.8f}}, .radius = 0.27f},
                                    {.at = {{0, 0, 0.9f}}}};
    static const vec2s body[] = {
        {{0.5f, 0.1f}}, {{0.26f, 0.27f}}, {{-0.05f, 0.26f}}, {{-0.38f, 0.1f}}, {{0.15f, -0.06f}}};
    static const vec2s tail[] = {{{-0.28f, 0.1f}}, {{-0.62f, 0.33f}}, {{-0.58f, -0.1f}}};
    mesh->brush = (HolmBrush){.color = holm_hex(0xffec90), .glow = 1, .inkless = 1, .bone = first_bone + LENS_BONE};
    holm_mesh_tube(mesh, lens, HOLM_COUNT(lens), 10);
    mesh->brush = (HolmBrush){.color = holm_hex(BRASS), .inkless = 0.4f, .bone = first_bone + VANE_BONE};
    lighthouse_add_slab(mesh, body, HOLM_COUNT(body), 0.05f);
    lighthouse_add_slab(mesh, tail, HOLM_COUNT(tail), 0.03f);
}
