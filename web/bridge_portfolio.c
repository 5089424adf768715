// The portfolio, for recipe.js, portfolio.js and the bundle that it loads.
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

EXPORT void add_owner(bool right_to_left) {
    holm_recipe_add_owner(recipe, right_to_left);
}

// `text` is as world.json has it: four numbers that describe the letter, and then its points and corners.
EXPORT bool add_letter(char *text) {
    int16_t *numbers = calloc(strlen(text) + 1, sizeof *numbers);
    if (!numbers) return false;
    int head[4], count = 0;
    for (int i = 0; i < 4; i++) head[i] = (int)strtol(text, &text, 10);
    while (*text == ' ' && text[1] > ' ') numbers[count++] = (int16_t)strtol(text + 1, &text, 10);
    int points = head[3] >= 0 && head[3] <= count / 2 ? head[3] : 0;
    HolmLetter letter = {head[0], head[1], head[2], points, count - 2 * points, numbers, numbers + (size_t)points * 2};
    bool added = holm_recipe_add_letter(recipe, &letter, &error);
    free(numbers);
    return added;
}

EXPORT bool add_picture(HolmPictureRole role, float aspect, uint32_t hex, uint32_t key) {
    return holm_recipe_add_picture(recipe, &(HolmPictureInfo){role, aspect, hex, key}, &error);
}

// What is open goes as one number: four times its index, and its topic.
EXPORT int opened(void) {
    return holm_opened(world).index * 4 + (int)holm_opened(world).topic;
}

EXPORT void open_content(int code) {
    holm_open(world, (HolmTopic)(code % 4), code / 4);
}

EXPORT int wanted_picture(int index) {
    return painter ? holm_wanted_picture(painter, index) : -1;
}

EXPORT bool give_picture(int picture, uint8_t *pixels, int width, int height) {
    return painter && holm_give_picture(painter, world, picture, pixels, width, height);
}

EXPORT bool picture_in_sight(int picture) {
    return painter && holm_picture_in_sight(painter, picture);
}

EXPORT int place_clip_frame(int picture, int width, int height) {
    return holm_give_clip_frame(painter, world, picture, NULL, width, height);
}
