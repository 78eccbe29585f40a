/* The verdict on a card in an exercise, and the hints that lead to a right one. With open hands and
 * a goal the solver decides and the line adds the words; otherwise the line decides. */
#pragma once

#include "causes/explanation.h"
#include "content/expert_line.h"

/* What was found, and then what the author wrote. Either may be missing. */
typedef struct {
    Findings findings;
    char *authors_words;
} Remark;

/* Takes over the author's words. The caller frees the prose. */
char *remark_prose(Remark remark);

typedef struct {
    Tone tone; /* TONE_PLAIN in free play, where no card is judged */
    Remark reason;
    Card written; /* the line's card that this one is, or stands in for; else NO_CARD */
} Verdict;

/* The line's item for this turn if it is an <expect>, else NULL. */
const LineItem *turn_expected(const Turn *turn);
View turn_learners_view(const Turn *turn);
bool turn_solver_judges(const Turn *turn);

/* Empty if the line and the goal leave no right card. */
CardSet turn_right_cards(Solver *solver, const Turn *turn);

/* False unless the hands are open, and the solver agrees that `card` is right, or wrong, by tricks.
 */
bool turn_explain(Explanation *explanation, Solver *solver, const Turn *turn, CardSet right,
                  Card card);

/* `card` is legal, and `right` is from turn_right_cards. */
Verdict judge_card(Solver *solver, const Turn *turn, CardSet right, Card card);

/* Hints get stronger with `level`, until they name the card. */
Remark judge_hint(Solver *solver, const Turn *turn, CardSet right, int level);

/* For a seat that the line leaves open: perfect with open hands and a goal, else by the book. */
Card computer_card(Solver *solver, const Turn *turn);
