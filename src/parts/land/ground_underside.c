// What a floating land stands on: a lip of turf, a band of earth, and ledges of rock that taper to hanging points.
#include "parts/land/ground.h"

enum { ROUND = 84 };

// From the rim down. `out` is a share of the way to the rim, and `down` of the depth.
typedef struct Stratum {
    float out, down, rough;
    uint32_t hex;
} Stratum;

static const Stratum strata[] = {
    {1, 0, 0, 0x5c8a3c},
    {0.995f, 0.025f, 0.1f, 0x8a5a3a},
    {0.95f, 0.1f, 0.5f, 0xa9744a},
    {0.86f, 0.14f, 0.7f, 0xc99a66},
    {0.82f, 0.3f, 1, 0xb9a08c},
    {0.66f, 0.36f, 1, 0x9a8794},
    {0.58f, 0.58f, 1.3f, 0xa89aa6},
    {0.38f, 0.64f, 1.3f, 0x857c9c},
    {0.26f, 0.88f, 1.5f, 0x8d86a8},
    {0, 1.1f, 0, 0x7672a0},
};
static const float depth_share = 0.6f, tuck = 0.06f, crags_round = 4.5f;

static vec3s underside_point(const HolmWorld *world, float radius, int side, const Stratum *stratum) {
    vec2s way = holm_xz(holm_direction(360 * (float)(side % ROUND) / ROUND, 0));
    vec3s rim = holm_on_ground(world, glms_vec2_scale(way, holm_to_fray(world, way) + 1));
    uint32_t seed = holm_seed(world);
    float crags = crags_round * stratum->out + 0.5f, u = way.x * crags, v = way.y * crags, level = stratum->down * 4;
    float out = stratum->out * (1 + 0.13f * stratum->rough * holm_noise(seed, u, v, level));
    float down = stratum->down * (1 + 0.4f * stratum->rough * holm_noise(seed, u * 1.7f, v * 1.7f, level + 9));
    vec3s at = holm_on_ground(world, glms_vec2_scale(holm_xz(rim), holm_min(out, 1)));
    at.y = holm_min(at.y, rim.y * stratum->out) - tuck - down * depth_share * radius;
    return at;
}

void ground_grow_underside(const Ground *ground, HolmWorld *world) {
    HolmMesh *mesh = holm_shape_begin(world);
    for (const Stratum *high = strata, *low = high + 1; low < strata + HOLM_COUNT(strata); high++, low++) {
        for (int side = 0; side < ROUND; side++) {
            vec3s corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] = underside_point(world, ground->radius, side + (i == 1 || i == 2), i < 2 ? high : low);
            mesh->brush.color = holm_hex(high->hex);
            mesh->brush.glow = 0.3f; // The sky lights it from below.
            holm_mesh_face(mesh, corners, low->out > 0 ? 4 : 3);
        }
    }
    HolmModel model = {.levels = {{holm_shape_end(world), 1e5f}}, .two_sided = true, .is_backdrop = true};
    HolmPose middle = holm_pose_at(holm_v3(0, 0, 0));
    holm_add_instance(world, holm_add_model(world, &model), &middle, holm_v3(1, 1, 1));
}
