#include "analysis/moment.h"

#include "coach/telling.h"

/* In tricks, and in standard errors. Trials with a stock are rough, so more is asked of them. */
static const double clear_loss_with_stock = 0.25;
static const double standard_errors = 2.5;

static Moment moment_of(const GameState *state, Card card) {
    return (Moment){.played = state->play.played, .seat = play_turn(&state->play), .card = card};
}

static FindingId fault_with_stock(const View *view, Advice advice, Card card) {
    const bool fights = advice.reason == STOCK_WIN_TRUMP || advice.reason == STOCK_WORTH_WINNING;
    const bool dearer =
        card_suit(card) == card_suit(advice.card)
            ? card > advice.card
            : card_suit(card) == view->trump || (card_suit(advice.card) != view->trump &&
                                                 card_rank(card) > card_rank(advice.card));
    const bool wins = view->trick.count && card_beats(card, view->trick.best, view->trump);
    if (fights) {
        return view->trick.count && !wins ? STOCK_CARD_LET_GO
               : dearer                   ? STOCK_PAID_TOO_MUCH
               : view->trick.count        ? NO_FINDING
                                          : STOCK_LEAD_TOO_LOW;
    }
    return wins ? STOCK_WON_FOR_LITTLE : dearer ? STOCK_GOOD_CARD_SPENT : NO_FINDING;
}

static void weigh_with_stock(Moment *moment, const Forecaster *forecaster, const GameState *state,
                             Card card) {
    const View view = game_view(state);
    const Advice advice = game_advice(state, LEVEL_EXPERT, forecaster);
    *moment = moment_of(state, card);
    moment->better = advice.card;
    if (cards_have(view_equals(&view, advice.card), card)) {
        moment->reason = card == advice.card
                             ? advice_reason(&view, advice)
                             : ONLY(FINDING(RIGHT_AS_EQUAL, .card = card, .other = advice.card));
        return;
    }
    Forecast trials =
        state->rules.game->try_cards(state, card_bit(card) | card_bit(advice.card), forecaster);
    const Gap loss = forecast_gap(&trials, advice.card, card);
    forecast_clear(&trials);
    if (loss.tricks < clear_loss_with_stock || loss.tricks < standard_errors * loss.error) {
        moment->reason = ONLY(
            FINDING(loss.tricks > -clear_loss_with_stock ? TOO_CLOSE_TO_CALL : BETTER_THAN_THE_RULE,
                    .card = card, .other = advice.card));
        return;
    }
    moment->kind = MOMENT_MISTAKE;
    moment->loss = loss.tricks;
    moment->topic = (CauseTopic){advice.principle, "fighting-for-cards"};
    ADD_FINDING(&moment->reason, fault_with_stock(&view, advice, card), .card = card,
                .key = game_faced_card(state), .seat = play_next_seat(&state->play, view.seat));
    findings_append(&moment->reason, advice_reason(&view, advice));
    ADD_FINDING(&moment->reason, COSTS_TRICKS, .card = card, .tricks = loss.tricks);
}

/* The coach's card if that is one of the best as the cards lay. */
static Card best_in_hindsight(const CardValues *actual, Card advised) {
    Card best = NO_CARD;
    FOR_EACH_CARD (card, actual->legal) {
        best = actual->tricks[card] == actual->best && best != advised ? card : best;
    }
    return best;
}

void weigh_with_outlook(Moment *moment, const Outlook *outlook, const GameState *state, Card card) {
    Play play;
    game_is_solvable(state, &play);
    const int side = play_side(&play, outlook->view.seat);
    const CardValues actual = solver_card_values(outlook->solver, &play);
    const Judgement judgement = judge_in_view(outlook, card);
    const Grade *grade = &judgement.grade;
    *moment = moment_of(state, card);
    moment->better = grade->advice.card;
    moment->loss = grade->loss.tricks;
    moment->expected = play.misere ? forecast_chance(&outlook->forecast, card)
                                   : play.won[side] + forecast_mean(&outlook->forecast, card);
    moment->cost = actual.best - actual.tricks[card];
    moment->topic = judgement.topic;
    moment->reason = has_no_choice(&outlook->view) && grade->kind != GRADE_CONVENTION
                         ? ONLY(FINDING(NO_REAL_CHOICE))
                         : tell_judgement(outlook, &judgement).findings;
    const Card rival = judgement.reason.worse;
    ADD_FINDING(&moment->reason,
                moment->reason.count ? NO_FINDING
                : rival != NO_CARD   ? RIVAL_IS_WORSE
                                     : NOTHING_TURNED_ON_IT,
                .card = rival);
    if (grade->kind == GRADE_MISTAKE) {
        moment->kind = moment->cost ? MOMENT_MISTAKE : MOMENT_LUCKY_ESCAPE;
        moment->cause = reason_cause(&judgement.reason);
        moment->example = example_of(outlook, &judgement.reason);
    } else {
        moment->kind = grade->kind == GRADE_CONVENTION ? MOMENT_CONVENTION
                       : moment->cost                  ? MOMENT_BAD_LUCK
                                                       : MOMENT_ORDINARY;
    }
    const FindingId hindsight = moment->kind == MOMENT_LUCKY_ESCAPE ? COST_NOTHING
                                : !moment->cost                     ? NO_FINDING
                                : play.misere                       ? HINDSIGHT_IN_MISERE
                                : moment->kind == MOMENT_MISTAKE    ? HINDSIGHT
                                                                    : HINDSIGHT_UNKNOWABLE;
    ADD_FINDING(&moment->hindsight, hindsight, .card = card,
                .other = best_in_hindsight(&actual, moment->better), .count = moment->cost);
}

void weigh_moment(Moment *moment, const Forecaster *forecaster, Solver *solver,
                  const GameState *state, Card card) {
    if (!game_is_solvable(state, NULL)) {
        weigh_with_stock(moment, forecaster, state, card);
        return;
    }
    const View view = game_view(state);
    g_auto(Outlook) outlook = outlook_new(forecaster, solver, &view);
    weigh_with_outlook(moment, &outlook, state, card);
}
