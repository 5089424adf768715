#include "cli/server.h"

#include <arpa/inet.h>
#include <cJSON.h>
#include <errno.h>
#include <glib.h>
#include <microhttpd.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 20 * G_TIME_SPAN_SECOND, MOST_CONNECTIONS = 128 };

struct Server {
    struct MHD_Daemon *daemon;
    int port;
    GMutex lock;
    GCond changed;
    bool stopping;
    char *revision; // Unlike any earlier run's, so that a page left open catches up with a restarted server.
    char *page, *world, *problems;
};

void server_publish(Server *server, const HolmLoaded *loaded) {
    g_mutex_lock(&server->lock);
    if (loaded->recipe) {
        g_free(server->page);
        g_free(server->world);
        server->page = holm_site_page(loaded->title, false, true);
        server->world = holm_loaded_json(loaded);
    }
    g_free(server->problems);
    g_free(server->revision);
    server->problems = g_strdup(loaded->problems);
    server->revision = g_uuid_string_random();
    g_cond_broadcast(&server->changed);
    g_mutex_unlock(&server->lock);
}

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status, const char *type, const void *bytes,
                             size_t size) {
    struct MHD_Response *response = MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    if (!response) return MHD_NO;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    MHD_add_response_header(response, "Content-Security-Policy", "frame-ancestors 'none'");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result reply_text(struct MHD_Connection *connection, unsigned status, const char *type,
                                  const char *text) {
    return reply(connection, status, type, text, strlen(text));
}

// Another site can point a name of its own at this address, or send its visitor's browser here. Neither gets an answer.
static bool is_from_our_page(struct MHD_Connection *connection) {
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    const char *origin = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Origin");
    // Any port will do, as a tunnel may have changed it.
    if (!host || !g_regex_match_simple("^(127\\.0\\.0\\.1|localhost)(:\\d+)?$", host, G_REGEX_CASELESS, 0))
        return false;
    return !origin || (g_str_has_prefix(origin, "http://") && strcmp(origin + strlen("http://"), host) == 0);
}

// Waits until there is something newer than the revision that the page has.
static char *await_change(Server *server, const char *since) {
    gint64 deadline = g_get_monotonic_time() + LONGEST_WAIT;
    while (!server->stopping && g_strcmp0(since, server->revision) == 0)
        if (!g_cond_wait_until(&server->changed, &server->lock, deadline)) break;
    cJSON *state = cJSON_CreateObject();
    cJSON_AddStringToObject(state, "revision", server->revision);
    cJSON_AddStringToObject(state, "problems", server->problems);
    cJSON_AddRawToObject(state, "world", server->world);
    char *text = cJSON_PrintUnformatted(state);
    cJSON_Delete(state);
    return text;
}

static enum MHD_Result answer(void *self, struct MHD_Connection *connection, const char *url, const char *method,
                              const char *version, const char *upload, size_t *upload_size, void **context) {
    (void)version, (void)upload, (void)upload_size, (void)context;
    Server *server = self;
    if (!is_from_our_page(connection))
        return reply_text(connection, MHD_HTTP_FORBIDDEN, "text/plain",
                          "holm answers only its own page, on 127.0.0.1.\n");
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return reply_text(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", "Use GET.\n");
    for (const HolmSiteFile *file = holm_engine_files(); file->name; file++)
        if (*url && strcmp(url + 1, file->name) == 0)
            return reply(connection, MHD_HTTP_OK, file->media_type, file->bytes, file->size);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&server->lock);
    (void)locker;
    if (strcmp(url, "/") == 0 || strcmp(url, "/index.html") == 0)
        return reply_text(connection, MHD_HTTP_OK, "text/html; charset=utf-8", server->page);
    if (strcmp(url, "/world.json") == 0) return reply_text(connection, MHD_HTTP_OK, "application/json", server->world);
    if (strcmp(url, "/state") != 0) return reply_text(connection, MHD_HTTP_NOT_FOUND, "text/plain", "Not found.\n");
    g_autofree char *state =
        await_change(server, MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "since"));
    return reply_text(connection, MHD_HTTP_OK, "application/json", state);
}

Server *server_start(int port, const HolmLoaded *loaded, HolmError *error) {
    Server *server = g_new0(Server, 1);
    g_mutex_init(&server->lock);
    g_cond_init(&server->changed);
    server_publish(server, loaded);
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    server->daemon =
        MHD_start_daemon(MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION, (uint16_t)port, NULL, NULL,
                         answer, server, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT,
                         (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, 60u, MHD_OPTION_END);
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
    g_mutex_lock(&server->lock);
    server->stopping = true;
    g_cond_broadcast(&server->changed);
    g_mutex_unlock(&server->lock);
    if (server->daemon) MHD_stop_daemon(server->daemon);
    g_mutex_clear(&server->lock);
    g_cond_clear(&server->changed);
    g_free(server->revision);
    g_free(server->page);
    g_free(server->world);
    g_free(server->problems);
    g_free(server);
}
