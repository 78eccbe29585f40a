/* How a side gets a trick by its own cards. */
#include "causes/swing.h"

/* A trick that the side wins. */
typedef struct {
    int number;
    const Trick *trick;
    const Play *before;
    bool own_lead;
    bool extra;  /* its winner is one of the swing's */
    Card victim; /* one of the swing's that has to fall to it, or NO_CARD */
} WonTrick;

static Finding facts_of(const Swing *swing, const Trick *trick, FindingId id, Card honour) {
    return FINDING(id, .seat = trick->winner, .partner = trick->seats[0], .gain = trick->best,
                   .cards = card_bit(trick->best), .best = trick->best, .honour = honour,
                   .enemy = playout_holder(swing->line, honour), .suit = card_suit(trick->best),
                   .led = trick_suit(trick));
}

static void add(Swing *swing, const WonTrick *won, int weight, FindingId id, Card honour) {
    swing_add(swing, won->number, weight, facts_of(swing, won->trick, id, honour));
}

static void find_ruff(Swing *swing, const WonTrick *won) {
    const Trick *trick = won->trick;
    const bool given = won->own_lead && trick->winner != trick->seats[0];
    const Card beaten =
        cards_highest(trick_cards(trick) & swing->lost & suit_cards(trick_suit(trick)));
    const Card under = cards_highest(cards_below(trick_cards(trick) & swing->lost, trick->best));
    if (beaten != NO_CARD) {
        add(swing, won, cards_above(side_cards(won->before, swing->side), beaten) ? 6 : 8,
            GAIN_RUFFS_WINNER, beaten);
    } else if (under != NO_CARD &&
               trick_place_of(trick, under) < trick_place_of(trick, trick->best)) {
        add(swing, won, 8, GAIN_OVERTRUMPS, under);
    }
    if (won->extra) {
        add(swing, won, 7, given ? GAIN_GIVEN_RUFF : GAIN_RUFFS, NO_CARD);
    }
}

/* The places of an opponent and of a partner of the leader who plays after him. */
typedef struct {
    int through;
    int behind; /* 0 if there are no such two */
} Sandwich;

static Sandwich sandwich_in(const Swing *swing, const Trick *trick) {
    Sandwich found = {0, 0};
    for (int place = 2; place < trick->count; place++) {
        const bool is_behind = swing_has_seat(swing, trick->seats[place]) &&
                               !swing_has_seat(swing, trick->seats[place - 1]);
        if (is_behind) {
            found = (Sandwich){place - 1, place};
        } else if (found.behind && trick->seats[place] == trick->winner &&
                   swing_has_seat(swing, trick->winner)) {
            found.behind = place;
        }
    }
    return swing_has_seat(swing, trick->seats[0]) ? found : (Sandwich){0, 0};
}

/* The side leads, and an opponent has a card that could win if he did not have to play first. */
static bool find_lead_through(Swing *swing, const WonTrick *won) {
    const Trick *trick = won->trick;
    const Suit suit = trick_suit(trick);
    const Sandwich places = sandwich_in(swing, trick);
    if (!places.behind) {
        return false;
    }
    const CardSet second = cards_in(won->before->hands[trick->seats[places.through]], suit);
    const CardSet third = won->before->hands[trick->seats[places.behind]];
    const Card withheld = cards_highest(cards_above(second, trick->best));
    const bool by_third = trick->winner == trick->seats[places.behind];
    const bool ruffable = !cards_in(third, suit) && cards_in(third, won->before->trump);
    const FindingId way = cards_above(third, withheld)                   ? GAIN_FINESSE
                          : by_third                                     ? GAIN_LEADS_TOWARDS
                          : ruffable && trick->winner == trick->seats[0] ? GAIN_RUFFING_FINESSE
                                                                         : NO_FINDING;
    if (withheld != NO_CARD && way != NO_FINDING &&
        (won->extra || cards_have(swing->lost, withheld))) {
        add(swing, won, 9, way, withheld);
        return true;
    }
    const Card covered = trick->cards[places.through];
    const CardSet later = swing->won & side_cards(won->before + 1, swing->side);
    const Card next = cards_highest(cards_below(side_cards(won->before, swing->side), covered));
    const CardSet fourth = side_cards(won->before, !swing->side) & ~second;
    if (by_third && cards_count(second) > 1 && covered == cards_highest(second) &&
        next > cards_highest(cards_below(second, covered) & card_bit(cards_lowest(second))) &&
        !cards_above(fourth, next) &&
        (cards_have(swing->lost, covered) || cards_below(later, covered))) {
        add(swing, won, 9, GAIN_CAPTURES, covered);
        return true;
    }
    return false;
}

/* The swing's winners that the hand takes before its side loses the lead. */
static CardSet run_of_winners(const Swing *swing, const WonTrick *won) {
    CardSet cards = 0;
    for (int number = won->number; number <= end_of_run(swing->line, won->number); number++) {
        const Trick *trick = playout_trick(swing->line, number);
        cards |= trick->winner == won->trick->winner && trick->best == trick->cards[0]
                     ? card_bit(trick->best)
                     : 0;
    }
    return cards & swing->won;
}

