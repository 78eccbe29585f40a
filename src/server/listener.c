#include "server/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

#include "text/input_fault.h"

enum { IDLE_CONNECTION_SECONDS = 90, STACK_BYTES = 8 << 20 };

struct Listener {
    const Site *site;
    struct MHD_Daemon *daemon;
    int port;
};

static const char *const headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(strlen(reply.body), reply.body, g_free);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, reply.type);
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    const enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

typedef struct {
    char text[INET_ADDRSTRLEN];
    int port;
} SocketEnd;

/* The text is empty if the socket has closed. */
static SocketEnd end_of(int socket, bool far) {
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    SocketEnd end = {{0}, 0};
    if ((far ? getpeername : getsockname)(socket, (struct sockaddr *)&address, &size) == 0) {
        inet_ntop(AF_INET, &address.sin_addr, end.text, sizeof end.text);
        end.port = ntohs(address.sin_port);
    }
    return end;
}

/* It is called for the headers, for each piece of the body, and once more at the end. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *piece, size_t *piece_size, void **kept) {
    const char *length = header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    const guint64 promised = length ? g_ascii_strtoull(length, NULL, 10) : 0;
    GString *body = *kept;
    if (!body && promised <= MOST_BODY_BYTES) {
        *kept = g_string_new(NULL);
        return MHD_YES;
    }
    if (body && *piece_size) {
        g_string_append_len(body, piece, (gssize)*piece_size);
        *piece_size = 0;
        /* No reply can be given in the middle of a body that comes in chunks. */
        return body->len <= MOST_BODY_BYTES ? MHD_YES : MHD_NO;
    }
    const int socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    const SocketEnd client = end_of(socket, true);
    const SocketEnd server = end_of(socket, false);
    const HttpRequest http = {
        .method = method,
        .path = path,
        .key_in_address = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "key"),
        .host = header(connection, MHD_HTTP_HEADER_HOST),
        .origin = header(connection, "Origin"),
        .authorization = header(connection, MHD_HTTP_HEADER_AUTHORIZATION),
        .body = body ? body->str : NULL,
        .body_size = body ? body->len : MOST_BODY_BYTES + 1,
        .client = client.text,
        .server = server.text,
        .port = server.port,
    };
    return *client.text && *server.text
               ? send_reply(connection, site_answer(((const Listener *)data)->site, &http))
               : MHD_NO;
}

static void on_request_end(void *data G_GNUC_UNUSED,
                           struct MHD_Connection *connection G_GNUC_UNUSED, void **kept,
                           enum MHD_RequestTerminationCode reason G_GNUC_UNUSED) {
    if (*kept) {
        g_string_free(g_steal_pointer(kept), TRUE);
    }
}

/* The library can open one itself, but does not say why it could not. */
static int open_socket(const char *address, int port, GError **error) {
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    if (inet_pton(AF_INET, address, &place.sin_addr) != 1) {
        input_fail(error, "'%.60s' is not an address like 192.168.1.5", address);
        return -1;
    }
    const int listening = socket(AF_INET, SOCK_STREAM, 0);
    if (listening >= 0 && fcntl(listening, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listening, (const struct sockaddr *)&place, sizeof place) == 0 &&
        listen(listening, SOMAXCONN) == 0) {
        return listening;
    }
    input_fail(error, "cannot listen on %s, port %d: %s. %s", address, port, g_strerror(errno),
               errno == EADDRNOTAVAIL ? "Give an address of this machine"
                                      : "Choose another port, or --port 0 for any that is free");
    if (listening >= 0) {
        close(listening);
    }
    return -1;
}

Listener *listener_start(const Site *site, const char *address, int port, GError **error) {
    const int listening = open_socket(address, port, error);
    if (listening < 0) {
        return NULL;
    }
    g_autofree Listener *listener = g_new(Listener, 1);
    *listener = (Listener){.site = site, .port = end_of(listening, false).port};
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listening, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS, NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, MOST_CONNECTIONS_A_CLIENT, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_CONNECTION_SECONDS, NULL},
        {MHD_OPTION_THREAD_STACK_SIZE, STACK_BYTES, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    listener->daemon =
        MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD |
                             MHD_USE_POLL | MHD_USE_ITC,
                         0, NULL, NULL, on_request, listener, MHD_OPTION_NOTIFY_COMPLETED,
                         on_request_end, NULL, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (!listener->daemon) {
        input_fail(error, "cannot start the server: %s", g_strerror(errno));
        return NULL;
    }
    return g_steal_pointer(&listener);
}

int listener_port(const Listener *listener) {
    return listener->port;
}

void listener_stop(Listener *listener) {
    MHD_stop_daemon(listener->daemon);
    g_free(listener);
}
