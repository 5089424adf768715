// What to do when libyaml stops: explain why in a user's terms, or in one case carry on.
#ifndef FILES_SYNTAX_H
#define FILES_SYNTAX_H

#include "files/document.h"

#include <yaml.h>

void syntax_explain(const yaml_parser_t *parser, const char *file, const char *bytes, size_t size, Problems *problems);

// JSON writes an emoji as two \u escapes, which YAML forbids. If that was the fault, gives the text with each pair
// made one \U escape; otherwise NULL.
char *syntax_join_surrogates(const yaml_parser_t *parser, const char *bytes, size_t size);

#endif
