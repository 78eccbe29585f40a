#include "paper/diagram.h"

#include "paper/html.h"
#include "text/prose.h"

static void write_hand(GString *out, Seat seat, CardSet hand) {
    g_string_append_printf(out, "<div class=\"hand %c\"><b>%s</b>", seat_letter(seat),
                           seat_name(seat));
    FOR_EACH_SUIT (suit) {
        html_suit(g_string_append(out, "<div>"), suit);
        FOR_EACH_CARD (card, cards_in(hand, suit)) {
            g_string_append_printf(out, card_rank(card) == TEN ? " <i>%s</i>" : " %s",
                                   rank_figure(card_rank(card)));
        }
        g_string_append(out, cards_in(hand, suit) ? "</div>" : " –</div>");
    }
    g_string_append(out, "</div>\n");
}

void html_diagram(GString *out, const CardSet hands[SEATS], Seats shown, const Trick *trick) {
    const bool alone = __builtin_popcount(shown) == 1;
    g_string_append_printf(out, "<figure class=\"%s\">\n", alone ? "one-hand" : "diagram");
    FOR_EACH_SEAT (seat) {
        if (seats_have(shown, seat)) {
            write_hand(out, seat, hands[seat]);
        }
    }
    if (!alone) {
        g_string_append(out, "<div class=\"table\">");
        FOR_EACH_SEAT (seat) {
            const Card card = trick ? trick_card_of(trick, seat) : NO_CARD;
            g_string_append_printf(out, "<div class=\"%c\">", seat_letter(seat));
            html_phrase(out, card == NO_CARD ? (char[]){seat_letter(seat), 0} : CARD(card));
            g_string_append(out, "</div>");
        }
        g_string_append(out, "</div>\n");
    }
    g_string_append(out, "</figure>\n");
}

static void write_trick(GString *out, const Play *play, const Trick *trick, int number) {
    g_string_append_printf(out, "<tr><th>%d</th>", number);
    for (int i = 0; i < SEATS; i++) {
        const Seat seat = seat_after(play->first_leader, i);
        const Card card = trick_card_of(trick, seat);
        const bool won = trick->count == play->seating->players && trick->winner == seat;
        g_autofree char *tag = g_strdup_printf(
            "td class=\"%s%s\"", trick->seats[0] == seat ? "led" : "", won ? " won" : "");
        if (play->dealt[seat]) {
            html_element(out, tag,
                         card != NO_CARD           ? CARD(card)
                         : seat == play_turn(play) ? "?"
                                                   : "");
        }
    }
    g_string_append(out, "</tr>\n");
}

/* The tricks are rebuilt from the cards alone, which also serves a game with a stock. */
void html_tricks(GString *out, const Play *play) {
    if (play->played == 0) {
        return;
    }
    g_string_append(out, "<table class=\"tricks\">\n<tr><th></th>");
    for (int i = 0; i < SEATS; i++) {
        if (play->dealt[seat_after(play->first_leader, i)]) {
            html_element(out, "th", seat_name(seat_after(play->first_leader, i)));
        }
    }
    g_string_append(out, "</tr>\n");
    Trick trick = {0};
    Seat seat = play->first_leader;
    for (int i = 0; i < play->played; i++) {
        (play->low_wins ? trick_add_low : trick_add)(&trick, seat, play->history[i], play->trump);
        const bool finished = trick.count == play->seating->players;
        seat = finished ? trick.winner : play_next_seat(play, seat);
        if (finished || i + 1 == play->played) {
            write_trick(out, play, &trick, i / play->seating->players + 1);
            trick = (Trick){0};
        }
    }
    g_string_append_printf(out, "<caption>› led%s</caption>\n</table>\n",
                           play->played >= play->seating->players ? "; underlined: won" : "");
}

Seats seats_dealt(const Play *play) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat) {
        seats |= play->dealt[seat] ? 1U << seat : 0;
    }
    return seats;
}

void html_ask_for_card(GString *out, const Play *play, bool is_learners) {
    g_string_append(out, "<p class=\"ask\">");
    g_string_append_printf(out,
                           !is_learners        ? "%s is to play. How do you answer each card?"
                           : play->trick.count ? "Which card does %s play, and why?"
                                               : "Which card does %s lead, and why?",
                           seat_name(play_turn(play)));
    g_string_append(out, "</p>\n<div class=\"ruled\"></div>\n");
}

char *trumps_prose(Suit trump, Seat dealer, Card turn_up) {
    GString *text = g_string_new(trump == NO_SUIT ? "there are no trumps." : suit_name(trump));
    text->str[0] = g_ascii_toupper(text->str[0]);
    g_string_append(text, trump == NO_SUIT ? "" : " are trumps.");
    if (turn_up != NO_CARD) {
        g_string_append_printf(text, " %s turned up %s.", seat_name(dealer), CARD(turn_up));
    }
    return g_string_free(text, FALSE);
}
