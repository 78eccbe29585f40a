/* Random commands to every activity. The first two bytes choose it. */
#include "activities/puzzle_series.h"
#include "activities/review_deal.h"
#include "activities/whole_game.h"
#include "author/watch_file.h"
#include "author/write_recording.h"
#include "course/lesson.h"
#include "course/practice_session.h"
#include "fuzz.h"
#include "games/all_games.h"
#include "menus/all_menus.h"
#include "rules/deal.h"

typedef enum {
    HOME,
    LESSON,
    PUZZLES,
    STREAK,
    DRILL,
    PRACTICE,
    GAME,
    REVIEW,
    WATCH,
    RECORD,
    SETTINGS,
    SERIES,
    CONTRACT_PUZZLES,
    ACTIVITIES
} Which;

static Activity *short_review(const Tutor *tutor, int variant) {
    Play play = deal_random_play(tutor->random, 1 + variant % 6);
    while (!play_over(&play)) {
        play_card(&play, deal_draw(tutor->random, play_legal(&play)));
    }
    const GameState played = game_state_of(&play, (PublicFacts){0});
    return review_activity(tutor, &played, (Seat)(variant % SEATS), LEVEL_BOOK, 0);
}

static GameRules any_series(int variant) {
    const int bits = variant / 3;
    const RuleSheet sheet = {1,
                             {{bits & 1, (unsigned)(bits % (SUITS + 1)) & 7U, bits >> 1 & 1,
                               bits >> 2 & 1, bits >> 3 & 1, bits >> 4 & 1}}};
    return series_rules(listed_games[LISTED_GAMES - 1 - variant % 3].game, 2, &sheet);
}

static Activity *any_contract_puzzle(const Tutor *tutor, guint skipped) {
    const GArray *all = puzzle_index_all(tutor->library->index);
    for (guint i = 0;; i++) {
        const PuzzleEntry *entry = &g_array_index(all, PuzzleEntry, i % all->len);
        if (entry->has_terms && skipped-- == 0) {
            return puzzles_listed(tutor, entry, 1, 0);
        }
    }
}

static Activity *activity_of(const Tutor *tutor, Which which, int variant, Recorded *recorded) {
    const GArray *lessons = tutor->library->lessons;
    const LessonEntry *lesson = &g_array_index(lessons, LessonEntry, (guint)variant % lessons->len);
    DealOptions options = preferred_deal_options(tutor->preferences);
    options.quizzed = variant / 2 % 2;
    switch (which) {
    case LESSON:
        return open_lesson(tutor, lesson);
    case PUZZLES:
        return puzzles_by_rating(tutor, themes.topics[variant % THEMES].id);
    case STREAK:
        return puzzle_streak(tutor, NULL);
    case DRILL:
        return drill_activity(tutor, (DrillKind)(variant % DRILL_KINDS),
                              variant / DRILL_KINDS % MOST_LEVEL, variant % 2);
    case PRACTICE:
        return practice_activity(tutor);
    case GAME:
        return game_activity(tutor,
                             preferred_rules(tutor->preferences,
                                             variant % 2 ? &two_handed_whist : &four_handed_whist),
                             options, true);
    case REVIEW:
        return short_review(tutor, variant);
    case WATCH:
        return watch_activity(tutor, lesson->heading->path);
    case RECORD:
        return record_activity(tutor, recorded);
    case SERIES:
        return game_activity(tutor, any_series(variant), options, true);
    case CONTRACT_PUZZLES:
        return any_contract_puzzle(tutor, (guint)variant);
    case SETTINGS:
        return settings_menu(tutor);
    default:
        return home_menu(tutor);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    const Tutor *tutor = fuzz_tutor();
    tutor->random->state = data[1];
    for (Preference which = 0; which < PREFERENCES; which++) {
        const int choice = random_below(tutor->random, MOST_PREFERENCE_CHOICES);
        tutor->preferences->chosen[which] =
            preference_kinds[which].choices[choice].word ? choice : 0;
    }
    const Play opening = deal_random_play(tutor->random, 1 + data[1] % 5);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Play));
    Recorded recorded = {.opening = opening, .lines = lines};
    fuzz_drive(activity_of(tutor, (Which)(data[0] % ACTIVITIES), data[1], &recorded), data + 2,
               size - 2);
    g_autoptr(GString) xml = g_string_new(NULL);
    write_recording(xml, tutor->solver, "puzzle", &recorded, NO_CARD);
    return 0;
}
