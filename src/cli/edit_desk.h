// One world being edited: it follows the file, tells open pages of each new reading, and saves their changes.
// Any thread may call these.
#ifndef CLI_EDIT_DESK_H
#define CLI_EDIT_DESK_H

#include "cli/cli.h"
#include "cli/server.h"

typedef struct Desk Desk;

// Reads nothing yet.
Desk *desk_new(const Arguments *arguments, const char *world);
void desk_free(Desk *desk);

// Reads the world if it has not been read. False, with the problems printed, if it has never been without any.
bool desk_open(Desk *desk);

// Reads it again if its files have changed. Call a few times a second.
void desk_follow(Desk *desk);

// `name` is the request's path from the desk's own folder.
Reply desk_answer(Desk *desk, const char *name, const Request *request);

// Lets go of the pages that are waiting for news.
void desk_stop(Desk *desk);

// The file that it follows, or NULL for a built-in world. Release it with g_free().
char *desk_file(Desk *desk);

#endif
