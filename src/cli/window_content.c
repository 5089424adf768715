#include "cli/window_content.h"

#include "cli/cli.h"
#include "holm_kind.h"

#include <GLES3/gl3.h>
#include <stdlib.h>

typedef struct Errand {
    GThread *thread;
    gint done;
    HolmContent *content;
    CardWish wish;
    int picture; // Or HOLM_NO_PICTURE, for a card.
    bool is_for_clip;
    HolmClip clip;
    char keys[128];
    HolmPixels pixels;
    HolmOverlay card;
    HolmError error;
} Errand;

// The owner, the projects and the sketches make one ring.
static int place_of(const HolmWorld *world, HolmOpened opened) {
    int place = opened.index;
    for (HolmTopic topic = HOLM_OWNER; topic < opened.topic; topic++) place += holm_content_count(world, topic);
    return place;
}

static int ring_size(const HolmWorld *world) {
    return place_of(world, (HolmOpened){HOLM_SKETCH, holm_content_count(world, HOLM_SKETCH)});
}

static HolmOpened at_place(const HolmWorld *world, int place) {
    for (HolmTopic topic = HOLM_OWNER; topic <= HOLM_SKETCH; place -= holm_content_count(world, topic++))
        if (place < holm_content_count(world, topic)) return (HolmOpened){topic, place};
    return (HolmOpened){HOLM_NOTHING, 0};
}

HolmOpened window_content_first(const HolmWorld *world) {
    return at_place(world, 0);
}

static void step(HolmWorld *world, int by) {
    int size = ring_size(world), from = holm_opened(world).topic ? place_of(world, holm_opened(world)) : -(by > 0);
    HolmOpened next = at_place(world, size ? (from + by + size) % size : 0);
    holm_open(world, next.topic, next.index);
}

// A relative link means something only on a site.
static const char *whole_link(const HolmContent *content, HolmOpened opened) {
    const char *link = holm_content_link(content, opened);
    return link && g_uri_peek_scheme(link) ? link : NULL;
}

static void follow_link(const HolmWorld *world) {
    HolmContent *content = holm_world_content(world);
    const char *link = whole_link(content, holm_opened(world));
    if (link) SDL_OpenURL(link);
    holm_content_free(content);
}

int window_world_width(const HolmWorld *world, int width) {
    return holm_opened(world).topic ? MAX(width * 14 / 25, 1) : width;
}

bool window_content_takes(HolmWorld *world, const SDL_Event *event, int world_width) {
    if (event->type == SDL_MOUSEBUTTONDOWN) return event->button.x >= world_width;
    if (event->type != SDL_KEYDOWN) return false;
    SDL_Scancode code = event->key.keysym.scancode;
    bool is_open = holm_opened(world).topic != HOLM_NOTHING;
    if (code == SDL_SCANCODE_TAB && !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI)))
        step(world, event->key.keysym.mod & KMOD_SHIFT ? -1 : 1);
    else if (is_open && code == SDL_SCANCODE_RETURN && !event->key.repeat)
        follow_link(world);
    else if (is_open && code == SDL_SCANCODE_ESCAPE)
        holm_open(world, HOLM_NOTHING, 0);
    else
        return false;
    return true;
}

static void *run_errand(void *self) {
    Errand *errand = self;
    if (errand->picture == HOLM_NO_PICTURE)
        holm_letter_card(&errand->card, errand->content, errand->wish.opened, errand->keys, errand->wish.scale);
    else if (errand->is_for_clip)
        holm_content_clip(errand->content, errand->picture, &errand->clip);
    else
        holm_content_pixels(errand->content, errand->picture, &errand->pixels, &errand->error);
    g_atomic_int_set(&errand->done, 1);
    return NULL;
}

static Errand *start_errand(const HolmWorld *world, const CardWish *wish, int picture, bool is_for_clip) {
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){.content = holm_world_content(world),
                       .wish = *wish,
                       .picture = picture,
                       .is_for_clip = is_for_clip,
                       .card = {.width = wish->width, .height = wish->height, .opacity = 1}};
    g_snprintf(errand->keys, sizeof errand->keys, "%d of %d · Tab: next · Shift Tab: back · %sEsc: close",
               place_of(world, wish->opened) + 1, ring_size(world),
               whole_link(errand->content, wish->opened) ? "Enter: visit · " : "");
    errand->thread = g_thread_new("content", run_errand, errand);
    return errand;
}

static void end_errand(WindowContent *content) {
    Errand *errand = g_steal_pointer(&content->errand);
    if (!errand) return;
    g_thread_join(errand->thread);
    holm_content_free(errand->content);
    free(errand->pixels.rgba);
    free(errand->clip.rgba);
    free((void *)errand->card.pixels);
    g_free(errand);
}

void window_content_close(WindowContent *content) {
    end_errand(content);
    window_clips_close(&content->clips);
    free((void *)content->card.pixels);
}

static void take_result(WindowContent *content, HolmPainter *painter, const HolmWorld *world) {
    Errand *errand = content->errand;
    bool is_current = errand->wish.digest == holm_portfolio(world)->digest;
    if (errand->card.pixels) {
        HolmOverlay old = content->card;
        content->card = errand->card;
        // Hints count their revisions up from 0.
        content->card.revision = old.revision - 1;
        content->lettered = errand->wish;
        errand->card = old;
    } else if (errand->is_for_clip) {
        if (is_current) window_clips_add(&content->clips, painter, errand->picture, &errand->clip);
    } else if (!errand->pixels.rgba) {
        complain(&errand->error);
        content->failed_digest = errand->wish.digest;
    } else if (is_current) {
        holm_give_picture(painter, world, errand->picture, errand->pixels.rgba, errand->pixels.width,
                          errand->pixels.height);
    }
    end_errand(content);
}

static bool wishes_match(const CardWish *a, const CardWish *b) {
    return a->opened.topic == b->opened.topic && a->opened.index == b->opened.index && a->digest == b->digest &&
           a->width == b->width && a->height == b->height;
}

void window_content_follow(WindowContent *content, HolmPainter *painter, const HolmWorld *world,
                           const HolmTarget *target, float scale) {
    int may_be_clip = window_clips_play(&content->clips, painter, world, content->clip_time);
    if (content->errand) {
        if (g_atomic_int_get(&content->errand->done)) take_result(content, painter, world);
        return;
    }
    const CardWish wish = {holm_opened(world), holm_portfolio(world)->digest,
                           target->width - window_world_width(world, target->width), target->height, scale};
    if (wish.width > 0 && !wishes_match(&wish, &content->lettered))
        content->errand = start_errand(world, &wish, HOLM_NO_PICTURE, false);
    else if (holm_wanted_picture(painter, 0) >= 0 && wish.digest != content->failed_digest)
        content->errand = start_errand(world, &wish, holm_wanted_picture(painter, 0), false);
    else if (may_be_clip >= 0)
        content->errand = start_errand(world, &wish, may_be_clip, true);
}

// The last card stays until the next is lettered.
void window_content_draw(WindowContent *content, HolmPainter *painter, const HolmWorld *world,
                         const HolmTarget *target) {
    content->card.x = window_world_width(world, target->width);
    glClearColor(1, 0.98f, 0.94f, 1);
    glScissor(content->card.x, 0, target->width - content->card.x, target->height);
    glEnable(GL_SCISSOR_TEST);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    if (content->card.pixels) holm_draw_overlay(painter, &content->card, target);
}
