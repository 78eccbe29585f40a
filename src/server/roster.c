#include "server/roster.h"

#include <glib/gstdio.h>
#include <string.h>

#include "server/request.h"
#include "server/secret.h"
#include "text/input_fault.h"

/* The file is {"format": 1, "pupils": {NAME: {"salt", "pin"}}}. The hash only keeps a PIN from
 * being read at a glance: so few figures are soon found by whoever has the file. */
struct Roster {
    char *path;
    json_t *pupils;
};

Roster *roster_open(const char *path, GError **error) {
    json_error_t fault = {.line = 1, .text = "it is not a list of pupils"};
    json_auto_t *file = g_file_test(path, G_FILE_TEST_EXISTS)
                            ? json_load_file(path, 0, &fault)
                            : json_pack("{si s{}}", "format", 1, "pupils");
    json_t *pupils = json_object_get(file, "pupils");
    if (json_integer_value(json_object_get(file, "format")) != 1 || !json_is_object(pupils)) {
        input_fail(error, "%s:%d: %s. Mend it, or move it away to start with no names", path,
                   MAX(fault.line, 1),
                   file ? "this is not a list of pupils in format 1" : fault.text);
        return NULL;
    }
    return g_memdup2(&(Roster){g_strdup(path), json_incref(pupils)}, sizeof(Roster));
}

void roster_free(Roster *roster) {
    json_decref(roster->pupils);
    g_free(roster->path);
    g_free(roster);
}

char *name_tidied(const char *typed, GError **error) {
    g_autofree char *printable = text_printable(typed);
    g_autofree char *composed = g_utf8_normalize(printable, -1, G_NORMALIZE_NFKC);
    g_autoptr(GString) name = g_string_new(NULL);
    bool has_letter = false;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        has_letter = has_letter || g_unichar_isalnum(letter);
        if (letter == ' ' ? !g_str_has_suffix(name->str, " ") : g_unichar_isprint(letter)) {
            g_string_append_unichar(name, letter);
        }
    }
    if (!has_letter || g_utf8_strlen(g_strstrip(name->str), -1) > MOST_NAME_LETTERS) {
        http_fail(error, HTTP_BAD_REQUEST, "Give a name of 1 to %d letters.", MOST_NAME_LETTERS);
        return NULL;
    }
    return g_strdup(name->str);
}

char *name_folded(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
}

bool pin_is_well_formed(const char *pin, GError **error) {
    const size_t figures = strspn(pin, "0123456789");
    return (!pin[figures] && figures >= LEAST_PIN_FIGURES && figures <= MOST_PIN_FIGURES) ||
           http_fail(error, HTTP_BAD_REQUEST, "A PIN is %d to %d figures.", LEAST_PIN_FIGURES,
                     MOST_PIN_FIGURES);
}

const char *roster_find(const Roster *roster, const char *name) {
    g_autofree char *wanted = name_folded(name);
    const char *each = NULL;
    json_t *pupil = NULL;
    json_object_foreach(roster->pupils, each, pupil) {
        g_autofree char *folded = name_folded(each);
        if (g_str_equal(folded, wanted)) {
            return each;
        }
    }
    return NULL;
}

static gint by_name(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *roster_names(const Roster *roster) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const char *name = NULL;
    json_t *pupil = NULL;
    json_object_foreach(roster->pupils, name, pupil) {
        g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, by_name);
    return names;
}

static const char *field_of(const Roster *roster, const char *name, const char *field) {
    const char *text =
        json_string_value(json_object_get(json_object_get(roster->pupils, name), field));
    return text ? text : "";
}

static char *hash_of(const char *salt, const char *pin) {
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)salt, strlen(salt), pin,
                                     -1);
}

bool roster_has_pin(const Roster *roster, const char *name) {
    return *field_of(roster, name, "pin");
}

bool roster_pin_is(const Roster *roster, const char *name, const char *pin) {
    g_autofree char *hash = hash_of(field_of(roster, name, "salt"), pin);
    return secret_matches(field_of(roster, name, "pin"), hash);
}

static bool save_as(Roster *roster, json_t *pupils, GError **error) {
    json_auto_t *file = json_pack("{si sO}", "format", 1, "pupils", pupils);
    g_autofree char *text = json_dumps(file, JSON_INDENT(2));
    g_autofree char *folder = g_path_get_dirname(roster->path);
    (void)g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents_full(roster->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                  NULL)) {
        return http_fail(error, HTTP_FAILED,
                         "The list of pupils cannot be saved. The teacher's disk may be full.");
    }
    json_decref(roster->pupils);
    roster->pupils = json_incref(pupils);
    return true;
}

bool roster_set_pin(Roster *roster, const char *name, const char *pin, GError **error) {
    const Secret salt = secret_key();
    g_autofree char *hash = pin ? hash_of(salt.text, pin) : NULL;
    json_auto_t *pupils = json_copy(roster->pupils);
    if (!json_object_get(pupils, name) && json_object_size(pupils) >= MOST_NAMES) {
        return http_fail(error, HTTP_UNAVAILABLE,
                         "The class has its limit of %d names. The teacher can remove some.",
                         MOST_NAMES);
    }
    json_object_set_new(pupils, name,
                        pin ? json_pack("{ss ss}", "salt", salt.text, "pin", hash) : json_object());
    return save_as(roster, pupils, error);
}

bool roster_remove(Roster *roster, const char *name, GError **error) {
    json_auto_t *pupils = json_copy(roster->pupils);
    json_object_del(pupils, name);
    return save_as(roster, pupils, error);
}
