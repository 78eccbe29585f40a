#include "formats/memory_answer.h"

#include "cards/names.h"
#include "text/typed_cards.h"

static Suit only_suit(const Question *question) {
    const Suit suit = card_suit(cards_lowest(question->cards));
    return question->cards & ~suit_cards(suit) ? NO_SUIT : suit;
}

const char *answer_help(const Question *question) {
    static const char *const helps[] = {
        [ANSWER_NUMBER] = "a number",
        [ANSWER_CARDS] = "cards, like SA H10",
        [ANSWER_SEATS] = "seats, like W or N E, or none",
        [ANSWER_YES_OR_NO] = "yes or no",
        [ANSWER_SHAPE] = "four numbers, like 4 3 5 1",
        [ANSWER_PLAY] = "a card",
    };
    if (question->ask == ASK_WHO || question->ask == ASK_HOLDER) {
        return "a seat";
    }
    if (question->form == ANSWER_CARDS && only_suit(question) != NO_SUIT) {
        return question->ask == ASK_CARDS_OUT ? "ranks, like K 10 4, or none"
                                              : "a rank, like Q or 10";
    }
    return helps[question->form];
}

Keypad answer_keypad(const Question *question) {
    if (question->ask == ASK_WHO || question->ask == ASK_HOLDER) {
        return (Keypad){SEAT_WORDS, false};
    }
    if (question->form == ANSWER_CARDS && only_suit(question) != NO_SUIT) {
        return question->ask == ASK_CARDS_OUT ? (Keypad){RANK_WORDS " none", true}
                                              : (Keypad){RANK_WORDS, false};
    }
    static const Keypad keypads[ANSWER_PLAY + 1] = {
        [ANSWER_NUMBER] = {NUMBER_WORDS, false},
        [ANSWER_SEATS] = {SEAT_WORDS " none", true},
        [ANSWER_YES_OR_NO] = {"yes no", false},
        [ANSWER_SHAPE] = {NUMBER_WORDS, true},
    };
    return keypads[question->form];
}

static bool read_number(const char *text, uint64_t *number) {
    static const char *const words[] = {"zero", "one",    "two",    "three",   "four",
                                        "five", "six",    "seven",  "eight",   "nine",
                                        "ten",  "eleven", "twelve", "thirteen"};
    for (*number = 0; *number < G_N_ELEMENTS(words); ++*number) {
        if (g_ascii_strcasecmp(text, words[*number]) == 0) {
            return true;
        }
    }
    guint64 read = 1;
    const bool good = g_ascii_string_to_unsigned(text, 10, 0, HAND_SIZE, &read, NULL);
    *number = read;
    return good;
}

static bool read_shape(const char *text, uint64_t *shape) {
    g_auto(GStrv) parts = g_regex_split_simple(
        g_regex_match_simple("^\\d{4}$", text, 0, 0) ? "" : "[\\s,.=-]+", text, 0, 0);
    bool good = g_strv_length(parts) == SUITS;
    for (int i = 0; good && i < SUITS; i++) {
        uint64_t length = 0;
        good = read_number(parts[i], &length);
        *shape = *shape << 4 | length;
    }
    return good;
}

static bool read_cards(const Question *question, const char *text, CardSet *cards) {
    CardList list;
    if (typed_cards(text, &list, NULL)) {
        *cards = card_list_set(&list);
        return true;
    }
    g_autofree char *with_suit = g_strdup_printf("%s %s", suit_symbol(only_suit(question)), text);
    return typed_hand(with_suit, cards, NULL);
}

bool typed_answer(const Question *question, const char *typed, uint64_t *answer, GError **error) {
    g_autofree char *text = g_utf8_make_valid(typed, -1);
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const bool nothing = g_strv_contains(
        (const char *[]){"none", "nobody", "no one", "zero", "-", "0", NULL}, lower);
    Seats seats = 0;
    bool yes = false;
    bool good = nothing;
    *answer = 0;
    if (question->form == ANSWER_YES_OR_NO) {
        good = typed_flag(lower[0] && !lower[1] ? (lower[0] == 'y'   ? "yes"
                                                   : lower[0] == 'n' ? "no"
                                                                     : "")
                                                : lower,
                          &yes);
        *answer = yes;
    } else if (!nothing && question->form == ANSWER_SEATS) {
        good = typed_seats(text, &seats, NULL);
        *answer = seats;
    } else if (!nothing) {
        good = question->form == ANSWER_NUMBER  ? read_number(text, answer)
               : question->form == ANSWER_SHAPE ? read_shape(text, answer)
                                                : read_cards(question, text, answer);
    }
    return good || input_fail(error, "type %s", answer_help(question));
}
