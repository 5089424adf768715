// The state of one load, shared by the files that read a world's sources, its parts, and its views and cues.
#ifndef FILES_LOADER_H
#define FILES_LOADER_H

#include "files/document.h"
#include "holm_files.h"

typedef struct Loader {
    HolmLoaded loaded; // First, as callers hold its address.
    HolmRecipe *recipe;
    Problems problems;
    uint32_t chance;
    bool has_parts; // The file at the root of the `from`s was readable.
    GPtrArray *nodes;
    GStringChunk *strings;
    GHashTable *origins;     // Of each part, by name: where it was last written.
    GHashTable *inherited;   // The kind of each part that the top file gets through `from`, by name.
    const GString *stand_in; // Read in place of the top file, or NULL.
    GPtrArray *sources;      // The paths of the files read or looked for,
    GString *stamp;          // how they stood then,
    char *last_stamp;        // and how they stood at the last look.
} Loader;

// The keys at the top of a file that are not parts, ending with NULL.
extern const char *const own_keys[];

// What the fields of a view may be.
extern const HolmDial view_point, view_fov;

// As holm_load, were these the bytes of the file. It need not exist.
HolmLoaded *load_as_if(const char *path, const GString *bytes, const HolmLoadOptions *options);

// Reads a built-in world or a file, which `named_at` named, into the recipe. `chain` is the sources that led here.
void read_source(Loader *loader, const char *name, Origin named_at, GPtrArray *chain);

// Appends how a file stands now.
void stamp_source(GString *stamp, const char *path);

void read_part(Loader *loader, const Node *key, const Node *value);
void read_views(Loader *loader, const Node *views);
void read_cues(Loader *loader, const Node *cues);
void read_content(Loader *loader, const Node *root, const char *folder);
void drop_content(Loader *loader);
void prepare_content(Loader *loader);

// Appends to `identity` what sets this picture apart from any other.
struct Work;
void prepare_media(Loader *loader, struct Work *work, GString *identity);

// Adds a file that a field names to those that are followed, and says so if it cannot be read.
struct Field;
bool follow_file(Loader *loader, const struct Field *path, const char *what);

void read_seed(Loader *loader, const char *text, Origin origin);
void read_set_option(Loader *loader, const char *text);
void read_cue_option(Loader *loader, const char *text);

// A node as the text that holm_dial_read takes, once its shape suits the dial. NULL after a problem.
char *value_text(Loader *loader, const HolmDial *dial, const char *path, const Node *value);

// Whether a key is one that a slip of typing has not mangled. If it is mangled, says how.
bool check_key(Loader *loader, const Node *key, const Node *value);

// Whether a node is a mapping or empty. If not, says that `what` needs to look like `example`.
bool check_map(Loader *loader, const Node *node, const char *what, const char *example);

bool means_off(const char *text);

// Records an error from the recipe unless `done`, which it returns.
bool report(Loader *loader, bool done, Origin origin, const HolmError *error);

#endif
