#include "content/deal_hidden_hands.h"

#include <string.h>

#include "rules/deal.h"
#include "text/input_fault.h"

/* Gives out the cards of a script as they are played, before the hands are known. */
typedef struct {
    PartDeal deal;
    const Play *rules; /* for its trump and its order of seats */
    Seats given;
    CardSet spare;
    Trick trick;
    Seat turn;
} Dealing;

static void give(Dealing *dealing, Seat seat, CardSet cards) {
    if (!seats_have(dealing->given, seat)) {
        dealing->deal.hands[seat] |= cards & dealing->spare;
        dealing->spare &= ~cards;
    }
}

static void deal_played_card(Dealing *dealing, Card card) {
    Trick *trick = &dealing->trick;
    give(dealing, dealing->turn, card_bit(card));
    if (trick->count && card_suit(card) != trick_suit(trick)) {
        dealing->deal.voids[dealing->turn] |= suit_cards(trick_suit(trick));
    }
    trick_add(trick, dealing->turn, card, dealing->rules->trump);
    dealing->turn = play_next_seat(dealing->rules, dealing->turn);
    if (trick->count == dealing->rules->seating->players) {
        dealing->turn = trick->winner;
        *trick = (Trick){0};
    }
}

static void deal_line(Dealing *dealing, const Exercise *exercise) {
    const Seat first = dealing->turn;
    const Seats learner = exercise->learner ? exercise->learner : 1U << first;
    bool turns_known = true;
    FOR_EACH_ELEMENT (const LineItem, item, exercise->line) {
        const bool expected = item->kind == ITEM_EXPECT;
        turns_known = turns_known && item->kind != ITEM_FREE &&
                      !(expected && !seats_have(learner, dealing->turn));
        if (expected) {
            const Seat seat = turns_known ? dealing->turn : (Seat)g_bit_nth_lsf(learner, -1);
            give(dealing, seat, card_list_set(&item->cards));
        }
        if (turns_known && item->cards.count) {
            deal_played_card(dealing, item->cards.cards[0]);
        }
    }
}

bool deal_hidden_hands(Layout *layout, const Exercise *exercise, const CardList *played,
                       const char *id, GError **error) {
    const Play *rules = &exercise->dealt.play;
    Dealing dealing = {
        .rules = rules, .given = layout->given, .spare = WHOLE_PACK, .turn = rules->first_leader};
    int size = HAND_SIZE;
    FOR_EACH_SEAT (seat) {
        dealing.deal.hands[seat] = layout->hands[seat];
        dealing.spare &= ~layout->hands[seat];
        size = layout->hands[seat] ? cards_count(layout->hands[seat]) : size;
    }
    FOR_EACH_SEAT (seat) {
        dealing.deal.sizes[seat] =
            seats_have(layout->given, seat) ? cards_count(layout->hands[seat]) : size;
    }
    give(&dealing, play_dealer(rules), card_bit(exercise->dealt.known.turn_up) & WHOLE_PACK);
    for (int i = 0; i < played->count; i++) {
        deal_played_card(&dealing, played->cards[i]);
    }
    deal_line(&dealing, exercise);

    Random random = {0};
    for (const char *at = id; *at; at++) {
        random.state = random_next(&random) + (guchar)*at;
    }
    if (!deal_complete(&dealing.deal, dealing.spare, &random)) {
        return input_fail(error, "no deal fits: the cards and voids in the script leave a hand "
                                 "with too many cards or too few");
    }
    memcpy(layout->hands, dealing.deal.hands, sizeof layout->hands);
    return true;
}
