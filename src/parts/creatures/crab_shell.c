// The crab's shell, and what is painted on it: spots, cheeks and a smile.
#include "parts/creatures/crab.h"

enum { SIDES = 56, SMILE_POINTS = 13 };

typedef enum Paint { SHELL, BELLY, SPOTS } Paint;

// From the middle of the belly up to the crown.
typedef struct Course {
    float radius, height;
    float rim; // How far it takes the rim's scallops.
    Paint paint;
} Course;

static const Course courses[] = {
    {0, -0.095f, 0, BELLY},       {0.55f, -0.085f, 0, BELLY},    {0.82f, -0.035f, 0, BELLY},
    {0.92f, 0.035f, 0.2f, BELLY}, {1.02f, 0.05f, 1, SPOTS},      {1.05f, 0.075f, 1, SPOTS},
    {1.0f, 0.098f, 0.8f, SPOTS},  {0.985f, 0.104f, 0.6f, SHELL}, {0.93f, 0.175f, 0.1f, SHELL},
    {0.8f, 0.245f, 0, SHELL},     {0.58f, 0.3f, 0, SHELL},       {0.3f, 0.332f, 0, SHELL},
    {0, 0.34f, 0, SHELL},
};

// Places on the shell are degrees round from the front, and a course, which may be fractional.
typedef struct Spot {
    float bearing, course, radius;
} Spot;

static const Spot spots[] = {{150, 10.2f, 0.058f}, {205, 9.4f, 0.042f}, {255, 10.3f, 0.036f}, {100, 9.3f, 0.036f},
                             {170, 8.7f, 0.026f},  {283, 9.1f, 0.026f}, {125, 8.6f, 0.02f}};
static const Spot cheek = {27, 8.15f, 0.036f};
static const float half_width = 0.35f, half_length = 0.275f, scallop = 0.1f, front_dip = 0.055f;
static const float smile_width = 14, smile_course = 8.55f, smile_sag = 0.5f, smile_radius = 0.0085f;

static vec3s shell_point(float bearing, float course) {
    int below = (int)holm_clamp(course, 0, HOLM_COUNT(courses) - 1.5f);
    const Course *low = &courses[below], *high = low + 1;
    float share = course - (float)below, x = holm_sin(bearing * HOLM_DEGREE), z = holm_cos(bearing * HOLM_DEGREE);
    float radius = holm_mix(low->radius, high->radius, share), height = holm_mix(low->height, high->height, share);
    // The rim has points at the sides, and dips in front to make room for a face.
    float rim = holm_mix(low->rim, high->rim, share), points = holm_cos((bearing - 90) * 14 * HOLM_DEGREE) + 0.5f;
    radius *= 1 + scallop * rim * points * x * x;
    height -= front_dip * z * z * radius * holm_smooth(0.3f, 0.08f, height) * holm_smooth(-0.1f, 0.04f, height);
    // It is broadest at the shoulders.
    return holm_v3(x * radius * half_width * (1 + 0.12f * z * radius), height, z * radius * half_length);
}

static vec3s shell_normal(float bearing, float course) {
    vec3s round = glms_vec3_sub(shell_point(bearing + 6, course), shell_point(bearing - 6, course));
    vec3s up = glms_vec3_sub(shell_point(bearing, course + 0.5f), shell_point(bearing, course - 0.5f));
    if (course == 0 || course == HOLM_COUNT(courses) - 1) return holm_v3(0, course - 1, 0);
    return glms_vec3_normalize(glms_vec3_cross(round, up));
}

static int add_point(HolmMesh *mesh, float bearing, float course, float proud) {
    vec3s normal = shell_normal(bearing, course);
    return holm_mesh_vertex(mesh, holm_along(shell_point(bearing, course), normal, proud), normal, holm_v2(0, 0));
}

static void add_carapace(HolmMesh *mesh, const CrabColors *colors) {
    const vec3s paints[] = {colors->shell, colors->belly, colors->spots};
    for (int course = 0; course < HOLM_COUNT(courses); course++) {
        // The sun has bleached its crown a little.
        float bleached = 0.3f * holm_smooth(0.15f, 0.36f, courses[course].height);
        mesh->brush.color = glms_vec3_lerp(paints[courses[course].paint], colors->spots, bleached);
        int first = mesh->vertices.count;
        for (int side = 0; side < SIDES; side++) {
            int next = first + (side + 1) % SIDES, here = add_point(mesh, 360 * (float)side / SIDES, (float)course, 0);
            if (course) holm_mesh_quad(mesh, here - SIDES, next - SIDES, next, here);
        }
    }
}

// A low blister, whose edge is sunk so that it follows the curve of the shell.
static void add_spot(HolmMesh *mesh, Spot spot) {
    static const vec2s profile[] = {{{1.25f, -0.3f}}, {{0.9f, 0.03f}}, {{0, 0.16f}}};
    vec3s out = shell_normal(spot.bearing, spot.course), across = glms_vec3_normalize(holm_v3(out.z, 0, -out.x));
    HolmPose pose = {across, out, glms_vec3_cross(across, out), shell_point(spot.bearing, spot.course)};
    holm_mesh_push(mesh);
    mesh->pose = holm_pose_scaled(pose, holm_v3(spot.radius, spot.radius, spot.radius * 0.78f));
    holm_mesh_lathe(mesh, profile, HOLM_COUNT(profile), 14, true);
    holm_mesh_pop(mesh);
}

// A line, and behind it a strip whose lower edge hangs on the jaw, so that the smile can open.
static void add_smile(HolmMesh *mesh, int jaw_bone) {
    HolmRing line[SMILE_POINTS];
    mesh->brush.other_bone = jaw_bone;
    for (int i = 0; i < SMILE_POINTS; i++) {
        float across = holm_sin(HOLM_TAU / 2 * ((float)i / (SMILE_POINTS - 1) - 0.5f)), middle = 1 - across * across;
        float bearing = across * smile_width, course = smile_course - smile_sag * middle;
        line[i] = (HolmRing){.at = shell_point(bearing, course), .radius = i % (SMILE_POINTS - 1) ? smile_radius : 0};
        mesh->brush.blend = sqrtf(holm_max(1 - 1.3f * across * across, 0));
        int lower = add_point(mesh, bearing, course, 0.004f);
        mesh->brush.blend = 0;
        int upper = add_point(mesh, bearing, course, 0.004f);
        if (i) holm_mesh_quad(mesh, lower - 2, lower, upper, upper - 2);
    }
    holm_mesh_tube(mesh, line, SMILE_POINTS, 5);
}

void crab_add_shell(HolmMesh *mesh, int first_bone, const CrabColors *colors) {
    mesh->brush.bone = first_bone + SHELL_BONE;
    mesh->brush.glow = shell_glow;
    add_carapace(mesh, colors);
    mesh->brush.inkless = 1;
    mesh->brush.color = glms_vec3_lerp(colors->spots, colors->belly, 0.35f);
    for (int i = 0; i < HOLM_COUNT(spots); i++) add_spot(mesh, spots[i]);
    mesh->brush.color = glms_vec3_lerp(colors->shell, holm_hex(0xffb4b4), 0.7f);
    add_spot(mesh, cheek);
    add_spot(mesh, (Spot){-cheek.bearing, cheek.course, cheek.radius});
    mesh->brush.color = colors->pupils;
    add_smile(mesh, first_bone + JAW_BONE);
}
