// Grows a world with no GL at all, runs it for a while, and asks it questions.
#include <holm_files.h>

#include <stdio.h>

int main(void) {
    HolmLoaded *loaded = holm_load("meadow", NULL);
    HolmError error = {.message = "the world has problems"};
    HolmWorld *world = loaded->recipe ? holm_world_new(loaded->recipe, NULL, &error) : NULL;
    holm_loaded_free(loaded);
    if (!world || !holm_set(world, "wind.strength", "2", 0, &error) || !holm_simulate(world, 3, &error)) {
        puts(error.message);
        holm_world_free(world);
        return 1;
    }
    HolmValue swing;
    holm_get(world, "lantern.swing", &swing, NULL);
    printf("The lantern has swung %.0f degrees.\n", swing.numbers[0]);
    printf("The knoll stands %.1f m high.\n", holm_ground_height(world, -4, -84));
    holm_world_free(world);
    return 0;
}
