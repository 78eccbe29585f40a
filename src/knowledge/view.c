#include "knowledge/view.h"

#include <string.h>

Seat view_turn(const View *view) {
    const Trick *trick = &view->trick;
    return trick->count ? view->seating->next[trick->seats[trick->count - 1]] : trick->leader;
}

static void note_signals(View *view, Seat seat, Card card) {
    const Trick *trick = &view->trick;
    Signals *signals = &view->signals[seat];
    const bool trump = card_suit(card) == view->trump;
    if (trick->count == 0) {
        signals->first_lead = signals->first_lead ? signals->first_lead : card;
        signals->led_trumps |= trump && !view->rounds[view->trump] &&
                               view->trick_count < EARLY_TRICKS &&
                               !view->signals[seat_partner(seat)].called;
    } else if (card_suit(card) != trick_suit(trick)) {
        view->voids[seat] |= suit_cards(trick_suit(trick));
        signals->ruffed |= trump;
        signals->first_discard = signals->first_discard || trump ? signals->first_discard : card;
        /* A call may be finished by a discard. */
        signals->called |= !trump && cards_above(signals->needless, card);
        signals->needless &= ~suit_cards(card_suit(card));
    } else {
        const bool tries = trick->count > 1 && card_beats(card, trick->best, view->trump);
        const Signals *partner = &view->signals[seat_partner(seat)];
        /* In trumps, only an echo is a signal. */
        signals->called |= (!trump || partner->led_trumps || partner->called) &&
                           cards_above(signals->needless, card);
        signals->needless &= ~suit_cards(card_suit(card));
        if (!tries && card_rank(card) < TEN && !cards_in(view->played_by[seat], card_suit(card))) {
            signals->needless |= card_bit(card);
        }
    }
}

void view_add(View *view, Card card) {
    const Seat seat = view_turn(view);
    note_signals(view, seat, card);
    view->signals[seat].called &= !seats_have(view->unschooled, seat);
    view->played_by[seat] |= card_bit(card);
    view->unseen &= ~card_bit(card);
    view->hand &= ~card_bit(card);
    (view->low_wins ? trick_add_low : trick_add)(&view->trick, seat, card, view->trump);
    if (view->trick.count == view->seating->players) {
        const Seat winner = view->trick.winner;
        view->won[view->seating->side[winner] != view->seating->side[view->seat]]++;
        view->rounds[trick_suit(&view->trick)]++;
        view->tricks[view->trick_count++] = view->trick;
        view->trick = (Trick){.leader = winner};
    }
}

View view_start(Seat seat, CardSet dealt, Suit trump, Seat leader, const Seating *seating,
                PublicFacts known) {
    return (View){
        .seat = seat,
        .dealt = dealt,
        .hand = dealt,
        .trump = trump,
        .seating = seating,
        .dealer = seating->previous[leader],
        .turn_up = known.turn_up,
        .unseen = known.pack & ~dealt,
        .to_win_game = known.to_win_game[seating->side[seat]],
        .to_lose_game = known.to_win_game[!seating->side[seat]],
        .scoring = known.scoring,
        .dummy = known.dummy,
        .unschooled = known.unschooled,
        .contract = known.contract,
        .trick.leader = leader,
    };
}

View view_of(const Play *play, PublicFacts known) {
    return view_from(play, known, play_turn(play));
}

View view_from(const Play *play, PublicFacts known, Seat seat) {
    View view =
        view_start(seat, play->dealt[seat], play->trump, play->first_leader, play->seating, known);
    const Seats faced = known.dummy | contract_faced(&known.contract, play_tricks_done(play));
    view.low_wins = play->low_wins;
    view.earlier_tricks = play_trick_number(play, 0) - 1;
    FOR_EACH_SEAT (each) {
        const bool is_holder = seats_have(known.dummy, seat) && each == seat_partner(seat);
        view.faced[each] = seats_have(faced, each) || is_holder ? play->dealt[each] : 0;
    }
    for (int i = 0; i < play->played; i++) {
        view_add(&view, play->history[i]);
    }
    view.won[0] = play_tricks_taken(play, play_side(play, seat));
    view.won[1] = play_tricks_taken(play, !play_side(play, seat));
    return view;
}

void view_suppose(View *view, Seat seat, CardSet dealt) {
    const CardSet live = view->unseen | view->hand;
    view->seat = seat;
    view->dealt = dealt;
    view->hand = dealt & live;
    view->unseen = live & ~dealt;
    view->to_win_game = view->to_lose_game = 0;
    if (view->dummy) {
        view->faced[seat_partner(seats_first(view->dummy))] = 0;
    }
}

