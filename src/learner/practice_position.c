#include "learner/practice_position.h"

#include "analysis/habit.h"
#include "book/book.h"
#include "learner/coach_at_level.h"
#include "learner/practice_cases.h"
#include "rules/deal.h"

/* A search asks for less as it goes on, so that nobody waits long. Effort is counted in deals and
 * in positions weighed, so that a seed gives the same position on any machine. */
enum {
    TRICKS_TO_CHOOSE_FROM = 5,
    DEALS_PER_TRICK = 150,
    DEALS_FOR_THE_MIX = 6000,
    ROUGH_LAYOUTS = 40,
    FIRST_LAYOUTS = 16,
    ROUGH_TRIES = 5,
    TRIES_FOR_THE_MIX = 200,
};

/* In tricks: the book's card may trail the best by the first, and a rough loss of the second is
 * likely to prove clear. A solved one under the third is not. */
static const double tolerance = 0.15;
static const double promising = 0.35;
static const double hopeless = 0.18;

/* The share of the other cards that must be faults for the search to look no further. */
static const double clear_enough = 0.7;

typedef struct {
    const Forecaster *forecaster;
    Random *random;
    const Learner *learner;
    PracticeCases cases;
    int half;
    int first_trick;
    int deals;
    int tries;
} Search;

static bool keeps_the_mix(const Search *search) {
    return search->deals < DEALS_FOR_THE_MIX && search->tries < TRIES_FOR_THE_MIX;
}

static CardSet cards_to_defeat(const Search *search, const View *view) {
    CardSet cards = 0;
    for (FixedRule rule = 0; rule < FIXED_RULES && keeps_the_mix(search); rule++) {
        cards |= search->cases.defeated[search->half] & 1U << rule ? cards_by_rule(view, rule) : 0;
    }
    return cards;
}

/* A learner who has jumped ahead may not know why the suit is led. */
static bool is_wanted(const Search *search, const View *view, Advice book) {
    const bool is_case = is_case_of(search->cases.habit, view, book);
    if (!is_case &&
        !(search->half && keeps_the_mix(search) && search->tries >= search->cases.own_tries &&
          is_near_miss(&search->cases, view, book))) {
        return false;
    }
    /* Why partner's suit is not returned is a matter of inference. */
    const bool passes_partner_over = view->trick.count == 0 &&
                                     g_strcmp0(habit_behind(view, book), "lead-long-suit") == 0 &&
                                     view->signals[seat_partner(view->seat)].first_lead;
    const bool taught =
        !passes_partner_over &&
        learner_knows(search->learner, SUBJECT_PRINCIPLE, habit_behind(view, book)) &&
        !lesson_lacked_for(search->learner, book);
    const CardSet right =
        advice_is_message(book) ? card_bit(book.card) : view_equals(view, book.card);
    return (taught || search->deals > 2 * DEALS_FOR_THE_MIX) && !has_no_choice(view) &&
           !(cards_to_defeat(search, view) & right);
}

static void find_candidate(Search *search, PracticePosition *found) {
    for (;; search->deals++) {
        const int widened = search->deals / DEALS_PER_TRICK;
        const int end = MIN(search->first_trick + 2 + widened / 2, HAND_SIZE - 2) * SEATS;
        const Deal deal = deal_whole_pack(search->random, NORTH);
        const PublicFacts known = {.pack = WHOLE_PACK, .turn_up = deal.turn_up};
        Play play = deal_play(&deal);
        View views[SEATS];
        FOR_EACH_SEAT (seat) {
            views[seat] = view_from(&play, known, seat);
        }
        while (play.played < end) {
            const View *view = &views[play_turn(&play)];
            const Advice book = book_advice(view);
            if (view->trick_count >= search->first_trick - widened &&
                is_wanted(search, view, book)) {
                *found = (PracticePosition){.play = play_turned(&play, SOUTH), .known = known};
                return;
            }
            play_card(&play, book.card);
            FOR_EACH_SEAT (seat) {
                view_add(&views[seat], book.card);
            }
        }
    }
}

/* The course refuses a needlessly high small card, so no position is used that would allow one. */
static bool allows_waste(const View *view, Card book, CardSet refused) {
    const bool plays_low = view->trick.count && !cards_below(view->hand, book);
    CardSet wasted = cards_above(view->hand, book) & ~view_equals(view, book) & ~refused;
    return plays_low && wasted;
}

/* From 0, for a position that will not do, to 1 if every other card is a fault. */
static double clarity(const Search *search, const View *view, CardSet refused) {
    const Card book = book_advice(view).card;
    const CardSet others = view_legal(view) & ~view_equals(view, book);
    if ((cards_to_defeat(search, view) & ~refused) || allows_waste(view, book, refused)) {
        return 0;
    }
    return (double)cards_count(refused & others) / cards_count(others);
}

