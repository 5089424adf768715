// The built-in kinds. Within a stage, parts grow and step in this order.
#include "world/recipe.h"

#define KINDS(X)                                                                                                       \
    X(clock)                                                                                                           \
    X(ground)                                                                                                          \
    X(hill)                                                                                                            \
    X(cliff)                                                                                                           \
    X(sea)                                                                                                             \
    X(camera)                                                                                                          \
    X(wind)                                                                                                            \
    X(sky)                                                                                                             \
    X(look)                                                                                                            \
    X(weather)                                                                                                         \
    X(page)                                                                                                            \
    X(pond)                                                                                                            \
    X(sound)                                                                                                           \
    X(path)                                                                                                            \
    X(lantern)                                                                                                         \
    X(campfire)                                                                                                        \
    X(seats)                                                                                                           \
    X(tent)                                                                                                            \
    X(feeder)                                                                                                          \
    X(kite)                                                                                                            \
    X(televisions)                                                                                                     \
    X(sketchbook)                                                                                                      \
    X(noticeboard)                                                                                                     \
    X(chime)                                                                                                           \
    X(lighthouse)                                                                                                      \
    X(jetty)                                                                                                           \
    X(driftwood)                                                                                                       \
    X(hut)                                                                                                             \
    X(log)                                                                                                             \
    X(rocks)                                                                                                           \
    X(shells)                                                                                                          \
    X(trees)                                                                                                           \
    X(palm)                                                                                                            \
    X(bushes)                                                                                                          \
    X(mushrooms)                                                                                                       \
    X(ferns)                                                                                                           \
    X(reeds)                                                                                                           \
    X(roots)                                                                                                           \
    X(flowers)                                                                                                         \
    X(headset)                                                                                                         \
    X(grass)                                                                                                           \
    X(wind_lines)                                                                                                      \
    X(mist)                                                                                                            \
    X(bugs)                                                                                                            \
    X(leaves)                                                                                                          \
    X(butterflies)                                                                                                     \
    X(birds)                                                                                                           \
    X(gulls)                                                                                                           \
    X(walker)                                                                                                          \
    X(crab)                                                                                                            \
    X(opening)

#define DECLARE(name) extern const HolmKind name##_kind;
#define ADDRESS(name) &name##_kind,

KINDS(DECLARE)

HolmRecipe *holm_recipe_new(void) {
    static const HolmKind *const kinds[] = {KINDS(ADDRESS)};
    return recipe_new(kinds, HOLM_COUNT(kinds));
}
