#include "server/site.h"

#include "server/network_addresses.h"
#include "server/page_files.h"
#include "ui/web/prose_json.h"

#define JSON_TYPE "application/json"

static Reply json_reply(json_t *json) {
    const Reply reply = {HTTP_OK, JSON_TYPE, json_dumps(json, JSON_COMPACT)};
    json_decref(json);
    return reply;
}

static Reply refusal(const HttpRequest *http, const GError *error) {
    Reply reply = g_str_has_prefix(http->path, "/api/")
                      ? json_reply(json_pack("{so}", "error", text_json(error->message)))
                      : (Reply){.type = "text/plain; charset=utf-8",
                                .body = g_strconcat(error->message, "\n", NULL)};
    reply.status = (HttpStatus)error->code;
    return reply;
}

static bool send_file(const Site *site, const char *path, Reply *reply, GError **error) {
    const PageFile *file = g_hash_table_lookup(site->files, path);
    if (!file) {
        return http_fail(error, HTTP_NOT_FOUND, "There is nothing at this address.");
    }
    *reply = (Reply){HTTP_OK, file->type, g_strdup(file->text)};
    return true;
}

/* It works only here, so a pupil gains nothing by reading it off the teacher's screen. */
static bool holds_key(const Site *site, const Request *request, GError **error) {
    return (secret_matches(site->key.text, request->key) && request->is_from_this_machine) ||
           http_fail(error, HTTP_FORBIDDEN,
                     "Open the whole address that whist printed, on the machine that runs it. The "
                     "address is new each time that whist starts.");
}

static bool has_class(const Site *site, GError **error) {
    return site->class || http_fail(error, HTTP_NOT_FOUND, "There is no class here.");
}

static Reply answer_learner(Visit *visit, const Request *request) {
    if (request->route == ROUTE_STOP) {
        visit_stop(visit);
    }
    return (Reply){HTTP_OK, JSON_TYPE,
                   request->route == ROUTE_COMMAND
                       ? visit_send(visit, request->revision, request->command)
                       : visit_state(visit)};
}

static bool answer_pupil(LiveClass *class, const Request *request, Reply *reply, GError **error) {
    Attendance *attendance = live_class_attendance(class);
    g_autoptr(Pupil) pupil = attendance_with_key(attendance, request->key);
    if (!pupil) {
        return http_fail(error, HTTP_UNAUTHORIZED, "Join the class first.");
    }
    *reply = answer_learner(pupil->visit, request);
    if (visit_summary(pupil->visit).has_left) {
        attendance_dismiss(attendance, pupil);
    }
    return true;
}

static bool join(LiveClass *class, const HttpRequest *http, const Request *request, Reply *reply,
                 GError **error) {
    g_autoptr(Pupil) pupil = live_class_join(class, request, http->client, error);
    if (pupil) {
        *reply = json_reply(json_pack("{ss}", "key", pupil->key.text));
    }
    return pupil != NULL;
}

static bool answer_teacher(const Site *site, const HttpRequest *http, const Request *request,
                           Reply *reply, GError **error) {
    if (request->route == ROUTE_TEACHER_PAGE) {
        return send_file(site, "/teacher.html", reply, error);
    }
    if ((request->route == ROUTE_RESET_PIN &&
         !live_class_reset_pin(site->class, request->name, error)) ||
        (request->route == ROUTE_REMOVE_PUPIL &&
         !live_class_remove(site->class, request->name, error))) {
        return false;
    }
    json_t *report = live_class_report(site->class);
    json_t *addresses = json_array();
    g_auto(GStrv) urls =
        join_addresses(site->is_on_every_network ? NULL : http->server, http->port);
    for (char **url = urls; *url; url++) {
        json_array_append_new(addresses, json_string(*url));
    }
    json_object_set_new(report, "addresses", addresses);
    *reply = json_reply(report);
    return true;
}

static bool answer(const Site *site, const HttpRequest *http, const Request *request, Reply *reply,
                   GError **error) {
    switch (request->route) {
    case ROUTE_PAGE_FILE:
        /* Scripts and styles hold no secret. The two pages have routes of their own. */
        return send_file(site, g_str_has_suffix(http->path, ".html") ? "" : http->path, reply,
                         error);
    case ROUTE_TUTOR_PAGE:
        return (site->class || holds_key(site, request, error)) &&
               send_file(site, "/tutor.html", reply, error);
    case ROUTE_SCENE:
    case ROUTE_COMMAND:
    case ROUTE_STOP:
        if (site->class) {
            return answer_pupil(site->class, request, reply, error);
        }
        if (!holds_key(site, request, error)) {
            return false;
        }
        *reply = answer_learner(site->visit, request);
        return true;
    case ROUTE_JOIN:
        return has_class(site, error) && join(site->class, http, request, reply, error);
    default:
        return holds_key(site, request, error) && has_class(site, error) &&
               answer_teacher(site, http, request, reply, error);
    }
}

Reply site_answer(const Site *site, const HttpRequest *http) {
    g_auto(Request) request = {0};
    g_autoptr(GError) error = NULL;
    Reply reply = {0};
    return request_read(http, &request, &error) && answer(site, http, &request, &reply, &error)
               ? reply
               : refusal(http, error);
}

void site_for_each_visit(const Site *site, void (*action)(Visit *)) {
    if (!site->class) {
        action(site->visit);
        return;
    }
    g_autoptr(GPtrArray) pupils = attendance_all(live_class_attendance(site->class));
    for (guint i = 0; i < pupils->len; i++) {
        action(((Pupil *)pupils->pdata[i])->visit);
    }
}
