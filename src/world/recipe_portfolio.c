// Adding a portfolio's letters and pictures to a recipe.
#include "base/error.h"
#include "base/memory.h"
#include "world/recipe.h"

#include <string.h>

static void digest(HolmPortfolio *portfolio, uint32_t number) {
    portfolio->digest = holm_hash(portfolio->digest + 1, number);
}

void holm_recipe_add_owner(HolmRecipe *recipe, bool right_to_left) {
    recipe->portfolio.has_owner = true;
    recipe->portfolio.right_to_left = right_to_left;
    digest(&recipe->portfolio, right_to_left);
}

bool holm_recipe_add_letter(HolmRecipe *recipe, const HolmLetter *letter, HolmError *error) {
    bool is_whole = letter->point_count >= 0 && letter->corner_count >= 0 && letter->corner_count % 3 == 0;
    for (int i = 0; is_whole && i < letter->corner_count; i++)
        is_whole = letter->corners[i] >= 0 && letter->corners[i] / 2 < letter->point_count;
    if (!is_whole) return fail(error, "a letter's triangles do not match its points; shape the name again");
    size_t coordinates = (size_t)letter->point_count * 2, count = coordinates + (size_t)letter->corner_count;
    int16_t *numbers = recipe_keep(recipe, count, sizeof *numbers);
    if (!numbers) return fail_for_memory(error);
    HolmPortfolio *portfolio = &recipe->portfolio;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = (int16_t)(i < coordinates ? letter->points[i] : letter->corners[i - coordinates]);
        digest(portfolio, (uint32_t)numbers[i]);
    }
    digest(portfolio, (uint32_t)letter->middle * 2 + letter->may_start_line);
    HolmLetter copy = *letter;
    copy.points = numbers;
    copy.corners = numbers + coordinates;
    return LIST_ADD(portfolio->letters, copy) || fail_for_memory(error);
}

bool holm_recipe_add_picture(HolmRecipe *recipe, const HolmPictureInfo *picture, HolmError *error) {
    HolmPortfolio *portfolio = &recipe->portfolio;
    if ((unsigned)picture->role >= HOLM_ROLE_COUNT || !(picture->aspect > 0 && picture->aspect < 1e9f))
        return fail(error, "a picture has no role or no shape; give it both");
    if (portfolio->pictures.count > 2 * HOLM_MAX_WORKS)
        return fail(error, "a world holds at most %d projects and sketches; leave some out", HOLM_MAX_WORKS);
    uint32_t shape;
    memcpy(&shape, &picture->aspect, sizeof shape);
    digest(portfolio, holm_hash(picture->key, shape));
    digest(portfolio, picture->hex * HOLM_ROLE_COUNT + picture->role);
    return LIST_ADD(portfolio->pictures, *picture) || fail_for_memory(error);
}
