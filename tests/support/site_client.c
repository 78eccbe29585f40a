#include "support/site_client.h"

#include "server/page_files.h"

char *reply_text;
json_t *replied;

static const char *or_else(const char *text, const char *usual) {
    return text ? text : usual;
}

HttpStatus ask(const Site *site, Asking asking) {
    g_autofree char *bearer = asking.key ? g_strconcat("Bearer ", asking.key, NULL) : NULL;
    const Reply reply = site_answer(
        site, &(HttpRequest){.method = or_else(asking.method, asking.body ? "POST" : "GET"),
                             .path = asking.path,
                             .key_in_address = asking.key,
                             .host = or_else(asking.host, "127.0.0.1:8052"),
                             .origin = asking.origin,
                             .authorization = bearer,
                             .body = asking.body,
                             .body_size = asking.body ? strlen(asking.body) : 0,
                             .client = or_else(asking.client, "127.0.0.1"),
                             .server = "127.0.0.1",
                             .port = 8052});
    g_free(reply_text);
    json_decref(replied);
    reply_text = reply.body;
    replied = json_loads(reply.body, 0, NULL);
    return reply.status;
}

json_t *command(const Site *site, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdelimit(g_strdup_vprintf(format, arguments), "'", '"');
    va_end(arguments);
    assert_int_equal(ASK(site, "/api/scene", key), HTTP_OK);
    g_autofree char *body = g_strdup_printf(
        "{\"revision\": %d, %s}", (int)json_integer_value(member(replied, "revision")), members);
    assert_int_equal(ASK(site, "/api/command", key, body), HTTP_OK);
    return member(replied, "scene");
}

json_t *member(json_t *json, const char *path) {
    g_auto(GStrv) names = g_strsplit(path, ".", -1);
    for (char **name = names; *name; name++) {
        json = json_is_array(json) ? json_array_get(json, g_ascii_strtoull(*name, NULL, 10))
                                   : json_object_get(json, *name);
    }
    return json_is_null(json) ? NULL : json;
}

const char *text_at(json_t *json, const char *path) {
    return or_else(json_string_value(member(json, path)), "");
}

const Site *site_for(Activity *first, int most_seconds) {
    static Site site;
    g_clear_pointer(&site.visit, visit_free);
    site.files = site.files ? site.files : page_files_load(source_file(""));
    site.key = secret_key();
    site.visit = first ? visit_new(first, NULL, most_seconds) : NULL;
    return &site;
}
