#include "progress/saved_work.h"

#include "progress/store_internal.h"

void store_set_place(Store *store, const char *lesson, const char *step) {
    store_write(store,
                step ? "REPLACE INTO place (profile, lesson, step) VALUES (?1, ?2, ?3)"
                     : "DELETE FROM place WHERE profile = ?1 AND lesson = ?2",
                (Values){{lesson, step}});
}

char *store_place(Store *store, const char *lesson) {
    return store_text(store, "SELECT step FROM place WHERE profile = ?1 AND lesson = ?2",
                      (Values){{lesson}});
}

char *store_last_lesson(Store *store) {
    return store_text(store, "SELECT lesson FROM place WHERE profile = ?1 ORDER BY id DESC LIMIT 1",
                      (Values){{NULL}});
}

void store_save(Store *store, const char *name, const char *text) {
    store_write(store,
                text ? "REPLACE INTO saved (profile, name, text) VALUES (?1, ?2, ?3)"
                     : "DELETE FROM saved WHERE profile = ?1 AND name = ?2",
                (Values){{name, text}});
}

void store_replace(Store *store, const char *name, const char *known, const char *text) {
    store_write(store,
                text ? "REPLACE INTO saved (profile, name, text) SELECT ?1, ?2, ?4 WHERE ?3 IS"
                       " (SELECT text FROM saved WHERE profile = ?1 AND name = ?2)"
                     : "DELETE FROM saved WHERE profile = ?1 AND name = ?2 AND text = ?3",
                (Values){{name, known, text}});
}

bool store_changed_elsewhere(Store *store, const char *name, const char *known) {
    g_autofree char *text = store_saved(store, name);
    if (store->failure) {
        return false;
    }
    /* It was lost with a damaged file, so it is put back. */
    if (known && !text && store->replaced) {
        store_replace(store, name, NULL, known);
        return false;
    }
    return g_strcmp0(text, known) != 0;
}

char *store_saved(Store *store, const char *name) {
    return store_text(store, "SELECT text FROM saved WHERE profile = ?1 AND name = ?2",
                      (Values){{name}});
}

GPtrArray *store_all_saved(Store *store, const char *prefix) {
    return store_texts(
        store,
        "SELECT text FROM saved WHERE profile = ?1 AND instr(name, ?2) = 1 ORDER BY rowid DESC",
        (Values){{prefix}});
}
