#include "cards/names.h"

#include <stdio.h>
#include <string.h>

char suit_letter(Suit suit) {
    return "SHDCN"[suit];
}

const char *suit_symbol(Suit suit) {
    static const char *const symbols[] = {"♠", "♥", "♦", "♣", ""};
    return symbols[suit];
}

const char *suit_name(Suit suit) {
    static const char *const names[] = {"spades", "hearts", "diamonds", "clubs", "none"};
    return names[suit];
}

const char *suit_singular(Suit suit) {
    static const char *const names[] = {"spade", "heart", "diamond", "club", "none"};
    return names[suit];
}

char rank_letter(Rank rank) {
    return "??23456789TJQKA"[rank];
}

const char *rank_figure(Rank rank) {
    static const char *const figures[] = {"?", "?", "2",  "3", "4", "5", "6", "7",
                                          "8", "9", "10", "J", "Q", "K", "A"};
    return figures[rank];
}

const char *rank_name(Rank rank) {
    static const char *const names[] = {"?",    "?",    "two",   "three", "four",
                                        "five", "six",  "seven", "eight", "nine",
                                        "ten",  "jack", "queen", "king",  "ace"};
    return names[rank];
}

char seat_letter(Seat seat) {
    return "NESW?"[seat];
}

const char *seat_name(Seat seat) {
    static const char *const names[] = {"North", "East", "South", "West", "nobody"};
    return names[seat];
}

Name card_code(Card card) {
    return (Name){{suit_letter(card_suit(card)), rank_letter(card_rank(card))}};
}

Name hand_code(CardSet hand) {
    Name name = {{0}};
    unsigned length = 0;
    FOR_EACH_SUIT (suit) {
        if (suit != SPADES) {
            name.text[length++] = '.';
        }
        FOR_EACH_CARD (card, cards_in(hand, suit)) {
            if (length + SUITS < sizeof name.text) {
                name.text[length++] = rank_letter(card_rank(card));
            }
        }
    }
    return name;
}

Name seats_code(Seats seats, const char *between) {
    Name name = {""};
    FOR_EACH_SEAT (seat) {
        const size_t length = strlen(name.text);
        if (seats_have(seats, seat)) {
            (void)snprintf(name.text + length, sizeof name.text - length, "%s%c",
                           length ? between : "", seat_letter(seat));
        }
    }
    return name;
}
