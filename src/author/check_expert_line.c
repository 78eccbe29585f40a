/* What an expert line claims, on every path by which the learner can reach each of its items. */
#include "author/check_step_internal.h"
#include "coach/grade.h"
#include "content/free_play_paths.h"
#include "text/prose.h"
#include "wording/sentence.h"

static CardSet cards_named(const char *prompt, CardSet among) {
    CardSet named = 0;
    FOR_EACH_CARD (card, prompt ? among : 0) {
        g_autofree char *words =
            g_strdup_printf("%s of %s", rank_name(card_rank(card)), suit_name(card_suit(card)));
        if (prose_mentions(prompt, CARD(card)) || prose_mentions(prompt, words) ||
            (g_ascii_isdigit(card_code(card).text[1]) &&
             prose_mentions(prompt, card_code(card).text))) {
            named |= card_bit(card);
        }
    }
    return named;
}

void check_prompt(const StepCheck *check, const Turn *turn, CardSet right, const char *prompt,
                  int line) {
    const CardSet legal = play_legal(&turn->state.play);
    const CardSet named = cards_named(prompt, legal & ~card_bit(turn->state.known.turn_up));
    if (named && !(named & ~right) && right != legal) {
        report_warning(check, WARN_GIVES_AWAY, line,
                       "the prompt names %s, which is the answer: move that to a <hint>",
                       CARD(cards_first(named)));
    }
}

/* The book's card in the first trick is never called worse, so it is not worth the search. */
static void weigh_hidden_choice(const StepCheck *check, const Turn *turn, const LineItem *item,
                                CardSet listed) {
    PublicFacts known = turn->state.known;
    known.pack = play_dealt_cards(&turn->state.play);
    const View view = view_of(&turn->state.play, known);
    const Card book = player_advice(LEVEL_BOOK, NULL, &view).card;
    const bool by_the_book = listed == card_bit(book);
    if (item->exception || has_no_choice(&view) ||
        (by_the_book && cards_count(view.hand) == HAND_SIZE)) {
        return;
    }
    Forecast forecast = coach_forecast(&check->checker->forecaster, &view);
    FOR_EACH_CARD (card, listed) {
        const Grade grade = grade_card(&view, &forecast, card);
        if (grade.kind == GRADE_MISTAKE) {
            report_warning(
                check, WARN_WORSE_CARD, item->line,
                "on what the learner knows, %s is clearly worse than %s: expect that, or "
                "give the reason in exception",
                CARD(card),
                CARD(loss_against(&forecast, book, card).tricks > grade.loss.tricks / 2
                         ? book
                         : grade.advice.card));
        }
    }
    forecast_clear(&forecast);
}

static void compare_with_book(const StepCheck *check, const Turn *turn, const LineItem *item,
                              CardSet right) {
    const Advice advice = game_advice(&turn->state, LEVEL_BOOK, NULL);
    if (!item->exception && !cards_have(right, advice.card)) {
        const View view = game_view(&turn->state);
        g_autofree char *reason = findings_prose(advice_reason(&view, advice));
        report_warning(check, WARN_OFF_BOOK, item->line,
                       "the book plays %s (\"%s\"): accept that, or give the reason in exception",
                       CARD(advice.card), reason);
    }
}

static void check_mistakes(const StepCheck *check, const Turn *turn, const LineItem *item,
                           CardSet right) {
    FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
        FOR_EACH_CARD (card, mistake->cards & right) {
            report_error(check, mistake->line,
                         "%s is called a mistake, but it %s: take it out of <mistake>, or make the "
                         "step exact and leave it unlisted",
                         CARD(card),
                         turn_solver_judges(turn) ? "makes the goal"
                                                  : "is listed or touches a listed card");
        }
    }
}

