// Builds the tree from libyaml's events, so that depth and size are refused as they grow and not afterwards.
#include "files/document.h"
#include "files/syntax.h"

#include <string.h>

enum { MOST_DEPTH = 32, MOST_NODES = 100000 };

typedef struct Builder {
    const char *file;
    GPtrArray *pool;
    Problems *problems;
    GHashTable *anchors;
    Node *root;
    Node *open[MOST_DEPTH];
    int depth, nodes;
} Builder;

static void free_node(void *pointer) {
    Node *node = pointer;
    if (node->children) g_ptr_array_unref(node->children);
    g_free(node->text);
    g_free(node);
}

GPtrArray *document_pool_new(void) {
    return g_ptr_array_new_with_free_func(free_node);
}

bool node_is_null(const Node *node) {
    return node->type == NODE_SCALAR && node->plain &&
           (!*node->text || strcmp(node->text, "~") == 0 || strcmp(node->text, "null") == 0);
}

const Node *node_get(const Node *map, const char *key) {
    for (int i = 0; map->type == NODE_MAP && i < node_count(map); i += 2)
        if (strcmp(node_child(map, i)->text, key) == 0) return node_child(map, i + 1);
    return NULL;
}

static Node *new_node(Builder *builder, NodeType type, Origin origin, const yaml_char_t *anchor, const char *text) {
    Node *node = g_new(Node, 1);
    *node = (Node){.type = type, .origin = origin, .text = g_strdup(text), .size = 1, .depth = type != NODE_SCALAR};
    if (type != NODE_SCALAR) node->children = g_ptr_array_new();
    g_ptr_array_add(builder->pool, node);
    if (anchor) g_hash_table_insert(builder->anchors, g_strdup((const char *)anchor), node);
    return node;
}

static bool within_limits(Builder *builder, Origin origin, int more_nodes, int more_depth) {
    builder->nodes += more_nodes;
    if (builder->depth + more_depth > MOST_DEPTH)
        return problem_past_limit(builder->problems, origin, "this is nested more than %d levels deep; flatten it",
                                  MOST_DEPTH);
    return builder->nodes <= MOST_NODES ||
           problem_past_limit(builder->problems, origin,
                              "the file has more than %d nodes once its aliases are expanded; make it smaller",
                              MOST_NODES);
}

static bool attach(Builder *builder, Node *node, Origin origin) {
    if (builder->depth == 0) {
        if (builder->root && !node_is_null(node))
            return problem(builder->problems, origin, "a second document starts here; remove the `---` above it");
        if (!builder->root) builder->root = node;
        return true;
    }
    Node *parent = builder->open[builder->depth - 1];
    if (parent->type == NODE_MAP && node_count(parent) % 2 == 0 && node->type != NODE_SCALAR)
        return problem(builder->problems, origin, "a name belongs here, not a list or mapping; check the brackets");
    g_ptr_array_add(parent->children, node);
    parent->size += node->size;
    parent->depth = MAX(parent->depth, node->depth + 1);
    return true;
}

// Adds the pairs that `<<` brings in, where the map has none of that name.
static void merge_into(Builder *builder, GPtrArray *pairs, GHashTable *seen, const Node *source) {
    if (source->type == NODE_SCALAR)
        problem(builder->problems, source->origin, "`<<` needs a mapping; write an alias such as *name");
    for (int i = 0; source->type == NODE_LIST && i < node_count(source); i++)
        merge_into(builder, pairs, seen, node_child(source, i));
    for (int i = 0; source->type == NODE_MAP && i < node_count(source); i += 2) {
        if (g_hash_table_contains(seen, node_child(source, i)->text)) continue;
        g_hash_table_insert(seen, node_child(source, i)->text, node_child(source, i));
        g_ptr_array_add(pairs, node_child(source, i));
        g_ptr_array_add(pairs, node_child(source, i + 1));
    }
}

