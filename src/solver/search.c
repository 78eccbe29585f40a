/* Null-window partition search (Ginsberg, 1996). */
#include "solver/search.h"

#include "solver/bounds.h"
#include "solver/order.h"

static Proof start_trick(Search *search, const Position *position);
static Proof play_second(Search *search, const Position *position);
static Proof play_third(Search *search, const Position *position);
static Proof play_fourth(Search *search, const Position *position);

HOT Proof opposite(Proof proof) {
    return (Proof){!proof.made, proof.ranks};
}

/* The proof for the mover, after the fourth card has made `next` a whole trick. */
HOT Proof finish_trick(Search *search, const Position *next) {
    const CardSet *hands = next->hands;
    const CardSet held = hands[0] | hands[1] | hands[2] | hands[3];
    const int winner = next->winner;
    /* `next` is seen from the old leader, whose side has the even turns. */
    const int need = (winner % 2 ? next->tricks - next->need + 1 : next->need) - 1;
    Proof proof = {need <= 0, 0};
    if (need > 0 && need < next->tricks) {
        const Position after = {
            .hands = {hands[winner], hands[(winner + 1) & 3], hands[winner ^ 2],
                      hands[(winner + 3) & 3]},
            .live = held,
            .trumps = next->trumps,
            .tricks = next->tricks - 1,
            .need = need,
        };
        proof = start_trick(search, &after);
    }
    /* A rank matters when it beats another card of its suit. */
    const CardSet rivals = (next->live ^ held ^ card_bit(next->best)) & whole_suit(next->best);
    proof.ranks |= rivals ? card_bit(next->best) : 0;
    return winner % 2 ? proof : opposite(proof);
}

/* `turn` is a constant in each caller, so each turn of the trick compiles to its own code. */
HOT Proof try_card(Search *search, const Position *position, Card card, int turn) {
    const CardSet *hands = position->hands;
    const bool takes = turn == 0 || (cards_have(whole_suit(position->best), card)
                                         ? card > position->best
                                         : cards_have(position->trumps, card));
    const Position next = {
        .hands = {hands[LEFT], hands[PARTNER], hands[RIGHT], hands[OWN] ^ card_bit(card)},
        .live = position->live,
        .trumps = position->trumps,
        .tricks = position->tricks,
        .need = position->tricks - position->need + 1,
        .played = turn + 1,
        .suit_led = turn == 0 ? whole_suit(card) : position->suit_led,
        .best = takes ? card : position->best,
        .winner = takes ? turn : position->winner,
    };
    switch (turn) {
    case 0:
        return opposite(play_second(search, &next));
    case 1:
        return opposite(play_third(search, &next));
    case 2:
        return opposite(play_fourth(search, &next));
    default:
        return finish_trick(search, &next);
    }
}

/* The cards that touch `card` from above. */
HOT CardSet run_above(const Position *position, Card card) {
    const CardSet above = whole_suit(card) & ~UINT64_C(1) << card;
    const CardSet ceiling = lowest_bit(position->live & ~position->hands[OWN] & above);
    return position->hands[OWN] & above & (ceiling - 1);
}

/* The lowest of a run was played. If it won by rank, its top card would have done as well, and a
 * proof that rests on the top of the run fits more positions. */
HOT CardSet ranks_for_success(const Position *position, Card card, CardSet ranks) {
    const CardSet run = run_above(position, card);
    if (run && lowest_bit(ranks & whole_suit(card)) == card_bit(card)) {
        const int used = cards_count(run & ranks_and_above(ranks & run));
        return (ranks ^ card_bit(card)) | top_cards(run | card_bit(card), used + 1);
    }
    return ranks;
}

/* The lowest of a run failed on behalf of the whole run. Had a higher one been played, each rank
 * that mattered in the rest of the run would be one card lower. */
HOT CardSet ranks_for_failure(const Position *position, Card card, CardSet ranks) {
    const CardSet lowest = lowest_bit(ranks & whole_suit(card));
    if (lowest & run_above(position, card)) {
        return ranks | card_bit(cards_highest(position->hands[OWN] & (lowest - 1)));
    }
    return ranks;
}

HOT Proof try_moves(Search *search, const Position *from, int turn) {
    Position position = *from;
    position.played = turn;
    CardSet untried = position_moves(&position);
    MoveList list;
    list.count = 0;
    if (untried & (untried - 1)) {
        order_moves(&position, untried, &list);
    }
    CardSet ranks = 0;
    do {
        const Card card =
            untried & (untried - 1) ? order_best(&list, untried) : cards_lowest(untried);
        const Proof proof = try_card(search, &position, card, turn);
        if (proof.made) {
            return (Proof){true, ranks_for_success(&position, card, proof.ranks)};
        }
        const CardSet mattered = ranks_for_failure(&position, card, proof.ranks);
        ranks |= mattered;
        /* A card too small to matter has failed for every other such card of its suit. */
        const CardSet small = whole_suit(card) & ~ranks_and_above(mattered);
        untried &= ~(cards_have(small, card) ? small : card_bit(card));
    } while (untried && !search->effort.stopped);
    return (Proof){false, ranks};
}

static Proof play_second(Search *search, const Position *position) {
    return try_moves(search, position, 1);
}

static Proof play_third(Search *search, const Position *position) {
    return try_moves(search, position, 2);
}

static Proof play_fourth(Search *search, const Position *position) {
    return try_moves(search, position, 3);
}

static Proof start_trick(Search *search, const Position *position) {
    Proof proof = {false, 0};
    if (!effort_spend(&search->effort) || bounds_decide(position, &proof)) {
        return proof;
    }
    const bool tabled = position->tricks > 1 && position->tricks <= MOST_TABLE_TRICKS;
    const Key key = table_key(position);
    if (tabled && table_find(&search->table, key, position, &proof)) {
        return proof;
    }
    proof = try_moves(search, position, 0);
    if (tabled && !search->effort.stopped) {
        table_store(&search->table, key, position, proof);
    }
    return proof;
}

Proof SEARCH_ENTRY(Search *search, const Position *position) {
    static SearchFunction *const by_turn[] = {start_trick, play_second, play_third, play_fourth};
    return by_turn[position->played](search, position);
}
