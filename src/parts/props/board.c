// A noticeboard that says whose world this is. While the owner is open, it has the camera.
#include "parts/props/board.h"

typedef struct Board {
    HolmPlacing placing;
    HolmPose pose;
    bool awaits_walker; // It opens once for each time that the walker comes up.
} Board;

static const HolmDial dials[] = {HOLM_PLACING_DIALS(Board)};

static const vec3s reading_spot = {{0, 0, 1.2f}}, light_at = {{0, 1.9f, 1.1f}};
static const vec3s shot_eye = {{0, 2.05f, 4.6f}}, shoulder_eye = {{1.4f, 2.5f, 4.4f}}, shot_target = {{0, 2, 0}};
static const float shot_fov = 44;
static const float reading_reach = 1.5f, leaving_reach = 2.2f, standing_pace = 0.3f;
static const float claimed_radius = 2.6f, trodden_radius = 1.5f, grass_left = 0.4f;
static const float light_reach = 5.5f, day_power = 0.7f, night_power = 2.7f, halo_radius = 0.55f, halo_power = 0.5f;
static const uint32_t light_hex = 0xffa038;

static vec3s point_of(const Board *board, vec3s point) {
    return holm_pose_point(&board->pose, point);
}

static void claim(void *self, HolmWorld *world) {
    Board *board = self;
    board->pose = holm_placing_pose(world, &board->placing);
    holm_claim(world, holm_xz(point_of(board, reading_spot)), claimed_radius * board->placing.scale);
}

static void grow(void *self, HolmWorld *world) {
    enum { RAILS = 7, ROOSTS = 3 };
    Board *board = self;
    const float rail_radius = 0.25f, roost_gap = 1.1f, scale = board->placing.scale;
    HolmRandom random = {holm_seed(world)};
    HolmMesh *mesh = holm_props(world);
    mesh->pose = board->pose = holm_placing_pose(world, &board->placing);
    board_add_frame(mesh, world, &random);
    board_add_roof(mesh, &random);
    board_add_notices(mesh, world);

    holm_clear_grass(world, board->placing.at, trodden_radius * scale, grass_left);
    // Level rails that overlap make a wall, which stops a walker and catches every click.
    for (int i = 0; i < RAILS; i++) {
        float y = holm_mix(rail_radius, ridge_y - rail_radius, (float)i / (RAILS - 1));
        holm_add_obstacle(world, point_of(board, holm_v3(-post_x, y, 0)), point_of(board, holm_v3(post_x, y, 0)),
                          rail_radius * scale);
    }
    for (int i = 0; i < ROOSTS; i++) {
        float x = roost_gap * (float)(i - 1);
        holm_offer_perch(world,
                         &(HolmPerch){HOLM_ROOST, .at = point_of(board, holm_v3(x, ridge_y + board_roof_rise(x), 0))});
    }
    holm_offer_perch(world, &(HolmPerch){HOLM_HOOK, .at = point_of(board, hook_at)});
}

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    Board *board = self;
    const HolmWalker *walker = holm_walker(world);
    float scale = board->placing.scale;
    vec2s away = glms_vec2_sub(holm_xz(walker->at), holm_xz(point_of(board, reading_spot)));
    float distance = walker->is_here ? glms_vec2_norm(away) / scale : 0;
    bool stirs = holm_visitor_stirs(world), is_near = walker->is_here && distance < reading_reach;
    // Walking is stirring, so it waits until they stop. That also lets them pass by.
    bool stands = !stirs && glms_vec2_norm(walker->velocity) < standing_pace;
    bool is_in_front = glms_vec3_dot(glms_vec3_sub(walker->at, board->pose.at), board->pose.z) > 0;
    board->awaits_walker |= distance > leaving_reach;
    if (board->awaits_walker && is_near && is_in_front && stands) holm_open(world, HOLM_OWNER, 0);
    if (holm_opened(world).topic != HOLM_OWNER) return;

    board->awaits_walker = false;
    if (stirs) {
        holm_open(world, HOLM_NOTHING, 0);
        return;
    }
    // It looks past the walker's shoulder, and not at the back of their hat.
    vec3s eye = shot_eye;
    if (is_near) {
        eye = shoulder_eye;
        if (glms_vec2_dot(away, holm_xz(board->pose.x)) > 0) eye.x = -eye.x;
    }
    eye = point_of(board, eye);
    eye.y = holm_max(eye.y, holm_floor_at(world, holm_xz(eye)) + sill_y * scale);
    holm_ask_shot(world, &(HolmShot){eye, point_of(board, shot_target), shot_fov});
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)self, (void)direction;
    holm_sound_event(world, HOLM_SOUND_THUD, at, 0.5f, 5);
    holm_open(world, HOLM_OWNER, 0);
}

static void show(const void *self, HolmWorld *world) {
    const Board *board = self;
    const HolmClock *clock = holm_clock(world);
    float scale = board->placing.scale, power = holm_mix(day_power, night_power, clock->moods[HOLM_NIGHT]);
    vec3s light = holm_hex(light_hex);
    // One lamp stands for all the bulbs, far enough out to light the words evenly. It burns low by day too, or cream
    // planks would be grey in the shade of the eave.
    holm_show_lamp(world, point_of(board, light_at), glms_vec3_scale(light, power), light_reach * scale);
    for (int i = 0; i < 2 * BOARD_BULBS; i++)
        holm_show_glow(world, point_of(board, board_bulb_at(i)), halo_radius * scale,
                       glms_vec3_scale(light, halo_power * clock->lamps));

    HolmSheet words = {.picture = holm_find_picture(world, HOLM_ABOUT, 0), .bare = true, .ink = holm_hex(BOARD_INK)};
    HolmPose pose = holm_pose_moved(board->pose, words_at);
    if (words.picture != HOLM_NO_PICTURE) holm_show_sheet(world, &words, &pose, words_size);
}

const HolmKind noticeboard_kind = {
    .name = "noticeboard",
    .doc = "A roofed board with the owner's name and words, which opens at a click or as the walker comes up. It faces "
           "south.",
    HOLM_KIND_STATE(Board, dials),
    .stage = HOLM_STAGE_PROPS,
    .claim = claim,
    .grow = grow,
    .step = step,
    .show = show,
    .touch = touch,
};
