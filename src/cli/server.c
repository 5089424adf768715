#include "cli/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { MOST_CONNECTIONS = 128, MOST_BODY_BYTES = 2 << 20 };

struct Server {
    struct MHD_Daemon *daemon;
    atomic_int port;
    Answer *answer;
    void *user;
};

Reply reply_with(unsigned status, const char *type, char *text) {
    return (Reply){status, type, g_bytes_new_take(text, strlen(text))};
}

Reply reply_plainly(unsigned status, const char *text) {
    return reply_with(status, "text/plain; charset=utf-8", g_strconcat(text, "\n", NULL));
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply) {
    size_t size;
    const void *bytes = g_bytes_get_data(reply.bytes, &size);
    struct MHD_Response *response = MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    g_bytes_unref(reply.bytes);
    if (!response) return MHD_NO;
    MHD_add_response_header(response, "Content-Type", reply.type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    MHD_add_response_header(response, "Content-Security-Policy", "frame-ancestors 'none'");
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

// A POST comes in several calls: its headers, each piece of its body, and then nothing. `context` gathers the body.
static enum MHD_Result take_request(void *self, struct MHD_Connection *connection, const char *url, const char *method,
                                    const char *version, const char *upload, size_t *upload_size, void **context) {
    (void)version;
    Server *server = self;
    GString *body = *context;
    if (!body) {
        bool writes = strcmp(method, "POST") == 0;
        Reply refusal = server_guard(connection, server->port, writes);
        if (refusal.status) return send_reply(connection, refusal);
        if (!writes && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
            return send_reply(connection, reply_plainly(405, "holm takes only GET and POST; use one of those"));
        if (writes) *context = g_string_new("");
        if (writes) return MHD_YES;
    } else if (*upload_size) {
        if (body->len <= MOST_BODY_BYTES) g_string_append_len(body, upload, (gssize)*upload_size);
        *upload_size = 0;
        return MHD_YES;
    } else if (body->len > MOST_BODY_BYTES) {
        return send_reply(connection, reply_plainly(413, "that is more than 2 MB of changes; save fewer at a time"));
    }
    Request request = {url, MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "since"),
                       body ? body->str : NULL};
    return send_reply(connection, server->answer(server->user, &request));
}

static void forget_request(void *self, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode cause) {
    (void)self, (void)connection, (void)cause;
    if (*context) g_string_free(g_steal_pointer(context), TRUE);
}

Server *server_start(int port, Answer *answer, void *user, HolmError *error) {
    Server *server = g_new0(Server, 1);
    server->answer = answer;
    server->user = user;
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    server->daemon = MHD_start_daemon(
        MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION, (uint16_t)port, NULL, NULL, take_request,
        server, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, 60u, MHD_OPTION_NOTIFY_COMPLETED, forget_request, NULL, MHD_OPTION_END);
    if (!server->daemon) {
        (void)snprintf(error->message, sizeof error->message,
                       "cannot listen on port %d (%s); choose another with --port", port, g_strerror(errno));
        server_stop(server);
        return NULL;
    }
    server->port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return server;
}

int server_port(const Server *server) {
    return server->port;
}

void server_stop(Server *server) {
    if (server->daemon) MHD_stop_daemon(server->daemon);
    g_free(server);
}
