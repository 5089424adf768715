// A crag's top, and the turf that hangs from its brow in rounded tongues.
#include "shape/crag.h"

#include "holm/random.h"

enum { TONGUE_STEPS = 4, PROFILE = 4 };
static const float tongue_width = 0.85f, top_cell = 1.6f;

// One upright slice of the turf: from the top's edge, out over a rounded shoulder, down, and back under to the wall.
static void add_slice(HolmMesh *mesh, const Crag *crag, vec2s at, float hang) {
    float grain = crag_grain(&crag->plan), top = crag_top_at(crag, at);
    vec2s out = glms_vec2_normalize(glms_vec2_sub(at, crag_drawn_in(crag, at, 0.1f)));
    const vec2s profile[PROFILE] = {
        {{0, 0}}, {{0.13f * grain, -0.14f * grain}}, {{0.06f * grain, -hang}}, {{-0.6f * grain, -0.25f * grain}}};
    const vec2s normals[PROFILE] = {{{0.25f, 1}}, {{1, 0.55f}}, {{1, 0.1f}}, {{0.2f, -1}}};
    for (int i = 0; i < PROFILE; i++) {
        vec2s place = glms_vec2_muladds(out, profile[i].x, at);
        holm_mesh_vertex(mesh, holm_v3(place.x, top + profile[i].y, place.y),
                         holm_v3(out.x * normals[i].x, normals[i].y, out.y * normals[i].x), place);
    }
}

void crag_add_turf(HolmMesh *mesh, const Crag *crag, vec3s color) {
    const HolmCrag *plan = &crag->plan;
    float grain = crag_grain(plan), longest = holm_min(plan->stone.turf * grain, (plan->top - crag->foot) * 0.3f);
    mesh->brush = (HolmBrush){.color = color};
    int first = mesh->vertices.count, slices = 0;
    for (int i = 0; i < crag->count; i++) {
        vec2s from = crag->outline[i], to = crag->outline[(i + 1) % crag->count];
        int tongues = (int)(glms_vec2_distance(from, to) / (tongue_width * grain) + 0.35f);
        int steps = tongues ? tongues * TONGUE_STEPS : 1;
        for (int step = 0; step < steps; step++, slices++) {
            float chance = holm_chance(plan->seed, (uint32_t)(1000 + slices - step % TONGUE_STEPS));
            float across = (float)(step % TONGUE_STEPS) / TONGUE_STEPS, round = sqrtf(4 * across * (1 - across));
            float hang = 0.2f * grain + longest * holm_mix(0.2f, 1, chance * chance) * round * round;
            add_slice(mesh, crag, glms_vec2_lerp(from, to, (float)step / (float)steps), hang);
        }
    }
    for (int slice = 0; slice < slices; slice++) {
        int here = first + slice * PROFILE, next = first + (slice + 1) % slices * PROFILE;
        for (int i = 0; i + 1 < PROFILE; i++) holm_mesh_quad(mesh, here + i + 1, next + i + 1, next + i, here + i);
    }
}

// Rings about the middle, close enough for lamplight and haze to be taken at their vertices.
void crag_add_top(HolmMesh *mesh, const Crag *crag) {
    int rings = (int)(crag->plan.size.x / (top_cell * crag_grain(&crag->plan))) + 1, first = mesh->vertices.count;
    for (int ring = 0; ring <= rings; ring++) {
        for (int i = 0; i < crag->count; i++) {
            vec2s at = glms_vec2_lerp(crag->plan.at, crag->outline[i], (float)ring / (float)rings);
            holm_mesh_vertex(mesh, holm_v3(at.x, crag_top_at(crag, at), at.y), holm_v3(0, 1, 0), at);
            int here = first + ring * crag->count + i, next = first + ring * crag->count + (i + 1) % crag->count;
            if (ring < rings) holm_mesh_quad(mesh, here, here + crag->count, next + crag->count, next);
        }
    }
}
