// What the C tests share. They reach holm through its public headers, as a user's program does.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <string.h>

#include "holm_files.h"
#include "holm_kind.h"

#define assert_between(value, low, high) check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, within) assert_between(value, (expected) - (within), (expected) + (within))
void check_between(double value, double low, double high, const char *text, const char *file, int line);

// Besides the built-in kinds, these worlds may hold three of the tests' own, which are made as a user would make them:
// `post`, a white box with `at` and `size`; `buoy`, a red one on a bone, with a live `at`; and `pegs`, a scatter that
// notes its spots in `pegs`.
HolmLoaded *load_text(const char *text, size_t size);
HolmWorld *world_of(const char *format, ...) G_GNUC_PRINTF(1, 2);
bool apply_text(HolmWorld *world, const char *text, HolmError *error);

// And `test_easel`, which shows the portfolio round a point this high over the origin.
#define EASEL_HEIGHT 20.0f
extern const HolmKind easel_kind;

extern struct Pegs {
    vec2s at[20000];
    int count, growths;
} pegs;

float number(const HolmWorld *world, const char *path);
void set(HolmWorld *world, const char *path, const char *format, ...) G_GNUC_PRINTF(3, 4);
void simulate(HolmWorld *world, double seconds);

// A group's set-up and tear-down, for tests that draw.
int open_studio(void **state);
int close_studio(void **state);
HolmPainter *studio_painter(void);

enum { WIDTH = 320, HEIGHT = 180 };
typedef struct Shot {
    uint8_t pixels[HEIGHT][WIDTH][4]; // From the top.
    HolmCounts counts;
} Shot;

// With the world's own camera and tier. Free it with g_free.
Shot *shoot(HolmWorld *world);
Shot *shoot_with(HolmWorld *world, const HolmView *view, bool no_culling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HolmWorld, holm_world_free)

// Where a point of the world falls in a shot, and the colour there from 0 to 1.
vec2s project(const HolmWorld *world, vec3s point);
vec3s color_at(const Shot *shot, vec2s pixel);
vec3s mean_color(const Shot *shot, int left, int top, int width, int height);

// The share of pixels that differ by more than `by` of 255 in some channel.
float share_changed(const Shot *a, const Shot *b, int by);

#endif
