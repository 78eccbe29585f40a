#include "text/typed_cards.h"

#include <string.h>

#include "text/prose.h"

typedef enum { END, RANK, SUIT, SMALL, DOT, DASH, GAP, UNKNOWN } TokenKind;

typedef struct {
    TokenKind kind;
    int value;
} Token;

typedef struct {
    const char *spelling;
    Token token;
} Word;

static const Word other_words[] = {
    {"knave", {RANK, JACK}}, {"deuce", {RANK, TWO}}, {"♤", {SUIT, SPADES}}, {"♡", {SUIT, HEARTS}},
    {"♢", {SUIT, DIAMONDS}}, {"♧", {SUIT, CLUBS}},   {".", {DOT, 0}},       {"-", {DASH, 0}},
    {"–", {DASH, 0}},        {"—", {DASH, 0}},       {"void", {DASH, 0}},   {"the", {GAP, 0}},
    {"of", {GAP, 0}},        {"and", {GAP, 0}},      {",", {GAP, 0}},       {":", {GAP, 0}},
    {";", {GAP, 0}},         {"x", {SMALL, 0}},
};

typedef struct {
    const char *at;
    Token token;
    size_t length;
} Match;

/* A word must end where the letters do, so that "tens" is not the ten of spades. */
static inline void consider(Match *match, const char *spelling, Token token) {
    /* Nearly every spelling fails at its first letter, in either case. */
    if ((*match->at ^ *spelling) & ~('a' - 'A')) {
        return;
    }
    const size_t length = strlen(spelling);
    if (length > match->length && g_ascii_strncasecmp(match->at, spelling, length) == 0 &&
        (length == 1 || !g_ascii_isalpha(spelling[0]) || !g_ascii_isalpha(match->at[length]))) {
        match->token = token;
        match->length = length;
    }
}

static Match longest_word(const char *at) {
    Match match = {at, {UNKNOWN, 0}, 0};
    for (Rank rank = TWO; rank <= ACE; rank++) {
        const Token token = {RANK, (int)rank};
        consider(&match, (char[]){rank_letter(rank), 0}, token);
        consider(&match, rank_figure(rank), token);
        consider(&match, rank_name(rank), token);
    }
    FOR_EACH_SUIT (suit) {
        const Token token = {SUIT, (int)suit};
        consider(&match, (char[]){suit_letter(suit), 0}, token);
        consider(&match, suit_symbol(suit), token);
        consider(&match, suit_singular(suit), token);
        consider(&match, suit_name(suit), token);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(other_words); i++) {
        consider(&match, other_words[i].spelling, other_words[i].token);
    }
    return match;
}

static gunichar letter_at(const char *at) {
    const gunichar letter = g_utf8_get_char_validated(at, -1);
    return g_unichar_validate(letter) ? letter : '?';
}

static Token next_token(const char **at) {
    /* Byte-order marks, and the selector that makes a suit an emoji. */
    while (**at && g_unichar_iszerowidth(letter_at(*at))) {
        *at = g_utf8_next_char(*at);
    }
    if (!**at) {
        return (Token){END, 0};
    }
    if (g_unichar_isspace(letter_at(*at))) {
        *at = g_utf8_next_char(*at);
        return (Token){GAP, 0};
    }
    const Match match = longest_word(*at);
    *at += match.length;
    return match.token;
}

static Token next_solid_token(const char **at) {
    Token token = next_token(at);
    while (token.kind == GAP) {
        token = next_token(at);
    }
    return token;
}

static CardSet token_cards(Token token) {
    return token.kind == RANK   ? rank_cards((Rank)token.value)
           : token.kind == SUIT ? suit_cards((Suit)token.value)
                                : 0;
}

/* The card that two tokens name, in either order, or NO_CARD. */
static Card card_named(Token first, Token second) {
    return first.kind == second.kind ? NO_CARD
                                     : cards_lowest(token_cards(first) & token_cards(second));
}

