// Drawing with no display: an EGL context with no surface, and pictures of any size drawn in tiles.
#include "base/error.h"
#include "holm_files.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdlib.h>
#include <string.h>

enum { TILE = 2048, MOST_SUPERSAMPLED = 3840 * 2160 };

struct HolmStudio {
    EGLDisplay display;
    EGLContext context;
    GLuint framebuffer, stores[2];
};

HolmStudio *holm_studio_new(HolmError *error) {
    HolmStudio *studio = calloc(1, sizeof *studio);
    if (!studio) {
        fail_for_memory(error);
        return NULL;
    }
    studio->display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (eglInitialize(studio->display, NULL, NULL) && eglBindAPI(EGL_OPENGL_ES_API))
        studio->context = eglCreateContext(studio->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                           (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
    if (!studio->context || !eglMakeCurrent(studio->display, EGL_NO_SURFACE, EGL_NO_SURFACE, studio->context)) {
        fail(error, "cannot start OpenGL without a display (EGL error %#x); install libegl-mesa0 and libgl1-mesa-dri",
             (unsigned)eglGetError());
        free(studio);
        return NULL;
    }
    glGenFramebuffers(1, &studio->framebuffer);
    glGenRenderbuffers(2, studio->stores);
    return studio;
}

void holm_studio_free(HolmStudio *studio) {
    if (!studio) return;
    // The display is the whole process's, so it is not ours to terminate.
    eglMakeCurrent(studio->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(studio->display, studio->context);
    free(studio);
}

HolmTarget holm_studio_target(HolmStudio *studio, int width, int height, HolmTier tier) {
    glBindFramebuffer(GL_FRAMEBUFFER, studio->framebuffer);
    for (int depth = 0; depth < 2; depth++) {
        glBindRenderbuffer(GL_RENDERBUFFER, studio->stores[depth]);
        glRenderbufferStorage(GL_RENDERBUFFER, depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  studio->stores[depth]);
    }
    return (HolmTarget){
        .framebuffer = studio->framebuffer, .width = width, .height = height, .tier = tier, .aside = tier != HOLM_LOW};
}

// In the picture's pixels, from its top left.
typedef struct Tile {
    int x, y, width, height;
    int zoom; // Drawn pixels for each of the picture's, each way.
} Tile;

static HolmView tile_view(HolmView view, const HolmPicture *picture, Tile tile) {
    float scale[] = {(float)picture->width / (float)tile.width, (float)picture->height / (float)tile.height};
    float shift[] = {(float)(picture->width - 2 * tile.x - tile.width) / (float)tile.width,
                     (float)(2 * tile.y + tile.height - picture->height) / (float)tile.height};
    for (float *column = view.projection; column < view.projection + 16; column += 4)
        for (int axis = 0; axis < 2; axis++) column[axis] = column[axis] * scale[axis] + column[3] * shift[axis];
    return view;
}

static void copy_tile(HolmPicture *picture, Tile tile, const uint8_t *drawn) {
    const int samples = tile.zoom * tile.zoom;
    const size_t stride = (size_t)tile.width * (size_t)tile.zoom * 4;
    for (int y = 0; y < tile.height && tile.y + y < picture->height; y++) {
        uint8_t *out = picture->pixels + ((size_t)(tile.y + y) * (size_t)picture->width + (size_t)tile.x) * 3;
        const uint8_t *row = drawn + (size_t)((tile.height - 1 - y) * tile.zoom) * stride;
        for (int x = 0; x < tile.width && tile.x + x < picture->width; x++) {
            for (int channel = 0; channel < 3; channel++) {
                int sum = samples / 2;
                for (int down = 0; down < tile.zoom; down++)
                    for (int across = 0; across < tile.zoom; across++)
                        sum += row[(size_t)down * stride + (size_t)((x * tile.zoom + across) * 4 + channel)];
                *out++ = (uint8_t)(sum / samples);
            }
        }
    }
}

static int equal_share(int length, int most) {
    int pieces = (length + most - 1) / most;
    return (length + pieces - 1) / pieces;
}

static bool draw_tiles(HolmStudio *studio, HolmPainter *painter, HolmWorld *world, HolmPicture *picture,
                       HolmError *error) {
    HolmValue choice;
    holm_get(world, "page.quality", &choice, NULL);
    HolmTier tier = choice.numbers[0] == 0 ? HOLM_HIGH : holm_quality(world).tier;
    // Blades are finer than a pixel, so the best stills are drawn at twice their size.
    Tile tile = {.zoom = tier == HOLM_HIGH && picture->width * picture->height <= MOST_SUPERSAMPLED ? 2 : 1};
    tile.width = equal_share(picture->width, TILE / tile.zoom);
    tile.height = equal_share(picture->height, TILE / tile.zoom);
    HolmTarget target = holm_studio_target(studio, tile.width * tile.zoom, tile.height * tile.zoom, tier);
    HolmView view = holm_camera_view(world, (float)picture->width / (float)picture->height);
    uint8_t *drawn = malloc((size_t)target.width * (size_t)target.height * 4);
    if (!drawn) return fail_for_memory(error);
    int fed = 0;
    for (tile.y = 0; fed >= 0 && tile.y < picture->height; tile.y += tile.height) {
        for (tile.x = 0; fed >= 0 && tile.x < picture->width; tile.x += tile.width) {
            HolmView part = tile_view(view, picture, tile);
            holm_draw(painter, world, &part, &target);
            fed = holm_feed_pictures(painter, world, error);
            if (fed > 0) holm_draw(painter, world, &part, &target);
            glReadPixels(0, 0, target.width, target.height, GL_RGBA, GL_UNSIGNED_BYTE, drawn);
            copy_tile(picture, tile, drawn);
        }
    }
    free(drawn);
    return fed >= 0;
}

bool holm_render(HolmStudio *studio, HolmWorld *world, HolmPicture *picture, HolmError *error) {
    picture->pixels = NULL;
    if (picture->width < 1 || picture->height < 1 || picture->width > HOLM_MAX_PICTURE_SIDE ||
        picture->height > HOLM_MAX_PICTURE_SIDE)
        return fail(error, "a picture cannot be %dx%d; use 1 to %d pixels a side", picture->width, picture->height,
                    HOLM_MAX_PICTURE_SIDE);
    HolmPainter *painter = holm_painter_new(error);
    if (!painter) return false;
    picture->pixels = malloc((size_t)picture->width * (size_t)picture->height * 3);
    bool drawn = picture->pixels ? draw_tiles(studio, painter, world, picture, error) : fail_for_memory(error);
    GLenum fault = glGetError();
    if (drawn && fault) drawn = fail(error, "the graphics driver failed (GL error %#x); try a smaller picture", fault);
    holm_painter_free(painter);
    if (drawn) return true;
    free(picture->pixels);
    picture->pixels = NULL;
    return false;
}
