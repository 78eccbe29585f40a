#include "progress/game_results.h"

#include "progress/store_internal.h"

Name ladder_game_name(int table) {
    Name name;
    g_snprintf(name.text, sizeof name.text, "ladder %d", table);
    return name;
}

static void read_record(void *record, sqlite3_stmt *row) {
    *(GameRecord *)record = (GameRecord){sqlite3_column_int(row, 0), sqlite3_column_int(row, 1)};
}

GameRecord game_record(Store *store, const char *name) {
    GameRecord record = {0};
    store_query(store,
                "SELECT total(outcome = 'solved'), total(outcome = 'lost') FROM attempt WHERE "
                "profile = ?1 AND kind = 'game' AND item = ?2",
                (Values){{name}}, read_record, &record);
    return record;
}

static void cost_clear(gpointer cost) {
    g_free(((HabitCost *)cost)->habit);
}

static void read_cost(void *costs, sqlite3_stmt *row) {
    const HabitCost cost = {g_strdup(column_text(row, 0)), sqlite3_column_int(row, 1),
                            sqlite3_column_double(row, 2) / 100};
    g_array_append_val(costs, cost);
}

/* By the order of the log, so the cards of a deal come just before its own row. */
HabitCosts habit_costs(Store *store) {
    g_autofree char *most = g_strdup_printf("%d", DEALS_WEIGHED + 1);
    g_autoptr(GPtrArray) deals =
        store_texts(store,
                    "SELECT id FROM attempt WHERE profile = ?1 AND kind = 'deal' AND cost IS NOT "
                    "NULL ORDER BY id DESC LIMIT ?2",
                    (Values){{most}});
    const HabitCosts costs = {MIN((int)deals->len, DEALS_WEIGHED),
                              g_array_new(FALSE, FALSE, sizeof(HabitCost))};
    g_array_set_clear_func(costs.costs, cost_clear);
    store_query(store,
                "SELECT principle, count(*), total(cost) FROM attempt WHERE profile = ?1 AND kind "
                "= 'habit' AND id > ?2 AND id < ?3 GROUP BY principle ORDER BY 3 DESC, 1",
                (Values){{deals->len > DEALS_WEIGHED ? deals->pdata[DEALS_WEIGHED] : "0",
                          deals->len ? deals->pdata[0] : "0"}},
                read_cost, costs.costs);
    return costs;
}

void habit_costs_clear(HabitCosts *costs) {
    g_array_unref(costs->costs);
}
