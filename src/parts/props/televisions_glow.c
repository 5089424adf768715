// What the televisions put into a frame: pictures, bars and snow, the light that they throw, and the moths that it
// draws.
#include "parts/props/televisions.h"

static const uint32_t glass_hex = 0x2c3c54, glint_hex = 0x5c7898, snow_hex = 0xa0b8f0;
static const uint32_t bar_hexes[] = {0xfff4dc, 0xffd848, 0x58d8e0, 0x68cc60, 0xe868c0, 0xf05848, 0x4860e0};

// Against the size that just fits the glass. An opened picture shrinks clear of the round corners.
static const float most_zoom = 1.4f, whole_zoom = 0.9f;

enum { LAMPS = 3 }; // The largest sets. More would crowd the lanterns out of the five that light everything.
static const float pool_strength = 0.95f, pool_reach = 4.6f, pool_saturation = 3, halo_strength = 0.4f;
static const double snow_rate = 18; // Shakes a second.

// A patch of flat colour, measured in shares of the glass.
static void show_patch(HolmWorld *world, const Screen *screen, uint32_t hex, float shine, vec2s at, vec2s size) {
    HolmPose pose = holm_pose_moved(screen->pose, holm_v3(at.x * screen->size.x, at.y * screen->size.y, 0.003f));
    holm_show_sheet(world, &(HolmSheet){.picture = HOLM_NO_PICTURE, .paper = holm_hex(hex), .shine = shine}, &pose,
                    glms_vec2_mul(size, screen->size));
}

static void show_bars(HolmWorld *world, const Screen *screen, int set) {
    const int count = HOLM_COUNT(bar_hexes);
    for (int i = 0; i < count; i++)
        show_patch(world, screen, bar_hexes[(i * (1 + set / 2) + set) % count], 0.9f,
                   holm_v2(((float)i + 0.5f) / (float)count - 0.5f, 0.1f), holm_v2(1 / (float)count, 0.8f));
    show_patch(world, screen, glass_hex, 0.9f, holm_v2(0, -0.4f), holm_v2(1, 0.2f));
}

// As the power goes, the picture falls to a bright line and then to a dot.
static void show_dark(HolmWorld *world, const Screen *screen, float power) {
    HolmSheet glass = {.picture = HOLM_NO_PICTURE, .paper = holm_hex(glass_hex)};
    holm_show_sheet(world, &glass, &screen->pose, screen->size);
    if (power > 0)
        show_patch(world, screen, bar_hexes[0], 1, holm_v2(0, 0),
                   holm_v2(holm_min(2 * power, 1), 0.02f + power * power * power));
    else
        show_patch(world, screen, glint_hex, 0, holm_v2(-0.27f, 0.33f), holm_v2(0.24f, 0.05f));
}

static void show_picture(HolmWorld *world, const Screen *screen, int picture, float focus) {
    vec2s fit = glms_vec2_div(holm_picture_fit(world, picture, screen->size), screen->size);
    float zoom = holm_mix(holm_min(1 / holm_min(fit.x, fit.y), most_zoom), whole_zoom, holm_smooth(0, 1, focus));
    // A dark drawing with a clear ground would be lost on dark glass.
    const float darkest_on_dark = 0.4f;
    vec3s mean = holm_picture_color(world, picture);
    HolmSheet sheet = {picture,
                       glms_vec2_scale(fit, zoom),
                       .bare = screen->tuned < 1,
                       .shine = 1,
                       .paper =
                           glms_vec3_max(mean) < darkest_on_dark ? holm_hex(bar_hexes[0]) : glms_vec3_scale(mean, 0.2f),
                       .fade = 1 - screen->tuned};
    holm_show_sheet(world, &sheet, &screen->pose, screen->size);
}

static void shake_snow(const Televisions *heap, HolmWorld *world, int set) {
    const float shake = 0.012f;
    const Screen *screen = &heap->screens[set];
    uint32_t seed = holm_hash((uint32_t)holm_wrap(holm_clock(world)->time * snow_rate, 1e6), (uint32_t)set);
    vec3s by = holm_v3(holm_chance(seed, 0) - 0.5f, holm_chance(seed, 1) - 0.5f, 0);
    HolmPose pose = holm_pose_moved(screen->pose, glms_vec3_scale(by, 2 * shake * screen->size.x));
    pose = holm_pose_turned(pose, holm_v3(0, 0, 1), seed % 2 ? 180 : 0);
    holm_show_bone(world, heap->first_bone + set, &pose);
}

