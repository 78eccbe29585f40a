/* What an expert line claims, on every path by which the learner can reach each of its items. */
#include "author/prover.h"
#include "coach/grade.h"
#include "coach/prose.h"
#include "formats/exercise_play.h"

/* Free play is followed along so many paths at once, drawn at random if there are more. */
enum { MOST_PATHS = 300 };

typedef struct {
    GArray *turns; /* of Turn, all at the same item */
    bool sampled;  /* so a path that is not among them may do what none of them does */
    bool free;     /* there has been free play */
} Paths;

/* The book's card in the first trick is never called worse, so it is not worth the search. */
static void weigh_hidden_choice(const Prover *prover, const Turn *turn, const LineItem *item,
                                CardSet listed) {
    Setting setting = turn->exercise->setting;
    setting.pack = play_dealt_cards(&turn->play);
    const View view = view_of(&turn->play, setting);
    const Card book = player_advice(LEVEL_BOOK, NULL, &view).card;
    const bool by_the_book = listed == card_bit(book);
    if (item->exception || has_no_choice(&view) ||
        (by_the_book && cards_count(view.hand) == HAND_SIZE)) {
        return;
    }
    Forecast forecast = coach_forecast(&prover->checker->mind, &view);
    FOR_EACH_CARD (card, listed) {
        const Grade grade = grade_card(&view, &forecast, card);
        if (grade.kind == GRADE_MISTAKE) {
            prover_warn(prover, WARN_WORSE_CARD, item->line,
                        "on what the learner knows, %s is clearly worse than %s: expect that, or "
                        "give the reason in exception",
                        CARD(card),
                        CARD(forecast_gap(&forecast, book, card).tricks > grade.loss.tricks / 2
                                 ? book
                                 : grade.advice.card));
        }
    }
    forecast_clear(&forecast);
}

static void compare_with_book(const Prover *prover, const Turn *turn, const LineItem *item,
                              CardSet right) {
    const Advice advice = exercise_book_advice(turn->exercise, &turn->play);
    if (!item->exception && !cards_have(right, advice.card)) {
        const View view = exercise_view(turn->exercise, &turn->play);
        g_autofree char *reason = advice_reason(&view, advice);
        prover_warn(prover, WARN_OFF_BOOK, item->line,
                    "the book plays %s (\"%s\"): accept that, or give the reason in exception",
                    CARD(advice.card), reason);
    }
}

static void check_mistakes(const Prover *prover, const Turn *turn, const LineItem *item,
                           CardSet right) {
    FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
        FOR_EACH_CARD (card, mistake->cards & right) {
            prover_error(prover, mistake->line,
                         "%s is called a mistake, but it %s: take it out of <mistake>, or make the "
                         "step exact and leave it unlisted",
                         CARD(card),
                         turn_solver_judges(turn) ? "makes the goal"
                                                  : "is listed or touches a listed card");
        }
    }
}

/* `playable` is the cards that are legal on some path. */
static void check_replies_are_reached(const Prover *prover, const LineItem *item,
                                      CardSet playable) {
    CardSet answered = 0;
    FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
        FOR_EACH_CARD (card, mistake->cards & ~playable) {
            prover_error(prover, mistake->line,
                         "%s is called a mistake, but it cannot be played here: remove it",
                         CARD(card));
        }
        if (mistake->text && !(mistake->cards & ~answered)) {
            prover_warn(prover, WARN_UNREACHED, mistake->line,
                        "this reply is never given, since an earlier <mistake> has its cards: join "
                        "the two");
        }
        answered |= mistake->text ? mistake->cards : 0;
    }
}

/* False if an expected card loses the goal, after which the rest of the line means little. */
static bool check_expected(const Prover *prover, const Turn *turn, const LineItem *item,
                           Card branch) {
    const CardSet listed =
        line_cards(&turn->line, card_list_set(&item->cards)) & play_legal(&turn->play);
    const CardSet losing = turn_solver_judges(turn)
                               ? listed & ~cards_making_goal(prover->checker->solver, &turn->play,
                                                             turn->exercise->goal)
                               : 0;
    FOR_EACH_CARD (card, losing) {
        if (branch == NO_CARD) {
            prover_error(prover, item->line,
                         "%s is expected, but it loses the goal: expect another card", CARD(card));
        } else if (losing == listed) {
            prover_error(
                prover, item->line,
                "after %s, the expected %s loses the goal: list only the cards that the line suits",
                CARD(branch), CARD(card));
        }
    }
    return !cards_have(losing, line_first_card(&turn->line, listed));
}

