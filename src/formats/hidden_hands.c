#include "formats/hidden_hands.h"

#include <string.h>

#include "sure/sure_search.h"
#include "text/prose.h"
#include "text/typed_cards.h"

bool looks_like_fact(const char *word) {
    return strchr(word, ':');
}

static bool length_read(const char *text, HandFact *fact) {
    const size_t sign = strcspn(text, "<>=");
    g_autofree char *suit = g_strndup(text, sign);
    const char *figure = text + sign + (text[sign] != '=');
    gint64 length = 0;
    fact->kind = text[sign] == '<'   ? LENGTH_AT_MOST
                 : text[sign] == '>' ? LENGTH_AT_LEAST
                                     : LENGTH_IS;
    const bool good = typed_trump(suit, &fact->suit, NULL) && fact->suit != NO_SUIT &&
                      *figure == '=' &&
                      g_ascii_string_to_signed(figure + 1, 10, 0, HAND_SIZE, &length, NULL);
    fact->length = (int)length;
    return good;
}

static bool fact_read(const char *word, HandFact *fact) {
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    *fact = (HandFact){0};
    if (!parts[0] || !parts[1] || !typed_seat(parts[0], &fact->seat, NULL)) {
        return false;
    }
    if (strpbrk(parts[1], "<>=")) {
        return length_read(parts[1], fact);
    }
    Card card = NO_CARD;
    const bool good = typed_card(parts[1], &card, NULL);
    *fact = fact_holds_card(fact->seat, card);
    return good;
}

bool facts_read(const char *text, Concealment *concealment, GError **error) {
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ",", ' ');
    g_auto(GStrv) words = typed_words(spaced);
    for (char **word = words; *word; word++) {
        if (concealment->count == MOST_FACTS) {
            return input_fail(error, "there are too many facts: the limit is %d", MOST_FACTS);
        }
        if (!fact_read(*word, &concealment->facts[concealment->count++])) {
            return input_fail(error,
                              "'%.40s' is not a fact: write it without spaces, like E:SK, W:H=0 or "
                              "N:S>=4. A fact is one card, or one length with =, >= or <=",
                              *word);
        }
    }
    return true;
}

bool check_fact(HandFact fact, CardSet dealt, GError **error) {
    return fact_is_true(fact, dealt) ||
           input_fail(error, "%s is not true of %s's hand, %s: correct one of them",
                      fact_code(fact).text, seat_name(fact.seat), hand_code(dealt).text);
}

bool concealment_check(const Concealment *concealment, const Play *play, Seat viewer,
                       GError **error) {
    const int hidden = __builtin_popcount(concealment->hidden);
    if (hidden == 0) {
        return concealment->count == 0 ||
               input_fail(error, "facts are about hidden hands: say which with hide");
    }
    if (!play_is_ordinary(play)) {
        return input_fail(error,
                          "hide does not go with alone, misere, partners or wins: remove it");
    }
    if (play->seating != &two_partnerships) {
        return input_fail(error, "hide needs four hands: with two, each is known from the other");
    }
    if (hidden == 1 || hidden == SEATS) {
        return input_fail(error, "hide names %s: give two or three, like EW",
                          prose_count(hidden, "seat").text);
    }
    if (seats_have(concealment->hidden, viewer)) {
        return input_fail(error, "%s is to play, and so cannot be hidden: change hide or the play",
                          seat_name(viewer));
    }
    for (const HandFact *fact = concealment->facts; fact < concealment->facts + concealment->count;
         fact++) {
        if (!check_fact(*fact, play->dealt[fact->seat], error)) {
            return false;
        }
    }
    return true;
}

bool sure_search_check(const Play *play, GError **error) {
    return play_tricks_left(play) <= MOST_SURE_CARDS ||
           input_fail(error,
                      "%d tricks are too many to search with hidden hands: the limit is %d, so "
                      "begin later in the play",
                      play_tricks_left(play), MOST_SURE_CARDS);
}

char *facts_text(const Concealment *concealment) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < concealment->count; i++) {
        g_string_append_printf(text, "%s%s", i ? " " : "", fact_code(concealment->facts[i]).text);
    }
    return g_string_free(text, FALSE);
}

char *concealment_text(const Concealment *concealment) {
    g_autofree char *facts = facts_text(concealment);
    return concealment->hidden ? g_strconcat(" hide=", seats_code(concealment->hidden, "").text,
                                             *facts ? " " : "", facts, NULL)
                               : g_strdup("");
}
