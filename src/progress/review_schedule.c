#include "progress/review_schedule.h"

#include "progress/rating.h"
#include "progress/store_internal.h"

enum { STEPS_DOWN = 4, WEEK = 7 };

int step_after(int step, bool right) {
    return CLAMP(step + (right ? 1 : -STEPS_DOWN), 0, MOST_STEP);
}

int level_at(int step) {
    return 1 + step / STEPS_PER_LEVEL;
}

static void read_step(void *step, sqlite3_stmt *row) {
    *(int *)step =
        step_after(CLAMP(sqlite3_column_int(row, 0), 0, MOST_STEP), sqlite3_column_int(row, 1));
}

/* By the order of the log, not its times, so that the clock has no say. */
int drill_step(Store *store, const char *kind) {
    int step = 0;
    store_query(store,
                "SELECT level, outcome = 'right' FROM attempt WHERE id = max("
                "ifnull((SELECT max(id) FROM attempt WHERE profile = ?1 AND kind = 'drill' AND "
                "item = ?2 AND outcome = 'right'), 0),"
                "ifnull((SELECT max(id) FROM attempt WHERE profile = ?1 AND kind = 'drill' AND "
                "item = ?2 AND outcome = 'mistake'), 0))",
                (Values){{kind}}, read_step, &step);
    return step;
}

static void trend_add(Trend *trend, double value) {
    if (trend->count == TREND_LENGTH) {
        memmove(trend->values, trend->values + 1, --trend->count * sizeof *trend->values);
    }
    trend->values[trend->count++] = value;
}

typedef struct {
    Standing *standing;
    GHashTable *skills[2]; /* principles, and drills */
    int day;
    int rights;
    int wrongs;
    int drill_answers;
    double drill_steps;
} LogReplay;

static void end_day(LogReplay *replay) {
    if (replay->rights + replay->wrongs) {
        trend_add(&replay->standing->accuracy,
                  (double)replay->rights / (replay->rights + replay->wrongs));
    }
    if (replay->drill_answers) {
        trend_add(&replay->standing->memory_level,
                  1 + replay->drill_steps / replay->drill_answers / STEPS_PER_LEVEL);
    }
    replay->rights = replay->wrongs = replay->drill_answers = 0;
    replay->drill_steps = 0;
}

static Skill *skill_named(LogReplay *replay, const char *id, bool is_drill) {
    Skill *skill = g_hash_table_lookup(replay->skills[is_drill], id);
    if (!skill) {
        skill = g_new(Skill, 1);
        *skill = (Skill){.id = g_strdup(id), .is_drill = is_drill};
        g_hash_table_insert(replay->skills[is_drill], skill->id, skill);
        g_ptr_array_add(replay->standing->skills, skill);
    }
    return skill;
}

static void read_day(void *data, sqlite3_stmt *row) {
    LogReplay *replay = data;
    const int day = sqlite3_column_int(row, 0);
    const bool is_drill = sqlite3_column_int(row, 1);
    const int rights = sqlite3_column_int(row, 3);
    const int wrongs = sqlite3_column_int(row, 4);
    if (day != replay->day) {
        end_day(replay);
        replay->standing->streak = day == replay->day + 1 ? replay->standing->streak + 1 : 1;
        replay->day = day;
    }
    /* A puzzle's cards have been counted already, one by one. */
    if (!g_str_has_prefix(column_text(row, 2), THEME_SKILL)) {
        replay->rights += rights;
        replay->wrongs += wrongs;
    }
    replay->drill_answers += is_drill ? rights + wrongs : 0;
    replay->drill_steps += sqlite3_column_double(row, 5);
    if (rights + wrongs && *column_text(row, 2)) {
        Skill *skill = skill_named(replay, column_text(row, 2), is_drill);
        const Recall recall = 3 * wrongs <= rights ? RECALL_GOOD
                              : wrongs < rights    ? RECALL_HARD
                                                   : RECALL_AGAIN;
        skill->memory = fsrs_review(skill->memory, recall, day - skill->last_day);
        skill->last_day = day;
        skill->rights += rights;
        skill->wrongs += wrongs;
        skill->owed =
            sqlite3_column_type(row, 6) == SQLITE_NULL ? skill->owed : sqlite3_column_int(row, 6);
    }
}

static void read_deal(void *trend, sqlite3_stmt *row) {
    trend_add(trend, CLAMP(sqlite3_column_int(row, 0), 0, 13));
}

static void skill_free(gpointer skill) {
    g_free(((Skill *)skill)->id);
    g_free(skill);
}

static gint weakest_first(gconstpointer a, gconstpointer b, gpointer today) {
    const double difference = skill_mastery(*(Skill *const *)a, *(int *)today) -
                              skill_mastery(*(Skill *const *)b, *(int *)today);
    return (difference > 0) - (difference < 0);
}

Standing standing_on(Store *store, int today) {
    Standing standing = {.today = today, .skills = g_ptr_array_new_with_free_func(skill_free)};
    LogReplay replay = {.standing = &standing,
                        .skills = {g_hash_table_new(g_str_hash, g_str_equal),
                                   g_hash_table_new(g_str_hash, g_str_equal)},
                        .day = -2};
    g_autofree char *tomorrow = g_strdup_printf("%d", today + 1);
    store_query(store,
                "SELECT day, is_drill, topic, rights, wrongs, amount, owed FROM daily WHERE "
                "profile = ?1 AND day BETWEEN 0 AND ?2 ORDER BY day",
                (Values){{tomorrow}}, read_day, &replay);
    end_day(&replay);
    standing.streak = replay.day >= today - 1 ? standing.streak : 0;
    store_query(store,
                "SELECT tricks_lost FROM (SELECT id, tricks_lost FROM attempt WHERE profile = ?1 "
                "AND kind = "
                "'deal' ORDER BY id DESC LIMIT 13) ORDER BY id",
                (Values){{NULL}}, read_deal, &standing.tricks_lost);
    g_hash_table_unref(replay.skills[0]);
    g_hash_table_unref(replay.skills[1]);
    g_ptr_array_sort_with_data(standing.skills, weakest_first, &today);
    return standing;
}

void standing_clear(Standing *standing) {
    g_ptr_array_unref(standing->skills);
}

bool skill_is_due(const Skill *skill, int today) {
    return skill->owed || today >= skill->last_day + fsrs_interval(skill->memory);
}

double skill_mastery(const Skill *skill, int today) {
    return fsrs_retrievability(skill->memory, MAX(today - skill->last_day, 0) + WEEK);
}
