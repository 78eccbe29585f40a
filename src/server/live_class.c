#include "server/live_class.h"

#include "progress/export_import.h"
#include "server/report_json.h"
#include "server/roster.h"
#include "server/wrong_tries.h"
#include "text/typed_cards.h"
#include "ui/web/prose_json.h"

struct LiveClass {
    ClassSetup setup;
    Secret code;
    Attendance *attendance;
    GMutex lock; /* of all below. No pupil's command waits for it */
    Roster *roster;
    Store *store;
    GHashTable *tries_by_client;
    GHashTable *tries_by_name;
    Random seeds;
};

LiveClass *live_class_open(ClassSetup setup, GError **error) {
    g_autofree char *path = g_build_filename(setup.folder, "pupils.json", NULL);
    Roster *roster = roster_open(path, error);
    if (!roster) {
        return NULL;
    }
    /* The index is read when it is first wanted, which must not be by two threads at once. */
    puzzle_index_all(setup.library->index);
    LiveClass *class = g_new(LiveClass, 1);
    *class = (LiveClass){.setup = setup,
                         .code = secret_code(),
                         .attendance = attendance_new(),
                         .roster = roster,
                         .store = store_open(setup.store_path, setup.teacher_profile),
                         .tries_by_client = wrong_tries_new(),
                         .tries_by_name = wrong_tries_new(),
                         .seeds = {setup.seed}};
    g_mutex_init(&class->lock);
    return class;
}

void live_class_free(LiveClass *class) {
    attendance_free(class->attendance);
    g_hash_table_unref(class->tries_by_name);
    g_hash_table_unref(class->tries_by_client);
    store_close(class->store);
    roster_free(class->roster);
    g_mutex_clear(&class->lock);
    g_free(class);
}

const char *live_class_code(const LiveClass *class) {
    return class->code.text;
}

Attendance *live_class_attendance(const LiveClass *class) {
    return class->attendance;
}

static bool same_name(const char *first, const char *second) {
    g_autofree char *one = name_folded(first);
    g_autofree char *other = name_folded(second);
    return g_str_equal(one, other);
}

static bool is_teachers(const LiveClass *class, const char *name) {
    return same_name(name, "default") || same_name(name, class->setup.teacher_profile);
}

/* The profiles of this machine that are neither the teacher's nor on the roster. */
static GPtrArray *other_profiles(const LiveClass *class) {
    GPtrArray *profiles = store_profiles(class->store);
    for (guint i = profiles->len; i-- > 0;) {
        if (is_teachers(class, profiles->pdata[i]) ||
            roster_find(class->roster, profiles->pdata[i])) {
            g_ptr_array_remove_index(profiles, i);
        }
    }
    return profiles;
}

static bool is_other_profile(const LiveClass *class, const char *name) {
    g_autoptr(GPtrArray) profiles = other_profiles(class);
    bool found = false;
    for (guint i = 0; i < profiles->len; i++) {
        found = found || same_name(profiles->pdata[i], name);
    }
    return found;
}

static bool may_try(GHashTable *tries, const char *who, GError **error) {
    const int wait = wrong_tries_wait(tries, who, g_get_monotonic_time());
    return !wait || http_fail(error, HTTP_TOO_MANY_TRIES,
                              "There have been too many wrong tries. Wait %d second%s.", wait,
                              wait == 1 ? "" : "s");
}

static bool check_code(LiveClass *class, const char *typed, const char *client, GError **error) {
    g_autofree char *upper = g_strdelimit(g_ascii_strup(typed, -1), "-", ' ');
    g_auto(GStrv) parts = typed_words(upper);
    g_autofree char *code = g_strjoinv("", parts);
    if (!may_try(class->tries_by_client, client, error)) {
        return false;
    }
    if (!secret_matches(class->code.text, code)) {
        wrong_tries_add(class->tries_by_client, client, g_get_monotonic_time());
        return http_fail(error, HTTP_FORBIDDEN, "That is not today's code. Your teacher has it.");
    }
    return true;
}

/* Tries are also counted by name, since whoever has the code can guess from many addresses. */
static bool check_pin(LiveClass *class, const char *name, const char *pin, const char *client,
                      GError **error) {
    if (!may_try(class->tries_by_name, name, error)) {
        return false;
    }
    if (!roster_pin_is(class->roster, name, pin)) {
        wrong_tries_add(class->tries_by_name, name, g_get_monotonic_time());
        wrong_tries_add(class->tries_by_client, client, g_get_monotonic_time());
        return http_fail(error, HTTP_FORBIDDEN,
                         "That name has another PIN. If you are new, choose another name. If you "
                         "have forgotten it, ask your teacher.");
    }
    return true;
}