static bool not_a_card(const char *text, GError **error) {
    return input_fail(error, "'%.40s' is not a card: give a suit and a rank, such as SA, H10 or D4",
                      text);
}

bool typed_cards(const char *text, CardList *list, GError **error) {
    list->count = 0;
    for (const char *at = text;;) {
        const char *start = at + strspn(at, " ,");
        const Token first = next_solid_token(&at);
        if (first.kind == END) {
            return true;
        }
        const Card card = card_named(first, next_solid_token(&at));
        if (card == NO_CARD) {
            g_autofree char *word = g_strndup(start, strcspn(start, " ,"));
            return not_a_card(word, error);
        }
        if (list->count == PACK_SIZE) {
            return input_fail(error, "there are more than 52 cards here");
        }
        list->cards[list->count++] = card;
    }
}

bool typed_card(const char *text, Card *card, GError **error) {
    CardList list;
    if (!typed_cards(text, &list, NULL) || list.count != 1) {
        return not_a_card(text, error);
    }
    *card = list.cards[0];
    return true;
}

bool typed_choice(const char *text, CardSet legal, CardSet hand, Card *card, GError **error) {
    const char *at = text;
    const Token token = next_solid_token(&at);
    const CardSet meant = token_cards(token);
    if (!meant || next_solid_token(&at).kind != END) {
        return typed_card(text, card, error);
    }
    if (cards_count(meant & legal) > 1) {
        g_autoptr(GString) choices = g_string_new(NULL);
        prose_append_cards(choices, meant & legal, "or");
        return input_fail(error, "that could be %s: give both suit and rank", choices->str);
    }
    *card = cards_first(meant & legal ? meant & legal : meant & hand);
    return *card != NO_CARD || input_fail(error, "there is no %s in this hand",
                                          token.kind == RANK ? rank_name((Rank)token.value)
                                                             : suit_singular((Suit)token.value));
}

static bool add_card(CardSet *hand, Card card, GError **error) {
    if (cards_have(*hand, card)) {
        return input_fail(error, "%s is dealt twice in one hand: remove one", card_code(card).text);
    }
    *hand |= card_bit(card);
    return true;
}

static bool contains(const char *text, TokenKind kind) {
    Token token = next_token(&text);
    while (token.kind != kind && token.kind != END && token.kind != UNKNOWN) {
        token = next_token(&text);
    }
    return token.kind == kind;
}

static bool hand_from_list(const CardList *list, CardSet *hand, GError **error) {
    for (int i = 0; i < list->count; i++) {
        if (!add_card(hand, list->cards[i], error)) {
            return false;
        }
    }
    return true;
}

/* An x is counted in `small`, and is refused if that is NULL. */
static bool read_hand(const char *written, CardSet *hand, int small[SUITS], GError **error) {
    /* Word processors turn three dots into one character. */
    g_autoptr(GString) undone = g_string_new(written);
    g_string_replace(undone, "…", "...", 0);
    const char *text = undone->str;
    *hand = 0;
    CardList list;
    if (typed_cards(text, &list, NULL)) {
        return hand_from_list(&list, hand, error);
    }
    const bool named = contains(text, SUIT);
    const bool dotted = !named && contains(text, DOT);
    int suit = named || !dotted ? -1 : 0;
    TokenKind previous = GAP;
    const char *at = text;
    for (Token token = next_token(&at); token.kind != END; token = next_token(&at)) {
        if (token.kind == SUIT) {
            suit = token.value;
        } else if (dotted ? token.kind == DOT : !named && previous == GAP && token.kind != GAP) {
            suit++;
        }
        if (token.kind == UNKNOWN || (token.kind == SMALL && !small) ||
            ((token.kind == RANK || token.kind == SMALL) && suit < 0)) {
            return input_fail(error,
                              "'%.40s' is not a hand: write it like AQ4.K2..T98, with the "
                              "ranks AKQJT98765432",
                              text);
        }
        if (token.kind == RANK && suit < SUITS &&
            !add_card(hand, card_of((Suit)suit, (Rank)token.value), error)) {
            return false;
        }
        if (token.kind == SMALL && suit < SUITS) {
            small[suit]++;
        }
        previous = token.kind;
    }
    return named || suit == CLUBS ||
           input_fail(error,
                      "'%.40s' has %s, not four: write spades.hearts.diamonds.clubs, and "
                      "leave a void empty",
                      text, prose_count(suit + 1, "suit").text);
}