/* Why a card that follows suit is now good enough to win. */
static void find_plain_win(Swing *swing, const WonTrick *won) {
    const Playout *line = swing->line;
    const Card card = won->trick->best;
    const CardSet higher = cards_above(side_cards(line->before, !swing->side), card);
    const CardSet left = side_cards(won->before, !swing->side);
    Card last = NO_CARD;
    FOR_EACH_CARD (gone, higher & ~left) {
        last = last == NO_CARD || playout_when(line, gone) > playout_when(line, last) ? gone : last;
    }
    if (higher & left || (!higher && won->trick->cards[0] != card)) {
        add(swing, won, 3, GAIN_MAKES, NO_CARD);
    } else if (!higher) {
        Finding clause = facts_of(swing, won->trick, GAIN_CASHES, NO_CARD);
        clause.cards = run_of_winners(swing, won);
        swing_add(swing, won->number, 5, clause);
    } else if (playout_fate(line, last) == FATE_RUFFS && playout_when(line, last) > 0) {
        add(swing, won, 5, GAIN_PROMOTED, last);
    } else if (!cards_in(left, card_suit(card)) && cards_count(higher) > 1) {
        add(swing, won, 5, GAIN_BY_LENGTH, last);
    } else {
        add(swing, won, playout_fate(line, last) == FATE_THROWN ? 2 : 5, GAIN_SET_UP, last);
    }
}

/* A hand discards on a winner, and so loses no trick in that suit. */
static void find_loser_thrown(Swing *swing, const WonTrick *won) {
    const Seat seat = won->before->seating->partner[won->trick->winner];
    const Card card = trick_card_of(won->trick, seat);
    if (card == NO_CARD || playout_fate(swing->line, card) != FATE_THROWN ||
        playout_fate(swing->other, card) != FATE_BEATEN) {
        return;
    }
    const Card beats = playout_trick(swing->other, playout_when(swing->other, card))->best;
    if (cards_have(swing->lost, beats) && playout_fate(swing->line, beats) == FATE_RUFFED &&
        playout_trick(swing->line, playout_when(swing->line, beats))->winner == seat) {
        swing_add(swing, won->number, 6,
                  FINDING(GAIN_THROWS_LOSER, .seat = seat, .key = card, .best = won->trick->best,
                          .honour = beats, .suit = card_suit(card)));
    }
}

/* A card of the other side's that falls because its holder has nothing lower. */
static Card victim_of(const Swing *swing, const Trick *trick, const Play *before) {
    FOR_EACH_CARD (card, cards_below(trick_cards(trick) & swing->lost, trick->best)) {
        const CardSet hand = before->hands[playout_holder(swing->line, card)];
        if (!(cards_below(hand, card) &
              ~cards_touching(hand, play_live_cards(before) & ~hand, card))) {
            return card;
        }
    }
    return NO_CARD;
}

void find_gains_in_trick(Swing *swing, int number) {
    const Trick *trick = playout_trick(swing->line, number);
    const Play *before = &swing->line->before[number];
    const WonTrick won = {number,
                          trick,
                          before,
                          swing_has_seat(swing, trick->seats[0]),
                          cards_have(swing->won, trick->best),
                          victim_of(swing, trick, before)};
    if (trick_is_ruffed(trick)) {
        find_ruff(swing, &won);
    } else if (!find_lead_through(swing, &won)) {
        const bool drawn = won.own_lead && trick_suit(trick) == before->trump;
        const bool best_left = !cards_above(side_cards(before, !swing->side), won.victim);
        if (won.victim != NO_CARD) {
            add(swing, &won,
                drawn                       ? 7
                : won.own_lead && best_left ? 6
                                            : 2,
                drawn && trick->best == trick->cards[0] ? GAIN_DRAWS : GAIN_DROPS, won.victim);
        }
        if (won.extra) {
            find_plain_win(swing, &won);
        }
    }
    find_loser_thrown(swing, &won);
}

void find_trump_coup(Swing *swing, int number) {
    const Trick *trick = playout_trick(swing->line, number);
    const Play *before = &swing->line->before[number];
    const Sandwich places = sandwich_in(swing, trick);
    if (!places.behind || !trick_is_ruffed(trick)) {
        return;
    }
    const CardSet second = before->hands[trick->seats[places.through]];
    const CardSet third = before->hands[trick->seats[places.behind]];
    FOR_EACH_CARD (gain, cards_in(swing->won & third, before->trump)) {
        const Card honour = cards_lowest(cards_above(second, gain));
        const bool decided = trick->best == gain ||
                             ((trick->winner == trick->seats[places.through] ||
                               swing_has_seat(swing, trick->winner)) &&
                              cards_in(card_bit(trick->cards[places.through]), before->trump));
        if (honour != NO_CARD && decided && !cards_in(second | third, trick_suit(trick))) {
            Finding clause = facts_of(swing, trick,
                                      second == cards_in(second, before->trump) ? GAIN_TRUMP_COUP
                                                                                : GAIN_RUFFS_BEHIND,
                                      honour);
            clause.gain = gain;
            clause.seat = trick->seats[places.behind];
            swing_add(swing, number, 9, clause);
            return;
        }
    }
}
