#include "mining/one_card_problem.h"

#include <math.h>

#include "book/book_helpers.h"
#include "learner/coach_at_level.h"
#include "learner/practice_cases.h"
#include "learner/practice_position.h"

enum { POSITIONS_PER_DIG = 5, EARLY = 6, WORTH_TELLING = 5 };

/* In tricks. */
static const double clear_margin = 0.25;

/* A card that the next hand is said to be able to play must have this chance of being there. */
static const double worth_fearing = 0.35;

/* Those where a lapse costs tricks for one plain reason. A lead has too many rivals for that. */
static const char *const habits[] = {"second-hand-low", "third-hand-high", "fourth-hand-cheaply",
                                     "finesse",         "second-hand-low", "third-hand-high",
                                     "doubtful-card"};

/* One who has done the course up to the lesson on `habit`. Returns how many lessons that is. */
static int teach_up_to(Learner *learner, const char *habit) {
    const GArray *lessons = learner->library->lessons;
    guint done = 0;
    while (done < lessons->len && !learner_knows(learner, SUBJECT_PRINCIPLE, habit)) {
        learner_add_lesson(learner, g_array_index(lessons, LessonEntry, done++).heading);
    }
    return (int)done;
}

/* The coach's reason against a card is plain to see, and is the principle's own. */
static bool is_told_well(const Outlook *outlook, const Judgement *judgement, const char *habit) {
    const Argument *flaw = &judgement->reason.flaw;
    const Cause cause = flaw->telling.facts.cause;
    const CardSet feared = flaw->telling.facts.cards;
    const View *view = &outlook->view;
    bool is_shown = flaw->weight >= WORTH_TELLING && !judgement->reason.supposes;
    for (int i = 0; i < flaw->evidence_count; i++) {
        const Finding clue = flaw->evidence[i].clues[0];
        /* What a small lead denies takes the rule of eleven to see. */
        const bool is_obscure = clue.id == CLUE_LEAD_DENIES_IT && card_rank(clue.card) < TEN;
        is_shown = is_shown && (flaw->evidence[i].certain || (clue.id && !is_obscure));
    }
    const bool is_bare_ruff = judgement->reason.point.telling.facts.cause == DOUBTFUL_CARD_PASSED;
    const bool names_left = feared && card_suit(cards_lowest(feared)) == trick_suit(&view->trick);
    return is_shown && !is_bare_ruff &&
           (cause == UNDER_THEIR_CARD || g_strcmp0(judgement->topic.principle, habit) == 0) &&
           (!names_left || reading_chance(outlook->reading, holding_at_least(left_of(view), feared,
                                                                             1)) >= worth_fearing);
}

/* A card that is not refused must not be the very one that the principle warns against. */
static bool is_harmless(const View *view, Card card, Card book) {
    const bool is_alike =
        card_suit(card) == card_suit(book) &&
        (cards_have(view_equals(view, book), card) || MAX(card_rank(card), card_rank(book)) < TEN);
    const bool both_throw = card_suit(card) != view->trump && card_suit(book) != view->trump &&
                            card_suit(card) != trick_suit(&view->trick);
    return (is_alike || (both_throw && card_rank(card) < TEN)) &&
           card_beats(card, view->trick.best, view->trump) ==
               card_beats(book, view->trick.best, view->trump);
}

/* Only a clear loss is refused. Returns the least such, or 0 if the position will not do. */
static double accept_cards(const Outlook *outlook, Advice book, const char *habit,
                           MinedPuzzle *found) {
    const View *view = &outlook->view;
    const CardSet equals = view_equals(view, book.card);
    double least = G_MAXDOUBLE;
    int refused = 0;
    found->accepted = (CardList){{book.card}, 1};
    FOR_EACH_CARD (card, view_legal(view) & ~card_bit(book.card)) {
        Judgement judgement = judge_without_reason(view, &outlook->forecast, card);
        if (judgement.grade.kind != GRADE_MISTAKE) {
            found->accepted.cards[found->accepted.count++] = card;
            least = is_harmless(view, card, book.card) ? least : 0;
        } else if (least > 0) {
            judgement = with_reason(outlook, judgement);
            const bool agrees = cards_have(equals, judgement.reason.better) &&
                                is_told_well(outlook, &judgement, habit);
            least =
                agrees ? fmin(least, forecast_gap(&outlook->forecast, book.card, card).tricks) : 0;
            refused++;
        }
    }
    const bool agreed = cards_have(equals, expert_choice(view, &outlook->forecast).card);
    return agreed && refused && 2 * refused >= cards_count(view_legal(view) & ~equals) ? least : 0;
}

static int half_against_highest(const char *habit) {
    return !(cases_of(habit).defeated[0] & (1U << RULE_HIGHEST | 1U << RULE_CHEAPEST_WINNER)) ||
           cases_of(habit).defeated[1] & 1U << RULE_HIGHEST;
}

bool find_one_card(const Library *library, int round, Solver *solver, Random *random,
                   MinedPuzzle *found) {
    const char *habit = habits[(size_t)round % G_N_ELEMENTS(habits)];
    g_auto(Learner) learner = learner_at_start(library);
    const int lessons = teach_up_to(&learner, habit);
    const Forecaster forecaster = {.pool = pool_new(1, (SolverOptions){0})};
    bool good = false;
    for (int tried = 0; !good && tried < POSITIONS_PER_DIG; tried++) {
        PracticePosition position;
        practice_position(&forecaster, random, &learner, habit,
                          round % 2 ? half_against_highest(habit) : random_below(random, 2),
                          &position);
        const View view = view_of(&position.play, position.known);
        g_auto(Outlook) outlook = outlook_with(&forecaster, solver, &view, position.forecast);
        *found = (MinedPuzzle){.opening = position.play,
                               .concealment = concealment_with_turn_up(
                                   &position.play, ALL_BUT_SOUTH, position.known.turn_up),
                               .turn_up = position.known.turn_up,
                               .kind = PROBLEM_ONE_CARD,
                               .problem_theme = habit};
        /* Ducking is the dearer mistake, so the highest card would otherwise nearly always do. */
        const bool is_guessable = round % 2 && (cards_by_rule(&view, RULE_HIGHEST) &
                                                view_equals(&view, position.advice.card));
        const bool fits = !is_guessable && view.trick_count < EARLY &&
                          g_str_equal(position.habit, habit) &&
                          position.advice.reason != THROW_LEAST_NEEDED;
        const double margin = fits ? accept_cards(&outlook, position.advice, habit, found) : 0;
        good = margin >= clear_margin;
        found->rating =
            10 * (int)lround(45 + 1.5 * lessons + 4 * view.trick_count +
                             30 * (1 - fmin(margin, 1)) + (position.advice.exception ? 15 : 0));
    }
    pool_free(forecaster.pool);
    return good;
}
