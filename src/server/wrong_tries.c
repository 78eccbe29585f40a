#include "server/wrong_tries.h"

/* Each value is the time at which all of its wrong tries will have been forgiven. */
GHashTable *wrong_tries_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static gboolean is_forgiven(gpointer who G_GNUC_UNUSED, gpointer time, gpointer now) {
    return *(const gint64 *)time <= *(const gint64 *)now;
}

void wrong_tries_add(GHashTable *tries, const char *who, gint64 now) {
    g_hash_table_foreach_remove(tries, is_forgiven, &now);
    const gint64 *before = g_hash_table_lookup(tries, who);
    const gint64 after = (before ? *before : now) + SECONDS_A_TRY * G_TIME_SPAN_SECOND;
    g_hash_table_insert(tries, g_strdup(who), g_memdup2(&after, sizeof after));
}

int wrong_tries_wait(GHashTable *tries, const char *who, gint64 now) {
    const gint64 *forgiven = g_hash_table_lookup(tries, who);
    const gint64 wait =
        forgiven ? *forgiven - now - G_TIME_SPAN_SECOND * (FREE_TRIES - 1) * SECONDS_A_TRY : 0;
    return wait > 0 ? (int)((wait + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND) : 0;
}
