/* A request to the server: its method, path, Host, Origin and Authorization on a line each, and
 * then its body. Only a well-formed one is read, and only one with the key reaches the tutor. */
#include <string.h>

#include "fuzz.h"
#include "menus/all_menus.h"
#include "server/page_files.h"
#include "server/roster.h"
#include "server/site.h"

enum { HEAD_LINES = 5 };

static void check_name(const char *typed) {
    g_autofree char *name = name_tidied(typed, NULL);
    g_autofree char *folded = name ? name_folded(name) : NULL;
    fuzz_check_safe(name);
    if (name && (!folded || g_utf8_strlen(name, -1) > MOST_NAME_LETTERS)) {
        g_error("a name is not kept to its limits");
    }
}

static void check_reply(const HttpRequest *http, bool was_read) {
    static Site site = {.key = {"key"}};
    site.files = site.files ? site.files : page_files_load(fuzz_tutor()->library->data_folder);
    site.visit = visit_new(home_menu(fuzz_tutor()), NULL, 1);
    g_free(visit_state(site.visit));
    const Reply reply = site_answer(&site, http);
    json_auto_t *json = json_loads(reply.body, 0, NULL);
    if (g_str_has_prefix(http->path, "/api/") && !json) {
        g_error("a reply is not JSON");
    }
    if (json_object_get(json, "revision") &&
        (!was_read || g_strcmp0(http->authorization, "Bearer key") != 0)) {
        g_error("the tutor was reached without the key");
    }
    g_free(reply.body);
    visit_free(site.visit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = fuzz_text(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", HEAD_LINES + 1);
    if (g_strv_length(lines) <= HEAD_LINES) {
        return 0;
    }
    const size_t head = strlen(text) - strlen(lines[HEAD_LINES]);
    const HttpRequest http = {.method = lines[0],
                              .path = lines[1],
                              .host = *lines[2] ? lines[2] : NULL,
                              .origin = *lines[3] ? lines[3] : NULL,
                              .authorization = *lines[4] ? lines[4] : NULL,
                              .key_in_address = lines[4],
                              .body = (const char *)data + head,
                              .body_size = size - head,
                              .client = "127.0.0.1",
                              .server = "127.0.0.1",
                              .port = 8052};
    g_auto(Request) request = {0};
    g_autoptr(GError) error = NULL;
    const bool was_read = request_read(&http, &request, &error);
    if (was_read == (error != NULL)) {
        g_error("a request is neither read nor refused");
    }
    if (was_read && g_ascii_strcasecmp(lines[2], "127.0.0.1:8052") != 0 &&
        g_ascii_strcasecmp(lines[2], "localhost:8052") != 0) {
        g_error("another host was accepted");
    }
    if (was_read && request.name) {
        check_name(request.name);
    }
    check_reply(&http, was_read);
    return 0;
}
