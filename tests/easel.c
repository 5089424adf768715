// A kind that uses all of holm/content.h: the owner's name over their words, a row of shining screens, and a sketch on
// a curled page. A click opens the next project.
#include "support.h"

enum { SCREENS = 3, RIBS = 9 };

typedef struct Easel {
    int first;
    float opened;
} Easel;

static const HolmDial dials[] = {
    HOLM_DIAL_INTEGER(Easel, first, "The project on the left screen.", .max = HOLM_MAX_WORKS),
    HOLM_GAUGE(Easel, opened, "The project that is open, or -1."),
};

static const vec3s cream = {{0.96f, 0.9f, 0.76f}}, brown = {{0.3f, 0.17f, 0.1f}};

static void grow(void *self, HolmWorld *world) {
    (void)self;
    HolmMesh *mesh = holm_props(world);
    mesh->brush.color = cream;
    holm_mesh_move(mesh, 0, EASEL_HEIGHT + 0.7f, -0.1f);
    holm_mesh_box(mesh, holm_v3(6.6f, 1.9f, 0.2f), 0.02f, 1);
    mesh->brush.color = brown;
    holm_mesh_move(mesh, -1.6f, 0.95f, 0.1f);
    holm_mesh_name(mesh, world, holm_v2(3, 1.6f), 0.06f);
    holm_add_obstacle(world, holm_v3(-3, EASEL_HEIGHT, 0), holm_v3(3, EASEL_HEIGHT, 0), 0.5f);
}

static void step(void *self, HolmWorld *world, float dt) {
    (void)dt;
    HolmOpened opened = holm_opened(world);
    ((Easel *)self)->opened = opened.topic == HOLM_PROJECT ? (float)opened.index : -1;
}

static void touch(void *self, HolmWorld *world, vec3s at, vec3s direction) {
    (void)at, (void)direction;
    holm_open(world, HOLM_PROJECT, (int)((Easel *)self)->opened + 1);
}

static void show_page(HolmWorld *world) {
    const vec2s page = {{2, 1.6f}};
    HolmRib ribs[RIBS];
    for (int i = 0; i < RIBS; i++) {
        float share = (float)i / (RIBS - 1), x = (share - 0.5f) * page.x, z = 0.5f * share * share * share;
        ribs[i] = (HolmRib){holm_v3(x, EASEL_HEIGHT - 0.8f, z), holm_v3(x, EASEL_HEIGHT - 0.8f - page.y, z)};
    }
    int sketch = holm_find_picture(world, HOLM_SKETCH_PICTURE, 0);
    vec2s size = glms_vec2_div(holm_picture_fit(world, sketch, holm_v2(1.7f, 1.1f)), page);
    holm_show_bent_sheet(world, &(HolmSheet){sketch, size, {{0, 0.08f}}, .paper = cream}, ribs, RIBS);
    HolmSheet caption = {
        holm_find_picture(world, HOLM_SKETCH_CAPTION, 0), {{0.8f, 0.125f}}, {{0, -0.38f}}, .bare = true, .ink = brown};
    holm_show_bent_sheet(world, &caption, ribs, RIBS);
}

static void show(const void *self, HolmWorld *world) {
    HolmPose pose = holm_pose_at(holm_v3(1.6f, EASEL_HEIGHT + 1.65f, 0.004f));
    HolmSheet words = {.picture = holm_find_picture(world, HOLM_ABOUT, 0), .bare = true, .ink = brown};
    holm_show_sheet(world, &words, &pose, holm_v2(3, 1.5f));
    for (int i = 0; i < SCREENS; i++) {
        int picture = holm_find_picture(world, HOLM_PROJECT_PICTURE, ((const Easel *)self)->first + i);
        if (picture == HOLM_NO_PICTURE) break;
        pose.at = holm_v3(2.2f * (float)(i - 1), EASEL_HEIGHT, 0);
        holm_show_sheet(world, &(HolmSheet){.picture = picture, .paper = cream, .shine = 1}, &pose,
                        holm_picture_fit(world, picture, holm_v2(2, 1.2f)));
    }
    if (holm_content_count(world, HOLM_SKETCH)) show_page(world);
}

const HolmKind easel_kind = {.name = "test_easel",
                             .doc = "Shows a portfolio.",
                             HOLM_KIND_STATE(Easel, dials),
                             .stage = HOLM_STAGE_PROPS,
                             .grow = grow,
                             .step = step,
                             .show = show,
                             .touch = touch};
