// The name on the island. Each letter stands where the reader's line of sight through its place in the text meets the
// turf, and is sized for that distance, so from there the lines look set on a page.
#include "parts/visitor/opening.h"

static const vec2s name_box = {{6.2f, 2.8f}};
static const float largest_em = 2.1f, clear_of_grass = 0.12f;
static const float letter_depth = 0.05f, baseline = -0.3f; // In ems.
static const vec3s side_tone = {{0.62f, 0.3f, 1}};

// Sets where a parcel lands so that its foot is seen at `place`. Returns how much larger it must be there.
static float stand_at(Parcel *parcel, vec2s place) {
    vec3s sight = glms_vec3_sub(holm_v3(place.x, place.y, 0), reading_eye);
    float middle = opening_on_turf(0, 0).y;
    float share = (middle - reading_eye.y - island_slope * reading_eye.z) / (sight.y + island_slope * sight.z);
    vec3s at = holm_along(reading_eye, sight, share);
    parcel->lands_at = opening_on_turf(at.x, at.z);
    parcel->lands_at.y = holm_min(at.y, parcel->lands_at.y + clear_of_grass);
    return share;
}

// Its bone is at its lowest point, so a letter with a tail stands on that, a step down the slope.
static void add_letter(Opening *opening, HolmWorld *world, int letter, vec2s place, float em) {
    HolmMesh *mesh = holm_props(world);
    int first = mesh->vertices.count;
    mesh->brush =
        (HolmBrush){.color = opening->letter_color, .glow = 1, .thin = 1, .bone = opening->first_bone + letter};
    // Its depth runs down and to the right, so the sides show although it is too thin to shade itself.
    mesh->pose.z = holm_v3(-0.7f, 0.7f, 1);
    holm_mesh_move(mesh, 0, 0, -letter_depth);
    holm_mesh_letter(mesh, world, letter, letter_depth);

    HolmVertex *vertices = mesh->vertices.items;
    float low = baseline, high = baseline;
    for (int i = first; i < mesh->vertices.count; i++) {
        low = holm_min(low, vertices[i].position.y);
        high = holm_max(high, vertices[i].position.y);
    }
    Parcel *parcel = &opening->parcels[letter];
    float size = em * stand_at(parcel, holm_v2(place.x, place.y + low * em));
    parcel->height = (high - low) * size;
    for (HolmVertex *vertex = vertices + first; vertex < vertices + mesh->vertices.count; vertex++) {
        vertex->position.y -= low;
        vertex->position = glms_vec3_scale(vertex->position, size);
        // Deep sides draw the face against sky and turf alike.
        bool is_face = vertex->normal[2] > INT8_MAX - 8;
        for (int i = 0; i < 3 && !is_face; i++)
            vertex->color[i] = (uint8_t)((float)vertex->color[i] * side_tone.raw[i]);
    }
}

void opening_add_name(Opening *opening, HolmWorld *world) {
    if (!opening->letters) {
        for (int i = 0; i < EMPTY_PARACHUTES; i++)
            stand_at(&opening->parcels[i], holm_v2(name_box.x * (((float)i + 0.5f) / EMPTY_PARACHUTES - 0.5f),
                                                   -1.5f * holm_chance(opening->seed, (uint32_t)i)));
        return;
    }
    vec2s *places = holm_scratch(world, (size_t)opening->letters, sizeof *places);
    if (!places) return;
    float fitted = holm_fit_name(world, name_box, places), em = holm_min(fitted, largest_em);
    opening->first_bone = holm_add_bones(world, opening->letters, opening->set.at, set_reach);
    for (int i = 0; i < opening->letters; i++)
        add_letter(opening, world, i, glms_vec2_scale(places[i], em / fitted), em);
}
