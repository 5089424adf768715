// The editor's server. It answers on the loopback address alone, and has no files but the world's and the engine's.
#ifndef CLI_SERVER_H
#define CLI_SERVER_H

#include "holm_files.h"

typedef struct Server Server;

// Port 0 takes any that is free.
Server *server_start(int port, const HolmLoaded *loaded, HolmError *error);
int server_port(const Server *server);

// Tells open pages of a new reading. If it has problems they keep the last good world, and show them.
void server_publish(Server *server, const HolmLoaded *loaded);

void server_stop(Server *server);

#endif
