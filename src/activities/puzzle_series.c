#include "activities/puzzle_series.h"

#include <stdlib.h>

#include "activities/last_deal.h"
#include "activities/puzzles_from_games.h"
#include "activity_base/message_page.h"
#include "activity_base/next_step.h"
#include "progress/rating.h"
#include "steps/puzzle_picker.h"
#include "steps/rated_puzzle.h"
#include "steps/step_sequence.h"
#include "text/prose.h"

#define BEST_STREAK "best streak"

enum { STREAK_START = 600, STREAK_RISE = 60, PUZZLES_IN_A_RUN = 5 };

typedef enum { FROM_DOCUMENT, FROM_DEALS, FROM_LIST, BY_RATING, IN_A_STREAK } Source;

typedef struct {
    Sequence steps;
    Source source;
    const char *name; /* to go before each puzzle's title, or NULL */
    char *theme;
    const Document *document;
    Document *owned;
    DealQueue *deals;
    GArray *entries;
    bool judged; /* this puzzle has had its effect on the streak and the recap */
    bool ended;
    Marks marks; /* since the last recap */
    int rating_before;
} Puzzles;

int best_streak(const Tutor *tutor) {
    g_autofree char *text = store_saved(tutor->store, BEST_STREAK);
    return text ? (int)CLAMP(strtol(text, NULL, 10), 0, G_MAXINT) : 0;
}

static void judge_streak(Puzzles *puzzles) {
    const Tutor *tutor = puzzles->steps.base.tutor;
    const int length = (int)puzzles->steps.index + !puzzles->steps.run->aided;
    if (length > best_streak(tutor)) {
        g_autofree char *text = g_strdup_printf("%d", length);
        store_save(tutor->store, BEST_STREAK, text);
    }
    puzzles->steps.count = puzzles->steps.run->aided ? puzzles->steps.index + 1 : 0;
    scene_say(&puzzles->steps.base.scene, TONE_PLAIN, "%s %d. Your best is %d.",
              puzzles->steps.run->aided ? "The streak ends at" : "Your streak is", length,
              best_streak(tutor));
}

static void recap(Puzzles *puzzles) {
    Scene *scene = &puzzles->steps.base.scene;
    const Marks marks = puzzles->marks;
    const int rating = rating_for_theme(puzzles->steps.base.tutor, puzzles->theme);
    if (marks.asked > 1) {
        scene_recap(scene, "You solved %d of these %d puzzles, %d of them without help.",
                    marks.answered, marks.asked, marks.asked - marks.slips);
    } else if (marks.asked) {
        scene_recap(scene, "%s",
                    !marks.answered ? "That one is still to be solved."
                    : marks.slips   ? "You solved it, though not at the first try alone."
                                    : "You solved it without help.");
    }
    if (marks.asked > 1 && rating != puzzles->rating_before) {
        scene_recap(scene, "Your rating has gone from %d to %d.", puzzles->rating_before, rating);
    }
    puzzles->rating_before = rating;
    puzzles->marks = (Marks){0};
}

static void end_run(Puzzles *puzzles) {
    Activity *activity = &puzzles->steps.base;
    const bool from_library = puzzles->source != FROM_DOCUMENT && puzzles->source != FROM_DEALS;
    const bool slipped = puzzles->marks.slips > 0 && puzzles->marks.asked > 1;
    puzzles->ended = true;
    recap(puzzles);
    offer_next_step(activity,
                    (NextStep){.kind = slipped && from_library ? NEXT_RETRY : NEXT_PUZZLES});
}

/* The last puzzle ends the run, unless it was lost and may be tried again. A run with no end has a
 * recap every so often. */
static void note_end(Sequence *steps, const Command *command) {
    Puzzles *puzzles = (Puzzles *)steps;
    Scene *scene = &steps->base.scene;
    const bool skipped = command && command->kind == COMMAND_SKIP;
    if (!puzzles->judged && steps->run->state != STEP_GOING) {
        puzzles->judged = true;
        puzzles->marks = marks_sum(puzzles->marks, steps->run->marks);
        if (puzzles->source == IN_A_STREAK) {
            judge_streak(puzzles);
        } else if (puzzles->source == BY_RATING && puzzles->marks.asked == PUZZLES_IN_A_RUN) {
            recap(puzzles);
            scene_recap(scene, "%cNext:%c %d more, if you like.", MARK_EMPHASIS, MARK_EMPHASIS_END,
                        PUZZLES_IN_A_RUN);
        }
    }
    if (sequence_is_at_last(steps) && (steps->run->state == STEP_PASSED || skipped)) {
        if (!puzzles->ended) {
            end_run(puzzles);
        }
        scene->prompt = PROMPT_END;
    }
}

