// A built-in world's own render, as a project's picture.
#include "base/error.h"
#include "files/changes.h"
#include "files/content.h"

#include <stdlib.h>

typedef struct Job {
    const Work *work;
    HolmError *error;
} Job;

static void *draw(void *self) {
    const Job *job = self;
    const Work *work = job->work;
    // Without its own portfolio, which might hold a picture of itself.
    g_autofree char *hour = work->hour.text ? g_strconcat("clock.hour=", work->hour.text, NULL) : NULL;
    const char *const sets[] = {"owner=off", "page.quality=medium", hour, NULL};
    g_autoptr(HolmLoaded) loaded = holm_load(work->world.text, &(HolmLoadOptions){.sets = sets, .chance = 1});
    if (!loaded->recipe) fail(job->error, "%s", loaded->problems);
    HolmWorld *world = loaded->recipe ? holm_world_new(loaded->recipe, NULL, job->error) : NULL;
    HolmStudio *studio = world ? holm_studio_new(job->error) : NULL;
    HolmPicture picture = {.width = WORLD_WIDTH, .height = WORLD_HEIGHT};
    bool drawn = studio && (!work->view.text || holm_use_view(world, work->view.text, job->error)) &&
                 holm_render(studio, world, &picture, job->error);
    GBytes *bytes = drawn ? still_from_pixels(picture.pixels, WORLD_WIDTH, WORLD_HEIGHT, 3, false, job->error) : NULL;
    free(picture.pixels);
    holm_studio_free(studio);
    holm_world_free(world);
    return bytes;
}

// On a thread of its own, which leaves the caller's GL context current.
GBytes *still_of_world(const Work *work, HolmError *error) {
    return g_thread_join(g_thread_new("picture", draw, &(Job){work, error}));
}