static bool check_name_is_free(const LiveClass *class, const char *name, GError **error) {
    if (is_teachers(class, name)) {
        return http_fail(error, HTTP_CONFLICT, "That name is taken. Choose another.");
    }
    return roster_find(class->roster, name) || !is_other_profile(class, name) ||
           http_fail(error, HTTP_CONFLICT,
                     "That name already has progress here. Choose another, or if it is yours, ask "
                     "your teacher to admit it.");
}

Pupil *live_class_join(LiveClass *class, const Request *request, const char *client,
                       GError **error) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&class->lock);
    g_autofree char *pin = g_strstrip(g_strdup(request->pin));
    g_autofree char *typed =
        check_code(class, request->code, client, error) ? name_tidied(request->name, error) : NULL;
    if (!typed || !pin_is_well_formed(pin, error) || !check_name_is_free(class, typed, error)) {
        return NULL;
    }
    const char *listed = roster_find(class->roster, typed);
    g_autofree char *name = g_strdup(listed ? listed : typed);
    const bool has_pin = roster_has_pin(class->roster, name);
    if (has_pin && !check_pin(class, name, pin, client, error)) {
        return NULL;
    }
    Pupil *pupil = attendance_with_name(class->attendance, name);
    if (pupil) {
        return pupil;
    }
    if (!attendance_make_room(class->attendance)) {
        http_fail(error, HTTP_UNAVAILABLE, "The class is full: it takes %d pupils at a time.",
                  MOST_PUPILS);
        return NULL;
    }
    if (!has_pin && !roster_set_pin(class->roster, name, pin, error)) {
        return NULL;
    }
    pupil = pupil_new(&class->setup, name, random_next(&class->seeds));
    attendance_add(class->attendance, pupil);
    return pupil;
}

static bool dismiss(LiveClass *class, const char *name) {
    g_autoptr(Pupil) pupil = attendance_with_name(class->attendance, name);
    if (pupil) {
        attendance_dismiss(class->attendance, pupil);
    }
    g_hash_table_remove(class->tries_by_name, name);
    return true;
}

static bool check_is_known(const LiveClass *class, const char *name, GError **error) {
    g_autoptr(GPtrArray) others = other_profiles(class);
    return g_strcmp0(roster_find(class->roster, name), name) == 0 ||
           g_ptr_array_find_with_equal_func(others, name, g_str_equal, NULL) ||
           http_fail(error, HTTP_NOT_FOUND, "There is no pupil of that name.");
}

bool live_class_reset_pin(LiveClass *class, const char *name, GError **error) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&class->lock);
    return check_is_known(class, name, error) && roster_set_pin(class->roster, name, NULL, error) &&
           dismiss(class, name);
}

bool live_class_remove(LiveClass *class, const char *name, GError **error) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&class->lock);
    return check_is_known(class, name, error) && roster_remove(class->roster, name, error) &&
           dismiss(class, name);
}

static json_t *pupil_json(const LiveClass *class, const char *name) {
    g_autoptr(Pupil) pupil = attendance_with_name(class->attendance, name);
    json_t *json = json_pack("{so sb}", "name", text_json(name), "hasPin",
                             roster_has_pin(class->roster, name));
    if (pupil) {
        const VisitSummary summary = visit_summary(pupil->visit);
        json_object_update_new(json, json_pack("{so si}", "place", text_json(summary.place),
                                               "idleMinutes", summary.idle_seconds / 60));
    }
    return json;
}

json_t *live_class_report(LiveClass *class) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&class->lock);
    g_autoptr(GPtrArray) names = roster_names(class->roster);
    g_autoptr(GPtrArray) others = other_profiles(class);
    json_t *pupils = json_array();
    json_t *profiles = json_array();
    for (guint i = 0; i < names->len; i++) {
        json_array_append_new(pupils, pupil_json(class, names->pdata[i]));
    }
    for (guint i = 0; i < others->len; i++) {
        json_array_append_new(profiles, text_json(others->pdata[i]));
    }
    g_autoptr(Gradebook) book = gradebook_new(class->setup.library, NULL);
    gradebook_add_profiles(book, class->store, NULL, names);
    gradebook_close(book);
    g_autofree char *trouble = store_take_trouble(class->store);
    return json_pack("{ss so so so so}", "code", class->code.text, "pupils", pupils,
                     "otherProfiles", profiles, "results", gradebook_json(book), "trouble",
                     text_json(trouble));
}
