#include "rules/play.h"

#include <assert.h>

CardSet cards_beating(CardSet set, Card best, Suit trump) {
    return cards_above(set, best) | (card_suit(best) == trump ? 0 : cards_in(set, trump));
}

Suit trick_suit(const Trick *trick) {
    return trick->count ? card_suit(trick->cards[0]) : NO_SUIT;
}

bool trick_is_ruffed(const Trick *trick) {
    return trick->count && card_suit(trick->best) != trick_suit(trick);
}

CardSet trick_cards(const Trick *trick) {
    CardSet cards = 0;
    for (int i = 0; i < trick->count; i++) {
        cards |= card_bit(trick->cards[i]);
    }
    return cards;
}

Card trick_card_of(const Trick *trick, Seat seat) {
    for (int i = 0; i < trick->count; i++) {
        if (trick->seats[i] == seat) {
            return trick->cards[i];
        }
    }
    return NO_CARD;
}

int trick_place_of(const Trick *trick, Card card) {
    int place = 0;
    while (place < trick->count && trick->cards[place] != card) {
        place++;
    }
    return place;
}

CardSet trick_legal(const Trick *trick, CardSet hand) {
    const CardSet following = cards_in(hand, trick_suit(trick));
    return following ? following : hand;
}

void trick_add(Trick *trick, Seat seat, Card card, Suit trump) {
    assert(trick->count < SEATS);
    if (trick->count == 0 || card_beats(card, trick->best, trump)) {
        trick->best = card;
        trick->winner = seat;
    }
    trick->seats[trick->count] = seat;
    trick->cards[trick->count++] = card;
}

void trick_add_low(Trick *trick, Seat seat, Card card, Suit trump) {
    const Trick before = *trick;
    trick_add(trick, seat, card, trump);
    if (before.count && card_suit(card) == card_suit(before.best)) {
        trick->best = card < before.best ? card : before.best;
        trick->winner = card < before.best ? seat : before.winner;
    }
}

Play play_start(const CardSet hands[SEATS], Suit trump, Seat leader) {
    Play play = {.trump = trump, .first_leader = leader, .trick.leader = leader};
    FOR_EACH_SEAT (seat) {
        assert(!hands[seat] || cards_count(hands[seat]) == cards_count(hands[leader]));
        play.dealt[seat] = play.hands[seat] = hands[seat];
    }
    play.seating = hands[seat_after(leader, 1)] ? &two_partnerships : &one_against_one;
    assert(!(hands[NORTH] & hands[SOUTH]) && !(hands[EAST] & hands[WEST]) &&
           !((hands[NORTH] | hands[SOUTH]) & (hands[EAST] | hands[WEST])));
    return play;
}

static Play on_terms_of(const Play *model, Play play) {
    play.seating = model->seating;
    play.misere = model->misere;
    play.low_wins = model->low_wins;
    return play;
}

Play play_redealt(const Play *play, const CardSet dealt[SEATS]) {
    return on_terms_of(play, play_start(dealt, play->trump, play->first_leader));
}

Play play_rewound(const Play *play) {
    return play_redealt(play, play->dealt);
}

static void mirror_trick(Trick *trick) {
    for (int i = 0; i < trick->count; i++) {
        trick->cards[i] = card_mirrored(trick->cards[i]);
    }
    trick->best = trick->count ? card_mirrored(trick->best) : NO_CARD;
}

Play play_mirrored(const Play *play) {
    Play mirrored = *play;
    FOR_EACH_SEAT (seat) {
        mirrored.dealt[seat] = cards_mirrored(play->dealt[seat]);
        mirrored.hands[seat] = cards_mirrored(play->hands[seat]);
    }
    for (int i = 0; i < play->played; i++) {
        mirrored.history[i] = card_mirrored(play->history[i]);
    }
    mirror_trick(&mirrored.trick);
    mirror_trick(&mirrored.last_trick);
    mirrored.low_wins = !play->low_wins;
    return mirrored;
}

Seat play_next_seat(const Play *play, Seat seat) {
    return play->seating->next[seat];
}

Seat play_turn(const Play *play) {
    const Trick *trick = &play->trick;
    return trick->count ? play_next_seat(play, trick->seats[trick->count - 1]) : trick->leader;
}

