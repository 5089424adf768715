// The hut's cabin: a barrel of painted planks under three shaggy tiers of thatch and a topknot.
#include "parts/props/hut.h"

enum { PLANKS = 20, ARCH_RINGS = 9, LOCK_ROWS = 3, LOCK_COLUMNS = 5 };

static const vec3s up = {{0, 1, 0}}, east = {{1, 0, 0}}, south = {{0, 0, 1}};
static const vec3s lock_tones[LOCK_ROWS] = {{{0.66f, 0.52f, 0.48f}}, {{1, 0.97f, 0.92f}}, {{1.06f, 1.12f, 1.25f}}};
static const uint32_t hearth_hex = 0x94402c;
static const float door_width = 0.44f, door_spring = 1.05f; // To its side, and to where its arch begins.
static const float window_radius = 0.29f, window_height = 0.98f, window_turns[] = {52, -52, 135, -135};

// Each tier hangs from its head to its hem: a radius and a height.
static const struct {
    vec2s head, hem;
    int locks;
    float tone;
} tiers[] = {{{{0.95f, 2.42f}}, {{1.88f, 1.56f}}, 26, 0.95f},
             {{{0.48f, 2.88f}}, {{1.42f, 2.1f}}, 20, 0.99f},
             {{{0.07f, 3.3f}}, {{0.88f, 2.62f}}, 12, 1.03f}};

// The eaves shade the walls all day. A faint glow stands in for the light that the ground throws back on them.
static const float sand_light = 0.22f;

static HolmBrush trim(void) {
    return (HolmBrush){.color = holm_hex(trim_hex), .glow = sand_light};
}

static void add_walls(HolmMesh *mesh, vec3s paint, HolmRandom *random) {
    const float thinness = 0.3f, half_width = 0.2f;
    // What shows between the planks.
    mesh->brush = (HolmBrush){.color = glms_vec3_scale(paint, 0.6f)};
    holm_mesh_lathe(mesh, (vec2s[]){{{wall_radius - 0.1f, 0}}, {{wall_radius - 0.17f, 2.2f}}}, 2, 10, true);
    for (int i = 0; i < PLANKS; i++) {
        float fading = holm_random(random, 0, 0.12f) + (i % 2 ? 0.2f : 0);
        hut_paint(mesh, glms_vec3_lerp(paint, holm_hex(trim_hex), fading));
        mesh->brush.fleck = 0.2f;
        mesh->brush.glow = sand_light;
        holm_mesh_push(mesh);
        holm_mesh_turn(mesh, up, 360.0f * (float)i / PLANKS);
        holm_mesh_turn(mesh, south, holm_random(random, -1.2f, 1.2f));
        holm_mesh_scale(mesh, 1, 1, thinness);
        float out = wall_radius / thinness;
        const HolmRing rings[] = {{{{0, -0.05f, out * 0.94f}}, half_width * 0.94f, .shade = 0.2f},
                                  {{{0, 0.75f, out}}, half_width, .shade = 0},
                                  {{{0, wall_height + 0.3f, out * 0.9f}}, half_width * 0.92f, .shade = 0.1f}};
        holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 6);
        holm_mesh_pop(mesh);
    }
}

static void add_door(HolmMesh *mesh) {
    HolmRing frame[ARCH_RINGS];
    vec3s opening[ARCH_RINGS];
    for (int i = 0; i < ARCH_RINGS; i++) {
        float angle = HOLM_TAU / 2 * holm_clamp((float)(i - 1) / (ARCH_RINGS - 3), 0, 1);
        float height = i % (ARCH_RINGS - 1) ? door_spring + door_width * holm_sin(angle) : -0.03f;
        opening[i] = holm_v3(door_width * holm_cos(angle), height, wall_radius + 0.07f);
        frame[i] = (HolmRing){.at = opening[i], .radius = 0.095f};
        frame[i].at.z -= 0.03f;
    }
    mesh->brush = (HolmBrush){.color = holm_hex(hearth_hex), .glow = 1};
    holm_mesh_face(mesh, opening, ARCH_RINGS);
    mesh->brush = trim();
    holm_mesh_tube(mesh, frame, ARCH_RINGS, 6);
    for (int strip = -1; strip <= 1; strip++) {
        mesh->brush.color = holm_hex(strip ? cloth_hex : trim_hex);
        vec3s top = holm_v3(0.235f * (float)strip, strip ? 1.36f : 1.44f, wall_radius + (strip ? 0.09f : 0.1f));
        hut_add_cloth(mesh, top, 1.02f + 0.06f * (float)strip, 0.125f, 0.105f);
    }
}

static void add_window(HolmMesh *mesh, float turn) {
    const float r = window_radius;
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, up, turn);
    holm_mesh_move(mesh, 0, window_height, wall_radius + 0.06f);
    mesh->brush = trim();
    for (int bar = 0; bar < 2; bar++) {
        holm_mesh_turn(mesh, south, 86);
        holm_mesh_tube(mesh, (HolmRing[]){{{{0, -r, 0}}, .radius = 0.028f}, {{{0, r, 0}}, .radius = 0.028f}}, 2, 4);
    }
    holm_mesh_turn(mesh, east, 90);
    holm_mesh_lathe(mesh, (vec2s[]){{{r + 0.08f, -0.14f}}, {{r + 0.045f, 0.045f}}, {{r - 0.04f, 0}}}, 3, 14, true);
    mesh->brush = (HolmBrush){.color = holm_hex(flame_hex), .glow = 1};
    holm_mesh_lathe(mesh, (vec2s[]){{{r, 0}}, {{0, 0}}}, 2, 6, true);
    holm_mesh_pop(mesh);
}

