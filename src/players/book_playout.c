#include "players/book_playout.h"

#include "players/book_without_partner.h"

static bool misere_is_lost(const View *table) {
    return contract_is_misere(&table->contract) && table->trick_count &&
           seats_have(table->contract.callers, table->tricks[table->trick_count - 1].winner);
}

void play_out_by_the_book(View *table, const CardSet hands[SEATS]) {
    const int last = cards_count(table->dealt);
    while (table->trick_count < last && !misere_is_lost(table)) {
        const Seat seat = view_turn(table);
        view_suppose(table, seat, hands[seat] | table->played_by[seat]);
        const Seat faced = seats_have(table->dummy, seat)
                               ? seat_partner(seat)
                               : seats_first(contract_faced(&table->contract, table->trick_count));
        if (faced != NO_SEAT) {
            table->faced[faced] = hands[faced] | table->played_by[faced];
        }
        const CardSet legal = view_legal(table);
        view_add(table, cards_count(legal) > 1 ? book_advice_for_any_game(table).card
                                               : cards_lowest(legal));
    }
}

int tricks_by_the_book(const View *view, const CardSet hands[SEATS], Card card) {
    View table = *view;
    view_add(&table, card);
    play_out_by_the_book(&table, hands);
    if (contract_is_misere(&view->contract)) {
        return seats_have(view->contract.callers, view->seat)
                   ? cards_count(view->hand) - misere_is_lost(&table)
                   : misere_is_lost(&table);
    }
    int tricks = 0;
    for (int i = view->trick_count; i < table.trick_count; i++) {
        tricks += seating_are_allies(view->seating, table.tricks[i].winner, view->seat);
    }
    return tricks;
}
