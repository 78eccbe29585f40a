#include "formats/position_line.h"

#include <string.h>

#include "analysis/effect_on_trick.h"
#include "text/prose.h"
#include "wording/sentence.h"

/* Reads a deal from the front of `words`, and returns the words after it, or NULL. */
static char **take_deal(char **words, Layout *layout, GError **error) {
    char *colon = words[0] ? strchr(words[0], ':') : NULL;
    if (!colon) {
        input_fail(error,
                   "a deal starts with a seat and a colon, like N:AQ..2. 76..4. 32..A. K5..3.");
        return NULL;
    }
    g_autofree char *first_name = g_strndup(words[0], (gsize)(colon - words[0]));
    Seat first = NORTH;
    if (!typed_seat(first_name, &first, error)) {
        return NULL;
    }
    *layout = (Layout){0};
    words += colon[1] == '\0';
    for (int i = 0; i < SEATS; i++, words++) {
        const Seat seat = seat_after(first, i);
        const char *hand = i == 0 && colon[1] ? colon + 1 : *words;
        if (!hand || (!strchr(hand, '.') && strlen(hand) == 1 && *hand != '-')) {
            input_fail(error, "the deal has %s, not four: write an empty one as ...",
                       prose_count(i, "hand").text);
            return NULL;
        }
        if (strcmp(hand, "-") != 0) {
            if (!typed_hand(hand, &layout->hands[seat], error)) {
                g_prefix_error(error, "%s: ", seat_name(seat));
                return NULL;
            }
            layout->given |= 1U << seat;
        }
    }
    return words;
}

bool layout_parse(const char *text, Layout *layout, GError **error) {
    g_auto(GStrv) words = typed_words(text);
    char **rest = take_deal(words, layout, error);
    return rest && (!*rest || input_fail(error, "the deal has more than four hands"));
}

bool layout_check_cards(const Layout *layout, GError **error) {
    FOR_EACH_SEAT (seat) {
        for (Seat other = seat + 1; other < NO_SEAT; other++) {
            const CardSet shared = layout->hands[seat] & layout->hands[other];
            if (shared) {
                return input_fail(error, "%s is dealt twice, to %s and to %s: change one of them",
                                  card_code(cards_first(shared)).text, seat_name(seat),
                                  seat_name(other));
            }
        }
        if (cards_count(layout->hands[seat]) > HAND_SIZE) {
            return input_fail(error, "%s has %d cards: a hand holds 13 at most", seat_name(seat),
                              cards_count(layout->hands[seat]));
        }
    }
    return true;
}

static bool is_empty_seat(const Layout *layout, Seat seat) {
    return seats_have(layout->given, seat) && !layout->hands[seat];
}

bool layout_check_lengths(const Layout *layout, Seat leader, GError **error) {
    int length = -1;
    bool even = true;
    g_autoptr(GString) lengths = g_string_new(NULL);
    FOR_EACH_SEAT (seat) {
        const bool absent =
            is_empty_seat(layout, seat) && is_empty_seat(layout, seat_partner(seat));
        if (seats_have(layout->given, seat) && !absent) {
            const int count = cards_count(layout->hands[seat]);
            even = even && (length < 0 || count == length);
            length = count;
            g_string_append_printf(lengths, "%s%s %d", lengths->len ? ", " : "", seat_name(seat),
                                   count);
        }
    }
    if (!even) {
        return input_fail(error, "the hands are uneven (%s): give each the same number of cards",
                          lengths->str);
    }
    return !is_empty_seat(layout, leader) ||
           input_fail(error, "%s is to lead but has no cards", seat_name(leader));
}

bool listed_card_is_legal(const Play *play, const CardList *cards, int index, GError **error) {
    const Card card = cards->cards[index];
    if (play_legality(play, card) == LEGAL) {
        return true;
    }
    g_autofree char *rule = finding_prose(broken_rule(play, card, true));
    return input_fail(error, "%s cannot be played as card %d. %s", card_code(card).text, index + 1,
                      rule);
}

static bool play_listed_cards(Play *play, const CardList *cards, GError **error) {
    for (int i = 0; i < cards->count; i++) {
        if (!listed_card_is_legal(play, cards, i, error)) {
            return false;
        }
        play_card(play, cards->cards[i]);
    }
    return true;
}

static bool is_setting(const char *word, const char *name) {
    return g_ascii_strncasecmp(word, name, strlen(name)) == 0;
}

