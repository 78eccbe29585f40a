#include "drills/odds_question.h"

#include "drills/question.h"
#include "rules/deal.h"

enum { MOST_GROUPS_ASKED = 3, LONGEST_LINE = 4, TRIES_AT_THE_LEVEL = 60 };

/* Seven to ten cards with the ace or the king, whose small ones are all the lowest. */
static Combination draw_combination(Random *random) {
    const int length = 7 + random_below(random, 4);
    const int shorter = 2 + random_below(random, length / 2 - 1);
    CardSet own = card_bit(card_of(SPADES, random_below(random, 5) ? ACE : KING));
    for (Rank rank = TEN - 1; rank <= KING; rank++) {
        own |= random_below(random, 2) ? card_bit(card_of(SPADES, rank)) : 0;
    }
    for (Rank rank = TWO; cards_count(own) < length; rank++) {
        own |= card_bit(card_of(SPADES, rank));
    }
    CardSet south = 0;
    while (cards_count(south) < shorter) {
        south |= card_bit(deal_draw(random, own));
    }
    return combination_of(own & ~south, south);
}

/* Only the steps are put to the learner, so they must differ in what they say. */
static bool read_alike(const Findings *a, const Findings *b) {
    bool alike = true;
    for (int i = 1; i <= MIN(a->items[0].parts, b->items[0].parts); i++) {
        alike = alike && a->items[i].id == b->items[i].id && a->items[i].card == b->items[i].card;
    }
    return alike;
}

static bool is_fair(const SuitLines *found, double least_gap, double greatest_gap) {
    const SuitLine *lines = found->lines;
    const double gap = lines[0].chance - lines[1].chance;
    return found->count == 2 && lines[0].is_whole && lines[1].chance > 0.1 && gap >= least_gap &&
           gap <= greatest_gap && lines[0].told.items[0].parts <= LONGEST_LINE &&
           lines[1].told.items[0].parts <= LONGEST_LINE &&
           !read_alike(&lines[0].told, &lines[1].told);
}

void odds_question(OddsQuestion *question, int level, Random *random) {
    const double least_gap = 0.012 + 0.012 * (MOST_LEVEL - level);
    for (int tries = 0;; tries++) {
        question->combination = draw_combination(random);
        question->tricks =
            most_tricks_in(&question->combination) - random_below(random, MIN(level, 3));
        const double greatest_gap = tries < TRIES_AT_THE_LEVEL ? 3 * least_gap : 1;
        if (question->combination.groups <= MOST_GROUPS_ASKED &&
            suit_lines(&question->combination, question->tricks, 2, &question->found) &&
            is_fair(&question->found, least_gap, greatest_gap)) {
            return;
        }
    }
}
