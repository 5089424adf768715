// The boat: a bowl turned on the lathe and then pulled into a hull, with a striped sail, a pennant and a rope.
#include "parts/props/jetty.h"

enum { HULL_SIDES = 16, SAIL_BANDS = 5, SAIL_COLUMNS = 4 };

static const float half_beam = 0.92f, sheer = 0.36f;
static const float boom_height = 1.25f, boom_length = 1.85f, sail_height = 1.85f, belly = 0.26f;

// Up the outside, over the gunwale and down to the floor, which lies well above the waterline to keep the sea out.
static const Stave hull[] = {
    {{{0, -0.24f}}, 0},           {{{0.55f, -0.19f}}, 0x3a4a78}, {{{0.8f, 0.08f}}, 0x3a4a78},
    {{{0.83f, 0.16f}}, 0xfff4dc}, {{{0.94f, 0.42f}}, 0},         {{{0.96f, 0.56f}}, 0},
    {{{1.03f, 0.58f}}, 0xfff4dc}, {{{1.01f, 0.68f}}, 0xfff4dc},  {{{0.86f, 0.68f}}, 0xfff4dc},
    {{{0.76f, 0.24f}}, 0xdca468}, {{{0, 0.24f}}, 0xa87048},
};

void jetty_add_turned(HolmMesh *mesh, const Stave *staves, int count, int sides, vec3s paint) {
    for (int i = 1; i < count; i++) {
        mesh->brush.color = staves[i].hex ? holm_hex(staves[i].hex) : paint;
        mesh->brush.fleck_color = glms_vec3_scale(mesh->brush.color, 0.9f);
        holm_mesh_lathe(mesh, (vec2s[]){staves[i - 1].edge, staves[i].edge}, 2, sides, true);
    }
}

static void add_hull(HolmMesh *mesh, vec3s paint) {
    int first = mesh->vertices.count;
    holm_mesh_push(mesh);
    mesh->brush.fleck = 0.3f;
    mesh->brush.fleck_size = holm_v2(0.4f, 0.04f);
    holm_mesh_scale(mesh, boat_half_length, 1, half_beam);
    jetty_add_turned(mesh, hull, HOLM_COUNT(hull), HULL_SIDES, paint);
    holm_mesh_pop(mesh);
    // The bow is pinched and the stern is blunt, and both sweep up.
    for (int i = first; i < mesh->vertices.count; i++) {
        vec3s *at = &mesh->vertices.items[i].position;
        float end = at->x * at->x / (boat_half_length * boat_half_length), lift = holm_clamp(at->y / 0.68f, 0, 1);
        at->y += sheer * end * lift * (at->x > 0 ? 1 : 0.4f);
        at->z *= at->x > 0 ? 1 - 0.45f * end : 1 + 0.15f * end;
        if (at->x < 0) at->x *= 0.82f;
    }
}

static void add_fittings(HolmMesh *mesh, int bone) {
    static const HolmRing stem[] = {{.at = {{1.2f, -0.12f, 0}}, .radius = 0.05f},
                                    {.at = {{1.55f, 0.28f, 0}}, .radius = 0.07f},
                                    {.at = {{1.78f, 0.85f, 0}}, .radius = 0.09f},
                                    {.at = {{1.8f, 1.25f, 0}}, .radius = 0.11f},
                                    {.at = {{1.8f, 1.31f, 0}}}};
    // The rudder's stock, bending forward into its tiller.
    static const HolmRing tiller[] = {{.at = {{-1.25f, -0.15f, 0}}, .radius = 0.12f},
                                      {.at = {{-1.5f, 0.5f, 0}}, .radius = 0.08f},
                                      {.at = {{-1.5f, 0.98f, 0}}, .radius = 0.07f},
                                      {.at = {{-0.8f, 0.95f, 0.15f}}, .radius = 0.04f},
                                      {.at = {{-0.77f, 0.95f, 0.15f}}}};
    static const vec2s thwarts[] = {{{0.5f, 1.42f}}, {{-0.6f, 1.44f}}}; // Place and length.
    mesh->brush = jetty_timber(wood_hex, 1);
    mesh->brush.bone = bone;
    holm_mesh_tube(mesh, stem, HOLM_COUNT(stem), 5);
    holm_mesh_tube(mesh, tiller, HOLM_COUNT(tiller), 5);
    for (int i = 0; i < HOLM_COUNT(thwarts); i++) {
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, thwarts[i].x, 0.5f, 0);
        holm_mesh_box(mesh, holm_v3(0.36f, 0.08f, thwarts[i].y), 0, 1);
        holm_mesh_pop(mesh);
    }
}

