#include "content/judge.h"

#include "analysis/effect_on_trick.h"
#include "causes/telling.h"
#include "problems/moving_cards.h"
#include "problems/sure_telling.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"

char *remark_prose(Remark remark) {
    g_autofree char *found = findings_prose(remark.findings);
    g_autofree char *written = remark.authors_words;
    return g_strconcat(found, *found && written ? " " : "", written, NULL);
}

const LineItem *turn_expected(const Turn *turn) {
    const LineItem *item = line_item(turn);
    return item && item->kind == ITEM_EXPECT ? item : NULL;
}

bool turn_solver_judges(const Turn *turn) {
    const LineItem *item = line_item(turn);
    const Exercise *exercise = turn->exercise;
    return (exercise->open || exercise->concealment.hidden) && exercise->has_goal &&
           !turn->insisted && !turn->astray && !(item && item->kind == ITEM_FREE);
}

Problem turn_problem(Solver *solver, const Turn *turn) {
    const Exercise *exercise = turn->exercise;
    return problem_new(solver, &turn->state.play, &exercise->concealment, exercise->goal);
}

CardSet turn_cards_making_goal(Solver *solver, const Turn *turn) {
    if (turn->exercise->open) {
        return cards_making_goal(solver, &turn->state.play, turn->exercise->goal);
    }
    g_auto(Problem) problem = turn_problem(solver, turn);
    return problem_sure_cards(&problem);
}

int turn_best_total(Solver *solver, const Turn *turn) {
    if (turn->exercise->open) {
        return best_total(solver, &turn->state.play, turn->exercise->goal.side);
    }
    g_auto(Problem) problem = turn_problem(solver, turn);
    return sure_total(problem.search, &problem.blind);
}

bool turn_explain_hidden(SureExplanation *explanation, Solver *solver, const Turn *turn,
                         CardSet right, Card card) {
    if (!exercise_is_proved(turn->exercise) || !turn_solver_judges(turn)) {
        return false;
    }
    g_auto(Problem) problem = turn_problem(solver, turn);
    explain_sure_card(explanation, &problem, card, cards_have(right, card) ? ~right : right);
    return explanation->in_layout.standing == (cards_have(right, card) ? CARD_RIGHT : CARD_WRONG);
}

bool turn_insist(Solver *solver, Turn *turn, CardSet right, Card card) {
    g_autofree SureExplanation *explanation = g_new(SureExplanation, 1);
    if (turn_explain_hidden(explanation, solver, turn, right, card)) {
        turn->state.play = explanation->in_layout.play;
    } else if (!turn->exercise->concealment.hidden || turn->exercise->has_goal) {
        return false;
    }
    turn->insisted = true;
    line_end(turn);
    return true;
}

View turn_learners_view(const Turn *turn) {
    const Seats learner = turn->exercise->learner;
    const Seat seat = seats_have(learner, play_turn(&turn->state.play))
                          ? play_turn(&turn->state.play)
                          : seats_first(learner);
    PublicFacts known = turn->state.known;
    known.pack = play_dealt_cards(&turn->state.play);
    return view_from(&turn->state.play, known, seat);
}

bool turn_recall(const Turn *turn, int level, Random *random, Question *question) {
    const LineItem *item = line_item(turn);
    const View view = turn_learners_view(turn);
    if (!item->text && item->recall_card == NO_CARD) {
        return question_near_level(item->recall, &view, level, item->recall_suits, random,
                                   question);
    }
    const bool found =
        question_as_set(item->recall, &view, card_suit(cards_first(item->recall_suits)),
                        item->recall_card, question);
    if (item->text) {
        question->text = FINDING(AUTHORS_WORDS, .words = item->text);
    }
    return found;
}

static CardSet listed_cards(const Turn *turn) {
    const LineItem *expected = turn_expected(turn);
    const CardSet listed = expected ? line_cards(turn, card_list_set(&expected->cards)) : 0;
    return listed & play_legal(&turn->state.play);
}

CardSet turn_right_cards(Solver *solver, const Turn *turn) {
    const LineItem *expected = turn_expected(turn);
    const CardSet listed = listed_cards(turn);
    if (turn_solver_judges(turn)) {
        const CardSet making = turn_cards_making_goal(solver, turn);
        if (expected && (expected->exact || !(making & listed))) {
            return making & listed;
        }
        return making;
    }
    if (!expected) {
        return play_legal(&turn->state.play);
    }
    const View view = game_view(&turn->state);
    CardSet right = listed;
    FOR_EACH_CARD (card, expected->exact ? 0 : listed) {
        right |= view_equals(&view, card);
    }
    return right;
}

