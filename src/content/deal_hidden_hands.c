#include "content/deal_hidden_hands.h"

#include <string.h>

#include "rules/deal.h"
#include "text/input_fault.h"

/* Gives out the cards of a script as they are played, before the hands are known. */
typedef struct {
    PartDeal deal;
    const Play *rules; /* for its trump and its order of seats */
    Seats given;
    Seats learner;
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

/* `dealing` is left at the same point in the play, with the cards that have been given. */
static void deal_line(Dealing *dealing, const GArray *line, bool turns_known, bool with_branches) {
    const Dealing before = *dealing;
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        const bool expected = item->kind == ITEM_EXPECT;
        turns_known = turns_known && item->kind != ITEM_FREE &&
                      !(expected && !seats_have(dealing->learner, dealing->turn));
        for (guint i = 0; with_branches && i < item_branch_count(item); i++) {
            deal_line(dealing, item_branch(item, i)->items, turns_known, false);
            deal_line(dealing, item_branch(item, i)->items, turns_known, true);
        }
        if (expected) {
            const Seat seat = turns_known ? dealing->turn : seats_first(dealing->learner);
            give(dealing, seat, card_list_set(&item->cards));
        }
        if (turns_known && item->cards.count) {
            deal_played_card(dealing, item->cards.cards[0]);
        }
    }
    dealing->trick = before.trick;
    dealing->turn = before.turn;
}

static bool deal_to_order(Dealing *dealing, const Concealment *facts, Random *random,
                          DealOrder *order, GError **error) {
    PartDeal *deal = &dealing->deal;
    *order = order_of_facts(facts->facts, facts->count);
    FOR_EACH_SEAT (seat) {
        if (deal->sizes[seat] != HAND_SIZE) {
            return input_fail(error, "facts describe whole hands: give thirteen cards, or none");
        }
        order->held[seat] |= deal->hands[seat];
        FOR_EACH_SUIT (suit) {
            if (cards_in(deal->voids[seat], suit)) {
                order_add(order, (HandFact){LENGTH_AT_MOST, seat, NO_CARD, suit,
                                            cards_count(cards_in(deal->hands[seat], suit))});
            }
        }
    }
    g_autoptr(Dealer) dealer = dealer_new(order);
    if (!dealer) {
        return input_fail(error,
                          "no deal fits: the facts ask for cards that are in a given hand, or "
                          "that the script plays or denies. Change one of them");
    }
    memcpy(deal->hands, dealer_draw(dealer, random).hands, sizeof deal->hands);
    return true;
}

bool deal_hidden_hands(Layout *layout, Exercise *exercise, const CardList *played,
                       const Concealment *facts, const char *id, GError **error) {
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
    for (int i = 0; i < facts->count; i++) {
        give(&dealing, facts->facts[i].seat, card_bit(facts->facts[i].card) & WHOLE_PACK);
    }
    for (int i = 0; i < played->count; i++) {
        deal_played_card(&dealing, played->cards[i]);
    }
    dealing.learner = exercise->learner ? exercise->learner : 1U << dealing.turn;
    /* The main line has the first claim on each card. */
    deal_line(&dealing, exercise->line, true, false);
    deal_line(&dealing, exercise->line, true, true);

    Random random = {0};
    for (const char *at = id; *at; at++) {
        random.state = random_next(&random) + (guchar)*at;
    }
    exercise->is_dealt_afresh = facts->count > 0;
    if (facts->count && !deal_to_order(&dealing, facts, &random, &exercise->order, error)) {
        return false;
    }
    if (!facts->count && !deal_complete(&dealing.deal, dealing.spare, &random)) {
        return input_fail(error, "no deal fits: the cards and voids in the script leave a hand "
                                 "with too many cards or too few");
    }
    memcpy(layout->hands, dealing.deal.hands, sizeof layout->hands);
    return true;
}

static void change_hands(Play *play, const Hands *dealt) {
    FOR_EACH_SEAT (seat) {
        play->hands[seat] = dealt->hands[seat] & ~(play->dealt[seat] & ~play->hands[seat]);
        play->dealt[seat] = dealt->hands[seat];
    }
}

void exercise_deal_afresh(Exercise *exercise, Random *random) {
    if (exercise->is_dealt_afresh) {
        g_autoptr(Dealer) dealer = dealer_new(&exercise->order);
        const Hands dealt = dealer_draw(dealer, random);
        change_hands(&exercise->dealt.play, &dealt);
        change_hands(&exercise->opening.play, &dealt);
    }
}
