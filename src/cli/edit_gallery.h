// The pictures of the built-in worlds. They are drawn on a thread of their own, so that nothing else waits for them.
#ifndef CLI_EDIT_GALLERY_H
#define CLI_EDIT_GALLERY_H

#include "cli/server.h"

typedef struct Gallery Gallery;

Gallery *gallery_start(void);

// Waits for the picture of the built-in world at this index. It is "not found" if it could not be drawn.
Reply gallery_picture(Gallery *gallery, guint index);

// Gives up on the pictures that have not been begun.
void gallery_stop(Gallery *gallery);
void gallery_free(Gallery *gallery);

#endif
