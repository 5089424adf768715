// Whom the server answers. Loopback keeps other machines out, but neither other sites, which can send their visitor's
// browser here, nor the other users of this machine.
#include "cli/server.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

typedef enum Caller { CALLER_UNKNOWN, CALLER_SELF, CALLER_OTHER } Caller;

static Caller find_in_table(const char *path, const char *near, const char *far) {
    g_autofree char *table = NULL;
    if (!g_file_get_contents(path, &table, NULL, NULL)) return CALLER_UNKNOWN;
    // The socket's two ends, its state, three fields of no interest, and its owner. IPv6 puts digits before each end.
    g_autofree char *pattern = g_strdup_printf("%s \\w*%s (\\w\\w) +\\S+ +\\S+ +\\S+ +(\\d+) ", near, far);
    g_autoptr(GRegex) row = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(row, table, 0, &match)) return CALLER_UNKNOWN;
    g_autofree char *state = g_match_info_fetch(match, 1), *digits = g_match_info_fetch(match, 2);
    guint64 owner = g_ascii_strtoull(digits, NULL, 10);
    if (owner != 0 && owner != geteuid()) return CALLER_OTHER;
    // Root needs no help from holm to write a file. But a socket that has been closed is listed as root's too.
    return strcmp(state, "01") == 0 ? CALLER_SELF : CALLER_UNKNOWN;
}

// Linux lists who owns each socket, so the address needs no secret in it.
static Caller identify(struct MHD_Connection *connection, int port) {
    const struct sockaddr_in *peer =
        (const void *)MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    g_autofree char *near = g_strdup_printf("%08X:%04X", peer->sin_addr.s_addr, ntohs(peer->sin_port));
    g_autofree char *far = g_strdup_printf("%08X:%04X", htonl(INADDR_LOOPBACK), (unsigned)port);
    Caller caller = find_in_table("/proc/net/tcp", near, far);
    return caller == CALLER_UNKNOWN ? find_in_table("/proc/net/tcp6", near, far) : caller;
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

// Another site can point a name of its own at this address. Any port will do, as a tunnel may have changed it.
static bool is_from_our_page(struct MHD_Connection *connection, bool writes) {
    const char *host = header(connection, "Host"), *origin = header(connection, "Origin");
    if (!host || !g_regex_match_simple("^(127\\.0\\.0\\.1|localhost)(:\\d+)?$", host, G_REGEX_CASELESS, 0))
        return false;
    if (!origin) return !writes;
    return g_str_has_prefix(origin, "http://") && strcmp(origin + strlen("http://"), host) == 0;
}

Reply server_guard(struct MHD_Connection *connection, int port, bool writes) {
    if (!is_from_our_page(connection, writes))
        return reply_plainly(403, "holm answers only its own page; open the address that it printed");
    Caller caller = identify(connection, port);
    if (caller == CALLER_OTHER)
        return reply_plainly(403, "this editor is another user's; start your own with `holm edit`");
    if (!writes) return (Reply){0};
    if (caller == CALLER_UNKNOWN)
        return reply_plainly(403, "holm cannot tell whose browser this is, so it will not save; use one on the same "
                                  "system, or connect through ssh -L");
    const char *type = header(connection, "Content-Type");
    if (!type || !g_regex_match_simple("^application/json\\s*(;|$)", type, G_REGEX_CASELESS, 0))
        return reply_plainly(415, "holm takes only JSON; send it as application/json");
    return (Reply){0};
}
