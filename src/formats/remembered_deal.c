#include "formats/remembered_deal.h"

#include <string.h>

#include "text/prose.h"

/* An x stands for the ten only if nothing lower is left. */
static CardSet small_cards(Suit suit) {
    return cards_below(WHOLE_PACK, card_of(suit, JACK));
}

int rough_hand_size(const RoughHand *hand) {
    return cards_count(hand->named) + hand->small[SPADES] + hand->small[HEARTS] +
           hand->small[DIAMONDS] + hand->small[CLUBS];
}

bool rough_hands_add(RoughHand hands[SEATS], Seat seat, RoughHand more, GError **error) {
    const int size = rough_hand_size(&hands[seat]) + rough_hand_size(&more);
    RoughHand all = more;
    FOR_EACH_SEAT (other) {
        if (hands[other].named & more.named) {
            return input_fail(error, "%s is in %s's hand already",
                              CARD(cards_first(hands[other].named & more.named)), seat_name(other));
        }
        all.named |= hands[other].named;
        FOR_EACH_SUIT (suit) {
            all.small[suit] += hands[other].small[suit];
        }
    }
    if (size > HAND_SIZE) {
        return input_fail(error, "that would give %s %d cards, and a hand has 13", seat_name(seat),
                          size);
    }
    FOR_EACH_SUIT (suit) {
        if (all.small[suit] > cards_count(small_cards(suit) & ~all.named)) {
            return input_fail(error,
                              "with the other hands, that is %d small %s, and only %d are not "
                              "named: an x cannot be an honour",
                              all.small[suit], suit_name(suit),
                              cards_count(small_cards(suit) & ~all.named));
        }
    }
    hands[seat].named |= more.named;
    FOR_EACH_SUIT (suit) {
        hands[seat].small[suit] += more.small[suit];
    }
    return true;
}

/* The lowest cards go to the hands in turn, since a forgotten card is seldom an eight or a nine. */
static CardSet guess_suit(const RoughHand hands[SEATS], Suit suit, CardSet free,
                          CardSet dealt[SEATS]) {
    const CardSet small = free & small_cards(suit);
    CardSet rest = small;
    int holders = 0;
    for (int round = 0; round < HAND_SIZE; round++) {
        FOR_EACH_SEAT (seat) {
            if (hands[seat].small[suit] > round) {
                holders += round == 0;
                dealt[seat] |= card_bit(cards_lowest(rest));
                rest &= rest - 1;
            }
        }
    }
    const CardSet spare_ten = rest & rank_cards(TEN);
    return holders + (rest != spare_ten) > 1 ? small & ~spare_ten : 0;
}

RememberedDeal remembered_deal_of(const RoughHand hands[SEATS], Suit trump, Seat leader) {
    RememberedDeal deal = {0};
    CardSet dealt[SEATS];
    CardSet free = WHOLE_PACK;
    FOR_EACH_SEAT (seat) {
        dealt[seat] = hands[seat].named;
        free &= ~dealt[seat];
    }
    FOR_EACH_SUIT (suit) {
        deal.guessed |= guess_suit(hands, suit, free, dealt);
    }
    const CardSet rest = WHOLE_PACK & ~(dealt[NORTH] | dealt[EAST] | dealt[SOUTH] | dealt[WEST]);
    FOR_EACH_SEAT (seat) {
        dealt[seat] |= cards_count(dealt[seat]) < HAND_SIZE ? rest : 0;
    }
    deal.found.play = play_start(dealt, trump, leader);
    return deal;
}

/* False if the play so far could not have gone as it did with the two cards exchanged. */
static bool exchange(Play *play, Card a, Card b) {
    const CardSet both = card_bit(a) | card_bit(b);
    CardSet dealt[SEATS];
    FOR_EACH_SEAT (seat) {
        dealt[seat] = play->dealt[seat] ^ (cards_count(play->dealt[seat] & both) == 1 ? both : 0);
    }
    Play other = play_start(dealt, play->trump, play->first_leader);
    for (int i = 0; i < play->played; i++) {
        const Card card = play->history[i] == a ? b : play->history[i] == b ? a : play->history[i];
        if (play_legality(&other, card) != LEGAL) {
            return false;
        }
        play_card(&other, card);
    }
    if (play_turn(&other) != play_turn(play)) {
        return false;
    }
    *play = other;
    return true;
}

/* If `card` was guessed to be elsewhere, it changes places with a guess that `seat` still holds. */
static void name_card(RememberedDeal *deal, Seat seat, Card card) {
    Play *play = &deal->found.play;
    const CardSet guesses = cards_have(deal->guessed, card)
                                ? cards_in(play->hands[seat] & deal->guessed, card_suit(card))
                                : 0;
    FOR_EACH_CARD (guess, guesses) {
        if (cards_have(play->hands[seat], card) || exchange(play, card, guess)) {
            deal->guessed &= ~card_bit(card);
            return;
        }
    }
}

bool remember_turn_up(RememberedDeal *deal, Card card, GError **error) {
    const Play *play = &deal->found.play;
    const Seat dealer = play_dealer(play);
    name_card(deal, dealer, card);
    if (play_owner(play, card) != dealer || card_suit(card) != play->trump) {
        return input_fail(error, "the turn-up %s must be a trump of the dealer, %s", CARD(card),
                          seat_name(dealer));
    }
    deal->found.turn_up = card;
    return true;
}

