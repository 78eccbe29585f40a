#include "analysis/grade.h"

#include <glib.h>
#include <math.h>

#include "analysis/effect_on_trick.h"

/* By the tricks left. */
static const int layouts_wanted[HAND_SIZE + 1] = {0,   1,   96,  128, 160, 160, 160,
                                                  160, 160, 160, 128, 96,  64,  48};

/* In tricks. A mistake must also stand this many standard errors clear of zero. */
static const double negligible = 0.15;
static const double clear_loss = 0.25;
static const double clear_loss_in_first_trick = 0.36;
static const double loss_beyond_doubt_for_book = 0.3;
static const double standard_errors = 2;

Forecast coach_forecast(const Forecaster *forecaster, const View *view) {
    return forecast_cards(forecaster, view, layouts_wanted[cards_count(view->hand)]);
}

int costliest_layout(const Forecast *forecast, Card a, Card b) {
    int costliest = -1;
    int most = 0;
    for (int i = 0; i < forecast->count; i++) {
        const int cost = forecast->values[i].tricks[a] - forecast->values[i].tricks[b];
        costliest = cost > most ? i : costliest;
        most = MAX(most, cost);
    }
    return costliest;
}

Grade grade_card(const View *view, const Forecast *forecast, Card card) {
    g_assert(cards_have(view_legal(view), card));
    const Advice advice = expert_choice(view, forecast);
    const Advice book = player_advice(LEVEL_BOOK, NULL, view);
    const Gap loss = forecast_gap(forecast, advice.card, card);
    Grade grade = {GRADE_CLOSE, advice, loss, costliest_layout(forecast, advice.card, card)};
    const bool by_the_book = cards_have(view_equals(view, book.card), card);
    const bool takes_the_game = by_the_book && advice_rests_on(book, "play-to-the-score");
    const double beyond_doubt = loss.tricks - standard_errors * loss.error;
    if (!takes_the_game &&
        loss.tricks >= (view->trick_count ? clear_loss : clear_loss_in_first_trick) &&
        beyond_doubt > (by_the_book ? loss_beyond_doubt_for_book : 0)) {
        grade.kind = GRADE_MISTAKE;
    } else if (card == book.card && loss.tricks < clear_loss) {
        grade.kind = GRADE_GOOD;
        grade.advice = book;
    } else if (advice_is_message(book) && card != book.card &&
               card_suit(card) == card_suit(book.card) &&
               fabs(forecast_gap(forecast, card, book.card).tricks) < negligible) {
        grade.kind = GRADE_CONVENTION;
        grade.advice = book;
    } else if (card == advice.card) {
        grade.kind = GRADE_GOOD;
    }
    return grade;
}

/* The trick, from 1, at which `seat` first failed to follow `suit`; 0 if it has not. */
static int showed_out_at(const View *view, Seat seat, Suit suit) {
    for (int i = 0; i < view->trick_count; i++) {
        const Trick *trick = &view->tricks[i];
        for (int place = 1; place < trick->count && trick_suit(trick) == suit; place++) {
            if (trick->seats[place] == seat && card_suit(trick->cards[place]) != suit) {
                return i + 1;
            }
        }
    }
    return 0;
}

static Finding what_is_wrong(const View *view, Card card, Card better) {
    const Trick *trick = &view->trick;
    const Suit suit = card_suit(card);
    for (int place = 1; place < SEATS - trick->count && view_has_partner(view); place += 2) {
        const Seat enemy = seat_after(view->seat, place);
        const int when = showed_out_at(view, enemy, suit);
        const bool exposed =
            trick->count ? suit == trick_suit(trick) && card > better : suit != card_suit(better);
        if (when && exposed && view_may_ruff(view, enemy, suit)) {
            return FINDING(MAY_BE_RUFFED, .enemy = enemy, .suit = suit, .number = when,
                           .card = card);
        }
    }
    if (view_partner_is_winning(view) && card_beats(card, trick->best, view->trump) &&
        !card_beats(better, trick->best, view->trump)) {
        return FINDING(SPENT_ON_PARTNER, .best = trick->best, .card = card);
    }
    if (trick->count && !card_beats(card, trick->best, view->trump) && view_is_master(view, card) &&
        cards_in(view->unseen, suit) && card_suit(better) != suit) {
        return FINDING(TOO_GOOD_TO_THROW, .card = card, .suit = suit);
    }
    return card_effect(view, card);
}

Findings grade_reason(const View *view, Grade grade, Card card) {
    const Advice advice = grade.advice;
    const bool same_suit = card_suit(card) == card_suit(advice.card);
    const char *principle =
        advice.suit_principle && !same_suit ? advice.suit_principle : advice.principle;
    Findings reason = {0};
    if (grade.kind == GRADE_CLOSE) {
        return ONLY(FINDING(TOO_CLOSE_TO_CALL, .card = card, .other = advice.card));
    }
    if (grade.kind == GRADE_CONVENTION) {
        ADD_FINDING(&reason, TELLS_PARTNER_LESS, .card = card, .other = advice.card);
    } else if (grade.kind == GRADE_MISTAKE) {
        const FindingId title = advice.exception ? EXCEPTION_AT_STAKE : PRINCIPLE_AT_STAKE;
        reason = findings_of(what_is_wrong(view, card, advice.card),
                             FINDING(principle ? title : NO_FINDING, .principle = principle));
    }
    findings_append(&reason, advice_reason(view, advice));
    if (grade.kind == GRADE_MISTAKE) {
        ADD_FINDING(&reason, fabs(grade.loss.tricks - 1) < 0.05 ? COSTS_A_TRICK : COSTS_TRICKS,
                    .card = card, .tricks = grade.loss.tricks);
    }
    return reason;
}