/* `playable` is the cards that are legal on some path. */
static void check_replies_are_reached(const StepCheck *check, const LineItem *item,
                                      CardSet playable) {
    CardSet answered = 0;
    FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
        FOR_EACH_CARD (card, mistake->cards & ~playable) {
            report_error(check, mistake->line,
                         "%s is called a mistake, but it cannot be played here: remove it",
                         CARD(card));
        }
        if (mistake->text && !(mistake->cards & ~answered)) {
            report_warning(
                check, WARN_UNREACHED, mistake->line,
                "this reply is never given, since an earlier <mistake> has its cards: join "
                "the two");
        }
        answered |= mistake->text ? mistake->cards : 0;
    }
}

/* False if an expected card loses the goal, after which the rest of the line means little. */
static bool check_expected(const StepCheck *check, const Turn *turn, const LineItem *item,
                           Card chosen) {
    const CardSet listed =
        line_cards(turn, card_list_set(&item->cards)) & play_legal(&turn->state.play);
    const CardSet losing = turn_solver_judges(turn)
                               ? listed & ~turn_cards_making_goal(check->checker->solver, turn)
                               : 0;
    FOR_EACH_CARD (card, losing) {
        if (chosen == NO_CARD) {
            report_error(check, item->line,
                         "%s is expected, but it loses the goal: expect another card", CARD(card));
        } else if (losing == listed) {
            report_error(
                check, item->line,
                "after %s, the expected %s loses the goal: list only the cards that the line suits",
                CARD(chosen), CARD(card));
        }
    }
    return !cards_have(losing, line_first_card(turn, listed));
}

static void check_defence(const StepCheck *check, const Turn *turn, const LineItem *item,
                          Card card) {
    Turn next = *turn;
    game_play_card(&next.state, card);
    Solver *solver = check->checker->solver;
    /* A branch may be there to show a weak card. With hidden hands, so may one that shows how they
     * lie. */
    const bool heads_branch = turn->line != turn->exercise->line && turn->next == 0;
    if (turn_solver_judges(turn) && turn->exercise->open && !heads_branch &&
        turn_best_total(solver, &next) > turn_best_total(solver, turn)) {
        report_warning(check, WARN_WEAK_DEFENCE, item->line,
                       "%s gives a trick away: %s defends better", CARD(card),
                       CARD(perfect_card(solver, &turn->state.play, turn->exercise->goal)));
    }
}

static void check_recall(const StepCheck *check, const Paths *paths, const LineItem *item) {
    guint asked = 0;
    FOR_EACH_ELEMENT (const Turn, turn, paths->turns) {
        Question question;
        asked += turn_recall(turn, 1, NULL, &question);
    }
    if (asked == 0 && !paths->sampled) {
        report_error(check, item->line,
                     "there is nothing of this kind to ask here: move the <recall> later, or "
                     "choose another kind");
    } else if (asked < paths->turns->len) {
        report_warning(
            check, WARN_UNREACHED, item->line,
            "after some cards of the free play there is nothing of this kind to ask: move "
            "the <recall> later, or choose another kind");
    }
}

typedef struct {
    const StepCheck *check;
    Card card;
} Alternative;

static bool check_after_alternative(const Turn *turn, Due due, void *data) {
    const Alternative *alternative = data;
    return due != DUE_EXPECTED_CARD ||
           check_expected(alternative->check, turn, line_item(turn), alternative->card);
}

/* Tries each listed card but the first and its equals, where the line would go on after it. */
static void check_alternatives(const StepCheck *check, const Turn *turn, const LineItem *item,
                               Card first, CardSet right) {
    const CardSet listed = card_list_set(&item->cards);
    FOR_EACH_CARD (card, listed) {
        if (!seats_have(turn->exercise->learner, play_owner(&turn->state.play, card)) &&
            !cards_have(card_list_set(&turn->state.stock), card)) {
            report_error(check, item->line,
                         "%s is expected, but the learner was not dealt it: remove it", CARD(card));
        } else if (cards_have(right & ~play_equals(&turn->state.play, first), card) &&
                   !line_branch(turn, card)) {
            Turn other = *turn;
            line_play(&other, card);
            if (!line_first_fault(other, NULL)) {
                line_follow(&other, check_after_alternative, &(Alternative){check, card});
            }
        }
    }
}

