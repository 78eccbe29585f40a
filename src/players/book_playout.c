#include "players/book_playout.h"

#include "players/book_without_partner.h"

int tricks_by_the_book(const View *view, const CardSet hands[SEATS], Card card) {
    const int last = view->trick_count + cards_count(view->hand);
    View table = *view;
    view_add(&table, card);
    while (table.trick_count < last) {
        const Seat seat = view_turn(&table);
        view_suppose(&table, seat, hands[seat] | view->played_by[seat]);
        if (seats_have(table.dummy, seat)) {
            table.faced[seat_partner(seat)] =
                hands[seat_partner(seat)] | view->played_by[seat_partner(seat)];
        }
        const CardSet legal = view_legal(&table);
        view_add(&table, cards_count(legal) > 1 ? book_advice_for_any_game(&table).card
                                                : cards_lowest(legal));
    }
    int tricks = 0;
    for (int i = view->trick_count; i < last; i++) {
        tricks += view->seating->side[table.tricks[i].winner] == view->seating->side[view->seat];
    }
    return tricks;
}
