#include "coach/grade.h"

#include <glib.h>

/* In tricks. A mistake must also stand this many standard errors clear of zero. */
static const double negligible = 0.15;
static const double clear_loss = 0.25;
static const double clear_loss_in_first_trick = 0.36;
static const double loss_beyond_doubt_for_book = 0.3;
static const double standard_errors = 2;

Forecast coach_forecast(const Forecaster *forecaster, const View *view) {
    return forecast_cards(forecaster, view, layouts_to_solve(view));
}

Gap loss_against(const Forecast *forecast, Card better, Card worse) {
    if (forecast->stakes.of_contract) {
        return forecast_gain_in_play(forecast, better, worse);
    }
    const Gap gain = forecast_gain(forecast, better, worse);
    const Gap tricks = forecast_gap(forecast, better, worse);
    return is_for_the_game(forecast, better, worse) || gain.tricks < 0 ? gain : tricks;
}

static bool is_clear_loss(const View *view, Gap loss) {
    return loss.tricks >= (view->trick_count ? clear_loss : clear_loss_in_first_trick) &&
           loss.tricks > standard_errors * loss.error;
}

Grade grade_card(const View *view, const Forecast *forecast, Card card) {
    g_assert(cards_have(view_legal(view), card));
    const Advice advice = expert_choice(view, forecast);
    const Advice book = player_advice(LEVEL_BOOK, NULL, view);
    const Gap loss = loss_against(forecast, advice.card, card);
    Grade grade = {GRADE_CLOSE, advice, loss};
    const bool by_the_book = cards_have(view_equals(view, book.card), card);
    const bool takes_the_game = by_the_book && advice_rests_on(book, "play-to-the-score");
    const double beyond_doubt = loss.tricks - standard_errors * loss.error;
    /* With no card to go by, the sample is too rough to overrule the usual lead. */
    const bool usual_opening = by_the_book && view->trick_count == 0 && view->trick.count == 0 &&
                               cards_count(view->hand) == HAND_SIZE && view_has_conventions(view);
    if (!takes_the_game && !usual_opening && is_clear_loss(view, loss) &&
        (!by_the_book || beyond_doubt > loss_beyond_doubt_for_book)) {
        grade.kind = GRADE_MISTAKE;
    } else if (card == book.card && loss.tricks < clear_loss) {
        grade.kind = GRADE_GOOD;
        grade.advice = book;
    } else if (advice_is_message(book) && card != book.card &&
               card_suit(card) == card_suit(book.card) &&
               forecast_gap(forecast, card, book.card).tricks < negligible) {
        grade.kind = GRADE_CONVENTION;
        grade.advice = book;
    } else if (card == advice.card) {
        grade.kind = GRADE_GOOD;
    } else if (!by_the_book && loss.tricks < negligible) {
        /* The expert weighs only the likeliest cards, and may have chosen this one. */
        const Advice own = expert_case_for(view, forecast, card);
        grade = own.card == card ? (Grade){GRADE_GOOD, own, {0, 0}} : grade;
    }
    return grade;
}
