#include "formats/terms_of_play.h"

#include "text/input_fault.h"
#include "text/typed_cards.h"

const char *const names_of_terms[] = {"alone", "misere", "partners", "wins", NULL};

bool terms_of_play_read(const char *name, const char *value, TermsOfPlay *terms, GError **error) {
    if (terms->side || terms->low_wins) {
        return input_fail(error, "alone, misere, partners and wins do not go together: keep one");
    }
    if (g_str_equal(name, "wins")) {
        g_autofree char *word = g_strstrip(g_strdup(value));
        terms->low_wins = g_ascii_strcasecmp(word, "low") == 0;
        return terms->low_wins ||
               input_fail(error, "wins cannot be '%.40s': write low, or leave it out", value);
    }
    const bool is_pair = g_str_equal(name, "partners");
    terms->misere = g_str_equal(name, "misere");
    return (typed_seats(value, &terms->side, NULL) && seats_count(terms->side) == 1 + is_pair) ||
           input_fail(error, "%s cannot be '%.40s': give %s", name, value,
                      is_pair ? "two seats, like SW" : "one seat, like S");
}

bool terms_of_play_apply(TermsOfPlay terms, Play *play, GError **error) {
    if (terms.side && play->seating->players != SEATS) {
        return input_fail(error, "alone, misere and partners need four hands: give them all");
    }
    play->seating = terms.side ? seating_for(terms.side) : play->seating;
    play->misere = terms.misere;
    play->low_wins = terms.low_wins;
    return true;
}

WrittenTerm written_term(const Play *play) {
    if (seating_alternates(play->seating)) {
        return (WrittenTerm){play->low_wins ? "wins" : NULL, {"low"}};
    }
    const Seats side = seating_first_side(play->seating);
    return (WrittenTerm){play->misere             ? "misere"
                         : seats_count(side) == 1 ? "alone"
                                                  : "partners",
                         seats_code(side, "")};
}
