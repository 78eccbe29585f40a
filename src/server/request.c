#include "server/request.h"

#include <string.h>

#include "ui/web/command_json.h"

static const struct {
    const char *method;
    const char *path;
} routes[] = {
    [ROUTE_TUTOR_PAGE] = {"GET", "/"},
    [ROUTE_TEACHER_PAGE] = {"GET", "/teacher"},
    [ROUTE_SCENE] = {"GET", "/api/scene"},
    [ROUTE_COMMAND] = {"POST", "/api/command"},
    [ROUTE_STOP] = {"POST", "/api/stop"},
    [ROUTE_JOIN] = {"POST", "/api/join"},
    [ROUTE_REPORT] = {"GET", "/api/report"},
    [ROUTE_RESET_PIN] = {"POST", "/api/reset-pin"},
    [ROUTE_REMOVE_PUPIL] = {"POST", "/api/remove-pupil"},
    [ROUTE_PAGE_FILE] = {"GET", NULL},
};

bool http_fail(GError **error, HttpStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HTTP_ERROR, (gint)status, format, arguments));
    va_end(arguments);
    return false;
}

static bool is_loopback(const char *address) {
    return g_str_has_prefix(address, "127.");
}

static bool host_is(const HttpRequest *http, const char *name) {
    enum { USUAL_PORT = 80 };
    g_autofree char *with_port = g_strdup_printf("%s:%d", name, http->port);
    return http->host && (g_ascii_strcasecmp(http->host, with_port) == 0 ||
                          (http->port == USUAL_PORT && g_ascii_strcasecmp(http->host, name) == 0));
}

/* No other name is accepted, since another site can point a name of its own at this machine. */
static bool check_sender(const HttpRequest *http, GError **error) {
    if (!host_is(http, http->server) &&
        !(is_loopback(http->server) && host_is(http, "localhost"))) {
        return http_fail(error, HTTP_FORBIDDEN, "Open the address that whist printed, exactly.");
    }
    g_autofree char *own = g_strconcat("http://", http->host, NULL);
    return !http->origin || g_ascii_strcasecmp(http->origin, own) == 0 ||
           http_fail(error, HTTP_FORBIDDEN, "Only the tutor's own page may ask for that.");
}

static bool read_body(const HttpRequest *http, Request *request, GError **error) {
    json_t *body = request->body =
        json_loadb(http->body ? http->body : "", http->body_size, JSON_REJECT_DUPLICATES, NULL);
    bool good = json_is_object(body);
    if (good && request->route == ROUTE_COMMAND) {
        good = json_unpack(body, "{sI}", "revision", &request->revision) == 0 &&
               command_from_json(body, &request->command);
    } else if (good && request->route == ROUTE_JOIN) {
        good = json_unpack(body, "{ss ss ss}", "code", &request->code, "name", &request->name,
                           "pin", &request->pin) == 0;
    } else if (good && request->route != ROUTE_STOP) {
        good = json_unpack(body, "{ss}", "name", &request->name) == 0;
    }
    return good || http_fail(error, HTTP_BAD_REQUEST,
                             "The request was not understood. Load the page again.");
}

static const char *key_of(const HttpRequest *http, Route route) {
    static const char bearer[] = "Bearer ";
    if (route == ROUTE_TUTOR_PAGE || route == ROUTE_TEACHER_PAGE) {
        return http->key_in_address ? http->key_in_address : "";
    }
    const bool given = http->authorization && g_str_has_prefix(http->authorization, bearer);
    return given ? http->authorization + strlen(bearer) : "";
}

bool request_read(const HttpRequest *http, Request *request, GError **error) {
    Route route = 0;
    while (route < ROUTE_PAGE_FILE && !g_str_equal(routes[route].path, http->path)) {
        route++;
    }
    *request = (Request){
        .route = route,
        .key = key_of(http, route),
        .is_from_this_machine =
            is_loopback(http->client) || g_str_equal(http->client, http->server),
    };
    if (!check_sender(http, error)) {
        return false;
    }
    if (http->body_size > MOST_BODY_BYTES) {
        return http_fail(error, HTTP_TOO_LARGE, "That is over the limit of %d bytes: shorten it.",
                         MOST_BODY_BYTES);
    }
    const char *method = g_str_equal(http->method, "HEAD") ? "GET" : http->method;
    if (!g_str_equal(method, routes[route].method)) {
        return http_fail(error, HTTP_WRONG_METHOD, "That address takes only %s.",
                         routes[route].method);
    }
    return g_str_equal(method, "GET") || read_body(http, request, error);
}

void request_clear(Request *request) {
    json_decref(request->body);
}
