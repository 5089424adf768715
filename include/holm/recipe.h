// A recipe is a world file after reading: parts, the dials set on them, views and cues, all checked. It is plain data.
// Read its fields freely; change it through the functions, apart from the seed.
#ifndef HOLM_RECIPE_H
#define HOLM_RECIPE_H

#include "holm/dial.h"
#include "holm/portfolio.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { HOLM_MAX_PARTS = 2000 };

typedef struct HolmKind HolmKind;

typedef struct HolmSetting {
    const HolmDial *dial;
    int count;
    const float *numbers;
    struct HolmSetting *next;
} HolmSetting;

typedef struct HolmRecipePart {
    char name[HOLM_NAME_SIZE];
    const HolmKind *kind;
    HolmSetting *settings;
} HolmRecipePart;

typedef struct HolmNamedView {
    char name[HOLM_NAME_SIZE];
    float eye[3], target[3];
    float fov; // 0 keeps the camera's.
} HolmNamedView;

typedef struct HolmCue {
    double at;
    float over;
    char part[HOLM_NAME_SIZE];
    HolmSetting setting;
} HolmCue;

typedef struct HolmRecipe {
    uint32_t seed;
    struct {
        const HolmKind **items;
        int count, capacity;
    } kinds;
    struct {
        HolmRecipePart *items;
        int count, capacity;
    } parts;
    struct {
        HolmNamedView *items;
        int count, capacity;
    } views;
    struct {
        HolmCue *items; // In order of time.
        int count, capacity;
    } cues;
    HolmPortfolio portfolio;
} HolmRecipe;

// What a host can know of a kind, to build controls for it.
typedef struct HolmKindInfo {
    const char *name, *doc;
    const HolmDial *dials;
    int dial_count;
    bool always;      // Every world has exactly one.
    bool shapes_land; // Moving one changes the ground that it stands on.
} HolmKindInfo;

HolmKindInfo holm_kind_info(const HolmKind *kind);

// Whether two cues do the same thing at the same time.
bool holm_cues_match(const HolmCue *a, const HolmCue *b);

// Bare ground under a sky, with seed 1. NULL if memory has run out.
HolmRecipe *holm_recipe_new(void);
void holm_recipe_free(HolmRecipe *recipe);

// Makes a kind of your own known. It must outlive the recipe and its worlds.
bool holm_recipe_add_kind(HolmRecipe *recipe, const HolmKind *kind, HolmError *error);

// Adds a part, or keeps the one of that name. A NULL kind means the part's present kind, or else its name.
// Giving a part another kind starts it afresh.
bool holm_recipe_add_part(HolmRecipe *recipe, const char *name, const char *kind, HolmError *error);

// Removes a part, with its cues.
bool holm_recipe_remove_part(HolmRecipe *recipe, const char *name, HolmError *error);

// Sets "part.dial" from text, as holm_set does.
bool holm_recipe_set(HolmRecipe *recipe, const char *path, const char *text, HolmError *error);

// Finds a dial that can be set.
const HolmDial *holm_recipe_dial(const HolmRecipe *recipe, const char *path, HolmError *error);

// Adds a view, or replaces the one of that name.
bool holm_recipe_add_view(HolmRecipe *recipe, const HolmNamedView *view, HolmError *error);

// At `at` seconds, starts a glide of `over` seconds to the value.
bool holm_recipe_add_cue(HolmRecipe *recipe, double at, float over, const char *path, const char *text,
                         HolmError *error);

// The portfolio. A letter's numbers are copied. Each work needs one picture and one caption.
void holm_recipe_add_owner(HolmRecipe *recipe, bool right_to_left);
bool holm_recipe_add_letter(HolmRecipe *recipe, const HolmLetter *letter, HolmError *error);
bool holm_recipe_add_picture(HolmRecipe *recipe, const HolmPictureInfo *picture, HolmError *error);

#ifdef __cplusplus
}
#endif
#endif