// `aft` and `up` run from 0 to 1. The two faces meet at the edges and part between, so that ink finds a closed form.
static vec3s on_sail(float aft, float up, float face) {
    float fullness = 4 * aft * (1 - aft) * holm_sin((0.1f + 0.9f * up) * HOLM_TAU / 2);
    return holm_v3(-0.05f - aft * boom_length * (1 - up) * (0.95f + 0.55f * up),
                   boom_height + 0.05f + sail_height * up + 0.15f * aft * (1 - up), fullness * (belly + 0.03f * face));
}

static void add_sail_band(HolmMesh *mesh, int band, float face) {
    for (int column = 0; column <= SAIL_COLUMNS; column++) {
        float aft = (float)column / SAIL_COLUMNS;
        int last = 0;
        for (int row = band; row <= band + 1; row++)
            last = holm_mesh_vertex(mesh, on_sail(aft, (float)row / SAIL_BANDS, face),
                                    holm_v3(face * (0.5f - aft), 0.2f, face), GLMS_VEC2_ZERO);
        if (column > 0) holm_mesh_quad(mesh, last - 3, last - (face > 0 ? 2 : 1), last, last - (face > 0 ? 1 : 2));
    }
}

// Round the mast's foot.
static void add_rig(HolmMesh *mesh, int bone, vec3s paint) {
    const HolmRing mast[] = {{.at = {{0, 0.22f, 0}}, .radius = 0.09f},
                             {.at = {{0, mast_height + 0.2f, 0}}, .radius = 0.05f},
                             {.at = {{0, mast_height + 0.25f, 0}}}};
    const HolmRing boom[] = {{.at = {{0, boom_height, 0}}, .radius = 0.06f},
                             {.at = {{-boom_length - 0.1f, boom_height + 0.17f, 0}}, .radius = 0.05f},
                             {.at = {{-boom_length - 0.14f, boom_height + 0.17f, 0}}}};
    mesh->brush.bone = bone;
    holm_mesh_tube(mesh, mast, HOLM_COUNT(mast), 6);
    holm_mesh_tube(mesh, boom, HOLM_COUNT(boom), 5);
    for (int i = 0; i < 2 * SAIL_BANDS; i++) {
        mesh->brush = (HolmBrush){.color = i / 2 == 1 ? paint : holm_hex(cream_hex), .thin = 0.7f, .bone = bone};
        add_sail_band(mesh, i / 2, i % 2 ? 1.0f : -1.0f);
    }
}

void jetty_add_boat(HolmMesh *mesh, int first_bone, vec3s paint) {
    static const HolmRing pennant[] = {{.radius = 0.14f},
                                       {.at = {{0.3f, 0, 0.2f}}, .radius = 0.11f, .sway = 0.03f},
                                       {.at = {{0.58f, -0.03f, -0.2f}}, .radius = 0.06f, .sway = 0.06f},
                                       {.at = {{0.9f, 0, 0.1f}}, .sway = 0.12f}};
    mesh->brush.bone = first_bone + HULL_BONE;
    add_hull(mesh, paint);
    add_fittings(mesh, first_bone + HULL_BONE);
    add_rig(mesh, first_bone + SAIL_BONE, paint);

    HolmRing rope[6];
    for (int i = 0; i < HOLM_COUNT(rope); i++) {
        float t = (float)i / (HOLM_COUNT(rope) - 1);
        rope[i] = (HolmRing){.at = {{rope_length * t, -1.1f * t * (1 - t), 0}}, .radius = 0.035f};
    }
    mesh->brush = (HolmBrush){.color = holm_hex(rope_hex), .inkless = 0.6f, .bone = first_bone + ROPE_BONE};
    holm_mesh_tube(mesh, rope, HOLM_COUNT(rope), 4);

    mesh->brush =
        (HolmBrush){.color = holm_hex(0xffc83c), .thin = 0.7f, .inkless = 0.4f, .bone = first_bone + PENNANT_BONE};
    holm_mesh_scale(mesh, 1, 1, 0.25f);
    holm_mesh_tube(mesh, pennant, HOLM_COUNT(pennant), 4);
}
