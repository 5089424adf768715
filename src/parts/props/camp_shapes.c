// The turned pieces and the cloth that the camp is made of.
#include "parts/props/camp.h"

enum { MOST_POINTS = 8 };

// Each point is hundredths of a piece's radius and of its length.
typedef struct Profile {
    uint8_t count, sides;
    bool smooth;
    uint8_t grain; // Hundredths of it that are a darker tone.
    uint8_t points[MOST_POINTS][2];
} Profile;

static const Profile profiles[] = {
    [CAMP_CORD] = {6, 4, true, 0, {{100, 0}, {100, 15}, {100, 37}, {100, 63}, {100, 85}, {100, 100}}},
    [CAMP_POLE] = {8, 5, false, 35, {{0, 0}, {115, 0}, {100, 22}, {98, 45}, {84, 70}, {88, 98}, {60, 100}, {0, 100}}},
    [CAMP_LOG] = {7, 9, false, 42, {{84, 0}, {104, 3}, {100, 25}, {94, 50}, {99, 75}, {95, 97}, {78, 100}}},
    [CAMP_STONE] = {6, 5, false, 0, {{0, 0}, {70, 3}, {100, 40}, {92, 76}, {58, 98}, {0, 100}}},
    [CAMP_ROLL] = {8, 8, true, 0, {{0, 2}, {62, 0}, {94, 8}, {100, 30}, {100, 70}, {94, 92}, {62, 100}, {0, 98}}},
    [CAMP_COIL] = {7, 7, true, 0, {{40, 0}, {100, 14}, {74, 32}, {106, 50}, {74, 68}, {100, 86}, {30, 100}}},
    [CAMP_POT] = {8, 10, true, 0, {{0, 0}, {78, 1}, {100, 22}, {96, 52}, {72, 80}, {46, 88}, {44, 96}, {0, 100}}},
    [CAMP_CUP] = {6, 10, false, 0, {{0, 0}, {76, 0}, {96, 25}, {100, 100}, {84, 100}, {0, 60}}},
    [CAMP_CAP] = {6, 8, false, 30, {{0, 12}, {96, 0}, {100, 12}, {58, 42}, {26, 82}, {0, 100}}},
};

static const uint32_t sapwood_hex = 0xf0c88c, growth_ring_hex = 0xcc9858;
static const float grain_tone = 0.82f;

static float hump(float share) {
    return 4 * share * (1 - share);
}

// Rings of pale and dark wood, on the plane at `height`.
static void add_sawn_end(HolmMesh *mesh, float radius, float height) {
    static const float rings[] = {0.85f, 0.54f, 0.42f, 0};
    bool is_far = height > 0;
    for (int i = 0; i + 1 < HOLM_COUNT(rings); i++) {
        vec2s band[] = {{{radius * rings[i + !is_far], height}}, {{radius * rings[i + is_far], height}}};
        mesh->brush = (HolmBrush){.color = holm_hex(i % 2 ? growth_ring_hex : sapwood_hex), .inkless = 1};
        holm_mesh_lathe(mesh, band, 2, profiles[CAMP_LOG].sides, false);
    }
}

static void add_piece(HolmMesh *mesh, const CampPiece *piece) {
    const Profile *profile = &profiles[piece->shape];
    vec3s line = glms_vec3_sub(piece->to, piece->from);
    float length = glms_vec3_norm(line);
    vec3s along = glms_vec3_normalize(line);
    vec3s down = fabsf(along.y) > 0.95f ? holm_v3(1, 0, 0) : holm_v3(0, -1, 0);
    down = glms_vec3_normalize(holm_along(down, along, -glms_vec3_dot(down, along)));
    holm_mesh_push(mesh);
    HolmPose *pose = &mesh->pose;
    *pose = (HolmPose){holm_pose_vector(pose, down), holm_pose_vector(pose, along),
                       holm_pose_vector(pose, glms_vec3_cross(down, along)), holm_pose_point(pose, piece->from)};

    mesh->brush.color = holm_hex(piece->hex);
    mesh->brush.fleck_color = glms_vec3_scale(mesh->brush.color, grain_tone);
    mesh->brush.fleck = (float)profile->grain / 100;
    mesh->brush.fleck_size = holm_v2(piece->radius / 3, length / 3);
    vec2s points[MOST_POINTS];
    for (int i = 0; i < profile->count; i++)
        points[i] =
            holm_v2((float)profile->points[i][0] * piece->radius / 100, (float)profile->points[i][1] * length / 100);
    int first = mesh->vertices.count;
    holm_mesh_lathe(mesh, points, profile->count, profile->sides, profile->smooth);
    for (int i = first; i < mesh->vertices.count; i++) {
        vec3s *at = &mesh->vertices.items[i].position;
        float share = glms_vec3_dot(glms_vec3_sub(*at, pose->at), pose->y) / (glms_vec3_norm2(pose->y) * length);
        *at = holm_along(*at, pose->x, piece->bow * hump(share));
    }
    for (int end = 0; end < 2 && piece->shape == CAMP_LOG; end++)
        add_sawn_end(mesh, piece->radius, length * (float)end);
    holm_mesh_pop(mesh);
}

