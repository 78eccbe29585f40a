#include "analysis/doubts.h"

#include "rules/deal.h"

/* In tricks. A smaller change could be only the chance of the sample. */
static const double real_change = 0.2;

enum { DEALS_SOLVED = 8, DEALS_GRADED = 2 };

static bool was_mistake(const Moment *moment) {
    return moment->kind >= MOMENT_LUCKY_ESCAPE;
}

static bool grade_changes(const Moment *moment, const Forecaster *forecaster,
                          const GameState *state, Card card) {
    const View view = game_view(state);
    if (has_no_choice(&view)) {
        return was_mistake(moment);
    }
    Forecast forecast = coach_forecast(forecaster, &view);
    const Grade grade = grade_card(&view, &forecast, card);
    forecast_clear(&forecast);
    return was_mistake(moment)
               ? grade.kind != GRADE_MISTAKE && grade.loss.tricks < moment->loss - real_change
               : grade.kind == GRADE_MISTAKE && grade.loss.tricks > moment->loss + real_change;
}

/* False if a trick would then be won by another seat. */
static bool exchange_guesses(const Play *play, CardSet guessed, Random *random, Play *other) {
    CardSet dealt[SEATS];
    Card becomes[SUITS * BITS_PER_SUIT] = {0};
    FOR_EACH_SEAT (seat) {
        dealt[seat] = play->dealt[seat] & ~guessed;
    }
    CardSet left = guessed;
    FOR_EACH_CARD (card, guessed) {
        becomes[card] = deal_draw(random, cards_in(left, card_suit(card)));
        left &= ~card_bit(becomes[card]);
        FOR_EACH_SEAT (seat) {
            dealt[seat] |= cards_have(play->dealt[seat], card) ? card_bit(becomes[card]) : 0;
        }
    }
    *other = play_redealt(play, dealt);
    for (int i = 0; i < play->played; i++) {
        const Card card = becomes[play->history[i]] ? becomes[play->history[i]] : play->history[i];
        if (play_legality(other, card) != LEGAL) {
            return false;
        }
        play_card(other, card);
    }
    return true;
}

static bool rests_on_guesses(const Moment *moment, const Forecaster *forecaster, Solver *solver,
                             const GameState *played, CardSet guessed) {
    Random random = {guessed};
    for (int tried = 0, graded = 0; tried < DEALS_SOLVED; tried++) {
        GameState other = *played;
        if (!exchange_guesses(&played->play, guessed, &random, &other.play)) {
            continue;
        }
        const Card card = other.play.history[moment->played];
        other = game_state_after(&other, moment->played);
        const bool costs =
            !solver_card_reaches(solver, &other.play, card, solver_value(solver, &other.play));
        if (costs != (moment->cost > 0) || (was_mistake(moment) && graded++ < DEALS_GRADED &&
                                            grade_changes(moment, forecaster, &other, card))) {
            return true;
        }
    }
    return false;
}

/* Only the dealer's best trump is tried, and only while it is an honour that is still held. */
static Card turn_up_that_matters(const Moment *moment, const Forecaster *forecaster,
                                 const GameState *played) {
    GameState state = game_state_after(played, moment->played);
    const Seat dealer = play_dealer(&state.play);
    state.known.turn_up = cards_highest(cards_in(state.play.hands[dealer], state.play.trump));
    return dealer != moment->seat && card_rank(state.known.turn_up) >= JACK &&
                   grade_changes(moment, forecaster, &state, moment->card)
               ? state.known.turn_up
               : NO_CARD;
}

Findings doubts_about(const Moment *moment, const Forecaster *forecaster, Solver *solver,
                      const GameState *played, CardSet guessed) {
    const bool lacks_turn_up = played->known.turn_up == NO_CARD && !played->rules.game->series &&
                               played->play.seating->players == SEATS &&
                               play_dealt_cards(&played->play) == WHOLE_PACK;
    const Card turn_up = lacks_turn_up ? turn_up_that_matters(moment, forecaster, played) : NO_CARD;
    const bool guesses = guessed && rests_on_guesses(moment, forecaster, solver, played, guessed);
    return findings_of(FINDING(turn_up ? DOUBT_OF_TURN_UP : NO_FINDING, .card = turn_up,
                               .seat = play_dealer(&played->play)),
                       FINDING(guesses ? DOUBT_OF_GUESSES : NO_FINDING));
}
