/* The verdict on a card in an exercise, and the hints that lead to a right one. With a goal, and
 * hands that are open or named in `hide`, a search decides and the line adds the words. Otherwise
 * the line decides. */
#pragma once

#include "content/expert_line.h"
#include "problems/sure_explanation.h"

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

/* For the <recall> that is due. `random` is as for question_near_level. */
bool turn_recall(const Turn *turn, int level, Random *random, Question *question);
bool turn_solver_judges(const Turn *turn);

/* Each is for an exercise that is proved. */
Problem turn_problem(Solver *solver, const Turn *turn);
bool turn_explain_hidden(SureExplanation *explanation, Solver *solver, const Turn *turn,
                         CardSet right, Card card);

/* Where a search judges: with best play, or for sure if hands are hidden. */
CardSet turn_cards_making_goal(Solver *solver, const Turn *turn);
int turn_best_total(Solver *solver, const Turn *turn);

/* The learner plays a mistake all the same. False unless it is one that the hidden cards can
 * punish, which they then move to do. */
bool turn_insist(Solver *solver, Turn *turn, CardSet right, Card card);

/* Empty if the line and the goal leave no right card. */
CardSet turn_right_cards(Solver *solver, const Turn *turn);

/* The one of them that the line, or else the search, would play. */
Card turn_best_card(Solver *solver, const Turn *turn, CardSet right);

/* False unless the hands are open, and the solver agrees that `card` is right, or wrong, by tricks.
 */
bool turn_explain(Explanation *explanation, Solver *solver, const Turn *turn, CardSet right,
                  Card card);

/* Nothing unless a search finds why the card is right or wrong. */
Findings turn_cause(Solver *solver, const Turn *turn, CardSet right, Card card);

/* `card` is legal, and `right` is from turn_right_cards. */
Verdict judge_card(Solver *solver, const Turn *turn, CardSet right, Card card);

/* Hints get stronger with `level`, until they name the card. */
Remark judge_hint(Solver *solver, const Turn *turn, CardSet right, int level);

/* For a seat that the line leaves open: perfect where a search judges, else by the book. In a
 * problem, the hidden cards may move first. */
Card computer_card(Solver *solver, Turn *turn);
