#include "ui/web/table_json.h"

#include "scene/presentation.h"
#include "ui/web/prose_json.h"

static const char *const edge_names[] = {"top", "right", "bottom", "left"};

static json_t *card_json(Card card) {
    return card == NO_CARD ? json_null()
                           : json_pack("{ss ss}", "code", card_code(card).text, "name",
                                       notation_card(NOTATION_WORDS, card).text);
}

json_t *cards_json(CardSet cards) {
    json_t *all = json_array();
    FOR_EACH_CARD (card, cards) {
        json_array_append_new(all, card_json(card));
    }
    return all;
}

/* Its code tells it from the others, and it is drawn with no rank. */
static json_t *small_card_json(Suit suit, const char *code) {
    return json_pack("{ss ss+ sb}", "code", code, "name", "small ", suit_singular(suit), "unranked",
                     true);
}

static json_t *held_json(const Board *board, Seat seat, Suit trump, CardSet legal) {
    json_t *cards = json_array();
    FOR_EACH_SUIT (suit) {
        FOR_EACH_CARD (card, cards_in(board->hands[seat], suit)) {
            json_t *held = cards_have(board->guessed, card)
                               ? small_card_json(suit, card_code(card).text)
                               : card_json(card);
            set_flag(held, "trump", suit == trump);
            set_flag(held, "legal", cards_have(legal, card));
            json_array_append_new(cards, held);
        }
        for (int i = 0; i < board->unranked[seat][suit]; i++) {
            g_autofree char *code =
                g_strdup_printf("%cx%c%d", suit_letter(suit), seat_letter(seat), i);
            json_array_append_new(cards, small_card_json(suit, code));
        }
    }
    return cards;
}

static json_t *seats_json(const Board *board, Suit trump, CardSet legal) {
    json_t *seats = json_array();
    FOR_EACH_SEAT (seat) {
        if (!seats_have(board->present, seat)) {
            continue;
        }
        const bool visible = seats_have(board->visible, seat);
        json_t *hand = json_pack("{ss ss ss? si so?}", "name", seat_name(seat), "edge",
                                 edge_names[edge_of(board, seat)], "role", seat_role(board, seat),
                                 "count", board->lengths[seat], "cards",
                                 visible ? held_json(board, seat, trump, legal) : NULL);
        set_flag(hand, "toPlay", seat == board->turn);
        set_flag(hand, "choosing", seat == board->turn && legal);
        set_flag(hand, "supposed", seats_have(board->supposed, seat));
        json_array_append_new(seats, hand);
    }
    return seats;
}

static json_t *trick_json(const Board *board, unsigned withheld) {
    json_t *cards = json_array();
    for (int i = 0; i < board->trick.count; i++) {
        const Card card = board->trick.cards[i];
        const Seat seat = board->trick.seats[i];
        json_t *played = card_json(card);
        json_object_update_new(played, json_pack("{ss ss ss*}", "seat", seat_name(seat), "edge",
                                                 edge_names[edge_of(board, seat)], "winning",
                                                 winner_mark(board, withheld, card)));
        set_flag(played, "led", i == 0 && marks_the_lead(board, withheld));
        set_flag(played, "marked", cards_have(board->marked, card));
        json_array_append_new(cards, played);
    }
    return cards;
}

static json_t *trumps_json(const Board *board, Suit shown) {
    if (board->has_trump && board->trump == NO_SUIT) {
        return json_string("none");
    }
    return text_json(shown == NO_SUIT ? NULL : suit_name(shown));
}

json_t *table_json(const Board *board, unsigned withheld, CardSet legal) {
    if (!board->shown) {
        return json_null();
    }
    const Suit trump = trump_shown(board, withheld);
    json_t *table = json_pack("{so so so sb so}", "seats", seats_json(board, trump, legal), "trick",
                              trick_json(board, withheld), "trumps", trumps_json(board, trump),
                              "open", board->open, "caption", text_json(board->caption));
    if (*board->terms.text) {
        json_object_set_new(table, "terms", json_string(board->terms.text));
    }
    if (board->turn_up != NO_CARD) {
        json_object_set_new(table, "turnUp",
                            json_pack("{so ss}", "card", card_json(board->turn_up), "dealer",
                                      seat_name(board->dealer)));
    }
    if (board->in_play && !(withheld & AID_TALLY)) {
        json_object_set_new(table, "tally",
                            json_pack("{ss s[ii]}", "label",
                                      board->stock_left ? "Early tricks" : "Tricks", "won",
                                      board->won[0], board->won[1]));
        json_object_set_new(table, "needed",
                            board->has_goal ? json_integer(board->still_needed) : json_null());
    }
    if (board->faced != NO_CARD) {
        json_object_set_new(
            table, "stock",
            json_pack("{so si}", "card", card_json(board->faced), "count", board->stock_left));
    }
    if (board->tracking) {
        json_object_set_new(table, "stillOut", cards_json(board->unseen));
    }
    return table;
}

json_t *score_json(const GameScore *score) {
    return score->shown ? json_pack("{s[ii] si}", "points", score->points[0], score->points[1],
                                    "to", score->to)
                        : json_null();
}
