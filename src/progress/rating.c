#include "progress/rating.h"

#include <math.h>

#include "progress/store_internal.h"

/* A newcomer starts among the three-card endings. A puzzle's rating is only an estimate, and one
 * that is far from the learner's tells no more than one at this distance. */
static const Glicko newcomer = {1000, 350, 0.06};
static const double puzzle_deviation = 120;
static const double farthest = 1000;
static const double placement_deviation = 250;

void record_puzzle_result(Store *store, PuzzleResult result) {
    const Outcome outcome = result.won ? OUTCOME_RIGHT : OUTCOME_MISTAKE;
    const char *theme = result.theme ? result.theme->id : "";
    g_autofree char *skill = g_strconcat(THEME_SKILL, theme, NULL);
    store_record(store, (Attempt){.kind = result.kind ? KIND_PROBLEM : KIND_RESULT,
                                  .item = result.puzzle,
                                  .principle = result.practice ? THEME_SKILL : skill,
                                  .outcome = outcome,
                                  .theme = result.kind    ? result.kind->id
                                           : result.theme ? theme
                                                          : NULL,
                                  .told = result.told,
                                  .rating = result.rating});
    if (result.practice) {
        store_record(store, (Attempt){.kind = KIND_PRACTICE,
                                      .item = theme,
                                      .principle = skill,
                                      .outcome = outcome});
    }
}

bool is_first_attempt(Store *store, const char *puzzle) {
    g_autofree char *earlier = store_text(store,
                                          "SELECT 1 FROM attempt WHERE profile = ?1 AND kind = "
                                          "'puzzle' AND item = ?2 AND outcome <> 'right' LIMIT 1",
                                          (Values){{puzzle}});
    return !earlier;
}

/* Each whole day without a puzzle is a rating period. */
static void rest_until(Strength *strength, gint64 time) {
    const double days = floor(((double)time - (double)strength->last_played) / (24 * 60 * 60));
    strength->glicko = glicko_idle(strength->glicko, fmax(days, 0), newcomer.deviation);
}

static void rate(Strength *strength, gint64 time, double puzzle, bool won, double weight) {
    rest_until(strength, time);
    strength->last_played = time;
    Glicko *glicko = &strength->glicko;
    const GlickoGame game = {CLAMP(puzzle, glicko->rating - farthest, glicko->rating + farthest),
                             puzzle_deviation, won};
    const Glicko after = glicko_update(*glicko, &game, 1);
    glicko->rating += weight * (after.rating - glicko->rating);
    glicko->deviation += weight * (after.deviation - glicko->deviation);
    glicko->volatility += weight * (after.volatility - glicko->volatility);
    strength->won += won;
    strength->played++;
}

static void read_result(void *data, sqlite3_stmt *row) {
    Ratings *ratings = data;
    const bool won = sqlite3_column_int(row, 1);
    const double puzzle = sqlite3_column_int(row, 2);
    const gint64 time = sqlite3_column_int64(row, 3);
    const Topic *theme = topic_find(themes, column_text(row, 0));
    if (theme) {
        Strength *strength = &ratings->by_theme[theme - themes.topics];
        strength->glicko.rating =
            strength->played ? strength->glicko.rating : ratings->overall.glicko.rating;
        rate(strength, time, puzzle, won, 1);
    }
    rate(&ratings->overall, time, puzzle, won, sqlite3_column_int(row, 4) ? 0.5 : 1);
}

static void read_problem(void *data, sqlite3_stmt *row) {
    Strength *by_kind = ((Ratings *)data)->by_kind;
    const bool won = sqlite3_column_int(row, 1);
    const double problem = sqlite3_column_int(row, 2);
    const gint64 time = sqlite3_column_int64(row, 3);
    for (ProblemTheme kind = PROBLEM_DUMMY; kind < PROBLEM_KINDS; kind++) {
        if (g_str_equal(problem_themes.topics[kind].id, column_text(row, 0))) {
            rate(&by_kind[kind], time, problem, won, 1);
        }
    }
    rate(&by_kind[PROBLEM_ANY], time, problem, won, sqlite3_column_int(row, 4) ? 0.5 : 1);
}

static void read_placement(void *data, sqlite3_stmt *row) {
    Ratings *ratings = data;
    ratings->overall.glicko.rating = sqlite3_column_int(row, 0);
    ratings->overall.glicko.deviation = placement_deviation;
    ratings->overall.last_played = sqlite3_column_int64(row, 1);
    ratings->placed = true;
}

/* After an import a puzzle may have had two first attempts, and only the earlier counts. */
Ratings ratings_of(Store *store) {
    Ratings ratings = {.overall.glicko = newcomer};
    for (Theme theme = 0; theme < THEMES; theme++) {
        ratings.by_theme[theme].glicko = newcomer;
    }
    for (ProblemTheme kind = 0; kind < PROBLEM_KINDS; kind++) {
        ratings.by_kind[kind].glicko = newcomer;
    }
    store_query(store,
                "SELECT rating, at FROM attempt WHERE profile = ?1 AND kind = 'placement' AND "
                "rating > 0 ORDER BY at DESC, id DESC LIMIT 1",
                (Values){{NULL}}, read_placement, &ratings);
    static const char first_attempts[] =
        "SELECT theme, outcome = 'right', rating, min(at), told FROM attempt WHERE profile = ?1 "
        "AND kind = ?2 AND rating > 0 GROUP BY item ORDER BY min(at), id";
    store_query(store, first_attempts, (Values){{"result"}}, read_result, &ratings);
    store_query(store, first_attempts, (Values){{"problem"}}, read_problem, &ratings);
    rest_until(&ratings.overall, g_get_real_time() / G_USEC_PER_SEC);
    rest_until(&ratings.by_kind[PROBLEM_ANY], g_get_real_time() / G_USEC_PER_SEC);
    return ratings;
}

int strength_rating(Strength strength) {
    return (int)lround(strength.glicko.rating);
}

GPtrArray *failed_puzzles(Store *store) {
    return store_texts(
        store,
        "SELECT item FROM attempt WHERE profile = ?1 AND kind IN ('result', 'problem') GROUP BY "
        "item HAVING max(outcome = 'right') = 0 ORDER BY max(id)",
        (Values){{NULL}});
}
