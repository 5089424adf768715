// What the crab leaves on the ground: its footprints, and a ring of dots where it has been sent.
#include "parts/creatures/crab.h"

enum { MARK_DOTS = 8 };
static const float washing = 0.4f, wave_height = 0.03f; // Seconds under water, and how far above the tide waves reach.
static const vec2s print_size = {{0.03f, 0.055f}};
static const uint32_t print_hex = 0x9c6c42;
static const float print_opacity = 0.55f, mark_radius = 0.26f, mark_dot = 0.036f;

bool crab_is_on_bare_ground(const HolmWorld *world, vec2s at) {
    HolmMargins margins = holm_margins_at(world, at);
    return holm_min(margins.to_sand, margins.to_path) < 0;
}

static CrabPrint print_under(const Crab *crab, const HolmFoot *foot) {
    return (CrabPrint){holm_xz(foot->at), glms_vec2_normalize(holm_xz(glms_vec3_sub(foot->at, crab->body.at))), 1};
}

void crab_step_tracks(Crab *crab, HolmWorld *world, float dt) {
    for (const HolmFoot *foot = crab->gait.feet; foot < crab->gait.feet + LEG_COUNT; foot++) {
        if (!foot->landed || !crab_is_on_bare_ground(world, holm_xz(foot->at))) continue;
        crab->prints[crab->next_print] = print_under(crab, foot);
        crab->next_print = (crab->next_print + 1) % PRINT_COUNT;
    }
    crab->tracks = 0;
    for (int rank = 0; rank < PRINT_COUNT; rank++) {
        CrabPrint *print = &crab->prints[(crab->next_print + rank) % PRINT_COUNT];
        if (print->depth <= 0) continue;
        bool is_awash = holm_on_ground(world, print->at).y < holm_tide(world)->level + wave_height;
        float life = holm_min(crab->track_life, is_awash ? washing : INFINITY);
        // The oldest third fade early, so that none vanishes when its place in the ring is wanted.
        print->depth = holm_clamp(print->depth - dt / (life + 1e-6f), 0, 3 * (float)rank / PRINT_COUNT);
        crab->tracks += print->depth;
    }
    const HolmRoute *route = &crab->route;
    if (crab->is_on_errand)
        crab->mark = route->goes_on || !route->count ? route->goal : route->corners[route->count - 1];
    holm_spring_step(&crab->mark_size, crab->is_on_errand, 160, crab->is_on_errand ? 11 : 26, dt);
}

static void show_mark(const Crab *crab, HolmWorld *world) {
    float size = crab->mark_size.value * crab->scale, spin = holm_phase(world, 7) / HOLM_DEGREE;
    for (int i = 0; i < MARK_DOTS && size > 0.01f; i++) {
        vec2s way = holm_xz(holm_direction(spin + 360 * (float)i / MARK_DOTS, 0));
        vec3s at = holm_on_ground(world, glms_vec2_add(crab->mark, glms_vec2_scale(way, mark_radius * size)));
        at.y = holm_max(at.y, holm_tide(world)->level);
        holm_show_dab(world, &(HolmDab){HOLM_PRINT, at, holm_v2(mark_dot * size, 1.4f * mark_dot * size), way,
                                        crab->colors.shell, 0.8f});
    }
}

static void show_print(const Crab *crab, HolmWorld *world, CrabPrint print) {
    if (print.depth <= 0) return;
    holm_show_dab(world,
                  &(HolmDab){HOLM_PRINT, holm_on_ground(world, print.at), glms_vec2_scale(print_size, crab->scale),
                             print.along, holm_hex(print_hex), print_opacity * print.depth});
}

void crab_show_tracks(const Crab *crab, HolmWorld *world) {
    for (int i = 0; i < PRINT_COUNT; i++) show_print(crab, world, crab->prints[i]);
    // Its toes are too thin for the shadow map, and would seem to hover without a dent under each.
    for (const HolmFoot *foot = crab->gait.feet; foot < crab->gait.feet + LEG_COUNT; foot++)
        if (foot->is_down && crab_is_on_bare_ground(world, holm_xz(foot->at)))
            show_print(crab, world, print_under(crab, foot));
    show_mark(crab, world);
}