static char *authors_reply(const Turn *turn, Card card) {
    const LineItem *expected = turn_expected(turn);
    if (expected) {
        FOR_EACH_ELEMENT (const Mistake, mistake, expected->mistakes) {
            if (mistake->text && cards_have(line_cards(turn, mistake->cards), card)) {
                return line_text(turn, mistake->text);
            }
        }
    }
    return NULL;
}

static Finding maxim(const Turn *turn) {
    const LineItem *expected = turn_expected(turn);
    const Topic *principle = expected ? topic_find(principles, expected->principle) : NULL;
    const Topic *own =
        expected ? topic_find(turn->exercise->own_principles, expected->principle) : NULL;
    return principle ? FINDING(MAXIM, .principle = principle->id)
                     : FINDING(own ? AUTHORS_WORDS : NO_FINDING, .words = own ? own->maxim : NULL);
}

/* For a card that the line rejects without a reply of its own. It points the way, and no more. */
static Findings steer(const Turn *turn, CardSet right, Card card) {
    const View view = game_view(&turn->state);
    const CardSet same_suit = cards_in(right, card_suit(card));
    const bool higher = cards_above(same_suit, card);
    const FindingId way = !same_suit                      ? WRONG_SUIT
                          : !higher                       ? WRONG_TOO_HIGH
                          : !cards_below(same_suit, card) ? WRONG_TOO_LOW
                                                          : WRONG_BETWEEN;
    Findings findings =
        findings_of(view.trick.count ? card_effect(&view, card) : FINDING(NO_FINDING),
                    FINDING(way, .suit = card_suit(card)));
    /* "The lowest of equals" would seem to contradict "higher". */
    if (!higher || g_strcmp0(maxim(turn).principle, "lowest-of-sequence") != 0) {
        findings_add(&findings, maxim(turn));
    }
    return findings;
}

/* A sequence is led from the top. */
static Card natural_of_equals(Solver *solver, const Turn *turn, CardSet right) {
    const Card card = natural_card(&turn->state.play, right);
    if (turn->state.play.trick.count || !exercise_is_proved(turn->exercise)) {
        return card;
    }
    g_auto(Problem) problem = turn_problem(solver, turn);
    return cards_highest(blind_equals(&problem.blind, card) & right);
}

Card turn_best_card(Solver *solver, const Turn *turn, CardSet right) {
    return turn_expected(turn)    ? line_first_card(turn, right)
           : turn->exercise->open ? perfect_card(solver, &turn->state.play, turn->exercise->goal)
                                  : natural_of_equals(solver, turn, right);
}

bool turn_explain(Explanation *explanation, Solver *solver, const Turn *turn, CardSet right,
                  Card card) {
    const Play *play = &turn->state.play;
    Goal goal = turn->exercise->goal;
    if (!turn->exercise->open || turn->astray || !game_is_solvable(&turn->state, NULL) ||
        !(turn_solver_judges(turn) || turn_expected(turn))) {
        return false;
    }
    if (!turn_solver_judges(turn)) {
        const Play after = play_after(play, line_first_card(turn, right));
        goal.tricks = best_total(solver, &after, goal.side);
    }
    explain_among(explanation, solver, play, card, goal, cards_have(right, card) ? ~right : right);
    return explanation->standing == (cards_have(right, card) ? CARD_RIGHT : CARD_WRONG);
}

Findings turn_cause(Solver *solver, const Turn *turn, CardSet right, Card card) {
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    return turn_explain_hidden(found, solver, turn, right, card) ? tell_sure_verdict(found)
           : turn_explain(&found->in_layout, solver, turn, right, card)
               ? tell_verdict(&found->in_layout)
               : (Findings){0};
}

static Findings reason_against(Solver *solver, const Turn *turn, CardSet right, Card card) {
    const Findings cause = turn_cause(solver, turn, right, card);
    if (cause.count) {
        return cause;
    }
    Findings findings = ONLY(FINDING(turn_solver_judges(turn) ? WRONG_BUT_MAKES_GOAL : NO_FINDING));
    findings_append(&findings, steer(turn, right, card));
    return findings;
}

static Findings reason_for(Solver *solver, const Turn *turn, CardSet right, Card card) {
    const LineItem *expected = turn_expected(turn);
    const Findings cause = turn_cause(solver, turn, right, card);
    if (cause.count || (turn_solver_judges(turn) && !(expected && expected->exact))) {
        return cause;
    }
    const View view = game_view(&turn->state);
    return findings_of(card_effect(&view, card), maxim(turn));
}