Seat play_dealer(const Play *play) {
    return play->seating->previous[play->first_leader];
}

int play_side(const Play *play, Seat seat) {
    return play->seating->side[seat];
}

int play_trick_number(const Play *play, int index) {
    const int players = play->seating->players;
    const int earlier = play_tricks_done(play) - play->played / players;
    return (earlier > 0 ? earlier : 0) + index / players + 1;
}

int play_tricks_left(const Play *play) {
    return cards_count(play->hands[play_turn(play)]);
}

bool play_over(const Play *play) {
    return play->stopped || play_tricks_left(play) == 0;
}

CardSet play_legal(const Play *play) {
    return trick_legal(&play->trick, play->hands[play_turn(play)]);
}

Legality play_legality(const Play *play, Card card) {
    if (play_over(play)) {
        return PLAY_IS_OVER;
    }
    for (int i = 0; i < play->played; i++) {
        if (play->history[i] == card) {
            return ALREADY_PLAYED;
        }
    }
    if (!cards_have(play->hands[play_turn(play)], card)) {
        return NOT_HELD;
    }
    return cards_have(play_legal(play), card) ? LEGAL : MUST_FOLLOW;
}

Seat play_owner(const Play *play, Card card) {
    FOR_EACH_SEAT (seat) {
        if (cards_have(play->dealt[seat], card)) {
            return seat;
        }
    }
    return NO_SEAT;
}

CardSet play_dealt_cards(const Play *play) {
    return play->dealt[NORTH] | play->dealt[EAST] | play->dealt[SOUTH] | play->dealt[WEST];
}

CardSet play_live_cards(const Play *play) {
    CardSet live = trick_cards(&play->trick);
    FOR_EACH_SEAT (seat) {
        live |= play->hands[seat];
    }
    return live;
}

CardSet play_equals(const Play *play, Card card) {
    const CardSet hand = play->hands[play_turn(play)];
    return cards_touching(hand, play_live_cards(play) & ~hand, card);
}

void play_card(Play *play, Card card) {
    assert(cards_have(play->may_revoke ? play->hands[play_turn(play)] : play_legal(play), card));
    const Seat seat = play_turn(play);
    play->hands[seat] &= ~card_bit(card);
    play->history[play->played++] = card;
    (play->low_wins ? trick_add_low : trick_add)(&play->trick, seat, card, play->trump);
    if (play->trick.count == play->seating->players) {
        play->last_trick = play->trick;
        play->won[play_side(play, play->trick.winner) != play->misere]++;
        play->trick = (Trick){.leader = play->last_trick.winner};
    }
}

Play play_after(const Play *play, Card card) {
    Play next = *play;
    play_card(&next, card);
    return next;
}

Play play_with_hands(const Play *play, const Hands *hands) {
    Play moved = *play;
    FOR_EACH_SEAT (seat) {
        moved.dealt[seat] = (play->dealt[seat] & ~play->hands[seat]) | hands->hands[seat];
        moved.hands[seat] = hands->hands[seat];
    }
    return moved;
}

Play play_turned(const Play *play, Seat seat) {
    assert(play_is_ordinary(play));
    const int places = SEATS + (int)seat - (int)play_turn(play);
    CardSet hands[SEATS];
    FOR_EACH_SEAT (each) {
        hands[seat_after(each, places)] = play->dealt[each];
    }
    Play turned = play_start(hands, play->trump, seat_after(play->first_leader, places));
    for (int i = 0; i < play->played; i++) {
        play_card(&turned, play->history[i]);
    }
    return turned;
}

Play play_trick_start(const Play *play) {
    Play start = *play;
    for (int i = 0; i < play->trick.count; i++) {
        start.hands[play->trick.seats[i]] |= card_bit(play->trick.cards[i]);
    }
    start.played -= play->trick.count;
    start.trick = (Trick){.leader = play->trick.leader};
    return start;
}

Play play_ending(const Play *play) {
    const Trick *trick = &play->trick;
    Play ending =
        on_terms_of(play, play_start(play_trick_start(play).hands, play->trump, trick->leader));
    for (int i = 0; i < trick->count; i++) {
        play_card(&ending, trick->cards[i]);
    }
    return ending;
}
