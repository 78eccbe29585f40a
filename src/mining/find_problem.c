#include "mining/find_problem.h"

#include <math.h>

#include "book/book.h"
#include "learner/coach_at_level.h"
#include "learner/practice_position.h"
#include "mining/candidates.h"
#include "mining/problem_filter.h"
#include "problems/clues_needed.h"

enum { MUTATIONS = 12, DEALS_PER_DIG = 2500, POSITIONS_PER_DIG = 4, LAST_EARLY_TRICK = 6 };

enum { OPPONENTS = 1U << EAST | 1U << WEST, ALL_BUT_SOUTH = OPPONENTS | 1U << NORTH };

static Concealment with_turn_up(const Play *play, Seats hidden, Card turn_up) {
    const Seat dealer = play_dealer(play);
    return (Concealment){hidden,
                         {fact_holds_card(dealer, turn_up)},
                         seats_have(hidden, dealer) && cards_have(play->hands[dealer], turn_up)};
}

/* What the earlier tricks and the turn-up have shown becomes the facts of an ending. */
static MinedPuzzle ending_with_facts(Solver *solver, Random *random, int cards) {
    Card turn_up = NO_CARD;
    const Play play = deal_played_down_to(random, cards, &turn_up);
    const Concealment seen = with_turn_up(&play, OPPONENTS, turn_up);
    g_auto(Problem) problem = problem_new(solver, &play, &seen, (Goal){0});
    const Clues clues = all_clues(&problem);
    MinedPuzzle ending = {.opening = play_ending(&play)};
    problem_knowing(&problem, &clues, &ending.concealment);
    return ending;
}

/* An ending that shows promise is changed a card at a time, for as long as it keeps that. */
static bool find_dummy(unsigned wanted, int cards, Solver *solver, Random *random,
                       MinedPuzzle *found) {
    Play parent = {0};
    Promise best = DULL;
    int patience = 0;
    for (int effort = 0; effort < DEALS_PER_DIG; effort++) {
        best = patience-- > 0 ? best : DULL;
        if (wanted == 1U << PROBLEM_MARKED_CARD) {
            *found = ending_with_facts(solver, random, cards);
        } else {
            *found = (MinedPuzzle){.opening = best ? candidate_mutation(random, &parent)
                                                   : candidate_from_deal(random, cards),
                                   .concealment.hidden = OPPONENTS};
        }
        const Promise promise = try_dummy_problem(solver, wanted, found);
        if (promise == IS_PROBLEM) {
            return true;
        }
        effort += promise == TEMPTS ? cards * cards : 0;
        patience = promise > best ? MUTATIONS * (int)promise : patience;
        parent = promise >= best ? found->opening : parent;
        best = MAX(best, promise);
    }
    return false;
}

static bool find_counting(ProblemTheme theme, int cards, Solver *solver, Random *random,
                          MinedPuzzle *found) {
    for (int tried = 0; tried < 4 * DEALS_PER_DIG; tried++) {
        *found = (MinedPuzzle){0};
        found->opening = deal_played_down_to(random, cards, &found->turn_up);
        found->concealment = with_turn_up(&found->opening, ALL_BUT_SOUTH, found->turn_up);
        if (is_good_counting_problem(solver, theme, found)) {
            return true;
        }
    }
    return false;
}

/* One who has done the course up to the lesson on `habit`. Returns how many lessons that is. */
static int teach_up_to(Learner *learner, const char *habit) {
    const GArray *lessons = learner->library->lessons;
    guint done = 0;
    while (done < lessons->len && !learner_knows(learner, SUBJECT_PRINCIPLE, habit)) {
        learner_add_lesson(learner, g_array_index(lessons, LessonEntry, done++).heading);
    }
    return (int)done;
}

/* Only a clear loss is refused, and most of the other cards must be one. Returns the least. */
static double accept_cards(const PracticePosition *position, MinedPuzzle *found) {
    const View view = view_of(&position->play, position->known);
    const Card book = position->advice.card;
    const CardSet equals = view_equals(&view, book);
    double least = G_MAXDOUBLE;
    int refused = 0;
    found->accepted = (CardList){{book}, 1};
    FOR_EACH_CARD (card, view_legal(&view) & ~card_bit(book)) {
        const Grade grade = judge_without_reason(&view, &position->forecast, card).grade;
        if (grade.kind == GRADE_MISTAKE) {
            least = fmin(least, forecast_gap(&position->forecast, book, card).tricks);
            refused++;
        } else {
            found->accepted.cards[found->accepted.count++] = card;
        }
    }
    const bool agreed = cards_have(equals, expert_choice(&view, &position->forecast).card);
    return agreed && 3 * refused >= 2 * cards_count(view_legal(&view) & ~equals) ? least : 0;
}