static bool term_read(const char *word, PositionTerms *terms, GError **error) {
    if (looks_like_fact(word)) {
        return facts_read(word, &terms->concealment, error);
    }
    const char *value = strchr(word, '=') + 1;
    if (is_setting(word, "goal=")) {
        gint64 goal = 0;
        const bool good = g_ascii_string_to_signed(value, 10, 0, HAND_SIZE, &goal, NULL);
        terms->goal = (int)goal;
        return good ||
               input_fail(error, "'%.40s' is not a goal: give the tricks wanted, like goal=3",
                          word);
    }
    if (is_setting(word, "hide=")) {
        return typed_seats(value, &terms->concealment.hidden, error);
    }
    g_autofree char *name = g_str_to_ascii(word, "C");
    *strchr(name, '=') = '\0';
    for (const char *const *term = names_of_terms; *term; term++) {
        if (g_ascii_strcasecmp(name, *term) == 0) {
            return terms_of_play_read(*term, value, &terms->of_play, error);
        }
    }
    return is_setting(word, "turn-up=")
               ? typed_card(value, &terms->turn_up, error)
               : input_fail(error,
                            "'%.40s' is not a setting: use goal=3, turn-up=H9, hide=EW, alone=S, "
                            "misere=S, partners=SW or wins=low",
                            word);
}

bool position_terms_read(char **words, GString *cards, PositionTerms *terms, GError **error) {
    for (; *words; words++) {
        Seat seat = NORTH;
        if (terms->concealment.hidden && typed_seat(*words, &seat, NULL)) {
            terms->concealment.hidden |= 1U << seat;
        } else if (!strchr(*words, '=') && !looks_like_fact(*words)) {
            g_string_append_printf(cards, "%s ", *words);
        } else if (!term_read(*words, terms, error)) {
            return false;
        }
    }
    return true;
}

bool position_line_parse(const char *line, Play *play, GError **error) {
    return position_line_read(line, play, &(PositionTerms){0}, error);
}

bool position_line_read(const char *line, Play *play, PositionTerms *terms, GError **error) {
    g_autofree char *uncommented = g_strndup(line, strcspn(line, "#"));
    g_auto(GStrv) words = typed_words(uncommented);
    Layout layout;
    char **rest = take_deal(words, &layout, error);
    if (!rest) {
        return false;
    }
    if (layout.given != (1U << SEATS) - 1) {
        return input_fail(error, "a hand is missing: give all four, and write an empty one as ...");
    }
    if (!rest[0] || !rest[1]) {
        return input_fail(error, "the trump suit and the leader must follow the deal, like H S");
    }
    Suit trump = NO_SUIT;
    Seat leader = NORTH;
    CardList cards;
    g_autoptr(GString) card_text = g_string_new(NULL);
    *terms = (PositionTerms){.goal = NO_GOAL};
    if (!typed_trump(rest[0], &trump, error) || !typed_seat(rest[1], &leader, error) ||
        !position_terms_read(rest + 2, card_text, terms, error) ||
        !typed_cards(card_text->str, &cards, error) || !layout_check_cards(&layout, error) ||
        !layout_check_lengths(&layout, leader, error)) {
        return false;
    }
    *play = play_start(layout.hands, trump, leader);
    if (!terms_of_play_apply(terms->of_play, play, error)) {
        return false;
    }
    if (terms->turn_up != NO_CARD && (card_suit(terms->turn_up) != trump ||
                                      play_owner(play, terms->turn_up) != play_dealer(play))) {
        return input_fail(error, "the turn-up %s must be a trump of the dealer, %s",
                          CARD(terms->turn_up), seat_name(play_dealer(play)));
    }
    return play_listed_cards(play, &cards, error);
}

char *deal_text(const CardSet hands[SEATS]) {
    return g_strdup_printf("N:%s %s %s %s", hand_code(hands[NORTH]).text,
                           hand_code(hands[EAST]).text, hand_code(hands[SOUTH]).text,
                           hand_code(hands[WEST]).text);
}

char *position_line_text(const Play *play) {
    g_autofree char *deal = deal_text(play->dealt);
    GString *text = g_string_new(deal);
    g_string_append_printf(text, " %c %c", suit_letter(play->trump),
                           seat_letter(play->first_leader));
    for (int i = 0; i < play->played; i++) {
        g_string_append_printf(text, " %s", card_code(play->history[i]).text);
    }
    const WrittenTerm term = written_term(play);
    if (term.name) {
        g_string_append_printf(text, " %s=%s", term.name, term.value.text);
    }
    return g_string_free(text, FALSE);
}
