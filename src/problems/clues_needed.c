#include "problems/clues_needed.h"

static void add_voids(const Play *start, Seats hidden, Clues *clues) {
    CardSet shown[SEATS] = {0};
    for (int i = 0; i < start->played; i++) {
        const Seat seat = play_owner(start, start->history[i]);
        const Suit led = card_suit(start->history[i - i % SEATS]);
        if (card_suit(start->history[i]) != led && seats_have(hidden, seat) &&
            !cards_in(shown[seat], led)) {
            shown[seat] |= suit_cards(led);
            clues->each[clues->count++] =
                (Clue){{.kind = LENGTH_IS, .seat = seat, .suit = led}, play_trick_number(start, i)};
        }
    }
}

Clues all_clues(const Problem *problem) {
    const Play start = play_trick_start(&problem->play);
    const Concealment *given = problem->concealment;
    Clues clues = {0};
    for (int i = 0; i < given->count; i++) {
        HandFact fact = given->facts[i];
        const CardSet gone = start.dealt[fact.seat] & ~start.hands[fact.seat];
        fact.length -= cards_count(cards_in(gone, fact.suit));
        clues.each[clues.count] = (Clue){fact, 0};
        clues.count += fact.kind != HOLDS || !cards_have(gone, fact.card);
    }
    add_voids(&start, given->hidden, &clues);
    clues.count = MIN(clues.count, MOST_FACTS);
    return clues;
}

Problem problem_knowing(const Problem *problem, const Clues *clues, Concealment *known) {
    Play ending = play_ending(&problem->play);
    ending.won[0] = problem->play.won[0];
    ending.won[1] = problem->play.won[1];
    *known = (Concealment){.hidden = problem->concealment->hidden, .count = clues->count};
    for (int i = 0; i < clues->count; i++) {
        known->facts[i] = clues->each[i].fact;
    }
    return problem_at(problem, &ending, known);
}

Clues clues_needed(const Problem *problem, Card card) {
    Clues needed = all_clues(problem);
    for (int i = needed.count - 1; i >= 0; i--) {
        Clues fewer = needed;
        memmove(&fewer.each[i], &fewer.each[i + 1], sizeof(Clue) * (size_t)(--fewer.count - i));
        Concealment known;
        Problem without = problem_knowing(problem, &fewer, &known);
        problem_play(&without, card);
        needed = problem_is_sure(&without) ? fewer : needed;
    }
    return needed;
}

bool clues_are_of_one_suit(const Clues *clues) {
    bool same = clues->count > 0;
    for (int i = 1; i < clues->count; i++) {
        same = same && clues->each[i].fact.suit == clues->each->fact.suit;
    }
    return same;
}