static const char *habit_in_turn(int round) {
    static const char *const first[] = {"second-hand-low", "third-hand-high", "lead-long-suit",
                                        "return-partners-suit", "lead-trumps-from-five"};
    const size_t count = g_strv_length((char **)book_principles);
    return round % 3 ? book_principles[(size_t)round % count]
                     : first[(size_t)round / 3 % G_N_ELEMENTS(first)];
}

static bool find_one_card(const Library *library, int round, Random *random, MinedPuzzle *found) {
    static const double clear_margin = 0.25;
    const char *habit = habit_in_turn(round);
    g_auto(Learner) learner = learner_at_start(library);
    const int lessons = teach_up_to(&learner, habit);
    const Forecaster forecaster = {.pool = pool_new(1, (SolverOptions){0})};
    bool good = false;
    for (int tried = 0; !good && tried < POSITIONS_PER_DIG; tried++) {
        PracticePosition position;
        practice_position(&forecaster, random, &learner, habit, random_below(random, 2), &position);
        *found = (MinedPuzzle){
            .opening = position.play,
            .concealment = with_turn_up(&position.play, ALL_BUT_SOUTH, position.known.turn_up),
            .turn_up = position.known.turn_up,
            .kind = PROBLEM_ONE_CARD,
            .problem_theme = habit};
        const double margin = accept_cards(&position, found);
        const int trick = play_tricks_done(&position.play);
        good = margin >= clear_margin && trick < LAST_EARLY_TRICK &&
               g_str_equal(position.habit, habit);
        found->rating =
            10 * (int)lround(45 + 1.5 * lessons + 4 * trick + 30 * (1 - fmin(margin, 1)) +
                             (position.advice.exception ? 15 : 0));
        forecast_clear(&position.forecast);
    }
    pool_free(forecaster.pool);
    return good;
}

static ProblemTheme theme_in_turn(ProblemTheme asked, int round) {
    switch (asked) {
    case PROBLEM_DUMMY:
        return (ProblemTheme)(PROBLEM_SAFETY_PLAY +
                              round % (PROBLEM_COUNT_TRUMPS - PROBLEM_SAFETY_PLAY));
    case PROBLEM_COUNTING:
        return round % 3 ? PROBLEM_COUNT_A_SUIT : PROBLEM_COUNT_TRUMPS;
    default:
        return asked;
    }
}

bool find_problem(const MiningOrder *order, int number, Solver *solver, Random *random,
                  MinedPuzzle *found) {
    static const int dummy_sizes[] = {4, 5, 3, 4, 6, 4, 5, 3, 4, 5, 7};
    static const int counting_sizes[] = {3, 4, 3, 4, 5};
    const int kinds = PROBLEM_KINDS - PROBLEM_DUMMY;
    const bool mixed = order->problem_theme == PROBLEM_ANY;
    const int round = mixed ? number / kinds : number;
    const ProblemTheme theme = theme_in_turn(
        mixed ? (ProblemTheme)(PROBLEM_DUMMY + number % kinds) : order->problem_theme, round);
    const bool counts = theme >= PROBLEM_COUNT_TRUMPS;
    const int cards = order->cards ? order->cards
                      : counts     ? counting_sizes[(size_t)round % G_N_ELEMENTS(counting_sizes)]
                                   : dummy_sizes[(size_t)round % G_N_ELEMENTS(dummy_sizes)];
    /* Where no theme was asked for, the rare ones are taken whenever they turn up. */
    const unsigned rare = 1U << PROBLEM_SAFETY_PLAY | 1U << PROBLEM_THROW_IN;
    const unsigned wanted =
        1U << theme | (theme == order->problem_theme || theme == PROBLEM_MARKED_CARD ? 0 : rare);
    const bool good = theme == PROBLEM_ONE_CARD
                          ? find_one_card(order->library, round, random, found)
                      : counts ? find_counting(theme, cards, solver, random, found)
                               : find_dummy(wanted, cards, solver, random, found);
    found->theme = THEMES;
    return good;
}
