// The owner's name as solids: one letter, or all of them wrapped into a box.
#include "world/world.h"

#include <stdlib.h>

// In ems.
static const float line_height = 1.2f, baseline = -0.3f, unit = 1.0f / HOLM_LETTER_UNITS;

int holm_letter_count(const HolmWorld *world) {
    return holm_portfolio(world)->letters.count;
}

static const HolmLetter *letter_at(const HolmWorld *world, int index) {
    return index >= 0 && index < holm_letter_count(world) ? &holm_portfolio(world)->letters.items[index] : NULL;
}

float holm_letter_width(const HolmWorld *world, int letter) {
    return letter_at(world, letter) ? (float)letter_at(world, letter)->width * unit : 0;
}

static vec3s point_of(const HolmLetter *letter, int index, float z) {
    const int16_t *point = letter->points + (size_t)index * 2;
    return holm_v3((float)point[0] * unit, (float)point[1] * unit + baseline, z);
}

static void add_face(HolmMesh *mesh, const HolmLetter *letter, float z, bool is_front) {
    int first = mesh->vertices.count;
    for (int i = 0; i < letter->point_count; i++) {
        vec3s at = point_of(letter, i, z);
        holm_mesh_vertex(mesh, at, holm_v3(0, 0, is_front ? 1 : -1), holm_v2(at.x, at.y));
    }
    for (const int16_t *corner = letter->corners; corner < letter->corners + letter->corner_count; corner += 3)
        holm_mesh_triangle(mesh, first + corner[0] / 2, first + corner[2 - is_front] / 2,
                           first + corner[1 + is_front] / 2);
}

// The first pass sums each point's walls' normals; the second builds them, smooth except at sharp corners.
static void add_walls(HolmMesh *mesh, const HolmLetter *letter, float depth) {
    vec3s *sums = calloc((size_t)letter->point_count + 1, sizeof *sums);
    if (!sums) mesh->failed = true;
    for (int pass = 0; sums && pass < 2; pass++) {
        for (int i = 0; i < letter->corner_count; i++) {
            if (!(letter->corners[i] & 1)) continue;
            const int ends[] = {letter->corners[i] / 2, letter->corners[i % 3 == 2 ? i - 2 : i + 1] / 2};
            vec3s along = glms_vec3_sub(point_of(letter, ends[1], 0), point_of(letter, ends[0], 0));
            vec3s out = glms_vec3_normalize(holm_v3(along.y, -along.x, 0));
            int first = mesh->vertices.count;
            for (int k = 0; k < (pass ? 4 : 2); k++) {
                vec3s *sum = &sums[ends[k % 2]], at = point_of(letter, ends[k % 2], k < 2 ? 0 : depth);
                if (pass)
                    holm_mesh_vertex(mesh, at, glms_vec3_dot(*sum, out) > 1.6f ? *sum : out,
                                     holm_v2(at.x + at.z, at.y));
                else
                    *sum = glms_vec3_add(*sum, out);
            }
            if (pass) holm_mesh_quad(mesh, first, first + 1, first + 3, first + 2);
        }
    }
    free(sums);
}

void holm_mesh_letter(HolmMesh *mesh, const HolmWorld *world, int letter, float depth) {
    const HolmLetter *shape = letter_at(world, letter);
    if (!shape) return;
    add_face(mesh, shape, depth, true);
    add_face(mesh, shape, 0, false);
    add_walls(mesh, shape, depth);
}

// In ems, from the start of one letter to the end of another.
static float span(const HolmLetter *first, const HolmLetter *last) {
    return ((float)(last->middle - first->middle) + (float)(first->width + last->width) / 2) * unit;
}

// Returns the number of lines, or 0 if something is too wide. Places are in ems, down from the first line.
static int wrap(const HolmPortfolio *name, float width, bool splits_words, vec2s *places) {
    const HolmLetter *letters = name->letters.items;
    int lines = 0;
    for (int first = 0, end; first < name->letters.count; first = end, lines++) {
        int fits = end = first;
        while (fits < name->letters.count && span(&letters[first], &letters[fits]) <= width)
            if (++fits == name->letters.count || letters[fits].may_start_line) end = fits;
        if (end == first && splits_words) end = fits;
        if (end == first) return 0;
        float half = span(&letters[first], &letters[end - 1]) / 2;
        for (int i = first; places && i < end; i++) {
            float along = span(&letters[first], &letters[i]) - (float)letters[i].width * unit / 2 - half;
            places[i] = holm_v2(name->right_to_left ? -along : along, -line_height * (float)lines);
        }
    }
    return lines;
}

static float largest_em(const HolmPortfolio *name, vec2s box, bool splits_words) {
    enum { TRIES = 400 };
    float em = box.y / line_height;
    for (int i = 0; i < TRIES; i++) {
        int lines = wrap(name, box.x / em, splits_words, NULL);
        if (lines && (float)lines * line_height * em <= box.y * 1.001f) break;
        em *= 0.98f;
    }
    return em;
}

float holm_fit_name(const HolmWorld *world, vec2s box, vec2s *places) {
    const HolmPortfolio *name = holm_portfolio(world);
    if (!name->letters.count || !(box.x > 0 && box.y > 0)) return 0;
    // A word is split only to keep the name from being tiny.
    float whole = largest_em(name, box, false), split = largest_em(name, box, true);
    bool splits_words = split > 2 * whole && whole < box.x / 16;
    float em = splits_words ? split : whole;
    float rise = line_height * (float)(wrap(name, box.x / em, splits_words, places) - 1) / 2;
    for (int i = 0; places && i < name->letters.count; i++)
        places[i] = holm_v2(places[i].x * em, (places[i].y + rise) * em);
    return em;
}

void holm_mesh_name(HolmMesh *mesh, const HolmWorld *world, vec2s box, float depth) {
    vec2s *places = calloc((size_t)holm_letter_count(world) + 1, sizeof *places);
    if (!places) mesh->failed = true;
    float em = places ? holm_fit_name(world, box, places) : 0;
    for (int i = 0; places && em > 0 && i < holm_letter_count(world); i++) {
        holm_mesh_push(mesh);
        holm_mesh_move(mesh, places[i].x, places[i].y, 0);
        holm_mesh_scale(mesh, em, em, 1);
        holm_mesh_letter(mesh, world, i, depth);
        holm_mesh_pop(mesh);
    }
    free(places);
}
