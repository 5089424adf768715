// What a list of changes means for a world, apart from any text. holm_files.h describes the list.
#ifndef FILES_CHANGES_H
#define FILES_CHANGES_H

#include "holm_files.h"

#include <cJSON.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HolmLoaded, holm_loaded_free)

typedef enum ChangeType { CHANGE_SEED, CHANGE_VIEW, CHANGE_PART, CHANGE_DIAL } ChangeType;

// It points into the JSON that it was read from.
typedef struct Change {
    ChangeType type;
    const char *key;
    char name[HOLM_NAME_SIZE]; // Of the part or view.
    const char *dial;
    const cJSON *was, *value; // NULL for nothing.
} Change;

// An array of Change with the dials last, as they may be those of a new part. NULL if the list is malformed.
GArray *changes_read(const cJSON *list, HolmError *error);

// False if the world no longer has what one of them was made from.
bool changes_check(const GArray *changes, const HolmLoaded *loaded, HolmError *error);

// Makes them in a loaded world's recipe.
bool changes_apply(const GArray *changes, HolmLoaded *loaded, HolmError *error);

bool changes_replace_part(const GArray *changes, const char *name);

// ---- Comparing worlds

const HolmRecipePart *find_part(const HolmRecipe *recipe, const char *name);

// As a world file would have it, whether it is set or left to its default. Release it with g_free().
char *dial_text(const HolmRecipePart *part, const HolmDial *dial);

// Names the first thing in which two worlds differ, or gives NULL. The cues of replaced parts are not compared, as an
// inherited part that is turned on again brings its own back.
char *first_difference(const HolmLoaded *a, const HolmLoaded *b, const GArray *changes);

#endif
