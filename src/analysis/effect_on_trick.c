#include "analysis/effect_on_trick.h"

#include <glib.h>

Finding broken_rule(const Play *play, Card card, bool remind) {
    const Legality legality = play_legality(play, card);
    g_assert(legality != LEGAL);
    return FINDING(legality == PLAY_IS_OVER               ? ILLEGAL_PLAY_IS_OVER
                   : legality == MUST_FOLLOW              ? ILLEGAL_MUST_FOLLOW
                   : legality == ALREADY_PLAYED && remind ? ILLEGAL_ALREADY_PLAYED
                                                          : ILLEGAL_NOT_HELD,
                   .card = card, .cards = play_legal(play), .seat = play_turn(play),
                   .led = trick_suit(&play->trick));
}

static FindingId effect_on_trick(const View *view, Card card) {
    const Trick *trick = &view->trick;
    const bool follows = card_suit(card) == trick_suit(trick);
    const bool last = view_is_last_to_play(view);
    if (!card_beats(card, trick->best, view->trump)) {
        const bool discards = !follows && card_suit(card) != view->trump;
        return discards ? (last ? DISCARDS_LAST : DISCARDS) : last ? LOSES_LAST : LOSES;
    }
    if (card_suit(card) != card_suit(trick->best)) {
        return view_partner_is_winning(view) ? RUFFS_PARTNERS_TRICK : last ? RUFFS_LAST : RUFFS;
    }
    if (view_partner_is_winning(view)) {
        return last ? OVERTAKES_LAST : OVERTAKES;
    }
    return follows ? (last ? BEATS_LAST : BEATS) : last ? OVERTRUMPS_LAST : OVERTRUMPS;
}

Finding card_effect(const View *view, Card card) {
    const Trick *trick = &view->trick;
    const Suit suit = card_suit(card);
    if (view->low_wins) {
        return FINDING(NO_FINDING);
    }
    const int higher = cards_count(cards_above(view->unseen, card));
    return FINDING(trick->count                    ? effect_on_trick(view, card)
                   : !cards_in(view->unseen, suit) ? LED_LAST_OF_SUIT
                   : higher                        ? LED_UNDER_HIGHER
                                                   : LED_MASTER,
                   .card = card, .best = trick->best, .winner = trick->winner, .suit = suit,
                   .led = trick_suit(trick), .trump = view->trump, .count = higher);
}

Finding trick_result(const Trick *trick) {
    g_assert(trick->count > 0);
    return FINDING(trick_is_ruffed(trick) ? TRICK_RUFFED : TRICK_WON, .winner = trick->winner,
                   .best = trick->best);
}
