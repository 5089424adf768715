// Quickhull. Points are snapped to a fine lattice, where "which side of this face?" has an exact answer in 64 bits, so
// there are no tolerances to tune and near-flat input cannot tangle the faces.
#include "holm/hull.h"

#include <stdlib.h>
#include <string.h>

// Steps across the points' bounds. A triple product of differences then stays under 2^60.
static const double lattice_steps = 1 << 19;

enum { INSIDE = -1 };

typedef struct Exact {
    int64_t x, y, z;
} Exact;

typedef struct Wrapping {
    HolmHull *hull;
    int count;
    Exact points[HOLM_HULL_POINTS];
    int above[HOLM_HULL_POINTS]; // A triangle that each point lies outside, or INSIDE.
} Wrapping;

static Exact minus(Exact a, Exact b) {
    return (Exact){a.x - b.x, a.y - b.y, a.z - b.z};
}

static int64_t extent(Exact a) {
    return llabs(a.x) + llabs(a.y) + llabs(a.z);
}

static Exact normal_of(const Wrapping *wrapping, const uint8_t triangle[3]) {
    const Exact *points = wrapping->points;
    Exact a = minus(points[triangle[1]], points[triangle[0]]), b = minus(points[triangle[2]], points[triangle[0]]);
    return (Exact){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Times twice the triangle's area.
static int64_t height_over(const Wrapping *wrapping, const uint8_t triangle[3], int point) {
    Exact normal = normal_of(wrapping, triangle), out = minus(wrapping->points[point], wrapping->points[triangle[0]]);
    return normal.x * out.x + normal.y * out.y + normal.z * out.z;
}

static bool snap(Wrapping *wrapping, const vec3s *points) {
    double reach = 0;
    for (int i = 0; i < wrapping->count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            if (!isfinite(points[i].raw[axis])) return false;
            double out = fabs((double)points[i].raw[axis] - points[0].raw[axis]);
            if (out > reach) reach = out;
        }
    }
    if (reach == 0) return false;
    double scale = lattice_steps / (2 * reach);
    for (int i = 0; i < wrapping->count; i++) {
        int64_t steps[3];
        for (int axis = 0; axis < 3; axis++)
            steps[axis] = (int64_t)floor(((double)points[i].raw[axis] - points[0].raw[axis]) * scale + 0.5);
        wrapping->points[i] = (Exact){steps[0], steps[1], steps[2]};
    }
    return true;
}

// How far a point is from the first `known` corners: from one point, from their line, or from their plane.
static int64_t apart(const Wrapping *wrapping, const uint8_t corners[3], int known, int point) {
    if (known == 1) return extent(minus(wrapping->points[point], wrapping->points[corners[0]]));
    if (known == 2) return extent(normal_of(wrapping, (uint8_t[]){corners[0], corners[1], (uint8_t)point}));
    return llabs(height_over(wrapping, corners, point));
}

static int farthest_from(const Wrapping *wrapping, const uint8_t corners[3], int known) {
    int best = 0;
    for (int i = 1; i < wrapping->count; i++)
        if (apart(wrapping, corners, known, i) > apart(wrapping, corners, known, best)) best = i;
    return best;
}

static void add_triangle(HolmHull *hull, int a, int b, int c) {
    memcpy(hull->triangles[hull->count++], (uint8_t[]){(uint8_t)a, (uint8_t)b, (uint8_t)c}, 3);
}

static bool start_with_tetrahedron(Wrapping *wrapping) {
    uint8_t base[3] = {0};
    base[0] = (uint8_t)farthest_from(wrapping, base, 1);
    base[1] = (uint8_t)farthest_from(wrapping, base, 1);
    base[2] = (uint8_t)farthest_from(wrapping, base, 2);
    int apex = farthest_from(wrapping, base, 3);
    int64_t height = height_over(wrapping, base, apex);
    if (height == 0) return false;
    int a = base[0], b = base[height < 0 ? 1 : 2], c = base[height < 0 ? 2 : 1];
    add_triangle(wrapping->hull, a, b, c);
    add_triangle(wrapping->hull, b, a, apex);
    add_triangle(wrapping->hull, c, b, apex);
    add_triangle(wrapping->hull, a, c, apex);
    return true;
}

static int triangle_below(const Wrapping *wrapping, int point, int first) {
    for (int i = first; i < wrapping->hull->count; i++)
        if (height_over(wrapping, wrapping->hull->triangles[i], point) > 0) return i;
    return INSIDE;
}

// The farthest of the points outside one triangle, or INSIDE when the hull holds them all.
static int next_apex(const Wrapping *wrapping) {
    int apex = INSIDE;
    int64_t greatest = 0;
    for (int i = 0; i < wrapping->count; i++) {
        int triangle = wrapping->above[i];
        if (triangle == INSIDE || (apex != INSIDE && triangle != wrapping->above[apex])) continue;
        int64_t height = height_over(wrapping, wrapping->hull->triangles[triangle], i);
        if (height <= greatest) continue;
        greatest = height;
        apex = i;
    }
    return apex;
}

static bool has_edge(const HolmHull *hull, int from, int to) {
    for (int i = 0; i < hull->count; i++)
        for (int k = 0; k < 3; k++)
            if (hull->triangles[i][k] == from && hull->triangles[i][(k + 1) % 3] == to) return true;
    return false;
}

// Replaces the triangles that the apex sees with a cone from their horizon.
static void reach_out_to(Wrapping *wrapping, int apex) {
    HolmHull *hull = wrapping->hull, seen = {0};
    int moved_to[HOLM_HULL_TRIANGLES], kept = 0;
    for (int i = 0; i < hull->count; i++) {
        const uint8_t *triangle = hull->triangles[i];
        bool is_seen = height_over(wrapping, triangle, apex) > 0;
        moved_to[i] = is_seen ? INSIDE : kept;
        memmove(is_seen ? seen.triangles[seen.count++] : hull->triangles[kept++], triangle, 3);
    }
    hull->count = kept;
    for (int i = 0; i < seen.count; i++) {
        for (int k = 0; k < 3; k++) {
            int from = seen.triangles[i][k], to = seen.triangles[i][(k + 1) % 3];
            if (!has_edge(&seen, to, from)) add_triangle(hull, from, to, apex);
        }
    }
    for (int i = 0; i < wrapping->count; i++) {
        if (wrapping->above[i] == INSIDE) continue;
        int moved = moved_to[wrapping->above[i]];
        wrapping->above[i] = moved != INSIDE ? moved : triangle_below(wrapping, i, kept);
    }
}

bool holm_hull(const vec3s *points, int count, HolmHull *hull) {
    hull->count = 0;
    if (count < 4 || count > HOLM_HULL_POINTS) return false;
    Wrapping wrapping = {.hull = hull, .count = count};
    if (!snap(&wrapping, points) || !start_with_tetrahedron(&wrapping)) return false;
    for (int i = 0; i < count; i++) wrapping.above[i] = triangle_below(&wrapping, i, 0);
    for (int apex; (apex = next_apex(&wrapping)) != INSIDE;) reach_out_to(&wrapping, apex);
    return true;
}