/* The book's play-outs stand in for the solver, which takes many times as long. */
static double rough_clarity(const Search *search, const View *view) {
    Forecaster rough = *search->forecaster;
    rough.most_layouts = ROUGH_LAYOUTS;
    Forecast drawn = forecast_begin(&rough, view, ROUGH_LAYOUTS);
    Forecast forecast = drawn;
    forecast.count = drawn.by_book.count;
    forecast.layouts = drawn.by_book.layouts;
    forecast.values = drawn.by_book.values;
    const Card book = book_advice(view).card;
    CardSet refused = 0;
    bool sound = true;
    FOR_EACH_CARD (card, forecast.legal & ~card_bit(book)) {
        const double loss = forecast_gap(&forecast, book, card).tricks;
        const FairJudgement fair = grade_for_learner(search->learner, view, &forecast, card);
        const bool misleads =
            fair.judgement.grade.kind == GRADE_CONVENTION || fair.judgement.misleads.id;
        refused |= loss >= promising || (misleads && !fair.is_new) ? card_bit(card) : 0;
        sound = sound && loss > -tolerance &&
                !(fair.is_new && fair.judgement.grade.kind == GRADE_MISTAKE);
    }
    forecast_clear(&drawn);
    return sound ? clarity(search, view, refused) : 0;
}

static PracticePosition find_promising(Search *search) {
    PracticePosition best = {0};
    double most = 0;
    for (int tries = 0; most < clear_enough && (tries < ROUGH_TRIES || most == 0); tries++) {
        PracticePosition candidate;
        find_candidate(search, &candidate);
        const View view = view_of(&candidate.play, candidate.known);
        const double clear = rough_clarity(search, &view);
        search->tries++;
        best = clear > most ? candidate : best;
        most = MAX(most, clear);
    }
    return best;
}

/* A mistake that has not been taught could be neither refused nor praised. */
static bool is_fair(const Search *search, const View *view, PracticePosition *found) {
    const Card book = found->advice.card;
    FOR_EACH_CARD (card, found->forecast.legal & ~card_bit(book)) {
        const FairJudgement fair = grade_for_learner(search->learner, view, &found->forecast, card);
        const GradeKind kind = fair.judgement.grade.kind;
        if (kind == GRADE_MISTAKE && fair.is_new) {
            return false;
        }
        found->refused |= kind >= GRADE_CONVENTION && !fair.is_new ? card_bit(card) : 0;
    }
    const Grade grade = grade_card(view, &found->forecast, book);
    /* In the first trick the sample is too rough to show so small a loss. */
    return (view->trick_count ? grade.loss.tricks <= tolerance : grade.kind != GRADE_MISTAKE) &&
           clarity(search, view, found->refused) > 0;
}

static bool is_hopeless(const Search *search, const View *view, const Forecast *forecast) {
    const Card book = book_advice(view).card;
    const CardSet to_defeat = cards_to_defeat(search, view);
    FOR_EACH_CARD (card, forecast->legal & ~card_bit(book)) {
        const Gap loss = forecast_gap(forecast, book, card);
        const Judgement judged = judge_without_reason(view, forecast, card);
        const bool is_faulted = judged.grade.kind >= GRADE_CONVENTION || judged.misleads.id;
        if (loss.tricks + loss.error < -tolerance ||
            (cards_have(to_defeat, card) && !is_faulted && loss.tricks < hopeless)) {
            return true;
        }
    }
    return false;
}

/* The coach's own forecast, in steps, so that a position that will not do is soon given up. */
static bool forecast_unless_hopeless(const Search *search, const View *view,
                                     PracticePosition *found) {
    const int layouts = layouts_to_solve(view);
    Forecast *forecast = &found->forecast;
    *forecast = forecast_begin(search->forecaster, view, layouts);
    for (int step = FIRST_LAYOUTS; forecast_solve_more(
             forecast, search->forecaster, view, MIN(step, layouts - forecast->by_book.taken));
         step *= 2) {
        if (forecast->count == 0 || is_hopeless(search, view, forecast)) {
            return false;
        }
    }
    return forecast->count > 0;
}

bool practice_position(const Forecaster *forecaster, Random *random, const Learner *learner,
                       const char *habit, int half, PracticePosition *found) {
    Search search = {forecaster, random, learner, cases_of(habit), half, 0, 0, 0};
    search.first_trick = random_below(random, TRICKS_TO_CHOOSE_FROM);
    for (bool cancelled = false; !cancelled;) {
        *found = find_promising(&search);
        const View view = view_of(&found->play, found->known);
        found->advice = book_advice(&view);
        found->habit =
            is_case_of(habit, &view, found->advice) ? habit : habit_behind(&view, found->advice);
        if (forecast_unless_hopeless(&search, &view, found) && is_fair(&search, &view, found)) {
            return true;
        }
        cancelled = found->forecast.count == 0;
        forecast_clear(&found->forecast);
    }
    return false;
}
