// A great leather sketchbook. Its cover is a weight on a hinge: a hand heaves it to the balance, and from there it
// falls.
#include "parts/props/sketchbook.h"

#define FLAT_OPEN 180.0f

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Sketchbook),
    HOLM_DIAL_TOGGLE(Sketchbook, open, "Whether it is open. Visitors open it, and it shuts as the walker leaves."),
    HOLM_GAUGE(Sketchbook, cover, "How far the cover has swung.", .unit = "°", .max = FLAT_OPEN),
    HOLM_GAUGE(Sketchbook, spread, "The pair of pages that it is open at, counted from 0.", .max = HOLM_MAX_WORKS),
};

static const float claimed_radius = 3.4f, welcome_radius = 2.4f, appearing_distance = 10.5f;
static const float puff_radius = 6, puff_seconds = 2;

// In degrees and seconds. The hand is only a little stronger than the weight, so the lift starts slowly.
static const float weight = 1200, heave = 1550, hand_drag = 10;
static const float rebound = 0.3f, settling_speed = 170; // The second landing is slower than this, and so the last.

static const float leaf_seconds = 0.95f, focus_seconds = 0.8f;
static const float shot_width = 1.75f, shot_aside = 0.42f; // It favours the opened page, and keeps the other in sight.

static void claim(void *self, HolmWorld *world) {
    const Sketchbook *book = self;
    holm_claim(world, book->placing.at, claimed_radius * book->placing.scale);
}

static void grow(void *self, HolmWorld *world) {
    Sketchbook *book = self;
    sketchbook_add_nook(book, world);
    book->first_bone = holm_add_bones(world, SKETCHBOOK_BONES, book->pose.at, page_size.y * 1.2f * book->placing.scale);
    sketchbook_add_body(book, world);
    if (2 * book->wanted >= holm_content_count(world, HOLM_SKETCH)) book->wanted = 0;
    book->from = book->to = book->wanted;
    book->cover = book->open ? FLAT_OPEN : 0;
    book->cover_speed = 0;
}

static void puff(Sketchbook *book, HolmWorld *world) {
    book->puff_left = puff_seconds;
    holm_blow_grass(world, book->placing.at, puff_radius * book->placing.scale);
}

static void swing_cover(Sketchbook *book, HolmWorld *world, float dt) {
    // It stays open for a leaf that is in the air.
    float way = book->open || book->from != book->to ? 1 : -1, lean = holm_cos(book->cover * HOLM_DEGREE);
    float push = -weight * lean;
    if (way * lean >= 0) push += way * heave - hand_drag * book->cover_speed;
    book->cover_speed += push * dt;
    float free = book->cover + book->cover_speed * dt, speed = fabsf(book->cover_speed);
    book->cover = holm_clamp(free, 0, FLAT_OPEN);
    if (book->cover == free) return;
    book->cover_speed *= speed > settling_speed ? -rebound : 0;
    if (speed <= settling_speed) return;
    holm_sound_event(world, HOLM_SOUND_THUD, book->pose.at, 0.7f, 0);
    puff(book, world);
}

// However far away the wanted spread is, one leaf gets there.
static void turn_leaf(Sketchbook *book, float dt) {
    if (book->cover == 0) book->from = book->to = book->wanted;
    if (book->from == book->to) {
        book->turned = 0;
        if (book->cover == FLAT_OPEN) book->to = book->wanted;
    } else if ((book->turned += dt / leaf_seconds) >= 1) {
        book->from = book->to;
    }
    book->spread = (float)book->from;
}

static void step(void *self, HolmWorld *world, float dt) {
    Sketchbook *book = self;
    float scale = book->placing.scale;
    bool is_in_view = glms_vec3_distance(holm_viewer(world)->eye, book->pose.at) < appearing_distance * scale;
    book->puff_left = holm_max(book->puff_left - dt, 0);
    if (dt > 0 && is_in_view && !book->has_appeared) puff(book, world), book->has_appeared = true;

    bool was_attended = book->visit.is_near || book->is_read;
    int opened =
        holm_exhibit_receive(&book->visit, world, HOLM_SKETCH, 2 * book->wanted, book->front, welcome_radius * scale);
    book->is_read = opened >= 0;
    if (book->visit.is_near || book->is_read)
        book->open |= book->is_read || !was_attended;
    else if (was_attended && holm_walker(world)->is_here)
        book->open = false;
    if (book->is_read) {
        book->wanted = opened / 2;
        HolmPose page = holm_pose_moved(book->pose, holm_v3(opened % 2 ? shot_aside : -shot_aside, 0, 0));
        holm_exhibit_ask_shot(world, &page, shot_width);
    }
    book->focus = holm_exhibit_ramp(book->focus, book->is_read, focus_seconds, dt);
    turn_leaf(book, dt);
    swing_cover(book, world, dt);
}

// A click on a page turns it, or opens its sketch where there is no more to turn.
static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    Sketchbook *book = self;
    int left = 2 * book->wanted;
    if (book->cover < FLAT_OPEN / 2 || !holm_content_count(world, HOLM_SKETCH)) {
        book->open = holm_open(world, HOLM_SKETCH, left) || !book->open;
        return;
    }
    // The obstacles stand proud of the paper, so the ray is followed on to it.
    vec3s from_gutter = glms_vec3_sub(at, book->pose.at);
    float closing = glms_vec3_dot(direction, book->pose.z);
    if (closing < 0)
        from_gutter = holm_along(from_gutter, direction, -glms_vec3_dot(from_gutter, book->pose.z) / closing);
    int way = glms_vec3_dot(from_gutter, book->pose.x) > 0 ? 1 : -1;
    int sketch = way > 0 ? left + 2 : left - 1;
    for (int tries = 0; tries < 3 && !holm_open(world, HOLM_SKETCH, sketch); tries++) sketch -= way;
}

static void show(const void *self, HolmWorld *world) {
    const Sketchbook *book = self;
    for (int bone = 0; bone < SKETCHBOOK_BONES; bone++) {
        HolmPose pose =
            holm_pose_turned(book->pose, holm_v3(0, -1, 0), book->cover / (bone == SPINE_BONE ? 2.0f : 1.0f));
        holm_show_bone(world, book->first_bone + bone, &pose);
    }
    if (book->cover > 0) sketchbook_show_pages(book, world);
    // Grass gives way only round the nearest parting, so the puff needs one of its own when the walker is far off.
    if (book->puff_left > 0) holm_show_parting(world, book->pose.at, book->placing.scale / 2);

    const HolmClock *clock = holm_clock(world);
    const float pool_strength = 2.2f, pool_reach = 6, halo_strength = 0.45f;
    float scale = book->placing.scale, waver = 1 + 0.06f * holm_sin(holm_phase(world, 0.7));
    vec3s light = glms_vec3_scale(holm_hex(0xffa848), clock->lamps * waver);
    holm_show_lamp(world, holm_along(book->flame, book->pose.z, 0.7f),
                   glms_vec3_scale(light, pool_strength * holm_mix(0.22f, 1, clock->moods[HOLM_NIGHT])),
                   pool_reach * scale);
    holm_show_glow(world, book->flame, 0.7f * scale, glms_vec3_scale(light, halo_strength));
}

const HolmKind sketchbook_kind = {
    .name = "sketchbook",
    .doc = "A great leather book of the sketches, propped on a log. It faces south, and opens for a visitor.",
    HOLM_KIND_STATE(Sketchbook, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