static void report_unreached(const StepCheck *check, const Paths *paths, const LineItem *item) {
    const Card card = item->cards.cards[0];
    if (paths->sampled) {
        report_warning(
            check, WARN_UNREACHED, item->line,
            "the line cannot go on with %s after any of the %d ways of free play that were "
            "tried: shorten the <free>",
            CARD(card), MOST_PATHS);
    } else if (paths->lost) {
        report_error(check, item->line,
                     "%s is expected, but after any free play it loses the goal: expect another "
                     "card",
                     CARD(card));
    } else {
        report_error(check, item->line,
                     paths->free ? "%s cannot be played here, whatever was played freely: shorten "
                                   "the <free>, or change the card"
                     : check->step->exercise.is_dealt_afresh
                         ? "in some deals that fit the facts, %s cannot be played here: give the "
                           "cards before it in <auto>, or add facts"
                         : "%s cannot be played after the cards that the computer chooses: "
                           "give those in <auto>",
                     CARD(card));
    }
}

/* The judgements of hidden hands are slow, so they are made on the first path only. */
static bool check_learners_turn(const StepCheck *check, const Paths *paths, const LineItem *item,
                                const char *prompt, int prompt_line) {
    CardSet playable = paths->sampled ? WHOLE_PACK : 0;
    FOR_EACH_ELEMENT (const Turn, turn, paths->turns) {
        const CardSet right = turn_right_cards(check->checker->solver, turn);
        const bool first =
            turn == &g_array_index(paths->turns, Turn, 0) && !turn->astray && !check->is_redealt;
        const bool is_judged_by_line = !turn->exercise->open && !exercise_is_proved(turn->exercise);
        playable |= play_legal(&turn->state.play);
        check_prompt(check, turn, right, prompt, prompt_line);
        check_mistakes(check, turn, item, right);
        check_alternatives(check, turn, item, line_first_card(turn, play_legal(&turn->state.play)),
                           right);
        if (first && is_judged_by_line && check->checker->by_the_book) {
            compare_with_book(check, turn, item, right);
        }
        if (first && is_judged_by_line && turn->state.stock.count == 0 &&
            !warning_is_allowed(check, WARN_WORSE_CARD)) {
            weigh_hidden_choice(check, turn, item, card_list_set(&item->cards) & right);
        }
    }
    check_replies_are_reached(check, item, playable);
    bool sound = true;
    for (guint i = 0; !paths->free && i < paths->turns->len; i++) {
        sound =
            check_expected(check, &g_array_index(paths->turns, Turn, i), item, NO_CARD) && sound;
    }
    return sound;
}

typedef struct {
    const StepCheck *check;
    const char *prompt; /* the latest words before the learner's turn, or NULL */
    int prompt_line;
} LineCheck;

static bool check_item(const Paths *paths, const LineItem *item, void *data) {
    LineCheck *walk = data;
    if (paths->turns->len == 0) {
        report_unreached(walk->check, paths, item);
    } else if (item->kind == ITEM_SAY || item->kind == ITEM_FREE) {
        walk->prompt = item->text;
        walk->prompt_line = item->line;
    } else if (item->kind == ITEM_RECALL) {
        check_recall(walk->check, paths, item);
    } else if (item->kind == ITEM_QUIZ) {
        walk->prompt = NULL;
    } else if (item->kind == ITEM_EXPECT) {
        return check_learners_turn(walk->check, paths, item, g_steal_pointer(&walk->prompt),
                                   walk->prompt_line);
    } else if (!paths->free) {
        const Turn *turn = &g_array_index(paths->turns, Turn, 0);
        check_defence(walk->check, turn, item, item->cards.cards[0]);
    }
    return true;
}

void check_line(const StepCheck *check) {
    const Step *step = check->step;
    line_visit_paths(&step->exercise, check->checker->solver, check_item,
                     &(LineCheck){check, step->text, step->text_line});
}
