// A YAML file as a tree of nodes that know where they were written, and the list that its problems go to.
#ifndef FILES_DOCUMENT_H
#define FILES_DOCUMENT_H

#include <glib.h>
#include <stdbool.h>

// Something on the command line has a label for a file, and line 0.
typedef struct Origin {
    const char *file;
    int line, column;
} Origin;

typedef enum NodeType { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeType;

typedef struct Node {
    NodeType type;
    Origin origin;
    char *text;          // Of a scalar; empty otherwise.
    bool plain;          // It had no quotes.
    GPtrArray *children; // A map's are key, value, key, value.
    int size, depth;     // With aliases expanded.
} Node;

typedef struct Problems {
    GString *text;
    int count;
    bool enough; // A limit was passed, or there are too many to be of use: stop looking.
} Problems;

// Both return false.
bool problem(Problems *problems, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool problem_past_limit(Problems *problems, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Returns the root, or NULL after a problem. Its nodes go into `pool`, which comes from document_pool_new.
Node *document_parse(const char *file, const char *bytes, size_t size, GPtrArray *pool, Problems *problems);
GPtrArray *document_pool_new(void);

static inline int node_count(const Node *node) {
    return node->children ? (int)node->children->len : 0;
}

static inline Node *node_child(const Node *node, int index) {
    return g_ptr_array_index(node->children, index);
}

bool node_is_null(const Node *node);
const Node *node_get(const Node *map, const char *key);

#endif
