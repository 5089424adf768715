#include "support.h"

#include <GLES3/gl3.h>
#include <cglm/struct.h>
#include <glib/gstdio.h>
#include <unistd.h>

void check_between(double value, double low, double high, const char *text, const char *file, int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %g, not between %g and %g\n", text, value, low, high);
    _fail(file, line);
}

typedef struct Post {
    vec2s at;
    vec3s size;
} Post;

static const HolmDial post_dials[] = {
    HOLM_DIAL_PLACE(Post, at, "Where it stands.", .regrows = true),
    HOLM_DIAL_POINT(Post, size, "Its size.", .values = {1, 3, 1}, .regrows = true),
};

static void grow_post(void *self, HolmWorld *world) {
    const Post *post = self;
    HolmMesh *mesh = holm_props(world);
    mesh->pose = holm_pose_at(holm_on_ground(world, post->at));
    mesh->brush.color = holm_v3(0.8f, 0.8f, 0.8f);
    holm_mesh_box(mesh, post->size, 0, 1);
    holm_claim(world, post->at, post->size.x);
    holm_add_obstacle(world, mesh->pose.at, holm_along(mesh->pose.at, mesh->pose.y, post->size.y), post->size.x / 2);
}

static const HolmKind post_kind = {
    .name = "post", .doc = "A box.", HOLM_KIND_STATE(Post, post_dials), .stage = HOLM_STAGE_PROPS, .grow = grow_post};

typedef struct Buoy {
    vec3s at;
    int bone;
} Buoy;

static const HolmDial buoy_dials[] = {HOLM_DIAL_POINT(Buoy, at, "Where its middle is.")};

static void grow_buoy(void *self, HolmWorld *world) {
    HolmMesh *mesh = holm_props(world);
    mesh->brush.bone = ((Buoy *)self)->bone = holm_add_bones(world, 1, holm_v3(0, 0, 0), 100);
    mesh->brush.color = holm_v3(1, 0, 0);
    holm_mesh_move(mesh, 0, -0.5f, 0);
    holm_mesh_box(mesh, holm_v3(1, 1, 1), 0, 1);
}

static void show_buoy(const void *self, HolmWorld *world) {
    const Buoy *buoy = self;
    HolmPose pose = holm_pose_at(buoy->at);
    holm_show_bone(world, buoy->bone, &pose);
}

static const HolmKind buoy_kind = {.name = "buoy",
                                   .doc = "A box on a bone.",
                                   HOLM_KIND_STATE(Buoy, buoy_dials),
                                   .stage = HOLM_STAGE_PROPS,
                                   .grow = grow_buoy,
                                   .show = show_buoy};

struct Pegs pegs;

typedef struct PegField {
    HolmScatter scatter;
} PegField;

static const HolmDial peg_dials[] = {HOLM_SCATTER_DIALS(PegField, 2, 1, 20, 40, HOLM_ON_GREEN)};

static void grow_pegs(void *self, HolmWorld *world) {
    HolmSpot *spots;
    pegs.count = holm_scatter(world, &((PegField *)self)->scatter, 0.4f, HOLM_COUNT(pegs.at), &spots);
    for (int i = 0; i < pegs.count; i++) pegs.at[i] = holm_xz(spots[i].at);
    pegs.growths++;
}

static const HolmKind pegs_kind = {.name = "pegs",
                                   .doc = "Spots.",
                                   HOLM_KIND_STATE(PegField, peg_dials),
                                   .stage = HOLM_STAGE_PLANTS,
                                   .grow = grow_pegs};

HolmLoaded *load_text(const char *text, size_t size) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp("holm-XXXXXX.yaml", &path, NULL);
    assert_int_equal(write(file, text, size), size);
    close(file);
    HolmLoaded *loaded = holm_load(
        path, &(HolmLoadOptions){.kinds = (const HolmKind *[]){&post_kind, &buoy_kind, &pegs_kind, &easel_kind, NULL}});
    g_unlink(path);
    return loaded;
}

