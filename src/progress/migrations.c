#include "progress/migrations.h"

enum { APPLICATION_ID = 0x57485354 /* "WHST" */ };

/* Each takes the store from the version that is its index to the next. Never edit one: add one.
 * All must run on SQLite 3.34.
 *
 * `attempt` is the log, and `day` in it is the learner's own calendar day at the time. `daily` only
 * sums the log, by drill or principle, so that nothing has to read it all. */
static const char *const migrations[] = {
    "CREATE TABLE attempt (id INTEGER PRIMARY KEY, uid INTEGER NOT NULL UNIQUE DEFAULT (random()),"
    " profile TEXT NOT NULL, at INTEGER NOT NULL, day INTEGER NOT NULL, kind TEXT NOT NULL,"
    " item TEXT NOT NULL, step TEXT, principle TEXT, outcome TEXT NOT NULL, amount INTEGER NOT "
    "NULL DEFAULT 0);"
    "CREATE INDEX attempt_by_item ON attempt (profile, kind, item, outcome);"
    "CREATE TABLE place (id INTEGER PRIMARY KEY, profile TEXT NOT NULL, lesson TEXT NOT NULL,"
    " step TEXT NOT NULL, UNIQUE (profile, lesson));"
    "CREATE TABLE saved (profile TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY "
    "KEY (profile, name));"
    "CREATE TABLE daily (profile TEXT NOT NULL, day INTEGER NOT NULL, is_drill INTEGER NOT NULL, "
    "topic TEXT NOT NULL,"
    " rights INTEGER NOT NULL, wrongs INTEGER NOT NULL, amount INTEGER NOT NULL, owed INTEGER,"
    " PRIMARY KEY (profile, day, is_drill, topic)) WITHOUT ROWID;",

    /* Version 1 files have a trigger that SQLite 3.34 cannot parse, and so cannot drop. */
    "PRAGMA writable_schema = ON; DROP TRIGGER IF EXISTS sum_attempt;"
    "DELETE FROM sqlite_master WHERE name = 'sum_attempt'; PRAGMA writable_schema = OFF;"
    "CREATE TRIGGER sum_attempt AFTER INSERT ON attempt BEGIN"
    " INSERT INTO daily VALUES (new.profile, new.day, new.kind = 'drill',"
    "  CASE new.kind WHEN 'drill' THEN new.item ELSE coalesce(new.principle, '') END,"
    "  new.outcome = 'right', new.outcome = 'mistake', new.amount * (new.kind = 'drill'),"
    "  CASE WHEN new.kind IN ('drill', 'practice') THEN 0 WHEN new.outcome = 'mistake' THEN 1 END)"
    " ON CONFLICT (profile, day, is_drill, topic) DO UPDATE SET rights = rights + excluded.rights,"
    "  wrongs = wrongs + excluded.wrongs, amount = amount + excluded.amount,"
    "  owed = coalesce(excluded.owed, owed); END;",

    "ALTER TABLE attempt RENAME COLUMN amount TO level; ALTER TABLE attempt ADD COLUMN card TEXT;"
    "ALTER TABLE attempt ADD COLUMN tricks_lost INTEGER; ALTER TABLE attempt ADD COLUMN theme TEXT;"
    "ALTER TABLE attempt ADD COLUMN told INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE attempt ADD COLUMN rating INTEGER;" MOVE_VERSION_2_VALUES,

    /* `cost` is in hundredths of a trick. */
    ("ALTER TABLE attempt ADD COLUMN cost INTEGER; ALTER TABLE attempt ADD COLUMN marks INTEGER;"
     "ALTER TABLE attempt ADD COLUMN out_of INTEGER;"),
};

enum { LATEST = G_N_ELEMENTS(migrations) };

static bool read_number(sqlite3 *database, const char *sql, int *number, GError **error) {
    g_autofree char *text = sql_text(database, sql, error);
    *number = text ? (int)g_ascii_strtoll(text, NULL, 10) : 0;
    return text != NULL;
}

int tables_version(sqlite3 *database, GError **error) {
    int owner = 0;
    int version = 0;
    int tables = 0;
    /* One transaction, in case another program is creating the tables just now. */
    const bool read = sql_run(database, "SAVEPOINT version", error) &&
                      read_number(database, "PRAGMA application_id", &owner, error) &&
                      read_number(database, "PRAGMA user_version", &version, error) &&
                      (owner == APPLICATION_ID ||
                       read_number(database, "SELECT count(*) FROM sqlite_master", &tables, error));
    sql_run(database, "RELEASE version", NULL);
    if (!read) {
        return -1;
    }
    if (version < 0 || tables || (owner != APPLICATION_ID && version)) {
        g_set_error(error, SQL_ERROR, SQLITE_ERROR, "it is not a whist progress file");
        return -1;
    }
    if (version > LATEST) {
        g_set_error(error, SQL_ERROR, SQLITE_ERROR, "it was written by a newer version of whist");
        return -1;
    }
    return version;
}

bool migrate_to(sqlite3 *database, int version, GError **error) {
    int step = tables_version(database, error);
    if (step < 0 || step >= version) {
        return step >= 0;
    }
    /* Read again under the lock, in case another program is doing the same. */
    bool good = sql_run(database, "BEGIN IMMEDIATE", error) &&
                (step = tables_version(database, error)) >= 0;
    for (; good && step < version; step++) {
        good = sql_run(database, migrations[step], error);
    }
    g_autofree char *stamp = g_strdup_printf(
        "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", APPLICATION_ID, step);
    good = good && sql_run(database, stamp, error);
    if (!good) {
        sql_run(database, "ROLLBACK", NULL);
    }
    return good;
}

bool migrate(sqlite3 *database, GError **error) {
    return migrate_to(database, LATEST, error);
}