bool typed_hand(const char *written, CardSet *hand, GError **error) {
    return read_hand(written, hand, NULL, error);
}

bool typed_rough_hand(const char *written, RoughHand *hand, GError **error) {
    *hand = (RoughHand){0};
    return read_hand(written, &hand->named, hand->small, error);
}

char **typed_words(const char *text) {
    g_autofree char *spaced = g_utf8_make_valid(text, -1);
    g_autoptr(GString) word = g_string_new(NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const char *at = spaced;; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter && !g_unichar_isspace(letter)) {
            if (!g_unichar_iszerowidth(letter)) {
                g_string_append_unichar(word, letter);
            }
        } else if (word->len) {
            g_strv_builder_add(words, word->str);
            g_string_truncate(word, 0);
        }
        if (!letter) {
            return g_strv_builder_end(words);
        }
    }
}

bool typed_trump(const char *text, Suit *trump, GError **error) {
    static const char *const none[] = {"n", "nt", "none", "notrump", "notrumps", "no-trump", NULL};
    const char *at = text;
    const Token token = next_solid_token(&at);
    if (token.kind == SUIT && next_solid_token(&at).kind == END) {
        *trump = (Suit)token.value;
        return true;
    }
    g_auto(GStrv) words = typed_words(text);
    g_autofree char *joined = g_strjoinv("", words);
    g_autofree char *lower = g_ascii_strdown(joined, -1);
    *trump = NO_SUIT;
    return g_strv_contains(none, lower) ||
           input_fail(error, "'%.40s' is not a trump suit: use S, H, D, C, or N for none", text);
}

static Seats seats_in_word(const char *word) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat) {
        if (g_ascii_strcasecmp(word, seat_name(seat)) == 0) {
            return 1U << seat;
        }
    }
    static const char letters[] = "NESW";
    for (const char *at = word; *at; at++) {
        const char *found = strchr(letters, g_ascii_toupper(*at));
        if (!found) {
            return 0;
        }
        seats |= 1U << (found - letters);
    }
    return seats;
}

bool typed_seats(const char *text, Seats *seats, GError **error) {
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ",-/", ' ');
    g_auto(GStrv) words = typed_words(spaced);
    bool known = words[0] != NULL;
    *seats = 0;
    for (char **word = words; *word; word++) {
        known = known && (seats_in_word(*word) || g_ascii_strcasecmp(*word, "and") == 0);
        *seats |= seats_in_word(*word);
    }
    return (known && *seats) || input_fail(error, "'%.40s' is not a seat: use N, E, S or W", text);
}

bool typed_seat(const char *text, Seat *seat, GError **error) {
    Seats seats = 0;
    if (!typed_seats(text, &seats, error)) {
        return false;
    }
    *seat = seats_first(seats);
    return seats == 1U << *seat ||
           input_fail(error, "'%.40s' is more than one seat: use N, E, S or W", text);
}

bool typed_pair(const char *text, int limit, int pair[SIDES]) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) parts = g_regex_split_simple("\\s*[-–:]\\s*|(?<=\\d)\\s+(?=\\d)", valid, 0, 0);
    bool good = g_strv_length(parts) == SIDES;
    for (int side = 0; good && side < SIDES; side++) {
        gint64 number = 0;
        good = g_ascii_string_to_signed(parts[side], 10, 0, limit - 1, &number, NULL);
        pair[side] = (int)number;
    }
    return good;
}

bool typed_flag(const char *text, bool *flag) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    *flag = g_strv_contains((const char *[]){"yes", "true", NULL}, lower);
    return *flag || g_strv_contains((const char *[]){"no", "false", NULL}, lower);
}