static void settle_keys(Builder *builder, Node *map) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *pairs = g_ptr_array_new();
    for (int i = 0; i < node_count(map); i += 2) {
        Node *key = node_child(map, i);
        const Node *first = g_hash_table_lookup(seen, key->text);
        if (first) {
            problem(builder->problems, key->origin, "`%.80s` is already written on line %d; put the two together",
                    key->text, first->origin.line);
            continue;
        }
        g_hash_table_insert(seen, key->text, key);
        if (strcmp(key->text, "<<") == 0) continue;
        g_ptr_array_add(pairs, key);
        g_ptr_array_add(pairs, node_child(map, i + 1));
    }
    if (node_get(map, "<<")) merge_into(builder, pairs, seen, node_get(map, "<<"));
    g_ptr_array_unref(map->children);
    map->children = pairs;
}

static bool take_scalar(Builder *builder, const yaml_event_t *event, Origin origin) {
    Node *node =
        new_node(builder, NODE_SCALAR, origin, event->data.scalar.anchor, (const char *)event->data.scalar.value);
    node->plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const char *tag = (const char *)event->data.scalar.tag;
    if (tag && *tag == '!') problem(builder->problems, origin, "`%.40s` is a YAML tag; put the text in quotes", tag);
    if (strlen(node->text) != event->data.scalar.length)
        problem(builder->problems, origin, "this text holds a zero character; remove it");
    return within_limits(builder, origin, 1, 0) && attach(builder, node, origin);
}

static bool take_alias(Builder *builder, const char *name, Origin origin) {
    Node *node = g_hash_table_lookup(builder->anchors, name);
    if (!node)
        return problem(builder->problems, origin, "there is no anchor `&%.80s` above; add one, or quote the text",
                       name);
    for (int i = 0; i < builder->depth; i++)
        if (builder->open[i] == node)
            return problem(builder->problems, origin, "`*%.80s` is inside what it names; move it out", name);
    return within_limits(builder, origin, node->size, node->depth) && attach(builder, node, origin);
}

static bool open_node(Builder *builder, NodeType type, const yaml_char_t *anchor, Origin origin) {
    if (!within_limits(builder, origin, 1, 1)) return false;
    Node *node = new_node(builder, type, origin, anchor, "");
    builder->open[builder->depth++] = node;
    return true;
}

static bool take_event(Builder *builder, const yaml_event_t *event) {
    Origin origin = {builder->file, (int)event->start_mark.line + 1, (int)event->start_mark.column + 1};
    switch (event->type) {
    case YAML_SCALAR_EVENT: return take_scalar(builder, event, origin);
    case YAML_ALIAS_EVENT: return take_alias(builder, (const char *)event->data.alias.anchor, origin);
    case YAML_SEQUENCE_START_EVENT: return open_node(builder, NODE_LIST, event->data.sequence_start.anchor, origin);
    case YAML_MAPPING_START_EVENT: return open_node(builder, NODE_MAP, event->data.mapping_start.anchor, origin);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT: {
        g_assert(builder->depth > 0); // libyaml pairs every end with a start.
        Node *node = builder->open[--builder->depth];
        if (node->type == NODE_MAP) settle_keys(builder, node);
        return attach(builder, node, node->origin);
    }
    default: return true;
    }
}

Node *document_parse(const char *file, const char *bytes, size_t size, GPtrArray *pool, Problems *problems) {
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Builder builder = {.file = file, .pool = pool, .problems = problems, .anchors = anchors};
    const Problems before = *problems;
    const size_t text_before = problems->text->len;
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)bytes, size);
    bool going = true, ended = false;
    while (going && !ended) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) break;
        ended = event.type == YAML_STREAM_END_EVENT;
        going = take_event(&builder, &event);
        yaml_event_delete(&event);
    }

    Node *root = NULL;
    if (ended) {
        root = builder.root ? builder.root : new_node(&builder, NODE_MAP, (Origin){file, 1, 1}, NULL, "");
    } else if (going) {
        g_autofree char *joined = syntax_join_surrogates(&parser, bytes, size);
        if (joined) {
            *problems = before;
            g_string_truncate(problems->text, text_before);
            root = document_parse(file, joined, strlen(joined), pool, problems);
        } else {
            syntax_explain(&parser, file, bytes, size, problems);
        }
    }
    yaml_parser_delete(&parser);
    return root;
}
