#include <string.h>

#include "cards/names.h"
#include "pbn/pbn.h"

void pbn_write_header(GString *out) {
    g_string_append(out, "% PBN 2.1\r\n% EXPORT\r\n");
}

static void write_tag(GString *out, const char *name, const char *value) {
    g_string_append_printf(out, "[%s \"", name);
    /* A value that began with # would be read as an earlier game's. */
    for (const char *at = value + strspn(value, "# "); *at; at++) {
        g_string_append_c(g_string_append(out, *at == '"' || *at == '\\' ? "\\" : ""), *at);
    }
    g_string_append(out, "\"]\r\n");
}

/* Columns are seats, clockwise from the first leader, whoever leads the trick. */
static void write_play(GString *out, const Play *play) {
    write_tag(out, "Play", (char[]){seat_letter(play->first_leader), 0});
    for (int first = 0; first < play->played; first += play->seating->players) {
        CardSet row = 0;
        for (int i = first; i < MIN(first + play->seating->players, play->played); i++) {
            row |= card_bit(play->history[i]);
        }
        for (int column = 0; column < SEATS; column++) {
            const CardSet own = row & play->dealt[seat_after(play->first_leader, column)];
            g_string_append_printf(out, "%s%s", own ? card_code(cards_lowest(own)).text : "-",
                                   column < SEATS - 1 ? " " : "\r\n");
        }
    }
    g_string_append(out, play_over(play) ? "" : "*\r\n");
}

void pbn_write_game(GString *out, const FoundPosition *found, int number) {
    const Play *play = &found->play;
    static const char *const players[] = {"West", "North", "East", "South"};
    const Seat dealer = play_dealer(play);
    const char dealer_letter[] = {seat_letter(dealer), 0};
    const bool whole = play_dealt_cards(play) == WHOLE_PACK;
    g_autoptr(GString) text = g_string_new(NULL);
    write_tag(out, "Event", *found->event ? found->event : "?");
    write_tag(out, "Site", "?");
    write_tag(out, "Date", "?");
    g_string_printf(text, "%d", number);
    write_tag(out, "Board", *found->board ? found->board : text->str);
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        write_tag(out, players[i], "?");
    }
    write_tag(out, "Dealer", dealer_letter);
    write_tag(out, "Vulnerable", "None");
    g_string_printf(text, "%s:", dealer_letter);
    for (int i = 0; i < SEATS; i++) {
        g_string_append_printf(text, "%s%s", i ? " " : "",
                               hand_code(play->dealt[seat_after(dealer, i)]).text);
    }
    write_tag(out, "Deal", text->str);
    write_tag(out, "Scoring", "?");
    write_tag(out, "Declarer", dealer_letter);
    g_string_printf(text, "%s%c%s", whole ? "1" : "", suit_letter(play->trump),
                    play->trump == NO_SUIT ? "T" : "");
    write_tag(out, "Contract", text->str);
    g_string_printf(text, "%d", play->won[play_side(play, dealer)]);
    write_tag(out, "Result", whole && play_over(play) ? text->str : "?");
    if (found->turn_up != NO_CARD) {
        write_tag(out, "TurnUp", card_code(found->turn_up).text);
    }
    if (play->played || !whole) {
        write_play(out, play);
    }
    g_string_append(out, "\r\n");
}