static bool remember_card(RememberedDeal *deal, Card card, bool named, GError **error) {
    Play *play = &deal->found.play;
    CardList list = {.count = play->played + 1};
    if (play_over(play)) {
        return input_fail(error, "every card has been played before %s", CARD(card));
    }
    if (named) {
        name_card(deal, play_turn(play), card);
    }
    list.cards[play->played] = card;
    if (!listed_card_is_legal(play, &list, play->played, error)) {
        return false;
    }
    play_card(play, card);
    return true;
}

static bool remember_word(RememberedDeal *deal, const char *word, GError **error) {
    const Play *play = &deal->found.play;
    const Suit led = trick_suit(&play->trick);
    g_autofree char *following = g_strconcat(led == NO_SUIT ? "" : suit_symbol(led), word, NULL);
    g_autofree char *as_two = g_strdelimit(g_strdup(word), "xX", '2');
    g_autofree char *two_following = g_strdelimit(g_strdup(following), "xX", '2');
    Card card = NO_CARD;
    if (typed_card(word, &card, NULL) || typed_card(following, &card, NULL)) {
        return remember_card(deal, card, true, error);
    }
    if (!typed_card(as_two, &card, NULL) && !typed_card(two_following, &card, NULL)) {
        return typed_choice(word, play_legal(play), play_legal(play), &card, error) &&
               remember_card(deal, card, true, error);
    }
    const CardSet small = play->hands[play_turn(play)] & small_cards(card_suit(card)) &
                          (deal->guessed | ~rank_cards(TEN));
    if (!small) {
        return input_fail(error, "%s has no small %s left for card %d", seat_name(play_turn(play)),
                          suit_singular(card_suit(card)), play->played + 1);
    }
    return remember_card(deal, cards_lowest(small & deal->guessed ? small & deal->guessed : small),
                         false, error);
}

bool remember_cards(RememberedDeal *deal, const char *text, GError **error) {
    RememberedDeal next = *deal;
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ",;", ' ');
    g_auto(GStrv) words = typed_words(spaced);
    CardList list;
    const bool all_named = typed_cards(text, &list, NULL);
    for (int i = 0; all_named ? i < list.count : words[i] != NULL; i++) {
        if (!(all_named ? remember_card(&next, list.cards[i], true, error)
                        : remember_word(&next, words[i], error))) {
            return false;
        }
    }
    *deal = next;
    return true;
}

static bool read_rough_hands(char **words, RoughHand hands[SEATS], GError **error) {
    char *colon = strchr(words[0], ':');
    g_autofree char *first_name = g_strndup(words[0], (gsize)(colon - words[0]));
    Seat first = NORTH;
    int missing = 0;
    bool read = typed_seat(first_name, &first, error);
    for (int i = 0; read && i < SEATS; i++) {
        const Seat seat = seat_after(first, i);
        const char *text = i ? words[i] : colon + 1;
        RoughHand hand;
        if (strcmp(text, "-") == 0) {
            read = ++missing == 1 || input_fail(error, "only one hand can be left out as -");
            continue;
        }
        read = typed_rough_hand(text, &hand, error) && rough_hands_add(hands, seat, hand, error) &&
               (rough_hand_size(&hand) == HAND_SIZE ||
                input_fail(error, "%s has %s: with x or -, give each hand all 13", seat_name(seat),
                           prose_count(rough_hand_size(&hand), "card").text));
    }
    return read;
}

bool remembered_deal_read(const char *line, RememberedDeal *deal, GError **error) {
    g_autofree char *uncommented = g_strndup(line, strcspn(line, "#"));
    g_auto(GStrv) words = typed_words(uncommented);
    bool rough = false;
    for (int i = 0; i < SEATS && g_strv_length(words) >= SEATS + 2 && strchr(words[0], ':'); i++) {
        rough = rough || strpbrk(words[i], "xX") ||
                (g_str_has_suffix(words[i], "-") && !strchr(words[i], '.'));
    }
    PositionTerms terms = {0};
    *deal = (RememberedDeal){0};
    if (!rough) {
        const bool read = position_line_read(line, &deal->found.play, &terms, error);
        deal->found.turn_up = terms.turn_up;
        return read;
    }
    RoughHand hands[SEATS] = {0};
    Suit trump = NO_SUIT;
    Seat leader = NORTH;
    g_autoptr(GString) cards = g_string_new(NULL);
    if (!read_rough_hands(words, hands, error) || !typed_trump(words[SEATS], &trump, error) ||
        !typed_seat(words[SEATS + 1], &leader, error) ||
        !position_terms_read(words + SEATS + 2, cards, &terms, error) ||
        ((terms.of_play.side || terms.of_play.low_wins) && !input_fail(error, ONLY_FOR_WHIST))) {
        return false;
    }
    *deal = remembered_deal_of(hands, trump, leader);
    return (terms.turn_up == NO_CARD || remember_turn_up(deal, terms.turn_up, error)) &&
           remember_cards(deal, cards->str, error);
}
