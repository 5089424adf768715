// Brush strokes that ride the wind. A line's whole course is laid when it sets out, so that one which would meet land
// or the eye is never begun; the stroke is then a stretch of that course, sliding along it.
#include "holm_kind.h"

enum { MOST_LINES = 8, COURSE = 72, STROKE = 40, LOOP = 24, TRIES = 6 }; // The middle three count points.

typedef struct Line {
    vec3s course[COURSE];
    float head, end; // In points. Between leaving its course and `end`, it rests.
    float scale;     // 0 if no course was found.
    float nearest, lowest, highest;
    uint32_t laid;
} Line;

typedef struct WindLines {
    int count;
    float length, width, opacity, curl, speed, low, high, keep_off;
    vec3s color;
    float flying, nearest, lowest, highest;
    Line lines[MOST_LINES];
} WindLines;

#define METRES(most) .unit = "m", .max = (most)

static const HolmDial dials[] = {
    HOLM_DIAL_INTEGER(WindLines, count, "How many there can be at once.", .value = 7, .max = MOST_LINES),
    HOLM_DIAL_NUMBER(WindLines, length, "Of a stroke 25 m away. Farther ones are larger, so that they still read.",
                     .value = 9, .min = 1, METRES(30)),
    HOLM_DIAL_NUMBER(WindLines, width, "Of its middle, likewise.", .value = 0.17f, .min = 0.01f, METRES(1)),
    HOLM_DIAL_COLOR(WindLines, color, "Their colour in full light.", .hex = 0xffffff),
    HOLM_DIAL_NUMBER(WindLines, opacity, "How solid they are.", .value = 0.9f),
    HOLM_DIAL_NUMBER(WindLines, curl, "The share of them that loop.", .value = 0.38f),
    HOLM_DIAL_NUMBER(WindLines, speed, "Their own lengths a second, in a wind of 1.", .value = 0.6f, .min = 0.1f,
                     .max = 3),
    HOLM_DIAL_NUMBER(WindLines, low, "The foot of their band, above ground or sea.", .value = 2, .min = 0.5f,
                     METRES(60)),
    HOLM_DIAL_NUMBER(WindLines, high, "Its top. A loop may rise above it.", .value = 8, .min = 0.5f, METRES(60)),
    HOLM_DIAL_NUMBER(WindLines, keep_off, "How far they stay from the eye.", .value = 9, .min = 1, METRES(60)),
    HOLM_GAUGE(WindLines, flying, "How many are under way.", .max = MOST_LINES),
    HOLM_GAUGE(WindLines, nearest, "The nearest that their courses come to the eye.", METRES(1000)),
    HOLM_GAUGE(WindLines, lowest, "The least height of those above ground or sea.", METRES(1000)),
    HOLM_GAUGE(WindLines, highest, "The greatest.", METRES(1000)),
};

static const float usual_distance = 25, none = 1000;
static const float loop_stride = 0.62f; // Points crowd in a loop, which keeps it round and makes the stroke linger.
static const float swell = 0.3f, swerve = 0.3f, steering = 0.35f; // Slopes, and slope for each metre out of the band.

// Returns whether it keeps clear of the land and the eye.
static bool lay_course(const WindLines *wind, Line *line, HolmWorld *world, vec3s middle, uint32_t seed) {
    vec2s way = holm_wind(world)->direction;
    vec3s downwind = holm_v3(way.x, 0, way.y), aside = holm_v3(-way.y, 0, way.x), eye = holm_viewer(world)->eye;
    float stride = wind->length * line->scale / STROKE * holm_mix(0.8f, 1.2f, holm_chance(seed, 4));
    float loop_from = holm_chance(seed, 5) < wind->curl ? holm_mix(22, 32, holm_chance(seed, 6)) : COURSE;
    float phase = HOLM_TAU * holm_chance(seed, 7), steer = 0, high = holm_max(wind->high, wind->low);
    vec3s at = holm_along(middle, downwind, -stride * COURSE * 0.45f);
    line->nearest = line->lowest = none;
    line->highest = 0;
    for (int i = 0; i < COURSE; i++) {
        float height = at.y - holm_floor_at(world, holm_xz(at));
        line->course[i] = at;
        line->nearest = holm_min(line->nearest, glms_vec3_distance(at, eye));
        line->lowest = holm_min(line->lowest, height);
        line->highest = holm_max(line->highest, height);
        if (height < wind->low / 2 || line->nearest < wind->keep_off) return false;

        float round = holm_smooth(-4, LOOP + 4, (float)i - loop_from), looping = 4 * round * (1 - round);
        float astray = (holm_clamp(height, wind->low, high) - height) / line->scale;
        steer = holm_mix(steer, holm_clamp(astray * steering, -0.5f, 0.5f) * (1 - looping), 0.15f);
        float slope = HOLM_TAU * round + steer + swell * holm_sin(phase + 0.12f * (float)i);
        float length = stride * holm_mix(1, loop_stride, looping);
        at = holm_along(at, downwind, length * holm_cos(slope));
        at = holm_along(at, aside, length * swerve * holm_sin(3 * phase + 0.07f * (float)i));
        at.y += length * holm_sin(slope);
    }
    return holm_is_in_sight(world, eye, middle);
}