HolmWorld *world_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    HolmLoaded *loaded = load_text(text, strlen(text));
    assert_string_equal(loaded->problems, "");
    HolmError error = {0};
    HolmWorld *world = holm_world_new(loaded->recipe, NULL, &error);
    holm_loaded_free(loaded);
    assert_string_equal(error.message, "");
    holm_resize(world, WIDTH, HEIGHT);
    return world;
}

bool apply_text(HolmWorld *world, const char *text, HolmError *error) {
    HolmLoaded *loaded = load_text(text, strlen(text));
    assert_string_equal(loaded->problems, "");
    bool applied = holm_world_apply(world, loaded->recipe, error);
    holm_loaded_free(loaded);
    return applied;
}

float number(const HolmWorld *world, const char *path) {
    HolmValue value;
    assert_non_null(holm_get(world, path, &value, NULL));
    return value.numbers[0];
}

void set(HolmWorld *world, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    HolmError error = {0};
    holm_set(world, path, text, 0, &error);
    assert_string_equal(error.message, "");
}

void simulate(HolmWorld *world, double seconds) {
    assert_true(holm_simulate(world, seconds, NULL));
}

static HolmStudio *studio;
static HolmPainter *painter;

int open_studio(void **state) {
    (void)state;
    studio = holm_studio_new(NULL);
    painter = studio ? holm_painter_new(NULL) : NULL;
    return painter ? 0 : -1;
}

int close_studio(void **state) {
    (void)state;
    holm_painter_free(painter);
    holm_studio_free(studio);
    return 0;
}

HolmPainter *studio_painter(void) {
    return painter;
}

Shot *shoot_with(HolmWorld *world, const HolmView *view, bool no_culling) {
    HolmTarget target = holm_studio_target(studio, WIDTH, HEIGHT, holm_quality(world).tier);
    target.no_culling = no_culling;
    holm_draw(painter, world, view, &target);
    if (holm_feed_pictures(painter, world, NULL) > 0) holm_draw(painter, world, view, &target);
    Shot *shot = g_new(Shot, 1);
    for (int y = 0; y < HEIGHT; y++)
        glReadPixels(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, shot->pixels[y]);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    shot->counts = holm_painter_counts(painter);
    return shot;
}

Shot *shoot(HolmWorld *world) {
    HolmView view = holm_camera_view(world, (float)WIDTH / HEIGHT);
    return shoot_with(world, &view, false);
}

vec2s project(const HolmWorld *world, vec3s point) {
    HolmView view = holm_camera_view(world, (float)WIDTH / HEIGHT);
    mat4s to_view, projection;
    memcpy(to_view.raw, view.view, sizeof view.view);
    memcpy(projection.raw, view.projection, sizeof view.projection);
    vec3s pixel = glms_project(point, glms_mat4_mul(projection, to_view), (vec4s){{0, 0, WIDTH, HEIGHT}});
    return holm_v2(pixel.x, HEIGHT - pixel.y);
}

vec3s mean_color(const Shot *shot, int left, int top, int width, int height) {
    assert_true(left >= 0 && top >= 0 && left + width <= WIDTH && top + height <= HEIGHT);
    vec3s sum = holm_v3(0, 0, 0);
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            sum = glms_vec3_add(sum, holm_v3(shot->pixels[y][x][0], shot->pixels[y][x][1], shot->pixels[y][x][2]));
    return glms_vec3_divs(sum, (float)(255 * width * height));
}

vec3s color_at(const Shot *shot, vec2s pixel) {
    return mean_color(shot, (int)pixel.x, (int)pixel.y, 1, 1);
}

float share_changed(const Shot *a, const Shot *b, int by) {
    int changed = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool differs = false;
            for (int i = 0; i < 3; i++) differs |= abs(a->pixels[y][x][i] - b->pixels[y][x][i]) > by;
            changed += differs;
        }
    }
    return (float)changed / (WIDTH * HEIGHT);
}
