#include "coach/judgement.h"

#include "book/book_helpers.h"
#include "coach/find_reason.h"
#include "coach/misleading.h"

/* In tricks. A card that loses less than the first is not held up as a warning. */
static const double worth_a_warning = 0.15;
static const double nearly_as_good = 0.1;

/* A card that misleads partner, as any unusual first lead does, must gain this much. */
static const double worth_a_false_message = 0.4;

Outlook outlook_with(const Forecaster *forecaster, Solver *solver, const View *view,
                     Forecast forecast) {
    const int layouts = view_has_one_layout(view)  ? 1
                        : forecaster->most_layouts ? LAYOUTS_FOR_CHANCES / 8
                                                   : LAYOUTS_FOR_CHANCES;
    return (Outlook){*view, forecast, reading_new(view, layouts), solver};
}

Outlook outlook_new(const Forecaster *forecaster, Solver *solver, const View *view) {
    return outlook_with(forecaster, solver, view, coach_forecast(forecaster, view));
}

void outlook_clear(Outlook *outlook) {
    forecast_clear(&outlook->forecast);
    g_clear_pointer(&outlook->reading, reading_free);
    *outlook = (Outlook){0};
}

Play example_of(const Outlook *outlook, const Reason *reason) {
    g_assert(reason->example >= 0);
    return layout_play(&outlook->view, outlook->forecast.layouts[reason->example].hands);
}

static Card books_card(const View *view) {
    return player_advice(LEVEL_BOOK, NULL, view).card;
}

/* The book's card tempts most, then a beginner's, and then the lowest or highest of a suit. */
static int temptation(const View *view, Card card) {
    const CardSet equals = view_equals(view, card);
    const CardSet suit = cards_in(view_legal(view), card_suit(card));
    if (contract_is_misere(&view->contract)) {
        return card == books_card(view)                                    ? 5
               : card == cards_lowest(suit) || card == cards_highest(suit) ? 2
                                                                           : 1;
    }
    const bool high = cards_have(equals, cards_highest(suit));
    const bool follows = !view->trick.count || card_suit(card) == trick_suit(&view->trick);
    const bool would_win = view->trick.count ? card_beats(card, view->trick.best, view->trump)
                                             : view_is_master(view, card);
    if (view->trick.count && !would_win && view_is_master(view, card)) {
        return 0;
    }
    return card == books_card(view)                               ? 5
           : card == player_advice(LEVEL_NOVICE, NULL, view).card ? 4
           : high && would_win && follows                         ? 3
           : card == cards_lowest(suit)                           ? 2
                                                                  : would_win && follows;
}

static bool clearly_gains(const Forecast *forecast, Card better, Card worse, double least) {
    const Gap gap = loss_against(forecast, better, worse);
    return gap.tricks >= least && gap.tricks > 2 * gap.error;
}

static Card tempting_rival(const Outlook *outlook, Card card) {
    const Card book = books_card(&outlook->view);
    Card rival = NO_CARD;
    int most = -1;
    FOR_EACH_CARD (other, outlook->forecast.legal) {
        const double least =
            temptation(&outlook->view, other) ? worth_a_warning / 2 : worth_a_warning;
        const bool worse = other == book ? loss_against(&outlook->forecast, card, other).tricks > 0
                                         : clearly_gains(&outlook->forecast, card, other, least);
        if (worse && temptation(&outlook->view, other) > most) {
            rival = other;
            most = temptation(&outlook->view, other);
        }
    }
    return rival;
}

static Reason reason_for(const Outlook *outlook, Card card) {
    const Card rival = tempting_rival(outlook, card);
    if (rival == NO_CARD) {
        return (Reason){.better = card, .example = -1};
    }
    Reason reason = find_reason(outlook, rival, card);
    /* Nobody needs a warning against a card that they would not think of. In a contract there are
     * no maxims to say instead. */
    if (!temptation(&outlook->view, rival) && outlook->view.trick.count && !reason.supposes &&
        !view_has_contract(&outlook->view)) {
        reason.flaw = (Argument){0};
    }
    return reason;
}

static void explain_mistake(const Outlook *outlook, Judgement *judgement) {
    const View *view = &outlook->view;
    const Advice book = player_advice(LEVEL_BOOK, NULL, view);
    judgement->reason = find_reason(outlook, judgement->card, judgement->grade.advice.card);
    const Cause cause = reason_cause(&judgement->reason);
    /* In a contract the sample is rougher, so no card is faulted without a reason and a layout. */
    const bool lacks_a_case =
        view_has_contract(view) &&
        (!judgement->reason.flaw.weight || cause == NO_CAUSE || judgement->reason.example < 0);
    if (lacks_a_case) {
        judgement->grade.kind = GRADE_CLOSE;
        judgement->is_unexplained = true;
    } else if (cause == NO_CAUSE && cards_have(view_equals(view, book.card), judgement->card)) {
        judgement->grade = (Grade){.kind = GRADE_CLOSE, .advice = book};
    }
    judgement->topic = cause == NO_CAUSE ? (CauseTopic){0} : topic_of_cause(cause);
    judgement->topic.principle = view_has_contract(view) ? NULL : judgement->topic.principle;
}

