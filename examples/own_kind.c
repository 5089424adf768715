// Adds a kind of its own, a toadstool, and renders it. It is lit, shadowed and blown like any other.
// Usage: own_kind PICTURE
#include <holm_files.h>
#include <holm_kind.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Toadstool {
    HolmPlacing placing;
    vec3s color;
} Toadstool;

static const HolmDial dials[] = {
    HOLM_PLACING_DIALS(Toadstool),
    HOLM_DIAL_COLOR(Toadstool, color, "The colour of its cap.", .hex = 0xe0402c, .regrows = true),
};

static const vec2s stalk[] = {{{0.3f, -0.1f}}, {{0.26f, 0.2f}}, {{0.17f, 0.6f}}, {{0.2f, 1}}, {{0.75f, 0.92f}}};
static const vec2s cap[] = {{{0.75f, 0.92f}}, {{0.8f, 1.02f}}, {{0.62f, 1.3f}}, {{0.3f, 1.48f}}, {{0, 1.52f}}};

static void grow(void *self, HolmWorld *world) {
    const Toadstool *toadstool = self;
    const vec3s cream = holm_hex(0xfff2d8);
    HolmMesh *mesh = holm_props(world);
    mesh->pose = holm_placing_pose(world, &toadstool->placing);
    mesh->brush.color = cream;
    holm_mesh_lathe(mesh, stalk, HOLM_COUNT(stalk), 14, true);
    mesh->brush =
        (HolmBrush){.color = toadstool->color, .fleck_color = cream, .fleck = 0.3f, .fleck_size = {{0.25f, 0.25f}}};
    holm_mesh_lathe(mesh, cap, HOLM_COUNT(cap), 14, true);
    holm_claim(world, toadstool->placing.at, toadstool->placing.scale);
    holm_clear_grass(world, toadstool->placing.at, toadstool->placing.scale / 2, 0.3f);
}

static const HolmKind toadstool_kind = {
    .name = "toadstool",
    .doc = "A spotted toadstool.",
    HOLM_KIND_STATE(Toadstool, dials),
    .stage = HOLM_STAGE_PROPS,
    .grow = grow,
};

int main(int count, char **words) {
    HolmLoaded *loaded =
        holm_load("meadow", &(HolmLoadOptions){.kinds = (const HolmKind *[]){&toadstool_kind, NULL},
                                               .sets = (const char *[]){"toadstool.at=2.4,4", "walker=off", NULL}});
    HolmError error = {.message = "usage: own_kind PICTURE"};
    HolmPicture picture = {.width = 320, .height = 180};
    HolmWorld *world = count == 2 && loaded->recipe ? holm_world_new(loaded->recipe, NULL, &error) : NULL;
    HolmStudio *studio = world ? holm_studio_new(&error) : NULL;
    bool saved =
        studio && holm_render(studio, world, &picture, &error) && holm_save_picture(&picture, words[1], &error);
    if (!saved) printf("%s%s\n", loaded->problems, error.message);
    free(picture.pixels);
    holm_studio_free(studio);
    holm_world_free(world);
    holm_loaded_free(loaded);
    return !saved;
}
