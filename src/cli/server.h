// The editor's HTTP server. It listens on the loopback address alone, and has no files: it passes each request that it
// trusts to a function.
#ifndef CLI_SERVER_H
#define CLI_SERVER_H

#include "holm_files.h"

#include <glib.h>

typedef struct Request {
    const char *path;
    const char *since; // From the query, or NULL.
    const char *body;  // The JSON of a POST; NULL for a GET.
} Request;

typedef struct Reply {
    unsigned status;
    const char *type;
    GBytes *bytes;
} Reply;

// Takes the text, which is released with g_free().
Reply reply_with(unsigned status, const char *type, char *text);
Reply reply_plainly(unsigned status, const char *text);

// Called on a thread for each connection, so it may wait.
typedef Reply Answer(void *user, const Request *request);

typedef struct Server Server;

// Port 0 takes any that is free.
Server *server_start(int port, Answer *answer, void *user, HolmError *error);
int server_port(const Server *server);

// Waits for the answers that are under way.
void server_stop(Server *server);

// Why a request may not be answered, with a status of 0 if it may.
struct MHD_Connection;
Reply server_guard(struct MHD_Connection *connection, int port, bool writes);

#endif
