#include "games/crazy_player.h"

#include <limits.h>

#include "book/book_helpers.h"

enum { CARDS_BEFORE_PASSING = TRICKS_BEFORE_PASSING * SEATS };

static bool has_passed(const GameState *state) {
    return state->round.rule.passes_hands && state->play.played >= CARDS_BEFORE_PASSING;
}

static View view_with(const GameState *state, Seat seat, bool mirrored) {
    Play play = state->play;
    PublicFacts known = state->known;
    if (has_passed(state)) {
        const GameState passed = game_state_after(state, CARDS_BEFORE_PASSING);
        play = play_ending(&passed.play);
        for (int i = CARDS_BEFORE_PASSING; i < state->play.played; i++) {
            play_card(&play, state->play.history[i]);
        }
        known = (PublicFacts){.pack = play_dealt_cards(&play), .dummy = known.dummy};
    }
    if (mirrored) {
        play = play_mirrored(&play);
        known.pack = cards_mirrored(known.pack);
        known.turn_up = known.turn_up == NO_CARD ? NO_CARD : card_mirrored(known.turn_up);
    }
    return view_from(&play, known, seat);
}

View crazy_view(const GameState *state, Seat seat) {
    return view_with(state, seat, false);
}

/* How soon a card is likely to take a trick. */
static int power_of(const View *view, Card card) {
    return 20 * (out_below(view, card) + 1) / (out_in(view, card_suit(card)) + 1) +
           (card_suit(card) == view->trump ? 8 : 0);
}

static Card by_power(const View *view, CardSet cards, int sign) {
    Card best = NO_CARD;
    int most = INT_MIN;
    FOR_EACH_CARD (card, cards) {
        const int power = sign * (4 * power_of(view, card) - sign * length(view, card_suit(card)));
        best = power > most ? card : best;
        most = power > most ? power : most;
    }
    return best;
}

static Card strongest(const View *view, CardSet cards) {
    return by_power(view, cards, 1);
}

static Card weakest(const View *view, CardSet cards) {
    return by_power(view, cards, -1);
}

/* Strong cards go on tricks that they cannot win, or that the side has to take anyway. */
static Advice losing_tricks(const View *view) {
    const CardSet legal = view_legal(view);
    const CardSet losers = legal & ~cards_beating(legal, view->trick.best, view->trump);
    if (view->trick.count == 0) {
        return advise(weakest(view, legal), NULL, LOSING_LEADS_WEAKEST);
    }
    if (view_is_last_to_play(view) && (view_partner_is_winning(view) || !losers)) {
        return advise(strongest(view, legal), NULL, LOSING_TRICK_IS_OURS);
    }
    return losers ? advise(strongest(view, losers), NULL, LOSING_STAYS_UNDER)
                  : advise(weakest(view, legal), NULL, LOSING_HOPES_TO_BE_BEATEN);
}

/* Whatever is kept goes to an opponent. */
static Advice before_passing(const View *view) {
    const CardSet legal = view_legal(view);
    const CardSet winners =
        view->trick.count ? cards_beating(legal, view->trick.best, view->trump) : legal;
    return advise(strongest(view, winners ? winners : legal), NULL, PASSING_SPENDS_STRENGTH);
}

/* Where the lowest card wins, the mirrored cards make an ordinary deal. */
Advice crazy_advice(const GameState *state, Level level, const Forecaster *forecaster) {
    const DealRule rule = state->round.rule;
    const View view = view_with(state, play_turn(&state->play), rule.low_wins);
    const bool will_pass = rule.passes_hands && !has_passed(state);
    Advice advice = will_pass && rule.fewest
                        ? advise(weakest(&view, view_legal(&view)), NULL, PASSING_KEEPS_STRENGTH)
                    : will_pass   ? before_passing(&view)
                    : rule.fewest ? losing_tricks(&view)
                                  : player_advice(level, forecaster, &view);
    if (!will_pass && !rule.fewest && (rule.low_wins || rule.passes_hands)) {
        advice = (Advice){.card = advice.card};
    }
    advice.card = rule.low_wins ? card_mirrored(advice.card) : advice.card;
    return advice;
}