static void check_defence(const Prover *prover, const Turn *turn, const LineItem *item, Card card) {
    const Play next = play_after(&turn->play, card);
    const int side = turn->exercise->goal.side;
    Solver *solver = prover->checker->solver;
    if (turn_solver_judges(turn) &&
        best_total(solver, &next, side) > best_total(solver, &turn->play, side)) {
        prover_warn(prover, WARN_WEAK_DEFENCE, item->line,
                    "%s gives a trick away: %s defends better", CARD(card),
                    CARD(perfect_card(solver, &turn->play, turn->exercise->goal)));
    }
}

static void check_recall(const Prover *prover, const Paths *paths, const LineItem *item) {
    guint asked = 0;
    FOR_EACH_ELEMENT (const Turn, turn, paths->turns) {
        const View view = turn_learners_view(turn);
        Question question;
        asked += question_near_level(item->recall, &view, 1, item->recall_suits, NULL, &question);
    }
    if (asked == 0 && !paths->sampled) {
        prover_error(prover, item->line,
                     "there is nothing of this kind to ask here: move the <recall> later, or "
                     "choose another kind");
    } else if (asked < paths->turns->len) {
        prover_warn(prover, WARN_UNREACHED, item->line,
                    "after some cards of the free play there is nothing of this kind to ask: move "
                    "the <recall> later, or choose another kind");
    }
}

static void check_branch(const Prover *prover, Turn turn, Card branch) {
    for (const LineItem *item = NULL; (item = line_item(&turn.line)); turn.line.next++) {
        const Card card = line_first_card(&turn.line, play_legal(&turn.play));
        if (!item_is_aside(item) &&
            (card == NO_CARD ||
             (item->kind == ITEM_EXPECT && !check_expected(prover, &turn, item, branch)))) {
            return;
        }
        if (card != NO_CARD) {
            exercise_play_card(turn.exercise, &turn.play, card);
        }
    }
}

/* Tries each listed card that is not the first or its equal, where the line would go on after it.
 */
static void check_alternatives(const Prover *prover, const Turn *turn, const LineItem *item,
                               Card first, CardSet right) {
    const CardSet listed = card_list_set(&item->cards);
    FOR_EACH_CARD (card, listed) {
        if (!seats_have(turn->exercise->learner, play_owner(&turn->play, card)) &&
            !cards_have(card_list_set(&turn->exercise->stock), card)) {
            prover_error(prover, item->line,
                         "%s is expected, but the learner was not dealt it: remove it", CARD(card));
        } else if (cards_have(right & ~play_equals(&turn->play, first), card)) {
            Turn other = *turn;
            exercise_play_card(other.exercise, &other.play, card);
            other.line.next++;
            if (!line_first_fault(other.exercise, other.line, other.play, NULL)) {
                check_branch(prover, other, card);
            }
        }
    }
}

static bool is_learners_turn(const Turn *turn) {
    return seats_have(turn->exercise->learner, play_turn(&turn->play));
}

static void play_computers_card(const Prover *prover, Turn *turn) {
    exercise_play_card(turn->exercise, &turn->play,
                       computer_card(prover->checker->solver, turn->exercise, &turn->play));
}

static void keep_a_sample(Paths *paths) {
    Random random = {0};
    paths->sampled = paths->sampled || paths->turns->len > MOST_PATHS;
    while (paths->turns->len > MOST_PATHS) {
        g_array_remove_index_fast(paths->turns,
                                  (guint)random_below(&random, (int)paths->turns->len));
    }
}

/* Every path has played the same number of cards, so the first speaks for all. */
static void play_freely(const Prover *prover, Paths *paths, int tricks) {
    const Play *play = &g_array_index(paths->turns, Turn, 0).play;
    const int until = tricks ? play->won[0] + play->won[1] + tricks : G_MAXINT;
    paths->free = true;
    for (; !play_over(play) && play->won[0] + play->won[1] < until;
         play = &g_array_index(paths->turns, Turn, 0).play) {
        g_autoptr(GArray) before = paths->turns;
        paths->turns = g_array_new(FALSE, FALSE, sizeof(Turn));
        FOR_EACH_ELEMENT (Turn, turn, before) {
            if (!is_learners_turn(turn)) {
                play_computers_card(prover, turn);
                g_array_append_val(paths->turns, *turn);
                continue;
            }
            FOR_EACH_CARD (card, play_legal(&turn->play)) {
                Turn next = *turn;
                exercise_play_card(next.exercise, &next.play, card);
                g_array_append_val(paths->turns, next);
            }
        }
        keep_a_sample(paths);
    }
}

/* Plays any turns that the line leaves to the computer. False if the item cannot follow. */
static bool reach_item(const Prover *prover, Turn *turn, const LineItem *item) {
    while (item->kind == ITEM_EXPECT && !play_over(&turn->play) && !is_learners_turn(turn)) {
        play_computers_card(prover, turn);
    }
    return line_first_card(&turn->line, play_legal(&turn->play)) != NO_CARD &&
           is_learners_turn(turn) == (item->kind == ITEM_EXPECT);
}

