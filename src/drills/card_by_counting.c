#include "drills/card_by_counting.h"

#include <glib.h>

#include "knowledge/layout_sampler.h"

typedef struct {
    Solver *solver;
    const View *view;
    CardSet hands[SEATS];
    CardSet always_best;
    int layouts;
    int worse[SUITS * BITS_PER_SUIT];
} Trial;

/* Gives out `rest` in every way that fits, and stops once no card can be certain. */
static void try_layouts(Trial *trial, CardSet rest) {
    const View *view = trial->view;
    if (!rest) {
        const Play play = layout_play(view, trial->hands);
        const CardValues values = solver_card_values(trial->solver, &play);
        trial->layouts++;
        FOR_EACH_CARD (card, values.legal) {
            trial->worse[card] += values.tricks[card] < values.best;
            trial->always_best &= values.tricks[card] < values.best ? ~card_bit(card) : WHOLE_PACK;
        }
        return;
    }
    const Card card = cards_lowest(rest);
    FOR_EACH_SEAT (seat) {
        if (trial->always_best && cards_count(trial->hands[seat]) < view_length(view, seat) &&
            cards_have(view_possible(view, seat), card)) {
            trial->hands[seat] |= card_bit(card);
            try_layouts(trial, rest & ~card_bit(card));
            trial->hands[seat] &= ~card_bit(card);
        }
    }
}

CardSet certain_cards(Solver *solver, const View *view) {
    const CardSet legal = view_legal(view);
    Trial trial = {.solver = solver, .view = view, .always_best = legal};
    trial.hands[view->seat] = view->hand;
    try_layouts(&trial, view->unseen);
    const CardSet best = trial.always_best;
    if (!best || best == legal || best != view_equals(view, cards_lowest(best))) {
        return 0;
    }
    FOR_EACH_CARD (card, legal & ~best) {
        if (2 * trial.worse[card] < trial.layouts) {
            return 0;
        }
    }
    return best;
}

bool view_with_card_swapped(const View *view, Card played, Card unseen, View *other) {
    const PlayedCards history = view_history(view);
    View real = view_rewound(view);
    *other = real;
    for (int i = 0; i < history.count; i++) {
        view_add(&real, history.cards[i]);
        view_add(other, history.cards[i] == played ? unseen : history.cards[i]);
        if (view_turn(&real) != view_turn(other)) {
            return false;
        }
    }
    return played != view->turn_up && unseen != view->turn_up &&
           card_suit(played) == card_suit(unseen);
}

bool question_of_winning_card(Solver *solver, const View *view, Question *question) {
    const CardSet right = certain_cards(solver, view);
    const CardSet watched = view_played(view) & ~view->dealt & ~trick_cards(&view->trick);
    FOR_EACH_CARD (played, right ? watched : 0) {
        FOR_EACH_CARD (unseen, cards_in(view->unseen, card_suit(played))) {
            /* The exchange can matter only if it changes how a card in hand ranks. */
            const CardSet between = cards_above(view->hand, MIN(played, unseen)) &
                                    cards_below(view->hand, MAX(played, unseen));
            View other;
            const CardSet otherwise =
                between && view_with_card_swapped(view, played, unseen, &other)
                    ? certain_cards(solver, &other)
                    : 0;
            if (otherwise && !(otherwise & right)) {
                *question = (Question){.kind = DRILL_WINNING_CARD,
                                       .ask = ASK_CARD_TO_PLAY,
                                       .cards = card_bit(played) | card_bit(unseen),
                                       .form = ANSWER_PLAY,
                                       .answer = right,
                                       .evidence = cards_in(view_played(view), card_suit(played))};
                question->text = FINDING(ASK_FOR_CERTAIN_CARD);
                question->reason =
                    ONLY(FINDING(CERTAIN_BY_COUNTING, .honour = played,
                                 .number = view_trick_number(view, played), .best = unseen,
                                 .card = cards_lowest(right), .other = cards_lowest(otherwise)));
                return true;
            }
        }
    }
    return false;
}