static const PuzzleEntry *next_entry(const Puzzles *puzzles) {
    const Tutor *tutor = puzzles->steps.base.tutor;
    if (puzzles->source == FROM_LIST) {
        return &g_array_index(puzzles->entries, PuzzleEntry, puzzles->steps.index);
    }
    return pick_near(tutor, puzzles->theme,
                     puzzles->source == IN_A_STREAK
                         ? STREAK_START + STREAK_RISE * (int)puzzles->steps.index
                         : rating_for_theme(tutor, puzzles->theme));
}

static void begin_page(Puzzles *puzzles, const char *title) {
    g_autofree char *named = puzzles->name ? g_strconcat(puzzles->name, ": ", title, NULL) : NULL;
    sequence_begin_page(&puzzles->steps, named ? named : title);
}

static StepRun *start_deal(Puzzles *puzzles) {
    const Tutor *tutor = puzzles->steps.base.tutor;
    g_clear_pointer(&puzzles->owned, document_free);
    deal_queue_fill(puzzles->deals);
    puzzles->steps.count = deal_queue_total(puzzles->deals);
    puzzles->owned = deal_queue_next(puzzles->deals, tutor->library->schema, tutor->solver);
    const Step *step = puzzles->owned ? &g_array_index(puzzles->owned->steps, Step, 0) : NULL;
    g_autoptr(GPtrArray) faults = deal_queue_take_faults(puzzles->deals);
    begin_page(puzzles, step ? step->title : "A deal");
    scene_say_faults(&puzzles->steps.base.scene, faults);
    return step ? puzzle_start(&puzzles->steps.base, puzzles->owned, step, (PuzzleTerms){0})
                : step_without_task((StepRun){.activity = &puzzles->steps.base}, STEP_FAILED);
}

static StepRun *start_puzzle(Sequence *steps) {
    Puzzles *puzzles = (Puzzles *)steps;
    const PuzzleTerms terms = {.theme = puzzles->theme};
    puzzles->judged = false;
    if (puzzles->source == FROM_DEALS) {
        return start_deal(puzzles);
    }
    if (puzzles->source == FROM_DOCUMENT) {
        const Step *step = &g_array_index(puzzles->document->steps, Step, steps->index);
        begin_page(puzzles, step->title);
        return puzzle_start(&steps->base, puzzles->document, step, terms);
    }
    const PuzzleEntry *entry = next_entry(puzzles);
    begin_page(puzzles, entry->title);
    return puzzle_start_entry(&steps->base, entry, terms);
}

static void puzzles_clear(Sequence *steps) {
    Puzzles *puzzles = (Puzzles *)steps;
    g_clear_pointer(&puzzles->owned, document_free);
    g_array_unref(puzzles->entries);
    g_free(puzzles->theme);
}

static Puzzles *puzzles_new(const Tutor *tutor, Source source, const char *name,
                            const char *theme) {
    static const SequenceType type = {start_puzzle, note_end, NULL, puzzles_clear};
    Puzzles *puzzles = sequence_new(&type, tutor, sizeof(Puzzles));
    puzzles->source = source;
    puzzles->name = name;
    puzzles->rating_before = rating_for_theme(tutor, theme);
    puzzles->theme = g_strdup(theme);
    puzzles->entries = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    return puzzles;
}

static Activity *none(const Tutor *tutor, const char *text) {
    return message_page(tutor, "Puzzles", text);
}

Activity *puzzles_in_document(const Tutor *tutor, const Document *document) {
    Puzzles *puzzles = puzzles_new(tutor, FROM_DOCUMENT, NULL, NULL);
    puzzles->document = document;
    puzzles->steps.count = document->steps->len;
    return &puzzles->steps.base;
}

Activity *puzzles_from_deals(const Tutor *tutor, DealQueue *deals) {
    Puzzles *puzzles = puzzles_new(tutor, FROM_DEALS, NULL, NULL);
    puzzles->deals = deals;
    return &puzzles->steps.base;
}

static Activity *with_entries(Puzzles *puzzles, const PuzzleEntry *entries, guint count) {
    puzzles->steps.count = g_array_append_vals(puzzles->entries, entries, count)->len;
    return &puzzles->steps.base;
}

