#include "pbn/play_section.h"

#include <string.h>

#include "text/prose.h"
#include "text/typed_cards.h"

static void add_cards(PbnPlay *written, const char *text, size_t length, int line) {
    g_autofree char *word = g_strndup(text, length);
    CardList list = {{NO_CARD}, 1};
    if (*word != '-' && *word != '+' && !typed_cards(word, &list, NULL)) {
        written->bad_word = g_steal_pointer(&word);
        written->bad_line = line;
        written->ended = true;
        return;
    }
    for (int i = 0; i < list.count && written->count < PACK_SIZE; i++) {
        written->cards[written->count++] = (PbnCard){list.cards[i], written->out_of_turn, line};
        written->out_of_turn = false;
    }
    written->ended = written->count == PACK_SIZE;
}

static const char *after_digits(const char *at, const char *end) {
    while (at < end && g_ascii_isdigit(*at)) {
        at++;
    }
    return at;
}

void pbn_play_add_word(PbnPlay *written, const char *word, size_t length, int line) {
    const char *end = word + length;
    for (const char *at = word; at < end && !written->ended;) {
        const char *start = at++;
        if (*start == '*') {
            written->ended = true;
        } else if (*start == '^' && at < end) {
            written->out_of_turn = written->out_of_turn || g_ascii_toupper(*at) == 'L';
            at++;
        } else if (*start == '=' || *start == '$') {
            at = after_digits(at, end);
            at += *start == '=' && at < end && *at == '=';
        } else if (*start != '!' && *start != '?') {
            while (at < end && !strchr("!?=$*^", *at)) {
                at++;
            }
            add_cards(written, start, (size_t)(at - start), line);
        }
    }
}

/* False if the trick is not to be played. */
static bool check_row(const PbnCard *row, int count, const Play *play, const char *path,
                      GPtrArray *faults) {
    for (const PbnCard *each = row; each < row + count; each++) {
        const Seat holder = play_owner(play, each->card);
        if (each->card != NO_CARD && !cards_have(play_live_cards(play), each->card)) {
            faults_add(faults, path, each->line,
                       "%s is in the play, but nobody holds it at that trick: correct the play or "
                       "the deal",
                       CARD(each->card));
            return false;
        }
        if (each->out_of_turn && holder != play_turn(play)) {
            faults_add(faults, path, each->line,
                       "%s was to lead, and another led out of turn: the play is kept only as far "
                       "as the trick before",
                       seat_name(play_turn(play)));
            faults_soften_last(faults, "out-of-turn");
            return false;
        }
    }
    return true;
}

/* Columns are seats, not turns, and real files mix them up, so each card goes to its holder. */
static bool play_row(const PbnCard *row, int count, Play *play, const char *path,
                     GPtrArray *faults) {
    CardSet cards = 0;
    for (int i = 0; i < count; i++) {
        cards |= card_bit(row[i].card);
    }
    do {
        const Seat seat = play_turn(play);
        const CardSet own = cards & play->hands[seat];
        if (cards_count(own) > 1) {
            faults_add(faults, path, row->line,
                       "%s has two cards in one trick: correct the play or the deal",
                       seat_name(seat));
        } else if (own & ~play_legal(play)) {
            faults_add(faults, path, row->line,
                       "%s revokes with %s, and must follow suit in %s: the play is kept only as "
                       "far as the card before",
                       seat_name(seat), CARD(cards_lowest(own)),
                       suit_name(trick_suit(&play->trick)));
            faults_soften_last(faults, "revoke");
        }
        if (cards_count(own) != 1 || own & ~play_legal(play)) {
            return false;
        }
        play_card(play, cards_lowest(own));
    } while (play->trick.count);
    return true;
}

void pbn_play_cards(const PbnPlay *written, Play *play, const char *path, GPtrArray *faults) {
    for (int first = 0; first <= written->count && !play_over(play); first += SEATS) {
        const PbnCard *row = written->cards + first;
        const int count = MIN(written->count - first, SEATS);
        if (count < SEATS && written->bad_word) {
            faults_add(faults, path, written->bad_line,
                       "'%.40s' is not a card: give a suit and a rank, such as SA, HT or D4",
                       written->bad_word);
            return;
        }
        if (!check_row(row, count, play, path, faults) ||
            !play_row(row, count, play, path, faults)) {
            return;
        }
    }
}