// A picture's mean colour is muddy, so its light is made purer and of one strength.
static void show_light(const Televisions *heap, HolmWorld *world, int set, vec3s mean) {
    const Screen *screen = &heap->screens[set];
    const HolmClock *clock = holm_clock(world);
    vec3s grey = glms_vec3_broadcast((mean.x + mean.y + mean.z) / 3);
    vec3s color = glms_vec3_clamp(holm_along(grey, glms_vec3_sub(mean, grey), pool_saturation), 0.05f, 2);
    float waver = 1 + 0.08f * holm_sin(holm_phase(world, 0.9 + 0.37 * set));
    color = glms_vec3_scale(color, heap->power * clock->lamps * waver / glms_vec3_max(color));
    float scale = heap->placing.scale, strength = pool_strength * holm_mix(0.25f, 1, clock->moods[HOLM_NIGHT]);
    // Each pool lies well out and low, so that it colours the ground and not the cabinets.
    vec3s source = holm_on_ground(world, holm_xz(holm_along(screen->pose.at, screen->pose.z, set ? 1.9f : 3.4f)));
    if (set < LAMPS)
        holm_show_lamp(world, holm_along(source, heap->pose.y, 0.9f), glms_vec3_scale(color, strength),
                       pool_reach * scale);
    holm_show_glow(world, holm_along(screen->pose.at, screen->pose.z, 0.3f), 1.3f * screen->size.x * scale,
                   glms_vec3_scale(color, halo_strength * (1 - heap->focus)));
}

// Each loops before its own screen. They scatter when the light goes, and keep clear of an opened picture.
static void show_moth(const Televisions *heap, HolmWorld *world, int moth) {
    const Screen *screen = &heap->screens[moth];
    float drawn = holm_smooth(0.3f, 1, holm_clock(world)->lamps) * heap->power * (1 - heap->focus);
    float loop = holm_phase(world, 2.3 + 0.41 * moth), bob = holm_phase(world, 0.83 + 0.13 * moth);
    float reach = screen->size.x * (2.6f - 2 * drawn), beat = holm_sin(holm_phase(world, 0.11 + 0.007 * moth));
    vec3s at = holm_v3(reach * holm_cos(loop), 0.7f * reach * holm_sin(loop) + 0.1f * holm_sin(bob),
                       0.55f + 0.2f * holm_cos(bob));
    HolmPose pose = holm_pose_turned(holm_pose_moved(screen->pose, at), holm_v3(0, 0, 1), loop / HOLM_DEGREE);
    float size = holm_max(drawn, 1e-4f);
    pose = holm_pose_scaled(pose, holm_v3(size * (0.7f + 0.3f * beat), size, size * (1 - 0.6f * beat)));
    holm_show_bone(world, heap->first_bone + MOTH_BONE + moth, &pose);
}

void televisions_show(const void *self, HolmWorld *world) {
    const Televisions *heap = self;
    // Wholly faded, so that its pixels are here by its turn.
    int next = holm_find_picture(world, HOLM_PROJECT_PICTURE, televisions_next(heap, world, heap->next_set));
    holm_show_sheet(world, &(HolmSheet){next, .bare = true, .fade = 1}, &heap->screens->pose, holm_v2(0.01f, 0.01f));
    for (int set = 0; set < SETS; set++) {
        const Screen *screen = &heap->screens[set];
        int picture = holm_find_picture(world, HOLM_PROJECT_PICTURE, screen->project);
        vec3s color = holm_hex(snow_hex);
        if (heap->power < 1) {
            show_dark(world, screen, heap->power);
        } else if (picture != HOLM_NO_PICTURE) {
            show_picture(world, screen, picture, heap->focus);
            color = glms_vec3_lerp(color, holm_picture_color(world, picture), screen->tuned);
        } else if (set % 2 == 0) {
            show_bars(world, screen, set);
            color = holm_hex(bar_hexes[(set + 4) % HOLM_COUNT(bar_hexes)]);
        }
        shake_snow(heap, world, set);
        show_light(heap, world, set, color);
    }
    for (int moth = 0; moth < MOTHS; moth++) show_moth(heap, world, moth);
    HolmPose plug = holm_pose_at(televisions_plug_shift(&heap->plug));
    holm_show_bone(world, heap->plug.bone, &plug);
}