Activity *puzzles_listed(const Tutor *tutor, const PuzzleEntry *entries, guint count, guint first) {
    Puzzles *puzzles = puzzles_new(tutor, FROM_LIST, NULL, NULL);
    puzzles->steps.index = first;
    return with_entries(puzzles, entries, count);
}

static gint by_line(gconstpointer a, gconstpointer b) {
    return ((const PuzzleEntry *)a)->line - ((const PuzzleEntry *)b)->line;
}

/* Each file has its easiest first, so by their lines the kinds take turns and get harder. */
Activity *puzzles_with_contracts(const Tutor *tutor) {
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_PUZZLE);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzle_index_all(tutor->library->index)) {
        g_array_append_vals(entries, entry, entry->has_terms);
    }
    g_array_sort(entries, by_line);
    guint first = 0;
    while (first < entries->len &&
           status_among(statuses, g_array_index(entries, PuzzleEntry, first).id) != STATUS_NEW) {
        first++;
    }
    return entries->len ? puzzles_listed(tutor, &g_array_index(entries, PuzzleEntry, 0),
                                         entries->len, first % entries->len)
                        : none(tutor, "There are no such puzzles in the library.");
}

static Activity *picked(const Tutor *tutor, Source source, const char *name, const char *theme) {
    const guint stock = count_with_theme(tutor->library, theme);
    if (stock == 0) {
        return none(tutor, "There are no such puzzles in the library.");
    }
    Puzzles *puzzles = puzzles_new(tutor, source, name, theme);
    /* After so many they would come round again. */
    puzzles->steps.most = stock;
    if (is_problem_kind(theme) && count_taught(tutor, theme) == 0) {
        return warning_page("Hidden hands",
                            "These problems need ideas that your lessons have not reached yet. Go "
                            "back to the course, or go on to try one anyway.",
                            &puzzles->steps.base);
    }
    if (!theme && count_taught(tutor, NULL) == 0) {
        puzzles->theme = g_strdup(themes.topics[THEME_RUFF].id);
        return warning_page("Puzzles",
                            "Puzzles need trumps and ruffing, which your lessons have not reached "
                            "yet. Go back to the course, or go on to try the gentlest anyway.",
                            &puzzles->steps.base);
    }
    return &puzzles->steps.base;
}

Activity *puzzles_by_rating(const Tutor *tutor, const char *theme) {
    const Topic *topic = theme_topic(theme);
    return picked(tutor, BY_RATING, topic ? topic->title : "Puzzles", theme);
}

Activity *puzzle_streak(const Tutor *tutor, const char *theme) {
    return picked(tutor, IN_A_STREAK, "Streak", theme);
}

Activity *daily_puzzle(const Tutor *tutor, const char *theme) {
    const PuzzleEntry *entry = pick_for_day(tutor, theme, store_today());
    return entry ? with_entries(puzzles_new(tutor, FROM_LIST, "Today's puzzle", theme), entry, 1)
                 : none(tutor, "There is no such daily puzzle.");
}

GArray *failed_entries(const Tutor *tutor, const char *theme) {
    g_autoptr(GPtrArray) ids = failed_puzzles(tutor->store);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    for (guint i = 0; i < ids->len; i++) {
        const PuzzleEntry *entry = puzzle_index_find(tutor->library->index, ids->pdata[i]);
        g_array_append_vals(entries, entry, entry && puzzle_has_theme(entry, theme));
    }
    return entries;
}

Activity *puzzles_to_retry(const Tutor *tutor, const char *theme) {
    g_autoptr(GArray) entries = failed_entries(tutor, theme);
    return entries->len ? with_entries(puzzles_new(tutor, FROM_LIST, "Retry", theme),
                                       &g_array_index(entries, PuzzleEntry, 0), entries->len)
                        : none(tutor, "There is nothing to retry. A puzzle waits here after a "
                                      "mistake, a hint or a skip, until you solve it unaided.");
}

Activity *puzzles_from_games(const Tutor *tutor) {
    GameState last;
    Play played;
    if (last_deal(tutor, &last) && game_is_solvable(&last, &played)) {
        keep_own_puzzle(tutor, &played);
    }
    Document *document = own_puzzles(tutor);
    if (!document) {
        return none(tutor,
                    "There are no puzzles from your games just now. When a card of yours gives a "
                    "trick away in the last nine of a deal, that ending comes here.");
    }
    Activity *activity = puzzles_in_document(tutor, document);
    ((Puzzles *)activity)->owned = document;
    return activity;
}