/* The line ends on a path where its next card cannot be played, or would lose the goal. */
static void drop_ended_paths(const Prover *prover, Paths *paths, const LineItem *item) {
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(Turn));
    FOR_EACH_ELEMENT (Turn, turn, paths->turns) {
        g_array_append_vals(reached, turn, reach_item(prover, turn, item));
    }
    g_array_set_size(paths->turns, 0);
    FOR_EACH_ELEMENT (Turn, turn, reached) {
        g_array_append_vals(paths->turns, turn,
                            !paths->free || item->kind == ITEM_AUTO ||
                                turn_right_cards(prover->checker->solver, turn));
    }
    const Card card = item->cards.cards[0];
    if (paths->turns->len) {
        return;
    }
    if (paths->sampled) {
        prover_warn(prover, WARN_UNREACHED, item->line,
                    "the line cannot go on with %s after any of the %d ways of free play that were "
                    "tried: shorten the <free>",
                    CARD(card), MOST_PATHS);
    } else if (reached->len) {
        prover_error(prover, item->line,
                     "%s is expected, but after any free play it loses the goal: expect another "
                     "card",
                     CARD(card));
    } else {
        prover_error(prover, item->line,
                     paths->free ? "%s cannot be played here, whatever was played freely: shorten "
                                   "the <free>, or change the card"
                                 : "%s cannot be played after the cards that the computer chooses: "
                                   "give those in <auto>",
                     CARD(card));
    }
}

/* The judgements of hidden hands are slow, so they are made on the first path only. */
static bool check_learners_turn(const Prover *prover, const Paths *paths, const LineItem *item,
                                const char *prompt, int prompt_line) {
    CardSet playable = paths->sampled ? WHOLE_PACK : 0;
    FOR_EACH_ELEMENT (const Turn, turn, paths->turns) {
        const CardSet right = turn_right_cards(prover->checker->solver, turn);
        const bool first = turn == &g_array_index(paths->turns, Turn, 0);
        playable |= play_legal(&turn->play);
        check_prompt(prover, turn, right, prompt, prompt_line);
        check_mistakes(prover, turn, item, right);
        check_alternatives(prover, turn, item,
                           line_first_card(&turn->line, play_legal(&turn->play)), right);
        if (first && !turn->exercise->open && prover->checker->by_the_book) {
            compare_with_book(prover, turn, item, right);
        }
        if (first && !turn->exercise->open && turn->exercise->stock.count == 0) {
            weigh_hidden_choice(prover, turn, item, card_list_set(&item->cards) & right);
        }
    }
    check_replies_are_reached(prover, item, playable);
    return paths->free ||
           check_expected(prover, &g_array_index(paths->turns, Turn, 0), item, NO_CARD);
}

static void play_item(const Prover *prover, Paths *paths, const LineItem *item) {
    FOR_EACH_ELEMENT (Turn, turn, paths->turns) {
        const Card card =
            line_first_card(&turn->line, item->kind == ITEM_EXPECT && paths->free
                                             ? turn_right_cards(prover->checker->solver, turn)
                                             : play_legal(&turn->play));
        if (item->kind == ITEM_AUTO && !paths->free) {
            check_defence(prover, turn, item, card);
        }
        exercise_play_card(turn->exercise, &turn->play, card);
    }
}

/* Nothing after the last of these can be at fault. */
static guint items_with_claims(const GArray *line) {
    guint count = line->len;
    while (count && (g_array_index(line, LineItem, count - 1).kind == ITEM_SAY ||
                     g_array_index(line, LineItem, count - 1).kind == ITEM_FREE)) {
        count--;
    }
    return count;
}

void check_line(const Prover *prover, const Turn *opening) {
    const GArray *line = opening->exercise->line;
    const char *prompt = prover->step->text;
    int prompt_line = prover->step->text_line;
    Paths paths = {g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Turn)), opening, 1), false,
                   false};
    bool sound = true;
    for (guint i = 0, count = items_with_claims(line); i < count && sound && paths.turns->len;
         i++) {
        const LineItem *item = &g_array_index(line, LineItem, i);
        FOR_EACH_ELEMENT (Turn, turn, paths.turns) {
            turn->line.next = i;
        }
        if (item->kind == ITEM_SAY) {
            prompt = item->text;
            prompt_line = item->line;
        } else if (item->kind == ITEM_RECALL) {
            check_recall(prover, &paths, item);
        } else if (item->kind == ITEM_FREE) {
            prompt = NULL;
            play_freely(prover, &paths, item->tricks);
        } else {
            drop_ended_paths(prover, &paths, item);
            sound =
                item->kind == ITEM_AUTO || !paths.turns->len ||
                check_learners_turn(prover, &paths, item, g_steal_pointer(&prompt), prompt_line);
            play_item(prover, &paths, item);
        }
    }
    g_array_unref(paths.turns);
}
