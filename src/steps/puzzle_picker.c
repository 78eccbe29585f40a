#include "steps/puzzle_picker.h"

#include <stdlib.h>
#include <string.h>

#include "progress/rating.h"

/* What counts against a puzzle, in points of rating. */
enum {
    SCATTER = 120,
    LESSER_THEME = 300,
    MET_BEFORE = 10000,
    UNTAUGHT = 100000,
    USUAL_RATING = 1500
};

enum { EASIEST_DAILY = 1000, HARDEST_DAILY = 1700 };

static bool starts_with_theme(const char *names, const char *theme) {
    const size_t length = strlen(theme);
    return g_ascii_strncasecmp(names, theme, length) == 0 && names[length] == ' ';
}

static const GArray *puzzles_for(const Library *library, const char *theme) {
    return (topic_find(problem_themes, theme) ? puzzle_index_problems
                                              : puzzle_index_all)(library->index);
}

int rating_for_theme(const Tutor *tutor, const char *theme) {
    const Ratings ratings = ratings_of(tutor->store);
    return strength_rating(topic_find(problem_themes, theme) ? ratings.by_kind[PROBLEM_ANY]
                                                             : ratings.overall);
}

bool puzzle_has_theme(const PuzzleEntry *entry, const char *theme) {
    if (theme && g_ascii_strcasecmp(theme, problem_themes.topics[PROBLEM_ANY].id) == 0) {
        return entry->hidden;
    }
    for (const char *names = entry->themes; theme && names && *names;) {
        if (starts_with_theme(names, theme)) {
            return true;
        }
        names = strchr(names, ' ');
        names = names ? names + 1 : NULL;
    }
    return !theme;
}

guint count_with_theme(const Library *library, const char *theme) {
    const GArray *puzzles = puzzles_for(library, theme);
    guint count = 0;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        count += puzzle_is_in_rotation(entry) && puzzle_has_theme(entry, theme);
    }
    return count;
}

static bool is_taught(const Learner *learner, const PuzzleEntry *entry) {
    g_auto(GStrv) names = learner->on_course ? g_strsplit(entry->themes, " ", -1) : NULL;
    bool taught = true;
    for (char **name = names; name && *name && **name; name++) {
        const bool is_habit = entry->hidden && habit_topic(*name);
        taught =
            taught && (is_problem_kind(*name) ||
                       learner_knows(learner, is_habit ? SUBJECT_PRINCIPLE : SUBJECT_THEME, *name));
    }
    return taught;
}

guint count_taught(const Tutor *tutor, const char *theme) {
    g_auto(Learner) learner = tutor_learner(tutor);
    const GArray *puzzles = puzzles_for(tutor->library, theme);
    guint count = 0;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        count += puzzle_is_in_rotation(entry) && puzzle_has_theme(entry, theme) &&
                 is_taught(&learner, entry);
    }
    return count;
}

const PuzzleEntry *pick_near(const Tutor *tutor, const char *theme, int rating) {
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_PUZZLE);
    const GArray *puzzles = puzzles_for(tutor->library, theme);
    const PuzzleEntry *best = NULL;
    g_auto(Learner) learner = tutor_learner(tutor);
    int least = G_MAXINT;
    if (theme) {
        learner_add(&learner, SUBJECT_THEME, theme);
    }
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        const Status status = status_among(statuses, entry->id);
        /* Among those already met, any is as good, or the same few would come round for ever. */
        const int cost =
            (status ? (int)status * MET_BEFORE
                    : abs((entry->rating ? entry->rating : USUAL_RATING) - rating)) +
            (theme && !is_problem_kind(theme) && !status && !starts_with_theme(entry->themes, theme)
                 ? LESSER_THEME
                 : 0) +
            (is_taught(&learner, entry) ? 0 : UNTAUGHT) + random_below(tutor->random, SCATTER);
        if (cost < least && puzzle_is_in_rotation(entry) && puzzle_has_theme(entry, theme)) {
            best = entry;
            least = cost;
        }
    }
    return best;
}

const PuzzleEntry *pick_for_day(const Tutor *tutor, const char *theme, int day) {
    const GArray *puzzles = puzzles_for(tutor->library, theme);
    const guint count = topic_find(problem_themes, theme)
                            ? puzzles->len
                            : puzzle_index_shipped_count(tutor->library->index);
    const PuzzleEntry *best = NULL;
    uint64_t highest = 0;
    for (guint i = 0; i < count; i++) {
        const PuzzleEntry *entry = &g_array_index(puzzles, PuzzleEntry, i);
        const uint64_t lot = random_next(&(Random){(uint64_t)day << 32 | g_str_hash(entry->id)});
        if (lot >= highest && puzzle_is_in_rotation(entry) && entry->rating >= EASIEST_DAILY &&
            entry->rating <= HARDEST_DAILY && puzzle_has_theme(entry, theme)) {
            best = entry;
            highest = lot;
        }
    }
    return best;
}