Verdict judge_card(Solver *solver, const Turn *turn, CardSet right, Card card) {
    g_assert(play_legality(&turn->state.play, card) == LEGAL);
    const LineItem *expected = turn_expected(turn);
    if (!cards_have(right, card)) {
        char *reply = authors_reply(turn, card);
        const Findings found = reply ? (Findings){0} : reason_against(solver, turn, right, card);
        return (Verdict){TONE_MISTAKE, {found, reply}, NO_CARD};
    }
    if (!expected && !turn_solver_judges(turn)) {
        return (Verdict){.tone = TONE_PLAIN};
    }
    const View view = game_view(&turn->state);
    const Card written = !expected ? NO_CARD
                         : line_branch(turn, card)
                             ? card
                             : line_first_card(turn, view_equals(&view, card));
    if (expected && written == NO_CARD) {
        Findings found = ONLY(FINDING(RIGHT_OFF_THE_LINE, .other = line_first_card(turn, right)));
        findings_append(&found, reason_for(solver, turn, right, card));
        return (Verdict){TONE_ALSO_GOOD, {found, NULL}, NO_CARD};
    }
    const Branch *branch = expected ? line_branch(turn, written) : NULL;
    const char *why = branch ? branch_head(branch)->text : expected ? expected->text : NULL;
    if (!why) {
        return (Verdict){TONE_GOOD, {reason_for(solver, turn, right, card), NULL}, written};
    }
    Turn exchanged = *turn;
    if (!expected->literal) {
        line_exchange(&exchanged, card, written);
    }
    const Finding equals =
        FINDING(cards_have(listed_cards(turn), card) ? NO_FINDING : RIGHT_AS_EQUAL, .card = card,
                .other = written);
    return (Verdict){TONE_GOOD, {ONLY(equals), line_text(&exchanged, why)}, written};
}

static Finding first_hint(const Turn *turn, CardSet right) {
    const Play *play = &turn->state.play;
    if (maxim(turn).id || right == play_legal(play)) {
        return right == play_legal(play) ? FINDING(HINT_ANY_CARD) : maxim(turn);
    }
    return FINDING(cards_count(right) == 1 ? HINT_ONE_IS_RIGHT : HINT_SOME_ARE_RIGHT,
                   .total = cards_count(play_legal(play)), .seat = play_turn(play),
                   .count = cards_count(right));
}

/* `written` is how many hints of the author's came before. */
static Finding later_hint(Solver *solver, const Turn *turn, CardSet right, int level, int written) {
    const bool expected = turn_expected(turn);
    const CardSet legal = play_legal(&turn->state.play);
    const Card card = turn_best_card(solver, turn, right);
    const bool suit_is_open = legal & ~suit_cards(card_suit(card));
    const FindingId height = way_to(&turn->state.play, card, right).id;
    return FINDING(!expected && right == legal                ? HINT_ANY_CARD_SO_PLAY
                   : level == MAX(written, 1) && suit_is_open ? HINT_SUIT
                   : level == 1 && !expected                  ? height
                                                              : HINT_CARD,
                   .card = card, .suit = card_suit(card));
}

Remark judge_hint(Solver *solver, const Turn *turn, CardSet right, int level) {
    const LineItem *expected = turn_expected(turn);
    if (turn->insisted) {
        return (Remark){ONLY(FINDING(NOTHING_IS_SURE)), NULL};
    }
    if (!expected && !turn_solver_judges(turn)) {
        const View view = game_view(&turn->state);
        return (Remark){advice_hint(&view, game_advice(&turn->state, LEVEL_BOOK, NULL), level),
                        NULL};
    }
    const int written = expected ? (int)expected->hints->len : 0;
    if (level < written) {
        return (Remark){.authors_words =
                            line_text(turn, g_array_index(expected->hints, const char *, level))};
    }
    if (!written && level == 0 && maxim(turn).id == AUTHORS_WORDS) {
        return (Remark){ONLY(maxim(turn)), NULL};
    }
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    const Card card = written ? NO_CARD : turn_best_card(solver, turn, right);
    if (!written && turn_explain_hidden(found, solver, turn, right, card)) {
        return (Remark){tell_sure_hint(found, right, level), NULL};
    }
    if (!written && turn_explain(&found->in_layout, solver, turn, right, card)) {
        return (Remark){tell_hint(&found->in_layout, right, level), NULL};
    }
    return (Remark){ONLY(level == 0 ? first_hint(turn, right)
                                    : later_hint(solver, turn, right, level, written)),
                    NULL};
}

Card computer_card(Solver *solver, Turn *turn) {
    const Exercise *exercise = turn->exercise;
    if (exercise_is_proved(exercise) && !turn->astray) {
        g_auto(Problem) problem = turn_problem(solver, turn);
        const Card card = problem_next_card(&problem);
        turn->state.play = problem.play;
        return card;
    }
    return exercise->open && exercise->has_goal
               ? perfect_card(solver, &turn->state.play, exercise->goal)
               : game_advice(&turn->state, LEVEL_BOOK, NULL).card;
}
