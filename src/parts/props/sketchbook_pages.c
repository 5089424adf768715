// The sketchbook's pages. Each sketch is mounted whole, with a margin, over its caption.
#include "parts/props/sketchbook.h"

enum { RIBS = 10 };

// In shares of a page.
static const vec2s plate_room = {{0.8f, 0.68f}};
static const float plate_rise = 0.05f, caption_width = 0.78f, caption_gap = 0.07f;

static const float clearance = 0.007f, paper_shine = 0.75f;
static const float curl = 62, corner_lead = 26; // Degrees by which a turning leaf's edge leads, and its low corner.

// `ribs` run from the page's left edge to its right.
static void show_page(const Sketchbook *book, HolmWorld *world, int sketch, const HolmRib *ribs, int count) {
    int picture = holm_find_picture(world, HOLM_SKETCH_PICTURE, sketch);

    vec2s plate = glms_vec2_div(holm_picture_fit(world, picture, glms_vec2_mul(plate_room, page_size)), page_size);
    vec2s caption_size = holm_v2(caption_width, caption_width * page_size.x / page_size.y / 8);
    float shine = paper_shine * book->focus;
    const HolmSheet layers[] = {
        {holm_find_picture(world, HOLM_SKETCH_CAPTION, sketch),
         caption_size,
         {{0, plate_rise - plate.y / 2 - caption_gap}},
         holm_hex(paper_hex),
         .ink = holm_hex(sepia_hex),
         .shine = shine},
        {picture, plate, {{0, plate_rise}}, .bare = true, .shine = book->focus},
    };
    for (int i = 0; i < HOLM_COUNT(layers); i++) holm_show_bent_sheet(world, &layers[i], ribs, count);
}

// Lays ribs from the gutter outward, along a leaf that stands at `angle` there and bends by `bend` more to its edge.
// It keeps between the two halves of the book, so that it peels off one and rolls onto the other.
static void lay_leaf(const Sketchbook *book, HolmRib *ribs, int count, float angle, float bend, float lift) {
    for (int low = 0; low < 2; low++) {
        vec3s at = holm_v3(0, page_size.y * (0.5f - (float)low), lift);
        for (int i = 0; i < count; i++) {
            *(low ? &ribs[i].bottom : &ribs[i].top) = holm_pose_point(&book->pose, at);
            float share = (float)i / (float)(count - 1), lead = 1 + (float)low * corner_lead / curl;
            float heading = holm_clamp(angle + bend * lead * share, 0, book->cover) * HOLM_DEGREE;
            at = holm_along(at, holm_v3(holm_cos(heading), 0, holm_sin(heading)), page_size.x / (float)(count - 1));
        }
    }
}

static void reverse(HolmRib *ribs, int count) {
    for (int i = 0; i < count / 2; i++) {
        HolmRib rib = ribs[i];
        ribs[i] = ribs[count - 1 - i];
        ribs[count - 1 - i] = rib;
    }
}

void sketchbook_show_pages(const Sketchbook *book, HolmWorld *world) {
    bool is_forward = book->to > book->from;
    int early = is_forward ? book->from : book->to, late = is_forward ? book->to : book->from;
    HolmRib ribs[RIBS];
    int count = holm_content_count(world, HOLM_SKETCH);
    if (!count) return;
    lay_leaf(book, ribs, 2, book->cover, 0, 0);
    reverse(ribs, 2);
    show_page(book, world, 2 * early, ribs, 2);
    // A blank last page lies lower, under the seed head that is drawn there.
    lay_leaf(book, ribs, 2, 0, 0, 2 * late + 1 < count ? 0 : -2 * page_gap);
    show_page(book, world, 2 * late + 1, ribs, 2);
    if (early == late) return;

    // The edge leads as the leaf is picked up, and trails as the air lets it down.
    float gone = holm_smooth(0, 1, book->turned), bend = curl * holm_sin(HOLM_TAU * (0.08f + 0.84f * gone));
    bend *= holm_smooth(0, 0.15f, holm_min(book->turned, 1 - book->turned));
    lay_leaf(book, ribs, RIBS, book->cover * (is_forward ? gone : 1 - gone), is_forward ? bend : -bend, clearance);
    show_page(book, world, 2 * early + 1, ribs, RIBS);
    reverse(ribs, RIBS);
    show_page(book, world, 2 * late, ribs, RIBS);
}
