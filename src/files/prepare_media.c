// Finds out what each work's picture is: its type, shape and mean colour, and a name for its files.
#include "files/changes.h"
#include "files/content.h"
#include "files/embedded.h"
#include "files/loader.h"
#include "holm_kind.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static const uint32_t summer_haze = 0x7fb5b0;

bool follow_file(Loader *loader, const Field *path, const char *what) {
    g_ptr_array_add(loader->sources, (char *)path->text);
    stamp_source(loader->stamp, path->text);
    int cause = g_access(path->text, R_OK) == 0 ? 0 : errno;
    if (!cause && g_file_test(path->text, G_FILE_TEST_IS_REGULAR)) return true;
    return problem(&loader->problems, path->origin, "cannot read the %s `%s` (%s); %s", what, path->text,
                   cause ? g_strerror(cause) : "it is not a file",
                   strstr(path->text, ":/") ? "download it, and name the file"
                                            : "name a file, from the folder that this one is in");
}

static uint32_t mean_color(const HolmPixels *pixels) {
    uint64_t sums[4] = {0};
    for (size_t i = 0; i < (size_t)pixels->width * (size_t)pixels->height * 4; i += 4) {
        for (size_t channel = 0; channel < 3; channel++)
            sums[channel] += (uint64_t)pixels->rgba[i + channel] * pixels->rgba[i + 3];
        sums[3] += pixels->rgba[i + 3];
    }
    uint32_t hex = 0;
    for (int channel = 0; channel < 3; channel++) hex = hex << 8 | (uint32_t)(sums[channel] / MAX(sums[3], 1));
    return hex;
}

static void prepare_file(Loader *loader, Work *work, GString *identity) {
    if (!follow_file(loader, &work->picture, "picture")) return;
    work->container = clip_container(work->picture.text);
    work->media = work->container ? MEDIA_CLIP : MEDIA_STILL;
    HolmError error;
    HolmPixels pixels;
    GBytes *small = asset_bytes(content_of(loader->recipe), &work->assets[ASSET_SMALL], &error);
    if (!small || !still_decode(small, &pixels, &error)) {
        problem(&loader->problems, work->picture.origin, "`%s`: %s", work->picture.text, error.message);
        return;
    }
    work->width = pixels.width;
    work->height = pixels.height;
    work->hex = mean_color(&pixels);
    free(pixels.rgba);
    // Not its date, so that a fresh checkout publishes the same names.
    GStatBuf status = {0};
    (void)g_stat(work->picture.text, &status);
    g_string_append_printf(identity, "%jd", (intmax_t)status.st_size);
    g_string_append_len(identity, g_bytes_get_data(small, NULL), (gssize)g_bytes_get_size(small));
}

static bool read_value(Loader *loader, const Field *field, const HolmDial *dial, HolmValue *value) {
    HolmError error;
    return field->text &&
           report(loader, holm_dial_read(dial, dial->name, field->text, value, &error), field->origin, &error);
}

static void check_view(Loader *loader, const Work *work) {
    g_autoptr(HolmLoaded) loaded =
        holm_load(work->world.text, &(HolmLoadOptions){.sets = (const char *[]){"owner=off", NULL}});
    HolmGuess guess = {.typed = work->view.text};
    for (int i = 0; loaded->recipe && i < loaded->recipe->views.count; i++) {
        if (strcmp(loaded->recipe->views.items[i].name, work->view.text) == 0) return;
        holm_guess_offer(&guess, loaded->recipe->views.items[i].name);
    }
    problem(&loader->problems, work->view.origin, "`%s` has no view `%.60s`; %s", work->world.text, work->view.text,
            holm_guess_advice(&guess));
}

// Drawing it takes too long for loading, so its colour is the file's to say.
static void prepare_world(Loader *loader, Work *work, GString *identity) {
    const HolmSiteFile *world = embedded_find(embedded_worlds, work->world.text);
    if (!world) {
        HolmGuess guess = {.typed = work->world.text};
        for (world = embedded_worlds; world->name; world++) holm_guess_offer(&guess, world->name);
        problem(&loader->problems, work->world.origin, "there is no built-in world `%.60s`; %s", work->world.text,
                holm_guess_advice(&guess));
        return;
    }
    if (work->view.text) check_view(loader, work);
    HolmValue value;
    read_value(loader, &work->hour, &(HolmDial){.name = "hour", .type = HOLM_NUMBER, .max = 24}, &value);
    work->hex = summer_haze;
    if (read_value(loader, &work->color, &(HolmDial){.name = "color", .type = HOLM_COLOR}, &value))
        for (int i = 0; i < 3; i++) work->hex = (work->hex << 8 | holm_byte(value.numbers[i])) & 0xffffff;
    work->media = MEDIA_WORLD;
    work->width = WORLD_WIDTH;
    work->height = WORLD_HEIGHT;
    g_string_append_printf(identity, HOLM_VERSION "%s\n%s\n%s", (const char *)world->bytes,
                           work->view.text ? work->view.text : "", work->hour.text ? work->hour.text : "");
}

void prepare_media(Loader *loader, Work *work, GString *identity) {
    for (AssetType type = 0; type < ASSET_ABOUT; type++) work->assets[type] = (Asset){.type = type, .work = work};
    if (work->world.text) {
        prepare_world(loader, work, identity);
    } else if (work->picture.text) {
        prepare_file(loader, work, identity);
    } else {
        work->width = HOLM_PICTURE_SIDE;
        work->height = HOLM_PICTURE_SIDE * 3 / 4;
        work->hex = words_card_color(work);
    }
}