// Each line of the pool has its own strip of the picture, so that they do not bunch.
static void set_out(const WindLines *wind, Line *line, HolmWorld *world, int index) {
    const HolmViewer *viewer = holm_viewer(world);
    HolmPose view = holm_view_pose(viewer->eye, viewer->target, viewer->fov);
    float range = holm_max(glms_vec3_distance(viewer->eye, viewer->target), 2 * wind->keep_off);
    uint32_t seed = holm_hash(holm_seed(world), line->laid++ * MOST_LINES + (uint32_t)index);
    line->end = COURSE + STROKE * (1 + holm_chance(seed, 0));
    for (uint32_t i = 0; i < TRIES; i++) {
        seed = holm_hash(seed, i);
        float depth = range * holm_mix(0.65f, 1.5f, holm_chance(seed, 1));
        float across = 1.7f * ((float)index + holm_chance(seed, 2)) / (float)wind->count - 0.85f;
        vec3s middle = holm_pose_point(&view, holm_v3(across * depth, 0, depth));
        middle.y = holm_floor_at(world, holm_xz(middle)) + holm_mix(wind->low, wind->high, holm_chance(seed, 3));
        line->scale = depth / usual_distance;
        if (lay_course(wind, line, world, middle, seed)) return;
    }
    line->scale = 0;
    line->end = STROKE;
}

static bool is_flying(const Line *line) {
    return line->scale > 0 && line->head < COURSE + STROKE - 1;
}

static void step(void *self, HolmWorld *world, float dt) {
    WindLines *wind = self;
    wind->flying = wind->highest = 0;
    wind->nearest = wind->lowest = none;
    for (int i = 0; i < wind->count; i++) {
        Line *line = &wind->lines[i];
        line->head += dt * STROKE * wind->speed * (0.5f + 0.5f * holm_wind(world)->strength);
        if (line->head >= line->end) {
            // As the world opens, one is at full stretch and the rest are spread over their courses.
            line->head = line->laid ? line->head - line->end : (float)((58 + 71 * i) % (COURSE + STROKE));
            set_out(wind, line, world, i);
        }
        if (!is_flying(line)) continue;
        wind->flying++;
        wind->nearest = holm_min(wind->nearest, line->nearest);
        wind->lowest = holm_min(wind->lowest, line->lowest);
        wind->highest = holm_max(wind->highest, line->highest);
    }
}

// Only its ends slide. The points between are the course's own, so a loop holds still as the stroke runs round it.
static void show_line(const WindLines *wind, const Line *line, HolmWorld *world) {
    float tail = holm_max(line->head - STROKE, 0), head = holm_min(line->head, COURSE - 1.001f);
    if (head <= tail) return;
    float width = wind->width * line->scale * holm_smooth(0, STROKE, head - tail);
    float opacity = wind->opacity * holm_smooth(0, 0.4f, holm_wind(world)->strength) *
                    holm_mix(1, 0.35f, holm_clock(world)->moods[HOLM_NIGHT]);
    HolmRibbonPoint points[STROKE + 2];
    int count = 0;
    for (int i = (int)tail; i <= (int)head + 1 && count < HOLM_COUNT(points); i++) {
        float along = holm_clamp((float)i, tail, head), t = (along - tail) / (head - tail);
        const vec3s *from = &line->course[(int)along];
        vec3s at = glms_vec3_lerp(from[0], from[1], along - floorf(along));
        // The visitor may have come nearer since it set out.
        float far = holm_smooth(wind->keep_off / 2, wind->keep_off, glms_vec3_distance(at, holm_viewer(world)->eye));
        points[count++] = (HolmRibbonPoint){at, width * 4 * t * (1 - t), opacity * far * holm_min(0.3f + 2 * t, 1)};
    }
    holm_show_ribbon(world, points, count, wind->color);
}

static void show(const void *self, HolmWorld *world) {
    const WindLines *wind = self;
    for (int i = 0; i < wind->count; i++)
        if (is_flying(&wind->lines[i])) show_line(wind, &wind->lines[i], world);
}

const HolmKind wind_lines_kind = {
    .name = "wind_lines",
    .doc = "White strokes that ride the wind wherever the visitor looks, and curl now and then.",
    HOLM_KIND_STATE(WindLines, dials),
    .stage = HOLM_STAGE_CREATURES,
    .step = step,
    .show = show,
};