void camp_add_pieces(HolmMesh *mesh, const CampPiece *pieces, int count) {
    for (int i = 0; i < count; i++) add_piece(mesh, &pieces[i]);
}

static vec3s on_cloth(const CampCloth *cloth, float u, float v) {
    const float creases = 3.5f, crease_depth = 0.22f;
    // An arch is steepest at its ends, so its rows gather there.
    if (cloth->arch != 0) v = holm_smooth(0, 1, v);
    vec3s top = holm_along(glms_vec3_lerp(cloth->top[0], cloth->top[1], u), cloth->sag, hump(u));
    vec3s at = glms_vec3_lerp(top, glms_vec3_lerp(cloth->hem[0], cloth->hem[1], u), v);
    at.y += cloth->arch * sqrtf(holm_max(hump(v), 0));
    return holm_along(at, cloth->belly,
                      hump(v) * (0.4f + 0.6f * hump(u)) + v * crease_depth * holm_sin(u * creases * HOLM_TAU));
}

// `face` is 1 or -1.
static void add_panel_face(HolmMesh *mesh, const CampCloth *cloth, const CampPanel *panel, float face) {
    const float nearby = 0.01f, patch_skew = 0.2f, fineness = glms_vec3_norm2(cloth->belly) > 0 ? 11 : 0;
    const HolmBrush brush = mesh->brush;
    int columns = 1 + (int)((panel->to.x - panel->from.x) * fineness);
    int rows = 1 + (int)((panel->to.y - panel->from.y) * fineness * 0.7f);
    mesh->brush.color = holm_hex(panel->hex);
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            float u = holm_mix(panel->from.x, panel->to.x, (float)column / (float)columns);
            float v = holm_mix(panel->from.y, panel->to.y, (float)row / (float)rows);
            // A patch is sewn on askew.
            if (panel->proud != 0) u += patch_skew * (v - panel->from.y), v -= patch_skew * (u - panel->from.x);
            // Taken a little inside, as an edge may be gathered to a point.
            float inner = holm_clamp(v, nearby, 1 - 2 * nearby);
            vec3s here = on_cloth(cloth, u, inner);
            vec3s normal = glms_vec3_cross(glms_vec3_sub(on_cloth(cloth, u + nearby, inner), here),
                                           glms_vec3_sub(on_cloth(cloth, u, inner + nearby), here));
            normal = glms_vec3_scale(normal, face / glms_vec3_norm(normal));
            mesh->brush.sway = brush.sway * hump(u) * hump(v);
            mesh->brush.glow = brush.glow * (0.4f + 0.6f * hump(u) * hump(v * 0.8f));
            int at =
                holm_mesh_vertex(mesh, holm_along(on_cloth(cloth, u, v), normal, panel->proud), normal, holm_v2(u, v));
            int above = at - columns - 1;
            if (row && column)
                holm_mesh_quad(mesh, above - 1, face > 0 ? above : at - 1, at, face > 0 ? at - 1 : above);
        }
    }
    mesh->brush = brush;
}

void camp_add_cloth(HolmMesh *mesh, const CampCloth *cloth, const CampPanel *panels, int count) {
    for (int i = 0; i < 2 * count; i++) add_panel_face(mesh, cloth, &panels[i / 2], i % 2 ? -1 : 1);
}