static Finding message_of(const View *view, const Forecast *forecast, const Grade *grade,
                          Card card) {
    const Card book = books_card(view);
    const bool usual = cards_have(view_equals(view, book), card);
    const bool equal = cards_have(view_equals(view, grade->advice.card), card);
    const Finding message = false_message(view, card);
    const bool of_rank = message.id == MISLEADS_AS_QUEEN || message.id == MISLEADS_AS_KING ||
                         message.id == MISLEADS_AS_DENIAL;
    if (card == book || (usual && !of_rank) ||
        ((card == grade->advice.card || (equal && !of_rank)) &&
         clearly_gains(forecast, card, book, worth_a_false_message))) {
        return FINDING(NO_FINDING);
    }
    /* A high card that the coach would play is an unblock, and no waste. */
    const bool may_be_needless = view->trick.count == 0 || (grade->kind == GRADE_CLOSE && !equal);
    return message.id || !may_be_needless ? message : needless_message(view, book, card);
}

Judgement judge_without_reason(const View *view, const Forecast *forecast, Card card) {
    Judgement judgement = {
        .card = card, .grade = grade_card(view, forecast, card), .reason.example = -1};
    Grade *grade = &judgement.grade;
    judgement.misleads = message_of(view, forecast, grade, card);
    if (grade->kind == GRADE_MISTAKE) {
        /* The usual card is the easier lesson, where it does nearly as well. */
        const Advice book = player_advice(LEVEL_BOOK, NULL, view);
        const Gap usual = loss_against(forecast, book.card, card);
        *grade = usual.tricks >= grade->loss.tricks - nearly_as_good
                     ? (Grade){GRADE_MISTAKE, book, usual}
                     : *grade;
        return judgement;
    }
    if (judgement.misleads.id) {
        grade->kind = GRADE_CONVENTION;
    } else if (grade->kind == GRADE_CLOSE ||
               (grade->kind == GRADE_CONVENTION && view->trick_count >= EARLY_TRICKS)) {
        grade->kind =
            cards_have(view_equals(view, grade->advice.card), card) ? GRADE_GOOD : GRADE_CLOSE;
    }
    judgement.topic.principle =
        judgement.misleads.id ? judgement.misleads.principle : grade->advice.principle;
    return judgement;
}

Judgement with_reason(const Outlook *outlook, Judgement judgement) {
    if (judgement.grade.kind == GRADE_MISTAKE) {
        explain_mistake(outlook, &judgement);
    } else if (judgement.grade.kind == GRADE_GOOD) {
        judgement.reason = reason_for(outlook, judgement.card);
    }
    return judgement;
}

Judgement judge_in_view(const Outlook *outlook, Card card) {
    return with_reason(outlook, judge_without_reason(&outlook->view, &outlook->forecast, card));
}

Judgement coachs_choice(const Outlook *outlook) {
    const View *view = &outlook->view;
    const Advice book = player_advice(LEVEL_BOOK, NULL, view);
    const Advice expert = expert_choice(view, &outlook->forecast);
    const bool misleads =
        false_message(view, expert.card).id ||
        (view->trick.count == 0 && needless_message(view, book.card, expert.card).id);
    const bool departs =
        !cards_have(view_equals(view, book.card), expert.card) &&
        clearly_gains(&outlook->forecast, expert.card, book.card,
                      (view->trick_count || view->dummy || view_has_contract(view)) && !misleads
                          ? nearly_as_good
                          : worth_a_false_message);
    Judgement choice = {.card = expert.card, .grade = {.kind = GRADE_GOOD, .advice = expert}};
    if (departs) {
        choice.reason = find_reason(outlook, book.card, expert.card);
    }
    /* With a dummy or a contract the book is too rough to be kept to for want of a reason. */
    if (!departs ||
        (reason_cause(&choice.reason) == NO_CAUSE && !view->dummy && !view_has_contract(view))) {
        choice = (Judgement){.card = book.card,
                             .grade = {.kind = GRADE_GOOD, .advice = book},
                             .reason = reason_for(outlook, book.card)};
    }
    choice.topic.principle = choice.grade.advice.principle;
    return choice;
}
