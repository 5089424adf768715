// Shapes that living things grow in: a gnarled round body, and a curling blade.
#include "holm/mesh.h"
#include "holm/random.h"

// Swellings are about a tenth of the way round, and long, as furrows in bark are.
static const float swells_round = 1.9f, swells_along = 1.1f, hollow_shade = 0.3f;

typedef struct Gnarl {
    const HolmBand *bands;
    int count, sides;
    uint32_t seed;
} Gnarl;

// `place` counts bands, and may fall between two. The result's w is how far the surface swells there.
static vec4s on_gnarl(const Gnarl *gnarl, float place, int side) {
    place = holm_clamp(place, 0, (float)gnarl->count - 1.001f);
    side = (side + gnarl->sides) % gnarl->sides;
    const HolmBand *low = &gnarl->bands[(int)place], *high = low + 1;
    float t = place - floorf(place), angle = HOLM_TAU * (float)side / (float)gnarl->sides;
    float x = holm_cos(angle), z = -holm_sin(angle), height = holm_mix(low->height, high->height, t);
    float swell = holm_noise(gnarl->seed, x * swells_round, height * swells_along, z * swells_round) *
                  holm_mix(low->rough, high->rough, t);
    float radius = holm_max(holm_mix(low->radius, high->radius, t), 0.001f) * (1 + swell);
    height += holm_mix(low->ragged, high->ragged, t) * (2 * holm_chance(gnarl->seed, (uint32_t)side) - 1);
    return (vec4s){{x * radius + holm_mix(low->aside, high->aside, t), height, z * radius, swell}};
}

static vec3s stride(const Gnarl *gnarl, float place, int side, float places, int sides) {
    return glms_vec3(
        glms_vec4_sub(on_gnarl(gnarl, place + places, side + sides), on_gnarl(gnarl, place - places, side - sides)));
}

void holm_mesh_gnarl(HolmMesh *mesh, const HolmBand *bands, int count, int sides, uint32_t seed) {
    const Gnarl gnarl = {bands, count, sides, seed};
    const HolmBrush brush = mesh->brush;
    for (int i = 0; i < count; i++) {
        const HolmBand *band = &bands[i];
        bool joins = i > 0 && (band->radius != band[-1].radius || band->height != band[-1].height);
        float step = 1 / (float)(band->between + 1);
        mesh->brush.fleck = band->hex ? 0 : brush.fleck;
        for (int ring = band->between; ring >= 0; ring--) {
            float place = (float)i - step * (float)ring;
            for (int side = 0; side <= sides; side++) {
                vec4s point = on_gnarl(&gnarl, place, side);
                vec3s normal = glms_vec3_cross(stride(&gnarl, place, side, 0, 1), stride(&gnarl, place, side, step, 0));
                mesh->brush.color = glms_vec3_scale(band->hex ? holm_hex(band->hex) : brush.color,
                                                    1 + holm_clamp(point.w * 3, -hollow_shade, 0));
                vec2s uv =
                    holm_v2(HOLM_TAU * bands[count / 2].radius * (float)side / (float)sides, point.y + band->radius);
                int at = holm_mesh_vertex(mesh, glms_vec3(point), glms_vec3_scale(normal, 1e4f), uv);
                if (joins && side) holm_mesh_quad(mesh, at - sides - 2, at - sides - 1, at, at - 1);
            }
        }
    }
    mesh->brush = brush;
}

void holm_mesh_blade(HolmMesh *mesh, const HolmBlade *blade) {
    const HolmBrush brush = mesh->brush;
    vec3s spine = holm_v3(0, 0, 0);
    for (int i = 0; i <= blade->segments; i++) {
        float t = (float)i / (float)blade->segments, angle = (blade->lean + blade->curl * t * t) * HOLM_DEGREE;
        float half_width = blade->width / 2 * (1 - t) * (blade->root + (4 - 2 * blade->root) * t);
        vec3s along = holm_v3(0, holm_cos(angle), holm_sin(angle));
        if (i > 0) spine = holm_along(spine, along, blade->length / (float)blade->segments);
        mesh->brush.color = glms_vec3_lerp(brush.color, holm_hex(blade->tip_hex), t);
        mesh->brush.sway = brush.sway + blade->sway * spine.y * spine.y;
        int at = 0;
        for (int side = -1; side <= 1; side += 2)
            at = holm_mesh_vertex(mesh, holm_v3((float)side * half_width, spine.y, spine.z),
                                  holm_v3((float)side * 0.3f, along.z, -along.y), holm_v2(0, 0));
        // A segment that comes to a point needs only one of its two triangles.
        for (int back = 0; i > 0 && back <= blade->backed; back++) {
            if (i > 1 || blade->root > 0) holm_mesh_triangle(mesh, at - 2 - back, at - 3 + back, at - 1);
            if (i < blade->segments) holm_mesh_triangle(mesh, at - 2, at - 1 + back, at - back);
        }
    }
    mesh->brush = brush;
}
