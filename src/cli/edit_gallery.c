#include "cli/edit_gallery.h"

#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>

struct Gallery {
    GThread *thread;
    GMutex lock;
    GCond drawn;
    GPtrArray *pictures; // GBytes in the order of the worlds, and empty ones for failures.
    gint stopping;
};

static GBytes *draw(const char *name, HolmError *error) {
    g_auto(Opened) opened = {0};
    g_autoptr(HolmStudio) studio = holm_studio_new(error);
    HolmPicture picture = {.width = 960, .height = 540};
    size_t size = 0;
    if (!studio || !open_world(&opened, &(Arguments){.world = name, .quality = "medium"}, NULL) ||
        !holm_render(studio, opened.world, &picture, error))
        return NULL;
    void *bytes = holm_encode_webp(&picture, &size, error);
    free(picture.pixels);
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

static void *draw_all(void *self) {
    Gallery *gallery = self;
    for (const char *const *name = holm_built_in_worlds(); *name; name++) {
        HolmError error = {0};
        GBytes *picture = g_atomic_int_get(&gallery->stopping) ? NULL : draw(*name, &error);
        if (*error.message) (void)fprintf(stderr, "holm: the gallery has no picture of %s: %s\n", *name, error.message);
        g_mutex_lock(&gallery->lock);
        g_ptr_array_add(gallery->pictures, picture ? picture : g_bytes_new(NULL, 0));
        g_cond_broadcast(&gallery->drawn);
        g_mutex_unlock(&gallery->lock);
    }
    return NULL;
}

Gallery *gallery_start(void) {
    Gallery *gallery = g_new0(Gallery, 1);
    g_mutex_init(&gallery->lock);
    g_cond_init(&gallery->drawn);
    gallery->pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    gallery->thread = g_thread_new("gallery", draw_all, gallery);
    return gallery;
}

Reply gallery_picture(Gallery *gallery, guint index) {
    g_mutex_lock(&gallery->lock);
    while (index >= gallery->pictures->len) g_cond_wait(&gallery->drawn, &gallery->lock);
    GBytes *picture = g_ptr_array_index(gallery->pictures, index);
    g_mutex_unlock(&gallery->lock);
    return g_bytes_get_size(picture) ? (Reply){200, "image/webp", g_bytes_ref(picture)}
                                     : reply_plainly(404, "this picture could not be drawn; the terminal says why");
}

void gallery_stop(Gallery *gallery) {
    g_atomic_int_set(&gallery->stopping, 1);
}

void gallery_free(Gallery *gallery) {
    g_thread_join(gallery->thread);
    g_ptr_array_unref(gallery->pictures);
    g_mutex_clear(&gallery->lock);
    g_cond_clear(&gallery->drawn);
    g_free(gallery);
}
