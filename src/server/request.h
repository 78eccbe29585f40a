/* Reads a request from the browser, and refuses one that is malformed or comes by way of another
 * site. Who may make it is decided later. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "scene/command.h"

enum { MOST_BODY_BYTES = 4096 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_MANY_TRIES = 429,
    HTTP_FAILED = 500,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

/* The code of such an error is an HttpStatus, and its message is for the person at the browser. */
#define HTTP_ERROR g_quark_from_static_string("whist-http")
G_GNUC_PRINTF(3, 4) bool http_fail(GError **error, HttpStatus status, const char *format, ...);

/* As it came. A header that was not sent is NULL. */
typedef struct {
    const char *method;
    const char *path;
    const char *key_in_address;
    const char *host;
    const char *origin;
    const char *authorization;
    const char *body;
    size_t body_size; /* if it is over the limit, the body need not have been read */
    const char *client;
    const char *server; /* the address that the client connected to */
    int port;
} HttpRequest;

typedef enum {
    ROUTE_TUTOR_PAGE,
    ROUTE_TEACHER_PAGE,
    ROUTE_SCENE,
    ROUTE_COMMAND,
    ROUTE_STOP,
    ROUTE_JOIN,
    ROUTE_REPORT,
    ROUTE_RESET_PIN,
    ROUTE_REMOVE_PUPIL,
    ROUTE_PAGE_FILE, /* any other path */
} Route;

/* Its strings belong to `body`, or to the HttpRequest. */
typedef struct {
    Route route;
    const char *key; /* empty if there is none */
    bool is_from_this_machine;
    json_int_t revision; /* of the scene that the command answers */
    Command command;
    const char *name;
    const char *pin;
    const char *code;
    json_t *body;
} Request;

bool request_read(const HttpRequest *http, Request *request, GError **error);
void request_clear(Request *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)
