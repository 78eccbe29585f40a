#include "progress/store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "progress/copy_in_memory.h"
#include "progress/migrations.h"
#include "progress/salvage.h"
#include "progress/store_internal.h"

/* Once a write has waited in vain, the learner is not kept waiting for each of the next. */
enum { BRIEF_MILLISECONDS = 50 };

G_GNUC_PRINTF(2, 3) static void note_trouble(Store *store, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append(store->trouble, store->trouble->len ? " " : "");
    g_string_append_vprintf(store->trouble, format, arguments);
    va_end(arguments);
}

static void note_failure(Store *store, const GError *error) {
    if (!store->failure) {
        store->failure = g_error_copy(error);
        note_trouble(store,
                     "Progress is not being saved to %s: %s. You can go on. Your results will be "
                     "saved only if that is put right before you leave.",
                     store->path, error->message);
    }
}

static bool has_moved(const Store *store) {
    int moved = 0;
    sqlite3_file_control(store->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

/* After a failure the connection stays open if it can, so that has_moved still knows its file. */
static bool connect_to_file(Store *store, GError **error) {
    g_clear_pointer(&store->database, sqlite3_close);
    store->database = sql_open(store->path, error);
    if (!store->database ||
        (sqlite3_db_readonly(store->database, "main") && !sql_fail(SQLITE_READONLY, error)) ||
        !migrate(store->database, error)) {
        return false;
    }
    /* With a write-ahead log no reader holds up a writer. The file keeps this mode. */
    sqlite3_busy_timeout(store->database, BRIEF_MILLISECONDS);
    sql_run(store->database, "PRAGMA journal_mode = WAL", NULL);
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    return true;
}

/* The new name is made for the purpose, so no earlier file is overwritten. */
static char *move_aside(const char *path) {
    g_autofree char *aside = g_strconcat(path, ".damaged-XXXXXX", NULL);
    const int descriptor = g_mkstemp(aside);
    if (descriptor < 0 || close(descriptor) != 0 || g_rename(path, aside) != 0) {
        return NULL;
    }
    static const char *const companions[] = {"-wal", "-shm", "-journal"};
    for (size_t i = 0; i < G_N_ELEMENTS(companions); i++) {
        g_autofree char *from = g_strconcat(path, companions[i], NULL);
        g_autofree char *to = g_strconcat(aside, companions[i], NULL);
        (void)g_rename(from, to);
    }
    return g_steal_pointer(&aside);
}

/* Another program may have replaced it first, and then there is only the new file to open. */
static bool replace_damaged_file(Store *store, GError **error) {
    store->replaced = true;
    if (has_moved(store)) {
        return connect_to_file(store, error);
    }
    g_clear_pointer(&store->database, sqlite3_close);
    g_autofree char *aside = move_aside(store->path);
    if (!aside) {
        return sql_fail(SQLITE_CORRUPT, error);
    }
    g_autoptr(sqlite3) rows = salvage(aside, NULL);
    int recovered = 0;
    const bool good = connect_to_file(store, error) &&
                      (!rows || snapshot_merge(rows, store->database, NULL, &recovered, error));
    note_trouble(store,
                 "The progress file was damaged. It is kept as %s, and a new one has been started "
                 "with what could be read of it. Results recovered: %d.",
                 aside, recovered);
    return good;
}

static void lock_folder(const Store *store, int how) {
    while (store->folder >= 0 && flock(store->folder, how) != 0 && errno == EINTR) {
    }
}

bool store_use_file(Store *store, StoreJob *job, void *data, GError **error) {
    if (store->in_memory) {
        return job(store, data, error);
    }
    g_autoptr(GError) failure = NULL;
    lock_folder(store, LOCK_SH);
    const bool moved = store->database && has_moved(store);
    store->replaced = store->replaced || moved;
    bool connected = (store->database && !moved) || connect_to_file(store, &failure);
    bool good = connected && job(store, data, &failure);
    if (sql_is_damage(failure)) {
        g_clear_error(&failure);
        lock_folder(store, LOCK_UN);
        lock_folder(store, LOCK_EX);
        connected = replace_damaged_file(store, &failure);
        good = connected && job(store, data, &failure);
    }
    if (!connected) {
        g_clear_pointer(&store->database, sqlite3_close);
    }
    lock_folder(store, LOCK_UN);
    if (!good) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return good;
}

typedef struct {
    const char *sql;
    Values values;
    RowReader *read;
    void *data;
    bool has_read;
} Statement;

static bool run_statement(Store *store, void *data, GError **error) {
    Statement *wanted = data;
    /* Damage cut it short, and its reader must not be given the same rows again. */
    if (wanted->has_read) {
        return true;
    }
    g_autoptr(sqlite3_stmt) statement = NULL;
    int result = sqlite3_prepare_v2(store->database, wanted->sql, -1, &statement, NULL);
    if (result == SQLITE_OK) {
        for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++) {
            sqlite3_bind_text(statement, i + 1, i ? wanted->values.texts[i - 1] : store->profile,
                              -1, NULL);
        }
        while ((result = sqlite3_step(statement)) == SQLITE_ROW && wanted->read) {
            wanted->read(wanted->data, statement);
            wanted->has_read = true;
        }
    }
    return result == SQLITE_DONE || sql_fail(result, error);
}

static void kept_write_free(gpointer data) {
    Statement *write = data;
    for (int i = 0; i < MOST_VALUES; i++) {
        g_free((char *)write->values.texts[i]);
    }
    g_free(write);
}

/* A lone write takes its lock at once, as BEGIN IMMEDIATE would, so two programs wait for each
 * other. */
static bool write_unsaved(Store *store, void *milliseconds, GError **error) {
    sqlite3_busy_timeout(store->database, *(const int *)milliseconds);
    while (store->unsaved.head && run_statement(store, store->unsaved.head->data, error)) {
        kept_write_free(g_queue_pop_head(&store->unsaved));
    }
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    return !store->unsaved.head;
}

static void save_within(Store *store, int milliseconds) {
    g_autoptr(GError) error = NULL;
    if (!store_use_file(store, write_unsaved, &milliseconds, &error)) {
        note_failure(store, error);
    } else if (store->failure) {
        g_clear_error(&store->failure);
        note_trouble(store, "Progress is being saved again, and no result was lost.");
    }
}

void store_write(Store *store, const char *sql, Values values) {
    if (cancel_is_requested(store->cancel)) {
        return;
    }
    Statement write = {.sql = sql, .values = values};
    if (store->in_memory) {
        run_statement(store, &write, NULL);
    }
    if (!store->path) {
        return;
    }
    for (int i = 0; i < MOST_VALUES; i++) {
        write.values.texts[i] = g_strdup(values.texts[i]);
    }
    g_queue_push_tail(&store->unsaved, g_memdup2(&write, sizeof write));
    if (!store->in_memory) {
        save_within(store, store->failure ? BRIEF_MILLISECONDS : BUSY_MILLISECONDS);
    }
}

void store_obey(Store *store, const Cancel *cancel) {
    store->cancel = cancel;
}

void store_flush(Store *store) {
    if (store->unsaved.head) {
        sqlite3 *memory = store->in_memory ? g_steal_pointer(&store->database) : NULL;
        store->in_memory = false;
        save_within(store, BUSY_MILLISECONDS);
        if (!store->database && memory) {
            store->database = g_steal_pointer(&memory);
            store->in_memory = true;
        }
        sqlite3_close(memory);
    }
}

void store_query(Store *store, const char *sql, Values values, RowReader *read, void *data) {
    g_autoptr(GError) error = NULL;
    if (!store_use_file(store, run_statement, &(Statement){sql, values, read, data, false},
                        &error) &&
        store->path) {
        note_failure(store, error);
    }
}

static Store *store_new(const char *profile) {
    Store *store = g_new(Store, 1);
    *store = (Store){.profile = g_strdup(profile), .folder = -1, .trouble = g_string_new(NULL)};
    return store;
}

static void use_memory(Store *store, sqlite3 *snapshot) {
    store->in_memory = true;
    store->database = snapshot ? snapshot : sql_open(":memory:", NULL);
    migrate(store->database, NULL);
}

Store *store_from_snapshot(sqlite3 *snapshot, const char *profile) {
    Store *store = store_new(profile);
    use_memory(store, snapshot);
    return store;
}

static bool only_connect(Store *store G_GNUC_UNUSED, void *data G_GNUC_UNUSED,
                         GError **error G_GNUC_UNUSED) {
    return true;
}

Store *store_open(const char *path, const char *profile) {
    if (strcmp(path, ":memory:") == 0) {
        return store_from_snapshot(NULL, profile);
    }
    Store *store = store_new(profile);
    g_autofree char *folder = g_path_get_dirname(path);
    (void)g_mkdir_with_parents(folder, 0700);
    store->path = g_strdup(path);
    store->folder = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    g_autoptr(GError) error = NULL;
    if (!store_use_file(store, only_connect, NULL, &error)) {
        note_failure(store, error);
        use_memory(store, error->code == SQLITE_BUSY ? NULL : snapshot_of(path, NULL));
    }
    return store;
}

void store_close(Store *store) {
    sqlite3_close(store->database);
    if (store->folder >= 0) {
        close(store->folder);
    }
    g_queue_clear_full(&store->unsaved, kept_write_free);
    g_clear_error(&store->failure);
    g_string_free(store->trouble, TRUE);
    g_free(store->path);
    g_free(store->profile);
    g_free(store);
}

char *store_take_trouble(Store *store) {
    char *trouble = store->trouble->len ? g_strdup(store->trouble->str) : NULL;
    g_string_truncate(store->trouble, 0);
    return trouble;
}

static void keep_text(void *data, sqlite3_stmt *row) {
    char **text = data;
    g_free(*text);
    *text = g_strdup((const char *)sqlite3_column_text(row, 0));
}

char *store_text(Store *store, const char *sql, Values values) {
    char *text = NULL;
    store_query(store, sql, values, keep_text, (void *)&text);
    return text;
}

static void add_text(void *texts, sqlite3_stmt *row) {
    g_ptr_array_add(texts, g_strdup(column_text(row, 0)));
}

GPtrArray *store_texts(Store *store, const char *sql, Values values) {
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    store_query(store, sql, values, add_text, texts);
    return texts;
}
