// What the panel and the editor need besides: the dial tables, the camera, and the lie of the land.
#include "bridge.h"

#include "holm_kind.h"

static const HolmKind *chosen;
static HolmKindInfo kind;
static const HolmDial *dial;
static HolmValue usual;
static float camera[11];

// Each of these two picks what the functions after it describe, and is false past the last.
EXPORT bool choose_kind(int index) {
    if (index < recipe->kinds.count) kind = holm_kind_info(chosen = recipe->kinds.items[index]);
    return index < recipe->kinds.count;
}

EXPORT bool choose_dial(int index) {
    if (index >= kind.dial_count) return false;
    dial = &kind.dials[index];
    holm_dial_default(dial, &usual);
    return true;
}

EXPORT const char *kind_text(int field) {
    return field ? kind.doc : kind.name;
}

EXPORT bool kind_flag(int field) {
    return field ? kind.shapes_land : kind.always;
}

// For scripts/pieces.js: its address, its size and where its functions begin, then its table's address and size.
EXPORT size_t kind_layout(int field) {
    const size_t fields[] = {(size_t)chosen, sizeof *chosen, offsetof(HolmKind, claim), (size_t)kind.dials,
                             (size_t)kind.dial_count * sizeof *kind.dials};
    return fields[field];
}

// The name, help, unit and type, and then each choice. NULL for one that it lacks.
EXPORT const char *dial_text(int field) {
    const char *const texts[] = {dial->name, dial->doc, dial->unit, holm_dial_type_name(dial->type)};
    return field < 4 ? texts[field] : dial->choices ? dial->choices[field - 4] : NULL;
}

// The range, the fewest places, whether it is a gauge, and then the default's length and numbers.
EXPORT float dial_number(int field) {
    float numbers[] = {0, 0, (float)dial->fewest, dial->gauge, (float)usual.count};
    holm_dial_range(dial, &numbers[0], &numbers[1]);
    return field < 5 ? numbers[field] : usual.numbers[field - 5];
}

// Notes the eye, the target, the field of view, the lens's magnification, and the camera's right.
EXPORT void note_camera(float aspect) {
    const HolmViewer *viewer = holm_viewer(world);
    HolmView view = holm_camera_view(world, aspect);
    for (int axis = 0; axis < 3; axis++) {
        camera[axis] = viewer->eye.raw[axis];
        camera[3 + axis] = viewer->target.raw[axis];
        camera[8 + axis] = view.view[4 * axis];
    }
    camera[6] = viewer->fov;
    camera[7] = view.projection[5];
}

EXPORT float camera_number(int index) {
    return camera[index];
}

// Of the ground, or of the water over it.
EXPORT float surface_height(float x, float z) {
    return holm_max(holm_ground_height(world, x, z), holm_water_height(world, x, z));
}

// As a still: `auto` is `high`.
EXPORT void draw_still(int width, int height) {
    HolmValue quality;
    holm_get(world, "page.quality", &quality, NULL);
    HolmTier tier = quality.numbers[0] == 0 ? HOLM_HIGH : holm_quality(world).tier;
    HolmView view = holm_camera_view(world, (float)width / (float)height);
    if (painter)
        holm_draw(painter, world, &view,
                  &(HolmTarget){.width = width, .height = height, .tier = tier, .aside = tier != HOLM_LOW});
}