// A hank of straw, dark where the tier above covers it, that swells and then droops into three ragged points.
static void add_lock(HolmMesh *mesh, vec2s head, vec2s hem, float width, HolmRandom *random) {
    static const uint8_t outline[] = {0, 5, 10, 11, 12, 13, 14, 9, 4};
    const vec2s spine[LOCK_ROWS] = {head, glms_vec2_add(glms_vec2_lerp(head, hem, 0.68f), holm_v2(0.05f, 0.1f)), hem};
    const vec3s straw = mesh->brush.color;
    int first = mesh->vertices.count;
    float grain = holm_random(random, 0, 9);
    for (int row = 0; row < LOCK_ROWS; row++) {
        for (int column = 0; column < LOCK_COLUMNS; column++) {
            float side = (float)column / 2 - 1, x = side * width * spine[row].x * (row == 2 ? 0.72f : 1);
            float fall = row < 2 ? 0 : column % 2 ? -0.1f : holm_random(random, 0.04f, 0.16f);
            vec3s at = holm_v3(x, spine[row].y + 0.09f * (0.6f - side * side) - fall, spine[row].x + fall * 0.4f);
            mesh->brush.color = glms_vec3_mul(straw, lock_tones[row]);
            mesh->brush.fleck_color = glms_vec3_mul(mesh->brush.color, holm_v3(0.9f, 0.83f, 0.75f));
            mesh->brush.sway = holm_max(fall, 0) * 0.4f;
            int i = holm_mesh_vertex(mesh, at, holm_v3(side * 0.45f, 1, 0.55f + 0.2f * (float)row),
                                     holm_v2(side * 0.25f + grain, at.z * 0.6f));
            if (row && column) holm_mesh_quad(mesh, i - LOCK_COLUMNS - 1, i - 1, i, i - LOCK_COLUMNS);
        }
    }
    // One vertex beneath closes it, for its shadow and its ink.
    mesh->brush = (HolmBrush){.color = glms_vec3_mul(straw, lock_tones[0])};
    int keel = holm_mesh_vertex(mesh, holm_v3(0, spine[1].y - 0.24f, spine[1].x - 0.08f), holm_v3(0, -1, 0), hem);
    for (int i = 1; i < HOLM_COUNT(outline); i++)
        holm_mesh_triangle(mesh, keel, first + outline[i], first + outline[i - 1]);
}

static void add_tier(HolmMesh *mesh, int tier, vec3s thatch, HolmRandom *random) {
    vec2s head = tiers[tier].head, hem = tiers[tier].hem, lining = glms_vec2_lerp(head, hem, 0.6f);
    int locks = tiers[tier].locks;
    hut_paint(mesh, glms_vec3_mul(thatch, holm_v3(0.68f, 0.55f, 0.5f)));
    holm_mesh_lathe(mesh, (vec2s[]){{{0, lining.y}}, lining, head}, 3, 9, true);
    for (int i = 0; i < locks; i++) {
        float turn = 360 * ((float)i + holm_random(random, -0.15f, 0.15f)) / (float)locks;
        float length = holm_random(random, 0.88f, 1.12f);
        float tone = tiers[tier].tone * holm_random(random, 0.93f, 1.07f);
        // The eaves lift over the door like an eyebrow, so that it shows from above.
        float brow = tier ? 0 : holm_smooth(0.6f, 1, holm_cos(turn * HOLM_DEGREE));
        vec2s end = glms_vec2_lerp(head, hem, length);
        end.y += 0.34f * brow;
        hut_paint(mesh, glms_vec3_mul(thatch, holm_v3(tone, tone * tone, tone * tone)));
        holm_mesh_push(mesh);
        holm_mesh_turn(mesh, up, turn);
        add_lock(mesh, head, end, 4.3f / (float)locks, random);
        holm_mesh_pop(mesh);
    }
}

static void add_topknot(HolmMesh *mesh, vec3s paint, vec3s thatch, HolmRandom *random) {
    holm_mesh_move(mesh, 0, 3.2f, 0);
    holm_mesh_turn(mesh, south, -9);
    hut_paint(mesh, paint);
    holm_mesh_lathe(mesh, (vec2s[]){{{0.2f, -0.04f}}, {{0.24f, 0.08f}}, {{0.18f, 0.2f}}, {{0, 0.2f}}}, 4, 8, true);
    hut_paint(mesh, thatch);
    for (int i = 0; i < 6; i++) {
        float spread = i ? holm_random(random, 0.3f, 0.45f) : 0.05f, height = 0.85f - spread * 0.7f;
        holm_mesh_turn(mesh, up, 72);
        const HolmRing rings[] = {{{{0, 0.1f, 0.05f}}, 0.08f, .shade = 0.25f},
                                  {{{0, height * 0.7f, spread * 0.4f}}, 0.1f, .sway = 0.02f},
                                  {{{0, height, spread}}, 0, .sway = 0.08f}};
        holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 4);
    }
}

void hut_add_cabin(HolmMesh *mesh, vec3s paint, vec3s thatch, HolmRandom *random) {
    // The walls lean one way, by a shear that leaves them standing on the floor, and the roof slouches the other.
    mesh->pose.y = holm_along(mesh->pose.y, mesh->pose.x, -0.05f);
    add_walls(mesh, paint, random);
    add_door(mesh);
    for (int i = 0; i < HOLM_COUNT(window_turns); i++) add_window(mesh, window_turns[i]);
    for (int tier = 0; tier < HOLM_COUNT(tiers); tier++) {
        holm_mesh_move(mesh, 0, wall_height, 0);
        holm_mesh_turn(mesh, south, -3.5f);
        holm_mesh_move(mesh, 0, -wall_height, 0);
        add_tier(mesh, tier, thatch, random);
    }
    add_topknot(mesh, paint, thatch, random);
}
