// Fills in the embedded templates.
#ifndef FILES_TEMPLATE_H
#define FILES_TEMPLATE_H

// `fields` is name, text, name, text and then NULL. Each {{name}} is replaced once, so a text is never read as a field.
char *template_fill(const char *name, const char *const *fields);

#endif
