/* practice FOLDER COUNT [HABIT...]
 *
 * Deals COUNT positions for the practice of each lesson in FOLDER, to a learner who has done the
 * course up to it, and prints how each fixed rule scores. A rule that ties is given its best card.
 * Every tenth position, a coach with four times the layouts, freshly drawn, grades the refused
 * cards. */
#include "coach/judgement.h"
#include "figures.h"
#include "learner/practice_cases.h"
#include "learner/practice_position.h"

enum { CHECKED_EVERY = 10 };

static Forecaster forecaster;

typedef struct {
    int right[FIXED_RULES];
    int later;
    int near_misses;
    int refused;
    int faulted;
    int checked;
    int confirmed;
} Totals;

static void check_refusals(const PracticePosition *position, const View *view, bool again,
                           Totals *totals) {
    Forecaster other = {.pool = forecaster.pool, .seed = 1864};
    Forecast larger =
        again ? forecast_cards(&other, view, MIN(4 * layouts_to_solve(view), 320)) : (Forecast){0};
    FOR_EACH_CARD (card, position->refused) {
        const GradeKind kind = judge_without_reason(view, &position->forecast, card).grade.kind;
        totals->refused++;
        totals->faulted += kind >= GRADE_CONVENTION;
        if (again && kind == GRADE_MISTAKE) {
            const Gap loss = loss_against(&larger, position->advice.card, card);
            totals->checked++;
            totals->confirmed += loss.tricks > 2 * loss.error;
        }
    }
    forecast_clear(&larger);
}

static void measure(const Learner *learner, const char *lesson, const char *habit, int count) {
    Random random = {g_str_hash(lesson)};
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    Totals totals = {0};
    for (int i = 0; i < count; i++) {
        const gint64 start = g_get_monotonic_time();
        PracticePosition position;
        practice_position(&forecaster, &random, learner, habit, i % 2, &position);
        const double taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        g_array_append_val(seconds, taken);
        const View view = view_of(&position.play, position.known);
        for (FixedRule rule = 0; rule < FIXED_RULES; rule++) {
            totals.right[rule] += (cards_by_rule(&view, rule) & ~position.refused) != 0;
        }
        totals.later += view.trick_count > 0;
        totals.near_misses += position.advice.exception || !g_str_equal(position.habit, habit);
        check_refusals(&position, &view, i % CHECKED_EVERY == CHECKED_EVERY - 1, &totals);
        forecast_clear(&position.forecast);
    }
    g_array_sort(seconds, ascending);
    printf("%-20s lowest %3d, highest %3d, cheapest winner %3d, later tricks %3d, exceptions %3d "
           "of %d; faulted %d/%d, again %d/%d; median %.2f s, p95 %.2f s\n",
           lesson, totals.right[RULE_LOWEST], totals.right[RULE_HIGHEST],
           totals.right[RULE_CHEAPEST_WINNER], totals.later, totals.near_misses, count,
           totals.faulted, totals.refused, totals.confirmed, totals.checked,
           g_array_index(seconds, double, count / 2),
           g_array_index(seconds, double, count * 95 / 100));
}

int main(int argc, char **argv) {
    g_autoptr(Library) library = argc >= 3 ? library_new(argv[1], NULL) : NULL;
    if (!library) {
        g_printerr("usage: practice FOLDER COUNT [HABIT...]\n");
        return 2;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    library_add_shipped(library, argv[1]);
    forecaster.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0});
    g_auto(Learner) learner = learner_at_start(library);
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        g_autoptr(Document) lesson =
            document_load(library->schema, entry->heading->path, library->faults);
        learner_add_lesson(&learner, entry->heading);
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            const char *habit = step->kind == STEP_PRACTICE ? step->practice.principle : NULL;
            if (habit && (argc == 3 || g_strv_contains((const char **)argv + 3, habit))) {
                measure(&learner, lesson->id, habit,
                        MAX((int)g_ascii_strtoll(argv[2], NULL, 10), 1));
            }
        }
    }
    pool_free(forecaster.pool);
    return 0;
}