PlayedCards view_history(const View *view) {
    PlayedCards history = {0};
    for (int i = 0; i <= view->trick_count; i++) {
        const Trick *trick = i < view->trick_count ? &view->tricks[i] : &view->trick;
        for (int place = 0; place < trick->count; place++) {
            history.cards[history.count++] = trick->cards[place];
        }
    }
    return history;
}

View view_rewound(const View *view) {
    const PublicFacts known = {.pack = view->unseen | view->hand | view_played(view),
                               .turn_up = view->turn_up,
                               .dummy = view->dummy,
                               .unschooled = view->unschooled,
                               .contract = view->contract};
    View start = view_start(view->seat, view->dealt, view->trump, view->seating->next[view->dealer],
                            view->seating, known);
    start.low_wins = view->low_wins;
    start.earlier_tricks = view->earlier_tricks;
    memcpy(start.faced, view->faced, sizeof start.faced);
    return start;
}

View view_before(const View *view, Card card) {
    const PlayedCards history = view_history(view);
    View before = view_rewound(view);
    for (int i = 0; i < history.count && history.cards[i] != card; i++) {
        view_add(&before, history.cards[i]);
    }
    return before;
}

Card view_renounce(const View *view, Seat seat, Suit suit) {
    for (int i = 0; i <= view->trick_count; i++) {
        const Trick *trick = i < view->trick_count ? &view->tricks[i] : &view->trick;
        const Card card = trick_card_of(trick, seat);
        if (card != NO_CARD && trick_suit(trick) == suit && card_suit(card) != suit) {
            return card;
        }
    }
    return NO_CARD;
}

static int index_of_trick(const View *view, Card card) {
    int index = 0;
    while (index < view->trick_count && !cards_have(trick_cards(&view->tricks[index]), card)) {
        index++;
    }
    return index;
}

int view_trick_number(const View *view, Card card) {
    return view->earlier_tricks + index_of_trick(view, card) + 1;
}

const Trick *view_trick_of(const View *view, Card card) {
    const int index = index_of_trick(view, card);
    return index < view->trick_count ? &view->tricks[index] : &view->trick;
}

CardSet view_played(const View *view) {
    return view->played_by[NORTH] | view->played_by[EAST] | view->played_by[SOUTH] |
           view->played_by[WEST];
}

int view_length(const View *view, Seat seat) {
    const bool present = view->seating->players == SEATS || seat == view->seat ||
                         seat == view->seating->next[view->seat];
    return present ? cards_count(view->dealt) - cards_count(view->played_by[seat]) : 0;
}

CardSet view_possible(const View *view, Seat seat) {
    const CardSet elsewhere = seat == view->dealer ? 0 : card_bit(view->turn_up);
    const CardSet open = view->unseen & ~view->voids[seat] & ~elsewhere;
    return !view->dummy && !view->contract.is_exposed ? open
           : view->faced[seat]                        ? open & view->faced[seat]
                                                      : open & ~view_faced_cards(view);
}

Seat view_next_opponent(const View *view, Seat seat) {
    do {
        seat = view->seating->next[seat];
    } while (seat != view->seat && seating_are_allies(view->seating, seat, view->seat));
    return seat;
}

Seats view_seats_to_come(const View *view) {
    Seats seats = 0;
    Seat seat = view_turn(view);
    for (int place = view->trick.count + 1; place < view->seating->players; place++) {
        seat = view->seating->next[seat];
        seats |= 1U << seat;
    }
    return seats;
}

CardSet view_possible_among(const View *view, Seats seats) {
    CardSet cards = 0;
    FOR_EACH_SEAT (seat) {
        cards |= seats_have(seats, seat) ? view_possible(view, seat) : 0;
    }
    return cards;
}

bool view_may_ruff(const View *view, Seat seat, Suit suit) {
    return suit != view->trump && !cards_in(view_possible(view, seat), suit) &&
           cards_in(view_possible(view, seat), view->trump);
}

CardSet view_legal(const View *view) {
    return trick_legal(&view->trick, view->hand);
}

bool view_is_master(const View *view, Card card) {
    return cards_above(view->unseen, card) == 0;
}

CardSet view_equals(const View *view, Card card) {
    return cards_touching(view->hand, view->unseen | trick_cards(&view->trick), card);
}

bool view_partner_is_winning(const View *view) {
    return view->trick.count && view->trick.winner != view->seat &&
           seating_are_allies(view->seating, view->trick.winner, view->seat);
}

bool view_is_last_to_play(const View *view) {
    return view->trick.count == view->seating->players - 1;
}
