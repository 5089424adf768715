// How the world is shown live, on a page or in a window.
#include "holm_kind.h"

typedef struct Page {
    int quality;
    bool panel;
} Page;

static const char *const qualities[] = {"auto", "low", "medium", "high", NULL};

static const HolmDial dials[] = {
    HOLM_DIAL_CHOICE(Page, quality, "A tier, or `auto` to hold the display's rate. Stills take `auto` as `high`.",
                     .choices = qualities),
    HOLM_DIAL_TOGGLE(Page, panel, "Whether a site shows its visitors the sliders."),
};

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    const Page *page = self;
    holm_ask_quality(world, page->quality == 0, page->quality ? (HolmTier)(page->quality - 1) : HOLM_HIGH);
}

const HolmKind page_kind = {
    .name = "page",
    .doc = "How the world is shown live, on a page or in a window.",
    HOLM_KIND_STATE(Page, dials),
    .always = true,
    .step = step,
};
